# shellcheck shell=bash
# Sourced by the other scripts, from the top of the repository. Each need_* function finds its tool
# or installs it, or else stops and says how to.

TRUNK_VERSION=0.21.14
ACTIONLINT_VERSION=1.7.12
BINARYEN_VERSION=121
WASM_SPLIT_VERSION=0.2.4
# Outside the clone, so that a second clone builds nothing again.
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/bridge-torch
# Where the tools' makers publish them, unless a mirror is named.
RELEASES=${BRIDGE_TORCH_RELEASES:-https://github.com}
# Where scripts/serve and scripts/test-page put their build, so that dist/ is always a release.
export QUICK_PAGE=$PWD/target/quick-page

say() { printf '==> %s\n' "$*" >&2; }
step() { say "$*" && "$@"; }
has() { command -v "$1" >/dev/null; }
sha256() { if has sha256sum; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

# cannot WHAT COMMAND: stops, and gives the command that would install it.
cannot() {
  printf 'error: could not install %s. Run this, then try again:\n  %s\n' "$1" "$2" >&2
  exit 1
}

# cannot_fetch PROGRAM DIR RELEASE: stops, and says what to download by hand.
cannot_fetch() {
  printf '%s\n' "error: could not install $1. Fetch the archive for this system from" \
    "  $RELEASES/${3/download/tag}" "check its sum, and put the program $1 from it in" "  $2/bin" >&2
  exit 1
}

# version_of PROGRAM: the first number it prints of its version, or nothing when it is missing.
version_of() {
  "$1" --version 2>/dev/null | sed -nE '1s/^[^0-9]*([0-9][0-9.]*).*/\1/p' || true
}

# at_least PROGRAM VERSION: whether the program is there, in that version or a later one.
at_least() {
  printf '%s\n' "$2" "$(version_of "$1")" | sort -c -t. -k1,1n -k2,2n -k3,3n 2>/dev/null
}

# platform: this system, as Rust programs name their archives. Those for musl run on any Linux.
platform() {
  local machine system=unknown-linux-musl
  machine=$(uname -m)
  [ "$(uname)" != Darwin ] || system=apple-darwin
  echo "${machine/arm64/aarch64}-$system"
}

# fetch PATH FILE: soon gives up on a host that is out of reach or silent.
fetch() {
  curl --fail --silent --show-error --location --connect-timeout 5 --speed-limit 1 --speed-time 15 \
    --output "$2" "$RELEASES/$1"
}

# The ways to install a tool.

# from_release PROGRAM DIR RELEASE ARCHIVE SUMS: the makers' own build, if it has the sum that they
# publish and runs here.
from_release() (
  program=$1
  dir=$2
  release=$3
  archive=$4
  sums=$5
  say "Downloading $archive"
  mkdir -p "$dir/bin" && work=$(mktemp -d "$dir/download.XXXXXX") || exit
  trap 'rm -rf "$work"' EXIT
  fetch "$release/$sums" "$work/sums" && fetch "$release/$archive" "$work/archive" || exit
  # A line is a sum alone, or a sum and a file's path.
  published=$(awk -v name="$archive" '{ sub(".*[/*]", "", $2) } NF && ($2 == "" || $2 == name) { print $1 }' "$work/sums")
  if [ "$(sha256 "$work/archive" | cut -c1-64)" != "${published:-none}" ]; then
    say "Discarding $archive: it does not have its published sum"
    exit 1
  fi
  tar -xzf "$work/archive" -C "$work" || exit
  found=$(find "$work" -type f -name "$program")
  "$found" --version >/dev/null && mv "$found" "$dir/bin/"
)

# from_conda DIR PACKAGE
from_conda() {
  has micromamba || return 1
  say "Installing $2 from conda-forge"
  rm -rf "$1" # micromamba refuses a folder that an interrupted install left behind.
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "$2"
}

# from_source DIR CARGO_ARGUMENT...: lightly optimised, since the build takes longer than any run.
from_source() {
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install "${@:2}" --root "$1"
}

# from_apt PACKAGE...: never waits for a password.
from_apt() {
  has apt-get || return 1
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    apt=(sudo -n "${apt[@]}")
  fi
  say "Installing $* with apt-get"
  "${apt[@]}" update || true # One stale source need not stop the install.
  "${apt[@]}" install --yes --no-install-recommends "$@" >/dev/null
}

# by_hand APT_PACKAGE BREW_PACKAGE: the command to suggest on this system.
by_hand() {
  if [ "$(uname)" = Darwin ]; then echo "brew install $2"; else echo "sudo apt-get install $1"; fi
}

# The tools that build the page.

need_wasm_target() {
  local target=wasm32-unknown-unknown
  has cargo || cannot Rust "curl --proto '=https' -sSf https://sh.rustup.rs | sh"
  [ -d "$(rustc --print target-libdir --target $target)" ] && return
  say "Installing the $target target"
  rustup target add $target || cannot "the $target target" "rustup target add $target"
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Installing rustfmt and clippy"
  rustup component add rustfmt clippy ||
    cannot "rustfmt and clippy" "rustup component add rustfmt clippy"
}

need_trunk() {
  local dir=$TOOLS/trunk-$TRUNK_VERSION release=trunk-rs/trunk/releases/download/v$TRUNK_VERSION archive
  PATH=$dir/bin:$PATH
  export TRUNK_SKIP_VERSION_CHECK=true
  # trunk rejects the usual NO_COLOR=1.
  if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi
  [ "$(version_of trunk)" = $TRUNK_VERSION ] && return
  archive=trunk-$(platform).tar.gz
  from_release trunk "$dir" $release "$archive" "$archive.sha256" && return
  from_conda "$dir" "trunk=$TRUNK_VERSION" && return
  say "Building trunk $TRUNK_VERSION, once: about ten minutes"
  # Without this macro, trunk's libdeflate asks for a processor feature that GCC 16 has dropped.
  CFLAGS="${CFLAGS:-} -D__EVEX512__" cargo install --locked trunk --version $TRUNK_VERSION --root "$dir" ||
    cannot_fetch trunk "$dir" $release
}

# The program must be the very version of the library that the page links.
need_wasm_bindgen() {
  local version archive
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  local dir=$TOOLS/wasm-bindgen-${version:?Cargo.lock does not list wasm-bindgen}
  local release=wasm-bindgen/wasm-bindgen/releases/download/$version
  PATH=$dir/bin:$PATH
  [ "$(version_of wasm-bindgen)" = "$version" ] && return
  archive=wasm-bindgen-$version-$(platform).tar.gz
  from_release wasm-bindgen "$dir" "$release" "$archive" "$archive.sha256sum" && return
  say "Building wasm-bindgen $version, once: about two minutes"
  from_source "$dir" wasm-bindgen-cli --version "$version" --bin wasm-bindgen ||
    cannot_fetch wasm-bindgen "$dir" "$release"
}

# An old wasm-opt, such as Debian 12's, can build a broken page.
need_wasm_opt() {
  local dir=$TOOLS/binaryen-$BINARYEN_VERSION
  PATH=$dir/bin:$PATH
  at_least wasm-opt $BINARYEN_VERSION && return
  from_conda "$dir" "binaryen=$BINARYEN_VERSION" && return
  has npm && say "Installing binaryen $BINARYEN_VERSION with npm" &&
    npm install --global --prefix "$dir" --no-audit --no-fund "binaryen@$BINARYEN_VERSION.0.0" &&
    at_least wasm-opt $BINARYEN_VERSION && return
  cannot "wasm-opt $BINARYEN_VERSION or later" "brew install binaryen  # or install Node.js, whose npm has it"
}

need_wasm_split() {
  local dir=$TOOLS/wasm-split-$WASM_SPLIT_VERSION
  local crate=(wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --features build-binary --locked)
  PATH=$dir/bin:$PATH
  [ -x "$dir/bin/wasm-split-cli" ] && return
  say "Building wasm-split-cli, once: about a minute"
  from_source "$dir" "${crate[@]}" || cannot wasm-split-cli "cargo install ${crate[*]} --root $dir"
}

need_page_tools() {
  need_wasm_target
  need_trunk
  need_wasm_bindgen
}

need_release_tools() {
  need_page_tools
  need_wasm_opt
  need_wasm_split
}

# The tools that test the page.

# The browser tests compare the page with the command line. `cargo test` leaves one too.
need_command_line() {
  [ -x "${CARGO_TARGET_DIR:-target}/debug/bridge-torch" ] || step cargo build --locked
}

need_node_packages() {
  local dir=$TOOLS/node-22 lock=tests/browser/package-lock.json
  local installed=tests/browser/node_modules/.installed-lock
  PATH=$dir/bin:$PATH
  { at_least node 22.12 && has npm; } || from_conda "$dir" nodejs=22 ||
    cannot "Node.js 22.12 or later" "nvm install 22  # or: brew install node"
  PATH=$PWD/tests/browser/node_modules/.bin:$PATH
  cmp -s $lock $installed && return
  say "Installing the Node packages"
  (cd tests/browser && npm ci --include=dev --no-audit --no-fund) ||
    cannot "the Node packages" "(cd tests/browser && npm ci)"
  cp $lock $installed
}

# is_snap PROGRAM: Ubuntu's browsers are snaps, or scripts that start one.
is_snap() { [[ $1 == /snap/* ]] || head -c 4000 "$1" | grep -q /snap/bin/; }

# find_browser SETTING CANDIDATE...: exports SETTING as the full path of the browser that it
# already names, or else of the first candidate that exists and is no snap.
find_browser() {
  local setting=$1 chosen=${!1:-} candidate snap=
  shift
  [ -z "$chosen" ] || set -- "$chosen"
  for candidate; do
    candidate=$(command -v "$candidate") || continue
    if is_snap "$candidate"; then snap=$candidate; else export "$setting=$candidate" && return; fi
  done
  if [ -n "$snap" ]; then
    printf '%s\n' "error: $snap is a snap, which cannot see the tests' temporary files." \
      "Install the browser from its maker's .deb or archive, and set $setting to its path." >&2
    exit 1
  fi
  [ -n "$chosen" ] || return 1
  echo "error: $setting is set to '$chosen', which is not a program" >&2
  exit 1
}

need_chromium() {
  find_browser CHROMIUM chromium chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" && return
  from_apt chromium && find_browser CHROMIUM chromium chromium-browser && return
  cannot Chromium "$(by_hand chromium '--cask google-chrome')  # or set CHROMIUM to its path"
}

has_fonts() { [ -n "$(fc-list 'DejaVu Sans')" ] && [ -n "$(fc-list 'WenQuanYi Micro Hei')" ]; }

# The preview pictures are lettered in these, and on Linux the tests see no others. macOS has its own.
need_fonts() {
  [ "$(uname)" = Linux ] || return 0
  has_fonts || from_apt fontconfig fonts-dejavu-core fonts-wqy-microhei ||
    cannot "the fonts DejaVu and WenQuanYi Micro Hei" "sudo apt-get install fonts-dejavu-core fonts-wqy-microhei"
}

need_firefox() {
  find_browser FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox && return
  { from_apt firefox-esr || from_apt firefox; } && find_browser FIREFOX firefox-esr firefox && return
  cannot Firefox "$(by_hand firefox-esr '--cask firefox')  # or set FIREFOX to its path"
}

has_webkit() { find_browser WEBKIT_DRIVER WebKitWebDriver && has xvfb-run && has xauth; }

# WebKitGTK is Safari's engine. Where apt-get cannot bring it, SKIP_WEBKIT leaves its test out.
need_webkit() {
  [ -z "${SKIP_WEBKIT:-}" ] || return 0
  has_webkit && return
  if ! has apt-get; then
    export SKIP_WEBKIT=1
    return
  fi
  { from_apt webkit2gtk-driver xvfb xauth || from_apt webkitgtk-webdriver xvfb xauth; } &&
    has_webkit && return
  cannot WebKit "sudo apt-get install webkit2gtk-driver xvfb xauth  # or set SKIP_WEBKIT=1"
}

need_shellcheck() {
  local dir=$TOOLS/shellcheck
  PATH=$dir/bin:$PATH
  has shellcheck || from_conda "$dir" shellcheck || from_apt shellcheck ||
    cannot shellcheck "$(by_hand shellcheck shellcheck)"
}

need_actionlint() {
  local dir=$TOOLS/actionlint-$ACTIONLINT_VERSION name=actionlint_$ACTIONLINT_VERSION system
  local release=rhysd/actionlint/releases/download/v$ACTIONLINT_VERSION
  PATH=$dir/bin:$PATH
  has actionlint && return
  system=$(uname -sm | tr '[:upper:]' '[:lower:]' | sed 's/ /_/; s/x86_64/amd64/; s/aarch64/arm64/')
  from_release actionlint "$dir" $release "${name}_$system.tar.gz" "${name}_checksums.txt" ||
    from_conda "$dir" "actionlint=$ACTIONLINT_VERSION" || cannot_fetch actionlint "$dir" $release
}
