//! Streams puzzles from a file or standard input, one a line, in constant memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use nonet_grid::{Grid, ParseError};

/// Only this much of a line is kept; a puzzle stands at its start.
const LINE_LIMIT: u64 = 4096;

pub struct Source {
    pub name: String,
    reader: BufReader<Box<dyn Read>>,
    line_number: u64,
    /// For the progress bar.
    pub bytes_read: u64,
}

pub struct Line {
    pub number: u64,
    text: Vec<u8>,
}

impl Source {
    pub fn open(path: &Path) -> io::Result<Self> {
        let (name, reader): (_, Box<dyn Read>) = if is_stdin(path) {
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else if let Some(puzzle) =
            path.to_str().filter(|text| text.parse::<Grid>().is_ok() && !path.exists())
        {
            ("the argument".to_owned(), Box::new(io::Cursor::new(puzzle.to_owned())))
        } else {
            (path.display().to_string(), Box::new(File::open(path)?))
        };
        let reader = BufReader::with_capacity(1 << 17, reader);
        Ok(Self { name, reader, line_number: 0, bytes_read: 0 })
    }

    /// The next lines that should hold puzzles; none at the end. It stops early rather than wait
    /// for more input, so that a person or a program can send one puzzle and get its answer.
    pub fn next_lines(&mut self, most: usize) -> io::Result<Vec<Line>> {
        let mut lines = Vec::new();
        while lines.len() < most && (lines.is_empty() || !self.reader.buffer().is_empty()) {
            let mut text = Vec::new();
            let mut length = (&mut self.reader).take(LINE_LIMIT).read_until(b'\n', &mut text)?;
            if length == 0 {
                break;
            }
            if length as u64 == LINE_LIMIT && !text.ends_with(b"\n") {
                length += self.reader.skip_until(b'\n')?;
            }
            self.bytes_read += length as u64;
            self.line_number += 1;
            let line = Line { number: self.line_number, text };
            if !matches!(line.content().first(), None | Some(b'#')) {
                lines.push(line);
            }
        }
        Ok(lines)
    }
}

impl Line {
    fn content(&self) -> &[u8] {
        self.text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.text).trim_ascii()
    }

    pub fn puzzle(&self) -> Result<Grid, String> {
        let field = self.content().split(|byte| b" \t,;".contains(byte)).next().unwrap_or_default();
        if field.len() as u64 >= LINE_LIMIT / 2 {
            return Err("the line is far longer than a puzzle's 81 cells".to_owned());
        }
        let text = str::from_utf8(field).map_err(|_| "the line is not UTF-8 text")?;
        text.parse::<Grid>().map_err(|error| match error {
            ParseError::Length(..=9) => format!("{error}; put each puzzle on one line"),
            _ => error.to_string(),
        })
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}
