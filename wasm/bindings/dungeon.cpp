#include "bindings/marshal.hpp"
#include "dungeon/speed.hpp"
#include "dungeon/trip.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::dungeon;

namespace tuxcalc::bindings {
template <>
inline constexpr auto names_of<Game> = names("rescue-team", "explorers", "gates", "super", "dx");
template <>
inline constexpr auto names_of<Figures> = names("bulbapedia", "measured");
template <>
inline constexpr auto names_of<Kind> =
    names("step", "run", "wait", "attack", "link", "push", "alliance", "wall", "deflect", "eat");
template <>
inline constexpr auto names_of<HeldItem> =
    names("none", "stamina-band", "heal-ribbon", "munch-belt", "diet-ribbon", "tight-belt", "big-belly-looplet");
template <>
inline constexpr auto names_of<Food> = names("apple", "banana", "big-apple", "huge-apple", "golden-apple", "grimy-food",
                                             "chestnut", "berry", "oran-berry", "gummi", "own");
template <>
inline constexpr auto names_of<GummiMatch> = names("same", "super-effective", "neutral", "resisted", "no-effect");
}  // namespace tuxcalc::bindings

EMSCRIPTEN_BINDINGS(dungeon) {
  register_enum<Game>();
  register_enum<Figures>();
  register_enum<Kind>();
  register_enum<HeldItem>();
  register_enum<Food>();
  register_enum<GummiMatch>();
  value_object<OwnCosts>("OwnCosts")
      .field("action", &OwnCosts::action)
      .field("link", &OwnCosts::link)
      .field("push", &OwnCosts::push)
      .field("wall", &OwnCosts::wall);
  value_object<Leader>("Leader")
      .field("game", &Leader::game)
      .field("figures", &Leader::figures)
      .field("item", &Leader::item)
      .field("hasEnergySaver", &Leader::has_energy_saver)
      .field("hasGluttony", &Leader::has_gluttony)
      .field("hasSurvivalist", &Leader::has_survivalist)
      .field("hugeMealEmeras", &Leader::huge_meal_emeras)
      .field("costs", &Leader::costs);
  value_object<Start>("Start")
      .field("leader", &Start::leader)
      .field("belly", &Start::belly)
      .field("size", &Start::size)
      .field("hp", &Start::hp);
  register_type<std::vector<GummiMatch>>(
      "readonly ('same' | 'super-effective' | 'neutral' | 'resisted' | 'no-effect')[]");
  value_object<Meal>("Meal")
      .field("food", &Meal::food)
      .field("matches", &Meal::matches)
      .field("restores", &Meal::restores)
      .field("raises", &Meal::raises);
  value_object<Leg>("Leg")
      .field("kind", &Leg::kind)
      .field("count", &Leg::count)
      .field("size", &Leg::size)
      .field("meal", &Leg::meal);
  register_list<Leg>("Leg");
  value_object<Point>("Point")
      .field("action", &Point::action)
      .field("belly", &Point::belly)
      .field("hpLost", &Point::hp_lost);
  register_list<Point>("Point");
  value_object<TripReport>("TripReport")
      .field("belly", &TripReport::belly)
      .field("size", &TripReport::size)
      .field("shownBelly", &TripReport::shown_belly)
      .field("spent", &TripReport::spent)
      .field("actions", &TripReport::actions)
      .field("hpLost", &TripReport::hp_lost)
      .field("hp", &TripReport::hp)
      .field("emptiesAt", &TripReport::empties_at)
      .field("faintsAt", &TripReport::faints_at)
      .field("warningsAt", &TripReport::warnings_at)
      .field("forbidden", &TripReport::forbidden)
      .field("points", &TripReport::points);
  register_result<TripReport>("TripReport");
  value_object<Provisions>("Provisions")
      .field("cost", &Provisions::cost)
      .field("shortfall", &Provisions::shortfall)
      .field("meals", &Provisions::meals);
  register_result<Provisions>("Provisions");
  function("travel(start, legs)", &travel);
  function("provisionsFor(start, steps, meal)", &provisions_for);
  function("isForbiddenWhenEmpty(leader, kind)", &is_forbidden_when_empty);

  value_object<Haste>("Haste")
      .field("baseStage", &Haste::base_stage)
      .field("boosts", &Haste::boosts)
      .field("drops", &Haste::drops)
      .field("isParalysed", &Haste::is_paralysed)
      .field("otherBoosts", &Haste::other_boosts);
  value_object<RouteLeg>("RouteLeg").field("count", &RouteLeg::count).field("isWalking", &RouteLeg::is_walking);
  register_list<RouteLeg>("RouteLeg");
  value_object<Pace>("Pace")
      .field("stage", &Pace::stage)
      .field("actionsPerTurn", &Pace::actions_per_turn)
      .field("turns", &Pace::turns);
  register_result<Pace>("Pace");
  function("paceOf(figures, haste, route)", &pace_of);
  function("speedEdge(attacker, defender)", &speed_edge);
}
