//! Each translation as the one file that the site serves.

use anyhow::Result;
use xshell::Shell;

use super::Hook;

/// They are named `.txt`, which every host compresses.
pub fn add_to_site(sh: &Shell) -> Result<()> {
    let staging = Hook::current(sh)?.staging;
    for folder in sh
        .read_dir("crates/text/locales")?
        .iter()
        .filter(|own| own.is_dir() && !own.ends_with("en"))
    {
        let mut catalogue = String::new();
        for file in sh
            .read_dir(folder)?
            .iter()
            .filter(|own| own.extension().is_some_and(|own| own == "ftl"))
        {
            // Comments are for translators.
            let source = sh.read_file(file)?;
            catalogue.extend(
                source.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]),
            );
        }
        let name = folder.file_name().unwrap_or_default();
        sh.write_file(staging.join("locales").join(name).with_extension("txt"), catalogue)?;
    }
    Ok(())
}
