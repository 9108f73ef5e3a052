#include "scene/lines.hpp"

#include <algorithm>
#include <utility>

namespace decant {
namespace {

/// Lists of links under numbered keys, each link in at most one.
class Stacks {
 public:
  Stacks(std::size_t keys, std::size_t links) : tops_(keys, no_link), below_(links) {}

  void push(std::uint32_t key, std::uint32_t link) { below_[link] = std::exchange(tops_[key], link); }
  std::uint32_t pop(std::uint32_t key) {
    const std::uint32_t link = tops_[key];
    if (link != no_link) tops_[key] = below_[link];
    return link;
  }
  void clear(std::uint32_t key) { tops_[key] = no_link; }

 private:
  std::vector<std::uint32_t> tops_;
  std::vector<std::uint32_t> below_;
};

}  // namespace

std::vector<Link> merge_opposites(std::vector<Link> transitions, std::size_t states) {
  const auto count = static_cast<std::uint32_t>(transitions.size());
  Stacks by_lower_end(states, count);
  for (std::uint32_t i = count; i-- > 0;)
    by_lower_end.push(std::min(transitions[i].from, transitions[i].to), i);

  std::vector<Link> links;
  links.reserve(count);
  Stacks unpaired(states, count);  // lines from the lower end, by their other end
  std::vector<std::uint16_t> lines_to(states);
  for (std::uint32_t low = 0; low < states; ++low) {
    const std::size_t first = links.size();
    // The transitions from the lower end come first, then those back to it.
    for (std::uint32_t i = by_lower_end.pop(low); i != no_link; i = by_lower_end.pop(low)) {
      Link link = transitions[i];
      const auto place = static_cast<std::uint32_t>(links.size());
      const std::uint32_t other = std::max(link.from, link.to);
      const std::uint32_t opposite = link.to < link.from ? unpaired.pop(other) : no_link;
      if (opposite != no_link && link.step == 0 && links[opposite].step == 0) {
        links[opposite].back = link.move;
        links[opposite].tie |= link.tie;
        continue;
      }
      if (opposite == no_link) {
        link.parallel = lines_to[other];
        if (lines_to[other] < UINT16_MAX) ++lines_to[other];
        if (link.from < link.to) unpaired.push(other, place);
      } else if (link.step == 0) {
        link.undoes = opposite;
      } else {
        link.parallel = links[opposite].parallel;
        links[opposite].undoes = place;
      }
      links.push_back(link);
    }
    for (std::size_t i = first; i < links.size(); ++i) {
      const std::uint32_t other = std::max(links[i].from, links[i].to);
      unpaired.clear(other);
      lines_to[other] = 0;
    }
  }
  return links;
}

}  // namespace decant
