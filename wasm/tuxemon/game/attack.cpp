#include "tuxemon/game/attack.hpp"

#include <algorithm>
#include <limits>

#include "odds/repeated_use.hpp"
#include "tuxemon/game/battle/round.hpp"

namespace tuxcalc::tuxemon::game {
namespace {

constexpr Side attacker = 0;
constexpr Side defender = 1;

enum class Ending : std::uint8_t { with_statuses, after_action };

/// One use: a round, and a second if the user vanished in the first.
void play_use(const Battle& battle, State& state, odds::Dice& dice, const RoundOptions& options, Ending ending) {
  Action action{&battle.fighter(attacker).techniques.front(), 0};
  for (int part = 0; part < 2; ++part) {
    Round round{battle, state, dice, options};
    round.begin();
    if (action.slot != none) round.charm(attacker, *action.technique);
    round.act({action, {}});
    if (ending == Ending::with_statuses) round.end();
    // Recharge is no part of an attack's odds, and would keep like states apart.
    for (Condition& each : state) each.cooldowns = {};
    if (!state[attacker].has_vanished() || !round.both_stand()) return;
    action = {&battle.setting().spares[state[attacker].returns_with]};
  }
}

/// Calls `record(state, trace, chance)` for every way that a single use can go.
void each_single_use(const Battle& battle, RoundOptions options, auto record) {
  odds::Paths paths;
  paths.each([&] {
    Trace trace;
    options.trace = &trace;
    State state = battle.start();
    play_use(battle, state, paths, options, Ending::after_action);
    record(state, trace, paths.weight());
  });
}

/// The range of a use that lands, and the factors of its strongest strike.
void report_landed_use(const Battle& battle, odds::Assume assume, AttackReport& report) {
  if (assume.hit == false) assume.hit.reset();
  odds::Span& span = report.odds.hit;
  span = {std::numeric_limits<double>::max(), -1};
  each_single_use(battle, {.assume = assume, .first_strike_lands = true},
                  [&](const State&, const Trace& trace, double) {
                    if (trace.dealt > span.max) report.strike = trace.strike;
                    span = {std::min<double>(span.min, trace.dealt), std::max<double>(span.max, trace.dealt)};
                  });
  report.strike_damage = report.strike ? damage_of(*report.strike) : 0;
}

void report_any_use(const Battle& battle, odds::Assume assume, AttackReport& report) {
  const int hp = battle.start()[defender].hp;
  report.effects.resize(battle.fighter(attacker).techniques.front().effects.size());
  std::array<bool, max_effects> can_fail{};
  each_single_use(battle, {.assume = assume}, [&](const State& state, const Trace& trace, double chance) {
    report.odds.outcomes.add(std::max(0, hp - state[defender].hp), chance);
    for (std::size_t index = 0; index < report.effects.size(); ++index) {
      EffectReport& effect = report.effects[index];
      if (const auto amount = trace.effects[index]) effect = {effect.chance + chance, std::max(effect.amount, *amount)};
      can_fail[index] = can_fail[index] || !trace.effects[index];
    }
  });
  for (std::size_t index = 0; index < report.effects.size(); ++index) {
    if (!can_fail[index]) report.effects[index].chance = 1;
  }
  report.odds.outcomes.settle_if_certain();
}

double chance_to_land(const Battle& battle) {
  const Technique& technique = battle.fighter(attacker).techniques.front();
  const auto vanishing = std::ranges::find(technique.effects, EffectKind::disappear, &Effect::kind);
  if (vanishing != technique.effects.end())
    return std::clamp(battle.setting().spares[vanishing->subject].accuracy, 0.0, 1.0);

  const Status& status = battle.status(battle.fighter(attacker).status);
  const bool draws_afresh = std::ranges::count(technique.effects, EffectKind::multiattack, &Effect::kind) > 0;
  const bool is_charmed = status.behaviour == Behaviour::charmed && technique.targets.foe && !draws_afresh;
  return std::clamp(technique.accuracy, 0.0, 1.0) * (is_charmed ? 1 - status.chance : 1);
}

const Technique& first_technique(const Matchup& matchup, const Fighter& fighter) {
  return fighter.techniques.empty() ? matchup.setting.spares.front() : fighter.techniques.front();
}

}  // namespace

Result<void> validate_attack(const Matchup& matchup, odds::Assume assume) {
  Checks checks;
  checks.part("", validate(matchup, "attacker", "defender"))
      .that(!matchup.a.techniques.empty(), "move", ProblemCode::required);
  checks.that(assume.critical != true, "assume.critical", ProblemCode::no_critical_hits);
  if (checks.failed() || !assume.hits) return checks.result();

  const auto& effects = matchup.a.techniques.front().effects;
  const auto repeats = std::ranges::find(effects, EffectKind::multiattack, &Effect::kind);
  return checks.range(*assume.hits, 1, repeats == effects.end() ? 1 : truncate(repeats->amount), "assume.hits")
      .result();
}

odds::KnockoutCurve knockout_curve(const Matchup& matchup, odds::Assume assume, int uses) {
  const Battle battle{matchup};
  const RoundOptions options{.assume = assume, .player = attacker};
  const auto use = [&](State& state, odds::Dice& dice) {
    play_use(battle, state, dice, options, Ending::with_statuses);
    if (state[defender].hp == 0) return odds::Target::down;
    return state[attacker].hp == 0 ? odds::Target::spared : odds::Target::standing;
  };
  return odds::carried_knockout_curve(battle.start(), use, uses);
}

Result<AttackReport> attack(const Matchup& matchup, odds::Assume assume) {
  return validate_attack(matchup, assume).transform([&] {
    const Battle battle{matchup};
    AttackReport report{.max_hp = battle.max_hp(defender), .accuracy = chance_to_land(battle)};
    report_landed_use(battle, assume, report);
    report_any_use(battle, assume, report);
    report.odds.knockout = knockout_curve(matchup, assume, odds::max_uses);
    return report;
  });
}

Result<odds::AttackSummary> attack_summary(const Matchup& matchup, odds::Assume assume) {
  return validate_attack(matchup, assume).transform([&] {
    const Battle battle{matchup};
    AttackReport report;
    report_landed_use(battle, assume, report);
    return odds::summarise(report.odds.hit, knockout_curve(matchup, assume, odds::until_possible),
                           battle.max_hp(defender));
  });
}

Result<Stance> stance(const Matchup& matchup) {
  return validate(matchup, "", "").transform([&] {
    const Battle battle{matchup};
    const State state = battle.start();
    const auto current = [&](Stat stat) { return stat == Stat::hp ? battle.max_hp(0) : battle.stat(state, 0, stat); };
    return Stance{Stats::from(current),
                  status_amount(battle.status(state[0].status), battle.max_hp(0), state[0].types)};
  });
}

Result<TurnOrder> turn_order(const Matchup& matchup) {
  return validate(matchup, "a", "b").transform([&] {
    const Battle battle{matchup};
    const Technique& a_uses = first_technique(matchup, matchup.a);
    const Technique& b_uses = first_technique(matchup, matchup.b);
    const int a = battle.priority(battle.start(), 0, a_uses);
    const int b = battle.priority(battle.start(), 1, b_uses);
    return TurnOrder{a_uses.is_meta ? 0 : a, b_uses.is_meta ? 0 : b, a == b ? 0.5 : double(a > b)};
  });
}

Result<double> effectiveness(const TypeChart& chart, Types attack, Types defence) {
  return chart.validate(attack, defence).transform([&] { return type_multiplier(chart, attack, defence); });
}

}  // namespace tuxcalc::tuxemon::game
