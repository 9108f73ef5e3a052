#include "base/json_writer.hpp"

#include <fmt/core.h>

namespace decant {

void JsonWriter::value(float number) { raw(fmt::format("{}", number)); }
void JsonWriter::value(double number) { raw(fmt::format("{}", number)); }
void JsonWriter::value(Tenths number) { separate() << number; }
void JsonWriter::value(Decimal number) { raw(number.to_string()); }

const std::string& JsonPieces::text_of(const std::function<void(JsonWriter&)>& write) {
  text_.clear();
  JsonWriter json(out_, spacing_);
  write(json);
  out_.flush();
  return text_;
}

}  // namespace decant
