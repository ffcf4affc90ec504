### Why a text, a file or another app's link gives no puzzle.

read-nothing = There is no puzzle in the input.
read-stray-line = This line is not a puzzle.
read-wrong-rows = The grid has { $count } rows, and needs 9.
read-ragged = { UPPER_FIRST($rows) }; a row needs 9.
read-ragged-row = row { $row } has { $count } cells
read-ragged-rows = { $rows }, and { $next }
read-bad-character = Row { $row }, column { $column } has { $character }, which is neither a digit nor an empty cell.
read-rounded = A spreadsheet rounded the puzzle to scientific notation, so its digits are lost; import the column as text.
read-short-link = This is a short link: the puzzle is on { $site }'s server, not in the link.
read-cut-link = The link holds { $count } cells, and a puzzle has 81; it may have been cut short.
read-variant = This is a variant ({ $variant }), and Nonet plays only classic 9×9 Sudoku.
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
