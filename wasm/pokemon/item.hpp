#pragma once

#include "pokemon/vocabulary.hpp"

namespace tuxcalc::pokemon {

/// What a held item does. The first line's are families, whose members differ in the figures of `HeldItem`. Any item
/// that no rule names is `none` here.
TUXCALC_NAMED_ENUM(Item, none, type_booster, plate, gem, drive, memory, legendary_orb, mask, resist_berry,
                   flavour_berry, stat_berry, status_berry, terrain_seed, weather_rock, training_weight, ability_shield,
                   absorb_bulb, adrenaline_orb, air_balloon, assault_vest, berry_juice, big_root, binding_band,
                   black_sludge, blunder_policy, booster_energy, bright_powder, cell_battery, choice_band, choice_scarf,
                   choice_specs, clear_amulet, covert_cloak, custap_berry, deep_sea_scale, deep_sea_tooth, destiny_knot,
                   enigma_berry, eviolite, expert_belt, flame_orb, float_stone, focus_band, focus_sash, grip_claw,
                   heavy_duty_boots, iron_ball, jaboca_berry, kee_berry, kings_rock, lagging_tail, lansat_berry,
                   lax_incense, leek, leftovers, leppa_berry, life_orb, light_ball, light_clay, loaded_dice, lum_berry,
                   luminous_moss, maranga_berry, mental_herb, metal_powder, metronome, micle_berry, mirror_herb,
                   muscle_band, oran_berry, persim_berry, power_herb, protective_pads, punching_glove, quick_claw,
                   quick_powder, ring_target, rocky_helmet, room_service, rowap_berry, safety_goggles, scope_lens,
                   sea_incense, shell_bell, sitrus_berry, snowball, soul_dew, starf_berry, sticky_barb,
                   terrain_extender, thick_club, throat_spray, toxic_orb, utility_umbrella, weakness_policy, white_herb,
                   wide_lens, wise_glasses, zoom_lens)

struct HeldItem {
  Item kind = Item::none;
  Types types{};         ///< That it boosts, resists or gives to a move.
  Stat stat = Stat::hp;  ///< That it raises, or whose flavour it has.
  Status cures = Status::none;
  Weather weather = Weather::none;
  Terrain terrain = Terrain::none;
  int fling_power = 0;
  Type gift_type = Type::none;  ///< Natural Gift's; only berries have one.
  int gift_power = 0;
};

}  // namespace tuxcalc::pokemon
