#include "base/lazy_library.hpp"

#include <dlfcn.h>

#include "base/text.hpp"

namespace decant {

LazyLibrary::LazyLibrary(const char* file, const char* package) : handle_(dlopen(file, RTLD_LAZY)) {
  if (handle_ == nullptr)
    fail(Error::limit, "cannot load {}: either memory ran out, or {} is not installed ({})", file, package,
         dlerror());
}

void* LazyLibrary::find(const char* symbol) const {
  void* address = dlsym(handle_, symbol);
  if (address == nullptr) fail(Error::limit, "an installed library is too old ({})", dlerror());
  return address;
}

}  // namespace decant
