use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use nonet_text::{Describe, english, messages, t};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Lesson, Level};

/// Declares the techniques from one table: variant, id, message and level. The classic ones come
/// first, in ladder order. Each of the others names the classic one that it comes before.
macro_rules! techniques {
    (
        classic { $($classic:ident $id:literal $message:ident $level:ident,)* }
        others { $($other:ident $other_id:literal $words:ident $other_level:ident before $next:ident,)* }
    ) => {
        techniques! { $($classic $id $message $level,)* $($other $other_id $words $other_level,)* }

        impl Technique {
            /// Those of classic Sudoku, simplest first. [`Self::every`] has the others too.
            pub const ALL: &[Self] = &[$(Self::$classic,)*];

            /// The first classic technique that does not come before it.
            const fn next_classic(self) -> Self {
                match self { $(Self::$other => Self::$next,)* classic => classic }
            }
        }
    };
    ($($variant:ident $id:literal $message:ident $level:ident,)*) => {
        /// A named way to make progress. They compare in the ladder's order: simplest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
        }

        impl Technique {
            const DECLARED: &[Self] = &[$(Self::$variant,)*];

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
  classic {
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
  others {
    OddEven            "odd-even"            technique_odd_even            Easy    before Pointing,
    LastCell           "last-cell"           technique_last_cell           Easy    before Pointing,
    CageCombination    "cage-combination"    technique_cage_combination    Medium  before Pointing,
    ThermoBounds       "thermo-bounds"       technique_thermo_bounds       Medium  before Pointing,
    ArrowBounds        "arrow-bounds"        technique_arrow_bounds        Medium  before Pointing,
    DotPair            "dot-pair"            technique_dot_pair            Medium  before Pointing,
    XvPair             "xv-pair"             technique_xv_pair             Medium  before Pointing,
    NegativeConstraint "negative-constraint" technique_negative_constraint Medium  before Pointing,
    WhisperHighLow     "whisper-high-low"    technique_whisper_high_low    Medium  before Pointing,
    RenbanRun          "renban-run"          technique_renban_run          Medium  before Pointing,
    Palindrome         "palindrome"          technique_palindrome          Medium  before Pointing,
    BetweenBounds      "between-bounds"      technique_between_bounds      Medium  before Pointing,
    RegionSum          "region-sum"          technique_region_sum          Medium  before Pointing,
    SandwichSum        "sandwich-sum"        technique_sandwich_sum        Medium  before Pointing,
    LittleKillerSum    "little-killer-sum"   technique_little_killer_sum   Medium  before Pointing,
    Quadruple          "quadruple"           technique_quadruple           Medium  before Pointing,
    Innie              "innie"               technique_innie               Medium  before Pointing,
    Outie              "outie"               technique_outie               Medium  before Pointing,
    MustHold           "must-hold"           technique_must_hold           Hard    before NakedTriple,
    RenbanDigits       "renban-digits"       technique_renban_digits       Hard    before NakedTriple,
    Crossover          "crossover"           technique_crossover           Hard    before NakedTriple,
    CageSplit          "cage-split"          technique_cage_split          Hard    before NakedTriple,
    Innies             "innies"              technique_innies              Hard    before NakedTriple,
    Outies             "outies"              technique_outies              Hard    before NakedTriple,
    HiddenWindow       "hidden-window"       technique_hidden_window       Hard    before XWing,
    LawOfLeftovers     "law-of-leftovers"    technique_law_of_leftovers    Hard    before XWing,
    EachWay            "each-way"            technique_each_way            Expert  before XWing,
    InniesAndOuties    "innies-and-outies"   technique_innies_and_outies   Expert  before XWing,
    ClueConflict       "clue-conflict"       technique_clue_conflict       Expert  before XWing,
    CluePair           "clue-pair"           technique_clue_pair           Master  before RemotePair,
    LongSum            "long-sum"            technique_long_sum            Master  before RemotePair,
    ClueForcingChain   "clue-forcing-chain"  technique_clue_forcing_chain  Extreme before NestedNet,
    ClueNet            "clue-net"            technique_clue_net            Extreme before NestedNet,
  }
}

/// The error for a text that is no technique's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no technique called {0:?}")]
pub struct UnknownTechnique(String);

impl Technique {
    /// Those of every size and rule, simplest first.
    pub fn every() -> &'static [Self] {
        static SORTED: LazyLock<Vec<Technique>> = LazyLock::new(|| {
            let before =
                |next| Technique::DECLARED.iter().filter(move |t| t.next_classic() == next);
            let others = |next| before(next).skip(1).copied();
            Technique::ALL.iter().flat_map(|&next| others(next).chain([next])).collect()
        });
        &SORTED
    }

    /// Whether classic Sudoku has it.
    pub fn is_classic(self) -> bool {
        self.next_classic() == self
    }

    /// Whether it is a forcing chain or a net, which are the last resort.
    pub fn is_forcing(self) -> bool {
        self.level() == Level::Extreme
    }

    /// Whether it relies on the puzzle having only one solution.
    pub fn needs_uniqueness(self) -> bool {
        (Self::UniqueRectangle2..=Self::AvoidableRectangle).contains(&self)
            || matches!(
                self,
                Self::UniqueRectangle1 | Self::UniqueLoop | Self::BugPlusOne | Self::BugPlusMany
            )
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |own: Self| (own.next_classic() as u8, own.is_classic(), own as u8);
        rank(*self).cmp(&rank(*other))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
        let named =
            Self::DECLARED.iter().find(|technique| technique.id().eq_ignore_ascii_case(text));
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
