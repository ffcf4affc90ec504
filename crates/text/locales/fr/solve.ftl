no-solution = Aucune solution.
one-solution = Une seule solution.
many-solutions = Au moins { $figure } solutions.
some-solutions =
    { $count ->
        [one] { $figure } solution.
       *[other] { $figure } solutions.
    }

link-puzzle-left-out = La grille du lien a été ignorée : { LOWER_FIRST($reason) }
first-of-list = C’est la première de { $figure } grilles.
analysis-field = Collez une grille ou le lien d’une autre appli

query-failed = { $reason } Fermez ce message pour réessayer.

solve-title = Résoudre
solve-demo = Démo
solve-clear = Vider

steps-waiting = Calcul des étapes…
steps-count =
    { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }
steps-group = Étapes
steps-edit = Modifier
steps-previous = Étape précédente
steps-next = Étape suivante
steps-solution = Solution
techniques = Techniques

plot-step = Étape { $number } : { $technique }

step = Étape
the-solution = La solution
steps-taken =
    { $count ->
        [one] Il a fallu { $count } étape.
       *[other] Il a fallu { $count } étapes.
    }

verdict-add =
    { $count ->
        [0] Ajouter des chiffres
        [one] L’ajouter
       *[other] Les ajouter
    }
verdict-start = Saisissez une grille, dessinez des contraintes, collez une grille, ou appuyez sur « Démo ».
verdict-waiting = Recherche…
verdict-differ = Elles diffèrent dans les { $count } cases marquées.
verdict-full = La grille est pleine.
verdict-obeys = Elle respecte les règles.
verdict-rated = { $level }, cote { $rating }, avec { $count } chiffres donnés.
verdict-level =
    { $count ->
        [0] { $level }, sans chiffre donné.
        [one] { $level }, avec un chiffre donné.
       *[other] { $level }, avec { $count } chiffres donnés.
    }
verdict-smallest-conflict = Les { $count } chiffres soulignés ne peuvent pas tous être justes. Il n’existe pas de conflit plus petit.
verdict-conflict = Les { $count } chiffres soulignés ne peuvent pas tous être justes, mais en retirer un, au choix, rend les autres compatibles.
verdict-one-given = Un { $digit } en { $cell } n’en laisserait qu’une.
verdict-more-givens = Un seul chiffre de plus ne rendrait pas la solution unique, mais { $count } y suffiraient.
verdict-keep-setting = Dessinez d’autres contraintes, ou laissez Nonet ajouter des chiffres.
verdict-clues-clash = Les contraintes et les chiffres donnés sont incompatibles. « Annuler » retire le dernier ajout.
verdict-givens-clash = Les chiffres marqués enfreignent une règle.
verdict-regions = Les régions ne sont pas prêtes.
verdict-drawn = Nonet ne sait pas appliquer l’une des règles de cette grille ({ $unknown }), et ne peut donc pas la juger. Elle reste jouable.
verdict-added-fewest =
    { $count ->
        [1] Un chiffre a été ajouté.
       *[other] { $count } chiffres ont été ajoutés, et c’est le minimum.
    }
verdict-added = { $count } chiffres ont été ajoutés, et chacun est nécessaire.

tools-draw = Dessiner
tool-name =
    { $tool ->
        [digits] Chiffres
        [regions] Régions
        [killer] Cage
        [arrow] Flèche
        [thermo] Thermo
        [renban] Renban
        [whispers] Murmures
        [palindrome] Palindrome
        [between-line] Entre-deux
        [region-sum] Sommes égales
        [white-dot] Point blanc
        [black-dot] Point noir
        [xv] X ou V
        [extra-region] Région en plus
        [little-killer] Little killer
        [sandwich] Sandwich
        [odd] Impair
        [even] Pair
        [quadruple] Quadruple
        [rising-diagonal] Diagonale montante
        [falling-diagonal] Diagonale descendante
        [disjoint-groups] Groupes disjoints
        [anti-knight] Anti-cavalier
        [anti-king] Anti-roi
        [non-consecutive] Non consécutif
        [negative-ratio] Aucun double non marqué
        [negative-xv] Tous les X et V indiqués
       *[other-kind] { $tool }
    }
tool-use =
    { $tool ->
        [regions] Glissez d’une région vers les cases à lui ajouter, ou tapez le numéro d’une région.
        [killer] Glissez sur les cases, puis tapez la somme. Glissez depuis une cage pour l’agrandir.
        [arrow] Glissez depuis le cercle, le long de la flèche.
        [thermo] Glissez du bulbe à la pointe.
        [white-dot] Glissez d’une case à sa voisine, puis de nouveau pour retirer le point.
        [black-dot] Glissez d’une case à sa voisine, puis de nouveau pour retirer le point.
        [xv] Glissez d’une case à sa voisine pour un X, de nouveau pour un V, et encore pour le retirer.
        [extra-region] Glissez sur les cases. Glissez depuis une région pour l’agrandir.
        [little-killer] Glissez le long d’une diagonale, en partant du côté de son nombre, puis tapez la somme.
        [sandwich] Glissez le long d’une ligne ou d’une colonne, en partant du côté de son nombre, puis tapez la somme.
        [odd] Touchez une case, puis de nouveau pour retirer le cercle.
        [even] Touchez une case, puis de nouveau pour retirer le carré.
        [quadruple] Sélectionnez la case en haut à gauche de l’intersection, puis tapez les chiffres.
       *[other-kind] Glissez le long de la ligne.
    }
tool-keys = « Effacer » retire la contrainte de la case sélectionnée. Au clavier, Maj et une flèche font glisser ; ou bien Entrée ajoute chaque case, et Échap termine.
tool-join = Toucher pour dessiner
tool-join-detail = Chaque appui ajoute une case. Touchez de nouveau la dernière pour finir.

show-candidates = Vrais candidats
show-candidates-detail = Les chiffres que prend chaque case dans au moins une solution
candidates-unsure = La recherche n’a pas pu trancher pour tous les candidats : quelques-uns de ceux affichés sont peut-être impossibles.
show-spares = Contraintes superflues
show-spares-detail = Celles qu’on peut retirer en gardant une seule solution
spares-need-proper = Elles s’affichent dès que la grille a une seule solution.
spares-none = Toutes les contraintes et tous les chiffres donnés sont nécessaires.
spares-found =
    { $given-count ->
        [one] { $given-count } chiffre donné
       *[other] { $given-count } chiffres donnés
    } et { $count ->
        [one] { $count } contrainte
       *[other] { $count } contraintes
    } sont marqués. Vous pouvez en retirer un, au choix.
spare-remove = Retirer : { $name } en { $cell }
spare-remove-rule = Retirer : { $name }

whole-grid-rules = Règles pour toute la grille
credits = Titre et auteur
credits-title = Titre
credits-author = Auteur
credits-rules = Les règles, avec vos mots
