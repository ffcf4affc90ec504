kind-classic = 標準
kind-drawn = 作者独自のルール
kind-and-level = { $kind }・{ $level }
kind-names = { $names }・{ $next }
size-name = { $number }×{ $number }
rule-name =
    { $rule ->
        [jigsaw] ジグソー
        [x] X
        [diagonal] 対角線
        [windoku] ウィンドウ
        [extra-region] 追加エリア
        [disjoint-groups] 同位置グループ
        [anti-knight] アンチナイト
        [anti-king] アンチキング
        [killer] キラー
        [little-killer] リトルキラー
        [sandwich] サンドイッチ
        [arrow] アロー
        [thermo] サーモ
        [kropki] クロプキ
        [non-consecutive] 非連続
        [negative-ratio] 2倍なし
        [xv] XV
        [negative-xv] XV全表示
        [renban] 連番
        [whispers] ウィスパー
        [palindrome] 回文
        [between-line] ビトウィーン
        [region-sum] エリアサム
        [odd] 奇数
        [even] 偶数
        [quadruple] クアドラプル
       *[other-rule] { $rule }
    }

rules = ルール
rules-credit = 作者は{ $author }です。
rules-done = OK
drawn-with-solution = Nonetが対応していないルール（{ $unknown }）があるため、ヒントは使えません。チェックには作者の解答を使います。
drawn-without-solution = Nonetが対応していないルール（{ $unknown }）があり、解答も付いていないため、ヒントとチェックは使えません。
hint-drawn = この問題にはNonetが対応していないルール（{ $unknown }）があるため、ヒントは使えません。
check-no-solution = この問題の解答がないため、示せるのは数字の重複だけです。
mistake-sees = { $place }の{ $digit }は間違いです。この問題のルールでは、{ $cell }と同じ数字は入りません。消しましょう。
mistake-breaks = { $place }の{ $digit }は間違いです。{ cell-clue }のルールに反しています。消しましょう。

zoom = 拡大
sums-group = 合計
sums-invite = ケージを選ぶと組み合わせが、複数のマスを選ぶと合計が出ます。
sums-invite-cells = 複数のマスを選ぶと合計が出ます。
sums-cage = ケージ{ $total }
sums-strike = { $face }：{ $digits }を除外
sums-none = 入れられる数字では、この合計になりません。
sums-total =
    { $count ->
        [0] 合計{ $total }
       *[other] 合計{ $total }＋空き{ $count }マス
    }

draft-region-size = { $cell }を含むエリアは{ $count }マスですが、{ $total }マス必要です。

cell-region = エリア{ $number }
numbered-box = ブロック{ $number }
cell-spare = 不要
cell-clue =
    { $kind ->
        [rising-diagonal] 右上がりの対角線
        [falling-diagonal] 右下がりの対角線
        [extra-region] 色付きのエリア
        [killer] ケージ
        [little-killer] 斜めの合計
        [sandwich] サンドイッチの合計
        [arrow] 矢印
        [thermo] 温度計
        [white-dot] 白丸
        [black-dot] 黒丸
        [xv] XまたはV
        [renban] 連番線
        [whispers] ウィスパー線
        [palindrome] 回文線
        [between-line] ビトウィーン線
        [region-sum] エリアサム線
        [odd] 奇数の丸
        [even] 偶数の四角
        [quadruple] クアドラプル
       *[other-kind] 隣のマス
    }
cell-xv =
    { $total ->
        [5] V
       *[other] X
    }
cell-clue-with-value = { $name }（{ $value }）
cell-clue-pair = { $cell }との間に{ $name }
cell-clue-group =
    { $count ->
        [1] 1マスの{ $name }
       *[other] { $cell }から始まる{ $count }マスの{ $name }
    }
cell-clue-from = { $cell }から始まる{ $name }
cell-line-start =
    { $kind ->
        [thermo] { $count }マスの{ $name }の球、次は{ $cell }
        [arrow] { $name }の丸、次は{ $cell }
       *[other-kind] { $count }マスの{ $name }の始点、次は{ $cell }
    }
cell-line-middle = { $name }の{ $total }マス中{ $number }マス目、次は{ $cell }
cell-line-end = { $name }の終点
cell-clue-broken = ルール違反：{ $clue }
cell-clue-spare = 不要：{ $clue }
