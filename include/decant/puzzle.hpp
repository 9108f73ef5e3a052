#pragma once

#include <concepts>
#include <cstring>
#include <map>
#include <type_traits>
#include <unordered_map>

#include "decant/bytes.hpp"
#include "decant/error.hpp"
#include "decant/plain_bytes.hpp"
#include "decant/state_space.hpp"

namespace decant {

/// Given to `Puzzle::moves`, which calls it once for each move.
template <class T>
class Mover;

/// A puzzle on your own state type, which needs `std::hash` and `==`, or `<`, or to be integers without
/// padding. `start`, `moves` and `label` are required.
template <class T>
struct Puzzle {
  std::string title{};
  T start{};
  std::function<void(const T&, const Mover<T>&)> moves{};
  std::function<bool(const T&)> goal{};
  std::function<std::string(const T&)> label{};
  std::function<bool(const T&)> allowed{};
  std::function<Point(const T&)> position{};
  std::function<std::vector<std::string>(const T&)> board{};
  std::vector<T> starts{};  // replaces `start`
  std::function<Variables(const T&)> variables{};
  std::map<std::string, std::string> colors{};  // of a board's pieces, by character
};

namespace detail {

template <class T>
concept Hashable = std::equality_comparable<T> && requires(const T& value) { std::hash<T>{}(value); };

/// Keeps one copy of each value, whose address then serves as its bytes.
template <class T>
class Codec {
  static_assert(Hashable<T> || Ordered<T>,
                "a state type needs std::hash and ==, or operator<, unless it is plain integers: no padding, "
                "pointer or string_view. Try `auto operator<=>(const T&) const = default;`");

 public:
  State encode(const T& value) {
    last_ = &values_.try_emplace(value).first->first;
    return bytes_of(last_);
  }
  const T& decode(State state) const { return *from_bytes<const T*>(state); }

 private:
  std::conditional_t<Hashable<T>, std::unordered_map<T, bool>, std::map<T, bool>> values_;
  const T* last_ = nullptr;
};

template <PlainBytes T>
class Codec<T> {
 public:
  State encode(const T& value) { return bytes_of(value); }
  T decode(State state) const { return from_bytes<T>(state); }
};

}  // namespace detail

template <class T>
class Mover {
 public:
  Mover(MoveTable& moves, detail::Codec<T>& codec, Successors& out)
      : moves_(moves), codec_(codec), out_(out) {}

  void operator()(std::string_view name, const T& next, Decimal cost = 1) const {
    out_.add(moves_.intern(name, cost), codec_.encode(next));
  }

 private:
  MoveTable& moves_;
  detail::Codec<T>& codec_;
  Successors& out_;
};

template <class T>
class PuzzleModel final : public Model {
 public:
  explicit PuzzleModel(Puzzle<T> puzzle) : puzzle_(std::move(puzzle)) {
    if (!puzzle_.moves || !puzzle_.label) throw Error(Error::bad_input, "a Puzzle needs moves and label");
    if (puzzle_.starts.empty()) puzzle_.starts.push_back(puzzle_.start);
    about.title = puzzle_.title;
    about.colors = puzzle_.colors;
    about.has_goal = static_cast<bool>(puzzle_.goal);
    about.has_variables = static_cast<bool>(puzzle_.variables);
    about.has_positions = static_cast<bool>(puzzle_.position);
    about.has_boards = static_cast<bool>(puzzle_.board);
  }

  void start(Successors& out) override {
    for (const T& value : puzzle_.starts) out.add(no_move, codec_.encode(value));
  }
  void expand(State state, Successors& out) override {
    puzzle_.moves(value(state), Mover<T>(moves, codec_, out));
  }
  std::string label(State state) const override { return puzzle_.label(value(state)); }
  bool is_goal(State state) const override { return puzzle_.goal(value(state)); }
  bool is_allowed(State state) const override { return !puzzle_.allowed || puzzle_.allowed(value(state)); }
  Variables variables(State state, std::string_view /*only*/) const override {
    return puzzle_.variables(value(state));
  }
  Point position(State state) const override { return puzzle_.position(value(state)); }
  std::vector<std::string> board(State state) const override { return puzzle_.board(value(state)); }

  decltype(auto) value(State state) const { return codec_.decode(state); }

 private:
  Puzzle<T> puzzle_;
  detail::Codec<T> codec_;
};

template <class T>
StateSpace explore(Puzzle<T> puzzle, const ExploreOptions& options = {}) {
  return explore(std::make_unique<PuzzleModel<T>>(std::move(puzzle)), options);
}

/// A state of a space that was explored from a `Puzzle<T>`. Throws std::bad_cast for any other space.
template <class T>
T value_of(const StateSpace& space, StateId state) {
  return dynamic_cast<const PuzzleModel<T>&>(space.model()).value(space.state(state));
}

}  // namespace decant
