# shellcheck shell=bash

# Usage: start_display WIDTHxHEIGHT. Sets DISPLAY to a new Xvfb, which ends with the script.
start_display() {
    local number
    exec 9< <(exec Xvfb -displayfd 1 -noreset -screen 0 "$1x24" 2>/dev/null)
    xvfb=$!
    trap 'kill "$xvfb"' EXIT
    read -r number <&9
    export DISPLAY=:$number
    unset WAYLAND_DISPLAY
}
