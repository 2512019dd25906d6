#include "bindings/tuxemon/names.hpp"
#include "tuxemon/game/attack.hpp"
#include "tuxemon/game/thresholds.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;

namespace tuxcalc::bindings {
template <>
inline constexpr auto names_of<Operation> = names("step", "+", "-", "*", "/");
template <>
inline constexpr auto names_of<Category> = names("neutral", "positive", "negative");
template <>
inline constexpr auto names_of<Reaction> = names("blocks", "replaced", "removed");
template <>
inline constexpr auto names_of<Goal> = names("knockout", "survive", "first");
template <>
inline constexpr auto names_of<Behaviour> =
    names("nothing", "poisoned", "recover", "lifeleech", "lifegift", "wasting", "hampers", "noddingoff", "confused",
          "flinching", "wild", "charmed", "diehard", "passes", "hurts_on_switch");
template <>
inline constexpr auto names_of<EffectKind> = names(
    "nothing", "damage", "splash", "multiattack", "give", "statchange", "remove", "remove_positive", "remove_negative",
    "transfer", "healing", "prop_damage", "prop_healing", "sacrifice", "life_share_simple", "life_share_weighted",
    "life_share_geometric", "life_swap", "photogenesis", "money", "foresight", "disappear", "appear", "switch_type",
    "reverse", "move_type", "cooldown_all", "cooldown_of_type", "cooldown_unless_meta", "cooldown_unless_range");
}  // namespace tuxcalc::bindings

EMSCRIPTEN_BINDINGS(game_records) {
  register_enum<Operation>();
  register_enum<Category>();
  register_enum<Reaction>();
  register_enum<Behaviour>();
  register_enum<EffectKind>();

  value_object<Who>("Who").field("user", &Who::user).field("foe", &Who::foe);

  value_object<StatChange>("StatChange")
      .field("stat", &StatChange::stat)
      .field("operation", &StatChange::operation)
      .field("value", &StatChange::value);
  register_list<StatChange>("StatChange");

  value_object<TypeMultiplier>("TypeMultiplier")
      .field("element", &TypeMultiplier::element)
      .field("multiplier", &TypeMultiplier::multiplier);
  register_list<TypeMultiplier>("TypeMultiplier");

  value_object<Effect>("Effect")
      .field("kind", &Effect::kind)
      .field("who", &Effect::who)
      .field("subject", &Effect::subject)
      .field("amount", &Effect::amount)
      .field("hours", &Effect::hours);
  register_list<Effect>("Effect");

  value_object<Technique>("Technique")
      .field("range", &Technique::range)
      .field("types", &Technique::types)
      .field("power", &Technique::power)
      .field("healingPower", &Technique::healing_power)
      .field("accuracy", &Technique::accuracy)
      .field("potency", &Technique::potency)
      .field("recharge", &Technique::recharge)
      .field("speed", &Technique::speed)
      .field("isMeta", &Technique::is_meta)
      .field("isSpread", &Technique::is_spread)
      .field("targets", &Technique::targets)
      .field("effects", &Technique::effects)
      .field("statChanges", &Technique::stat_changes)
      .field("barredBy", &Technique::barred_by)
      .field("needsStatus", &Technique::needs_status);
  register_list<Technique>("Technique");

  value_object<Status>("Status")
      .field("id", &Status::id)
      .field("category", &Status::category)
      .field("onPositive", &Status::on_positive)
      .field("onNegative", &Status::on_negative)
      .field("behaviour", &Status::behaviour)
      .field("divisor", &Status::divisor)
      .field("chance", &Status::chance)
      .field("duration", &Status::duration)
      .field("next", &Status::next)
      .field("ranges", &Status::ranges)
      .field("statChanges", &Status::stat_changes)
      .field("typeMultipliers", &Status::type_multipliers);
  register_list<Status>("Status");

  value_object<HeldItem>("HeldItem")
      .field("immunity", &HeldItem::immunity)
      .field("openingStatuses", &HeldItem::opening_statuses)
      .field("buffs", &HeldItem::buffs)
      .field("dealt", &HeldItem::dealt)
      .field("taken", &HeldItem::taken)
      .field("pinch", &HeldItem::pinch)
      .field("pinchChanges", &HeldItem::pinch_changes);
  register_optional<HeldItem>();
}

EMSCRIPTEN_BINDINGS(game_attacks) {
  value_object<Fighter>("Fighter")
      .field("monster", &Fighter::monster)
      .field("currentTypes", &Fighter::current_types)
      .field("stages", &Fighter::stages)
      .field("status", &Fighter::status)
      .field("item", &Fighter::item)
      .field("techniques", &Fighter::techniques);

  value_object<Field>("Field")
      .field("foes", &Field::foes)
      .field("hour", &Field::hour)
      .field("indoors", &Field::indoors);

  value_object<Matchup>("Matchup")
      .field("chart", &Matchup::chart)
      .field("a", &Matchup::a)
      .field("b", &Matchup::b)
      .field("field", &Matchup::field)
      .field("statuses", &Matchup::statuses)
      .field("spares", &Matchup::spares);

  value_object<Strike>("Strike")
      .field("level", &Strike::level)
      .field("attackStat", &Strike::attack_stat)
      .field("attack", &Strike::attack)
      .field("defenceStat", &Strike::defence_stat)
      .field("defence", &Strike::defence)
      .field("power", &Strike::power)
      .field("type", &Strike::type)
      .field("items", &Strike::items);
  register_optional<Strike>();

  value_object<EffectReport>("EffectReport")
      .field("chance", &EffectReport::chance)
      .field("amount", &EffectReport::amount);
  register_list<EffectReport>("EffectReport");

  value_object<AttackReport>("GameAttackReport")
      .field("odds", &AttackReport::odds)
      .field("maxHp", &AttackReport::max_hp)
      .field("accuracy", &AttackReport::accuracy)
      .field("strike", &AttackReport::strike)
      .field("strikeDamage", &AttackReport::strike_damage)
      .field("effects", &AttackReport::effects);
  register_result<AttackReport>("GameAttackReport");

  value_object<Stance>("Stance")
      .field("battleStats", &Stance::battle_stats)
      .field("statusAmount", &Stance::status_amount);
  register_result<Stance>("Stance");

  value_object<TurnOrder>("TurnOrder")
      .field("a", &TurnOrder::a)
      .field("b", &TurnOrder::b)
      .field("first", &TurnOrder::first);
  register_result<TurnOrder>("TurnOrder");

  register_enum<Goal>();
  register_optional<Stats>();
  value_object<Threshold>("Threshold").field("level", &Threshold::level).field("training", &Threshold::training);
  register_result<Threshold>("Threshold");

  function("gameAttack(matchup, assume)", &attack);
  function("gameAttackSummary(matchup, assume)", &attack_summary);
  function("gameStance(matchup)", &stance);
  function("gameTurnOrder(matchup)", &turn_order);
  function("gameThreshold(matchup, goal, hits)", &threshold);
  function("gameEffectiveness(chart, attack, defence)", &effectiveness);
}
