mode-digits = 数字
mode-corner-notes = 隅のメモ
mode-centre-notes = 中央のメモ
mode-colours = 色
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
daily-game-name = { $date }の日替わり（{ $level }）
short-date = { $month-number }月{ $day-number }日
month-and-year = { $year }年{ $month-number }月

help-hints = ヒント{ $count }回
help-reveals = 答え表示{ $count }回
help-checks = チェック{ $count }回
help-none = 手助けなし

cell-given = { $row }行{ $column }列、{ $digit }、初期数字
cell-entry = { $row }行{ $column }列、{ $digit }
cell-empty = { $row }行{ $column }列、空き
cell-conflict = ルール違反
cell-wrong = 間違い
cell-doubtful = 要確認
cell-repaired = 補正済み
cell-loose = 不定
cell-tried = 仮置き
cell-corner-notes = 隅のメモ{ $digits }
cell-centre-notes = 中央のメモ{ $digits }
cell-conflicting-notes = 矛盾するメモ{ $digits }
cell-ruled-out = 消した候補{ $digits }
cell-hint-uses = ヒントで{ $digits }を使用
cell-hint-extra = ヒントの余分な候補{ $digits }
cell-hint-supposes = ヒントで{ $digits }と仮定
cell-hint-supposes-not = ヒントで{ $digits }ではないと仮定
cell-hint-places = ヒントで{ $digits }に確定
cell-hint-removes = ヒントで{ $digits }を消去
cell-hint-colour = ヒントで{ $digit }は{ $colour }
cell-note-colour = { $digit }は{ $colour }

read-blank = 空き
read-unit = { $unit }：{ $contents }。足りない数字：{ $missing }。
read-full-unit = { $unit }：{ $contents }。
read-where-prompt = 数字を押すと入る場所を、Wを押すとこのマスの候補を読み上げます。
read-cell-filled = { $cell }には、すでに{ $digit }が入っています。
read-cell-stuck = { $cell }に入る数字はありません。
read-cell-candidates = { $cell }の候補は{ $digits }です。
read-places = { $digit }が入る場所は{ $count }マスです。
read-places-in-row = { $row }行目の{ $columns }列目。

play-undone = 元に戻しました。
play-redone = やり直しました。
play-revealed = 答えを表示しました。
play-notes-filled = メモを書き込みました。
play-paused = 一時停止しました。
play-resumed = 再開しました。
play-restarted = 最初の状態にしました。「戻す」で取り消せます。
play-cell-labels = { $labels }。{ $next }
play-cells-changed = { $count }マスを変更
play-full-but-wrong = すべて埋まりましたが、まだ正解ではありません。「チェック」で場所がわかります。
play-given-is-fixed = 初期数字は変更できません。
play-no-note-to-colour = ここには、色を付ける{ $digit }のメモがありません。
keypad-nothing-chosen = 何も選んでいません。
keypad-chosen = 選びました。マスでEnterを押すと使えます。
keypad-highlighted = 強調表示しました。数字を入れるにはマスを選んでください。
keypad-cell-first = 先にマスを、次に数字を選んでください。
check-nothing = まだチェックするものがありません。
check-all-right = ここまではすべて正解です。残りは{ $count }マスです。
check-wrong =
    { $count ->
        [1] { $cell }の数字が間違っています。
       *[other] 間違いが{ $count }個あります。1つ目は{ $cell }です。
    }
check-struck-out = 数字に間違いはありませんが、{ $cell }に入る数字を候補から消しています。
reveal-already-right = そのマスはすでに正解です。
reveal-no-cell = 答えを見るマスを1つ選んでください。

pin-choose = 固定する数字を押してください。
pin-set = { $digit }を固定しました。
pick-how = メモをタップすると確定します。「メモ」がオンのときは、その候補を消します。
link-how = メモをタップしてつなぎます。最後のメモをもう一度タップすると終了です。「消す」でリンクを取り消せます。
link-no-candidate = ここには、つなげる{ $digit }がありません。
link-started = { $cell }の{ $digit }から始めます。
link-strong = { $cell }の{ $digit }へ強リンク。
link-weak = { $cell }の{ $digit }へ弱リンク。
link-ended = チェーンはここで終わりです。
link-erased = リンクを消しました。
bookmark-set = しおりをはさみました。「しおりへ」でこの局面に戻れます。
bookmark-returned = しおりの局面に戻りました。
bookmark-here = ここがしおりの局面です。
bookmark-none = しおりはまだありません。
singles-none = 埋められるシングルはありません。
singles-filled = シングルを埋めました。

hint-slow = 次の一手を探しています。
hint-solved = 問題は解けています。
hint-none = ここから進める手順がありません。
hint-explained = { $title }。{ $text }
hint-offer-walk = ピリオドを押すと、順にたどれます。
hint-applied = ヒントを適用しました。
mistake-title = 間違った数字
mistake-nudge = { $unit }に入れた数字に、間違いがあります。
mistake-clashes = { $place }の{ $digit }は間違いです。{ $unit }には、ほかにも{ $digit }があります。消しましょう。
mistake-dead-end = { $place }の{ $digit }は間違いです。まだルールには反していませんが、このままでは完成しません。消しましょう。
struck-out-title = 候補の消しすぎ
struck-out-nudge = { $unit }で、必要な候補を消しています。
struck-out = { $place }には、まだ{ $digit }が入る可能性があります。候補に戻しましょう。

game-opened = { $game }を表示しました。
game-is-now-a-copy = 別のタブでこのゲームが変更されたため、こちらはコピーになりました。
games-unreachable = 保存したゲームにアクセスできません：{ $reason }
load-cancelled = キャンセルされました。
load-bad-link = このリンクは開けません：{ $reason }
load-missing = そのゲームはもう保存されていません。
load-unreadable = 保存したゲームを開けません：{ $reason }「マイゲーム」に保留してあります。
storage-full = この端末のストレージがいっぱいです。
storage-blocked = ブラウザが保存をブロックしています。
storage-conflict = 別のタブでこのゲームが変更されました。
storage-failed = ブラウザのストレージでエラーが起きました。
