#pragma once

#include <utility>

#include "odds/finite/game.hpp"

namespace tuxcalc::odds {

/// What has been proved of states' values. A bound also holds for each state of the same scene whose reserves are no
/// worse for the side that it favours, so a scene keeps only those that no other implies.
template <PackedState Scene>
class KnownBounds {
 public:
  using Amounts = std::array<std::uint16_t, 2>;

  std::uint32_t number_of(const Scene& scene) {
    const std::uint32_t number = scenes_.add(scene);
    if (number == shelves_.size()) shelves_.push_back({});
    return number;
  }

  Range recall(std::uint32_t scene, Amounts amounts) const {
    Range range;
    for (std::uint32_t at = shelves_[scene].first; at != none; at = entries_[at].next) {
      const Entry& entry = entries_[at];
      if (is_no_worse(amounts, entry.amounts)) range.low = std::max(range.low, entry.range.low);
      if (is_no_worse(entry.amounts, amounts)) range.high = std::min(range.high, entry.range.high);
    }
    return range;
  }

  void remember(std::uint32_t scene, Amounts amounts, Range range) {
    for (std::uint32_t* link = &shelves_[scene].first; *link != none;) {
      Entry& entry = entries_[*link];
      if (is_no_worse(entry.amounts, amounts) && entry.range.low <= range.low) entry.range.low = 0;
      if (is_no_worse(amounts, entry.amounts) && entry.range.high >= range.high) entry.range.high = 1;
      if (entry.range.width() < 1) {
        link = &entry.next;
        continue;
      }
      const std::uint32_t freed = std::exchange(*link, entry.next);
      entry.next = std::exchange(first_free_, freed);
    }
    if (first_free_ == none) {
      first_free_ = entries_.size();
      entries_.push_back({});
    }
    const std::uint32_t place = std::exchange(first_free_, entries_[first_free_].next);
    entries_[place] = {range, amounts, std::exchange(shelves_[scene].first, place)};
  }

  /// The codes of the choices that last did best in a scene.
  std::array<std::int16_t, 2>& favourites(std::uint32_t scene) { return shelves_[scene].favourites; }

  std::size_t bytes() const { return scenes_.bytes() + shelves_.bytes() + entries_.bytes(); }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  struct Entry {
    Range range;
    Amounts amounts{};
    std::uint32_t next = none;
  };

  struct Shelf {
    std::uint32_t first = none;
    std::array<std::int16_t, 2> favourites{-1, -1};
  };

  /// For the first side.
  static bool is_no_worse(Amounts these, Amounts those) { return these[0] >= those[0] && these[1] <= those[1]; }

  StateIndex<Scene> scenes_;
  Blocks<Shelf> shelves_;
  Blocks<Entry> entries_;
  std::uint32_t first_free_ = none;
};

}  // namespace tuxcalc::odds
