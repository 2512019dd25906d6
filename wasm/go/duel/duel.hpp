#pragma once

#include <optional>
#include <vector>

#include "go/move.hpp"
#include "go/stats.hpp"
#include "odds/finite/verdict.hpp"

/// Trainer battles between two monsters.
namespace tuxcalc::go {

inline constexpr int max_charged_moves = 3;
inline constexpr int max_duel_energy = 100;
inline constexpr int max_shields = 2;
inline constexpr int max_script_length = 200;

/// What a side does with a turn. The charged moves are numbered from 0.
inline constexpr int fast_action = max_charged_moves;
inline constexpr int wait_action = fast_action + 1;
inline constexpr int action_count = wait_action + 1;

enum class FormChanger : std::uint8_t { none, aegislash, morpeko, mimikyu, cramorant };
enum class DuelTactic : std::uint8_t { best, at_once, no_shields, strongest, script };

struct DuelPolicy {
  DuelTactic tactic = DuelTactic::best;
  std::vector<int> actions;  ///< A script's. A charged move is thrown as soon as it can be.
  std::vector<int> shields;  ///< A script's: 1 to shield each charged move that comes, or 0.
};

struct ChargedMove {
  Move move;
  bool is_form_move = false;  ///< Morpeko's Aura Wheel, or Cramorant's Dive or Surf.
};

struct Duelist {
  Individual individual;  ///< Aegislash's is its Shield Forme's.
  Type first_type = Type::normal;
  Type second_type = Type::none;
  bool is_shadow = false;
  Move fast;
  std::vector<ChargedMove> charged;
  std::optional<int> hp;  ///< Full if empty.
  int energy = 0;
  int shields = max_shields;
  StageChange stages;
  FormChanger changer = FormChanger::none;
  bool starts_changed = false;
  Triple blade_base{1, 1, 1};
  DuelPolicy policy;
};

struct Duel {
  std::array<Duelist, 2> sides;
  std::optional<int> cp_cap;
  double effort = 1;
};

struct DuelStanding {
  int hp = 0;
  int energy = 0;
  int shields = 0;
  StageChange stages;
  int form = 0;  ///< 0 is the usual one. Cramorant's 1 is Gulping, and its 2 Gorging.
};

enum class DuelEventKind : std::uint8_t { fast, charged, wait, shield, no_shield, stages, form, gulp, priority, faint };

struct DuelEvent {
  int turn = 0;
  int side = 0;
  DuelEventKind kind = DuelEventKind::fast;
  int action = 0;
  int damage = 0;
  bool is_shielded = false;
  double share = 1;         ///< How often the choice or the roll goes this way.
  std::vector<double> mix;  ///< For a choice: the share of each action.
  int chosen_on = 0;        ///< For a choice: its turn.
  std::array<DuelStanding, 2> after;
};

/// The unconfirmed rules that the play found comes to rest on.
struct DuelDoubts {
  bool charged_before_fast = false;  ///< And the fast move would have knocked out first, or met other stages.
  bool lost_fast_move = false;       ///< One that would have knocked out.
  bool shielded_move_is_seen = false;
  bool shield_damage = false;
  bool priority_tie = false;
  bool standoff = false;  ///< A side waits while the other could wait too.
};

struct DuelReport {
  odds::Course course;
  std::array<std::vector<odds::Opening>, 2> openings;  ///< For a side that plays its best. A `move` is an action.
  std::vector<DuelEvent> timeline;
  double line_chance = 1;
  DuelDoubts doubts;
  bool is_rating_proved = true;
};

Result<DuelReport> duel(const Duel& duel);

}  // namespace tuxcalc::go
