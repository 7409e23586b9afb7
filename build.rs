fn main() {
    // These are built into the binary, and Cargo cannot see that through `include_dir!`.
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=src/lua_api");
    println!("cargo::rerun-if-changed=src/authoring/editor");
}
