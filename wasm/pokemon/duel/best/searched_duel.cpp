#include "pokemon/duel/best/searched_duel.hpp"

#include "odds/search/best_play.hpp"

namespace tuxcalc::pokemon {
namespace {

/// In place of a scene: this plus a side, which is sure to win in the coming turn.
constexpr std::uint32_t decided = std::uint32_t{1} << 30;
/// In place of a scene: the pool of PP is spent, so the search can go no further.
constexpr std::uint32_t out_of_sight = decided + 2;

/// A contest gets this part of its effort with each move's PP counted, and keeps to that if it leaves so little open.
constexpr double part_for_trial = 1.0 / 16;
constexpr double nearly_closed = 0.01;

constexpr int judgement_bits = 16;
/// A turn of many hits is not followed further than this to prove it won.
constexpr int most_probed_pieces = 64;

// What each costs, in steps of the search.
constexpr double work_of_outlook = 24;
constexpr double work_of_preview = 0.4;
constexpr double work_of_strongest = 6;

constexpr odds::Standing win_of(std::uint32_t side) { return side == 0 ? odds::Standing::win : odds::Standing::lose; }

odds::Verdict search(const Duel& duel, const odds::Terms& terms, const PpPool& pool) {
  SearchedDuel game{duel, {terms.policies[0].is_best(), terms.policies[1].is_best()}, pool};
  const odds::Match match{game, terms.policies};
  std::nullptr_t unwatched{};
  return odds::BestPlay{match, terms}.verdict(unwatched);
}

}  // namespace

SearchedDuel::SearchedDuel(const Duel& duel, std::array<bool, 2> is_best, const PpPool& pool)
    : referee_{duel},
      pieces_{referee_, duel},
      pool_{pool},
      is_best_{is_best},
      judgements_(std::size_t{1} << judgement_bits) {
  referee_.expect_turns(odds::max_sampled_turns);
}

bool SearchedDuel::is_choice(const Moment& moment) const {
  return moment.scene < decided && pieces_.scene(moment.scene).phase == Phase::choose;
}

SearchedDuel::Sight& SearchedDuel::sight_of(std::uint32_t scene) {
  if (scene >= sights_.size()) sights_.resize(pieces_.scene_count());
  return sights_[scene];
}

const Outlook& SearchedDuel::outlook_of(const Moment& moment) {
  Sight& sight = sight_of(moment.scene);
  if (sight.outlook == Sight::none) {
    pokemon::State state = pieces_.scene(moment.scene);
    state.phase = Phase::choose;
    sight.outlook = outlooks_.size();
    outlooks_.push_back({referee_, state, is_best_});
    work_ += work_of_outlook;
  }
  return outlooks_[sight.outlook];
}

odds::Choices SearchedDuel::choices(Moment& moment, int side) {
  odds::Choices all;
  if (!is_choice(moment)) return all;
  pokemon::State state = pieces_.unpack(moment);
  all = referee_.choices(state, side);
  if (is_best_[side]) add_tera_choices(referee_.battler(state, side), all);
  return all;
}

int SearchedDuel::strongest(Moment& moment, int side, const odds::Choices& choices) {
  pokemon::State state = pieces_.unpack(moment);
  work_ += work_of_strongest;
  return referee_.strongest(state, side, choices);
}

odds::Step SearchedDuel::step(Moment& moment, odds::Choice a, odds::Choice b, odds::Dice& dice) {
  if (moment.scene >= decided) return {win_of(moment.scene - decided)};
  pokemon::State state = pieces_.unpack(moment);
  const odds::Step step = referee_.step(state, a, b, dice);
  moment = pieces_.pack(state);
  // Beyond the search, making tables to judge it would cost more than the rest of the fight.
  if (step.standing == odds::Standing::next_turn && sight_of(moment.scene).is_searched) moment = merged(moment);
  return step;
}

std::span<const Sequel> SearchedDuel::sequels(const Moment& moment, odds::Choice a, odds::Choice b) {
  sequels_.clear();
  if (moment.scene == out_of_sight) return sequels_;
  if (moment.scene >= decided) {
    sequels_.push_back({moment, win_of(moment.scene - decided), 1});
    return sequels_;
  }
  if (is_choice(moment)) outlook_of(moment);
  const std::uint32_t outlook = sight_of(moment.scene).outlook;
  pieces_.play(moment, {a.code, b.code}, 1, waiting_);
  while (!waiting_.empty()) {
    const Sequel sequel = waiting_.back();
    waiting_.pop_back();
    go_on(sequel, outlook);
  }
  return sequels_;
}

void SearchedDuel::go_on(const Sequel& sequel, std::uint32_t outlook) {
  const auto& [moment, standing, chance] = sequel;
  if (standing == odds::Standing::next_turn) {
    const Moment next = pool_.pooled(merged(moment));
    return sequels_.push_back({pool_.is_spent(next) ? Moment{out_of_sight} : next, standing, chance});
  }
  if (odds::is_over(standing) || is_choice(moment)) return sequels_.push_back(sequel);
  // Each hit of many is a step, as their few rolls would multiply.
  const pokemon::State& scene = pieces_.scene(moment.scene);
  const bool hits_again = scene.phase == Phase::strike && scene.hits_landed > 0;
  if (!hits_again && !pieces_.is_wide(moment)) return pieces_.play(moment, {}, chance, waiting_);
  Sight& sight = sight_of(moment.scene);
  if (sight.outlook == Sight::none) sight.outlook = outlook;
  sequels_.push_back({pool_.pooled(moment), standing, chance});
}

Moment SearchedDuel::as_searched(const Moment& moment) const { return pool_.pooled(moment); }

Moment SearchedDuel::merged(const Moment& moment) {
  sight_of(moment.scene).is_searched = true;
  const std::uint32_t mixed = (moment.scene * 0x85ebca6bU + std::bit_cast<std::uint32_t>(moment.hp)) * 0x9e3779b1U;
  Judgement& known = judgements_[mixed >> (32 - judgement_bits)];
  if (known.scene != moment.scene || known.hp != moment.hp) known = {moment.scene, moment.hp, sure_winner(moment)};
  return known.winner ? Moment{decided + static_cast<std::uint32_t>(*known.winner)} : moment;
}

/// The outlook says which choices are worth a try, and the rules say whether one wins.
std::optional<int> SearchedDuel::sure_winner(const Moment& moment) {
  const Outlook& outlook = outlook_of(moment);
  for (const int side : {0, 1}) {
    for (const Outlook::Option& own : outlook.options(side)) {
      if (!is_best_[side] || own.sure_damage < static_cast<float>(moment.hp[1 - side])) continue;
      const auto loses = [&](const Outlook::Option& other) {
        const Pieces::Codes codes =
            side == 0 ? Pieces::Codes{own.code, other.code} : Pieces::Codes{other.code, own.code};
        return is_sure_to_win(moment, codes, side);
      };
      if (std::ranges::all_of(outlook.options(1 - side), loses)) return side;
    }
  }
  return std::nullopt;
}

bool SearchedDuel::is_sure_to_win(const Moment& moment, Pieces::Codes codes, int side) {
  probed_.clear();
  pieces_.play(moment, codes, 1, probed_);
  for (int pieces = 0; !probed_.empty(); ++pieces) {
    const Sequel sequel = probed_.back();
    probed_.pop_back();
    if (sequel.standing == win_of(side)) continue;
    if (sequel.standing != odds::Standing::mid_turn || pieces > most_probed_pieces) return false;
    pieces_.play(sequel.state, {}, 1, probed_);
  }
  return true;
}

odds::Forecast SearchedDuel::forecast(const Moment& moment) {
  if (moment.scene == out_of_sight) return {};
  if (moment.scene >= decided) return {moment.scene == decided ? 1.0 : 0.0, 0};
  return outlook_of(moment).forecast(pieces_.scene(moment.scene), moment.hp);
}

double SearchedDuel::preview(const Moment& moment, odds::Choice a, odds::Choice b) {
  work_ += work_of_preview;
  return outlook_of(moment).preview({a.code, b.code}, moment.hp);
}

int SearchedDuel::hunch(Moment& moment, int side, const odds::Choices& /*choices*/) {
  return outlook_of(moment).hunch(side, moment.hp);
}

std::size_t SearchedDuel::bytes() const {
  return pieces_.bytes() + outlooks_.bytes() + sights_.capacity() * sizeof(Sight);
}

odds::Verdict best_play(const Duel& duel, const odds::Terms& terms) {
  const bool is_contested = terms.policies[0].is_best() && terms.policies[1].is_best();
  const PpPool pool = is_contested ? PpPool{Referee{duel}} : PpPool{};
  if (pool.is_empty()) return search(duel, terms, pool);

  // A pool puts long fights out of sight, so it is only for those that are too large without one.
  odds::Terms trial = terms;
  trial.effort *= part_for_trial;
  trial.wants_advice = false;
  const odds::Verdict tried = search(duel, trial, {});
  odds::Terms rest = terms;
  rest.effort -= trial.effort;
  return search(duel, rest, tried.gap + tried.odds.unresolved < nearly_closed ? PpPool{} : pool);
}

}  // namespace tuxcalc::pokemon
