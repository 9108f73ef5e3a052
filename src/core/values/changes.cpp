#include "core/values/changes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/values/paths.hpp"
#include "core/values/value.hpp"

namespace decant {
namespace {

constexpr std::string_view absent = "(none)";

/// A set's members that the other lacks, after an ellipsis for the rest.
std::string own_members(const Value& set, const Value& other) {
  std::set<std::string_view> shared;
  for (const Variable& member : other.parts) shared.insert(member.value.text);
  std::string text = "{\u2026";
  for (const Variable& member : set.parts)
    if (!shared.contains(member.value.text)) text.append(", ").append(shown(member.value));
  return text + '}';
}

// In a long set, the one member that came or went would be lost among the rest.
Change change_of(std::string path, const Value& before, const Value& after) {
  constexpr std::size_t longest_whole = 48;
  const auto is_kept = [&](const Variable& member) {
    return std::ranges::any_of(after.parts,
                               [&](const Variable& other) { return other.value.text == member.value.text; });
  };
  if (before.kind == Value::set && after.kind == Value::set &&
      std::max(before.text.size(), after.text.size()) > longest_whole &&
      std::ranges::any_of(before.parts, is_kept))
    return {std::move(path), own_members(before, after), own_members(after, before)};
  return {std::move(path), std::string(shown(before)), std::string(shown(after))};
}

void add_changes(const std::string& whole, const Variables& before, const Variables& after,
                 std::vector<Change>& changes) {
  const auto path_of = [&](const Variable& part) {
    return whole.empty() ? part.name : path_to(whole, part.name);
  };
  std::map<std::string_view, const Value*> unmet;
  for (const Variable& part : before) unmet.emplace(part.name, &part.value);
  for (const Variable& part : after) {
    const auto old = unmet.extract(part.name);
    const Value& now = part.value;
    if (old && old.mapped()->kind == now.kind && old.mapped()->text == now.text && !opens(now)) continue;
    if (old && opens(*old.mapped()) && opens(now) && old.mapped()->kind == now.kind &&
        (now.kind == Value::record || old.mapped()->parts.size() == now.parts.size())) {
      add_changes(path_of(part), old.mapped()->parts, now.parts, changes);
    } else {
      changes.push_back(change_of(path_of(part), old ? *old.mapped() : Value(absent), now));
    }
  }
  for (const Variable& part : before)
    if (unmet.contains(part.name))
      changes.push_back({path_of(part), std::string(shown(part.value)), std::string(absent)});
}

}  // namespace

std::vector<Change> changes_between(const Variables& before, const Variables& after) {
  std::vector<Change> changes;
  add_changes("", before, after, changes);
  return changes;
}

void write_variables(JsonWriter& json, const Variables& variables) {
  json.begin_object();
  for_each_innermost(
      variables, [&](const std::string& path, const Value& value) { json.key(path).raw(as_json(value)); });
  json.end_object();
}

void write_changes(JsonWriter& json, const Variables& before, const Variables& after) {
  std::map<std::string, std::string> old;
  for_each_innermost(before,
                     [&](const std::string& path, const Value& value) { old.emplace(path, as_json(value)); });
  json.begin_object();
  for_each_path(after, [&](const std::string& path, const Value& value) {
    const auto known = old.extract(path);
    if (opens(value)) return;
    if (const std::string now = as_json(value); !known || known.mapped() != now) json.key(path).raw(now);
  });
  for (const auto& gone : old) json.key(gone.first).null();
  json.end_object();
}

}  // namespace decant
