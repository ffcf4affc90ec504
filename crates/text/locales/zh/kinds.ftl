kind-classic = 标准
kind-drawn = 自定规则
kind-and-level = { $kind }，{ $level }
kind-names = { $names }·{ $next }
size-name = { $number }×{ $number }
rule-name =
    { $rule ->
        [jigsaw] 锯齿
        [x] 对角线
        [diagonal] 单对角线
        [windoku] 窗口
        [extra-region] 额外区域
        [disjoint-groups] 同位
        [anti-knight] 无马
        [anti-king] 无缘
        [killer] 杀手
        [little-killer] 小杀手
        [sandwich] 三明治
        [arrow] 箭头
        [thermo] 温度计
        [kropki] 黑白点
        [non-consecutive] 不连续
        [negative-ratio] 无两倍
        [xv] XV
        [negative-xv] XV全标
        [renban] 连续线
        [whispers] 耳语线
        [palindrome] 回文
        [between-line] 区间线
        [region-sum] 等和线
        [odd] 奇数
        [even] 偶数
        [quadruple] 四格圈
       *[other-rule] { $rule }
    }

rules = 规则
rules-credit = 出题人：{ $author }。
rules-done = 知道了
drawn-with-solution = Nonet无法理解其中一条规则（{ $unknown }），所以提示不可用。“检查”以出题人的答案为准。
drawn-without-solution = Nonet无法理解其中一条规则（{ $unknown }），题目也没有附答案，所以“提示”和“检查”都不可用。
hint-drawn = Nonet无法理解这道题的一条规则（{ $unknown }），所以提示不可用。
check-no-solution = Nonet没有这道题的答案，只能标出重复的数字。
mistake-sees = { $place }的{ $digit }错了：按本题规则，它不能与{ $cell }的数字相同。请擦掉它。
mistake-breaks = { $place }的{ $digit }错了：它违反了{ cell-clue }的规则。请擦掉它。

zoom = 缩放
sums-group = 求和
sums-invite = 选中虚线框可查看组合，选中多格可求和。
sums-invite-cells = 选中多格可求和。
sums-cage = 框内和{ $total }
sums-strike = { $face }：划掉{ $digits }
sums-none = 能填的数字凑不出这个和。
sums-total =
    { $count ->
        [0] 和为{ $total }
       *[other] 和为{ $total }，另有{ $count }个空格
    }

draft-region-size = { $cell }所在的区域有{ $count }格，应为{ $total }格。

cell-region = 第{ $number }区域
numbered-box = 第{ $number }宫
cell-spare = 多余
cell-clue =
    { $kind ->
        [rising-diagonal] 副对角线
        [falling-diagonal] 主对角线
        [extra-region] 阴影区域
        [killer] 虚线框
        [little-killer] 斜线和
        [sandwich] 三明治和
        [arrow] 箭头
        [thermo] 温度计
        [white-dot] 白点
        [black-dot] 黑点
        [xv] X或V
        [renban] 连续线
        [whispers] 耳语线
        [palindrome] 回文线
        [between-line] 区间线
        [region-sum] 等和线
        [odd] 奇数圆圈
        [even] 偶数方块
        [quadruple] 四格圈
       *[other-kind] 相邻格
    }
cell-xv =
    { $total ->
        [5] V
       *[other] X
    }
cell-clue-with-value = { $name }{ $value }
cell-clue-pair = 与{ $cell }之间有{ $name }
cell-clue-group =
    { $count ->
        [1] { $name }，共1格
       *[other] { $name }，从{ $cell }起共{ $count }格
    }
cell-clue-from = { $name }，从{ $cell }起
cell-line-start =
    { $kind ->
        [thermo] { $name }的圆头，全长{ $count }格
        [arrow] { $name }的圆圈
       *[other-kind] { $name }的起点，全长{ $count }格
    }，通向{ $cell }
cell-line-middle = { $name }的第{ $number }格，全长{ $total }格，通向{ $cell }
cell-line-end = { $name }的终点
cell-clue-broken = 已违反：{ $clue }
cell-clue-spare = 多余：{ $clue }
