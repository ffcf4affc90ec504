## Places on the board, as they stand inside a sentence.

cell-name = row { $row }, column { $column }
row-name = row { $number }
column-name = column { $number }
box-name =
    { $number ->
        [1] the top-left box
        [2] the top-middle box
        [3] the top-right box
        [4] the middle-left box
        [5] the centre box
        [6] the middle-right box
        [7] the bottom-left box
        [8] the bottom-middle box
       *[9] the bottom-right box
    }
# On a 4×4 or a 6×6. $number is the nearest of a 9×9's nine places, and not the box's own number.
small-box-name = { box-name }

## Why a text or a link is not a puzzle.

puzzle-bad-character = Character { $number } is { $character }, which is neither a digit nor an empty cell.
puzzle-wrong-length = A puzzle has 81 cells, and this has { $count }.
puzzle-unreadable = The puzzle cannot be read.
puzzle-wrong-size = The grid’s side is { $number }, and Nonet takes 4, 6, 8, 9, 12 or 16.
link-unknown-rule = It has a rule called “{ $name }”, which this version of Nonet does not know.
link-puzzle-damaged = Its puzzle is damaged or cut short.
link-drawing-damaged = Its drawing is damaged or cut short.
link-progress-damaged = Its entries or notes are damaged or cut short.
unit-has-digit-twice = { UPPER_FIRST($unit) } has more than one { $digit }.

## Lists. The first argument holds the items so far.

list-comma = { $items }, { $next }
list-and = { $items } and { $last }
list-or = { $items } or { $last }
list-sentences = { $text } { $sentence }

## Numbers, as in 13,373 and 7.1.

number-group-mark = ,
number-decimal-mark = .
