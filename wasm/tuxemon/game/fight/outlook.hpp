#pragma once

#include "odds/policy.hpp"
#include "tuxemon/game/fight/arena.hpp"

namespace tuxcalc::tuxemon::game {

/// Rules of thumb that steer the search. They change how soon it finds an answer, never whether that answer is true.
class Outlook {
 public:
  Outlook(Arena& arena, const odds::Policies& policies);

  /// A rough chance that the first side meets its aim.
  odds::Forecast forecast(const Scene& scene);

  /// The place of a choice that looks good.
  int hunch(const Scene& scene, Side side, const odds::Choices& choices);

 private:
  /// How far a condition has moved a monster from its plain self.
  struct Form {
    PerStat<float> stats{1, 1, 1, 1, 1, 1};
    float pace = 1;        ///< The share of its turns that it gets to use.
    float lost_turns = 0;  ///< Before the first of them.
    float drain = 0;       ///< The share of its HP that it loses in a round.
  };

  /// Mean damage in a turn, by range.
  using Rates = std::array<float, 6>;

  Form form_of(const Condition& condition) const;
  double chance_of_catch(const Scene& scene, float turns_to_live);

  Arena& arena_;
  std::array<bool, 2> plays_best_;
  std::array<std::array<float, max_party>, 2> max_hp_{};
  std::array<std::array<std::array<Rates, max_party>, max_party>, 2> rates_{};
  std::array<Form, max_statuses> status_forms_;
};

}  // namespace tuxcalc::tuxemon::game
