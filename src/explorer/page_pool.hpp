#pragma once

#include <tsl/robin_map.h>

#include <string>

#include "base/writer.hpp"

namespace decant {

/// Pieces of JSON that recur, each listed once and named by its number.
class Pool {
 public:
  std::size_t number(const std::string& json) {
    const auto [known, is_new] = numbers_.try_emplace(json, numbers_.size());
    if (is_new) list_.append(list_.empty() ? "" : ",").append(json);
    return known->second;
  }
  void write(Writer& out) const { out << '[' << list_ << ']'; }

 private:
  tsl::robin_map<std::string, std::size_t> numbers_;
  std::string list_;
};

}  // namespace decant
