#include "bindings/tuxemon/names.hpp"
#include "tuxemon/game/duel.hpp"

EMSCRIPTEN_BINDINGS(game_duels) { emscripten::function("gameDuel(matchup, a, b)", &tuxcalc::tuxemon::game::duel); }
