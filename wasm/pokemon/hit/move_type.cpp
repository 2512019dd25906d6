#include "pokemon/hit/move_type.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum MoveRule;

Type weather_type(const Battler& user) {
  const bool is_sheltered = user.holds(Item::utility_umbrella);
  if ((user.is_in_sun() || user.has(Ability::mega_sol)) && !is_sheltered) return Type::fire;
  if (user.is_in_rain() && !is_sheltered) return Type::water;
  if (user.under(Weather::sand)) return Type::rock;
  return user.is_in_snow() ? Type::ice : Type::normal;
}

Type terrain_type(Terrain terrain) {
  constexpr std::array types{Type::normal, Type::electric, Type::grass, Type::fairy, Type::psychic};
  return types[std::to_underlying(terrain)];
}

struct Signature {
  MoveRule move;
  Form user;
  Type type;
};

constexpr std::array signatures = std::to_array<Signature>({
    {aura_wheel, Form::hangry_morpeko, Type::dark},
    {raging_bull, Form::aqua_tauros, Type::water},
    {raging_bull, Form::blaze_tauros, Type::fire},
    {raging_bull, Form::combat_tauros, Type::fighting},
    {ivy_cudgel, Form::cornerstone_ogerpon, Type::rock},
    {ivy_cudgel, Form::hearthflame_ogerpon, Type::fire},
    {ivy_cudgel, Form::wellspring_ogerpon, Type::water},
    {tera_starstorm, Form::stellar_terapagos, Type::stellar},
});

/// The type of a move that picks its own, which no ability then changes.
std::optional<Type> chosen_type(const Hit& hit) {
  const Battler& user = hit.user;
  const Type tera = user.tera();
  const auto from_item = [&](Item kind) { return user.holds(kind) ? user.item().types[0] : hit.move.type; };
  switch (hit.move.rule) {
    case weather_ball: return weather_type(user);
    case judgment: return from_item(Item::plate);
    case techno_blast: return from_item(Item::drive);
    case multi_attack: return from_item(Item::memory);
    case natural_gift: return user.can_use_item() && user.item().gift_power > 0 ? user.item().gift_type : Type::normal;
    case nature_power: return user.generation() == 5 ? Type::ground : terrain_type(user.state.terrain);
    case terrain_pulse: return user.is_grounded() ? terrain_type(user.state.terrain) : Type::normal;
    case revelation_dance: return tera == Type::none ? user.now.types[0] : tera;
    case tera_blast: return tera == Type::none ? std::nullopt : std::optional{tera};
    case MoveRule::struggle: return Type::none;
    default: return std::nullopt;
  }
}

/// What an ability turns Normal moves into.
Type converted_type(Ability ability) {
  switch (ability) {
    case Ability::aerilate: return Type::flying;
    case Ability::dragonize: return Type::dragon;
    case Ability::galvanize: return Type::electric;
    case Ability::pixilate: return Type::fairy;
    case Ability::refrigerate: return Type::ice;
    default: return Type::normal;
  }
}

void settle_type(Hit& hit) {
  if (const auto chosen = chosen_type(hit)) {
    hit.type = *chosen;
    return;
  }
  if (!hit.user.is(Form::other)) {
    for (const auto [move, user, type] : signatures) {
      if (hit.is(move) && hit.user.is(user)) hit.type = type;
    }
  }
  // A Z-Move or a Max Move has been picked by its type already.
  if (hit.is_powered()) return;
  if (hit.user.has(Ability::normalize)) {
    hit.type = Type::normal;
    hit.is_converted = hit.user.generation() >= 7;
  } else if (hit.user.has(Ability::liquid_voice) && hit.has(Flag::sound)) {
    hit.type = Type::water;
  } else if (hit.is(Type::normal)) {
    hit.type = converted_type(hit.user.ability());
    hit.is_converted = hit.user.heed_ability(!hit.is(Type::normal));
  }
}

Category category_of(const Hit& hit) {
  const Battler& user = hit.user;
  const auto physical_if = [](bool holds) { return holds ? Category::physical : Category::special; };
  const bool has_tera = user.tera() != Type::none;
  const bool follows_stats = hit.is(photon_geyser) || (has_tera && hit.is(tera_blast)) ||
                             (has_tera && hit.is(tera_starstorm) && user.is(Form::stellar_terapagos));
  if (follows_stats) return physical_if(user.stat(Stat::atk) > user.stat(Stat::spa));
  if (hit.is(nature_power)) return physical_if(user.generation() == 5);
  if (!hit.is(shell_side_arm)) return hit.move.category;
  // The games break a tie at random; we call it special.
  return physical_if(std::int64_t{user.stat(Stat::atk)} * hit.target.true_defence(Stat::spd) >
                     std::int64_t{user.stat(Stat::spa)} * hit.target.true_defence(Stat::def));
}

bool reaches_all_foes(const Hit& hit) {
  if (hit.is(expanding_force)) return hit.user.on(Terrain::psychic);
  if (hit.is(tera_starstorm)) return hit.user.is(Form::stellar_terapagos);
  return hit.has(Flag::spread) || (hit.is(nature_power) && hit.user.generation() == 5);
}

}  // namespace

void settle_kind(Hit& hit) {
  settle_type(hit);
  if (hit.user.has(hit.is(Type::normal) ? Volatile::ionized : Volatile::electrified) && !hit.is(MoveRule::struggle))
    hit.type = Type::electric;
  hit.category = category_of(hit);
  hit.is_spread = hit.user.under(FieldCondition::doubles) && reaches_all_foes(hit);
  const bool touches = hit.has(Flag::contact) || (hit.is(shell_side_arm) && hit.is_physical());
  const bool is_gloved = hit.has(Flag::punch) && hit.user.holds(Item::punching_glove);
  hit.makes_contact = touches && !is_gloved && !hit.user.has(Ability::long_reach);
}

}  // namespace tuxcalc::pokemon
