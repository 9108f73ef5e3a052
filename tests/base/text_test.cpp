#include "base/escape.hpp"
#include "helpers.hpp"

namespace decant::test {

TEST_CASE("decimals print as they were typed, and never wrap", "[base]") {
  for (const char* text : {"0", "0.1", "-2.5", "1234567890123456789.000000000000001"})
    CHECK(Decimal::parse(text)->to_string() == text);
  for (const char* text : {"", ".", "1e3", "0.0000000000000001", "--1", "1 "}) CHECK(!Decimal::parse(text));
  CHECK(Decimal(0.1 * 3) == Decimal(0.3));
  check_error(error_of([] {
                for (Decimal sum = 1;;) sum = sum + sum;
              }),
              "3:", "1e23");
}

TEST_CASE("a formula stays text in CSV, and a number a number", "[base]") {
  for (const char* text : {"=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "\t1"})
    CHECK(escape::csv(text) == fmt::format("\"'{}\"", text));
  for (const char* text : {"-12", "-0.5", "-9223372036854775808", "a-b"}) CHECK(escape::csv(text) == text);
}

TEST_CASE("the guard in CSV can be taken off again", "[base]") {
  CHECK(escape::csv("'=1") == "\"''=1\"");
  CHECK(escape::csv(" a") == "\" a\"");
  for (const char* text :
       {"", "'", "''", "=1", "'=1", "''=1", "' =1", " '=1", "'\t", "'a", "-1", "'-1", "'-a"}) {
    std::string cell = escape::csv(text);
    std::erase(cell, '"');
    CHECK(escape::csv_unguarded(cell) == text);
  }
}

TEST_CASE("what XML cannot hold is replaced", "[base]") {
  CHECK(escape::xml("a\x01\uFFFF<") == "a\uFFFD\uFFFD&lt;");
  CHECK(valid_utf8("a\xe2\x82") == "a\uFFFD");
}

}  // namespace decant::test
