colour-blue = bleu
colour-orange = orange
colour-green = vert
colour-pink = rose
colour-yellow = jaune
colour-purple = violet

save-newer = Elle a été enregistrée par une version plus récente de Nonet.
save-summary-damaged = Son résumé est endommagé.
save-entry-damaged = L’entrée { $number } de son historique est endommagée.
save-incomplete = Son historique est incomplet.

backup-foreign = Ce n’est pas une sauvegarde de Nonet.
backup-newer = Cette sauvegarde vient d’une version plus récente de Nonet.
backup-damaged = Cette sauvegarde est endommagée ou tronquée.
