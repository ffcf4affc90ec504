report-step = { $title }。{ $text }
report-solved = 解けました。
report-unfinished = 盤面が埋まる前に、説明できる手順がなくなりました。
report-no-steps = 手順なし：{ $reason }
report-no-hint = ヒントなし：{ $reason }
