#pragma once

#include <cstdint>
#include <iterator>
#include <random>

namespace tuxcalc::testing {

/// Seeded draws that are the same under every standard library.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_{seed} {}

  int between(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
  double unit() { return static_cast<double>(engine_()) / 4294967296.0; }
  bool one_in(int count) { return between(1, count) == 1; }
  auto pick(const auto& choices) { return choices[between(0, static_cast<int>(std::size(choices)) - 1)]; }

 private:
  std::mt19937 engine_;
};

}  // namespace tuxcalc::testing
