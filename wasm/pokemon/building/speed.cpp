#include "pokemon/building/speed.hpp"

#include <algorithm>
#include <utility>
#include "pokemon/duel/order.hpp"

namespace tuxcalc::pokemon {
namespace {

/// A monster with each Speed that points can give it, in the order to try them.
std::vector<Monster> trained_in_speed(Monster monster, bool wants_slow) {
  std::vector<Monster> trained;
  const Ladders ladders = ladders_of(monster);
  for (const Rung& rung : ladders[std::to_underlying(Stat::spe)]) {
    monster.evs[Stat::spe] = rung.points;
    trained.push_back(monster);
  }
  if (wants_slow) std::ranges::reverse(trained);
  return trained;
}

/// It keeps the other half of its nature where it can.
Monster with_helpful_nature(Monster monster, bool wants_slow) {
  Stat& on_speed = wants_slow ? monster.lowered : monster.raised;
  Stat& other = wants_slow ? monster.raised : monster.lowered;
  if (is_any(other, Stat::hp, Stat::spe, on_speed)) other = Stat::atk;
  on_speed = Stat::spe;
  return monster;
}

std::optional<int> points_to_lead(Attack attack, const std::vector<Monster>& trained) {
  for (const Monster& each : trained) {
    attack.attacker = each;
    PreparedAttack prepared{attack};
    if (faster_side(prepared.battle, prepared.opening) == 0) return each.evs[Stat::spe];
  }
  return std::nullopt;
}

SpeedRow row_of(const Attack& attack) {
  PreparedAttack prepared{attack};
  const Battler own{prepared.battle, prepared.opening, 0};
  const std::optional<int> faster = faster_side(prepared.battle, prepared.opening);
  return {.own_speed = own.speed(), .speed = own.foe().speed(), .first = faster ? 1.0 - *faster : 0.5};
}

}  // namespace

Result<SpeedTiers> speed_tiers(Rules rules, const Monster& monster, const std::vector<Monster>& foes,
                               const Field& field) {
  Checks checks;
  checks.part("", validate(rules)).part("monster", validate(monster)).part("field", validate(field));
  for (const Monster& foe : foes) checks.part("foes", validate(foe));
  if (checks.failed()) return checks.failure();

  const bool wants_slow = field.conditions.has(FieldCondition::trick_room);
  const auto as_it_is = trained_in_speed(monster, wants_slow);
  const auto helped = trained_in_speed(with_helpful_nature(monster, wants_slow), wants_slow);
  Attack attack{.rules = rules, .attacker = monster, .defender = monster, .field = field};
  attack.defender.ability = Ability::none;
  SpeedTiers tiers{.speed = row_of(attack).own_speed};
  for (const Monster& foe : foes) {
    attack.defender = foe;
    SpeedRow& row = tiers.rows.emplace_back(row_of(attack));
    row.points = points_to_lead(attack, as_it_is);
    row.points_with_nature = points_to_lead(attack, helped);
  }
  return tiers;
}

Result<double> chance_to_move_first(const Attack& attack, const Move& reply) {
  Checks checks;
  if (checks.part("", validate(attack)).part("reply", validate(reply)).failed()) return checks.failure();
  const PreparedAttack prepared{attack};
  odds::Paths paths;
  double first = 0;
  paths.each([&] {
    State state = prepared.opening;
    if (side_to_move_first(prepared.battle, state, {&attack.move, &reply}, paths) == 0) first += paths.weight();
  });
  return first;
}

}  // namespace tuxcalc::pokemon
