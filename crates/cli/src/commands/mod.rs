pub mod generate;
pub mod grade;
pub mod scan;
pub mod solve;
pub mod steps;

const BEYOND: &str = "beyond the techniques that Nonet knows";
