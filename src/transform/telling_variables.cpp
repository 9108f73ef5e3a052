#include "transform/telling_variables.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/values/paths.hpp"

namespace decant {
namespace {

constexpr std::size_t most_sampled = 120;
constexpr std::size_t most_groups = 9;   // in the sample; the whole graph may have more
constexpr std::size_t least_groups = 5;  // that say enough without a second variable
constexpr std::size_t most_choices = 3;

struct Column {
  std::string path;
  std::vector<std::string> values;  // one for each state of the sample
  bool has_words = false;
  std::size_t groups = 0;
};

std::size_t groups_by(const Column& a, const Column& b) {
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  for (std::size_t i = 0; i < a.values.size(); ++i) pairs.emplace(a.values[i], b.values[i]);
  return pairs.size();
}

std::vector<Column> sample_columns(const StateSpace& space) {
  const std::size_t sampled = std::min<std::size_t>(space.states(), most_sampled);
  std::vector<Column> columns;
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < sampled; ++i)
    for_each_innermost(space.variables(static_cast<StateId>(i * space.states() / sampled)),
                       [&](const std::string& path, const Value& value) {
                         const auto [place, is_new] = places.try_emplace(path, columns.size());
                         if (is_new) columns.push_back({path, std::vector<std::string>(sampled)});
                         columns[place->second].values[i] = value.text;
                         columns[place->second].has_words |= value.kind == Value::word;
                       });
  for (Column& column : columns) column.groups = groups_by(column, column);
  return columns;
}

}  // namespace

std::vector<std::vector<std::string>> telling_variables(const StateSpace& space) {
  std::vector<Column> columns = sample_columns(space);
  std::erase_if(columns,
                [](const Column& column) { return column.groups < 2 || column.groups > most_groups; });
  // A word tends to be a phase of the whole, where a number or a part of a record is a detail.
  std::ranges::stable_sort(columns, std::greater<>(), [](const Column& column) {
    return std::tuple(column.has_words, is_identifier(column.path), column.groups);
  });

  std::vector<std::vector<std::string>> choices;
  for (const Column& first : columns) {
    const auto refines = [&](const Column& second) {
      const std::size_t groups = groups_by(first, second);
      return groups > first.groups && groups <= most_groups;
    };
    const auto second = first.groups < least_groups ? std::ranges::find_if(columns, refines) : columns.end();
    if (second != columns.end()) choices.push_back({first.path, second->path});
    choices.push_back({first.path});
    if (choices.size() >= most_choices) break;
  }
  return choices;
}

}  // namespace decant
