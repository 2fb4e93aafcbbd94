# shellcheck shell=bash
# Installs the system packages that a script needs and finds missing, with apt, dnf or pacman.

has() { command -v "$1" >/dev/null; }
has_headers() { has pkg-config && pkg-config --exists "$1"; }
has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep "$1" >/dev/null; }
has_vulkan_driver() { compgen -G '/usr/share/vulkan/icd.d/*.json' >/dev/null || compgen -G '/etc/vulkan/icd.d/*.json' >/dev/null; }
has_software_vulkan() { compgen -G '/usr/share/vulkan/icd.d/lvp_icd*.json' >/dev/null; }

# Each line: who needs it | the check | the package for apt | for dnf | for pacman.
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
bench|test -x /usr/bin/time|time|time|time
pictures|has import|imagemagick|ImageMagick|imagemagick
icons|has rsvg-convert|librsvg2-bin|librsvg2-tools|librsvg
lint|has shellcheck|shellcheck|ShellCheck|shellcheck
python|has python3|python3|python3|python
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
