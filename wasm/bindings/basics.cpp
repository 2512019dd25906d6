#include "bindings/marshal.hpp"

using namespace emscripten;
using namespace tuxcalc;
using namespace tuxcalc::bindings;

EMSCRIPTEN_BINDINGS(basics) {
  register_optional<bool>();
  register_optional<int>();
  register_optional<double>();
  register_list<int>("number");
  register_type<std::vector<double>>("number[]");
  register_result<double>("number");
  register_result<std::optional<int>>("number | undefined");
  value_object<Problem>("Problem").field("field", &Problem::field).field("problem", &Problem::problem);
}
