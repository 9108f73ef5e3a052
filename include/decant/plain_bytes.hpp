#pragma once

#include <array>
#include <bitset>
#include <concepts>
#include <type_traits>
#include <utility>

/// Tells which state types can be compared by their bytes.
namespace decant::detail {

template <class T>
concept Ordered = requires(const T& value) { value < value; };

template <class T>
inline constexpr bool is_integers = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T, std::size_t size>
inline constexpr bool is_integers<std::array<T, size>> = is_integers<T> && size != 0;

/// Whether a type is sure to hold no pointer, at any depth.
template <class T>
struct HoldsNoAddress;

/// Initialises any member of an aggregate, and tells by `noexcept` whether it holds no address.
template <std::size_t place>
struct Member {
  template <class T>
  operator T() const noexcept(HoldsNoAddress<T>::value);
};

template <class T, std::size_t... place>
constexpr bool has_members(std::index_sequence<place...> /*members*/) {
  return requires { T{Member<place>{}...}; };
}

/// Each element of a built-in array counts as one.
template <class T, std::size_t known = 0, std::size_t step = 1>
constexpr std::size_t count_members() {
  if constexpr (has_members<T>(std::make_index_sequence<known + step>())) {
    return count_members<T, known + step, 2 * step>();
  } else if constexpr (step > 1) {
    return count_members<T, known>();
  } else {
    return known;
  }
}

// The count stops short at a member whose constructors make the conversion ambiguous.
template <class T, std::size_t... place>
constexpr bool members_hold_no_address(std::index_sequence<place...> /*members*/) {
  const bool missed_one = requires { T{Member<place>{}..., {}}; };
  return !missed_one && requires {
    {
      T { Member<place>{}... }
    } noexcept;
  };
}

template <class T>
struct HoldsNoAddress {
  static constexpr bool value = [] {
    if constexpr (std::is_aggregate_v<T> && std::is_class_v<T>) {
      return members_hold_no_address<T>(std::make_index_sequence<count_members<T>()>());
    } else {
      // The members of a union, or of a class with constructors, cannot be listed. A pointer would align it.
      return is_integers<T> || alignof(T) < alignof(void*);
    }
  }();
};
template <class T, std::size_t size>
struct HoldsNoAddress<std::array<T, size>> : HoldsNoAddress<T> {};
template <std::size_t size>
struct HoldsNoAddress<std::bitset<size>> : std::true_type {};

// A type with a comparison of its own may mean something other than its bytes.
template <class T>
concept PlainBytes = is_integers<T> || (std::has_unique_object_representations_v<T> && !Ordered<T> &&
                                        !std::equality_comparable<T> && HoldsNoAddress<T>::value);

}  // namespace decant::detail
