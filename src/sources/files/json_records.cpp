#include "sources/files/json_records.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <vector>

#include "base/json_writer.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace decant {
namespace {

// NOLINTBEGIN(readability-identifier-naming): the names are RapidJSON's

class Stream {
 public:
  using Ch = char;
  explicit Stream(Input& input) : input_(input) {}

  char Peek() { return !input_.rest().empty() || input_.read_more() ? input_.rest().front() : '\0'; }
  char Take() {
    const char c = Peek();
    if (c != '\0') input_.skip(1);
    return c;
  }
  // Errors are placed by line, and only parsing in place would write.
  static std::size_t Tell() { return 0; }
  static char* PutBegin() { return nullptr; }
  static void Put(char /*c*/) {}
  static std::size_t PutEnd(char* /*begin*/) { return 0; }

 private:
  Input& input_;
};

class Handler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Handler> {
 public:
  Handler(const std::function<bool(std::string_view)>& wants,
          const std::function<void(std::string_view, JsonRecord)>& take)
      : wants_(wants), take_(take) {}

  bool Null() { return value("null", false); }
  bool Bool(bool truth) { return value(truth ? "true" : "false", false); }
  bool RawNumber(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    // 1.0 and 1 are one id, as they are to Python.
    const std::string_view number(text, size);
    const auto exact = number.ends_with('0') && number.find('.') != std::string_view::npos
                           ? Decimal::parse(number)
                           : std::nullopt;
    return exact ? value(exact->to_string(), false) : value(number, false);
  }
  bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    // An escape may be half a surrogate pair.
    return is_ascii({text, size}) ? value({text, size}, true) : value(valid_utf8({text, size}), true);
  }
  bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    const std::string_view key(text, size);
    if (depth_ == 1) {
      section_ = key;
      is_wanted_ = wants_(key);
    } else if (is_wanted_ && depth_ == record_depth_) {
      begin_field(key);
    } else if (is_wanted_) {
      inner_->key(valid_utf8(key));
    }
    return true;
  }
  bool StartObject() { return open('{'); }
  bool StartArray() { return open('['); }
  bool EndObject(rapidjson::SizeType /*members*/) { return close('}'); }
  bool EndArray(rapidjson::SizeType /*elements*/) { return close(']'); }

  // NOLINTEND(readability-identifier-naming)

 private:
  bool in_record() const { return record_depth_ != 0; }
  JsonField& field() { return fields_[field_count_ - 1]; }

  // The strings of earlier records are reused, as a large file has millions.
  void begin_field(std::string_view key) {
    if (++field_count_ > fields_.size()) fields_.emplace_back();
    field().key = key;
    field().text.clear();
    field().is_string = false;
  }

  void hand_over() { take_(section_, {{fields_.data(), std::exchange(field_count_, 0)}}); }

  [[noreturn]] void refuse_shape() const {
    if (depth_ == 0) fail(Error::bad_input, "expected node-link data: an object with nodes and edges");
    fail(Error::bad_input, "each item of {} must be an object", quote(section_));
  }

  bool value(std::string_view text, bool is_string) {
    if (depth_ == 0 || (is_wanted_ && depth_ > 1 && !in_record())) refuse_shape();
    if (!is_wanted_) return true;
    if (depth_ == 1) begin_field("");
    if (depth_ == 1 || depth_ == record_depth_) {
      field().text = text;
      field().is_string = is_string;
    } else {
      is_string ? inner_->value(text) : inner_->raw(text);
    }
    if (depth_ == 1) hand_over();
    return true;
  }

  bool open(char bracket) {
    if (depth_ == limits::json_nesting)
      fail(Error::limit, "values nest more than {} deep; flatten them", limits::json_nesting);
    if (bracket == '[' && (depth_ == 0 || (is_wanted_ && depth_ == 2 && !in_record()))) refuse_shape();
    ++depth_;
    if (in_record()) {
      if (depth_ == record_depth_ + 1) inner_.emplace(out_);
      bracket == '{' ? inner_->begin_object() : inner_->begin_array();
    } else if (is_wanted_ && bracket == '{') {
      record_depth_ = depth_;
    }
    return true;
  }

  bool close(char bracket) {
    if (depth_-- == record_depth_) {
      record_depth_ = 0;
      hand_over();
    } else if (in_record()) {
      bracket == '}' ? inner_->end_object() : inner_->end_array();
      if (depth_ == record_depth_) out_.flush();
    }
    return true;
  }

  const std::function<bool(std::string_view)>& wants_;
  const std::function<void(std::string_view, JsonRecord)>& take_;
  std::string section_;
  bool is_wanted_ = false;
  std::size_t depth_ = 0;
  std::size_t record_depth_ = 0;
  std::vector<JsonField> fields_;
  std::size_t field_count_ = 0;
  // A field that is an object or a list is kept as its JSON.
  Writer out_{[this](std::string_view piece) { field().text += piece; }};
  std::optional<JsonWriter> inner_;
};

// RapidJSON's own allocator gives it null when memory runs out, which it does not check.
struct Allocator {
  // NOLINTBEGIN(readability-identifier-naming)
  static void* Realloc(void* block, std::size_t /*old_size*/, std::size_t size) {
    void* grown = std::realloc(block, size);
    if (grown == nullptr) throw std::bad_alloc();
    return grown;
  }
  static void Free(void* block) { std::free(block); }
  // NOLINTEND(readability-identifier-naming)
};

}  // namespace

const JsonField* JsonRecord::find(std::string_view key) const {
  const JsonField* field = find_even_null(key);
  return field != nullptr && field->is_null() ? nullptr : field;
}

const JsonField* JsonRecord::find_even_null(std::string_view key) const {
  for (const JsonField& field : fields)
    if (field.key == key) return &field;
  return nullptr;
}

void read_json_records(Input& input, const std::function<bool(std::string_view)>& wants,
                       const std::function<void(std::string_view, JsonRecord)>& take) {
  Stream stream(input);
  Handler handler(wants, take);
  rapidjson::GenericReader<rapidjson::UTF8<>, rapidjson::UTF8<>, Allocator> reader;
  // Python writes NaN and Infinity, and people write comments and last commas.
  constexpr unsigned flags = rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseNanAndInfFlag |
                             rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
  const rapidjson::ParseResult result = reader.Parse<flags>(stream, handler);
  if (!result.IsError()) return;
  if (result.Code() == rapidjson::kParseErrorDocumentEmpty) fail(Error::bad_input, "the file is empty");
  if (stream.Peek() == '\0') fail(Error::bad_input, "the file is cut off");
  std::string cause = rapidjson::GetParseError_En(result.Code());
  cause.pop_back();
  fail(Error::bad_input, "this is not JSON: {}", lower(cause));
}

}  // namespace decant
