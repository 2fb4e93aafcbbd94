//! Watches the built-in levels, and links the binary to start quickly.

fn main() {
    // `include_dir!` cannot see a level being added or removed.
    println!("cargo::rerun-if-changed=assets/levels");

    // Bevy brings 350,000 relocations, which would be most of the time of `parbot solve`. A binary at a
    // fixed address has none, and gives up the randomising of its own addresses for that.
    let variable = |name: &str| std::env::var(name).unwrap_or_default();
    if variable("TARGET") == "x86_64-unknown-linux-gnu"
        && !variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static")
    {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
