level-easy = Leicht
level-easy-description = Entspannt: eine Ziffer nach der anderen
level-medium = Mittel
level-medium-description = Genau hinsehen: Blöcke und Reihen
level-hard = Schwer
level-hard-description = Notizen helfen: Paare und Tripel
level-expert = Experte
level-expert-description = Muster: X-Wing und Verwandte
level-master = Meister
level-master-description = Ketten: Eins führt zum anderen
level-extreme = Extrem
level-extreme-description = Forcing: jeden Fall zu Ende denken
level-unrated = Unbewertet

# Nouns, as in "die Pfeile in Blau", so that they need no ending.
tint-blue = Blau
tint-amber = Orange
tint-green = Grün
tint-purple = Lila
