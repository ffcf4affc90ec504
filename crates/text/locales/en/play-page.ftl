### The Play page and its dialogs.

not-saving = Not saving: { LOWER_FIRST($reason) }
update-ready = A new version is ready. Your game stays as it is.
update-later = Later
update-now = Update

delete-failed = The game was not deleted: { LOWER_FIRST($reason) }
undelete-failed = The game was not brought back: { LOWER_FIRST($reason) }
games-deleted = Deleted in this tab
show-more = Show more
games-none = You have no game in progress.
game-open-now = open now
game-today = today
game-progress = { $count } to go · { $time } · { $when }
set-aside = Set aside
set-aside-reason = Cannot be opened: { LOWER_FIRST($reason) }
download = Download

key-move = Arrows
key-move-effect = Move; with Shift, select as you go
key-ends = Home, End
key-ends-effect = Start and end of the row
key-digit = 1 to 9
key-digit-effect = Enter a digit, or take it out again
key-corner = Shift + digit
key-corner-effect = Corner note
key-centre = Ctrl + digit
key-centre-effect = Centre note
key-erase = Backspace, Delete, 0
key-place = Enter
key-place-effect = Place a cell's only note; in digit first, the chosen digit
key-modes = Z, X, C, V
key-modes-effect = Switch to digits, corner notes, centre notes, colours
key-next-mode = Space
key-next-mode-effect = Next of those
key-notes = N
key-notes-effect = Notes on and off
key-paint = 1 to 6 in colours
key-paint-note = Shift + digit in colours
key-paint-note-effect = Colour that note; V again picks the next colour
key-select-all = Ctrl + A
key-select-all-effect = Select every cell
key-undo = Ctrl + Z, Ctrl + Y
key-undo-effect = Undo, redo
key-hint = H
key-hint-effect = Hint; again to explain it; again to apply it
key-walk = Full stop, comma
key-walk-effect = Next and previous link of a hint's chain
key-read = R, K, B
key-read-effect = Read out the row, the column, the box
key-where = W, then a digit
key-where-effect = Say where it can go; W twice, what can go here
key-right-click = Right click
key-right-click-effect = With Tools open, rule out the note under the pointer, or bring it back
key-big = A to G
key-big-effect = On a big grid, 10 to 16; or type both figures. M and O then do what C and B did.
key-rules = I
key-pause = P
key-escape = Esc
key-escape-effect = Close the hint, or clear the selection
key-help = ?
key-help-effect = This list
keys-on-mac = On a Mac, Cmd works as Ctrl.

privacy = Nonet runs wholly on this device. No puzzle or photo ever leaves it.

new-game-title = Choose a puzzle
games-title = Your games
game-menu-title = This game
settings-title = Settings
keys-title = Keyboard

new-game-bad-givens = Givens must be a whole number from 17 to 80.
new-game-bad-seed = The seed must be a whole number of up to 19 digits.
new-game-working = Making your puzzle…
new-game-daily = Daily puzzle, { $date }
daily-done = Daily { LOWER_FIRST($level) }, done
daily-to-do = Daily { LOWER_FIRST($level) }
symmetry-rotational = 180°
symmetry-mirror = Mirror
symmetry-diagonal = Diagonal
symmetry-none = None
kind = Kind
kind-mini = Mini
kind-big = Big
kind-more = More kinds
kind-rules = Rules, which can be mixed
kind-chosen = Kind: { $kind }
size = Size
setting-shapes = Shapes
setting-shapes-detail = Small grids have shapes in place of digits
new-game-fresh = A new puzzle
new-game-by-technique = By technique
new-game-technique = Technique
new-game-start = Start
new-game-options = Options
givens = Givens
new-game-givens-default = To suit the level
new-game-seed = Seed
new-game-seed-default = Random
symmetry = Symmetry
new-game-then-level = Then choose a level above.

setting-auto = Automatic candidates
setting-auto-detail = Every cell shows the digits still possible
setting-digit-first-detail = Choose a digit, then tap its cells
setting-mistakes = Show mistakes at once
setting-mistakes-detail = Even those that break no rule yet
setting-peers = Shade row, column and box
setting-peers-detail = Those of the selected cell
setting-like = Highlight like digits
setting-like-detail = Notes included
setting-clock = Show the clock
setting-clock-detail = It keeps time either way
setting-unique = Uniqueness in hints
setting-unique-detail = They may rely on there being one solution
setting-notation = Notation in hints
setting-notation-detail = r5c8, and Eureka for chains
setting-language = Language
language-of-browser = As the browser
language-failed = That language did not download; check your connection.
offline-app = Use offline
offline-downloading = Downloading…
offline-retrying = Not ready: the download failed, and Nonet will try again
offline-ready = Ready: play, hints, lessons and print work with no connection
offline-impossible = Not possible in this browser, or at this address
offline-scanner-missing = A download of 3 MB
offline-scanner-failed = It did not download; check your connection
offline-scanner-kept = Kept on this device
offline-scanner = Scanner offline
persistence-name = Saved games
persistence-granted = The browser will not clear them by itself
persistence-while-room = The browser may clear them if the device runs out of room
persistence-refused = The browser would not promise to keep them, so back them up now and then
persistence-ask = Protect
persistence-week = Safari clears them after seven days without a visit. To keep them, add Nonet to your Home Screen. That app starts empty, so export a backup here and import it there.
persistence-notice = Safari clears saved games after seven days without a visit. Settings says how to keep them.

stats-solved = Solved
stats-average = Average
stats-longest = Longest
stats-rules = Times count only on a first go from the start at a puzzle of the usual length, and a best time only without hints or revealed cells.

finish-new-best = New best
finish-time = Time
no-figure = –
finish-summary = { $game } · { $help }
stats-best = Best
stats-streak = Day streak
next-puzzle = Next puzzle
finish-expected = Expected
finish-harder = A little harder
minutes-short = { $count } min
expected-time =
    { $count ->
        [one] At your recent pace, this puzzle takes about a minute.
       *[other] At your recent pace, this puzzle takes about { $count } minutes.
    }
result-lines =
    Nonet Sudoku · { $game }
    Solved in { $time } · { $help }
    { $address }
today-offer = Today’s puzzle
today-solved = Today’s is solved

step-list-title = Available steps
step-list-mistake = There is a mistake on the board, so no step can be trusted. A hint now shows where it is.
step-list-searching = Looking for steps…
step-list-count =
    { $count ->
        [one] 1 step. Seeing this list counts as a hint.
       *[other] { $count } steps. Seeing this list counts as a hint.
    }
step-list-forcing = Add forcing chains and nets

new-game = New game
status-daily = Daily,
pause = Pause

play-tab-title = Nonet: Sudoku
elsewhere-title = Open in another tab
elsewhere-action = Continue here
paused-title = Paused
resume = Resume

recap-hint = { $technique } in { $cell }, at { $time }
recap-mistake = A mistake in { $cell }, at { $time }
recap = Recap
recap-hints = Hints, shaded on the board:
recap-needed-unrated = It needed:
recap-needed = Rated { $rating }. It needed:

level-with-clues =
    { $level ->
        [easy] Singles, and the last cell of a clue
        [medium] What each clue allows by itself
        [hard] Pairs, and clues that work together
        [expert] Trying each way to fill a clue
        [master] Chains, and pairs of clues
       *[extreme] Forcing chains and nets
    }
