#include "tuxemon/design/referee.hpp"

#include <algorithm>

#include "tuxemon/attrition.hpp"
#include "tuxemon/design/hit.hpp"

namespace tuxcalc::tuxemon::design {
namespace {

using State = Referee::State;

int active_hp(const State& state, int side) { return state.hp[side][state.active[side]]; }
bool is_striking(const State& state) { return state.pending[0] >= 0 || state.pending[1] >= 0; }
bool is_replacing(const State& state) { return active_hp(state, 0) == 0 || active_hp(state, 1) == 0; }
bool stands(const State& state, int side) { return std::ranges::max(state.hp[side]) > 0; }

}  // namespace

Referee::Referee(const Duel& duel, const odds::Policies& policies)
    : duel_{duel}, picks_replacements_{policies[0].is_best(), policies[1].is_best()} {
  for (const int side : {0, 1}) {
    for (const Duelist& member : party(side)) {
      const Monster& monster = member.monster;
      const Stats stats = final_stats(monster, duel.rules.taste_scope);
      start_.hp[side][speeds_[side].size()] =
          static_cast<std::int16_t>(member.is_fainted ? 0 : monster.hp.value_or(stats.hp));
      speeds_[side].push_back(stats.speed * step_factor(monster.steps.speed));
    }
    while (active_hp(start_, side) == 0) ++start_.active[side];
  }
}

int Referee::Blow::count_below(int hp) const {
  return static_cast<int>(std::ranges::lower_bound(damages, hp) - damages.begin());
}

double Referee::Blow::mean_up_to(int hp) const {
  const int count = count_below(hp);
  double total = hp * (below.back() - below[count]);
  for (int place = 0; place < count; ++place) total += damages[place] * chances[place];
  return total;
}

const std::vector<Referee::Blow>& Referee::blows(int side, int member, int foe) {
  std::vector<Blow>& known = blows_[side][member][foe];
  const Duelist& user = party(side)[member];
  while (known.size() < user.techniques.size()) {
    const Technique& technique = user.techniques[known.size()];
    const Hit hit{duel_.rules, {user.monster, party(1 - side)[foe].monster, technique, duel_.multipliers}};
    Blow& blow = known.emplace_back(Blow{hit.mean(), hit.outcomes(), {}, {}, {0.0}});
    for (int damage = blow.outcomes.least(); damage <= blow.outcomes.most(); ++damage) {
      const double chance = blow.outcomes.chance_of(damage);
      if (chance == 0) continue;
      blow.damages.push_back(damage);
      blow.chances.push_back(chance);
      blow.below.push_back(blow.below.back() + chance);
    }
  }
  return known;
}

const std::vector<Referee::Blow>& Referee::blows(const State& state, int side) {
  return blows(side, state.active[side], state.active[1 - side]);
}

odds::Choices Referee::choices(const State& state, int side) const {
  odds::Choices choices;
  if (is_striking(state) || (is_replacing(state) && active_hp(state, side) > 0)) return choices;
  if (!is_replacing(state)) {
    const std::vector<int>& numbers = party(side)[state.active[side]].move_numbers;
    for (int slot = 0; slot < std::ssize(numbers); ++slot) {
      choices.add(Command{CommandKind::technique, slot}.code(), numbers[slot]);
    }
    if (numbers.empty()) choices.add(Command{}.code());
  }
  for (int member = 0; member < max_party; ++member) {
    const bool is_ready = member != state.active[side] && state.hp[side][member] > 0;
    if (is_ready) choices.add(Command{CommandKind::send_in, 0, member}.code());
  }
  return choices;
}

double Referee::first_leads(const State& state) const {
  const Fraction first = speeds_[0][state.active[0]];
  const Fraction second = speeds_[1][state.active[1]];
  return first == second ? 0.5 : double(second < first);
}

// Choosing and each strike are steps of their own, so that states merge after every roll.
odds::Step Referee::step(State& state, odds::Choice a, odds::Choice b, odds::Dice& dice) {
  if (is_striking(state)) {
    const bool both_wait = state.pending[0] >= 0 && state.pending[1] >= 0;
    strike(state, (both_wait ? dice.chance(first_leads(state)) : state.pending[0] >= 0) ? 0 : 1, dice);
  } else {
    const bool was_replacing = is_replacing(state);
    for (const int side : {0, 1}) {
      const Command command = Command::from((side == 0 ? a : b).code);
      if (command.kind == CommandKind::send_in) state.active[side] = static_cast<std::int8_t>(command.member);
      if (command.kind == CommandKind::technique) state.pending[side] = static_cast<std::int8_t>(command.place);
    }
    if (was_replacing) return {odds::Standing::mid_turn};
  }
  const odds::Standing going_on = is_striking(state) ? odds::Standing::mid_turn : odds::Standing::next_turn;
  return {odds::standing_of(stands(state, 0), stands(state, 1), going_on)};
}

void Referee::strike(State& state, int side, odds::Dice& dice) {
  const Blow& blow = blows(state, side)[std::exchange(state.pending[side], -1)];
  std::int16_t& hp = state.hp[1 - side][state.active[1 - side]];
  const int count = blow.count_below(hp);
  const double survives = blow.below[count];
  if (count == std::ssize(blow.damages) || dice.chance(survives)) {
    hp = static_cast<std::int16_t>(hp - blow.damages[dice.draw(std::span{blow.chances}.first(count), survives)]);
  } else {
    hp = 0;
    state.pending[1 - side] = -1;
  }
}

int Referee::strongest(const State& state, int side, const odds::Choices& /*choices*/) {
  const std::vector<Blow>& own = blows(state, side);
  return odds::place_of_greatest(static_cast<int>(own.size()), [&](int slot) { return own[slot].mean; });
}

std::optional<odds::Race> Referee::as_race() {
  if (duel_.a.size() > 1 || duel_.b.size() > 1) return std::nullopt;
  odds::Race race{.first_leads = first_leads(start_)};
  for (const int side : {0, 1}) {
    odds::Race::Runner& runner = race.runners[side];
    const std::vector<int>& numbers = party(side)[0].move_numbers;
    // A race names a move by its place.
    for (int slot = 0; slot < std::ssize(numbers); ++slot) {
      if (numbers[slot] != slot) return std::nullopt;
      runner.moves.push_back(blows(start_, side)[slot].outcomes);
    }
    runner.strongest = strongest(start_, side, {});
    runner.hp_to_take = active_hp(start_, 1 - side);
  }
  return race;
}

odds::Forecast Referee::forecast(const State& state) {
  Attrition attrition;
  for (const int side : {0, 1}) {
    attrition.parties[side] = {.active = state.active[side], .picks_replacements = picks_replacements_[side]};
    for (int member = 0; member < std::ssize(party(side)); ++member) {
      attrition.parties[side].life[member] =
          float(state.hp[side][member]) / std::max<float>(1, start_.hp[side][member]);
    }
  }
  return attrition.forecast([&](int side, int member, int foe) {
    double rate = 0.01;
    for (const Blow& blow : blows(side, member, foe)) rate = std::max(rate, blow.mean);
    const bool is_on_its_way =
        member == state.active[side] && foe == state.active[1 - side] && state.pending[side] >= 0;
    return static_cast<float>(std::max(1.0, state.hp[1 - side][foe] / rate + 0.5) - (is_on_its_way ? 0.5 : 0));
  });
}

int Referee::hunch(const State& state, int side, const odds::Choices& choices) {
  if (!is_replacing(state)) {
    const std::vector<Blow>& own = blows(state, side);
    const int hp = active_hp(state, 1 - side);
    return odds::place_of_greatest(static_cast<int>(own.size()), [&](int slot) { return own[slot].mean_up_to(hp); });
  }
  return odds::place_of_greatest(choices.size(), [&](int place) {
    State after = state;
    after.active[side] = static_cast<std::int8_t>(Command::from(choices[place].code).member);
    return (side == 0 ? 1 : -1) * forecast(after).chance;
  });
}

}  // namespace tuxcalc::tuxemon::design
