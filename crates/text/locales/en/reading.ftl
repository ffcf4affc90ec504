### Why a text, a file or another app's link gives no puzzle.

read-nothing = There is no puzzle in the input.
read-stray-line = This line is not a puzzle.
read-wrong-rows =
    { $count ->
        [one] The grid has one row, and needs 9.
       *[other] The grid has { $count } rows, and needs 9.
    }
read-ragged = { UPPER_FIRST($rows) }; a row needs 9.
read-ragged-row =
    { $count ->
        [one] row { $row } has one cell
       *[other] row { $row } has { $count } cells
    }
read-ragged-rows = { $rows }, and { $next }
read-bad-character = Row { $row }, column { $column } has { $character }, which is neither a digit nor an empty cell.
read-rounded = A spreadsheet rounded the puzzle to scientific notation, so its digits are lost; import the column as text.
read-short-link = This is a short link: the puzzle is on { $site }'s server, not in the link.
read-cut-link = The link holds { $count } cells, and a puzzle has 81; it may have been cut short.
read-variant = This is a variant ({ $variant }), in a form that Nonet cannot read here.
read-damaged-link = The link is damaged or cut short.
read-damaged-game = The saved game is damaged or cut short.
read-damaged-candidates = The list of deleted candidates is damaged or cut short.
# $format is a name, such as XML.
read-damaged-format = The { $format } is damaged or cut short.
read-unsupported-seed = Nonet cannot read Solo's random seeds; export the puzzle as 81 digits.
read-unsupported-state = Nonet cannot read sudoku.coach's state codes; export the puzzle as 81 digits.
read-too-long = This is longer than the limit of 20 MB.
read-not-text = This is not a text file; if it is a picture of a puzzle, scan it.
read-needs-candidates = This has one solution only if its candidates are taken as clues, as in Sukaku; its digits alone have several.

## Other sizes and rules. $place is a cell, as in R1C2.

# $rule is the reader's own name for what it did not understand.
read-unknown-rule = Nonet cannot follow this variant ({ $rule }).
read-other-solution = The puzzle’s stated solution disagrees with Nonet’s at { $place }, so it may have a rule that Nonet cannot follow.
# $kind is a kind's name in links, such as white-dot.
read-bad-clue = Clue { $number } of the kind “{ $kind }” cannot be read.
read-cages-overlap = Two cages overlap at { $place }.
read-too-many-clues = The puzzle has more than the limit of { $limit } clues.
read-wrong-size = The grid’s side is { $number }, and Nonet takes 4, 6, 8, 9, 12 or 16.
read-wrong-row =
    { $count ->
        [one] Row { $row } has one cell, and needs { $total }.
       *[other] Row { $row } has { $count } cells, and needs { $total }.
    }
read-wrong-cells =
    { $count ->
        [one] The grid has one cell, and needs { $total }.
       *[other] The grid has { $count } cells, and needs { $total }.
    }
read-wrong-region =
    { $count ->
        [one] The region with { $place } has one cell, and needs { $total }.
       *[other] The region with { $place } has { $count } cells, and needs { $total }.
    }
read-high-given = { $place } has { $number }, and the highest digit is { $limit }.
read-bad-symbol = { $place } has { $symbol }, which is not one of this grid’s digits.
read-ambiguous-zero = It is unclear whether 0 is a digit or an empty cell here; write every empty cell as a dot, and count from either 0 or 1.
read-damaged-line = The one-line puzzle is damaged or cut short.
read-damaged-json = The puzzle’s JSON is damaged or cut short.
read-too-large = The puzzle’s JSON is longer than the limit of 2 MB.
