//! A puzzle while a format is still reading it.

use nonet_layout::{
    Clue, Drawn, Grid, Kind, Layout, LayoutError, Puzzle, Shape, Size, Sketch, kinds,
};
use nonet_text::{list, t};
use serde_json::Value as Json;

use crate::entry::Details;
use crate::error::unknown;
use crate::prose::{Prose, stated_rule};
use crate::{Entry, Outcome, ReadErrorKind, json};

#[derive(Clone)]
pub struct Draft {
    pub size: Size,
    pub givens: Vec<u8>,
    /// A label for each cell. They start as the ordinary boxes.
    pub regions: Vec<u8>,
    pub rules: String,
    clues: Vec<Clue>,
    details: Details,
}

impl Draft {
    pub fn new(side: usize) -> Outcome<Self> {
        let size = Size::new(side).ok_or(ReadErrorKind::Size(side))?;
        Ok(Self {
            size,
            givens: vec![0; size.area()],
            regions: size.cells().map(|cell| size.box_of(cell)).collect(),
            rules: String::new(),
            clues: Vec::new(),
            details: Details::default(),
        })
    }

    /// It stops at the limit, so that no input makes a format work for long.
    pub fn add(&mut self, clue: Clue) -> Outcome<()> {
        if self.clues.len() == Layout::MOST_CLUES {
            return Err(LayoutError::TooManyClues.into());
        }
        self.clues.push(clue);
        Ok(())
    }

    pub fn has(&self, kind: &Kind) -> bool {
        self.clues.iter().any(|clue| clue.kind == kind)
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn title(&self) -> &str {
        self.details.title.as_deref().unwrap_or_default()
    }

    /// The error for the clue of this kind that would be added next.
    pub fn fault(&self, kind: &'static Kind, fault: impl Into<String>) -> ReadErrorKind {
        let number = self.clues.iter().filter(|clue| clue.kind == kind).count() + 1;
        ReadErrorKind::Clue { kind: kind.name, number, fault: fault.into() }
    }

    /// Notes something that may be a rule. The first one is the one that a refusal names.
    pub fn doubt(&mut self, doubt: impl Into<String>) {
        self.details.doubt.get_or_insert_with(|| doubt.into());
    }

    pub fn set_given(&mut self, index: usize, value: &Json) -> Outcome<()> {
        let text = json::text(value);
        let digit = json::digit(&text);
        self.givens[index] = match digit {
            _ if text.is_empty() => 0,
            Some(digit @ 1..) => digit,
            _ => {
                let place = self.size.cell_at(index).map(|cell| self.size.name(cell));
                let found = text.chars().take(20).collect();
                return Err(ReadErrorKind::Symbol { place: place.unwrap_or_default(), found });
            }
        };
        Ok(())
    }

    /// Takes in a named fact about the puzzle, and says whether the name is known.
    pub fn describe(&mut self, name: &str, value: &Json) -> Outcome<bool> {
        let text = || Some(json::text(value)).filter(|text| !text.is_empty());
        let is_global = |kind: &&&Kind| kind.shape == Shape::Global && kind.key == name;
        match name {
            "title" => self.details.title = text(),
            "author" => self.details.author = text(),
            "rules" | "ruleset" => {
                let parts = [value].into_iter().chain(json::items(value)).filter_map(Json::as_str);
                parts.for_each(|part| self.rules.extend([part, "\n"]));
            }
            "solution" => {
                let stated = json::digits(value).filter(|digits| digits.len() == self.size.area());
                self.details.solution = stated.or(self.details.solution.take());
            }
            _ if name.starts_with("msg") => {}
            _ if name.starts_with("fog") => return unknown("fog"),
            _ => match kinds::ALL.iter().find(is_global) {
                Some(kind) if json::is_true(value) => self.add(Clue::global(kind))?,
                Some(_) if json::is_blank(value) => {}
                _ => return Ok(false),
            },
        }
        Ok(true)
    }

    /// Setters keep facts in the values of cages, as in `title: Hops`. Says whether this is one.
    pub fn describe_from_cage(&mut self, value: &Json) -> Outcome<bool> {
        let text = json::text(value);
        if ["fow", "foglight"].contains(&&*text.to_lowercase()) {
            return unknown("fog");
        }
        match text.split_once(':') {
            Some((name, fact)) => self.describe(&name.trim().to_lowercase(), &fact.trim().into()),
            None => Ok(false),
        }
    }

    pub fn finish(mut self) -> Outcome {
        let layout = Layout::new(self.size, Some(&self.regions), self.clues)?;
        let prose = Prose::new(&self.rules);
        prose.refuse_foreign_rules()?;
        // A sentence tells the reader of a refusal more than any other doubt does.
        if let Some(sentence) = prose.first_unexplained(&layout) {
            self.details.doubt = Some(stated_rule(sentence));
        }
        self.details.rules = self.rules;
        Ok(Entry::new(Puzzle::new(layout, self.givens)?.into(), self.details))
    }

    /// Finishes with a drawing in place of the clues.
    pub fn finish_as_drawn(self, unknown: String, sketch: Sketch) -> Outcome {
        let Self { size, givens, regions, mut rules, clues, details } = self;
        if rules.trim().is_empty() {
            // Nothing else would tell the player of a rule that has no drawing, such as anti-knight.
            let globals = Vec::from_iter(clues.into_iter().filter(|clue| !clue.kind.has_cells()));
            let names = Layout::new(size, None, globals).map(|own| own.rules()).unwrap_or_default();
            rules = list::commas(names.into_iter().map(|rule| t!(rule_name, rule)));
        }
        // As regions, rows add no rule, and so no conflict that the puzzle does not have.
        let rows = Vec::from_iter(size.cells().map(|cell| size.place(cell).0 as u8));
        let layout = |regions| Layout::new(size, Some(regions), Vec::new());
        let puzzle = Puzzle::new(layout(&regions).or_else(|_| layout(&rows))?, givens)?;
        let solution = details.solution.as_ref().map(|digits| Grid::from_numbers(size, digits));
        let solution = solution.filter(|grid| !grid.filled().is_empty());
        let drawn = Some(Drawn { unknown, sketch, solution });
        Ok(Entry::new(puzzle.into(), Details { rules, drawn, ..details }))
    }
}
