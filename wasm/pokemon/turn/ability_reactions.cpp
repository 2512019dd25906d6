#include "pokemon/early/turn.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/reactions.hpp"
#include "support/keyed_rows.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;
using enum Trigger;
using Row = Reaction<Ability>;

/// A duel starts as both enter, so there an ability that acts on entry is on unless it is switched off.
bool is_set_off(const Battler& self) { return self.monster.ability_on.value_or(self.battle.is_duel()); }

template <Stat Which, int By = 1>
void raise(const Event& event) {
  change_stage(event.self, Which, By);
}

template <Stat Which, int By, Type... Types>
void raise_if_hit_by(const Event& event) {
  if (event.hit->is(Types...)) change_stage(event.self, Which, By);
}

template <Stat Which>
void raise_on_entry(const Event& event) {
  if (event.self.generation() == 8 || is_set_off(event.self)) change_stage(event.self, Which, 1);
}

/// What the user set for the field comes first.
template <Weather Summoned>
void summon(const Event& event) {
  const Battler& self = event.self;
  const Weather weather = Summoned == Weather::snow && self.generation() < 9 ? Weather::hail : Summoned;
  if (self.battle.is_duel() && is_set_off(self) && self.battle.field.weather == Weather::none)
    set_weather(self, weather, true);
}

template <Terrain Summoned>
void summon(const Event& event) {
  const Battler& self = event.self;
  if (self.battle.is_duel() && is_set_off(self) && self.battle.field.terrain == Terrain::none)
    set_terrain(self, Summoned);
}

template <Status Given>
void afflict(const Event& event) {
  if (can_get_status(event.foe, Given) && event.happens(30)) give_status_by_foe(event.foe, Given);
}

template <Status Given>
void afflict_target(const Event& event) {
  const bool reaches = Given == Status::bad_poison || event.hit->makes_contact;
  if (reaches && !event.foe.has(shield_dust) && !event.foe.holds(Item::covert_cloak)) afflict<Given>(event);
}

void drink(const Event& event) { heal(event.self, part_of_hp(event.self, 4)); }
void prick(const Event& event) { hurt_attacker(event.foe, part_of_hp(event.foe, 8)); }
void slow_foe(const Event& event) { change_stage_by_foe(event.foe, Stat::spe, -1); }
void switch_on(const Event& event) { event.self.now.volatiles.set(Volatile::ability_on); }

void pass_on(const Event& event) {
  event.foe.heed_ability();
  const Ability theirs = event.foe.now.ability;
  if (is_permanent(theirs) || event.foe.holds(Item::ability_shield)) return;
  event.foe.now.ability = event.self.now.ability;
  if (event.self.has(wandering_spirit)) event.self.now.ability = theirs;
}

void daunt(const Event& event) {
  const Battler& foe = event.foe;
  if (!is_set_off(event.self) || (foe.generation() >= 8 && foe.has(inner_focus, oblivious, own_tempo, scrappy))) return;
  if (foe.holds(Item::adrenaline_orb) && foe.battle.is_duel()) {
    change_stage(foe, Stat::spe, 1);
    lose_item(foe);
  }
  if (foe.has(guard_dog)) return change_stage(foe, Stat::atk, 1);
  change_stage_by_foe(foe, Stat::atk, -1);
  if (foe.has(rattled) && foe.generation() >= 8) change_stage(foe, Stat::spe, 1);
}

void study_foe(const Event& event) {
  const bool is_softer_physically = event.foe.true_defence(Stat::def) < event.foe.true_defence(Stat::spd);
  change_stage(event.self, is_softer_physically ? Stat::atk : Stat::spa, 1);
}

void calm_field(const Event& event) {
  if (!event.self.has(Volatile::ability_on)) return;
  event.self.state.weather = Weather::none;
  event.self.state.terrain = Terrain::none;
}

void shed_armor(const Event& event) {
  if (!event.hit->is_physical()) return;
  change_stage(event.self, Stat::def, -1);
  change_stage(event.self, Stat::spe, event.self.generation() >= 7 ? 2 : 1);
}

void scatter_spores(const Event& event) {
  const Battler& foe = event.foe;
  const bool is_proof =
      foe.generation() >= 6 && (foe.is(Type::grass) || foe.has(overcoat) || foe.holds(Item::safety_goggles));
  if (is_proof || !foe.has(Status::none) || !event.happens(30)) return;
  // 11% sleep, 10% paralysis and 9% poison.
  give_status_by_foe(foe, event.dice.chance(11 / 30.0)   ? Status::sleep
                          : event.dice.chance(10 / 19.0) ? Status::paralysis
                                                         : Status::poison);
}

bool has_fallen_to_half(const Event& event) {
  return event.self.has(Volatile::above_half) && event.self.is_at_most(2) && !is_sheer(*event.hit);
}

void crack_shell(const Event& event) {
  if (!has_fallen_to_half(event)) return;
  for (const Stat stat : stats_after_hp) change_stage(event.self, stat, is_any(stat, Stat::def, Stat::spd) ? -1 : 1);
}

void take_colour(const Event& event) {
  if (!event.hit->is(Type::none, Type::stellar) && !event.self.is(event.hit->type) && !is_sheer(*event.hit))
    event.self.now.types = {event.hit->type};
}

bool is_unsheltered(const Event& event) { return !event.self.holds(Item::utility_umbrella); }

void scorch(const Event& event) {
  if (event.self.is_in_sun() && is_unsheltered(event)) take_indirect_damage(event.self, part_of_hp(event.self, 8));
}

template <int OneIn>
void soak(const Event& event) {
  if (event.self.is_in_rain() && is_unsheltered(event)) heal(event.self, part_of_hp(event.self, OneIn));
}

void start_slowly(const Event& event) { event.self.now.volatiles.set(Volatile::ability_on, is_set_off(event.self)); }

void ride_tailwind(const Event& event) {
  if (event.self.now.tailwind > 0) change_stage(event.self, Stat::atk, 1);
}

void charge_by_wind(const Event& event) {
  if (event.hit->has(Flag::wind)) event.self.now.volatiles.set(Volatile::charged);
}

void burst(const Event& event) {
  if (!event.self.stands() && !event.foe.has(damp)) hurt_attacker(event.foe, part_of_hp(event.foe, 4));
}

void go_berserk(const Event& event) {
  if (has_fallen_to_half(event)) change_stage(event.self, Stat::spa, 1);
}

void frost_over(const Event& event) {
  if (event.self.is_in_snow()) heal(event.self, part_of_hp(event.self, 16));
}

void wash_clean(const Event& event) {
  if (event.self.is_in_rain() && is_unsheltered(event)) cure(event.self);
}

void moult(const Event& event) {
  if (!event.self.has(Status::none) && event.happens(33)) cure(event.self);
}

void haunt(const Event& event) {
  if (event.foe.is_asleep()) take_indirect_damage(event.foe, part_of_hp(event.foe, 8));
}

/// A lone attack takes these forms as given.
void follow_hp(const Event& event) {
  const Battler& self = event.self;
  if (!self.battle.is_duel() || !self.monster.other_form) return;
  if (self.has(zen_mode)) be_in_form(self, Form::zen_darmanitan, self.is_at_most(2));
  if (self.has(shields_down)) be_in_form(self, Form::meteor_minior, !self.is_at_most(2));
  if (self.has(schooling)) be_in_form(self, Form::school_wishiwashi, self.monster.level >= 20 && !self.is_at_most(4));
}

void switch_hunger(const Event& event) {
  if (event.self.tera() == Type::none) take_form(event.self, !event.self.has(Mark::other_form));
}

void swing_mood(const Event& event) {
  const Battler& self = event.self;
  if (!self.battle.is_duel()) return;
  const auto stats =
      std::span{staged_stats}.first(self.generation() >= 8 ? stats_after_hp.size() : staged_stats.size());
  const Stat raised = any_stat_short_of(self, max_stage, stats, event.dice);
  const Stat lowered = any_stat_short_of(self, -max_stage, stats, event.dice, raised);
  change_stage(self, raised, 2);
  change_stage(self, lowered, -1);
}

void regrow(const Event& event) {
  const Battler& self = event.self;
  if (!self.has(Mark::item_spent) || self.has(Volatile::holds_item) || self.item().gift_power == 0) return;
  if (self.is_in_sun() || event.happens(50)) receive_item(self, self.has(Mark::foreign_item));
}

void copy_ability(const Event& event) {
  const Ability theirs = event.foe.now.ability;
  if (!event.self.battle.is_duel() || !is_set_off(event.self) || is_permanent(theirs)) return;
  if (is_any(theirs, trace, imposter, flower_gift, forecast, hunger_switch, neutralizing_gas, poison_puppeteer,
             protosynthesis, quark_drive, tera_shell, teraform_zero, embody_aspect_cornerstone,
             embody_aspect_hearthflame, embody_aspect_teal, embody_aspect_wellspring))
    return;
  event.self.now.ability = theirs;
  react_with_ability(enters, event);
}

void clean_screens(const Event& event) {
  if (!event.self.battle.is_duel()) return;
  for (Fighter& side : event.self.state.fighters) side.reflect = side.light_screen = side.aurora_veil = 0;
}

void spill_syrup(const Event& event) {
  if (is_set_off(event.self)) change_stage_by_foe(event.foe, Stat::evasion, -1);
}

void curse_move(const Event& event) {
  Fighter& foe = event.foe.now;
  if (foe.move >= struggling || event.foe.has(Count::disable) || !event.happens(30)) return;
  if (trouble(event.foe, Count::disable, 4)) foe.disabled_move = foe.move;
}

void charm(const Event& event) {
  if (event.self.battle.is_duel() && event.self.gender() != event.foe.gender() && event.happens(30))
    infatuate(event.foe);
}

void doom_both(const Event& event) {
  if (!event.self.battle.is_duel() || event.foe.has(Count::perish)) return;
  for (Fighter& side : event.self.state.fighters) side.marks.start(Count::perish, 4);
}

void pick_pocket(const Event& event) {
  if (event.hit->makes_contact && !is_sheer(*event.hit)) steal_item(event.self, event.foe);
}

/// A berry that the hit has set off is eaten before Magician can take it.
void conjure_item(const Event& event) {
  for (const Trigger moment : {Trigger::hp_changes, Trigger::is_afflicted})
    react_with_item(moment, {event.foe, event.self, event.dice});
  steal_item(event.self, event.foe);
}

void pick_up(const Event& event) {
  const auto& [self, foe] = std::tie(event.self, event.foe);
  if (!self.battle.is_duel() || !foe.has(Volatile::dropped_item)) return;
  if (self.has(Volatile::holds_item) || foe.has(Volatile::holds_item)) return;
  foe.mark(Mark::item_spent, false);
  receive_item(self, !foe.has(Mark::foreign_item));
}

void impersonate(const Event& event) {
  if (is_set_off(event.self)) transform_into_foe(event.self);
}

constexpr KeyedRows reactions{std::to_array<Row>({
    {dauntless_shield, enters, raise_on_entry<Stat::def>},
    {embody_aspect_cornerstone, enters, raise<Stat::def>},
    {embody_aspect_hearthflame, enters, raise<Stat::atk>},
    {embody_aspect_teal, enters, raise<Stat::spe>},
    {embody_aspect_wellspring, enters, raise<Stat::spd>},
    {teraform_zero, enters, calm_field},
    {slow_start, enters, start_slowly},
    {drizzle, enters, summon<Weather::rain>},
    {drought, enters, summon<Weather::sun>},
    {orichalcum_pulse, enters, summon<Weather::sun>},
    {sand_stream, enters, summon<Weather::sand>},
    {snow_warning, enters, summon<Weather::snow>},
    {delta_stream, enters, summon<Weather::strong_winds>},
    {desolate_land, enters, summon<Weather::harsh_sunshine>},
    {primordial_sea, enters, summon<Weather::heavy_rain>},
    {electric_surge, enters, summon<Terrain::electric>},
    {hadron_engine, enters, summon<Terrain::electric>},
    {grassy_surge, enters, summon<Terrain::grassy>},
    {misty_surge, enters, summon<Terrain::misty>},
    {psychic_surge, enters, summon<Terrain::psychic>},
    {trace, enters, copy_ability},
    {screen_cleaner, enters, clean_screens},
    {schooling, enters, follow_hp},
    {shields_down, enters, follow_hp},
    {supersweet_syrup, sees_foe, spill_syrup},
    {imposter, sees_foe, impersonate},
    {intimidate, sees_foe, daunt},
    {download, sees_foe, study_foe},
    {intrepid_sword, sees_foe, raise_on_entry<Stat::atk>},
    {wind_rider, sees_foe, ride_tailwind},

    {dry_skin, absorbs, drink},
    {earth_eater, absorbs, drink},
    {volt_absorb, absorbs, drink},
    {water_absorb, absorbs, drink},
    {flash_fire, absorbs, switch_on},
    {lightning_rod, absorbs, raise<Stat::spa>},
    {storm_drain, absorbs, raise<Stat::spa>},
    {motor_drive, absorbs, raise<Stat::spe>},
    {sap_sipper, absorbs, raise<Stat::atk>},
    {wind_rider, absorbs, raise<Stat::atk>},
    {well_baked_body, absorbs, raise<Stat::def, 2>},

    {poison_touch, strikes, afflict_target<Status::poison>},
    {toxic_chain, strikes, afflict_target<Status::bad_poison>},

    {stamina, is_struck, raise<Stat::def>},
    {weak_armor, is_struck, shed_armor},
    {water_compaction, is_struck, raise_if_hit_by<Stat::def, 2, Type::water>},
    {justified, is_struck, raise_if_hit_by<Stat::atk, 1, Type::dark>},
    {rattled, is_struck, raise_if_hit_by<Stat::spe, 1, Type::bug, Type::dark, Type::ghost>},
    {steam_engine, is_struck, raise_if_hit_by<Stat::spe, 6, Type::fire, Type::water>},
    {thermal_exchange, is_struck, raise_if_hit_by<Stat::atk, 1, Type::fire>},
    {cotton_down, is_struck, slow_foe},
    {electromorphosis, is_struck, [](const Event& event) { event.self.now.volatiles.set(Volatile::charged); }},
    {wind_power, is_struck, charge_by_wind},
    {sand_spit, is_struck, [](const Event& event) { set_weather(event.self, Weather::sand, true); }},
    {seed_sower, is_struck, [](const Event& event) { set_terrain(event.self, Terrain::grassy); }},

    {cursed_body, is_struck, curse_move},

    {cute_charm, is_touched, charm},
    {perish_body, is_touched, doom_both},
    {iron_barbs, is_touched, prick},
    {rough_skin, is_touched, prick},
    {aftermath, is_touched, burst},
    {effect_spore, is_touched, scatter_spores},
    {flame_body, is_touched, afflict<Status::burn>},
    {poison_point, is_touched, afflict<Status::poison>},
    {static_, is_touched, afflict<Status::paralysis>},
    {gooey, is_touched, slow_foe},
    {tangling_hair, is_touched, slow_foe},
    {lingering_aroma, is_touched, pass_on},
    {mummy, is_touched, pass_on},
    {wandering_spirit, is_touched, pass_on},

    {magician, has_attacked, conjure_item},
    {pickpocket, was_attacked, pick_pocket},
    {anger_shell, was_attacked, crack_shell},
    {berserk, was_attacked, go_berserk},
    {color_change, was_attacked, take_colour},

    {dry_skin, feels_weather, scorch},
    {dry_skin, feels_weather, soak<8>},
    {rain_dish, feels_weather, soak<16>},
    {solar_power, feels_weather, scorch},
    {ice_body, feels_weather, frost_over},
    {hydration, recovers, wash_clean},
    {shed_skin, recovers, moult},
    {bad_dreams, turn_ends, haunt},
    {harvest, turn_ends, regrow},
    {hunger_switch, turn_ends, switch_hunger},
    {pickup, turn_ends, pick_up},
    {moody, turn_ends, swing_mood},
    {schooling, turn_ends, follow_hp},
    {shields_down, turn_ends, follow_hp},
    {zen_mode, turn_ends, follow_hp},
    {speed_boost, turn_ends, raise<Stat::spe>},
})};

}  // namespace

void react_with_ability(Trigger trigger, const Event& event) {
  if (event.self.is_early() && early::reacts_with_ability(trigger, event)) return;
  reactions.each(event.self.ability(), [&](const Row& row) {
    if (row.trigger != trigger) return;
    EnumSet<Influence>& unheeded = event.self.battle.unheeded;
    const Influence own = ability_influence(event.self.side);
    // A state does not show all that befalls a range of HP.
    event.self.heed_ability(event.self.battle.ranges != nullptr);
    if (!has_duels() || !unheeded.has(own)) return row.act(event);
    // Most find nothing to do, and so count as unheeded still.
    const State before = event.self.state;
    row.act(event);
    unheeded.set(own, odds::is_same(before, event.self.state));
  });
}

EnumSet<Trigger> moments_of(Ability ability) {
  EnumSet<Trigger> moments;
  reactions.each(ability, [&](const Row& row) { moments.set(row.trigger); });
  return moments;
}

}  // namespace tuxcalc::pokemon
