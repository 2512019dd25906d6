#pragma once

#include "pokemon/attack.hpp"
#include "pokemon/building/spread.hpp"
#include "support/random.hpp"

namespace tuxcalc::pokemon::samples {

/// With 200 in every stat but HP, so that a move of power 100 has a base damage of 86.
inline Monster even() {
  return {.species = {.base = {{80, 80, 80, 80, 80, 80}}, .types = {Type::normal}},
          .pinned = {{320, 200, 200, 200, 200, 200}}};
}

inline Attack plain_attack() {
  return {.attacker = even(),
          .defender = even(),
          .move = {.type = Type::fire, .power = 100},
          .assume = {.critical = false}};
}

template <typename Enum>
Enum any_of(testing::Random& random) {
  return static_cast<Enum>(random.between(0, count_of<Enum> - 1));
}

/// Any ability with any item, so that every row of the tables meets every other in time.
inline Monster random_monster(testing::Random& random) {
  const auto type = [&] { return static_cast<Type>(random.between(1, 18)); };
  Monster monster{.species = {.types = {type(), random.one_in(2) ? type() : Type::none},
                              .weight = random.between(1, 9999),
                              .form = any_of<Form>(random),
                              .suits_item = random.one_in(2)},
                  .level = random.between(1, 100),
                  .ability = any_of<Ability>(random)};
  for (int& base : monster.species.base.values) base = random.between(1, 255);
  if (random.one_in(3)) monster.stages[random.pick(staged_stats)] = static_cast<std::int8_t>(random.between(-6, 6));
  if (random.one_in(4)) monster.status = any_of<Status>(random);
  if (!random.one_in(4))
    monster.item = {
        .kind = any_of<Item>(random), .types = {type()}, .stat = random.pick(stats_after_hp), .fling_power = 30};
  return monster;
}

inline Move random_move(testing::Random& random) {
  Move move{.rule = random.one_in(2) ? any_of<MoveRule>(random) : MoveRule::none,
            .type = any_of<Type>(random),
            .category = any_of<Category>(random),
            .power = random.between(20, 150),
            .accuracy = random.pick(std::array{0, 70, 100})};
  move.flags.set(any_of<Flag>(random));
  if (random.one_in(6)) move.least_hits = 2;
  if (move.least_hits == 2) move.most_hits = 5;
  if (random.one_in(4)) move.effects[0] = {.chance = 30, .is_secondary = true, .status = any_of<Status>(random)};
  return move;
}

inline Attack random_attack(testing::Random& random) {
  Attack attack{.rules = {random.between(5, 9), any_of<Formula>(random)},
                .attacker = random_monster(random),
                .defender = random_monster(random),
                .move = random_move(random)};
  if (random.one_in(3)) attack.field.weather = any_of<Weather>(random);
  if (random.one_in(3)) attack.field.terrain = any_of<Terrain>(random);
  attack.field.sides[random.between(0, 1)].conditions.set(any_of<SideCondition>(random));
  return attack;
}

/// One goal for the attack's defender against its attacker. At a low level a stat has few values to try.
inline SpreadQuestion random_question(const Attack& attack, testing::Random& random) {
  SpreadQuestion question{.rules = attack.rules, .monster = attack.defender};
  SpreadGoal goal{.aim = static_cast<Aim>(random.between(0, 2)),
                  .foe = attack.attacker,
                  .move = attack.move,
                  .field = attack.field,
                  .chance = 0.5};
  question.monster.level = goal.foe.level = 5;
  question.goals.push_back(goal);
  question.natures.emplace_back();
  question.natures.push_back({Stat::spe, Stat::atk});
  return question;
}

}  // namespace tuxcalc::pokemon::samples
