#include "tuxemon/game/fight/solve.hpp"

#include "odds/duel.hpp"
#include "tuxemon/game/fight/lone_duel.hpp"
#include "tuxemon/game/fight/referee.hpp"

namespace tuxcalc::tuxemon::game {
namespace {

class HabitCounter {
 public:
  HabitCounter(const Arena& arena, std::vector<Habit>& habits) : arena_{arena}, habits_{habits} {}

  void see(const PackedScene& state, odds::Choice own, odds::Choice /*theirs*/) {
    const Scene scene = arena_.unpack(state);
    if (scene.bench.prelude != Prelude::over || Command::from(own.code).kind == CommandKind::wait) return;
    // A foe that has fallen gives way to the next in order.
    int foe = scene.bench.active[1];
    if (scene.pair[1].hp == 0) {
      for (foe = 0; arena_.condition(scene, 1, foe).hp == 0;) ++foe;
    }
    const Habit habit{foe, scene.bench.active[0], scene.is_replacing(), own.code};
    const std::uint32_t number = seen_.add({habit.foe, habit.member, int{habit.is_replacing}, habit.code});
    if (number == habits_.size()) habits_.push_back(habit);
    ++habits_[number].times;
  }

  void finish(int fights) {
    for (Habit& habit : habits_) habit.times /= fights;
  }

 private:
  const Arena& arena_;
  std::vector<Habit>& habits_;
  odds::StateIndex<std::array<int, 4>> seen_;
};

}  // namespace

Result<FightReport> solve(const Fight& fight, const odds::Terms& terms) {
  Checks checks;
  if (checks.part("", validate(fight)).failed()) return checks.failure();
  if (checks.part("", validate(terms, {move_count(fight.a), move_count(fight.b)})).failed()) return checks.failure();

  Referee referee{fight, terms.policies};
  if (std::optional<odds::Verdict> verdict = lone_duel(referee, terms)) return FightReport{*std::move(verdict)};
  FightReport report;
  report.verdict = odds::duel(referee, terms, HabitCounter{referee.arena(), report.habits});
  return report;
}

}  // namespace tuxcalc::tuxemon::game
