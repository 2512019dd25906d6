#include "pokemon/duel/choice.hpp"
#include "pokemon/duel/referee.hpp"
#include "pokemon/duel/tactics.hpp"
#include "pokemon/turn/end_of_turn.hpp"

namespace tuxcalc::pokemon {
namespace {

/// Slow Start lasts this many turns; nothing else counts past 1.
constexpr int slow_turns = 5;

/// Ends what binds it to a move, if its time is up or Gravity has pulled it down.
void run_move_down(const Battler& self, const Move& move) {
  Fighter& now = self.now;
  if (self.state.gravity > 0 && move.flags.has(Flag::gravity)) now.volatiles.set(Volatile::winding_up, false);
  if (self.has(Volatile::in_uproar) && (++now.rampage_turns > 3 || self.has(Count::throat_chop))) {
    now.volatiles.set(Volatile::in_uproar, false);
    now.rampage_turns = 0;
  }
  if (self.has(Status::sleep)) now.rampage_turns = 0;
}

}  // namespace

void Referee::end(State& state, odds::Dice& dice) {
  const Battler first = battler(state, end_turn_of_weather(battle_, state, dice));
  const bool had_embargo = first.has(Count::embargo) || first.foe().has(Count::embargo);
  strike_late(first, dice);
  strike_late(first.foe(), dice);
  end_rest_of_turn(battle_, state, first.side, dice);
  run_shifts_down(first, had_embargo, dice);
  for (const int side : {0, 1}) {
    const Battler self{battle_, state, side};
    const bool is_slow = self.has(Ability::slow_start) && self.has(Volatile::ability_on);
    if (self.now.turns_in_play == 0 || is_slow) ++self.now.turns_in_play;
    if (is_slow && self.now.turns_in_play == slow_turns) self.now.volatiles.set(Volatile::ability_on, false);
    self.now.volatiles.set(Volatile::dropped_item, false);
    run_move_down(self, move_of(state, side));
    if (!remembers_move(self, move_of(state, side))) self.now.move = no_move;
  }
  state.first_to_move = 0;
  state.phase = Phase::choose;
}

}  // namespace tuxcalc::pokemon
