#!/bin/sh
# Installs what a make target needs and this machine lacks. Usage: setup.sh rust|linters|bindgen|browsers|peers
set -eu

has() { command -v "$1" >/dev/null 2>&1; }
is_debian_root() { [ "$(id -u)" = 0 ] && has apt-get; }
apt_install() {
  echo "Installing Debian's $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

case "$1" in
rust)
  if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
    echo "Installing Rust's WebAssembly target"
    rustup target add wasm32-unknown-unknown
  fi
  ;;
linters)
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    echo "Installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
  ;;
bindgen)
  # The command must be the same version as the crate.
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    echo "Installing wasm-bindgen $version into .tools (about a minute)"
    # A debug build gives the same output, in a quarter of the time.
    CARGO_PROFILE_DEV_DEBUG=0 cargo install --quiet wasm-bindgen-cli --version "$version" \
      --debug --no-default-features --root .tools --bin wasm-bindgen
  fi
  ;;
browsers)
  if [ -z "${CHROMIUM:-}" ] && ! has chromium && ! has chromium-browser && ! has google-chrome; then
    if is_debian_root; then
      apt_install chromium fonts-liberation fonts-noto-color-emoji
    else
      echo "Installing Playwright's Chromium"
      playwright install chromium
    fi
  fi
  if ! has firefox-esr && ! has firefox && is_debian_root; then
    apt_install firefox-esr
  fi
  ;;
peers)
  if [ ! -x /usr/games/sgt-mines ] && is_debian_root; then
    apt_install sgt-puzzles
  fi
  ;;
esac
