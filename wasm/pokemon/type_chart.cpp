#include "pokemon/type_chart.hpp"

#include "pokemon/gen1/rules.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Type;

struct Attacking {
  EnumSet<Type> strong;
  EnumSet<Type> weak;
  EnumSet<Type> useless;
};

constexpr std::array<Attacking, count_of<Type>> chart{{
    {},
    {{}, {rock, steel}, {ghost}},                                                         // Normal
    {{grass, ice, bug, steel}, {fire, water, rock, dragon}, {}},                          // Fire
    {{fire, ground, rock}, {water, grass, dragon}, {}},                                   // Water
    {{water, flying}, {electric, grass, dragon}, {ground}},                               // Electric
    {{water, ground, rock}, {fire, grass, poison, flying, bug, dragon, steel}, {}},       // Grass
    {{grass, ground, flying, dragon}, {fire, water, ice, steel}, {}},                     // Ice
    {{normal, ice, rock, dark, steel}, {poison, flying, psychic, bug, fairy}, {ghost}},   // Fighting
    {{grass, fairy}, {poison, ground, rock, ghost}, {steel}},                             // Poison
    {{fire, electric, poison, rock, steel}, {grass, bug}, {flying}},                      // Ground
    {{grass, fighting, bug}, {electric, rock, steel}, {}},                                // Flying
    {{fighting, poison}, {psychic, steel}, {dark}},                                       // Psychic
    {{grass, psychic, dark}, {fire, fighting, poison, flying, ghost, steel, fairy}, {}},  // Bug
    {{fire, ice, flying, bug}, {fighting, ground, steel}, {}},                            // Rock
    {{psychic, ghost}, {dark}, {normal}},                                                 // Ghost
    {{dragon}, {steel}, {fairy}},                                                         // Dragon
    {{psychic, ghost}, {fighting, dark, fairy}, {}},                                      // Dark
    {{ice, rock, fairy}, {fire, water, electric, steel}, {}},                             // Steel
    {{fighting, dragon, dark}, {fire, poison, steel}, {}},                                // Fairy
    {},
}};

}  // namespace

double matchup(Type attack, Type defence, int generation) {
  if (generation == 1 && is_early(generation)) {
    if (const auto own = gen1::own_matchup(attack, defence)) return *own;
  }
  if (generation < 6 && defence == steel && is_any(attack, ghost, dark)) return 0.5;
  const Attacking& row = chart[std::to_underlying(attack)];
  if (row.useless.has(defence)) return 0;
  if (row.weak.has(defence)) return 0.5;
  return row.strong.has(defence) ? 2 : 1;
}

double effectiveness(Types attack, Types defence, int generation) {
  double product = 1;
  for (const Type attacking : attack) {
    for (const Type defending : defence) product *= matchup(attacking, defending, generation);
  }
  return product;
}

}  // namespace tuxcalc::pokemon
