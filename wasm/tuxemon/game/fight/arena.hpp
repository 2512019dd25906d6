#pragma once

#include "odds/state_index.hpp"
#include "tuxemon/game/fight/fight.hpp"

namespace tuxcalc::tuxemon::game {

/// What comes before the first round's choices: the lead is picked, and held items act.
enum class Prelude : std::uint8_t { over, held_items, lead };

/// All of a fight's state but the two monsters on the field. It seldom changes.
struct Bench {
  /// The arena's number for each condition. That of a fainted monster, or of the one on the field, is 0.
  std::array<std::array<std::uint32_t, max_party>, 2> conditions{};
  std::array<std::uint8_t, max_bag_items> bag{};
  std::array<std::uint8_t, 2> active{};
  Prelude prelude = Prelude::over;
  bool has_foreseen = false;  ///< A monster has left the field with copies yet to land.
};

/// A fight's state, laid out for the rules.
struct Scene {
  State pair;
  Bench bench;

  bool is_replacing() const { return pair[0].hp == 0 || pair[1].hp == 0; }
};

/// The same in twelve bytes, for a search that holds millions.
struct PackedScene {
  std::array<std::uint32_t, 2> pair;
  std::uint32_t bench;
};

/// The parts of a fight that never change, and the numbers of the conditions and benches that it has met.
/// It expects a fight that `validate` accepts, and must not outlive it.
class Arena {
 public:
  explicit Arena(const Fight& fight);

  const Fight& fight() const { return fight_; }
  int size_of(Side side) const { return static_cast<int>(fight_.party(side).size()); }
  const Battle& battle(int a, int b) const { return battles_[a * size_of(1) + b]; }
  const Battle& battle(const Bench& bench) const { return battle(bench.active[0], bench.active[1]); }

  /// That of any member against the foe on the field.
  const Battle& battle(const Bench& bench, Side side, int member) const {
    return side == 0 ? battle(member, bench.active[1]) : battle(bench.active[0], member);
  }

  const Condition& condition(const Scene& scene, Side side, int member) const {
    return member == scene.bench.active[side] ? scene.pair[side] : conditions_[scene.bench.conditions[side][member]];
  }

  void set_condition(Scene& scene, Side side, int member, const Condition& condition);
  /// Puts a member on the field, and the one that was there on the bench.
  void change_places(Scene& scene, Side side, int member);
  bool has_reserves(const Bench& bench, Side side) const;

  /// The chance that a ball of the bag catches the foe on the field.
  double chance_to_catch(const Scene& scene, int item);

  Scene start();
  Position position_of(const Scene& scene) const;

  Scene unpack(const PackedScene& packed) const {
    return {{conditions_[packed.pair[0]], conditions_[packed.pair[1]]}, benches_[packed.bench]};
  }

  /// `before` saves looking up what has not changed.
  PackedScene pack(const Scene& scene, const PackedScene& before = {});

  std::size_t bytes() const { return conditions_.bytes() + benches_.bytes(); }

 private:
  std::uint32_t number_of(const Condition& condition);

  const Fight& fight_;
  std::vector<Battle> battles_;
  odds::StateIndex<Condition> conditions_;
  odds::StateIndex<Bench> benches_;
  odds::StateIndex<std::array<int, 4>> throws_;
  std::vector<double> chances_of_throws_;
};

}  // namespace tuxcalc::tuxemon::game
