#pragma once

namespace decant {

/// The advance of a character in Liberation Sans, in thousandths of the size, from a table that is built in.
/// What that font lacks is guessed, and errs wide. `previous` is the character before, or 0.
int usual_width(char32_t previous, char32_t code, bool bold);

}  // namespace decant
