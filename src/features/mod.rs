//! Parts that several pages use.

pub mod analysis;
pub mod editor;
pub mod export;
pub mod games;
pub mod input;
pub mod photo;
pub mod practice;
pub mod print_list;
pub mod settings;
pub mod sharing;
