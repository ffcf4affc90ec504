/** A plain backtracker, so that tests know the answer without asking the app. */
export function solve(puzzle) {
  const grid = [...puzzle];
  const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
  const sees = (a, b) =>
    Math.floor(a / 9) === Math.floor(b / 9) || a % 9 === b % 9 || box(a) === box(b);
  const search = () => {
    const cell = grid.indexOf(".");
    if (cell < 0) return true;
    for (const digit of "123456789") {
      if (grid.some((other, index) => other === digit && sees(cell, index))) continue;
      grid[cell] = digit;
      if (search()) return true;
      grid[cell] = ".";
    }
    return false;
  };
  return search() ? grid.join("") : null;
}
