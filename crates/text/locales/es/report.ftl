report-step = { $title }. { $text }
report-solved = Resuelto.
report-unfinished = Nonet se quedó sin pasos explicables antes de llenar la cuadrícula.
report-no-steps = No hay pasos: { LOWER_FIRST($reason) }
report-no-hint = No hay pista: { LOWER_FIRST($reason) }
