all-rows = { $numbers }行目
all-columns = { $numbers }列目
any-row = { $numbers }行目
any-column = { $numbers }列目
cells-in-line =
    { FORM($crossings, "single") ->
        [single] { FORM($line, "short") }{ FORM($crossings, "short") }
       *[several] { $line }の{ $crossings }
    }
groups-next = { $groups }、{ $next }
groups-two-and = { $groups }と{ $last }
groups-two-or = { $groups }または{ $last }
groups-many-and = { $groups }、{ $last }
groups-many-or = { $groups }、または{ $last }
digits-in-cells = { $cells }の{ $digits }

cells-by-letter = マス{ $letters }
any-by-letter = マス{ $letters }
cells-marked = { $letters }印のマス
cells-outlined = 太枠のマス
cells-shaded = 色付きのマス
cells-shaded-counted = 色付きの{ $count }マス
cell-dashed = 破線のマス
one-of-cells = { $cells }のどれか
digit-or-digits = { $digit }
struck-in-red = 赤線の{ $digits }
all-struck-in-red = 赤線の候補
digits-ringed = { $digits }（丸印）
a-ringed-digit = 丸印の{ $digit }
crossed-out-digits = 線を引いた{ $digit }
tint-red = 赤

a-digit = { $digit }
a-last-digit = { $last-digit }
count-in-words = { $count }
unit-kind =
    { $kind ->
        [row] 行
        [column] 列
        [box] ブロック
        [region] エリア
        [diagonal] 対角線
        [window] ウィンドウ
        [killer] ケージ
       *[group] グループ
    }
# These two follow a name, and end the sentence.
shares-a-unit-with =
    { $sight ->
        [box] と同じ行か列かブロックにあります
       *[any] から見える位置にあります
    }
share-a-unit-with =
    { $sight ->
        [box] と同じ行か列かブロックにあります
       *[any] から見える位置にあります
    }
its-units =
    { $sight ->
        [box] 同じ行・列・ブロック
       *[any] ここから見えるマス
    }

# Claims end in a plain verb, so that と, なら, か or こと can follow.
is-there = { $cells }に{ $digit }が入る
is-not-there = { $cells }に{ $digit }が入らない
is-one-of = 「{ $place }は{ $digits }」

step-place = { $place }は{ $digit }です。
step-rule-out = { $candidates }を消せます。
step-opens-up =
    { $count ->
        [0] すると、{ $place }が埋まります。
       *[other] そこからあと{ $count }手で、{ $place }が埋まります。
    }
step-all-see =
    { $count ->
        [1] そのマスは、{ $candidates }{ shares-a-unit-with }。
        [2] どちらのマスも、{ $candidates }{ share-a-unit-with }。
       *[other] どのマスも、{ $candidates }{ shares-a-unit-with }。
    }
# These two are nouns, so that they can be listed before が消えます.
clash-sees = そこから見える{ $candidates }
clash-fills = 同じマスにある{ $candidates }
nudge-where-digit-goes = { $units }で、{ $digit }が入る場所を見てみましょう。

naked-single-nudge = { $place }を見てみましょう。まだ入る数字は何でしょうか。
naked-single = { its-units }に、ほかの数字{ $digits }がすべてあります。
naked-single-seen = { its-units }に、すでに{ $digits }があります。
naked-single-earlier = { $digits }は前の手順で消えたので、残るのは{ $digit }だけです。
full-house-nudge = { $unit }を見てみましょう。もうすぐ埋まります。
full-house = { $unit }の最後の空きマスで、足りないのは{ $digit }だけです。
hidden-single-nudge = { $unit }を見てみましょう。入る場所が1つしかない数字があります。
hidden-single = { $unit }で{ $digit }が入る場所は、ここしかありません。
hidden-single-earlier = { $candidates }は、前の手順で消えています。
hidden-single-blocked =
    { $count ->
        [1] もう1つの空きマスは、{ $blockers }{ shares-a-unit-with }。
       *[other] ほかの空きマスはどれも、{ $blockers }{ shares-a-unit-with }。
    }
hidden-single-rest-blocked =
    { $count ->
        [1] 残りの空きマスは、{ $blockers }{ shares-a-unit-with }。
       *[other] 残りの空きマスはどれも、{ $blockers }{ shares-a-unit-with }。
    }

naked-subset-nudge = { $unit }で、候補が合わせて{ $count }種類しかない{ $count }マスを探しましょう。
naked-subset = { $unit }で、{ $place }には{ $digits }しか入りません。この{ $count }マスで{ $count }個の数字を使い切るので、同じ{ unit-kind }のほかのマスには入りません。
hidden-subset-nudge = { $unit }で、{ $count }マスにしか入らない{ $count }個の数字を探しましょう。
hidden-subset = { $unit }で、{ $digits }は{ $place }にしか入りません。{ $count }個の数字で{ $count }マスが埋まるので、そこにほかの数字は入りません。
sue-de-coq-nudge = { $line-unit }と{ $box-unit }が交わるマスを見てみましょう。
sue-de-coq-crossing = { $line-unit }と{ $box-unit }が交わる部分で、{ $place }の候補は{ $digits }だけです。
sue-de-coq-elsewhere = 同じ{ unit-kind }で、{ $place }の候補は{ $digits }だけです。
sue-de-coq-supply = これらのマスで使えるのは、{ $line-unit }で{ $line-digits }が1回ずつ、{ $box-unit }で{ $box-digits }が1回ずつです。
sue-de-coq-crossing-supply = 交わる部分では、{ $digits }も1回だけ使えます。
sue-de-coq-tight = これでちょうど{ $count }マス分なので、どの数字もここで使い切られます。

base-units =
    { $base-kind ->
        [row] 行
        [column] 列
        [box] ブロック
        [region] エリア
       *[mixed] ユニット
    }
cover-units =
    { $cover-kind ->
        [row] 行
        [column] 列
        [box] ブロック
        [region] エリア
       *[mixed] ユニット
    }
locked-candidates = { $base }の{ $digit }は、{ $place }に入ります。これらのマスはすべて{ $cover }にあるので、その{ unit-kind }のほかのマスに{ $digit }は入りません。
crossover = { $unit }の{ $digit }は、{ $place }に入ります。
locked-blocked = { $base }のほかのどの空きマスからも、{ $blockers }が見えます。
locked-earlier = { $base }では、{ crossed-out-digits }が前の手順で消えています。
fish = { $base }にはそれぞれ{ $digit }が必要ですが、入る場所は{ $cover }にしかありません。
fish-with-fins = { $base }にはそれぞれ{ $digit }が必要ですが、入る場所は{ $cover }と、{ $fins }（フィン）にしかありません。
fish-apart = 1つの{ $digit }で、そのうち2つのユニットを兼ねることはできません。
fish-supplies = よって、その{ $count }つの{ cover-units }の{ $digit }はここで使い切られ、同じ{ cover-units }のほかのマスに{ $digit }は入りません。
fish-fin-cases = フィンに{ $digit }が入れば、そこから見える{ $candidates }は消えます。入らなければ、{ $count }つの{ base-units }が{ $cover }の{ $digit }を使い切るので、その中のほかのマスに{ $digit }は入りません。

wing-nudge = { $place }と、そこから見える2択のマスに注目しましょう。
cell-is-one-of = { $place }は{ $digits }です。
wing-case = { $pivot-digit }なら、{ $place }が{ $digit }になります。
wing-own-case = そうでなければ、そのマス自身が{ $digit }です。
remote-pair-nudge = { $digits }しか入らないマスを見てみましょう。
remote-pair = { $cells }にはどれも{ $digits }しか入らず、それぞれから次のマスが見えます。よって2つの数字は交互に入り、{ $odd }が一方、{ $even }がもう一方になります。両方の組のマスが見えるマスには、どちらの数字も入りません。

colouring-nudge =
    { $units ->
        [box] { $digit }の入る場所が2つだけの行・列・ブロックをたどってみましょう。
       *[any] { $digit }の入る場所が2つだけの行・列・エリアをたどってみましょう。
    }
colouring-unit =
    { $units ->
        [box] 行・列・ブロック
       *[any] 行・列・エリア
    }
colouring-rule = 色の付いた{ $digit }は、{ colouring-unit }に2つしかないペアどうしでつながっています。よって、{ $one }がすべて正しいか、{ $other }がすべて正しいかのどちらかです。
colouring-second-cluster = { $one }と{ $other }も同様です。
colouring-cells = { $colour }：{ $cells }。
colouring-clash = ところが、{ $colour }の{ $digit }に互いに見えるものがあるので、{ $colour }は誤りです。
colouring-sees-cluster = ところが、{ $colour }の{ $digit }からは緑と紫の両方が見えるので、どちらにしても{ $colour }は誤りです。
colouring-clusters-meet = 青の候補の1つから緑の候補が見えるので、この2色がともに正しいことはなく、オレンジか紫が正しいことになります。オレンジと紫の{ $digit }が両方見えるマスに、{ $digit }は入りません。
colouring-sees-both = 両方の色が見えるマスに、{ $digit }は入りません。

rectangle-corners = { $rows }と{ $columns }が交わる4マス
uniqueness-nudge = { $cells }を見てみましょう。問題の解は1つだけのはずです。
uniqueness-swap = { $cells }が{ $digits }だけで埋まると、数字を入れ替えられるので、解が2つできてしまいます。
uniqueness-swap-in-loop = 入れ替えられるのは、これらのマスが、関わるどの行・列・ブロックにも2つずつあるからです。
uniqueness-no-givens = どれも初期数字ではないので、すでに埋めたマスも入れ替えられます。
uniqueness-lost-digit = その数字の候補をすでに消したマスがあっても、同じことです。
bug-nudge =
    { $count ->
        [1] 1つを除き、どの空きマスも候補は2つです。その1マスを見てみましょう。
       *[other] ほとんどの空きマスは候補が2つです。例外のマスを見てみましょう。
    }
bug-one = 候補が3つあるのは{ $place }だけで、その行には{ $digit }の入る場所が3つあります。
bug = { $candidates }がなければ、どの空きマスも候補が2つになり、どの候補も行・列・ブロックに2回ずつ現れます。そのような盤面は解が2つあるか1つもないかですが、この問題の解は1つです。
uniqueness-exit = よって、{ $place }に{ $digits }が入ります。
uniqueness-subset = それが入るマスと{ $cells }を合わせると、{ $unit }の{ $count }マスで{ $digits }を使い切るので、その中のほかのマスには入りません。
uniqueness-diagonal = { $units }のどちらでも、{ $digit }は長方形の角にしか入りません。そのため{ $place }が{ $digit }なら、両方とも{ $digit }になります。すると残る2つの角は{ $digits }になり、入れ替えができてしまいます。
uniqueness-hidden = { $units }のどちらでも、{ $digit }は長方形の角にしか入りません。そのため{ $place }が{ $last-digit }なら、{ $cells }はどちらも{ $digit }になります。すると最後の角は{ $last-digit }になり、入れ替えができてしまいます。
uniqueness-locked = { $units }の{ $digit }は、{ $place }に入ります。この2マスのもう一方が{ $last-digit }だと、入れ替えができてしまいます。

chain-nudge = { is-not-there }と仮定すると、どうなるでしょうか。
chain-suppose = { $supposed }と仮定します。
chain-strong-in-unit = すると、{ $unit }の{ $digit }は{ $place }にしか入りません。
chain-strong-in-cell = すると、そのマスは残る候補の{ $digit }になります。
chain-strong-in-set = すると、{ $cells }に残る候補は{ $digits }だけです。どのマスも{ $units }にあるので{ $count }個すべてを使い、{ $result }ことになります。
chain-weak-in-cell = よって、そのマスは{ $digit }ではありません。
chain-weak-in-unit = これで{ $unit }の{ $digit }が決まるので、{ $result }ことになります。
chain-weak-anywhere = その{ $digit }がどこに入っても、{ $result }ことになります。
chain-summary = { $supposed }とすると、{ $count }本のリンクをたどって、{ $result }ことがわかります。
chain-by-arrows = { $supposed }とすると、矢印をたどって、{ $result }ことがわかります。
chain-key = 途中の数字は、枠だけのものが偽、塗りつぶしたものが真です。
chain-of-two-sets = 「{ $one }」と「{ $other }」の2組を考えます。どちらも、候補の種類がマスの数より1つだけ多い組です。両方に{ $digit }が入ることはなく、入らないほうの組は残りの数字をすべて使います。
chain-places = よって、どちらにしても{ $result }ことになります。
chain-same-ends = よって、{ $place }に{ $digit }が入ります。
chain-grouped-ends = よって、{ $one }か、{ $other }か、少なくとも一方が成り立ちます。
chain-grouped-ends-seen = どの{ $digit }も、{ $candidates }{ shares-a-unit-with }。
chain-other-ends = よって、次の少なくとも一方が成り立ちます。{ $one }なら、{ $one-clash }が消えます。{ $other }なら、{ $other-clash }が消えます。
w-wing-nudge = 同じ2つの候補を持つ{ $cells }を見てみましょう。
w-wing = { $cells }には、どちらも{ $digit }か{ $last-digit }しか入りません。{ $unit }の{ $digit }は{ $places }に入ります。どちらの場所からも最初の2マスの一方が見えるので、2マスがともに{ $digit }になることはありません。
loop-closed = これで出発点に戻りました。逆に{ $supposed }なら、ループは逆向きに進み、「入る」と「入らない」がすべて入れ替わります。
loop-has-digit = 「{ $unit }の{ $digit }は{ $place }」
loop-both-ways = どちら向きでも、{ $result }が成り立ちます。よって、{ $candidates }を消せます。
loop-summary = { $supposed }なら、{ $count }本のリンクのループに沿って、候補の真偽が順に決まります。そうでなければループは逆向きに進み、真偽がすべて逆になります。
loop-by-arrows = { $supposed }なら、矢印に沿って、塗りつぶした数字がすべて真になります。そうでなければループは逆向きに進み、枠だけの数字がすべて真になります。
loop-results = どちら向きでも、{ $results }が成り立ちます。

forcing-cell-nudge = { $place }の候補を順に試しましょう。共通する結論は何でしょうか。
forcing-unit-nudge = { $unit }で{ $digit }が入る場所を順に試しましょう。共通する結論は何でしょうか。
forcing-unit-cases = { $unit }の{ $digit }は、{ $place }に入ります。
forcing-follow = それぞれの場合をたどります。
forcing-case = 場合{ $number }：{ $place }が{ $digit }のとき。
forcing-if-digit = { $digit }なら
forcing-if-place = { $place }なら
forcing-at-once = { $case }、{ $clash }が消えます。
forcing-by-chain = { $case }、チェーンをたどると{ $result }ので、{ $clash }が消えます。
forcing-by-arrows =
    { $dash ->
        [solid] { $case }、{ $colour }の実線の矢印をたどると{ $result }ので、{ $clash }が消えます。
        [dashed] { $case }、{ $colour }の破線の矢印をたどると{ $result }ので、{ $clash }が消えます。
        [dotted] { $case }、{ $colour }の点線の矢印をたどると{ $result }ので、{ $clash }が消えます。
       *[dash-dot] { $case }、{ $colour }の一点鎖線の矢印をたどると{ $result }ので、{ $clash }が消えます。
    }
forcing-case-end = これで{ $candidates }が消えます。
forcing-end = どの場合も同じ結論です。

net-nudge = { $place }が{ $digit }だと仮定すると、どうなるでしょうか。
net-suppose = { $place }が{ $digit }だと仮定します。
net-suppose-further = さらに、{ $place }が{ $digit }だと仮定します。
net-take-back = よって直前の仮定は誤りで、{ $place }は{ $digit }ではありません。
net-cause =
    { $cause ->
        [digits] 数字
       *[steps] 手順
    }
net-narrowed = すると、{ $part }により{ $candidates }が消えます。
net-forced-digit = ここまでの{ net-cause }で{ $place }から{ $digits }が消えるので、このマスは{ $digit }です。
net-forced-place = すると、{ $unit }の{ $digit }が{ $lost }に入ることはないので、{ $place }が{ $digit }です。
net-last-place = すると、{ $unit }で{ $digit }が入る場所は{ $place }だけです。
net-no-digit = ところが、ここまでの{ net-cause }で{ $place }から{ $digits }が消え、入る数字がなくなります。
net-no-place =
    { $count ->
        [2] ところが、{ $unit }で{ $digit }が入る場所が2つともなくなります。
       *[other] ところが、{ $unit }で{ $digit }が入る場所がすべてなくなります。
    }
net-steps = { $count }手
net-in-order = すると、文字の付いたマスが順に決まります。
net-trials = 途中の{ $count }手には、さらに別の仮定が必要です。
net-summary-no-digit = { net-steps }進めると、{ $place }に入る数字がなくなり、矛盾します。
net-summary-no-place = { net-steps }進めると、{ $unit }で{ $digit }が入る場所がなくなり、矛盾します。
net-end = よって、最初の仮定は誤りです。
