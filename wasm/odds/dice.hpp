#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace tuxcalc::odds {

/// Where a rule gets its luck. Rules are written as if they played one battle; `Paths` then plays them every way.
class Dice {
 public:
  Dice() = default;
  Dice(const Dice&) = delete;
  Dice& operator=(const Dice&) = delete;
  virtual ~Dice() = default;

  bool chance(double of_true) { return of_true >= 1 || (of_true > 0 && toss(of_true)); }

  /// One of 0 to `count` - 1, each as likely.
  int pick(int count) { return count > 1 ? roll(count) : 0; }

  /// The place of one of `weights`, which are above 0 and sum to `total`.
  virtual int draw(std::span<const double> weights, double total) {
    int place = 0;
    while (place + 1 < std::ssize(weights) && !chance(weights[place] / total)) total -= weights[place++];
    return place;
  }

 private:
  virtual bool toss(double of_true) = 0;
  virtual int roll(int count) = 0;
};

/// Runs a piece of rules once for every way that its dice can fall, by replaying it with the choices counted up like
/// an odometer. The piece must do the same whenever the dice fall the same.
class Paths final : public Dice {
 public:
  /// When `play` has made its last draw, `weight()` is the chance of that run.
  void each(auto play) {
    choices_.clear();
    do {
      depth_ = 0;
      weight_ = 1;
      play();
    } while (advance());
  }

  double weight() const { return weight_; }

  int draw(std::span<const double> weights, double total) override {
    const int place = next_choice(static_cast<int>(weights.size()));
    weight_ *= weights[place] / total;
    return place;
  }

  /// Splits the run in `count` without a draw, so its weight stays.
  int fork(int count) { return next_choice(count); }

 private:
  struct Choice {
    int taken;
    int count;
  };

  int next_choice(int count) {
    if (depth_ == choices_.size()) choices_.push_back({0, count});
    return choices_[depth_++].taken;
  }

  bool toss(double of_true) override {
    const bool is_true = next_choice(2) == 0;
    weight_ *= is_true ? of_true : 1 - of_true;
    return is_true;
  }

  int roll(int count) override {
    weight_ /= count;
    return next_choice(count);
  }

  bool advance() {
    while (!choices_.empty() && ++choices_.back().taken == choices_.back().count) choices_.pop_back();
    return !choices_.empty();
  }

  std::vector<Choice> choices_;
  std::size_t depth_ = 0;
  double weight_ = 1;
};

}  // namespace tuxcalc::odds
