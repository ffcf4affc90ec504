//! Makes a compiled module ready for JavaScript, where Trunk does not.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::setup;

const FEATURES: [&str; 4] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-simd",
];

/// What wasm-bindgen and wasm-opt are to write: `{name}.js` and `{name}_bg.wasm`.
#[derive(Clone, Copy)]
pub struct Bindings<'a> {
    pub name: &'a str,
    /// wasm-bindgen's name for the kind of script.
    pub target: &'a str,
    pub is_optimised: bool,
}

impl Bindings<'_> {
    /// It does nothing if the folder has them already for this module.
    pub fn write(&self, sh: &Shell, module: &Path, folder: &Path) -> Result<()> {
        let (Self { name, target, is_optimised }, receipt) = (*self, folder.join("built-from"));
        let hash = Sha256::digest(fs::read(module)?);
        if fs::read(&receipt).is_ok_and(|last| last == hash[..]) {
            return Ok(());
        }
        setup::wasm_bindgen(sh)?;
        cmd!(sh, "wasm-bindgen --target {target} --no-typescript --out-name {name} --out-dir {folder} {module}").quiet().run()?;
        if is_optimised {
            setup::wasm_opt(sh)?;
            // Level 1 drops the names. Higher levels take minutes on tract, and gain little once gzipped.
            let module = folder.join(format!("{name}_bg.wasm"));
            cmd!(sh, "wasm-opt -O1 {FEATURES...} {module} --output {module}").run()?;
        }
        Ok(fs::write(receipt, hash)?)
    }
}
