/// The bytes of a file in the folder of models that `build.rs` names.
#[cfg(feature = "tract")]
macro_rules! model {
    ($name:expr) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), env!("MODELS"), $name))
    };
}

pub mod bench;
pub mod completions;
pub mod convert;
pub mod generate;
pub mod hint;
#[cfg(feature = "tract")]
pub mod neural;
pub mod print;
#[cfg(feature = "tract")]
pub mod scan;
pub mod steps;
pub mod techniques;
