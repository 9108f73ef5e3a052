#pragma once

#include <memory_resource>
#include <mutex>
#include <vector>

#include "decant/state_space.hpp"

namespace decant {

/// Every state's bytes. They never move, so a model may read one state while it adds others.
class StateStore {
 public:
  void reserve(std::size_t states) { records_.reserve(states); }
  std::size_t size() const { return records_.size(); }
  std::size_t bytes() const { return bytes_; }

  void add(State state) {
    const auto size = static_cast<std::uint32_t>(state.size());
    auto* record = static_cast<char*>(arena_.allocate(sizeof size + size, 1));
    std::memcpy(record, &size, sizeof size);
    state.copy(record + sizeof size, size);
    records_.push_back(record);
    bytes_ += size;
  }

  State operator[](StateId state) const {
    std::uint32_t size = 0;
    std::memcpy(&size, records_[state], sizeof size);
    return {records_[state] + sizeof size, size};
  }

 private:
  std::pmr::monotonic_buffer_resource arena_;
  std::vector<const char*> records_;  // each a size, then the bytes
  std::size_t bytes_ = 0;
};

struct StateSpace::Storage {
  StateStore states;
  std::once_flag reversing;
  std::unique_ptr<Graph> reversed;
};

}  // namespace decant
