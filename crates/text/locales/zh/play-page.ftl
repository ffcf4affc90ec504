not-saving = 未能保存：{ $reason }
update-ready = 新版本已就绪。你的对局会保持原样。
update-later = 稍后
update-now = 更新

delete-failed = 未能删除对局：{ $reason }
undelete-failed = 未能恢复对局：{ $reason }
games-deleted = 已在此标签页删除
show-more = 显示更多
games-none = 你没有进行中的对局。
game-open-now = 当前对局
game-today = 今天
game-progress = 还剩{ $count }格·{ $time }·{ $when }
set-aside = 已搁置
set-aside-reason = 无法打开：{ $reason }
download = 下载

key-move = 方向键
key-move-effect = 移动；按住Shift可边移动边选择
key-ends = Home、End
key-ends-effect = 移到行首、行尾
key-digit = 1到9
key-digit-effect = 填入数字，再按一次擦掉
key-corner = Shift+数字
key-corner-effect = 角标
key-centre = Ctrl+数字
key-centre-effect = 中标
key-erase = Backspace、Delete、0
key-place = Enter
key-place-effect = 填入格中仅剩的笔记；数字优先时，填入所选数字
key-modes = Z、X、C、V
key-modes-effect = 切换到数字、角标、中标、涂色
key-next-mode = 空格键
key-next-mode-effect = 依次切换上述模式
key-notes = N
key-notes-effect = 开关笔记
key-paint = 涂色时按1到6
key-paint-note = 涂色时按Shift+数字
key-paint-note-effect = 给该笔记涂色；再按V换下一种颜色
key-select-all = Ctrl+A
key-select-all-effect = 选中所有格
key-undo = Ctrl+Z、Ctrl+Y
key-undo-effect = 撤销、重做
key-hint = H
key-hint-effect = 提示；再按看讲解；再按应用
key-walk = 句号、逗号
key-walk-effect = 提示中链的下一环、上一环
key-read = R、K、B
key-read-effect = 朗读所在的行、列、宫
key-where = 先按W，再按数字
key-where-effect = 读出它能填在哪里；按两次W，读出此格能填什么
key-right-click = 右键单击
key-right-click-effect = 打开“工具”时，删去或恢复指针下的笔记
key-big = A到G
key-big-effect = 在大盘面上表示10到16，也可直接输入两位数。此时用M和O代替原来的C和B。
key-rules = I
key-pause = P
key-escape = Esc
key-escape-effect = 关闭提示，或取消选择
key-help = ?
key-help-effect = 显示此列表
keys-on-mac = 在Mac上，Cmd的作用与Ctrl相同。

privacy = Nonet完全在此设备上运行。题目和照片都不会传出去。

new-game-title = 选择题目
games-title = 我的对局
game-menu-title = 本局
settings-title = 设置
keys-title = 快捷键

new-game-bad-givens = 已知数个数必须是17到80的整数。
new-game-bad-seed = 种子必须是不超过19位的整数。
new-game-working = 正在为你出题…
new-game-daily = 每日一题，{ $date }
daily-done = 每日{ $level }题，已完成
daily-to-do = 每日{ $level }题
symmetry-rotational = 180°
symmetry-mirror = 镜像
symmetry-diagonal = 对角
symmetry-none = 无
kind = 题型
kind-mini = 迷你
kind-big = 大盘
kind-more = 更多题型
kind-rules = 规则（可混合）
kind-chosen = 题型：{ $kind }
size = 尺寸
setting-shapes = 图形
setting-shapes-detail = 小盘面用图形代替数字
new-game-fresh = 新题目
new-game-by-technique = 按技巧
new-game-technique = 技巧
new-game-start = 开始
new-game-options = 选项
givens = 已知数
new-game-givens-default = 视难度而定
new-game-seed = 种子
new-game-seed-default = 随机
symmetry = 对称
new-game-then-level = 然后在上方选择难度。

setting-auto = 自动候选数
setting-auto-detail = 每格都显示还能填的数字
setting-digit-first-detail = 先选数字，再点要填的格
setting-mistakes = 立即显示错误
setting-mistakes-detail = 包括暂未违反规则的错误
setting-peers = 高亮行、列、宫
setting-peers-detail = 即选中格所在的行、列、宫
setting-like = 高亮相同数字
setting-like-detail = 包括笔记
setting-clock = 显示计时
setting-clock-detail = 不显示时也照常计时
setting-unique = 提示使用唯一性技巧
setting-unique-detail = 提示可以利用题目只有一个解这一点
setting-notation = 提示使用坐标记法
setting-notation-detail = 如r5c8，链用Eureka记法
setting-language = 语言
language-of-browser = 跟随浏览器
language-failed = 未能下载该语言；请检查网络。
offline-app = 离线使用
offline-downloading = 正在下载…
offline-retrying = 未就绪：下载失败，Nonet会再试
offline-ready = 已就绪：不联网也能解题、看提示、学课程和打印
offline-impossible = 此浏览器或此网址不支持
offline-scanner-missing = 需下载3MB
offline-scanner-failed = 下载失败；请检查网络
offline-scanner-kept = 已保存在此设备上
offline-scanner = 离线扫描
persistence-name = 已存对局
persistence-granted = 浏览器不会自行清除它们
persistence-while-room = 设备空间不足时，浏览器可能会清除它们
persistence-refused = 浏览器不保证保留它们，请不时备份
persistence-ask = 保护
persistence-week = 连续七天不访问，Safari就会清除它们。要想保留，请把Nonet添加到主屏幕。添加后的应用里没有数据，所以请在这里导出备份，再到那里导入。
persistence-notice = 连续七天不访问，Safari就会清除已存对局。保留方法见“设置”。

stats-solved = 已完成
stats-average = 平均
stats-longest = 最长
stats-rules = 只有首次从头做一道常规长度的题，用时才计入统计；最佳用时还要求没用过提示或揭晓。

finish-new-best = 新纪录
finish-time = 用时
no-figure = －
finish-summary = { $game }·{ $help }
stats-best = 最佳
stats-streak = 连续天数
next-puzzle = 下一题
finish-expected = 预计
finish-harder = 再难一点
minutes-short = { $count }分钟
expected-time = 按你最近的速度，这道题大约需要{ $count }分钟。
result-lines =
    Nonet数独·{ $game }
    用时{ $time }·{ $help }
    { $address }
today-offer = 今日题目
today-solved = 今日已完成

step-list-title = 可用步骤
step-list-mistake = 盘面上有错，所以哪一步都不可靠。现在用提示可以找出错处。
step-list-searching = 正在寻找步骤…
step-list-count = 共{ $count }个步骤。查看此列表算一次提示。
step-list-forcing = 加入强制链和强制网

new-game = 新对局
status-daily = 每日一题，
pause = 暂停

play-tab-title = Nonet：数独
elsewhere-title = 已在另一个标签页打开
elsewhere-action = 在这里继续
paused-title = 已暂停
resume = 继续

recap-hint = { $time }，{ $cell }的{ $technique }
recap-mistake = { $time }，{ $cell }出错
recap = 小结
recap-hints = 用过的提示（盘面上的阴影处）：
recap-needed-unrated = 所需技巧：
recap-needed = 难度系数{ $rating }。所需技巧：

level-with-clues =
    { $level ->
        [easy] 唯一数，以及线索的最后一格
        [medium] 单条线索允许填什么
        [hard] 数对，以及线索间的配合
        [expert] 逐一尝试线索的填法
        [master] 链，以及双线索联合
       *[extreme] 强制链和强制网
    }
