#include "pokemon/hit/immunity.hpp"

#include "pokemon/type_chart.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;

double matchup_with(const Hit& hit, Type defence) {
  const Battler& target = hit.target;
  if (defence == Type::water && hit.is(MoveRule::freeze_dry)) return 2;
  if (defence == Type::fairy && hit.is(MoveRule::nihil_light)) return 1;
  double factor = matchup(hit.type, defence, target.generation());
  if (factor == 0) {
    const bool is_revealed = defence == Type::ghost && (hit.user.has(scrappy, minds_eye) || target.is_identified());
    const bool is_pulled_down =
        defence == Type::flying &&
        (target.state.gravity > 0 || target.has(Volatile::smacked_down) || target.has(Mark::rooted));
    const bool is_read = defence == Type::dark && target.has(Mark::miracle_eyed);
    if (is_revealed || is_pulled_down || is_read || target.holds(Item::ring_target)) factor = 1;
  }
  return hit.is(MoveRule::flying_press) ? factor * matchup(Type::flying, defence, target.generation()) : factor;
}

bool floats_above(const Hit& hit) {
  return hit.is(Type::ground) && !hit.is(MoveRule::thousand_arrows) && hit.category != Category::status &&
         !hit.target.is_grounded();
}

bool is_stopped_by_ability(const Hit& hit) {
  switch (hit.target.ability()) {
    case flash_fire:
    case well_baked_body: return hit.is(Type::fire);
    case dry_skin:
    case storm_drain:
    case water_absorb: return hit.is(Type::water);
    case lightning_rod:
    case motor_drive:
    case volt_absorb: return hit.is(Type::electric);
    case sap_sipper: return hit.is(Type::grass);
    case earth_eater: return hit.is(Type::ground);
    case levitate:
    case eelevate: return floats_above(hit);
    case bulletproof: return hit.has(Flag::bullet);
    case soundproof: return hit.has(Flag::sound);
    case wind_rider: return hit.has(Flag::wind);
    case overcoat: return hit.has(Flag::powder) && hit.user.generation() >= 6;
    case armor_tail:
    case dazzling:
    case queenly_majesty: return hit.priority > 0;
    case good_as_gold: return hit.category == Category::status;
    case sturdy: return hit.is(MoveRule::fissure, MoveRule::sheer_cold);
    case wonder_guard: return hit.category != Category::status && !hit.is(Type::none) && hit.effectiveness <= 1;
    default: return false;
  }
}

/// Whether the move's own requirement is unmet.
bool fails(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  const bool is_outranked = user.monster.level < target.monster.level || target.is_dynamaxed();
  switch (hit.move.rule) {
    case MoveRule::burn_up: return user.battle.is_duel() && !user.is(hit.move.type);
    case MoveRule::counter:
    case MoveRule::metal_burst:
    case MoveRule::mirror_coat: return user.now.marks.damage_to_return == 0;
    case MoveRule::dream_eater: return !target.is_asleep();
    case MoveRule::endeavor: return user.battle.is_duel() && target.has_at_most(user.hp());
    case MoveRule::fissure: return is_outranked;
    case MoveRule::heavy_slam:
    case MoveRule::low_kick: return target.is_dynamaxed();
    case MoveRule::leech_seed: return target.is(Type::grass);
    case MoveRule::poltergeist: return !target.has(Volatile::holds_item);
    case MoveRule::sheer_cold: return is_outranked || (user.generation() >= 7 && target.is(Type::ice));
    case MoveRule::sky_drop:
      return target.is(Type::flying) || target.monster.species.weight >= 2000 || user.state.gravity > 0;
    case MoveRule::steel_roller: return user.state.terrain == Terrain::none;
    case MoveRule::synchronoise: return !target.is(user.now.types[0], user.now.types[1]);
    default: return false;
  }
}

bool is_stopped_by_type(const Hit& hit) {
  if (hit.has(Flag::powder) && hit.user.generation() >= 6 && hit.target.is(Type::grass)) return true;
  const bool is_prank = hit.move.category == Category::status && hit.user.has(prankster);
  if (is_prank && hit.user.generation() >= 7 && hit.target.is(Type::dark)) return true;
  return hit.matchup == 0 && (hit.category != Category::status || hit.is(MoveRule::thunder_wave));
}

}  // namespace

void settle_effectiveness(Hit& hit) {
  const Battler& target = hit.target;
  const Types types = target.types();
  hit.matchup = matchup_with(hit, types[0]) * matchup_with(hit, types[1]);
  // Brought down to earth, a Flying type takes a neutral hit whatever its other type.
  const bool is_brought_down =
      hit.is(MoveRule::thousand_arrows) || (hit.is(Type::ground) && target.holds(Item::iron_ball));
  if (hit.matchup == 0 && is_brought_down) hit.matchup = 1;

  hit.effectiveness = hit.matchup;
  if (target.under(Weather::strong_winds) && target.is(Type::flying) &&
      matchup(hit.type, Type::flying, target.generation()) > 1) {
    hit.effectiveness /= 2;
  }
  if (target.has(Mark::tarred) && hit.is(Type::fire)) hit.effectiveness *= 2;
  if (hit.is(Type::stellar) && target.tera() != Type::none) hit.effectiveness = 2;
  const bool is_shelled = target.has(tera_shell) && (target.is_unhurt() || target.has(Volatile::shell_raised));
  if (is_shelled && hit.matchup > 0 && !hit.is(Type::none)) hit.effectiveness = 0.5;
  if (target.has(disguise) && target.has(Volatile::shell_raised)) hit.effectiveness = 1;
}

Cause obstacle_to(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (!hit.has(Flag::aims_at_foe)) return Cause::none;
  const bool slips_through = user.has(unseen_fist, piercing_drill) && hit.makes_contact;
  if (target.has(Volatile::protecting) && hit.has(Flag::protect) && !slips_through) return Cause::protect;
  // A Dynamaxed monster protects itself with Max Guard.
  if (target.has(Volatile::protecting) && target.is_dynamaxed() && !hit.move.has(Extra::passes_guard))
    return Cause::protect;
  if (is_stopped_by_type(hit)) return Cause::type;
  if (fails(hit)) return Cause::move;
  const bool is_drowned = user.under(Weather::heavy_rain) && hit.is(Type::fire);
  const bool is_dried = user.under(Weather::harsh_sunshine) && hit.is(Type::water);
  if ((is_drowned || is_dried) && hit.category != Category::status) return Cause::weather;
  if (hit.target.heed_ability(is_stopped_by_ability(hit))) return Cause::target_ability;
  if (target.holds(Item::air_balloon) && floats_above(hit)) return Cause::target_item;
  if ((target.has(Count::magnet_rise) || target.has(Count::telekinesis)) && floats_above(hit)) return Cause::type;
  if (hit.category == Category::status && hit.meets_substitute()) return Cause::move;
  if (target.holds(Item::safety_goggles) && hit.has(Flag::powder)) return Cause::target_item;
  return hit.priority > 0 && target.on(Terrain::psychic) ? Cause::terrain : Cause::none;
}

}  // namespace tuxcalc::pokemon
