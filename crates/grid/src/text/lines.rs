//! Bytes to lines, a piece at a time: UTF-8 or UTF-16, with any line ending.

use super::BYTE_LIMIT;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

/// Splits a text into lines, for any format that is read line by line.
#[derive(Default)]
pub struct Lines {
    encoding: Option<Encoding>,
    /// Bytes too few to be decoded yet.
    held: Vec<u8>,
    /// The line so far, in UTF-8.
    line: Vec<u8>,
    is_too_long: bool,
    after_return: bool,
}

/// Takes each line; none for one past the limit.
type Sink<'a> = &'a mut dyn FnMut(Option<&str>);

impl Lines {
    /// Takes the next bytes, and passes on each line that they complete.
    pub fn feed(&mut self, bytes: &[u8], sink: Sink) {
        if self.encoding == Some(Encoding::Utf8) {
            return self.split(bytes, sink);
        }
        self.held.extend(bytes);
        self.encoding = self.encoding.or_else(|| sniff(&self.held));
        let text = match self.encoding {
            None => return,
            Some(Encoding::Utf8) => std::mem::take(&mut self.held),
            Some(Encoding::Utf16 { big_endian }) => self.decode_held(big_endian).into_bytes(),
        };
        self.split(&text, sink);
    }

    /// Passes on the last line, if the text does not end with a line break.
    pub fn finish(&mut self, sink: Sink) {
        if self.encoding.is_none() {
            self.line = std::mem::take(&mut self.held);
        }
        if !self.line.is_empty() || self.is_too_long {
            self.end_line(sink);
        }
    }

    fn decode_held(&mut self, big_endian: bool) -> String {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units = Vec::from_iter(self.held.as_chunks().0.iter().map(|&pair| unit(pair)));
        // The first half of a surrogate pair waits for the second.
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.held.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }

    fn split(&mut self, bytes: &[u8], sink: Sink) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
            if std::mem::replace(&mut self.after_return, piece.ends_with(b"\r")) && piece == b"\n" {
                continue;
            }
            self.is_too_long |= self.line.len() + piece.len() > BYTE_LIMIT;
            if !self.is_too_long {
                self.line.extend(piece);
            }
            if self.after_return || piece.ends_with(b"\n") {
                self.line.pop();
                self.end_line(sink);
            }
        }
    }

    fn end_line(&mut self, sink: Sink) {
        // The strict check is the faster by far.
        let lossy = |_| String::from_utf8_lossy(&self.line);
        let text = || str::from_utf8(&self.line).map_or_else(lossy, Into::into);
        sink((!self.is_too_long).then(text).as_deref());
        self.line.clear();
        self.is_too_long = false;
    }
}

/// Without a byte-order mark, UTF-16 still shows by the zero byte in an ASCII character.
fn sniff(start: &[u8]) -> Option<Encoding> {
    Some(match start.first_chunk()? {
        [0xff, 0xfe] | [_, 0] => Encoding::Utf16 { big_endian: false },
        [0xfe, 0xff] | [0, _] => Encoding::Utf16 { big_endian: true },
        _ => Encoding::Utf8,
    })
}
