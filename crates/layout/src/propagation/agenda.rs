/// The rules that are waiting to run, by number.
///
/// The clues' own rules come first, and take turns, so that no two keep the rest waiting. Those that
/// follow from them are dearer, and run only when nothing else is left.
pub struct Agenda {
    waiting: Vec<u64>,
    first_derived: usize,
    last: usize,
}

impl Agenda {
    pub(super) fn new(words: usize, first_derived: usize) -> Self {
        Self { waiting: vec![0; words], first_derived, last: 0 }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.waiting.fill(0);
    }

    #[inline]
    pub(super) fn wake(&mut self, rules: &[u64]) {
        self.waiting.iter_mut().zip(rules).for_each(|(word, rules)| *word |= rules);
    }

    #[inline]
    pub(super) fn take(&mut self) -> Option<usize> {
        let in_turn = self.first_from(self.last + 1).filter(|&rule| rule < self.first_derived);
        self.last = in_turn.or_else(|| self.first_from(0))?;
        self.waiting[self.last / 64] &= !(1 << (self.last % 64));
        Some(self.last)
    }

    #[inline]
    fn first_from(&self, start: usize) -> Option<usize> {
        let mut wanted = u64::MAX << (start % 64);
        (start / 64..self.waiting.len()).find_map(|index| {
            let word = self.waiting[index] & std::mem::replace(&mut wanted, u64::MAX);
            (word != 0).then(|| index * 64 + word.trailing_zeros() as usize)
        })
    }
}
