#include "tuxemon/game/thresholds.hpp"

#include <algorithm>

#include "tuxemon/game/attack.hpp"

namespace tuxcalc::tuxemon::game {
namespace {

/// A matchup in which one monster is varied until the goal is met.
class Trial {
 public:
  Trial(Matchup matchup, Goal goal, int hits) : matchup_{std::move(matchup)}, goal_{goal}, hits_{hits} {
    if (varied().hp == permanent_stat(varied(), Stat::hp)) varied().hp.reset();
    given_ = varied();
  }

  std::optional<int> least_level() {
    for (int level = 1; level <= max_level; ++level) {
      if (meets_goal(level, {})) return level;
    }
    return std::nullopt;
  }

  /// More of either stat never hurts, so the best split lies on a staircase that is walked once.
  std::optional<Stats> least_training() {
    if (meets_goal(given_.level, {})) return Stats{};
    const auto [main, second] = helpful_stats();
    std::optional<Stats> best;
    Stats added;
    const int most_of_second = second ? room_in(*second) : 0;
    added[main] = room_in(main);
    for (int extra = 0; extra <= most_of_second; ++extra) {
      if (second) added[*second] = extra;
      added[main] = std::min(added[main], total_room() - extra);
      while (added[main] >= 0 && meets_goal(given_.level, added)) {
        if (!best || added.total() < best->total()) best = added;
        --added[main];
      }
    }
    return best;
  }

 private:
  Monster& varied() { return goal_ == Goal::survive ? matchup_.b.monster : matchup_.a.monster; }
  int total_room() const { return max_training_total - given_.training.total(); }
  int room_in(Stat stat) const { return std::min(max_training_per_stat - given_.training[stat], total_room()); }

  std::pair<Stat, std::optional<Stat>> helpful_stats() const {
    if (goal_ == Goal::first) return {Stat::speed, Stat::dodge};
    const auto strike = attack(matchup_, {.hit = true})->strike;
    const auto defence = strike ? strike->defence_stat : std::nullopt;
    // A greater maximum adds nothing to the HP that a hurt monster has left.
    if (goal_ == Goal::survive && given_.hp && defence) return {*defence, std::nullopt};
    if (goal_ == Goal::survive) return {Stat::hp, defence};
    return {strike ? strike->attack_stat.value_or(Stat::melee) : Stat::melee, std::nullopt};
  }

  bool meets_goal(int level, Stats added) {
    varied().level = level;
    varied().training = Stats::from([&](Stat stat) { return given_.training[stat] + added[stat]; });
    if (given_.hp) varied().hp = std::min(*given_.hp, permanent_stat(varied(), Stat::hp));
    bool is_met = false;
    // A negative custom boost can leave a low level with no HP at all.
    if (validate(varied())) {
      if (goal_ == Goal::first) {
        is_met = turn_order(matchup_)->first == 1;
      } else {
        is_met = knockout_curve(matchup_, {.hit = true}, hits_).back() == (goal_ == Goal::knockout ? 1 : 0);
      }
    }
    varied() = given_;
    return is_met;
  }

  Matchup matchup_;
  Goal goal_;
  int hits_;
  Monster given_;
};

}  // namespace

Result<Threshold> threshold(const Matchup& matchup, Goal goal, int hits) {
  Checks checks;
  checks.part("", validate_attack(matchup, {})).range(hits, 1, max_threshold_hits, "hits");
  if (checks.failed()) return checks.failure();
  Trial trial{matchup, goal, hits};
  return Threshold{trial.least_level(), trial.least_training()};
}

}  // namespace tuxcalc::tuxemon::game
