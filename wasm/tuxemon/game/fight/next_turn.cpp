#include "tuxemon/game/fight/next_turn.hpp"

#include <algorithm>

#include "tuxemon/game/fight/referee.hpp"

namespace tuxcalc::tuxemon::game {
namespace {

std::vector<Outcome> play_on(const Fight& fight, int code) {
  const odds::Policies at_random{{{odds::Tactic::random}, {odds::Tactic::random}}};
  Referee referee{fight, at_random};
  const odds::Match match{referee, at_random};
  // The foe's replacement, and the first side's if it has only one, need no word from the player.
  const auto is_forced = [&](const PackedScene& state) {
    return referee.arena().unpack(state).is_replacing() && referee.choices(state, 0).size() < 2;
  };

  std::vector<Outcome> outcomes;
  std::vector<PackedScene> states;
  odds::Paths paths;
  paths.each([&] {
    auto position = match.start();
    Outcome outcome;
    odds::Choice own{static_cast<std::int16_t>(code), odds::Choice::no_move};
    do {
      const odds::Choice theirs = match.by_policy(position, 1, paths).choice;
      outcome.standing = referee.step(position.state, own, theirs, paths, &outcome.deeds).standing;
      if (!odds::is_over(outcome.standing)) own = referee.choices(position.state, 0)[0];
    } while (!odds::is_over(outcome.standing) && is_forced(position.state));

    std::size_t place = 0;
    const auto is_new = [&] {
      const Outcome& other = outcomes[place];
      return !odds::is_same(states[place], position.state) || other.deeds != outcome.deeds ||
             other.standing != outcome.standing;
    };
    while (place < outcomes.size() && is_new()) ++place;
    if (place == outcomes.size()) {
      outcome.position = referee.arena().position_of(referee.arena().unpack(position.state));
      outcomes.push_back(std::move(outcome));
      states.push_back(position.state);
    }
    outcomes[place].chance += paths.weight();
  });
  return outcomes;
}

}  // namespace

Result<std::vector<Outcome>> first_positions(const Fight& fight) {
  Checks checks;
  checks.part("", validate(fight)).that(fight.lead.has_value(), "lead", ProblemCode::required);
  checks.that(!fight.position, "position", ProblemCode::unsound);
  return checks.result().transform([&] { return play_on(fight, Command{}.code()); });
}

Result<std::vector<int>> choices_of(const Fight& fight) {
  Checks checks;
  checks.part("", validate(fight)).that(fight.position.has_value(), "position", ProblemCode::required);
  if (checks.failed()) return checks.failure();
  Arena arena{fight};
  const odds::Choices choices = choices_in(arena, arena.start(), 0);
  // With nothing to decide, it waits for the foe's replacement.
  std::vector<int> codes(std::max(1, choices.size()));
  for (int place = 0; place < std::ssize(codes); ++place) codes[place] = choices[place].code;
  return codes;
}

Result<std::vector<Outcome>> outcomes_of(const Fight& fight, int code) {
  return choices_of(fight).and_then([&](const std::vector<int>& codes) -> Result<std::vector<Outcome>> {
    if (std::ranges::find(codes, code) == codes.end()) return refuse("choice", ProblemCode::cannot_choose);
    return play_on(fight, code);
  });
}

}  // namespace tuxcalc::tuxemon::game
