### The widget.

widget-bad-option = This puzzle is set up wrongly: { LOWER_FIRST($reason) }
widget-label = Sudoku puzzle
widget-open-app = Open in Nonet
widget-not-saving = Not saving: this browser blocks storage here. Open in Nonet takes your game along.
widget-level = Level
widget-no-game = The widget has no puzzle.
widget-bad-request = The widget cannot read that request: its puzzle and progress are text, and its totals are whole numbers.
solved = Solved
play-again = Play again

option-switch = { UPPER_FIRST($name) } must be on or off.
option-level = Level must be easy, medium, hard, expert, master or extreme.
option-puzzle = The puzzle cannot be read: { LOWER_FIRST($reason) }
option-daily-level = Daily puzzles go up to expert.
option-theme = Theme must be system, light or dark.
option-colour = { UPPER_FIRST($name) } must be a colour like #0a7d55.
option-font = Font must be a list of families, like Georgia, serif.
option-caption = A caption has at most { $limit } characters.
option-size = Size must be 4, 6, 8, 9, 12 or 16.
option-daily-kind = The daily puzzles are classic, killer, and size 6.
