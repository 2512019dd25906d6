#include "bindings/tuxemon/names.hpp"
#include "tuxemon/game/training.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;

EMSCRIPTEN_BINDINGS(game_training) {
  register_result<Stats>("Stats");
  function("gameTrainingOnLoad(saved)", &training_on_load);
}
