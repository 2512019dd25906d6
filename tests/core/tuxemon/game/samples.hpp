#pragma once

#include <numeric>

#include "support/random.hpp"
#include "tuxemon/game/fight/solve.hpp"

/// A small game to test on: the worked examples' monsters, and a status and an effect of every kind.
namespace tuxcalc::tuxemon::game::samples {

inline constexpr Stats hunter{.hp = 5, .melee = 8, .armour = 4, .ranged = 4, .dodge = 8, .speed = 7};
inline constexpr Stats dragon{.hp = 6, .melee = 6, .armour = 7, .ranged = 6, .dodge = 5, .speed = 6};

inline TasteFactors taste(Stat stat, double factor) {
  TasteFactors factors = no_taste;
  factors[stat] = factor;
  return factors;
}

/// R and G of the worked examples.
inline Monster trained_hunter() {
  return {.shape = hunter,
          .level = 13,
          .ivs = {.hp = 7, .melee = 15, .armour = 3, .dodge = 12, .speed = 9},
          .training = {.hp = 24, .melee = 40, .armour = 10, .speed = 8},
          .cold = taste(Stat::speed, 0.9),
          .warm = taste(Stat::melee, 1.1)};
}
inline Monster plain_dragon() { return {.shape = dragon, .level = 13}; }

enum ElementName : std::int8_t { fire, water, wood, earth, frost, sky, element_count };

inline TypeChart chart() {
  return {element_count, {0.5, 0.5, 2,   0.5, 0.5, 1,   2, 0.5, 0.5, 1, 0.5, 1, 0.5, 2, 0.5, 2, 1, 1,
                          2,   1,   0.5, 1,   1,   0.5, 1, 0.5, 2,   2, 0.5, 2, 0.5, 1, 2,   2, 1, 1}};
}

enum StatusName : std::int8_t {
  burn,
  recover,
  lifeleech,
  lifegift,
  wasting,
  stuck,
  noddingoff,
  confused,
  flinching,
  wild,
  charmed,
  diehard,
  charging,
  chargedup,
  exhausted,
  hardshell,
  status_count
};

inline std::vector<Status> statuses() {
  using enum Category;
  const auto melee_times = [](double factor) {
    return std::vector<StatChange>{{Stat::melee, Operation::multiply, factor}};
  };
  const Reaction blocks = Reaction::blocks;
  return {
      {.id = burn,
       .category = negative,
       .behaviour = Behaviour::poisoned,
       .divisor = 8,
       .type_multipliers = {{fire, 0}, {frost, 2}}},
      {.id = recover, .category = positive, .behaviour = Behaviour::recover, .divisor = 16},
      {.id = lifeleech, .category = negative, .behaviour = Behaviour::lifeleech, .divisor = 16},
      {.id = lifegift, .category = negative, .behaviour = Behaviour::lifegift, .divisor = 16},
      {.id = wasting, .category = negative, .behaviour = Behaviour::wasting, .divisor = 16},
      {.id = stuck, .category = negative, .behaviour = Behaviour::hampers, .divisor = 2, .ranges = {0, 1}},
      {.id = noddingoff, .category = negative, .behaviour = Behaviour::noddingoff, .chance = 0.5, .duration = 5},
      {.id = confused, .category = negative, .behaviour = Behaviour::confused, .chance = 0.5},
      {.id = flinching, .category = negative, .behaviour = Behaviour::flinching, .chance = 0.5},
      {.id = wild, .category = negative, .behaviour = Behaviour::wild, .divisor = 8, .chance = 0.25},
      {.id = charmed, .category = negative, .behaviour = Behaviour::charmed, .chance = 0.5},
      {.id = diehard, .category = positive, .behaviour = Behaviour::diehard},
      {.id = charging,
       .category = positive,
       .on_positive = blocks,
       .on_negative = blocks,
       .behaviour = Behaviour::passes,
       .next = chargedup},
      {.id = chargedup,
       .category = positive,
       .on_positive = blocks,
       .on_negative = blocks,
       .behaviour = Behaviour::passes,
       .next = exhausted,
       .stat_changes = melee_times(2)},
      {.id = exhausted,
       .category = negative,
       .on_positive = blocks,
       .behaviour = Behaviour::passes,
       .stat_changes = melee_times(0.5)},
      {.id = hardshell,
       .category = positive,
       .on_negative = Reaction::removed,
       .stat_changes = {{Stat::armour, Operation::multiply, 1.5}}},
  };
}

inline constexpr Who on_foe{.foe = true};
inline constexpr Who on_user{.user = true};

inline Technique strike(double power, std::vector<Effect> effects = {{EffectKind::damage}}) {
  return {.power = power, .effects = std::move(effects)};
}

/// R against G, where a melee strike of power 1.5 deals 42 of G's 120 HP.
inline Matchup r_against_g(const Technique& technique) {
  return {.setting = {.chart = chart(), .statuses = statuses(), .spares = {strike(0.5)}},
          .a = {.monster = trained_hunter(), .techniques = {technique}},
          .b = {.monster = plain_dragon()}};
}

inline Effect random_effect(testing::Random& random) {
  using enum EffectKind;
  const auto kind =
      random.one_in(3) ? give : static_cast<EffectKind>(random.between(0, std::to_underlying(cooldown_unless_range)));
  Effect effect{kind,
                random.one_in(3) ? on_user : on_foe,
                static_cast<Id>(random.between(0, status_count - 1)),
                0.25,
                {6, 12, 18}};
  if (kind == splash || kind == multiattack || kind == foresight || kind >= cooldown_all)
    effect.amount = random.between(1, 3);
  if (kind == disappear || kind == switch_type) effect.subject = 0;
  return effect;
}

inline Fighter random_fighter(testing::Random& random) {
  const auto types = [&] { return Types{static_cast<Element>(random.between(-1, element_count - 1)), no_element}; };
  Fighter fighter{
      .monster = {.shape = random.one_in(2) ? hunter : dragon, .types = types(), .level = random.between(10, 14)}};
  fighter.status = static_cast<Id>(random.one_in(3) ? random.between(0, status_count - 1) : none);
  for (int count = random.between(1, 3); count > 0; --count) {
    fighter.techniques.push_back({.range = static_cast<Range>(random.between(0, 4)),
                                  .types = types(),
                                  .power = random.between(10, 30) / 10.0,
                                  .healing_power = 1,
                                  .accuracy = random.between(7, 10) / 10.0,
                                  .potency = random.between(1, 2) / 2.0,
                                  .recharge = random.between(0, 3),
                                  .speed = random.between(-1, 1),
                                  .effects = {{EffectKind::damage}, random_effect(random)},
                                  .stat_changes = {{all_stats[random.between(1, 5)], Operation::step, -1}}});
  }
  return fighter;
}

inline Matchup random_matchup(testing::Random& random) {
  Matchup matchup = r_against_g({});
  matchup.a = random_fighter(random);
  matchup.b = random_fighter(random);
  return matchup;
}

inline Member member_of(const Fighter& fighter) {
  Member member{fighter, std::vector<int>(fighter.techniques.size())};
  std::iota(member.move_numbers.begin(), member.move_numbers.end(), 0);
  return member;
}

inline Fight fight_of(const Matchup& matchup) {
  return {matchup.setting, {member_of(matchup.a)}, {member_of(matchup.b)}};
}

inline Result<odds::DuelOdds> duel(const Matchup& matchup, const odds::Policy& a, const odds::Policy& b,
                                   double effort = 1) {
  return solve(fight_of(matchup), {{a, b}, effort}).transform([](const FightReport& report) {
    return report.verdict.odds;
  });
}

/// Two against one or two, with little HP and a potion, for any aim but a capture.
inline Fight random_fight(testing::Random& random, int most_hp) {
  Fight fight{.setting = r_against_g({}).setting, .aim = static_cast<Aim>(random.between(0, 2))};
  const auto join = [&](std::vector<Member>& party, int count) {
    while (std::ssize(party) < count) {
      party.push_back(member_of(random_fighter(random)));
      party.back().fighter.monster.hp = random.between(1, most_hp);
    }
  };
  join(fight.a, 2);
  join(fight.b, random.between(1, 2));
  if (fight.aim != Aim::duel) fight.bag = {{.count = 1, .need = Need::hurt, .heals = 20}};
  return fight;
}

}  // namespace tuxcalc::tuxemon::game::samples
