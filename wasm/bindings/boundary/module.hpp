#pragma once

#include "bindings/boundary/buffer.hpp"
#include "bindings/boundary/describer.hpp"

/// Opens a module's one list of calls and constants. The module itself links the list as `bind_module`, and the program
/// that describes it as `describe_module`, so the names of types and members add nothing to the wasm.
#define TUXCALC_MODULE(list)                                       \
  static void list_module(auto& list);                             \
  void bind_module(Binder& binder) { list_module(binder); }        \
  void describe_module(Describer& writer) { list_module(writer); } \
  static void list_module(auto& list)

namespace tuxcalc::bindings {

/// Hands each call to Embind, as a function that works on the buffer and returns its size.
class Binder {
 public:
  template <auto Function>
  void add(const char* signature, Call<Function> /*unused*/) {
    bind(signature, [] { return answer(Function); });
  }

  /// Constants are written into the generated JavaScript.
  void constant(const char* /*name*/, int /*value*/) {}

 private:
  template <typename Returned, typename... Parameters>
  static std::size_t answer(Returned (*function)(Parameters...)) {
    std::tuple<std::remove_cvref_t<Parameters>...> arguments;
    rewind_buffer();
    std::apply([](auto&... each) { (take(each), ...); }, arguments);
    rewind_buffer();
    put(std::apply(function, arguments));
    return buffer_size();
  }

  static void bind(const char* signature, std::size_t (*call)());
};

void bind_module(Binder& binder);

}  // namespace tuxcalc::bindings
