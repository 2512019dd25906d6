#include "bindings/odds.hpp"
#include "bindings/pokemon/fields.hpp"
#include "bindings/pokemon/names.hpp"
#include "pokemon/duel/duel.hpp"
#include "pokemon/least_evs.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/type_chart.hpp"
#include "pokemon/working.hpp"

// Input comes as records in `inbox`. The results that are wanted by the thousand go back as numbers in `outbox`.

using namespace emscripten;
using namespace tuxcalc;
using namespace tuxcalc::bindings;
using namespace tuxcalc::pokemon;

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Integers)
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers)

/// Room to work in, kept between calls so that they need not allocate. No result depends on what it held.
struct Desk {
  std::vector<std::int32_t> inbox = std::vector<std::int32_t>(1024);
  std::vector<double> outbox;
  RepeatedUse solver;
};

Desk& desk() {
  static Desk kept;
  return kept;
}

/// Reads the inbox from its start, one record after another.
class Mail {
 public:
  template <typename T>
  T next() {
    T record{};
    reader_("", record);
    return record;
  }

 private:
  RecordReader reader_{desk().inbox.data()};
};

void post(auto... numbers) { (desk().outbox.push_back(static_cast<double>(numbers)), ...); }

void post_list(const auto& numbers) {
  post(std::size(numbers));
  desk().outbox.insert(desk().outbox.end(), std::begin(numbers), std::end(numbers));
}

/// Empties the outbox for `fill`, unless the input was refused.
Result<double> answer(const Result<void>& checked, auto fill) {
  desk().outbox.clear();
  return checked.transform([&] {
    fill();
    return static_cast<double>(desk().outbox.size());
  });
}

Integers inbox(int size) {
  std::vector<std::int32_t>& box = desk().inbox;
  if (size > std::ssize(box)) box.resize(size);
  return Integers{val{typed_memory_view(box.size(), box.data())}};
}

Numbers outbox() { return Numbers{val{typed_memory_view(desk().outbox.size(), desk().outbox.data())}}; }

Result<double> stats() {
  const auto monster = Mail{}.next<Monster>();
  return answer(validate(monster), [&] { post_list(stats_of(monster).values); });
}

Result<double> attack(int uses) {
  const auto asked = Mail{}.next<Attack>();
  return answer(validate(asked), [&] {
    const AttackReport report = report_on(asked, desk().solver, std::clamp(uses, 1, odds::max_uses));
    const auto& [hit, critical, outcomes, knockout] = report.odds;
    post(hit.min, hit.max, critical.has_value(), critical.value_or(hit).min, critical.value_or(hit).max);
    post(report.hp, report.max_hp, std::to_underlying(report.type), report.effectiveness, report.accuracy);
    post(outcomes.least(), outcomes.mean());
    post_list(report.rolls);
    post_list(knockout);
    post_list(outcomes.chances());
  });
}

/// After the attack come `count` species. Each gives five numbers; one that the defender cannot be gives a refusal.
Result<double> sweep(int count) {
  Mail mail;
  auto asked = mail.next<Attack>();
  Result<void> checked;
  const auto filled = answer({}, [&] {
    for (int row = 0; row < count && checked; ++row) {
      asked.defender.species = mail.next<Species>();
      checked = row == 0 || asked.defender.hp ? validate(asked) : validate(asked.defender.species);
      if (!checked) return;
      const odds::AttackSummary summary = summarise(asked, desk().solver);
      post(summary.min, summary.max, summary.uses, summary.chance, summary.max_hp);
    }
  });
  return checked.and_then([&] { return filled; });
}

Result<Working> working() {
  const auto asked = Mail{}.next<Attack>();
  return validate(asked).transform([&] { return working_of(asked); });
}

/// Gives the chance, the stat and the six EVs; or nothing.
Result<double> least(bool survives, int uses, double chance) {
  const auto found = least_evs(Mail{}.next<Attack>(), {survives ? Goal::survive : Goal::knock_out, uses, chance});
  return answer(found.transform([](const auto& /*unused*/) {}), [&] {
    if (!*found) return;
    post((*found)->chance, std::to_underlying((*found)->stat));
    post_list((*found)->evs.values);
  });
}

/// The inbox holds the rules and the field, then each monster with its count of moves and those moves.
Result<odds::DuelOdds> duel(const odds::Policy& a, const odds::Policy& b) {
  Mail mail;
  Duel asked{.rules = mail.next<Rules>(), .field = mail.next<Field>()};
  for (Duelist& side : asked.sides) {
    side.monster = mail.next<Monster>();
    side.moves.resize(std::clamp(mail.next<int>(), 0, max_moves));
    for (Move& move : side.moves) move = mail.next<Move>();
  }
  asked.sides[0].policy = a;
  asked.sides[1].policy = b;
  return solve(asked);
}

double effectiveness(int attack_type, int defence_type, int generation) {
  const auto type = [](int index) { return static_cast<Type>(static_cast<unsigned>(index) % count_of<Type>); };
  return matchup(type(attack_type), type(defence_type), generation);
}

}  // namespace

EMSCRIPTEN_BINDINGS(pokemon_calls) {
  register_type<Integers>("Int32Array");
  register_type<Numbers>("Float64Array");
  register_result<Working>("Working");
  function("inbox(size)", &inbox);
  function("outbox", &outbox);
  function("stats", &stats);
  function("attack(uses)", &attack);
  function("sweep(count)", &sweep);
  function("working", &working);
  function("leastEvs(survives, uses, chance)", &least);
  function("duel(a, b)", &duel);
  function("matchup(attack, defence, generation)", &effectiveness);
}
