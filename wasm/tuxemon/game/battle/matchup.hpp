#pragma once

#include <vector>

#include "tuxemon/game/monster.hpp"

/// Everything that a battle starts from. Techniques, statuses and items are data, so that a mod can replace them.
namespace tuxcalc::tuxemon::game {

/// A trainer may give its monster one on top of the four.
inline constexpr int max_techniques = max_moves + 1;
inline constexpr int max_effects = 8;
inline constexpr int max_statuses = 120;
inline constexpr int max_foresight = 3;
inline constexpr int max_strikes = 10;

/// The `id` of a status, or of a spare technique.
using Id = std::int8_t;
inline constexpr Id none = -1;
inline constexpr Id any = -2;

struct Who {
  bool user = false;
  bool foe = false;
};

enum class Operation : std::uint8_t { step, add, subtract, multiply, divide };

struct StatChange {
  Stat stat = Stat::melee;
  Operation operation = Operation::step;
  double value = 0;
};

/// After each is what its `subject` and `amount` mean.
enum class EffectKind : std::uint8_t {
  nothing,
  damage,
  splash,       ///< amount: the divisor on a miss
  multiattack,  ///< amount: the most strikes
  give,         ///< subject: a status
  statchange,
  remove,  ///< subject: a status, or `any`
  remove_positive,
  remove_negative,
  transfer,  ///< subject: a status, which moves to `who` from the other monster
  healing,
  prop_damage,   ///< amount: a share of the target's full HP
  prop_healing,  ///< amount: a share of the user's full HP
  sacrifice,     ///< amount: a share of the user's HP
  life_share_simple,
  life_share_weighted,
  life_share_geometric,
  life_swap,
  photogenesis,
  money,
  foresight,  ///< amount: the delay in rounds, and the copy's power
  disappear,  ///< subject: the spare technique that it returns with
  appear,
  switch_type,  ///< subject: an element, or `any` for a random one
  reverse,
  move_type,
  cooldown_all,           ///< amount, for all four: rounds added, or 0 to take one off
  cooldown_of_type,       ///< subject: an element
  cooldown_unless_meta,   ///< subject: 1 spares meta techniques, 0 spares the rest
  cooldown_unless_range,  ///< subject: a range
};

struct Effect {
  EffectKind kind = EffectKind::nothing;
  Who who;
  Id subject = none;
  double amount = 0;
  std::vector<int> hours;  ///< For photogenesis: start, peak and end.
};

struct Technique {
  Range range = Range::melee;
  Types types = typeless;
  double power = 0;
  double healing_power = 0;
  double accuracy = 1;
  double potency = 1;
  int recharge = 0;
  int speed = 0;
  bool is_meta = false;
  bool is_spread = false;  ///< It reaches every monster on the foe's side.
  Who targets{.foe = true};
  std::vector<Effect> effects;
  std::vector<StatChange> stat_changes;
  std::vector<int> barred_by;  ///< It cannot be chosen while the target has one of these statuses.
  Id needs_status = none;
};

enum class Category : std::uint8_t { neutral, positive, negative };

/// What a status does when another arrives.
enum class Reaction : std::uint8_t { blocks, replaced, removed };

/// `divisor` divides full HP, or a technique's power; `chance` is that of the status acting.
enum class Behaviour : std::uint8_t {
  nothing,
  poisoned,
  recover,
  lifeleech,
  lifegift,
  wasting,
  hampers,
  noddingoff,
  confused,
  flinching,
  wild,
  charmed,
  diehard,
  passes,  ///< After the host's next technique it becomes `next`, which may be none.
  hurts_on_switch,
  festering,  ///< Potions do not heal the host.
  lockdown,   ///< No item can be used on the host.
};

struct TypeMultiplier {
  Element element = no_element;
  double multiplier = 1;
};

struct Status {
  Id id = 0;
  Category category = Category::neutral;
  Reaction on_positive = Reaction::replaced;
  Reaction on_negative = Reaction::replaced;
  Behaviour behaviour = Behaviour::nothing;
  int divisor = 1;
  double chance = 0;
  int duration = 0;
  Id next = none;
  bool is_bond = false;     ///< It ends when any monster enters the field.
  std::vector<int> ranges;  ///< Those that it hampers.
  std::vector<StatChange> stat_changes;
  std::vector<TypeMultiplier> type_multipliers;
};

struct HeldItem {
  Id immunity = none;
  std::vector<int> opening_statuses;  ///< One of these, at random, in round 1.
  PerStat<double> buffs;
  TypeMultiplier dealt;
  TypeMultiplier taken;
  double pinch = 0;  ///< The share of HP at or under which `pinch_changes` act, once.
  std::vector<StatChange> pinch_changes;
};

struct Fighter {
  Monster monster;
  Types current_types = typeless;  ///< Its own, if typeless.
  Stats stages;
  Id status = none;
  std::optional<HeldItem> item;
  std::vector<Technique> techniques;
};

struct Field {
  int foes = 1;
  int hour = 12;
  bool indoors = false;
};

/// All but the monsters.
struct Setting {
  TypeChart chart;
  Field field;
  std::vector<Status> statuses;   ///< Those that this battle can reach.
  std::vector<Technique> spares;  ///< First the fallback, then those that a vanished monster returns with.

  bool has_status(int id) const;
};

struct Matchup {
  Setting setting;
  Fighter a;
  Fighter b;
};

Result<void> validate(const Setting& setting);

/// It expects a setting that `validate` accepts.
Result<void> validate(const Fighter& fighter, const Setting& setting);

bool is_sound(const StatChange& change);

/// A problem of a side is named after `a_name` or `b_name`.
Result<void> validate(const Matchup& matchup, std::string_view a_name, std::string_view b_name);

}  // namespace tuxcalc::tuxemon::game
