# Sourced by the other scripts: makes sure that the system packages they need are there.

BUILD_PACKAGES="build-essential pkg-config libasound2-dev libudev-dev"
WINDOW_PACKAGES="libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libxkbcommon-x11-0 libvulkan1 mesa-vulkan-drivers"
TEST_PACKAGES="xvfb xdotool imagemagick x11-xkb-utils neovim"
BROWSER_PACKAGES="chromium"

# need_packages PACKAGE...: installs those that are missing, or names them where there is no apt.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "On Linux this needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    missing=""
    for package in "$@"; do
        dpkg-query --show --showformat='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing missing system packages:$missing" >&2
    as_root=""
    [ "$(id -u)" -eq 0 ] || as_root="sudo"
    # One unreachable source fails the update, though the packages may still be had from the others.
    $as_root apt-get update --quiet >&2 || true
    # shellcheck disable=SC2086 # The list is split into words on purpose.
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends $missing >&2
}

# need_rust_target TARGET: installs its standard library if that is missing.
need_rust_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}
