sheet-default-title = 数独
sheet-solutions-heading = { $title }·答案
sheet-key-heading = { $title }·参考答案
sheet-caption = 第{ $number }题·{ $level }
sheet-number = 第{ $number }题
sheet-caption-title = { $start }·{ $title }
sheet-caption-setter = { $start }·出题人：{ $author }
sheet-caption-title-and-setter = { $start }·{ $title }，出题人：{ $author }
sheet-no-rules = 出题人未提供规则。
sheet-no-solution = 出题人未提供答案。
sheet-missing-character = { $mark }代表Nonet无法打印的字符。
sheet-pupil-name = 姓名
sheet-credit = 由Nonet制作
sheet-set = 套题{ $code }
sheet-variant-set = 套题{ $code }·{ $kind }
sheet-page = 第{ $number }页
sheet-code-caption = 扫码看提示
sheet-drawn-code-caption = 扫码做题
image-solution-caption = { $start }·答案
paper-name =
    { $paper ->
        [letter] Letter
        [a5] A5
        [half-letter] 半张Letter
        [six-by-nine] 6×9英寸
       *[a4] A4
    }

cover-count = { $count }道题
cover-count-of = { cover-count }·{ $name }
cover-count-range = { cover-count }·从{ $first }到{ $last }
book-rules-heading = 玩法
book-own-rules = 填入数字，使每个数字在每行、每列和每个粗线区域里都恰好出现一次。如果另有规则，会写在题目下方。
book-one-solution = 每道题都只有一个解，单靠推理就能找到，完全不用猜。
book-advice = 找找哪个数字在某行、某列或某宫只剩一个位置，或者哪一格只能填一个数字。找不到时，用铅笔记下每格还能填的数字，再随着推理逐个划掉。
book-codes = 卡住了，就扫一扫题目旁的二维码。题目会在Nonet中打开，提示会讲解下一步。
book-solutions = 答案附在最后。
book-level = { $level }。{ $summary }。

example-step = 在本例中：{ $text }
example-spotting = 怎样发现它：{ $text }
example-key-place = 图中，相关的格带有阴影，要填的数字标在深色圆片上。
example-key-remove = 图中的小数字是候选数。构成结构的已圈出，被删去的已划掉。

order-count = 一个PDF可以有1到1000道题，不能是{ $count }道。
order-per-page = 每页可以放1、2、4或6道题，不能是{ $count }道。
order-no-level = 请至少选择一种难度。
order-mixed-class-set = 班级套题的每种难度或每道题，至少要有一名学生。
order-long-title = 标题最多{ $limit }个字符。
order-character = 打印字体里没有标题中的{ $character }；它只包含拉丁、希腊和西里尔字母，假名，以及中日文常用汉字。
order-font-failed = 中文或日文字体需要先下载一次；请检查网络。
order-site = 网址必须以https://或http://开头，不能含空格、?或#，且不超过100个字符。
order-code = 套题代码输错了，或与所选的尺寸、规则、技巧不符，也可能来自出题方式不同的Nonet版本。
order-code-source = 以0或C0开头的代码需要提供当初打印的题目，其他代码则不能附带题目。
order-improper = 第{ $number }题无法打印：{ $reason }
order-drawn-class-set = Nonet无法理解这道题的规则，所以不能把它变换成班级套题。
order-technique = 在该尺寸和规则下，没有找到需要这个技巧的题目：{ $technique }。请换一种题型或技巧。
order-long-link = 第{ $number }题的链接太长，二维码放不下。请减少每页题数，或不印二维码。
order-long-rules = 第{ $number }题的规则太长，放不下。请减少每页题数。
