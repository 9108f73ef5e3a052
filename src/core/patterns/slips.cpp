#include "core/patterns/slips.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace decant {
namespace {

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

bool names_variable(const Scope& scope, std::string_view left, std::string_view right) {
  return std::ranges::any_of(std::array{left, right}, [&](std::string_view side) {
    const std::optional<VariablePath> path = read_path(side);
    return path && is_variable(scope, *path);
  });
}

}  // namespace

bool joins_terms(std::string_view text) {
  return std::ranges::any_of(
      std::array{" & ", " | ", " and ", " or ", " /\\ ", " \\/ "},
      [words = lower(text)](const char* joint) { return words.find(joint) != std::string::npos; });
}

std::vector<std::string> known_paths(const Scope& scope) {
  std::vector<std::string> paths;
  std::set<std::string> seen;
  if (!scope.model.about.has_variables) return paths;
  scope.universe.sample([&](State state) {
    for_each_path(scope.model.variables(state, {}), [&](const std::string& path, const Value&) {
      if (seen.insert(path).second) paths.push_back(path);
    });
  });
  return paths;
}

std::string judge_unmatched(const Term& term, const std::optional<Comparison>& comparison) {
  const Scope& scope = term.scope;
  const auto open = std::ranges::count(term.text, '(') - std::ranges::count(term.text, ')');
  if (open < 0 || (open > 0 && term.text.starts_with('('))) term.refuse("a bracket has no partner");
  for (const std::string_view membership : {" \\in ", " \\notin ", " in ", " \u2208 ", " \u2209 "})
    if (const std::size_t at = term.text.find(membership);
        at != std::string_view::npos &&
        names_variable(scope, term.text.substr(0, at), term.text.substr(at + membership.size())))
      term.refuse(
          "to ask for one of several values, join comparisons with ||; for a member of a set, write set ~ "
          "member");
  if (joins_terms(term.text) && comparison) term.refuse("join comparisons with && or ||");
  if (comparison && is_identifier(comparison->path.front().name)) {
    const bool is_known = is_variable(scope, comparison->path);
    if (is_known && comparison->op != Comparison::equal)
      term.refuse(comparison->right_text, "expected one whole value, with its brackets and quotes closed");
    const Words named(std::string(comparison->left_text) + '=');
    const bool is_in_labels = comparison->op == Comparison::equal && scope.universe.has([&](State state) {
      return named.found_in(scope.model.label(state));
    });
    if (!is_known && !is_in_labels) refuse_variable(term, comparison->left_text);
  }
  if (has_operator(term.text) ||
      (comparison && !is_identifier(comparison->path.front().name) && comparison->op == Comparison::equal))
    term.refuse("a comparison is a variable, then one of = != < <= > >= ~, and one value or variable");
  const std::string hint = nearest_words(scope, term.text);
  if (scope.needs_matches)
    term.refuse(fmt::format("no state has the id or the words {}{} Put them in quotes to ask all the same",
                            quote(term.text), hint.empty() ? "." : hint));
  return fmt::format("No label holds the words {}{} A label reads {}.", quote(term.text),
                     hint.empty() ? "." : hint, quote(scope.model.label(scope.universe.at(0))));
}

void refuse_variable(const Term& term, std::string_view name) {
  const std::vector<std::string> paths = known_paths(term.scope);
  if (paths.empty())
    term.refuse(name, fmt::format("there is no variable {}, as these states have none; a label reads {}",
                                  quote(name), quote(term.scope.model.label(term.scope.universe.at(0)))));
  const auto whole_of = [](std::string_view path) { return path.substr(0, path.find_first_of(".[")); };
  std::vector<std::string> choices;
  std::ranges::copy_if(paths, std::back_inserter(choices),
                       [&](const std::string& path) { return whole_of(path) == whole_of(name); });
  if (choices.empty())
    std::ranges::copy_if(paths, std::back_inserter(choices),
                         [&](const std::string& path) { return whole_of(path) == path; });
  term.refuse(name, fmt::format("there is no variable {}{}", quote(name), hint_among(name, paths, choices)));
}

void refuse_id(const Term& term, std::string_view id) {
  std::vector<std::string> ids;
  term.scope.universe.sample([&](State state) { ids.push_back(term.scope.model.id(state)); });
  term.refuse(fmt::format("no state has the id {}{}", quote(id), hint_among(id, ids, ids)));
}

}  // namespace decant
