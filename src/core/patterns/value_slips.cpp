#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "core/patterns/slips.hpp"
#include "core/values/value.hpp"

namespace decant {
namespace {

constexpr std::size_t least_letters_to_edit = 3;
constexpr std::size_t most_examples = 6;
constexpr std::size_t most_words_known = 10'000;
constexpr std::string_view insist = " Put it in quotes to ask all the same";

bool is_misspelling(std::string_view typed, std::string_view right) {
  if (std::max(typed.size(), right.size()) > std::min(typed.size(), right.size()) + 1) return false;
  return lower(typed) == lower(right) || (std::max(typed.size(), right.size()) >= least_letters_to_edit &&
                                          edit_distance(lower(typed), lower(right)) <= 1);
}

/// What the states show of one variable, up to the first that makes the comparison a sound one.
struct Survey {
  bool is_sound = false;
  std::set<Value::Kind> kinds;
  std::set<std::string, std::less<>> words;  // of its values
  std::vector<std::string> examples;
  std::string misspelled;  // a value that the right side nearly is
  std::string holder;      // one of which it is only a part

  bool is_only(Value::Kind kind) const { return kinds == std::set{kind}; }
  std::string in_words() const { return "values such as " + listed(examples); }
};

void take_in(const Comparison& comparison, const Value& value, Survey& survey) {
  survey.kinds.insert(value.kind);
  if (survey.examples.size() < (is_compound(value) ? 2 : most_examples) &&
      std::ranges::count(survey.examples, quote(value.text)) == 0)
    survey.examples.push_back(quote(value.text));
  if (value.kind == Value::number) return;
  if (comparison.op == Comparison::contains || is_compound(comparison.value)) {
    std::string_view rest = value.text;
    for (auto word = take_token(rest); !word.empty() && survey.words.size() < most_words_known;
         word = take_token(rest))
      if (!survey.words.contains(word)) survey.words.emplace(word);
  } else if (comparison.value.kind != Value::number) {
    if (survey.misspelled.empty() && is_misspelling(comparison.value.text, value.text))
      survey.misspelled = value.text;
    if (survey.holder.empty() && comparison.words.found_in(value.text)) survey.holder = value.text;
  }
}

bool makes_sound(const Comparison& comparison, const Value& value) {
  if (comparison.is_ordering()) return value.kind == Value::number;
  if (comparison.is_quoted) return true;
  if (comparison.value.kind == Value::number &&
      (comparison.op == Comparison::contains || value.kind <= Value::number))
    return true;
  return comparison.holds(&value, &comparison.value) == (comparison.op != Comparison::unequal);
}

Survey survey_of(const Scope& scope, const VariablePath& path, const Comparison& comparison) {
  Survey survey;
  survey.is_sound = scope.universe.has([&](State state) {
    const Variables variables = variables_for(scope.model, state, path);
    const Value* value = find(variables, path);
    if (value == nullptr) return false;
    if (makes_sound(comparison, *value)) return true;
    take_in(comparison, *value, survey);
    return false;
  });
  return survey;
}

void check_order(const Term& term, const Comparison& comparison) {
  const auto require_numbers = [&](std::string_view text, const VariablePath& path) {
    if (const Survey survey = survey_of(term.scope, path, comparison); !survey.is_sound)
      term.refuse(text,
                  fmt::format("only numbers have an order, and {} holds {}", quote(text), survey.in_words()));
  };
  require_numbers(comparison.left_text, comparison.path);
  if (comparison.other && !is_variable(term.scope, *comparison.other))
    refuse_variable(term, comparison.right_text);
  if (comparison.other) return require_numbers(comparison.right_text, *comparison.other);
  if (comparison.value.kind != Value::number)
    term.refuse(comparison.right_text,
                fmt::format("expected a number or a variable, but found {}", quote(comparison.right_text)));
}

/// A word within the right side that no value has, though one nearly does.
std::string misspelled_word(const Comparison& comparison, const Survey& survey) {
  std::string_view rest = comparison.right_text;
  for (auto word = take_token(rest); !word.empty(); word = take_token(rest)) {
    if (!is_letter(word.front()) || survey.words.contains(word)) continue;
    for (const std::string& known : survey.words)
      if (is_letter(known.front()) && is_misspelling(word, known)) return known;
  }
  return {};
}

bool lacks_comma(const Value& whole, std::string_view typed) {
  return std::ranges::any_of(whole.parts, [&](const Variable& part) {
    const std::string& text = part.value.text;
    const bool is_spaced = part.value.kind == Value::word && text.find(' ') != std::string::npos;
    return (is_spaced && typed.find(text + '"') == std::string_view::npos) || lacks_comma(part.value, typed);
  });
}

bool is_of_other_kind(const Value& typed, const Survey& survey) {
  if (is_compound(typed)) return *survey.kinds.rbegin() < Value::sequence;
  if (survey.is_only(Value::truth)) {
    // TRUE is fair of a variable that is always FALSE, but not true.
    const std::string_view example = std::string_view(survey.examples.front()).substr(1);
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    return typed.kind != Value::truth || is_capital(typed.text[0]) != is_capital(example[0]) ||
           is_capital(typed.text[1]) != is_capital(example[1]);
  }
  return survey.is_only(Value::number) || *survey.kinds.begin() >= Value::sequence;
}

// In quotes it would be asked as plain text, and its "no" could pass for an answer.
bool is_arithmetic(const Scope& scope, std::string_view typed) {
  constexpr std::string_view signs = "+-*/%()";
  if (typed.find_first_of(signs) == std::string_view::npos) return false;
  for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end + 1) {
    end = typed.find_first_of(signs, begin);
    const std::optional<VariablePath> path = read_path(typed.substr(begin, end - begin));
    if (path && is_identifier(path->front().name) && is_variable(scope, *path)) return true;
  }
  return false;
}

void check_unmet_value(const Term& term, const Comparison& comparison, const Survey& survey) {
  const std::string_view typed = comparison.right_text;
  const bool is_within = comparison.op == Comparison::contains;
  const auto refuse = [&](const std::string& hint) {
    term.refuse(typed, fmt::format("{} never {} {}; {}", one_line(valid_utf8(comparison.left_text)),
                                   is_within ? "holds" : "is", quote(typed), hint));
  };
  if (joins_terms(typed)) refuse("join whole comparisons with && or ||");
  if (!survey.kinds.contains(Value::word) && is_arithmetic(term.scope, typed))
    refuse("a pattern does no arithmetic, so compare with one value or one variable");
  if (lacks_comma(comparison.value, typed)) refuse("put a comma between its members");
  if (!is_compound(comparison.value) &&
      (typed.find_first_of("|&*") != std::string_view::npos || lower(typed).starts_with("not ")))
    refuse(fmt::format("a value is plain text, so use ||, != or ~.{}", insist));
  // Beyond a frontier it may yet have any value.
  if (!term.scope.is_partial) {
    const std::string near =
        survey.misspelled.empty() ? misspelled_word(comparison, survey) : survey.misspelled;
    if (!near.empty()) refuse(fmt::format("did you mean {}?{}", quote(near), insist));
    if (!survey.holder.empty())
      refuse(fmt::format("did you mean {}? To look within a value, use ~.{}", quote(survey.holder), insist));
  }
  if (comparison.other) {
    std::vector<std::string> paths = known_paths(term.scope);
    std::erase_if(paths, [&](const std::string& path) {
      return path == comparison.left_text || !is_misspelling(typed, path);
    });
    if (!paths.empty())
      refuse(one_line(fmt::format("did you mean the variable {}?{}", paths.front(), insist)));
  }
  if (!is_within && is_of_other_kind(comparison.value, survey))
    refuse(fmt::format("it holds {}.{}", survey.in_words(), insist));
}

// That spares a pass over every state, to see whether the first variable ever has the second's name as its
// value.
bool begin_as_numbers(const Scope& scope, const Comparison& comparison) {
  return std::ranges::all_of(std::array{&comparison.path, &*comparison.other}, [&](const VariablePath* path) {
    const Variables variables = variables_for(scope.model, scope.universe.at(0), *path);
    const Value* value = find(variables, *path);
    return value != nullptr && value->kind == Value::number;
  });
}

}  // namespace

std::string settle(const Term& term, Comparison& comparison) {
  if (comparison.is_ordering()) {
    check_order(term, comparison);
    return {};
  }
  if (comparison.other && begin_as_numbers(term.scope, comparison)) return {};
  const Survey survey = survey_of(term.scope, comparison.path, comparison);
  // A value that the variable has goes before another variable of that name.
  if (!survey.is_sound && comparison.other && is_variable(term.scope, *comparison.other)) return {};
  if (!survey.is_sound) check_unmet_value(term, comparison, survey);
  comparison.other.reset();
  return survey.is_sound ? ""
                         : fmt::format("No state has {} in {}, which holds {}.", quote(comparison.right_text),
                                       quote(comparison.left_text), survey.in_words());
}

}  // namespace decant
