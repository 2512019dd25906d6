#include "go/stats.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tuxcalc::go {
namespace {

/// The game's data holds whole levels only, as 32-bit floats. Using them any other way shifts a CP now and then.
// NOLINTBEGIN(modernize-use-std-numbers): level 27 only looks like ln 2
constexpr std::array<float, max_level> whole_levels{
    0.094F,      0.16639787F, 0.21573247F, 0.25572005F, 0.29024988F, 0.3210876F,  0.34921268F, 0.3752356F,
    0.39956728F, 0.4225F,     0.44310755F, 0.4627984F,  0.48168495F, 0.49985844F, 0.51739395F, 0.5343543F,
    0.5507927F,  0.5667545F,  0.5822789F,  0.5974F,     0.6121573F,  0.6265671F,  0.64065295F, 0.65443563F,
    0.667934F,   0.6811649F,  0.69414365F, 0.7068842F,  0.7193991F,  0.7317F,     0.7377695F,  0.74378943F,
    0.74976104F, 0.7556855F,  0.76156384F, 0.76739717F, 0.7731865F,  0.77893275F, 0.784637F,   0.7903F,
    0.7953F,     0.8003F,     0.8053F,     0.8103F,     0.8153F,     0.8203F,     0.8253F,     0.8303F,
    0.8353F,     0.8403F,     0.8453F,     0.8503F,     0.8553F,     0.8603F,     0.8653F};
// NOLINTEND(modernize-use-std-numbers)

/// The game adds power-ups to the catch level in 32 bits, so its multiplier may be two steps of a float off the
/// table's.
constexpr double multiplier_error = 1.5e-7;

int figure_of(double exact) { return std::max(10, static_cast<int>(exact)); }

Shown shown(double exact, double error) { return {figure_of(exact * (1 - error)), figure_of(exact * (1 + error))}; }

}  // namespace

double cp_multiplier(double level) {
  const auto whole = static_cast<int>(level);
  const double below = whole_levels[whole - 1];
  if (level == whole) return below;
  const double above = whole_levels[whole];
  return std::sqrt((below * below + above * above) / 2);
}

Readout readout_of(Triple base, Triple ivs, double multiplier) {
  const int attack = base.attack + ivs.attack;
  const int defense = base.defense + ivs.defense;
  const int stamina = base.stamina + ivs.stamina;
  const double cp = attack * std::sqrt(defense) * std::sqrt(stamina) * multiplier * multiplier / 10;
  const double hp = stamina * multiplier;
  return {{attack * multiplier, defense * multiplier, figure_of(hp), figure_of(cp)},
          shown(cp, 2 * multiplier_error),
          shown(hp, multiplier_error)};
}

Stats stats_of(const Individual& individual) {
  return readout_of(individual.base, individual.ivs, cp_multiplier(individual.level)).stats;
}

Shown shown_cp(const Individual& individual) {
  return readout_of(individual.base, individual.ivs, cp_multiplier(individual.level)).cp;
}

int appraisal_of(Triple ivs) {
  constexpr std::array least_sums{23, 30, 37, 45};
  return static_cast<int>(std::ranges::upper_bound(least_sums, ivs.attack + ivs.defense + ivs.stamina) -
                          least_sums.begin());
}

Result<void> validate_level(double level, int most) {
  if (level >= 1 && level <= most && 2 * level == std::floor(2 * level)) return {};
  return std::unexpected{Problem{{}, ProblemCode::range, 1, static_cast<double>(most), 0.5, level}};
}

Result<void> validate(Triple triple, int least, int most) {
  Checks checks;
  checks.range(triple.attack, least, most, "attack").range(triple.defense, least, most, "defense");
  return checks.range(triple.stamina, least, most, "stamina").result();
}

Result<void> validate(const Individual& individual) {
  Checks checks;
  checks.part("species.baseStats", validate(individual.base, 1, 999)).part("ivs", validate(individual.ivs, 0, max_iv));
  return checks.part("level", validate_level(individual.level)).result();
}

}  // namespace tuxcalc::go
