//! Makes a compiled module ready for JavaScript, where Trunk does not.

use std::fs;
use std::path::{Path, PathBuf};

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

/// How hard wasm-opt works.
#[derive(Clone, Copy)]
pub enum Optimisation {
    /// It drops the names. More takes minutes on tract, and gains little once gzipped.
    Light,
    Speed,
}

/// What wasm-bindgen and wasm-opt are to write: `{name}_bg.wasm` and `{name}.js`.
#[derive(Clone, Copy)]
pub struct Bindings<'a> {
    pub name: &'a str,
    /// wasm-bindgen's name for the kind of script.
    pub target: &'a str,
    pub optimisation: Option<Optimisation>,
}

impl Bindings<'_> {
    /// They are in a folder beside the compiled module. The script is last.
    pub fn files(&self, module: &Path) -> [PathBuf; 2] {
        ["_bg.wasm", ".js"]
            .map(|end| module.with_extension("bindings").join([self.name, end].concat()))
    }

    /// Returns the [files](Self::files). It does nothing if they were made from this module already.
    pub fn write(&self, sh: &Shell, module: &Path) -> Result<[PathBuf; 2]> {
        let (Self { name, target, optimisation }, files) = (*self, self.files(module));
        let folder = module.with_extension("bindings");
        let (receipt, hash) = (folder.join("built-from"), Sha256::digest(fs::read(module)?));
        if fs::read(&receipt).is_ok_and(|last| last == hash[..]) {
            return Ok(files);
        }
        setup::wasm_bindgen(sh)?;
        cmd!(sh, "wasm-bindgen --target {target} --no-typescript --out-name {name} --out-dir {folder} {module}").quiet().run()?;
        if let Some(optimisation) = optimisation {
            setup::wasm_opt(sh)?;
            let level = match optimisation {
                Optimisation::Light => "-O1",
                Optimisation::Speed => "-O3",
            };
            let bound = &files[0];
            cmd!(sh, "wasm-opt {level} {FEATURES...} {bound} --output {bound}").run()?;
        }
        fs::write(receipt, hash)?;
        Ok(files)
    }
}
