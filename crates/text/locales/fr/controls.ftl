sudoku = Sudoku

hint-explain = Expliquer
hint-apply = Appliquer
hint-stuck = Aucun indice
hint-retry = Réessayer
hint-waiting = Recherche d’une étape…
cancel = Annuler
hint-lesson-link = { $title } : ouvrir la leçon

keypad-group = Pavé : { $mode }
erase = Effacer
keypad-digit = { $digit }, encore { $count }
keypad-paint = Colorer la case
keypad-paint-face = Case

fill-notes = Tout noter
reveal = Révéler
restart = Recommencer
actions-group = Actions
undo = Annuler
redo = Refaire
notes = Notes
check = Vérifier
hint = Indice
tools = Outils
tool-corner = Coin
tool-centre = Centre
tool-colour = Couleur
tool-multi = Multi
digit-first = Chiffre d’abord
tool-auto = Auto
tool-pin = Fixer
tool-pairs = Paires
tool-pick = Choisir
tool-strong = Fort
tool-weak = Faible
tool-bookmark = Signet
tool-return = Revenir
tool-singles = Uniques
tool-steps = Étapes

number-of-total = { $number } sur { $total }
walk-group = Pas à pas
walk-previous = Lien précédent
walk-next = Lien suivant
walk-start = Pas à pas

scan-title = Scanner une grille
nav-sections = Rubriques
nav-scan = Scanner
nav-progress = Progrès
nav-more = Plus
nav-open = Ouvrir
nav-learn = Leçons
print = Imprimer
nav-solve = Résoudre
nav-lab = Labo
menu = Menu

app-name = Nonet
back-to-game = Retour au jeu
tab-title = { $page } : Nonet

dismiss = Ignorer

close = Fermer
more-below = Suite ↓
delete = Supprimer
undo-delete = Restaurer
