#include "sources/input.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <utf8.h>

#include <algorithm>
#include <filesystem>

#include "base/descriptor.hpp"
#include "base/limits.hpp"

namespace decant {

Source read_source(const std::string& path) {
  Source source{path == "-" ? "standard input" : path, {}};
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (file.get() < 0 || fstat(file.get(), &status) != 0) fail_to("read", source.name);
  const auto check_size = [&](std::size_t size) {
    if (size > limits::file_bytes)
      fail(Error::limit, "{} is larger than {} MiB; export only the part that matters", source.name,
           grouped(limits::file_bytes / limits::mebibyte));
  };
  check_size(static_cast<std::size_t>(status.st_size));
  source.text.reserve(static_cast<std::size_t>(status.st_size));

  std::vector<char> buffer(1 << 16);
  for (;;) {
    const ssize_t size = read(file.get(), buffer.data(), buffer.size());
    if (size == 0) return source;
    if (size < 0 && errno != EINTR) fail_to("read", source.name);
    if (size < 0) continue;
    check_size(source.text.size() + static_cast<std::size_t>(size));
    source.text.append(buffer.data(), static_cast<std::size_t>(size));
  }
}

void normalise(Source& source) {
  std::string& text = source.text;
  if (utf8::starts_with_bom(text)) text.erase(0, 3);
  if (text.find('\r') != std::string::npos) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i)
      if (text[i] != '\r' || text[i + 1] != '\n') text[kept++] = text[i] == '\r' ? '\n' : text[i];
    text.resize(kept);
  }
  const std::size_t fault = std::min(utf8::find_invalid(text), text.find('\0'));
  if (fault != std::string::npos)
    throw Error(Error::bad_input, "this is not UTF-8 text; save the file as UTF-8",
                {source.name, line_at(text, fault)});
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::string default_title(const Source& source) {
  return valid_utf8(std::filesystem::path(source.name).stem().string());
}

}  // namespace decant
