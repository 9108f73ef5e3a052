#pragma once

#include <string>
#include <string_view>

/// Makes a user's text, which must be UTF-8, stay text in each format.
namespace decant::escape {

/// For element content and attributes in double quotes. What XML cannot hold becomes U+FFFD.
std::string xml(std::string_view text);
/// With its quotes, and safe inside a script element.
std::string json(std::string_view text);
/// A label's value as cgraph holds it, which Graphviz draws as this very text.
std::string dot_label(std::string_view text);
/// A value that cgraph holds, with its quotes.
std::string dot_quoted(std::string_view value);
/// One cell, which no spreadsheet runs as a formula.
std::string csv(std::string_view text);
/// With its quotes.
std::string mermaid(std::string_view text);

}  // namespace decant::escape
