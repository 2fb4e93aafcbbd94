# shellcheck shell=bash
# Installs the system packages that a script needs and finds missing, with apt, dnf or pacman.

has() { command -v "$1" >/dev/null; }
has_headers() { has pkg-config && pkg-config --exists "$1"; }
has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep "$1" >/dev/null; }
has_python_module() { /usr/bin/python3 -c "import $1" 2>/dev/null; }
has_font_for() { has fc-list && fc-list ":lang=$1" | grep . >/dev/null; }
has_wine64() { test -e /usr/lib/wine/wine64 || has wine64; }
has_vulkan_driver() { compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || compgen -G '/etc/vulkan/icd.d/*.json' >/dev/null; }
has_software_vulkan() { compgen -G '/usr/share/vulkan/icd.d/lvp_icd*.json' >/dev/null; }

# Each line: the group that needs it | a command that succeeds if it is installed | the package for apt | for dnf |
# for pacman.
PACKAGES='
build|has cc|build-essential|gcc|gcc
build|has pkg-config|pkg-config|pkgconf-pkg-config|pkgconf
build|has_headers alsa|libasound2-dev|alsa-lib-devel|alsa-lib
build|has_headers libudev|libudev-dev|systemd-devel|systemd-libs
build|has_headers wayland-client|libwayland-dev|wayland-devel|wayland
build|has_headers xkbcommon|libxkbcommon-dev|libxkbcommon-devel|libxkbcommon
window|has_library libxkbcommon-x11.so.0|libxkbcommon-x11-0|libxkbcommon-x11|libxkbcommon-x11
window|has_library libX11-xcb.so.1|libx11-xcb1|libX11-xcb|libx11
window|has_library libXcursor.so.1|libxcursor1|libXcursor|libxcursor
window|has_library libXi.so.6|libxi6|libXi|libxi
window|has_library libvulkan.so.1|libvulkan1|vulkan-loader|vulkan-icd-loader
window|has_vulkan_driver|mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast
xvfb|has Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb
xvfb|has xdotool|xdotool|xdotool|xdotool
xvfb|has_software_vulkan|mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast
letters|has fc-list|fontconfig|fontconfig|fontconfig
letters|has_font_for th|fonts-tlwg-loma-otf|google-noto-sans-thai-fonts|noto-fonts
letters|has_font_for ja|fonts-ipafont-gothic|google-noto-sans-cjk-fonts|noto-fonts-cjk
bench|test -x /usr/bin/time|time|time|time
pictures|has import|imagemagick|ImageMagick|imagemagick
pictures|has pdftoppm|poppler-utils|poppler-utils|poppler
pictures|has xclip|xclip|xclip|xclip
icons|has rsvg-convert|librsvg2-bin|librsvg2-tools|librsvg
lint|has shellcheck|shellcheck|ShellCheck|shellcheck
mingw|has x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64-win32|mingw64-gcc|mingw-w64-gcc
zip|has zip|zip|zip|zip
zip|has unzip|unzip|unzip|unzip
wine|has wine|wine|wine|wine
wine|has_wine64|wine64|wine|wine
wayland|has sway|sway|sway|sway
wayland|has wtype|wtype|wtype|wtype
wayland|has wl-copy|wl-clipboard|wl-clipboard|wl-clipboard
ibus|has ibus-daemon|ibus|ibus|ibus
ibus|test -e /usr/share/ibus/component/hangul.xml|ibus-hangul|ibus-hangul|ibus-hangul
ibus|has gsettings|libglib2.0-bin|glib2|glib2
engines|has firefox|firefox-esr|firefox|firefox
engines|has WebKitWebDriver|webkit2gtk-driver|webkitgtk6.0|webkit2gtk-4.1
reader|has dbus-run-session|dbus|dbus-daemon|dbus
reader|test -e /usr/share/dbus-1/services/org.a11y.Bus.service|at-spi2-core|at-spi2-core|at-spi2-core
reader|has_python_module pyatspi|python3-pyatspi|python3-pyatspi|python-atspi
python|has python3|python3|python3|python
learners|has g++|g++|gcc-c++|gcc
learners|has javac|default-jdk-headless|java-devel|jdk-openjdk
learners|has node|nodejs|nodejs|nodejs
node|has npm|npm|npm|npm
browser|has chromium|chromium|chromium|chromium
'

# Usage: need GROUP...
need() {
    [[ $(uname) == Linux ]] || return 0
    local manager='' candidate group check apt dnf pacman missing=() as_root=()
    for candidate in pacman dnf apt-get; do
        if has "$candidate"; then manager=$candidate; fi
    done
    while IFS='|' read -r group check apt dnf pacman; do
        if [[ -n $group && " $* " == *" $group "* ]] && ! $check; then
            case $manager in
                dnf) missing+=("$dnf") ;;
                pacman) missing+=("$pacman") ;;
                *) missing+=("$apt") ;;
            esac
        fi
    done <<<"$PACKAGES"
    ((${#missing[@]})) || return 0
    if [[ -z $manager ]]; then
        echo "Found none of apt, dnf and pacman. Install what Debian calls: ${missing[*]}" >&2
        return 0
    fi
    echo "Installing with $manager, since they are missing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    case $manager in
        dnf) "${as_root[@]}" dnf install -y "${missing[@]}" ;;
        pacman) "${as_root[@]}" pacman -S --needed --noconfirm "${missing[@]}" ;;
        *)
            "${as_root[@]}" apt-get update -qq
            "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
            ;;
    esac >&2
}
