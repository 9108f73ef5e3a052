#pragma once

#include "sources/files/dot/reading.hpp"

/// Who wrote a file decides what its marks mean. Each producer has a source file.
namespace decant::dot {

bool is_from_decant(const Document& document);
void read_as_decant(Reading& reading);

bool is_from_tlc(const Document& document);
void read_as_tlc(Reading& reading);

/// Any other file: a state machine as people and their tools draw one.
void read_as_drawn(Reading& reading);

}  // namespace decant::dot
