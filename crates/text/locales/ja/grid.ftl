cell-name = { $row }行{ $column }列
row-name = { $number }行目
column-name = { $number }列目
box-name =
    { $number ->
        [1] 左上のブロック
        [2] 中央上のブロック
        [3] 右上のブロック
        [4] 左中段のブロック
        [5] 中央のブロック
        [6] 右中段のブロック
        [7] 左下のブロック
        [8] 中央下のブロック
       *[9] 右下のブロック
    }
small-box-name = { box-name }

puzzle-bad-character = { $number }文字目の{ $character }は、数字でも空きマスでもありません。
puzzle-wrong-length = 問題には81マス必要ですが、{ $count }マスあります。
puzzle-unreadable = 問題を読み込めません。
puzzle-wrong-size = 盤面の一辺が{ $number }マスです。Nonetが扱えるのは4、6、8、9、12、16です。
link-unknown-rule = このバージョンのNonetにはない「{ $name }」というルールが含まれています。
link-puzzle-damaged = 問題のデータが壊れているか、途中で切れています。
link-drawing-damaged = 図のデータが壊れているか、途中で切れています。
link-progress-damaged = 入力やメモのデータが壊れているか、途中で切れています。
unit-has-digit-twice = { $unit }で{ $digit }が重複しています。

# A middle dot lets a list share one counter, as in 2・5・6行目.
list-comma = { $items }・{ $next }
list-and = { $items }・{ $last }
list-or = { FORM($items, "or") }か{ $last }
list-sentences = { $text }{ $sentence }

number-group-mark = ,
number-decimal-mark = .
