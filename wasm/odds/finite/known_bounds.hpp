#pragma once

#include <deque>
#include <vector>

#include "odds/finite/game.hpp"

namespace tuxcalc::odds {

/// What has been proved of states' values. A bound also holds for each state of the same scene whose reserves are no
/// worse for the side that it favours, so a scene keeps only those that no other implies.
template <PackedState Scene>
class KnownBounds {
 public:
  using Amounts = std::array<std::uint16_t, 2>;

  struct Entry {
    Range range;
    Amounts amounts;
  };

  /// All that is known of one scene. It never moves.
  struct Shelf {
    std::vector<Entry> entries;
    std::array<std::int16_t, 2> favourites{-1, -1};  ///< The codes of the choices that last did best here.
  };

  Shelf& shelf_of(const Scene& scene) {
    const std::uint32_t number = scenes_.add(scene);
    return number == shelves_.size() ? shelves_.emplace_back() : shelves_[number];
  }

  Range recall(const Shelf& shelf, Amounts amounts) {
    looks_ += shelf.entries.size();
    Range range;
    for (const Entry& entry : shelf.entries) {
      if (is_no_worse(amounts, entry.amounts)) range.low = std::max(range.low, entry.range.low);
      if (is_no_worse(entry.amounts, amounts)) range.high = std::min(range.high, entry.range.high);
    }
    return range;
  }

  void remember(Shelf& shelf, Amounts amounts, Range range) {
    looks_ += shelf.entries.size();
    std::size_t kept = 0;
    for (Entry entry : shelf.entries) {
      if (is_no_worse(entry.amounts, amounts) && entry.range.low <= range.low) entry.range.low = 0;
      if (is_no_worse(amounts, entry.amounts) && entry.range.high >= range.high) entry.range.high = 1;
      if (entry.range.width() < 1) shelf.entries[kept++] = entry;
    }
    room_ -= shelf.entries.capacity();
    shelf.entries.resize(kept);
    shelf.entries.push_back({range, amounts});
    room_ += shelf.entries.capacity();
  }

  /// How many entries have been read.
  double looks() const { return static_cast<double>(looks_); }
  /// The same on every device.
  std::size_t bytes() const { return scenes_.size() * (sizeof(Scene) + 48) + room_ * sizeof(Entry); }

 private:
  /// For the first side.
  static bool is_no_worse(Amounts these, Amounts those) { return these[0] >= those[0] && these[1] <= those[1]; }

  StateIndex<Scene> scenes_;
  std::deque<Shelf> shelves_;
  std::size_t room_ = 0;
  std::uint64_t looks_ = 0;
};

}  // namespace tuxcalc::odds
