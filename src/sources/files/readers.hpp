#pragma once

#include <span>
#include <string_view>

#include "sources/files/listing.hpp"
#include "sources/input.hpp"

namespace decant {

struct Reader {
  std::string_view name;  // which is also the extension
  void (*read)(Input& input, Listing& listing);
};

std::span<const Reader> readers();

// An error that names no line is placed on the one that the input has reached.
void read_dot(Input& input, Listing& listing);
void read_aut(Input& input, Listing& listing);
void read_json(Input& input, Listing& listing);
void read_table(Input& input, Listing& listing);

}  // namespace decant
