#include "go/hit.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "pokemon/type_chart.hpp"

namespace tuxcalc::go {
namespace {

using enum Type;

/// In the order of `Weather`.
constexpr std::array<EnumSet<Type>, 8> favoured{{{},
                                                 {fire, grass, ground},
                                                 {water, electric, bug},
                                                 {normal, rock},
                                                 {fairy, fighting, poison},
                                                 {dragon, flying, psychic},
                                                 {ice, steel},
                                                 {dark, ghost}}};

constexpr double stage_factor(int stage) { return (4.0 + std::max(0, stage)) / (4 + std::max(0, -stage)); }

}  // namespace

double effectiveness(Type attack, Type first, Type second) {
  const auto against = [&](Type defence) {
    const double in_main_series = pokemon::matchup(attack, defence, 9);
    // What is immune there resists twice here.
    return in_main_series == 0 ? 0.390625 : in_main_series < 1 ? 0.625 : in_main_series > 1 ? 1.6 : 1;
  };
  return against(first) * against(second);
}

Working hit(const Body& user, const Body& target, Type type, double power, const Circumstances& circumstances) {
  constexpr std::array friendships{1.0, 1.03, 1.05, 1.07, 1.1, 1.12};
  constexpr std::array mega_boosts{1.0, 1.1, 1.3};
  Working working{
      .attack = user.attack * (user.is_shadow ? 1.2 : 1) * stage_factor(circumstances.attack_stage),
      .defense = target.defense * (target.is_shadow ? 0.8333333 : 1) * stage_factor(circumstances.defense_stage),
      .stab = pokemon::contains({user.first_type, user.second_type}, type) ? 1.2 : 1,
      .effectiveness = effectiveness(type, target.first_type, target.second_type),
      .battle_bonus = circumstances.is_trainer_battle ? 1.3 : 1,
      .weather = favoured[std::to_underlying(circumstances.weather)].has(type) ? 1.2 : 1,
      .friendship = friendships[std::to_underlying(circumstances.friendship)],
      .mega_boost = mega_boosts[std::to_underlying(circumstances.mega_boost)],
      .charge = (1 + std::to_underlying(circumstances.charge)) / 4.0,
  };
  const double multipliers = working.stab * working.effectiveness * working.battle_bonus * working.weather *
                             working.friendship * working.mega_boost * working.charge;
  working.before_rounding = 0.5 * power * working.attack / working.defense * multipliers;
  return working;
}

}  // namespace tuxcalc::go
