#include "pokemon/attack.hpp"

#include "pokemon/duel/attempt.hpp"
#include "pokemon/hit/chances.hpp"
#include "pokemon/hit/power.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/turn/entry.hpp"
#include "pokemon/turn/reactions.hpp"
#include "pokemon/turn/use.hpp"

namespace tuxcalc::pokemon {
namespace {

/// A use in which every hit takes its highest roll and the hits are most, or the opposite.
struct Extreme {
  double damage = 0;
  /// That of the lowest rolls, if the highest showed it on their way: no hit's damage hung on the HP between the two.
  std::optional<double> least;
};

Extreme extreme_of(const PreparedAttack& prepared, bool is_critical, bool is_most) {
  const Attack& attack = prepared.attack;
  // A move whose hits each check their accuracy has landed when all of them have.
  const odds::Assume landing{.hit = true, .hits = attack.assume.hits};
  NoLuck dice;
  State state;
  prepared.first_hit(state);
  Extreme extreme;
  double least = 0;
  int most_hp = state.fighters[1].hp;
  for (bool goes_on = true, follows_least = is_most; goes_on;) {
    Hit hit{prepared.battle, state, 0, attack.move};
    hit.is_critical = critical_chance(hit, {.critical = is_critical}) == 1;
    follows_least = follows_least && most_hp <= last_hp_like(hit, hit.target.now.hp);
    const odds::Span span = Damage{hit}.span();
    const double dealt = is_most ? span.max : span.min;
    extreme.damage += dealt;
    const int hp_before = hit.target.now.hp;
    after_hit(hit, dice);
    // Cheek Pouch may heal it.
    const bool kept_hp = hit.target.now.hp == hp_before;
    hit.target.now.hp = static_cast<std::int16_t>(std::max(1.0, hit.target.now.hp - dealt));
    const double another = chance_of_another(hit, state.hits_landed, landing);
    goes_on = is_most ? another > 0 : another == 1;

    least += span.min;
    most_hp = static_cast<int>(std::max(1.0, most_hp - span.min));
    if (follows_least && another < 1) extreme.least = least;
    follows_least = follows_least && kept_hp && another == 1;
  }
  return extreme;
}

/// Generations 1 to 4 note nothing, and Power Trick hides which stat is read.
State watched_opening(const Battle& battle) {
  const auto is_tricked = [&](int side) { return battle.field.sides[side].conditions.has(SideCondition::power_trick); };
  if (has_duels() && !is_early(battle.rules.generation) && !is_tricked(0) && !is_tricked(1))
    battle.unheeded.bits = (2U << std::to_underlying(Influence::pinned_critical)) - 1;
  return opening_state(battle);
}

bool hits_once(const Hit& hit) { return hit.move.most_hits == 1 && !hit.is_doubled_by_parent(); }

}  // namespace

Result<void> validate(const Rules& rules) {
  const bool is_among_first = is_early(rules.generation);
  return Checks{}.range(rules.generation, is_among_first ? 1 : 5, is_among_first ? 4 : 9, "generation").result();
}

Result<void> validate(const Attack& attack) {
  Checks checks;
  checks.part("", validate(attack.rules))
      .part("attacker", validate(attack.attacker))
      .part("defender", validate(attack.defender));
  checks.part("move", validate(attack.move)).part("field", validate(attack.field));
  if (attack.assume.hits && !checks.failed()) {
    const Move& move = attack.move;
    const int least = move.flags.has(Flag::accuracy_per_hit) ? 1 : move.least_hits;
    // A move of one hit takes no notice, so that one pin can serve a whole set of moves.
    if (move.most_hits > 1) checks.range(*attack.assume.hits, least, move.most_hits, "assume.hits");
  }
  return checks.result();
}

void begin_use(const Battle& battle, State& state, const Move& move) {
  // Speed counts here only if a rule goes on to ask who moves first.
  constexpr EnumSet<Influence> speeds{Influence::attacker_spe, Influence::defender_spe};
  const std::uint32_t unheeded_speeds = has_duels() ? battle.unheeded.bits & speeds.bits : 0;
  state.first_to_move = faster_side(battle, state).value_or(1);
  battle.unheeded.bits |= unheeded_speeds;
  before_move({battle, state, 0}, move);
}

PreparedAttack::PreparedAttack(const Attack& asked, bool is_watched)
    : attack{asked},
      battle{asked.rules, asked.field, asked.attacker, asked.defender, false},
      opening{is_watched ? watched_opening(battle) : opening_state(battle)} {
  battle.pinned_hits = asked.assume.hits.value_or(0);
}

int PreparedAttack::max_hp() const {
  State state = opening;
  return Battler{battle, state, 1}.max_hp();
}

Hit PreparedAttack::first_hit(State& state) const {
  odds::copy_state(state, opening);
  state.fighters[1].hp = std::max<std::int16_t>(1, state.fighters[1].hp);
  begin_use(battle, state, attack.move);
  Hit hit{battle, state, 0, attack.move};
  if (!hit.is_stopped()) before_hit(hit);
  if (hit.does_damage()) battle.heed(Influence::pinned_critical);
  hit.is_critical = critical_chance(hit, {.critical = attack.assume.critical.value_or(false)}) == 1;
  return hit;
}

odds::Span PreparedAttack::span(bool is_critical) const {
  State state;
  Hit hit = first_hit(state);
  if (!hit.does_damage()) return {};
  if (!hits_once(hit)) {
    const auto [most, least] = extreme_of(*this, is_critical, true);
    return {least ? *least : extreme_of(*this, is_critical, false).damage, most};
  }
  hit.is_critical = critical_chance(hit, {.critical = is_critical}) == 1;
  return Damage{hit}.span();
}

AttackReport report_on(const Attack& attack, RepeatedUse& solver, int uses) {
  const PreparedAttack prepared{attack, true};
  State state;
  const Hit hit = prepared.first_hit(state);
  const bool is_critical = attack.assume.critical.value_or(false);
  const Damage damage{hit};
  AttackReport report{.landed = hits_once(hit) ? damage.span() : prepared.span(is_critical),
                      .rolls = damage.rolls(),
                      .hp = prepared.opening.fighters[1].hp,
                      .max_hp = hit.target.max_hp(),
                      .type = hit.type,
                      .effectiveness = hit.category == Category::status && !hit.is_stopped() ? 1 : hit.effectiveness,
                      .accuracy = odds::chance_unless_pinned(attack.assume.hit, accuracy_of(hit))};
  // A quote has none of the figures from here to the curve.
  const EnumSet<Influence> unheeded = prepared.battle.unheeded;
  report.odds.hit = is_critical ? prepared.span(false) : report.landed;
  if (hit.does_damage() && !fixed_damage(hit) && critical_chance(hit) > 0) report.odds.critical = prepared.span(true);
  const bool winds_up = needs_to_wind_up(hit.user, hit.move);
  report.first_turn = winds_up && !hit.user.holds(Item::power_herb) ? 2 : 1;
  report.turns_per_use = winds_up || hit.has(Flag::recharge) || hit.user.has(Ability::truant) ? 2 : 1;
  report.user_faints = hit.has(Flag::self_destructs) || hit.is(MoveRule::final_gambit);
  report.powered_as = hit.move.powered_as;
  prepared.battle.unheeded = unheeded;
  report.odds.knockout = solver.solve(prepared, uses, &report.odds.outcomes);
  report.unheeded = prepared.battle.unheeded;
  return report;
}

Quote quote_of(const Attack& attack, RepeatedUse& solver, int uses) {
  const PreparedAttack prepared{attack, true};
  return {prepared.span(attack.assume.critical.value_or(false)), prepared.max_hp(), solver.solve(prepared, uses),
          prepared.battle.unheeded};
}

odds::AttackSummary summarise(const Attack& attack, RepeatedUse& solver) {
  const PreparedAttack prepared{attack};
  return odds::summarise(prepared.span(false), solver.solve(prepared, odds::until_possible), prepared.max_hp());
}

Result<std::vector<odds::AttackSummary>> sweep(Attack attack, const std::vector<Species>& targets,
                                               RepeatedUse& solver) {
  std::vector<odds::AttackSummary> rows;
  rows.reserve(targets.size());
  for (const Species& species : targets) {
    attack.defender.species = species;
    // Of the rest of the attack, only the HP left can suit one species and not the next.
    const Result<void> checked = rows.empty() || attack.defender.hp ? validate(attack) : validate(species);
    if (!checked) return std::unexpected{checked.error()};
    rows.push_back(summarise(attack, solver));
  }
  return rows;
}

}  // namespace tuxcalc::pokemon
