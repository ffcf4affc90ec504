//! Hard pictures that are rendered for measuring, and never trained on.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::EvalArgs;
use crate::{setup, train};

/// Returns their folder, in the `wild` layout. Measure that again to save rendering them anew.
pub fn render(sh: &Shell, args: &EvalArgs) -> Result<PathBuf> {
    let (work, photos) = (train::prepare_drawing(sh)?, &args.folder);
    let out = sh.create_dir(setup::cache()?.join("hard-pictures"))?;
    let puzzles = out.join("puzzles.json");
    let generate = ["generate", "--json", "--level=medium", "--count=100", "--seed=15"];
    sh.write_file(&puzzles, args.nonet(sh).args(generate).read()?)?;
    let script = "models/train/hard_pictures.py";
    cmd!(sh, "python {script} --puzzles {puzzles} --photos {photos} --work {work} --out {out}")
        .run()?;
    Ok(out)
}
