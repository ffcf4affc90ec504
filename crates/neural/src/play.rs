//! Choosing tokens, unaided or verified, for any problem and any policy.

use serde::{Deserialize, Serialize};

use crate::{Problem, Search, Stop, Token, Trail, Turn, Verdict, Verifier};

/// The tokens that follow the actions in [`Policy::rules`].
const OTHERS: [Token; 3] = [Token::DeadEnd, Token::RulesEnd, Token::End];

/// A model could not be loaded or run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the model cannot be used: {0}")]
pub struct ModelError(pub(crate) String);

/// What gives each token its logit. It sees a [`Problem`], and so can call on no rule.
pub trait Policy {
    /// A logit for each action, then for dead end, rules-end and end.
    fn rules(&self, problem: &impl Problem, trail: &Trail) -> Result<Vec<f32>, ModelError>;

    /// A logit for each action as a guess.
    fn guess(&self, problem: &impl Problem, trail: &Trail) -> Result<Vec<f32>, ModelError>;
}

/// Whether the rules may overrule the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// The likeliest token is taken, whatever it is.
    Unaided,
    /// The likeliest token that the rules allow is taken.
    Verified,
}

/// The next token, and how it was chosen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The token that is written.
    pub token: Token,
    /// The policy's probability for each token. Empty for a level.
    pub chances: Vec<(Token, f32)>,
    /// The policy's own choice, if the verifier stepped in.
    pub overruled: Option<Token>,
}

impl Choice {
    /// The next token, with no help; none once the search has stopped.
    pub fn unaided(
        policy: &impl Policy,
        problem: &impl Problem,
        search: &Search,
    ) -> Result<Option<Self>, ModelError> {
        let logits = match search.turn() {
            Turn::Stopped(_) => return Ok(None),
            Turn::Level => {
                let token = Token::Level(search.trail().depth() + 1);
                return Ok(Some(Self { token, chances: Vec::new(), overruled: None }));
            }
            Turn::Rules => policy.rules(problem, search.trail())?,
            Turn::Guess => policy.guess(problem, search.trail())?,
        };
        let tokens = (0..problem.actions()).map(Token::Act).chain(OTHERS);
        let chances = Vec::from_iter(tokens.zip(softmax(logits)));
        Ok(likeliest(&chances, |_| true).map(|token| Self { token, chances, overruled: None }))
    }

    /// The next token in either mode.
    pub fn next(
        policy: &impl Policy,
        problem: &(impl Problem + Verifier),
        search: &Search,
        mode: Mode,
    ) -> Result<Option<Self>, ModelError> {
        let choice = Self::unaided(policy, problem, search)?;
        Ok(choice.map(|choice| match mode {
            Mode::Unaided => choice,
            Mode::Verified => choice.verified(problem, search),
        }))
    }

    /// The policy's probability for the token that was taken.
    pub fn chance(&self) -> Option<f32> {
        self.chances.iter().find(|(token, _)| *token == self.token).map(|&(_, chance)| chance)
    }

    fn verified(self, verifier: &impl Verifier, search: &Search) -> Self {
        let valid = valid_tokens(verifier, search);
        match likeliest(&self.chances, |token| valid.contains(&token)) {
            Some(token) if token != self.token => {
                Self { token, overruled: Some(self.token), ..self }
            }
            _ => self,
        }
    }
}

/// The tokens that the rules allow next, unless a level is due.
pub fn valid_tokens(verifier: &impl Verifier, search: &Search) -> Vec<Token> {
    let actions = match verifier.verdict(search.trail()) {
        _ if search.turn() == Turn::Guess => verifier.open(search.trail()),
        Verdict::Forced(actions) => actions,
        Verdict::Contradiction => return vec![Token::DeadEnd],
        Verdict::Stalled => return vec![Token::RulesEnd],
        Verdict::Solved => return vec![Token::End],
    };
    actions.into_iter().map(Token::Act).collect()
}

/// A finished search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The search, as it finished.
    pub search: Search,
    /// The model said "end", and its answer passed the check.
    pub is_solved: bool,
    /// How many tokens the verifier overruled.
    pub interventions: u32,
}

/// Plays a problem to the end. `watch` sees each choice, and the search before it.
pub fn play(
    policy: &impl Policy,
    problem: &(impl Problem + Verifier),
    mode: Mode,
    mut watch: impl FnMut(&Search, &Choice),
) -> Result<Outcome, ModelError> {
    let (mut search, mut interventions) = (Search::default(), 0);
    while let Some(choice) = Choice::next(policy, problem, &search, mode)? {
        watch(&search, &choice);
        interventions += u32::from(choice.overruled.is_some());
        search.apply(choice.token);
    }
    Ok(Outcome { is_solved: is_solved(problem, &search), search, interventions })
}

/// Whether the model has said "end", and is right.
fn is_solved(verifier: &impl Verifier, search: &Search) -> bool {
    search.stop() == Some(Stop::Ended) && verifier.verdict(search.trail()) == Verdict::Solved
}

fn likeliest(chances: &[(Token, f32)], is_allowed: impl Fn(Token) -> bool) -> Option<Token> {
    let allowed = chances.iter().filter(|&&(token, _)| is_allowed(token));
    allowed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|&(token, _)| token)
}

fn softmax(mut logits: Vec<f32>) -> Vec<f32> {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).exp());
    let total: f32 = logits.iter().sum();
    logits.into_iter().map(|weight| weight / total).collect()
}
