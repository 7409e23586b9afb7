fn main() {
    // The packs are built into the binary, and Cargo cannot see that through `include_dir!`.
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=scripts");
}
