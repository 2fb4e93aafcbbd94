# shellcheck shell=bash
# Finds or installs the tools of the web build, and puts them on PATH. Needs packages.sh.
# shellcheck source=scripts/lib/tools.sh
source scripts/lib/tools.sh

WASM=wasm32-unknown-unknown
# The web build may use a different toolchain, so it has a target folder of its own.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/web

need_wasm_target() {
    [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]] && return
    if [[ ! -d $tools/rust ]]; then
        echo "Adding the target $WASM" >&2
        has rustup && RUSTUP_MAX_RETRIES=0 rustup target add $WASM && return
        from_conda_forge rust rust=1.96.0 "rust-std-$WASM=1.96.0" ||
            { echo "Neither rustup nor micromamba could install the target $WASM." >&2 && return 1; }
    fi
    PATH=$tools/rust/bin:$PATH
}

need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    has wasm-bindgen && [[ $(wasm-bindgen --version) == "wasm-bindgen $version" ]] && return
    echo "Installing wasm-bindgen $version into $tools" >&2
    cargo install --debug --root "$tools" --bin wasm-bindgen "wasm-bindgen-cli@$version"
}

# Versions before 116 break what wasm-bindgen writes.
need_wasm_opt() {
    PATH=$tools/binaryen/bin:$PATH
    has wasm-opt && (($(wasm-opt --version | cut -d ' ' -f 3) >= 116)) && return
    from_conda_forge binaryen 'binaryen>=121' || cargo install --locked --root "$tools" wasm-opt
}
