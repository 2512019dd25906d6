#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "support/named_enum.hpp"

namespace tuxcalc {

/// A table whose rows each have an enum `key`, indexed at compile time. A key may have any number of rows.
template <typename Row, std::size_t Size>
class KeyedRows {
 public:
  using Key = decltype(Row::key);

  consteval explicit KeyedRows(const std::array<Row, Size>& rows) : rows_{rows} {
    static_assert(Size < 256);
    for (std::size_t row = Size; row > 0; --row) {
      next_[row - 1] = std::exchange(first_[std::to_underlying(rows[row - 1].key)], static_cast<std::uint8_t>(row));
    }
  }

  /// Visits the rows of `key`, in the table's order.
  void each(Key key, auto visit) const {
    for (int row = first_[std::to_underlying(key)]; row != 0; row = next_[row - 1]) visit(rows_[row - 1]);
  }

 private:
  std::array<Row, Size> rows_;
  /// One more than a row's index; 0 for none.
  std::array<std::uint8_t, count_of<Key>> first_{};
  std::array<std::uint8_t, Size> next_{};
};

}  // namespace tuxcalc
