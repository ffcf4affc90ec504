### The Scan page.

scan-another = Scan another
scan-invitation = From a newspaper, a book or a screen, half finished or not. The picture never leaves this device.
scan-use-camera = Use the camera
scan-other-ways = You can also drop or paste a picture here.
scan-choose = Choose a picture
scan-getting = Getting the scanner
scan-reading = Reading the puzzle
scan-getting-progress = Getting the scanner, just this once: { $percent }%
scan-reading-progress = Reading the puzzle…
scan-earlier = Back to an earlier scan
scan-earlier-as-read = { $count } givens, as read
scan-earlier-corrected = { $count } givens, with your corrections
scan-being-built = The scanner is still being built, which takes a few minutes. This notice goes when it is ready.

photo-straightened = The puzzle in your photo, straightened
photo-with-solution = Your photo, with the solution drawn on it
photo-with-step = Your photo, with any mistakes ringed and the next step drawn on it
photo-kept = It stays with this game, on this device only.
photo-discard = Discard the photo
photo-discarded = The photo has been discarded.
photo-not-kept = The photo will be gone when you leave: { LOWER_FIRST($reason) }
photo-not-discarded = The photo is still stored: { LOWER_FIRST($reason) }
corners-crossed = The outline crosses itself; put a handle on each corner of the grid.
photo-whole = Your photo
corners-guidance = Drag a handle to each corner of the grid.
corners-read-again = Read again
corner-name =
    { $number ->
        [1] First corner
        [2] Second corner
        [3] Third corner
       *[4] Fourth corner
    }

scan-rate =
    { $total ->
        [one] On this device, { $count } of 1 picture gave a puzzle without help ({ $percent }%).
       *[other] On this device, { $count } of { $total } pictures gave a puzzle without help ({ $percent }%).
    }
corrections-kept =
    { $count ->
        [one] 1 correction kept
       *[other] { $count } corrections kept
    }
correction-not-kept = The correction was not kept: { LOWER_FIRST($reason) }
correction-kept = Kept, with its photo
correction-keep = Keep this correction on this device

choice-title = { $count } puzzles. Which one?
choice-puzzle = Puzzle { $number }
choice-another = Another from this picture

question-photo = The cell in question, from your photo
question-written = Did you write { $digit } here?
question-typed = Did you enter { $digit } here?
question-given = Is { $digit } printed here?
question-empty = Is this cell empty, but for notes?
question-place =
    { $count ->
        [0] In { $cell }.
       *[other] In { $cell }. { $count } more after this.
    }
question-yes = Yes
# The key that answers Yes.
question-yes-key = y
question-others = No, it is
question-nothing = Empty
question-is-given = It is printed
question-is-entry = I wrote it
question-skip = See the board

work-unbegun = Where to start
work-right = All right so far
work-right-in-view = No mistake in view
work-unseen =
    { $count ->
        [one] 1 cell is outside the photo, and was not checked.
       *[other] { $count } cells are outside the photo, and were not checked.
    }
work-solved = Solved
work-solved-detail = Every digit is right.
work-wrong =
    { $count ->
        [one] One digit is wrong
       *[other] { $count } digits are wrong
    }
work-place = in { $cell }
work-wrong-places = Ringed { $places }.
work-wrong-ringed = They are ringed on your photo, and struck out on the board.
next-step-title = Next: { $technique }
next-step-in-mistake =
    { $count ->
        [one] Rub it out. That cell is your next step: its digit follows from the others.
       *[other] Rub them out. One of those cells is your next step: its digit follows from the others.
    }
next-step-reveal = Show me how

marks-read =
    { $count ->
        [one] The pencil marks in 1 cell were read as notes.
       *[other] The pencil marks in { $count } cells were read as notes.
    }
marks-unread =
    { $count ->
        [one] 1 cell has pencil marks that could not be read.
       *[other] { $count } cells have pencil marks that could not be read.
    }

review-check = Check my work
review-hint = Give me a hint
review-play = Play on
review-corners = Adjust corners
review-solve = Solve it
review-good = Got it
review-wrong = Not right yet
review-unread = Could not read it
review-not-classic = Not a classic Sudoku
review-empty = An empty grid
advice-not-classic = This looks like a jigsaw, a killer, a samurai or another size. The scanner reads only classic 9×9 puzzles.
advice-empty = The grid was found, and it has no digits. You can type the puzzle in.
advice-no-solution = The givens that were read have no solution, so one of them is probably misread.
advice-several = The givens that were read have more than one solution, so some are missing, or the puzzle has an extra rule, such as diagonals.
advice-cut-off = Part of the grid is cut off; get all four corners in the picture.
advice-blurred = The picture is too blurred or too small to read; hold still and move closer.
advice-no-grid = No Sudoku grid was found; fill the picture with the puzzle, in even light.
review-doubtful = Please check
review-compare =
    { $count ->
        [one] Compare 1 cell with the photo.
       *[other] Compare { $count } cells with the photo.
    }

camera-hold-still = Hold still…
camera-find-grid = Get the whole grid in view.
camera-shutter = Take the picture

camera-refused = Nonet is not allowed to use the camera; choose a picture instead.
camera-absent = There is no camera that Nonet can use; choose a picture instead.

scan-sample = Try a sample
scan-sample-failed = The sample did not download. Check your connection.
