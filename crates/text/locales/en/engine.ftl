### Why the engine has no puzzle or step to give.

improper-clash = The puzzle has no solution: { LOWER_FIRST($reason) }
improper-no-solution = The puzzle has no solution.
improper-several-solutions = The puzzle has more than one solution.
puzzle-is-full = The puzzle has no empty cell.
generate-givens = A puzzle has 17 to 80 givens, not { $count }.
generate-gave-up = No { LOWER_FIRST($level) } puzzle like that turned up in { $count } tries; try a number of givens nearer 30.
generate-unknown-rule = Nonet makes no rule called { $name }.
generate-windoku-size = Windoku’s windows fit only a 9×9 grid.
generate-too-many-rules = A mix has at most { $limit } rules, because the puzzle must need each.
generate-no-grid = Nonet finds no full grid that obeys these rules. Try fewer rules, or another size.
generate-other-levels = Nonet cannot make such a puzzle at this level. The levels that it can make are: { $levels }.
generate-no-level = Nonet cannot make a puzzle that needs each of these rules. Try fewer.
generate-too-rare = No puzzle like that needing { $technique } turned up; try it without a number of givens or a symmetry.
no-such-daily = There is no daily { LOWER_FIRST($level) } puzzle.
technique-not-needed = The puzzle does not need { $technique }.
step-failed-check = Nonet found a step but could not prove it, so it is not shown. That is a fault in Nonet, not in your work.

## Pictures.

image-too-large = The file is over the limit of 50 MB.
image-too-many-pixels = The picture is { $width-number } × { $height-number }, over the limit of 120 megapixels.
image-unknown = The file is not a picture of a kind that Nonet knows.
image-truncated = The picture's file is cut short or damaged.
image-undecodable = This browser cannot decode the picture; it is damaged, or needs converting to JPEG.
image-too-large-for-browser = The picture is too large for this browser.

## Workers. $detail is technical, for a bug report.

worker-did-not-load = Part of Nonet stopped or did not load; check your connection and try again.
worker-crashed = Part of Nonet crashed. That is a fault in Nonet, and your games are safe; try again.
worker-outdated = Nonet has been updated; reload the page to go on.
worker-bad-reply = Nonet could not read an answer from one of its own parts. That is a fault in Nonet ({ $detail }).
worker-cancelled = It was cancelled.
job-failed = That did not work, through a fault in Nonet ({ $detail }).
scanner-offline = The scanner has to be downloaded once, and this device is offline.
transformer-offline = The Transformer has to be downloaded once, and this device is offline.
