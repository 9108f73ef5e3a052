#include "core/patterns/pattern.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "core/patterns/syntax.hpp"
#include "core/patterns/terms.hpp"
#include "decant/question.hpp"

namespace decant {
namespace {

/// All that a whole takes from its parts but its test.
Pattern merged(const std::vector<Pattern>& parts, std::string_view conjunction) {
  Pattern whole;
  for (const Pattern& part : parts) {
    whole.description.append(&part == parts.data() ? "" : conjunction).append(part.description);
    whole.notes.insert(whole.notes.end(), part.notes.begin(), part.notes.end());
    whole.needs_graph |= part.needs_graph;
    whole.seeks_cycle |= part.seeks_cycle;
    whole.is_tentative |= part.is_tentative;
  }
  return whole;
}

Pattern negated(Pattern part) {
  part.holds = [holds = std::move(part.holds)](const Subject& subject) { return !holds(subject); };
  part.description = "not " + part.description;
  part.impossibility.clear();
  part.seeks_cycle = false;
  return part;
}

class PatternReader {
 public:
  PatternReader(const Scope& scope, std::string_view whole) : scope_(scope), whole_(whole) {}

  Pattern alternatives(std::string_view text, std::size_t depth) const {
    if (depth > limits::pattern_nesting)
      fail(Error::limit, "{} nests more than {} deep; simplify it", scope_.option, limits::pattern_nesting);
    std::vector<std::string_view> parts = split_pattern(text, "||");
    if (parts.size() > 1 && is_spelled_by_a_state(scope_, text))
      return read_plain_term({scope_, whole_, text});
    std::vector<Pattern> patterns;
    patterns.reserve(parts.size());
    for (const std::string_view part : parts) {
      Pattern& pattern = patterns.emplace_back(conjunction(part, depth));
      if (parts.size() > 1 && split_pattern(part, "&&").size() > 1)
        pattern.description = '(' + pattern.description + ')';
    }
    return any_of(std::move(patterns));
  }

 private:
  Pattern conjunction(std::string_view text, std::size_t depth) const {
    std::vector<Pattern> patterns;
    for (const std::string_view part : split_pattern(text, "&&")) patterns.push_back(term(part, depth));
    return all_of(std::move(patterns));
  }

  Pattern term(std::string_view text, std::size_t depth) const {
    const Term here{scope_, whole_, text};
    if (text.empty()) here.refuse("a part of the pattern is empty");
    if (text.starts_with('!') && !is_spelled_by_a_state(scope_, text))
      return negated(alternatives(trim(text.substr(1)), depth + 1));
    // A tuple is words, and no group, even where no label holds it.
    const std::optional<std::string_view> inner = ungrouped(text);
    const bool is_tuple = inner && !ungrouped(*inner) && inner->find(',') != std::string_view::npos &&
                          inner->find_first_of("=<>~&|!\"") == std::string_view::npos;
    if (auto pattern = read_term(here, inner && !is_tuple)) return std::move(*pattern);
    Pattern group = alternatives(*inner, depth + 1);
    if (split_pattern(*inner, "||").size() + split_pattern(*inner, "&&").size() > 2)
      group.description = '(' + group.description + ')';
    group.is_tentative |= scope_.universe.size == 0;
    return group;
  }

  const Scope& scope_;
  std::string_view whole_;
};

}  // namespace

Pattern read_pattern(const Scope& scope, std::string_view text) {
  Pattern pattern = PatternReader(scope, text).alternatives(trim(text), 0);
  pattern.description = one_line(valid_utf8(pattern.description));
  return pattern;
}

Pattern all_of(std::vector<Pattern> parts) {
  if (parts.size() == 1) return std::move(parts.front());
  Pattern whole = merged(parts, " and ");
  for (const Pattern& part : parts)
    if (whole.impossibility.empty()) whole.impossibility = part.impossibility;
  whole.holds = [parts = std::move(parts)](const Subject& subject) {
    return std::ranges::all_of(parts, [&](const Pattern& part) { return part.holds(subject); });
  };
  return whole;
}

Pattern any_of(std::vector<Pattern> patterns) {
  if (patterns.size() == 1) return std::move(patterns.front());
  Pattern whole = merged(patterns, " or ");
  std::vector<std::string> reasons;
  for (const Pattern& part : patterns)
    if (std::ranges::find(reasons, part.impossibility) == reasons.end())
      reasons.push_back(part.impossibility);
  if (std::ranges::none_of(reasons, &std::string::empty)) whole.impossibility = join(reasons, "; ");
  whole.holds = [parts = std::move(patterns)](const Subject& subject) {
    return std::ranges::any_of(parts, [&](const Pattern& part) { return part.holds(subject); });
  };
  return whole;
}

Pattern read_patterns(const Scope& scope, const std::vector<std::string>& texts) {
  std::vector<Pattern> patterns;
  patterns.reserve(texts.size());
  for (const std::string& text : texts) patterns.push_back(read_pattern(scope, text));
  return any_of(std::move(patterns));
}

void check_patterns(const Model& model, const std::vector<std::string>& patterns) {
  for (const std::string& text : patterns)
    for (const std::string_view alternative : split_pattern(text, "||"))
      for (const std::string_view term : split_pattern(alternative, "&&"))
        if (!term.empty()) model.matcher(term);
}

}  // namespace decant
