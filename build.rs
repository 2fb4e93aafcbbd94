//! Makes Cargo rebuild when a built-in level is added or removed, which `include_dir!` does not tell it about.

fn main() {
    println!("cargo::rerun-if-changed=assets/levels");
}
