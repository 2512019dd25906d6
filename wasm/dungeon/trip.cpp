#include "dungeon/trip.hpp"

#include <algorithm>
#include <string>

namespace tuxcalc::dungeon {
namespace {

constexpr std::int64_t divided_up(std::int64_t value, std::int64_t by) { return (value + by - 1) / by; }

class Trip {
 public:
  explicit Trip(const Start& start) : start_{start}, stomach_{from_decimal(start.belly), from_decimal(start.size)} {
    if (stomach_.belly == 0) report_.empties_at = 0;
    mark();
  }

  void eat(const Nourishment& nourishment, Belly cost) {
    if (report_.faints_at) return;
    stomach_ = after_eating(stomach_, nourishment);
    act(1, cost, false);
  }

  /// Returns how many of them an empty Belly forbade.
  int act(int count, Belly cost, bool needs_belly) {
    if (report_.faints_at) return 0;
    const int fed = stomach_.belly == 0 ? 0
                    : cost == 0         ? count
                                : static_cast<int>(std::min<std::int64_t>(count, divided_up(stomach_.belly, cost)));
    if (fed > 0) act_fed(fed, cost);
    if (report_.faints_at || fed == count) return 0;
    if (needs_belly) return count - fed;
    act_starving(count - fed, cost);
    return 0;
  }

  TripReport finish(std::vector<int> forbidden) {
    report_.belly = to_decimal(stomach_.belly);
    report_.size = to_decimal(stomach_.size);
    report_.shown_belly = shown(stomach_.belly);
    report_.spent = to_decimal(spent_);
    if (start_.hp) report_.hp = *start_.hp - report_.hp_lost;
    report_.forbidden = std::move(forbidden);
    return report_;
  }

 private:
  void act_fed(int count, Belly cost) {
    const Belly after = std::max<Belly>(0, stomach_.belly - count * cost);
    for (const Belly limit : {19 * one_belly, 9 * one_belly}) {
      if (!is_early(start_.leader.game) || stomach_.belly <= limit || after > limit) continue;
      report_.warnings_at.push_back(report_.actions + static_cast<int>(divided_up(stomach_.belly - limit, cost)));
    }
    if (after == 0 && count > 1) {
      // The last action is a point of its own, since it takes only what is left.
      report_.points.push_back(
          {report_.actions + count - 1, to_decimal(stomach_.belly - (count - 1) * cost), report_.hp_lost});
    }
    stomach_.belly = after;
    spent_ += count * cost;
    report_.actions += count;
    if (after == 0 && !report_.empties_at) report_.empties_at = report_.actions;
    if (after == 0 && is_early(start_.leader.game)) lose_hp(hp_lost_when_empty(start_.leader.game));
    mark();
  }

  void act_starving(int count, Belly cost) {
    const int each = hp_lost_when_empty(start_.leader.game);
    if (start_.hp) count = std::min(count, static_cast<int>(divided_up(*start_.hp - report_.hp_lost, each)));
    if (start_.hp && count > 1 && report_.hp_lost + count * each > *start_.hp) {
      // As with the Belly, the last action takes only what is left.
      report_.points.push_back({report_.actions + count - 1, 0, report_.hp_lost + (count - 1) * each});
    }
    spent_ += count * cost;
    report_.actions += count;
    lose_hp(count * each);
    mark();
  }

  void lose_hp(int amount) {
    report_.hp_lost += amount;
    if (!start_.hp || report_.hp_lost < *start_.hp) return;
    report_.hp_lost = *start_.hp;
    report_.faints_at = report_.actions;
  }

  void mark() { report_.points.push_back({report_.actions, to_decimal(stomach_.belly), report_.hp_lost}); }

  const Start& start_;
  Stomach stomach_;
  Belly spent_ = 0;
  TripReport report_;
};

Result<void> validate(const Start& start) {
  Checks checks;
  checks.part("", validate(start.leader))
      .range(start.size, 1, largest_size, "size")
      .range(start.hp.value_or(1), 1, 999, "hp");
  checks.between(start.belly, 0, start.size, 0.001, "belly");
  return checks.result();
}

Result<void> validate(const Leg& leg) {
  Checks checks;
  checks.range(leg.count, 0, leg.kind == Kind::eat ? max_meals_in_a_leg : max_actions, "count");
  if (leg.kind == Kind::link) checks.range(leg.size, 2, 4, "moves");
  if (leg.kind == Kind::alliance) checks.range(leg.size, 1, 8, "participants");
  return checks.result();
}

}  // namespace

Result<TripReport> travel(const Start& start, const std::vector<Leg>& legs) {
  Checks checks;
  checks.part("", validate(start)).length(legs.size(), max_legs, "actions");
  if (checks.failed()) return checks.failure();

  Trip trip{start};
  std::vector<int> forbidden;
  std::int64_t total = 0;
  for (const Leg& leg : legs) {
    const std::string name = "actions." + std::to_string(forbidden.size());
    total += leg.count;
    if (checks.part(name, validate(leg)).total(static_cast<double>(total), max_actions, "actions").failed())
      return checks.failure();
    const Result<Belly> cost = cost_of(start.leader, leg.kind, leg.size);
    const Result<Nourishment> food = leg.kind == Kind::eat ? nourishment_of(start.leader, leg.meal) : Nourishment{};
    if (checks.part(!cost && cost.error().code == ProblemCode::super_only ? name : "", cost).part(name, food).failed())
      return checks.failure();

    for (int meal = 0; leg.kind == Kind::eat && meal < leg.count; ++meal) trip.eat(*food, *cost);
    forbidden.push_back(
        leg.kind == Kind::eat ? 0 : trip.act(leg.count, *cost, is_forbidden_when_empty(start.leader, leg.kind)));
  }
  return trip.finish(std::move(forbidden));
}

Result<Provisions> provisions_for(const Start& start, int steps, const Meal& meal) {
  Checks checks;
  if (checks.part("", validate(start)).range(steps, 0, max_provisioned_steps, "steps").failed())
    return checks.failure();
  const Result<Nourishment> food = nourishment_of(start.leader, meal);
  if (!food) return std::unexpected{food.error()};

  const Belly cost = *cost_of(start.leader, Kind::step, 1);
  Stomach stomach{from_decimal(start.belly), from_decimal(start.size)};
  Provisions provisions{to_decimal(steps * cost), to_decimal(std::max<Belly>(0, steps * cost - stomach.belly)), 0};
  for (std::int64_t left = steps; left > 0 && stomach.belly <= left * cost; ++*provisions.meals) {
    const std::int64_t walked = cost == 0 ? 0 : std::max<Belly>(0, stomach.belly - 1) / cost;
    left -= walked;
    const Belly before = stomach.belly -= walked * cost;
    stomach = after_eating(stomach, *food);
    stomach.belly -= cost;
    // Past this many meals, the food gains next to nothing on the cost of eating it.
    if (stomach.belly <= before || *provisions.meals >= max_provisioned_steps)
      return Provisions{provisions.cost, provisions.shortfall};
  }
  return provisions;
}

}  // namespace tuxcalc::dungeon
