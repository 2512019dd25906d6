#include "bindings/marshal.hpp"
#include "go/base_stats.hpp"
#include "go/damage.hpp"
#include "go/iv_search.hpp"
#include "go/league.hpp"
#include "go/power_up.hpp"

using namespace emscripten;
using namespace tuxcalc;
using namespace tuxcalc::bindings;
using namespace tuxcalc::go;

namespace tuxcalc::bindings {
template <>
inline constexpr auto names_of<Type> =
    names("none", "normal", "fire", "water", "electric", "grass", "ice", "fighting", "poison", "ground", "flying",
          "psychic", "bug", "rock", "ghost", "dragon", "dark", "steel", "fairy");
template <>
inline constexpr auto names_of<Origin> =
    names("unknown", "wild", "weather-boosted", "raid", "egg", "research", "league-reward", "shadow-raid", "good-trade",
          "great-trade", "ultra-trade", "best-trade", "lucky-trade", "purified");
template <>
inline constexpr auto names_of<Weather> =
    names("none", "clear", "rain", "partly-cloudy", "cloudy", "windy", "snow", "fog");
template <>
inline constexpr auto names_of<Friendship> = names("none", "good", "great", "ultra", "best", "above-best");
template <>
inline constexpr auto names_of<MegaBoost> = names("none", "other-type", "same-type");
template <>
inline constexpr auto names_of<Charge> = names("base", "nice", "great", "excellent");
}  // namespace tuxcalc::bindings

namespace {

Result<Stats> checked_stats(const Individual& individual) {
  return validate(individual).transform([&] { return stats_of(individual); });
}

Result<double> checked_multiplier(double level) {
  return validate_level(level).transform([&] { return cp_multiplier(level); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(go_stats) {
  value_object<Triple>("Triple")
      .field("attack", &Triple::attack)
      .field("defense", &Triple::defense)
      .field("stamina", &Triple::stamina);
  value_object<Individual>("Individual")
      .field("base", &Individual::base)
      .field("ivs", &Individual::ivs)
      .field("level", &Individual::level);
  value_object<Stats>("Stats")
      .field("attack", &Stats::attack)
      .field("defense", &Stats::defense)
      .field("hp", &Stats::hp)
      .field("cp", &Stats::cp);
  value_object<MainSeriesStats>("MainSeriesStats")
      .field("hp", &MainSeriesStats::hp)
      .field("atk", &MainSeriesStats::atk)
      .field("def", &MainSeriesStats::def)
      .field("spa", &MainSeriesStats::spa)
      .field("spd", &MainSeriesStats::spd)
      .field("spe", &MainSeriesStats::spe);
  register_optional<MainSeriesStats>();
  register_result<Triple>("Triple");
  register_result<Stats>("Stats");
  function("deriveBaseStats(stats, normalForm)", &derive_base_stats);
  function("stats(individual)", &checked_stats);
  function("cpMultiplier(level)", &checked_multiplier);
  function("gymHp(hp)", &gym_hp);
  function("appraisal(ivs)", &appraisal_of);

  register_enum<Origin>();
  value_object<Reading>("Reading")
      .field("base", &Reading::base)
      .field("cp", &Reading::cp)
      .field("hp", &Reading::hp)
      .field("stars", &Reading::stars)
      .field("level", &Reading::level)
      .field("origin", &Reading::origin)
      .field("isAsCaught", &Reading::is_as_caught);
  register_result<std::vector<int>>("readonly number[]");
  function("fittingSpreads(reading)", &fitting_spreads);
  function("ivFloor(origin)", &iv_floor);

  value_object<League>("League")
      .field("cpCap", &League::cp_cap)
      .field("levelCap", &League::level_cap)
      .field("ivFloor", &League::iv_floor);
  value_object<Entrant>("Entrant")
      .field("ivs", &Entrant::ivs)
      .field("level", &Entrant::level)
      .field("stats", &Entrant::stats)
      .field("product", &Entrant::product)
      .field("shareOfBest", &Entrant::share_of_best)
      .field("rank", &Entrant::rank);
  register_optional<Entrant>();
  register_list<Entrant>("Entrant");
  value_object<Ranking>("Ranking")
      .field("own", &Ranking::own)
      .field("best", &Ranking::best)
      .field("count", &Ranking::count);
  register_result<Ranking>("Ranking");
  function("rank(base, ivs, league, bestCount)", &go::rank);

  value_object<PowerUp>("PowerUp")
      .field("from", &PowerUp::from)
      .field("to", &PowerUp::to)
      .field("isShadow", &PowerUp::is_shadow)
      .field("isPurified", &PowerUp::is_purified)
      .field("isLucky", &PowerUp::is_lucky)
      .field("isEternatus", &PowerUp::is_eternatus);
  value_object<Cost>("Cost")
      .field("stardust", &Cost::stardust)
      .field("candy", &Cost::candy)
      .field("xlCandy", &Cost::xl_candy);
  register_result<Cost>("Cost");
  function("costOf(powerUp)", &cost_of);
}

EMSCRIPTEN_BINDINGS(go_damage) {
  register_enum<Type>();
  register_enum<Weather>();
  register_enum<Friendship>();
  register_enum<MegaBoost>();
  register_enum<Charge>();
  value_object<Fighter>("Fighter")
      .field("individual", &Fighter::individual)
      .field("firstType", &Fighter::first_type)
      .field("secondType", &Fighter::second_type)
      .field("isShadow", &Fighter::is_shadow)
      .field("stage", &Fighter::stage);
  value_object<Attack>("Attack")
      .field("attacker", &Attack::attacker)
      .field("defender", &Attack::defender)
      .field("type", &Attack::type)
      .field("power", &Attack::power)
      .field("isTrainerBattle", &Attack::is_trainer_battle)
      .field("hpLeft", &Attack::hp_left)
      .field("weather", &Attack::weather)
      .field("friendship", &Attack::friendship)
      .field("megaBoost", &Attack::mega_boost)
      .field("isDodged", &Attack::is_dodged)
      .field("defendsGym", &Attack::defends_gym)
      .field("charge", &Attack::charge)
      .field("isShielded", &Attack::is_shielded);
  value_object<Working>("Working")
      .field("attack", &Working::attack)
      .field("defense", &Working::defense)
      .field("stab", &Working::stab)
      .field("effectiveness", &Working::effectiveness)
      .field("battleBonus", &Working::battle_bonus)
      .field("weather", &Working::weather)
      .field("friendship", &Working::friendship)
      .field("megaBoost", &Working::mega_boost)
      .field("charge", &Working::charge)
      .field("beforeRounding", &Working::before_rounding);
  value_object<Breakpoint>("Breakpoint").field("level", &Breakpoint::level).field("damage", &Breakpoint::damage);
  register_list<Breakpoint>("Breakpoint");
  value_object<AttackReport>("AttackReport")
      .field("damage", &AttackReport::damage)
      .field("hp", &AttackReport::hp)
      .field("hitsToKnockOut", &AttackReport::hits_to_knock_out)
      .field("isBorderline", &AttackReport::is_borderline)
      .field("working", &AttackReport::working)
      .field("breakpoints", &AttackReport::breakpoints);
  register_result<AttackReport>("AttackReport");
  function("attack(attack)", &attack);
  function("effectiveness(attack, first, second)", &effectiveness);
}
