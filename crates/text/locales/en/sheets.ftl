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
image-solution-caption = { $start } · Solution
paper-name =
    { $paper ->
        [letter] Letter
        [a5] A5
        [half-letter] Half Letter
        [six-by-nine] 6×9 in
       *[a4] A4
    }

## A booklet's cover and rules.

cover-count =
    { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
# $name is a level's or a technique's.
cover-count-of = { cover-count } · { $name }
cover-count-range = { cover-count } · { $first } to { $last }
book-rules-heading = How to play
book-own-rules = Fill each row, column and outlined region so that it has every digit once. A puzzle with more rules has them below it.
book-one-solution = Each puzzle has exactly one solution, and reasoning alone will find it. You never have to guess.
book-advice = Look for a digit that has only one place left in a row, a column or a box, or for a cell that only one digit fits. When those run out, pencil in the digits that a cell could still take, and strike them out as you learn more.
book-codes = If you are stuck, scan the code by the puzzle. It opens in Nonet, whose hints explain the next step.
book-solutions = The solutions are at the back.
book-level = { $level }. { $summary }.

## A worksheet's worked example. Each $text is whole sentences.

example-step = In this example: { $text }
example-spotting = How to spot one: { $text }
example-key-place = In the picture, the cells that matter are shaded, and the digit to write is on a dark disc.
example-key-remove = In the picture, small digits are candidates. Those of the pattern are ringed, and those that it rules out are crossed.

## Why an order cannot be printed.

order-count = One PDF holds 1 to 1,000 puzzles, not { $count }.
order-per-page = A page holds 1, 2, 4 or 6 puzzles, not { $count }.
order-no-level = Choose at least one level.
order-mixed-class-set = A class set needs at least one pupil for each of its levels or puzzles.
order-long-title = A title has at most { $limit } characters.
order-character = The title has { $character }, which the sheets' font lacks; it has Latin, Greek and Cyrillic letters, kana, and the common kanji and hanzi.
order-font-failed = The font for Japanese or Chinese has to be downloaded once; check your connection.
order-site = The site's address must start with https:// or http://, have no space, ? or #, and be at most 100 characters.
order-code = That set code is mistyped, is for another size, rule or technique than the one chosen, or is from a version of Nonet that made other puzzles.
order-code-source = A code that starts with 0 or C0 needs the puzzles that it was printed from, and any other takes none.
order-improper = Puzzle { $number } cannot be printed: { LOWER_FIRST($reason) }
order-drawn-class-set = Nonet cannot follow this puzzle’s rules, so it cannot disguise it for a class set.
order-technique = No puzzle of that size and rule was found that needs this technique: { $technique }. Choose another kind or technique.
order-long-link = Puzzle { $number } has too long a link for its QR code to fit. Print fewer a page, or leave out the codes.
order-long-rules = The rules of puzzle { $number } are too long to fit. Print fewer a page.
