level-easy = Facile
level-easy-description = Détente : un chiffre à la fois
level-medium = Moyen
level-medium-description = Ouvrez l’œil : blocs et rangées
level-hard = Difficile
level-hard-description = Notes utiles : paires et triplets
level-expert = Expert
level-expert-description = Motifs : le X-Wing et ses cousins
level-master = Maître
level-master-description = Chaînes : de fil en aiguille
level-extreme = Extrême
level-extreme-description = Hypothèses : chaque cas jusqu’au bout
level-unrated = Non classé

tint-blue = bleu
tint-amber = ambre
tint-green = vert
tint-purple = violet
