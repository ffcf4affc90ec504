### The Lab.

lab-classic-only = The Lab studies classic 9×9 Sudoku only.

clues-not-needed = The givens taken away were not needed.
clues-guidance = Tap a given to take it away, and again to put it back.
clues-loose = The { $count } marked cells have come loose.
clues-put-back = Put all back
analyse = Analyse
clues-taken = Taken away
clues-loose-cells = Loose cells
clues-loose-meaning = A cell is loose if it is not the same in every solution.

compare-running = Solving { $total } puzzles three times each…
compare-done = Mean positions searched, over { $total } puzzles.
compare-stopped = Mean positions searched, over { $total } puzzles. On { $count }, a search stopped at { $figure }.
compare-command = The command { $command } prints the same table.
compare-by-givens = Number of givens
compare-progress = Puzzles done
compare-caption = Mean positions searched
compare-scale = The scale is logarithmic: each line is ten times the one before.
compare-grouping = Group the puzzles by
compare-again = Run again
compare-position = A position is the starting grid, or the grid after a solver tries a digit. A digit that it deduces is no try. Each search ends at the first solution.
compare-published = A published run, grouped by number of givens, averaged 13,373 positions for the naive solver, 159 for the most-constrained and 2 for singles.
compare-group-all = all
compare-group-level = { LOWER_FIRST($level) }
compare-group-givens =
    { $number ->
        [1] 45 givens
        [2] 34 givens
        [3] 28 givens
       *[4] fewer
    }

generator-skip = Skip the fill
generator-digits = Digits
generator-removed = Removed
generator-put-back = Put back
generator-done =
    { $number ->
        [1] Done: one solution, and exactly { LOWER_FIRST($level) }.
       *[other] Done: one solution, and exactly { LOWER_FIRST($level) }. This was grid number { $number }; the earlier ones missed the mark.
    }
generator-idea = First a grid is filled at random. Then givens go, in symmetric pairs, while one solution is left.
generator-writes = Filling: { $digit } fits in { $cell }.
generator-erases = Filling: a dead end, so the digit in { $cell } comes out.
generator-removes =
    { $count ->
        [one] Removed: without this given there is still one solution.
       *[other] Removed: without this pair there is still one solution.
    }
generator-puts-back =
    { $count ->
        [one] Put back: without this given there would be a second solution.
       *[other] Put back: without this pair there would be a second solution.
    }
generator-restores =
    { $count ->
        [one] Easing: this given returns, and the puzzle is still at least { LOWER_FIRST($level) }.
       *[other] Easing: this pair returns, and the puzzle is still at least { LOWER_FIRST($level) }.
    }

solvers-title = Textbook solvers
compare-title = Solvers compared
generator-title = Making a puzzle
clues-title = Clue explorer
neural-title = A Transformer at work
solvers-tab = Solvers
compare-tab = Compare
generator-tab = Making
clues-tab = Clues
neural-tab = Neural

neural-right = The grid has been checked, and it is right.
neural-wrong = The grid has been checked, and it is wrong.
neural-exhausted = It has no guess left to take back, so it holds that there is no solution.
neural-gave-up = It stopped at the limit of { $limit } tokens.
neural-thinking = Thinking…
neural-idea = A small neural network places forced digits, guesses when stuck, and backs out of dead ends. The first run loads it: 3 MB.
neural-was-overruled = The verifier overruled the model's first choice.
neural-guess = It guesses { $digit } in { $cell } ({ $percent }%).
neural-place = It places { $digit } in { $cell } ({ $percent }%).
neural-rules-end = Rules-end ({ $percent }%): it sees no forced digit, so it will guess.
neural-level = Guess level { $number }.
neural-dead-end = Dead end ({ $percent }%): it sees a contradiction, and goes back to its latest guess.
neural-end = End ({ $percent }%): it holds that the grid is finished.
neural-no-backdoor = There is no backdoor here.
neural-hit = That is a backdoor, one of { $count }.
neural-miss =
    { $count ->
        [one] That misses the 1 backdoor.
       *[other] That misses the { $count } backdoors.
    }

neural-loading = Loading the model, once: { $percent }%
neural-unaided = Unaided
neural-verified = Verified
neural-tokens = Tokens
neural-guesses = Guesses
neural-dead-ends = Dead ends
neural-overruled = Overruled
neural-legend = Blue squares are the model's probabilities: the larger, the likelier. At a guess, rings mark the true backdoors: the guesses after which singles finish the puzzle. The model never sees them.
neural-mode = Mode
neural-modes = Unaided, nothing corrects the model. Verified, the rules overrule a wrong token. Nonet's hints and answers never come from it.
neural-row = The Transformer
neural-row-so-far = The Transformer, so far
over-limit = over { $figure }
positions-searched = Positions searched

guess-dead = dead end
guess-backdoor = backdoor
guess-stands = stands
guess-place = { $digit } in { $cell }
guess-level = at level { $number },
guess-tree = Guess tree

another-puzzle = Another puzzle
method-naive = Naive backtracking
method-constrained = Most-constrained cell
method-singles = Singles with guessing

speed-slow = Slow
speed-medium = Medium
speed-fast = Fast
speed-top = Top
playback-run = Run
playback-step = Step
playback-reset = Reset
speed = Speed

solver-naive = Naive
solver-constrained = Constrained
solver-singles = Singles
solver = Solver
solver-positions = Positions
solver-taken-back = Taken back
solver-depth = Depth
solver-legend = A position is the start, or the grid after a digit is tried. Digits on trial have a question mark.
solver-solved = It has found a solution.
solver-exhausted = Nothing is left to try: the puzzle has no solution.
solver-gave-up = It stopped at the limit of { $figure } positions.
solver-tries = It tries { $digit } in { $cell }.
solver-deduces = A single: { $digit } must go in { $cell }.
solver-undoes = A dead end. It takes back the { $digit } in { $cell }.
solver-naive-idea = Naive backtracking tries each digit in the first empty cell, and goes back when none fits.
solver-constrained-idea = Most-constrained cell always tries the cell where the fewest digits fit.
solver-singles-idea = Singles with guessing places every digit that is forced, and tries one only when none is.
