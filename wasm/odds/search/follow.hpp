#pragma once

#include <optional>

#include "odds/duel_odds.hpp"
#include "odds/search/graph.hpp"

namespace tuxcalc::odds {

/// A side's first choice, in place of the advised one.
struct Deviation {
  int side;
  int place;
};

/// The part of a fork's play that goes to one of its cells.
double share_of_cell(Graph& graph, const Fork& fork, int cell, std::optional<Deviation> deviation = {});

/// The exact odds of the advised play from an opened node, as the rows' side sees them. What leaves the graph is
/// unresolved, as is a chance under `floor`.
DuelOdds follow(Graph& graph, NodeId start, double floor, std::optional<Deviation> deviation = {});

}  // namespace tuxcalc::odds
