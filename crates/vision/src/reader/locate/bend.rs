//! Bends a lattice to follow the lines of a curved page.

use super::lines::Lines;
use crate::reader::lattice::Lattice;
use crate::reader::plane::argmax;
use crate::reader::pyramid::Pyramid;

const DENSITY: usize = 28;
/// Offsets are tried in steps of this many cells.
const STEP: f32 = 0.03;
/// How many steps aside to look for each line, in two rounds.
pub const FROM_AFAR: [usize; 2] = [13, 7];
pub const FROM_NEAR: [usize; 2] = [8, 5];
/// The bend is a polynomial of this many terms across the lines, times as many along them.
const ORDER: usize = 4;
const TERMS: usize = ORDER * ORDER;

/// Moves the lattice onto the lines, and along if it has rows or columns off the grid.
pub fn settle(pyramid: &Pyramid, mut flat: Lattice) -> Lattice {
    let (lattice, [down, across]) = follow(pyramid, flat.clone(), FROM_AFAR);
    let span = |lines: &Lines| [-lines.shortfall(), 9.0 - lines.shortfall()];
    let moved = lattice.reframed(span(&across), span(&down)).filter(|l| !l.is_near(&lattice, 0.5));
    let moved = moved.map(|moved| follow(pyramid, moved, FROM_AFAR).0);
    if let Some(better) = moved.filter(|moved| moved.evidence > lattice.evidence) {
        // It started from another outline's perspective, so a corner may have been left behind.
        let again = follow(pyramid, through_inner_crossings(&better), FROM_NEAR).0;
        return if again.evidence > 0.97 * better.evidence { again } else { better };
    }
    // Where lines are faint, digits can pull the lattice far for little gain.
    if !lattice.matches(&flat, 0.12) {
        flat.evidence = evidence_for(pyramid, &flat);
        if flat.evidence > 0.85 * lattice.evidence {
            return flat;
        }
    }
    lattice
}

/// The flat lattice that agrees with this one a cell in from each corner.
fn through_inner_crossings(lattice: &Lattice) -> Lattice {
    let outwards = [-9.0 / 7.0, 9.0 + 9.0 / 7.0];
    let inner = lattice.reframed([1.0, 8.0], [1.0, 8.0]);
    inner.and_then(|inner| inner.reframed(outwards, outwards)).unwrap_or_else(|| lattice.clone())
}

/// Returns the lattice with its evidence, and its lines.
pub fn follow(
    pyramid: &Pyramid,
    mut lattice: Lattice,
    reaches: [usize; 2],
) -> (Lattice, [Lines; 2]) {
    for steps in reaches {
        let [down, across] = Lines::of(pyramid, &lattice, DENSITY, 1).map(|l| Bend::fit(&l, steps));
        lattice = lattice.shifted(|column, row| {
            let (u, v) = (column as f32, row as f32);
            [down.at(u, v), across.at(v, u)]
        });
    }
    let lines = Lines::of(pyramid, &lattice, DENSITY, 1);
    lattice.evidence = evidence(&lines);
    (lattice, lines)
}

/// How plainly the picture shows the lattice as it is.
pub fn evidence_for(pyramid: &Pyramid, lattice: &Lattice) -> f32 {
    evidence(&Lines::of(pyramid, lattice, DENSITY, 1))
}

fn evidence(lines: &[Lines; 2]) -> f32 {
    let [down, across] = lines.each_ref().map(Lines::evidence);
    (down + across + down.min(across)) / 3.0
}

/// A smooth offset, so that a faint or missing line moves with its neighbours.
struct Bend([f32; TERMS]);

struct Sighting {
    terms: [f32; TERMS],
    offset: f32,
    weight: f32,
}

impl Bend {
    fn fit(lines: &Lines, steps: usize) -> Self {
        let sightings: Vec<_> = (0..10).flat_map(|line| trace(lines, line as f32, steps)).collect();
        // Least squares, reweighted so that a line traced onto something else loses its say.
        let mut bend = Self([0.0; TERMS]);
        for tolerance in [0.4, 0.15, 0.07, 0.05] {
            let mut system = [[0.0; TERMS + 1]; TERMS];
            for Sighting { terms, offset, weight } in &sightings {
                let weight =
                    weight / (1.0 + ((bend.of(terms) - offset) / tolerance).powi(2)).powi(2);
                for (equation, term) in system.iter_mut().zip(terms) {
                    let right_side = terms.iter().chain([offset]);
                    equation
                        .iter_mut()
                        .zip(right_side)
                        .for_each(|(sum, other)| *sum += weight * term * other);
                }
            }
            // The more a term bends, the more evidence it needs.
            let stiffness = |term: usize| 0.03 + 0.06 * (term / ORDER + term % ORDER) as f32;
            (0..TERMS).for_each(|term| system[term][term] += stiffness(term));
            bend = Self(solve(system));
        }
        bend
    }

    fn at(&self, across: f32, along: f32) -> f32 {
        self.of(&terms(across, along))
    }

    fn of(&self, terms: &[f32; TERMS]) -> f32 {
        self.0.iter().zip(terms).map(|(a, b)| a * b).sum()
    }
}

fn terms(across: f32, along: f32) -> [f32; TERMS] {
    let legendre = |place: f32| {
        let x = place / 4.5 - 1.0;
        [1.0, x, 1.5 * x * x - 0.5, (2.5 * x * x - 1.5) * x]
    };
    let (across, along) = (legendre(across), legendre(along));
    std::array::from_fn(|term| across[term / ORDER] * along[term % ORDER])
}

/// The smoothest strong path near one line, by dynamic programming along its nine lengths.
fn trace(lines: &Lines, line: f32, steps: usize) -> Vec<Sighting> {
    let offset = |choice: usize| (choice as f32 - steps as f32) * STEP;
    let choices = 0..=2 * steps;
    let after = |totals: &[f32], choice: usize| -> Vec<f32> {
        let kink = |previous: usize| 12.0 * (offset(previous) - offset(choice)).powi(2);
        totals.iter().enumerate().map(|(previous, total)| total - kink(previous)).collect()
    };
    let mut totals: Vec<Vec<f32>> = Vec::new();
    for length in 0..9 {
        let total = |choice: usize| {
            let before =
                totals.last().and_then(|last| after(last, choice).into_iter().reduce(f32::max));
            before.unwrap_or(0.0) + lines.at(line + offset(choice), length)
                - 0.8 * offset(choice).powi(2)
        };
        totals.push(choices.clone().map(total).collect());
    }
    let mut choice = argmax(totals[8].iter().copied());
    let sighting = |length: usize| {
        if length < 8 {
            choice = argmax(after(&totals[length], choice));
        }
        let weight = lines.at(line + offset(choice), length).powi(2);
        Sighting { terms: terms(line, length as f32 + 0.5), offset: offset(choice), weight }
    };
    (0..9).rev().map(sighting).collect()
}

/// Gauss-Jordan elimination. The system is positive definite, so it needs no pivoting.
fn solve(mut system: [[f32; TERMS + 1]; TERMS]) -> [f32; TERMS] {
    for term in 0..TERMS {
        let pivot = system[term].map(|value| value / system[term][term]);
        for equation in &mut system {
            let factor = equation[term];
            equation.iter_mut().zip(pivot).for_each(|(value, by)| *value -= factor * by);
        }
        system[term] = pivot;
    }
    system.map(|equation| equation[TERMS])
}
