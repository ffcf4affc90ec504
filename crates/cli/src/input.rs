//! Streams items from a file, an argument or standard input, in constant memory.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use nonet_formats::{Entry, ReadError, ReadErrorKind, Reader, Reading};
use nonet_grid::{Grid, ParseError};

/// An item, or a near miss with its line and its cause. Line 0 stands for the whole input.
pub type Parsed<T> = Result<T, (u64, String)>;

/// Turns bytes into items, a piece at a time.
pub trait Parser: Send {
    type Item: Send;

    fn feed(&mut self, bytes: &[u8], found: &mut impl FnMut(Parsed<Self::Item>));

    fn finish(self, found: &mut impl FnMut(Parsed<Self::Item>));
}

impl Parser for Reader {
    type Item = Entry;

    fn feed(&mut self, bytes: &[u8], found: &mut impl FnMut(Parsed<Entry>)) {
        // A reading is larger than its line, so a few at a time stay in the cache.
        for piece in bytes.chunks(2048) {
            Reader::feed(self, piece);
            self.take().for_each(|reading| found(reading.map_err(fault)));
        }
    }

    fn finish(self, found: &mut impl FnMut(Parsed<Entry>)) {
        Reader::finish(self).into_iter().for_each(|reading| found(reading.map_err(fault)));
    }
}

pub fn fault(error: ReadError) -> (u64, String) {
    (error.line, error.to_string())
}

/// A fault's cause, after the name of its source and its line.
pub fn placed(source: &str, (line, cause): (u64, String)) -> String {
    match line {
        0 => format!("{source}: {cause}"),
        line => format!("{source}, line {line}: {cause}"),
    }
}

/// Whether an argument that names no file is a puzzle, or was meant for one.
fn is_puzzle(text: &str) -> bool {
    let is_read = |reading: &Reading| {
        !matches!(reading, Err(ReadError { cause: ReadErrorKind::Classic(_), .. }))
    };
    matches!(text.parse::<Grid>(), Ok(_) | Err(ParseError::Length(30..)))
        || text.contains("://")
        || text.starts_with("#/play?")
        || nonet_formats::read(text.as_bytes()).iter().any(is_read)
}

pub struct Input<P> {
    pub name: String,
    input: Box<dyn Read + Send>,
    buffer: Vec<u8>,
    /// None once the input has ended.
    parser: Option<P>,
    /// For the progress bar.
    pub bytes_read: u64,
}

impl<P: Parser> Input<P> {
    pub fn open(path: &Path, parser: P) -> io::Result<Self> {
        let (name, input): (_, Box<dyn Read + Send>) = if is_stdin(path) {
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else if let Some(puzzle) = path.to_str().filter(|text| !path.exists() && is_puzzle(text))
        {
            ("the argument".to_owned(), Box::new(io::Cursor::new(puzzle.to_owned())))
        } else {
            (path.display().to_string(), Box::new(File::open(path)?))
        };
        Ok(Self { name, input, buffer: vec![0; 1 << 18], parser: Some(parser), bytes_read: 0 })
    }

    /// The next items, or for each near miss its place and cause; none at the end. It does not wait
    /// for more input, so that a person or a program can send one puzzle and get its answer.
    pub fn next_items(&mut self) -> io::Result<Vec<Result<P::Item, String>>> {
        let mut items = Vec::new();
        while let Some(parser) = self.parser.as_mut().filter(|_| items.is_empty()) {
            let found = &mut |parsed: Parsed<P::Item>| {
                items.push(parsed.map_err(|fault| placed(&self.name, fault)))
            };
            match self.input.read(&mut self.buffer) {
                Ok(0) => self.parser.take().into_iter().for_each(|parser| parser.finish(found)),
                Ok(length) => {
                    self.bytes_read += length as u64;
                    parser.feed(&self.buffer[..length], found);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(items)
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// None unless it is a plain file, which standard input is too when it is redirected from one.
pub fn file_size(path: &Path) -> Option<u64> {
    let path = if is_stdin(path) { Path::new("/dev/stdin") } else { path };
    Some(path.metadata().ok().filter(|file| file.is_file())?.len())
}
