use std::fmt;
use std::str::FromStr;

use nonet_text::{Describe, english, messages, t};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Lesson, Level};

/// Declares the techniques, in ladder order, from one table: variant, id, message and level.
macro_rules! techniques {
    ($($variant:ident $id:literal $message:ident $level:ident,)*) => {
        /// A named way to make progress. The order is the ladder's: simplest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
        }

        impl Technique {
            /// Simplest first.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The kebab-case name used in JSON and on the command line.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            /// The English name that players know it by. [`Describe`] gives the reader's language.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => english!($message),)* }
            }

            /// The easiest level that allows it.
            pub const fn level(self) -> Level {
                match self { $(Self::$variant => Level::$level,)* }
            }

            /// What it is, in one line.
            pub fn summary(self) -> String {
                match self { $(Self::$variant => t!($message.summary),)* }
            }

            /// Why it works.
            pub fn idea(self) -> String {
                match self { $(Self::$variant => t!($message.idea),)* }
            }

            /// How to find one.
            pub fn spotting(self) -> String {
                match self { $(Self::$variant => t!($message.spotting),)* }
            }

            /// Its lesson, in English.
            pub fn lesson(self) -> Lesson {
                let (summary, idea, spotting) = match self {
                    $(Self::$variant => (
                        messages::$message::summary_in_english(),
                        messages::$message::idea_in_english(),
                        messages::$message::spotting_in_english(),
                    ),)*
                };
                Lesson { example: self.example(), summary, idea, spotting }
            }
        }

        impl Describe for Technique {
            fn describe(&self) -> String {
                match self { $(Self::$variant => t!($message),)* }
            }
        }
    };
}

techniques! {
    FullHouse          "full-house"          technique_full_house          Easy,
    HiddenSingle       "hidden-single"       technique_hidden_single       Easy,
    NakedSingle        "naked-single"        technique_naked_single        Easy,
    Pointing           "pointing"            technique_pointing            Medium,
    Claiming           "claiming"            technique_claiming            Medium,
    NakedPair          "naked-pair"          technique_naked_pair          Hard,
    HiddenPair         "hidden-pair"         technique_hidden_pair         Hard,
    NakedTriple        "naked-triple"        technique_naked_triple        Hard,
    HiddenTriple       "hidden-triple"       technique_hidden_triple       Hard,
    XWing              "x-wing"              technique_x_wing              Expert,
    Skyscraper         "skyscraper"          technique_skyscraper          Expert,
    TwoStringKite      "two-string-kite"     technique_two_string_kite     Expert,
    TurbotFish         "turbot-fish"         technique_turbot_fish         Expert,
    Swordfish          "swordfish"           technique_swordfish           Expert,
    XyWing             "xy-wing"             technique_xy_wing             Expert,
    XyzWing            "xyz-wing"            technique_xyz_wing            Expert,
    UniqueRectangle1   "unique-rectangle-1"  technique_unique_rectangle_1  Expert,
    BugPlusOne         "bug-plus-one"        technique_bug_plus_one        Expert,
    WWing              "w-wing"              technique_w_wing              Expert,
    EmptyRectangle     "empty-rectangle"     technique_empty_rectangle     Expert,
    FinnedXWing        "finned-x-wing"       technique_finned_x_wing       Expert,
    SashimiXWing       "sashimi-x-wing"      technique_sashimi_x_wing      Expert,
    UniqueRectangle2   "unique-rectangle-2"  technique_unique_rectangle_2  Expert,
    UniqueRectangle3   "unique-rectangle-3"  technique_unique_rectangle_3  Expert,
    UniqueRectangle4   "unique-rectangle-4"  technique_unique_rectangle_4  Expert,
    UniqueRectangle5   "unique-rectangle-5"  technique_unique_rectangle_5  Expert,
    UniqueRectangle6   "unique-rectangle-6"  technique_unique_rectangle_6  Expert,
    HiddenRectangle    "hidden-rectangle"    technique_hidden_rectangle    Expert,
    AvoidableRectangle "avoidable-rectangle" technique_avoidable_rectangle Expert,
    NakedQuad          "naked-quad"          technique_naked_quad          Expert,
    HiddenQuad         "hidden-quad"         technique_hidden_quad         Expert,
    Jellyfish          "jellyfish"           technique_jellyfish           Expert,
    UniqueLoop         "unique-loop"         technique_unique_loop         Expert,
    BugPlusMany        "bug-plus-many"       technique_bug_plus_many       Expert,
    WxyzWing           "wxyz-wing"           technique_wxyz_wing           Expert,
    FinnedSwordfish    "finned-swordfish"    technique_finned_swordfish    Expert,
    SashimiSwordfish   "sashimi-swordfish"   technique_sashimi_swordfish   Expert,
    FinnedJellyfish    "finned-jellyfish"    technique_finned_jellyfish    Expert,
    SashimiJellyfish   "sashimi-jellyfish"   technique_sashimi_jellyfish   Expert,
    RemotePair         "remote-pair"         technique_remote_pair         Master,
    SimpleColouring    "simple-colouring"    technique_simple_colouring    Master,
    MultiColouring     "multi-colouring"     technique_multi_colouring     Master,
    XChain             "x-chain"             technique_x_chain             Master,
    XyChain            "xy-chain"            technique_xy_chain            Master,
    FrankenFish        "franken-fish"        technique_franken_fish        Master,
    ContinuousLoop     "continuous-loop"     technique_continuous_loop     Master,
    Aic                "aic"                 technique_aic                 Master,
    GroupedLoop        "grouped-loop"        technique_grouped_loop        Master,
    GroupedAic         "grouped-aic"         technique_grouped_aic         Master,
    SueDeCoq           "sue-de-coq"          technique_sue_de_coq          Master,
    AlsXz              "als-xz"              technique_als_xz              Master,
    AlsXyWing          "als-xy-wing"         technique_als_xy_wing         Master,
    DeathBlossom       "death-blossom"       technique_death_blossom       Master,
    AlsChain           "als-chain"           technique_als_chain           Master,
    CellForcingChain   "cell-forcing-chain"  technique_cell_forcing_chain  Extreme,
    UnitForcingChain   "unit-forcing-chain"  technique_unit_forcing_chain  Extreme,
    DynamicNet         "dynamic-net"         technique_dynamic_net         Extreme,
    NestedNet          "nested-net"          technique_nested_net          Extreme,
}

/// The error for a text that is no technique's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no technique called {0:?}")]
pub struct UnknownTechnique(String);

impl Technique {
    /// Whether it relies on the puzzle having only one solution.
    pub fn needs_uniqueness(self) -> bool {
        (Self::UniqueRectangle2..=Self::AvoidableRectangle).contains(&self)
            || matches!(
                self,
                Self::UniqueRectangle1 | Self::UniqueLoop | Self::BugPlusOne | Self::BugPlusMany
            )
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(text: &str) -> Result<Self, UnknownTechnique> {
        let named = Self::ALL.iter().find(|technique| technique.id().eq_ignore_ascii_case(text));
        named.copied().ok_or_else(|| UnknownTechnique(text.to_owned()))
    }
}

// By hand, because deriving these for so many variants costs the page kilobytes.
impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
