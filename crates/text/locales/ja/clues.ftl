box-by-number = ブロック{ $number }
window-name =
    { $number ->
        [1] 左上のウィンドウ
        [3] 右上のウィンドウ
        [7] 左下のウィンドウ
       *[9] 右下のウィンドウ
    }
falling-diagonal-name = 右下がりの対角線
rising-diagonal-name = 右上がりの対角線
shape-kind =
    { $kind ->
        [box] ブロック
        [region] エリア
        [extra-region] 追加エリア
        [disjoint-groups] 同位置グループ
        [killer] ケージ
        [little-killer] 斜めの並び
        [arrow] 矢印
        [thermo] 温度計
        [renban] 連番線
        [whispers] ウィスパー線
        [palindrome] 回文線
        [between-line] ビトウィーン線
        [region-sum] エリアサム線
        [quadruple] クアドラプル
       *[other-kind] 条件
    }
shape-shaded = 色付きの{ shape-kind }
shape-at = { $place }の{ shape-kind }
regions-at = { $cells }を含む各エリア
name-with-sum = { $name }（合計{ $total }）
sandwich-name = { $name }のサンドイッチの合計
derived-sum-name = { $cells }の合計（ユニットと条件から計算して{ $total }）
derived-balance-name = { $cells }の合計の関係（ユニットと条件から計算）
cells-rule-name =
    { $kind ->
        [white-dot] { $cells }の間の白丸
        [black-dot] { $cells }の間の黒丸
        [xv] { $cells }の間の文字
        [negative-xv] { $cells }の間に文字がないという条件
        [odd] { $cells }の奇数の印
        [even] { $cells }の偶数の印
       *[no-dot] { $cells }の間に丸がないという条件
    }
all-those-candidates = それらの候補
run-name = 「{ $low-digit }から{ $high-digit }」

extra-peers =
    { $kind ->
        [diagonal] 印のある対角線上のマスは、互いに見えます。
        [anti-knight] ナイトの動きで届くマスは、互いに見えます。
        [anti-king] 角で接するマスは、互いに見えます。
        [disjoint-groups] ブロック内で同じ位置にあるマスは、互いに見えます。
       *[shape] 同じ{ shape-kind }のマスは、互いに見えます。
    }

clue-nudge = { $name }を見てみましょう。ルールから何がわかるでしょうか。
rule-sum = { $name }の合計は{ $total }です。
rule-xv =
    { $total ->
        [5] { $name }の間にはVがあるので、合計は5です。
       *[10] { $name }の間にはXがあるので、合計は10です。
    }
rule-arrow =
    { $count ->
        [1] { $name }に並ぶ数字の合計は、丸の中の数字と同じです。
       *[other] { $name }に並ぶ数字の合計は、丸の中の数と同じです。
    }
rule-region-sum = { $name }はどのエリアでも合計が同じなので、{ $one }は{ $other }と等しくなります。
rule-white-dot =
    { $number ->
        [1] { $name }の間には白丸があるので、連続する数字が入ります。
       *[other] { $name }の間には白丸があるので、差は{ $number }です。
    }
rule-black-dot = { $name }の間には黒丸があるので、一方は他方の{ $number }倍です。
rule-whispers = { $name }では、隣どうしの差が{ $number }以上です。
rule-sandwich = { $name }では、1と{ $number }にはさまれた数字の合計が{ $total }です。
rule-quadruple = { $name }のマスには、必ず{ $digits }が入ります。
rule-renban = { $name }には、連続する{ $amount }個の数字が順不同で入ります。
rule-other =
    { $kind ->
        [thermo] { $name }の数字は、球から順に大きくなります。
        [palindrome] { $name }はどちらの端から読んでも同じなので、対になるマスは同じ数字です。
        [between-line] { $name }の数字は、両端の丸の数字の間の値です。
        [non-consecutive] { $name }は隣り合い、間に丸がないので、数字は連続しません。
        [negative-ratio] { $name }は隣り合い、間に丸がないので、一方が他方の2倍にはなりません。
        [negative-xv] { $name }は隣り合い、間に文字がないので、合計は5にも10にもなりません。
        [odd] { $name }には奇数の印があります。
        [even] { $name }には偶数の印があります。
       *[other-kind] { $name }を見てみましょう。
    }

cages-or-clues =
    { $what ->
        [cages] ケージ
       *[clues] 条件
    }
derived-nudge = { $units }を合計してみましょう。そこの{ cages-or-clues }との差はどうなるでしょうか。
derived-whole = { $units }の合計は{ $total }です。
derived-cages =
    { $count ->
        [1]
            { $place ->
                [inside] 中に収まるケージは1個で、合計は{ $total }です。
               *[across] 外にはみ出すケージが1個あり、合計は{ $total }です。
            }
       *[other]
            { $place ->
                [inside] 中に収まる{ $amount }個のケージ（{ $totals }）は、合わせて{ $total }です。
               *[across] そこの{ $amount }個のケージ（{ $totals }）は、はみ出す分も合わせて{ $total }です。
            }
    }
derived-many-totals = { $totals }など
derived-counted = { $amount }個の{ cages-or-clues }
derived-from-clues = { $clues }の合計を差し引きすると、共通のマスが打ち消し合います。
derived-from-units =
    { $count ->
        [1] { $units }の合計は{ $total }です。これと{ $clues }を差し引きすると、ほとんどのマスが打ち消し合います。
       *[other] { $units }の合計は、それぞれ{ $total }です。これらと{ $clues }を差し引きすると、ほとんどのマスが打ち消し合います。
    }
derived-total =
    { $count ->
        [1]
            { $place ->
                [inside] 残る{ $cells }は{ $total }です。
               *[outside] よって、はみ出している{ $cells }は{ $total }です。
            }
       *[other]
            { $place ->
                [inside] 残る{ $cells }の合計は{ $total }です。
               *[outside] よって、はみ出している{ $cells }の合計は{ $total }です。
            }
    }
derived-balance =
    { $total ->
        [0] よって、{ $one }は{ $other }と等しくなります。
       *[other] よって、{ $one }は{ $other }より{ $total }大きくなります。
    }
derived-doubled = この合計では、{ $cells }を2回数えます。

sum-filled =
    { $filled-count ->
        [1] 1マスに{ $filled-total }が入っている
       *[other] 埋まったマスの合計が{ $filled-total }な
    }
sum-rest =
    { $count ->
        [1] { sum-filled }ので、最後のマスは{ $total }です。
       *[other] { sum-filled }ので、残り{ $amount }マスの合計は{ $total }です。
    }
sum-combinations =
    { $from ->
        [any] { $amount }マスで{ $total }になるのは、{ $ways }だけです。
        [unused] 重複なしの{ $amount }マスで{ $total }になるのは、{ $ways }だけです。
       *[candidates] この{ $amount }マスの候補で{ $total }になるのは、{ $ways }だけです。
    }
sum-too-high =
    { $count ->
        [1] もう1マスが{ $total }以上なので、{ $place }が{ $digits }では大きすぎます。
       *[other] ほかのマスの合計が{ $total }以上なので、{ $place }が{ $digits }では大きすぎます。
    }
sum-too-low =
    { $count ->
        [1] もう1マスが{ $total }以下なので、{ $place }が{ $digits }では小さすぎます。
       *[other] ほかのマスの合計が{ $total }以下なので、{ $place }が{ $digits }では小さすぎます。
    }
sum-twin = { $place }が{ $digit }だと、もう1マスも{ $digit }になりますが、同じ数字は入れられません。
sum-no-match =
    { $count ->
        [1] { $place }が{ $digits }だと、もう1マスは{ $totals }になるはずですが、入れられません。
       *[other] { $place }が{ $digits }だと、ほかのマスの合計は{ $totals }になるはずですが、作れません。
    }
others-likewise = ほかのマスの候補も、同じようにして消えます。

side-circle = 丸の数
side-arrow = 矢印の合計
side-cells =
    { $count ->
        [1] { $cells }
       *[other] { $cells }の合計
    }
side-plus = { $name }に{ $total }を足した数
side-less = { $name }から{ $total }を引いた数
balance-other-full = { $other }は{ $total }です。
balance-so-far = { $name }は今のところ{ $total }で、あと{ $digit }必要です。
balance-too-high =
    { $role ->
        [whole] { $other }は{ $total }以下なので、{ $name }が{ $digits }になることはありません。
       *[part] { $place }が{ $digits }だと、{ $name }は{ $own-total }以上になりますが、{ $other }は{ $total }以下です。
    }
balance-too-low =
    { $role ->
        [whole] { $other }は{ $total }以上なので、{ $name }が{ $digits }になることはありません。
       *[part] { $place }が{ $digits }だと、{ $name }は{ $own-total }以下になりますが、{ $other }は{ $total }以上です。
    }
balance-no-match = { $place }が{ $digits }だと、ほかの候補をどう選んでも合計が合いません。

must-hold-one = どう埋めても{ $wanted }が入り、その{ $digit }がどこに入っても、そこから{ $candidates }が見えます。
must-hold-several = どう埋めても{ $digits }が入ります。どの数字も、その入りうる場所がすべて見えるマスには入りません。

only-one-fits = 候補{ $digits }のうち、合うのは{ $digit }だけです。
no-way-with = { $place }が{ $digits }だと、残りを埋められません。
no-partner-at-all = { $digits }と組める数字はありません。
partner-is-placed = そこにある{ $digit }は、{ $digits }とは組めません。
no-partner = { $place }が{ $digits }だと、{ $other }は{ $needed }になるはずですが、入れられません。
no-partner-among = { $place }が{ $digits }だと、{ $other }の候補（{ $left }）がすべて消えてしまいます。
thermo-least = 球から数えていくと、各マスの最小値は順に{ $digits }です。
thermo-most = 先端から数えていくと、各マスの最大値は順に{ $digits }です。
between-ends = 両端の丸は{ $low-digit }以上{ $high-digit }以下なので、線上にはその間の数字しか入りません。
renban-runs =
    { $from ->
        [any] つまり、{ $runs }の連番です。
       *[candidates] まだ入る連番は、{ $runs }だけです。
    }
whisper-no-middle = { $digits }からそれだけ離れた数字はありません。
whisper-turns =
    { $level ->
        [high] よって、大きい数字と小さい数字が交互に並びます。{ $place }が大きい側なので、残りも決まります。
       *[low] よって、大きい数字と小さい数字が交互に並びます。{ $place }が小さい側なので、残りも決まります。
    }
sandwich-rest =
    { $count ->
        [0] 間にあるのは1マスだけです。
        [1] 間の1マスに{ $total }が入っているので、もう1マスは{ $digit }です。
       *[other] 間の埋まったマスの合計が{ $total }なので、最後のマスは{ $digit }です。
    }
sandwich-empty = つまり、この2つは隣り合います。
sandwich-fillings = そうなるのは{ $ways }だけです。
sandwich-lengths = それには{ $amounts }マス必要です。
sandwich-no-room = { $candidates }を使うと、もう一方の端をどこに置いても成り立ちません。
sandwich-no-filling =
    { $ends ->
        [placed] 1と{ $number }が今の位置では、{ $candidates }を使うと合計が合いません。
       *[open] 1と{ $number }をどこに置いても、{ $candidates }を使うと合計が合いません。
    }
quadruple-needs-cells =
    { $count ->
        [1] そのうち1つを入れるのに{ $place }が必要なので、そこにほかの数字は入りません。
       *[other] それらを入れるのに{ $place }が必要なので、そこにほかの数字は入りません。
    }
quadruple-no-room = { $candidates }を使うと、残りの数字を入れるマスが足りません。

ways-partner = { $name }と合わせて考えます。
ways-listed = 空きマスの埋め方は{ $ways }の{ $amount }通りです（左上のマスから順）。
ways-counted = 空きマスの埋め方は{ $amount }通りです。
ways-broken-listed = { $ways }と埋めると、{ $outcome }がなくなります。
ways-broken-counted = そのうち{ $amount }通りでは、{ $outcome }がなくなります。
ways-together = それぞれを、{ $other }と1つずつ組み合わせてみます。
ways-joint-result = 成り立つどの組み合わせでも、{ $candidates }が消えます。
neighbour-cell =
    { $role ->
        [need] { $place }の候補
       *[lack] { $place }に入る数字
    }
neighbour-unit =
    { $role ->
        [need] { $unit }で{ $digit }が入る場所
       *[lack] { $unit }で{ $digit }が入る場所
    }
neighbour-part =
    { $role ->
        [need] { $name }を満たす埋め方
       *[lack] { $name }を満たす埋め方
    }
ways-never-use =
    { $which ->
        [all] どの埋め方でも、{ $candidates }は使いません。
       *[rest] 残るどの埋め方でも、{ $candidates }は使いません。
    }
ways-always-see =
    { $which ->
        [all] どの埋め方でも、{ $candidates }から見える位置に同じ数字が入ります。
       *[rest] 残るどの埋め方でも、{ $candidates }から見える位置に同じ数字が入ります。
    }

leftovers-nudge =
    { $kind ->
        [window] { $units }を見てみましょう。ウィンドウを除くと何が残るでしょうか。
       *[region] { $units }を、大部分がそこに収まるエリアと比べてみましょう。
    }
hidden-window = { $units }には各数字が3つずつあり、そこの2つのウィンドウが2つずつ使います。よって{ $cells }は、各数字が1つずつ入る隠れウィンドウです。
last-hidden-window = 4つのウィンドウと、その脇の4つの隠れウィンドウが、各数字を8つずつ使います。よって{ $cells }も、各数字が1つずつ入る隠れウィンドウです。
window-has = そこにはすでに{ $digit }があります。
window-needs = その中で{ $digit }は、{ $place }にしか入りません。
leftovers-overlap =
    { $count ->
        [1] { $units }には、大部分がそこに収まるエリアと同じ数字が入ります。
       *[other] { $units }には、大部分がそこに収まる{ $amount }個のエリアと同じ数字が入ります。
    }
leftovers-same = 共通のマスを除くと、{ $one }には{ $other }と同じ数字が入ります。
leftovers-none =
    { $count ->
        [0] { $other }には、{ $wanted }の入る余地がありません。
       *[other] { $other }には、これ以上{ $digit }の入る余地がありません。
    }
leftovers-needs =
    { $count ->
        [0] { $other }には{ $wanted }があり、{ $own }でそれに対応する数字は{ $place }にしか入りません。
       *[other] { $other }には{ $own }より多くの{ $digit }があり、足りない分は{ $place }にしか入りません。
    }
