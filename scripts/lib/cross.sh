# shellcheck shell=bash
# Builds for Windows and macOS on Linux. Needs packages.sh.
# shellcheck source=scripts/lib/tools.sh
source scripts/lib/tools.sh

export WINDOWS=x86_64-pc-windows-gnu MACOS=aarch64-apple-darwin
# These targets may be built by a different toolchain, so they have a target folder of their own.
CROSS_DIR=${CARGO_TARGET_DIR:-$PWD/target}/cross

# Usage: cross_cargo TARGET COMMAND [ARGUMENT...]
cross_cargo() (
    local target=$1 command=$2 from_source=()
    if [[ ! -d $(rustc --print sysroot)/lib/rustlib/$target ]] && ! RUSTUP_MAX_RETRIES=0 rustup target add "$target" &>/dev/null; then
        [[ -d $tools/cross ]] || from_conda_forge cross rust=1.96.0 rust-src=1.96.0 "rust-std-$MACOS=1.96.0"
        PATH=$tools/cross/bin:$PATH
        # conda-forge has no standard library for MinGW.
        if [[ $target == "$WINDOWS" ]]; then
            export RUSTC_BOOTSTRAP=1
            from_source=(-Zbuild-std)
        fi
    fi
    # The variable keeps blake3 from asking for Apple's C compiler.
    [[ $target != "$MACOS" ]] || export CARGO_FEATURE_NO_NEON=1
    cargo "$command" --locked --target-dir "$CROSS_DIR" --target "$target" "${from_source[@]}" "${@:3}"
)
