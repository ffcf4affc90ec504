//! Says where the models are. `models` here is a link to the repository's folder, which `cargo package`
//! follows. Git on Windows may check the link out as a plain file.

use std::env;
use std::path::Path;

fn main() {
    let package = env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
    let is_linked = Path::new(&package).join("models").is_dir();
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=MODELS={}", if is_linked { "/models/" } else { "/../../models/" });
}
