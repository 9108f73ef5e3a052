#include "sources/files/lookalikes.hpp"

#include <utf8proc.h>

#include <memory>

#include "base/text.hpp"
#include "sources/files/names.hpp"
#include "sources/input.hpp"

namespace decant {
namespace {

constexpr std::size_t most_typed_states = 10'000;  // a larger file comes from a program

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
      &result, static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
  if (size < 0) throw std::bad_alloc();  // the text is known to be UTF-8
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

}  // namespace

std::string composed(std::string_view text) { return mapped(text, 0); }

void note_lookalikes(Listing& listing) {
  if (listing.is_ours || listing.states.size() > most_typed_states) return;
  Arena scratch;
  Names folded(scratch);
  for (const ListedState& state : listing.states) {
    std::string key =
        is_ascii(state.id) ? lower(state.id) : mapped(state.id, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    std::erase_if(key, is_space);
    if (key.ends_with('.')) key.pop_back();
    if (const auto [first, is_new] = folded.add(key); !is_new)
      return listing.notes.push_back(fmt::format("{} and {} are spelled differently, so they are two states.",
                                                 quote(listing.states[first].id), quote(state.id)));
  }
}

}  // namespace decant
