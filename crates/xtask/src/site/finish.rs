//! Turns what Trunk built into a release: it gets an id, a Content-Security-Policy, and the service
//! worker's list of files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::*;
use serde_json::json;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

const PAGES: [&str; 2] = ["index.html", "embed.html"];
const SERVICE_WORKER: &str = "service-worker.js";
const BLANK_RELEASE: &str = r#"{ version: "", core: {}, scanner: {}, neural: {}, extras: {} }"#;
const CHARSET: &str = r#"<meta charset="utf-8""#;
const VIEWPORT: &str = r#"<meta name="viewport""#;
const FIRST_PRELOAD: &str = r#"<link rel="modulepreload""#;

/// Scripts come last, so that hashes can follow. Leptos sets style attributes, hence inline styles.
const POLICY: &str = "default-src 'self'; base-uri 'self'; form-action 'none'; object-src 'none'; \
    img-src 'self' blob:; style-src 'self' 'unsafe-inline'; script-src 'self' 'wasm-unsafe-eval'";

pub fn finish(site: &Path) -> Result<()> {
    let build = short_hash(&json!(hashes(site)?).to_string());
    let stamp = |text: &str, before: &str| {
        replace_once(text, &format!(r#"{before}"dev""#), &format!(r#"{before}"{build}""#))
    };
    for page in PAGES {
        edit(&site.join(page), |page| {
            with_policy(&with_minified_css(&stamp(page, "data-build=")?)?)
        })?;
    }
    edit(&site.join("index.html"), with_preloads_first)?;
    edit(&site.join("envelope.js"), |script| stamp(script, "const BUILD = "))?;

    let [mut core, mut scanner, mut neural, mut extras] = [const { BTreeMap::new() }; 4];
    for (name, hash) in hashes(site)?.into_iter().filter(|(name, _)| name != SERVICE_WORKER) {
        let group = match &name {
            name if name.starts_with("sudoku-") => &mut neural,
            name if name.starts_with("scanner") || name.ends_with(".onnx") => &mut scanner,
            name if name.starts_with("locales/") || name.ends_with(".otf") => &mut extras,
            _ => &mut core,
        };
        group.insert(name, hash);
    }
    let version = short_hash(&json!([core, scanner, neural, extras]).to_string());
    let release = json!({ "version": version, "core": core, "scanner": scanner, "neural": neural, "extras": extras });
    // The service worker takes these if the host has added to the pages themselves.
    for page in PAGES.map(|page| site.join(page)) {
        fs::copy(&page, page.with_extension("txt"))?;
    }
    edit(&site.join(SERVICE_WORKER), |script| {
        replace_once(script, BLANK_RELEASE, &release.to_string())
    })
}

/// Each file's SHA-256, by its address within the site.
fn hashes(site: &Path) -> Result<BTreeMap<String, String>> {
    let mut hashes = BTreeMap::new();
    for entry in WalkDir::new(site) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/");
            hashes.insert(name, format!("{:x}", Sha256::digest(fs::read(entry.path())?)));
        }
    }
    Ok(hashes)
}

fn short_hash(text: &str) -> String {
    format!("{:.16x}", Sha256::digest(text))
}

/// The contents of each element with this tag.
fn contents_of<'a>(page: &'a str, tag: &str) -> Vec<&'a str> {
    let (start, end) = (format!("<{tag}"), format!("</{tag}>"));
    let contents = page
        .split(&start)
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&end)?.0));
    contents.filter(|content| !content.is_empty()).collect()
}

fn with_minified_css(page: &str) -> Result<String> {
    contents_of(page, "style").into_iter().try_fold(page.to_owned(), |page, css| {
        let minified = minifier::css::minify(css).map_err(|error| anyhow!("bad CSS: {error}"))?;
        replace_once(&page, css, &minified.to_string())
    })
}

/// Trunk puts its preload links last in the head, where a slow phone comes to them late.
fn with_preloads_first(page: &str) -> Result<String> {
    let (_, links) = page.split_once(FIRST_PRELOAD).context("it has no preload links")?;
    let links = FIRST_PRELOAD.to_owned() + links.split("</head>").next().unwrap_or_default();
    replace_once(&replace_once(page, &links, "")?, VIEWPORT, &(links + VIEWPORT))
}

/// The policy goes straight after the character set, before anything that it governs.
fn with_policy(page: &str) -> Result<String> {
    let allow = |script| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
    let policy =
        POLICY.to_owned() + &String::from_iter(contents_of(page, "script").into_iter().map(allow));
    replace_once(
        page,
        CHARSET,
        &format!(r#"{CHARSET} /><meta http-equiv="Content-Security-Policy" content="{policy}""#),
    )
}

fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "it has no {old}");
    Ok(text.replacen(old, new, 1))
}

fn edit(file: &Path, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
    let attempt = || -> Result<()> { Ok(fs::write(file, change(&fs::read_to_string(file)?)?)?) };
    attempt().with_context(|| format!("cannot finish {}", file.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The finished page and worker script of a site with this module.
    fn finished(module: &str) -> [String; 2] {
        let folder = xshell::Shell::new().unwrap().create_temp_dir().unwrap();
        let page =
            format!(r#"<html data-build="dev">{CHARSET} />{VIEWPORT}>{FIRST_PRELOAD}></head>"#);
        let files = [
            ("index.html", &*page),
            ("embed.html", &page),
            ("envelope.js", r#"const BUILD = "dev";"#),
            (SERVICE_WORKER, BLANK_RELEASE),
            ("app.wasm", module),
        ];
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        finish(folder.path()).unwrap();
        ["index.html", "envelope.js"]
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
    }

    #[test]
    fn the_build_id_follows_the_content_and_nothing_else() {
        let [page, script] = finished("one");
        let id = script.split('"').nth(1).unwrap();
        assert!(id.len() == 16 && page.contains(&format!(r#"data-build="{id}""#)), "{page}");
        assert_eq!(finished("one"), [page, script.clone()]);
        assert_ne!(finished("two")[1], script);
    }
}
