#pragma once

#include <memory>

namespace decant {

/// A shared library that is loaded on first need, and never unloaded.
class LazyLibrary {
 public:
  /// Throws if it cannot be loaded. `package` is the one to install then.
  LazyLibrary(const char* file, const char* package);

  /// In it, or in any library that it needs.
  void* find(const char* symbol) const;

 private:
  void* handle_;
};

/// What a C library made, with the function that frees it.
template <class Object, class Freed = Object>
using Owned = std::unique_ptr<Object, void (*)(Freed*)>;

}  // namespace decant

/// A function that some header declares, looked up once in the library that `library()` gives.
#define LAZY_FUNCTION(library, function)                                                             \
  ([] {                                                                                              \
    static auto* const address = reinterpret_cast<decltype(&(function))>(library().find(#function)); \
    return address;                                                                                  \
  }())
