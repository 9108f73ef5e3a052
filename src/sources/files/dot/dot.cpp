#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "sources/files/dot/parser.hpp"
#include "sources/files/dot/producers.hpp"
#include "sources/files/readers.hpp"

namespace decant {
namespace {

struct Producer {
  bool (*wrote)(const dot::Document& document);
  void (*read)(dot::Reading& reading);
  bool is_verbatim;
};

constexpr std::array<Producer, 3> producers{{
    {dot::is_from_decant, dot::read_as_decant, true},
    {dot::is_from_tlc, dot::read_as_tlc, false},
    {[](const dot::Document&) { return true; }, dot::read_as_drawn, false},
}};

bool is_latin1(const dot::Document& document) {
  constexpr std::array<std::string_view, 7> names{"latin1",     "latin-1",   "l1",        "iso-8859-1",
                                                  "iso_8859-1", "iso8859-1", "iso-ir-100"};
  return std::ranges::count(names, lower(document.value(dot::root, dot::Key::charset).text)) != 0;
}

}  // namespace

void read_dot(Input& input, Listing& listing) {
  input.defer_utf8();
  dot::Document document(listing.texts);
  // TLC writes `strict`, and parallel transitions all the same.
  dot::parse(input, {listing.quota, listing.cost_name(), dot::is_from_tlc}, document);
  if (!is_latin1(document)) input.require_utf8();

  const Producer& producer =
      *std::ranges::find_if(producers, [&](const Producer& row) { return row.wrote(document); });
  dot::Reading reading(document, listing, is_latin1(document), producer.is_verbatim);
  if (const std::string_view title = reading.text(dot::root, dot::Key::label); !title.empty())
    listing.about.title = title;
  listing.omits_unit_costs = true;
  producer.read(reading);
}

}  // namespace decant
