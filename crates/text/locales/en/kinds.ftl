### Other sizes and rules, while they are played.

kind-classic = Classic
kind-drawn = Setter’s own rules
kind-and-level = { $kind }, { $level }
# A size or a rule, after those before it.
kind-names = { $names } { $next }
size-name = { $number }×{ $number }
rule-name =
    { $rule ->
        [jigsaw] Jigsaw
        [x] X
        [diagonal] Diagonal
        [windoku] Windoku
        [extra-region] Extra regions
        [disjoint-groups] Disjoint groups
        [anti-knight] Anti-knight
        [anti-king] Anti-king
        [killer] Killer
        [little-killer] Little killer
        [sandwich] Sandwich
        [arrow] Arrow
        [thermo] Thermo
        [kropki] Kropki
        [non-consecutive] Non-consecutive
        [negative-ratio] No doubles
        [xv] XV
        [negative-xv] Every X and V
        [renban] Renban
        [whispers] Whispers
        [palindrome] Palindrome
        [between-line] Between lines
        [region-sum] Region sums
        [odd] Odd
        [even] Even
        [quadruple] Quadruples
       *[other-rule] { $rule }
    }

rules = Rules
rules-credit = By { $author }.
rules-done = Got it
drawn-with-solution = Hints are off, because Nonet cannot follow one of these rules ({ $unknown }). Check uses the setter’s solution.
drawn-without-solution = Hints and Check are off, because Nonet cannot follow one of these rules ({ $unknown }), and the puzzle came with no solution.
hint-drawn = Hints are off, because Nonet cannot follow one of this puzzle’s rules ({ $unknown }).
check-no-solution = Nonet does not have this puzzle’s solution, so it can only mark repeated digits.
mistake-sees = The { $digit } in { $place } is wrong: by this puzzle’s rules it must differ from the one in { $cell }. Take it out.
mistake-breaks = The { $digit } in { $place } is wrong: it breaks the rule of its { cell-clue }. Take it out.

zoom = Zoom
sums-group = Sums
sums-invite = Select a cage for its combinations, or several cells for their sum.
sums-invite-cells = Select several cells for their sum.
sums-cage = Cage { $total }
sums-strike = { $face }: strike out { $digits }
sums-none = No digits that fit make this sum.
sums-total =
    { $count ->
        [0] Sum { $total }
       *[other] Sum { $total } + { $count } empty
    }

draft-region-size =
    { $count ->
        [one] The region with { $cell } has one cell, and needs { $total }.
       *[other] The region with { $cell } has { $count } cells, and needs { $total }.
    }

## What a screen reader says of a cell’s region and clues.

cell-region = region { $number }
numbered-box = box { $number }
cell-spare = not needed
cell-clue =
    { $kind ->
        [rising-diagonal] rising diagonal
        [falling-diagonal] falling diagonal
        [extra-region] shaded region
        [killer] cage
        [little-killer] diagonal sum
        [sandwich] sandwich sum
        [arrow] arrow
        [thermo] thermometer
        [white-dot] white dot
        [black-dot] black dot
        [xv] X or V
        [renban] renban line
        [whispers] whisper line
        [palindrome] palindrome
        [between-line] between line
        [region-sum] region sum line
        [odd] odd circle
        [even] even square
        [quadruple] quadruple
       *[other-kind] neighbours
    }
cell-xv =
    { $total ->
        [5] V
       *[other] X
    }
cell-clue-with-value = { $name } { $value }
cell-clue-pair = { $name } with { $cell }
cell-clue-group =
    { $count ->
        [one] { $name } of 1 cell
       *[other] { $name } of { $count } cells from { $cell }
    }
cell-clue-from = { $name } from { $cell }
cell-line-start =
    { $kind ->
        [thermo] bulb of { $name } of { $count } cells
        [arrow] circle of { $name }
       *[other-kind] start of { $name } of { $count } cells
    } going to { $cell }
cell-line-middle = { $name } { $number } of { $total } going to { $cell }
cell-line-end = end of { $name }
cell-clue-broken = broken { $clue }
cell-clue-spare = unneeded { $clue }
