#include "pokemon/early/turn.hpp"

#include "pokemon/early/common.hpp"
#include "pokemon/turn/changes.hpp"

namespace tuxcalc::pokemon::early {
namespace {

int share_of(Share share, int whole) {
  // A third comes as 333 thousandths.
  const Share exact = share.numerator == 333 && share.denominator == 1000 ? Share{1, 3} : share;
  return whole * exact.numerator == 0 ? 0 : std::max(1, whole * exact.numerator / exact.denominator);
}

void afflict_on_touch(const Event& event, Status status) {
  if (can_get_status(event.foe, status) && event.dice.chance(1 / 3.0)) give_status_by_foe(event.foe, status);
}

void scatter_spores(const Event& event) {
  if (!event.foe.has(Status::none) || !event.happens(event.self.generation() == 3 ? 10 : 30)) return;
  constexpr std::array statuses{Status::sleep, Status::paralysis, Status::poison};
  give_status_by_foe(event.foe, statuses[event.dice.pick(3)]);
}

bool answers_touch_in_generation_3(const Event& event) {
  switch (event.self.ability()) {
    case Ability::rough_skin: hurt_attacker(event.foe, part_of_hp(event.foe, 16)); return true;
    case Ability::flame_body: afflict_on_touch(event, Status::burn); return true;
    case Ability::poison_point: afflict_on_touch(event, Status::poison); return true;
    case Ability::static_: afflict_on_touch(event, Status::paralysis); return true;
    default: return false;
  }
}

void eat_if_hungry(const Battler& self) {
  if (self.holds(Item::stat_berry)) {
    if (!self.is_at_most(4)) return;
    change_stage(self, self.item().stat, 1);
    return lose_item(self);
  }
  if (!self.is_at_most(2)) return;
  const bool is_disliked = self.holds(Item::flavour_berry) && nature_tenths(self.monster, self.item().stat) < 10;
  const int fixed = self.holds(Item::sitrus_berry) ? 30 : self.holds(Item::berry_juice) ? 20 : 10;
  heal(self, self.holds(Item::flavour_berry) ? part_of_hp(self, 8) : fixed);
  lose_item(self);
  if (is_disliked) confuse(self);
}

int next_toxic_count(const Battler& self) {
  if (!self.has(Status::bad_poison)) return 1;
  self.now.status_turns = static_cast<std::uint8_t>(std::min(30, self.now.status_turns + 1));
  return self.now.status_turns;
}

}  // namespace

double accuracy_of(const Hit& hit) {
  const bool is_sure = hit.user.has(Ability::no_guard) || hit.target.has(Ability::no_guard);
  return is_sure || !hit.has(Flag::aims_at_foe) ? 1 : rules_of(hit.user).accuracy(hit);
}

double critical_chance(const Hit& hit, std::optional<bool> pinned) {
  // The typeless damage of Future Sight and Doom Desire is never critical.
  const bool is_foreseen = hit.is(MoveRule::future_sight, MoveRule::doom_desire);
  if (hit.target.has(Ability::battle_armor, Ability::shell_armor) || is_foreseen) return 0;
  if (hit.has(Flag::always_critical)) return 1;
  const double chance = rules_of(hit.user).critical_chance(hit);
  return pinned && chance > 0 ? double(*pinned) : chance;
}

double chance_of_another(const Hit& hit, int landed, std::optional<int> pinned) {
  const Move& move = hit.move;
  // In generation 1 all the hits are one `Strike`.
  if (hit.user.generation() == 1 || landed >= move.most_hits) return 0;
  if (pinned) return double(landed < *pinned);
  // Generation 2's Triple Kick hits 1 to 3 times, each as likely.
  if (hit.has(Flag::accuracy_per_hit)) return 1 - 1.0 / (move.most_hits - landed + 1);
  if (landed < move.least_hits || hit.user.has(Ability::skill_link)) return 1;
  double later = 0;
  for (int hits = landed + 1; hits <= move.most_hits; ++hits) later += chance_of_hits(hits);
  return later / (later + chance_of_hits(landed));
}

double chance_to_endure(const Hit& hit) {
  const Battler& target = hit.target;
  if (hit.is(MoveRule::false_swipe) || (target.holds(Item::focus_sash) && target.is_unhurt())) return 1;
  return target.holds(Item::focus_band) ? rules_of(target).focus_band : 0;
}

int recoil_from(const Hit& hit, int dealt) {
  const Battler& user = hit.user;
  if (!hit.is(MoveRule::struggle))
    return user.has(Ability::rock_head, Ability::magic_guard) ? 0 : share_of(hit.move.recoil, dealt);
  if (user.generation() == 4) return part_of_hp(user, 4);
  return share_of({1, user.generation() == 1 ? 2 : 4}, dealt);
}

int drain_from(const Hit& hit, int dealt) {
  const int drained = share_of(hit.move.drain, dealt) * (hit.user.holds(Item::big_root) ? 13 : 10) / 10;
  return hit.target.has(Ability::liquid_ooze) && !hit.is(MoveRule::dream_eater) ? -drained : drained;
}

bool reacts_with_ability(Trigger trigger, const Event& event) {
  const Battler& self = event.self;
  if (self.has(Ability::color_change)) {
    // It answers each hit, and not only the last.
    if (trigger == Trigger::is_struck && !event.hit->is(Type::none) && !self.is(event.hit->type))
      self.now.types = {event.hit->type};
    return true;
  }
  if (trigger != Trigger::is_touched) return false;
  if (!self.has(Ability::effect_spore)) return self.generation() == 3 && answers_touch_in_generation_3(event);
  scatter_spores(event);
  return true;
}

bool reacts_with_item(Trigger trigger, const Event& event) {
  using enum Item;
  const Battler& self = event.self;
  if (self.generation() == 4 || !self.holds(berry_juice, oran_berry, sitrus_berry, flavour_berry, stat_berry))
    return false;
  // These wait for the end of the turn.
  if (trigger == Trigger::recovers) eat_if_hungry(self);
  return true;
}

bool sleeps_on(const Battler& self, odds::Dice& dice) {
  // In generation 1 it also loses the turn on which it wakes.
  const bool wakes_late = self.generation() == 1;
  const int pace = self.has(Ability::early_bird) ? 2 : 1;
  const int before = self.now.status_turns + int{wakes_late};
  self.now.status_turns = static_cast<std::uint8_t>(self.now.status_turns + pace);
  bool wakes = false;
  for (int slept = before; slept < before + pace && !wakes; ++slept) {
    const int left = rules_of(self).longest_sleep + 1 - slept;
    wakes = self.has(Volatile::resting) ? slept >= 2 : slept > 0 && dice.chance(1.0 / left);
  }
  if (wakes) cure(self);
  return !wakes || wakes_late;
}

void suffer_after_moving(const Event& event) {
  const Battler& self = event.self;
  const int usual = part_of_hp(self, rules_of(self).status_one_in);
  if (self.has(Status::bad_poison)) lose_hp(self, part_of_hp(self, 16) * next_toxic_count(self));
  if (self.has(Status::poison, Status::burn)) lose_hp(self, usual);
  if (!self.has(Volatile::seeded) || !self.stands()) return;
  // Game bug, of generation 1: Leech Seed shares bad poison's count, and heals by more than its target had.
  const bool is_first = self.generation() == 1;
  const int sapped = is_first ? usual * next_toxic_count(self) : self.has_at_most(usual) ? self.hp() : usual;
  lose_hp(self, sapped);
  heal(event.foe, sapped);
}

void suffer_binding(const Event& event) {
  const Battler& self = event.self;
  std::uint8_t& turn = self.now.bound_turns;
  if (turn == 0) return;
  // Without luck it lasts its shortest.
  const int left = rules_of(self).longest_binding + 1 - turn;
  if (left <= 0 || (turn > 2 && !event.dice.chance(left / (left + 1.0)))) {
    turn = 0;
    return;
  }
  ++turn;
  take_indirect_damage(self, part_of_hp(self, 16));
}

}  // namespace tuxcalc::pokemon::early
