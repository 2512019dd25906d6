#pragma once

#include "pokemon/early/generation.hpp"

namespace tuxcalc::pokemon::gen4 {

extern const early::Generation rules;

void work_out(const Hit& hit, early::Ledger& ledger);

/// The stage as it counts: Simple doubles it when it is read, and not when it changes.
int felt_stage(const Battler& self, Stat stat);

}  // namespace tuxcalc::pokemon::gen4
