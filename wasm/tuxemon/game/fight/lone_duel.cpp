#include "tuxemon/game/fight/lone_duel.hpp"

#include <utility>
#include <vector>

#include "odds/fixed_verdict.hpp"
#include "odds/pruning.hpp"
#include "tuxemon/game/fight/scripts.hpp"

namespace tuxcalc::tuxemon::game {
namespace {

using odds::Standing;

/// About 16 MB of scripts.
constexpr std::size_t most_nodes = 500'000;

/// `odds::carry_forward` over scripts. Healing brings a long fight back to the same states turn after turn, so each
/// keeps its sequels. It prunes and sums in the same order.
class Forward {
 public:
  Forward(Scripts& scripts, int most_plays) : scripts_{scripts}, pruning_{most_plays} {}

  std::optional<odds::DuelOdds> solve() {
    states_ = {number_of(scripts_.start())};
    chances_ = {1};
    while (!states_.empty() && (is_mid_turn_ || odds_.turns.size() < odds::max_turns)) {
      if (!std::exchange(is_mid_turn_, false)) odds_.turns.push_back(0);
      if (!prune_and_list()) return std::nullopt;
      advance();
    }
    odds_.win = arrived_[number_of(Standing::win)];
    odds_.lose = arrived_[number_of(Standing::lose)];
    odds_.draw = arrived_[number_of(Standing::draw)];
    for (const double chance : chances_) odds_.unresolved += chance;
    odds_.settle();
    return std::move(odds_);
  }

 private:
  /// The endings are numbered as the first states, which keep all that ever arrives.
  static constexpr std::uint32_t endings = 3;
  static constexpr double not_reached = -1;

  struct Span {
    std::uint32_t first = 0;
    std::uint32_t end = 0;  ///< 0 until they are listed.
  };

  static std::uint32_t number_of(Standing ending) {
    return std::to_underlying(ending) - std::to_underlying(Standing::win);
  }

  std::uint32_t number_of(const Scripts::Spot& spot) { return endings + spots_.add(spot); }

  Span list_sequels(std::uint32_t state) {
    const auto first = static_cast<std::uint32_t>(sequels_.size());
    scripts_.each_sequel(spots_[state - endings], [&](Standing standing, const Scripts::Spot& spot, double chance) {
      sequels_.push_back(odds::is_over(standing) ? number_of(standing) : number_of(spot));
      chances_of_sequels_.push_back(chance);
      // Only the step that opens the fight ends in mid-turn, and no other state is beside it.
      is_mid_turn_ |= standing == Standing::mid_turn;
    });
    return {first, static_cast<std::uint32_t>(sequels_.size())};
  }

  /// Leaves in `kept_` and `chances_` the states to follow. False once the scripts have outgrown their room.
  bool prune_and_list() {
    pruning_.survey(chances_);
    spans_.resize(endings + spots_.size());
    kept_.resize(states_.size());
    std::size_t count = 0;
    for (std::size_t place = 0; place < states_.size(); ++place) {
      const double chance = chances_[place];
      if (!pruning_.keeps(chance)) {
        odds_.unresolved += chance;
        continue;
      }
      Span& span = spans_[states_[place]];
      if (span.end == 0) span = list_sequels(states_[place]);
      if (scripts_.size() > most_nodes) return false;
      kept_[count] = span;
      chances_[count++] = chance;
    }
    kept_.resize(count);
    return true;
  }

  /// Most of a long duel's time is spent here, and no branch could be predicted, so the inner loop has none.
  void advance() {
    arrived_.resize(endings + spots_.size(), not_reached);
    arrivals_.resize(arrived_.size());
    std::size_t count = 0;
    double ended = odds_.turns.back();
    for (std::size_t place = 0; place < kept_.size(); ++place) {
      const auto [first, end] = kept_[place];
      const double chance_of_from = chances_[place];
      for (std::uint32_t index = first; index < end; ++index) {
        const std::uint32_t state = sequels_[index];
        const double chance = chance_of_from * chances_of_sequels_[index];
        const double before = arrived_[state];
        const int is_new = int{before < 0};
        arrivals_[count] = state;
        count += is_new;
        arrived_[state] = (before - is_new * not_reached) + chance;
        ended += int{state < endings} * chance;
        pruning_.count_play();
      }
    }
    odds_.turns.back() = ended;

    states_.assign(arrivals_.data(), arrivals_.data() + count);
    chances_.resize(count);
    for (std::size_t place = 0; place < count; ++place) {
      chances_[place] = std::exchange(arrived_[states_[place]], not_reached);
    }
  }

  Scripts& scripts_;
  odds::Pruning pruning_;
  odds::DuelOdds odds_;
  bool is_mid_turn_ = false;

  odds::StateIndex<Scripts::Spot> spots_;
  std::vector<Span> spans_;  ///< Where each state's sequels are, in the next two.
  std::vector<std::uint32_t> sequels_;
  std::vector<double> chances_of_sequels_;

  std::vector<std::uint32_t> states_;  ///< Those before the next step, in their order of arrival.
  std::vector<double> chances_;
  std::vector<Span> kept_;
  std::vector<double> arrived_ = std::vector<double>(endings);  ///< By state, during a step.
  std::vector<std::uint32_t> arrivals_;
};

}  // namespace

std::optional<odds::Verdict> lone_duel(Referee& referee, const odds::Terms& terms) {
  const odds::Match<Referee> match{referee, terms.policies};
  if (match.is_best(0) || match.is_best(1) || !Scripts::can_follow(referee.arena().fight())) return std::nullopt;

  Scripts scripts{match};
  std::optional<odds::DuelOdds> found = Forward{scripts, terms.most_forward_plays()}.solve();
  if (!found) return std::nullopt;
  // Sampling wanders further than the odds went, so it too may outgrow the scripts. That verdict is dropped.
  bool has_room = true;
  odds::Verdict verdict = odds::fixed_verdict(*std::move(found), terms, scripts.start(), [&](auto& spot, auto& dice) {
    has_room = has_room && scripts.size() <= most_nodes;
    return has_room ? scripts.play(spot, dice) : Standing::draw;
  });
  return has_room ? std::optional{std::move(verdict)} : std::nullopt;
}

}  // namespace tuxcalc::tuxemon::game
