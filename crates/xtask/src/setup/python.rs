//! What it takes to lint the training code, and to train.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::install::{Source, Tool, cache, output, prepend_path};

const LINT_REQUIREMENTS: &str = "models/train/requirements-lint.txt";
const REQUIREMENTS: &str = "models/train/requirements.txt";
/// `models/train/fonts.py` says what each is for.
const FONTS: &str = "fonts-urw-base35 fonts-texgyre fonts-liberation2 fonts-roboto-unhinted \
    fonts-inter fonts-open-sans fonts-dejavu-core fonts-lato fonts-quicksand fonts-comic-neue \
    fonts-bwht fonts-sjfonts fonts-dkg-handwriting fonts-breip fonts-kristi fonts-rufscript \
    fonts-humor-sans";

/// What an environment is for. Only training needs PyTorch, which is several gigabytes.
#[derive(Clone, Copy)]
pub enum Python {
    Linting,
    Training,
}

/// Puts a virtual environment with the pinned packages first on the path.
pub fn python_packages(sh: &Shell, purpose: Python) -> Result<()> {
    let check = "import ensurepip, sys; assert sys.version_info >= (3, 11)";
    Tool {
        name: "python",
        purpose: "to check and run the training code",
        works: &|| output(cmd!(sh, "python3 -c {check}")).is_some(),
        sources: &[Source::Conda(&["python=3.11"]), Source::Apt(&["python3", "python3-venv"])],
        advice: "Install Python 3.11 or later, with venv.",
    }
    .ensure(sh)?;

    let (folder, requirements) = match purpose {
        Python::Linting => (cache()?.join("tools/python-lint"), LINT_REQUIREMENTS),
        Python::Training => (cache()?.join("tools/train"), REQUIREMENTS),
    };
    // The training list includes the other.
    let wanted = sh.read_file(LINT_REQUIREMENTS)? + &sh.read_file(requirements)?;
    let receipt = folder.join("installed-from");
    let is_current = sh.read_file(&receipt).ok().as_ref() == Some(&wanted);
    if !is_current {
        cmd!(sh, "python3 -m venv {folder}").run()?;
    }
    prepend_path(sh, folder.join(if cfg!(windows) { "Scripts" } else { "bin" }))?;
    if !is_current {
        cmd!(sh, "python -m pip install --quiet --no-compile --requirement {requirements}")
            .run()?;
        sh.write_file(receipt, wanted)?;
    }
    Ok(())
}

pub fn training_fonts(sh: &Shell) -> Result<()> {
    let fonts = &Vec::from_iter(FONTS.split_whitespace());
    Tool {
        name: "fonts",
        purpose: "to draw the digits that the scanner is trained on",
        works: &|| output(cmd!(sh, "dpkg --status {fonts...}")).is_some(),
        sources: &[Source::Apt(fonts)],
        advice: "Training uses Debian's font packages, so it needs Debian or Ubuntu.",
    }
    .ensure(sh)
}
