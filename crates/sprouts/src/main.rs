//! The `sprouts` command.

/// glibc's allocator keeps what a search or a large mail has freed. This one gives it back.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> std::process::ExitCode {
    sprouts::main()
}
