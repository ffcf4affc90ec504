### Hints. Arguments such as $cells, $place, $units and $digits hold names, made from the messages
### just below. The words alone must be enough to follow a step.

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
digits-in-cells = { $digits } in { $cells }
candidates-and-the = { $candidates }, and the { $next }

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
last-is-there =
    { $last-count ->
        [one] { $last-cells } is { a-last-digit }
       *[other] there is { a-last-digit } in { $last-cells }
    }

## Any step.

step-rule-out = Rule out { $candidates }.
step-rule-out-also = Also { $candidates }.
step-opens-up =
    { $count ->
        [0] That opens up { $cell }.
        [one] With one more step, that opens up { $cell }.
       *[other] With { count-in-words } more steps, that opens up { $cell }.
    }
nudge-where-digit-goes = Look at where { a-digit } can go in { $units }.

## Singles.

naked-single-nudge = Look at { $cell }. What can still go there?
naked-single = { UPPER_FIRST($cell) } can only be { a-digit }: every other digit is ruled out there.
naked-single-seen = Its row, column and box already have { $digits }.
full-house-nudge = Look at { $unit }. It is nearly full.
full-house = { UPPER_FIRST($unit) } has one empty cell left, in { $place }, and only the { $digit } is missing.
hidden-single-nudge = Look at { $unit }. One digit has only one place left.
hidden-single = { UPPER_FIRST($unit) } has only one place left for { a-digit }: { $place }.
hidden-single-blockers =
    { $cell-count ->
        [one] The { $digit } in { $cells } blocks the way elsewhere.
       *[other] The { $digit }s in { $cells } block the way elsewhere.
    }
single-earlier-steps = Earlier eliminations do the rest.

## Subsets.

naked-subset-nudge = Look at { $unit } for { count-in-words } cells that share { count-in-words } digits.
naked-subset = In { $unit }, { count-in-words } cells ({ $place }) can only be { $digits }. They use those digits up, so no other cell in the { unit-kind } can have them.
hidden-subset-nudge = Look at { $unit } for { count-in-words } digits that share { count-in-words } cells.
hidden-subset = In { $unit }, the digits { $digits } fit in only { count-in-words } cells ({ $place }). They fill those cells, so nothing else can go there.
sue-de-coq-nudge = Look at the cells where { $line-unit } crosses { $box-unit }.
sue-de-coq-crossing = { UPPER_FIRST($line-unit) } crosses { $box-unit } at { $place }, which have only { $digits }.
sue-de-coq-elsewhere =
    { $cell-count ->
        [one] Elsewhere in the { unit-kind }, { $place } has only { $digits }.
       *[other] Elsewhere in the { unit-kind }, { $place } have only { $digits }.
    }
sue-de-coq-tight = Those { count-in-words } cells have no digit to spare: take one away, and they cannot all be filled.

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
locked-candidates = In { $base }, { a-digit } can only go in { $cover }. So no other cell in that { unit-kind } can be { a-digit }.
fish = In { $base }, { a-digit } can only go in { $cover }. The { count-in-words } { base-units } use up the { $digit }s of those { count-in-words } { cover-units }, which can have no others.
fish-finned =
    { $fin-count ->
        [one] In { $base }, { a-digit } can only go in { $cover }, or in the fin at { $fins }. Either the fin is { a-digit }, or the { count-in-words } { base-units } use up the { $digit }s of those { count-in-words } { cover-units }. Their other cells that see the fin lose it both ways.
       *[other] In { $base }, { a-digit } can only go in { $cover }, or in a fin at { $fins }. Either a fin is { a-digit }, or the { count-in-words } { base-units } use up the { $digit }s of those { count-in-words } { cover-units }. Their other cells that see every fin lose it both ways.
    }

## Wings and remote pairs.

wing-nudge = Look at { $cell }, and the cells it sees that have two candidates.
cell-is-one-of = { UPPER_FIRST($cell) } is { $digits }.
wing-case = If it is { $pivot-digit }, { $cell } is { $digit }.
wing-sees-two = So a cell that sees both of those cannot be { a-digit }.
wing-sees-three = So a cell that sees all three cannot be { a-digit }.
remote-pair-nudge = Look at the cells that can only be { $digits }.
remote-pair = Each of these cells can only be { $digits }, and sees the next: { $cells }. So they take the two digits in turn, and a cell that sees an odd and an even one of them can have neither.

## Colouring.

colouring-nudge = Follow the rows, columns and boxes that have just two places for { a-digit }.
colouring-rule = Where a row, column or box has just two places for { a-digit }, give them opposite colours: one colour is all { $digit }s.
colouring-second-cluster = Another cluster has its own two colours.
colouring-cells = { UPPER_FIRST($colour) }: { $cells }.
colouring-clash = Two { $colour } cells see each other, so { $colour } is false.
colouring-sees-cluster = Blue sees both green and purple, so blue is false.
colouring-clusters-meet = Blue sees green, so amber or purple is true, and a cell that sees both of those cannot be { a-digit }.
colouring-sees-both = A cell that sees both colours cannot be { a-digit }.

## Uniqueness.

rectangle-nudge = Look at the four cells where { $rows } cross { $columns }. Remember that the puzzle has only one solution.
rectangle-swap = If the four cells where { $rows } cross { $columns } held only { $digits }, those digits could be swapped, and the puzzle would have two solutions.
unique-loop-nudge = Look at the cells at { $cells }. Remember that the puzzle has only one solution.
unique-loop-swap = If the cells at { $cells } held only { $digits }, those digits could be swapped, and the puzzle would have two solutions.
uniqueness-no-givens = None of them is a given, so the filled ones could be swapped too.
bug-nudge = Nearly every empty cell has just two candidates. Look at the exceptions.
bug = Without the { $candidates }, every empty cell would have two candidates, and each of those two places in its row, column and box. Such a grid has two solutions or none, but this puzzle has one.
uniqueness-exit = So { $cell } must be { a-digit }.
uniqueness-exit-digits = So { $cell } must be { $digits }.
uniqueness-exit-cells = So there must be { a-digit } in { $cells }.
# $cases is a list of uniqueness-exit-case.
uniqueness-exit-cases = So { $cases }.
uniqueness-exit-case = { $cell } is { $digits }
uniqueness-sees-exits =
    { $cell-count ->
        [2] No cell that sees both can have that digit.
       *[other] No cell that sees them all can have that digit.
    }
uniqueness-subset = That cell and { $cells } make { count-in-words } cells in { $unit } that use up { $digits }.
uniqueness-diagonal = In { $units }, { a-digit } can only go in the rectangle, so { a-digit } in one of those two cells would put { a-digit } in the other too.
uniqueness-hidden = In { $units }, { a-digit } can only go in the rectangle, so { a-last-digit } where they cross would put { a-digit } in both corners next to it, and leave no way out.
uniqueness-locked = One of those two cells must also be { a-digit }, which has no other place in { $units }. That leaves no room for anything else.

## Chains and loops.

chain-nudge = Suppose { is-not-there }. What follows?
chain-suppose = Suppose { is-not-there }.
chain-strong-in-unit = Then { $unit } can only have its { $digit } in { $place }.
chain-strong-in-cell = Then { $cells } is { a-digit }, its only other candidate.
chain-strong-in-set = Then the { count-in-words } cells at { $cells } have only { $digits } left and need each one, so { a-digit } goes in { $place }.
chain-weak-in-cell = So that cell is not { a-digit }.
chain-weak-in-unit =
    { $cell-count ->
        [one] So { $cells }, in the same { unit-kind }, is not { a-digit }.
       *[other] So { $cells }, in the same { unit-kind }, are not { $digit }s.
    }
chain-weak-anywhere = So, wherever it goes, { is-not-there }.
chain-summary = If { is-not-there }, a chain of { count-in-words } links shows that { last-is-there }.
chain-places = So { is-there } either way.
chain-same-ends = So one of the two ends is { a-digit }, and no cell that sees both can be.
chain-other-ends = One of the two ends is true, so rule out { $candidates }.
chain-end-places = Supposing that it is not shows that it is. So { is-there }.
chain-end-removes = So { is-there }, or { last-is-there }. Either way, rule out { $candidates }.
w-wing-nudge = Look at the twins in { $cells }.
w-wing = { UPPER_FIRST($cells) } can each only be { $digit } or { $other-digit }. If both were { $digit }, { $unit } would have no place for { a-digit }.
w-wing-ends = So one of them is { a-digit }, and no cell that sees both can be.
loop-closed = That is where we began, so the loop holds either just like this, or with true and false swapped all the way round.
loop-either-end = Either { is-there } or { last-is-there }, so rule out { $candidates }.
loop-both-ways = Both ways round, { is-there }, so rule out { $candidates }.
loop-summary = If { is-not-there }, a loop of { count-in-words } links leads back to the same place. So every link in it has exactly one true end.

## Forcing chains.

forcing-cell-nudge = Try each candidate of { $cell } in turn. What do they agree on?
forcing-unit-nudge = Try each place for { a-digit } in { $unit } in turn. What do they agree on?
forcing-unit-cases = { UPPER_FIRST($unit) } has its { $digit } in { $place }.
forcing-follow = Follow each case.
forcing-case = Case { $number }: { $cell } is { a-digit }.
forcing-if-digit = If it is { $case-digit }, it follows that { is-there }.
forcing-if-place = If it is in { $place }, it follows that { is-there }.
forcing-digit-is-enough = If it is { $digit }, no more links are needed.
forcing-place-is-enough = If it is in { $place }, no more links are needed.
forcing-case-end = That rules out the { $candidates }.
forcing-summary = In every case, rule out { $candidates }.
forcing-end = Every case agrees, so rule out { $candidates }.

## Nets.

net-nudge = Suppose { $cell } is { a-digit }. Where does that lead?
net-suppose = Suppose { $cell } is { a-digit }.
net-suppose-further = Suppose further that { $cell } is { a-digit }.
net-take-back = So take that further supposition back: { $cell } is not { a-digit }.
net-forced-digit = Now { $cell } cannot be { $digits }, so it is { a-digit }.
net-forced-place = Now the { $digit } of { $unit } cannot be in { $place }, so { $cell } is { a-digit }.
net-no-digit = But { $cell } cannot be { $digits }, which leaves it no digit at all.
net-no-place = But the { $digit } of { $unit } cannot be in { $place }, which leaves it no place at all.
net-steps =
    { $count ->
        [one] one step
       *[other] { count-in-words } steps
    }
net-summary-no-digit = After { net-steps }, that leaves { $cell } with no digit.
net-summary-no-place = After { net-steps }, that leaves { $unit } with no place for { a-digit }.
net-end = So the first supposition is wrong: rule out { $candidates }.
