fn main() -> std::process::ExitCode {
    pell::cli::main()
}
