kind-classic = Classique
kind-drawn = Règles de l’auteur
kind-and-level = { $kind }, { $level }
kind-names = { $names } { $next }
size-name = { $number }×{ $number }
rule-name =
    { $rule ->
        [jigsaw] Irrégulier
        [x] X
        [diagonal] Diagonale
        [windoku] Windoku
        [extra-region] Régions en plus
        [disjoint-groups] Groupes disjoints
        [anti-knight] Anti-cavalier
        [anti-king] Anti-roi
        [killer] Killer
        [little-killer] Little killer
        [sandwich] Sandwich
        [arrow] Flèches
        [thermo] Thermo
        [kropki] Kropki
        [non-consecutive] Non consécutif
        [negative-ratio] Sans doubles
        [xv] XV
        [negative-xv] Tous les X et V
        [renban] Renban
        [whispers] Murmures
        [palindrome] Palindrome
        [between-line] Entre-deux
        [region-sum] Sommes égales
        [odd] Impair
        [even] Pair
        [quadruple] Quadruples
       *[other-rule] { $rule }
    }

rules = Règles
rules-credit = Par { $author }.
rules-done = Compris
drawn-with-solution = Les indices sont désactivés, car Nonet ne sait pas appliquer l’une de ces règles ({ $unknown }). « Vérifier » utilise la solution de l’auteur.
drawn-without-solution = Les indices et « Vérifier » sont désactivés, car Nonet ne sait pas appliquer l’une de ces règles ({ $unknown }), et la grille est fournie sans solution.
hint-drawn = Les indices sont désactivés, car Nonet ne sait pas appliquer l’une des règles de cette grille ({ $unknown }).
check-no-solution = Nonet n’a pas la solution de cette grille, et ne peut donc signaler que les chiffres répétés.
mistake-sees = Le { $digit } { FORM($place, "en") } est faux : selon les règles de cette grille, il doit différer de celui en { $cell }. Effacez-le.
mistake-breaks = Le { $digit } { FORM($place, "en") } est faux : il enfreint une contrainte ({ cell-clue }). Effacez-le.

zoom = Zoom
sums-group = Sommes
sums-invite = Sélectionnez une cage pour voir ses combinaisons, ou plusieurs cases pour leur somme.
sums-invite-cells = Sélectionnez plusieurs cases pour voir leur somme.
sums-cage = Cage de { $total }
sums-strike = { $face } : barrer { $digits }
sums-none = Aucune combinaison possible ne donne cette somme.
sums-total =
    { $count ->
        [0] Somme { $total }
        [one] Somme { $total } + { $count } vide
       *[other] Somme { $total } + { $count } vides
    }

draft-region-size =
    { $count ->
        [one] La région en { $cell } a { $count } case, et il en faut { $total }.
       *[other] La région en { $cell } a { $count } cases, et il en faut { $total }.
    }

cell-region = région { $number }
numbered-box = bloc { $number }
cell-spare = superflu
cell-clue =
    { $kind ->
        [rising-diagonal] diagonale montante
        [falling-diagonal] diagonale descendante
        [extra-region] région grisée
        [killer] cage
        [little-killer] somme diagonale
        [sandwich] somme sandwich
        [arrow] flèche
        [thermo] thermomètre
        [white-dot] point blanc
        [black-dot] point noir
        [xv] X ou V
        [renban] ligne renban
        [whispers] ligne de murmures
        [palindrome] palindrome
        [between-line] ligne entre-deux
        [region-sum] ligne de sommes égales
        [odd] cercle impair
        [even] carré pair
        [quadruple] quadruple
       *[other-kind] cases voisines
    }
cell-xv =
    { $total ->
        [5] V
       *[other] X
    }
cell-clue-with-value = { $name } { $value }
cell-clue-pair = { $name } avec { $cell }
cell-clue-group =
    { $count ->
        [one] { $name } d’une case
       *[other] { $name } de { $count } cases depuis { $cell }
    }
cell-clue-from = { $name } depuis { $cell }
cell-line-start =
    { $kind ->
        [thermo] bulbe de { $name } de { $count } cases
        [arrow] cercle de { $name }
       *[other-kind] début de { $name } de { $count } cases
    } vers { $cell }
cell-line-middle = { $name } { $number } sur { $total } vers { $cell }
cell-line-end = fin de { $name }
cell-clue-broken = contrainte enfreinte : { $clue }
cell-clue-spare = contrainte superflue : { $clue }
