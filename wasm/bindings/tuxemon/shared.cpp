#include "bindings/tuxemon/names.hpp"
#include "tuxemon/learnset.hpp"
#include "tuxemon/type_chart.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::tuxemon;

EMSCRIPTEN_BINDINGS(tuxemon) {
  register_enum<Stat>();
  register_enum<Range>();
  register_enum<EvolutionStage>();
  register_enum<Preference>();
  register_optional<Stat>();
  register_optional<EvolutionStage>();
  register_per_stat<int>("Stats");
  register_list<Stats>("Stats");
  register_result<std::vector<Stats>>("Stats[]");
  register_per_stat<double>("StatFactors");

  value_array<Types>("Types").element(emscripten::index<0>()).element(emscripten::index<1>());
  value_object<TypeChart>("TypeChart").field("size", &TypeChart::size).field("entries", &TypeChart::entries);
  value_object<Tastes>("Tastes").field("warm", &Tastes::warm).field("cold", &Tastes::cold);

  value_object<LearnsetRow>("LearnsetRow")
      .field("technique", &LearnsetRow::technique)
      .field("level", &LearnsetRow::level)
      .field("byLevelUp", &LearnsetRow::by_level_up)
      .field("onlyAtStage", &LearnsetRow::only_at_stage);
  register_list<LearnsetRow>("LearnsetRow");

  function("knownTechniques(learnset, level, stage)", &known_techniques);
  function("foodPreference(eater, food)", &food_preference);
  function("pointsEarned(own, opponent)", &points_earned);
}
