### The Open page, and the grid editor.

editor-given = Given
editor-entry = My entry
editor-group = Correct the selected cell

open-list = There are { $figure } puzzles here. Choose one.
open-item = { $number }. { $title }
open-item-detail =
    { $count ->
        [one] { $level }, one given
       *[other] { $level }, { $count } givens
    }
open-item-error = Line { $number }: { LOWER_FIRST($reason) }

open-title = Open a puzzle
open-field = Paste a puzzle, a list of them or another app's link
open-file = Choose a file
open-other-ways = You can also type into the grid, or paste or drop on any page of Nonet.

open-correct-it = { $reason } Correct it in the grid or in the text.
grid-is-empty = The grid is empty.
level-and-proper = { $level }, with one solution.
open-back-to-list = Back to the list
play = Play

file-unreadable = The file cannot be read.
keep-grid = Keep this grid
reading-text = Reading the text…
open-print-all = Print them all
