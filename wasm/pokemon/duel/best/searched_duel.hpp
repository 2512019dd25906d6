#pragma once

#include <vector>
#include "pokemon/duel/best/outlook.hpp"
#include "pokemon/duel/best/pieces.hpp"
#include "pokemon/duel/best/pp_pool.hpp"

namespace tuxcalc::pokemon {

/// A duel as a game that best play can search. It keeps the graph small in two ways, both exact: a step goes on until
/// the next spread of rolls, and all the states that a side is sure to win in one turn are one.
class SearchedDuel {
 public:
  using State = Moment;

  /// A sampled fight takes many small steps, and so counts as several.
  static constexpr int cost_of_fight = 5;

  SearchedDuel(const Duel& duel, std::array<bool, 2> is_best, const PpPool& pool = {});

  Moment start() { return pieces_.pack(referee_.start()); }
  odds::Choices choices(Moment& moment, int side);
  odds::Step step(Moment& moment, odds::Choice a, odds::Choice b, odds::Dice& dice);
  std::span<const Sequel> sequels(const Moment& moment, odds::Choice a, odds::Choice b);
  Moment as_searched(const Moment& moment) const;
  int strongest(Moment& moment, int side, const odds::Choices& choices);

  odds::Forecast forecast(const Moment& moment);
  double preview(const Moment& moment, odds::Choice a, odds::Choice b);
  int hunch(Moment& moment, int side, const odds::Choices& choices);
  double work() const { return pieces_.work() + work_; }
  std::size_t bytes() const;

 private:
  /// What is known of a scene.
  struct Sight {
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    std::uint32_t outlook = none;  ///< In mid-turn, that of a choice which leads to it.
    bool is_searched = false;
  };

  struct Judgement {
    std::uint32_t scene = Sight::none;
    Outlook::Hp hp{};
    std::optional<int> winner;
  };

  bool is_choice(const Moment& moment) const;
  Sight& sight_of(std::uint32_t scene);
  const Outlook& outlook_of(const Moment& moment);
  void go_on(const Sequel& sequel, std::uint32_t outlook);
  Moment merged(const Moment& moment);
  std::optional<int> sure_winner(const Moment& moment);
  bool is_sure_to_win(const Moment& moment, Pieces::Codes codes, int side);

  Referee referee_;
  Pieces pieces_;
  PpPool pool_;
  std::array<bool, 2> is_best_;
  std::vector<Sight> sights_;
  odds::Blocks<Outlook> outlooks_;
  std::vector<Judgement> judgements_;  ///< The latest, by a hash.
  std::vector<Sequel> sequels_;
  std::vector<Sequel> waiting_;
  std::vector<Sequel> probed_;
  double work_ = 0;
};

/// For terms in which a side plays its best.
odds::Verdict best_play(const Duel& duel, const odds::Terms& terms);

}  // namespace tuxcalc::pokemon
