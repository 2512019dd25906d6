#include "pokemon/hit/conditions.hpp"
#include "pokemon/hit/modifiers.hpp"
#include "support/keyed_rows.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum MoveRule;
using namespace when;
using Row = ModifierRow<MoveRule>;

template <Terrain Wanted>
bool user_on(const Hit& hit) {
  return hit.user.on(Wanted);
}

bool user_suffers(const Hit& hit) { return hit.user.is_poisoned() || hit.user.has(Status::burn, Status::paralysis); }
bool overcast(const Hit& hit) {
  return hit.user.is_in_rain() || hit.user.is_in_snow() || hit.user.under(Weather::sand);
}

constexpr KeyedRows moves{std::to_array<Row>({
    {brine, ChainSlot::move_power, x2, [](const Hit& hit) { return hit.target.is_at_most(2); }},
    {collision_course, ChainSlot::move_power, x4_thirds, [](const Hit& hit) { return hit.matchup > 1; }},
    {expanding_force, ChainSlot::move_power, x1_5, user_on<Terrain::psychic>},
    {facade, ChainSlot::move_power, x2, user_suffers},
    {grav_apple, ChainSlot::move_power, x1_5, [](const Hit& hit) { return hit.user.state.gravity > 0; }},
    {knock_off, ChainSlot::move_power, x1_5, all<can_knock_off, since<6>>},
    {lash_out, ChainSlot::move_power, x2,
     [](const Hit& hit) { return hit.user.has(SideCondition::move_condition) || hit.user.has(Mark::was_lowered); }},
    {misty_explosion, ChainSlot::move_power, x1_5, user_on<Terrain::misty>},
    {solar_beam, ChainSlot::move_power, x0_5, overcast},
    {venoshock, ChainSlot::move_power, x2, [](const Hit& hit) { return hit.target.is_poisoned(); }},
})};

}  // namespace

bool can_knock_off(const Hit& hit) {
  return hit.target.has(Volatile::holds_item) && !hit.target.monster.species.keeps_item;
}

bool tramples(const Hit& hit) {
  if (!hit.target.has(Mark::minimized)) return false;
  const bool has_joined =
      hit.is(body_slam, flying_press) || (hit.is(heavy_slam) && (since<7>(hit) || hit.move.type == Type::fire));
  return hit.is(stomp) || (has_joined && since<6>(hit));
}

void add_move_modifiers(Modifiers& modifiers, const Hit& hit) {
  add_rows(modifiers, hit, moves, hit.move.rule, Cause::move);
  if (hit.target.is_dynamaxed() && hit.move.has(Extra::slays_giants))
    modifiers.add(ChainSlot::full_hp, Cause::move, x2);
  if (hit.is_powered() && hit.target.has(Volatile::protecting) && !hit.move.has(Extra::passes_guard))
    modifiers.add(ChainSlot::through_protect, Cause::protect, x0_25);
  if (hit.target.has(Mark::exposed)) modifiers.add(ChainSlot::user_final, Cause::move, x2);
  if (hit.target.has(Mark::caught) && hit.is(gust, fickle_beam)) {
    modifiers.add(ChainSlot::move_power, Cause::move, x2);
  } else if (hit.target.has(Mark::caught) || tramples(hit)) {
    modifiers.add(ChainSlot::user_final, Cause::move, x2);
  }
}

}  // namespace tuxcalc::pokemon
