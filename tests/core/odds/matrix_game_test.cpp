#include "odds/search/matrix_game.hpp"

#include "support/check.hpp"
#include "support/random.hpp"

using namespace tuxcalc::odds;
using namespace tuxcalc::testing;

namespace {

/// The value, having checked that neither side's shares can be beaten by any one choice of the other.
double proven_value(MatrixGame& game, const std::vector<double>& payoffs, int columns) {
  const double value = game.solve(payoffs, columns);
  std::vector<double> of_row(payoffs.size() / columns);
  std::vector<double> of_column(columns);
  for (std::size_t cell = 0; cell < payoffs.size(); ++cell) {
    of_row[cell / columns] += payoffs[cell] * game.column_shares()[cell % columns];
    of_column[cell % columns] += payoffs[cell] * game.row_shares()[cell / columns];
  }
  for (const auto shares : {game.row_shares(), game.column_shares()}) {
    REQUIRE_THAT(sum(shares), near(1, 1e-9));
    REQUIRE(std::ranges::min(shares) >= 0);
  }
  REQUIRE_THAT(std::ranges::max(of_row), near(value, 1e-6));
  REQUIRE_THAT(std::ranges::min(of_column), near(value, 1e-6));
  return value;
}

}  // namespace

TEST_CASE("matching pennies and rock-paper-scissors are even") {
  MatrixGame game;
  CHECK_THAT(proven_value(game, {1, 0, 0, 1}, 2), near(0.5));
  CHECK_THAT(proven_value(game, {0.5, 0, 1, 1, 0.5, 0, 0, 1, 0.5}, 3), near(0.5));
  for (const double share : game.row_shares()) CHECK_THAT(share, near(1.0 / 3));
}

TEST_CASE("a degenerate game of three by four has its value") {
  // The last row and the last column are each the mean of the first two, and the third column is never played.
  MatrixGame game;
  CHECK_THAT(proven_value(game, {0.8, 0, 1, 0.4, 0, 0.8, 1, 0.4, 0.4, 0.4, 1, 0.4}, 4), near(0.4));
  CHECK_THAT(proven_value(game, {0.9, 0.2, 0.9, 0.2, 0.3, 0.6, 0.3, 0.6, 0.3, 0.6, 0.3, 0.6}, 4), near(0.48));
}

TEST_CASE("a tie goes to the favoured choices") {
  MatrixGame game;
  game.solve(std::vector(6, 0.5), 3, 1, 2);
  CHECK(game.row_shares()[1] == 1);
  CHECK(game.column_shares()[2] == 1);
}

TEST_CASE("property: the shares of any game prove its value, with ties and near ties") {
  Random random{7};
  MatrixGame game;
  for (int i = 0; i < 1500; ++i) {
    const int columns = random.between(1, 9);
    std::vector<double> payoffs(static_cast<std::size_t>(random.between(1, 9)) * columns);
    const double noise = random.pick(std::array{0.0, 1e-12, 1e-9, 1e-6, 0.25});
    for (double& payoff : payoffs) payoff = random.between(0, 3) / 4.0 + noise * random.unit();
    CAPTURE(i, noise, columns);
    proven_value(game, payoffs, columns);
  }
}
