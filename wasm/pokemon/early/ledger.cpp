#include "pokemon/early/ledger.hpp"

#include "pokemon/early/common.hpp"
#include "pokemon/hit/chances.hpp"
#include "pokemon/hit/power.hpp"
#include "pokemon/working.hpp"

namespace tuxcalc::pokemon::early {
namespace {

StatTerm term_of(const Battler& self, Stat stat) { return {stat, self.raw(stat), self.now.stages[stat]}; }

}  // namespace

Ledger::Ledger(const Hit& hit)
    : attack_term{term_of(hit.user, hit.is_physical() ? Stat::atk : Stat::spa)},
      defence_term{term_of(hit.target, hit.is_physical() ? Stat::def : Stat::spd)},
      power{hit.power},
      attack{attack_term.raw},
      defence{defence_term.raw},
      level{hit.user.monster.level},
      stab{hit.user.is(hit.type) ? half_again : unchanged},
      is_burned{hit.user.has(Status::burn) && hit.is_physical() && !hit.user.has(Ability::guts)} {
  rules_of(hit.user).work_out(hit, *this);
}

void Ledger::apply(bool holds, FormulaPart part, Cause cause, Ratio ratio) {
  if (!holds) return;
  const std::array figures{&power, &attack, &defence, &damage, &damage};
  std::int64_t& figure = *figures[std::to_underlying(part)];
  figure = ratio.of(figure);
  record(true, part, cause, ratio);
}

void Ledger::record(bool holds, FormulaPart part, Cause cause, Ratio ratio) {
  if (holds) entries_[entry_count_++] = {part, cause, ratio};
}

void Ledger::add_roll(std::int64_t dealt) {
  rolls_[roll_count_++] = static_cast<int>(std::min<std::int64_t>(dealt, 100'000'000));
}

Strike::Strike(const Hit& hit) : count_{hit.user.generation() <= 2 ? 39U : 16U} {
  if (!hit.does_damage()) return;
  if (const auto fixed = fixed_damage(hit)) {
    rolls_.fill(*fixed);
  } else {
    const Ledger ledger{hit};
    std::ranges::copy(ledger.rolls(), rolls_.begin());
  }
  if (hit.user.generation() > 1 || hit.move.most_hits == 1) return;
  const int pinned = hit.user.battle.pinned_hits;
  least_hits_ = pinned > 0 ? pinned : hit.move.least_hits;
  most_hits_ = pinned > 0 ? pinned : hit.move.most_hits;
}

odds::Span Strike::span() const {
  return {static_cast<double>(least_hits_) * rolls().front(), static_cast<double>(most_hits_) * rolls().back()};
}

void Strike::add_to(std::vector<odds::Outcome>& outcomes, double weight, int cap) const {
  for (int hits = least_hits_; hits <= most_hits_; ++hits) {
    const double share = least_hits_ == most_hits_ ? 1 : chance_of_hits(hits);
    const double chance = weight * share / static_cast<double>(count_);
    for (const int roll : rolls()) {
      const int dealt = std::min(roll * hits, cap);
      const auto place = std::ranges::lower_bound(outcomes, dealt, {}, &odds::Outcome::damage);
      if (place != outcomes.end() && place->damage == dealt) {
        place->chance += chance;
      } else {
        outcomes.insert(place, {dealt, chance});
      }
    }
  }
}

void add_formula(Working& working, const Hit& hit) {
  const Ledger ledger{hit};
  working.is_burned = ledger.is_burned;
  working.critical_chance = critical_chance(hit);
  working.critical_factor = rules_of(hit.user).critical_factor;
  working.stab = ledger.stab.value();
  working.listed_power = hit.power;
  working.power = static_cast<int>(ledger.power);
  working.attack_stat = ledger.attack_term.stat;
  working.attack_stage = ledger.attack_term.stage;
  working.defence_stat = ledger.defence_term.stat;
  working.defence_stage = ledger.defence_term.stage;
  working.attack = static_cast<double>(ledger.attack);
  working.defence = static_cast<double>(ledger.defence);
  working.base = static_cast<double>(ledger.base);
  for (const auto& [part, cause, ratio] : ledger.entries()) working.factors.push_back({part, cause, ratio.value()});
}

}  // namespace tuxcalc::pokemon::early
