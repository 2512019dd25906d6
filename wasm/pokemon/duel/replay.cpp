#include "pokemon/duel/replay.hpp"

#include "pokemon/attack.hpp"
#include "pokemon/duel/choice.hpp"
#include "pokemon/duel/referee.hpp"

namespace tuxcalc::pokemon {
namespace {

class AllLuck final : public odds::Dice {
 public:
  std::vector<double> tosses;

 private:
  bool toss(double of_true) override {
    tosses.push_back(of_true);
    return true;
  }
  int roll(int /*count*/) override { return 0; }
};

Glimpse glimpse_of(const Fighter& now) {
  return {now.hp, now.status, now.stages, now.volatiles.has(Volatile::holds_item), now.marks.substitute_hp};
}

odds::Choice choice_of(const Referee& referee, State& state, int side, int code) {
  odds::Choices choices = referee.choices(state, side);
  add_tera_choices(referee.battler(state, side), choices);
  for (int place = 0; place < choices.size(); ++place) {
    if ((takes_tera(code) ? choices[place].code : choices[place].move) == code) return choices[place];
  }
  return choices[0];
}

}  // namespace

Result<Replay> replay(const Duel& duel, const std::vector<Orders>& turns) {
  Checks checks;
  checks.part("", validate(duel.rules)).part("field", validate(duel.field));
  for (const auto& [monster, moves] : duel.sides) {
    checks.part("sides", validate(monster)).length(moves.size(), max_moves, "moves");
    for (const Move& move : moves) checks.part("moves", validate(move));
  }
  if (checks.failed()) return checks.failure();

  Referee referee{duel};
  AllLuck dice;
  State state = referee.start();
  odds::Standing standing = referee.step(state, {}, {}, dice).standing;
  std::vector<std::array<Glimpse, 2>> seen{{glimpse_of(state.fighters[0]), glimpse_of(state.fighters[1])}};
  for (const Orders& orders : turns) {
    if (is_any(standing, odds::Standing::win, odds::Standing::lose)) break;
    const odds::Choice a = choice_of(referee, state, 0, orders[0]);
    const odds::Choice b = choice_of(referee, state, 1, orders[1]);
    standing = odds::Standing::mid_turn;
    while (standing == odds::Standing::mid_turn) standing = referee.step(state, a, b, dice).standing;
    seen.push_back({glimpse_of(state.fighters[0]), glimpse_of(state.fighters[1])});
  }
  return Replay{seen, dice.tosses};
}

}  // namespace tuxcalc::pokemon
