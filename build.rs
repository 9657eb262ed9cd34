//! `include_dir!` cannot tell cargo which files it embeds, so this does.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
