#pragma once

#include "pokemon/early/generation.hpp"

namespace tuxcalc::pokemon::gen1 {

extern const early::Generation rules;

void work_out(const Hit& hit, early::Ledger& ledger);

/// What base, DV and stat experience give at its level. Generation 2 kept this.
int grown(const Monster& monster, Stat stat);

/// Where its type chart differs from generation 2's.
std::optional<double> own_matchup(Type attack, Type defence);

}  // namespace tuxcalc::pokemon::gen1
