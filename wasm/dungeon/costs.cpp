#include "dungeon/costs.hpp"

#include <algorithm>
#include <array>

namespace tuxcalc::dungeon {
namespace {

using enum HeldItem;

constexpr Belly thousandths(int count) { return count * one_belly / 1000; }
constexpr Belly in_200ths(int count) { return count * one_belly / 200; }

Belly early_action(const Leader& leader) {
  if (leader.item == tight_belt) return 0;
  const bool is_hungry = leader.item == heal_ribbon || leader.item == munch_belt || leader.item == diet_ribbon;
  const int shift =
      int{is_hungry} + int{leader.has_gluttony} - int{leader.item == stamina_band} - int{leader.has_energy_saver};
  constexpr std::array by_shift{50, 75, 100, 200, 400};
  return thousandths(by_shift[shift + 2]);
}

Belly super_action(const Leader& leader) {
  constexpr std::array with_other_looplet{30, 15, 12, 10, 9, 7};
  constexpr std::array with_big_belly{15, 7, 6, 5, 4, 3};
  const int emeras = std::min(5, leader.huge_meal_emeras);
  if (leader.item == big_belly_looplet) return in_200ths(with_big_belly[emeras]);
  return emeras == 0 && leader.figures == Figures::bulbapedia ? one_belly / 7 : in_200ths(with_other_looplet[emeras]);
}

Belly action_cost(const Leader& leader) {
  if (leader.costs.action) return from_decimal(*leader.costs.action);
  if (is_early(leader.game)) return early_action(leader);
  if (leader.game == Game::super) return super_action(leader);
  return leader.game == Game::gates ? thousandths(100) : one_belly / 7;
}

Result<Belly> ask_for(const char* figure) {
  return refuse(std::string{"costs."} + figure, ProblemCode::missing_figure);
}

Result<Belly> link_cost(const Leader& leader, int moves) {
  if (leader.costs.link) return action_cost(leader) + from_decimal(*leader.costs.link);
  if (!is_early(leader.game)) return ask_for("link");
  const int extra = moves == 4 && leader.figures == Figures::measured ? 4 : moves - 1;
  return action_cost(leader) + extra * one_belly;
}

Result<Belly> push_cost(const Leader& leader) {
  if (leader.costs.push) return from_decimal(*leader.costs.push);
  if (is_early(leader.game)) return action_cost(leader);
  if (leader.game != Game::super) return ask_for("push");
  return leader.figures == Figures::measured ? in_200ths(112) : one_belly / 2;
}

Result<Belly> wall_cost(const Leader& leader) {
  if (leader.costs.wall) return from_decimal(*leader.costs.wall);
  if (is_early(leader.game)) return action_cost(leader) + 5 * one_belly;
  if (leader.game != Game::super) return ask_for("wall");
  return in_200ths(1000 >> (int{leader.huge_meal_emeras > 0} + int{leader.item == big_belly_looplet}));
}

}  // namespace

Result<Belly> cost_of(const Leader& leader, Kind kind, int size) {
  if ((kind == Kind::alliance || kind == Kind::deflect) && leader.game != Game::super)
    return refuse("kind", ProblemCode::super_only);
  switch (kind) {
    case Kind::link: return link_cost(leader, size);
    case Kind::push: return push_cost(leader);
    case Kind::wall: return wall_cost(leader);
    case Kind::alliance: return size * (leader.figures == Figures::measured ? in_200ths(630) : 3 * one_belly);
    case Kind::deflect: return in_200ths(1000);
    default: return action_cost(leader);
  }
}

int hp_lost_when_empty(Game game) { return game == Game::super ? 3 : 1; }

bool is_forbidden_when_empty(const Leader& leader, Kind kind) {
  return kind == Kind::run || (leader.figures == Figures::bulbapedia && (kind == Kind::link || kind == Kind::alliance));
}

Result<void> validate(const Leader& leader) {
  const Game game = leader.game;
  const bool has_item =
      leader.item == none || (leader.item == big_belly_looplet ? game == Game::super : is_early(game));
  constexpr auto unknown = ProblemCode::no_known_figure;
  Checks checks;
  checks.that(has_item, "item", unknown).that(!leader.has_energy_saver || is_early(game), "energySaver", unknown);
  checks.that(!leader.has_gluttony || game == Game::explorers, "gluttony", unknown);
  checks.that(!leader.has_survivalist || game == Game::explorers, "survivalist", ProblemCode::explorers_only);
  checks.range(leader.huge_meal_emeras, 0, 8, "emeras");
  checks.that(leader.huge_meal_emeras == 0 || game == Game::super, "emeras", ProblemCode::super_only);
  const auto& [action, link, push, wall] = leader.costs;
  checks.range(action.value_or(0), 0, 200, "costs.action").range(link.value_or(0), 0, 200, "costs.link");
  checks.range(push.value_or(0), 0, 200, "costs.push").range(wall.value_or(0), 0, 200, "costs.wall");
  return checks.result();
}

}  // namespace tuxcalc::dungeon
