#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "sources/files/dot/parser.hpp"
#include "sources/files/dot/producers.hpp"
#include "sources/files/readers.hpp"

namespace decant {
namespace {

using namespace dot;

struct Producer {
  bool (*wrote)(const Document& document);
  void (*read)(Reading& reading);
  bool is_verbatim;
};

constexpr std::array<Producer, 3> producers{{
    {is_from_decant, read_as_decant, true},
    {is_from_tlc, read_as_tlc, false},
    {[](const Document&) { return true; }, read_as_drawn, false},
}};

bool is_latin1(const Document& document) {
  constexpr std::array<std::string_view, 7> names{"latin1",     "latin-1",   "l1",        "iso-8859-1",
                                                  "iso_8859-1", "iso8859-1", "iso-ir-100"};
  return std::ranges::count(names, lower(document.value(root, Key::charset).text)) != 0;
}

}  // namespace

void read_dot(Input& input, Listing& listing) {
  input.defer_utf8();
  Document document(listing.texts);
  // TLC writes `strict`, and parallel transitions all the same.
  parse(input, {listing.quota, listing.cost_name(), is_from_tlc}, document);
  if (!is_latin1(document)) input.require_utf8();

  const Producer& producer =
      *std::ranges::find_if(producers, [&](const Producer& row) { return row.wrote(document); });
  Reading reading(document, listing, is_latin1(document), producer.is_verbatim);
  if (const std::string_view title = reading.text(root, Key::label); !title.empty())
    listing.about.title = title;
  listing.omits_unit_costs = true;
  producer.read(reading);
}

}  // namespace decant
