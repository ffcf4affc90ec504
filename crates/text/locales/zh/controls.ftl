sudoku = 数独

hint-explain = 讲解
hint-apply = 应用
hint-stuck = 没有提示
hint-retry = 重试
hint-waiting = 正在找下一步…
cancel = 取消
hint-lesson-link = { $title }：打开课程

keypad-group = 数字键盘：{ $mode }
erase = 擦除
keypad-digit = { $digit }，还剩{ $count }个
keypad-paint = 给整格涂色
keypad-paint-face = 整格

fill-notes = 填满笔记
reveal = 揭晓
restart = 重来
actions-group = 操作
undo = 撤销
redo = 重做
notes = 笔记
check = 检查
hint = 提示
tools = 工具
tool-corner = 角标
tool-centre = 中标
tool-colour = 涂色
tool-multi = 多选
digit-first = 数字优先
tool-auto = 自动
tool-pin = 固定
tool-pairs = 双值格
tool-pick = 点选
tool-strong = 强链
tool-weak = 弱链
tool-bookmark = 书签
tool-return = 返回
tool-singles = 唯一数
tool-steps = 步骤

number-of-total = { $number }/{ $total }
walk-group = 逐步演示
walk-previous = 上一环
walk-next = 下一环
walk-start = 逐步演示

scan-title = 扫描题目
nav-sections = 栏目
nav-scan = 扫描
nav-progress = 进度
nav-more = 更多
nav-open = 打开/粘贴
nav-learn = 学习
print = 打印
nav-solve = 求解分析
nav-lab = 实验室
menu = 菜单

app-name = Nonet
back-to-game = 返回对局
tab-title = { $page }：Nonet

dismiss = 关闭提醒

close = 关闭
more-below = 更多↓
delete = 删除
undo-delete = 撤销删除
