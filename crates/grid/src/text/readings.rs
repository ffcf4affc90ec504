use super::{Entry, ReadError, ReadErrorKind, Reading};
use crate::Grid;

/// A text's readings, in order. There may be hundreds of thousands, so the usual kind is kept small.
#[derive(Default)]
pub struct Readings(Vec<Compact>);

#[derive(Clone)]
enum Compact {
    Givens(Grid, Option<Box<str>>, u64),
    Entry(Box<Entry>),
    Error(ReadError),
}

impl Readings {
    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those from this index on.
    pub fn iter_from(&self, start: usize) -> impl Iterator<Item = Reading> + '_ {
        self.0.iter().skip(start).cloned().map(Compact::expand)
    }

    /// Drops the [`ReadErrorKind::Stray`] lines, for a text that may have a message in it.
    pub fn drop_strays(&mut self) {
        self.0.retain(
            |reading| !matches!(reading, Compact::Error(error) if error.cause == ReadErrorKind::Stray),
        );
    }

    pub(super) fn push_givens(&mut self, givens: Grid, title: Option<String>, line: u64) {
        self.0.push(Compact::Givens(givens, title.map(Into::into), line));
    }

    pub(super) fn push(&mut self, reading: Reading) {
        match reading {
            Ok(entry) if entry.is_only_givens() => {
                self.push_givens(entry.snapshot.givens, entry.title, entry.line)
            }
            Ok(entry) => self.0.push(Compact::Entry(entry.into())),
            Err(error) => self.0.push(Compact::Error(error)),
        }
    }

    pub(super) fn drain(&mut self) -> impl Iterator<Item = Reading> {
        self.0.drain(..).map(Compact::expand)
    }
}

impl Compact {
    fn expand(self) -> Reading {
        match self {
            Self::Givens(givens, title, line) => {
                Ok(Entry { title: title.map(Into::into), line, ..Entry::of(givens.into()) })
            }
            Self::Entry(entry) => Ok(*entry),
            Self::Error(error) => Err(error),
        }
    }
}
