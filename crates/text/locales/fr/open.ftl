editor-given = Donné
editor-entry = Mon chiffre
editor-group = Corriger la case sélectionnée

open-list = Il y a { $figure } grilles ici. Choisissez-en une.
open-item = { $number }. { $title }
open-item-detail =
    { $count ->
        [one] { $level }, { $count } chiffre donné
       *[other] { $level }, { $count } chiffres donnés
    }
open-item-error = Ligne { $number } : { LOWER_FIRST($reason) }

open-title = Ouvrir une grille
open-field = Collez une grille, une liste de grilles ou le lien d’une autre appli
open-file = Choisir un fichier
open-other-ways = Vous pouvez aussi taper dans la grille, ou coller ou déposer sur n’importe quelle page de Nonet.

open-correct-it = { $reason } Corrigez la grille ou le texte.
grid-is-empty = La grille est vide.
level-and-proper = { $level }, avec une seule solution.
open-back-to-list = Retour à la liste
play = Jouer

file-unreadable = Le fichier est illisible.
keep-grid = Garder cette grille
reading-text = Lecture du texte…
open-print-all = Tout imprimer
