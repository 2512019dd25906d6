#pragma once

#include <bit>
#include <cstdint>
#include <cstdio>
#include <span>

#include "odds/summary.hpp"

namespace tuxcalc::testing {

/// Hashes the bits of many results, and prints the hash when it goes out of scope.
class Digest {
 public:
  explicit Digest(const char* name) : name_{name} {}
  Digest(const Digest&) = delete;
  Digest& operator=(const Digest&) = delete;
  ~Digest() { std::printf("%-32s %8d values  %016llx\n", name_, count_, hash_); }

  void add(double value) {
    hash_ = std::rotl((hash_ ^ std::bit_cast<std::uint64_t>(value)) * 0x100000001b3, 29);
    ++count_;
  }

  void add(std::span<const double> values) {
    for (const double value : values) add(value);
  }

  void add(const odds::AttackOdds& odds) {
    add(odds.hit.min);
    add(odds.hit.max);
    add(odds.outcomes.chances());
    add(odds.knockout);
  }

 private:
  const char* name_;
  unsigned long long hash_ = 0xcbf29ce484222325;
  int count_ = 0;
};

void digest_go();
void digest_pokemon();
void digest_tuxemon_battle();
void digest_tuxemon_capture();
void digest_tuxemon_design();

}  // namespace tuxcalc::testing
