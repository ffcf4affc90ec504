//! Puts an array back on one line, where a program has written each of its values on its own.

/// Takes each line, none for one past the limit, and how many of the text's lines it stands for.
pub type Sink<'a> = &'a mut dyn FnMut(Option<&str>, u64);

/// `undefined,` is the longest value, and a whole puzzle the longest array.
const LONGEST_VALUE: usize = 10;
const MOST_LINES: usize = 100;

/// The lines of an array so far, from its `[`.
#[derive(Default)]
pub struct IndentedArray(Vec<String>);

impl IndentedArray {
    pub fn line(&mut self, line: Option<&str>, sink: Sink) {
        let text = line.unwrap_or_default().trim();
        let is_open = (1..MOST_LINES).contains(&self.0.len());
        if is_open && text.starts_with(']') && self.0.len() > 1 {
            let values = String::from_iter(self.0[1..].iter().map(|value| value.trim()));
            sink(Some(&format!("[{values}]")), self.0.len() as u64 + 1);
            return self.0.clear();
        }
        let is_value = (1..=LONGEST_VALUE).contains(&text.len())
            && !text.trim_end_matches(',').contains([' ', ',', '[', ']']);
        let follows_comma = self.0.last().is_some_and(|last| last.trim_end().ends_with([',', '[']));
        if !(is_open && is_value && follows_comma) {
            self.finish(sink);
            if text != "[" && !text.ends_with(": [") {
                return sink(line, 1);
            }
        }
        self.0.extend(line.map(str::to_owned));
    }

    /// Passes on the lines that did not make an array, as they were.
    pub fn finish(&mut self, sink: Sink) {
        self.0.drain(..).for_each(|line| sink(Some(&line), 1));
    }
}
