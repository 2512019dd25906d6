#include "pokemon/building/spread.hpp"

#include <deque>
#include <numeric>
#include <string>
#include <utility>
#include "pokemon/repeated_use.hpp"

namespace tuxcalc::pokemon {
namespace {

using Goals = std::bitset<max_goals>;

/// The goals as demands. Protosynthesis and Quark Drive boost the best stat, which would tie every stat to every goal,
/// so each stat that they could pick is a case of its own.
struct Case {
  std::vector<Demand> goals;
  std::vector<Demand> keeps_best;
};

/// The earlier of two equal stats is the best.
std::vector<Demand> keeping_best(Stat best, Stages stages, StatSet trainable) {
  std::vector<Demand> demands;
  for (const Stat other : stats_after_hp) {
    if (other == best) continue;
    const auto leads = [=](const Stats& values) {
      return staged(values[best], stages[best]) >= staged(values[other], stages[other]) + int{other < best};
    };
    demands.push_back(
        {.test = leads, .reads = trainable & StatSet{}.set(std::to_underlying(best)).set(std::to_underlying(other))});
  }
  return demands;
}

class Finder {
 public:
  explicit Finder(const SpreadQuestion& question);
  SpreadAnswer answer();

 private:
  void add_case(std::optional<Stat> boosted);
  std::optional<Build> cheapest_in(Case& tried, const Ladders& ladders, Goals goals, int most);
  std::optional<FoundSpread> cheapest(Goals goals, bool takes_any);
  bool meets(Goals goals, const Stats& values);
  void explain(SpreadAnswer& answer, Goals goals);

  const SpreadQuestion& question_;
  RepeatedUse solver_;
  SpreadSearch search_;
  std::vector<Ladders> ladders_;  ///< For each nature.
  Stats lowest_;
  Stats highest_;
  /// One for each goal as it was asked, and then those of the cases.
  std::deque<Trial> trials_;
  std::vector<Case> cases_;
  Goals boosted_;
};

Finder::Finder(const SpreadQuestion& question) : question_{question} {
  Monster monster = question.monster;
  Stats least = question.least;
  if (monster.has_dvs) least.values.fill(max_ev);
  lowest_.values.fill(max_stat);
  for (const Nature nature : question.natures) {
    monster.raised = nature.raised;
    monster.lowered = nature.lowered;
    Ladders& ladders = ladders_.emplace_back(ladders_of(monster, least));
    while (ladders[0].size() > 1 && ladders[0].front().value < monster.hp) ladders[0].erase(ladders[0].begin());
    for (std::size_t stat = 0; stat < stat_count; ++stat) {
      lowest_.values[stat] = std::min(lowest_.values[stat], ladders[stat].front().value);
      highest_.values[stat] = std::max(highest_.values[stat], ladders[stat].back().value);
    }
  }
  for (std::size_t goal = 0; goal < question.goals.size(); ++goal) {
    boosted_[goal] =
        trials_.emplace_back(question.rules, question.monster, question.goals[goal], solver_).picks_boost();
  }
  if (boosted_.none()) add_case(std::nullopt);
  const Stages& stages = question.monster.stages;
  for (const Stat stat : stats_after_hp) {
    const auto is_above = [&](Stat other) {
      return staged(lowest_[other], stages[other]) > staged(highest_[stat], stages[stat]);
    };
    if (boosted_.any() && std::ranges::none_of(stats_after_hp, is_above)) add_case(stat);
  }
}

void Finder::add_case(std::optional<Stat> boosted) {
  Case& added = cases_.emplace_back();
  for (std::size_t goal = 0; goal < question_.goals.size(); ++goal) {
    Trial& trial = trials_.emplace_back(question_.rules, question_.monster, question_.goals[goal], solver_);
    if (boosted_[goal]) trial.name_boost(*boosted);
    added.goals.push_back(trial.demand(lowest_, highest_));
  }
  StatSet trainable;
  for (std::size_t stat = 0; stat < stat_count; ++stat) trainable[stat] = lowest_.values[stat] < highest_.values[stat];
  if (boosted) added.keeps_best = keeping_best(*boosted, question_.monster.stages, trainable);
}

bool Finder::meets(Goals goals, const Stats& values) {
  for (std::size_t goal = 0; goal < question_.goals.size(); ++goal) {
    if (goals[goal] && !trials_[goal].is_met_by(values)) return false;
  }
  return true;
}

/// Whatever it gives has passed the goals as they were asked.
std::optional<Build> Finder::cheapest_in(Case& tried, const Ladders& ladders, Goals goals, int most) {
  std::vector<Demand*> demands;
  for (std::size_t goal = 0; goal < tried.goals.size(); ++goal) {
    if (goals[goal]) demands.push_back(&tried.goals[goal]);
  }
  // Often the boosted stat comes out the best without being made to, which is far quicker to find.
  std::optional<Build> build = search_.cheapest(ladders, demands, most);
  if (!build || meets(goals, build->values)) return build;
  for (Demand& each : tried.keeps_best) demands.push_back(&each);
  build = search_.cheapest(ladders, demands, most);
  return build && meets(goals, build->values) ? build : std::nullopt;
}

std::optional<FoundSpread> Finder::cheapest(Goals goals, bool takes_any) {
  std::optional<FoundSpread> best;
  for (int nature = 0; nature < std::ssize(ladders_) && !(best && takes_any); ++nature) {
    for (Case& each : cases_) {
      const auto build =
          cheapest_in(each, ladders_[nature], goals, best ? best->total - 1 : training_of(question_.monster).total);
      if (build) best = {.nature = nature, .evs = build->points, .stats = build->values, .total = build->total};
    }
  }
  return best;
}

void Finder::explain(SpreadAnswer& answer, Goals goals) {
  const std::size_t count = question_.goals.size();
  for (std::size_t goal = 0; goal < count; ++goal) {
    const auto alone = cheapest(Goals{}.set(goal), false);
    answer.alone.push_back(alone ? std::optional{alone->total} : std::nullopt);
    if (!alone && goals.count() > 1) goals = Goals{}.set(goal);
  }
  for (std::size_t goal = count; goal-- > 0 && goals.count() > 2;) {
    if (!cheapest(Goals{goals}.reset(goal), true)) goals.reset(goal);
  }
  for (std::size_t goal = 0; goal < count; ++goal) {
    if (goals[goal]) answer.clash.push_back(static_cast<int>(goal));
  }
}

SpreadAnswer Finder::answer() {
  const Goals all{(1ULL << question_.goals.size()) - 1};
  SpreadAnswer answer{.spread = cheapest(all, false)};
  if (!answer.spread) explain(answer, all);
  for (std::size_t goal = 0; answer.spread && goal < question_.goals.size(); ++goal) {
    answer.spread->chances.push_back(trials_[goal].chance_with(answer.spread->stats));
  }
  answer.is_complete = !search_.is_spent();
  return answer;
}

Result<void> validate(const SpreadQuestion& question, const SpreadGoal& goal) {
  Checks checks;
  checks.part("foe", validate(goal.foe)).range(goal.uses, 1, 10, "uses");
  checks.part("", validate(Attack{question.rules, question.monster, goal.foe, goal.move, goal.field, goal.assume}));
  return checks.that(goal.chance > 0 && goal.chance <= 1, "chance", ProblemCode::no_chance).result();
}

}  // namespace

Result<SpreadAnswer> find_spread(const SpreadQuestion& question) {
  Checks checks;
  checks.part("", validate(question.rules)).part("monster", validate(question.monster));
  const Training caps = training_of(question.monster);
  checks.length(question.goals.size(), max_goals, "goals");
  checks.range(question.natures.size(), 1, 25, "natures");
  for (const int points : question.least.values) checks.range(points, 0, caps.per_stat, "atLeast");
  if (checks.failed()) return checks.failure();
  const auto& least = question.least.values;
  checks.total(std::accumulate(least.begin(), least.end(), 0), caps.total, "atLeast");
  for (std::size_t goal = 0; goal < question.goals.size(); ++goal) {
    checks.part(std::string{"goals."} + static_cast<char>('0' + goal), validate(question, question.goals[goal]));
  }
  if (checks.failed()) return checks.failure();
  return Finder{question}.answer();
}

}  // namespace tuxcalc::pokemon
