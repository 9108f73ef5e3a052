#pragma once

#include <optional>

#include "core/patterns/pattern.hpp"

namespace decant {

/// The first reading of a term that fits. None only if it `may_be_group`, and has no other.
std::optional<Pattern> read_term(const Term& term, bool may_be_group);

/// Whether text that holds an operator is all the same an id, or stands so in a label.
bool is_spelled_by_a_state(const Scope& scope, std::string_view text);
/// Such text, as that id or those words.
Pattern read_plain_term(const Term& term);

}  // namespace decant
