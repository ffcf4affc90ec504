### The Solve page.

no-solution = No solution.
one-solution = One solution.
many-solutions = { $figure } or more solutions.
some-solutions =
    { $count ->
        [one] { $figure } solution.
       *[other] { $figure } solutions.
    }

link-puzzle-left-out = The link's puzzle was left out: { LOWER_FIRST($reason) }
first-of-list = This is the first of { $figure } puzzles.
analysis-field = Paste a puzzle or another app's link

query-failed = { $reason } Close this message to try again.

solve-title = Solve
solve-demo = Demo
solve-clear = Clear

steps-waiting = Working out the steps…
steps-count =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
steps-group = Steps
steps-edit = Edit
steps-previous = Previous step
steps-next = Next step
steps-solution = Solution
techniques = Techniques

plot-step = Step { $number }: { $technique }

step = Step
the-solution = The solution
steps-taken =
    { $count ->
        [one] It took 1 step.
       *[other] It took { $count } steps.
    }

verdict-add =
    { $count ->
        [0] Add givens
        [one] Add it
       *[other] Add them
    }
verdict-start = Type a puzzle into it, draw clues, paste one, or press Demo.
verdict-waiting = Looking…
verdict-differ = They differ in the { $count } marked cells.
verdict-full = The grid is full.
verdict-obeys = It obeys the rules.
verdict-rated = { $level }, rated { $rating }, with { $count } givens.
verdict-level =
    { $count ->
        [0] { $level }, with no givens.
        [one] { $level }, with one given.
       *[other] { $level }, with { $count } givens.
    }
verdict-smallest-conflict = The { $count } underlined givens cannot all be right. No smaller set clashes.
verdict-conflict = The { $count } underlined givens cannot all be right, though without any one of them the rest can.
verdict-one-given =
    { $digit ->
        [8] An 8 in { $cell } would leave one.
       *[other] A { $digit } in { $cell } would leave one.
    }
verdict-more-givens = No single given would leave one, but { $count } more givens would.
verdict-keep-setting = Draw more clues, or let Nonet add givens.
verdict-clues-clash = The clues and givens cannot all hold. Undo takes back the last.
verdict-givens-clash = The marked givens break a rule.
verdict-regions = The regions are not ready.
verdict-drawn = Nonet cannot follow one of this puzzle’s rules ({ $unknown }), so it cannot judge it. It can still be played.
verdict-added-fewest =
    { $count ->
        [one] One given was added.
       *[other] { $count } givens were added, and no fewer would do.
    }
verdict-added = { $count } givens were added, and each is needed.

## Setting.

tools-draw = Draw
tool-name =
    { $tool ->
        [digits] Givens
        [regions] Regions
        [killer] Cage
        [arrow] Arrow
        [thermo] Thermo
        [renban] Renban
        [whispers] Whisper
        [palindrome] Palindrome
        [between-line] Between line
        [region-sum] Region sum
        [white-dot] White dot
        [black-dot] Black dot
        [xv] X or V
        [extra-region] Extra region
        [little-killer] Little killer
        [sandwich] Sandwich
        [odd] Odd
        [even] Even
        [quadruple] Quadruple
        [rising-diagonal] Rising diagonal
        [falling-diagonal] Falling diagonal
        [disjoint-groups] Disjoint groups
        [anti-knight] Anti-knight
        [anti-king] Anti-king
        [non-consecutive] Non-consecutive
        [negative-ratio] No unmarked doubles
        [negative-xv] Every X and V shown
       *[other-kind] { $tool }
    }
tool-use =
    { $tool ->
        [regions] Drag from a region into the cells that it should take, or type a region’s number.
        [killer] Drag over the cells, then type the sum. Drag out of a cage to add to it.
        [arrow] Drag from the circle along the arrow.
        [thermo] Drag from the bulb to the tip.
        [white-dot] Drag across an edge, and again to take the dot away.
        [black-dot] Drag across an edge, and again to take the dot away.
        [xv] Drag across an edge for an X, again for a V, and again for neither.
        [extra-region] Drag over the cells. Drag out of a region to add to it.
        [little-killer] Drag along a diagonal, away from where its number goes, then type the sum.
        [sandwich] Drag along a row or column, away from where its number goes, then type the sum.
        [odd] Tap a cell, and again to take the circle away.
        [even] Tap a cell, and again to take the square away.
        [quadruple] Select the cell above and left of the corner, then type its digits.
       *[other-kind] Drag along the line.
    }
tool-keys = Erase takes away the clue in the selected cell. On a keyboard, Shift with an arrow drags, or Enter adds each cell and Escape ends.
tool-join = Tap to draw
tool-join-detail = Each tap adds a cell. Tap the last again to end.

show-candidates = True candidates
show-candidates-detail = The digits that each cell has in some solution
candidates-unsure = The search could not settle every candidate, so a few that are shown may be impossible.
show-spares = Unneeded clues
show-spares-detail = Those that could go and leave one solution
spares-need-proper = These are shown once the puzzle has one solution.
spares-none = Every clue and given is needed.
spares-found =
    { $given-count ->
        [one] 1 given
       *[other] { $given-count } givens
    } and { $count ->
        [one] 1 clue are
       *[other] { $count } clues are
    } marked. Any one of them can go.
spare-remove = Remove: { $name } at { $cell }
spare-remove-rule = Remove: { $name }

whole-grid-rules = Rules for the whole grid
credits = Title and setter
credits-title = Title
credits-author = Setter
credits-rules = The rules in your own words
