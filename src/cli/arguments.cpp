#include "cli/arguments.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "cli/parser.hpp"
#include "decant/choices.hpp"
#include "decant/decimal.hpp"
#include "decant/output.hpp"

namespace decant::cli {
namespace {

std::string checked_choice(const Option& option, const std::string& typed) {
  if (option.choices.empty()) return typed;
  std::string choice = lower(trim(typed));
  if (std::ranges::find(option.choices, choice) != option.choices.end()) return choice;
  if (option.name == "format" && !format_for(choice).empty()) return std::string(format_for(choice));
  fail_unknown(fmt::format("--{}", option.name), typed, option.choices);
}

}  // namespace

Arguments::Arguments(std::span<const char* const> words) {
  ParsedWords parsed = parse_words(words);
  operands_ = std::move(parsed.operands);
  for (const auto& [option, typed] : parsed.options) {
    std::vector<std::string>& values = values_[std::string(option.name)];
    values.push_back(checked_choice(option, typed));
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
