cell-name = 第{ $row }行第{ $column }列
row-name = 第{ $number }行
column-name = 第{ $number }列
box-name = 第{ $number }宫
small-box-name =
    { $number ->
        [1] 左上宫
        [2] 中上宫
        [3] 右上宫
        [4] 左中宫
        [5] 中心宫
        [6] 右中宫
        [7] 左下宫
        [8] 中下宫
       *[9] 右下宫
    }

puzzle-bad-character = 第{ $number }个字符是{ $character }，既不是数字，也不表示空格。
puzzle-wrong-length = 题目应有81格，这里有{ $count }格。
puzzle-unreadable = 无法读取题目。
puzzle-wrong-size = 盘面边长为{ $number }，而Nonet只支持4、6、8、9、12或16。
link-unknown-rule = 其中有一条名为“{ $name }”的规则，此版本的Nonet不支持。
link-puzzle-damaged = 其中的题目已损坏或不完整。
link-drawing-damaged = 其中的图形已损坏或不完整。
link-progress-damaged = 其中的填数或笔记已损坏或不完整。
unit-has-digit-twice = { $unit }有不止一个{ $digit }。

list-comma = { $items }、{ $next }
list-and = { $items }和{ $last }
list-or = { $items }或{ $last }
list-sentences = { $text }{ $sentence }

number-group-mark = ,
number-decimal-mark = .
