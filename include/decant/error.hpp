#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

namespace decant {

/// Where in a file a fault lies. Any part may be unknown: empty, or 0.
struct Place {
  std::string file{};
  std::size_t line = 0;
};

/// The one exception that the library throws, besides std::bad_alloc.
class Error : public std::runtime_error {
 public:
  /// The values are the command line's exit statuses.
  enum Kind { bad_input = 2, limit = 3, io = 4 };

  Error(Kind kind, const std::string& message, Place place = {})
      : std::runtime_error(message), kind_(kind), place_(std::move(place)) {}

  Kind kind() const { return kind_; }
  const Place& place() const { return place_; }

 private:
  Kind kind_;
  Place place_;
};

}  // namespace decant
