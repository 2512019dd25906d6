#include "tuxemon/game/fight/referee.hpp"

#include <limits>

#include "tuxemon/game/battle/choice.hpp"

namespace tuxcalc::tuxemon::game {

odds::Step Referee::step(State& state, odds::Choice a, odds::Choice b, odds::Dice& dice, std::array<Deed, 2>* deeds) {
  Scene scene = arena_.unpack(state);
  const odds::Step step =
      PartyRound{arena_, scene, dice, deeds, watcher_}.play({Command::from(a.code), Command::from(b.code)});
  // Only someone who is watching needs the state in which it ended.
  if (!odds::is_over(step.standing) || deeds != nullptr) state = arena_.pack(scene, state);
  return step;
}

void Referee::set_hp(State& state, HpPair hp) {
  Scene scene = arena_.unpack(state);
  for (const Side side : both_sides) scene.pair[side].hp = hp[side];
  state = arena_.pack(scene, state);
}

int Referee::strongest(const State& state, Side side, const odds::Choices& choices) const {
  const Scene scene = arena_.unpack(state);
  const Battle& battle = arena_.battle(scene.bench);
  return odds::place_of_greatest(choices.size(), [&](int place) {
    const Command command = Command::from(choices[place].code);
    if (command.kind != CommandKind::technique) return std::numeric_limits<double>::lowest();
    const Technique& technique = battle.fighter(side).techniques[command.place];
    return strength(battle, scene.pair, side, technique, std::numeric_limits<int>::max());
  });
}

}  // namespace tuxcalc::tuxemon::game
