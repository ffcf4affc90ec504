### The rules of each kind of puzzle, a sentence each. $total is the highest digit.

rule-plain = Fill each row, column and box with 1 to { $total }.
rule-jigsaw = Fill each row, column and outlined region with 1 to { $total }.
rule-of-clue =
    { $kind ->
        [rising-diagonal] No digit repeats on a marked diagonal.
        [falling-diagonal] No digit repeats on a marked diagonal.
        [extra-region] No digit repeats in a shaded region.
        [disjoint-groups] Cells at the same place in their boxes differ.
        [anti-knight] Cells a knight’s move apart differ.
        [anti-king] Cells that touch at a corner differ.
        [killer] The digits in a cage differ, and add up to the number in its corner.
        [little-killer] A number with an arrow is the sum of that diagonal, where digits may repeat.
        [sandwich] A number beside a row or column is the sum of the digits between its 1 and its { $total }.
        [arrow] The digits along an arrow add up to the number in its circle.
        [thermo] Digits rise along a thermometer, from the bulb.
        [white-dot] Digits at a white dot differ by 1, or by the number in it.
        [black-dot] At a black dot, one digit is twice the other, or as many times as the number in it.
        [non-consecutive] Digits that share an edge with no dot are not consecutive.
        [negative-ratio] Of digits that share an edge with no dot, neither is twice the other.
        [xv] Digits at an X add up to 10, and at a V to 5.
        [negative-xv] Every X and V is shown.
        [renban] A purple line holds consecutive digits, in any order.
        [whispers] Neighbours on a green line differ by at least { $limit }, or by the number on it.
        [palindrome] A grey line reads the same from both ends.
        [between-line] Digits on a line between two circles lie between the digits in them.
        [region-sum] Borders cut a blue line into pieces with equal sums.
        [odd] A grey circle holds an odd digit.
        [even] A grey square holds an even digit.
        [quadruple] The digits in a small circle are in the cells around it.
       *[other-kind] It has a rule called { $kind }.
    }
# The same, for a puzzle in which no such clue has a number.
rule-of-bare-clue =
    { $kind ->
        [white-dot] Digits at a white dot differ by 1.
        [black-dot] At a black dot, one digit is twice the other.
        [killer] The digits in a cage differ.
       *[whispers] Neighbours on a green line differ by at least { $limit }.
    }
rule-some-marks = Not every pair that fits is marked.
