### Printed sheets.

sheet-default-title = Sudoku
sheet-solutions-heading = { $title } · Solutions
sheet-key-heading = { $title } · Key
sheet-caption = No. { $number } · { $level }
# For a puzzle that has no level.
sheet-number = No. { $number }
# $start is either of the two above.
sheet-caption-title = { $start } · { $title }
sheet-caption-setter = { $start } · by { $author }
sheet-caption-title-and-setter = { $start } · { $title }, by { $author }
sheet-no-rules = The setter gave no rules.
sheet-no-solution = The setter gave no solution.
sheet-missing-character = { $mark } stands for a character that Nonet cannot print.
sheet-pupil-name = Name
sheet-credit = Made with Nonet
sheet-set = Set { $code }
# $kind is the size and rules, as the command line names them.
sheet-variant-set = Set { $code } · { $kind }
sheet-page = Page { $number }
sheet-code-caption = Scan for hints
sheet-drawn-code-caption = Scan to play

## Why an order cannot be printed.

order-count = One PDF holds 1 to 1,000 puzzles, not { $count }.
order-per-page = A page holds 1, 2, 4 or 6 puzzles, not { $count }.
order-no-level = Choose at least one level.
order-mixed-class-set = A class set is made from one puzzle, so it takes one level or one puzzle.
order-long-title = A title has at most { $limit } characters.
order-character = The title has { $character }, which the sheets' font lacks; it has Latin, Greek and Cyrillic letters.
order-site = The site's address must start with https:// or http://, have no space, ? or #, and be at most 100 characters.
order-code = That set code is mistyped, is for another size or rule than the one chosen, or is from a version of Nonet that made other puzzles.
order-code-source = A code that starts with 0 or C0 needs the puzzles that it was printed from, and any other takes none.
order-improper = Puzzle { $number } cannot be printed: { LOWER_FIRST($reason) }
order-drawn-class-set = Nonet cannot follow this puzzle’s rules, so it cannot disguise it for a class set.
order-long-link = Puzzle { $number } has too long a link for its QR code to fit. Print fewer a page, or leave out the codes.
order-long-rules = The rules of puzzle { $number } are too long to fit. Print fewer a page.
