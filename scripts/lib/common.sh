# shellcheck shell=bash
# What the scripts share: installing packages, and building. All that they say goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

is_installed() {
  # Asking for Debian's default Boost would conflict with any other version that a user has.
  if [[ $1 == libboost-dev && -e /usr/include/boost/graph/adjacency_list.hpp ]]; then return 0; fi
  dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# install_packages PACKAGE...
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt here. Install the equivalents of these Debian packages if they are missing: $*" >&2
    return 0
  fi
  local package missing=() as_root=()
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then as_root=(sudo); fi
  echo "Installing with apt: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || echo "Could not refresh every package list; trying anyway." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" >&2 </dev/null || {
    echo "Could not install these packages: ${missing[*]}" >&2
    return 1
  }
}

install_build_packages() {
  install_packages g++ cmake make pkg-config libboost-dev libcxxopts-dev libfmt-dev robin-map-dev libutfcpp-dev \
    libutf8proc-dev rapidjson-dev libcsv-dev libgraphviz-dev liblua5.4-dev libpango1.0-dev libdeflate-dev \
    fonts-liberation2 fonts-dejavu-core esbuild
}

install_test_packages() {
  install_packages catch2 graphviz graphviz-doc libxml2-utils poppler-utils librsvg2-bin sqlite3 git file dpkg-dev man-db zsh fish \
    python3-pytest python3-networkx python3-pil fontconfig fonts-droid-fallback fonts-noto-mono fonts-noto-color-emoji
}

install_browser_tools() {
  local packages=(chromium firefox-esr) tools=$root/tests/browser
  command -v npm >/dev/null || packages+=(nodejs npm ca-certificates)
  install_packages "${packages[@]}"
  if [[ ! $tools/node_modules/.package-lock.json -nt $tools/package-lock.json ]]; then
    echo "Installing the browser tests' tools with npm, in tests/browser" >&2
    npm ci --prefix "$tools" --ignore-scripts --no-audit --no-fund >&2 </dev/null
  fi
}

# configure NAME [CMAKE_OPTION...], for the folder build/NAME
configure() {
  cmake -S "$root" -B "$root/build/$1" --log-level=WARNING "${@:2}" >&2 </dev/null
}

# build NAME [TARGET...]
build() {
  local targets=("${@:2}")
  cmake --build "$root/build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${targets[@]:-all}" >&2 </dev/null
}

# configure_sanitized [CMAKE_OPTION...], for the folder build/sanitize
configure_sanitized() {
  install_packages clang-16 libclang-rt-16-dev llvm-16
  configure sanitize -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=Sanitize -DDECANT_SANITIZE=ON "$@"
}
