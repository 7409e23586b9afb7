/// Lua makes many small tables, and each frame a few large meshes. The system's allocator is slow at both.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    pell::cli::main()
}
