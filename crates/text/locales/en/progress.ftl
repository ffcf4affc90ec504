### The Progress page, and a game's review.

calendar = Calendar
progress-games = Games
progress-skills = Skills

calendar-previous = Previous month
calendar-next = Next month
calendar-day =
    { $count ->
        [0] { $date }
       *[other] { $date }, { $count } solved
    }{ $daily-count ->
        [0] {""}
        [one] , 1 daily puzzle done
       *[other] , { $daily-count } daily puzzles done
    }
# The day that a week starts on: 1 for Monday, or 7 for Sunday.
first-weekday = 1
weekday =
    { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
streak-rules = A shaded day is one on which you solved a puzzle, and a dot is one of its daily puzzles. If you miss a day, a puzzle finished by three the next morning keeps your streak. So does that day’s daily, solved the day after.

finished-none = Games that you finish are listed here, each with a review.
finished-choose = Choose a game to review it.
finished-detail = { $when } · { $time } · { $help }

times-title = Times
times-by-week = { $level }: your middle time, week by week
record-found = Found
record-missed = Missed
record-lesson = Lesson
record-rules =
    { $count ->
        [one] Over your last game. Found is without help. Missed means that it was the step at a mistake, a long pause or a hint.
       *[other] Over your last { $count } games. Found is without help. Missed means that it was the step at a mistake, a long pause or a hint.
    }

review = Review
review-all = All games
review-waiting = Going through the game…
review-unfinished = This game is not finished, so it has no review yet.

replay = Replay
replay-scrubber = Place in the game
replay-place = { $number } of { $total } · { $time }
replay-previous = Previous move
replay-next = Next move
replay-back = Back to the replay

moments-title = Moments
moments-none = No mistake, no long pause and no hinted step.
moment-detail = At { $time } · { $technique }
moment-retry = Try again
moment-mistake = First mistake
moment-pause = A pause of { $time }
moment-hint = A hint
moment-wrong-digit = You entered { $digit } in { $cell }.
moment-struck-out = You ruled out the { $digit } in { $cell }, which belongs there.
moment-had-mistake = The board had a mistake on it, which is left out here.
moment-refuted = This step would have shown you.
moment-not-refuted = No simple step settled that cell yet. This one was there instead.
moment-hinted = You took a hint for this step.
moment-simplest = This was the simplest step on the board.

time-title = Where the time went
time-even = Your pace was even: no digit took twice your usual time.
time-shaded = At the end of the replay, the slow cells are shaded, with a longer bar for a longer time. The slowest:
time-in-cell = { $time } for { $cell }

found-title = Found unaided
found-none = The moves show no technique that you found without help.
found-unexplained =
    { $count ->
        [one] 1 right digit was not a single, and the moves do not show how you found it.
       *[other] { $count } right digits were not singles, and the moves do not show how you found them.
    }
found-rules = A digit counts for the simplest single that gave it. A pattern counts only if you ruled out all that it rules out. Chains are never counted.
