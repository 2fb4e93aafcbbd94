//! Watches the built-in levels, since `include_dir!` cannot see one being added or removed.

fn main() {
    println!("cargo::rerun-if-changed=assets/levels");
}
