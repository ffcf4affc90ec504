use js_sys::Uint8Array;
use nonet_workers::scanner::PackFiles;
use nonet_workers::{Dispatcher, JobError};
use wasm_bindgen::prelude::*;

use crate::Answer;

/// Answers [`PackFiles`]. The bytes are the archive.
#[wasm_bindgen]
pub fn pack(name: &str, json: &str, files: Vec<Uint8Array>) -> Answer {
    let mut bytes = Vec::new();
    let pack = |PackFiles { paths }| {
        let mut archive = tar::Builder::new(&mut bytes);
        for (path, file) in paths.iter().zip(&files) {
            let mut header = tar::Header::new_ustar();
            header.set_size(file.length().into());
            header.set_mode(0o644);
            archive
                .append_data(&mut header, path, &file.to_vec()[..])
                .map_err(JobError::internal)?;
        }
        archive.finish().map_err(JobError::internal)
    };
    let reply = Dispatcher::new(name, json).on(pack).finish();
    Answer { reply, bytes }
}
