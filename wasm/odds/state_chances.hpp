#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

namespace tuxcalc::odds {

/// A state is compared and hashed as bytes, so it may have no padding.
template <typename State>
concept PackedState = std::has_unique_object_representations_v<State> && sizeof(State) % sizeof(std::uint32_t) == 0;

/// A word at a time, where memcmp in a build for size goes by bytes.
template <PackedState State>
bool is_same(const State& first, const State& second) {
  const auto word = [](const State& state, std::size_t at) {
    std::uint32_t value = 0;
    std::memcpy(&value, reinterpret_cast<const char*>(&state) + at, sizeof value);
    return value;
  };
  for (std::size_t at = 0; at < sizeof(State); at += sizeof(std::uint32_t)) {
    if (word(first, at) != word(second, at)) return false;
  }
  return true;
}

/// The chance of each state, with equal states merged. It keeps the order of arrival, so every build sums alike.
template <PackedState State>
class StateChances {
 public:
  struct Entry {
    State state;
    double chance;
  };

  /// Returns the state's place in the order of arrival.
  std::size_t add(const State& state, double chance) {
    if (entries_.size() * 2 >= slots_.size()) grow();
    std::uint32_t& slot = slot_of(state);
    if (slot == vacant) {
      entries_.push_back({state, 0});
      slot = static_cast<std::uint32_t>(entries_.size());
    }
    entries_[slot - 1].chance += chance;
    return slot - 1;
  }

  void clear() {
    entries_.clear();
    std::ranges::fill(slots_, vacant);
  }

  bool empty() const { return entries_.empty(); }
  std::size_t size() const { return entries_.size(); }
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  static constexpr std::uint32_t vacant = 0;

  static std::size_t hash(const State& state) {
    std::uint64_t mixed = 0;
    for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(State) / 4>>(state)) {
      mixed = (std::rotl(mixed, 23) ^ word) * 0x9e3779b97f4a7c15;
    }
    return static_cast<std::size_t>(mixed >> 32);
  }

  std::uint32_t& slot_of(const State& state) {
    for (std::size_t at = hash(state);; ++at) {
      std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == vacant || is_same(entries_[slot - 1].state, state)) return slot;
    }
  }

  void grow() {
    slots_.assign(std::max<std::size_t>(32, slots_.size() * 4), vacant);
    for (std::uint32_t index = 0; index < entries_.size(); ++index) slot_of(entries_[index].state) = index + 1;
  }

  std::vector<Entry> entries_;
  std::vector<std::uint32_t> slots_;  ///< One more than an index into `entries_`.
};

}  // namespace tuxcalc::odds
