#pragma once

#include <vector>

#include "tuxemon/game/battle/battle.hpp"
#include "tuxemon/game/capture.hpp"
#include "tuxemon/party.hpp"

/// Everything that a fight between two parties starts from.
namespace tuxcalc::tuxemon::game {

inline constexpr int max_bag_items = 32;
inline constexpr int max_item_count = 99;

struct Member {
  Fighter fighter;
  std::vector<int> move_numbers;  ///< By which a policy names each technique.
  bool is_fainted = false;        ///< Since an earlier battle.
};

/// What an item asks of the monster that it is used on.
enum class Need : std::uint8_t { standing, hurt, status, fainted };

/// An item of the first side's bag. A ball is thrown at the foe; any other goes to one of the party.
struct BagItem {
  int count = 0;
  Need need = Need::standing;
  int heals = 0;
  double heals_share = 0;
  bool cures = false;
  std::vector<StatChange> stat_changes;
  Element becomes = no_element;
  std::optional<Throw> ball;
};

/// What counts as a win. In a `duel` nobody is the player; in the others the first side is, and a draw is a defeat.
enum class Aim : std::uint8_t { duel, win, nobody_faints, capture };

struct Lineup {
  int active = 0;
  std::vector<Condition> members;
};

/// A moment at which a choice is due: of a replacement, if a monster on the field has fainted.
struct Position {
  Lineup a;
  Lineup b;
  std::vector<int> bag;
};

struct Fight {
  Setting setting;
  std::vector<Member> a;
  std::vector<Member> b;
  std::vector<BagItem> bag;
  Aim aim = Aim::duel;
  /// Without one, the player's first choice is who leads, and in a duel the first that stands does.
  std::optional<int> lead;
  std::optional<Position> position;  ///< In place of the start.

  const std::vector<Member>& party(Side side) const { return side == 0 ? a : b; }
};

Result<void> validate(const Fight& fight);

}  // namespace tuxcalc::tuxemon::game
