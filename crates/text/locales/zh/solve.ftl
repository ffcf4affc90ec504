no-solution = 无解。
one-solution = 有唯一解。
many-solutions = 至少有{ $figure }个解。
some-solutions = 有{ $figure }个解。

link-puzzle-left-out = 未载入链接中的题目：{ $reason }
first-of-list = 这是{ $figure }道题中的第一道。
analysis-field = 粘贴题目或其他应用的链接

query-failed = { $reason }关闭此消息即可重试。

solve-title = 求解
solve-demo = 示例
solve-clear = 清空

steps-waiting = 正在推算步骤…
steps-count = { $count }步
steps-group = 步骤
steps-edit = 编辑
steps-previous = 上一步
steps-next = 下一步
steps-solution = 答案
techniques = 技巧

plot-step = 第{ $number }步：{ $technique }

step = 步骤
the-solution = 答案
steps-taken = 共用了{ $count }步。

verdict-add =
    { $count ->
        [0] 添加已知数
        [1] 添加
       *[other] 全部添加
    }
verdict-start = 可以输入题目、绘制线索、粘贴题目，或点“示例”。
verdict-waiting = 正在分析…
verdict-differ = 它们在标出的{ $count }格上不同。
verdict-full = 盘面已填满。
verdict-obeys = 它符合规则。
verdict-rated = { $level }，难度系数{ $rating }，有{ $count }个已知数。
verdict-level =
    { $count ->
        [0] { $level }，没有已知数。
       *[other] { $level }，有{ $count }个已知数。
    }
verdict-smallest-conflict = 带下划线的{ $count }个已知数不可能都对。没有比这更小的冲突组合了。
verdict-conflict = 带下划线的{ $count }个已知数不可能都对，但去掉任何一个，其余的就不再矛盾。
verdict-one-given = 在{ $cell }加上{ $digit }，就只剩一个解。
verdict-more-givens = 只加一个已知数还不能得到唯一解，加{ $count }个就可以。
verdict-keep-setting = 再画一些线索，或让Nonet添加已知数。
verdict-clues-clash = 线索和已知数无法同时成立。“撤销”可以撤回最后一个。
verdict-givens-clash = 标出的已知数违反了规则。
verdict-regions = 区域还没划分好。
verdict-drawn = Nonet无法理解这道题的一条规则（{ $unknown }），所以无法评判，不过你仍然可以玩。
verdict-added-fewest =
    { $count ->
        [1] 已添加一个已知数。
       *[other] 已添加{ $count }个已知数，不能再少了。
    }
verdict-added = 已添加{ $count }个已知数，每个都必不可少。

tools-draw = 绘制
tool-name =
    { $tool ->
        [digits] 已知数
        [regions] 区域
        [killer] 虚线框
        [arrow] 箭头
        [thermo] 温度计
        [renban] 连续线
        [whispers] 耳语线
        [palindrome] 回文线
        [between-line] 区间线
        [region-sum] 等和线
        [white-dot] 白点
        [black-dot] 黑点
        [xv] X或V
        [extra-region] 额外区域
        [little-killer] 小杀手
        [sandwich] 三明治
        [odd] 奇数
        [even] 偶数
        [quadruple] 四格圈
        [rising-diagonal] 副对角线
        [falling-diagonal] 主对角线
        [disjoint-groups] 同位
        [anti-knight] 无马
        [anti-king] 无缘
        [non-consecutive] 不连续
        [negative-ratio] 两倍全标
        [negative-xv] XV全标
       *[other-kind] { $tool }
    }
tool-use =
    { $tool ->
        [regions] 从一个区域拖到要并入它的格，或输入区域编号。
        [killer] 拖过各格，再输入和。从虚线框内往外拖可以扩大它。
        [arrow] 从圆圈起，沿箭头拖动。
        [thermo] 从圆头拖到顶端。
        [white-dot] 拖过两格之间的边；再拖一次可去掉圆点。
        [black-dot] 拖过两格之间的边；再拖一次可去掉圆点。
        [xv] 拖过两格之间的边得到X，再拖一次变成V，再拖一次去掉。
        [extra-region] 拖过各格。从区域内往外拖可以扩大它。
        [little-killer] 从要标数的一端起，沿斜线拖动，再输入和。
        [sandwich] 从要标数的一端起，沿行或列拖动，再输入和。
        [odd] 点一下格子；再点一下可去掉圆圈。
        [even] 点一下格子；再点一下可去掉方块。
        [quadruple] 选中交点左上方的格，再输入圈里的数字。
       *[other-kind] 沿线拖动。
    }
tool-keys = “擦除”可去掉选中格里的线索。用键盘时，Shift加方向键相当于拖动；也可以按Enter逐格添加，按Esc结束。
tool-join = 点按绘制
tool-join-detail = 每点一下添加一格。再点一下最后一格即可结束。

show-candidates = 真实候选数
show-candidates-detail = 每格在至少一个解中出现的数字
candidates-unsure = 搜索未能判定所有候选数，所以显示的候选数中可能有几个并不成立。
show-spares = 多余的线索
show-spares-detail = 去掉后仍有唯一解的线索
spares-need-proper = 题目有唯一解后才会显示。
spares-none = 每条线索和每个已知数都必不可少。
spares-found = 已标出{ $given-count }个已知数和{ $count }条线索，可以去掉其中任意一个。
spare-remove = 去掉：{ $cell }处的{ $name }
spare-remove-rule = 去掉：{ $name }

whole-grid-rules = 全盘规则
credits = 标题和出题人
credits-title = 标题
credits-author = 出题人
credits-rules = 用你自己的话写规则
