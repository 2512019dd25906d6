#include "dungeon/food.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tuxcalc::dungeon {
namespace {

using enum Food;

struct Listed {
  int restores;
  int raises = 0;
  bool always_raises = false;
};

int gummi_value(Game game, const std::vector<GummiMatch>& matches) {
  constexpr std::array in_rescue_team{60, 30, 25, 20, 5};
  constexpr std::array in_explorers{30, 20, 15, 10, 5};
  int value = 0;
  for (const GummiMatch match : matches) {
    const auto index = std::to_underlying(match);
    value = game == Game::rescue_team ? value + in_rescue_team[index] : std::max(value, in_explorers[index]);
  }
  return value;
}

std::optional<Listed> listed(Game game, const Meal& meal) {
  if (game == Game::dx && meal.food == oran_berry) return Listed{2};
  if (!is_early(game)) return std::nullopt;
  const auto only_in = [&](Game wanted, Listed figures) {
    return game == wanted ? std::optional{figures} : std::nullopt;
  };
  switch (meal.food) {
    case apple: return Listed{50, 5};
    case banana: return only_in(Game::rescue_team, {50, 5});
    case big_apple: return Listed{100, 10};
    case huge_apple: return Listed{largest_size, 10, true};
    case golden_apple: return only_in(Game::explorers, {largest_size, 50, true});
    case grimy_food: return Listed{30};
    case chestnut: return only_in(Game::rescue_team, {10});
    case berry:
    case oran_berry: return Listed{5};
    case gummi: return Listed{gummi_value(game, meal.matches)};
    default: return std::nullopt;
  }
}

}  // namespace

Result<Nourishment> nourishment_of(const Leader& leader, const Meal& meal) {
  const std::optional<Listed> known = listed(leader.game, meal);
  const bool has_matches = !meal.matches.empty() && meal.matches.size() <= 2;
  Checks checks;
  checks.that(known || meal.restores, "restores", ProblemCode::missing_figure);
  checks.that(meal.food != gummi || meal.restores || has_matches, "matches", ProblemCode::gummi_matches);
  checks.range(meal.restores.value_or(0), 0, largest_size, "restores")
      .range(meal.raises.value_or(0), 0, largest_size, "raises");
  if (checks.failed()) return checks.failure();

  const Listed figures = known.value_or(Listed{0});
  Nourishment nourishment{from_decimal(meal.restores.value_or(figures.restores)),
                          from_decimal(meal.raises.value_or(figures.raises)), figures.always_raises};
  if (leader.has_gluttony || leader.has_survivalist)
    nourishment.restores += shown(nourishment.restores / 10) * one_belly;
  return nourishment;
}

Stomach after_eating(Stomach stomach, const Nourishment& nourishment) {
  const bool is_full = shown(stomach.belly) >= shown(stomach.size);
  if (nourishment.raises > 0 && (is_full || nourishment.always_raises)) {
    const Belly size = std::min(stomach.size + nourishment.raises, largest_size * one_belly);
    return {size, size};
  }
  return {std::min(stomach.size, stomach.belly + nourishment.restores), stomach.size};
}

}  // namespace tuxcalc::dungeon
