#include "core/values/paths.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "core/values/notation.hpp"
#include "core/values/value.hpp"

namespace decant {
namespace {

constexpr std::size_t longest_path = 100;

void visit_all(const std::string& path, const Value& value, bool visits_wholes, const PathVisitor& visit) {
  if (visits_wholes || !opens(value)) visit(path, value);
  if (!opens(value)) return;
  for (const Variable& part : value.parts)
    visit_all(path_to(path, part.name), part.value, visits_wholes, visit);
}

using Placed = std::pair<VariablePath, Value>;

Value whole_of(Variables parts) {
  for (std::size_t i = 0; i < parts.size(); ++i)
    if (parts[i].name != std::to_string(i + 1)) return {std::move(parts)};
  std::vector<Value> items;
  items.reserve(parts.size());
  for (Variable& part : parts) items.push_back(std::move(part.value));
  return Value::sequence_of(std::move(items));
}

Variables gathered(std::vector<Placed> placed, std::size_t level) {
  Variables wholes;
  std::map<std::string, std::pair<std::size_t, std::vector<Placed>>> inner;  // with the whole's place
  for (Placed& each : placed) {
    const std::string name = each.first[level].name;
    if (each.first.size() == level + 1) {
      wholes.push_back({name, std::move(each.second)});
      continue;
    }
    const auto [entry, is_new] = inner.try_emplace(name, wholes.size(), std::vector<Placed>());
    if (is_new) wholes.push_back({name, {}});
    entry->second.second.push_back(std::move(each));
  }
  for (auto& [name, parts] : inner)
    wholes[parts.first].value = whole_of(gathered(std::move(parts.second), level + 1));
  return wholes;
}

}  // namespace

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_word);
}

std::string key_name(std::string_view key) {
  const auto characters = unquoted(key);
  return characters && !characters->empty() && !parse_number(*characters) ? *characters : std::string(key);
}

std::optional<VariablePath> read_path(std::string_view text) {
  text = trim(text);
  VariablePath path;
  for (bool is_bracketed = false; path.size() < longest_path;
       is_bracketed = text.front() == '[', text.remove_prefix(1)) {
    const std::size_t end = is_bracketed ? text.find(']') : std::min(text.find_first_of(".["), text.size());
    const std::string_view key = trim(text.substr(0, end));
    if (end == std::string_view::npos || key.empty()) return {};
    path.push_back({is_bracketed ? key_name(key) : std::string(key), is_bracketed && is_identifier(key)});
    text.remove_prefix(is_bracketed ? end + 1 : end);
    if (text.empty()) return path;
    if (text.front() != '.' && text.front() != '[') return {};
  }
  return {};
}

std::string path_to(std::string_view whole, std::string_view part) {
  std::string path(whole);
  return is_identifier(part) ? path.append(".").append(part) : path.append("[").append(part).append("]");
}

const Value* find(const Variables& variables, std::string_view name) {
  const auto found = std::ranges::find(variables, name, &Variable::name);
  return found == variables.end() ? nullptr : &found->value;
}

const Value* find(const Variables& variables, const VariablePath& path) {
  const Variables* level = &variables;
  const Value* value = nullptr;
  for (const PathKey& key : path) {
    value = find(*level, key.name);
    const Value* index = value == nullptr && key.may_be_variable ? find(variables, key.name) : nullptr;
    if (index != nullptr && !index->text.empty()) value = find(*level, index->text);
    if (value == nullptr) return nullptr;
    level = &value->parts;
  }
  return value;
}

void for_each_path(const Variables& variables, const PathVisitor& visit) {
  for (const Variable& variable : variables) visit_all(variable.name, variable.value, true, visit);
}

void for_each_innermost(const Variables& variables, const PathVisitor& visit) {
  for (const Variable& variable : variables) visit_all(variable.name, variable.value, false, visit);
}

Variables nested(Variables flat) {
  const auto is_path = [](const Variable& each) {
    return each.name.find_first_of(".[") != std::string::npos;
  };
  if (std::ranges::none_of(flat, is_path)) return flat;
  std::vector<Placed> placed;
  placed.reserve(flat.size());
  for (Variable& each : flat)
    placed.emplace_back(read_path(each.name).value_or(VariablePath{{each.name}}), std::move(each.value));
  return gathered(std::move(placed), 0);
}

}  // namespace decant
