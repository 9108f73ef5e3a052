#pragma once

#include <optional>
#include <ostream>
#include <streambuf>
#include <string>

#include "base/descriptor.hpp"
#include "base/terminal.hpp"

namespace decant::cli {

/// An unbuffered stream whose failures are errors that name the file and the cause. A terminal gets no
/// control characters from it, unless the text `is_guarded` already.
class DescriptorStream final : private std::streambuf, public std::ostream {
 public:
  DescriptorStream(int descriptor, std::string_view name, bool is_guarded = false)
      : std::ostream(this),
        descriptor_(descriptor),
        name_(name),
        filters_(!is_guarded && isatty(descriptor) != 0) {
    exceptions(badbit);
  }

 private:
  std::streamsize xsputn(const char* data, std::streamsize size) override {
    const std::string_view piece(data, static_cast<std::size_t>(size));
    write_all(descriptor_, filters_ ? filter_(piece) : piece, name_);
    return size;
  }

  int descriptor_;
  std::string name_;
  bool filters_;
  TerminalFilter filter_;
};

/// A file that is replaced whole or not at all. A device or a pipe is written in place.
class OutputFile {
 public:
  /// Throws at once if the file cannot be written, or is the input.
  OutputFile(std::string name, const std::optional<std::string>& input);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  const std::string& name() const { return name_; }
  /// Where any symlinks lead.
  const std::string& destination() const { return destination_; }
  bool is_standard_output() const { return shared_ == STDOUT_FILENO; }
  bool is_replaced() const { return !in_place_; }

  int open();
  void close();
  /// Puts what was written in the old file's place.
  void commit();

 private:
  std::string name_;
  std::string destination_;
  std::string temporary_;
  Descriptor file_;
  std::optional<mode_t> mode_;  // of the file being replaced
  uid_t owner_ = 0;
  gid_t group_ = 0;
  bool in_place_ = false;
  int shared_ = -1;  // the standard stream that the name refers to, if any
};

}  // namespace decant::cli
