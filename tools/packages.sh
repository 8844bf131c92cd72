# shellcheck shell=bash disable=SC2034
# The Debian packages behind each entry point. Each list adds to the one before it.

RUN_PACKAGES=(
    g++ cmake ninja-build ccache pkg-config
    libgmp-dev libsqlite3-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libhowardhinnant-date-dev tzdata
    qt6-base-dev qt6-charts-dev qt6-qpa-plugins libgl-dev
    libqt6opengl6-dev libxml2-dev libvterm-dev qt6-translations-l10n
    fonts-dejavu-core libmagic-dev libutf8proc-dev qt6-svg-dev
)

CHECK_PACKAGES=(
    mediawiki php-cli php-sqlite3 lua5.1 cmark-gfm chromium chromium-sandbox
    libical-dev nethack-console tmux faketime ncurses-base
    catch2 qt6-l10n-tools libclang-19-dev liblua5.4-dev xvfb xauth xdotool
)

# Clang 22 comes from bookworm-security.
CI_PACKAGES=(
    git clang-format-19 clang-tidy-22 clang-22 shellcheck clang-19 libclang-rt-19-dev llvm-19 mold
    dpkg-dev file desktop-file-utils appstream
)
