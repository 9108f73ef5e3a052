#pragma once

#include <cstddef>

/// The fixed limits on input. docs/limits.md lists them for users.
namespace decant::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t jugs = 64;
inline constexpr std::size_t max_states = 4'000'000'000;
inline constexpr std::size_t transitions_a_state = 10;  // these two for each that --max-states allows
inline constexpr std::size_t bytes_a_state = 100;
inline constexpr std::size_t token_bytes = 256 * mebibyte;  // of a line, a quote or a comment
inline constexpr std::size_t label_bytes = 65'536;
inline constexpr std::size_t stored_bytes = 1024 * mebibyte;  // of all states, at the default --max-states
inline constexpr std::size_t move_bytes = 512 * mebibyte;     // of all distinct moves
inline constexpr std::size_t dot_nesting = 10'000;
inline constexpr std::size_t json_nesting = 500;
inline constexpr std::size_t pattern_nesting = 100;

inline constexpr std::size_t lua_memory = 512 * mebibyte;
inline constexpr int lua_nesting = 100;
inline constexpr std::size_t lua_state_values = 10'000;
inline constexpr std::size_t lua_state_bytes = mebibyte;
inline constexpr std::size_t board_side = 64;

inline constexpr std::size_t figure_transitions = 1'000'000;
inline constexpr std::size_t diagram_transitions = 20'000;
inline constexpr std::size_t pictured_states = 3000;
inline constexpr std::size_t diagram_lanes = 500'000;
inline constexpr std::size_t mermaid_edges = 500;
inline constexpr std::size_t mermaid_characters = 50'000;
inline constexpr double png_side = 32'767;
inline constexpr double png_pixels = 128e6;
inline constexpr double least_width = 226;  // at the usual font size; 6 cm is a little more
inline constexpr double least_height = 150;
inline constexpr double least_font = 4;
inline constexpr double largest_font = 200;
inline constexpr double page_side = 100'000;

}  // namespace decant::limits
