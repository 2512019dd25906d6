#pragma once

#include <array>
#include <optional>
#include "pokemon/powering.hpp"
#include "pokemon/wide_enum.hpp"
#include "support/result.hpp"

namespace tuxcalc::pokemon {

/// The moves that a rule names. Any other is `none` here, and does only what its figures say.
TUXCALC_WIDE_ENUM(
    MoveRule, none, acrobatics, acupressure, alluring_voice, aqua_ring, assurance, attract, aura_wheel, aurora_veil,
    autotomize, avalanche, baneful_bunker, barb_barrage, beak_blast, beat_up, belch, belly_drum, bestow,
    bleakwind_storm, blizzard, body_press, body_slam, bolt_beak, brick_break, brine, bug_bite, burn_up, burning_bulwark,
    burning_jealousy, camouflage, captivate, charge, chatter, chloroblast, clangorous_soul, clear_smog,
    collision_course, conversion, core_enforcer, corrosive_gas, counter, court_change, crafty_shield, crush_grip, curse,
    dark_void, defense_curl, defog, dig, dire_claw, disable, dive, doodle, doom_desire, dragon_rage, dream_eater,
    earthquake, echoed_voice, eerie_spell, electrify, electro_ball, electro_shot, embargo, encore, endeavor, endure,
    entrainment, eruption, expanding_force, facade, fake_out, false_swipe, fickle_beam, fillet_away, final_gambit,
    fire_fang, fissure, flail, fling, floral_healing, flower_shield, fly, flying_press, focus_energy, focus_punch,
    foresight, foul_play, freeze_dry, frustration, fury_cutter, future_sight, gastro_acid, gear_up, glaive_rush,
    grassy_glide, grav_apple, gravity, growth, guard_split, guard_swap, gust, gyro_ball, hard_press, haze, heal_bell,
    heal_block, heal_pulse, heart_swap, heavy_slam, hex, hidden_power, hydro_steam, hyperspace_fury, ice_spinner,
    imprison, incinerate, ingrain, instruct, ion_deluge, ivy_cudgel, judgment, jungle_healing, kings_shield, knock_off,
    laser_focus, lash_out, last_resort, last_respects, leech_seed, light_screen, lock_on, low_kick, lucky_chant,
    magic_coat, magic_powder, magic_room, magnet_rise, magnetic_flux, magnitude, mat_block, memento, metal_burst,
    meteor_beam, mind_blown, minimize, miracle_eye, mirror_coat, mist, misty_explosion, moonlight, mud_sport,
    multi_attack, natural_gift, nature_power, nightmare, nihil_light, no_retreat, obstruct, octolock, pain_split,
    payback, perish_song, photon_geyser, poltergeist, powder, power_split, power_swap, power_trick, present, protect,
    psyblade, psych_up, psychic_noise, psycho_shift, psywave, punishment, purify, pursuit, quick_guard, rage, rage_fist,
    raging_bull, rapid_spin, recycle, reflect, reflect_type, refresh, relic_song, rest, return_, revelation_dance,
    rising_voltage, role_play, rollout, roost, rototiller, safeguard, salt_cure, secret_power, seismic_toss, sheer_cold,
    shell_side_arm, shell_trap, shore_up, silk_trap, simple_beam, skill_swap, skull_bash, sky_drop, sky_uppercut,
    sleep_talk, smack_down, smelling_salts, snore, soak, solar_beam, sonic_boom, sparkling_aria, spectral_thief,
    speed_swap, spiky_shield, spit_up, spite, steel_roller, stockpile, stomp, stomping_tantrum, stored_power,
    strength_sap, struggle, stuff_cheeks, substitute, sucker_punch, super_fang, surf, swallow, synchronoise, syrup_bomb,
    tailwind, take_heart, tar_shot, taunt, teatime, techno_blast, telekinesis, temper_flare, tera_blast, tera_starstorm,
    terrain_pulse, thief, thousand_arrows, throat_chop, thunder, thunder_wave, tidy_up, topsy_turvy, torment, toxic,
    transform, tri_attack, trick, trick_room, triple_kick, trump_card, upper_hand, uproar, venom_drench, venoshock,
    wake_up_slap, water_shuriken, water_sport, weather_ball, wide_guard, wish, wonder_room, worry_seed, yawn)

TUXCALC_NAMED_ENUM(Flag, contact, punch, bite, pulse, sound, bullet, slicing, wind, powder, heal, protect, charge,
                   recharge, defrost, gravity, cant_use_twice, no_parental_bond, spread, aims_at_foe, has_secondary,
                   always_critical, ignores_ability, ignores_stages, hits_defence, accuracy_per_hit, crashes,
                   self_destructs, thaws_target, rampages, binds, hides)

/// What a move does beside its damage.
struct Effect {
  int chance = 0;             ///< In percent; 0 for no effect.
  bool is_secondary = false;  ///< Subject to Sheer Force, Serene Grace and Shield Dust.
  bool on_user = false;
  Status status = Status::none;
  bool flinches = false;
  bool confuses = false;
  Stages stages;
};

struct Share {
  int numerator = 0;
  int denominator = 1;

  /// To the nearest whole number, but at least 1 of anything.
  constexpr int of(int whole) const {
    return whole * numerator == 0 ? 0 : std::max(1, (2 * whole * numerator + denominator) / (2 * denominator));
  }
};

struct Move {
  MoveRule rule = MoveRule::none;
  Type type = Type::normal;
  Category category = Category::physical;
  int power = 0;
  int accuracy = 0;  ///< In percent; 0 never misses.
  int priority = 0;
  int pp = 16;
  EnumSet<Flag> flags{Flag::protect, Flag::aims_at_foe};
  int least_hits = 1;
  int most_hits = 1;
  int critical_stage = 0;
  Share recoil{};
  Share drain{};
  Share healing{};
  Weather weather = Weather::none;
  Terrain terrain = Terrain::none;
  std::array<Effect, 3> effects{};
  bool hits_ally = false;
  std::optional<Powering> powering{};
  /// For a Z-Move or a Max Move: its place in `PowerUp::moves`, or their count for a status move used as a Z-Move.
  std::optional<int> powered_as{};
  int identity = 0;  ///< The same for two moves of one name, which Imprison asks.

  constexpr bool has(Extra extra) const { return powering && powering->extra == extra; }
};

inline constexpr int max_hits = 10;

/// Each of three PP Ups adds a fifth.
constexpr int max_pp(std::uint8_t listed) { return listed * 8 / 5; }

/// Champions has no PP Ups: a listed 5, 10, 15 and 20 or more give 8, 12, 16 and 20.
constexpr int max_champions_pp(std::uint8_t listed) { return std::min(20, listed * 4 / 5 + 4); }

inline constexpr Move struggle{.rule = MoveRule::struggle,
                               .type = Type::none,
                               .power = 50,
                               .flags = {Flag::contact, Flag::protect, Flag::aims_at_foe}};

Result<void> validate(const Move& move);

}  // namespace tuxcalc::pokemon
