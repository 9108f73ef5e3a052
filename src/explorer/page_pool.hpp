#pragma once

#include <tsl/robin_map.h>

#include <string>
#include <vector>

#include "base/json_writer.hpp"

namespace decant {

/// Pieces of JSON that recur, each listed once and named by its number.
class Pool {
 public:
  std::size_t number(const std::string& piece) {
    return numbers_.try_emplace(piece, numbers_.size()).first->second;
  }
  void write(JsonWriter& json) const {
    std::vector<std::string_view> pieces(numbers_.size());
    for (const auto& [piece, place] : numbers_) pieces[place] = piece;
    json.array(pieces, [&](std::string_view piece) { json.raw(piece); });
  }

 private:
  tsl::robin_map<std::string, std::size_t> numbers_;
};

}  // namespace decant
