#include "core/patterns/slips.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "core/values/value.hpp"

namespace decant {
namespace {

constexpr std::size_t least_letters_to_edit = 3;
constexpr std::size_t most_named = 12;

std::vector<std::string> known_paths(const Scope& scope, bool with_parts) {
  std::vector<std::string> paths;
  std::set<std::string> seen;
  if (!scope.model.about.has_variables) return paths;
  scope.universe.sample([&](State state) {
    for_each_path(scope.model.variables(state, {}), [&](const std::string& path, const Value&) {
      if ((with_parts || path.find_first_of(".[") == std::string::npos) && seen.insert(path).second)
        paths.push_back(path);
    });
  });
  return paths;
}

std::string some_of(std::vector<std::string> names) {
  const bool has_more = names.size() > most_named;
  names.resize(std::min(names.size(), most_named));
  return one_line(valid_utf8(join(names, ", "))) + (has_more ? ", ..." : "");
}

bool is_misspelling(std::string_view typed, std::string_view right) {
  if (std::max(typed.size(), right.size()) > std::min(typed.size(), right.size()) + 1) return false;
  return lower(typed) == lower(right) || (std::max(typed.size(), right.size()) >= least_letters_to_edit &&
                                          edit_distance(lower(typed), lower(right)) <= 1);
}

bool joins_terms(std::string_view text) {
  return std::ranges::any_of(
      std::array{" & ", " | ", " and ", " or ", " /\\ ", " \\/ "},
      [words = lower(text)](const char* joint) { return words.find(joint) != std::string::npos; });
}

/// What the states show of one variable, up to the first that makes the comparison a sound one.
struct Survey {
  bool is_sound = false;
  bool has_number = false, has_word = false, has_compound = false;
  std::string example;
  std::string misspelled;  // a value, or a word of one, that the right side nearly is
  std::string holder;      // a value of which the right side is only a part
};

void look_for_slip(const Comparison& comparison, const Value& value, Survey& survey) {
  if (!survey.misspelled.empty()) return;
  if (comparison.op != Comparison::contains) {
    if (is_misspelling(comparison.right_text, value.text)) survey.misspelled = value.text;
    if (survey.holder.empty() && comparison.words.found_in(value.text)) survey.holder = value.text;
    return;
  }
  std::string_view rest = value.text;
  for (auto word = take_token(rest); !word.empty() && survey.misspelled.empty(); word = take_token(rest))
    if (is_misspelling(comparison.right_text, word)) survey.misspelled = word;
}

bool is_bare_word(const Comparison& comparison) {
  return !comparison.is_quoted &&
         (comparison.value.kind == Value::word || comparison.value.kind == Value::truth);
}

Survey survey_of(const Scope& scope, const VariablePath& path, const Comparison& comparison) {
  Survey survey;
  survey.is_sound = scope.universe.has([&](State state) {
    const Variables variables = variables_for(scope.model, state, path);
    const Value* value = find(variables, path);
    if (value == nullptr) return false;
    (value->kind == Value::number ? survey.has_number
     : is_compound(*value)        ? survey.has_compound
                                  : survey.has_word) = true;
    if (survey.example.empty()) survey.example = shown(*value);
    if (comparison.is_ordering()) return survey.has_number;
    if (!is_bare_word(comparison))
      return comparison.op == Comparison::contains || comparison.is_quoted ||
             is_compound(*value) == is_compound(comparison.value);
    if (comparison.holds(value, &comparison.value) == (comparison.op != Comparison::unequal)) return true;
    look_for_slip(comparison, *value, survey);
    return false;
  });
  return survey;
}

void check_order(const Term& term, const Comparison& comparison) {
  const auto require_numbers = [&](std::string_view text, const VariablePath& path) {
    if (const Survey survey = survey_of(term.scope, path, comparison); !survey.is_sound)
      term.refuse(text, fmt::format("only numbers have an order, and {} holds values such as {}", quote(text),
                                    quote(survey.example)));
  };
  require_numbers(comparison.left_text, comparison.path);
  if (comparison.other && !is_variable(term.scope, *comparison.other))
    refuse_variable(term, comparison.right_text);
  if (comparison.other) return require_numbers(comparison.right_text, *comparison.other);
  if (comparison.value.kind != Value::number)
    term.refuse(comparison.right_text,
                fmt::format("expected a number or a variable, but found {}", quote(comparison.right_text)));
}

void check_unmet_value(const Term& term, const Comparison& comparison, const Survey& survey) {
  const std::string_view typed = comparison.right_text;
  const std::string name = one_line(valid_utf8(comparison.left_text));
  const auto refuse = [&](const std::string& hint) {
    term.refuse(
        typed, fmt::format("{} never {} {}; {}", name, comparison.op == Comparison::contains ? "holds" : "is",
                           quote(typed), hint));
  };
  const std::string insist = " Put it in quotes to ask all the same";
  if (!survey.misspelled.empty()) refuse(fmt::format("did you mean {}?{}", quote(survey.misspelled), insist));
  if (!survey.holder.empty())
    refuse(fmt::format("did you mean {}? To look within a value, use ~.{}", quote(survey.holder), insist));
  if (joins_terms(typed)) refuse("join whole comparisons with && or ||");
  if (comparison.other)
    for (const std::string& path : known_paths(term.scope, true))
      if (is_misspelling(typed, path))
        refuse(fmt::format("did you mean the variable {}?{}", one_line(path), insist));
  if (comparison.op == Comparison::contains) return;
  const bool is_of_other_kind = is_compound(comparison.value)
                                    ? !survey.has_compound
                                    : !survey.has_word && (!survey.has_number || !is_identifier(typed));
  if (is_of_other_kind) refuse(fmt::format("it holds values such as {}", quote(survey.example)));
}

bool has_operator(std::string_view text) {
  for (std::size_t at = text.find_first_of("<>~"); at != std::string_view::npos;
       at = text.find_first_of("<>~", at + 1)) {
    const char before = at > 0 ? text[at - 1] : ' ';
    const bool is_doubled = before == text[at] || text.substr(at + 1).starts_with(text[at]);
    if (at > 0 && at + 1 < text.size() && !is_doubled && before != '-' && before != ':') return true;
  }
  return text.find("!=") != std::string_view::npos;
}

std::string nearest_words(const Scope& scope, std::string_view typed) {
  std::set<std::string> known;
  scope.universe.sample([&](State state) {
    const std::string label = scope.model.label(state);
    known.insert(label);
    std::string_view rest = label;
    for (auto word = take_token(rest); !word.empty(); word = take_token(rest)) known.emplace(word);
    if (scope.model.about.has_ids) known.insert(scope.model.id(state));
  });
  return one_line(valid_utf8(did_you_mean(typed, {known.begin(), known.end()})));
}

}  // namespace

std::string settle(const Term& term, Comparison& comparison) {
  if (comparison.is_ordering()) {
    check_order(term, comparison);
    return {};
  }
  const Survey survey = survey_of(term.scope, comparison.path, comparison);
  // A value that the variable has goes before another variable of that name.
  if (!survey.is_sound && comparison.other && is_variable(term.scope, *comparison.other)) return {};
  if (!survey.is_sound) check_unmet_value(term, comparison, survey);
  comparison.other.reset();
  return survey.is_sound
             ? ""
             : fmt::format("No state has {} in {}, which holds values such as {}.",
                           quote(comparison.right_text), quote(comparison.left_text), quote(survey.example));
}

std::string judge_unmatched(const Term& term, const std::optional<Comparison>& comparison) {
  const Scope& scope = term.scope;
  const auto open = std::ranges::count(term.text, '(') - std::ranges::count(term.text, ')');
  if (open < 0 || (open > 0 && term.text.starts_with('('))) term.refuse("a bracket has no partner");
  if (joins_terms(term.text) && comparison) term.refuse("join comparisons with && or ||");
  if (comparison && is_identifier(comparison->path.front())) {
    const bool is_known = is_variable(scope, comparison->path);
    if (is_known && (comparison->op != Comparison::equal || comparison->right_text.empty()))
      term.refuse(comparison->right_text, "expected one whole value, with its brackets and quotes closed");
    const Words named(std::string(comparison->left_text) + '=');
    const bool is_in_labels = comparison->op == Comparison::equal && scope.universe.has([&](State state) {
      return named.found_in(scope.model.label(state));
    });
    if (!is_known && !is_in_labels) refuse_variable(term, comparison->left_text);
  }
  if (has_operator(term.text) ||
      (comparison && !is_identifier(comparison->path.front()) && comparison->op == Comparison::equal))
    term.refuse("a comparison is a variable, then one of = != < <= > >= ~, and one value or variable");
  const std::string hint = nearest_words(scope, term.text);
  if (scope.needs_matches)
    term.refuse(fmt::format("no state has the id or the words {}{} Put them in quotes to ask all the same",
                            quote(term.text), hint.empty() ? "." : hint));
  return fmt::format("No label holds the words {}{} A label reads {}.", quote(term.text),
                     hint.empty() ? "." : hint, quote(scope.model.label(scope.universe.at(0))));
}

void refuse_variable(const Term& term, std::string_view name) {
  const std::vector<std::string> wholes = known_paths(term.scope, false);
  if (wholes.empty())
    term.refuse(name, fmt::format("there is no variable {}, as these states have none; a label reads {}",
                                  quote(name), quote(term.scope.model.label(term.scope.universe.at(0)))));
  std::vector<std::string> paths = known_paths(term.scope, true);
  const std::string hint = one_line(did_you_mean(name, paths));
  const std::string_view whole = name.substr(0, name.find_first_of(".["));
  std::erase_if(paths,
                [&](const std::string& path) { return path.substr(0, path.find_first_of(".[")) != whole; });
  term.refuse(name, fmt::format("there is no variable {}{} Choose from {}", quote(name),
                                hint.empty() ? "." : hint, some_of(paths.empty() ? wholes : paths)));
}

void refuse_id(const Term& term, std::string_view id) {
  std::vector<std::string> ids;
  term.scope.universe.sample([&](State state) { ids.push_back(term.scope.model.id(state)); });
  term.refuse(fmt::format("no state has the id {}{}", quote(id), one_line(did_you_mean(id, ids))));
}

}  // namespace decant
