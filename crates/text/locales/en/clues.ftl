### Hints for other sizes and rules. Names are as in hints.ftl. $amount is a count in words, such as
### "three". $kind is the name of a kind of clue or unit.

## Names.

box-by-number = box { $number }
window-name =
    { $number ->
        [1] the top-left window
        [3] the top-right window
        [7] the bottom-left window
       *[9] the bottom-right window
    }
falling-diagonal-name = the diagonal from the top left
rising-diagonal-name = the diagonal from the bottom left
shape-kind =
    { $kind ->
        [box] box
        [region] region
        [extra-region] extra region
        [disjoint-groups] disjoint group
        [killer] cage
        [little-killer] diagonal
        [arrow] arrow
        [thermo] thermometer
        [renban] renban line
        [whispers] whisper line
        [palindrome] palindrome
        [between-line] between line
        [region-sum] region sum line
        [quadruple] quadruple
       *[other-kind] clue
    }
shape-shaded = the shaded { shape-kind }
# $place is its first cell.
shape-at = the { shape-kind } at { $place }
regions-at = the regions at { $cells }
name-with-sum = { $name } (sum { $total })
sandwich-name = the sandwich sum of { $name }
derived-sum-name = the sum of { $cells } ({ $total }, by adding up the units and clues there)
derived-balance-name = the balance between { $cells } (found by adding up the units and clues there)
cells-rule-name =
    { $kind ->
        [white-dot] the white dot between { $cells }
        [black-dot] the black dot between { $cells }
        [xv] the letter between { $cells }
        [negative-xv] the lack of a letter between { $cells }
        [odd] the odd mark in { $cells }
        [even] the even mark in { $cells }
       *[no-dot] the lack of a dot between { $cells }
    }
all-those-candidates = those candidates
run-name = { $low-digit } to { $high-digit }

## Why two cells see each other.

extra-peers =
    { $kind ->
        [diagonal] Cells on a marked diagonal see each other.
        [anti-knight] Cells that are a knight's move apart see each other.
        [anti-king] Cells that touch at a corner see each other.
        [disjoint-groups] Cells at the same place in their boxes see each other.
       *[shape] Cells of one { shape-kind } see each other.
    }

## A clue's rule. $name is the clue's, or its cells'.

clue-nudge = Look at { $name }. What does the rule allow there?
rule-sum = { UPPER_FIRST($name) } adds up to { $total }.
rule-xv =
    { $total ->
        [5] { UPPER_FIRST($name) } have a V between them, so they add up to 5.
       *[10] { UPPER_FIRST($name) } have an X between them, so they add up to 10.
    }
rule-arrow =
    { $count ->
        [one] The digits along { $name } add up to the digit in its circle.
       *[other] The digits along { $name } add up to the number in its circle.
    }
rule-region-sum = { UPPER_FIRST($name) } has the same sum in each region, so { $one } equals { $other }.
rule-white-dot =
    { $number ->
        [1] { UPPER_FIRST($name) } have a white dot between them, so they are consecutive.
       *[other] { UPPER_FIRST($name) } have a white dot between them, so they differ by { $number }.
    }
rule-black-dot =
    { $number ->
        [2] { UPPER_FIRST($name) } have a black dot between them, so one is double the other.
       *[other] { UPPER_FIRST($name) } have a black dot between them, so one is { $number } times the other.
    }
rule-whispers = Neighbours on { $name } differ by at least { $number }.
rule-sandwich = In { $name }, the digits between the 1 and the { $number } add up to { $total }.
rule-quadruple = The cells of { $name } must hold { $digits }.
rule-renban = { UPPER_FIRST($name) } holds { $amount } consecutive digits, in any order.
rule-other =
    { $kind ->
        [thermo] The digits on { $name } rise from its bulb.
        [palindrome] { UPPER_FIRST($name) } reads the same from both ends, so opposite cells match.
        [between-line] The digits on { $name } lie between those in its two circles.
        [non-consecutive] { UPPER_FIRST($name) } touch with no dot between them, so they are not consecutive.
        [negative-ratio] { UPPER_FIRST($name) } touch with no dot between them, so neither is double the other.
        [negative-xv] { UPPER_FIRST($name) } touch with no letter between them, so they do not add up to 5 or 10.
        [odd] { UPPER_FIRST($name) } is marked as odd.
        [even] { UPPER_FIRST($name) } is marked as even.
       *[other-kind] Look at { $name }.
    }

## The rule of 45. $what is cages or clues.

cages-or-clues =
    { $what ->
        [cages] cages
       *[clues] clues
    }
derived-nudge = Add up { $units }. What do the { cages-or-clues } there leave over?
derived-whole =
    { $count ->
        [one] { UPPER_FIRST($units) } adds up to { $total }.
       *[other] { UPPER_FIRST($units) } add up to { $total }.
    }
# $totals is a list of the cages' sums. $place is inside if the cages all lie in the units.
derived-cages =
    { $count ->
        [one]
            { $place ->
                [inside] One cage lies wholly inside, and makes { $total }.
               *[across] One cage reaches outside, and makes { $total }.
            }
       *[other]
            { $place ->
                [inside] The { $amount } cages wholly inside ({ $totals }) make { $total }.
               *[across] With what sticks out, { $amount } cages there ({ $totals }) make { $total }.
            }
    }
derived-many-totals = { $totals } and so on
derived-counted = { $amount } { cages-or-clues }
derived-from-clues = Set the sums of { $clues } against each other, and the cells that they share cancel out.
derived-from-units =
    { $count ->
        [one] { UPPER_FIRST($units) } adds up to { $total }. Set that against { $clues }, and most cells cancel out.
       *[other] { UPPER_FIRST($units) } each add up to { $total }. Set them against { $clues }, and most cells cancel out.
    }
derived-total =
    { $count ->
        [one]
            { $place ->
                [inside] That leaves { $total } for { $cells }.
               *[outside] So { $cells }, which sticks out, is { $total }.
            }
       *[other]
            { $place ->
                [inside] That leaves { $total } for { $cells }.
               *[outside] So { $cells }, which stick out, add up to { $total }.
            }
    }
derived-balance =
    { $total ->
        [0] So { $one } equals { $other }.
       *[other] So { $one } is { $total } more than { $other }.
    }
derived-doubled =
    { $count ->
        [one] In that sum, { $cells } counts twice.
       *[other] In that sum, { $cells } count twice.
    }

## Sums. $ways is a list of combinations, or the digits of the only one.

sum-filled =
    { $filled-count ->
        [one] One cell has its { $filled-total }
       *[other] The filled cells make { $filled-total }
    }
sum-rest =
    { $count ->
        [one] { sum-filled }, which leaves { $total } for the last.
       *[other] { sum-filled }, which leaves { $total } for the other { $amount }.
    }
sum-combinations =
    { $from ->
        [any] Only { $ways } can make { $total } in { $amount } cells.
        [unused] With no repeat, only { $ways } can make { $total } in { $amount } cells.
       *[candidates] Of the candidates in those { $amount } cells, only { $ways } can make { $total }.
    }
sum-too-high =
    { $count ->
        [one] The other cell is at least { $total }, so { $digits } in { $place } is too much.
       *[other] The other cells make at least { $total }, so { $digits } in { $place } is too much.
    }
sum-too-low =
    { $count ->
        [one] The other cell is at most { $total }, so { $digits } in { $place } is too little.
       *[other] The other cells make at most { $total }, so { $digits } in { $place } is too little.
    }
sum-twin = With { $digit } in { $place }, the other cell would be { $digit } too, and they must differ.
sum-no-match =
    { $count ->
        [one] With { $digits } in { $place }, the other cell would have to be { $totals }, and it cannot.
       *[other] With { $digits } in { $place }, the other cells would have to make { $totals }, and they cannot.
    }
others-likewise = The other cells lose theirs in the same way.

## Two sides that must balance. $name and $other are each one of the next three.

side-circle = the circle
side-arrow = the arrow's sum
side-cells =
    { $count ->
        [one] { $cells }
       *[other] the sum of { $cells }
    }
side-plus = { $name } plus { $total }
side-less = { $name } less { $total }
balance-other-full = { UPPER_FIRST($other) } is { $total }.
balance-so-far = So far { $name } is { $total }, and it needs { $digit } more.
# $role is whole if the cell is all of its side.
balance-too-high =
    { $role ->
        [whole] { UPPER_FIRST($other) } is at most { $total }, so { $name } cannot be { $digits }.
       *[part] With { $digits } in { $place }, { $name } would be at least { $own-total }, but { $other } at most { $total }.
    }
balance-too-low =
    { $role ->
        [whole] { UPPER_FIRST($other) } is at least { $total }, so { $name } cannot be { $digits }.
       *[part] With { $digits } in { $place }, { $name } would be at most { $own-total }, but { $other } at least { $total }.
    }
balance-no-match = With { $digits } in { $place }, no choice of the other candidates makes the sums agree.

## A digit that a clue must hold. $wanted is such as "a 9".

must-hold-one = However those cells are filled, they include { $wanted }, and every place for that { $digit } sees { $candidates }.
must-hold-several = However those cells are filled, they include { $digits }. A cell that sees all of a digit's places there cannot have that digit.

## Other clues.

only-one-fits = Of the candidates { $digits }, only the { $digit } fits.
no-way-with = With { $digits } in { $place }, the rest of it could not be filled.
no-partner-at-all = No digit can go with { $digits }.
partner-is-placed = The { $digit } there cannot go with { $digits }.
no-partner = If { $place } were { $digits }, then { $other } would have to be { $needed }, and it cannot.
no-partner-among = If { $place } were { $digits }, then { $other } could not be { $left }, and it has nothing else.
thermo-least = Counting up from the bulb, they are at least { $digits }.
thermo-most = Counting down from the tip, they are at most { $digits }.
between-ends = The circles can hold nothing below { $low-digit } or above { $high-digit }, so the line has only digits between those.
renban-runs =
    { $from ->
        [any] That is the run { $runs }.
       *[candidates] Only the run { $runs } can still fit.
    }
whisper-no-middle = No digit is that far from { $digits }.
whisper-turns =
    { $level ->
        [high] So high and low digits take turns. { UPPER_FIRST($place) } is high, which settles the rest.
       *[low] So high and low digits take turns. { UPPER_FIRST($place) } is low, which settles the rest.
    }
sandwich-rest =
    { $count ->
        [0] There is just one cell between them.
        [one] One cell there has its { $total }, which leaves { $digit } for the other.
       *[other] The filled cells there make { $total }, which leaves { $digit } for the last.
    }
sandwich-empty = So the two are side by side.
sandwich-fillings = That can only be { $ways }.
sandwich-lengths = That takes { $amounts } cells.
sandwich-no-room = For { $candidates }, no place for the other end lets that work.
sandwich-no-filling =
    { $ends ->
        [placed] With the 1 and the { $number } where they are, the sum cannot be met with { $candidates }.
       *[open] Wherever the 1 and the { $number } go, the sum cannot be met with { $candidates }.
    }
quadruple-needs-cells =
    { $count ->
        [one] It needs { $place } for one of those, so nothing else can go there.
       *[other] It needs { $place } for those, so nothing else can go there.
    }
quadruple-no-room = With { $candidates }, too few cells would be left for the rest.

## Each way to fill a clue. $ways is a list such as "1-5-7 and 2-4-7".

ways-partner = Take it together with { $name }.
ways-listed =
    { $count ->
        [one] There is one way to fill the empty cells, in reading order: { $ways }.
       *[other] There are { $amount } ways to fill the empty cells, in reading order: { $ways }.
    }
ways-counted = There are { $amount } ways to fill the empty cells.
ways-broken-listed =
    { $count ->
        [one] The way { $ways } would leave { $outcome }.
       *[other] The ways { $ways } would leave { $outcome }.
    }
ways-broken-counted = Of those, { $amount } would leave { $outcome }.
ways-together = Try each of them with { $other }.
ways-joint-result = Each pair that fits rules out { $candidates }.
# $role is need where the words follow "together with", and lack where they follow "would leave".
neighbour-cell =
    { $role ->
        [need] each candidate of { $place }
       *[lack] no digit for { $place }
    }
neighbour-unit =
    { $role ->
        [need] each place for the { $digit } of { $unit }
       *[lack] no place for the { $digit } of { $unit }
    }
neighbour-part =
    { $role ->
        [need] each way to meet { $name }
       *[lack] no way to meet { $name }
    }
# $which is all, or rest if some ways were crossed out.
ways-never-use =
    { $which ->
        [all] No way uses { $candidates }.
       *[rest] No other way uses { $candidates }.
    }
ways-always-see =
    { $which ->
        [all] Every way puts the same digit in sight of { $candidates }.
       *[rest] Every other way puts the same digit in sight of { $candidates }.
    }

## Leftovers. $one, $other and $own are names of cells.

leftovers-nudge =
    { $kind ->
        [window] Look at { $units }. What do the windows leave over?
       *[region] Compare { $units } with the regions that lie mostly there.
    }
hidden-window = { UPPER_FIRST($units) } have each digit three times, and their two windows take two of each. So { $cells } have each digit once, as a hidden window.
last-hidden-window = The four windows, and the four hidden ones beside them, take eight of each digit. So { $cells } have each digit once, as one more hidden window.
window-has = It already has its { $digit }.
window-needs = Its { $digit } can only be in { $place }.
leftovers-overlap =
    { $count ->
        [one] { UPPER_FIRST($units) } has the same digits as the region that lies mostly in it.
       *[other] { UPPER_FIRST($units) } have the same digits as the { $amount } regions that lie mostly in them.
    }
leftovers-same =
    { $count ->
        [one] Take away the cells that they share, and { $one } must match { $other }.
       *[other] Take away the cells that they share, and { $one } must have the same digits as { $other }.
    }
leftovers-none =
    { $count ->
        [0] There is no room for { $wanted } in { $other }.
       *[other] There is no room for another { $digit } in { $other }.
    }
leftovers-needs =
    { $count ->
        [0] There is { $wanted } in { $other }, and its match in { $own } can only be in { $place }.
       *[other] There are more { $digit }s in { $other } than in { $own }, and the next can only be in { $place }.
    }
