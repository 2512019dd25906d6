#include "pokemon/building/search.hpp"

#include <algorithm>
#include <ranges>

namespace tuxcalc::pokemon {

std::optional<Build> SpreadSearch::cheapest(const Ladders& ladders, std::span<Demand* const> demands, int most) {
  ladders_ = &ladders;
  demands_ = demands;
  Build build;
  for (std::size_t stat = 0; stat < stat_count; ++stat) {
    build.points.values[stat] = ladders[stat].front().points;
    build.values.values[stat] = ladders[stat].front().value;
    build.total += ladders[stat].front().points;
  }
  const Group all{(1ULL << demands.size()) - 1};
  if (build.total > most || !settle(all, StatSet{}.set(), most, build)) return std::nullopt;
  return build;
}

/// The demands that reach `first` through open stats. `open` is cut down to the stats that they read.
SpreadSearch::Group SpreadSearch::linked_to(std::size_t first, Group among, StatSet& open) const {
  StatSet shared = demands_[first]->reads & open;
  Group linked = Group{}.set(first);
  for (StatSet before; before != shared;) {
    before = shared;
    for (std::size_t place = 0; place < demands_.size(); ++place) {
      if (!among[place] || (demands_[place]->reads & shared).none()) continue;
      linked.set(place);
      shared |= demands_[place]->reads & open;
    }
  }
  open = shared;
  return linked;
}

/// Demands that share no open stat are met apart, each group at its own least cost. Quick ones go first, to fail early.
bool SpreadSearch::settle(Group group, StatSet open, int most, Build& build) {
  for (std::size_t widest = 0; group.any(); ++widest) {
    for (std::size_t place = 0; place < demands_.size(); ++place) {
      if (!group[place] || (demands_[place]->reads & open).count() > widest) continue;
      StatSet shared = open;
      const Group linked = linked_to(place, group, shared);
      if (shared.count() > widest) continue;
      if (!(shared.none() ? holds(*demands_[place], build.values) : climb(linked, shared, most, build))) return false;
      group &= ~linked;
    }
  }
  return true;
}

/// The stat to fix first. The most read is the likeliest to part the rest, but a steady one is best left for last.
std::size_t SpreadSearch::hub_of(Group group, StatSet open) const {
  return std::ranges::max(std::views::iota(std::size_t{0}, stat_count), {}, [&](std::size_t stat) {
    if (!open[stat]) return -1;
    int readers = 0;
    for (std::size_t place = 0; place < demands_.size(); ++place) {
      readers += int{group[place] && demands_[place]->reads[stat] && demands_[place]->steady != stat};
    }
    return readers;
  });
}

bool SpreadSearch::climb(Group group, StatSet open, int most, Build& build) {
  const std::size_t stat = hub_of(group, open);
  open.reset(stat);
  int least_value = 0;
  for (std::size_t place = 0; place < demands_.size() && open.none(); ++place) {
    if (!group[place] || demands_[place]->steady != stat) continue;
    least_value = std::max(least_value, answer_of(*demands_[place], build.values));
    group.reset(place);
  }

  const Build start = build;
  bool is_met = false;
  for (const auto& [points, value] : (*ladders_)[stat]) {
    if (value < least_value) continue;
    Build trial = start;
    trial.total += points - start.points.values[stat];
    if (trial.total > most || is_spent()) break;
    trial.points.values[stat] = points;
    trial.values.values[stat] = value;
    if (!settle(group, open, most, trial)) continue;
    build = trial;
    most = trial.total;
    is_met = true;
  }
  return is_met;
}

/// The least value of its steady stat that passes, or else whether it passes.
int SpreadSearch::answer_of(Demand& demand, const Stats& values) {
  --work_left_;
  std::uint64_t key = 0;
  for (std::size_t stat = 0; stat < stat_count; ++stat) {
    if (demand.reads[stat] && demand.steady != stat) key = key * 1024 + static_cast<std::uint64_t>(values.values[stat]);
  }
  const auto [entry, is_new] = demand.known.try_emplace(key);
  if (!is_new) return entry->second;

  Stats trial = values;
  const auto passes = [&] {
    work_left_ -= demand.cost;
    return demand.test(trial);
  };
  if (!demand.steady) return entry->second = int{passes()};
  int least = demand.lowest;
  for (int enough = demand.highest + 1; least < enough;) {
    const int middle = (least + enough) / 2;
    trial.values[*demand.steady] = middle;
    if (passes()) {
      enough = middle;
    } else {
      least = middle + 1;
    }
  }
  return entry->second = least;
}

bool SpreadSearch::holds(Demand& demand, const Stats& values) {
  const int answer = answer_of(demand, values);
  return demand.steady ? values.values[*demand.steady] >= answer : answer != 0;
}

}  // namespace tuxcalc::pokemon
