#include "core/patterns/terms.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"
#include "core/patterns/slips.hpp"
#include "core/patterns/syntax.hpp"
#include "core/structure.hpp"
#include "core/values/notation.hpp"

namespace decant {
namespace {

Pattern on_states(const Term& term, StateTest test) {
  return {.holds = [test = std::move(test)](const Subject& subject) { return test(subject.state); },
          .description = std::string(term.text)};
}

Pattern only(const Term& term, State wanted) {
  return on_states(term, [bytes = std::string(wanted)](State state) { return state == bytes; });
}

std::optional<State> state_with_id(const Scope& scope, std::string_view id) {
  std::optional<State> found;
  if (!scope.model.about.has_ids) return found;
  scope.universe.has([&](State state) {
    if (scope.model.id(state) == id) found = state;
    return found.has_value();
  });
  return found;
}

StateTest words_test(const Model& model, std::string_view text) {
  return [&model, words = Words(text)](State state) { return words.found_in(model.label(state)); };
}

void require_graph(const Term& term) {
  if (term.scope.structure == nullptr)
    term.refuse(
        fmt::format("{} is about the graph, which {} helps to make; use it with --goal, --list or --focus",
                    quote(term.text), term.scope.option));
}

struct Place {
  std::string_view name;
  std::string_view description;
  const StateSet& (Structure::*states)();
};
constexpr std::array<Place, 4> places{{
    {":dead-end", "a dead end", &Structure::dead_ends},
    {":cycle", "a cycle", &Structure::cycles},
    {":end", "an ending", &Structure::ends},
    {":trap", "a trap", &Structure::traps},
}};

std::optional<Pattern> as_place(const Term& term) {
  if (!term.text.starts_with(':')) return {};
  const Place* place = row_named(places, term.text);
  if (place == nullptr && is_spelled_by_a_state(term.scope, term.text)) return {};
  if (place == nullptr)
    term.refuse(fmt::format("unknown pattern {}{}", quote(term.text),
                            hint_among(term.text, names_of(places), names_of(places))));
  require_graph(term);
  const StateSet& states = (term.scope.structure->*place->states)();
  if (states.empty())
    term.refuse("a trap is a state that can reach no goal, and there is no other goal; use :end");
  return Pattern{.holds = [&states](const Subject& subject) -> bool { return states[subject.number]; },
                 .description = std::string(place->description),
                 .needs_graph = true,
                 .seeks_cycle = place->name == ":cycle"};
}

std::optional<Pattern> as_marked_id(const Term& term) {
  if (term.text.size() < 2 || term.text.front() != '@') return {};
  const std::string_view typed = trim(term.text.substr(1));
  const std::string id = unquoted(typed).value_or(std::string(typed));
  std::optional<State> state = state_with_id(term.scope, id);
  if (!term.scope.model.about.has_ids) {
    require_graph(term);
    const StateSpace& space = term.scope.structure->space();
    StateId number = no_state;
    if (std::from_chars(id.data(), id.data() + id.size(), number).ptr != id.data() + id.size() ||
        number >= space.states())
      term.refuse(
          fmt::format("no state has the id {}; they run from 0 to {}", quote(id), space.states() - 1));
    state = space.state(number);
  }
  if (!state) state = state_with_id(term.scope, term.text);
  if (!state) refuse_id(term, id);
  Pattern pattern = only(term, *state);
  pattern.description = "state " + id;
  return pattern;
}

std::optional<Pattern> as_models_own(const Term& term) {
  const Model& model = term.scope.model;
  StateTest test = model.matcher(term.text);
  if (!test) return {};
  Pattern pattern = on_states(term, std::move(test));
  pattern.description = model.describe(term.text);
  pattern.impossibility = model.why_unmatched(term.text);
  return pattern;
}

std::optional<Pattern> as_id(const Term& term) {
  const std::optional<State> state = state_with_id(term.scope, term.text);
  if (!state) return {};
  const StateTest shows = words_test(term.scope.model, term.text);
  if (!shows(*state) && term.scope.universe.has(shows))
    term.refuse(fmt::format(
        "this is the id of the state {}, and also stands in other labels; write @{} for the id, or {} for "
        "the words",
        quote(term.scope.model.label(*state)), one_line(valid_utf8(term.text)), quote(term.text)));
  return only(term, *state);
}

std::optional<Pattern> as_quoted(const Term& term) {
  const auto text = term.text.starts_with('"') ? unquoted(term.text) : std::nullopt;
  if (!text) return {};
  return on_states(term, [&model = term.scope.model, text = *text](State state) {
    return holds_exactly(model.label(state), text);
  });
}

bool has_whole_value(const Comparison& comparison) {
  const std::string_view right = comparison.right_text;
  return is_one_value(right) &&
         (right.starts_with("<<") || std::string_view("<>!~").find(right.front()) == std::string_view::npos);
}

// Before the states are known, each shows by itself whether the names are its variables.
Pattern tentatively(const Term& term, const std::optional<Comparison>& comparison) {
  const Model& model = term.scope.model;
  const StateTest words = words_test(model, term.text);
  if (!comparison || !has_whole_value(*comparison) || !model.about.has_variables) {
    Pattern pattern = on_states(term, words);
    pattern.is_tentative = comparison.has_value();
    return pattern;
  }
  Pattern pattern = on_states(term, [&model, words, compared = *comparison](State state) {
    const Variables left = variables_for(model, state, compared.path);
    const Value* value = find(left, compared.path);
    if (value == nullptr) return compared.op == Comparison::unequal || words(state);
    const Variables right = compared.other ? variables_for(model, state, *compared.other) : Variables();
    const Value* other =
        compared.other && value->text != compared.value.text ? find(right, *compared.other) : nullptr;
    return compared.holds(value, other != nullptr ? other : &compared.value);
  });
  pattern.is_tentative = true;
  return pattern;
}

// `b=2, a=1` is meant as a label reads, in whatever order that has them.
std::optional<Pattern> as_list_of_comparisons(const Term& term) {
  const std::vector<std::string_view> parts = split_pattern(term.text, ",");
  const auto is_comparison = [&](std::string_view part) {
    const auto comparison = Comparison::in(part);
    return comparison && has_whole_value(*comparison) && is_variable(term.scope, comparison->path);
  };
  if (parts.size() < 2 || !std::ranges::all_of(parts, is_comparison)) return {};
  std::vector<Pattern> patterns;
  patterns.reserve(parts.size());
  for (const std::string_view part : parts)
    patterns.push_back(*read_term({term.scope, term.pattern, part}, false));
  return all_of(std::move(patterns));
}

// An index that is a variable may point nowhere, which is easy to overlook.
Pattern comparing(const Term& term, const Comparison& comparison) {
  Pattern pattern = on_states(term, comparison.test(term.scope.model));
  const VariablePath& path = comparison.path;
  const auto lacks_path = [&](State state) {
    return find(variables_for(term.scope.model, state, path), path) == nullptr;
  };
  if (comparison.op == Comparison::unequal && std::ranges::any_of(path, &PathKey::may_be_variable) &&
      term.scope.universe.has(lacks_path))
    pattern.notes.push_back(
        fmt::format("Some states have no {}, and != holds of those.", quote(comparison.left_text)));
  return pattern;
}

// As words, a variable's bare name would hold of every state or of none.
void refuse_bare_variable(const Term& term, const StateTest& words, bool is_held) {
  const std::optional<VariablePath> path = read_path(term.text);
  if (!path || !is_identifier(path->front().name) ||
      term.scope.universe.has([&](State state) { return words(state) != is_held; }))
    return;
  if (is_variable(term.scope, *path))
    term.refuse(
        fmt::format("{0} is a variable; compare it, as in {0} = VALUE", one_line(valid_utf8(term.text))));
}

}  // namespace

std::optional<Pattern> read_term(const Term& term, bool may_be_group) {
  for (const auto reading : {as_place, as_marked_id, as_models_own, as_id, as_quoted})
    if (auto pattern = reading(term)) return pattern;
  const Scope& scope = term.scope;
  std::optional<Comparison> comparison = may_be_group ? std::nullopt : Comparison::in(term.text);
  if (scope.universe.size == 0)
    return may_be_group ? std::nullopt : std::optional(tentatively(term, comparison));

  if (comparison && has_whole_value(*comparison) && is_variable(scope, comparison->path)) {
    std::string note = settle(term, *comparison);
    if (note.empty()) return comparing(term, *comparison);
    // Every state has just been seen to lack the value.
    Pattern pattern =
        on_states(term, [holds = comparison->op == Comparison::unequal](State) { return holds; });
    pattern.notes.push_back(std::move(note));
    return pattern;
  }
  if (comparison && comparison->right_text.empty() && is_variable(scope, comparison->path))
    term.refuse(comparison->right_text, "the value is missing");
  const StateTest words = words_test(scope.model, term.text);
  const bool is_held = scope.universe.has(words);
  if (may_be_group && !is_held) return {};
  if (auto pattern = is_held ? std::nullopt : as_list_of_comparisons(term)) return pattern;
  refuse_bare_variable(term, words, is_held);
  Pattern pattern = on_states(term, words);
  if (!is_held) pattern.notes.push_back(judge_unmatched(term, comparison));
  return pattern;
}

bool is_spelled_by_a_state(const Scope& scope, std::string_view text) {
  if (scope.model.about.checks_patterns) return false;
  return state_with_id(scope, text) ||
         scope.universe.has([&](State state) { return holds_exactly(scope.model.label(state), text); });
}

Pattern read_plain_term(const Term& term) {
  std::optional<Pattern> named = as_id(term);
  return named ? std::move(*named) : on_states(term, words_test(term.scope.model, term.text));
}

}  // namespace decant
