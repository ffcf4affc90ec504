### The Learn page. The lessons themselves are in techniques.ftl.

rule-fill = Fill every empty cell with a digit from 1 to 9.
rule-once = Each row, each column and each of the nine outlined boxes must have every digit exactly once.
rule-reason = A proper puzzle has one solution, and you can always reason your way to it. There is no arithmetic, and no need to guess.
word-given = Given
word-given-meaning = A digit that the puzzle starts with.
word-unit = Unit
word-unit-meaning = A row, a column or a box. Rows count from the top, and columns from the left.
word-sees = Sees
word-sees-meaning = Two cells see each other if they share a unit, so they cannot have the same digit.
word-candidate = Candidate
word-candidate-meaning = A digit that could still go in a cell. Notes are how you write them down.
word-strong = Strong link
word-strong-meaning = If one end is false, the other is true. It is drawn as a solid arrow.
word-weak = Weak link
word-weak-meaning = If one end is true, the other is false. It is drawn as a dashed arrow.
rules-title = How to play
rules-summary = The rules, and the words that lessons use
course-start = Start the course
course-continue = Your next lesson
chapter-learned = { $count } of { $total } learned
lesson-started = Opened
lesson-learned = Learned
lesson-go-on = Next: { $technique }
chapter-variants = Other rules
chapter-variants-summary = Cages, lines, dots and irregular regions, simplest first
learn-order = The lessons run from the simplest technique to the hardest. The first three finish any easy puzzle.

lesson-loading = Finding a position…
retry = Retry
lesson-example = Example
lesson-practise = Practise
lesson-right = Right
lesson-right-with-help = Right, but not at the first try unaided
lesson-another = Next position
lesson-subtitle = { $level } · { $summary }
lesson-worksheet = Print a worksheet
lesson-spotting = How to spot it
lesson-uniqueness = This relies on the puzzle having one solution. If you would rather not, Settings can keep it out of hints.
lessons = Lessons
lesson-previous = Previous
lesson-next = Next
lesson-play-on = Play on from here
task-place = Find the { $technique }. Select a cell, and enter the digit that it places.
task-remove = Find the { $technique }. Select a cell, and press a candidate that it rules out.

learn-all = All lessons

task-ready = A position to practise on is on the board.
task-right = Right. { $explanation }
task-changed = The position stays as it was set.
task-wrong-digit = That digit does not go there.
task-wrong-removal = That one belongs there.
task-other-reason = True, but this technique does not show it.

round-so-far = { $number } of { $total } answered, { $count } unaided
round-again = Another round
round-next-lesson = Next lesson
round-passed = { $count } of { $total } unaided. You have learned this one.
round-short = { $count } of { $total } unaided. It takes { $pass-count }, each at the first try and with no hint.

missed-title = Practise what you missed
missed-how = Positions from your games, where you went wrong, paused or took a hint. Each comes back later, and less often once you see it unaided.
missed-reviewing = Looking through your games…
missed-due =
    { $count ->
        [one] 1 position from your games
       *[other] { $count } positions from your games
    }
missed-none = Nothing to practise. Positions come from games that you finish.
missed-tomorrow = Done for today. The next position comes tomorrow.
missed-later = Done for today. The next position comes on { $date }.
missed-finish = Finish
missed-lesson = The lesson: { $technique }
