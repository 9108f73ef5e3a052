#pragma once

#include <csv.h>

#include <string>
#include <string_view>
#include <vector>

namespace decant {

/// Splits the lines of a table into rows of cells.
class Cells {
 public:
  explicit Cells(char separator);
  Cells(const Cells&) = delete;
  Cells& operator=(const Cells&) = delete;
  ~Cells() { csv_free(&parser_); }

  enum Outcome { row, unfinished, stray_quote };
  /// Takes one line. A cell in quotes may go on over several.
  Outcome read(std::string_view line);

  std::size_t size() const { return ends_.size(); }
  /// Empty past the end of the row.
  std::string_view operator[](std::size_t column) const;
  bool is_blank() const { return text_.empty(); }

 private:
  csv_parser parser_{};
  std::string text_;
  std::vector<std::size_t> ends_;
  bool is_whole_ = true;
};

}  // namespace decant
