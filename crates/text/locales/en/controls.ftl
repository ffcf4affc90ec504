### The controls around a board, and what every page has.

sudoku = Sudoku

hint-explain = Explain
hint-apply = Apply
hint-stuck = No hint
hint-retry = Try again
hint-waiting = Looking for a step…
cancel = Cancel
hint-lesson-link = { $title }: open the lesson

keypad-group = Keypad: { $mode }
erase = Erase
keypad-digit = { $digit }, { $count } left
keypad-paint = Colour the cell
keypad-paint-face = Cell

fill-notes = Fill notes
reveal = Reveal
restart = Restart
actions-group = Actions
undo = Undo
redo = Redo
notes = Notes
check = Check
hint = Hint
tools = Tools
tool-corner = Corner
tool-centre = Centre
tool-colour = Colour
tool-multi = Multi
digit-first = Digit first
tool-auto = Auto
tool-pin = Pin
tool-pairs = Pairs
tool-pick = Pick
tool-strong = Strong
tool-weak = Weak
tool-bookmark = Bookmark
tool-return = Return
tool-singles = Singles
tool-steps = Steps

number-of-total = { $number } of { $total }
walk-group = Walk
walk-previous = Previous link
walk-next = Next link
walk-start = Walk through

scan-title = Scan a puzzle
nav-sections = Sections
nav-scan = Scan
nav-progress = Progress
nav-more = More
nav-open = Open or paste
nav-learn = Learn
print = Print
nav-solve = Solve and analyse
nav-lab = Lab
menu = Menu

app-name = Nonet
back-to-game = Back to game
tab-title = { $page }: Nonet

dismiss = Dismiss

close = Close
more-below = More ↓
delete = Delete
undo-delete = Undo delete
