#include "go/duel/referee.hpp"

#include <cmath>

namespace tuxcalc::go {
namespace {

Individual blade_of(const Duelist& duelist, std::optional<int> cp_cap) {
  Individual blade{duelist.blade_base, duelist.individual.ivs, duelist.individual.level};
  if (!cp_cap || *cp_cap > 2500) return blade;
  blade.level = *cp_cap <= 1500 ? std::ceil(blade.level / 2) + 1 : std::ceil(0.75 * blade.level);
  while (blade.level > 1 && stats_of(blade).cp > *cp_cap) --blade.level;
  return blade;
}

}  // namespace

Referee::Referee(const Duel& duel) : duel_(duel) {
  for (const int side : {0, 1}) {
    const Duelist& each = duelist(side);
    const Stats usual = stats_of(each.individual);
    const Stats changed = is(side, FormChanger::aegislash) ? stats_of(blade_of(each, duel.cp_cap)) : usual;
    full_hp_[side] = usual.hp;
    half_shares_[side] = 0.5 / usual.hp;
    bodies_[side] = {{{usual.attack, usual.defense, each.first_type, each.second_type, each.is_shadow},
                      {changed.attack, changed.defense, each.first_type, each.second_type, each.is_shadow}}};
  }
}

DuelState Referee::start() const {
  DuelState state{};
  for (const int side : {0, 1}) {
    const Duelist& each = duelist(side);
    state[side].hp = static_cast<std::uint16_t>(each.hp.value_or(full_hp(side)));
    state[side].energy = static_cast<std::uint8_t>(each.energy);
    state[side].shields = static_cast<std::uint8_t>(each.shields);
    state[side].form = each.starts_changed && each.changer != FormChanger::none ? 1 : 0;
    change(state[side], each.stages);
  }
  return state;
}

int Referee::rating(const DuelState& state, int side) const {
  const int own = full_hp(side);
  const int other = full_hp(1 - side);
  return 500 * (state[side].hp * other + (other - state[1 - side].hp) * own) / (own * other);
}

std::uint16_t Referee::work_out_damage(const DuelState& state, int side, int action) const {
  SideState user = state[side];
  const SideState& target = state[1 - side];
  if (action == fast_action && is_in_shield_forme(side, user)) return 1;
  // Aegislash throws only as Blade.
  if (is(side, FormChanger::aegislash)) user.form = 1;
  Move move = action == fast_action ? duelist(side).fast : charged(side, action);
  if (is(side, FormChanger::morpeko) && is_throw(action) && duelist(side).charged[action].is_form_move) {
    move.type = user.form == 0 ? Type::electric : Type::dark;
  }
  const Working working = hit(body(side, user), body(1 - side, target), move.type, move.power,
                              {true, user.attack_stage, target.defense_stage});
  return static_cast<std::uint16_t>(std::min(working.damage(), 0xffff));
}

}  // namespace tuxcalc::go
