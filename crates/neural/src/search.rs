//! The harness. It applies tokens, undoes to the last guess, remembers what was tried and stops at a
//! limit. It knows no problem and no rule.

use serde::{Deserialize, Serialize};

use crate::{Action, Trail};

/// A search stops after this many tokens.
pub const TOKEN_LIMIT: u32 = 4000;

/// One word of a search's transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Token {
    /// Takes an action, which is forced or guessed.
    Act(Action),
    /// Nothing is forced, so a guess follows.
    RulesEnd,
    /// How many guesses will stand with the next. The harness writes it, as there is no choice.
    Level(usize),
    /// There is a contradiction, so the latest guess is taken back.
    DeadEnd,
    /// The problem is finished.
    End,
}

/// Which kind of token is due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    /// An action, rules-end, dead end or end.
    #[default]
    Rules,
    /// The depth of the guess that follows.
    Level,
    /// The guessed action.
    Guess,
    /// None, because the search is over.
    Stopped(Stop),
}

/// Why a search is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The model said that it had finished. It may be wrong.
    Ended,
    /// It met a dead end with no guess to take back.
    Exhausted,
    /// It reached [`TOKEN_LIMIT`].
    OutOfTokens,
}

/// How much a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Tokens written.
    pub tokens: u32,
    /// Guesses made, whether or not they still stand.
    pub guesses: u32,
    /// Dead ends met.
    pub dead_ends: u32,
}

/// A search by trial and error, which tokens drive.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    trail: Trail,
    turn: Turn,
    counts: Counts,
}

impl Search {
    /// The search that a transcript leaves.
    pub fn after(tokens: impl IntoIterator<Item = Token>) -> Self {
        let mut search = Self::default();
        tokens.into_iter().for_each(|token| search.apply(token));
        search
    }

    /// The actions that stand.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// Which kind of token is due.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// How much it has done.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Why it is over, if it is.
    pub fn stop(&self) -> Option<Stop> {
        if let Turn::Stopped(stop) = self.turn { Some(stop) } else { None }
    }

    /// Goes on by one token.
    pub fn apply(&mut self, token: Token) {
        if self.stop().is_some() {
            return;
        }
        self.counts.tokens += 1;
        self.turn = match token {
            Token::Act(action) if self.turn == Turn::Guess => {
                self.counts.guesses += 1;
                self.trail.guess(action);
                Turn::Rules
            }
            Token::Act(action) => {
                self.trail.take(action);
                Turn::Rules
            }
            Token::RulesEnd => Turn::Level,
            Token::Level(_) => Turn::Guess,
            Token::DeadEnd => {
                self.counts.dead_ends += 1;
                self.trail.back_out().map_or(Turn::Stopped(Stop::Exhausted), |_| Turn::Rules)
            }
            Token::End => Turn::Stopped(Stop::Ended),
        };
        if self.counts.tokens == TOKEN_LIMIT && self.stop().is_none() {
            self.turn = Turn::Stopped(Stop::OutOfTokens);
        }
    }
}
