#include "cli/parser.hpp"

// Patterns hold commas, and the regex parser overflows the stack on a long argument.
#define CXXOPTS_VECTOR_DELIMITER '\0'
#define CXXOPTS_NO_REGEX
#include <algorithm>
#include <array>
#include <cxxopts.hpp>

#include "base/text.hpp"

namespace decant::cli {
namespace {

// No one can type these two, as an option's name and as a value.
constexpr const char* operand_key = "(operand)";
constexpr std::string_view no_value("\0", 1);

/// The option in `--goal`, `--GOAL=6` or `-o`, or null.
const Option* option_named_by(std::string_view word) {
  if (word.starts_with("--")) return row_named(option_table(), word.substr(2, word.find('=') - 2));
  if (word.size() != 2 || word[0] != '-') return nullptr;
  const auto found = std::ranges::find(option_table(), word[1], &Option::letter);
  return found == option_table().end() ? nullptr : &*found;
}

// cxxopts knows a name in one letter case only, refuses -ox.svg for its dot, and would read -goal as four
// letters and -output as -o utput. Those two get three dashes, for which it refuses them whole.
std::string respelled(std::string_view word) {
  if (word.size() <= 2 || word[0] != '-') return std::string(word);
  if (word[1] == '-') {
    const std::string_view name = word.substr(0, word.find('='));
    return option_named_by(word) != nullptr ? lower(name).append(word.substr(name.size()))
                                            : std::string(word);
  }
  const Option* option = option_named_by(word.substr(0, 2));
  if (option == nullptr || row_named(option_table(), word.substr(1)) != nullptr)
    return fmt::format("--{}", word);
  return fmt::format("--{}={}", option->name, word.substr(word[2] == '=' ? 3 : 2));
}

cxxopts::Options make_parser() {
  cxxopts::Options parser("decant");
  for (const Option& option : option_table()) {
    const auto value = cxxopts::value<std::string>();
    if (option.value.empty()) value->implicit_value(std::string(no_value));
    parser.add_option("", std::string(option.letter != 0 ? 1 : 0, option.letter), std::string(option.name),
                      "", value, "");
  }
  parser.add_option("", "", operand_key, "", cxxopts::value<std::vector<std::string>>(), "");
  parser.parse_positional(operand_key);
  return parser;
}

/// The word or the name that an error is about, which only its message tells.
std::string subject_of(const cxxopts::exceptions::parsing& error) {
  const std::string_view message = error.what();
  const std::size_t begin = message.find(cxxopts::LQUOTE) + cxxopts::LQUOTE.size();
  return std::string(message.substr(begin, message.rfind(cxxopts::RQUOTE) - begin));
}

[[noreturn]] void refuse_option(std::string_view word) {
  if (is_digit(word[1]) || word[1] == '.')
    fail(Error::bad_input, "a capacity must be more than zero, not {}", quote(word));
  const std::string_view name = word.substr(0, word.find('='));
  std::string hint =
      did_you_mean(name.substr(std::min(name.find_first_not_of('-'), name.size())), names_of(option_table()));
  if (!hint.empty()) hint.insert(hint.rfind(' ') + 1, "--");
  fail(Error::bad_input, "unknown option {}{}", quote(name), hint.empty() ? "; see decant --help" : hint);
}

[[noreturn]] void refuse_missing_value(const Option& option) {
  fail(Error::bad_input, "--{} needs a value: {}", option.name, option.usage());
}

/// The words as they were typed, and as cxxopts gets them.
class Words {
 public:
  explicit Words(std::span<const char* const> typed) : typed_(typed) {
    std::ranges::transform(typed, std::back_inserter(spelled_), respelled);
  }

  cxxopts::ParseResult parse() const {
    std::vector<const char*> all{"decant"};
    all.reserve(spelled_.size() + 1);
    for (const std::string& word : spelled_) all.push_back(word.c_str());
    try {
      return make_parser().parse(static_cast<int>(all.size()), all.data());
    } catch (const cxxopts::exceptions::missing_argument&) {
      refuse_missing_value(*option_named_by(typed_.back()));
    } catch (const cxxopts::exceptions::no_such_option& error) {
      const std::string name = subject_of(error);
      refuse_option((name.size() == 1 ? "-" : "--") + name);
    } catch (const cxxopts::exceptions::invalid_option_syntax& error) {
      refuse_option(as_typed(subject_of(error)));
    }
  }

  std::string as_typed(const std::string& word) const {
    const auto found = word.starts_with('-') ? std::ranges::find(spelled_, word) : spelled_.end();
    return found == spelled_.end() ? word : typed_at(found);
  }

  // cxxopts lets a flag have a value, and takes a following option for a value that is missing.
  std::string value_of(const Option& option, const std::string& parsed) const {
    if (option.value.empty()) {
      if (parsed != no_value) fail(Error::bad_input, "--{} takes no value", option.name);
      return {};
    }
    const auto is_given_apart = [&](const std::string& word, const std::string& next) {
      return next == parsed && option_named_by(word) == &option && word.find('=') == std::string::npos;
    };
    const auto name =
        parsed.starts_with('-') ? std::ranges::adjacent_find(spelled_, is_given_apart) : spelled_.end();
    if (name == spelled_.end()) return parsed;
    std::string value = typed_at(name + 1);
    if (option_named_by(value) != nullptr) refuse_missing_value(option);
    return value;
  }

  // In `3 5 --goal 0 4`, the 4 is more likely the rest of the goal than a third jug, unless `--` says so.
  void refuse_stray_amount(std::string_view option, const std::string& operand) const {
    constexpr std::array<std::string_view, 5> take_amounts{"goal", "start", "avoid", "focus", "list"};
    const std::array<std::string_view, 2> set_apart{"--", operand};
    if (std::ranges::count(take_amounts, option) != 0 && std::ranges::search(spelled_, set_apart).empty())
      fail(Error::bad_input,
           "{} may be part of --{} or a separate argument; put the value in quotes, or the capacities "
           "together",
           quote(operand), option);
  }

 private:
  std::string typed_at(std::vector<std::string>::const_iterator word) const {
    return typed_[static_cast<std::size_t>(word - spelled_.begin())];
  }

  std::span<const char* const> typed_;
  std::vector<std::string> spelled_;
};

}  // namespace

ParsedWords parse_words(std::span<const char* const> words) {
  const Words line(words);
  const cxxopts::ParseResult result = line.parse();
  ParsedWords parsed;
  std::string_view previous;
  for (const cxxopts::KeyValue& given : result.arguments()) {
    if (const Option* option = row_named(option_table(), given.key())) {
      parsed.options.push_back({*option, line.value_of(*option, given.value())});
    } else {
      if (!parsed.operands.empty()) line.refuse_stray_amount(previous, given.value());
      parsed.operands.push_back(line.as_typed(given.value()));
    }
    previous = given.key();
  }
  return parsed;
}

}  // namespace decant::cli
