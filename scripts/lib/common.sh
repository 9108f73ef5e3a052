# shellcheck shell=bash
# What the scripts share: installing packages, and building. All that they say goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

is_installed() {
  # Asking for Debian's default Boost would conflict with any other version that a user has.
  if [[ $1 == libboost-dev && -e /usr/include/boost/graph/adjacency_list.hpp ]]; then return 0; fi
  dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# quietly MESSAGE COMMAND...: says one line, on which a terminal also shows the steps done. The command's own output
# appears only if it fails.
quietly() {
  local message=$1 log status=0 began=$SECONDS
  log=$(mktemp)
  printf '%s...' "$message" >&2
  "${@:2}" 2>&1 </dev/null | tee "$log" | while IFS= read -r line; do
    if [[ -t 2 && $line =~ ^\[[0-9/\ %]+\] ]]; then printf '\r%s... %s\e[K' "$message" "${BASH_REMATCH[0]}" >&2; fi
  done || status=$?
  if [[ -t 2 ]]; then printf '\r%s...\e[K' "$message" >&2; fi
  if ((status == 0)); then echo " $((SECONDS - began)) s" >&2; else echo " failed:" | cat - "$log" >&2; fi
  rm -f "$log"
  return "$status"
}

# apt_install AS_ROOT PACKAGE..., where AS_ROOT is sudo or env. The lists are refreshed only if they prove stale.
apt_install() {
  local install=("$1" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-remove --no-install-recommends "${@:2}")
  "${install[@]}" >/dev/null 2>&1 && return
  "$1" apt-get update -qq || echo "Could not refresh every package list; trying anyway."
  "${install[@]}"
}

# install_packages PACKAGE...
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt here. Install the equivalents of these Debian packages if they are missing: $*" >&2
    return 0
  fi
  local package missing=() as_root=env
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    as_root=sudo
    sudo --prompt "Password of %p, to install ${missing[*]}: " true || return
  fi
  quietly "Installing ${missing[*]} with apt" apt_install "$as_root" "${missing[@]}"
}

install_build_packages() {
  install_packages g++ cmake ninja-build pkg-config libboost-dev libcxxopts-dev libfmt-dev robin-map-dev libutfcpp-dev \
    libutf8proc-dev rapidjson-dev libcsv-dev libgraphviz-dev liblua5.4-dev libpango1.0-dev libdeflate-dev \
    fonts-liberation2 fonts-dejavu-core esbuild
}

install_test_packages() {
  install_packages make catch2 graphviz graphviz-doc libxml2-utils poppler-utils librsvg2-bin sqlite3 git file dpkg-dev man-db zsh fish \
    python3-pytest python3-networkx python3-pil fontconfig fonts-droid-fallback fonts-noto-mono fonts-noto-color-emoji
}

install_browser_tools() {
  local packages=(chromium firefox-esr) tools=$root/tests/browser
  command -v npm >/dev/null || packages+=(nodejs npm ca-certificates)
  install_packages "${packages[@]}"
  if [[ ! $tools/node_modules/.package-lock.json -nt $tools/package-lock.json ]]; then
    quietly "Installing the browser tests' tools with npm" npm ci --prefix "$tools" --ignore-scripts --no-audit --no-fund
  fi
}

# configure NAME [CMAKE_OPTION...], for the folder build/NAME. Unlike make, Ninja compiles the program beside its library.
configure() {
  local output
  if command -v ninja >/dev/null; then local -x CMAKE_GENERATOR=Ninja; fi
  output=$(cmake -S "$root" -B "$root/build/$1" --log-level=WARNING "${@:2}" 2>&1 </dev/null) || {
    echo "$output" >&2
    return 1
  }
}

# build NAME [TARGET...]
build() {
  local targets=("${@:2}")
  quietly "Building in build/$1" \
    cmake --build "$root/build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${targets[@]:-all}"
}

# configure_sanitized [CMAKE_OPTION...], for the folder build/sanitize
configure_sanitized() {
  install_packages clang-16 libclang-rt-16-dev llvm-16
  configure sanitize -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=Sanitize -DDECANT_SANITIZE=ON "$@"
}
