#include "pokemon/duel/tactics.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/end_of_turn.hpp"
#include "pokemon/turn/use.hpp"
#include "support/keyed_rows.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum MoveRule;

constexpr std::uint8_t field_turns = 5;

// Stats.

template <Stat... Shared>
void split(const Hit& hit) {
  Stats own = hit.user.stored_stats();
  Stats theirs = hit.target.stored_stats();
  for (const Stat stat : {Shared...}) own[stat] = theirs[stat] = (own[stat] + theirs[stat]) / 2;
  hit.user.store(own);
  hit.target.store(theirs);
}

void swap_speeds(const Hit& hit) {
  Stats own = hit.user.stored_stats();
  Stats theirs = hit.target.stored_stats();
  std::swap(own[Stat::spe], theirs[Stat::spe]);
  hit.user.store(own);
  hit.target.store(theirs);
}

void swap_attack_and_defence(const Hit& hit) {
  Stats own = hit.user.stored_stats();
  std::swap(own[Stat::atk], own[Stat::def]);
  hit.user.store(own);
}

void lighten(const Hit& hit) {
  Marks& marks = hit.user.now.marks;
  if (hit.user.species().weight > 1000 * marks[Count::lightened])
    marks.set(Count::lightened, std::min(15, marks[Count::lightened] + 1));
}

template <Stat... Raised>
void raise_magnet(const Hit& hit) {
  if (hit.user.has(Ability::plus, Ability::minus)) (change_stage(hit.user, Raised, 1), ...);
}

template <Stat... Raised>
void raise_plants(const Hit& hit) {
  for (const Battler* each : {&hit.user, &hit.target}) {
    if (each->is(Type::grass) && (hit.is(flower_shield) || each->is_grounded())) (change_stage(*each, Raised, 1), ...);
  }
}

// Items.

void refresh_item(const Battler& self) {
  if (!self.has(Volatile::holds_item)) return;
  const Item kind = self.item().kind;
  const bool is_felt = kind == Item::training_weight && self.state.magic_room == 0 && !self.has(Count::embargo);
  const bool is_shed = self.has(Volatile::transformed) && is_any(kind, Item::metal_powder, Item::quick_powder);
  self.now.item = (self.can_use_item() || is_felt) && !is_shed ? kind : Item::none;
}

void ban_item(const Hit& hit) {
  hit.target.now.marks.start(Count::embargo, field_turns);
  refresh_item(hit.target);
}

void give_item(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (!user.has(Volatile::holds_item) || target.has(Volatile::holds_item) || user.monster.species.keeps_item) return;
  remove_item(user);
  receive_item(target, !user.has(Mark::foreign_item));
}

// The field.

void toggle(std::uint8_t& room) { room = room == 0 ? field_turns : 0; }

void open_magic_room(const Hit& hit) {
  toggle(hit.user.state.magic_room);
  refresh_item(hit.user);
  refresh_item(hit.target);
}

void weigh_down(const Hit& hit) {
  if (hit.user.state.gravity == 0) hit.user.state.gravity = field_turns;
  for (Fighter& each : hit.user.state.fighters) {
    for (const Count lift : {Count::magnet_rise, Count::telekinesis}) each.marks.set(lift, 0);
  }
}

/// Up to generation 5 it lasts while its user stays.
template <Count Sport>
void play_sport(const Hit& hit) {
  if (!hit.target.has(Sport)) hit.user.now.marks.start(Sport, hit.user.generation() <= 5 ? lasting_count : field_turns);
}

void lift(const Hit& hit) {
  const Battler& target = hit.target;
  if (!target.is(Form::earthbound) && !target.has(Volatile::smacked_down) && !target.has(Mark::rooted))
    target.now.marks.start(Count::telekinesis, 3);
}

// Types.

void become(const Battler& self, Type type) {
  if (self.tera() == Type::none) self.now.types = {type};
}

void blend_in(const Hit& hit) {
  constexpr std::array types{Type::normal, Type::electric, Type::grass, Type::fairy, Type::psychic};
  become(hit.user, hit.user.generation() == 5 ? Type::ground : types[std::to_underlying(hit.user.state.terrain)]);
}

template <Mark Given, Mark Rival>
void see_through(const Hit& hit) {
  if (!hit.target.has(Rival)) hit.target.mark(Given);
}

void charge_move(const Hit& hit) {
  for (const Volatile each : {Volatile::electrified, Volatile::ionized}) hit.target.now.volatiles.set(each);
}

void ionize(const Hit& hit) {
  for (Fighter& each : hit.user.state.fighters) each.volatiles.set(Volatile::ionized);
}

void start_uproar(const Hit& hit) {
  for (const Battler* each : {&hit.user, &hit.target}) {
    if (each->has(Status::sleep)) cure(*each);
  }
  if (hit.user.has(Volatile::in_uproar)) return;
  hit.user.now.volatiles.set(Volatile::in_uproar);
  hit.user.now.rampage_turns = 1;
}

struct Row {
  MoveRule key;
  void (*act)(const Hit&);
};

constexpr KeyedRows shifts{std::to_array<Row>({
    {guard_split, split<Stat::def, Stat::spd>},
    {power_split, split<Stat::atk, Stat::spa>},
    {speed_swap, swap_speeds},
    {power_trick, swap_attack_and_defence},
    {transform, [](const Hit& hit) { transform_into_foe(hit.user); }},
    {autotomize, lighten},
    {gear_up, raise_magnet<Stat::atk, Stat::spa>},
    {magnetic_flux, raise_magnet<Stat::def, Stat::spd>},
    {flower_shield, raise_plants<Stat::def>},
    {rototiller, raise_plants<Stat::atk, Stat::spa>},
    {defense_curl, [](const Hit& hit) { hit.user.mark(Mark::curled, hit.user.battle.remembers.has(Memory::curl)); }},

    {embargo, ban_item},
    {bestow, give_item},

    {gravity, weigh_down},
    {magic_room, open_magic_room},
    {wonder_room, [](const Hit& hit) { toggle(hit.user.state.wonder_room); }},
    {mud_sport, play_sport<Count::mud_sport>},
    {water_sport, play_sport<Count::water_sport>},
    {telekinesis, lift},
    {uproar, start_uproar},

    {camouflage, blend_in},
    {foresight, see_through<Mark::identified, Mark::miracle_eyed>},
    {miracle_eye, see_through<Mark::miracle_eyed, Mark::identified>},
    {electrify, charge_move},
    {ion_deluge, ionize},
    {powder, [](const Hit& hit) { hit.target.now.volatiles.set(Volatile::powdered); }},
})};

}  // namespace

void apply_shift(const Hit& hit) {
  shifts.each(hit.move.rule, [&](const Row& row) { row.act(hit); });
}

void convert(const Battler& user, const Duelist& own, odds::Dice& dice) {
  std::array<Type, max_moves> types{};
  int count = 0;
  // From generation 6 on only the first move counts.
  for (const Move& move : std::span{own.moves}.first(user.generation() >= 6 ? 1 : own.moves.size())) {
    if (!user.is(move.type) && (user.generation() >= 6 || move.rule != conversion)) types[count++] = move.type;
  }
  if (count > 0) become(user, types[dice.pick(count)]);
}

void run_shifts_down(const Battler& first, bool had_embargo, odds::Dice& dice) {
  State& state = first.state;
  count_down(state.gravity);
  count_down(state.wonder_room);
  if (!count_down(state.magic_room) && !had_embargo) return;
  refresh_item(first);
  refresh_item(first.foe());
  react_to_changes(first.battle, state, dice);
}

}  // namespace tuxcalc::pokemon
