#pragma once

#include <string>
#include <string_view>

#include "core/patterns/comparison.hpp"

/// A slip must never look like an answer. These refuse one, with the nearest spelling.
namespace decant {

/// For a comparison on a known variable: decides whether the right side is another, and checks that it
/// makes sense. Gives a note on a word that the variable never has.
std::string settle(const Term& term, Comparison& comparison);

/// For words that no label holds. Gives a note on them, if they are a fair question.
std::string judge_unmatched(const Term& term, const std::optional<Comparison>& comparison);

/// Whether text joins its parts by a word or a sign that is no operator.
bool joins_terms(std::string_view text);
/// The paths of a sample of the states.
std::vector<std::string> known_paths(const Scope& scope);

[[noreturn]] void refuse_variable(const Term& term, std::string_view name);
[[noreturn]] void refuse_id(const Term& term, std::string_view id);

}  // namespace decant
