#pragma once

#include "pokemon/early/ledger.hpp"

/// Pieces that several of generations 1 to 4 have alike.
namespace tuxcalc::pokemon::early {

/// 2 to 5 hits come 3/8, 3/8, 1/8 and 1/8 of the time.
constexpr double chance_of_hits(int hits) { return hits <= 3 ? 0.375 : 0.125; }

/// Up to generation 3 a move's type decides whether it is physical. A typeless one keeps its own category.
Category category_by_type(const Hit& hit);

/// The move against each of the target's types. From generation 2 the type chart's order counts, not the species'.
std::array<Ratio, 2> type_ratios(const Hit& hit);
std::int64_t with_types(std::int64_t damage, const std::array<Ratio, 2>& ratios);
void settle_effectiveness(Hit& hit);

/// From generation 2 on, once the hit's type and category are known.
void settle_outcome(Hit& hit);

/// Hidden Power's types run from Fighting, 0, to Dark, 15.
Type hidden_type(int index);

bool is_screened(const Hit& hit);
/// Halves damage, or in doubles takes a third off.
void apply_screen(const Hit& hit, Ledger& ledger);
void apply_weather(const Hit& hit, Ledger& ledger, FormulaPart part);
bool has_type_booster(const Hit& hit);
/// The item works only for some species, and this is one.
bool holds_own(const Battler& self, Item item);
bool is_in_a_pinch(const Hit& hit);

// Generations 1 and 2.

/// Stages go by hundredths, and a stat stays from 1 to 999.
int game_boy_staged(std::int64_t stat, int stage);
int game_boy_stat(const Battler& self, Stat stat);
/// Game bug: if either stat passes 255 both are quartered into a byte, so one of 1024 or more wraps round.
void fit_into_bytes(Ledger& ledger);
std::int64_t game_boy_base(int level, std::int64_t power, std::int64_t attack, std::int64_t defence);
/// From 217/255 to 255/255.
void add_game_boy_rolls(Ledger& ledger);

// Generations 3 and 4.

void settle_hidden_power(Hit& hit);
double accuracy_in_percent(const Hit& hit, int accuracy_stage, int evasion_stage);
double critical_chance_by_stage(const Hit& hit);
double listed_chance(const Hit& hit, const Effect& effect);
int rolled_own_blow(const Battler& self, odds::Dice& dice);

}  // namespace tuxcalc::pokemon::early
