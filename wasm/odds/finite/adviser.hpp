#pragma once

#include <deque>
#include <map>
#include <vector>

#include "odds/finite/search.hpp"

namespace tuxcalc::odds {

/// Dice that always fall the likeliest way.
class LikeliestDice final : public Dice {
 public:
  /// The chance of the draws since this was last asked.
  double take_chance() { return std::exchange(chance_, 1); }

 private:
  bool toss(double of_true) override {
    chance_ *= std::max(of_true, 1 - of_true);
    return of_true >= 0.5;
  }

  int roll(int count) override {
    chance_ /= count;
    return 0;
  }

  double chance_ = 1;
};

struct SharedChoice {
  Choice choice;
  double share;
};

/// How both sides play one state.
struct Play {
  std::array<std::vector<SharedChoice>, 2> mixes;
  bool is_margin_proved = true;
};

/// To this, a chance counts as known.
inline constexpr double chance_tolerance = 2e-4;
/// And to this, a margin: a five-thousandth of its range.
inline constexpr double margin_tolerance = 2e-4 * margin_weight;

/// The most doubt in a value whose margin counts as proved.
inline constexpr double proved_doubt = 10 * margin_tolerance;

/// Turns the search's bounds into play, and keeps to what it has once said of a state.
template <Finite G>
class Adviser {
 public:
  using State = G::State;

  /// Once the search has done `most_work` in all, an unsolved state gets the game's first choices, with no guessing.
  Adviser(G& game, BoundSearch<G>& search, double most_work) : game_(game), search_(search), most_work_(most_work) {}

  /// If the state is new, it may spend `work` on the chance, and as much again on the margin.
  const Play& play(const State& state, double work) {
    const std::uint32_t number = states_.add(state);
    if (number == plays_.size()) plays_.push_back(decide(state, work));
    return plays_[number];
  }

  /// The best that `side` can play if it must make `move`, and the other keeps to `usual`.
  Play play_with(const State& state, Play usual, int side, int move, double work) {
    table_.open(game_, state);
    search_.allow(work);
    const auto worth = [&](int own) {
      if (table_.choice(side, own).move != move) return -2.0;
      double sum = 0;
      for (int other = 0; other < table_.size(1 - side); ++other) {
        const auto& mix = usual.mixes[1 - side];
        const auto code_of = [](SharedChoice each) { return each.choice.code; };
        const auto found = std::ranges::find(mix, table_.choice(1 - side, other).code, code_of);
        if (found == mix.end()) continue;
        auto& cell = side == 0 ? search_.cell(table_, own, other) : search_.cell(table_, other, own);
        const Range range = search_.refine(table_, cell, {0, 1, margin_tolerance}, 0);
        sum += found->share * std::clamp(guess(cell), range.low, std::max(range.low, range.high));
      }
      return side == 0 ? sum : -sum;
    };
    usual.mixes[side] = {{table_.choice(side, place_of_greatest(table_.size(side), worth)), 1}};
    return usual;
  }

 private:
  using Cell = Table<G>::Cell;

  Play first_choices(bool is_proved) const {
    return {{{{{table_.choice(0, 0), 1}}, {{table_.choice(1, 0), 1}}}}, is_proved};
  }

  Play decide(const State& state, double work) {
    table_.open(game_, state);
    if (table_.size(0) * table_.size(1) == 1) return first_choices(true);
    double doubt = 1;
    for (const double tolerance : {chance_tolerance, margin_tolerance}) {
      search_.allow(work);
      doubt = std::min(doubt, search_.solve(table_, {0, 1, tolerance}).width());
    }
    if (doubt > chance_tolerance && search_.work() > most_work_) return first_choices(false);
    guesses_.clear();
    Play play{{mix_of(0, doubt), mix_of(1, doubt)}, doubt <= proved_doubt};
    if (idle_share(play.mixes[0]) * idle_share(play.mixes[1]) > 0.99) {
      play.mixes = {mix_of(0, doubt, true), mix_of(1, doubt, true)};
    }
    return play;
  }

  double idle_share(const std::vector<SharedChoice>& mix) const {
    double share = 0;
    for (const SharedChoice& each : mix) share += game_.is_idle(each.choice) ? each.share : 0;
    return share;
  }

  /// The margin if both sides always made their first choice. No bound rests on it.
  double guess(const Cell& cell) {
    double margin = 0;
    for (auto [state, stride, chance, range] : table_.sequels(cell)) {
      LikeliestDice dice;
      for (int steps = 0; !is_over(stride.standing) && steps < 200; ++steps) {
        stride = game_.stride(state, game_.choices(state, 0)[0], game_.choices(state, 1)[0], dice);
        search_.charge(2);
      }
      margin += chance * game_.margin(state);
    }
    return margin;
  }

  /// A side goes by what is proved for it. Guesses break the ties of an unproved margin, and stand in for an unproved
  /// chance.
  double payoff(const Cell& cell, int side, double doubt) {
    const double sure = side == 0 ? cell.range.low : cell.range.high;
    if (doubt <= proved_doubt || cell.is_loop) return sure;
    const auto [known, is_new] = guesses_.try_emplace(cell.name);
    if (is_new) known->second = guess(cell);
    const double margin = known->second;
    const double likely = std::max(cell.range.low, std::min(cell.range.high, 2 * margin - 0.5));
    return (doubt <= 0.02 ? sure : likely) + 4 * margin_weight * margin;
  }

  /// Idling is advised only where it is shown to gain something. In a standoff, the time limit is made to weigh a
  /// little, so that the side which it would harm does break off.
  std::vector<SharedChoice> mix_of(int side, double doubt, bool is_standoff = false) {
    std::vector<SharedChoice> mix;
    double best = 0;
    const double least_gain = doubt <= proved_doubt ? margin_tolerance : std::max(doubt, 5 * margin_weight);
    for (const bool may_idle : {false, true}) {
      std::array<std::vector<int>, 2> places;
      for (const int each : {0, 1}) {
        for (int place = 0; place < table_.size(each); ++place) {
          if (may_idle || each != side || !game_.is_idle(table_.choice(each, place))) places[each].push_back(place);
        }
      }
      if (places[side].empty()) continue;
      matrix_.reset(static_cast<int>(places[1].size()));
      for (const int row : places[0]) {
        for (const int column : places[1]) {
          const Cell& cell = search_.cell(table_, row, column);
          matrix_.add(payoff(cell, side, doubt), cell.is_loop);
        }
      }
      const double deadlock = search_.deadlock_value(table_.state());
      const double solved = matrix_.solve(deadlock);
      if (is_standoff) matrix_.value_with(solved + 1e-7 * (deadlock - solved));
      const double value = side == 0 ? solved : -solved;
      if (!mix.empty() && value <= best + least_gain) break;
      best = value;
      mix.clear();
      // The margin's weight, small as it is, would have a sure winner gamble once in a while for a better one.
      const std::vector<double> shares = matrix_.plain_shares(side, is_standoff ? 0 : 0.002, margin_weight);
      for (std::size_t at = 0; at < places[side].size(); ++at) {
        if (shares[at] > 0) mix.push_back({table_.choice(side, places[side][at]), shares[at]});
      }
    }
    return mix;
  }

  G& game_;
  BoundSearch<G>& search_;
  double most_work_;
  Table<G> table_;
  LoopedMatrix matrix_;
  std::map<std::uint32_t, double> guesses_;
  StateIndex<State> states_;
  std::deque<Play> plays_;
};

}  // namespace tuxcalc::odds
