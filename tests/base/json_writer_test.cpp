#include "base/json_writer.hpp"

#include "helpers.hpp"

namespace decant::test {

TEST_CASE("JSON gets its commas at any depth, with or without spaces", "[base]") {
  const auto write = [](JsonWriter& json) {
    json.object([&] {
      json.column("none", std::vector<int>());
      json.key("empty").object([] {});
      json.objects("rows", std::vector{1, 2}, [&](int row) { json.field("n", row); });
      json.key("mixed").tuple(true, "a", std::uint8_t{7}, std::optional<int>(), 0.1F, Tenths{-2.04},
                              *Decimal::parse("1234567890123456789.5"));
    });
  };
  std::string expected = R"({"none": [], "empty": {}, "rows": [{"n": 1}, {"n": 2}], )"
                         R"("mixed": [true, "a", 7, null, 0.1, -2, 1234567890123456789.5]})";
  CHECK(JsonPieces().text_of(write) == expected);
  std::erase(expected, ' ');
  CHECK(JsonPieces(JsonWriter::tight).text_of(write) == expected);
}

TEST_CASE("a line of JSON ends after its comma", "[base]") {
  CHECK(JsonPieces().text_of([](JsonWriter& json) {
    json.array(std::vector{1, 2}, [&](int item) { json.new_line(2).value(item); });
  }) == "[\n  1,\n  2]");
}

TEST_CASE("a user's text stays text as a JSON name and as a value", "[base]") {
  const std::string text = "</script>\"\\\n\x01\u00e9";
  CHECK(JsonPieces().text_of([&](JsonWriter& json) { json.field(text, text); }) ==
        fmt::format("{0}: {0}", "\"\\u003c/script>\\\"\\\\\\n\\u0001\u00e9\""));
}

}  // namespace decant::test
