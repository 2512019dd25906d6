#include "odds/knockout.hpp"

#include <algorithm>
#include <limits>

#include "odds/add_scaled.hpp"

namespace tuxcalc::odds {
namespace {

/// The damage taken so far, over the cases in which the target still stands.
class Survivors {
 public:
  explicit Survivors(int hp) : hp_{hp}, chances_(hp), next_(hp), from_top_(hp + 1) { chances_[0] = 1; }

  bool any() const { return least_ < hp_; }
  bool any_fell() const { return most_ >= hp_; }

  /// Returns the chance that falls to this use.
  double take(const Distribution& damage) {
    const int end = std::min(most_ + 1, hp_);
    from_top_[end] = 0;
    for (int taken = end - 1; taken >= least_; --taken) from_top_[taken] = from_top_[taken + 1] + chances_[taken];

    std::ranges::fill(next_, 0);
    double fallen = 0;
    for (int dealt = damage.least(); dealt <= damage.most(); ++dealt) {
      const double chance = damage.chance_of(dealt);
      if (chance == 0) continue;
      const int falls_from = std::clamp(hp_ - dealt, least_, end);
      if (falls_from > least_) add_scaled(&next_[least_ + dealt], &chances_[least_], falls_from - least_, chance);
      fallen += from_top_[falls_from] * chance;
    }
    chances_.swap(next_);
    least_ += damage.least();
    most_ += damage.most();
    return fallen;
  }

 private:
  int hp_;
  int least_ = 0;
  int most_ = 0;
  std::vector<double> chances_;
  std::vector<double> next_;
  std::vector<double> from_top_;
};

}  // namespace

double honest_chance(double chance, bool can_happen, bool can_fail) {
  if (!can_happen) return 0;
  if (!can_fail) return 1;
  using Limits = std::numeric_limits<double>;
  return std::clamp(chance, Limits::min(), 1 - Limits::epsilon() / 2);
}

KnockoutCurve knockout_curve(std::span<const Distribution> cycle, int hp, int uses) {
  KnockoutCurve curve;
  Survivors survivors{hp};
  double down = 0;
  for (int use = 0; !is_complete(curve, uses); ++use) {
    down += survivors.take(cycle[use % cycle.size()]);
    curve.push_back(honest_chance(down, survivors.any_fell(), survivors.any()));
  }
  return curve;
}

FirstKnockout first_knockout(const KnockoutCurve& curve) {
  const auto first = std::ranges::find_if(curve, [](double chance) { return chance > 0; });
  if (first == curve.end()) return {};
  return {static_cast<int>(first - curve.begin()) + 1, *first};
}

}  // namespace tuxcalc::odds
