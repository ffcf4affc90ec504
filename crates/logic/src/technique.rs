use serde::{Deserialize, Serialize};

use crate::Level;

/// Declares the techniques, in ladder order, from one table.
macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal $level:ident,)*) => {
        /// A named way to make progress. The order is the ladder's: simplest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[serde(rename = $id)] $variant,)*
        }

        impl Technique {
            /// Simplest first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The kebab-case name used in JSON and on the command line.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            /// The name that players know it by.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            pub const fn level(self) -> Level {
                match self { $(Self::$variant => Level::$level,)* }
            }
        }
    };
}

techniques! {
    FullHouse    "full-house"    "Full house"    Easy,
    HiddenSingle "hidden-single" "Hidden single" Easy,
    NakedSingle  "naked-single"  "Naked single"  Easy,
    Pointing     "pointing"      "Pointing"      Medium,
    Claiming     "claiming"      "Claiming"      Medium,
    NakedPair    "naked-pair"    "Naked pair"    Hard,
    HiddenPair   "hidden-pair"   "Hidden pair"   Hard,
    NakedTriple  "naked-triple"  "Naked triple"  Hard,
    HiddenTriple "hidden-triple" "Hidden triple" Hard,
    XWing        "x-wing"        "X-Wing"        Expert,
    Skyscraper   "skyscraper"    "Skyscraper"    Expert,
    Swordfish    "swordfish"     "Swordfish"     Expert,
    XyWing       "xy-wing"       "XY-Wing"       Expert,
    XyzWing      "xyz-wing"      "XYZ-Wing"      Expert,
    NakedQuad    "naked-quad"    "Naked quad"    Expert,
    Jellyfish    "jellyfish"     "Jellyfish"     Expert,
    HiddenQuad   "hidden-quad"   "Hidden quad"   Expert,
}
