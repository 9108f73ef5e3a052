#include "export/paint/png_file.hpp"

#include <libdeflate.h>

#include <vector>

#define DEFLATE(function) LAZY_FUNCTION(deflate_library, libdeflate_##function)

namespace decant {
namespace {

constexpr int effort = 2;  // from 1 to 12

const LazyLibrary& deflate_library() {
  static const LazyLibrary library("libdeflate.so.0", "libdeflate0");
  return library;
}

std::string big_endian(std::size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

void write_chunk(Writer& out, std::string_view name, std::string_view data) {
  const auto crc32 = DEFLATE(crc32);
  out << big_endian(data.size()) << name << data
      << big_endian(crc32(crc32(0, name.data(), name.size()), data.data(), data.size()));
}

/// Rewrites the image in its own memory as the rows of a PNG.
std::string_view as_rows(Pixels& pixels, bool has_alpha) {
  constexpr char unfiltered = 0;  // flat colours compress best as they are
  char* const begin = reinterpret_cast<char*>(pixels.row(0));
  char* next = begin;
  std::vector<std::uint32_t> row;
  for (int y = 0; y < pixels.height; ++y) {
    row.assign(pixels.row(y), pixels.row(y) + pixels.width);
    *next++ = unfiltered;
    for (const std::uint32_t pixel : row) {
      const std::uint32_t alpha = pixel >> 24;
      const auto channel = [&](int shift) {
        const std::uint32_t value = pixel >> shift & 0xFF;
        return static_cast<char>(alpha == 0xFF || alpha == 0 ? value : (value * 0xFF + alpha / 2) / alpha);
      };
      *next++ = channel(16);
      *next++ = channel(8);
      *next++ = channel(0);
      if (has_alpha) *next++ = static_cast<char>(alpha);
    }
  }
  return {begin, next};
}

}  // namespace

void write_png_file(Pixels& pixels, bool has_alpha, Writer& out) {
  const std::string_view rows = as_rows(pixels, has_alpha);
  const Owned<libdeflate_compressor> compressor(DEFLATE(alloc_compressor)(effort), DEFLATE(free_compressor));
  if (!compressor) throw std::bad_alloc();
  const std::size_t room = DEFLATE(zlib_compress_bound)(compressor.get(), rows.size());
  const auto packed = std::make_unique_for_overwrite<char[]>(room);
  const std::size_t size =
      DEFLATE(zlib_compress)(compressor.get(), rows.data(), rows.size(), packed.get(), room);

  constexpr char bits = 8, rgb = 2, rgba = 6;
  out << "\x89PNG\r\n\x1A\n";
  write_chunk(out, "IHDR",
              big_endian(pixels.width) + big_endian(pixels.height) +
                  std::string{bits, has_alpha ? rgba : rgb, 0, 0, 0});
  write_chunk(out, "IDAT", {packed.get(), size});
  write_chunk(out, "IEND", "");
}

}  // namespace decant
