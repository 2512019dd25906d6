#include "go/duel/timeline.hpp"

namespace tuxcalc::go {

void Timeline::pick(int side, const std::vector<double>& mix) {
  if (actions_[side] == no_action) return;
  picks_[side] = {actions_[side], turn_ + 1, mix};
  if (!mix.empty()) chance_ *= mix[actions_[side]];
}

bool Timeline::advance(DuelState& state, const odds::Play& play) {
  constexpr int most_turns = 2000;
  play_ = &play;
  std::array<std::vector<double>, 2> mixes;
  for (const int side : {0, 1}) {
    mixes[side].resize(no_action + 1);
    for (const auto& [choice, share] : play.mixes[side]) mixes[side][choice.move] += share;
  }

  // A turn in which both wait changes nothing, so the line goes on with whatever breaks it off.
  const auto is_loop = [&](int first, int second) {
    return first == wait_action && second == wait_action && game_.is_best(0) && game_.is_best(1);
  };
  constexpr int count = no_action + 1;
  const int pair = odds::place_of_greatest(count * count, [&](int each) {
    return mixes[0][each / count] * mixes[1][each % count] * (is_loop(each / count, each % count) ? 1e-10 : 1);
  });
  actions_ = {pair / count, pair % count};
  const bool is_deadlock = is_loop(actions_[0], actions_[1]);
  if (!is_deadlock && is_loop(wait_action, wait_action)) chance_ /= 1 - mixes[0][wait_action] * mixes[1][wait_action];

  while (true) {
    for (const int side : {0, 1}) pick(side, std::exchange(mixes[side], {}));
    game_.note_actions(state, actions_);
    if (odds::is_over(referee_.play(state, actions_, *this, dice_)) || is_deadlock || turn_ > most_turns) return false;
    const std::optional<Actions> forced = game_.forced_actions(state);
    if (!forced) return true;
    actions_ = *forced;
  }
}

bool Timeline::shields(DuelState& state, int side, int seen) {
  game_.note_asked_to_shield(state, side);
  double total = 0;
  double shielding = 0;
  for (const auto& [choice, share] : play_->mixes[side]) {
    if (choice.move != actions_[side]) continue;
    total += share;
    shielding += DuelGame::shields(choice, seen) ? share : 0;
  }
  shield_share_ = std::max(shielding, total - shielding) / total;
  chance_ *= shield_share_;
  return 2 * shielding >= total;
}

void Timeline::see(const Referee::Happening& happening, const DuelState& state) {
  using enum DuelEventKind;
  const auto [kind, side, action, damage, is_shielded] = happening;
  DuelEvent event{turn_, side, kind, action, damage, is_shielded, dice_.take_chance(), {}, turn_, {}};
  chance_ *= event.share;
  if (kind == stages && std::exchange(event.damage, 0) == 0) return;
  if (kind == shield || kind == no_shield) event.share = shield_share_;
  if (const Pick& picked = picks_[side]; (kind == fast || kind == charged || kind == wait) && !picked.mix.empty()) {
    event.share = picked.mix[action];
    event.mix.assign(picked.mix.begin(), picked.mix.begin() + action_count);
    event.chosen_on = picked.turn;
  }
  for (const int each : {0, 1}) {
    const SideState& own = state[each];
    event.after[each] = {own.hp, own.energy, own.shields, {own.attack_stage, own.defense_stage}, own.form};
  }
  events_.push_back(event);
}

}  // namespace tuxcalc::go
