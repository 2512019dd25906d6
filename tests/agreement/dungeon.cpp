#include "digest.hpp"
#include "dungeon/speed.hpp"
#include "dungeon/trip.hpp"
#include "support/random.hpp"

namespace tuxcalc::testing {

using namespace dungeon;

void digest_dungeon() {
  Random random{9};
  Digest trips{"dungeon trips"};
  Digest provisions{"dungeon provisions"};
  Digest paces{"dungeon paces"};
  for (int i = 0; i < 1000; ++i) {
    const Leader leader{.game = static_cast<Game>(random.between(0, 4)),
                        .figures = static_cast<Figures>(random.between(0, 1)),
                        .item = static_cast<HeldItem>(random.one_in(2) ? random.between(0, 6) : 0)};
    const Start start{.leader = leader, .belly = 1.0 * random.between(0, 100), .hp = random.between(1, 300)};
    const Meal meal{static_cast<Food>(random.between(0, 8))};
    const Leg walk{Kind::step, random.between(1, 1500)};
    const Leg other{static_cast<Kind>(random.between(0, 9)), random.between(1, 20), 2, meal};

    const auto trip = travel(start, {walk, other, walk});
    if (trips.accepts(trip)) {
      trips.add(trip->belly, trip->size, trip->spent, trip->hp, trip->empties_at, trip->faints_at, trip->warnings_at);
    }
    const auto packed = provisions_for(start, 5 * walk.count, meal);
    if (provisions.accepts(packed)) provisions.add(packed->cost, packed->shortfall, packed->meals);
    const Haste haste{.boosts = random.between(0, 3), .drops = random.between(0, 2), .is_paralysed = random.one_in(4)};
    const auto pace = pace_of(leader.figures, haste, {{walk.count}, {other.count, false}});
    if (paces.accepts(pace)) paces.add(pace->stage, pace->actions_per_turn, pace->turns);
  }
}

}  // namespace tuxcalc::testing
