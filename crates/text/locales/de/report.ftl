report-step = { $title }. { $text }
report-solved = Gelöst.
report-unfinished = Nonet fand keinen erklärbaren Schritt mehr, bevor das Gitter voll war.
report-no-steps = Keine Schritte: { $reason }
report-no-hint = Kein Tipp: { $reason }
