#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <span>

#include "scene/faces/family.hpp"

namespace decant {

class Typesetter;

/// Measures text in an installed family, with the fonts that Pango falls back on. Each word is shaped once.
class Face {
 public:
  explicit Face(Family family);
  ~Face();

  const Family& family() const { return family_; }
  const std::string& css() const { return css_; }
  /// A line's height, as a share of the size.
  double leading() const { return leading_; }

  /// Takes the first word off a text that is not empty, and gives the advance of each of its characters, in
  /// thousandths of the size. They last as long as the face.
  std::span<const float> take_word(std::string_view& text, bool bold) const;

 private:
  std::vector<float> measure(std::string_view word, bool bold) const;

  Family family_;
  std::string css_;
  double leading_ = 0;
  mutable std::mutex mutex_;
  std::unique_ptr<Typesetter> typesetter_;
  mutable std::array<std::map<std::string, std::vector<float>, std::less<>>, 2> words_;  // regular and bold
};

}  // namespace decant
