#include "bindings/boundary/describer.hpp"

#include <cstdio>

namespace tuxcalc::bindings {

std::string Describer::quoted(std::string_view text) {
  std::string json = "\"";
  for (const char letter : text) json.append(letter == '"' ? "\\" : "").push_back(letter);
  return json + '"';
}

std::string Describer::node(std::string_view kind, Parts parts) {
  std::string json = '[' + quoted(kind);
  for (const std::string& part : parts) json.append(",").append(part);
  return json + ']';
}

void Describer::declare(std::string_view kind, std::string_view name, std::string_view names, Parts types) {
  std::puts(node(kind, {quoted(name), quoted(names), node("types", types)}).c_str());
}

void Describer::constant(const char* name, int value) {
  std::puts(node("constant", {quoted(name), std::to_string(value)}).c_str());
}

}  // namespace tuxcalc::bindings

int main() {
  tuxcalc::bindings::Describer writer;
  describe_module(writer);
}
