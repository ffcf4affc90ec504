box-by-number = le bloc { $number }
window-name =
    { $number ->
        [1] la fenêtre en haut à gauche
        [3] la fenêtre en haut à droite
        [7] la fenêtre en bas à gauche
       *[9] la fenêtre en bas à droite
    }
falling-diagonal-name = la diagonale descendante
rising-diagonal-name = la diagonale montante
shape-kind =
    { $kind ->
        [box] bloc
        [region] région
        [extra-region] région supplémentaire
        [disjoint-groups] groupe disjoint
        [killer] cage
        [little-killer] diagonale
        [arrow] flèche
        [thermo] thermomètre
        [renban] ligne renban
        [whispers] ligne de murmures
        [palindrome] palindrome
        [between-line] ligne entre-deux
        [region-sum] ligne de sommes égales
        [quadruple] quadruple
       *[other-kind] contrainte
    }
# L’article de shape-kind, qui sert aussi à en connaître le genre.
shape-article =
    { $kind ->
        [box] le
        [disjoint-groups] le
        [thermo] le
        [palindrome] le
        [quadruple] le
       *[other-kind] la
    }
shape-shaded =
    { shape-article } { shape-kind } { $kind ->
        [box] surligné
        [disjoint-groups] surligné
        [thermo] surligné
        [palindrome] surligné
        [quadruple] surligné
       *[other-kind] surlignée
    }
shape-at = { shape-article } { shape-kind } { FORM($place, "en") }
regions-at = les régions { FORM($cells, "en") }
name-with-sum = { $name } (somme { $total })
sandwich-name = la somme sandwich { FORM($name, "de") }
derived-sum-name = la somme { FORM($cells, "de") } ({ $total }, en additionnant les unités et les contraintes qui s’y trouvent)
derived-balance-name = l’équilibre entre { $cells } (obtenu en additionnant les unités et les contraintes qui s’y trouvent)
cells-rule-name =
    { $kind ->
        [white-dot] le point blanc entre { $cells }
        [black-dot] le point noir entre { $cells }
        [xv] la lettre entre { $cells }
        [negative-xv] l’absence de lettre entre { $cells }
        [odd] la marque « impair » { FORM($cells, "en") }
        [even] la marque « pair » { FORM($cells, "en") }
       *[no-dot] l’absence de point entre { $cells }
    }
all-those-candidates = ces candidats
run-name = de { $low-digit } à { $high-digit }

extra-peers =
    { $kind ->
        [diagonal] Les cases d’une diagonale marquée se voient.
        [anti-knight] Les cases à un saut de cavalier l’une de l’autre se voient.
        [anti-king] Les cases qui se touchent par un coin se voient.
        [disjoint-groups] Les cases à la même place dans leur bloc se voient.
       *[shape] Dans chaque { shape-kind }, toutes les cases se voient.
    }

clue-nudge = Regardez { $name }. Que permet la règle ici ?
rule-sum = { UPPER_FIRST($name) } a pour somme { $total }.
rule-xv =
    { $total ->
        [5] { UPPER_FIRST($name) } sont reliées par un V, donc leur somme est 5.
       *[10] { UPPER_FIRST($name) } sont reliées par un X, donc leur somme est 10.
    }
rule-arrow =
    { $count ->
        [one] Sur { $name }, la somme des chiffres donne le chiffre du cercle.
       *[other] Sur { $name }, la somme des chiffres donne le nombre du cercle.
    }
rule-region-sum = { UPPER_FIRST($name) } a la même somme dans chaque région, donc { $one } est égale à { $other }.
rule-white-dot =
    { $number ->
        [1] { UPPER_FIRST($name) } sont reliées par un point blanc, donc leurs chiffres sont consécutifs.
       *[other] { UPPER_FIRST($name) } sont reliées par un point blanc, donc leurs chiffres diffèrent de { $number }.
    }
rule-black-dot =
    { $number ->
        [2] { UPPER_FIRST($name) } sont reliées par un point noir, donc l’une vaut le double de l’autre.
       *[other] { UPPER_FIRST($name) } sont reliées par un point noir, donc l’une vaut { $number } fois l’autre.
    }
rule-whispers = Sur { $name }, deux chiffres voisins diffèrent d’au moins { $number }.
rule-sandwich = Dans { $name }, les chiffres entre le 1 et le { $number } ont pour somme { $total }.
rule-quadruple = Les cases { FORM($name, "de") } doivent contenir { $digits }.
rule-renban = { UPPER_FIRST($name) } contient { $amount } chiffres consécutifs, dans n’importe quel ordre.
rule-other =
    { $kind ->
        [thermo] Sur { $name }, les chiffres augmentent à partir du bulbe.
        [palindrome] { UPPER_FIRST($name) } se lit de la même façon dans les deux sens, donc les cases opposées sont égales.
        [between-line] Sur { $name }, les chiffres sont compris entre ceux des deux cercles.
        [non-consecutive] { UPPER_FIRST($name) } se touchent sans point entre elles, donc leurs chiffres ne sont pas consécutifs.
        [negative-ratio] { UPPER_FIRST($name) } se touchent sans point entre elles, donc aucune ne vaut le double de l’autre.
        [negative-xv] { UPPER_FIRST($name) } se touchent sans lettre entre elles, donc leur somme n’est ni 5 ni 10.
        [odd] { UPPER_FIRST($name) } est marquée comme impaire.
        [even] { UPPER_FIRST($name) } est marquée comme paire.
       *[other-kind] Regardez { $name }.
    }

cages-or-clues =
    { $what ->
        [cages] cages
       *[clues] contraintes
    }
derived-nudge = Faites la somme { FORM($units, "de") }. Que reste-t-il, une fois les { cages-or-clues } comptées ?
derived-whole =
    { $count ->
        [one] { UPPER_FIRST($units) } totalise { $total }.
       *[other] { UPPER_FIRST($units) } totalisent { $total }.
    }
derived-cages =
    { $count ->
        [one]
            { $place ->
                [inside] Une cage y tient tout entière, et fait { $total }.
               *[across] Une cage en dépasse, et fait { $total }.
            }
       *[other]
            { $place ->
                [inside] Les { $amount } cages qui y tiennent tout entières ({ $totals }) font { $total }.
               *[across] Avec ce qui dépasse, { $amount } cages ({ $totals }) font { $total }.
            }
    }
derived-many-totals = { $totals }, etc.
derived-counted = { $amount } { cages-or-clues }
derived-from-clues = Comparez les sommes que donnent { $clues } : les cases communes s’annulent.
derived-from-units =
    { $count ->
        [one] { UPPER_FIRST($units) } totalise { $total }. Comparez avec { $clues } : la plupart des cases s’annulent.
       *[other] { UPPER_FIRST($units) } totalisent { $total } par unité. Comparez avec { $clues } : la plupart des cases s’annulent.
    }
derived-total =
    { $count ->
        [one]
            { $place ->
                [inside] Il reste { $total } pour { $cells }.
               *[outside] Donc { $cells }, qui dépasse, vaut { $total }.
            }
       *[other]
            { $place ->
                [inside] Il reste { $total } pour { $cells }.
               *[outside] Donc { $cells }, qui dépassent, totalisent { $total }.
            }
    }
derived-balance =
    { $total ->
        [0] Donc { $one } est égale à { $other }.
       *[other] Donc { $one } vaut { $total } de plus que { $other }.
    }
derived-doubled =
    { $count ->
        [one] Dans cette somme, { $cells } compte double.
       *[other] Dans cette somme, { $cells } comptent double.
    }

sum-filled =
    { $filled-count ->
        [1] Une case a déjà son { $filled-total }
       *[other] Les cases remplies font { $filled-total }
    }
sum-rest =
    { $count ->
        [one] { sum-filled }, ce qui laisse { $total } pour la dernière.
       *[other] { sum-filled }, ce qui laisse { $total } pour les { $amount } autres.
    }
sum-combinations =
    { $from ->
        [any] En { $amount } cases, on ne peut faire { $total } qu’avec { $ways }.
        [unused] En { $amount } cases et sans répétition, on ne peut faire { $total } qu’avec { $ways }.
       *[candidates] Vu les candidats de ces { $amount } cases, on ne peut faire { $total } qu’avec { $ways }.
    }
sum-too-high =
    { $count ->
        [one] L’autre case vaut au moins { $total }, donc { $digits } { FORM($place, "en") }, c’est trop.
       *[other] Les autres cases font au moins { $total }, donc { $digits } { FORM($place, "en") }, c’est trop.
    }
sum-too-low =
    { $count ->
        [one] L’autre case vaut au plus { $total }, donc { $digits } { FORM($place, "en") }, c’est trop peu.
       *[other] Les autres cases font au plus { $total }, donc { $digits } { FORM($place, "en") }, c’est trop peu.
    }
sum-twin = Avec { $digit } { FORM($place, "en") }, l’autre case vaudrait aussi { $digit }, or elles doivent différer.
sum-no-match =
    { $count ->
        [one] Avec { $digits } { FORM($place, "en") }, l’autre case devrait valoir { $totals }, ce qui est impossible.
       *[other] Avec { $digits } { FORM($place, "en") }, les autres cases devraient faire { $totals }, ce qui est impossible.
    }
others-likewise = Le même raisonnement vaut pour les autres cases.

side-circle = le cercle
side-arrow = la somme de la flèche
side-cells =
    { $count ->
        [one] { $cells }
       *[other] la somme { FORM($cells, "de") }
    }
side-plus = { $name } plus { $total }
side-less = { $name } moins { $total }
balance-other-full = { UPPER_FIRST($other) } vaut { $total }.
balance-so-far = Pour l’instant, { $name } vaut { $total }, et il lui manque { $digit }.
balance-too-high =
    { $role ->
        [whole] { UPPER_FIRST($other) } vaut au plus { $total }, donc { $name } ne peut pas valoir { $digits }.
       *[part] Avec { $digits } { FORM($place, "en") }, { $name } vaudrait au moins { $own-total }, mais { $other } vaudrait au plus { $total }.
    }
balance-too-low =
    { $role ->
        [whole] { UPPER_FIRST($other) } vaut au moins { $total }, donc { $name } ne peut pas valoir { $digits }.
       *[part] Avec { $digits } { FORM($place, "en") }, { $name } vaudrait au plus { $own-total }, mais { $other } vaudrait au moins { $total }.
    }
balance-no-match = Avec { $digits } { FORM($place, "en") }, aucun choix des autres candidats ne fait concorder les sommes.

must-hold-one = Quoi qu’on y mette, ces cases contiennent { $wanted }, et chaque place de ce { $digit } voit { $candidates }.
must-hold-several = Quoi qu’on y mette, ces cases contiennent { $digits }. Une case qui y voit toutes les places d’un chiffre ne peut pas le recevoir.

only-one-fits = Parmi les candidats { $digits }, seul le { $digit } convient.
no-way-with = Avec { $digits } { FORM($place, "en") }, on ne pourrait pas remplir le reste.
no-partner-at-all = Aucun chiffre ne peut aller avec { $digits }.
partner-is-placed = Le { $digit } déjà placé ne peut pas aller avec { $digits }.
no-partner = Si { $place } valait { $digits }, { $other } devrait valoir { $needed }, ce qui est impossible.
no-partner-among = Si { $place } valait { $digits }, { $other } ne pourrait pas valoir { $left }, et elle n’a pas d’autre candidat.
thermo-least = En montant depuis le bulbe, ils valent au moins { $digits }.
thermo-most = En descendant depuis la pointe, ils valent au plus { $digits }.
between-ends = Les cercles ne peuvent valoir ni moins de { $low-digit } ni plus de { $high-digit }, donc les chiffres de la ligne sont strictement entre ces deux valeurs.
renban-runs =
    { $from ->
        [any] C’est la suite { $runs }.
       *[candidates] Ce ne peut plus être que la suite { $runs }.
    }
whisper-no-middle = Aucun chiffre n’est aussi éloigné de { $digits }.
whisper-turns =
    { $level ->
        [high] Grands et petits chiffres alternent donc. { UPPER_FIRST($place) } en a un grand, ce qui décide du reste.
       *[low] Grands et petits chiffres alternent donc. { UPPER_FIRST($place) } en a un petit, ce qui décide du reste.
    }
sandwich-rest =
    { $count ->
        [0] Il n’y a qu’une case entre eux.
        [one] Une case y a déjà son { $total }, ce qui laisse { $digit } pour l’autre.
       *[other] Les cases remplies y font { $total }, ce qui laisse { $digit } pour la dernière.
    }
sandwich-empty = Les deux sont donc côte à côte.
sandwich-fillings = Ce ne peut être que { $ways }.
sandwich-lengths = Nombre de cases nécessaires : { $amounts }.
sandwich-no-room = Pour { $candidates }, aucune place ne convient pour l’autre extrémité.
sandwich-no-filling =
    { $ends ->
        [placed] Vu la place du 1 et du { $number }, la somme exclut { $candidates }.
       *[open] Où qu’aillent le 1 et le { $number }, la somme exclut { $candidates }.
    }
quadruple-needs-cells =
    { $count ->
        [one] L’un de ces chiffres doit occuper { $place }, donc rien d’autre ne peut y aller.
       *[other] Ces chiffres doivent occuper { $place }, donc rien d’autre ne peut y aller.
    }
quadruple-no-room = Avec { $candidates }, il resterait trop peu de cases pour les autres chiffres.

ways-partner = Considérez en même temps { $name }.
ways-listed =
    { $count ->
        [one] Il y a une seule façon de remplir les cases vides, dans l’ordre de lecture : { $ways }.
       *[other] Il y a { $amount } façons de remplir les cases vides, dans l’ordre de lecture : { $ways }.
    }
ways-counted = Il y a { $amount } façons de remplir les cases vides.
ways-broken-listed =
    { $count ->
        [one] La façon { $ways } ne laisserait { $outcome }.
       *[other] Les façons { $ways } ne laisseraient { $outcome }.
    }
ways-broken-counted = Parmi elles, { $amount } ne laisseraient { $outcome }.
ways-together = Essayez chacune avec { $other }.
ways-joint-result = Chaque couple compatible élimine { $candidates }.
neighbour-cell =
    { $role ->
        [need] chaque candidat { FORM($place, "de") }
       *[lack] aucun chiffre pour { $place }
    }
neighbour-unit =
    { $role ->
        [need] chaque place du { $digit } dans { $unit }
       *[lack] aucune place au { $digit } dans { $unit }
    }
neighbour-part =
    { $role ->
        [need] chaque façon de respecter { $name }
       *[lack] aucun moyen de respecter { $name }
    }
ways-never-use =
    { $which ->
        [all] Aucune façon n’utilise { $candidates }.
       *[rest] Aucune autre façon n’utilise { $candidates }.
    }
ways-always-see =
    { $which ->
        [all] Chaque façon place le même chiffre dans une case qui voit { $candidates }.
       *[rest] Chacune des autres façons place le même chiffre dans une case qui voit { $candidates }.
    }

leftovers-nudge =
    { $kind ->
        [window] Regardez { $units }. Que reste-t-il hors des fenêtres ?
       *[region] Comparez { $units } avec les régions qui s’y trouvent en majeure partie.
    }
hidden-window = { UPPER_FIRST($units) } contiennent trois fois chaque chiffre, et leurs deux fenêtres le prennent deux fois. Donc { $cells } contiennent une fois chaque chiffre : c’est une fenêtre cachée.
last-hidden-window = Les quatre fenêtres et les quatre fenêtres cachées voisines prennent huit fois chaque chiffre. Donc { $cells } contiennent une fois chaque chiffre : c’est une fenêtre cachée de plus.
window-has = Elle a déjà son { $digit }.
window-needs = Son { $digit } est forcément { FORM($place, "en") }.
leftovers-overlap =
    { $count ->
        [one] { UPPER_FIRST($units) } contient les mêmes chiffres que la région qui s’y trouve en majeure partie.
       *[other] { UPPER_FIRST($units) } contiennent les mêmes chiffres que les { $amount } régions qui s’y trouvent en majeure partie.
    }
leftovers-same =
    { $count ->
        [one] Retirez les cases communes : { $one } doit avoir le même chiffre que { $other }.
       *[other] Retirez les cases communes : { $one } doivent avoir les mêmes chiffres que { $other }.
    }
leftovers-none =
    { $count ->
        [0] Il n’y a pas de place pour { $wanted } { FORM($other, "en") }.
       *[other] Il n’y a pas de place pour un autre { $digit } { FORM($other, "en") }.
    }
leftovers-needs =
    { $count ->
        [0] Il y a { $wanted } { FORM($other, "en") }, et son pendant { FORM($own, "en") } est forcément { FORM($place, "en") }.
       *[other] Les { $digit } sont plus nombreux { FORM($other, "en") } qu’ils ne le sont { FORM($own, "en") }, et le suivant est forcément { FORM($place, "en") }.
    }
