#include "bindings/tuxemon/names.hpp"
#include "tuxemon/design/attack.hpp"
#include "tuxemon/design/duel.hpp"
#include "tuxemon/design/training.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::design;

namespace tuxcalc::bindings {
template <>
inline constexpr auto names_of<LifeStage> = names("original", "middle", "final");
template <>
inline constexpr auto names_of<TasteScope> = names("stat", "base-term");
template <>
inline constexpr auto names_of<PowerScale> = names("design", "game");
}  // namespace tuxcalc::bindings

EMSCRIPTEN_BINDINGS(design_monsters) {
  register_enum<LifeStage>();
  register_enum<TasteScope>();

  value_object<Species>("DesignSpecies")
      .field("stars", &Species::stars)
      .field("subElement", &Species::sub_element)
      .field("lifeStage", &Species::life_stage)
      .field("types", &Species::types);

  value_object<Monster>("DesignMonster")
      .field("species", &Monster::species)
      .field("level", &Monster::level)
      .field("experience", &Monster::experience)
      .field("tastes", &Monster::tastes)
      .field("steps", &Monster::steps)
      .field("pinned", &Monster::pinned)
      .field("hp", &Monster::hp);
  register_list<Monster>("DesignMonster");

  value_object<Caps>("Caps").field("total", &Caps::total).field("perStat", &Caps::per_stat);

  value_object<Profile>("DesignProfile")
      .field("speciesStats", &Profile::species_stats)
      .field("lifeStageFactor", &Profile::life_stage_factor)
      .field("tasteFactors", &Profile::taste_factors)
      .field("caps", &Profile::caps)
      .field("stats", &Profile::stats)
      .field("steppedStats", &Profile::stepped_stats);
  register_result<Profile>("DesignProfile");

  function("designSpecies(shape, stage, evolvesFurther, types)", &species_from_game);
  function("designProfile(monster, scope)", &profile);
  function("designGrowth(monster, scope)", &growth);
  register_result<Stats>("Stats");
  function("designExperienceAt(monster, level, scope)", &experience_at);
}

EMSCRIPTEN_BINDINGS(design_training) {
  value_object<BattleGain>("BattleGain")
      .field("experience", &BattleGain::experience)
      .field("gained", &BattleGain::gained)
      .field("lostToCaps", &BattleGain::lost_to_caps);
  register_result<BattleGain>("BattleGain");

  value_object<ItemGain>("ItemGain")
      .field("experience", &ItemGain::experience)
      .field("gained", &ItemGain::gained)
      .field("lost", &ItemGain::lost)
      .field("expectedLoss", &ItemGain::expected_loss);
  register_result<ItemGain>("ItemGain");

  function("designAfterBattle(monster, opponents, scope)", &after_battle);
  function("designAfterItem(monster, stat, amount, seed, scope)", &after_item);
  function("designLevelThatFits(species, wanted)", &level_that_fits);
}

EMSCRIPTEN_BINDINGS(design_attacks) {
  register_enum<PowerScale>();

  value_object<Technique>("DesignTechnique")
      .field("range", &Technique::range)
      .field("power", &Technique::power)
      .field("scale", &Technique::scale)
      .field("types", &Technique::types)
      .field("accuracy", &Technique::accuracy)
      .field("criticalChance", &Technique::critical_chance);

  value_object<Rules>("DesignRules")
      .field("chart", &Rules::chart)
      .field("tasteScope", &Rules::taste_scope)
      .field("damageDivisor", &Rules::damage_divisor);

  value_object<Attack>("DesignAttack")
      .field("attacker", &Attack::attacker)
      .field("defender", &Attack::defender)
      .field("technique", &Attack::technique)
      .field("multipliers", &Attack::multipliers)
      .field("assume", &Attack::assume);

  value_object<Working>("DesignWorking")
      .field("level", &Working::level)
      .field("attackStat", &Working::attack_stat)
      .field("defenceStat", &Working::defence_stat)
      .field("attack", &Working::attack)
      .field("power", &Working::power)
      .field("levelPlus100", &Working::level_plus_100)
      .field("type", &Working::type)
      .field("defence", &Working::defence)
      .field("beforeRoll", &Working::before_roll)
      .field("criticalChance", &Working::critical_chance)
      .field("criticalFactor", &Working::critical_factor)
      .field("roll", &Working::roll);

  value_object<AttackReport>("DesignAttackReport")
      .field("odds", &AttackReport::odds)
      .field("working", &AttackReport::working);
  register_result<AttackReport>("DesignAttackReport");

  function("designBasePower(technique)", &base_power_of);
  function("designEffectiveness(chart, attack, defence)", &effectiveness);
  function("designAttack(rules, attack)", &attack);
  function("designAttackSummary(rules, attack)", &attack_summary);
}

EMSCRIPTEN_BINDINGS(design_duels) {
  register_list<Technique>("DesignTechnique");
  value_object<Duelist>("Duelist")
      .field("monster", &Duelist::monster)
      .field("techniques", &Duelist::techniques)
      .field("policy", &Duelist::policy);

  function("designDuel(rules, a, b, multipliers)", &duel);
}
