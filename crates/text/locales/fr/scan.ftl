scan-another = Nouveau scan
scan-invitation = Une grille tirée d’un journal, d’un livre ou d’un écran, commencée ou non. L’image ne quitte jamais cet appareil.
scan-use-camera = Prendre une photo
scan-other-ways = Vous pouvez aussi déposer ou coller une image ici.
scan-choose = Choisir une image
scan-getting = Chargement du scanner
scan-reading = Lecture de la grille
scan-getting-progress = Chargement du scanner, une seule fois : { $percent } %
scan-reading-progress = Lecture de la grille…
scan-earlier = Revenir à un scan précédent
scan-earlier-as-read = { $count } chiffres donnés, tels que lus
scan-earlier-corrected = { $count } chiffres donnés, avec vos corrections
scan-being-built = Le scanner est encore en préparation, ce qui prend quelques minutes. Ce message disparaîtra quand il sera prêt.

photo-straightened = La grille de votre photo, redressée
photo-with-solution = Votre photo, avec la solution dessinée dessus
photo-with-step = Votre photo, avec les éventuelles erreurs entourées et l’étape suivante dessinée dessus
photo-kept = Elle reste avec cette partie, sur cet appareil seulement.
photo-discard = Supprimer la photo
photo-discarded = La photo a été supprimée.
photo-not-kept = La photo disparaîtra quand vous quitterez la page : { LOWER_FIRST($reason) }
photo-not-discarded = La photo est toujours stockée : { LOWER_FIRST($reason) }
corners-crossed = Le contour se croise ; placez une poignée sur chaque coin de la grille.
photo-whole = Votre photo
corners-guidance = Faites glisser une poignée sur chaque coin de la grille.
corners-read-again = Relire
corner-name =
    { $number ->
        [1] Premier coin
        [2] Deuxième coin
        [3] Troisième coin
       *[4] Quatrième coin
    }

scan-rate = Sur cet appareil, images ayant donné une grille sans aide : { $count } sur { $total } ({ $percent } %).
corrections-kept =
    { $count ->
        [one] { $count } correction conservée
       *[other] { $count } corrections conservées
    }
correction-not-kept = La correction n’a pas été conservée : { LOWER_FIRST($reason) }
correction-kept = Conservée, avec sa photo
correction-keep = Conserver cette correction sur cet appareil

choice-title = { $count } grilles. Laquelle ?
choice-puzzle = Grille { $number }
choice-another = Une autre de cette image

question-photo = La case en question, sur votre photo
question-written = Avez-vous écrit { $digit } ici ?
question-typed = Avez-vous saisi { $digit } ici ?
question-given = Un { $digit } est-il imprimé ici ?
question-empty = Cette case est-elle vide, à part les notes ?
question-place =
    { $count ->
        [0] En { $cell }.
       *[other] En { $cell }. Encore { $count } après celle-ci.
    }
question-yes = Oui
question-yes-key = o
question-others = Non, c’est
question-nothing = Vide
question-is-given = C’est imprimé
question-is-entry = Je l’ai écrit
question-skip = Voir la grille

work-unbegun = Par où commencer
work-right = Tout est juste jusqu’ici
work-right-in-view = Aucune erreur visible
work-unseen =
    { $count ->
        [one] Une case est hors de la photo, et n’a pas été vérifiée.
       *[other] { $count } cases sont hors de la photo, et n’ont pas été vérifiées.
    }
work-solved = Grille résolue
work-solved-detail = Tous les chiffres sont justes.
work-wrong =
    { $count ->
        [one] Un chiffre est faux
       *[other] { $count } chiffres sont faux
    }
work-place = en { $cell }
work-wrong-places = Voyez ce qui est entouré { $places }.
work-wrong-ringed = Ils sont entourés sur votre photo, et barrés dans la grille.
next-step-title = À suivre : { $technique }
next-step-in-mistake =
    { $count ->
        [one] Gommez-le. Cette case est votre prochaine étape : son chiffre se déduit des autres.
       *[other] Gommez-les. L’une de ces cases est votre prochaine étape : son chiffre se déduit des autres.
    }
next-step-reveal = Voir comment

marks-read =
    { $count ->
        [one] Les annotations d’une case ont été lues comme des notes.
       *[other] Les annotations de { $count } cases ont été lues comme des notes.
    }
marks-unread =
    { $count ->
        [one] Une case a des annotations illisibles.
       *[other] { $count } cases ont des annotations illisibles.
    }

review-check = Vérifier ma grille
review-hint = Un indice
review-play = Continuer
review-corners = Ajuster les coins
review-solve = Résoudre
review-good = Grille lue
review-wrong = Pas encore juste
review-unread = Lecture impossible
review-not-classic = Sudoku non classique
review-empty = Une grille vide
advice-not-classic = On dirait un irrégulier, un killer, un samouraï ou une autre taille. Le scanner ne lit que les grilles classiques 9×9.
advice-empty = La grille a été trouvée, mais elle n’a aucun chiffre. Vous pouvez les saisir.
advice-no-solution = Les chiffres lus n’ont pas de solution : l’un d’eux a sans doute été mal lu.
advice-several = Les chiffres lus ont plusieurs solutions : il en manque, ou la grille a une règle de plus, comme les diagonales.
advice-cut-off = Une partie de la grille est coupée ; cadrez les quatre coins.
advice-blurred = L’image est trop floue ou trop petite ; rapprochez-vous et ne bougez plus.
advice-no-grid = Aucune grille de Sudoku n’a été trouvée ; cadrez-la en grand, sous une lumière uniforme.
review-doubtful = À vérifier
review-compare =
    { $count ->
        [one] Comparez { $count } case avec la photo.
       *[other] Comparez { $count } cases avec la photo.
    }

camera-hold-still = Ne bougez plus…
camera-find-grid = Cadrez toute la grille.
camera-shutter = Prendre la photo

camera-refused = Nonet n’a pas accès à l’appareil photo ; choisissez plutôt une image.
camera-absent = Nonet ne trouve aucun appareil photo utilisable ; choisissez plutôt une image.

scan-sample = Essayer un exemple
scan-sample-failed = L’exemple n’a pas pu être téléchargé. Vérifiez votre connexion.
