#include "go/league_field.hpp"

#include <algorithm>
#include <functional>

namespace tuxcalc::go {
namespace {

/// So many go on from the first cut to meet each other.
constexpr std::size_t finalists = 200;
constexpr int weighing_rounds = 12;

struct Racer {
  int place = 0;
  const Contender* contender = nullptr;
  Body body;
  int hp = 0;
  double score = 0;
};

/// With the better of the two spreads that players seek: bulk under a cap, and perfect where the cap is out of reach.
std::optional<Racer> racer_of(int place, const Contender& contender, const League& league) {
  std::optional<Racer> best;
  for (const int attack : {0, max_iv}) {
    const Triple ivs{attack, max_iv, max_iv};
    const std::optional<double> level = best_level(contender.base, ivs, league);
    if (!level) continue;
    const Stats stats = stats_of({contender.base, ivs, *level});
    const double product = stats.attack * stats.defense * stats.hp;
    if (best && best->score >= product) continue;
    const Body body{stats.attack, stats.defense, contender.first_type, contender.second_type};
    best = Racer{.place = place, .contender = &contender, .body = body, .hp = stats.hp, .score = product};
  }
  return best;
}

/// Its cheapest charged move takes the shield. It then repeats whichever deals the most in a turn.
double turns_to_knock_out(const Racer& user, const Body& target, int hp) {
  const auto damage = [&](const Move& move) {
    return static_cast<double>(hit(user.body, target, move.type, move.power, {.is_trainer_battle = true}).damage());
  };
  const Move& fast = user.contender->fast;
  const double fast_pace = damage(fast) / fast.turns;
  const double by_fast_alone = hp / fast_pace;
  if (fast.energy == 0) return by_fast_alone;

  double to_shield = by_fast_alone;
  double pace = fast_pace;
  for (const Move& move : user.contender->charged) {
    const double charging = static_cast<double>(move.energy) * fast.turns / fast.energy;
    to_shield = std::min(to_shield, charging);
    pace = std::max(pace, (fast_pace * charging + damage(move)) / (charging + 1));
  }
  return to_shield + (hp - to_shield * fast_pace) / pace;
}

/// As if each side's HP fell evenly until the quicker has won.
double rating_of_race(double own_turns, double foe_turns) {
  return own_turns < foe_turns ? 1000 - 500 * own_turns / foe_turns : 500 * foe_turns / own_turns;
}

void sort_by_score(std::vector<Racer>& racers) { std::ranges::stable_sort(racers, std::greater{}, &Racer::score); }

/// By bulk times pace against a typeless target with the mean Defense and the greatest HP.
void cut_to_finalists(std::vector<Racer>& racers) {
  Body target{.first_type = Type::none};
  int hp = 0;
  for (const Racer& racer : racers) {
    target.defense += racer.body.defense / static_cast<double>(racers.size());
    hp = std::max(hp, racer.hp);
  }
  for (Racer& racer : racers) racer.score = racer.body.defense * racer.hp / turns_to_knock_out(racer, target, hp);
  sort_by_score(racers);
  racers.resize(std::min(racers.size(), finalists));
}

/// A foe's weight moves halfway to the sixth power of its score each round, so that the ranking settles.
void score_against_each_other(std::vector<Racer>& racers) {
  const std::size_t count = racers.size();
  std::vector<double> turns;
  for (const Racer& user : racers) {
    for (const Racer& target : racers) turns.push_back(turns_to_knock_out(user, target.body, target.hp));
  }
  std::vector<double> weights(count, 1);
  for (int round = 0; round < weighing_rounds; ++round) {
    for (std::size_t own = 0; own < count; ++own) {
      double sum = 0;
      double total = 0;
      for (std::size_t foe = 0; foe < count; ++foe) {
        sum += weights[foe] * rating_of_race(turns[own * count + foe], turns[foe * count + own]);
        total += weights[foe];
      }
      racers[own].score = sum / total;
    }
    for (std::size_t own = 0; own < count; ++own) {
      const double edge = racers[own].score / 500;
      const double cubed = edge * edge * edge;
      weights[own] = (weights[own] + cubed * cubed) / 2;
    }
  }
}

Result<void> validate_contender(const Contender& contender) {
  Checks checks;
  checks.part("baseStats", validate(contender.base, 1, 999)).length(contender.charged.size(), 3, "moves");
  const auto check = [&](const Move& move) {
    checks.range(move.power, 0, 1000, "power").range(move.energy, 0, 100, "energy");
  };
  check(contender.fast);
  std::ranges::for_each(contender.charged, check);
  return checks.range(contender.fast.turns, 1, 20, "turns").result();
}

}  // namespace

Result<std::vector<Placing>> strongest_in(const League& league, const std::vector<Contender>& contenders) {
  Checks checks;
  checks.part("", validate(league));
  for (const Contender& contender : contenders) checks.part("species", validate_contender(contender));
  if (checks.failed()) return checks.failure();

  std::vector<Racer> racers;
  for (int place = 0; const Contender& contender : contenders) {
    if (const auto racer = racer_of(place++, contender, league)) racers.push_back(*racer);
  }
  cut_to_finalists(racers);
  score_against_each_other(racers);
  sort_by_score(racers);

  std::vector<Placing> placings;
  placings.reserve(racers.size());
  for (const Racer& racer : racers) placings.push_back({racer.place, racer.score});
  return placings;
}

}  // namespace tuxcalc::go
