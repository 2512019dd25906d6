#include "tuxemon/game/fight/outlook.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "tuxemon/attrition.hpp"
#include "tuxemon/game/battle/choice.hpp"

namespace tuxcalc::tuxemon::game {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max();

/// A random player uses all alike. Any other uses its strongest as often as they are ready.
std::array<float, 6> rates_in(const Battle& battle, Side side, bool is_random) {
  State plain = battle.start();
  for (Condition& each : plain) each = {.hp = each.hp, .types = each.types};
  const std::vector<Technique>& techniques = battle.fighter(side).techniques;
  std::array<double, max_techniques> strengths{};
  const auto count = static_cast<int>(techniques.size());
  for (int slot = 0; slot < count; ++slot) {
    strengths[slot] = std::max(0.0, strength(battle, plain, side, techniques[slot], battle.max_hp(foe_of(side))));
  }

  std::array<float, 6> rates{};
  double turns_left = 1;
  for (int taken = 0; taken < count; ++taken) {
    const int slot = odds::place_of_greatest(count, [&](int each) { return strengths[each]; });
    const double share = is_random ? 1.0 / count : std::min(turns_left, 1.0 / std::max(1, techniques[slot].recharge));
    rates[std::to_underlying(techniques[slot].range)] += static_cast<float>(share * std::exchange(strengths[slot], -1));
    turns_left -= share;
  }
  return rates;
}

}  // namespace

Outlook::Outlook(Arena& arena, const odds::Policies& policies)
    : arena_{arena}, plays_best_{policies[0].is_best(), policies[1].is_best()} {
  if (!plays_best_[0] && !plays_best_[1]) return;
  for (int a = 0; a < arena.size_of(0); ++a) {
    for (int b = 0; b < arena.size_of(1); ++b) {
      const Battle& battle = arena.battle(a, b);
      max_hp_[0][a] = static_cast<float>(battle.max_hp(0));
      max_hp_[1][b] = static_cast<float>(battle.max_hp(1));
      rates_[0][a][b] = rates_in(battle, 0, policies[0].tactic == odds::Tactic::random);
      rates_[1][b][a] = rates_in(battle, 1, policies[1].tactic == odds::Tactic::random);
    }
  }

  for (const Status& status : arena.fight().setting.statuses) {
    Form& form = status_forms_[status.id];
    // One that passes lasts a single technique, and one that stays may well be replaced.
    const float lasting = status.behaviour == Behaviour::passes ? 0.3F : 0.8F;
    for (const StatChange& change : status.stat_changes) {
      form.stats[change.stat] += lasting * std::max(-1.0F, static_cast<float>(flat_amount(100, change)) / 100);
    }
    const float share = 0.8F / static_cast<float>(status.divisor);
    switch (status.behaviour) {
      case Behaviour::poisoned: form.drain = share; break;
      case Behaviour::lifeleech: form.drain = 1.5F * share; break;
      case Behaviour::recover: form.drain = -share; break;
      case Behaviour::noddingoff: form.lost_turns = 1.8F; break;
      case Behaviour::flinching: form.lost_turns = 0.8F; break;
      case Behaviour::hampers:
      case Behaviour::wild: form.pace = 0.75F; break;
      case Behaviour::confused: form.pace = 0.9F; break;
      case Behaviour::charmed: form.pace = 0.6F; break;
      default: break;
    }
  }
}

Outlook::Form Outlook::form_of(const Condition& condition) const {
  Form form = condition.status == none ? Form{} : status_forms_[condition.status];
  if (condition.stages == PerStat<std::int8_t>{}) return form;
  for (const Stat stat : all_stats) {
    const int staged = battle_stat(120, condition.stages[stat], 0);
    form.stats[stat] = std::max(0.1F, form.stats[stat] + static_cast<float>(staged) / 120 - 1);
  }
  return form;
}

odds::Forecast Outlook::forecast(const Scene& scene) {
  Attrition attrition;
  std::array<std::array<Form, max_party>, 2> forms;
  for (const Side side : both_sides) {
    Attrition::Party& party = attrition.parties[side];
    party.active = scene.bench.active[side];
    party.picks_replacements = plays_best_[side];
    for (int member = 0; member < arena_.size_of(side); ++member) {
      const Condition& condition = arena_.condition(scene, side, member);
      party.life[member] = static_cast<float>(condition.hp) / max_hp_[side][member];
      if (condition.hp > 0) forms[side][member] = form_of(condition);
    }
  }

  const auto rate = [&](Side side, int member, int foe) {
    const Rates& rates = rates_[side][member][foe];
    const PerStat<float>& own = forms[side][member].stats;
    const PerStat<float>& theirs = forms[foe_of(side)][foe].stats;
    const float dealt = (rates[0] * own.melee + rates[3] * own.ranged) / theirs.armour +
                        (rates[1] * own.melee + rates[2] * own.ranged) / theirs.dodge + rates[4];
    const float share = dealt * forms[side][member].pace / max_hp_[foe_of(side)][foe];
    return std::max(0.01F, share + forms[foe_of(side)][foe].drain);
  };
  const auto turns = [&](Side side, int member, int foe) {
    const float life = attrition.parties[foe_of(side)].life[foe];
    return std::max(1.0F, life / rate(side, member, foe) + 0.5F) + forms[side][member].lost_turns;
  };

  const int own = scene.bench.active[0];
  const int foe = scene.bench.active[1];
  const Fight& fight = arena_.fight();
  // A potion is worth what it heals past the hit that is taken for it.
  for (std::size_t place = 0; place < fight.bag.size(); ++place) {
    const BagItem& item = fight.bag[place];
    const float heals =
        std::min(0.7F, static_cast<float>(item.heals) / max_hp_[0][own] + static_cast<float>(item.heals_share));
    attrition.parties[0].spare_life +=
        static_cast<float>(scene.bench.bag[place]) * std::max(0.0F, heals - rate(1, foe, own));
  }

  if (fight.aim == Aim::capture) {
    const float life = std::accumulate(attrition.parties[0].life.begin(), attrition.parties[0].life.end(), 0.0F);
    return {chance_of_catch(scene, (life + attrition.parties[0].spare_life) / rate(1, foe, own))};
  }
  if (fight.aim != Aim::nobody_faints) return attrition.forecast(turns);

  // Each must leave the field before a hit can fell it.
  const double safety = chance_from_margin(1.5F * attrition.parties[0].life[own] / rate(1, foe, own));
  const auto [chance, length] = attrition.forecast(turns, 0.6F);
  return {chance * (0.7 + 0.3 * safety), length};
}

/// As if the best ball were thrown for as long as there are balls and the party lasts.
double Outlook::chance_of_catch(const Scene& scene, float turns_to_live) {
  double escapes = 1;
  int throws = static_cast<int>(turns_to_live) + 1;
  for (int place = 0; place < std::ssize(arena_.fight().bag); ++place) {
    if (!arena_.fight().bag[place].ball) continue;
    const double fails = 1 - arena_.chance_to_catch(scene, place);
    for (int left = scene.bench.bag[place]; left > 0 && throws > 0; --left, --throws) escapes *= fails;
  }
  return 1 - escapes;
}

int Outlook::hunch(const Scene& scene, Side side, const odds::Choices& choices) {
  const Battle& battle = arena_.battle(scene.bench);
  const bool is_sending_in = Command::from(choices[0].code).kind == CommandKind::send_in;
  return odds::place_of_greatest(choices.size(), [&](int place) -> double {
    const Command command = Command::from(choices[place].code);
    if (is_sending_in) {
      Scene after = scene;
      arena_.change_places(after, side, command.member);
      return (side == 0 ? 1 : -1) * forecast(after).chance;
    }
    if (command.kind == CommandKind::item && arena_.fight().bag[command.place].ball) {
      return unlimited * (1 + arena_.chance_to_catch(scene, command.place));
    }
    if (command.kind >= CommandKind::send_in) return -unlimited;
    if (command.kind != CommandKind::technique) return 0;
    const int hp = scene.pair[foe_of(side)].hp;
    return strength(battle, scene.pair, side, battle.fighter(side).techniques[command.place], hp);
  });
}

}  // namespace tuxcalc::tuxemon::game
