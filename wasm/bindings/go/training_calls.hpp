#pragma once

#include "bindings/go/light_calls.hpp"
#include "go/standings.hpp"

namespace tuxcalc::bindings {

TUXCALC_STRUCT(Shown, least, most)
TUXCALC_STRUCT(Entry, base, league)
TUXCALC_STRUCT(StandingsQuestion, ivs, level, reading, prices, entries)
TUXCALC_STRUCT(Candidate, entrant, from)
TUXCALC_STRUCT(Prospects, best, worst, least, most)
TUXCALC_STRUCT(Standing, within_cap, ranked, prospects)
TUXCALC_STRUCT(Standings, fits, entries)

inline Result<Shown> checked_shown_cp(const Individual& individual) {
  return validate(individual).transform([&] { return shown_cp(individual); });
}

inline Result<std::optional<double>> checked_best_level(const Individual& individual, const League& league) {
  return Checks{}.part("", validate(individual)).part("", validate(league)).result().transform([&] {
    return best_level(individual.base, individual.ivs, league);
  });
}

void add_training(auto& calls) {
  calls.add("standings(question)", call<standings>);
  calls.add("bestLevel(individual, league)", call<checked_best_level>);
  calls.add("poweredLevel(level)", call<powered_level>);
  calls.add("shownCp(individual)", call<checked_shown_cp>);
}

}  // namespace tuxcalc::bindings
