//! Rebuilds the crate when a built-in level is added or removed, which `include_dir!` cannot see.

fn main() {
    println!("cargo::rerun-if-changed=assets/levels");
}
