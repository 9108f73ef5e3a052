#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace decant {

/// Takes one word, number or punctuation mark off the front. A decimal point stays inside its number.
std::string_view take_token(std::string_view& text);

/// Whole words to look for in a label, whatever the spaces around punctuation.
class Words {
 public:
  explicit Words(std::string_view pattern);
  bool found_in(std::string_view label) const;

 private:
  std::vector<std::string> tokens_;
};

/// Whether a label holds this text exactly as it is, and not as part of a longer word or number.
bool holds_exactly(std::string_view label, std::string_view text);

}  // namespace decant
