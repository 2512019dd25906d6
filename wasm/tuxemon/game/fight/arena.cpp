#include "tuxemon/game/fight/arena.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon::game {
namespace {

constexpr Condition fainted{};
constexpr Condition revivable{.can_be_revived = true};
constexpr std::uint32_t number_of_revivable = 1;

}  // namespace

Arena::Arena(const Fight& fight) : fight_{fight} {
  battles_.reserve(fight.a.size() * fight.b.size());
  for (const Member& a : fight.a) {
    for (const Member& b : fight.b) battles_.emplace_back(fight.setting, a.fighter, b.fighter);
  }
  conditions_.add(fainted);
  conditions_.add(revivable);
  benches_.add({});
}

/// Nothing else of a fainted monster matters.
std::uint32_t Arena::number_of(const Condition& condition) {
  if (condition.hp == 0) return condition.can_be_revived ? number_of_revivable : 0;
  return conditions_.add(condition);
}

void Arena::set_condition(Scene& scene, Side side, int member, const Condition& condition) {
  if (member == scene.bench.active[side]) {
    scene.pair[side] = condition;
  } else {
    scene.bench.conditions[side][member] = number_of(condition);
  }
}

void Arena::change_places(Scene& scene, Side side, int member) {
  Bench& bench = scene.bench;
  const Condition leaver = std::exchange(scene.pair[side], Condition{condition(scene, side, member)});
  bench.conditions[side][std::exchange(bench.active[side], static_cast<std::uint8_t>(member))] = number_of(leaver);
  bench.conditions[side][member] = 0;
  bench.has_foreseen = bench.has_foreseen || leaver.has_foreseen();
}

bool Arena::has_reserves(const Bench& bench, Side side) const {
  return std::ranges::any_of(std::span{bench.conditions[side]}.first(size_of(side)),
                             [](std::uint32_t number) { return number > number_of_revivable; });
}

double Arena::chance_to_catch(const Scene& scene, int item) {
  const Condition& target = scene.pair[1];
  Throw attempt = *fight_.bag[item].ball;
  attempt.target = battle(scene.bench).fighter(1).monster;
  attempt.target.hp = target.hp;
  attempt.has_bad_status = battle(scene.bench).status(target.status).category == Category::negative;
  if (attempt.rule == BallRule::xero || attempt.rule == BallRule::omni)
    attempt.matches = scene.pair[0].types == target.types;

  const int flags = int{attempt.has_bad_status} + 2 * int{attempt.matches};
  const std::uint32_t number = throws_.add({item, scene.bench.active[1], target.hp, flags});
  if (number == chances_of_throws_.size()) chances_of_throws_.push_back(capture(attempt)->chance);
  return chances_of_throws_[number];
}

Scene Arena::start() {
  Scene scene;
  const std::optional<Position>& given = fight_.position;
  for (const Side side : both_sides) {
    const std::vector<Member>& party = fight_.party(side);
    const Lineup* lineup = given ? &(side == 0 ? given->a : given->b) : nullptr;
    const auto first_standing = std::ranges::find(party, false, &Member::is_fainted) - party.begin();
    const auto lead = side == 0 ? fight_.lead.value_or(first_standing) : first_standing;
    scene.bench.active[side] = static_cast<std::uint8_t>(lineup != nullptr ? lineup->active : lead);
    for (int member = 0; member < size_of(side); ++member) {
      const Condition fresh = party[member].is_fainted ? revivable : battle(scene.bench, side, member).start()[side];
      const Condition& condition = lineup != nullptr ? lineup->members[member] : fresh;
      set_condition(scene, side, member, condition);
      const bool has_foreseen = member != scene.bench.active[side] && condition.has_foreseen();
      scene.bench.has_foreseen = scene.bench.has_foreseen || has_foreseen;
    }
  }
  for (std::size_t item = 0; item < fight_.bag.size(); ++item) {
    scene.bench.bag[item] = static_cast<std::uint8_t>(given ? given->bag[item] : fight_.bag[item].count);
  }
  if (!given) scene.bench.prelude = fight_.lead || fight_.aim == Aim::duel ? Prelude::held_items : Prelude::lead;
  return scene;
}

Position Arena::position_of(const Scene& scene) const {
  const auto lineup_of = [&](Side side) {
    Lineup lineup{scene.bench.active[side]};
    for (int member = 0; member < size_of(side); ++member) lineup.members.push_back(condition(scene, side, member));
    return lineup;
  };
  const auto bag = std::span{scene.bench.bag}.first(fight_.bag.size());
  return {lineup_of(0), lineup_of(1), {bag.begin(), bag.end()}};
}

PackedScene Arena::pack(const Scene& scene, const PackedScene& before) {
  const bool is_bench_same = odds::is_same(scene.bench, benches_[before.bench]);
  return {{number_of(scene.pair[0]), number_of(scene.pair[1])},
          is_bench_same ? before.bench : benches_.add(scene.bench)};
}

}  // namespace tuxcalc::tuxemon::game
