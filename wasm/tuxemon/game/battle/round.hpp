#pragma once

#include "odds/dice.hpp"
#include "odds/summary.hpp"
#include "tuxemon/game/battle/hp_step.hpp"

namespace tuxcalc::tuxemon::game {

/// False in the light module, so that the linker drops what only a fight to the end asks of a round.
bool has_duels();

/// A technique about to be used.
struct Action {
  const Technique* technique = nullptr;  ///< Null for a lost turn.
  int slot = none;                       ///< Its place among the user's techniques, if it has one.
  bool is_foreseen = false;
};

/// What one side's own action did, for a report on it.
struct Trace {
  int dealt = 0;  ///< To the foe, overkill included.
  std::optional<Strike> strike;
  std::array<std::optional<int>, max_effects> effects;  ///< The amount of each effect that acted.
};

/// What a player sees of one side's own action.
struct Deed {
  bool has_acted = false;
  int slot = none;
  std::optional<bool> has_landed;  ///< None if nothing turned on it.

  friend bool operator==(const Deed&, const Deed&) = default;
};

struct RoundOptions {
  odds::Assume assume;
  bool first_strike_lands = false;  ///< Weaker than `assume.hit`: later strikes are left to chance.
  Trace* trace = nullptr;
  std::array<Deed, 2>* deeds = nullptr;
  HpWatcher* watcher = nullptr;
  std::array<bool, 2> has_reserves{};  ///< The fight goes on if that side's monster faints.
  /// Whose statuses act first at the round's end. With no player, a coin decides, so that neither side is favoured.
  std::optional<Side> player;
};

/// Plays one round on a state, drawing its luck from the dice. round.cpp has its order, effects.cpp what techniques
/// do, and statuses.cpp what statuses do.
class Round {
 public:
  Round(const Battle& battle, State& state, odds::Dice& dice, const RoundOptions& options = {})
      : battle_{battle}, state_{state}, dice_{dice}, options_{options} {}

  /// Held items act, and recharge counters drop.
  void begin();

  /// Charm acts when a technique is chosen.
  void charm(Side side, const Technique& technique);

  /// Runs both actions and any foreseen copies, fastest first.
  void act(std::array<Action, 2> actions);

  /// Lands the copies that one side foresaw for this round, and nothing else.
  void land_foreseen(Side side);

  /// Round-end statuses act, unless the fight is over.
  void end();

  bool both_stand() const { return state_[0].hp > 0 && state_[1].hp > 0; }
  bool goes_on() const;
  void change_hp(Side side, int amount);
  void check_faints();
  void clear_status(Side side);
  void change_stages(Side side, std::span<const StatChange> changes);
  std::optional<int> change_type(Side side, Id element);

 private:
  /// A technique in the middle of its effects.
  struct Use {
    Side user;
    Action action;
    const Technique& technique;
    Types types;
    double power;
    Trace* trace;
    bool has_no_foe;  ///< It fainted before this action.
  };

  /// A monster draws one number in [0, 1) for the whole round. Only what its hits and misses have shown is kept.
  struct Luck {
    double above = 0;
    double at_most = 1;
  };

  class Queue;

  bool step_hp(HpStep::Kind kind, Side side, double amount);
  bool has_more_hp(Side side, double limit) { return step_hp(HpStep::Kind::ask, side, limit); }

  void run(Queue& queue);
  void perform(Side user, Action action);
  bool lands(const Use& use);
  bool draws_a_hit(const Use& use);
  bool takes_hold(const Use& use);

  std::optional<int> apply(Use& use, const Effect& effect);
  std::optional<int> apply_on_hit(Use& use, const Effect& effect);
  std::optional<int> apply_to(const Use& use, const Effect& effect, Side recipient);
  std::optional<int> apply_to_each(const Use& use, const Effect& effect);
  std::optional<int> strike_repeatedly(const Use& use, int most_strikes);
  std::optional<int> share_life(const Use& use, EffectKind method);
  std::optional<int> change_cooldowns(Side side, const Effect& effect);
  int damage_against(const Use& use, Side target);
  int sacrifice_life(const Use& use, Side target, double share);
  static int count_dealt(const Use& use, Side target, int damage);
  int hurt(const Use& use, Side target, int damage);
  int strike_targets(const Use& use, std::optional<int> one_figure = {});

  bool give_status(Side side, Id id, Side giver);
  static std::int8_t rounds_on_renewal(const Status& status);
  void pass_status(Side side);
  void tick_status(Side side);

  const Battle& battle_;
  State& state_;
  odds::Dice& dice_;
  RoundOptions options_;
  std::array<Luck, 2> luck_;
};

}  // namespace tuxcalc::tuxemon::game
