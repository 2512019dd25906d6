#include "pokemon/duel/best/outlook.hpp"

#include <cmath>
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/use.hpp"

namespace tuxcalc::pokemon {
namespace {

constexpr double nearly_sure = 0.95;
/// Protect only puts a hit off, so a preview lets some of it through.
constexpr double part_past_guard = 0.2;

bool builds_up(const Battler& self, const Move& move) {
  if (move.category != Category::status) return false;
  return std::ranges::any_of(move.effects, [&](const Effect& effect) {
    const auto raises = [&](Stat stat) { return effect.stages[stat] > 0 && self.now.stages[stat] < max_stage; };
    if (effect.on_user) return raises(Stat::atk) || raises(Stat::spa);
    return effect.status != Status::none && can_get_status(self.foe(), effect.status) &&
           !Hit{self.battle, self.state, self.side, move}.is_stopped();
  });
}

Outlook::Option option_of(const Referee& referee, State state, int side, int code) {
  const Battler self = referee.battler(state, side);
  if (takes_tera(code)) terastallize(self);
  const Move& move = move_in(referee.duelist(state, side), slot_of(code));
  const Prospect prospect = prospect_of(self, move);
  const bool basks = is_any(move.rule, MoveRule::moonlight, MoveRule::shore_up, MoveRule::rest);
  return {.code = static_cast<std::int16_t>(code),
          .priority = static_cast<std::int16_t>(priority_of(self, move)),
          .damage = static_cast<float>(prospect.mean * prospect.share),
          .sure_damage = static_cast<float>(prospect.share < 1 ? 0 : prospect.least),
          .healing = static_cast<float>(basks ? self.max_hp() / 2 : move.healing.of(self.max_hp())),
          .guards = is_guard(move.rule) && self.now.streak == 0,
          .builds = builds_up(self, move)};
}

}  // namespace

Outlook::Outlook(const Referee& referee, State state, std::array<bool, 2> is_best) {
  for (const int side : {0, 1}) {
    max_hp_[side] = referee.max_hp(state, side);
    // Hurt, since most of a fight is past Multiscale and its like.
    state.fighters[side].hp = static_cast<std::int16_t>(std::max(1, max_hp_[side] - 1));
  }
  const std::optional<int> faster = faster_side(referee.battler(state, 0).battle, state);
  if (faster) lead_ = *faster == 0 ? 1 : -1;
  state.first_to_move = static_cast<std::uint8_t>(faster.value_or(0));

  for (const int side : {0, 1}) {
    odds::Choices choices = referee.choices(state, side);
    if (is_best[side]) add_tera_choices(referee.battler(state, side), choices);
    for (int place = 0; place < choices.size(); ++place) {
      const Option& option = options_[side][counts_[side]++] = option_of(referee, state, side, choices[place].code);
      most_damage_[side] = std::max(most_damage_[side], option.damage);
    }
  }
}

odds::Forecast Outlook::forecast(const State& state, Hp hp) const {
  std::array<double, 2> left{static_cast<double>(hp[0]), static_cast<double>(hp[1])};
  const bool is_moving = is_any(state.phase, Phase::attempt, Phase::strike);
  for (const int side : {int{state.first_to_move}, 1 - state.first_to_move}) {
    const Fighter& fighter = state.fighters[side];
    if (!is_moving || fighter.volatiles.has(Volatile::has_moved)) continue;
    left[1 - side] -=
        option(side, fighter.move + (fighter.volatiles.has(Volatile::transformed) ? as_copied : 0)).damage;
    if (left[1 - side] <= 0) return {side == 0 ? nearly_sure : 1 - nearly_sure, 0};
  }
  return race(left);
}

const Outlook::Option& Outlook::option(int side, int code) const {
  static constexpr Option unknown;
  const std::span<const Option> all = options(side);
  const auto chosen = std::ranges::find(all, code, &Option::code);
  return chosen == all.end() ? unknown : *chosen;
}

double Outlook::preview(std::array<std::int16_t, 2> codes, Hp hp) const {
  const std::array chosen{&option(0, codes[0]), &option(1, codes[1])};
  std::array<double, 2> left{static_cast<double>(hp[0]), static_cast<double>(hp[1])};
  const int first = static_cast<float>(2 * (chosen[0]->priority - chosen[1]->priority)) + lead_ >= 0 ? 0 : 1;
  for (const int side : {first, 1 - first}) {
    left[side] = std::min<double>(max_hp_[side], left[side] + chosen[side]->healing);
    left[1 - side] -= chosen[side]->damage * (chosen[1 - side]->guards ? part_past_guard : 1);
    if (left[1 - side] <= 0) return side == 0 ? nearly_sure : 1 - nearly_sure;
  }
  return race(left).chance;
}

odds::Forecast Outlook::race(std::array<double, 2> left) const {
  const double first_needs = std::max(1.0, left[1] / most_damage_[0] + 0.5);
  const double second_needs = std::max(1.0, left[0] / most_damage_[1] + 0.5);
  const double turns = std::min(first_needs, second_needs);
  const double edge = (second_needs - first_needs + lead_ / 2.0) / (0.1 + 0.15 * turns);
  return {0.5 + 0.5 * edge / (1 + std::abs(edge)), turns};
}

int Outlook::hunch(int side, Hp hp) const {
  const auto own = static_cast<float>(hp[side]);
  const auto foe = static_cast<float>(hp[1 - side]);
  const float threat = most_damage_[1 - side];
  const bool is_long = foe > 3 * most_damage_[side];
  const bool is_hurt = 2 * hp[side] < max_hp_[side];
  return odds::place_of_greatest(static_cast<int>(counts_[side]), [&](int place) {
    const Option& option = options_[side][place];
    if (option.sure_damage >= foe) return 4 + option.priority / 8.0;
    if (is_hurt && option.healing > threat && foe > most_damage_[side]) return 3.0;
    if (is_long && option.builds && own > 2 * threat) return 2.0;
    return option.damage / static_cast<double>(most_damage_[side]);
  });
}

}  // namespace tuxcalc::pokemon
