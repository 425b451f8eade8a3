#!/usr/bin/env bash
# Installs whichever of the named tools are missing, under $SLIDELAB_TOOLS. The Makefile sets that
# folder and puts its programs on PATH. Tools that are there already are left alone.
#
# Usage: install-tools.sh rust|lints|trunk|wasm-opt|wasm-bindgen|lightningcss|node|python|chromium|firefox|webkit|dot|latex|cargo-fuzz ...
set -euo pipefail
cd "$(dirname "$0")/.."

tools=${SLIDELAB_TOOLS:?run this through make, which sets SLIDELAB_TOOLS}
target=wasm32-unknown-unknown
# conda-forge has no wasm standard library for anything older.
conda_rust=1.96.0

has() { command -v "$1" >/dev/null; }
say() { echo "slidelab: $*" >&2; }
give_up() { say "$*"; exit 1; }

# Runs a command for at most 45 seconds. Without a network, rustup waits for ever.
briefly() { perl -e 'alarm 45; exec @ARGV' "$@"; }

# conda_install FOLDER PACKAGE...: makes an environment from conda-forge, if there is a way to.
conda_install() {
  local folder=$tools/$1 manager
  shift
  for manager in micromamba mamba conda; do
    has "$manager" || continue
    say "installing $* with $manager"
    rm -rf "$folder"
    "$manager" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 && return
    rm -rf "$folder"
  done
  return 1
}

# conda_program PACKAGE PROGRAM...: installs a package, and puts only those programs on PATH.
conda_program() {
  local package=$1 program
  shift
  conda_install "conda/$package" "$package" || return
  for program; do
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$tools/conda/$package/bin/$program" >"$tools/bin/$program"
    chmod +x "$tools/bin/$program"
  done
}

# cargo_install FOLDER ARGUMENT...: builds a tool without optimisation, which is much quicker.
cargo_install() {
  local folder=$1
  shift
  say "building $*"
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    cargo install --quiet --debug --root "$folder" "$@"
}

# apt_install PACKAGE...: installs Debian packages, where that needs no password.
apt_install() {
  has apt-get || return
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return
    as_root=(sudo -n "${as_root[@]}")
  fi
  say "installing $* with apt-get"
  "${as_root[@]}" apt-get -qq update && "${as_root[@]}" apt-get -qq install --yes --no-install-recommends "$@" >/dev/null
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target $target 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target && return
  if has rustup; then
    say "adding the $target target with rustup"
    briefly rustup target add $target && has_wasm_target && return
  fi
  conda_install rust "rust=$conda_rust" "rust-std-$target=$conda_rust" && hash -r && has_wasm_target && return
  give_up "install Rust 1.95 or later with rustup, then run: rustup target add $target"
}

need_lints() {
  cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null && return
  briefly rustup component add clippy rustfmt || give_up "run: rustup component add clippy rustfmt"
}

need_trunk() {
  has trunk || conda_program trunk trunk || cargo_install "$tools" --locked trunk@0.21.14
}

need_wasm_opt() {
  has wasm-opt || conda_program binaryen wasm-opt || cargo_install "$tools" wasm-opt ||
    give_up "install binaryen, which provides wasm-opt"
}

# The tool must be of exactly the library's version.
need_wasm_bindgen() {
  local version=${WASM_BINDGEN_VERSION:?}
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && has wasm-bindgen-test-runner && return
  cargo_install "$tools/wasm-bindgen-$version" "wasm-bindgen-cli@$version"
}

need_lightningcss() {
  has lightningcss || conda_program lightningcss lightningcss ||
    cargo_install "$tools" --features cli lightningcss@1.0.0-alpha.72
}

need_node() {
  has npm || conda_program nodejs node npm npx || give_up "install Node.js 20 or later, with npm"
}

# The tools need a newer Python than the package does, and one that can make an environment with pip.
can_host_tools() {
  "$1" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null
}

# An environment of its own, which is made afresh when the list of its packages changes.
need_python() {
  local home=$tools/python wanted=python/requirements-dev.txt host=python3
  cmp -s $wanted "$home/installed.txt" && "$home/bin/python" -c '' 2>/dev/null && return
  if ! can_host_tools $host && ! { apt_install python3-venv && can_host_tools $host; }; then
    conda_install conda/python python pip || give_up "install Python 3.10 or later, with its venv module"
    host=$tools/conda/python/bin/python
  fi
  say "installing the Python tools with pip"
  "$host" -m venv --clear "$home"
  "$home/bin/python" -m pip install --quiet --disable-pip-version-check --upgrade 'pip>=22.3' --requirement $wanted
  cp $wanted "$home/installed.txt"
}

need_chromium() {
  has chromedriver && { has chromium || has chromium-browser || has google-chrome || [ -n "${CHROMIUM:-}" ]; } && return
  apt_install chromium chromium-driver ||
    give_up "install Chromium and its driver (on Debian: sudo apt-get install chromium chromium-driver);" \
      "if the browser is not on PATH, set CHROMIUM to its path"
}

need_firefox() {
  { has firefox || conda_program firefox firefox; } || give_up "install Firefox, and put firefox on PATH"
  has geckodriver || conda_program geckodriver geckodriver || cargo_install "$tools" geckodriver
}

need_webkit() {
  has WebKitWebDriver && has xvfb-run && return
  apt_install webkit2gtk-driver xvfb xauth ||
    give_up "install WebKitGTK's driver and Xvfb (on Debian: sudo apt-get install webkit2gtk-driver xvfb xauth)"
}

need_dot() {
  has dot || apt_install graphviz || conda_program graphviz dot || give_up "install Graphviz, which provides dot"
}

# A small TeX installation has pdflatex, but not the packages that the exports load.
has_latex() {
  has pdflatex && has lualatex &&
    kpsewhich beamer.cls tikz.sty booktabs.sty geometry.sty graphicx.sty longtable.sty luaotfload.sty >/dev/null
}

need_latex() {
  has_latex || { apt_install texlive-latex-recommended texlive-pictures texlive-luatex && has_latex; } ||
    give_up "install pdflatex and lualatex, with Beamer, TikZ and booktabs" \
      "(on Debian: sudo apt-get install texlive-latex-recommended texlive-pictures texlive-luatex)"
}

# libFuzzer is built from its C++ source.
need_cargo_fuzz() {
  has c++ || apt_install g++ || give_up "install a C++ compiler (on Debian: sudo apt-get install g++)"
  has cargo-fuzz || cargo_install "$tools" --locked cargo-fuzz@0.13.2
}

mkdir -p "$tools/bin"
for tool; do "need_${tool//-/_}"; done
