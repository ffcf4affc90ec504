lab-classic-only = ラボで扱うのは、標準の9×9のナンプレだけです。

clues-not-needed = 取り除いた初期数字は不要でした。
clues-guidance = 初期数字をタップすると取り除き、もう一度タップすると戻します。
clues-loose = 印の付いた{ $count }マスが定まらなくなりました。
clues-put-back = すべて戻す
analyse = 解析
clues-taken = 除いた数
clues-loose-cells = 不定のマス
clues-loose-meaning = 不定のマスとは、解によって数字が変わるマスです。

compare-running = { $total }問を3回ずつ解いています…
compare-done = { $total }問での平均探索局面数です。
compare-stopped = { $total }問での平均探索局面数です。{ $count }問では、探索を{ $figure }で打ち切りました。
compare-command = コマンド「{ $command }」でも同じ表を出力できます。
compare-by-givens = 初期数字の数
compare-progress = 解いた問題
compare-caption = 平均探索局面数
compare-scale = 対数目盛りで、線1本ごとに10倍になります。
compare-grouping = 問題の分け方
compare-again = もう一度実行
compare-position = 局面とは、最初の盤面と、ソルバーが数字を試したあとの盤面です。推理で決まる数字は数えません。探索は最初の解で終わります。
compare-published = 初期数字の数で分けた公表済みの実験では、平均局面数は単純なソルバーで13,373、候補最少優先で159、シングルで2でした。
compare-group-all = すべて
compare-group-level = { $level }
compare-group-givens =
    { $number ->
        [1] 45個
        [2] 34個
        [3] 28個
       *[4] それ未満
    }

generator-skip = 完成形まで省略
generator-digits = 数字
generator-removed = 除いた数
generator-put-back = 戻した数
generator-done =
    { $number ->
        [1] 完成：解は1つで、レベルもちょうど{ $level }です。
       *[other] 完成：解は1つで、レベルもちょうど{ $level }です。これは{ $number }個目の盤面で、それまでのものは条件に合いませんでした。
    }
generator-idea = まず盤面をランダムに埋めます。次に、解が1つである間、数字を対称なペアで取り除きます。
generator-writes = 作成中：{ $cell }に{ $digit }が入ります。
generator-erases = 作成中：行き詰まったので、{ $cell }の数字を消します。
generator-removes =
    { $count ->
        [1] 除去：この数字がなくても解は1つです。
       *[other] 除去：このペアがなくても解は1つです。
    }
generator-puts-back =
    { $count ->
        [1] 復元：この数字がないと別の解ができます。
       *[other] 復元：このペアがないと別の解ができます。
    }
generator-restores =
    { $count ->
        [1] 調整：この数字を戻しても、まだ{ $level }以上です。
       *[other] 調整：このペアを戻しても、まだ{ $level }以上です。
    }

solvers-title = 基本のソルバー
compare-title = ソルバーの比較
generator-title = 問題ができるまで
clues-title = 初期数字を調べる
neural-title = Transformerの解き方
solvers-tab = ソルバー
compare-tab = 比較
generator-tab = 作問
clues-tab = 初期数字
neural-tab = AI

neural-right = 盤面を検証した結果、正解でした。
neural-wrong = 盤面を検証した結果、不正解でした。
neural-exhausted = 取り消せる推測がなくなったので、解はないと判断しました。
neural-gave-up = 上限の{ $limit }トークンで停止しました。
neural-thinking = 考えています…
neural-idea = 小さなニューラルネットワークが、確定する数字を入れ、詰まったら推測し、行き止まりから引き返します。初回は3MBを読み込みます。
neural-was-overruled = 検証器がモデルの第1候補を却下しました。
neural-guess = { $cell }を{ $digit }と推測します（{ $percent }%）。
neural-place = { $cell }に{ $digit }を入れます（{ $percent }%）。
neural-rules-end = 推理終了（{ $percent }%）：確定する数字が見つからないので、推測に移ります。
neural-level = 推測の深さは{ $number }です。
neural-dead-end = 行き止まり（{ $percent }%）：矛盾を見つけたので、直前の推測に戻ります。
neural-end = 終了（{ $percent }%）：盤面が完成したと判断しました。
neural-no-backdoor = ここにバックドアはありません。
neural-hit = これは{ $count }個あるバックドアの1つです。
neural-miss = バックドアは{ $count }個ありますが、外れました。

neural-loading = モデルを読み込んでいます（初回のみ）：{ $percent }%
neural-unaided = 補助なし
neural-verified = 検証あり
neural-tokens = トークン
neural-guesses = 推測
neural-dead-ends = 行き止まり
neural-overruled = 却下
neural-legend = 青い四角はモデルが出した確率で、大きいほど有力です。推測のときの丸印は本当のバックドア、つまり当てればシングルだけで解き切れる候補です。モデルには見えていません。
neural-mode = モード
neural-modes = 「補助なし」ではモデルを修正しません。「検証あり」では誤ったトークンをルールで却下します。Nonetのヒントや答えに、このモデルは使いません。
neural-row = Transformer
neural-row-so-far = Transformer（途中）
over-limit = { $figure }超
positions-searched = 探索局面数

guess-dead = 行き止まり
guess-backdoor = バックドア
guess-stands = 有効
guess-place = { $cell }に{ $digit }
guess-level = 深さ{ $number }、
guess-tree = 推測の木

another-puzzle = 別の問題
method-naive = 単純なバックトラック
method-constrained = 候補最少優先
method-singles = シングルと推測

speed-slow = 遅い
speed-medium = 普通
speed-fast = 速い
speed-top = 最速
playback-run = 実行
playback-step = 1手
playback-reset = リセット
speed = 速さ

solver-naive = 単純
solver-constrained = 候補最少
solver-singles = シングル
solver = ソルバー
solver-positions = 局面
solver-taken-back = 取り消し
solver-depth = 深さ
solver-legend = 局面とは、最初の盤面と、数字を試したあとの盤面です。試している数字には「?」が付きます。
solver-solved = 解が見つかりました。
solver-exhausted = 試せるものがなくなりました。この問題には解がありません。
solver-gave-up = 上限の{ $figure }局面で停止しました。
solver-tries = { $cell }で{ $digit }を試します。
solver-deduces = シングル：{ $cell }は{ $digit }に決まります。
solver-undoes = 行き止まりです。{ $cell }の{ $digit }を取り消します。
solver-naive-idea = 「単純なバックトラック」は、最初の空きマスで数字を順に試し、どれも入らなければ引き返します。
solver-constrained-idea = 「候補最少優先」は、入る数字がいちばん少ないマスから常に試します。
solver-singles-idea = 「シングルと推測」は、確定する数字をすべて入れ、それがないときだけ数字を試します。
