use crate::Action;

/// All that the search remembers: the actions taken, and the guesses that failed. It knows no rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    taken: Vec<Action>,
    struck: Vec<Action>,
    /// The lengths of `taken` and `struck` before each guess that still stands.
    guesses: Vec<(usize, usize)>,
}

impl Trail {
    /// The actions that stand, in order.
    pub fn taken(&self) -> &[Action] {
        &self.taken
    }

    /// The guesses that led to a dead end from here or from further up.
    pub fn struck(&self) -> &[Action] {
        &self.struck
    }

    /// The guesses that still stand, oldest first.
    pub fn guesses(&self) -> impl Iterator<Item = Action> {
        self.guesses.iter().map(|&(place, _)| self.taken[place])
    }

    /// How many guesses still stand.
    pub fn depth(&self) -> usize {
        self.guesses.len()
    }

    /// Takes an action that is forced.
    pub fn take(&mut self, action: Action) {
        self.taken.push(action);
    }

    /// Takes an action that [`Self::back_out`] can undo.
    pub fn guess(&mut self, action: Action) {
        self.guesses.push((self.taken.len(), self.struck.len()));
        self.take(action);
    }

    /// Undoes the latest guess and all that followed it, and strikes it out. None if no guess stands.
    pub fn back_out(&mut self) -> Option<Action> {
        let (taken, struck) = self.guesses.pop()?;
        let guess = self.taken[taken];
        self.taken.truncate(taken);
        self.struck.truncate(struck);
        self.struck.push(guess);
        Some(guess)
    }
}
