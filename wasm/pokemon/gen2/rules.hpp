#pragma once

#include "pokemon/early/generation.hpp"

namespace tuxcalc::pokemon::gen2 {

extern const early::Generation rules;

void work_out(const Hit& hit, early::Ledger& ledger);

}  // namespace tuxcalc::pokemon::gen2
