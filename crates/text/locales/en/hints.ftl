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
all-struck-in-red = the candidates struck in red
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
        [11] an 11
       *[other] a { $digit }
    }
a-last-digit =
    { $last-digit ->
        [8] an 8
        [11] an 11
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
# $kind is a unit's. Any that is not listed is some other group of cells.
unit-kind =
    { $kind ->
        [row] row
        [column] column
        [box] box
        [region] region
        [diagonal] diagonal
        [window] window
        [killer] cage
       *[group] group
    }
# $sight is box where only rows, columns and boxes make cells differ, and otherwise any.
shares-a-unit-with =
    { $sight ->
        [box] shares a row, column or box with
       *[any] sees
    }
share-a-unit-with =
    { $sight ->
        [box] share a row, column or box with
       *[any] see
    }
its-units =
    { $sight ->
        [box] Its row, column and box
       *[any] The cells that it sees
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
# $count is how many cells one of which must have the digit.
step-all-see =
    { $count ->
        [1] It { shares-a-unit-with } { $candidates }.
        [2] Both { share-a-unit-with } { $candidates }.
       *[other] Each { shares-a-unit-with } { $candidates }.
    }
# Why a digit that is supposed true clashes with what is ruled out.
clash-sees = it sees { $candidates }
clash-fills = it has no room for { $candidates }
nudge-where-digit-goes = Look at where { a-digit } can go in { $units }.

## Singles.

naked-single-nudge = Look at { $place }. What can still go there?
naked-single = { its-units } already have every other digit: { $digits }.
naked-single-seen = { its-units } already have { $digits }.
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
        [one] Its other empty cell { shares-a-unit-with } { $blockers }.
       *[other] Each of its other empty cells { shares-a-unit-with } { $blockers }.
    }
hidden-single-rest-blocked =
    { $count ->
        [one] The remaining empty cell { shares-a-unit-with } { $blockers }.
       *[other] Each remaining empty cell { shares-a-unit-with } { $blockers }.
    }

## Subsets.

naked-subset-nudge = Look at { $unit } for { count-in-words } cells that have only { count-in-words } candidates between them.
naked-subset = In { $unit }, { $place } can only be { $digits }. Those { count-in-words } cells use up the { count-in-words } digits, so no other cell in the { unit-kind } can have them.
hidden-subset-nudge = Look at { $unit } for { count-in-words } digits that fit in only { count-in-words } cells.
hidden-subset = In { $unit }, the digits { $digits } fit only in { $place }. That is { count-in-words } digits for { count-in-words } cells, so nothing else can go there.
sue-de-coq-nudge = Look at the cells where { $line-unit } crosses { $box-unit }.
sue-de-coq-crossing = Where { $line-unit } crosses { $box-unit }, { $place } have only { $digits }.
sue-de-coq-elsewhere =
    { $cell-count ->
        [one] In the same { unit-kind }, { $place } has only { $digits }.
       *[other] In the same { unit-kind }, { $place } have only { $digits }.
    }
sue-de-coq-supply = These cells can use { $line-digits } once in { $line-unit }, and { $box-digits } once in { $box-unit }.
sue-de-coq-crossing-supply = The crossing can use { $digits } once.
sue-de-coq-tight = That is just enough for the { count-in-words } cells, so each digit is used up there.

## Fish. $base-kind and $cover-kind are row, column, box or mixed.

base-units =
    { $base-kind ->
        [row] rows
        [column] columns
        [box] boxes
        [region] regions
       *[mixed] lines and boxes
    }
cover-units =
    { $cover-kind ->
        [row] rows
        [column] columns
        [box] boxes
        [region] regions
       *[mixed] lines and boxes
    }
locked-candidates = { UPPER_FIRST($base) } must have its { $digit } in { $place }. Those cells are all in { $cover }, so the rest of that { unit-kind } cannot have { a-digit }.
crossover = { UPPER_FIRST($unit) } must have its { $digit } in { $place }.
locked-blocked = In the rest of { $base }, each empty cell sees { $blockers }.
locked-earlier = In { $base }, an earlier step ruled out { crossed-out-digits }.
fish = { UPPER_FIRST($base) } each need { a-digit }, and have room for it only in { $cover }.
fish-with-fins =
    { $count ->
        [one] { UPPER_FIRST($base) } each need { a-digit }, and have room for it only in { $cover }, or in { $fins } (the fin).
       *[other] { UPPER_FIRST($base) } each need { a-digit }, and have room for it only in { $cover }, or in { $fins } (the fins).
    }
fish-apart = No { $digit } can serve two of them.
fish-supplies = So they supply the { $digit }s of those { count-in-words } { cover-units }, and no other cell there can be { a-digit }.
fish-fin-cases =
    { $fin-count ->
        [one] If the fin is { a-digit }, it sees { $candidates }. Otherwise the { count-in-words } { base-units } supply the { $digit }s of { $cover }, and no other cell there can be { a-digit }.
       *[other] If a fin is { a-digit }, it sees { $candidates }. Otherwise the { count-in-words } { base-units } supply the { $digit }s of { $cover }, and no other cell there can be { a-digit }.
    }

## Wings and remote pairs.

wing-nudge = Look at { $place }, and the cells it sees that have two candidates.
cell-is-one-of = { UPPER_FIRST($place) } is { $digits }.
wing-case = If it is { $pivot-digit }, { $place } must be { $digit }.
wing-own-case = Otherwise it is { $digit } itself.
remote-pair-nudge = Look at the cells that can only be { $digits }.
remote-pair = { UPPER_FIRST($cells) } can each only be { $digits }, and each sees the next. So they take the two digits in turn: { $odd } have one, and { $even } the other. A cell that sees one from each list sees both digits, and can have neither.

## Colouring. $one, $other and $colour are names of colours.

colouring-nudge =
    { $units ->
        [box] Follow the rows, columns and boxes that have just two places for { a-digit }.
       *[any] Follow the rows, columns and marked areas that have just two places for { a-digit }.
    }
colouring-unit =
    { $units ->
        [box] a row, column or box
       *[any] a row, column or marked area
    }
colouring-rule = The coloured { $digit }s are joined in pairs, each the only two in { colouring-unit }. So either all the { $one } ones are right, or all the { $other } ones are.
colouring-second-cluster = The same goes for { $one } and { $other }.
colouring-cells = { UPPER_FIRST($colour) }: { $cells }.
colouring-clash = But two { $colour } { $digit }s see each other, so { $colour } is the wrong one.
colouring-sees-cluster = But { $colour } { $digit }s see both a green and a purple one, so { $colour } is wrong either way.
colouring-clusters-meet = One blue candidate sees a green one, so those colours are not both right, and amber or purple must be. A cell that sees both an amber and a purple { $digit } cannot be { a-digit }.
colouring-sees-both = A cell that sees both colours cannot be { a-digit }.

## Uniqueness.

rectangle-corners = the four cells where { $rows } cross { $columns }
uniqueness-nudge = Look at { $cells }. Remember that the puzzle has only one solution.
uniqueness-swap = If { $cells } held only { $digits }, those digits could be swapped, and the puzzle would have two solutions.
uniqueness-swap-in-loop = The swap works because each of their rows, columns and boxes has two of them.
uniqueness-no-givens = None of them was printed in the puzzle, so the filled ones could be swapped too.
uniqueness-lost-digit = That holds even where one of those digits has since been ruled out.
bug-nudge =
    { $count ->
        [one] Every empty cell but one has just two candidates. Look at that one.
       *[other] Nearly every empty cell has just two candidates. Look at the exceptions.
    }
bug-one = Only { $place } has three candidates, and { a-digit } has three places in its row.
bug = Without { $candidates }, every empty cell would have two candidates, and each of those would appear twice in its row, column and box. Such a grid has two solutions or none, but this puzzle has one.
uniqueness-exit = So { $place } must be { $digits }.
uniqueness-subset = Whichever it is, together with { $cells } that makes { count-in-words } cells in { $unit } that use up { $digits }, so no other cell there can have them.
uniqueness-diagonal = In { $units }, { a-digit } can only go in the rectangle. So if { $place } were { a-digit }, both would be. The other two corners would then be { $digits }, which allows the swap.
uniqueness-hidden = In { $units }, { a-digit } can only go in the rectangle. So if { $place } were { a-last-digit }, { $cells } would both be { $digit }s. The last corner would then be { a-last-digit }, which allows the swap.
uniqueness-locked = { UPPER_FIRST($units) } must have its { $digit } in { $place }. If the other of those two cells were { a-last-digit }, that would allow the swap.

## Chains and loops.

chain-nudge = Suppose { is-not-there }. What follows?
chain-suppose = Suppose { $supposed }.
chain-strong-in-unit = Then { $unit } can only have its { $digit } in { $place }.
chain-strong-in-cell = Then it is { a-digit }, its only other candidate.
chain-strong-in-set =
    { $count ->
        [2] Then { $cells } have only { $digits } left. They are both in { $units }, so they need both digits, and { $result }.
       *[other] Then { $cells } have only { $digits } left. They are all in { $units }, so they need all { count-in-words }, and { $result }.
    }
chain-weak-in-cell = So that cell is not { a-digit }.
chain-weak-in-unit = { UPPER_FIRST($unit) } now has its { $digit }, so { $result }.
chain-weak-anywhere = Wherever that { $digit } goes, it means that { $result }.
chain-summary = If { $supposed }, a chain of { count-in-words } links shows that { $result }.
chain-by-arrows = If { $supposed }, the arrows show that { $result }.
chain-key = Along the way, hollow digits are false and filled ones true.
chain-of-two-sets = Take two groups: first { $one }, and second { $other }. Each has just one more digit than it has cells. They cannot both hold { a-digit }, and the group without it needs all its other digits.
chain-places = So { $result } either way.
chain-same-ends = So { $place } must be { a-digit }.
chain-grouped-ends = So either { $one }, or else { $other }.
chain-grouped-ends-seen = Each of those { $digit }s { shares-a-unit-with } { $candidates }.
chain-other-ends = So either { $one }, and { $one-clash }; or else { $other }, and { $other-clash }.
w-wing-nudge = Look at { $cells }, which have the same two candidates.
w-wing = { UPPER_FIRST($cells) } can each only be { $digit } or { $last-digit }. { UPPER_FIRST($unit) } has its { $digit } in { $places }. Each of those sees one of the first two, so they cannot both be { $digit }.
loop-closed = That is where we began. If instead { $supposed }, the loop runs backwards, and every "is" and "is not" is swapped.
loop-has-digit = { $unit } has its { $digit } in { $place }
loop-both-ways = Both ways, { $result }. So rule out { $candidates }.
loop-summary = If { $supposed }, a loop of { count-in-words } links settles each of its candidates in turn. Otherwise the loop runs backwards, and settles each the other way.
loop-by-arrows = If { $supposed }, the arrows make every filled digit true. Otherwise the loop runs backwards, and every hollow one is true.
# $results is a list of claims.
loop-results = Both ways, { $results }.

## Forcing chains. $case is forcing-if-digit or forcing-if-place.

forcing-cell-nudge = Try each candidate of { $place } in turn. What do they agree on?
forcing-unit-nudge = Try each place for { a-digit } in { $unit } in turn. What do they agree on?
forcing-unit-cases = { UPPER_FIRST($unit) } has its { $digit } in { $place }.
forcing-follow = Follow each case.
forcing-case = Case { $number }: { $place } is { a-digit }.
forcing-if-digit = If it is { $digit }
forcing-if-place = If it is in { $place }
forcing-at-once = { $case }, { $clash }.
forcing-by-chain = { $case }, a chain shows that { $result }, and { $clash }.
forcing-by-arrows =
    { $dash ->
        [solid] { $case }, the solid { $colour } arrows show that { $result }, and { $clash }.
        [dashed] { $case }, the dashed { $colour } arrows show that { $result }, and { $clash }.
        [dotted] { $case }, the dotted { $colour } arrows show that { $result }, and { $clash }.
       *[dash-dot] { $case }, the dash-dot { $colour } arrows show that { $result }, and { $clash }.
    }
forcing-case-end = That rules out { $candidates }.
forcing-end = Every case agrees.

## Nets.

net-nudge = Suppose { $place } is { a-digit }. Where does that lead?
net-suppose = Suppose { $place } is { a-digit }.
net-suppose-further = Suppose also that { $place } is { a-digit }.
net-take-back = So that last supposition was wrong: { $place } is not { a-digit }.
# $cause is digits if those alone rule the candidates out, and otherwise steps.
net-cause =
    { $cause ->
        [digits] digits
       *[steps] steps
    }
net-narrowed = Now { $part } rules out { $candidates }.
net-forced-digit = The { net-cause } so far rule { $digits } out of { $place }, so it is { a-digit }.
net-forced-place = Now the { $digit } of { $unit } cannot be in { $lost }, so { $place } is { a-digit }.
net-last-place = Now { $unit } has only one place left for { a-digit }: { $place }.
net-no-digit = But the { net-cause } so far rule { $digits } out of { $place }, which leaves it nothing.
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
net-in-order = That settles the lettered cells, in order.
net-trials =
    { $count ->
        [one] One step needs a trial of its own.
       *[other] There are { count-in-words } steps that need trials of their own.
    }
net-summary-no-digit = After { net-steps }, { $place } is left with no digit, which is impossible.
net-summary-no-place = After { net-steps }, { $unit } is left with no place for { a-digit }, which is impossible.
net-end = So the first supposition is wrong.
