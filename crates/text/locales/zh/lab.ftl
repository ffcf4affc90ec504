lab-classic-only = 实验室只研究9×9标准数独。

clues-not-needed = 拿掉的已知数都是多余的。
clues-guidance = 点一下已知数可以拿掉，再点一下放回。
clues-loose = 标出的{ $count }格变得不确定了。
clues-put-back = 全部放回
analyse = 分析
clues-taken = 已拿掉
clues-loose-cells = 不确定格
clues-loose-meaning = 一格的数字若在各个解中不全相同，就是不确定格。

compare-running = 正在把{ $total }道题各解三遍…
compare-done = { $total }道题的平均搜索局面数。
compare-stopped = { $total }道题的平均搜索局面数。其中{ $count }道题有搜索在达到{ $figure }个局面时停止。
compare-command = 命令{ $command }会输出同样的表格。
compare-by-givens = 已知数个数
compare-progress = 已完成题数
compare-caption = 平均搜索局面数
compare-scale = 采用对数刻度：每条刻度线是前一条的十倍。
compare-grouping = 题目分组方式
compare-again = 再次运行
compare-position = 局面指初始盘面，或求解器试填一个数字后的盘面。推出的数字不算试填。每次搜索找到第一个解就结束。
compare-published = 一项已发表的实验按已知数个数分组，平均局面数为：朴素回溯13,373个，最少候选优先159个，唯一数加猜测2个。
compare-group-all = 全部
compare-group-level = { $level }
compare-group-givens =
    { $number ->
        [1] 45个已知数
        [2] 34个已知数
        [3] 28个已知数
       *[4] 更少
    }

generator-skip = 跳过填盘
generator-digits = 数字
generator-removed = 已挖去
generator-put-back = 已放回
generator-done =
    { $number ->
        [1] 完成：有唯一解，难度正好是{ $level }。
       *[other] 完成：有唯一解，难度正好是{ $level }。这是第{ $number }个盘面，之前的都不合要求。
    }
generator-idea = 先随机填满盘面，再在保持唯一解的前提下，对称地成对挖去数字。
generator-writes = 填盘：{ $cell }可以填{ $digit }。
generator-erases = 填盘：走不通了，擦掉{ $cell }的数字。
generator-removes =
    { $count ->
        [1] 挖去：没有这个已知数，仍有唯一解。
       *[other] 挖去：没有这对已知数，仍有唯一解。
    }
generator-puts-back =
    { $count ->
        [1] 放回：没有这个已知数，就会有第二个解。
       *[other] 放回：没有这对已知数，就会有第二个解。
    }
generator-restores =
    { $count ->
        [1] 降低难度：放回这个已知数，难度仍不低于{ $level }。
       *[other] 降低难度：放回这对已知数，难度仍不低于{ $level }。
    }

solvers-title = 经典求解器
compare-title = 求解器对比
generator-title = 题目是怎样生成的
clues-title = 探索已知数
neural-title = 看Transformer解题
solvers-tab = 求解器
compare-tab = 对比
generator-tab = 生成
clues-tab = 已知数
neural-tab = 神经网络

neural-right = 经检查，盘面正确。
neural-wrong = 经检查，盘面有错。
neural-exhausted = 它已没有可撤回的猜测，因此认为此题无解。
neural-gave-up = 它在达到{ $limit }个词元的上限时停止了。
neural-thinking = 思考中…
neural-idea = 一个小型神经网络会填入确定的数字，卡住就猜，走不通就回退。首次运行需加载3MB。
neural-was-overruled = 校验器否决了模型的首选。
neural-guess = 它猜{ $cell }是{ $digit }（{ $percent }%）。
neural-place = 它在{ $cell }填入{ $digit }（{ $percent }%）。
neural-rules-end = 推理结束（{ $percent }%）：它看不出能确定的数字，准备猜测。
neural-level = 第{ $number }层猜测。
neural-dead-end = 死路（{ $percent }%）：它发现了矛盾，退回最近一次猜测。
neural-end = 结束（{ $percent }%）：它认为盘面已完成。
neural-no-backdoor = 这里没有后门。
neural-hit = 猜中了后门，这里共有{ $count }个。
neural-miss =
    { $count ->
        [1] 没猜中唯一的后门。
       *[other] { $count }个后门都没猜中。
    }

neural-loading = 正在加载模型，仅需一次：{ $percent }%
neural-unaided = 无辅助
neural-verified = 带校验
neural-tokens = 词元
neural-guesses = 猜测
neural-dead-ends = 死路
neural-overruled = 被否决
neural-legend = 蓝色方块表示模型给出的概率：越大越有可能。猜测时，圆圈标出真正的后门，即猜中后只用唯一数就能解完的数字。模型看不到这些圆圈。
neural-mode = 模式
neural-modes = “无辅助”时，模型不受任何纠正；“带校验”时，规则会否决错误的词元。Nonet的提示和答案从不来自这个模型。
neural-row = Transformer
neural-row-so-far = Transformer（到目前）
over-limit = 超过{ $figure }
positions-searched = 搜索局面数

guess-dead = 死路
guess-backdoor = 后门
guess-stands = 保留
guess-place = { $cell }填{ $digit }
guess-level = 第{ $number }层，
guess-tree = 猜测树

another-puzzle = 换一题
method-naive = 朴素回溯
method-constrained = 最少候选优先
method-singles = 唯一数加猜测

speed-slow = 慢
speed-medium = 中
speed-fast = 快
speed-top = 最快
playback-run = 运行
playback-step = 单步
playback-reset = 重置
speed = 速度

solver-naive = 朴素
solver-constrained = 最少候选
solver-singles = 唯一数
solver = 求解器
solver-positions = 局面
solver-taken-back = 撤回
solver-depth = 深度
solver-legend = 局面指初始盘面，或试填一个数字后的盘面。试填的数字带有问号。
solver-solved = 它找到了一个解。
solver-exhausted = 已经全部试完：这道题无解。
solver-gave-up = 它在达到{ $figure }个局面的上限时停止了。
solver-tries = 它在{ $cell }试填{ $digit }。
solver-deduces = 唯一数：{ $cell }必定是{ $digit }。
solver-undoes = 走不通了。它撤回{ $cell }的{ $digit }。
solver-naive-idea = 朴素回溯在第一个空格里逐个试填数字，都不行就回退。
solver-constrained-idea = 最少候选优先总是先试可填数字最少的格。
solver-singles-idea = 唯一数加猜测会先填入所有能确定的数字，没有了才试填。
