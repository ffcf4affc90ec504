all-rows = les lignes { $numbers }
all-columns = les colonnes { $numbers }
any-row = la ligne { $numbers }
any-column = la colonne { $numbers }
# La matière de cells-in-line, avant que « la case » ou « les cases » remplace ses articles.
line-and-crossings = { $line }, { $crossings }
cells-in-line = { FORM(line-and-crossings, "cases") }
groups-next = { FORM($groups, "tete") } ; { FORM($next, "suite") }
groups-two-and = { $groups }, et { $last }
groups-two-or = { $groups }, ou { $last }
groups-many-and = { $groups } ; et { FORM($last, "suite") }
groups-many-or = l’une { FORM($groups, "parmi") } ; ou { FORM($last, "suite") }
digits-in-cells = { FORM($digits, "le") } { FORM($cells, "en") }

cells-by-letter =
    { $count ->
        [one] la case { $letters }
       *[other] les cases { $letters }
    }
any-by-letter = la case { $letters }
cells-marked = les cases marquées { $letters }
cells-outlined =
    { $count ->
        [one] la case encadrée
       *[other] les cases encadrées
    }
cells-shaded =
    { $count ->
        [one] la case surlignée
       *[other] les cases surlignées
    }
cells-shaded-counted = les { count-in-words } cases surlignées
cell-dashed = la case en pointillé
one-of-cells = l’une { FORM($cells, "parmi") }
digit-or-digits =
    { $count ->
        [one] le { $digit }
       *[other] les { $digit }
    }
struck-in-red = { $digits } en rouge
all-struck-in-red = les candidats en rouge
digits-ringed = { $digits } (voir les cercles)
a-ringed-digit =
    { $count ->
        [one] le { $digit } entouré
       *[other] un { $digit } entouré
    }
crossed-out-digits =
    { $count ->
        [one] le { $digit } barré
       *[other] les { $digit } barrés
    }
tint-red = rouge

a-digit = un { $digit }
a-last-digit = un { $last-digit }
# Au féminin : ce qui se compte à l’unité est une case, une cage, une étape ou une façon.
count-in-words =
    { $count ->
        [0] zéro
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
unit-kind =
    { $kind ->
        [row] ligne
        [column] colonne
        [box] bloc
        [region] région
        [diagonal] diagonale
        [window] fenêtre
        [killer] cage
       *[group] groupe
    }
# Le démonstratif, accordé avec unit-kind.
this-unit =
    { $kind ->
        [row] cette
        [column] cette
        [region] cette
        [diagonal] cette
        [window] cette
        [killer] cette
       *[group] ce
    } { unit-kind }
shares-a-unit-with =
    { $sight ->
        [box] partage une ligne, une colonne ou un bloc avec
       *[any] voit
    }
share-a-unit-with =
    { $sight ->
        [box] partagent une ligne, une colonne ou un bloc avec
       *[any] voient
    }
its-units =
    { $sight ->
        [box] Sa ligne, sa colonne et son bloc
       *[any] Les cases qu’elle voit
    }

# Ces affirmations suivent « que » et « si » sans élision : elles ne commencent pas par une voyelle.
is-there =
    { $cell-count ->
        [one] { $cells } vaut { $digit }
       *[other] le { $digit } est { FORM($cells, "en") }
    }
is-not-there =
    { $cell-count ->
        [one] { $cells } ne vaut pas { $digit }
       *[other] le { $digit } est absent { FORM($cells, "de") }
    }
is-one-of = { $place } vaut { $digits }

step-place = { UPPER_FIRST($place) } vaut { $digit }.
step-rule-out = Éliminez { $candidates }.
step-opens-up =
    { $count ->
        [0] Vous pourrez ensuite remplir { $place }.
        [one] Encore une étape, et vous pourrez remplir { $place }.
       *[other] Encore { count-in-words } étapes, et vous pourrez remplir { $place }.
    }
step-all-see =
    { $count ->
        [1] Cette case { shares-a-unit-with } { $candidates }.
        [2] Ces deux cases { share-a-unit-with } { $candidates }.
       *[other] Chacune de ces cases { shares-a-unit-with } { $candidates }.
    }
clash-sees = ce chiffre voit { $candidates }
clash-fills = ce chiffre chasse { $candidates }
nudge-where-digit-goes = Cherchez où peut aller le { $digit } dans { $units }.

naked-single-nudge = Regardez { $place }. Que peut-on encore y mettre ?
naked-single = { its-units } contiennent déjà tous les autres chiffres : { $digits }.
naked-single-seen = { its-units } contiennent déjà { $digits }.
naked-single-earlier =
    { $count ->
        [one] { UPPER_FIRST(FORM($digits, "le")) } y a déjà été éliminé : il ne reste que le { $digit }.
       *[other] { UPPER_FIRST(FORM($digits, "le")) } y ont déjà été éliminés : il ne reste que le { $digit }.
    }
full-house-nudge = Regardez { $unit }. Il n’y manque presque rien.
full-house = C’est la dernière case vide { FORM($unit, "de") }, où il ne manque que le { $digit }.
hidden-single-nudge = Regardez { $unit }. Un chiffre n’y a plus qu’une place.
hidden-single = Dans { $unit }, il ne reste qu’une place pour le { $digit }.
hidden-single-earlier = Une étape précédente a éliminé { $candidates }.
hidden-single-blocked =
    { $count ->
        [one] L’autre case vide { shares-a-unit-with } { $blockers }.
       *[other] Chacune des autres cases vides { shares-a-unit-with } { $blockers }.
    }
hidden-single-rest-blocked =
    { $count ->
        [one] La case vide restante { shares-a-unit-with } { $blockers }.
       *[other] Chaque case vide restante { shares-a-unit-with } { $blockers }.
    }

naked-subset-nudge = Cherchez dans { $unit } { count-in-words } cases qui n’ont que { count-in-words } candidats en tout.
naked-subset = Dans { $unit }, { FORM($place, "sujet") } ne peuvent valoir que { $digits }. Ces { count-in-words } cases prennent les { count-in-words } chiffres, donc aucune autre case de { this-unit } ne peut les recevoir.
hidden-subset-nudge = Cherchez dans { $unit } { count-in-words } chiffres qui ne peuvent aller que dans { count-in-words } cases.
hidden-subset = Dans { $unit }, les chiffres { $digits } peuvent seulement aller { FORM($place, "en") }. Cela fait { count-in-words } chiffres pour { count-in-words } cases, donc rien d’autre ne peut y aller.
sue-de-coq-nudge = Regardez les cases où { $line-unit } croise { $box-unit }.
sue-de-coq-crossing = Là où { $line-unit } croise { $box-unit }, { $place } n’admettent que { $digits }.
sue-de-coq-elsewhere =
    { $cell-count ->
        [one] Ailleurs dans { this-unit }, { $place } n’admet que { $digits }.
       *[other] Ailleurs dans { this-unit }, { $place } n’admettent que { $digits }.
    }
sue-de-coq-supply = Ces cases peuvent utiliser { $line-digits } une fois dans { $line-unit }, et { $box-digits } une fois dans { $box-unit }.
sue-de-coq-crossing-supply = L’intersection peut utiliser { $digits } une fois.
sue-de-coq-tight = C’est juste assez pour les { count-in-words } cases, donc chaque chiffre y est pris.

base-units =
    { $base-kind ->
        [row] lignes
        [column] colonnes
        [box] blocs
        [region] régions
       *[mixed] unités
    }
cover-units =
    { $cover-kind ->
        [row] lignes
        [column] colonnes
        [box] blocs
        [region] régions
       *[mixed] unités
    }
locked-candidates = { UPPER_FIRST($base) } a forcément son { $digit } { FORM($place, "en") }. Ces cases sont toutes dans { $cover }, donc le reste de { this-unit } ne peut pas contenir de { $digit }.
crossover = { UPPER_FIRST($unit) } a forcément son { $digit } { FORM($place, "en") }.
locked-blocked = Dans le reste { FORM($base, "de") }, chaque case vide voit { $blockers }.
locked-earlier = Dans { $base }, une étape précédente a éliminé { crossed-out-digits }.
fish = { UPPER_FIRST($base) } ne peuvent placer leur { $digit } que dans { $cover }.
fish-with-fins =
    { $count ->
        [one] { UPPER_FIRST($base) } ne peuvent placer leur { $digit } que dans { $cover }, ou { FORM($fins, "en") } (la nageoire).
       *[other] { UPPER_FIRST($base) } ne peuvent placer leur { $digit } que dans { $cover }, ou { FORM($fins, "en") } (les nageoires).
    }
fish-apart = Aucun { $digit } ne peut servir à deux de ces unités.
fish-supplies = C’est donc là que ces { count-in-words } { cover-units } ont leur { $digit }, et aucune autre de leurs cases ne peut valoir { $digit }.
fish-fin-cases =
    { $fin-count ->
        [one] Si la nageoire vaut { $digit }, elle voit { $candidates }. Sinon, les { count-in-words } { base-units } fournissent les { $digit } { FORM($cover, "de") }, où aucune autre case ne peut valoir { $digit }.
       *[other] Si une nageoire vaut { $digit }, elle voit { $candidates }. Sinon, les { count-in-words } { base-units } fournissent les { $digit } { FORM($cover, "de") }, où aucune autre case ne peut valoir { $digit }.
    }

wing-nudge = Regardez { $place }, et les cases à deux candidats qu’elle voit.
cell-is-one-of = { UPPER_FIRST($place) } vaut { $digits }.
wing-case = Si elle vaut { $pivot-digit }, { $place } vaut { $digit }.
wing-own-case = Sinon, la première case vaut elle-même { $digit }.
remote-pair-nudge = Regardez les cases qui ne peuvent valoir que { $digits }.
remote-pair = { UPPER_FIRST($cells) } ne peuvent valoir que { $digits }, et chacune voit la suivante. Les deux chiffres alternent donc : { $odd } ont l’un, et { $even } l’autre. Une case qui en voit une de chaque liste voit les deux chiffres, et ne peut recevoir ni l’un ni l’autre.

colouring-nudge =
    { $units ->
        [box] Suivez les lignes, les colonnes et les blocs où le { $digit } n’a que deux places.
       *[any] Suivez les lignes, les colonnes et les zones marquées où le { $digit } n’a que deux places.
    }
colouring-unit =
    { $units ->
        [box] une ligne, une colonne ou un bloc
       *[any] une ligne, une colonne ou une zone marquée
    }
colouring-rule = Les { $digit } colorés sont reliés deux à deux, quand ils sont les deux seuls dans { colouring-unit }. Donc soit tous ceux en { $one } sont vrais, soit tous ceux en { $other } le sont.
colouring-second-cluster = Il en va de même pour ceux en { $one } et en { $other }.
colouring-cells = { UPPER_FIRST($colour) } : { $cells }.
colouring-clash = Or deux { $digit } en { $colour } se voient, donc cette couleur est fausse.
colouring-sees-cluster = Or des { $digit } en { $colour } voient à la fois un vert et un violet, donc ceux en { $colour } sont faux dans les deux cas.
colouring-clusters-meet = Un candidat bleu en voit un vert : ces deux couleurs ne sont pas vraies ensemble, donc l’ambre ou le violet est vrai. Une case qui voit à la fois un { $digit } ambre et un { $digit } violet ne peut pas valoir { $digit }.
colouring-sees-both = Une case qui voit les deux couleurs ne peut pas valoir { $digit }.

rectangle-corners = les quatre cases où { $rows } croisent { $columns }
uniqueness-nudge = Regardez { $cells }. N’oubliez pas que la grille n’a qu’une solution.
uniqueness-swap = Si { $cells } ne contenaient que { $digits }, on pourrait échanger ces chiffres, et la grille aurait deux solutions.
uniqueness-swap-in-loop = L’échange est possible car chaque ligne, chaque colonne et chaque bloc concernés contiennent deux de ces cases.
uniqueness-no-givens = Aucune de ces cases n’était donnée au départ, donc l’échange vaut aussi pour celles qui sont remplies.
uniqueness-lost-digit = Cela reste vrai même là où l’un de ces chiffres a été éliminé depuis.
bug-nudge =
    { $count ->
        [one] Toutes les cases vides, sauf une, n’ont que deux candidats. Regardez celle-là.
       *[other] Presque toutes les cases vides n’ont que deux candidats. Regardez les exceptions.
    }
bug-one = Seule { $place } a trois candidats, et le { $digit } a trois places dans sa ligne.
bug = Sans { $candidates }, chaque case vide aurait deux candidats, et chacun figurerait deux fois dans sa ligne, sa colonne et son bloc. Une telle grille a deux solutions ou aucune, or celle-ci en a une seule.
uniqueness-exit = Donc { $place } vaut forcément { $digits }.
uniqueness-subset = Avec { $cells }, cela fait { count-in-words } cases { FORM($unit, "de") } qui prennent { $digits } : aucune autre case de cette unité ne peut les recevoir.
uniqueness-diagonal = Dans { $units }, le { $digit } ne peut aller que dans le rectangle. Donc si { $place } valait { $digit }, les deux vaudraient { $digit }. Les deux autres coins vaudraient alors { $digits }, ce qui permettrait l’échange.
uniqueness-hidden = Dans { $units }, le { $digit } ne peut aller que dans le rectangle. Donc si { $place } valait { $last-digit }, { $cells } vaudraient toutes deux { $digit }. Le dernier coin vaudrait alors { $last-digit }, ce qui permettrait l’échange.
uniqueness-locked = Dans { $units }, le { $digit } est forcément { FORM($place, "en") }. Si l’autre de ces deux cases valait { $last-digit }, l’échange serait possible.

chain-nudge = Hypothèse : { is-not-there }. Que s’ensuit-il ?
chain-suppose = Hypothèse : { $supposed }.
chain-strong-in-unit = Alors { $unit } a forcément son { $digit } { FORM($place, "en") }.
chain-strong-in-cell = Alors elle vaut { $digit }, son seul autre candidat.
chain-strong-in-set = Alors { $cells } n’admettent plus que { $digits }. Étant toutes dans { $units }, elles prennent ces { count-in-words } chiffres, et { $result }.
chain-weak-in-cell = Donc cette case ne vaut pas { $digit }.
chain-weak-in-unit = { UPPER_FIRST($unit) } a maintenant son { $digit }, donc { $result }.
chain-weak-anywhere = Où qu’aille ce { $digit }, { $result }.
chain-summary = Si { $supposed }, une chaîne de { count-in-words } liens montre que { $result }.
chain-by-arrows = Si { $supposed }, les flèches montrent que { $result }.
chain-key = En chemin, les chiffres sur fond vide sont faux, et ceux sur fond plein sont vrais.
chain-of-two-sets = Prenez d’une part { $one }, d’autre part { $other }. Chaque groupe a juste un chiffre de plus qu’il n’a de cases. Le { $digit } ne peut pas être dans les deux groupes, et celui qui en est privé prend tous ses autres chiffres.
chain-places = Dans les deux cas, { $result }.
chain-same-ends = Donc { $place } vaut forcément { $digit }.
chain-grouped-ends = Donc soit { $one }, soit { $other }.
chain-grouped-ends-seen = Chacun de ces { $digit } { shares-a-unit-with } { $candidates }.
chain-other-ends = Donc soit { $one }, et { $one-clash } ; soit { $other }, et { $other-clash }.
w-wing-nudge = Regardez { $cells }, qui ont les deux mêmes candidats.
w-wing = { UPPER_FIRST($cells) } ne peuvent valoir que { $digit } ou { $last-digit }. { UPPER_FIRST($unit) } a son { $digit } { FORM($places, "en") }. Chacune de ces places voit l’une des deux premières cases, qui ne peuvent donc pas valoir toutes deux { $digit }.
loop-closed = Nous voilà au point de départ. Si au contraire { $supposed }, la boucle se parcourt à l’envers, et chaque affirmation s’inverse.
loop-has-digit = { $unit } a son { $digit } { FORM($place, "en") }
loop-both-ways = Dans les deux sens, { $result }. Éliminez donc { $candidates }.
loop-summary = Si { $supposed }, une boucle de { count-in-words } liens fixe tour à tour chacun de ses candidats. Sinon, elle se parcourt à l’envers, et les fixe tous à l’opposé.
loop-by-arrows = Si { $supposed }, les flèches rendent vrais tous les chiffres sur fond plein. Sinon, la boucle se parcourt à l’envers, et tous ceux sur fond vide sont vrais.
loop-results = Dans les deux sens, { $results }.

forcing-cell-nudge = Essayez tour à tour chaque candidat { FORM($place, "de") }. Sur quoi s’accordent-ils ?
forcing-unit-nudge = Essayez tour à tour chaque place du { $digit } dans { $unit }. Sur quoi s’accordent-elles ?
forcing-unit-cases = { UPPER_FIRST($unit) } a son { $digit } { FORM($place, "en") }.
forcing-follow = Suivez chaque cas.
forcing-case = Cas { $number } : { $place } vaut { $digit }.
forcing-if-digit = Si elle vaut { $digit }
forcing-if-place = S’il est { FORM($place, "en") }
forcing-at-once = { $case }, { $clash }.
forcing-by-chain = { $case }, une chaîne montre que { $result }, et { $clash }.
forcing-by-arrows =
    { $dash ->
        [solid] { $case }, les flèches à trait plein { $colour } montrent que { $result }, et { $clash }.
        [dashed] { $case }, les flèches à trait discontinu { $colour } montrent que { $result }, et { $clash }.
        [dotted] { $case }, les flèches à trait pointillé { $colour } montrent que { $result }, et { $clash }.
       *[dash-dot] { $case }, les flèches à trait mixte { $colour } montrent que { $result }, et { $clash }.
    }
forcing-case-end = Cela élimine { $candidates }.
forcing-end = Tous les cas concordent.

net-nudge = Hypothèse : { $place } vaut { $digit }. Où cela mène-t-il ?
net-suppose = Hypothèse : { $place } vaut { $digit }.
net-suppose-further = Hypothèse de plus : { $place } vaut { $digit }.
net-take-back = Cette dernière hypothèse était donc fausse : { $place } ne vaut pas { $digit }.
net-cause =
    { $cause ->
        [digits] chiffres déjà placés
       *[steps] étapes précédentes
    }
net-narrowed = Alors { $part } élimine { $candidates }.
net-forced-digit = Les { net-cause } éliminent { $digits } { FORM($place, "de") }, qui vaut donc { $digit }.
net-forced-place = Le { $digit } { FORM($unit, "de") } ne peut plus être { FORM($lost, "en") }, donc { $place } vaut { $digit }.
net-last-place = Dans { $unit }, il ne reste alors qu’une place pour le { $digit } : { $place }.
net-no-digit = Mais les { net-cause } éliminent { $digits } { FORM($place, "de") }, qui n’a plus aucun candidat.
net-no-place =
    { $count ->
        [2] Mais le { $digit } a maintenant perdu ses deux places dans { $unit }.
       *[other] Mais le { $digit } n’a maintenant plus aucune place dans { $unit }.
    }
net-steps =
    { $count ->
        [one] { count-in-words } étape
       *[other] { count-in-words } étapes
    }
net-in-order = Cela fixe, dans l’ordre, les cases marquées d’une lettre.
net-trials =
    { $count ->
        [one] Une étape demande son propre essai.
       *[other] Il y a { count-in-words } étapes qui demandent leur propre essai.
    }
net-summary-no-digit = Après { net-steps }, { $place } n’a plus aucun candidat, ce qui est impossible.
net-summary-no-place = Après { net-steps }, { $unit } n’a plus de place pour le { $digit }, ce qui est impossible.
net-end = L’hypothèse de départ est donc fausse.
