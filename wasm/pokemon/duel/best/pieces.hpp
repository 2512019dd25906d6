#pragma once

#include <span>
#include <vector>
#include "odds/state_index.hpp"
#include "pokemon/duel/referee.hpp"

namespace tuxcalc::pokemon {

using PpUsed = std::array<std::array<std::uint8_t, max_moves>, 2>;

/// A state in 16 bytes. Its scene is all but the two things that take the most values: HP, and PP that is far from
/// running out.
struct Moment {
  std::uint32_t scene = 0;
  std::array<std::int16_t, 2> hp{};
  PpUsed pp_used{};
};

struct Sequel {
  Moment state;
  odds::Standing standing;
  double chance;
};

/// The referee's pieces of a turn, as tables. Each is played once for a scene, over all of both sides' HP.
class Pieces {
 public:
  using Codes = std::array<std::int16_t, 2>;

  Pieces(Referee& referee, const Duel& duel);

  Moment pack(State state);
  State unpack(const Moment& moment) const;
  const State& scene(std::uint32_t number) const { return scenes_[number]; }
  std::uint32_t scene_count() const { return scenes_.size(); }

  /// Appends every way that the next piece can go, with `chance` shared among them. Equal endings are one.
  void play(Moment from, Codes codes, double chance, std::vector<Sequel>& sequels);

  /// Whether the next piece, which is no choice, leaves the fight going in many ways.
  bool is_wide(const Moment& from);

  /// In the search's steps.
  double work() const { return work_; }
  std::size_t bytes() const;

 private:
  /// One way that a piece can go, for the HP in `box`.
  struct Row {
    std::array<std::int16_t, 2> least;
    std::array<std::int16_t, 2> most;
    Moment change;  ///< The next scene, and what is added to HP and PP.
    std::array<bool, 2> sets_hp;
    odds::Standing standing;
    double chance;

    bool fits(const Moment& from) const {
      return from.hp[0] >= least[0] && from.hp[0] <= most[0] && from.hp[1] >= least[1] && from.hp[1] <= most[1];
    }
  };

  struct Table {
    std::uint32_t first = 0;
    std::uint32_t count = 0;  ///< 0 for a piece that is played anew at each HP.
    bool is_made = false;
  };

  struct Cell {
    std::uint32_t scene;
    Codes codes;
  };

  Table table_for(const Moment& from, Codes codes);
  Table tabulate(std::uint32_t scene, Codes codes);
  Row row_of(const State& before, State after, odds::Standing standing);
  void play_anew(const Moment& from, Codes codes, double chance, std::vector<Sequel>& sequels);
  Moment after(const Moment& from, const Row& row);
  std::uint32_t number_of(State state);

  Referee& referee_;
  PpUsed pp_in_scene_{};  ///< From so many used, the rules may ask about them.
  odds::StateIndex<State> scenes_;
  std::vector<Table> scene_tables_;
  odds::StateIndex<Cell> cells_;
  std::vector<Table> cell_tables_;
  odds::Blocks<Row> rows_;
  std::vector<Row> new_rows_;
  odds::Paths paths_;
  odds::HpRanges ranges_{paths_};
  double work_ = 0;
};

}  // namespace tuxcalc::pokemon
