//! Watches the built-in levels, and links the binary to start quickly.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

/// Each of Bevy's 500 reflected types has a constructor that runs before `main`, to enter it in a list
/// that only the feature `reflect_auto_register` reads. That is off, and they are half of the start of
/// `parbot solve`. `bevy_egui` is what asks for them, so no choice of features leaves them out.
const NO_CONSTRUCTORS: &str =
    "SECTIONS { /DISCARD/ : { *libbevy_*.rlib:*(.init_array) } } INSERT AFTER .text;";

fn main() -> io::Result<()> {
    // `include_dir!` cannot see a level being added or removed.
    println!("cargo::rerun-if-changed=assets/levels");

    if variable("TARGET") == "x86_64-unknown-linux-gnu"
        && !variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static")
    {
        // Bevy brings 350,000 relocations, which would be most of the time of `parbot solve`. A binary at a
        // fixed address has none, and gives up the randomising of its own addresses for that.
        println!("cargo::rustc-link-arg-bins=-no-pie");

        let script = scratch("no-constructors.ld");
        fs::write(&script, NO_CONSTRUCTORS)?;
        let argument = format!("-T{}", script.display());
        if linker_takes(&argument)? {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}

/// Links an empty program as the binary will be. mold and gold refuse a script that adds to their own.
fn linker_takes(argument: &str) -> io::Result<bool> {
    fs::write(scratch("empty.rs"), "fn main() {}")?;
    let output = Command::new(variable("RUSTC"))
        .args([scratch("empty.rs"), "-o".into(), scratch("empty")])
        .args(["--target", &variable("TARGET"), &format!("-Clink-arg={argument}")])
        .args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'))
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .output()?;
    Ok(output.status.success())
}

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(variable("OUT_DIR")).join(name)
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
