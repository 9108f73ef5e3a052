#include "sources/files/dot/labels.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

constexpr std::size_t none = std::string_view::npos;

// Takes `&...;` off the front if it is an entity, and gives its text.
std::string take_entity(std::string_view& text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> named{
      {{"amp", "&"}, {"lt", "<"}, {"gt", ">"}, {"quot", "\""}, {"apos", "'"}, {"nbsp", "\u00a0"}}};
  const std::size_t end = text.substr(0, 10).find(';');
  if (end == none) return {};
  std::string_view name = text.substr(1, end - 1);
  std::string meaning;
  for (const auto& entity : named)
    if (entity.first == name) meaning = entity.second;
  if (name.starts_with('#')) {
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(hex ? 2 : 1);
    std::uint32_t code = 0;
    const bool whole = std::from_chars(name.begin(), name.end(), code, hex ? 16 : 10).ptr == name.end();
    if (whole && code != 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF))
      meaning = to_utf8(std::u32string(1, code));
  }
  if (!meaning.empty()) text.remove_prefix(end + 1);
  return meaning;
}

// Keeps the text of an HTML label, with a line for each row or break, and none of its markup.
std::string without_tags(std::string_view html) {
  std::string text;
  for (; !html.empty(); html.remove_prefix(std::min<std::size_t>(1, html.size()))) {
    if (html.front() != '<') {
      if (!is_space(html.front())) text += html.front();
      if (is_space(html.front()) && !text.empty() && !is_space(text.back())) text += ' ';
      continue;
    }
    const std::string tag = lower(html.substr(1, 3));
    if (tag.starts_with("br") || tag == "/tr") text = std::string(trim(text)) + '\n';
    if (tag == "/td" && !text.ends_with(' ')) text += ' ';
    html.remove_prefix(std::min(html.find('>'), html.size()));
  }
  return std::string(trim(text));
}

}  // namespace

std::string plain_label(std::string_view label, bool is_html, std::string_view name) {
  if (!is_html && label.find_first_of("\\&") == none) return std::string(label);
  const std::string untagged = is_html ? without_tags(label) : "";
  std::string_view rest = is_html ? untagged : label;
  std::string text;
  while (!rest.empty() && text.size() <= limits::label_bytes) {
    if (const std::string entity = rest.front() == '&' ? take_entity(rest) : ""; !entity.empty()) {
      text += entity;
    } else if (is_html || rest.front() != '\\' || rest.size() == 1) {
      text += rest.front();
      rest.remove_prefix(1);
    } else {
      const char code = rest[1];
      rest.remove_prefix(2);
      // A last \l or \r only aligns the last line.
      if (code == 'n' || ((code == 'l' || code == 'r') && !rest.empty())) text += '\n';
      if (code == 'N') text += name;
      if (code != 'n' && code != 'l' && code != 'r' && code != 'N') text += code;
    }
  }
  return text;
}

}  // namespace decant
