#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "odds/game.hpp"
#include "tuxemon/vocabulary.hpp"

/// What both rule sets say alike of a party, and of the choices that it has.
namespace tuxcalc::tuxemon {

/// `wait` is for a monster that has no say in its turn, and `fallback` for one with no technique ready.
enum class CommandKind : std::uint8_t { wait, technique, fallback, send_in, item };

/// A choice, spelled out. It crosses `odds` as its code.
struct Command {
  CommandKind kind = CommandKind::wait;
  int place = 0;   ///< Of the technique, or of the item in the bag.
  int member = 0;  ///< Who is sent in, or given the item.

  constexpr int code() const { return std::to_underlying(kind) | member << 3 | place << 6; }

  static constexpr Command from(int code) { return {static_cast<CommandKind>(code & 7), code >> 6, code >> 3 & 7}; }
};

/// Checks a party whose members each have `move_numbers`. A party of one is named as a lone monster is.
template <typename Member>
Result<void> validate_party(const std::vector<Member>& party, auto validate_member) {
  Checks checks;
  checks.that(!party.empty(), "", ProblemCode::required).length(party.size(), max_party, "");
  for (std::size_t place = 0; place < party.size() && !checks.failed(); ++place) {
    const auto is_number = [](int number) { return number >= 0 && number < 100; };
    checks.part(party.size() == 1 ? "" : std::string(1, static_cast<char>('0' + place)), validate_member(party[place]));
    checks.that(std::ranges::all_of(party[place].move_numbers, is_number), "moves", ProblemCode::unsound);
  }
  return checks.result();
}

/// How many moves a policy can name for a party.
template <typename Member>
int move_count(const std::vector<Member>& party) {
  int count = 0;
  for (const Member& member : party) {
    for (const int number : member.move_numbers) count = std::max(count, number + 1);
  }
  return count;
}

}  // namespace tuxcalc::tuxemon
