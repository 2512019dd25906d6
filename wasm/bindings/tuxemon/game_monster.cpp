#include "bindings/tuxemon/names.hpp"
#include "tuxemon/game/monster.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::tuxemon::game;

EMSCRIPTEN_BINDINGS(game_monsters) {
  value_object<Monster>("GameMonster")
      .field("shape", &Monster::shape)
      .field("types", &Monster::types)
      .field("level", &Monster::level)
      .field("ivs", &Monster::ivs)
      .field("training", &Monster::training)
      .field("custom", &Monster::custom)
      .field("cold", &Monster::cold)
      .field("warm", &Monster::warm)
      .field("pinned", &Monster::pinned)
      .field("hp", &Monster::hp);

  value_object<Profile>("GameProfile")
      .field("fromShape", &Profile::from_shape)
      .field("fromTraining", &Profile::from_training)
      .field("raw", &Profile::raw)
      .field("stats", &Profile::stats);
  register_result<Profile>("GameProfile");

  function("gameProfile(monster)", &profile);
  function("gameGrowth(monster)", &growth);
}
