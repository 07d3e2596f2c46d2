//! The `sprouts` command.

fn main() -> std::process::ExitCode {
    sprouts::main()
}
