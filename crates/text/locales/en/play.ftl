### Playing a game.

## Names.

mode-digits = Digits
mode-corner-notes = Corner notes
mode-centre-notes = Centre notes
mode-colours = Colours
theme-system = System
theme-light = Light
theme-dark = Dark
daily-game-name = { $level } daily, { $date }
short-date =
    { $day-number } { $month-number ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }

month-and-year =
    { $month-number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

help-hints =
    { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
help-reveals =
    { $count ->
        [one] 1 reveal
       *[other] { $count } reveals
    }
help-checks =
    { $count ->
        [one] 1 check
       *[other] { $count } checks
    }
help-none = no help taken

## A cell's label for screen readers: one of the first three, and then any of the rest, in a list.

cell-given = Row { $row }, column { $column }, { $digit }, given
cell-entry = Row { $row }, column { $column }, { $digit }
cell-empty = Row { $row }, column { $column }, empty
cell-conflict = conflict
cell-wrong = wrong
cell-doubtful = doubtful
cell-repaired = repaired
cell-loose = loose
cell-tried = tried
cell-corner-notes = corner notes { $digits }
cell-centre-notes = centre notes { $digits }
cell-conflicting-notes = conflicting notes { $digits }
cell-ruled-out = ruled out { $digits }
cell-hint-uses = hint uses { $digits }
cell-hint-extra = hint's extra { $digits }
cell-hint-supposes = hint supposes { $digits }
cell-hint-supposes-not = hint supposes not { $digits }
cell-hint-places = hint places { $digits }
cell-hint-removes = hint removes { $digits }
cell-hint-colour = hint makes { $digit } { $colour }
cell-note-colour = { $digit } is { $colour }

## The board, read aloud.

read-blank = blank
read-unit = In { $unit }: { $contents }. Missing: { $missing }.
read-full-unit = In { $unit }: { $contents }.
read-where-prompt = Type a digit to hear where it can go, or W for what can go here.
read-cell-filled = In { $cell }, the digit is already placed: { $digit }.
read-cell-stuck = Nothing can go in { $cell }.
read-cell-candidates = { $digits } can go in { $cell }.
read-places =
    { $count ->
        [one] { $digit } can go in 1 cell.
       *[other] { $digit } can go in { $count } cells.
    }
read-places-in-row =
    { $count ->
        [one] Row { $row }, column { $columns }.
       *[other] Row { $row }, columns { $columns }.
    }

## After a command.

play-undone = Undone.
play-redone = Redone.
play-revealed = Revealed.
play-notes-filled = Notes filled in.
play-paused = Paused.
play-resumed = Resumed.
play-restarted = Back to the start. Undo brings your work back.
play-cell-labels = { $labels }. { $next }
play-cells-changed =
    { $count ->
        [one] 1 cell changed
       *[other] { $count } cells changed
    }
play-full-but-wrong = The grid is full, but not right yet. Check shows where.
play-given-is-fixed = That digit is given, and cannot change.
play-no-note-to-colour = There is no { $digit } noted here to colour.
keypad-nothing-chosen = Nothing chosen.
keypad-chosen = Chosen. Press Enter on a cell to use it.
keypad-highlighted = Highlighted. Select a cell to enter a digit.
keypad-cell-first = Choose a cell first, then a digit.
check-nothing = There is nothing to check yet.
check-all-right = All right so far, with { $count } to go.
check-wrong =
    { $count ->
        [one] One digit is wrong, in { $cell }.
       *[other] { $count } digits are wrong. The first is in { $cell }.
    }
check-struck-out = No digit is wrong, but you have ruled out the one that { $cell } needs.
reveal-already-right = That cell is already right.
reveal-no-cell = Select the one cell to reveal.

## The expert's tools.

pin-choose = Press the digit to pin.
pin-set = { $digit } is pinned.
pick-how = Tap a note to enter it, or with Notes on, to rule it out.
link-how = Tap notes to join them. Tap the last one again to end the chain. Erase takes a link back.
link-no-candidate = There is no { $digit } here to link.
link-started = From the { $digit } in { $cell }.
link-strong = Strong link to the { $digit } in { $cell }.
link-weak = Weak link to the { $digit } in { $cell }.
link-ended = The chain ends here.
link-erased = Link erased.
bookmark-set = Bookmarked. Return brings this position back.
bookmark-returned = Back at the bookmark.
bookmark-here = This is the bookmarked position.
bookmark-none = There is no bookmark yet.
singles-none = There is no single to fill.
singles-filled = Singles filled in.

## Hints.

hint-slow = Looking for a step.
hint-solved = The puzzle is solved.
hint-none = No step leads on from here.
hint-explained = { $title }. { $text }
hint-offer-walk = Press full stop to walk through it.
hint-applied = Hint applied.
mistake-title = A wrong digit
mistake-nudge = One of your digits in { $unit } is wrong.
mistake-clashes = The { $digit } in { $place } is wrong: { $unit } has another { $digit }. Take it out.
mistake-dead-end = The { $digit } in { $place } is wrong: it breaks no rule yet, but the puzzle cannot be finished with it. Take it out.
struck-out-title = Ruled out too soon
struck-out-nudge = In { $unit }, you have ruled out a digit that you need.
struck-out = The { $digit } in { $place } is still possible. Put it back.

## Opening and saving games. Each $reason is a whole sentence.

game-opened = On the board: { $game }.
game-is-now-a-copy = Another tab changed this game, so this is now a copy.
games-unreachable = Your saved games cannot be reached: { LOWER_FIRST($reason) }
load-cancelled = It was cancelled.
load-bad-link = This link cannot be opened: { LOWER_FIRST($reason) }
load-missing = That game is no longer saved.
load-unreadable = A saved game cannot be opened: { LOWER_FIRST($reason) } It has been set aside in Your games.
storage-full = This device's storage is full.
storage-blocked = The browser is blocking storage.
storage-conflict = Another tab has changed this game.
storage-failed = The browser's storage reported a fault.
