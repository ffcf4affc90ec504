box-by-number = 第{ $number }宫
window-name =
    { $number ->
        [1] 左上窗口
        [3] 右上窗口
        [7] 左下窗口
       *[9] 右下窗口
    }
falling-diagonal-name = 左上到右下的对角线
rising-diagonal-name = 左下到右上的对角线
shape-kind =
    { $kind ->
        [box] 宫
        [region] 区域
        [extra-region] 额外区域
        [disjoint-groups] 同位组
        [killer] 虚线框
        [little-killer] 斜线
        [arrow] 箭头
        [thermo] 温度计
        [renban] 连续线
        [whispers] 耳语线
        [palindrome] 回文线
        [between-line] 区间线
        [region-sum] 等和线
        [quadruple] 四格圈
       *[other-kind] 线索
    }
shape-shaded = 阴影处的{ shape-kind }
shape-at = { $place }处的{ shape-kind }
regions-at = { $cells }所在的区域
name-with-sum = { $name }（和为{ $total }）
sandwich-name = { $name }的三明治和
derived-sum-name = { $cells }之和（由该处的单元和线索算出，为{ $total }）
derived-balance-name = { $cells }之间的和差关系（由该处的单元和线索算出）
cells-rule-name =
    { $kind ->
        [white-dot] { $cells }之间的白点
        [black-dot] { $cells }之间的黑点
        [xv] { $cells }之间的字母
        [negative-xv] { $cells }之间没有字母这一条件
        [odd] { $cells }的奇数标记
        [even] { $cells }的偶数标记
       *[no-dot] { $cells }之间没有圆点这一条件
    }
all-those-candidates = 这些候选数
run-name = { $low-digit }～{ $high-digit }

extra-peers =
    { $kind ->
        [diagonal] 同在一条标出的对角线上的格能互相看到。
        [anti-knight] 相隔一个马步的格能互相看到。
        [anti-king] 斜向相邻的格能互相看到。
        [disjoint-groups] 各宫中位置相同的格能互相看到。
       *[shape] 属于同一{ shape-kind }的格能互相看到。
    }

clue-nudge = 看看{ $name }。按规则，那里能填什么？
rule-sum = { $name }总和是{ $total }。
rule-xv =
    { $total ->
        [5] { $name }之间有V，所以两数之和是5。
       *[10] { $name }之间有X，所以两数之和是10。
    }
rule-arrow = { $name }上，各数之和等于圆圈里的数。
rule-region-sum = { $name }在每个区域内的和都相同，所以{ $one }等于{ $other }。
rule-white-dot =
    { $number ->
        [1] { $name }之间有白点，所以两数连续。
       *[other] { $name }之间有白点，所以两数相差{ $number }。
    }
rule-black-dot =
    { $number ->
        [2] { $name }之间有黑点，所以一个数是另一个的两倍。
       *[other] { $name }之间有黑点，所以一个数是另一个的{ $number }倍。
    }
rule-whispers = { $name }上，相邻两数至少相差{ $number }。
rule-sandwich = 在{ $name }，夹在1和{ $number }之间的数字之和是{ $total }。
rule-quadruple = { $name }周围必须有{ $digits }。
rule-renban = { $name }上是{ $amount }个连续的数字，顺序不限。
rule-other =
    { $kind ->
        [thermo] { $name }上，数字从圆头起递增。
        [palindrome] { $name }从两头读都一样，所以对称位置的数字相同。
        [between-line] { $name }上，数字的大小介于两端圆圈里的数之间。
        [non-consecutive] { $name }相邻，中间没有圆点，所以两数不连续。
        [negative-ratio] { $name }相邻，中间没有圆点，所以两数不是两倍关系。
        [negative-xv] { $name }相邻，中间没有字母，所以两数之和不是5，也不是10。
        [odd] { $name }带有奇数标记。
        [even] { $name }带有偶数标记。
       *[other-kind] 看看{ $name }。
    }

cages-or-clues =
    { $what ->
        [cages] 虚线框
       *[clues] 线索
    }
derived-nudge = 算算{ $units }的总和。扣掉那里的{ cages-or-clues }，还剩什么？
derived-whole = { $units }的总和是{ $total }。
derived-cages =
    { $count ->
        [1]
            { $place ->
                [inside] 有一个虚线框完全在其中，和为{ $total }。
               *[across] 有一个虚线框伸到了外面，和为{ $total }。
            }
       *[other]
            { $place ->
                [inside] 完全在其中的{ $amount }个虚线框（{ $totals }）合计{ $total }。
               *[across] 连同伸出去的部分，那里的{ $amount }个虚线框（{ $totals }）合计{ $total }。
            }
    }
derived-many-totals = { $totals }等
derived-counted = { $amount }个{ cages-or-clues }
derived-from-clues = 把{ $clues }的和相互加减，共有的格就抵消了。
derived-from-units =
    { $count ->
        [1] { $units }的总和是{ $total }。与{ $clues }相减，大部分格就抵消了。
       *[other] { $units }的总和各是{ $total }。与{ $clues }相减，大部分格就抵消了。
    }
derived-total =
    { $count ->
        [1]
            { $place ->
                [inside] 所以剩下的{ $cells }是{ $total }。
               *[outside] 所以伸出去的{ $cells }是{ $total }。
            }
       *[other]
            { $place ->
                [inside] 所以剩下的{ $cells }之和是{ $total }。
               *[outside] 所以伸出去的{ $cells }之和是{ $total }。
            }
    }
derived-balance =
    { $total ->
        [0] 所以{ $one }等于{ $other }。
       *[other] 所以{ $one }比{ $other }大{ $total }。
    }
derived-doubled = 在这个和里，{ $cells }要算两次。

sum-filled =
    { $filled-count ->
        [1] 已有一格是{ $filled-total }
       *[other] 已填的格合计{ $filled-total }
    }
sum-rest =
    { $count ->
        [1] { sum-filled }，所以最后一格是{ $total }。
       *[other] { sum-filled }，所以其余{ $amount }格之和是{ $total }。
    }
sum-combinations =
    { $from ->
        [any] { $amount }格凑成{ $total }，只能是{ $ways }。
        [unused] 数字不能重复，{ $amount }格凑成{ $total }就只能是{ $ways }。
       *[candidates] 用这{ $amount }格的候选数凑成{ $total }，只能是{ $ways }。
    }
sum-too-high =
    { $count ->
        [1] 另一格至少是{ $total }，所以{ $place }填{ $digits }就太大了。
       *[other] 其余各格之和至少是{ $total }，所以{ $place }填{ $digits }就太大了。
    }
sum-too-low =
    { $count ->
        [1] 另一格至多是{ $total }，所以{ $place }填{ $digits }就太小了。
       *[other] 其余各格之和至多是{ $total }，所以{ $place }填{ $digits }就太小了。
    }
sum-twin = 如果{ $place }是{ $digit }，另一格也得是{ $digit }，但两格不能相同。
sum-no-match =
    { $count ->
        [1] 如果{ $place }是{ $digits }，另一格就得是{ $totals }，而这不可能。
       *[other] 如果{ $place }是{ $digits }，其余各格之和就得是{ $totals }，而这不可能。
    }
others-likewise = 其他格的删数同理。

side-circle = 圆圈里的数
side-arrow = 箭头上的和
side-cells =
    { $count ->
        [1] { $cells }
       *[other] { $cells }之和
    }
side-plus = { $name }加{ $total }
side-less = { $name }减{ $total }
balance-other-full = { $other }是{ $total }。
balance-so-far = { $name }目前是{ $total }，还差{ $digit }。
balance-too-high =
    { $role ->
        [whole] { $other }至多是{ $total }，所以{ $name }不能是{ $digits }。
       *[part] 如果{ $place }是{ $digits }，{ $name }就至少是{ $own-total }，而{ $other }至多是{ $total }。
    }
balance-too-low =
    { $role ->
        [whole] { $other }至少是{ $total }，所以{ $name }不能是{ $digits }。
       *[part] 如果{ $place }是{ $digits }，{ $name }就至多是{ $own-total }，而{ $other }至少是{ $total }。
    }
balance-no-match = 如果{ $place }是{ $digits }，无论其他格怎么填，两边的和都对不上。

must-hold-one = 这些格无论怎么填，都含有{ $wanted }，而其中能填{ $digit }的位置都能看到{ $candidates }。
must-hold-several = 这些格无论怎么填，都含有{ $digits }。一格若能看到某个数在其中的所有位置，就不能是这个数。

only-one-fits = 候选数{ $digits }中，只有{ $digit }符合。
no-way-with = 如果{ $place }是{ $digits }，其余部分就填不出来。
no-partner-at-all = 没有数字能与{ $digits }搭配。
partner-is-placed = 那里的{ $digit }不能与{ $digits }搭配。
no-partner = 如果{ $place }是{ $digits }，{ $other }就得是{ $needed }，而这不可能。
no-partner-among = 如果{ $place }是{ $digits }，{ $other }就不能是{ $left }，而它已没有别的候选数。
thermo-least = 从圆头往上数，各格依次至少是{ $digits }。
thermo-most = 从顶端往下数，各格依次至多是{ $digits }。
between-ends = 圆圈里的数不小于{ $low-digit }，也不大于{ $high-digit }，所以线上只能填这两数之间的数字。
renban-runs =
    { $from ->
        [any] 也就是{ $runs }。
       *[candidates] 现在只有{ $runs }还放得下。
    }
whisper-no-middle = 没有数字与{ $digits }相差这么多。
whisper-turns =
    { $level ->
        [high] 所以大小数字交替出现。{ $place }是较大的数，其余各格的大小也就定了。
       *[low] 所以大小数字交替出现。{ $place }是较小的数，其余各格的大小也就定了。
    }
sandwich-rest =
    { $count ->
        [0] 它们之间只有一格。
        [1] 其中一格已是{ $total }，所以另一格是{ $digit }。
       *[other] 其中已填的格合计{ $total }，所以最后一格是{ $digit }。
    }
sandwich-empty = 所以这两个数紧挨着。
sandwich-fillings = 那只能是{ $ways }。
sandwich-lengths = 这需要{ $amounts }格。
sandwich-no-room = 对{ $candidates }来说，另一端放在哪里都不行。
sandwich-no-filling =
    { $ends ->
        [placed] 按1和{ $number }现在的位置，取{ $candidates }就凑不出这个和。
       *[open] 无论1和{ $number }放在哪里，取{ $candidates }都凑不出这个和。
    }
quadruple-needs-cells =
    { $count ->
        [1] { $place }必须留给其中一个数，所以不能填别的。
       *[other] { $place }必须留给这些数，所以不能填别的。
    }
quadruple-no-room = { $candidates }会占掉位置，使剩下的格不够放其余的数。

ways-partner = 把它与{ $name }合起来看。
ways-listed =
    { $count ->
        [1] 空格只有一种填法，按阅读顺序是：{ $ways }。
       *[other] 空格有{ $amount }种填法，按阅读顺序是：{ $ways }。
    }
ways-counted = 空格有{ $amount }种填法。
ways-broken-listed = 其中的{ $ways }会使{ $outcome }。
ways-broken-counted = 其中有{ $amount }种会使{ $outcome }。
ways-together = 把每种填法与{ $other }逐一搭配。
ways-joint-result = 每种可行的搭配都能删去{ $candidates }。
neighbour-cell =
    { $role ->
        [need] { $place }的各个候选数
       *[lack] { $place }无数可填
    }
neighbour-unit =
    { $role ->
        [need] { $unit }中{ $digit }的各个位置
       *[lack] { $unit }的{ $digit }无处可填
    }
neighbour-part =
    { $role ->
        [need] 满足{ $name }的各种填法
       *[lack] { $name }无法满足
    }
ways-never-use =
    { $which ->
        [all] 哪种填法都用不到{ $candidates }。
       *[rest] 其余填法都用不到{ $candidates }。
    }
ways-always-see =
    { $which ->
        [all] 每种填法都会让{ $candidates }看到相同的数字。
       *[rest] 其余每种填法都会让{ $candidates }看到相同的数字。
    }

leftovers-nudge =
    { $kind ->
        [window] 看看{ $units }。除去窗口，还剩什么？
       *[region] 把{ $units }与大部分落在其中的区域比一比。
    }
hidden-window = 每个数字在{ $units }共出现三次，其中两个窗口占去两次。所以每个数字在{ $cells }中恰好出现一次，这就是一个隐藏窗口。
last-hidden-window = 四个窗口加上旁边的四个隐藏窗口，把每个数字用了八次。所以每个数字在{ $cells }中恰好出现一次，这又是一个隐藏窗口。
window-has = 其中已经有{ $digit }了。
window-needs = 其中的{ $digit }只能在{ $place }。
leftovers-overlap =
    { $count ->
        [1] { $units }与大部分落在其中的那个区域，所含数字相同。
       *[other] { $units }与大部分落在其中的{ $amount }个区域，所含数字相同。
    }
leftovers-same =
    { $count ->
        [1] 去掉共有的格，{ $one }必定与{ $other }相同。
       *[other] 去掉共有的格，{ $one }与{ $other }所含的数字必定相同。
    }
leftovers-none =
    { $count ->
        [0] { $other }里没有能填{ $wanted }的位置。
       *[other] { $other }里没有位置再填一个{ $digit }。
    }
leftovers-needs =
    { $count ->
        [0] { $other }中有{ $wanted }，{ $own }中与它对应的数只能在{ $place }。
       *[other] { $other }中的{ $digit }比{ $own }中的多，缺的那个只能在{ $place }。
    }
