#include "bindings/marshal.hpp"

using namespace emscripten;
using namespace tuxcalc;
using namespace tuxcalc::bindings;

template <>
inline constexpr auto tuxcalc::bindings::names_of<ProblemCode> =
    names("range", "total", "listLength", "required", "unsound", "unknownMove", "noChance", "noCriticalHits",
          "noHpLeft", "notWithShadow", "gymsOnly", "trainersOnly", "missingFigure", "noKnownFigure", "superOnly",
          "explorersOnly", "gummiMatches");

EMSCRIPTEN_BINDINGS(basics) {
  register_optional<bool>();
  register_optional<int>();
  register_optional<double>();
  register_list<int>("number");
  register_type<std::vector<double>>("number[]");
  register_result<double>("number");
  register_result<std::optional<int>>("number | undefined");
  register_enum<ProblemCode>();
  value_object<Problem>("Problem")
      .field(
          "field", +[](const Problem& problem) { return std::string{problem.field.text()}; },
          +[](Problem& problem, const std::string& path) { problem.field.prepend(path); })
      .field("problem", &Problem::code)
      .field("least", &Problem::least)
      .field("most", &Problem::most)
      .field("step", &Problem::step)
      .field("given", &Problem::given)
      .field("level", &Problem::level);
}
