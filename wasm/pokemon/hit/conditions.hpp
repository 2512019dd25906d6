#pragma once

#include "pokemon/hit/hit.hpp"

/// The words that rows of the tables are written in. Each is a test of a hit.
namespace tuxcalc::pokemon::when {

template <auto... Tests>
bool all(const Hit& hit) {
  return (Tests(hit) && ...);
}

template <Type... Types>
bool type(const Hit& hit) {
  return hit.is(Types...);
}

template <Flag Wanted>
bool flag(const Hit& hit) {
  return hit.has(Wanted);
}

template <int Generation>
bool since(const Hit& hit) {
  return hit.user.generation() >= Generation;
}

template <int Generation>
bool until(const Hit& hit) {
  return hit.user.generation() <= Generation;
}

template <Terrain Wanted>
bool terrain(const Hit& hit) {
  return hit.user.state.terrain == Wanted;
}

inline bool always(const Hit& /*unused*/) { return true; }
inline bool physical(const Hit& hit) { return hit.is_physical(); }
inline bool special(const Hit& hit) { return hit.category == Category::special; }
inline bool on_defence(const Hit& hit) { return hit.hits_defence(); }
inline bool on_special_defence(const Hit& hit) { return !hit.hits_defence(); }
inline bool contact(const Hit& hit) { return hit.makes_contact; }
inline bool critical(const Hit& hit) { return hit.is_critical; }
inline bool super_effective(const Hit& hit) { return hit.effectiveness > 1; }
inline bool unpowered(const Hit& hit) { return !hit.is_powered() && !hit.user.is_dynamaxed(); }
inline bool no_z_move(const Hit& hit) { return !hit.is_z_move(); }
inline bool sunny(const Hit& hit) { return hit.user.is_in_sun(); }

}  // namespace tuxcalc::pokemon::when
