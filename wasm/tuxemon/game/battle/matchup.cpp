#include "tuxemon/game/battle/matchup.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon::game {
namespace {

bool within(double value, double least, double most) { return value >= least && value <= most; }

/// Bounds that no real record nears, which keep indexes in range and arithmetic finite.
class RecordChecks {
 public:
  explicit RecordChecks(const Setting& setting) : setting_{setting} {}

  bool is_sound(const Technique& technique) const {
    return setting_.chart.knows(technique.types) && within(technique.power, -6, 6) &&
           within(technique.healing_power, -6, 6) && within(technique.accuracy, -4, 4) &&
           within(technique.potency, -4, 4) && within(technique.recharge, 0, 10) && within(technique.speed, -3, 3) &&
           technique.effects.size() <= max_effects && all_sound(technique.effects) && all_sound(technique.stat_changes);
  }

  bool is_sound(const Effect& effect) const {
    using enum EffectKind;
    switch (effect.kind) {
      case give:
      case transfer: return has_status(effect.subject);
      case disappear: return within(effect.subject, 0, static_cast<double>(setting_.spares.size()) - 1);
      case switch_type: return effect.subject == any || within(effect.subject, 0, setting_.chart.size - 1);
      case splash: return within(effect.amount, 1, 1000);
      case multiattack: return within(effect.amount, 1, max_strikes);
      case foresight: return within(effect.amount, 1, max_foresight);
      case photogenesis: return effect.hours.size() == 3 && std::ranges::all_of(effect.hours, is_hour);
      default: return within(effect.amount, 0, 10);
    }
  }

  bool is_sound(const Status& status) const {
    const auto is_modest = [](const TypeMultiplier& each) { return within(each.multiplier, 0, 100); };
    return within(status.id, 0, max_statuses - 1) && status.divisor > 0 && within(status.chance, 0, 1) &&
           within(status.duration, 0, 100) && (status.next == none || has_status(status.next)) &&
           all_sound(status.stat_changes) && std::ranges::all_of(status.type_multipliers, is_modest);
  }

  bool is_sound(const HeldItem& item) const {
    return std::ranges::all_of(item.opening_statuses, [this](int id) { return has_status(id); }) &&
           std::ranges::all_of(all_stats, [&](Stat stat) { return within(item.buffs[stat], -10, 10); }) &&
           within(item.dealt.multiplier, 0, 10) && within(item.taken.multiplier, 0, 10) &&
           all_sound(item.pinch_changes);
  }

  static bool is_sound(const StatChange& change) { return game::is_sound(change); }

  bool all_sound(const auto& records) const {
    return std::ranges::all_of(records, [this](const auto& record) { return this->is_sound(record); });
  }

  Result<void> check(const Fighter& fighter) const {
    Checks checks;
    checks.part("", validate(fighter.monster));
    check_stats(checks, fighter.stages, -max_stage, max_stage, "stages");
    const bool knows_types = setting_.chart.knows(fighter.monster.types) && setting_.chart.knows(fighter.current_types);
    checks.that(knows_types, "species.types", ProblemCode::unsound);
    checks.that(fighter.status == none || has_status(fighter.status), "status", ProblemCode::unsound);
    checks.that(!fighter.item || is_sound(*fighter.item), "item", ProblemCode::unsound);
    checks.that(fighter.techniques.size() <= max_techniques && all_sound(fighter.techniques), "moves",
                ProblemCode::unsound);
    return checks.result();
  }

 private:
  static bool is_hour(int hour) { return within(hour, 0, 24); }
  bool has_status(int id) const { return setting_.has_status(id); }

  const Setting& setting_;
};

}  // namespace

bool Setting::has_status(int id) const { return std::ranges::find(statuses, id, &Status::id) != statuses.end(); }

bool is_sound(const StatChange& change) {
  return within(change.value, -1000, 1000) && (change.operation != Operation::divide || change.value >= 0.001);
}

Result<void> validate(const Setting& setting) {
  const RecordChecks records{setting};
  Checks checks;
  if (checks.part("data", setting.chart.validate()).failed()) return checks.failure();
  checks.range(setting.field.foes, 1, 6, "field.foes").range(setting.field.hour, 0, 23, "field.hour");
  const bool holds =
      !setting.spares.empty() && records.all_sound(setting.spares) && records.all_sound(setting.statuses);
  return checks.that(holds, "data", ProblemCode::unsound).result();
}

Result<void> validate(const Fighter& fighter, const Setting& setting) { return RecordChecks{setting}.check(fighter); }

Result<void> validate(const Matchup& matchup, std::string_view a_name, std::string_view b_name) {
  Checks checks;
  if (checks.part("", validate(matchup.setting)).failed()) return checks.failure();
  checks.part(a_name, validate(matchup.a, matchup.setting)).part(b_name, validate(matchup.b, matchup.setting));
  return checks.result();
}

}  // namespace tuxcalc::tuxemon::game
