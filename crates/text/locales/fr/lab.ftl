lab-classic-only = Le Labo n’étudie que le Sudoku classique 9×9.

clues-not-needed = Les chiffres retirés n’étaient pas nécessaires.
clues-guidance = Touchez un chiffre donné pour le retirer, puis de nouveau pour le remettre.
clues-loose = Les { $count } cases marquées sont devenues libres.
clues-put-back = Tout remettre
analyse = Analyser
clues-taken = Retirés
clues-loose-cells = Cases libres
clues-loose-meaning = Une case est libre si son chiffre n’est pas le même dans toutes les solutions.

compare-running = Résolution de { $total } grilles, trois fois chacune…
compare-done = Positions explorées en moyenne, sur { $total } grilles.
compare-stopped = Positions explorées en moyenne, sur { $total } grilles. Pour { $count } d’entre elles, une recherche s’est arrêtée à { $figure }.
compare-command = La commande { $command } affiche le même tableau.
compare-by-givens = Chiffres donnés
compare-progress = Grilles traitées
compare-caption = Positions explorées en moyenne
compare-scale = L’échelle est logarithmique : chaque trait vaut dix fois le précédent.
compare-grouping = Grouper les grilles par
compare-again = Relancer
compare-position = Une position est la grille de départ, ou la grille après l’essai d’un chiffre par un solveur. Un chiffre déduit n’est pas un essai. Chaque recherche s’arrête à la première solution.
compare-published = Une expérience publiée, groupée par nombre de chiffres donnés, compte en moyenne 13 373 positions pour le solveur naïf, 159 pour la case la plus contrainte et 2 pour les singletons.
compare-group-all = toutes
compare-group-level = { LOWER_FIRST($level) }
compare-group-givens =
    { $number ->
        [1] 45 donnés
        [2] 34 donnés
        [3] 28 donnés
       *[4] moins
    }

generator-skip = Passer le remplissage
generator-digits = Chiffres
generator-removed = Retirés
generator-put-back = Remis
generator-done =
    { $number ->
        [1] Terminé : une seule solution, et exactement le niveau { LOWER_FIRST($level) }.
       *[other] Terminé : une seule solution, et exactement le niveau { LOWER_FIRST($level) }. C’était la grille n° { $number } ; les précédentes ont manqué la cible.
    }
generator-idea = Une grille est d’abord remplie au hasard. On en retire ensuite des chiffres, par paires symétriques, tant que la solution reste unique.
generator-writes = Remplissage : le { $digit } convient en { $cell }.
generator-erases = Remplissage : impasse, le chiffre en { $cell } est effacé.
generator-removes =
    { $count ->
        [one] Retiré : sans ce chiffre, la solution reste unique.
       *[other] Retirée : sans cette paire, la solution reste unique.
    }
generator-puts-back =
    { $count ->
        [one] Remis : sans ce chiffre, il y aurait une deuxième solution.
       *[other] Remise : sans cette paire, il y aurait une deuxième solution.
    }
generator-restores =
    { $count ->
        [one] Simplification : ce chiffre revient, et la grille reste au moins de niveau { LOWER_FIRST($level) }.
       *[other] Simplification : cette paire revient, et la grille reste au moins de niveau { LOWER_FIRST($level) }.
    }

solvers-title = Solveurs classiques
compare-title = Solveurs comparés
generator-title = Créer une grille
clues-title = Explorer les chiffres donnés
neural-title = Un Transformer à l’œuvre
solvers-tab = Solveurs
compare-tab = Comparer
generator-tab = Créer
clues-tab = Chiffres
neural-tab = Neuronal

neural-right = La grille a été vérifiée : elle est juste.
neural-wrong = La grille a été vérifiée : elle est fausse.
neural-exhausted = Il n’a plus d’essai à annuler, et en conclut qu’il n’y a pas de solution.
neural-gave-up = Il s’est arrêté à la limite de { $limit } jetons.
neural-thinking = Réflexion…
neural-idea = Un petit réseau de neurones place les chiffres forcés, tente un essai quand il bloque, et ressort des impasses. Il se charge au premier lancement : 3 Mo.
neural-was-overruled = Le vérificateur a rejeté le premier choix du modèle.
neural-guess = Il essaie le { $digit } en { $cell } ({ $percent } %).
neural-place = Il place le { $digit } en { $cell } ({ $percent } %).
neural-rules-end = Fin des règles ({ $percent } %) : il ne voit aucun chiffre forcé, et va tenter un essai.
neural-level = Essai de niveau { $number }.
neural-dead-end = Impasse ({ $percent } %) : il voit une contradiction, et revient à son dernier essai.
neural-end = Fin ({ $percent } %) : il juge la grille terminée.
neural-no-backdoor = Il n’y a pas de porte dérobée ici.
neural-hit = C’est une porte dérobée, sur { $count } en tout.
neural-miss =
    { $count ->
        [1] Il passe à côté de la seule porte dérobée.
       *[other] Il passe à côté des { $count } portes dérobées.
    }

neural-loading = Chargement du modèle, une seule fois : { $percent } %
neural-unaided = Sans aide
neural-verified = Vérifié
neural-tokens = Jetons
neural-guesses = Essais
neural-dead-ends = Impasses
neural-overruled = Rejets
neural-legend = Les carrés bleus sont les probabilités du modèle : plus ils sont grands, plus le chiffre est probable. Lors d’un essai, des cercles marquent les vraies portes dérobées : les essais après lesquels les singletons terminent la grille. Le modèle ne les voit jamais.
neural-mode = Mode
neural-modes = Sans aide, rien ne corrige le modèle. En mode vérifié, les règles rejettent tout jeton faux. Les indices et les réponses de Nonet ne viennent jamais de lui.
neural-row = Le Transformer
neural-row-so-far = Le Transformer, jusqu’ici
over-limit = plus de { $figure }
positions-searched = Positions explorées

guess-dead = impasse
guess-backdoor = porte dérobée
guess-stands = maintenu
guess-place = { $digit } en { $cell }
guess-level = au niveau { $number },
guess-tree = Arbre des essais

another-puzzle = Autre grille
method-naive = Retour arrière naïf
method-constrained = Case la plus contrainte
method-singles = Singletons et essais

speed-slow = Lente
speed-medium = Moyenne
speed-fast = Rapide
speed-top = Max
playback-run = Lancer
playback-step = Un pas
playback-reset = Début
speed = Vitesse

solver-naive = Naïf
solver-constrained = Contraint
solver-singles = Singletons
solver = Solveur
solver-positions = Positions
solver-taken-back = Annulés
solver-depth = Profondeur
solver-legend = Une position est la grille de départ, ou la grille après l’essai d’un chiffre. Les chiffres à l’essai portent un point d’interrogation.
solver-solved = Il a trouvé une solution.
solver-exhausted = Plus rien à essayer : la grille n’a pas de solution.
solver-gave-up = Il s’est arrêté à la limite de { $figure } positions.
solver-tries = Il essaie le { $digit } en { $cell }.
solver-deduces = Un singleton : le { $digit } va forcément en { $cell }.
solver-undoes = Impasse. Il retire le { $digit } en { $cell }.
solver-naive-idea = Le retour arrière naïf essaie chaque chiffre dans la première case vide, et recule quand aucun ne convient.
solver-constrained-idea = Ce solveur essaie toujours la case la plus contrainte, celle qui admet le moins de chiffres.
solver-singles-idea = Ce solveur place tous les chiffres forcés, et ne tente un essai que s’il n’y en a plus.
