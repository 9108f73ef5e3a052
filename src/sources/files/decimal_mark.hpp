#pragma once

#include <string>
#include <string_view>

namespace decant {

/// Finds out from a column of numbers whether it writes one and a half as 1.5 or as 1,5.
class DecimalMark {
 public:
  /// Where semicolons part the cells, 1.234 may well be a whole number.
  explicit DecimalMark(bool doubts_points) : doubts_points_(doubts_points) {}

  void learn(std::string_view number);
  /// With a decimal point and no grouping. Refuses a number that has two readings.
  std::string plain(std::string_view number) const;

 private:
  bool doubts_points_;
  bool has_point_ = false;
  bool has_comma_ = false;
};

}  // namespace decant
