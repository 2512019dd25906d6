#include "pokemon/hit/damage.hpp"

#include "pokemon/hit/openmon.hpp"
#include "pokemon/hit/power.hpp"

namespace tuxcalc::pokemon {
namespace {

void merge(std::vector<odds::Outcome>& outcomes, odds::Outcome added) {
  std::size_t at = outcomes.size();
  while (at > 0 && outcomes[at - 1].damage > added.damage) --at;
  if (at > 0 && outcomes[at - 1].damage == added.damage) {
    outcomes[at - 1].chance += added.chance;
    return;
  }
  outcomes.push_back(added);
  for (std::size_t later = outcomes.size() - 1; later > at; --later) std::swap(outcomes[later], outcomes[later - 1]);
}

}  // namespace

Damage::Damage(const Hit& hit) : generation_{hit.user.generation()} {
  if (is_early(generation_)) {
    early_.emplace(hit);
    return;
  }
  if (!hit.does_damage()) return;
  if (const auto fixed = fixed_damage(hit)) {
    rolls_.fill(*fixed);
  } else if (hit.user.battle.rules.formula == Formula::openmon) {
    real_ = OpenmonDamage{hit, Terms{hit}}.roll;
  } else {
    rolls_ = MainSeriesDamage{hit, Terms{hit}}.rolls;
  }
}

odds::Span Damage::span() const {
  if (is_early(generation_)) return early_->span();
  if (real_) return {std::max(1.0, real_->span().min), std::max(1.0, real_->span().max)};
  // An overflow can put a later roll under an earlier one.
  int least = rolls_[0];
  int most = least;
  for (const int roll : rolls_) {
    least = std::min(least, roll);
    most = std::max(most, roll);
  }
  return {static_cast<double>(least), static_cast<double>(most)};
}

std::vector<int> Damage::rolls() const {
  const std::span<const int> own = is_early(generation_) ? early_->rolls() : rolls_;
  std::vector<int> steps(own.begin(), own.end());
  if (!real_) return steps;
  for (int roll = 0; roll < std::ssize(steps); ++roll) {
    const std::int64_t nearest = (real_->centre * odds::Fraction{85 + roll, 100}).nearest();
    steps[roll] = static_cast<int>(std::clamp<std::int64_t>(nearest, 1, 1'000'000'000));
  }
  return steps;
}

void Damage::add_to(std::vector<odds::Outcome>& outcomes, double weight, int cap) const {
  if (is_early(generation_)) return early_->add_to(outcomes, weight, cap);
  if (!real_) {
    for (const int roll : rolls_) merge(outcomes, {std::min(roll, cap), weight / 16});
    return;
  }
  const odds::Distribution spread = real_->distribution(cap);
  for (int dealt = spread.least(); dealt <= spread.most(); ++dealt) {
    merge(outcomes, {std::max(1, dealt), weight * spread.chance_of(dealt)});
  }
}

}  // namespace tuxcalc::pokemon
