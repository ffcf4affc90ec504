mode-digits = Chiffres
mode-corner-notes = Notes en coin
mode-centre-notes = Notes au centre
mode-colours = Couleurs
theme-system = Système
theme-light = Clair
theme-dark = Sombre
daily-game-name = { $level }, grille du { $date }
short-date =
    { $day-number ->
        [1] 1er
       *[other] { $day-number }
    } { $month-number ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }

month-and-year =
    { $month-number ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }

help-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
help-reveals =
    { $count ->
        [one] { $count } case révélée
       *[other] { $count } cases révélées
    }
help-checks =
    { $count ->
        [one] { $count } vérification
       *[other] { $count } vérifications
    }
help-none = sans aide

cell-given = Ligne { $row }, colonne { $column }, { $digit }, donné
cell-entry = Ligne { $row }, colonne { $column }, { $digit }
cell-empty = Ligne { $row }, colonne { $column }, vide
cell-conflict = conflit
cell-wrong = faux
cell-doubtful = douteux
cell-repaired = corrigé
cell-loose = libre
cell-tried = à l’essai
cell-corner-notes = notes en coin { $digits }
cell-centre-notes = notes au centre { $digits }
cell-conflicting-notes = notes en conflit { $digits }
cell-ruled-out = éliminé { $digits }
cell-hint-uses = l’indice utilise { $digits }
cell-hint-extra = en plus dans l’indice { $digits }
cell-hint-supposes = l’indice suppose { $digits }
cell-hint-supposes-not = l’indice suppose l’absence de { $digits }
cell-hint-places = l’indice place { $digits }
cell-hint-removes = l’indice élimine { $digits }
cell-hint-colour = l’indice colore { $digit } en { $colour }
cell-note-colour = { $digit } en { $colour }

read-blank = vide
read-unit = Dans { FORM($unit, "article") } : { $contents }. Il manque : { $missing }.
read-full-unit = Dans { FORM($unit, "article") } : { $contents }.
read-where-prompt = Tapez un chiffre pour entendre où il peut aller, ou W pour ce qui peut aller ici.
read-cell-filled = En { $cell }, le chiffre est déjà placé : { $digit }.
read-cell-stuck = Rien ne peut aller en { $cell }.
read-cell-candidates = En { $cell }, on peut mettre { $digits }.
read-places =
    { $count ->
        [0] Le { $digit } ne peut aller dans aucune case.
        [one] Le { $digit } peut aller dans une case.
       *[other] Le { $digit } peut aller dans { $count } cases.
    }
read-places-in-row =
    { $count ->
        [one] Ligne { $row }, colonne { $columns }.
       *[other] Ligne { $row }, colonnes { $columns }.
    }

play-undone = Annulé.
play-redone = Refait.
play-revealed = Révélé.
play-notes-filled = Notes remplies.
play-paused = En pause.
play-resumed = La partie reprend.
play-restarted = Retour au début. « Annuler » rétablit votre travail.
play-cell-labels = { $labels }. { $next }
play-cells-changed =
    { $count ->
        [one] { $count } case modifiée
       *[other] { $count } cases modifiées
    }
play-full-but-wrong = La grille est pleine, mais pas encore juste. « Vérifier » montre les erreurs.
play-given-is-fixed = Ce chiffre est donné, et ne peut pas changer.
play-no-note-to-colour = Il n’y a pas de note { $digit } à colorer ici.
keypad-nothing-chosen = Rien n’est choisi.
keypad-chosen = Choisi. Appuyez sur Entrée dans une case pour l’utiliser.
keypad-highlighted = Surligné. Sélectionnez une case pour entrer un chiffre.
keypad-cell-first = Choisissez d’abord une case, puis un chiffre.
check-nothing = Il n’y a encore rien à vérifier.
check-all-right = Tout est juste jusqu’ici. Encore { $count } à placer.
check-wrong =
    { $count ->
        [one] Un chiffre est faux, en { $cell }.
       *[other] { $count } chiffres sont faux. Le premier est en { $cell }.
    }
check-struck-out = Aucun chiffre n’est faux, mais vous avez éliminé celui qu’il faut en { $cell }.
reveal-already-right = Cette case est déjà juste.
reveal-no-cell = Sélectionnez une seule case à révéler.

pin-choose = Appuyez sur le chiffre à fixer.
pin-set = Le { $digit } est fixé.
pick-how = Touchez une note pour la placer ou, en mode Notes, pour l’éliminer.
link-how = Touchez des notes pour les relier. Touchez de nouveau la dernière pour finir la chaîne. « Effacer » retire un lien.
link-no-candidate = Il n’y a pas de { $digit } à relier ici.
link-started = Depuis le { $digit } en { $cell }.
link-strong = Lien fort vers le { $digit } en { $cell }.
link-weak = Lien faible vers le { $digit } en { $cell }.
link-ended = La chaîne s’arrête ici.
link-erased = Lien effacé.
bookmark-set = Signet posé. « Revenir » rétablit cette position.
bookmark-returned = De retour au signet.
bookmark-here = C’est la position du signet.
bookmark-none = Il n’y a pas encore de signet.
singles-none = Il n’y a aucun singleton à placer.
singles-filled = Singletons placés.

hint-slow = Recherche d’une étape.
hint-solved = La grille est résolue.
hint-none = Aucune étape ne permet d’avancer.
hint-explained = { $title }. { $text }
hint-offer-walk = Appuyez sur la touche point pour avancer pas à pas.
hint-applied = Indice appliqué.
mistake-title = Un chiffre faux
mistake-nudge = L’un de vos chiffres est faux dans { FORM($unit, "article") }.
mistake-clashes = Le { $digit } { FORM($place, "en") } est faux : { FORM($unit, "article") } contient un autre { $digit }. Effacez-le.
mistake-dead-end = Le { $digit } { FORM($place, "en") } est faux : il n’enfreint encore aucune règle, mais il empêche de finir la grille. Effacez-le.
struck-out-title = Éliminé trop tôt
struck-out-nudge = Dans { FORM($unit, "article") }, vous avez éliminé un chiffre dont vous avez besoin.
struck-out = Le { $digit } { FORM($place, "en") } est encore possible. Remettez-le.

game-opened = Partie affichée : { $game }.
game-is-now-a-copy = Un autre onglet a modifié cette partie : celle-ci est désormais une copie.
games-unreachable = Vos parties enregistrées sont inaccessibles : { LOWER_FIRST($reason) }
load-cancelled = L’opération a été annulée.
load-bad-link = Impossible d’ouvrir ce lien : { LOWER_FIRST($reason) }
load-missing = Cette partie n’est plus enregistrée.
load-unreadable = Impossible d’ouvrir une partie enregistrée : { LOWER_FIRST($reason) } Elle a été mise de côté dans « Vos parties ».
storage-full = Le stockage de cet appareil est plein.
storage-blocked = Le navigateur bloque le stockage.
storage-conflict = Un autre onglet a modifié cette partie.
storage-failed = Le stockage du navigateur a signalé une erreur.
