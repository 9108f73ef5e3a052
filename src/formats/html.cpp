#include "formats/formats.hpp"
namespace decant {
void write_html(Job&, Writer&) {}
}  // namespace decant
