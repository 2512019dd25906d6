#include "bindings/boundary/module.hpp"
#include "dungeon/speed.hpp"
#include "dungeon/trip.hpp"

namespace tuxcalc::bindings {

using namespace dungeon;

TUXCALC_ENUM(Game, "rescue-team", "explorers", "gates", "super", "dx")
TUXCALC_ENUM(Figures, "bulbapedia", "measured")
TUXCALC_ENUM(Kind, "step", "run", "wait", "attack", "link", "push", "alliance", "wall", "deflect", "eat")
TUXCALC_ENUM(HeldItem, "none", "stamina-band", "heal-ribbon", "munch-belt", "diet-ribbon", "tight-belt",
             "big-belly-looplet")
TUXCALC_ENUM(Food, "apple", "banana", "big-apple", "huge-apple", "golden-apple", "grimy-food", "chestnut", "berry",
             "oran-berry", "gummi", "own")
TUXCALC_ENUM(GummiMatch, "same", "super-effective", "neutral", "resisted", "no-effect")

TUXCALC_STRUCT(OwnCosts, action, link, push, wall)
TUXCALC_STRUCT(Leader, game, figures, item, has_energy_saver, has_gluttony, has_survivalist, huge_meal_emeras, costs)
TUXCALC_STRUCT(Start, leader, belly, size, hp)
TUXCALC_STRUCT(Meal, food, matches, restores, raises)
TUXCALC_STRUCT(Leg, kind, count, size, meal)
TUXCALC_STRUCT(Point, action, belly, hp_lost)
TUXCALC_STRUCT(TripReport, belly, size, shown_belly, spent, actions, hp_lost, hp, empties_at, faints_at, warnings_at,
               forbidden, points)
TUXCALC_STRUCT(Provisions, cost, shortfall, meals)
TUXCALC_STRUCT(Haste, base_stage, boosts, drops, is_paralysed, other_boosts)
TUXCALC_STRUCT(RouteLeg, count, is_walking)
TUXCALC_STRUCT(Pace, stage, actions_per_turn, turns)

TUXCALC_MODULE(calls) {
  calls.add("travel(start, legs)", call<travel>);
  calls.add("provisionsFor(start, steps, meal)", call<provisions_for>);
  calls.add("isForbiddenWhenEmpty(leader, kind)", call<is_forbidden_when_empty>);
  calls.add("paceOf(figures, haste, route)", call<pace_of>);
  calls.add("speedEdge(attacker, defender)", call<speed_edge>);
}

}  // namespace tuxcalc::bindings
