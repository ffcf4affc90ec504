//! Instances as text, in the DIMACS layout.

use std::fmt;
use std::mem::take;

use super::Sat;
use crate::Action;

/// Attention is quadratic in the size of an instance.
pub const MOST_VARIABLES: usize = 100;
pub const MOST_CLAUSES: usize = 100;

/// Why a text is not a 1-in-3 SAT instance.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SatError {
    /// The `p cnf` line is malformed.
    #[error("a header reads \"p cnf VARIABLES CLAUSES\"")]
    Header,
    /// It has too many variables or clauses.
    #[error("an instance may have up to {MOST_VARIABLES} variables and {MOST_CLAUSES} clauses")]
    TooLarge,
    /// This word is not one of its literals.
    #[error("{0:?} is not a literal of this instance")]
    Literal(String),
    /// A clause does not have three different variables.
    #[error("a clause needs three literals, on three different variables")]
    Clause,
    /// The header's count of clauses is wrong.
    #[error("the header promises {promised} clauses, and there are {found}")]
    Count {
        /// The header's count.
        promised: usize,
        /// How many there are.
        found: usize,
    },
    /// It has no clause.
    #[error("there is no clause")]
    Empty,
}

/// An instance with its first line, or a fault with its own.
pub type SatReading = (u64, Result<Sat, SatError>);

/// Reads instances a line at a time. A header starts a new one, and a lone instance needs none.
#[derive(Default)]
pub struct SatReader {
    line: u64,
    draft: Option<Draft>,
}

#[derive(Default)]
struct Draft {
    start: u64,
    header: Option<(usize, usize)>,
    clauses: Vec<[Action; 3]>,
    /// The clause being read.
    pending: Vec<Action>,
    fault: Option<(u64, SatError)>,
}

fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

impl SatReader {
    /// Whether a line is blank or a comment.
    pub fn skips(line: &str) -> bool {
        trimmed(line).chars().next().is_none_or(|first| "c#%".contains(first))
    }

    /// Whether the line starts an instance.
    pub fn is_header(line: &str) -> bool {
        trimmed(line).split_whitespace().next() == Some("p")
    }

    /// Takes the next line. If that starts an instance, the one before is complete.
    pub fn line(&mut self, text: &str) -> Option<SatReading> {
        self.line += 1;
        let text = trimmed(text);
        if Self::skips(text) {
            return None;
        }
        let complete = self.draft.take_if(|_| text.starts_with('p')).map(Draft::finish);
        let draft = self.draft.get_or_insert(Draft { start: self.line, ..Draft::default() });
        if draft.fault.is_none() {
            draft.fault = draft.read(text).err().map(|fault| (self.line, fault));
        }
        complete
    }

    /// The last instance.
    pub fn finish(self) -> SatReading {
        self.draft.map_or((self.line.max(1), Err(SatError::Empty)), Draft::finish)
    }
}

impl Draft {
    fn read(&mut self, text: &str) -> Result<(), SatError> {
        let mut words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        if text.starts_with('p') {
            if !words.by_ref().take(2).eq(["p", "cnf"]) {
                return Err(SatError::Header);
            }
            let sizes: Result<Vec<usize>, _> = words.map(str::parse).collect();
            let Ok(&[variables, clauses]) = sizes.as_deref() else { return Err(SatError::Header) };
            self.header = Some((variables, clauses));
            return (variables <= MOST_VARIABLES && clauses <= MOST_CLAUSES)
                .then_some(())
                .ok_or(SatError::TooLarge);
        }
        words.try_for_each(|word| self.word(word))?;
        // The closing 0 may be left out at the end of a line.
        if self.pending.len() == 3 { self.end_clause() } else { Ok(()) }
    }

    fn word(&mut self, word: &str) -> Result<(), SatError> {
        let unknown = || SatError::Literal(word.chars().take(20).collect());
        let number: isize = word.parse().map_err(|_| unknown())?;
        match (number.unsigned_abs(), self.header) {
            (0, _) if self.pending.is_empty() => Ok(()),
            (0, _) => self.end_clause(),
            (variable, Some((variables, _))) if variable > variables => Err(unknown()),
            (variable, _) if variable > MOST_VARIABLES => Err(SatError::TooLarge),
            _ if self.pending.len() == 3 => Err(SatError::Clause),
            (variable, _) => {
                self.pending.push(2 * (variable - 1) + usize::from(number < 0));
                Ok(())
            }
        }
    }

    fn end_clause(&mut self) -> Result<(), SatError> {
        match take(&mut self.pending)[..] {
            _ if self.clauses.len() == MOST_CLAUSES => Err(SatError::TooLarge),
            [a, b, c] if a / 2 != b / 2 && a / 2 != c / 2 && b / 2 != c / 2 => {
                self.clauses.push([a, b, c]);
                Ok(())
            }
            _ => Err(SatError::Clause),
        }
    }

    fn finish(self) -> SatReading {
        let found = self.clauses.len();
        let used = self.clauses.iter().flatten().map(|literal| literal / 2 + 1).max();
        let instance = match (self.fault, self.header, used) {
            (Some((line, fault)), ..) => return (line, Err(fault)),
            _ if !self.pending.is_empty() => Err(SatError::Clause),
            (_, Some((_, promised)), _) if promised != found => {
                Err(SatError::Count { promised, found })
            }
            (.., None) => Err(SatError::Empty),
            (_, Some((variables, _)), _) | (_, None, Some(variables)) => {
                Ok(Sat { variables, clauses: self.clauses })
            }
        };
        (self.start, instance)
    }
}

impl Sat {
    /// A literal as DIMACS writes it: its variable from 1, negative for false.
    pub fn number(literal: Action) -> isize {
        (literal / 2 + 1) as isize * if literal.is_multiple_of(2) { 1 } else { -1 }
    }

    /// Each clause's literals as DIMACS writes them: from 1, and negative if negated.
    pub fn clauses(&self) -> Vec<[isize; 3]> {
        self.clauses.iter().map(|clause| clause.map(Self::number)).collect()
    }
}

impl fmt::Display for Sat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "p cnf {} {}", self.variables, self.clauses.len())?;
        self.clauses().into_iter().try_for_each(|[a, b, c]| writeln!(f, "{a} {b} {c} 0"))
    }
}
