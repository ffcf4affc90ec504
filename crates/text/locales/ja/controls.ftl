sudoku = ナンプレ

hint-explain = 解説
hint-apply = 適用
hint-stuck = ヒントなし
hint-retry = 再試行
hint-waiting = 次の一手を探しています…
cancel = キャンセル
hint-lesson-link = { $title }：レッスンを開く

keypad-group = キーパッド：{ $mode }
erase = 消す
keypad-digit = { $digit }、残り{ $count }個
keypad-paint = マスに色を塗る
keypad-paint-face = マス

fill-notes = 一括メモ
reveal = 答え
restart = 最初から
actions-group = 操作
undo = 戻す
redo = やり直し
notes = メモ
check = チェック
hint = ヒント
tools = ツール
tool-corner = 隅
tool-centre = 中央
tool-colour = 色
tool-multi = 複数
digit-first = 数字優先
tool-auto = 自動
tool-pin = 固定
tool-pairs = ペア
tool-pick = 選ぶ
tool-strong = 強
tool-weak = 弱
tool-bookmark = しおり
tool-return = しおりへ
tool-singles = シングル
tool-steps = 手順

number-of-total = { $number }/{ $total }
walk-group = 順にたどる
walk-previous = 前のリンク
walk-next = 次のリンク
walk-start = 順にたどる

scan-title = 問題をスキャン
nav-sections = セクション
nav-scan = スキャン
nav-progress = 記録
nav-more = その他
nav-open = 開く
nav-learn = 学ぶ
print = 印刷
nav-solve = 解析
nav-lab = ラボ
menu = メニュー

app-name = Nonet
back-to-game = ゲームに戻る
tab-title = { $page }：Nonet

dismiss = 閉じる

close = 閉じる
more-below = 続き↓
delete = 削除
undo-delete = 削除を取り消す
