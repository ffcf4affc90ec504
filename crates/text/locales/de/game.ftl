colour-blue = Blau
colour-orange = Orange
colour-green = Grün
colour-pink = Rosa
colour-yellow = Gelb
colour-purple = Lila

save-newer = Es wurde mit einer neueren Version von Nonet gespeichert.
save-summary-damaged = Seine Übersicht ist beschädigt.
save-entry-damaged = Eintrag { $number } seines Verlaufs ist beschädigt.
save-incomplete = Sein Verlauf ist unvollständig.

backup-foreign = Das ist keine Sicherung von Nonet.
backup-newer = Diese Sicherung stammt aus einer neueren Version von Nonet.
backup-damaged = Diese Sicherung ist beschädigt oder unvollständig.
