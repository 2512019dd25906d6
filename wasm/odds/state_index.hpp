#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>
#include <vector>

#include "odds/blocks.hpp"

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

/// Numbers distinct states in their order of arrival, up to 16 million.
template <PackedState State>
class StateIndex {
 public:
  std::uint32_t add(const State& state) {
    if (states_.size() * 2 >= slots_.size()) grow();
    const std::uint64_t mixed = hash(state);
    std::uint32_t& slot = slots_[place_of(state, mixed)];
    if (slot == vacant) {
      states_.push_back(state);
      slot = tag_of(mixed) | states_.size();
    }
    return number_in(slot);
  }

  std::optional<std::uint32_t> find(const State& state) const {
    const std::uint32_t slot = slots_.empty() ? vacant : slots_[place_of(state, hash(state))];
    return slot == vacant ? std::nullopt : std::optional{number_in(slot)};
  }

  void clear() {
    states_.clear();
    std::ranges::fill(slots_, vacant);
  }

  const State& operator[](std::uint32_t number) const { return states_[number]; }
  std::uint32_t size() const { return states_.size(); }
  std::size_t bytes() const { return states_.bytes() + slots_.size() * sizeof(std::uint32_t); }

 private:
  static constexpr std::uint32_t vacant = 0;
  static constexpr std::uint32_t number_bits = (1 << 24) - 1;

  static std::uint32_t tag_of(std::uint64_t mixed) { return static_cast<std::uint32_t>(mixed >> 32) & ~number_bits; }
  static std::uint32_t number_in(std::uint32_t slot) { return (slot & number_bits) - 1; }

  static std::uint64_t hash(const State& state) {
    std::uint64_t mixed = 0;
    for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, sizeof(State) / 4>>(state)) {
      mixed = (std::rotl(mixed, 23) ^ word) * 0x9e3779b97f4a7c15;
    }
    return mixed;
  }

  std::size_t place_of(const State& state, std::uint64_t mixed) const {
    for (auto at = static_cast<std::size_t>(mixed >> 32);; ++at) {
      const std::size_t place = at & (slots_.size() - 1);
      const std::uint32_t slot = slots_[place];
      if (slot == vacant) return place;
      if ((slot & ~number_bits) == tag_of(mixed) && is_same(states_[number_in(slot)], state)) return place;
    }
  }

  void grow() {
    constexpr std::size_t large = 1 << 18;
    const std::size_t size = std::max<std::size_t>(32, slots_.size() * (slots_.size() < large ? 4 : 2));
    slots_ = {};
    slots_.resize(size, vacant);
    for (std::uint32_t number = 0; number < states_.size(); ++number) {
      const std::uint64_t mixed = hash(states_[number]);
      slots_[place_of(states_[number], mixed)] = tag_of(mixed) | (number + 1);
    }
  }

  Blocks<State> states_;
  /// One more than a state's number, under a byte of its hash that spares most looks at the wrong state.
  std::vector<std::uint32_t> slots_;
};

}  // namespace tuxcalc::odds
