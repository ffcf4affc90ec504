sheet-default-title = ナンプレ
sheet-solutions-heading = { $title }・解答
sheet-key-heading = { $title }・解答一覧
sheet-caption = 第{ $number }問・{ $level }
sheet-number = 第{ $number }問
sheet-caption-title = { $start }・{ $title }
sheet-caption-setter = { $start }・作：{ $author }
sheet-caption-title-and-setter = { $start }・{ $title }（作：{ $author }）
sheet-no-rules = 作者によるルールの説明はありません。
sheet-no-solution = 作者による解答はありません。
sheet-missing-character = { $mark }は、Nonetで印刷できない文字を表します。
sheet-pupil-name = 名前
sheet-credit = Nonetで作成
sheet-set = セット{ $code }
sheet-variant-set = セット{ $code }・{ $kind }
sheet-page = { $number }ページ
sheet-code-caption = ヒントはこちら
sheet-drawn-code-caption = 画面で解く
image-solution-caption = { $start }・解答
paper-name =
    { $paper ->
        [letter] レター
        [a5] A5
        [half-letter] ハーフ
        [six-by-nine] 6×9判
       *[a4] A4
    }

cover-count = 全{ $count }問
cover-count-of = { cover-count }・{ $name }
cover-count-range = { cover-count }・{ $first }から{ $last }まで
book-rules-heading = 遊び方
book-own-rules = どの行・列・太線で囲まれたエリアにも、各数字を1つずつ入れます。追加のルールは、問題の下に書いてあります。
book-one-solution = どの問題も解は1つだけで、理詰めで解けます。当てずっぽうは必要ありません。
book-advice = 行・列・ブロックの中で入る場所が1つしかない数字や、入る数字が1つしかないマスを探しましょう。見つからなくなったら、マスに入りそうな数字を小さく書き込み、入らないとわかったものから消していきます。
book-codes = 行き詰まったら、問題のそばのコードを読み取ってください。Nonetで問題が開き、ヒントで次の一手がわかります。
book-solutions = 解答は巻末にあります。
book-level = { $level }。{ $summary }。

example-step = この例では：{ $text }
example-spotting = 見つけ方：{ $text }
example-key-place = 図では、関係するマスに色を付け、入れる数字を濃い丸で示しています。
example-key-remove = 図の小さな数字は候補です。パターンを作る候補は丸で囲み、消せる候補には線を引いています。

order-count = 1つのPDFに入るのは1問から1,000問です。{ $count }問にはできません。
order-per-page = 1ページに入るのは1問、2問、4問、6問のいずれかです。{ $count }問にはできません。
order-no-level = レベルを1つ以上選んでください。
order-mixed-class-set = クラス用セットには、レベルまたは問題ごとに1人以上の生徒が必要です。
order-long-title = タイトルは{ $limit }文字までです。
order-character = タイトルの{ $character }は、印刷用フォントにありません。使えるのは、ラテン文字、ギリシャ文字、キリル文字、かな、日本語と中国語の一般的な漢字です。
order-font-failed = 日本語や中国語のフォントは、初回にダウンロードが必要です。接続を確認してください。
order-site = サイトのアドレスはhttps://かhttp://で始め、空白、?、#を含めず、100文字以内にしてください。
order-code = セットコードの入力が違うか、選んだものとは別のサイズ・ルール・テクニック用か、別の問題を作るバージョンのNonetのものです。
order-code-source = 0かC0で始まるコードには、印刷に使った元の問題が必要です。ほかのコードには問題を指定できません。
order-improper = 第{ $number }問は印刷できません：{ $reason }
order-drawn-class-set = Nonetはこの問題のルールに対応していないため、クラス用セット向けに見た目を変えられません。
order-technique = そのサイズとルールでは、{ $technique }が必要な問題は見つかりませんでした。別の種類かテクニックを選んでください。
order-long-link = 第{ $number }問はリンクが長すぎて、QRコードが収まりません。1ページの問題数を減らすか、QRコードを外してください。
order-long-rules = 第{ $number }問はルールが長すぎて収まりません。1ページの問題数を減らしてください。
