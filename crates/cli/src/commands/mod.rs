/// The bytes of a file in the folder of models that `build.rs` names.
#[cfg(feature = "tract")]
macro_rules! model {
    ($name:expr) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), env!("MODELS"), $name))
    };
}

pub mod bench;
pub mod convert;
mod described;
pub mod generate;
pub mod grade;
#[cfg(feature = "tract")]
pub mod neural;
pub mod print;
#[cfg(feature = "tract")]
pub mod scan;
pub mod solve;
pub mod steps;
pub mod techniques;
