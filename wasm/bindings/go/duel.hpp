#pragma once

#include "bindings/go/light_calls.hpp"
#include "go/duel/duel.hpp"

namespace tuxcalc::bindings {

TUXCALC_ENUM(FormChanger, "none", "aegislash", "morpeko", "mimikyu", "cramorant")
TUXCALC_ENUM(DuelTactic, "best", "at-once", "no-shields", "strongest", "script")
TUXCALC_ENUM(DuelEventKind, "fast", "charged", "wait", "shield", "no-shield", "stages", "form", "gulp", "priority",
             "faint")

TUXCALC_STRUCT(DuelPolicy, tactic, actions, shields)
TUXCALC_STRUCT(ChargedMove, move, is_form_move)
TUXCALC_STRUCT(Duelist, individual, first_type, second_type, is_shadow, fast, charged, hp, energy, shields, stages,
               changer, starts_changed, blade_base, policy)
TUXCALC_STRUCT(Duel, sides, cp_cap, effort)
TUXCALC_STRUCT(odds::DuelOdds, win, lose, draw, unresolved, turns, mean_turns)
TUXCALC_STRUCT(odds::Course, odds, gap, ratings)
TUXCALC_STRUCT(odds::Opening, move, share, course)
TUXCALC_STRUCT(DuelStanding, hp, energy, shields, stages, form)
TUXCALC_STRUCT(DuelEvent, turn, side, kind, action, damage, is_shielded, share, mix, chosen_on, after)
TUXCALC_STRUCT(DuelDoubts, charged_before_fast, lost_fast_move, shielded_move_is_seen, shield_damage, priority_tie,
               standoff)
TUXCALC_STRUCT(DuelReport, course, openings, timeline, line_chance, doubts, is_rating_proved)

void add_duel(auto& calls) {
  calls.add("duel(duel)", call<go::duel>);
  calls.constant("fastAction", fast_action);
  calls.constant("waitAction", wait_action);
}

}  // namespace tuxcalc::bindings
