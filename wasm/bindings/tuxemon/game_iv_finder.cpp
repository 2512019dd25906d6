#include "bindings/tuxemon/names.hpp"
#include "tuxemon/game/iv_finder.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::tuxemon::game;

EMSCRIPTEN_BINDINGS(game_iv_finder) {
  register_list<Reading>("GameMonster");

  value_object<Doubt>("Doubt")
      .field("level", &Doubt::level)
      .field("least", &Doubt::least)
      .field("most", &Doubt::most)
      .field("training", &Doubt::training);
  register_list<Doubt>("Doubt");
  register_result<std::vector<Doubt>>("Doubt[]");

  function("gameFittingIvs(readings)", &fitting_ivs);
  function("gameDoubts(readings)", &doubts);
}
