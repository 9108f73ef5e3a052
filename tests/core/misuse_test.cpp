#include <bitset>

#include "helpers.hpp"

namespace decant::test {
namespace {

enum class Side : std::uint32_t { west, east };
struct Square {
  int file, rank;
};
struct Packed {
  Packed() = default;
  explicit Packed(int value) : bits(value) {}
  int bits = 0;
};
struct Board {
  std::uint64_t turn;
  Square pieces[2][3];
  std::array<Square, 2> kings;
  char cells[1000];
  std::bitset<64> seen;
  Side side;
  Packed packed;
};
struct Derived : Square {
  std::uint64_t moves;
};

template <class Member>
struct Holder {
  std::uint64_t before[3];
  Member member;
  std::uint64_t after;
};
union Either {
  std::uint64_t number;
  const char* text;
};

template <class Member>
constexpr bool keeps_bytes_from_comparing =
    std::has_unique_object_representations_v<Holder<Member>> && !detail::PlainBytes<Holder<Member>>;

struct Word {
  std::string_view text;
  bool operator<(const Word& other) const { return text < other.text; }
};

}  // namespace

TEST_CASE("only a type that holds no address is compared by its bytes", "[core]") {
  STATIC_REQUIRE(detail::PlainBytes<Square>);
  STATIC_REQUIRE(detail::PlainBytes<Board>);
  STATIC_REQUIRE(detail::PlainBytes<Derived>);
  STATIC_REQUIRE(detail::PlainBytes<Packed>);
  STATIC_REQUIRE(detail::PlainBytes<Holder<Holder<std::array<Side, 2>>>>);
  STATIC_REQUIRE(keeps_bytes_from_comparing<std::string_view>);
  STATIC_REQUIRE(keeps_bytes_from_comparing<const char*>);
  STATIC_REQUIRE(keeps_bytes_from_comparing<int* [2]>);
  STATIC_REQUIRE(keeps_bytes_from_comparing<std::array<std::string_view, 2>>);
  STATIC_REQUIRE(keeps_bytes_from_comparing<Holder<void*>>);
  STATIC_REQUIRE(keeps_bytes_from_comparing<Either>);
}

TEST_CASE("a struct that holds a view is compared by its own operator", "[core]") {
  static constexpr std::string_view twice = "abab";
  const StateSpace space =
      explore(Puzzle<Word>{.start = {twice.substr(0, 2)},
                           .moves = [](const Word&, const auto& move) { move("same", {twice.substr(2)}); },
                           .label = [](const Word& word) { return std::string(word.text); }});
  CHECK(space.states() == 1);
}

TEST_CASE("an Output takes no temporary", "[core]") {
  STATIC_REQUIRE(std::is_constructible_v<Output, StateSpace&, const Solution&, OutputOptions>);
  STATIC_REQUIRE(!std::is_constructible_v<Output, StateSpace&, Solution>);
  STATIC_REQUIRE(!std::is_constructible_v<Output, StateSpace, Solution&>);
  STATIC_REQUIRE(!std::is_constructible_v<Output, const StateSpace, const Solution, OutputOptions>);
}

}  // namespace decant::test
