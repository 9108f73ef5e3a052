#pragma once

#include <tsl/robin_map.h>

#include "core/arena.hpp"
#include "decant/model.hpp"

namespace decant {

/// The form in which each state was first met, for the few whose canonical bytes do not tell it.
class ExactForms {
 public:
  /// An empty `form` stands for the state's own bytes.
  void keep(State state, std::string_view form) {
    if (form.empty()) {
      if (!forms_.empty()) forms_.erase(state);
    } else if (of(state) != form) {
      forms_.insert_or_assign(stored(state), stored(form));
    }
  }

  std::string_view of(State state) const {
    if (forms_.empty()) return {};
    const auto found = forms_.find(state);
    return found == forms_.end() ? std::string_view() : found->second;
  }

 private:
  std::string_view stored(std::string_view bytes) {
    auto* copy = static_cast<char*>(arena_.allocate(bytes.size(), 1));
    return {copy, bytes.copy(copy, bytes.size())};
  }

  Arena arena_;
  tsl::robin_map<State, std::string_view> forms_;
};

}  // namespace decant
