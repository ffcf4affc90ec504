use std::ops::Index;

/// A one-channel image of floats.
#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    pub fn from_fn(
        width: usize,
        height: usize,
        mut value: impl FnMut(usize, usize) -> f32,
    ) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[y * self.width..][..self.width]
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self[[y, x]])
    }

    /// The mean over a square reaching this far each way, with the edges repeated.
    pub fn blurred(&self, reach: usize) -> Self {
        self.blurred_down(reach).transposed().blurred_down(reach).transposed()
    }

    fn blurred_down(&self, reach: usize) -> Self {
        let row = |y: usize| self.row(y.saturating_sub(reach).min(self.height - 1));
        let mut sums = vec![0.0; self.width];
        for y in 0..2 * reach {
            sums.iter_mut().zip(row(y)).for_each(|(sum, value)| *sum += value);
        }
        let share = 1.0 / (2 * reach + 1) as f32;
        let mut values = Vec::with_capacity(self.values.len());
        for y in 0..self.height {
            sums.iter_mut().zip(row(y + 2 * reach)).for_each(|(sum, value)| *sum += value);
            values.extend(sums.iter().map(|sum| sum * share));
            sums.iter_mut().zip(row(y)).for_each(|(sum, value)| *sum -= value);
        }
        Self { values, ..*self }
    }
}

/// By `[x, y]`.
impl Index<[usize; 2]> for Plane {
    type Output = f32;

    #[inline]
    fn index(&self, [x, y]: [usize; 2]) -> &f32 {
        &self.values[y * self.width + x]
    }
}

/// The value that this share of the others lie below; 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

/// The index of the greatest value; 0 if there are none.
pub fn argmax(values: impl IntoIterator<Item = f32>) -> usize {
    values.into_iter().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}
