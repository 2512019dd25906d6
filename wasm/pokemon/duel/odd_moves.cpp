#include "pokemon/duel/answers.hpp"
#include "pokemon/duel/choice.hpp"
#include "pokemon/duel/referee.hpp"
#include "pokemon/hit/chances.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/reactions.hpp"
#include "pokemon/turn/use.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum MoveRule;

struct PowerChance {
  int power;
  int percent;
};

int draw_power(std::initializer_list<PowerChance> powers, odds::Dice& dice) {
  int left = 0;
  for (const PowerChance& each : powers) left += each.percent;
  for (const auto& [power, percent] : powers) {
    if (dice.chance(static_cast<double>(percent) / left)) return power;
    left -= percent;
  }
  return 0;
}

const Move* move_by_rule(const Duel& duel, int side, MoveRule rule) {
  // A transformed user had it from its foe.
  for (const int owner : {side, 1 - side}) {
    const std::vector<Move>& moves = duel.sides[owner].moves;
    if (const auto found = std::ranges::find(moves, rule, &Move::rule); found != moves.end()) return &*found;
  }
  return nullptr;
}

}  // namespace

bool Referee::takes_odd_course(const Hit& hit, odds::Dice& dice) const {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (user.has(Volatile::powdered) && hit.is(Type::fire) && !user.under(Weather::heavy_rain)) {
    take_indirect_damage(user, Share{1, 4}.of(user.max_hp()));
    user.now.has_z_move = user.now.has_z_move && !hit.is_powered();
  } else if (!hit.is(future_sight, doom_desire) || user.is_early()) {
    return false;
  } else if (!target.has(Count::foreseen)) {
    target.now.marks.set(Count::foreseen, 3);
    target.now.volatiles.set(Volatile::doomed, hit.is(doom_desire));
  }
  user.now.streak = 0;
  if (!remembers_move(user, hit.move)) user.now.move = no_move;
  react_to_changes(battle_, user.state, dice);
  return true;
}

void Referee::strike_late(const Battler& target, odds::Dice& dice) {
  const Battler user = target.foe();
  if (target.now.marks[Count::foreseen] != 1 || !user.stands() || !target.stands()) return;
  State& state = target.state;
  const MoveRule rule = target.now.volatiles.take(Volatile::doomed) ? doom_desire : future_sight;
  target.mark(Mark::enduring, false);
  Hit hit{battle_, state, user.side, *move_by_rule(duel_, user.side, rule)};
  if (!lands(hit, dice)) return;

  const bool is_decoy = hit.meets_substitute();
  target.mark(Mark::decoy_struck, is_decoy);
  if (const std::optional<int> cost = shield_cost(hit)) {
    lose_hp(target, *cost);
  } else if (const int damage = roll_damage(hit, dice); is_decoy) {
    target.now.marks.substitute_hp = static_cast<std::int16_t>(std::max(0, target.now.marks.substitute_hp - damage));
  } else {
    take_damage(hit, damage, dice);
  }
  after_hit(hit, dice);
  if (!is_decoy) pokemon::react(Trigger::was_attacked, {target, user, dice, &hit});
  if (user.holds(Item::life_orb)) react_with_item(Trigger::has_attacked, {user, target, dice, &hit});
  target.mark(Mark::decoy_struck, false);
  target.now.volatiles.set(Volatile::shell_raised, false);
  state.hits_landed = 0;
  react_to_changes(battle_, state, dice);
}

void Referee::settle_power(Hit& hit, odds::Dice& dice) const {
  const Fighter& now = hit.user.now;
  if (hit.is(rollout)) hit.power <<= now.rampage_turns + int{hit.user.has(Mark::curled)};
  if (hit.move.power > 0) return;
  if (hit.is(magnitude))
    hit.power = draw_power({{10, 5}, {30, 10}, {50, 20}, {70, 30}, {90, 20}, {110, 10}, {150, 5}}, dice);
  if (is_gift_by_chance(hit)) hit.power = draw_power({{40, 40}, {80, 30}, {120, 10}}, dice);
  if (hit.is(trump_card)) {
    constexpr std::array by_pp_left{200, 80, 60, 50, 40};
    const int pp = duelist(hit.user.state, hit.user.side).moves[now.move].pp;
    hit.power = by_pp_left[std::clamp(pp - now.pp_used[now.move], 0, 4)];
  }
}

void Referee::eat_leppa(const Battler& self) const {
  if (!self.holds(Item::leppa_berry) || !self.can_eat_berries()) return;
  const std::vector<Move>& moves = duelist(self.state, self.side).moves;
  for (int slot = 0; slot < std::ssize(moves); ++slot) {
    if (self.now.pp_used[slot] < moves[slot].pp) continue;
    self.now.pp_used[slot] =
        static_cast<std::uint8_t>(std::max(0, moves[slot].pp - (self.has(Ability::ripen) ? 20 : 10)));
    return eat_berry(self);
  }
}

}  // namespace tuxcalc::pokemon
