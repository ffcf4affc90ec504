### What `nonet steps` and `nonet hint` print. Each $reason is a whole sentence.

report-step = { $title }. { $text }
report-solved = Solved.
report-unfinished = Nonet found no explainable step before the grid was full.
report-no-steps = No steps: { LOWER_FIRST($reason) }
report-no-hint = No hint: { LOWER_FIRST($reason) }
