#pragma once

#include <bit>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <ranges>
#include <string>

#include "odds/duel_odds.hpp"
#include "odds/summary.hpp"
#include "support/result.hpp"
#include "tuxemon/vocabulary.hpp"

namespace tuxcalc::testing {

/// Hashes the bits of many answers of one kind, and prints its line of digests.txt when it goes out of scope.
class Digest {
 public:
  explicit Digest(std::string name) : name_{std::move(name)} {}
  Digest(const Digest&) = delete;
  Digest& operator=(const Digest&) = delete;
  ~Digest() { std::printf("%-36s %8d values  %016llx\n", name_.c_str(), count_, hash_); }

  void add(const auto&... values) { (take(values), ...); }

  /// Whether there is an answer to add. A refusal counts too, but not its words.
  template <typename T>
  bool accepts(const Result<T>& result) {
    add(result.has_value());
    return result.has_value();
  }

 private:
  template <typename T>
  void take(const T& value) {
    if constexpr (std::ranges::range<T>) {
      for (const auto& item : value) take(item);
    } else if constexpr (requires { value.has_value(); }) {
      take(value.has_value());
      if (value) take(*value);
    } else {
      hash_ = std::rotl((hash_ ^ std::bit_cast<std::uint64_t>(static_cast<double>(value))) * 0x100000001b3, 29);
      ++count_;
    }
  }

  template <typename T>
  void take(const tuxemon::PerStat<T>& stats) {
    for (const tuxemon::Stat stat : tuxemon::all_stats) take(stats[stat]);
  }

  void take(odds::Span span) { add(span.min, span.max); }
  void take(const odds::AttackSummary& row) { add(row.min, row.max, row.uses, row.chance, row.max_hp); }
  void take(const odds::DuelOdds& odds) { add(odds.win, odds.lose, odds.draw, odds.unresolved, odds.turns); }
  void take(const odds::Estimate& estimate) { add(estimate.win, estimate.least, estimate.most, estimate.fights); }
  void take(const odds::Advice& advice) { add(advice.code, advice.share, advice.win, advice.unresolved, advice.gap); }
  void take(const odds::Decision& decision) { add(decision.a, decision.b); }
  void take(const odds::Verdict& verdict) { add(verdict.odds, verdict.gap, verdict.estimate, verdict.decisions); }
  void take(const odds::AttackOdds& odds) {
    add(odds.hit, odds.critical, odds.outcomes.least(), odds.outcomes.chances(), odds.knockout);
  }

  std::string name_;
  unsigned long long hash_ = 0xcbf29ce484222325;
  int count_ = 0;
};

void digest_dungeon();
void digest_go();
void digest_pokemon();
void digest_tuxemon();
void digest_tuxemon_design();

}  // namespace tuxcalc::testing
