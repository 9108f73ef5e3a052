#include "base/text.hpp"
#include "core/values/changes.hpp"
#include "core/values/notation.hpp"
#include "core/values/paths.hpp"
#include "core/values/value.hpp"
#include "fuzz.hpp"

// The input is a label, and its first half another.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace decant;
  return fuzz::run(data, size, [](const std::string& bytes) {
    const std::string text = valid_utf8(bytes);
    const Value value = read_value(text);
    fuzz::require(are_equal(value, read_value(text)));
    read_path(text);
    const Variables variables = read_variables(text);
    const Variables other = read_variables(valid_utf8(text.substr(0, text.size() / 2)));
    changes_between(variables, other);
    const std::string objects = JsonPieces().text_of([&](JsonWriter& json) {
      write_changes(json, other, variables);
      write_variables(json, {{"v", value}});
    });
    try {
      graph_model({"a.json", R"({"nodes": [)" + objects + R"(, {}], "edges": []})"});
    } catch (const Error& error) {  // a variable named id may be no id, but all must be JSON
      fuzz::require(std::string_view(error.what()).find("not JSON") == std::string_view::npos);
    }
  });
}
