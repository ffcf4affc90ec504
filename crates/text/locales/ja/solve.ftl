no-solution = 解はありません。
one-solution = 解は1つです。
many-solutions = 解は{ $figure }個以上あります。
some-solutions = 解は{ $figure }個です。

link-puzzle-left-out = リンクの問題は読み込みませんでした：{ $reason }
first-of-list = { $figure }問のうち、最初の問題です。
analysis-field = 問題や、ほかのアプリのリンクを貼り付け

query-failed = { $reason }このメッセージを閉じると再試行します。

solve-title = 解析
solve-demo = デモ
solve-clear = 全消去

steps-waiting = 手順を調べています…
steps-count = { $count }手
steps-group = 手順
steps-edit = 編集
steps-previous = 前の手順
steps-next = 次の手順
steps-solution = 解答
techniques = テクニック

plot-step = { $number }手目：{ $technique }

step = 手順
the-solution = 解答
steps-taken = { $count }手で解けました。

verdict-add =
    { $count ->
        [0] 初期数字を追加
       *[other] 追加する
    }
verdict-start = 問題を入力するか、条件を描くか、貼り付けるか、「デモ」を押してください。
verdict-waiting = 調べています…
verdict-differ = 印の付いた{ $count }マスが、解によって異なります。
verdict-full = 盤面はすべて埋まっています。
verdict-obeys = ルールを満たしています。
verdict-rated = { $level }、難易度{ $rating }、初期数字は{ $count }個です。
verdict-level =
    { $count ->
        [0] { $level }、初期数字はありません。
       *[other] { $level }、初期数字は{ $count }個です。
    }
verdict-smallest-conflict = 下線の付いた{ $count }個の初期数字は、同時には成り立ちません。これが矛盾する最小の組です。
verdict-conflict = 下線の付いた{ $count }個の初期数字は同時には成り立ちませんが、どれか1つを除けば残りは成り立ちます。
verdict-one-given = { $cell }に{ $digit }を置くと、解が1つになります。
verdict-more-givens = 初期数字1個では解が1つになりませんが、{ $count }個足せばなります。
verdict-keep-setting = 条件を描き足すか、初期数字を自動で追加してください。
verdict-clues-clash = 条件と初期数字が矛盾しています。「戻す」で直前の操作を取り消せます。
verdict-givens-clash = 印の付いた初期数字がルールに反しています。
verdict-regions = エリアがまだ完成していません。
verdict-drawn = この問題にはNonetが対応していないルール（{ $unknown }）があるため、判定できません。プレイはできます。
verdict-added-fewest =
    { $count ->
        [1] 初期数字を1個追加しました。
       *[other] 初期数字を{ $count }個追加しました。これが最少です。
    }
verdict-added = 初期数字を{ $count }個追加しました。どれも必要です。

tools-draw = 描く
tool-name =
    { $tool ->
        [digits] 初期数字
        [regions] エリア
        [killer] ケージ
        [arrow] 矢印
        [thermo] 温度計
        [renban] 連番
        [whispers] ウィスパー
        [palindrome] 回文
        [between-line] ビトウィーン
        [region-sum] エリアサム
        [white-dot] 白丸
        [black-dot] 黒丸
        [xv] XかV
        [extra-region] 追加エリア
        [little-killer] リトルキラー
        [sandwich] サンドイッチ
        [odd] 奇数
        [even] 偶数
        [quadruple] クアドラプル
        [rising-diagonal] 右上がり対角線
        [falling-diagonal] 右下がり対角線
        [disjoint-groups] 同位置グループ
        [anti-knight] アンチナイト
        [anti-king] アンチキング
        [non-consecutive] 非連続
        [negative-ratio] 印のない2倍なし
        [negative-xv] XV全表示
       *[other-kind] { $tool }
    }
tool-use =
    { $tool ->
        [regions] エリアから、加えたいマスへドラッグします。エリアの番号を入力してもかまいません。
        [killer] マスをドラッグしてから、合計を入力します。ケージから外へドラッグすると広げられます。
        [arrow] 丸から矢印に沿ってドラッグします。
        [thermo] 球から先端へドラッグします。
        [white-dot] 辺をまたいでドラッグします。もう一度で丸が消えます。
        [black-dot] 辺をまたいでドラッグします。もう一度で丸が消えます。
        [xv] 辺をまたいでドラッグするとX、もう一度でV、さらにもう一度で消えます。
        [extra-region] マスをドラッグします。エリアから外へドラッグすると広げられます。
        [little-killer] 数を置く側から斜めにドラッグし、合計を入力します。
        [sandwich] 数を置く側から行か列に沿ってドラッグし、合計を入力します。
        [odd] マスをタップします。もう一度で丸が消えます。
        [even] マスをタップします。もう一度で四角が消えます。
        [quadruple] 交点の左上のマスを選び、数字を入力します。
       *[other-kind] 線に沿ってドラッグします。
    }
tool-keys = 「消す」で、選んだマスの条件を消します。キーボードでは、Shift＋矢印キーでドラッグするか、Enterでマスを足してEscで終了します。
tool-join = タップで描く
tool-join-detail = タップごとにマスを足します。最後のマスをもう一度タップすると終了です。

show-candidates = 真の候補
show-candidates-detail = いずれかの解で各マスに入る数字
candidates-unsure = すべての候補は調べきれなかったため、実際には入らないものが含まれているかもしれません。
show-spares = 不要な条件
show-spares-detail = 除いても解が1つのままのもの
spares-need-proper = 解が1つになると表示されます。
spares-none = 条件も初期数字も、すべて必要です。
spares-found = 初期数字{ $given-count }個と条件{ $count }個に印を付けました。どれでも1つ取り除けます。
spare-remove = 削除：{ $cell }の{ $name }
spare-remove-rule = 削除：{ $name }

whole-grid-rules = 盤面全体のルール
credits = タイトルと作者
credits-title = タイトル
credits-author = 作者
credits-rules = ルールの説明（自由記入）
