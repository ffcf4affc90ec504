//! Cuts training photos into cells, for `models/train`. It needs no model.
//!
//! Each input line is a photo, the sheet to write, and perhaps eight corner coordinates, parted by
//! tabs. Each output line is the corners found, as shares of the photo's size, or is empty.

use std::{fs, io};

use anyhow::{Context, Result};
use nonet_vision::{cell_crops, decode};

fn main() -> Result<()> {
    for line in io::stdin().lines() {
        let line = line?;
        let [photo, sheet, corners] = line.split('\t').collect::<Vec<_>>()[..].try_into()?;
        let picture = decode(&fs::read(photo).with_context(|| photo.to_owned())?)
            .with_context(|| photo.to_owned())?;
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        let numbers: Vec<f32> = corners.split(',').filter_map(|n| n.parse().ok()).collect();
        let mut shares = Vec::new();
        if let Some((cells, found)) = cell_crops(picture, numbers.as_chunks().0.try_into().ok()) {
            cells.save(sheet)?;
            shares.extend(found.map(|[x, y]| format!("{},{}", x / width, y / height)));
        }
        println!("{}", shares.join(","));
    }
    Ok(())
}
