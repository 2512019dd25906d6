#include "tuxemon/game/battle/battle.hpp"

#include <algorithm>
#include <limits>

namespace tuxcalc::tuxemon::game {

Battle::Battle(const Setting& setting, const Fighter& a, const Fighter& b)
    : setting_{setting}, fighters_{&a, &b}, permanent_{permanent_stats(a.monster), permanent_stats(b.monster)} {
  for (const Status& each : setting.statuses) statuses_[each.id] = &each;
}

State Battle::start() const {
  State state;
  for (const Side side : both_sides) {
    const Fighter& given = fighter(side);
    state[side] = {
        .hp = given.monster.hp.value_or(max_hp(side)),
        .stages = PerStat<std::int8_t>::from([&](Stat each) { return static_cast<std::int8_t>(given.stages[each]); }),
        .types = given.current_types == typeless ? given.monster.types : given.current_types,
        .status = given.status,
        // A status that it starts with has been through a round's end already.
        .status_rounds = status(given.status).behaviour == Behaviour::hampers};
  }
  return state;
}

int Battle::stat(const State& state, Side side, Stat stat) const {
  const int permanent = permanent_[side][stat];
  int stage = int{state[side].stages[stat]};
  int flat = fighter(side).item ? truncate(permanent * item(side).buffs[stat]) : 0;
  for (const StatChange& change : status(state[side].status).stat_changes) {
    if (change.stat != stat) continue;
    if (change.operation == Operation::step) stage = std::clamp(stage + truncate(change.value), -max_stage, max_stage);
    flat += flat_amount(permanent, change);
  }
  return battle_stat(permanent, stage, flat);
}

int Battle::priority(const State& state, Side side, const Technique& technique) const {
  if (technique.is_meta) return std::numeric_limits<int>::max();
  return speed_score(stat(state, side, Stat::speed), stat(state, side, Stat::dodge), technique.speed);
}

double Battle::hampered(const State& state, Side side, Range range, double figure) const {
  const Status& current = status(state[side].status);
  if (current.behaviour != Behaviour::hampers || state[side].status_rounds == 0) return figure;
  const bool is_hampered = std::ranges::find(current.ranges, int{std::to_underlying(range)}) != current.ranges.end();
  return is_hampered ? figure / current.divisor : figure;
}

Strike Battle::strike(const State& state, Side user, Side target, Range range, Types types, double power) const {
  const auto from_item = [&](TypeMultiplier held) {
    return held.element != no_element && has_type(types, held.element) ? held.multiplier : 1;
  };
  Strike strike{.level = fighter(user).monster.level,
                .power = range == Range::special ? 0 : power,
                .type = type_multiplier(setting_.chart, types, state[target].types),
                .items = from_item(item(user).dealt) * from_item(item(target).taken)};
  if (const auto contest = contest_of(range)) {
    strike.attack_stat = contest->attack;
    strike.attack = stat(state, user, contest->attack);
    strike.defence_stat = contest->defence;
    strike.defence = stat(state, target, contest->defence);
  }
  return strike;
}

}  // namespace tuxcalc::tuxemon::game
