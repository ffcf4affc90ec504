use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::terminal;

/// Short runs show no bar.
const QUIET_START: Duration = Duration::from_millis(700);

/// A progress bar on standard error, when that is a terminal, and output that keeps clear of it.
pub struct ProgressDisplay {
    bar: ProgressBar,
    show_at: Option<Instant>,
}

impl ProgressDisplay {
    /// `total` is in the same measure as [`Self::update`]'s `position`, if it is known.
    pub fn new(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {percent}%  {msg}  {eta} left",
            None => "{spinner} {msg}  {elapsed}",
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        Self { bar, show_at: Some(Instant::now() + QUIET_START) }
    }

    /// For input that a person is typing.
    pub fn never_shown() -> Self {
        Self { bar: ProgressBar::hidden(), show_at: None }
    }

    pub fn update(&mut self, position: u64, puzzles: u64) {
        if self.show_at.take_if(|time| *time <= Instant::now()).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_message(format!("{puzzles} puzzles"));
        self.bar.set_position(position);
    }

    pub fn print(&self, text: &str) -> io::Result<()> {
        self.bar.suspend(|| io::stdout().lock().write_all(text.as_bytes()))
    }

    pub fn warn(&self, cause: &str) {
        self.bar.suspend(|| terminal::warn(cause));
    }
}

impl Drop for ProgressDisplay {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
