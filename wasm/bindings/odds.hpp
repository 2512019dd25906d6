#pragma once

#include "bindings/marshal.hpp"
#include "odds/distribution.hpp"
#include "odds/duel.hpp"

namespace tuxcalc::bindings {

template <>
inline constexpr auto names_of<odds::Tactic> = names("strongest", "random", "order");

template <>
struct Converter<odds::Distribution> {
  static val to_js(const odds::Distribution& distribution) {
    val dense = val::object();
    dense.set("least", distribution.least());
    dense.set("chances", std::vector<double>{distribution.chances().begin(), distribution.chances().end()});
    dense.set("mean", distribution.mean());
    return dense;
  }
  /// Embind wants a setter for every field, but a distribution only ever leaves the core.
  static odds::Distribution from_js(const val& /*unused*/) { return {}; }
};

}  // namespace tuxcalc::bindings

template <>
struct emscripten::internal::BindingType<tuxcalc::odds::Distribution>
    : tuxcalc::bindings::ViaConverter<tuxcalc::odds::Distribution> {};
