#include "sources/files/cells.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

namespace decant {

Cells::Cells(char separator) {
  constexpr std::size_t growth = 1 << 14;
  csv_init(&parser_, CSV_STRICT | CSV_REPALL_NL);
  csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  csv_set_blk_size(&parser_, growth);
}

Cells::Outcome Cells::read(std::string_view line) {
  if (std::exchange(is_whole_, false)) {
    text_.clear();
    ends_.clear();
  }
  const auto on_cell = [](void* text, std::size_t size, void* self) {
    Cells& cells = *static_cast<Cells*>(self);
    if (size != 0) cells.text_.append(static_cast<const char*>(text), size);
    cells.ends_.push_back(cells.text_.size());
  };
  const auto on_row = [](int /*line_end*/, void* self) { static_cast<Cells*>(self)->is_whole_ = true; };
  for (const std::string_view part : {line, std::string_view("\n")}) {
    if (part.empty() || csv_parse(&parser_, part.data(), part.size(), on_cell, on_row, this) == part.size())
      continue;
    if (csv_error(&parser_) != CSV_EPARSE) throw std::bad_alloc();
    return stray_quote;
  }
  if (csv_get_buffer_size(&parser_) > limits::token_bytes)
    fail(Error::limit, "a cell is longer than {} MiB; is its quote never closed?",
         limits::token_bytes / limits::mebibyte);
  return is_whole_ ? row : unfinished;
}

std::string_view Cells::operator[](std::size_t column) const {
  if (column >= ends_.size()) return {};
  const std::size_t begin = column == 0 ? 0 : ends_[column - 1];
  return std::string_view(text_).substr(begin, ends_[column] - begin);
}

}  // namespace decant
