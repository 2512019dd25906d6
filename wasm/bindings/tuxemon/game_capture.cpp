#include "bindings/tuxemon/names.hpp"
#include "tuxemon/game/capture.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::tuxemon::game;

template <>
inline constexpr auto tuxcalc::bindings::names_of<BallRule> =
    names("fixed", "crusher", "gambler", "xero", "omni", "favouring", "gender");

EMSCRIPTEN_BINDINGS(game_capture) {
  register_enum<BallRule>();

  value_object<Throw>("Throw")
      .field("target", &Throw::target)
      .field("catchRate", &Throw::catch_rate)
      .field("lowerResistance", &Throw::lower_resistance)
      .field("upperResistance", &Throw::upper_resistance)
      .field("hasBadStatus", &Throw::has_bad_status)
      .field("rule", &Throw::rule)
      .field("modifier", &Throw::modifier)
      .field("matches", &Throw::matches);

  value_object<CaptureOdds>("CaptureOdds")
      .field("chance", &CaptureOdds::chance)
      .field("expectedThrows", &CaptureOdds::expected_throws)
      .field("statusFactor", &CaptureOdds::status_factor)
      .field("ballFactor", &CaptureOdds::ball_factor)
      .field("shakeLimit", &CaptureOdds::shake_limit);
  register_result<CaptureOdds>("CaptureOdds");
  register_list<CaptureOdds>("CaptureOdds");
  register_result<std::vector<CaptureOdds>>("CaptureOdds[]");

  function("gameCapture(attempt)", &capture);
  function("gameCaptureByHp(attempt)", &capture_by_hp);
}
