//! Says where the models and the fonts are. Each is a link here to the repository's
//! folder, which `cargo package` follows. Git on Windows may check a link out as a plain file.

use std::env;
use std::path::Path;

fn main() {
    let package = env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it");
    println!("cargo::rerun-if-changed=build.rs");
    for (link, folder) in [("models", "../../models"), ("fonts", "../../assets/fonts")] {
        let path = if Path::new(&package).join(link).is_dir() { link } else { folder };
        println!("cargo::rustc-env={}=/{path}/", link.to_uppercase());
    }
}
