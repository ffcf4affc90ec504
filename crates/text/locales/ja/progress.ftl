calendar = カレンダー
progress-games = ゲーム
progress-skills = スキル

calendar-previous = 前の月
calendar-next = 次の月
calendar-day =
    { $count ->
        [0] { $date }
       *[other] { $date }、{ $count }問クリア
    }{ $daily-count ->
        [0] {""}
       *[other] 、日替わり{ $daily-count }問クリア
    }
first-weekday = 7
weekday =
    { $number ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
streak-rules = 色付きの日は問題を解いた日で、点はその日の日替わり問題です。1日空いても、翌朝3時までに1問解けば連続記録は続きます。その日の日替わり問題を翌日に解いても続きます。

finished-none = 解き終えたゲームが、ふり返りとともにここに並びます。
finished-choose = ふり返るゲームを選んでください。
finished-detail = { $when }／{ $time }／{ $help }

times-title = タイム
times-by-week = { $level }：週ごとのタイムの中央値
record-found = 発見
record-missed = 見逃し
record-lesson = レッスン
record-rules = 直近{ $count }ゲームの記録です。「発見」は自力で見つけた回数、「見逃し」は間違い、長考、ヒントの場面でそれが次の一手だった回数です。

review = ふり返り
review-all = ゲーム一覧
review-waiting = ゲームを調べています…
review-unfinished = このゲームは途中なので、ふり返りはまだありません。

replay = リプレイ
replay-scrubber = 再生位置
replay-place = { $number }/{ $total }・{ $time }
replay-previous = 前の手
replay-next = 次の手
replay-back = リプレイに戻る

moments-title = 注目の場面
moments-none = 間違いも、長考も、ヒントもありませんでした。
moment-detail = { $time }・{ $technique }
moment-retry = 再挑戦
moment-mistake = 最初の間違い
moment-pause = { $time }の長考
moment-hint = ヒント
moment-wrong-digit = { $cell }に{ $digit }を入れました。
moment-struck-out = { $cell }に入るはずの{ $digit }を、候補から消しました。
moment-had-mistake = 盤面にあった間違いは、ここでは除いています。
moment-refuted = この手順を使えば気づけました。
moment-not-refuted = そのマスは、まだ簡単な手順では決まりませんでした。代わりにこの手順がありました。
moment-hinted = この手順でヒントを使いました。
moment-simplest = これが盤面でいちばん簡単な手順でした。

time-title = 時間のかかった場所
time-even = 安定したペースでした。普段の2倍かかった数字はありません。
time-shaded = リプレイの最後に、時間のかかったマスに色が付きます。棒が長いほど時間がかかっています。特に長かったマス：
time-in-cell = { $cell }に{ $time }

found-title = 自力で発見
found-none = 操作の記録には、自力で見つけたとわかるテクニックがありません。
found-unexplained = 正解した数字のうち{ $count }個はシングルではなく、どう見つけたかは記録からわかりません。
found-rules = 数字は、それが決まるいちばん簡単なシングルとして数えます。パターンは、消せる候補をすべて消したときだけ数えます。チェーンは数えません。
