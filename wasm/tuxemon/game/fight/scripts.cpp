#include "tuxemon/game/fight/scripts.hpp"

namespace tuxcalc::tuxemon::game {

/// Dice that fall as `falls_` says, from its end, and after that always the first way. It adds what is new to the tree.
class Scripts::Recorder final : public odds::Dice, public HpWatcher {
 public:
  Recorder(Scripts& scripts, std::uint32_t root) : nodes_{scripts.nodes_}, falls_{scripts.falls_}, at_{root} {}

  void see(const HpStep& step, bool answer) override { pass(Kind::hp_step, step, 2, int{answer}); }

  void end(odds::Standing standing, std::uint32_t context, double chance_of_picks) {
    nodes_[at_] = {{.amount = chance_of_picks * weight_}, nodes_[at_].parent, context, 0, Kind::end, standing};
  }

 private:
  bool toss(double of_true) override {
    const bool is_true = pass(Kind::toss, {.amount = of_true}, 2, next_fall()) == 0;
    weight_ *= is_true ? of_true : 1 - of_true;
    return is_true;
  }

  int roll(int count) override {
    weight_ /= count;
    return pass(Kind::roll, {}, count, next_fall());
  }

  int next_fall() {
    if (falls_.empty()) return 0;
    const int fall = falls_.back();
    falls_.pop_back();
    return fall;
  }

  int pass(Kind kind, const HpStep& step, int children, int taken) {
    if (nodes_[at_].kind == Kind::unplayed) {
      const auto first = static_cast<std::uint32_t>(nodes_.size());
      nodes_[at_] = {step, nodes_[at_].parent, first, children, kind};
      for (int child = 0; child < children; ++child) nodes_.push_back({.parent = at_});
    }
    at_ = nodes_[at_].next + taken;
    return taken;
  }

  std::vector<Node>& nodes_;
  std::vector<int>& falls_;
  std::uint32_t at_;
  double weight_ = 1;
};

Scripts::Scripts(const Match& match) : match_{match}, max_hp_{match.game().arena().battle(0, 0).max_hp()} {
  const Match::Position first = match.start();
  const State pair = match.game().arena().unpack(first.state).pair;
  start_ = {number_of(first), {pair[0].hp, pair[1].hp}};
}

std::uint32_t Scripts::number_of(Match::Position position) {
  match_.game().set_hp(position.state, {1, 1});
  const std::uint32_t number = positions_.add(position);
  if (number == contexts_.size()) contexts_.emplace_back();
  return number;
}

const Scripts::Context& Scripts::context_of(std::uint32_t number) {
  Context& context = contexts_[number];
  if (context.picks[0] > 0) return context;

  context.first_root = static_cast<std::uint32_t>(nodes_.size());
  context.first_pick = static_cast<std::uint32_t>(picks_.size());
  for (const Side side : both_sides) {
    const std::vector<Picks::Entry>& entries = lister_.of(match_, positions_[number], side);
    for (const Picks::Entry& entry : entries) picks_.push_back(entry);
    context.picks[side] = static_cast<int>(entries.size());
  }
  for (int pair = 0; pair < context.picks[0] * context.picks[1]; ++pair) {
    nodes_.push_back({.parent = context.first_root + pair});
  }
  return context;
}

void Scripts::record(const Spot& from, std::uint32_t unplayed) {
  std::uint32_t root = unplayed;
  for (; nodes_[root].parent != root; root = nodes_[root].parent) {
    const Node& parent = nodes_[nodes_[root].parent];
    if (parent.kind != Kind::hp_step) falls_.push_back(static_cast<int>(root - parent.next));
  }
  const Context context = contexts_[from.context];
  const std::uint32_t pair = root - context.first_root;
  const Picks::Entry& a = picks_[context.first_pick + pair / context.picks[1]];
  const Picks::Entry& b = picks_[context.first_pick + context.picks[0] + pair % context.picks[1]];

  Referee& referee = match_.game();
  Recorder recorder{*this, root};
  Match::Position position = positions_[from.context];
  referee.set_hp(position.state, from.hp);
  referee.show_hp_to(&recorder);
  const odds::Standing standing = match_.step(position, a.pick, b.pick, recorder);
  referee.show_hp_to(nullptr);
  recorder.end(standing, odds::is_over(standing) ? 0 : number_of(position), a.chance * b.chance);
}

odds::Standing Scripts::play(Spot& spot, odds::SeededDice& dice) {
  const Spot from = spot;
  const Context context = context_of(from.context);
  std::uint32_t at = context.first_root + dice.pick(context.picks[0]) * context.picks[1];
  at += dice.pick(context.picks[1]);
  for (;;) {
    const Node& node = nodes_[at];
    switch (node.kind) {
      case Kind::unplayed: record(from, at); break;
      case Kind::hp_step: at = node.next + std::uint32_t{take_step(node.step, spot.hp, max_hp_)}; break;
      case Kind::toss: at = node.next + std::uint32_t{!dice.chance(node.step.amount)}; break;
      case Kind::roll: at = node.next + dice.pick(node.children); break;
      case Kind::end: spot.context = node.next; return node.standing;
    }
  }
}

}  // namespace tuxcalc::tuxemon::game
