#include "go/breakpoints.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace tuxcalc::go {
namespace {

/// How good a pair of stats is for one purpose: the higher the better.
using Merit = std::function<int(const Stats&)>;

/// All that the Pokémon could be instead.
class Choices {
 public:
  explicit Choices(const BreakpointQuestion& question)
      : prices_{question.prices},
        from_{question.individual.level},
        all_{entrants(question.individual.base, question.league)} {
    const auto& [base, ivs, level] = question.individual;
    each_level(level, best_level(base, ivs, question.league).value_or(0),
               [&](double each) { all_.push_back({.ivs = ivs, .level = each, .stats = stats_of({base, ivs, each})}); });
  }

  std::vector<int> merits(const Merit& merit) const {
    std::vector<int> merits;
    merits.reserve(all_.size());
    for (const Entrant& choice : all_) merits.push_back(merit(choice.stats));
    return merits;
  }

  Goal goal(double stat, std::span<const int> merits, int wanted) const {
    Goal goal{.stat = stat};
    for (std::size_t place = 0; place < all_.size(); ++place) {
      if (merits[place] < wanted) continue;
      const Entrant& choice = all_[place];
      if (choice.rank > 0 && goal.spreads++ == 0) goal.best = choice;
      if (choice.rank == 0 && !goal.level) goal.level = choice.level;
    }
    goal.cost = prices_.between(from_, goal.level.value_or(1));
    return goal;
  }

 private:
  PriceList prices_;
  double from_;
  std::vector<Entrant> all_;  ///< Every spread by rank, then, with no rank, its own at each level that it can reach.
};

/// The least of `merits` that is above `reached`.
std::optional<int> next_above(std::span<const int> merits, int reached) {
  std::optional<int> next;
  for (const int merit : merits) {
    if (merit > reached && (!next || merit < *next)) next = merit;
  }
  return next;
}

Working strike(const Striker& user, const Striker& target, Circumstances circumstances) {
  circumstances.attack_stage = user.stages.attack;
  circumstances.defense_stage = target.stages.defense;
  return hit(user.body, target.body, user.type, user.power, circumstances);
}

Striker with_stats(Striker striker, const Stats& stats) {
  striker.body.attack = stats.attack;
  striker.body.defense = stats.defense;
  return striker;
}

/// `sign` is 1 where more damage is better and −1 where less is.
DamageSteps steps_of(const Choices& choices, const Stats& now, int sign,
                     const std::function<Working(const Stats&)>& working_with) {
  const Working working = working_with(now);
  DamageSteps result{.damage = working.damage(), .is_borderline = working.is_borderline()};
  const std::vector<int> merits =
      choices.merits([&](const Stats& stats) { return sign * working_with(stats).damage(); });
  for (auto next = next_above(merits, sign * result.damage); next; next = next_above(merits, *next)) {
    const int damage = sign * *next;
    // Before rounding, damage is in proportion to Attack, and in inverse proportion to Defense.
    const double stat =
        sign > 0 ? now.attack * (damage - 1) / working.before_rounding : now.defense * working.before_rounding / damage;
    result.steps.push_back({damage, choices.goal(stat, merits, *next)});
  }
  return result;
}

FoeBreakpoints against(const Striker& foe, const BreakpointQuestion& question, const Choices& choices) {
  const Stats now = stats_of(question.individual);
  const Circumstances& helped = question.circumstances;
  const Circumstances unhelped{.is_trainer_battle = helped.is_trainer_battle, .weather = helped.weather};
  const auto dealt = [&](const Stats& stats) { return strike(with_stats(question.own, stats), foe, helped); };
  const auto taken = [&](const Stats& stats) { return strike(foe, with_stats(question.own, stats), unhelped); };
  const auto priority = [&](const Stats& stats) {
    return int{stats.attack > foe.body.attack} - int{stats.attack < foe.body.attack};
  };
  return {steps_of(choices, now, 1, dealt), steps_of(choices, now, -1, taken), priority(now),
          choices.goal(foe.body.attack, choices.merits(priority), 1)};
}

Result<void> validate(const Striker& striker) {
  Checks checks;
  checks.between(striker.body.attack, 0.05, 1000, 0, "attack").between(striker.body.defense, 0.05, 1000, 0, "defense");
  checks.range(striker.stages.attack, -4, 4, "stages.attack").range(striker.stages.defense, -4, 4, "stages.defense");
  return checks.range(striker.power, 0, 999, "moves").result();
}

Result<void> validate(const BreakpointQuestion& question) {
  Checks checks;
  checks.part("monster", validate(question.individual)).part("monster", validate(question.own));
  checks.part("", validate(question.league)).part("", cost_of(question.prices));
  checks.length(question.foes.size(), most_breakpoint_foes, "foes");
  for (const Striker& foe : question.foes) checks.part("foes", validate(foe));

  const Circumstances& around = question.circumstances;
  const auto only_in_gyms = [&](bool is_set, std::string_view field) {
    checks.that(!is_set || !around.is_trainer_battle, field, ProblemCode::gyms_only);
  };
  only_in_gyms(around.weather != Weather::none, "field.weather");
  only_in_gyms(around.friendship != Friendship::none, "field.friendship");
  only_in_gyms(around.mega_boost != MegaBoost::none, "field.megaBoost");
  const auto has_stages = [](const Striker& each) { return each.stages.attack != 0 || each.stages.defense != 0; };
  checks.that(around.is_trainer_battle || !has_stages(question.own), "monster.stages", ProblemCode::trainers_only);
  checks.that(around.is_trainer_battle || std::ranges::none_of(question.foes, has_stages), "foes.stages",
              ProblemCode::trainers_only);
  return checks.result();
}

}  // namespace

Result<std::vector<FoeBreakpoints>> breakpoints(const BreakpointQuestion& question) {
  return validate(question).transform([&] {
    const Choices choices{question};
    std::vector<FoeBreakpoints> all;
    all.reserve(question.foes.size());
    for (const Striker& foe : question.foes) all.push_back(against(foe, question, choices));
    return all;
  });
}

}  // namespace tuxcalc::go
