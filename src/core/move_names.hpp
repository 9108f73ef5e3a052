#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "decant/model.hpp"

namespace decant {

/// The first few thousand, once each.
std::vector<std::string> move_names(const MoveTable& moves);

/// A move's name as it can be typed: with `->` for an arrow, and one space for any run of them.
std::string typed_form(std::string_view name);

/// Names of moves, each matched whole, with `*` for any text.
class MoveNames {
 public:
  MoveNames(std::string_view option, const std::vector<std::string>& typed);

  bool empty() const { return names_.empty(); }
  bool matches(std::string_view name) const;
  /// Refuses a name that no move has, unless it is in quotes.
  void check(const MoveTable& moves) const;
  /// "a or b".
  std::string describe() const;

 private:
  struct Name {
    std::string typed;
    std::string whole;                // with any quotes, which a move's name may have too
    std::vector<std::string> pieces;  // between the stars
    bool is_quoted;

    bool matches(std::string_view name) const;
  };

  std::string_view option_;
  std::vector<Name> names_;
};

}  // namespace decant
