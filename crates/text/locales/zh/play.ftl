mode-digits = 数字
mode-corner-notes = 角标
mode-centre-notes = 中标
mode-colours = 涂色
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
daily-game-name = { $date }每日{ $level }题
short-date = { $month-number }月{ $day-number }日

month-and-year = { $year }年{ $month-number }月

help-hints = 提示{ $count }次
help-reveals = 揭晓{ $count }次
help-checks = 检查{ $count }次
help-none = 独立完成

cell-given = 第{ $row }行第{ $column }列，{ $digit }，已知数
cell-entry = 第{ $row }行第{ $column }列，{ $digit }
cell-empty = 第{ $row }行第{ $column }列，空
cell-conflict = 冲突
cell-wrong = 错误
cell-doubtful = 存疑
cell-repaired = 已修正
cell-loose = 不确定
cell-tried = 试填
cell-corner-notes = 角标{ $digits }
cell-centre-notes = 中标{ $digits }
cell-conflicting-notes = 冲突的笔记{ $digits }
cell-ruled-out = 已删去{ $digits }
cell-hint-uses = 提示用到{ $digits }
cell-hint-extra = 提示中的额外候选数{ $digits }
cell-hint-supposes = 提示假设是{ $digits }
cell-hint-supposes-not = 提示假设不是{ $digits }
cell-hint-places = 提示填入{ $digits }
cell-hint-removes = 提示删去{ $digits }
cell-hint-colour = 提示把{ $digit }标为{ $colour }
cell-note-colour = { $digit }为{ $colour }

read-blank = 空
read-unit = { $unit }：{ $contents }。还缺：{ $missing }。
read-full-unit = { $unit }：{ $contents }。
read-where-prompt = 按一个数字，可以听到它能填在哪里；按W，可以听到此格能填什么。
read-cell-filled = { $cell }已填入{ $digit }。
read-cell-stuck = { $cell }无数可填。
read-cell-candidates = { $cell }可以填{ $digits }。
read-places = 有{ $count }格可以填{ $digit }。
read-places-in-row = 第{ $row }行第{ $columns }列。

play-undone = 已撤销。
play-redone = 已重做。
play-revealed = 已揭晓。
play-notes-filled = 已填满笔记。
play-paused = 已暂停。
play-resumed = 已继续。
play-restarted = 已回到开局。用“撤销”可以找回进度。
play-cell-labels = { $labels }。{ $next }
play-cells-changed = { $count }格有改动
play-full-but-wrong = 盘面填满了，但还有错。用“检查”可以找出错处。
play-given-is-fixed = 这是已知数，不能改。
play-no-note-to-colour = 这里的笔记没有{ $digit }，无法涂色。
keypad-nothing-chosen = 未选择。
keypad-chosen = 已选择。在格上按Enter即可使用。
keypad-highlighted = 已高亮。要填数，请先选中一格。
keypad-cell-first = 请先选格，再选数字。
check-nothing = 还没有可检查的内容。
check-all-right = 目前全对，还剩{ $count }格。
check-wrong =
    { $count ->
        [1] 有一个数字错了，在{ $cell }。
       *[other] 有{ $count }个数字错了，第一个在{ $cell }。
    }
check-struck-out = 填的数字都没错，但你删去了{ $cell }该填的数。
reveal-already-right = 这一格已经填对了。
reveal-no-cell = 请只选中要揭晓的那一格。

pin-choose = 请按要固定的数字。
pin-set = 已固定{ $digit }。
pick-how = 点一下笔记即可填入；开启“笔记”时则会删去它。
link-how = 依次点笔记把它们连起来。再点一下最后一个，链就结束。“擦除”可撤回一段。
link-no-candidate = 这里没有可连的{ $digit }。
link-started = 从{ $cell }的{ $digit }开始。
link-strong = 强链连到{ $cell }的{ $digit }。
link-weak = 弱链连到{ $cell }的{ $digit }。
link-ended = 链到此结束。
link-erased = 已擦除一段链。
bookmark-set = 已设书签。按“返回”可回到这个局面。
bookmark-returned = 已回到书签处。
bookmark-here = 这就是书签处的局面。
bookmark-none = 还没有书签。
singles-none = 没有可填的唯一数。
singles-filled = 已填入唯一数。

hint-slow = 正在找下一步。
hint-solved = 这道题已经解完了。
hint-none = 从这里找不到下一步。
hint-explained = { $title }。{ $text }
hint-offer-walk = 按句号键可逐步演示。
hint-applied = 已应用提示。
mistake-title = 有数字填错了
mistake-nudge = 你在{ $unit }填的数字里有一个错了。
mistake-clashes = { $place }的{ $digit }错了：{ $unit }还有一个{ $digit }。请擦掉它。
mistake-dead-end = { $place }的{ $digit }错了：它暂时没有违反规则，但这样填下去是解不出来的。请擦掉它。
struck-out-title = 删得太早了
struck-out-nudge = 你在{ $unit }删去了一个该填的数字。
struck-out = { $place }仍有可能是{ $digit }。请把它加回来。

game-opened = 当前盘面：{ $game }。
game-is-now-a-copy = 另一个标签页改动了此对局，所以这里的已成为副本。
games-unreachable = 无法读取你的已存对局：{ $reason }
load-cancelled = 已取消。
load-bad-link = 无法打开此链接：{ $reason }
load-missing = 该对局的存档已不存在。
load-unreadable = 有一个已存对局无法打开：{ $reason }它已搁置在“我的对局”中。
storage-full = 此设备的存储空间已满。
storage-blocked = 浏览器禁止了存储。
storage-conflict = 另一个标签页改动了此对局。
storage-failed = 浏览器的存储出了故障。
