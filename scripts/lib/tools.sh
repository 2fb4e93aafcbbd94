# shellcheck shell=bash
# A folder for tools that the system's packages do not have. Needs packages.sh.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/parbot-web
PATH=$tools/bin:$PATH

# Usage: from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
    has micromamba || return 1
    echo "Installing from conda-forge into $tools/$1: ${*:2}" >&2
    micromamba create --yes --quiet --prefix "$tools/$1" --channel conda-forge "${@:2}" >&2
}

# Usage: need_tool PROGRAM, which is also the name of its package on conda-forge.
need_tool() {
    PATH=$PATH:$tools/$1/bin
    has "$1" || from_conda_forge "$1" "$1" || { echo "Install $1, or micromamba to fetch it." >&2 && return 1; }
}

# Usage: write_licences TARGET FOLDER. Writes the licences of everything in that target's build into FOLDER.
write_licences() {
    has cargo-about || cargo install --force --locked --root "$tools" --features cli cargo-about
    cargo fetch --locked
    cargo about generate --frozen --fail --config packaging/about.toml --target "$1" packaging/licences.hbs \
        --output-file "$2/library-licences.txt"
    cp LICENSE-MIT LICENSE-APACHE "$2"
    cp assets/fonts/LICENSE.txt "$2/font-licence.txt"
}
