#pragma once

#include <string>
#include <string_view>

#include "sources/jugs/amounts.hpp"
#include "sources/jugs/jug_set.hpp"

namespace decant {

/// Whether a term is meant as one, rightly or not, and is no comparison, group or quoted text.
bool is_jug_pattern(std::string_view term);

/// `6`, `_,6`, `total=9` or `has=4,4`.
class JugPattern {
 public:
  JugPattern(const JugSet& jugs, std::string_view text);

  StateTest matcher() const;
  std::string describe() const;
  /// A reason from arithmetic, or nothing.
  std::string why_unmatched() const;

 private:
  enum Form { each_jug, total, has };
  std::vector<Decimal> amounts() const;
  std::string why_too_much() const;
  std::string why_water_differs() const;

  const JugSet& jugs_;
  Form form_ = each_jug;
  std::vector<std::optional<Decimal>> values_;
};

}  // namespace decant
