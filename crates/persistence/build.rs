//! Finds the migrations, which are compiled in.

fn main() {
    // `migrations` is a link to the workspace's, which `cargo package` follows. Git on Windows
    // leaves a text file in its place.
    let is_linked = std::path::Path::new("migrations").is_dir();
    let folder = if is_linked { "../migrations" } else { "../../../migrations" };
    println!("cargo::rustc-env=MIGRATIONS={folder}");
    println!("cargo::rerun-if-changed=build.rs");
}
