#include "go/standings.hpp"

#include <algorithm>
#include <cstdint>

namespace tuxcalc::go {
namespace {

/// For each spread, twice each level at which it fits, rising.
using LevelsBySpread = std::vector<std::vector<std::uint8_t>>;

std::size_t index_of(Triple ivs) {
  const int index = (ivs.attack * (max_iv + 1) + ivs.defense) * (max_iv + 1) + ivs.stamina;
  return static_cast<std::size_t>(index);
}

Cost lesser(Cost a, Cost b) {
  return {std::min(a.stardust, b.stardust), std::min(a.candy, b.candy), std::min(a.xl_candy, b.xl_candy)};
}

Cost greater(Cost a, Cost b) {
  return {std::max(a.stardust, b.stardust), std::max(a.candy, b.candy), std::max(a.xl_candy, b.xl_candy)};
}

Standing standing_of(const Entry& entry, const LevelsBySpread& fits, const PriceList& prices) {
  Standing standing;
  for (const Entrant& entrant : entrants(entry.base, entry.league)) {
    ++standing.ranked;
    const auto& halves = fits[index_of(entrant.ivs)];
    const auto past_cap = std::ranges::upper_bound(halves, static_cast<std::uint8_t>(2 * entrant.level));
    if (past_cap == halves.begin()) continue;

    standing.within_cap += static_cast<int>(past_cap - halves.begin());
    const Candidate candidate{entrant, halves.front() / 2.0};
    const Cost least = prices.between(*(past_cap - 1) / 2.0, entrant.level);
    const Cost most = prices.between(candidate.from, entrant.level);
    const Prospects so_far = standing.prospects.value_or(Prospects{candidate, candidate, least, most});
    standing.prospects = {so_far.best, candidate, lesser(so_far.least, least), greater(so_far.most, most)};
  }
  return standing;
}

Result<void> validate(const StandingsQuestion& question) {
  Checks checks;
  checks.part("ivs", validate(question.ivs, 0, max_iv)).part("level", validate_level(question.level));
  checks.part("", cost_of(question.prices)).length(question.entries.size(), most_entries, "leagues");
  if (question.reading) checks.part("seen", validate(*question.reading));
  for (const Entry& entry : question.entries)
    checks.part("species.baseStats", validate(entry.base, 1, 999)).part("", validate(entry.league));
  return checks.result();
}

}  // namespace

Result<Standings> standings(const StandingsQuestion& question) {
  return validate(question).transform([&] {
    Standings result;
    LevelsBySpread fits(index_of({max_iv, max_iv, max_iv}) + 1);
    const auto add = [&](const Fit& fit) {
      ++result.fits;
      fits[index_of(fit.ivs)].push_back(static_cast<std::uint8_t>(2 * fit.level));
    };
    if (question.reading) {
      each_fit(*question.reading, add);
    } else {
      add({.level = question.level, .ivs = question.ivs});
    }
    const PriceList prices{question.prices};
    for (const Entry& entry : question.entries) result.entries.push_back(standing_of(entry, fits, prices));
    return result;
  });
}

}  // namespace tuxcalc::go
