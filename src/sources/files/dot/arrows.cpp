#include "sources/files/dot/arrows.hpp"

#include <map>

namespace decant::dot {

Arrows::Arrows(const Reading& reading) : document_(reading.document), styles_(document_.looks()) {
  const bool is_compound = is_true(document_.value(root, Key::compound).text);
  std::map<std::string_view, ClusterId> clusters;
  for (ClusterId cluster = 1; cluster < document_.clusters.size(); ++cluster)
    if (!document_.clusters[cluster].name.empty())
      clusters.emplace(document_.clusters[cluster].name, cluster);

  for (Look look = 0; look < styles_.size(); ++look) {
    const Settings edge = document_.settings(look);
    const auto border = [&](Key key) {
      const auto found = clusters.find(document_.text(edge, key));
      ignores_borders_ |= found != clusters.end() && !is_compound;
      return found != clusters.end() && is_compound ? found->second : root;
    };
    styles_[look] = {reading.ways(edge), border(Key::ltail), border(Key::lhead)};
  }
}

}  // namespace decant::dot
