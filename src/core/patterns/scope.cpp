#include "core/patterns/scope.hpp"

#include "base/text.hpp"

namespace decant {

void Term::refuse(std::string_view at, const std::string& cause) const {
  const std::string_view before(pattern.data(), at.data());
  fail(Error::bad_input, "{} {}, at column {}: {}", scope.option, quote(pattern),
       code_points(before).size() + 1, cause);
}

}  // namespace decant
