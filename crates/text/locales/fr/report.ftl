report-step = { $title }. { $text }
report-solved = Grille résolue.
report-unfinished = Nonet n’a plus trouvé d’étape explicable avant la fin de la grille.
report-no-steps = Aucune étape : { LOWER_FIRST($reason) }
report-no-hint = Aucun indice : { LOWER_FIRST($reason) }
