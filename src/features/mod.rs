//! Parts that several pages use.

pub mod analysis;
pub mod editor;
pub mod export;
pub mod input;
pub mod photo;
pub mod sharing;
