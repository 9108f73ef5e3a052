#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace decant::cli {

/// The command line, checked against the option table.
class Arguments {
 public:
  explicit Arguments(std::span<const char* const> words);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(const std::string& name) const { return values_.contains(name); }
  std::vector<std::string> all(const std::string& name) const;
  /// An option with choices gives one of them, in lower case.
  std::optional<std::string> text(const std::string& name) const;
  std::optional<std::size_t> count(const std::string& name) const;
  /// In pixels.
  std::optional<double> length(const std::string& name) const;
  /// `unit` may follow the number.
  std::optional<double> number(const std::string& name, std::string_view unit) const;

 private:
  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace decant::cli
