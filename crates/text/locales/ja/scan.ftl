scan-another = 別の問題をスキャン
scan-invitation = 新聞、本、画面から読み取れます。解きかけでも大丈夫です。画像がこの端末の外に送られることはありません。
scan-use-camera = カメラを使う
scan-other-ways = 画像をここにドロップするか、貼り付けることもできます。
scan-choose = 画像を選ぶ
scan-getting = スキャナーを取得中
scan-reading = 問題を読み取り中
scan-getting-progress = スキャナーを取得しています（初回のみ）：{ $percent }%
scan-reading-progress = 問題を読み取っています…
scan-earlier = 前のスキャンに戻る
scan-earlier-as-read = 初期数字{ $count }個、修正なし
scan-earlier-corrected = 初期数字{ $count }個、修正あり
scan-being-built = スキャナーを準備しています。数分かかります。準備ができると、この表示は消えます。

photo-straightened = 写真の問題（ゆがみを補正）
photo-with-solution = 解答を書き込んだ写真
photo-with-step = 間違いを丸で囲み、次の一手を書き込んだ写真
photo-kept = 写真はこのゲームと一緒に、この端末だけに保存されます。
photo-discard = 写真を削除
photo-discarded = 写真を削除しました。
photo-not-kept = ページを離れると写真は消えます：{ $reason }
photo-not-discarded = 写真はまだ保存されています：{ $reason }
corners-crossed = 枠が交差しています。ハンドルを盤面の四隅に合わせてください。
photo-whole = 写真
corners-guidance = ハンドルを盤面の四隅へドラッグしてください。
corners-read-again = 再読み取り
corner-name = { $number }つ目の角

scan-rate = この端末では、画像{ $total }枚中{ $count }枚を修正なしで読み取れました（{ $percent }%）。
corrections-kept = 保存した修正：{ $count }件
correction-not-kept = 修正を保存できませんでした：{ $reason }
correction-kept = 写真と一緒に保存済み
correction-keep = この修正を端末に保存

choice-title = { $count }問あります。どれにしますか？
choice-puzzle = 問題{ $number }
choice-another = この画像の別の問題

question-photo = 確認するマスの写真
question-written = ここに{ $digit }と書きましたか？
question-typed = ここに{ $digit }と入力しましたか？
question-given = ここに{ $digit }と印刷されていますか？
question-empty = このマスは、メモ以外は空欄ですか？
question-place =
    { $count ->
        [0] { $cell }です。
       *[other] { $cell }です。このあと{ $count }件あります。
    }
question-yes = はい
question-yes-key = y
question-others = いいえ、正しくは
question-nothing = 空き
question-is-given = 印刷の数字
question-is-entry = 自分で書いた
question-skip = 盤面を見る

work-unbegun = 最初の一手
work-right = ここまではすべて正解
work-right-in-view = 写っている範囲に間違いなし
work-unseen = { $count }マスは写真の外にあり、チェックしていません。
work-solved = クリア
work-solved-detail = すべて正解です。
work-wrong = 間違いが{ $count }個あります
work-place = { $cell }
work-wrong-places = { $places }を丸で囲みました。
work-wrong-ringed = 写真では丸で囲み、盤面では線を引いてあります。
next-step-title = 次の一手：{ $technique }
next-step-in-mistake =
    { $count ->
        [1] 消しましょう。そのマスが次の一手で、ほかの数字から決まります。
       *[other] 消しましょう。そのうちの1マスが次の一手で、ほかの数字から決まります。
    }
next-step-reveal = 解き方を見る

marks-read = { $count }マスの書き込みを、メモとして読み取りました。
marks-unread = { $count }マスに、読み取れない書き込みがあります。

review-check = 答え合わせ
review-hint = ヒントを見る
review-play = 続きを解く
review-corners = 四隅を調整
review-solve = 解答を見る
review-good = 読み取り完了
review-wrong = 修正が必要です
review-unread = 読み取れませんでした
review-not-classic = 標準のナンプレではありません
review-empty = 空の盤面
advice-not-classic = ジグソー、キラー、合体ナンプレ、または別のサイズのようです。スキャンできるのは、標準の9×9の問題だけです。
advice-empty = 盤面は見つかりましたが、数字がありません。問題を手で入力できます。
advice-no-solution = 読み取った初期数字では解がありません。どれかを読み違えたようです。
advice-several = 読み取った初期数字では解が複数あります。読み落としがあるか、対角線などの追加ルールがある問題です。
advice-cut-off = 盤面の一部が切れています。四隅がすべて写るようにしてください。
advice-blurred = 画像がぼやけているか、小さすぎます。近づいて、動かさずに撮ってください。
advice-no-grid = ナンプレの盤面が見つかりません。明るさが均一な場所で、問題を画面いっぱいに写してください。
review-doubtful = 確認してください
review-compare = { $count }マスを写真と見比べてください。

camera-hold-still = 動かさないでください…
camera-find-grid = 盤面全体を写してください。
camera-shutter = 撮影

camera-refused = カメラの使用が許可されていません。代わりに画像を選んでください。
camera-absent = 使えるカメラがありません。代わりに画像を選んでください。

scan-sample = サンプルで試す
scan-sample-failed = サンプルをダウンロードできませんでした。接続を確認してください。
