//! The usual wording of each rule. A kind that is missing here is still read from keys; sentences
//! about it are merely doubts.

use nonet_layout::Kind;
use nonet_layout::kinds::*;

use super::sentence::Sentence;

/// Words that state no rule by themselves, beyond those of plain Sudoku.
const COMMON: &str = "a additionally addition all allowed along also an and any appear appears apply \
    applies are as at be both box boxes by can cannot cell cells classic clue clues column columns \
    contain containing contains default digit digits do does don each eg every exactly fill for from \
    given grid has have ie if in include indicate indicated indicates inside into irregular is it its \
    marked may must never no non normal not number numbers of on once one or other outlined place placed \
    puzzle region regions regular repeat repeated repeating repeats repetition row rows rule rules s \
    show shown shows so standard such sudoku t that the their there these they this through to usual \
    value values where which will with within without";

/// For any clue that is drawn in a colour.
const COLOURS: &str = "blue gray green grey line lines magenta orange pink purple red thick thin";
const SUMS: &str = "add adds equal give gives sum summing sums total totals up";
const MOVES: &str = "anti apart away between chess differ different equal identical move same \
    see separated single themselves itself two";
const EDGES: &str = "adjacent between connect connected connecting connects constraint join joined \
    joins necessarily negative pair pairs possible separate separated separates side either still two";

struct Wording {
    kinds: &'static [&'static Kind],
    /// A sentence is about these kinds if it says something from each group of one of these lists.
    signs: &'static [&'static [&'static str]],
    words: &'static [&'static str],
}

static WORDINGS: &[Wording] = &[
    Wording {
        kinds: &[&RISING_DIAGONAL, &FALLING_DIAGONAL],
        signs: &[
            &["diagonal|diagonals", "repeat*|contain*|once|differ*|unique|distinct"],
            &["sudoku x|x sudoku|diagonal sudoku"],
        ],
        words: &[COLOURS, "diagonal diagonals either long main negative positive two well x"],
    },
    Wording {
        kinds: &[&EXTRA_REGION],
        signs: &[
            &["windoku|window*|hyper*"],
            &["extra|shaded|grey|gray|colo*|highlighted", "region*|area*|box*"],
        ],
        words: &["area areas colored coloured extra gray grey shaded window windows"],
    },
    Wording {
        kinds: &[&DISJOINT_GROUPS],
        signs: &[
            &["disjoint"],
            &["same|corresponding", "position*|place|location*", "box*|region*"],
        ],
        words: &[
            "corresponding differ different disjoint groups identical location position positions \
            relative respective same sets share two",
        ],
    },
    Wording {
        kinds: &[&ANTI_KNIGHT],
        signs: &[&["knight*|antiknight"]],
        words: &[MOVES, "antiknight knight knights"],
    },
    Wording {
        kinds: &[&ANTI_KING],
        signs: &[&["king|kings|antiking"], &["touch*|adjacent", "diagonally"]],
        words: &[MOVES, "adjacent antiking diagonally even king kings touch touching"],
    },
    Wording {
        kinds: &[&NON_CONSECUTIVE],
        signs: &[&["consecutive|nonconsecutive"]],
        words: &[
            "adjacent consecutive edge horizontally neighboring neighbors neighbouring neighbours \
            never nonconsecutive orthogonal orthogonally share sharing two vertically",
        ],
    },
    Wording {
        kinds: &[&KILLER],
        signs: &[&["cage*|killer*|dashed|dotted"]],
        words: &[SUMS, "cage cages corner left present provided small top upper when written"],
    },
    Wording {
        kinds: &[&LITTLE_KILLER],
        signs: &[&["little killer*"], &["diagonal*", "sum*|total*|add*"]],
        words: &[SUMS, "arrow arrows diagonal diagonals killers outside"],
    },
    Wording {
        kinds: &[&SANDWICH],
        signs: &[&["sandwich*"], &["between", "1|1s|lowest|smallest", "sum*|total*"]],
        words: &[SUMS, "1 9 appearing between outside sandwiched"],
    },
    Wording {
        kinds: &[&ARROW],
        signs: &[&["arrow*"]],
        words: &[SUMS, "arrows attached circle circled circles connected corresponding pill"],
    },
    Wording {
        kinds: &[&THERMO],
        signs: &[&["thermo*|bulb*"]],
        words: &[
            "away bulb end gray grey increase increasing move round starting strictly thermometer \
            thermometers thermos tip tips",
        ],
    },
    Wording {
        kinds: &[&WHITE_DOT],
        signs: &[&["kropki"], &["white", "consecutive|differ*"]],
        words: &[EDGES, "1 consecutive differ difference dot dots white"],
    },
    Wording {
        kinds: &[&BLACK_DOT],
        signs: &[&["kropki"], &["black", "ratio|double|twice|half"]],
        words: &[EDGES, "1 2 black dot dots double ratio twice"],
    },
    Wording {
        kinds: &[&XV],
        signs: &[&["xv"], &["x|v|xs|vs", "sum*|add*|total*"]],
        words: &[EDGES, SUMS, "5 10 five ten v vs x xes xs"],
    },
    Wording {
        kinds: &[&RENBAN],
        signs: &[
            &["renban*"],
            &["line*", "consecutive", "set|sets|sequence|order|run|string|group|pair"],
        ],
        words: &[COLOURS, "consecutive distinct form nonrepeating order sequence set"],
    },
    Wording {
        kinds: &[&WHISPERS],
        signs: &[&["whisper*"], &["line*", "differ*|apart", "at least|or more|minimum|or greater"]],
        words: &[
            COLOURS,
            "5 adjacent differ difference five german least minimum more neighboring \
            neighbors neighbouring neighbours two whisper",
        ],
    },
    Wording {
        kinds: &[&PALINDROME],
        signs: &[&["palindrom*"], &["line*", "read*", "same"]],
        words: &[
            COLOURS,
            "backward backwards direction directions either ends form forward forwards \
            palindromes palindromic read reads same sequence",
        ],
    },
    Wording {
        kinds: &[&BETWEEN],
        signs: &[&["between line*"], &["line*", "between|inbetween", "circle*|ends|bulb*"]],
        words: &[COLOURS, "attached circle circled circles end ends lie strictly two"],
    },
    Wording {
        kinds: &[&REGION_SUM],
        signs: &[
            &["region sum*"],
            &["line*", "same|equal", "sum*|total*", "box*|region*|segment*"],
        ],
        words: &[COLOURS, SUMS, "borders divide passes same segment segments"],
    },
    Wording { kinds: &[&ODD], signs: &[&["odd"]], words: &["circle circles gray grey shaded"] },
    Wording {
        kinds: &[&EVEN],
        signs: &[&["even", "square*|odd"]],
        words: &["gray grey shaded square squares"],
    },
    Wording {
        kinds: &[&QUADRUPLE],
        signs: &[&["quad*"], &["circle*", "surround*|touching|four|4|2x2|around"]],
        words: &["4 circle circles four least quadruples somewhere surrounding touching white"],
    },
];

fn wording_of(kind: &Kind) -> Option<&'static Wording> {
    WORDINGS.iter().find(|wording| wording.kinds.contains(&kind))
}

pub fn is_about(sentence: &Sentence, kind: &Kind) -> bool {
    wording_of(kind).is_some_and(|wording| wording.signs.iter().any(|sign| sentence.says_all(sign)))
}

/// How many of its words are not common, not in the wording of these kinds, and not in these names.
pub fn strange_words(sentence: &Sentence, kinds: &[&Kind], names: &[&str]) -> usize {
    let lists = kinds.iter().filter_map(|kind| wording_of(kind)).flat_map(|wording| wording.words);
    let names = names.iter().copied().chain(kinds.iter().map(|kind| kind.name));
    let known = lists.copied().chain([COMMON]).chain(names).flat_map(|list| list.split([' ', '-']));
    let known = Vec::from_iter(known);
    // A size such as `3x3`, or the range of the digits. Other numbers make a rule of their own.
    let is_range = sentence.says("1 to|1 through|1 4|1 6|1 8|1 9|1 12|1 16");
    let is_number = |word: &str| {
        (is_range || word.contains('x')) && word.split('x').all(|part| part.parse::<u8>().is_ok())
    };
    sentence.words().filter(|word| !is_number(word) && !known.contains(word)).count()
}
