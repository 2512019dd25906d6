#include <emscripten/bind.h>

#include <cmath>
#include <vector>

#include "bindings/boundary/module.hpp"

namespace tuxcalc::bindings {
namespace {

/// Kept between calls so that they need not allocate. No result depends on what it held.
std::vector<double> buffer;
std::size_t position = 0;

void make_room(std::size_t size) {
  if (size > buffer.size()) buffer.resize(2 * size);
}

/// The whole buffer, with room for at least `size` numbers. The view lasts until the buffer or the memory grows.
emscripten::val view_of_buffer(std::size_t size) {
  make_room(size);
  return emscripten::val{emscripten::typed_memory_view(buffer.size(), buffer.data())};
}

}  // namespace

std::size_t buffer_size() { return buffer.size(); }

void rewind_buffer() { position = 0; }

double take_number() { return buffer[position++]; }

std::int64_t take_whole() {
  const double number = buffer[position++];
  return std::abs(number) < 0x1p63 ? static_cast<std::int64_t>(number) : 0;
}

void put_number(double number) {
  if (position == buffer.size()) make_room(position + 1);
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  buffer[position++] = number + 0.0;
}

void Binder::bind(const char* signature, std::size_t (*call)()) { emscripten::function(signature, call); }

EMSCRIPTEN_BINDINGS(core) {
  emscripten::function("buffer", &view_of_buffer);
  Binder binder;
  bind_module(binder);
}

}  // namespace tuxcalc::bindings
