/// Spreads neighbouring numbers far apart: two rounds of multiplying by 2⁶⁴/φ and folding.
///
/// It never changes, because daily puzzles depend on it.
pub fn scramble(number: u64) -> u64 {
    (0..2).fold(number, |number, _| {
        let product = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    })
}
