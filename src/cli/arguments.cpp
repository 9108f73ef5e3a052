#include "cli/arguments.hpp"

// Patterns hold commas, and the regex parser overflows the stack on a long argument.
#define CXXOPTS_VECTOR_DELIMITER '\0'
#define CXXOPTS_NO_REGEX
#include <algorithm>
#include <charconv>
#include <cxxopts.hpp>

#include "base/text.hpp"
#include "cli/option_table.hpp"
#include "decant/decimal.hpp"
#include "decant/output.hpp"

namespace decant::cli {
namespace {

const Option* option_in(std::string_view word) {
  if (word.starts_with("--")) return row_named(option_table(), word.substr(2, word.find('=') - 2));
  if (word.size() < 2 || word[0] != '-' || word[1] == 0) return nullptr;
  const auto found = std::ranges::find(option_table(), word[1], &Option::letter);
  return found == option_table().end() ? nullptr : &*found;
}

[[noreturn]] void refuse_option(std::string_view word) {
  if (is_digit(word[1]) || word[1] == '.')
    fail(Error::bad_input, "a capacity must be more than zero, not {}", quote(word));
  const std::string_view name = word.substr(0, word.find('='));
  std::vector<std::string> names = names_of(option_table());
  std::string hint = did_you_mean(name.substr(std::min(name.find_first_not_of('-'), name.size())), names);
  if (!hint.empty()) hint.insert(hint.rfind(' ') + 1, "--");
  fail(Error::bad_input, "unknown option {}{}", quote(name), hint.empty() ? "; see decant --help" : hint);
}

// In `3 5 --goal 0 4`, the 4 is more likely the rest of the goal than a third jug.
void refuse_stray_amount(const std::vector<std::string>& before, std::string_view word) {
  const std::string& option = before[before.size() - 2];
  if (option == "--goal" || option == "--start" || option == "--avoid" || option == "--focus" ||
      option == "--list")
    fail(Error::bad_input,
         "{} may be part of {} or a separate argument; put the value in quotes, or the capacities together",
         quote(word), option);
}

// cxxopts would take a following option for a missing value, and its errors neither name the cause nor give
// a hint. So each option is checked here, and reaches it spelled out in full, apart from its value.
std::vector<std::string> spelled_out(std::span<const char* const> words) {
  std::vector<std::string> result{"decant"};
  bool has_operand = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (word == "--") {
      result.insert(result.end(), words.begin() + static_cast<std::ptrdiff_t>(i), words.end());
      break;
    }
    if (word.size() < 2 || word[0] != '-') {
      if (has_operand) refuse_stray_amount(result, word);
      has_operand = true;
      result.emplace_back(word);
      continue;
    }
    const bool is_long = word[1] == '-';
    const Option* option = option_in(word);
    // -output is a slip for --output, not -o with the value "utput".
    if (option == nullptr || (!is_long && row_named(option_table(), word.substr(1)) != nullptr))
      refuse_option(word);
    result.push_back("--" + std::string(option->name));
    const std::size_t attached = is_long            ? word.find('=')
                                 : word.size() == 2 ? std::string_view::npos
                                 : word[2] == '='   ? 2
                                                    : 1;
    if (attached != std::string_view::npos) {
      if (option->value.empty()) fail(Error::bad_input, "--{} takes no value", option->name);
      result.emplace_back(word.substr(attached + 1));
    } else if (!option->value.empty()) {
      const std::string_view next = i + 1 < words.size() ? words[i + 1] : "";
      if (i + 1 == words.size() || (option_in(next) != nullptr && (next.size() == 2 || next[1] == '-')))
        fail(Error::bad_input, "--{} needs a value: {}", option->name, option->usage());
      result.emplace_back(words[++i]);
    }
  }
  return result;
}

std::string checked_choice(const Option& option, const std::string& typed) {
  if (option.choices.empty()) return typed;
  std::string choice = lower(trim(typed));
  if (option.name == "format" && choice == "mmd") return "mermaid";
  if (std::ranges::find(option.choices, choice) == option.choices.end())
    fail_unknown(fmt::format("--{}", option.name), typed, option.choices);
  return choice;
}

}  // namespace

Arguments::Arguments(std::span<const char* const> words) {
  cxxopts::Options parser("decant");
  for (const Option& option : option_table())
    parser.add_options()(std::string(option.name), "",
                         option.value.empty() ? cxxopts::value<bool>() : cxxopts::value<std::string>());

  const std::vector<std::string> spelled = spelled_out(words);
  std::vector<const char*> pointers;
  pointers.reserve(spelled.size());
  for (const std::string& word : spelled) pointers.push_back(word.c_str());
  const cxxopts::ParseResult parsed = parser.parse(static_cast<int>(pointers.size()), pointers.data());

  operands_ = parsed.unmatched();
  for (const cxxopts::KeyValue& given : parsed.arguments()) {
    const Option& option = *row_named(option_table(), given.key());
    std::vector<std::string>& values = values_[given.key()];
    values.push_back(checked_choice(option, given.value()));
    if (!option.repeats && values.front() != values.back())
      fail(Error::bad_input, "--{} is given twice, as {} and {}", option.name, quote(values.front()),
           quote(values.back()));
  }
}

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  return has(name) ? std::optional(values_.at(name).front()) : std::nullopt;
}

std::optional<std::size_t> Arguments::count(const std::string& name) const {
  const auto typed = text(name);
  if (!typed) return {};
  std::string digits(trim(*typed));
  std::erase_if(digits, [](char c) { return c == ',' || c == '_'; });
  std::size_t value = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  const bool well_grouped = typed->find(',') == std::string::npos || grouped(digits) == trim(*typed);
  if (fault == std::errc::result_out_of_range)
    fail(Error::bad_input, "--{} {} is too large", name, quote(*typed));
  if (fault != std::errc() || end != digits.data() + digits.size() || !well_grouped)
    fail(Error::bad_input, "--{} needs a whole number from 0 up, not {}", name, quote(*typed));
  return value;
}

std::optional<double> Arguments::number(const std::string& name, std::string_view unit) const {
  const auto typed = text(name);
  if (!typed) return {};
  std::string digits = lower(trim(*typed));
  if (digits.ends_with(unit)) digits.resize(digits.size() - unit.size());
  const auto value = Decimal::parse(trim(digits));
  if (!value) fail(Error::bad_input, "--{} needs a number, not {}", name, quote(*typed));
  return value->to_double();
}

std::optional<double> Arguments::length(const std::string& name) const {
  static constexpr std::array<std::pair<std::string_view, double>, 6> all{
      {{"cm", units::cm}, {"mm", units::mm}, {"in", units::in}, {"pt", units::pt}, {"px", 1}, {"", 1}}};
  const auto typed = text(name);
  if (!typed) return {};
  const std::string words = lower(trim(*typed));
  const auto& [unit, pixels] =
      *std::ranges::find_if(all, [&](const auto& each) { return words.ends_with(each.first); });
  std::string digits = words.substr(0, words.size() - unit.size());
  // No one groups the thousands of a length on paper, so there a comma is the decimal mark.
  if (pixels != 1) std::ranges::replace(digits, ',', '.');
  const auto value = Decimal::parse(trim(digits));
  if (!value)
    fail(Error::bad_input, "--{} needs a number, in px, cm, mm, in or pt, not {}", name, quote(*typed));
  return value->to_double() * pixels;
}

}  // namespace decant::cli
