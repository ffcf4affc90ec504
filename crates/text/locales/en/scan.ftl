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

review-check = Check my work
review-hint = Give me a hint
review-play = Play on
review-corners = Adjust corners
review-solve = Solve it
review-good = Got it
review-wrong = Not right yet
review-unread = Could not read it
advice-no-solution = The givens that were read have no solution, so one of them is probably misread.
advice-several = The givens that were read have more than one solution, so some are probably missing.
advice-cut-off = Part of the grid is cut off; get all four corners in the picture.
advice-blurred = The picture is too blurred or too small to read; hold still and move closer.
advice-no-grid = No Sudoku grid was found; fill the picture with the puzzle, in even light.
review-doubtful = Please check
review-compare =
    { $count ->
        [one] Compare 1 marked cell with the photo.
       *[other] Compare { $count } marked cells with the photo.
    }

camera-hold-still = Hold still…
camera-find-grid = Get the whole grid in view.
camera-shutter = Take the picture

camera-refused = Nonet is not allowed to use the camera; choose a picture instead.
camera-absent = There is no camera that Nonet can use; choose a picture instead.
