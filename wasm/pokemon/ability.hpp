#pragma once

#include "pokemon/wide_enum.hpp"

namespace tuxcalc::pokemon {

/// The abilities that a rule names. Any other is `none` here.
TUXCALC_WIDE_ENUM(
    Ability, none, adaptability, aerilate, aftermath, air_lock, analytic, anger_point, anger_shell, armor_tail,
    aroma_veil, as_one_glastrier, as_one_spectrier, aura_break, aura_guard, bad_dreams, battle_armor, battle_bond,
    beads_of_ruin, berserk, big_pecks, blaze, bulletproof, cheek_pouch, chlorophyll, clear_body, cloud_nine,
    color_change, comatose, competitive, compound_eyes, contrary, corrosion, cotton_down, cursed_body, cute_charm, damp,
    dark_aura, dauntless_shield, dazzling, defeatist, defiant, delta_stream, desolate_land, disguise, download,
    dragonize, dragons_maw, drizzle, drought, dry_skin, early_bird, earth_eater, eelevate, effect_spore, electric_surge,
    electromorphosis, embody_aspect_cornerstone, embody_aspect_hearthflame, embody_aspect_teal,
    embody_aspect_wellspring, fairy_aura, filter, fire_mane, flame_body, flare_boost, flash_fire, flower_gift,
    flower_veil, fluffy, forecast, full_metal_body, fur_coat, gale_wings, galvanize, gluttony, good_as_gold, gooey,
    gorilla_tactics, grass_pelt, grassy_surge, guard_dog, guts, hadron_engine, harvest, heatproof, heavy_metal,
    huge_power, hunger_switch, hustle, hydration, hyper_cutter, ice_body, ice_face, ice_scales, illuminate, immunity,
    imposter, infiltrator, inner_focus, insomnia, intimidate, intrepid_sword, iron_barbs, iron_fist, justified,
    keen_eye, klutz, leaf_guard, levitate, libero, light_metal, lightning_rod, limber, lingering_aroma, liquid_ooze,
    liquid_voice, long_reach, magic_bounce, magic_guard, magician, magma_armor, marvel_scale, mega_launcher, mega_sol,
    merciless, mimicry, minds_eye, minus, mirror_armor, misty_surge, mold_breaker, moody, motor_drive, multiscale,
    mummy, mycelium_might, neuroforce, neutralizing_gas, no_guard, normalize, oblivious, opportunist, orichalcum_pulse,
    overcoat, overgrow, own_tempo, parental_bond, pastel_veil, perish_body, pickpocket, pickup, piercing_drill,
    pixilate, plus, poison_heal, poison_point, poison_puppeteer, poison_touch, prankster, pressure, primordial_sea,
    prism_armor, protean, protosynthesis, psychic_surge, punk_rock, pure_power, purifying_salt, quark_drive,
    queenly_majesty, quick_draw, quick_feet, rain_dish, rattled, reckless, refrigerate, ripen, rivalry, rock_head,
    rocky_payload, rough_skin, sand_force, sand_rush, sand_spit, sand_stream, sand_veil, sap_sipper, schooling, scrappy,
    screen_cleaner, seed_sower, serene_grace, shadow_shield, sharpness, shed_skin, sheer_force, shell_armor,
    shield_dust, shields_down, simple, skill_link, slow_start, slush_rush, sniper, snow_cloak, snow_warning,
    solar_power, solid_rock, soundproof, speed_boost, stakeout, stall, stamina, stance_change, static_, steadfast,
    steam_engine, steelworker, steely_spirit, stench, sticky_hold, storm_drain, strong_jaw, sturdy, super_luck,
    supersweet_syrup, supreme_overlord, surge_surfer, swarm, sweet_veil, swift_swim, sword_of_ruin, synchronize,
    tablets_of_ruin, tangled_feet, tangling_hair, technician, tera_shell, teraform_zero, teravolt, thermal_exchange,
    thick_fat, tinted_lens, torrent, tough_claws, toxic_boost, toxic_chain, trace, transistor, triage, truant,
    turboblaze, unaware, unburden, unnerve, unseen_fist, vessel_of_ruin, victory_star, vital_spirit, volt_absorb,
    wandering_spirit, water_absorb, water_bubble, water_compaction, water_veil, weak_armor, well_baked_body,
    white_smoke, wind_power, wind_rider, wonder_guard, wonder_skin, zen_mode)

/// Whether Mold Breaker and its kin ignore it.
constexpr bool is_breakable(Ability ability, int generation) {
  using enum Ability;
  if (is_any(ability, dark_aura, fairy_aura)) return generation < 7;
  return is_any(ability, armor_tail, aroma_veil, flower_veil, illuminate, magic_bounce, aura_break, aura_guard,
                battle_armor, big_pecks, bulletproof, clear_body, contrary, damp, dazzling, disguise, dry_skin,
                earth_eater, eelevate, filter, flash_fire, flower_gift, fluffy, fur_coat, good_as_gold, grass_pelt,
                guard_dog, heatproof, heavy_metal, hyper_cutter, ice_face, ice_scales, immunity, inner_focus, insomnia,
                keen_eye, leaf_guard, levitate, light_metal, lightning_rod, limber, magma_armor, marvel_scale,
                minds_eye, mirror_armor, motor_drive, multiscale, oblivious, overcoat, own_tempo, pastel_veil,
                punk_rock, purifying_salt, queenly_majesty, sand_veil, sap_sipper, shell_armor, shield_dust, simple,
                snow_cloak, solid_rock, soundproof, sticky_hold, storm_drain, sturdy, sweet_veil, tangled_feet,
                tera_shell, thermal_exchange, thick_fat, unaware, vital_spirit, volt_absorb, water_absorb, water_bubble,
                water_veil, well_baked_body, white_smoke, wind_rider, wonder_guard, wonder_skin);
}

/// Whether it is that of a form which Terastallizing brings.
constexpr bool comes_with_tera(Ability ability) {
  using enum Ability;
  return is_any(ability, embody_aspect_cornerstone, embody_aspect_hearthflame, embody_aspect_teal,
                embody_aspect_wellspring, teraform_zero);
}

/// Whether it outlasts Neutralizing Gas and Mummy.
constexpr bool is_permanent(Ability ability) {
  using enum Ability;
  return is_any(ability, as_one_glastrier, as_one_spectrier, battle_bond, comatose, disguise, ice_face, schooling,
                shields_down, stance_change, zen_mode);
}

}  // namespace tuxcalc::pokemon
