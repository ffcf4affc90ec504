report-step = { $title }. { $text }
report-solved = Resolvido.
report-unfinished = O Nonet ficou sem passos explicáveis antes de completar a grade.
report-no-steps = Sem passos: { LOWER_FIRST($reason) }
report-no-hint = Sem dica: { LOWER_FIRST($reason) }
