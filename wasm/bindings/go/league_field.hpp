#pragma once

#include "bindings/go/light_calls.hpp"
#include "go/league_field.hpp"

namespace tuxcalc::bindings {

TUXCALC_STRUCT(Contender, base, first_type, second_type, fast, charged)
TUXCALC_STRUCT(Placing, contender, score)

void add_league_field(auto& calls) { calls.add("strongestIn(league, contenders)", call<strongest_in>); }

}  // namespace tuxcalc::bindings
