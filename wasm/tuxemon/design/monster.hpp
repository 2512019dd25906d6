#pragma once

#include <vector>

#include "odds/fraction.hpp"
#include "support/result.hpp"
#include "tuxemon/type_chart.hpp"
#include "tuxemon/vocabulary.hpp"

/// The stat system that Tuxemon's community designed in 2017. All of it is exact rational arithmetic.
namespace tuxcalc::tuxemon::design {

using odds::Fraction;

enum class LifeStage : std::uint8_t { original, middle, final };

/// Whether a taste scales the whole stat, as the design's text says, or its last term, as its brackets do.
enum class TasteScope : std::uint8_t { stat, base_term };

struct Species {
  Stats stars;
  Stats sub_element;
  LifeStage life_stage = LifeStage::middle;
  Types types = typeless;
};

struct Monster {
  Species species;
  int level = 1;
  Stats experience;
  Tastes tastes;
  Stats steps;
  Stats pinned;  ///< Final stats read off a screen; 0 leaves one to the formula.
  std::optional<int> hp;
};

struct Caps {
  int total = 0;
  Stats per_stat;
};

/// Maps a species of the shipped game onto the design.
Species species_from_game(Stats shape, EvolutionStage stage, bool evolves_further, Types types);

constexpr Fraction life_stage_factor(LifeStage stage) { return {9 + std::to_underlying(stage), 10}; }

/// A taste moves its stat by a tenth; a warm and a cold one on the same stat cancel.
constexpr Fraction taste_factor(Tastes tastes, Stat stat) {
  return {10 + int{tastes.warm == stat} - int{tastes.cold == stat}, 10};
}

constexpr Fraction step_factor(int steps) { return steps >= 0 ? Fraction{3 + steps, 3} : Fraction{3, 3 - steps}; }

/// These four expect input that `validate` accepts.
Stats species_stats(const Species& species);
Caps experience_caps(const Species& species, int level);
int final_stat(const Monster& monster, Stat stat, TasteScope scope);
Stats final_stats(const Monster& monster, TasteScope scope);

Result<void> validate(const Species& species);
Result<void> validate(const Monster& monster, TasteScope scope);

/// Everything that follows from one monster alone, with the factors behind it.
struct Profile {
  Stats species_stats;
  double life_stage_factor = 1;
  PerStat<double> taste_factors;
  Caps caps;
  Stats stats;
  PerStat<double> stepped_stats;
};

Result<Profile> profile(const Monster& monster, TasteScope scope);

/// A level whose caps are too low holds a share of the Experience.
Result<Stats> experience_at(const Monster& monster, int level, TasteScope scope);

/// Final stats at every level, without pins, and with the Experience that each holds.
Result<std::vector<Stats>> growth(const Monster& monster, TasteScope scope);

}  // namespace tuxcalc::tuxemon::design
