not-saving = 保存されていません：{ $reason }
update-ready = 新しいバージョンがあります。ゲームはそのまま残ります。
update-later = あとで
update-now = 更新

delete-failed = ゲームを削除できませんでした：{ $reason }
undelete-failed = ゲームを復元できませんでした：{ $reason }
games-deleted = このタブで削除したゲーム
show-more = もっと見る
games-none = 途中のゲームはありません。
game-open-now = 表示中
game-today = 今日
game-progress = 残り{ $count }マス・{ $time }・{ $when }
set-aside = 保留中
set-aside-reason = 開けません：{ $reason }
download = ダウンロード

key-move = 矢印キー
key-move-effect = 移動。Shiftを押しながらで選択
key-ends = Home、End
key-ends-effect = 行の先頭、末尾へ
key-digit = 1から9
key-digit-effect = 数字を入力。もう一度押すと消去
key-corner = Shift＋数字
key-corner-effect = 隅のメモ
key-centre = Ctrl＋数字
key-centre-effect = 中央のメモ
key-erase = Backspace、Delete、0
key-place = Enter
key-place-effect = 1つだけのメモを確定。数字優先では、選んだ数字を入力
key-modes = Z、X、C、V
key-modes-effect = 数字、隅のメモ、中央のメモ、色に切り替え
key-next-mode = スペース
key-next-mode-effect = これらを順に切り替え
key-notes = N
key-notes-effect = メモのオン・オフ
key-paint = 色モードで1から6
key-paint-note = 色モードでShift＋数字
key-paint-note-effect = そのメモに色を付ける。もう一度Vで次の色
key-select-all = Ctrl＋A
key-select-all-effect = すべてのマスを選択
key-undo = Ctrl＋Z、Ctrl＋Y
key-undo-effect = 戻す、やり直し
key-hint = H
key-hint-effect = ヒント。2回目で解説、3回目で適用
key-walk = ピリオド、カンマ
key-walk-effect = ヒントのチェーンの次のリンク、前のリンク
key-read = R、K、B
key-read-effect = 行、列、ブロックを読み上げ
key-where = Wに続けて数字
key-where-effect = その数字が入る場所を読み上げ。Wを2回で、このマスの候補
key-right-click = 右クリック
key-right-click-effect = ツールを開いているとき、ポインターの下のメモを消す、または戻す
key-big = AからG
key-big-effect = 大きな盤面での10から16。2桁で入力も可能。このときCとBの代わりにMとOを使います。
key-rules = I
key-pause = P
key-escape = Esc
key-escape-effect = ヒントを閉じる、または選択を解除
key-help = ?
key-help-effect = この一覧
keys-on-mac = Macでは、CmdもCtrlとして使えます。

privacy = Nonetはすべてこの端末上で動きます。問題や写真が外部に送られることはありません。

new-game-title = 問題を選ぶ
games-title = マイゲーム
game-menu-title = このゲーム
settings-title = 設定
keys-title = キーボード

new-game-bad-givens = 初期数字の数は、17から80の整数にしてください。
new-game-bad-seed = シードは、19桁以内の整数にしてください。
new-game-working = 問題を作っています…
new-game-daily = { $date }の日替わり問題
daily-done = 日替わりの{ $level }、クリア済み
daily-to-do = 日替わりの{ $level }
symmetry-rotational = 180°
symmetry-mirror = 線対称
symmetry-diagonal = 対角線
symmetry-none = なし
kind = 種類
kind-mini = ミニ
kind-big = ビッグ
kind-more = ほかの種類
kind-rules = ルール（組み合わせ可）
kind-chosen = 種類：{ $kind }
size = サイズ
setting-shapes = 図形
setting-shapes-detail = 小さな盤面で、数字の代わりに図形を使います
new-game-fresh = 新しい問題
new-game-by-technique = テクニック別
new-game-technique = テクニック
new-game-start = 開始
new-game-options = オプション
givens = 初期数字
new-game-givens-default = レベルに合わせる
new-game-seed = シード
new-game-seed-default = ランダム
symmetry = 対称性
new-game-then-level = 続けて、上でレベルを選んでください。

setting-auto = 候補を自動表示
setting-auto-detail = まだ入る数字を各マスに表示します
setting-digit-first-detail = 数字を選んでから、マスをタップします
setting-mistakes = 間違いをすぐに表示
setting-mistakes-detail = まだルールに反していないものも示します
setting-peers = 行・列・ブロックを色付け
setting-peers-detail = 選んだマスに合わせて表示します
setting-like = 同じ数字を強調
setting-like-detail = メモも含みます
setting-clock = タイマーを表示
setting-clock-detail = 非表示でも時間は計ります
setting-unique = ヒントで唯一解を利用
setting-unique-detail = 解が1つであることを前提にしたヒントも出します
setting-notation = ヒントを記号で表記
setting-notation-detail = r5c8の形式。チェーンはEureka記法です
setting-language = 言語
language-of-browser = ブラウザに合わせる
language-failed = 言語をダウンロードできませんでした。接続を確認してください。
offline-app = オフラインで使う
offline-downloading = ダウンロード中…
offline-retrying = 未完了：ダウンロードに失敗したため、自動で再試行します
offline-ready = 準備完了：プレイ、ヒント、レッスン、印刷を接続なしで使えます
offline-impossible = このブラウザ、またはこのアドレスでは使えません
offline-scanner-missing = 3MBのダウンロードが必要です
offline-scanner-failed = ダウンロードできませんでした。接続を確認してください
offline-scanner-kept = この端末に保存済み
offline-scanner = オフラインでスキャン
persistence-name = 保存したゲーム
persistence-granted = ブラウザが自動で消すことはありません
persistence-while-room = 端末の空きがなくなると、ブラウザが消すことがあります
persistence-refused = ブラウザが保持を保証しないため、ときどきバックアップしてください
persistence-ask = 保護
persistence-week = Safariでは、7日間開かないと消去されます。残すには、Nonetをホーム画面に追加してください。そのアプリは空の状態で始まるので、ここでバックアップを書き出し、アプリで読み込んでください。
persistence-notice = Safariでは、7日間開かないと保存したゲームが消去されます。残す方法は「設定」をご覧ください。

stats-solved = クリア
stats-average = 平均
stats-longest = 最長
stats-rules = タイムは、通常の長さの問題を初挑戦で最初から解いたときだけ記録されます。ベストタイムは、ヒントも答えも見なかったときに限ります。

finish-new-best = ベスト更新
finish-time = タイム
no-figure = -
finish-summary = { $game }／{ $help }
stats-best = ベスト
stats-streak = 連続日数
next-puzzle = 次の問題
finish-expected = 予想
finish-harder = 少し難しく
minutes-short = { $count }分
expected-time = 最近のペースなら、この問題は約{ $count }分です。
result-lines =
    Nonetナンプレ／{ $game }
    { $time }でクリア／{ $help }
    { $address }
today-offer = 今日の問題
today-solved = 今日はクリア済み

step-list-title = 使える手順
step-list-mistake = 盤面に間違いがあるため、正しい手順を示せません。ヒントで場所を確認できます。
step-list-searching = 手順を探しています…
step-list-count = 手順は{ $count }件です。この一覧を見ると、ヒントを使ったことになります。
step-list-forcing = フォーシングチェーンとネットも探す

new-game = 新規ゲーム
status-daily = 日替わり、
pause = 一時停止

play-tab-title = Nonet：ナンプレ
elsewhere-title = 別のタブで開いています
elsewhere-action = ここで続ける
paused-title = 一時停止中
resume = 再開

recap-hint = { $time }、{ $cell }で{ $technique }
recap-mistake = { $time }、{ $cell }で間違い
recap = まとめ
recap-hints = 使ったヒント（盤面の色付きのマス）：
recap-needed-unrated = 必要なテクニック：
recap-needed = 難易度{ $rating }。必要なテクニック：

level-with-clues =
    { $level ->
        [easy] シングルと、条件の最後のマス
        [medium] 個々の条件からわかること
        [hard] 二国同盟と、条件どうしの連携
        [expert] 条件の埋め方をすべて試す
        [master] チェーンと、2つの条件の組み合わせ
       *[extreme] フォーシングチェーンとネット
    }
