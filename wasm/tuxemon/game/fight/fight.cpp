#include "tuxemon/game/fight/fight.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon::game {
namespace {

Result<void> validate(const BagItem& item, const Setting& setting) {
  Checks checks;
  checks.range(item.count, 0, max_item_count, "");
  const bool holds = item.heals >= 0 && item.heals <= 1'000'000 && item.heals_share >= 0 && item.heals_share <= 10 &&
                     std::ranges::all_of(item.stat_changes, is_sound) &&
                     setting.chart.knows({item.becomes, no_element});
  checks.that(holds, "", ProblemCode::unsound);
  if (item.ball) checks.part("", capture(*item.ball));
  return checks.result();
}

Result<void> validate(const Condition& condition, const Fighter& fighter, const Setting& setting) {
  Checks checks;
  checks.range(condition.hp, 0, permanent_stat(fighter.monster, Stat::hp), "hp");
  check_stats(checks, condition.stages, -max_stage, max_stage, "stages");
  checks.that(setting.chart.knows(condition.types), "types", ProblemCode::unsound);
  checks.that(condition.status == none || setting.has_status(condition.status), "status", ProblemCode::unsound);
  checks.range(condition.status_rounds, -1, 100, "statusTurns");
  checks.range(condition.returns_with, none, static_cast<int>(setting.spares.size()) - 1, "returnsWith");
  for (int slot = 0; slot < max_techniques; ++slot) {
    const bool is_known = slot < std::ssize(fighter.techniques);
    checks.range(condition.cooldowns[slot], 0, is_known ? 10 : 0, "recharge");
    const bool foresees =
        is_known && std::ranges::count(fighter.techniques[slot].effects, EffectKind::foresight, &Effect::kind) > 0;
    for (const auto& copies : condition.foreseen) checks.range(copies[slot], 0, foresees ? 100 : 0, "foreseen");
  }
  return checks.result();
}

Result<void> validate(const Lineup& lineup, const std::vector<Member>& party, const Setting& setting) {
  Checks checks;
  const auto size = static_cast<int>(party.size());
  checks.range(lineup.active, 0, size - 1, "active")
      .that(std::ssize(lineup.members) == size, "members", ProblemCode::unsound);
  for (int place = 0; place < size && !checks.failed(); ++place) {
    const std::string name = std::string{"members."} + static_cast<char>('0' + place);
    checks.part(name, validate(lineup.members[place], party[place].fighter, setting));
  }
  const auto stands = [](const Condition& each) { return each.hp > 0; };
  return checks.that(std::ranges::any_of(lineup.members, stands), "", ProblemCode::all_fainted).result();
}

Result<void> validate(const Position& position, const Fight& fight) {
  Checks checks;
  checks.part("a", validate(position.a, fight.a, fight.setting))
      .part("b", validate(position.b, fight.b, fight.setting));
  checks.that(position.bag.size() == fight.bag.size(), "bag", ProblemCode::unsound);
  for (const int count : position.bag) checks.range(count, 0, max_item_count, "bag");
  return checks.result();
}

}  // namespace

Result<void> validate(const Fight& fight) {
  Checks checks;
  if (checks.part("", validate(fight.setting)).failed()) return checks.failure();
  const auto validate_member = [&](const Member& member) {
    const bool is_numbered = member.move_numbers.size() == member.fighter.techniques.size();
    return Checks{}
        .part("", validate(member.fighter, fight.setting))
        .that(is_numbered, "moves", ProblemCode::unsound)
        .result();
  };
  for (const Side side : both_sides) {
    const std::string_view name = side == 0 ? "a" : "b";
    checks.part(name, validate_party(fight.party(side), validate_member));
    checks.that(!std::ranges::all_of(fight.party(side), &Member::is_fainted), name, ProblemCode::all_fainted);
  }
  if (fight.lead && !checks.range(*fight.lead, 0, static_cast<int>(fight.a.size()) - 1, "lead").failed()) {
    checks.that(!fight.a[*fight.lead].is_fainted, "lead", ProblemCode::all_fainted);
  }
  checks.length(fight.bag.size(), max_bag_items, "bag");
  for (const BagItem& item : fight.bag) checks.part("bag", validate(item, fight.setting));
  if (fight.position && !checks.failed()) checks.part("position", validate(*fight.position, fight));
  return checks.result();
}

}  // namespace tuxcalc::tuxemon::game
