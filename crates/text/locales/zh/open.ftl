editor-given = 已知数
editor-entry = 我填的
editor-group = 修正选中的格

open-list = 这里有{ $figure }道题，请选一道。
open-item = { $number }．{ $title }
open-item-detail = { $level }，{ $count }个已知数
open-item-error = 第{ $number }行：{ $reason }

open-title = 打开题目
open-field = 粘贴一道题、一组题或其他应用的链接
open-file = 选择文件
open-other-ways = 也可以直接在盘面上输入，或在Nonet的任意页面粘贴、拖入。

open-correct-it = { $reason }请在盘面或文本中修正。
grid-is-empty = 盘面是空的。
level-and-proper = { $level }，有唯一解。
open-back-to-list = 返回列表
play = 开始玩

file-unreadable = 无法读取文件。
keep-grid = 保留此盘面
reading-text = 正在读取文本…
open-print-all = 全部打印
