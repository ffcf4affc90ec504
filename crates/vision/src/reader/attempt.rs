//! One try at reading the puzzle, on one lattice.

use nonet_grid::CellSet;

use super::classify::{Chances, Guess, Shape, quarter_turns};
use super::entries::Entries;
use super::ink::{self, Ink};
use super::lattice::Lattice;
use super::locate::BEYOND_DOUBT;
use super::network::ModelError;
use super::pyramid::Pyramid;
use super::rectify::Crops;
use super::styles::typeset_entries;
use super::verify::Verdict;
use super::{Part, Reader, advice, twins, writer};

/// The log odds of being an entry that leave no doubt of a digit's role, either way.
const SURE_ROLE: f32 = 9.0;
/// A cell with more chance than this of a blank holds no handwriting to compare.
const SURELY_BLANK: f32 = 0.99;
const SURE_BLANK: Chances = [1.0, 1e-9, 1e-9, 1e-9, 1e-9, 1e-9, 1e-9, 1e-9, 1e-9, 1e-9];
/// A corner of the grid may be outside the picture, but not a whole row or column.
const MOST_CLIPPED_FOR_REPAIR: usize = 3;

pub struct Attempt {
    /// Turned so that the puzzle is upright in it.
    pub lattice: Lattice,
    pub look: Look,
    pub verdict: Verdict,
    pub has_handwriting: bool,
}

/// The cells of one lattice, and what the network makes of them.
pub struct Look {
    pub crops: Crops,
    pub inks: Vec<Ink>,
    guesses: Vec<Guess>,
    shapes: Vec<Shape>,
}

impl Attempt {
    pub fn on(
        reader: &Reader,
        pyramid: &Pyramid,
        mut lattice: Lattice,
    ) -> Result<Self, ModelError> {
        let look_at = |lattice: &Lattice, closeness: f32| {
            let crops = Crops::cut(pyramid, lattice, closeness);
            let inks = ink::measure(&crops);
            let (mut guesses, shapes) = reader.classifier.guess(&inks)?;
            // Beyond the picture, its edge is smeared out, and that can look like a digit.
            for cell in advice::out_of_view(pyramid, lattice, 0.0) {
                guesses[cell.index()].chances = SURE_BLANK;
            }
            Ok(Look { crops, inks, guesses, shapes })
        };
        let mut look = look_at(&lattice, 1.0)?;
        if let turns @ 1.. = quarter_turns(&look.guesses, &look.inks) {
            lattice = (0..turns).try_fold(lattice.clone(), |l, _| l.turned()).unwrap_or(lattice);
            look = look_at(&lattice, 1.0)?;
        }
        let clipped = advice::out_of_view(pyramid, &lattice, 0.35);
        let (mut verdict, mut has_handwriting) = look.judge(reader, clipped);
        // A second, closer look settles many doubts. A great many mean that this is not the grid.
        if (1..30).contains(&verdict.doubtful.len()) {
            let closer = look_at(&lattice, 1.1)?.guesses;
            look.guesses = look.guesses.iter().zip(&closer).map(|(a, b)| a.with(b)).collect();
            (verdict, has_handwriting) = look.judge(reader, clipped);
        }
        Ok(Self { lattice, look, verdict, has_handwriting })
    }

    /// Whether the givens are a proper puzzle as they were read.
    pub fn is_proper(&self) -> bool {
        self.verdict.solution.is_ok() && self.verdict.repaired.is_empty()
    }

    /// Whether no other lattice is worth trying.
    pub fn is_settled(&self) -> bool {
        let Verdict { doubtful, givens, .. } = &self.verdict;
        // On plain lines, doubts about entries come from the hand, and another lattice will not help.
        let is_plain =
            self.lattice.evidence >= BEYOND_DOUBT && (*doubtful & givens.filled()).len() < 2;
        self.is_proper() && (doubtful.len() < 6 || is_plain)
    }

    /// Higher is better.
    pub fn merit(&self) -> f32 {
        let Verdict { solution, doubtful, repaired, .. } = &self.verdict;
        let doubts = doubtful.len() + 3 * repaired.len();
        f32::from(solution.is_ok()) * 100.0 + 60.0 * self.lattice.evidence - doubts as f32
    }
}

impl Look {
    /// The verdict, and whether there is handwriting. The picture's edge cuts the `clipped` cells.
    fn judge(&self, reader: &Reader, clipped: CellSet) -> (Verdict, bool) {
        let guesses = self.with_roles(clipped);
        let is_written = |guess: &Guess| guess.digit().is_some() && !guess.is_given();
        let written = CellSet::ALL.filter(|cell| is_written(&guesses[cell.index()]));
        // A grid that is cut off lacks givens, and a repair would invent some.
        let may_repair = reader.uses(Part::Repair) && clipped.len() <= MOST_CLIPPED_FOR_REPAIR;
        let (verdict, split) = self.givens(&guesses, written, may_repair);

        let open = CellSet::ALL - verdict.givens.filled() - verdict.repaired;
        let typeset = open.filter(|cell| guesses[cell.index()].is_given());
        let solution = verdict.solution.as_ref().ok().filter(|_| reader.uses(Part::Solution));
        let mut chances: Vec<_> = guesses.iter().map(|guess| guess.chances).collect();
        if reader.uses(Part::Writer) {
            let inked = (open - typeset).filter(|cell| chances[cell.index()][0] < SURELY_BLANK);
            chances = writer::adapted(inked, &chances, &self.shapes, solution);
        }
        let mut entries = Entries::read(open, typeset, &chances, solution);
        // The solution chose the hand's models, so what they overturn could be a mistake too.
        let overturned = open.filter(|cell| entries.digits[cell] != guesses[cell.index()].digit());
        entries.doubtful |= overturned;
        entries.certain -= overturned;
        (verdict.with_entries(open, &entries, &split), !written.is_empty())
    }

    /// The guesses, with print told from handwriting. Half a printed digit is nobody's twin, so a
    /// clipped one is a given unless the rest of the page shows that someone has written on it.
    fn with_roles(&self, clipped: CellSet) -> Vec<Guess> {
        let mut guesses = twins::weighed(&self.guesses, &self.inks);
        let is_written = |guess: &Guess| guess.digit().is_some() && guess.entry_odds > 3.0;
        let written = (CellSet::ALL - clipped).filter(|cell| is_written(&guesses[cell.index()]));
        for index in clipped.iter().map(|cell| cell.index()) {
            guesses[index].entry_odds =
                if written.len() < 2 { -SURE_ROLE } else { self.guesses[index].entry_odds };
        }
        guesses
    }

    /// The first split into givens and entries that makes a proper puzzle, repaired if need be.
    fn givens(
        &self,
        guesses: &[Guess],
        written: CellSet,
        may_repair: bool,
    ) -> (Verdict, Vec<Guess>) {
        let with_odds = |(cells, odds): (CellSet, f32)| {
            let mut guesses = guesses.to_vec();
            cells.iter().for_each(|cell| guesses[cell.index()].entry_odds = odds);
            guesses
        };
        // With no print at all, the puzzle may have been copied out by hand.
        let copied = guesses.iter().all(|guess| !guess.is_given()).then_some((written, -SURE_ROLE));
        let typeset = typeset_entries(&self.crops, &self.inks, guesses);
        let splits: Vec<_> = typeset.into_iter().chain(copied).map(with_odds).collect();
        let repair = if may_repair { Verdict::repaired } else { Verdict::as_read };
        let unrepaired = splits.iter().map(|split| (Verdict::as_read(split), split));
        let (verdict, split) = unrepaired
            .chain(splits.iter().map(|split| (repair(split), split)))
            .find(|(verdict, _)| verdict.solution.is_ok())
            .unwrap_or_else(|| (repair(&splits[0]), &splits[0]));
        (verdict, split.clone())
    }
}
