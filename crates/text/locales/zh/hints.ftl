all-rows = 第{ $numbers }行
all-columns = 第{ $numbers }列
any-row = 第{ $numbers }行
any-column = 第{ $numbers }列
cells-in-line = { $line }{ $crossings }
groups-next = { $groups }、{ $next }
groups-two-and = { $groups }及{ $last }
groups-two-or = { $groups }或{ $last }
groups-many-and = { $groups }以及{ $last }
groups-many-or = { $groups }或者{ $last }
digits-in-cells = { $cells }的{ $digits }

cells-by-letter = { $letters }格
any-by-letter = { $letters }格
cells-marked = 标{ $letters }的格
cells-outlined = 描边格
cells-shaded = 阴影格
cells-shaded-counted = { count-in-words }个阴影格
cell-dashed = 虚线描边的格
one-of-cells = { $cells }之一
digit-or-digits = { $digit }
struck-in-red = 划红线的{ $digits }
all-struck-in-red = 划红线的候选数
digits-ringed = { $digits }（已圈出）
a-ringed-digit =
    { $count ->
        [1] 圈出的{ $digit }
       *[other] 某个圈出的{ $digit }
    }
crossed-out-digits = 划掉的{ digit-or-digits }
tint-red = 红色

a-digit = { $digit }
a-last-digit = { $last-digit }
count-in-words =
    { $count ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { $count }
    }
unit-kind =
    { $kind ->
        [row] 行
        [column] 列
        [box] 宫
        [region] 区域
        [diagonal] 对角线
        [window] 窗口
        [killer] 虚线框
       *[group] 组
    }
shares-a-unit-with =
    { $sight ->
        [box] 与
       *[any] 能看到
    }
share-a-unit-with =
    { $sight ->
        [box] 都与
       *[any] 都能看到
    }
# This closes either of the two above, after its object.
shared-unit-end =
    { $sight ->
        [box] 同行、同列或同宫
       *[any] {""}
    }
its-units =
    { $sight ->
        [box] 它所在的行、列、宫
       *[any] 它能看到的格
    }

is-there = { $cells }是{ $digit }
is-not-there =
    { $cell-count ->
        [1] { $cells }不是{ $digit }
       *[other] { $cells }都不是{ $digit }
    }
is-one-of = { $place }是{ $digits }

step-place = { $place }是{ $digit }。
step-rule-out = 删去{ $candidates }。
step-opens-up =
    { $count ->
        [0] 之后就能填出{ $place }。
       *[other] 之后再走{ count-in-words }步，就能填出{ $place }。
    }
step-all-see =
    { $count ->
        [1] 它{ shares-a-unit-with }{ $candidates }{ shared-unit-end }。
        [2] 这两格{ share-a-unit-with }{ $candidates }{ shared-unit-end }。
       *[other] 这几格{ share-a-unit-with }{ $candidates }{ shared-unit-end }。
    }
clash-sees = 这时它能看到{ $candidates }
clash-fills = 这就挤掉了{ $candidates }
nudge-where-digit-goes = 看看{ $digit }在{ $units }能填在哪里。

naked-single-nudge = 看看{ $place }。那里还能填什么？
naked-single = { its-units }里已经有了其他所有数字：{ $digits }。
naked-single-seen = { its-units }里已经有了{ $digits }。
naked-single-earlier = 它的候选数{ $digits }先前已被删去，所以只剩{ $digit }。
full-house-nudge = 看看{ $unit }，那里快填满了。
full-house = 这是{ $unit }的最后一个空格，只缺{ $digit }了。
hidden-single-nudge = 看看{ $unit }。有个数字只剩一个位置了。
hidden-single = { $unit }只剩一个位置能填{ $digit }。
hidden-single-earlier = 先前的步骤已删去{ $candidates }。
hidden-single-blocked =
    { $count ->
        [1] 另一个空格{ shares-a-unit-with }{ $blockers }{ shared-unit-end }。
       *[other] 其他空格{ share-a-unit-with }{ $blockers }{ shared-unit-end }。
    }
hidden-single-rest-blocked =
    { $count ->
        [1] 剩下的那个空格{ shares-a-unit-with }{ $blockers }{ shared-unit-end }。
       *[other] 剩下的空格{ share-a-unit-with }{ $blockers }{ shared-unit-end }。
    }

naked-subset-nudge = 在{ $unit }找{ count-in-words }个格，它们合起来只有{ count-in-words }种候选数。
naked-subset = 在{ $unit }，{ $place }只能是{ $digits }。这{ count-in-words }格占用了这{ count-in-words }个数字，所以该{ unit-kind }的其他格都不能再填这些数。
hidden-subset-nudge = 在{ $unit }找{ count-in-words }个数字，它们只能填在{ count-in-words }个格里。
hidden-subset = 在{ $unit }，数字{ $digits }只能填在{ $place }。{ count-in-words }个数字正好占满{ count-in-words }格，所以这些格不能再填别的数。
sue-de-coq-nudge = 看看{ $line-unit }与{ $box-unit }相交处的格。
sue-de-coq-crossing = 在{ $line-unit }与{ $box-unit }的相交处，{ $place }的候选数只有{ $digits }。
sue-de-coq-elsewhere = 在同一{ unit-kind }，{ $place }的候选数只有{ $digits }。
sue-de-coq-supply = 这些格在{ $line-unit }最多把{ $line-digits }各用一次，在{ $box-unit }最多把{ $box-digits }各用一次。
sue-de-coq-crossing-supply = 相交处还能用{ $digits }，每个数字最多一次。
sue-de-coq-tight = 这刚好够填{ count-in-words }格，所以每个数字都会在这里用掉。

# The next two follow a count, so each starts with its measure word.
base-units =
    { $base-kind ->
        [row] 行
        [column] 列
        [box] 个宫
        [region] 个区域
       *[mixed] 个单元
    }
cover-units =
    { $cover-kind ->
        [row] 行
        [column] 列
        [box] 个宫
        [region] 个区域
       *[mixed] 个单元
    }
locked-candidates = { $base }的{ $digit }必定在{ $place }。这些格都在{ $cover }，所以该{ unit-kind }的其他格不能是{ $digit }。
crossover = { $unit }的{ $digit }必定在{ $place }。
locked-blocked = { $base }的其他空格都能看到{ $blockers }。
locked-earlier = { $base }中{ crossed-out-digits }已在先前的步骤中删去。
fish = { $base }各需要一个{ $digit }，而且都只能填在{ $cover }。
fish-with-fins = { $base }各需要一个{ $digit }，而且都只能填在{ $cover }，或者{ $fins }（鱼鳍）。
fish-apart = 同一个{ $digit }不可能兼顾其中两个单元。
fish-supplies = 所以它们占用了这{ count-in-words }{ cover-units }的{ $digit }，这{ count-in-words }{ cover-units }的其他格不能是{ $digit }。
fish-fin-cases =
    { $fin-count ->
        [1] 如果鱼鳍是{ $digit }，它能看到{ $candidates }。否则，那{ count-in-words }{ base-units }就占用了{ $cover }的{ $digit }，后者的其他格不能是{ $digit }。
       *[other] 如果某个鱼鳍是{ $digit }，它能看到{ $candidates }。否则，那{ count-in-words }{ base-units }就占用了{ $cover }的{ $digit }，后者的其他格不能是{ $digit }。
    }

wing-nudge = 看看{ $place }，以及它能看到的、只有两个候选数的格。
cell-is-one-of = { $place }是{ $digits }。
wing-case = 如果是{ $pivot-digit }，{ $place }必定是{ $digit }。
wing-own-case = 否则它自己就是{ $digit }。
remote-pair-nudge = 看看那些只能是{ $digits }的格。
remote-pair = { $cells }都只能是{ $digits }，而且每格都能看到下一格。所以两个数字交替出现：{ $odd }是其中一个，{ $even }是另一个。一格若能看到两组中的各一格，就同时看到了这两个数字，哪个都不能填。

colouring-nudge =
    { $units ->
        [box] 顺着{ $digit }只剩两个位置的行、列、宫看下去。
       *[any] 顺着{ $digit }只剩两个位置的行、列和标出的区域看下去。
    }
colouring-unit =
    { $units ->
        [box] 某行、某列或某宫
       *[any] 某行、某列或某个标出的区域
    }
colouring-rule = 染色的{ $digit }两两相连，每一对都是{ colouring-unit }里仅有的两个。所以要么{ $one }的全为真，要么{ $other }的全为真。
colouring-second-cluster = { $one }和{ $other }也是如此。
colouring-cells = { $colour }：{ $cells }。
colouring-clash = 但有两个{ $colour }的{ $digit }能互相看到，所以{ $colour }为假。
colouring-sees-cluster = 但{ $colour }的{ $digit }中，既有看到绿色的，也有看到紫色的，所以{ $colour }无论如何都为假。
colouring-clusters-meet = 有个蓝色候选数能看到绿色的，所以这两色不能同真，琥珀色和紫色必有一真。一格若能同时看到琥珀色和紫色的{ $digit }，就不能是{ $digit }。
colouring-sees-both = 能同时看到两种颜色的格不能是{ $digit }。

rectangle-corners = { $rows }与{ $columns }相交的四格
uniqueness-nudge = 看看{ $cells }。别忘了，题目只有一个解。
uniqueness-swap = 如果{ $cells }里只有{ $digits }，这些数字就能互换，题目会有两个解。
uniqueness-swap-in-loop = 之所以能互换，是因为所涉及的每行、每列、每宫都恰好含有其中两格。
uniqueness-no-givens = 这些格都不是已知数，因此已填的数字也能互换。
uniqueness-lost-digit = 即使某格已删去其中一个数字，这一点仍然成立。
bug-nudge =
    { $count ->
        [1] 除了一格，所有空格都只有两个候选数。看看那一格。
       *[other] 几乎所有空格都只有两个候选数。看看例外的那几格。
    }
bug-one = 只有{ $place }有三个候选数，而{ $digit }在它那一行有三个位置。
bug = 如果没有{ $candidates }，每个空格都只剩两个候选数，每个候选数在所在的行、列、宫里都恰好出现两次。这样的盘面要么有两个解，要么无解，而本题有唯一解。
uniqueness-exit = 所以{ $digits }必定出现在{ $place }。
uniqueness-subset = 填入它的那一格再加上{ $cells }，{ $unit }就有{ count-in-words }格占用了{ $digits }，所以那里的其他格不能再填这些数。
uniqueness-diagonal = 在{ $units }，{ $digit }只能填在矩形里。所以只要{ $place }是{ $digit }，这两格就都是{ $digit }。另外两个角便只能是{ $digits }，于是可以互换。
uniqueness-hidden = 在{ $units }，{ $digit }只能填在矩形里。所以如果{ $place }是{ $last-digit }，{ $cells }就都是{ $digit }。最后一个角便是{ $last-digit }，于是可以互换。
uniqueness-locked = { $units }的{ $digit }必定在{ $place }。如果这两格中的另一格是{ $last-digit }，就可以互换了。

chain-nudge = 假设{ is-not-there }，能推出什么？
chain-suppose = 假设{ $supposed }。
chain-strong-in-unit = 那么{ $unit }的{ $digit }只能在{ $place }。
chain-strong-in-cell = 那么它只能是另一个候选数{ $digit }。
chain-strong-in-set = 那么{ $cells }只剩{ $digits }。它们同在{ $units }，所以这{ count-in-words }个数字都得用上，于是{ $result }。
chain-weak-in-cell = 所以该格不是{ $digit }。
chain-weak-in-unit = { $unit }已有{ $digit }，所以{ $result }。
chain-weak-anywhere = 无论这个{ $digit }填在哪里，都能推出{ $result }。
chain-summary = 如果{ $supposed }，沿一条{ count-in-words }段的链可推出{ $result }。
chain-by-arrows = 如果{ $supposed }，沿箭头可推出{ $result }。
chain-key = 沿途空心的数字为假，实心的为真。
chain-of-two-sets = 把{ $one }看作一组，{ $other }看作另一组。每组的候选数种类都只比格数多一。两组不能都含有{ $digit }，不含它的那组就得用上其余所有数字。
chain-places = 所以无论如何，{ $result }。
chain-same-ends = 所以{ $digit }必定出现在{ $place }。
chain-grouped-ends = 所以{ $one }，或者{ $other }，两者至少有一个成立。
chain-grouped-ends-seen = 这些{ $digit }都{ shares-a-unit-with }{ $candidates }{ shared-unit-end }。
chain-other-ends = 所以两种情况至少有一种成立：一是{ $one }，{ $one-clash }；二是{ $other }，{ $other-clash }。
w-wing-nudge = 看看{ $cells }，它们有相同的两个候选数。
w-wing = { $cells }都只能是{ $digit }或{ $last-digit }。{ $unit }的{ $digit }在{ $places }。这些位置各能看到前两格之一，因此前两格不能都是{ $digit }。
loop-closed = 这就回到了起点。反过来，如果{ $supposed }，环就倒着走，所有的“是”和“不是”都对调。
loop-has-digit = { $unit }的{ $digit }在{ $place }
loop-both-ways = 两种情况下都能确定{ $result }。所以删去{ $candidates }。
loop-summary = 如果{ $supposed }，沿一个{ count-in-words }段的环可依次确定环上各候选数的真假。否则环就倒着走，真假全部相反。
loop-by-arrows = 如果{ $supposed }，沿箭头可知实心的数字全为真。否则环就倒着走，空心的数字全为真。
loop-results = 两种情况下都能确定{ $results }。

forcing-cell-nudge = 逐个试试{ $place }的候选数。它们有什么共同的结果？
forcing-unit-nudge = 逐个试试{ $digit }在{ $unit }的位置。它们有什么共同的结果？
forcing-unit-cases = { $unit }的{ $digit }在{ $place }。
forcing-follow = 逐一分析每种情况。
forcing-case = 情况{ $number }：{ $place }是{ $digit }。
forcing-if-digit = 如果是{ $digit }
forcing-if-place = 如果在{ $place }
forcing-at-once = { $case }，{ $clash }。
forcing-by-chain = { $case }，沿链可推出{ $result }，{ $clash }。
forcing-by-arrows =
    { $dash ->
        [solid] { $case }，沿{ $colour }实线箭头可推出{ $result }，{ $clash }。
        [dashed] { $case }，沿{ $colour }虚线箭头可推出{ $result }，{ $clash }。
        [dotted] { $case }，沿{ $colour }点线箭头可推出{ $result }，{ $clash }。
       *[dash-dot] { $case }，沿{ $colour }点划线箭头可推出{ $result }，{ $clash }。
    }
forcing-case-end = 这就删去了{ $candidates }。
forcing-end = 各种情况的结论一致。

net-nudge = 假设{ $place }是{ $digit }，会怎么样？
net-suppose = 假设{ $place }是{ $digit }。
net-suppose-further = 再假设{ $place }是{ $digit }。
net-take-back = 所以刚才的假设不成立：{ $place }不是{ $digit }。
net-cause =
    { $cause ->
        [digits] 已填的数字
       *[steps] 前面的步骤
    }
net-narrowed = 现在由{ $part }可删去{ $candidates }。
net-forced-digit = 由{ net-cause }可删去{ $place }的{ $digits }，所以它是{ $digit }。
net-forced-place = 现在{ $unit }的{ $digit }不能在{ $lost }，所以{ $place }是{ $digit }。
net-last-place = 现在{ $unit }只剩一个位置能填{ $digit }：{ $place }。
net-no-digit = 但由{ net-cause }可删去{ $place }的{ $digits }，它就无数可填了。
net-no-place =
    { $count ->
        [2] 但现在{ $digit }在{ $unit }的两个位置都没了。
       *[other] 但现在{ $digit }在{ $unit }的所有位置都没了。
    }
net-steps = { count-in-words }步
net-in-order = 由此可依次确定标有字母的各格。
net-trials = 其中有{ count-in-words }步需要另作假设。
net-summary-no-digit = { net-steps }之后，{ $place }无数可填，出现矛盾。
net-summary-no-place = { net-steps }之后，{ $unit }的{ $digit }无处可填，出现矛盾。
net-end = 所以最初的假设不成立。
