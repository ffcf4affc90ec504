### The Solve page.

no-solution = No solution.
one-solution = One solution.
many-solutions = { $figure } or more solutions.
some-solutions =
    { $count ->
        [one] { $figure } solution.
       *[other] { $figure } solutions.
    }

link-puzzle-left-out = The link's puzzle was left out: { LOWER_FIRST($reason) }
first-of-list = This is the first of { $total } puzzles.
analysis-field = Paste a puzzle or another app's link

query-failed = { $reason } Close this message to try again.

solve-title = Solve
solve-demo = Demo
solve-clear = Clear

steps-waiting = Working out the steps…
steps-count =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
steps-group = Steps
steps-edit = Edit
steps-previous = Previous step
steps-next = Next step
steps-solution = Solution
techniques = Techniques

plot-step = Step { $number }: { $technique }

step = Step
the-solution = The solution
steps-taken =
    { $count ->
        [one] It took 1 step.
       *[other] It took { $count } steps.
    }

verdict-add =
    { $count ->
        [one] Add it
       *[other] Add them
    }
verdict-start = Type a puzzle into it, paste one, or press Demo.
verdict-waiting = Looking…
verdict-differ = They differ in the { $count } marked cells.
verdict-full = The grid is full.
verdict-obeys = It obeys the rules.
verdict-rated = { $level }, rated { $rating }, with { $count } givens.
verdict-level = { $level }, with { $count } givens.
verdict-smallest-conflict = The { $count } underlined givens cannot all be right. No smaller set clashes.
verdict-conflict = The { $count } underlined givens cannot all be right, though without any one of them the rest can.
verdict-one-given =
    { $digit ->
        [8] An 8 in { $cell } would leave one.
       *[other] A { $digit } in { $cell } would leave one.
    }
verdict-more-givens = No single given would leave one, but { $count } more givens would.
