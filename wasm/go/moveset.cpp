#include "go/moveset.hpp"

#include <algorithm>
#include <utility>

namespace tuxcalc::go {
namespace {

/// The length of an ordinary duel in which each side spends one shield.
constexpr double duel_turns = 44;
/// What a stage in the user's favour adds to the damage of the cycle that brings it, and one against it takes.
constexpr double stage_gain = 0.16;
constexpr double stage_loss = 0.06;
constexpr double boss_defense = 170;

/// A foe's Defense is put level with the user's Attack, as it is on the whole within a league.
std::vector<Body> foes_of(const MovesetQuery& query) {
  if (query.foe) return {*query.foe};
  if (!query.is_trainer_battle) return {{.defense = boss_defense, .first_type = Type::none}};
  std::vector<Body> foes;
  for (int type = std::to_underlying(Type::normal); type <= std::to_underlying(Type::fairy); ++type)
    foes.push_back({.defense = query.user.attack, .first_type = static_cast<Type>(type)});
  return foes;
}

/// Against a foe that is only imagined, rounding adds a half on average.
Strike strike_of(const MovesetQuery& query, const Body& foe, const Move& move) {
  const Working working = hit(query.user, foe, move.type, move.power, {.is_trainer_battle = query.is_trainer_battle});
  return {query.foe ? working.damage() : working.before_rounding + 0.5, static_cast<double>(move.energy),
          move.turns / 2.0};
}

double stage_factor(const Move& move) {
  const int stages = move.self.attack + move.self.defense - move.foe.attack - move.foe.defense;
  return move.buff_chance * stages * (stages > 0 ? stage_gain : stage_loss);
}

/// What a charged move adds to the fast move's damage, for each point of energy.
double worth_per_energy(const Strike& fast, const Strike& charged, const Move& move) {
  const double own = charged.damage / std::max(1.0, charged.energy);
  return own + stage_factor(move) * (own + (fast.damage / std::max(1.0, fast.energy)));
}

/// Damage a turn over a duel that leans on one charged move. The foe's shield takes the bait two times in three, and
/// half a move's energy is left over at the end.
double duel_rate(const Strike& fast, double worth, double cost, double bait_cost) {
  const double uses = duel_turns / (2 * fast.seconds);
  const double shielded = ((2 * std::min(cost, bait_cost)) + cost) / 3;
  const double spent = std::max(0.0, (uses * fast.energy) - shielded - (cost / 2));
  return ((uses * fast.damage) + (spent * worth)) / duel_turns;
}

/// The moves' figures against one foe.
struct Strikes {
  std::vector<Strike> fast;
  std::vector<Strike> charged;
};

/// Against each foe the user leans on whichever move serves it better, which is what values coverage.
double trainer_score(const MovesetQuery& query, const std::vector<Strikes>& foes, const Moveset& set) {
  const int second = set.second_charged.value_or(set.charged);
  double sum = 0;
  for (const Strikes& strikes : foes) {
    const auto leaning_on = [&](int main, int bait) {
      const Strike& fast = strikes.fast[set.fast];
      const double worth = worth_per_energy(fast, strikes.charged[main], query.charged[main]);
      return duel_rate(fast, worth, strikes.charged[main].energy, strikes.charged[bait].energy);
    };
    const double one = leaning_on(set.charged, second);
    const double other = leaning_on(second, set.charged);
    // The lesser move counts a little, as it is thrown when the better cannot be reached.
    sum += (0.95 * std::max(one, other)) + (0.05 * std::min(one, other));
  }
  return sum / static_cast<double>(foes.size());
}

}  // namespace

double spending_rate(const Strike& fast, const Strike& charged) {
  // A move that needs a full bar wastes what the last fast move gains past it.
  return (charged.energy + (charged.energy >= 100 ? fast.energy / 2 : 0)) / charged.seconds;
}

double cycle_dps(const Strike& fast, const Strike& charged) {
  const double gained = fast.energy / fast.seconds;
  const double spent = spending_rate(fast, charged);
  const double fast_dps = fast.damage / fast.seconds;
  if (gained + spent == 0) return fast_dps;
  return ((fast_dps * spent) + (charged.damage / charged.seconds * gained)) / (spent + gained);
}

std::vector<Moveset> rank_movesets(const MovesetQuery& query, int count) {
  std::vector<Strikes> foes;
  for (const Body& foe : foes_of(query)) {
    Strikes& strikes = foes.emplace_back();
    for (const Move& move : query.fast) strikes.fast.push_back(strike_of(query, foe, move));
    for (const Move& move : query.charged) strikes.charged.push_back(strike_of(query, foe, move));
  }

  std::vector<Moveset> best;
  const auto consider = [&](Moveset set) {
    set.score = query.is_trainer_battle ? trainer_score(query, foes, set)
                                        : cycle_dps(foes[0].fast[set.fast], foes[0].charged[set.charged]);
    best.insert(std::ranges::find_if(best, [&](const Moveset& other) { return other.score < set.score; }), set);
    if (std::cmp_greater(best.size(), count)) best.pop_back();
  };
  const int charged_count = static_cast<int>(query.charged.size());
  for (int fast = 0; std::cmp_less(fast, query.fast.size()); ++fast) {
    for (int first = 0; first < charged_count; ++first) {
      if (!query.is_trainer_battle || charged_count == 1)
        consider({.fast = fast, .charged = first});
      else
        for (int second = first + 1; second < charged_count; ++second) consider({fast, first, second});
    }
  }
  return best;
}

std::vector<int> move_counts(const Move& fast, const Move& charged) {
  std::vector<int> counts;
  for (int energy = 0; fast.energy > 0 && counts.size() < 3;) {
    counts.push_back((std::max(0, charged.energy - energy) + fast.energy - 1) / fast.energy);
    energy = std::min(100, energy + (counts.back() * fast.energy)) - charged.energy;
  }
  return counts;
}

}  // namespace tuxcalc::go
