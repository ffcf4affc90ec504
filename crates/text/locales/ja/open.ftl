editor-given = 初期数字
editor-entry = 自分の入力
editor-group = 選んだマスを修正

open-list = 問題が{ $figure }問あります。1つ選んでください。
open-item = { $number }．{ $title }
open-item-detail = { $level }、初期数字{ $count }個
open-item-error = { $number }行目：{ $reason }

open-title = 問題を開く
open-field = 問題、問題のリスト、ほかのアプリのリンクを貼り付け
open-file = ファイルを選ぶ
open-other-ways = 盤面に直接入力したり、Nonetのどのページにも貼り付けやドロップをしたりできます。

open-correct-it = { $reason }盤面かテキストで修正してください。
grid-is-empty = 盤面が空です。
level-and-proper = { $level }で、解は1つです。
open-back-to-list = リストに戻る
play = プレイ

file-unreadable = ファイルを読み込めません。
keep-grid = この盤面を残す
reading-text = テキストを読み込んでいます…
open-print-all = すべて印刷
