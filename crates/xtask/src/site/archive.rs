//! A folder as one archive.

use std::fs::{self, File};
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;

/// Writes `target/{name}`, which unpacks into a folder called `top`, and returns that path.
pub fn write_archive(root: &Path, folder: &Path, top: &str, name: &str) -> Result<String> {
    let path = format!("target/{name}");
    write(folder, top, &root.join(&path)).with_context(|| format!("cannot write {path}"))?;
    Ok(path)
}

fn write(site: &Path, top: &str, path: &Path) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::default()));
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        let (metadata, mut header) = (entry.metadata()?, tar::Header::new_gnu());
        // This leaves out the owner's name, and lets any web server read the files.
        header.set_metadata_in_mode(&metadata, tar::HeaderMode::Deterministic);
        // The real dates stay, because a host uses them to tell browsers that a file has changed.
        header.set_mtime(metadata.modified()?.duration_since(UNIX_EPOCH)?.as_secs());
        let contents = if metadata.is_file() { fs::read(entry.path())? } else { Vec::new() };
        let name = Path::new(top).join(entry.path().strip_prefix(site)?);
        archive.append_data(&mut header, name, &contents[..])?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}
