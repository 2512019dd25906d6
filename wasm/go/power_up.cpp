#include "go/power_up.hpp"

#include <algorithm>
#include <array>

namespace tuxcalc::go {
namespace {

/// The price of one half level that starts at `from_level` or later. From level 40 the candy is XL.
struct Price {
  int from_level;
  int stardust;
  int candy;
  int eternatus_candy;
};

constexpr int first_xl_level = 40;

constexpr std::array prices = std::to_array<Price>(
    {{1, 200, 1, 30},      {3, 400, 1, 30},      {5, 600, 1, 30},      {7, 800, 1, 30},      {9, 1000, 1, 30},
     {11, 1300, 2, 60},    {13, 1600, 2, 60},    {15, 1900, 2, 60},    {17, 2200, 2, 60},    {19, 2500, 2, 60},
     {21, 3000, 3, 90},    {23, 3500, 3, 90},    {25, 4000, 3, 90},    {26, 4000, 4, 120},   {27, 4500, 4, 120},
     {29, 5000, 4, 120},   {31, 6000, 6, 175},   {33, 7000, 8, 225},   {35, 8000, 10, 300},  {37, 9000, 12, 375},
     {39, 10000, 15, 890}, {40, 10000, 10, 100}, {41, 11000, 10, 100}, {42, 11000, 12, 200}, {43, 12000, 12, 200},
     {44, 12000, 15, 400}, {45, 13000, 15, 400}, {46, 13000, 17, 635}, {47, 14000, 17, 635}, {48, 14000, 20, 890},
     {49, 15000, 20, 890}});

/// Each step is rounded up by itself.
constexpr int at_percent(int price, int percent) { return (price * percent + 99) / 100; }

}  // namespace

Result<Cost> cost_of(const PowerUp& power_up) {
  Checks checks;
  checks.part("from", validate_level(power_up.from, max_power_up_level))
      .part("to", validate_level(power_up.to, max_power_up_level));
  checks.between(power_up.to, power_up.from, max_power_up_level, 0.5, "to");
  checks.that(!power_up.is_shadow || !power_up.is_purified, "purified", ProblemCode::not_with_shadow);
  checks.that(!power_up.is_shadow || !power_up.is_lucky, "lucky", ProblemCode::not_with_shadow);
  if (checks.failed()) return checks.failure();

  const int percent = power_up.is_shadow ? 120 : power_up.is_purified ? 90 : 100;
  Cost cost;
  each_level(power_up.from, power_up.to - 0.5, [&](double level) {
    const Price& price = *(std::ranges::upper_bound(prices, static_cast<int>(level), {}, &Price::from_level) - 1);
    cost.stardust += at_percent(price.stardust, power_up.is_lucky ? percent / 2 : percent);
    (level < first_xl_level ? cost.candy : cost.xl_candy) +=
        at_percent(power_up.is_eternatus ? price.eternatus_candy : price.candy, percent);
  });
  return cost;
}

double powered_level(double level) {
  if (level <= max_power_up_level) return level;
  return std::min<double>(max_power_up_level, level - (max_buddy_level - max_power_up_level));
}

PriceList::PriceList(PowerUp prices) {
  prices.from = 1;
  each_level(1, max_power_up_level, [&](double level) {
    prices.to = level;
    from_first_level_[static_cast<std::size_t>(2 * level)] = cost_of(prices).value_or(Cost{});
  });
}

Cost PriceList::between(double from, double to) const {
  const double bought = powered_level(to);
  if (bought <= from) return {};
  const Cost& paid = from_first_level_[static_cast<std::size_t>(2 * from)];
  const Cost& all = from_first_level_[static_cast<std::size_t>(2 * bought)];
  return {all.stardust - paid.stardust, all.candy - paid.candy, all.xl_candy - paid.xl_candy};
}

}  // namespace tuxcalc::go
