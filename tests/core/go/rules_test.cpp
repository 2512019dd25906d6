#include "go/base_stats.hpp"
#include "go/damage.hpp"
#include "go/iv_search.hpp"
#include "go/league.hpp"
#include "go/power_up.hpp"
#include "support/check.hpp"
#include "support/random.hpp"

using namespace tuxcalc::go;
using namespace tuxcalc::testing;

namespace {

constexpr Triple perfect{15, 15, 15};
constexpr Triple mewtwo{300, 182, 214};

}  // namespace

TEST_CASE("whole levels are 32-bit floats, and a half level is their root mean square") {
  CHECK(cp_multiplier(1) == 0.09399999678134918);
  CHECK_THAT(cp_multiplier(49.5), near(0.8378037559315699, 1e-15));
  CHECK(stats_of({{100, 100, 485}, perfect, 1}).hp == 46);
  CHECK(stats_of({mewtwo, perfect, 40}).cp == 4178);
}

TEST_CASE("base stats follow the main series, less 9% for the strongest") {
  CHECK(*derive_base_stats({255, 10, 10, 75, 135, 55}, {}) == Triple{129, 169, 496});
  CHECK(*derive_base_stats({106, 110, 90, 154, 90, 130}, {}) == mewtwo);
}

TEST_CASE("each step of a power-up is rounded up by itself") {
  CHECK(*cost_of({.from = 1, .to = 50}) == Cost{520'000, 304, 296});
  CHECK(*cost_of({.from = 1, .to = 50, .is_shadow = true}) == Cost{624'000, 406, 360});
  CHECK(refused_field(cost_of({.from = 20, .to = 19})) == "to");
}

TEST_CASE("spreads of equal product and Attack share a rank") {
  for (const int stamina : {14, 15}) CHECK(rank({148, 100, 146}, {9, 15, stamina}, {}, 0)->own->rank == 5);
  CHECK_FALSE(rank(mewtwo, perfect, {.cp_cap = 10}, 5)->own);
}

TEST_CASE("Psystrike on Machamp") {
  Attack hit{.attacker = {{mewtwo, perfect, 40}, Type::psychic},
             .defender = {{{234, 159, 207}, perfect, 40}, Type::fighting},
             .type = Type::psychic,
             .power = 95};
  CHECK(attack(hit)->damage == 166);
  hit.is_trainer_battle = true;
  hit.power = 90;
  CHECK(attack(hit)->damage == 204);
}

TEST_CASE("property: the IV search includes the true spread") {
  Random random{71};
  for (int i = 0; i < 40; ++i) {
    const auto triple = [&](int least, int most) {
      return Triple{random.between(least, most), random.between(least, most), random.between(least, most)};
    };
    const Individual truth{triple(20, 400), triple(0, max_iv), random.between(2, 102) / 2.0};
    const Stats shown = stats_of(truth);
    const Fits fits = *fitting_spreads({truth.base, shown.cp, shown.hp, appraisal_of(truth.ivs)}, 500'000);
    const auto is_truth = [&](const Fit& fit) { return fit.level == truth.level && fit.ivs == truth.ivs; };
    REQUIRE(std::ranges::any_of(fits.listed, is_truth));
  }
}
