#pragma once

#include "bindings/odds.hpp"
#include "tuxemon/food.hpp"
#include "tuxemon/vocabulary.hpp"

namespace tuxcalc::bindings {

template <>
inline constexpr auto names_of<tuxemon::Stat> = tuxemon::stat_names;
template <>
inline constexpr auto names_of<tuxemon::Range> = names("melee", "touch", "ranged", "reach", "reliable", "special");
template <>
inline constexpr auto names_of<tuxemon::EvolutionStage> = names("basic", "stage1", "stage2", "standalone");
template <>
inline constexpr auto names_of<tuxemon::Preference> = names("great", "good", "average", "bad", "terrible");

template <typename T>
void register_per_stat(const char* name) {
  using Values = tuxemon::PerStat<T>;
  emscripten::value_object<Values>(name)
      .field("hp", &Values::hp)
      .field("melee", &Values::melee)
      .field("armour", &Values::armour)
      .field("ranged", &Values::ranged)
      .field("dodge", &Values::dodge)
      .field("speed", &Values::speed);
}

}  // namespace tuxcalc::bindings
