#include "bindings/tuxemon/names.hpp"
#include "tuxemon/game/victory.hpp"

using namespace emscripten;
using namespace tuxcalc::bindings;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;

namespace tuxcalc::bindings {
template <>
inline constexpr auto names_of<ExperienceGroup> = names("default", "fast", "slow");
template <>
inline constexpr auto names_of<Acquisition> =
    names("captured", "created", "unknown", "traded", "rescued", "bred", "gifted", "purchased");
template <>
inline constexpr auto names_of<RewardMethod> =
    names("default", "transmitter", "feeder", "equal", "damage-proportional", "overkill", "bond", "stage", "survivor");
}  // namespace tuxcalc::bindings

EMSCRIPTEN_BINDINGS(game_training) {
  register_enum<ExperienceGroup>();
  register_enum<Acquisition>();
  register_enum<RewardMethod>();
  register_result<Stats>("Stats");

  value_object<Trainee>("GameTrainee")
      .field("monster", &Trainee::monster)
      .field("totalExperience", &Trainee::total_experience)
      .field("group", &Trainee::group)
      .field("acquisition", &Trainee::acquisition)
      .field("stage", &Trainee::stage)
      .field("bond", &Trainee::bond);
  register_list<Trainee>("GameTrainee");

  value_object<Reward>("GameReward")
      .field("method", &Reward::method)
      .field("experienceModifier", &Reward::experience_modifier)
      .field("ownModifier", &Reward::own_modifier)
      .field("participants", &Reward::participants)
      .field("benched", &Reward::benched)
      .field("tookPart", &Reward::took_part)
      .field("lastHit", &Reward::last_hit)
      .field("ownPart", &Reward::own_part)
      .field("allParts", &Reward::all_parts);

  value_object<TrainingGain>("GameTrainingGain")
      .field("training", &TrainingGain::training)
      .field("gained", &TrainingGain::gained)
      .field("lostToCaps", &TrainingGain::lost_to_caps);
  register_result<TrainingGain>("GameTrainingGain");

  value_object<Progress>("GameProgress")
      .field("battles", &Progress::battles)
      .field("points", &Progress::points)
      .field("level", &Progress::level)
      .field("totalExperience", &Progress::total_experience)
      .field("experienceGained", &Progress::experience_gained)
      .field("bond", &Progress::bond)
      .field("hp", &Progress::hp)
      .field("stats", &Progress::stats);
  register_result<Progress>("GameProgress");

  constant("gameStatCap", max_training_per_stat);
  constant("gameTotalCap", max_training_total);
  function("gameTrainingOnLoad(saved)", &training_on_load);
  function("gameAfterItem(monster, stat, amount)", &after_item);
  function("gameAfterBattle(winner, foes, reward)", &after_battle);
  function("gameBattlesUntil(winner, foes, reward, level)", &battles_until);
  function("gameExperienceForLevel(level, group)", &experience_for_level);
  function("gameBondChange(preference)", &bond_change);
  function("gameChangedBond(bond, change)", &changed_bond);
}
