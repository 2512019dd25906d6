#include "bindings/pokemon/fields.hpp"
#include "bindings/pokemon/names.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::pokemon;

namespace {

/// A line for each enum and each record: its name, an equals sign, and its spelling or layout.
std::string vocabulary() {
  std::string text;
  const auto add = [&](std::string_view name, std::string_view words) {
    text.append(name).append("=").append(words).append("\n");
  };
  add("Type", spelling_of(Type{}));
  add("Stat", spelling_of(Stat{}));
  add("Category", spelling_of(Category{}));
  add("Status", spelling_of(Status{}));
  add("Weather", spelling_of(Weather{}));
  add("Terrain", spelling_of(Terrain{}));
  add("Gender", spelling_of(Gender{}));
  add("Form", spelling_of(Form{}));
  add("Formula", spelling_of(Formula{}));
  add("Ability", spelling_of(Ability{}));
  add("Item", spelling_of(Item{}));
  add("Special", spelling_of(Special{}));
  add("Flag", spelling_of(Flag{}));
  add("SideCondition", spelling_of(SideCondition{}));
  add("FieldCondition", spelling_of(FieldCondition{}));
  add("Rules", layout_of<Rules>());
  add("Species", layout_of<Species>());
  add("HeldItem", layout_of<HeldItem>());
  add("Monster", layout_of<Monster>());
  add("Effect", layout_of<Effect>());
  add("Move", layout_of<Move>());
  add("FieldSide", layout_of<FieldSide>());
  add("Field", layout_of<Field>());
  add("Attack", layout_of<Attack>());
  add("Assume", layout_of<tuxcalc::odds::Assume>());
  return text;
}

}  // namespace

EMSCRIPTEN_BINDINGS(pokemon_vocabulary) {
  function("vocabulary", &vocabulary);

  register_enum<Stat>();
  register_enum<Category>();
  register_enum<Stage>();
  register_enum<Cause>();
  value_object<Factor>("Factor")
      .field("stage", &Factor::stage)
      .field("cause", &Factor::cause)
      .field("value", &Factor::value);
  register_list<Factor>("Factor");
  value_object<Working>("Working")
      .field("stoppedBy", &Working::stopped_by)
      .field("category", &Working::category)
      .field("isFixed", &Working::is_fixed)
      .field("isCritical", &Working::is_critical)
      .field("isBurned", &Working::is_burned)
      .field("isShielded", &Working::is_shielded)
      .field("mayEndure", &Working::may_endure)
      .field("movesFirst", &Working::moves_first)
      .field("criticalChance", &Working::critical_chance)
      .field("criticalFactor", &Working::critical_factor)
      .field("stab", &Working::stab)
      .field("listedPower", &Working::listed_power)
      .field("power", &Working::power)
      .field("attackStat", &Working::attack_stat)
      .field("defenceStat", &Working::defence_stat)
      .field("attackStage", &Working::attack_stage)
      .field("defenceStage", &Working::defence_stage)
      .field("attack", &Working::attack)
      .field("defence", &Working::defence)
      .field("base", &Working::base)
      .field("factors", &Working::factors)
      .field("recoil", &Working::recoil)
      .field("drain", &Working::drain);
}
