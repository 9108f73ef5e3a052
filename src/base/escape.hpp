#pragma once

#include <string>
#include <string_view>

#include "base/writer.hpp"

/// Makes a user's text, which must be UTF-8, stay text in each format.
namespace decant::escape {

/// For element content and attributes in double quotes. What XML cannot hold becomes U+FFFD.
std::string xml(std::string_view text);
/// For element content only, with newlines and tabs as they are: Gephi drops a `&#10;` between two texts.
std::string xml_content(std::string_view text);
void write_xml_content(Writer& out, std::string_view text);
/// With its quotes, and safe inside a script element.
std::string json(std::string_view text);
void write_json(Writer& out, std::string_view text);
/// A label's value as cgraph holds it, which Graphviz draws as this very text.
std::string dot_label(std::string_view text);
/// Graphviz refuses a file with more than 16,384 bytes of a string on one line, so longer values than this
/// are broken.
inline constexpr std::size_t dot_line_bytes = 8000;
/// Any id, or a value that cgraph holds, as Graphviz reads it back exactly. Throws on a NUL.
std::string dot_quoted(std::string_view value);
/// One cell, which no spreadsheet runs as a formula.
std::string csv(std::string_view text);
/// The text that `csv` was given, from a cell whose quotes a reader has taken off.
std::string_view csv_unguarded(std::string_view cell);
/// With its quotes.
std::string mermaid(std::string_view text);

}  // namespace decant::escape
