#include "odds/search/matrix_game.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tuxcalc::odds {
namespace {

constexpr double negligible = 1e-12;

void normalise(std::vector<double>& shares) {
  for (double& share : shares) share = share > 1e-9 ? share : 0;
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share = total > 0 ? share / total : 1.0 / static_cast<double>(shares.size());
}

}  // namespace

double MatrixGame::solve(std::span<const double> payoffs, int columns, int favoured_row, int favoured_column) {
  const int rows = static_cast<int>(payoffs.size()) / columns;
  const auto least_in = [&](int row) { return std::ranges::min(payoffs.subspan(row * columns, columns)); };
  const auto most_in = [&](int column) {
    double most = 0;
    for (int row = 0; row < rows; ++row) most = std::max(most, payoffs[row * columns + column]);
    return most;
  };

  double floor = least_in(favoured_row);
  for (int row = 0; row < rows; ++row) {
    if (const double least = least_in(row); least > floor) floor = least, favoured_row = row;
  }
  double ceiling = most_in(favoured_column);
  for (int column = 0; column < columns; ++column) {
    if (const double most = most_in(column); most < ceiling) ceiling = most, favoured_column = column;
  }

  row_shares_.assign(rows, 0);
  column_shares_.assign(columns, 0);
  if (ceiling - floor <= negligible) {
    row_shares_[favoured_row] = column_shares_[favoured_column] = 1;
    return floor;
  }

  mix(payoffs, rows, columns);
  double value = 0;
  for (int cell = 0; cell < rows * columns; ++cell) {
    value += row_shares_[cell / columns] * column_shares_[cell % columns] * payoffs[cell];
  }
  return std::clamp(value, floor, ceiling);
}

/// The simplex method on a condensed tableau, with Bland's rule so that it cannot cycle.
void MatrixGame::mix(std::span<const double> payoffs, int rows, int columns) {
  const int width = columns + 1;
  const auto at = [&](int row, int column) -> double& { return tableau_[row * width + column]; };
  // Stretched to run from 1 to 2, so that payoffs which barely differ are told apart.
  const auto [least, most] = std::ranges::minmax(payoffs);
  tableau_.assign(static_cast<std::size_t>(rows + 1) * width, 1);
  for (int cell = 0; cell < rows * columns; ++cell) {
    at(cell / columns, cell % columns) += (payoffs[cell] - least) / (most - least);
  }
  for (int column = 0; column < columns; ++column) at(rows, column) = -1;

  // The columns' variables are numbered first, then the rows'.
  labels_.resize(columns + rows);
  for (int label = 0; label < columns + rows; ++label) labels_[label] = label;
  const auto row_label = [&](int row) -> int& { return labels_[columns + row]; };

  for (int pivots = 0; pivots < 20 * (rows + columns); ++pivots) {
    int entering = -1;
    for (int column = 0; column < columns; ++column) {
      if (at(rows, column) < -negligible && (entering < 0 || labels_[column] < labels_[entering])) entering = column;
    }
    if (entering < 0) break;

    int leaving = -1;
    const auto ratio = [&](int row) { return std::pair{at(row, columns) / at(row, entering), row_label(row)}; };
    for (int row = 0; row < rows; ++row) {
      if (at(row, entering) > 1e-10 && (leaving < 0 || ratio(row) < ratio(leaving))) leaving = row;
    }
    if (leaving < 0) break;

    const double pivot = std::exchange(at(leaving, entering), 1);
    for (int column = 0; column < width; ++column) at(leaving, column) /= pivot;
    for (int row = 0; row <= rows; ++row) {
      if (row == leaving) continue;
      const double factor = std::exchange(at(row, entering), 0);
      for (int column = 0; column < width; ++column) at(row, column) -= factor * at(leaving, column);
    }
    std::swap(labels_[entering], row_label(leaving));
  }

  for (int row = 0; row < rows; ++row) {
    if (row_label(row) < columns) column_shares_[row_label(row)] = at(row, columns);
  }
  for (int column = 0; column < columns; ++column) {
    if (labels_[column] >= columns) row_shares_[labels_[column] - columns] = at(rows, column);
  }
  normalise(row_shares_);
  normalise(column_shares_);
}

}  // namespace tuxcalc::odds
