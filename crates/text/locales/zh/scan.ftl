scan-another = 再扫一题
scan-invitation = 报纸、书本或屏幕上的题都行，做了一半的也可以。图片不会离开此设备。
scan-use-camera = 使用相机
scan-other-ways = 也可以把图片拖到或粘贴到这里。
scan-choose = 选择图片
scan-getting = 正在获取扫描器
scan-reading = 正在识别题目
scan-getting-progress = 正在获取扫描器，仅需一次：{ $percent }%
scan-reading-progress = 正在识别题目…
scan-earlier = 返回之前的扫描
scan-earlier-as-read = { $count }个已知数，未经修正
scan-earlier-corrected = { $count }个已知数，含你的修正
scan-being-built = 扫描器还在构建中，需要几分钟。就绪后这条通知会消失。

photo-straightened = 照片中的题目，已摆正
photo-with-solution = 你的照片，上面标有答案
photo-with-step = 你的照片，上面圈出了错处（如有），并标有下一步
photo-kept = 照片随本局保存，只留在此设备上。
photo-discard = 删除照片
photo-discarded = 照片已删除。
photo-not-kept = 离开后照片不会保留：{ $reason }
photo-not-discarded = 照片仍未删除：{ $reason }
corners-crossed = 边框交叉了；请在盘面的四个角各放一个控制点。
photo-whole = 你的照片
corners-guidance = 把控制点拖到盘面的四个角上。
corners-read-again = 重新识别
corner-name =
    { $number ->
        [1] 第一个角
        [2] 第二个角
        [3] 第三个角
       *[4] 第四个角
    }

scan-rate = 在此设备上，{ $total }张图片中有{ $count }张无需帮助就识别出了题目（{ $percent }%）。
corrections-kept = 已保存{ $count }条修正
correction-not-kept = 未能保存修正：{ $reason }
correction-kept = 已连同照片保存
correction-keep = 把这次修正保存在此设备上

choice-title = 有{ $count }道题，选哪一道？
choice-puzzle = 第{ $number }题
choice-another = 这张图里的其他题

question-photo = 照片中待确认的格
question-written = 你在这里写的是{ $digit }吗？
question-typed = 你在这里填的是{ $digit }吗？
question-given = 这里印的是{ $digit }吗？
question-empty = 不算笔记，这一格是空的吗？
question-place =
    { $count ->
        [0] 位于{ $cell }。
       *[other] 位于{ $cell }。后面还有{ $count }个问题。
    }
question-yes = 是
question-yes-key = y
question-others = 不，应该是
question-nothing = 空格
question-is-given = 是印的
question-is-entry = 是我写的
question-skip = 查看盘面

work-unbegun = 从哪里入手
work-right = 目前全对
work-right-in-view = 拍到的部分没有错
work-unseen = 有{ $count }格在照片之外，未作检查。
work-solved = 已完成
work-solved-detail = 每个数字都对。
work-wrong = 有{ $count }个数字错了
work-place = { $cell }
work-wrong-places = 已在{ $places }圈出。
work-wrong-ringed = 它们已在照片上圈出，并在盘面上划掉。
next-step-title = 下一步：{ $technique }
next-step-in-mistake =
    { $count ->
        [1] 把它擦掉。下一步就在这一格：它的数字可以由其他数字推出。
       *[other] 把它们擦掉。下一步就在其中一格：它的数字可以由其他数字推出。
    }
next-step-reveal = 教我怎么做

marks-read = 已把{ $count }格中的铅笔标记识别为笔记。
marks-unread = 有{ $count }格的铅笔标记无法识别。

review-check = 帮我检查
review-hint = 给个提示
review-play = 接着玩
review-corners = 调整四角
review-solve = 求解
review-good = 识别成功
review-wrong = 还不太对
review-unread = 无法识别
review-not-classic = 不是标准数独
review-empty = 空白盘面
advice-not-classic = 这看起来是锯齿、杀手、武士数独，或其他尺寸的题。扫描器只能识别9×9标准数独。
advice-empty = 找到了盘面，但上面没有数字。你可以手动输入题目。
advice-no-solution = 按识别出的已知数，这道题无解，很可能有一个认错了。
advice-several = 按识别出的已知数，这道题不止一个解，可能是漏了数字，或者题目另有规则，比如对角线。
advice-cut-off = 盘面没有拍全；请把四个角都拍进去。
advice-blurred = 图片太模糊或太小，无法识别；请拿稳并靠近一些。
advice-no-grid = 没有找到数独盘面；请在均匀的光线下，让题目占满画面。
review-doubtful = 请核对
review-compare = 请对照照片核对{ $count }格。

camera-hold-still = 请拿稳…
camera-find-grid = 请让整个盘面进入画面。
camera-shutter = 拍照

camera-refused = Nonet没有使用相机的权限；请改为选择图片。
camera-absent = 没有Nonet可用的相机；请改为选择图片。

scan-sample = 试试示例
scan-sample-failed = 示例下载失败。请检查网络。
