#include "go/iv_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tuxcalc::go {
namespace {

struct Source {
  int floor;
  int least_level;
  int most_level;
  int level_step;  ///< Between the levels that it gives; 0 for any half level.
};

/// In the order of `Origin`. Purifying adds 2 to each IV, and raises the level to at least 25.
constexpr std::array sources = std::to_array<Source>({
    {0, 1, max_buddy_level, 0},   // Unknown
    {0, 1, 30, 1},                // Wild
    {4, 6, 35, 1},                // Weather-boosted
    {10, 20, 25, 5},              // Raid
    {10, 1, 20, 1},               // Egg
    {10, 15, 15, 1},              // Research
    {10, 1, max_buddy_level, 0},  // League reward
    {6, 20, 25, 5},               // Shadow raid
    {1, 1, max_buddy_level, 0},   // Trades, from Good Friend to lucky
    {2, 1, max_buddy_level, 0},
    {3, 1, max_buddy_level, 0},
    {5, 1, max_buddy_level, 0},
    {12, 1, max_buddy_level, 0},
    {2, 25, max_buddy_level, 0},  // Purified
});

bool allows(const Reading& reading, double level) {
  const Source& source = sources[std::to_underlying(reading.origin)];
  if (reading.level) return level == *reading.level;
  if (level < source.least_level || level > max_buddy_level) return false;
  if (!reading.is_as_caught || source.level_step == 0) return true;
  return level <= source.most_level && std::fmod(level - source.least_level, source.level_step) == 0;
}

bool matches_appraisal(const Reading& reading, Triple ivs) {
  return ivs == Triple{reading.attack_iv.value_or(ivs.attack), reading.defense_iv.value_or(ivs.defense),
                       reading.stamina_iv.value_or(ivs.stamina)} &&
         (!reading.stars || appraisal_of(ivs) == *reading.stars);
}

void widen(Span& span, double value) { span = {std::min(span.least, value), std::max(span.most, value)}; }

void add(std::optional<FitSummary>& summary, const Fit& fit) {
  constexpr Span none{99, 0};
  if (!summary) summary = {none, none, none, none, none, fit, fit, fit};
  widen(summary->level, fit.level);
  widen(summary->attack, fit.ivs.attack);
  widen(summary->defense, fit.ivs.defense);
  widen(summary->stamina, fit.ivs.stamina);
  widen(summary->sum, fit.ivs.attack + fit.ivs.defense + fit.ivs.stamina);
  if (fit.stats.attack > summary->most_attack.stats.attack) summary->most_attack = fit;
  if (fit.stats.defense > summary->most_defense.stats.defense) summary->most_defense = fit;
  if (fit.stats.hp > summary->most_hp.stats.hp) summary->most_hp = fit;
}

}  // namespace

int iv_floor(Origin origin) { return sources[std::to_underlying(origin)].floor; }

Result<void> validate(const Reading& reading) {
  Checks checks;
  checks.part("species.baseStats", validate(reading.base, 1, 999)).range(reading.cp, 10, 99'999, "cp");
  checks.range(reading.hp.value_or(10), 10, 999, "hp").range(reading.stars.value_or(0), 0, 4, "stars");
  const Triple bars{reading.attack_iv.value_or(0), reading.defense_iv.value_or(0), reading.stamina_iv.value_or(0)};
  checks.part("ivs", validate(bars, 0, max_iv));
  return checks.part("level", validate_level(reading.level.value_or(1))).result();
}

void each_fit(const Reading& reading, const std::function<void(const Fit&)>& visit) {
  const int floor = iv_floor(reading.origin);
  std::vector<Triple> appraised;
  each_spread(floor, [&](Triple ivs) {
    if (matches_appraisal(reading, ivs)) appraised.push_back(ivs);
  });
  each_level(1, max_level, [&](double level) {
    const auto cp_with = [&](int iv) { return shown_cp({reading.base, {iv, iv, iv}, level}); };
    if (!allows(reading, level) || reading.cp < cp_with(floor).least || reading.cp > cp_with(max_iv).most) return;
    const double multiplier = cp_multiplier(level);
    for (const Triple ivs : appraised) {
      const auto [own, cp, hp] = readout_of(reading.base, ivs, multiplier);
      if (!cp.has(reading.cp) || !hp.has(reading.hp.value_or(own.hp))) continue;
      const Stats read{own.attack, own.defense, reading.hp.value_or(own.hp), reading.cp};
      visit({level, ivs, read, own.cp != read.cp || own.hp != read.hp});
    }
  });
}

Result<Fits> fitting_spreads(const Reading& reading, int most_listed) {
  return validate(reading).transform([&] {
    Fits fits;
    each_fit(reading, [&](const Fit& fit) {
      if (fits.count++ < most_listed) fits.listed.push_back(fit);
      fits.within_rounding += int{fit.is_within_rounding};
      add(fits.summary, fit);
    });
    return fits;
  });
}

}  // namespace tuxcalc::go
