#include "go/duel/duel.hpp"

#include "go/duel/timeline.hpp"
#include "odds/finite/duel.hpp"
#include "odds/terms.hpp"

namespace tuxcalc::go {
namespace {

Result<void> validate(StageChange change, int most) {
  return Checks{}.range(change.attack, -most, most, "attack").range(change.defense, -most, most, "defense").result();
}

Result<void> validate_move(const Move& move) {
  Checks checks;
  checks.range(move.power, 0, 9999, "power").range(move.energy, 0, max_duel_energy, "energy");
  checks.range(move.turns, 1, 20, "turns").range(move.buff_chance, 0, 1, "buffs.chance");
  return checks.part("buffs.self", validate(move.self, 8)).part("buffs.foe", validate(move.foe, 8)).result();
}

Result<void> validate(const Duelist& duelist) {
  Checks checks;
  if (checks.part("", go::validate(duelist.individual)).failed()) return checks.result();
  checks.range(duelist.hp.value_or(1), 1, stats_of(duelist.individual).hp, "hp");
  checks.range(duelist.energy, 0, max_duel_energy, "energy").range(duelist.shields, 0, max_shields, "shields");
  checks.part("stages", validate(duelist.stages, 4)).part("species", go::validate(duelist.blade_base, 1, 999));
  checks.part("moves", validate_move(duelist.fast)).length(duelist.charged.size(), max_charged_moves, "moves");
  for (const ChargedMove& each : duelist.charged) checks.part("moves", validate_move(each.move));
  return checks.result();
}

Result<void> validate_policy(const Duelist& duelist) {
  const auto& [tactic, actions, shields] = duelist.policy;
  const auto is_known = [&](int action) {
    return action == fast_action || action == wait_action || (action >= 0 && action < std::ssize(duelist.charged));
  };
  Checks checks;
  checks.length(actions.size(), max_script_length, "choices").length(shields.size(), max_script_length, "shields");
  return checks.that(std::ranges::all_of(actions, is_known), "choices", ProblemCode::unknown_move).result();
}

DuelDoubts doubts_of(std::uint32_t marks) {
  using namespace duel_mark;
  const auto has = [&](std::uint32_t mark) { return (marks & mark) != 0; };
  return {has(charged_before_fast), has(lost_fast_move), has(shielded_move_is_seen),
          has(shield_damage),       has(priority_tie),   has(standoff)};
}

}  // namespace

Result<DuelReport> duel(const Duel& duel) {
  Checks checks;
  checks.part("a", validate(duel.sides[0])).part("b", validate(duel.sides[1]));
  checks.part("policy.a", validate_policy(duel.sides[0])).part("policy.b", validate_policy(duel.sides[1]));
  checks.range(duel.cp_cap.value_or(10), 10, 99999, "cpCap").between(duel.effort, odds::least_effort, 1, 0, "effort");
  if (checks.failed()) return checks.failure();

  const Referee referee{duel};
  DuelGame game{referee};
  odds::FiniteDuel solved{game, duel.effort, game.is_best(0) || game.is_best(1)};
  Timeline line{referee, game};
  for (DuelState state = game.start(); line.advance(state, solved.play(state));) {
  }

  DuelReport report{solved.course(),          {}, line.events(), line.chance(), doubts_of(solved.marks()),
                    solved.is_margin_proved()};
  for (const int side : {0, 1}) {
    if (game.is_best(side)) report.openings[side] = solved.openings(side);
  }
  return report;
}

}  // namespace tuxcalc::go
