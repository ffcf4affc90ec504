### Each technique's name and lesson: one line on what it is, why it works, and how to find one.

technique-full-house = Full house
    .summary = The last empty cell of a row, column or box
    .idea = Every row, column and box has each digit once. When eight of its cells are filled, the last one takes the digit that is missing.
    .spotting = After you place a digit, glance at its row, column and box. Count from 1 to 9 in any that is nearly full.

technique-hidden-single = Hidden single
    .summary = A digit with only one place left
    .idea = Each row, column and box needs every digit somewhere. If a digit is blocked from all of its empty cells but one, it goes there, whatever else that cell might seem to allow.
    .spotting = Pick a digit that is already common. Run your eye along its rows and columns, and find a box where they cover every empty cell but one.

technique-naked-single = Naked single
    .summary = A cell with only one digit left
    .idea = A cell sees the 20 others in its row, column and box. If eight different digits are among them, it can only be the ninth.
    .spotting = Try the cells where a crowded row crosses a crowded column. With notes, it is any cell that has just one.

technique-pointing = Pointing
    .summary = A box confines a digit to one line
    .idea = If all of a digit's places in a box lie in one row, that row gets its digit inside the box. You do not know in which cell, but the rest of the row cannot have it. The same goes for a column.
    .spotting = When you scan for a digit and a box leaves two or three places in a line, use that line as if the digit were already there.

technique-claiming = Claiming
    .summary = A line confines a digit to one box
    .idea = If all of a digit's places in a row or column lie in one box, that box gets its digit on that line. The box's other cells cannot have it.
    .spotting = Take a line with few empty cells, and ask where each missing digit can go. Look for one whose places are all in the same third.

technique-naked-pair = Naked pair
    .summary = Two cells with the same two candidates
    .idea = If two cells of a row, column or box can only be 3 or 8, one is the 3 and the other the 8. No other cell there can be either.
    .spotting = Fill in notes, and look for twins: two cells that see each other and have the same two notes.

technique-hidden-pair = Hidden pair
    .summary = Two digits with the same two places
    .idea = If 3 and 8 each fit in only the same two cells of a row, column or box, they fill those cells. Every other candidate there can go.
    .spotting = Note a digit whenever a box has just two places for it. When a second digit lands in the same two cells, you have a pair.

technique-naked-triple = Naked triple
    .summary = Three cells with three candidates between them
    .idea = Three cells of a row, column or box that have only three digits between them use all three. No cell needs to have them all: 12, 23 and 13 is a triple too.
    .spotting = Look at the cells with two or three notes. Start from one, and try adding others that bring in no fourth digit.

technique-hidden-triple = Hidden triple
    .summary = Three digits with three places between them
    .idea = If three digits fit in only three cells of a row, column or box, they fill those cells, and nothing else can go there. Each digit may fit in just two of them.
    .spotting = In a unit with many empty cells, list the digits that have two or three places. Look for three whose places overlap.

technique-x-wing = X-Wing
    .summary = Two lines confine a digit to two crossing lines
    .idea = If a digit has just two places in each of two rows, and they are in the same two columns, it takes one diagonal of that rectangle or the other. Either way both columns are served, and their other cells lose it. Rows and columns can swap parts.
    .spotting = Highlight one digit. Find the rows where it has two places, and see whether two of them line up. Then try the columns.

technique-skyscraper = Skyscraper
    .summary = An X-Wing with one corner out of line
    .idea = Two parallel lines each have two places for a digit, and one end of each is level with the other's. Those two ends cannot both be the digit, so one of the other two is. A cell that sees both of those loses it.
    .spotting = Look for an X-Wing that does not quite fit. The two odd ends must be in the same band of boxes to have a victim.

technique-two-string-kite = Two-String Kite
    .summary = A row and a column, tied in a box
    .idea = A row and a column each have two places for a digit, and one end of each lies in the same box. That box can have only one, so one of the two far ends is the digit. The cell that sees both far ends loses it.
    .spotting = Highlight one digit. From a box with two or more places, follow a row out one way and a column out the other.

technique-turbot-fish = Turbot Fish
    .summary = Two strong links, one of them in a box
    .idea = When a row, column or box has just two places for a digit, they make a strong link: if one is not the digit, the other is. If two strong links have ends that see each other, one of their other two ends is the digit.
    .spotting = Find a box with exactly two places for a digit. See whether one of them is in line with an end of another strong link.

technique-swordfish = Swordfish
    .summary = Three lines confine a digit to three crossing lines
    .idea = If a digit's places in three rows all lie in three columns, those rows supply the digit to all three columns, whose other cells lose it. A row may have two places or three. Rows and columns can swap parts.
    .spotting = Highlight one digit, and keep to the rows where it has two or three places. Look for three that use only three columns between them.

technique-xy-wing = XY-Wing
    .summary = A pivot and two pincers
    .idea = A pivot cell is X or Y. It sees one cell that is X or Z, and another that is Y or Z. Whichever the pivot is, one of those pincers is Z, so a cell that sees both pincers cannot be.
    .spotting = Look only at cells with two notes. Find three that share three digits, like 12, 13 and 23, where one sees the other two.

technique-xyz-wing = XYZ-Wing
    .summary = An XY-Wing whose pivot has all three digits
    .idea = The pivot is X, Y or Z, and sees pincers XZ and YZ. One of the three cells is Z, so a cell that sees all three cannot be.
    .spotting = Start from a cell with three notes. You need one pincer in its box, and one along its row or column. The victims are in the box, on that line.

technique-unique-rectangle-1 = Unique rectangle 1
    .summary = One corner must break the rectangle
    .idea = Four cells in two rows, two columns and two boxes cannot all end up with the same two digits, unless one is a given: you could swap them, and have a second solution. If three corners have only those two, the fourth must be something else.
    .spotting = Look for three cells with the same two notes, in an L that spans exactly two boxes.

technique-bug-plus-one = BUG+1
    .summary = One cell with a third candidate
    .idea = If every empty cell had two candidates, and each had two places in every unit, any solution would have a twin made of all the other candidates. That is a bivalue universal grave. When one extra candidate is all that prevents it, that candidate is true.
    .spotting = Late in a puzzle, every cell but one has two notes. In that one, place the digit that appears three times in its row, column and box.

technique-w-wing = W-Wing
    .summary = Twin cells, bridged by a strong link
    .idea = Two cells that do not see each other are both W or Z. If both were W, some row, column or box would have no place left for a W. So one is Z, and a cell that sees both cannot be.
    .spotting = Find twins with two notes, in different rows, columns and boxes. For each of their digits, look for a unit whose two places they see.

technique-empty-rectangle = Empty Rectangle
    .summary = A box that turns a corner
    .idea = A digit's places in a box all lie in one row and one column, so it is on one arm or the other. A line elsewhere has two places for it, one of them in line with an arm. Then the digit is at that line's far end, or on the other arm, and the cell that sees both loses it.
    .spotting = Highlight one digit. Find a box where its places make an L, a T or a cross, and follow each arm out to a line with two places.

technique-finned-x-wing = Finned X-Wing
    .summary = An X-Wing with a spare place
    .idea = It would be an X-Wing but for one or two extra places, the fins, in the box of one corner. Either a fin is the digit, or the X-Wing holds. Cells that lose the digit both ways lose it for good.
    .spotting = When an extra place spoils an X-Wing, check whether it shares a box with a corner. The victims are in that box.

technique-sashimi-x-wing = Sashimi X-Wing
    .summary = A finned X-Wing with a corner missing
    .idea = The corner beside the fins need not have the digit at all. Either a fin is the digit, or what is left of the X-Wing holds, and cells that lose it both ways lose it for good.
    .spotting = Take a line with two places. Look for a parallel line that matches one of them, and has all its other places in the box of the missing corner.

technique-unique-rectangle-2 = Unique rectangle 2
    .summary = The same extra digit in two corners
    .idea = Four cells in two rows, two columns and two boxes cannot all end up with the same two digits, or the puzzle would have two solutions. If two corners side by side have one extra digit, and the same one, one of them is that digit. Cells that see both lose it.
    .spotting = Find twins with two notes in a line. Look across from them for two cells with those notes and one more.

technique-unique-rectangle-3 = Unique rectangle 3
    .summary = The extra digits make a subset
    .idea = To break the rectangle, one of two corners must take one of their extra digits. So treat the two as a single cell with just those extras. It can make a naked pair or triple with other cells of a unit that they share.
    .spotting = When two corners have different extras, list them. Look along their line and in their box for cells with only those digits.

technique-unique-rectangle-4 = Unique rectangle 4
    .summary = One of the rectangle's digits is locked in
    .idea = Two corners have extras, and one of them must use an extra. If one of the rectangle's digits has no other place in a unit that they share, the other corner is that digit. Neither has room for the rectangle's second digit.
    .spotting = When two corners have extras, check each of the rectangle's digits: does it fit anywhere else in their line or box?

technique-unique-rectangle-5 = Unique rectangle 5
    .summary = The same extra digit across a diagonal
    .idea = Two opposite corners of the rectangle, or three corners, have the same single extra digit. One of them must be that digit, or the puzzle would have two solutions. A cell that sees them all loses it.
    .spotting = It is type 2 with the extras on a diagonal. The victims lie in the rectangle's two boxes.

technique-unique-rectangle-6 = Unique rectangle 6
    .summary = An X-Wing on the rectangle
    .idea = Two opposite corners have extras, and one of the rectangle's digits makes an X-Wing on its four corners. If that digit took the diagonal with the extras, nothing would break the rectangle. So it takes the other.
    .spotting = Find twins with two notes on a diagonal, in two boxes. See whether either digit is confined to the rectangle in both rows or both columns.

technique-hidden-rectangle = Hidden rectangle
    .summary = A rectangle under other candidates
    .idea = One corner has only X and Y. In the row and the column of the opposite corner, X has no place outside the rectangle. A Y in that opposite corner would force X into both its neighbours and Y into the first, giving two solutions. So it is not Y.
    .spotting = Start from a cell with two notes that are also in three cells making a rectangle over two boxes. Check the two lines through the far corner.

technique-avoidable-rectangle = Avoidable rectangle
    .summary = A rectangle that you have partly filled
    .idea = Digits that you placed can be swapped just as candidates can; only givens are fixed. So you must never complete a rectangle of two digits, over two boxes, that has no given in it.
    .spotting = Look for two or three of your own digits at the corners of such a rectangle, crosswise. It helps to keep entries and givens looking different.

technique-naked-quad = Naked quad
    .summary = Four cells with four candidates between them
    .idea = Four cells of a row, column or box that have only four digits between them use all four. The unit's other cells lose those digits.
    .spotting = It needs a unit with many empty cells. Set aside those with long notes, and see whether four of the rest keep to four digits.

technique-hidden-quad = Hidden quad
    .summary = Four digits with four places between them
    .idea = If four digits fit in only four cells of a row, column or box, they fill those cells, and nothing else can go there.
    .spotting = It matters only in a unit that is entirely empty. Look for four digits that are all blocked from the same five cells.

technique-jellyfish = Jellyfish
    .summary = Four lines confine a digit to four crossing lines
    .idea = If a digit's places in four rows all lie in four columns, those rows supply the digit to all four columns, whose other cells lose it. Rows and columns can swap parts.
    .spotting = Try a digit that is placed once or not at all. Keep to the rows where it has four places or fewer.

technique-unique-loop = Unique loop
    .summary = A unique rectangle with six cells or more
    .idea = Any set of cells that has exactly two in each row, column and box that it touches can have two digits swapped throughout. So, unless one is a given, they cannot all end up with those two digits. The arguments for rectangles all apply.
    .spotting = When many cells share the same two notes, follow them by row, column and box, and see whether they close up.

technique-bug-plus-many = BUG+n
    .summary = A few candidates away from a grave
    .idea = Without a few extra candidates, every cell would have two, each with two places in every unit, and the puzzle could not have just one solution. So one of the extras is true, and whatever they all rule out is false.
    .spotting = When only two or three cells have more than two notes, find the digits that appear three times in their units. Are they the same digit, or in one unit?

technique-wxyz-wing = WXYZ-Wing
    .summary = Four cells with four digits
    .idea = One cell is X or Z. Three cells of a unit have four digits between them, and it sees all their Xs. If it is X, the three lose X and need all the rest, Z included. So a cell that sees every Z of the four cells cannot be Z.
    .spotting = Look along a line and into a box for four cells with only four digits between them, where just one digit has places that do not all see each other.

technique-finned-swordfish = Finned Swordfish
    .summary = A Swordfish with a spare place
    .idea = It would be a Swordfish but for extra places, the fins, all in one box. Either a fin is the digit or the Swordfish holds, so its victims inside that box lose the digit both ways.
    .spotting = Highlight one digit. Look for three lines that keep to three crossing lines everywhere but in one box.

technique-sashimi-swordfish = Sashimi Swordfish
    .summary = A finned Swordfish that leans on its fins
    .idea = Without its fins, one of the three lines would have only one place left. That does not weaken the argument: either a fin is the digit, or the three lines use up three crossing lines.
    .spotting = Look for it as for a finned Swordfish, but allow the line with the fins to have a single place in the fish.

technique-finned-jellyfish = Finned Jellyfish
    .summary = A Jellyfish with a spare place
    .idea = It would be a Jellyfish but for extra places, the fins, all in one box. Either a fin is the digit or the Jellyfish holds, so its victims inside that box lose the digit both ways.
    .spotting = Try a digit that is seldom placed. Look for four lines that keep to four crossing lines everywhere but in one box.

technique-sashimi-jellyfish = Sashimi Jellyfish
    .summary = A finned Jellyfish that leans on its fins
    .idea = Without its fins, one of the four lines would have only one place left. Still, either a fin is the digit, or the four lines use up four crossing lines.
    .spotting = Look for it as for a finned Jellyfish, but allow the line with the fins to have a single place in the fish.

technique-remote-pair = Remote pair
    .summary = A chain of twin cells
    .idea = Cells with the same two candidates, each seeing the next, take the two digits in turn. Two that are an odd number of links apart are different, so a cell that sees both can have neither digit.
    .spotting = When four or more cells have the same two notes, colour them alternately as you step from one to the next.

technique-simple-colouring = Simple colouring
    .summary = Two colours on one digit
    .idea = Where a unit has two places for a digit, exactly one is true. Give them opposite colours, and spread the colours along every such pair. One colour is then true throughout. A cell that sees both colours loses the digit, and a colour that sees itself is false.
    .spotting = Choose a digit with many units that have two places. The Colour tool can tint single notes.

technique-multi-colouring = Multi-colouring
    .summary = Two coloured clusters that touch
    .idea = Colour two separate clusters of one digit, each with its own pair of colours. If a colour of one sees a colour of the other, they cannot both be true, so one of their opposites is. A cell that sees both opposites loses the digit.
    .spotting = When simple colouring stops short, start a second cluster, and look for a unit that has a cell from each.

technique-x-chain = X-chain
    .summary = A chain on one digit
    .idea = A strong link says that if this is not the digit, that is. A weak link says that if this is the digit, that is not. Take them in turn, starting and ending strong, and one of the chain's two ends must be the digit. Solid arrows are strong links, and dashed ones weak.
    .spotting = Mark the units where a digit has two places. Join those whose ends see each other, and look at what both ends of the chain see.

technique-xy-chain = XY-chain
    .summary = A chain of cells with two candidates
    .idea = If the first cell is not Z, it is its other digit. That takes a candidate from the next cell, which takes one from the next, until the last cell is Z. So one end is Z, and a cell that sees both ends cannot be.
    .spotting = Pick a cell with two notes, and suppose it is one of them. Hop through cells with two notes until you reach the digit that you left behind.

technique-franken-fish = Franken fish
    .summary = A fish that uses boxes too
    .idea = A fish is only counting: so many units each need the digit, and all their places lie in just as many other units. Nothing says that they must be lines. A Franken fish has a box on one side or both, and often fins.
    .spotting = When a fish is one line short, try a box whose places all lie in the fish's crossing lines.

technique-continuous-loop = Continuous loop
    .summary = A chain that closes on itself
    .idea = When strong and weak links take turns all the way round a loop, it has just two states, with true and false swapped. So every weak link has one true end. Other candidates in that link's cell, or other places in its unit, are false.
    .spotting = Whenever a chain's two ends exclude each other, you have a loop. Go back over every weak link in it.

technique-aic = Alternating chain
    .summary = Strong and weak links in turn
    .idea = An alternating inference chain may change digit inside a cell. Its strong links are cells with two candidates and units with two places. If its start is false, its end is true, so anything that clashes with both is false.
    .spotting = Suppose one end of a strong link is false, and follow what that forces. At each true candidate, ask whether it and your start have a common victim.

technique-grouped-loop = Grouped loop
    .summary = A loop through groups of cells
    .idea = Two or three places for a digit, where a line crosses a box, can act as one link's end: the digit is somewhere among them. A loop with such groups works like any other, and each weak link has one true end.
    .spotting = Look for units whose places for a digit fall into two clumps. Each is a strong link.

technique-grouped-aic = Grouped chain
    .summary = A chain through groups of cells
    .idea = Two or three places for a digit, where a line crosses a box, can act as one: if the unit's other places are false, the digit is among them, and cells that see them all lose it. The chain's start or its end is true, as ever.
    .spotting = When a chain stalls because a unit has three places left, see whether two of them share a line and a box.

technique-sue-de-coq = Sue de Coq
    .summary = Two subsets that overlap
    .idea = Two or three cells where a line crosses a box have at least two digits too many. Cells in the rest of the line take some of those digits, and cells in the rest of the box take others, until there are as many cells as digits. Then every digit is used, each in its line or its box.
    .spotting = Look for a crossing with four digits in two cells, or five in three. You need a cell with two of them along the line, and one with two others in the box.

technique-als-xz = ALS-XZ
    .summary = Two almost locked sets
    .idea = An almost locked set is some cells of a unit with one digit more than cells. Take any digit away, and it needs all the rest. If every X in one set sees every X in another, one of them goes without X and so has its Z. A cell that sees every Z in both loses Z.
    .spotting = A cell with two notes is the smallest such set. Start from one, and look for a larger set that shares two digits with it.

technique-als-xy-wing = ALS-XY-Wing
    .summary = Three almost locked sets
    .idea = It is an XY-Wing made of sets. If the first set lacks Z it needs X, which the middle set then lacks. So that one needs Y, which the last set then lacks, so the last has Z. A cell that sees every Z in the two outer sets loses it.
    .spotting = Find two sets that share a digit and have a common victim, and look for a third that is linked to each by a different digit.

technique-death-blossom = Death Blossom
    .summary = A cell whose every digit locks a set
    .idea = Each candidate of a stem cell sees all of that digit's places in an almost locked set, its petal. Whichever the stem is, one petal loses a digit and needs all its others. A candidate that every petal would then rule out is false.
    .spotting = Take a cell with three notes. For each, look for a small set that it would lock, and for a digit that all the petals share.

technique-als-chain = ALS chain
    .summary = A chain through almost locked sets
    .idea = An almost locked set is a strong link between any two of its digits: if it lacks one, it has the other. So it can take its turn in an alternating chain, beside cells, units and groups.
    .spotting = When a chain removes a digit from two cells that have three digits between them, they become a naked pair. Carry on from either of its digits.

technique-cell-forcing-chain = Cell forcing chain
    .summary = Every candidate of a cell agrees
    .idea = A cell must be one of its candidates. Follow a chain from each in turn. If they all rule out the same candidate, it is false, whichever the cell turns out to be.
    .spotting = Choose a cell with three notes that each start a chain. Colour what the first rules out, and try to reach one of those from the others.

technique-unit-forcing-chain = Unit forcing chain
    .summary = Every place for a digit agrees
    .idea = A row, column or box must have a digit in one of its places. Follow a chain from each place in turn. If they all rule out the same candidate, it is false.
    .spotting = Choose a digit with three places in a unit, in cells that have few notes, so that each one forces something.

technique-dynamic-net = Dynamic net
    .summary = A supposition that runs into a dead end
    .idea = Suppose a candidate is true, and place the singles that follow. Unlike a chain, each may lean on several earlier ones. If some cell is left with no digit, or some digit with no place, the candidate is false.
    .spotting = Try a candidate that forces several cells at once. Work in colour or in notes, so that you can take it all back.

technique-nested-net = Nested net
    .summary = Suppositions inside a supposition
    .idea = In the very hardest puzzles, no supposition reaches a dead end by singles alone. So, while supposing one thing, suppose another, and refute that. Each inner result helps the outer one along, until it fails too. This always works in the end.
    .spotting = Few people find these by hand. Start where a supposition settles the most, and keep a written list of what you are supposing.

## Other sizes and rules.

technique-odd-even = Odd or even
    .summary = A marked cell keeps only odd digits, or only even ones
    .idea = A circle in a cell says that its digit is odd, and a square that it is even. Half of the cell's candidates go at once.
    .spotting = Write the notes of marked cells first. Marked cells in one box soon use up their four or five digits.

technique-last-cell = Last cell of a clue
    .summary = A clue with one empty cell left
    .idea = When all but one of a clue's cells are filled, its rule says what the last can be. In a cage, that is the sum less the digits already there.
    .spotting = After you place a digit, look at every cage, line and dot that touches it.

technique-cage-combination = Cage combination
    .summary = Few sets of digits make a cage's sum
    .idea = No digit repeats in a cage, so a very small or large sum has few combinations. Three cells that add up to 23 can only be 6, 8 and 9.
    .spotting = Start with two-cell cages of 3, 4, 16 and 17, and three-cell cages of 6, 7, 23 and 24. Look again whenever a cage loses a candidate.

technique-thermo-bounds = Thermometer bounds
    .summary = Each cell needs room below and above it
    .idea = Digits rise from the bulb. So the third cell is at least 3, and a cell with two more after it is at most 7.
    .spotting = Begin with the longest thermometer. Count up from the lowest digit that the bulb can have, and down from the highest that the tip can.

technique-arrow-bounds = Arrow bounds
    .summary = An arrow's sum must fit in its circle
    .idea = The circle is at most 9, so the arrow's digits are small. And three different digits make at least 6, so the circle of a long arrow is large.
    .spotting = Look for long arrows whose cells all see each other. Add up the least that they can be.

technique-dot-pair = Dot pair
    .summary = Each digit at a dot needs a partner
    .idea = A white dot joins consecutive digits, and a black dot a digit and its double. A candidate with no partner across the dot is false. So 5, 7 and 9 are never at a black dot.
    .spotting = Start at black dots, and at runs of dots in one row, column or box.

technique-xv-pair = XV pair
    .summary = Two digits that add up to 5 or 10
    .idea = A V joins 1 and 4, or 2 and 3. An X joins two different digits that make 10, so never a 5.
    .spotting = Start at each V. Two in one row, column or box use up 1 to 4.

technique-negative-constraint = Negative constraint
    .summary = A missing dot or letter is a clue too
    .idea = If all dots or letters are given, two neighbours without one cannot have that relation. A cell that is 4 or 5 leaves neither digit to a neighbour that must not be consecutive.
    .spotting = Look round each digit that you place, and each cell with just two or three candidates.

technique-whisper-high-low = High and low on a whisper line
    .summary = No 5, and high and low digits take turns
    .idea = Neighbours on the line differ by at least 5. No digit is that far from 5, and every step crosses from 1 to 4 over to 6 to 9, or back. A 4 needs a 9 beside it, and a 6 needs a 1.
    .spotting = Colour every other cell of the line. One digit on it then tells you which colour is high.

technique-renban-run = Renban run
    .summary = The line holds one run of consecutive digits
    .idea = A line of four cells with a 2 on it holds 1 to 4, or 2 to 5. Digits outside every run that still fits can go.
    .spotting = Look at lines that have a digit already, or that lack a middle digit altogether.

technique-palindrome = Palindrome
    .summary = Opposite cells of the line match
    .idea = The line reads the same from both ends. So each cell can only have a candidate that its opposite has too.
    .spotting = Pair the cells from the ends inwards, and compare their notes.

technique-between-bounds = Between line bounds
    .summary = The line lies strictly between its circles
    .idea = So the line never has the lowest or the highest digit, and the circles must be far enough apart for all the digits on it.
    .spotting = Count how many different digits the line needs, and see which pairs of circles leave that much room.

technique-region-sum = Region sum
    .summary = A line has the same sum in each region
    .idea = A piece of one cell is at most 9, and a piece of three is at least 6. Each piece is held to what the others can make.
    .spotting = Compare the line's shortest piece with its longest.

technique-sandwich-sum = Sandwich sum
    .summary = The sum says how far apart the 1 and the 9 are
    .idea = A sum of 0 puts them side by side, and 35 puts them at the two ends. Any other needs a certain number of cells between them, filled in few ways.
    .spotting = Start with the largest and smallest sums, and mark the cells that cannot be 1 or 9.

technique-little-killer-sum = Little killer sum
    .summary = A diagonal's sum limits its digits
    .idea = Digits may repeat on the diagonal, but not within a box. A sum near the least or the most that the cells can make leaves each of them few candidates.
    .spotting = Split the diagonal by boxes, and add up the least and the most that each part can be.

technique-quadruple = Quadruple
    .summary = Four cells must hold the digits in their circle
    .idea = If a listed digit fits in only one of the four cells, it goes there. If there are only as many cells as digits to place, those cells hold nothing else.
    .spotting = Look first at circles with three or four digits.

technique-innie = Innie
    .summary = The one cell that a unit's cages leave over
    .idea = A row, column or box adds up to 45. If the cages inside it cover all but one cell, that cell is 45 less their sums. Two units make 90, and so on.
    .spotting = Look for a box or an edge row that few cages cross.

technique-outie = Outie
    .summary = The one cell that sticks out of a unit's cages
    .idea = If some cages cover a row, column or box and just one cell more, that cell is their sums less 45.
    .spotting = Follow the borders of boxes, and look for one that a single cage crosses by a single cell.

technique-must-hold = Digit that a clue must hold
    .summary = Every way to fill a clue uses one digit
    .idea = If every combination of a cage has a 9, a cell that sees all of the cage's places for a 9 cannot have one.
    .spotting = List a cage's combinations, and look for a digit that is in them all.

technique-renban-digits = Digits of every run
    .summary = Every run that fits a renban line has some digits
    .idea = A line of five cells always has a 5. A cell that sees all of the line's places for such a digit cannot have it.
    .spotting = Look at long lines, and at the middle digits of their runs.

technique-crossover = Crossover
    .summary = A cell sees all of a digit's places in a unit
    .idea = It may see them in different ways: one along a row, and another by a diagonal or a knight's move. Whichever place has the digit, that cell cannot.
    .spotting = Find a digit with two or three places in a unit, and ask which cells see them all.

technique-cage-split = Cage split
    .summary = The rule of 45 gives the sum of part of a cage
    .idea = Where a unit's border cuts a cage, the other cages can fix the sum on one side. Each part is then a smaller cage, with fewer combinations.
    .spotting = Look for a unit whose border only one large cage crosses.

technique-innies = Innies
    .summary = The few cells that a unit's cages leave over
    .idea = Take the cages inside some rows, columns or boxes from 45 for each. The cells that are left have a known sum, and act like a cage.
    .spotting = Try each box, and each band of rows or columns from an edge. Keep the sums of four cells or fewer.

technique-outies = Outies
    .summary = The few cells that stick out of a unit's cages
    .idea = Add up the cages that cover some rows, columns or boxes, and take 45 for each. The cells that stick out have that sum. They may repeat a digit, unless they see each other.
    .spotting = Try each box, and each band of rows or columns from an edge.

technique-hidden-window = Hidden window
    .summary = Windoku has five more groups of nine
    .idea = Three rows have each digit three times, and their two windows take two of each. So the nine cells beside the windows have each digit once. The same holds for columns, and for the nine cells that are then left.
    .spotting = Colour the five groups, and use each as you would a box.

technique-law-of-leftovers = Law of leftovers
    .summary = What sticks out of some rows matches what is missing
    .idea = Three rows hold the same digits as three regions. Take away the cells that they share, and the rows' other cells hold the same digits as the regions' other cells.
    .spotting = Draw a line between two rows or columns, and look for one that few cells of the regions cross.

technique-each-way = Each way to fill a clue
    .summary = Every way to fill a clue rules the same thing out
    .idea = List the ways to fill a clue, cell by cell. A candidate that no way uses is false, and so is one that every way sees.
    .spotting = Choose a clue with few candidates left, and look at the cells that see several of its cells.

technique-innies-and-outies = Innies and outies
    .summary = The cells left over balance the cells that stick out
    .idea = The rule of 45 can leave cells both inside and outside. Their two sums then differ by a known amount, and a large difference limits both.
    .spotting = Look for a border with one or two cells left on each side.

technique-clue-conflict = Clue conflict
    .summary = A way to fill a clue would break something beside it
    .idea = A cage cannot be 1 and 4 if that leaves a nearby cell with no digit, or a row with no place for its 1. Cross such ways out, and see what the rest agree on.
    .spotting = Look for cells with two candidates that see the whole of a cage.

technique-clue-pair = Two clues together
    .summary = Two clues can be met together in few ways
    .idea = Ways to fill neighbouring clues must not clash. A cage of 5 has a 1 or a 2, so a cage beside it cannot have both.
    .spotting = Take two clues in one row, column or box, and try their combinations against each other.

technique-long-sum = Long sum
    .summary = Many clues and units together leave little freedom
    .idea = Add and take away the sums of many clues and units. If the cells that remain must make nearly the least or the most that they can, each has few candidates.
    .spotting = Look for clues that are all very high or very low, and that nearly fill some units.

technique-clue-forcing-chain = Forcing chain through clues
    .summary = One supposition leads, clue by clue, to a dead end
    .idea = Suppose a candidate is true. Each step follows from the last by a single or a clue, until a cell has no digit or a digit no place. So the candidate is false.
    .spotting = Start in a cell that two clues share, and that has few candidates.

technique-clue-net = Net through clues
    .summary = A supposition spreads through several clues to a dead end
    .idea = It is a forcing chain whose steps can draw on any of those before. The supposition breaks the puzzle, so it is false.
    .spotting = It is a last resort. Try the candidates that settle the most clues, and keep a note of what follows.
