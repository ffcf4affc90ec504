### The Print page. The sheets themselves are in sheets.ftl.

print-pupils = Pupils
print-puzzles = Puzzles
paper-a4 = A4
paper-letter = Letter
print-solutions-after = At the end
print-solutions-file = Own file
print-solutions-none = Left out
print-levels-field = Levels: one, or several for a mix
print-levels = Levels
print-sheet-title = Title
print-per-page = Puzzles a page
print-paper = Paper
print-solutions = Solutions
print-class-set = Class set
print-class-set-detail = One puzzle, disguised differently for each pupil
print-codes = QR codes
print-codes-detail = Each opens its puzzle in Nonet, for hints

print-no-count = Say how many, from 1 to 1,000.
print-bad-count = The number must be a whole one from 1 to 1,000, not { $text }.
print-set-code = Set code
print-set-code-detail = It is at the foot of every sheet and key. Enter one to make that set, or its key, again.
print-set-refused = This is not set { $code }. { $reason }

print-title-given = Print this puzzle
print-title = Print puzzles
print-download-puzzles = Download the puzzles
print-download-solutions = Download the solutions
print-make = Make PDF
print-progress = Making puzzles
print-preview = Preview of the first page
print-new-instead = Print new puzzles instead
other-puzzles = Other puzzles
