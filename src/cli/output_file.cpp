#include "cli/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>

#include "cli/interrupt.hpp"

namespace decant::cli {
namespace {

namespace fs = std::filesystem;

bool is_same(const struct stat& a, const struct stat& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool is_open_as(int descriptor, const struct stat& file) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && is_same(status, file);
}

// Unlike `canonical`, this follows a link to a file that does not exist yet. A loop has already failed
// `stat`.
fs::path through_links(fs::path path) {
  std::error_code error;
  for (int hops = 0; hops < 64 && fs::is_symlink(path, error); ++hops)
    path = path.parent_path() / fs::read_symlink(path, error);
  return path;
}

}  // namespace

OutputFile::OutputFile(std::string name, const std::optional<std::string>& input)
    : name_(std::move(name)), destination_(name_) {
  struct stat status {};
  if (stat(name_.c_str(), &status) == 0) {
    struct stat source {};
    const bool is_input =
        input && (*input == "-" ? is_open_as(STDIN_FILENO, status)
                                : stat(input->c_str(), &source) == 0 && is_same(source, status));
    if (is_input && S_ISREG(status.st_mode))
      fail(Error::bad_input, "{} is the input; write to another file", quote(name_));
    errno = EISDIR;
    if (S_ISDIR(status.st_mode)) fail_to("write", name_);
    for (const int stream : {STDERR_FILENO, STDOUT_FILENO})
      if (is_open_as(stream, status)) shared_ = stream;
    if (shared_ < 0 && access(name_.c_str(), W_OK) != 0) fail_to("write", name_);
    in_place_ = shared_ >= 0 || !S_ISREG(status.st_mode);
    if (in_place_) return;
    mode_ = status.st_mode & 07777U;
    owner_ = status.st_uid;
    group_ = status.st_gid;
  } else if (errno != ENOENT) {
    fail_to("write", name_);
  }
  const fs::path target = through_links(name_);
  std::error_code error;
  const fs::path folder = fs::canonical(target.has_parent_path() ? target.parent_path() : ".", error);
  errno = error.value();
  if (error || access(folder.c_str(), W_OK | X_OK) != 0) fail_to("write", name_);
  destination_ = folder / target.filename();
}

OutputFile::~OutputFile() {
  if (temporary_.empty()) return;
  const HoldSignals hold;
  unlink(temporary_.c_str());
  forget_temporary(temporary_);
}

int OutputFile::open() {
  if (shared_ >= 0) return shared_;
  if (in_place_) {
    file_ = Descriptor(::open(name_.c_str(), O_WRONLY | O_CLOEXEC));
    if (file_.get() < 0) fail_to("write", name_);
    return file_.get();
  }
  const HoldSignals hold;
  std::string path = fs::path(destination_).replace_filename(".decant-XXXXXX");
  file_ = Descriptor(mkostemp(path.data(), O_CLOEXEC));
  if (file_.get() < 0) fail_to("write", name_);
  temporary_ = std::move(path);
  remember_temporary(temporary_);
  return file_.get();
}

void OutputFile::close() {
  if (!temporary_.empty()) {
    // Only root can give a file away; anyone else keeps at most its group. Some file systems have no modes.
    if (mode_ && fchown(file_.get(), owner_, group_) != 0)
      std::ignore = fchown(file_.get(), static_cast<uid_t>(-1), group_);
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(file_.get(), mode_.value_or(0666U & ~mask));
  }
  if (!file_.close()) fail_to("write", name_);
}

void OutputFile::commit() {
  if (temporary_.empty()) return;
  const HoldSignals hold;
  if (rename(temporary_.c_str(), destination_.c_str()) != 0) fail_to("write", name_);
  forget_temporary(temporary_);
  temporary_.clear();
}

}  // namespace decant::cli
