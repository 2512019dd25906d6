#pragma once

#include <bitset>
#include <functional>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>
#include "pokemon/vocabulary.hpp"

/// The cheapest stats that pass some tests. It knows nothing of battles, or of how points become stats.
namespace tuxcalc::pokemon {

inline constexpr std::size_t stat_count = 6;
using StatSet = std::bitset<stat_count>;

/// A value that a stat can have, and the fewest points that buy it.
struct Rung {
  int points = 0;
  int value = 0;
};

/// Each rises, and has at least one rung.
using Ladders = std::array<std::vector<Rung>, stat_count>;

struct Build {
  Stats points;
  Stats values;
  int total = 0;
};

/// A test of the final stats, which remembers its answers from one nature to the next.
struct Demand {
  std::function<bool(const Stats&)> test;
  StatSet reads;  ///< Each must stay under 1024.
  /// A stat of which more never hurts, so that it can be bisected, and the values that any nature can give it.
  std::optional<std::size_t> steady;
  int lowest = 0;
  int highest = 0;
  int cost = 1;  ///< Of one test, in look-ups.
  std::unordered_map<std::uint64_t, int> known;
};

class SpreadSearch {
 public:
  /// Empty if nothing within `most` points passes them all. A tie goes to the stat fixed first, usually HP.
  std::optional<Build> cheapest(const Ladders& ladders, std::span<Demand* const> demands, int most);

  /// Whether it has used up its work, over all calls. What it gave since may not be the cheapest.
  bool is_spent() const { return work_left_ <= 0; }

 private:
  using Group = std::bitset<32>;  ///< Places among the demands.

  bool settle(Group group, StatSet open, int most, Build& build);
  bool climb(Group group, StatSet open, int most, Build& build);
  Group linked_to(std::size_t first, Group among, StatSet& open) const;
  std::size_t hub_of(Group group, StatSet open) const;
  int answer_of(Demand& demand, const Stats& values);
  bool holds(Demand& demand, const Stats& values);

  const Ladders* ladders_ = nullptr;
  std::span<Demand* const> demands_;
  int work_left_ = 60'000'000;
};

}  // namespace tuxcalc::pokemon
