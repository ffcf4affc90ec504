report-step = { $title }。{ $text }
report-solved = 已解出。
report-unfinished = 盘面还没填满，Nonet就找不到能讲解的步骤了。
report-no-steps = 没有步骤：{ $reason }
report-no-hint = 没有提示：{ $reason }
