#pragma once

#include <optional>
#include <vector>

#include "go/iv_search.hpp"
#include "go/league.hpp"
#include "go/power_up.hpp"

namespace tuxcalc::go {

/// One of its forms in one league.
struct Entry {
  Triple base;
  League league;
};

struct StandingsQuestion {
  Triple ivs;
  double level = 1;
  std::optional<Reading> reading;  ///< If given, every fit stands in for `ivs` and `level`.
  PowerUp prices;                  ///< Its levels are not read.
  std::vector<Entry> entries;
};

/// A spread that may be this Pokémon's, at the league's level.
struct Candidate {
  Entrant entrant;
  double from = 1;  ///< The lowest level that it may have now.
};

/// Of the fits that are still within the cap, since no Pokémon can be powered down.
struct Prospects {
  Candidate best;
  Candidate worst;
  Cost least;  ///< Each of the three figures by itself.
  Cost most;
};

struct Standing {
  int within_cap = 0;  ///< How many of the fits.
  int ranked = 0;      ///< How many spreads the ranks are among.
  std::optional<Prospects> prospects;
};

struct Standings {
  int fits = 0;
  std::vector<Standing> entries;
};

inline constexpr std::size_t most_entries = 400;

Result<Standings> standings(const StandingsQuestion& question);

}  // namespace tuxcalc::go
