#pragma once

#include <array>
#include <optional>
#include "pokemon/powering.hpp"
#include "support/result.hpp"

namespace tuxcalc::pokemon {

/// The moves that a rule names. Any other is `none` here, and does only what its figures say.
TUXCALC_NAMED_ENUM(MoveRule, none, acrobatics, assurance, aura_wheel, aurora_veil, avalanche, barb_barrage, belly_drum,
                   bleakwind_storm, blizzard, body_press, bolt_beak, brick_break, brine, charge, chloroblast,
                   clear_smog, collision_course, crush_grip, dire_claw, doom_desire, dragon_rage, dream_eater,
                   earthquake, echoed_voice, electro_ball, electro_shot, endeavor, eruption, expanding_force, facade,
                   fake_out, false_swipe, final_gambit, fire_fang, fissure, flail, fling, flying_press, focus_energy,
                   focus_punch, foul_play, freeze_dry, fury_cutter, future_sight, grassy_glide, grav_apple, growth,
                   gyro_ball, hard_press, haze, heavy_slam, hex, hidden_power, hydro_steam, ice_spinner, ivy_cudgel,
                   judgment, knock_off, lash_out, last_respects, leech_seed, light_screen, low_kick, meteor_beam,
                   mind_blown, misty_explosion, moonlight, multi_attack, natural_gift, nature_power, nihil_light,
                   payback, photon_geyser, poltergeist, present, protect, psyblade, punishment, pursuit, rage_fist,
                   raging_bull, reflect, rest, revelation_dance, rising_voltage, salt_cure, seismic_toss, sheer_cold,
                   shell_side_arm, shore_up, sky_drop, smack_down, smelling_salts, solar_beam, sonic_boom,
                   spectral_thief, steel_roller, stomping_tantrum, stored_power, struggle, sucker_punch, super_fang,
                   synchronoise, tailwind, techno_blast, tera_blast, tera_starstorm, terrain_pulse, thousand_arrows,
                   thunder, thunder_wave, toxic, tri_attack, trick_room, triple_kick, venoshock, wake_up_slap,
                   water_shuriken, weather_ball)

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
