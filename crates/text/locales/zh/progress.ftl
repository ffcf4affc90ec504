calendar = 日历
progress-games = 对局
progress-skills = 技巧

calendar-previous = 上个月
calendar-next = 下个月
calendar-day =
    { $count ->
        [0] { $date }
       *[other] { $date }，完成{ $count }题
    }{ $daily-count ->
        [0] {""}
       *[other] ，完成每日一题{ $daily-count }道
    }
first-weekday = 1
weekday =
    { $number ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
streak-rules = 带阴影的日期表示你那天解出过题，每个圆点代表当天的一道每日一题。如果漏了一天，在次日凌晨三点前解完一道题，连续天数就不会中断；次日补做那天的每日一题也可以。

finished-none = 你完成的对局会列在这里，每局都可以复盘。
finished-choose = 选一局来复盘。
finished-detail = { $when }·{ $time }·{ $help }

times-title = 用时
times-by-week = { $level }：每周用时的中位数
record-found = 找到
record-missed = 错过
record-lesson = 课程
record-rules = 根据你最近{ $count }局统计。“找到”指独立发现；“错过”指在该用这一步时出错、长时间停顿或用了提示。

review = 复盘
review-all = 全部对局
review-waiting = 正在复盘…
review-unfinished = 这局还没完成，暂时不能复盘。

replay = 回放
replay-scrubber = 回放进度
replay-place = { $number }/{ $total }·{ $time }
replay-previous = 上一步
replay-next = 下一步
replay-back = 返回回放

moments-title = 关键时刻
moments-none = 没有出错，没有长时间停顿，也没用提示。
moment-detail = { $time }·{ $technique }
moment-retry = 再试一次
moment-mistake = 第一次出错
moment-pause = 停顿{ $time }
moment-hint = 用了提示
moment-wrong-digit = 你在{ $cell }填了{ $digit }。
moment-struck-out = 你删去了{ $cell }的{ $digit }，而它正该填在那里。
moment-had-mistake = 当时盘面上有一处错误，这里已略去。
moment-refuted = 用这一步就能看出来。
moment-not-refuted = 当时还没有简单的步骤能确定那一格，不过可以走这一步。
moment-hinted = 这一步你用了提示。
moment-simplest = 这是当时盘面上最简单的一步。

time-title = 时间花在哪里
time-even = 你的节奏很均匀：没有哪个数字的用时达到平时的两倍。
time-shaded = 回放结束时，耗时多的格会带上阴影，横条越长，用时越久。最慢的是：
time-in-cell = { $cell }用时{ $time }

found-title = 独立找到的技巧
found-none = 从操作记录中看不出你独立找到了哪种技巧。
found-unexplained = 有{ $count }个填对的数字不是唯一数，从操作记录中看不出你是怎么得出的。
found-rules = 每个数字记在能得出它的最简单的唯一数技巧名下。其他结构，只有你删去了它能删的全部候选数才算。链一律不计。
