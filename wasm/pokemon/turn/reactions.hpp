#pragma once

#include "odds/dice.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// When an ability or an item acts.
enum class Trigger : std::uint8_t {
  enters,
  sees_foe,  ///< After both have entered.
  absorbs,   ///< Its ability has stopped a move.
  strikes,
  is_struck,
  is_touched,
  hp_changes,
  is_afflicted,  ///< Its status or stages may have changed.
  has_attacked,  ///< After the last hit of its move.
  was_attacked,
  has_used_move,  ///< Of any category, if it landed.
  // At the end of a turn, in this order.
  feels_weather,
  recovers,
  turn_ends,
};

struct Event {
  const Battler& self;
  const Battler& foe;
  odds::Dice& dice;
  const Hit* hit = nullptr;  ///< At the moments of a move.

  bool happens(int percent) const { return dice.chance(percent / 100.0); }
};

/// A row of the tables of abilities and items: at `trigger`, the holder of `key` does `act`.
template <typename Key>
struct Reaction {
  Key key;
  Trigger trigger;
  void (*act)(const Event&);
};

void react_with_ability(Trigger trigger, const Event& event);
void react_with_item(Trigger trigger, const Event& event);
EnumSet<Trigger> moments_of(Ability ability);
EnumSet<Trigger> moments_of(Item item);

inline void react(Trigger trigger, const Event& event) {
  react_with_ability(trigger, event);
  react_with_item(trigger, event);
}

inline bool reacts_at(const Battler& self, EnumSet<Trigger> moments) {
  return self.heed_ability(moments_of(self.ability()).has_any(moments)) || moments_of(self.now.item).has_any(moments);
}

/// Sheer Force cancels what would follow a move that it has strengthened.
inline bool is_sheer(const Hit& hit) { return hit.user.has(Ability::sheer_force) && hit.has_secondary(); }

/// One of `stats` at random whose stage is not `limit`, and that is not `spared`; HP if there is none.
inline Stat any_stat_short_of(const Battler& self, int limit, std::span<const Stat> stats, odds::Dice& dice,
                              Stat spared = Stat::hp) {
  std::array<Stat, staged_stats.size()> open{};
  int count = 0;
  for (const Stat stat : stats) {
    if (self.now.stages[stat] != limit && stat != spared) open[count++] = stat;
  }
  return open[dice.pick(count)];
}

/// Dice on which only what is certain happens.
class NoLuck final : public odds::Dice {
  bool toss(double /*of_true*/) override { return false; }
  int roll(int /*count*/) override { return 0; }
};

}  // namespace tuxcalc::pokemon
