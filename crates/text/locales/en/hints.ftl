### Hints. Arguments such as $cells, $place, $units and $digits hold names, made from the messages
### just below. A name gives coordinates, or points at the drawing, and a sentence must suit both.

## Names for several places. $numbers is a list, such as "2 and 6".

all-rows = rows { $numbers }
all-columns = columns { $numbers }
any-row = row { $numbers }
any-column = column { $numbers }
# "row 1, columns 2 and 5", or "column 1, row 2 or 5".
cells-in-line = { $line }, { $crossings }
# These join groups of cells, which have commas of their own.
groups-next = { $groups }; { $next }
groups-two-and = { $groups }, and { $last }
groups-two-or = { $groups }, or { $last }
groups-many-and = { $groups }; and { $last }
groups-many-or = { $groups }; or { $last }
digits-in-cells = the { $digits } in { $cells }

## Names that point at the drawing. $letters is a list, such as "A and B".

cells-by-letter =
    { $count ->
        [one] cell { $letters }
       *[other] cells { $letters }
    }
any-by-letter = cell { $letters }
cells-marked = the cells marked { $letters }
cells-outlined =
    { $count ->
        [one] the outlined cell
       *[other] the outlined cells
    }
cells-shaded =
    { $count ->
        [one] the shaded cell
       *[other] the shaded cells
    }
cells-shaded-counted = the { count-in-words } shaded cells
cell-dashed = the dashed cell
one-of-cells = one of { $cells }
digit-or-digits =
    { $count ->
        [one] { $digit }
       *[other] { $digit }s
    }
# $digits is a list of digit-or-digits.
struck-in-red = the { $digits } struck in red
digits-ringed = { $digits } (ringed)
a-ringed-digit =
    { $count ->
        [one] the ringed { $digit }
       *[other] a ringed { $digit }
    }
crossed-out-digits = the crossed-out { digit-or-digits }
tint-red = red

## Phrases that the sentences below share. They read the arguments of the sentence that uses them.

a-digit =
    { $digit ->
        [8] an 8
       *[other] a { $digit }
    }
a-last-digit =
    { $last-digit ->
        [8] an 8
       *[other] a { $last-digit }
    }
count-in-words =
    { $count ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
# $kind is row, column or box.
unit-kind =
    { $kind ->
        [row] row
        [column] column
       *[box] box
    }

## Claims, which stand inside a sentence as $supposed, $result, $one or $other.

is-there =
    { $cell-count ->
        [one] { $cells } is { a-digit }
       *[other] there is { a-digit } in { $cells }
    }
is-not-there =
    { $cell-count ->
        [one] { $cells } is not { a-digit }
       *[other] there is no { $digit } in { $cells }
    }
is-one-of = { $place } is { $digits }

## Any step. Its conclusion comes first.

step-place = { UPPER_FIRST($place) } is { a-digit }.
step-rule-out = Rule out { $candidates }.
step-opens-up =
    { $count ->
        [0] After that, { $place } can be filled.
        [one] After that and one more step, { $place } can be filled.
       *[other] After that and { count-in-words } more steps, { $place } can be filled.
    }
nudge-where-digit-goes = Look at where { a-digit } can go in { $units }.

## Singles.

naked-single-nudge = Look at { $place }. What can still go there?
naked-single = Its row, column and box already have every other digit: { $digits }.
naked-single-seen = Its row, column and box already have { $digits }.
naked-single-earlier =
    { $count ->
        [one] Its { $digits } was ruled out earlier, which leaves only the { $digit }.
       *[other] Its { $digits } were ruled out earlier, which leaves only the { $digit }.
    }
full-house-nudge = Look at { $unit }. It is nearly full.
full-house = It is the last empty cell in { $unit }, and only the { $digit } is missing.
hidden-single-nudge = Look at { $unit }. One digit has only one place left.
hidden-single = { UPPER_FIRST($unit) } has only one place left for { a-digit }.
hidden-single-earlier = An earlier step ruled out { $candidates }.
hidden-single-blocked =
    { $count ->
        [one] Its other empty cell shares a row, column or box with { $blockers }.
       *[other] Each of its other empty cells shares a row, column or box with { $blockers }.
    }
hidden-single-rest-blocked =
    { $count ->
        [one] The remaining empty cell shares a row, column or box with { $blockers }.
       *[other] Each remaining empty cell shares a row, column or box with { $blockers }.
    }

## Subsets.

naked-subset-nudge = Look at { $unit } for { count-in-words } cells that have only { count-in-words } candidates between them.
naked-subset = In { $unit }, { $place } can only be { $digits }. Those { count-in-words } cells use up the { count-in-words } digits, so no other cell in the { unit-kind } can have them.
hidden-subset-nudge = Look at { $unit } for { count-in-words } digits that fit in only { count-in-words } cells.
hidden-subset = In { $unit }, the digits { $digits } fit only in { $place }. They need all of that room, so nothing else can go there.
sue-de-coq-nudge = Look at the cells where { $line-unit } crosses { $box-unit }.
sue-de-coq-crossing = Where { $line-unit } crosses { $box-unit }, { $place } have only { $digits }.
sue-de-coq-elsewhere =
    { $cell-count ->
        [one] In the same { unit-kind }, { $place } has only { $digits }.
       *[other] In the same { unit-kind }, { $place } have only { $digits }.
    }
sue-de-coq-tight = Those { count-in-words } cells have no digit to spare. Each candidate that is ruled out would take one from them, and leave a cell empty.

## Fish. $base-kind and $cover-kind are row, column, box or mixed.

base-units =
    { $base-kind ->
        [row] rows
        [column] columns
        [box] boxes
       *[mixed] units
    }
cover-units =
    { $cover-kind ->
        [row] rows
        [column] columns
        [box] boxes
       *[mixed] units
    }
locked-candidates = { UPPER_FIRST($base) } must have its { $digit } in { $place }. Those cells are all in { $cover }, so the rest of that { unit-kind } cannot have { a-digit }.
fish = { UPPER_FIRST($base) } each need { a-digit }, and have room for it only in { $cover }. That gives each of those { count-in-words } { cover-units } its { $digit }, so they can have none outside the { count-in-words } { base-units }.
fish-finned =
    { $fin-count ->
        [one] { UPPER_FIRST($base) } each need { a-digit }. They have room for it only in { $cover }, or in { $fins } (the fin). If the fin is { a-digit }, no cell that sees it can be. If not, the { count-in-words } { base-units } give each of those { cover-units } its { $digit }, and they can have no other. What is ruled out fails in both cases.
       *[other] { UPPER_FIRST($base) } each need { a-digit }. They have room for it only in { $cover }, or in { $fins } (the fins). If a fin is { a-digit }, no cell that sees all the fins can be. If none is, the { count-in-words } { base-units } give each of those { cover-units } its { $digit }, and they can have no other. What is ruled out fails in both cases.
    }

## Wings and remote pairs.

wing-nudge = Look at { $place }, and the cells it sees that have two candidates.
cell-is-one-of = { UPPER_FIRST($place) } is { $digits }.
wing-case = If it is { $pivot-digit }, { $place } must be { $digit }.
wing-sees-two = So one of those two is { a-digit }, and no cell that sees both can be.
wing-sees-three = So one of the three is { a-digit }, and no cell that sees them all can be.
remote-pair-nudge = Look at the cells that can only be { $digits }.
remote-pair = { UPPER_FIRST($cells) } can each only be { $digits }, and each sees the next. So they take the two digits in turn: { $odd } have one, and { $even } the other. A cell that sees one of each can have neither.

## Colouring. $one, $other and $colour are names of colours.

colouring-nudge = Follow the rows, columns and boxes that have just two places for { a-digit }.
colouring-rule = Where a row, column or box has just two places for { a-digit }, they get opposite colours. So either every { $one } { $digit } is right, or every { $other } one is.
colouring-second-cluster = The same goes for { $one } and { $other }.
colouring-cells = { UPPER_FIRST($colour) }: { $cells }.
colouring-clash = But two { $colour } { $digit }s see each other, so { $colour } is the wrong one.
colouring-sees-cluster = But { $colour } { $digit }s see both a green and a purple one, so { $colour } is wrong either way.
colouring-clusters-meet = A blue { $digit } sees a green one, so those colours are not both right, and amber or purple must be. No cell that sees both an amber and a purple { $digit } can be { a-digit }.
colouring-sees-both = No cell that sees both colours can be { a-digit }.

## Uniqueness.

rectangle-corners = the four cells where { $rows } cross { $columns }
uniqueness-nudge = Look at { $cells }. Remember that the puzzle has only one solution.
uniqueness-swap = If { $cells } held only { $digits }, those digits could be swapped, and the puzzle would have two solutions.
uniqueness-no-givens = None of them is a given, so the filled ones could be swapped too.
bug-nudge = Nearly every empty cell has just two candidates. Look at the exceptions.
bug = Without { $candidates }, every empty cell would have two candidates, and each candidate two places in its row, column and box. Such a grid always has two solutions or none, but this puzzle has one.
uniqueness-exit = So { $place } must be { $digits }.
uniqueness-exit-cells = So there must be { a-digit } in { $cells }.
# $cases is a list of uniqueness-exit-case.
uniqueness-exit-cases = So { $cases }.
uniqueness-exit-case = { $place } is { $digits }
uniqueness-sees-exits =
    { $cell-count ->
        [2] No cell that sees both can have that digit.
       *[other] No cell that sees them all can have that digit.
    }
uniqueness-subset = Whichever it is, that cell and { $cells } make { count-in-words } cells in { $unit } that use up { $digits }.
uniqueness-diagonal = In { $units }, { a-digit } can only go in the rectangle. So { a-digit } in { $place } would put { a-digit } in the other of the two as well, and make just that pattern.
uniqueness-hidden = In { $units }, { a-digit } can only go in the rectangle. So { a-last-digit } in { $place } would put { a-digit } in both corners next to it, and { a-last-digit } in the opposite one: just that pattern.
uniqueness-locked = The other of the two must be { a-digit }, which has no other place in { $units }. That leaves no room in them for anything else.

## Chains and loops.

chain-nudge = Suppose { is-not-there }. What follows?
chain-suppose = Suppose { $supposed }.
chain-strong-in-unit = Then { $unit } can only have its { $digit } in { $place }.
chain-strong-in-cell = Then it is { a-digit }, its only other candidate.
chain-strong-in-set = Then { $cells } have only { $digits } left: { count-in-words } digits for { count-in-words } cells. So { $result }.
chain-weak-in-cell = So that cell is not { a-digit }.
chain-weak-in-unit = That is the { $digit } of { $unit }, so { $result }.
chain-weak-anywhere = Wherever that { $digit } goes, it means that { $result }.
chain-summary = If { $supposed }, a chain of { count-in-words } links shows that { $result }.
chain-places = So { $result } either way.
chain-same-ends = So { $place } is { a-digit }, and no cell that sees both can be.
chain-grouped-ends = So { $one }, or { $other }. No cell that sees all of those { $digit }s can be { a-digit }.
chain-other-ends = So { $one }, or { $other }. What is ruled out would clash with both.
w-wing-nudge = Look at { $cells }, which have the same two candidates.
w-wing = { UPPER_FIRST($cells) } can each only be { $digit } or { $last-digit }. If both were { $digit }, { $unit } would have no place for { a-digit }.
loop-closed = That is where we began. So the loop can go only two ways: like this, or with every "is" and "is not" swapped.
loop-both-ways = Both ways, { $result }. So rule out { $candidates }.
loop-summary = If { $supposed }, a loop of { count-in-words } links leads back to the same place. So the loop can go only two ways, and what is ruled out would clash with both.

## Forcing chains. $case is forcing-if-digit or forcing-if-place.

forcing-cell-nudge = Try each candidate of { $place } in turn. What do they agree on?
forcing-unit-nudge = Try each place for { a-digit } in { $unit } in turn. What do they agree on?
forcing-unit-cases = { UPPER_FIRST($unit) } has its { $digit } in { $place }.
forcing-follow = Follow each case.
forcing-case = Case { $number }: { $place } is { a-digit }.
forcing-if-digit = If it is { $digit }
forcing-if-place = If it is in { $place }
forcing-at-once = { $case }, no chain is needed.
forcing-by-chain = { $case }, a chain shows that { $result }.
forcing-by-arrows =
    { $dash ->
        [solid] { $case }, the solid { $colour } arrows show that { $result }.
        [dashed] { $case }, the dashed { $colour } arrows show that { $result }.
        [dotted] { $case }, the dotted { $colour } arrows show that { $result }.
       *[dash-dot] { $case }, the dash-dot { $colour } arrows show that { $result }.
    }
forcing-case-end = That rules out { $candidates }.
forcing-summary =
    { $count ->
        [one] Every case clashes with the candidate that is ruled out.
       *[other] Every case clashes with the candidates that are ruled out.
    }
forcing-end = Every case agrees.

## Nets.

net-nudge = Suppose { $place } is { a-digit }. Where does that lead?
net-suppose = Suppose { $place } is { a-digit }.
net-suppose-further = Suppose also that { $place } is { a-digit }.
net-take-back = So take back the latest supposition: { $place } is not { a-digit }.
net-forced-digit = Now { $place } cannot be { $digits }, so it is { a-digit }.
net-forced-place = Now the { $digit } of { $unit } cannot be in { $lost }, so { $place } is { a-digit }.
net-last-place = Now { $unit } has only one place left for { a-digit }: { $place }.
net-no-digit = But now { $place } cannot be { $digits }, which leaves it no digit at all.
net-no-place =
    { $count ->
        [2] But now both places for { a-digit } in { $unit } are gone.
       *[other] But now every place for { a-digit } in { $unit } is gone.
    }
net-steps =
    { $count ->
        [one] one step
       *[other] { count-in-words } steps
    }
net-summary-no-digit = After { net-steps }, that leaves { $place } with no digit, which is impossible.
net-summary-no-place = After { net-steps }, that leaves { $unit } with no place for { a-digit }, which is impossible.
net-end = So the first supposition is wrong.
