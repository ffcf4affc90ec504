//! What the search needs of a problem. The two traits keep apart what the model may see from the
//! rules, which only training, the verified mode and the final check may use.

use crate::Trail;

/// The number of an action: a digit in a cell, or a literal made true.
pub type Action = usize;

/// A problem as the model sees it: nodes, and for each attention head the nodes that it joins.
/// The first nodes are the actions.
pub trait Problem {
    /// How many attention heads there are.
    const HEADS: usize;

    /// How many actions there are.
    fn actions(&self) -> usize;

    /// How many nodes there are, the actions included.
    fn nodes(&self) -> usize {
        self.actions()
    }

    /// The action that a node stands for.
    fn action_of(&self, node: usize) -> Action {
        node
    }

    /// Bit `h` is set if head `h` lets the first node attend to the second.
    fn link(&self, node: usize, other: usize) -> u8;

    /// Each node's input symbol. For an action: 0 untouched, 1 given or taken, 2 struck out.
    fn symbols(&self, trail: &Trail) -> Vec<u8>;
}

/// The symbols of the action nodes.
pub(crate) fn action_symbols(actions: usize, trail: &Trail) -> Vec<u8> {
    let mut symbols = vec![0; actions];
    trail.struck().iter().for_each(|&action| symbols[action] = 2);
    trail.taken().iter().for_each(|&action| symbols[action] = 1);
    symbols
}

/// What the basic rules make of a trail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No solution goes on from here.
    Contradiction,
    /// At least one action, in order and without repeats.
    Forced(Vec<Action>),
    /// Nothing is forced, so a guess is needed.
    Stalled,
    /// The problem is finished.
    Solved,
}

impl Verdict {
    pub(crate) fn of(mut forced: Vec<Action>, is_full: bool) -> Self {
        forced.sort_unstable();
        forced.dedup();
        match (forced.is_empty(), is_full) {
            (false, _) => Self::Forced(forced),
            (true, false) => Self::Stalled,
            (true, true) => Self::Solved,
        }
    }
}

/// A problem's basic rules.
pub trait Verifier {
    /// What the rules make of the actions so far.
    fn verdict(&self, trail: &Trail) -> Verdict;

    /// The actions that are not taken or struck out, and conflict with none taken, in order.
    fn open(&self, trail: &Trail) -> Vec<Action>;

    /// Takes forced actions until there are none.
    fn follow_rules(&self, trail: &mut Trail) -> Verdict {
        loop {
            match self.verdict(trail) {
                Verdict::Forced(actions) => actions.into_iter().for_each(|next| trail.take(next)),
                verdict => return verdict,
            }
        }
    }

    /// Whether the rules finish the problem after this guess.
    fn is_backdoor(&self, trail: &Trail, action: Action) -> bool {
        let mut trial = trail.clone();
        trial.take(action);
        self.follow_rules(&mut trial) == Verdict::Solved
    }

    /// The open actions after which the rules finish the problem.
    fn backdoors(&self, trail: &Trail) -> Vec<Action> {
        self.open(trail).into_iter().filter(|&action| self.is_backdoor(trail, action)).collect()
    }
}
