#include "pokemon/duel/best/pieces.hpp"

#include <utility>

namespace tuxcalc::pokemon {
namespace {

/// A rule that reads the very HP, as Eruption does, makes a row for each.
constexpr std::size_t most_rows = 1024;
constexpr int most_narrow_rows = 6;
/// What one use can cost, under Pressure.
constexpr int most_pp_cost = 2;

// What each costs, in steps of the search.
constexpr double work_of_play = 2;
constexpr double work_of_row = 1.0 / 200;

odds::Choice choice_of(std::int16_t code) { return {code, odds::Choice::no_move}; }

}  // namespace

Pieces::Pieces(Referee& referee, const Duel& duel) : referee_{referee} {
  if (referee.reads_all_pp()) return;
  for (const int side : {0, 1}) {
    const std::vector<Move>& moves = duel.sides[side].moves;
    for (int slot = 0; slot < std::ssize(moves); ++slot) {
      pp_in_scene_[side][slot] = static_cast<std::uint8_t>(std::clamp(moves[slot].pp - most_pp_cost + 1, 0, 255));
    }
  }
}

std::uint32_t Pieces::number_of(State state) {
  for (Fighter& fighter : state.fighters) fighter.hp = static_cast<std::int16_t>(fighter.hp > 0 ? 1 : 0);
  const std::uint32_t number = scenes_.add(state);
  if (number == scene_tables_.size()) scene_tables_.emplace_back();
  return number;
}

Moment Pieces::pack(State state) {
  Moment moment;
  for (const int side : {0, 1}) {
    Fighter& fighter = state.fighters[side];
    moment.hp[side] = fighter.hp;
    for (int slot = 0; slot < max_moves; ++slot) {
      std::uint8_t& used = fighter.pp_used[slot];
      if (used < pp_in_scene_[side][slot]) moment.pp_used[side][slot] = std::exchange(used, 0);
    }
  }
  moment.scene = number_of(state);
  return moment;
}

State Pieces::unpack(const Moment& moment) const {
  State state = scenes_[moment.scene];
  for (const int side : {0, 1}) {
    state.fighters[side].hp = moment.hp[side];
    for (int slot = 0; slot < max_moves; ++slot) state.fighters[side].pp_used[slot] += moment.pp_used[side][slot];
  }
  return state;
}

Pieces::Table Pieces::table_for(const Moment& from, Codes codes) {
  if (scene_tables_[from.scene].is_made) return scene_tables_[from.scene];
  if (scenes_[from.scene].phase != Phase::choose) {
    const Table table = tabulate(from.scene, codes);
    return scene_tables_[from.scene] = table;
  }
  const std::uint32_t cell = cells_.add({from.scene, codes});
  if (cell == cell_tables_.size()) cell_tables_.push_back(tabulate(from.scene, codes));
  return cell_tables_[cell];
}

Pieces::Table Pieces::tabulate(std::uint32_t scene, Codes codes) {
  State top = scenes_[scene];
  if (top.phase == Phase::enter) return {.is_made = true};
  std::array<odds::Band, 2> bands{};
  for (const int side : {0, 1}) {
    if (top.fighters[side].hp > 0) bands[side] = {1, referee_.max_hp(top, side)};
    top.fighters[side].hp = static_cast<std::int16_t>(bands[side].most);
  }

  new_rows_.clear();
  referee_.use_ranges(&ranges_);
  paths_.each([&] {
    if (new_rows_.size() > most_rows) return;
    State state = top;
    ranges_.begin(bands);
    const odds::Standing standing = referee_.step(state, choice_of(codes[0]), choice_of(codes[1]), paths_).standing;
    new_rows_.push_back(row_of(top, state, standing));
  });
  referee_.use_ranges(nullptr);
  work_ += work_of_play * static_cast<double>(new_rows_.size());
  if (new_rows_.size() > most_rows) return {.is_made = true};

  const Table table{rows_.size(), static_cast<std::uint32_t>(new_rows_.size()), true};
  for (const Row& row : new_rows_) rows_.push_back(row);
  return table;
}

Pieces::Row Pieces::row_of(const State& before, State after, odds::Standing standing) {
  Row row{.standing = standing, .chance = paths_.weight()};
  for (const int side : {0, 1}) {
    const odds::Band source = ranges_.source(side);
    Fighter& fighter = after.fighters[side];
    row.least[side] = static_cast<std::int16_t>(source.least);
    row.most[side] = static_cast<std::int16_t>(source.most);
    row.sets_hp[side] = ranges_.is_merged(side);
    row.change.hp[side] = static_cast<std::int16_t>(fighter.hp - (row.sets_hp[side] ? 0 : source.most));
    for (int slot = 0; slot < max_moves; ++slot) {
      const std::uint8_t was = before.fighters[side].pp_used[slot];
      row.change.pp_used[side][slot] = static_cast<std::uint8_t>(std::exchange(fighter.pp_used[slot], was) - was);
    }
  }
  if (!odds::is_over(standing)) row.change.scene = number_of(after);
  return row;
}

Moment Pieces::after(const Moment& from, const Row& row) {
  Moment next{row.change.scene, row.change.hp, from.pp_used};
  for (const int side : {0, 1}) {
    if (!row.sets_hp[side]) next.hp[side] = static_cast<std::int16_t>(next.hp[side] + from.hp[side]);
  }
  if (std::bit_cast<std::uint64_t>(row.change.pp_used) == 0) return next;

  bool is_low = false;
  for (const int side : {0, 1}) {
    for (int slot = 0; slot < max_moves; ++slot) {
      if (row.change.pp_used[side][slot] == 0) continue;
      const std::uint8_t used = next.pp_used[side][slot] += row.change.pp_used[side][slot];
      is_low = is_low || used + scenes_[next.scene].fighters[side].pp_used[slot] >= pp_in_scene_[side][slot];
    }
  }
  return is_low ? pack(unpack(next)) : next;
}

void Pieces::play(Moment from, Codes codes, double chance, std::vector<Sequel>& sequels) {
  const Table table = table_for(from, codes);
  if (table.count == 0) return play_anew(from, codes, chance, sequels);
  work_ += work_of_row * table.count;
  const std::size_t first = sequels.size();
  for (std::uint32_t number = table.first; number < table.first + table.count; ++number) {
    const Row& row = rows_[number];
    if (!row.fits(from)) continue;
    if (!odds::is_over(row.standing)) {
      sequels.push_back({after(from, row), row.standing, chance * row.chance});
    } else if (sequels.size() > first && sequels.back().standing == row.standing) {
      sequels.back().chance += chance * row.chance;
    } else {
      sequels.push_back({{}, row.standing, chance * row.chance});
    }
  }
}

void Pieces::play_anew(const Moment& from, Codes codes, double chance, std::vector<Sequel>& sequels) {
  paths_.each([&] {
    State state = unpack(from);
    const odds::Standing standing = referee_.step(state, choice_of(codes[0]), choice_of(codes[1]), paths_).standing;
    sequels.push_back({odds::is_over(standing) ? Moment{} : pack(state), standing, chance * paths_.weight()});
    work_ += work_of_play;
  });
}

bool Pieces::is_wide(const Moment& from) {
  const Table table = table_for(from, {});
  if (table.count <= most_narrow_rows) return table.count == 0;
  int ways = 0;
  for (std::uint32_t number = table.first; number < table.first + table.count; ++number) {
    const Row& row = rows_[number];
    if (row.fits(from) && !odds::is_over(row.standing) && ++ways > most_narrow_rows) return true;
  }
  return false;
}

std::size_t Pieces::bytes() const {
  const std::size_t tables = scene_tables_.capacity() + cell_tables_.capacity();
  return scenes_.bytes() + cells_.bytes() + rows_.bytes() + tables * sizeof(Table);
}

}  // namespace tuxcalc::pokemon
