#include "odds/grid_duel.hpp"

#include "odds/forward.hpp"
#include "support/check.hpp"

using namespace tuxcalc::odds;
using namespace tuxcalc::testing;

namespace {

struct Toy {
  std::array<std::int16_t, 2> hp;
  int to_act = 0;
};

/// Each deals 1 to 4. The first deals double at half HP or less; the second deals more by its HP's last digit, and
/// heals 2.
struct Brawl {
  using State = Toy;

  static constexpr int step_count = 1;
  static constexpr int full = 30;

  static std::int16_t& hp_in(Toy& toy, int side) { return toy.hp[side]; }
  static int step_of(const Toy& /*toy*/) { return 0; }

  static Toy start() { return {{full, 20}}; }
  static Choices choices(const Toy& /*toy*/, int /*side*/) { return {}; }
  static int strongest(const Toy& /*toy*/, int /*side*/, const Choices& /*choices*/) { return 0; }
  static void expect_turns(int /*turns*/) {}
  void use_ranges(HpRanges* given) { ranges = given; }
  Step step(Toy& toy, Choice /*a*/, Choice /*b*/, Dice& dice) const { return {play(toy, dice)}; }

  Standing play(Toy& toy, Dice& dice) const {
    const auto at_most = [&](int side, int limit) {
      return ranges ? ranges->is_at_most(side, toy.hp[side], limit) : toy.hp[side] <= limit;
    };
    const int side = std::exchange(toy.to_act, 1 - toy.to_act);
    int damage = 1 + dice.pick(4);
    if (side == 0 && at_most(0, full / 2)) damage *= 2;
    if (side == 1) damage += (ranges ? ranges->exactly(1, toy.hp[1]) : toy.hp[1]) % 10 / 4;
    if (at_most(1 - side, damage)) return side == 0 ? Standing::win : Standing::lose;
    toy.hp[1 - side] = static_cast<std::int16_t>(toy.hp[1 - side] - damage);
    if (side == 1) return Standing::next_turn;

    const bool has_room = at_most(1, full - 2);
    toy.hp[1] = static_cast<std::int16_t>(has_room ? toy.hp[1] + 2 : full);
    if (!has_room && ranges != nullptr) ranges->merge(1);
    return Standing::mid_turn;
  }

  HpRanges* ranges = nullptr;
};

}  // namespace

TEST_CASE("playing ranges of HP gives what playing each HP does") {
  Brawl game;
  const Policies policies;
  const Match<Brawl> match{game, policies};
  const DuelOdds each = carry_forward(match, 1'500'000);
  const DuelOdds ranged = GridDuel<Brawl>{match}.solve(max_turns);
  REQUIRE(each.win > 0.01);
  CHECK_THAT(ranged.win, near(each.win, 1e-12 + each.unresolved));
  CHECK_THAT(ranged.turns[8], near(each.turns[8], 1e-12 + each.unresolved));
  CHECK_THAT(ranged.win + ranged.lose, near(1));
}
