box-by-number = Block { $number }
window-name =
    { $number ->
        [1] das Fenster oben links
        [3] das Fenster oben rechts
        [7] das Fenster unten links
       *[9] das Fenster unten rechts
    }
falling-diagonal-name = die Diagonale von oben links
rising-diagonal-name = die Diagonale von unten links
shape-kind =
    { $kind ->
        [box] Block
        [region] Region
        [extra-region] Zusatzregion
        [disjoint-groups] Positionsgruppe
        [killer] Käfig
        [little-killer] Diagonale
        [arrow] Pfeil
        [thermo] Thermometer
        [renban] Renban-Linie
        [whispers] Flüsterlinie
        [palindrome] Palindrom
        [between-line] Zwischenlinie
        [region-sum] Summenlinie
        [quadruple] Quadrupel
       *[other-kind] Bedingung
    }
shape-shaded = { shape-article } schattierte { shape-kind }
shape-at = { shape-article } { shape-kind } bei { FORM($place, "dativ") }
regions-at = die Regionen bei { FORM($cells, "dativ") }
name-with-sum = { $name } (Summe { $total })
sandwich-name = die Sandwich-Summe { FORM(FORM($name, "dativ"), "von") }
derived-sum-name = die Summe { FORM(FORM($cells, "dativ"), "in") } ({ $total }, errechnet aus den Einheiten und Bedingungen dort)
derived-balance-name = die Bilanz zwischen { FORM($cells, "dativ") } (errechnet aus den Einheiten und Bedingungen dort)
cells-rule-name =
    { $kind ->
        [white-dot] der weiße Punkt zwischen { FORM(FORM($cells, "felder"), "dativ") }
        [black-dot] der schwarze Punkt zwischen { FORM(FORM($cells, "felder"), "dativ") }
        [xv] der Buchstabe zwischen { FORM(FORM($cells, "felder"), "dativ") }
        [negative-xv] der fehlende Buchstabe zwischen { FORM(FORM($cells, "felder"), "dativ") }
        [odd] die Markierung „ungerade“ { FORM(FORM($cells, "dativ"), "in") }
        [even] die Markierung „gerade“ { FORM(FORM($cells, "dativ"), "in") }
       *[no-dot] der fehlende Punkt zwischen { FORM(FORM($cells, "felder"), "dativ") }
    }
all-those-candidates = diese Kandidaten
run-name = { $low-digit } bis { $high-digit }

extra-peers =
    { $kind ->
        [diagonal] Felder auf einer markierten Diagonale sehen einander.
        [anti-knight] Felder im Abstand eines Springerzugs sehen einander.
        [anti-king] Felder, die sich an einer Ecke berühren, sehen einander.
        [disjoint-groups] Felder an derselben Position in ihren Blöcken sehen einander.
       *[shape] Felder { in-same-shape } { shape-kind } sehen einander.
    }

clue-nudge = Sieh dir { FORM($name, "akkusativ") } an. Was lässt die Regel dort zu?
rule-sum = { UPPER_FIRST($name) } hat die Summe { $total }.
rule-xv =
    { $total ->
        [5] Zwischen { FORM(FORM($name, "felder"), "dativ") } steht ein V, also ergeben sie zusammen 5.
       *[10] Zwischen { FORM(FORM($name, "felder"), "dativ") } steht ein X, also ergeben sie zusammen 10.
    }
rule-arrow =
    { $count ->
        [one] Die Ziffern auf { FORM($name, "dativ") } ergeben zusammen die Ziffer im Kreis.
       *[other] Die Ziffern auf { FORM($name, "dativ") } ergeben zusammen die Zahl im Kreis.
    }
rule-region-sum = { UPPER_FIRST($name) } hat in jeder Region dieselbe Summe, also ist { $one } so groß wie { $other }.
rule-white-dot =
    { $number ->
        [1] Zwischen { FORM(FORM($name, "felder"), "dativ") } liegt ein weißer Punkt, also folgen ihre Ziffern aufeinander.
       *[other] Zwischen { FORM(FORM($name, "felder"), "dativ") } liegt ein weißer Punkt, also unterscheiden sich ihre Ziffern um { $number }.
    }
rule-black-dot =
    { $number ->
        [2] Zwischen { FORM(FORM($name, "felder"), "dativ") } liegt ein schwarzer Punkt, also ist eine Ziffer das Doppelte der anderen.
       *[other] Zwischen { FORM(FORM($name, "felder"), "dativ") } liegt ein schwarzer Punkt, also ist eine Ziffer das { $number }-Fache der anderen.
    }
rule-whispers = Nachbarn auf { FORM($name, "dativ") } unterscheiden sich um mindestens { $number }.
rule-sandwich = { UPPER_FIRST(FORM(FORM($name, "dativ"), "in")) } haben die Ziffern zwischen der 1 und der { $number } die Summe { $total }.
rule-quadruple = Die Felder um { FORM($name, "akkusativ") } müssen { $digits } enthalten.
rule-renban = { UPPER_FIRST($name) } enthält { $amount } aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
rule-other =
    { $kind ->
        [thermo] Die Ziffern auf { FORM($name, "dativ") } steigen von der Kugel aus an.
        [palindrome] { UPPER_FIRST($name) } liest sich von beiden Enden gleich, also stimmen gegenüberliegende Felder überein.
        [between-line] Die Ziffern auf { FORM($name, "dativ") } liegen zwischen denen in den beiden Kreisen.
        [non-consecutive] { UPPER_FIRST(FORM($name, "felder")) } grenzen ohne Punkt aneinander, also folgen ihre Ziffern nicht aufeinander.
        [negative-ratio] { UPPER_FIRST(FORM($name, "felder")) } grenzen ohne Punkt aneinander, also ist keine Ziffer das Doppelte der anderen.
        [negative-xv] { UPPER_FIRST(FORM($name, "felder")) } grenzen ohne Buchstaben aneinander, also ergeben sie zusammen weder 5 noch 10.
        [odd] { UPPER_FIRST($name) } ist als ungerade markiert.
        [even] { UPPER_FIRST($name) } ist als gerade markiert.
       *[other-kind] Sieh dir { FORM($name, "akkusativ") } an.
    }

cages-or-clues =
    { $what ->
        [cages] Käfige
       *[clues] Bedingungen
    }
derived-nudge = Rechne { FORM($units, "akkusativ") } zusammen. Was lassen die { cages-or-clues } dort übrig?
derived-whole =
    { $count ->
        [one] { UPPER_FIRST($units) } hat die Summe { $total }.
       *[other] { UPPER_FIRST($units) } haben zusammen die Summe { $total }.
    }
derived-cages =
    { $count ->
        [one]
            { $place ->
                [inside] Ein Käfig liegt ganz darin und ergibt { $total }.
               *[across] Ein Käfig ragt hinaus und ergibt { $total }.
            }
       *[other]
            { $place ->
                [inside] Die { $amount } Käfige, die ganz darin liegen ({ $totals }), ergeben { $total }.
               *[across] Mit dem, was hinausragt, ergeben { $amount } Käfige dort ({ $totals }) zusammen { $total }.
            }
    }
derived-many-totals = { $totals } usw.
derived-counted = { $amount } { cages-or-clues }
derived-from-clues = Verrechne { FORM($clues, "akkusativ") } miteinander, dann heben sich die gemeinsamen Felder auf.
derived-from-units =
    { $count ->
        [one] { UPPER_FIRST($units) } hat die Summe { $total }. Rechne { FORM($clues, "akkusativ") } dagegen, dann heben sich die meisten Felder auf.
       *[other] { UPPER_FIRST($units) } haben jeweils die Summe { $total }. Rechne { FORM($clues, "akkusativ") } dagegen, dann heben sich die meisten Felder auf.
    }
derived-total =
    { $count ->
        [one]
            { $place ->
                [inside] Für { FORM($cells, "akkusativ") } bleibt also { $total }.
               *[outside] { UPPER_FIRST($cells) } ragt hinaus und ist also { $total }.
            }
       *[other]
            { $place ->
                [inside] Für { FORM($cells, "akkusativ") } bleibt also die Summe { $total }.
               *[outside] { UPPER_FIRST(FORM($cells, "felder")) } ragen hinaus und ergeben also zusammen { $total }.
            }
    }
derived-balance =
    { $total ->
        [0] Also ist { $one } so groß wie { $other }.
       *[other] Also ist { $one } um { $total } größer als { $other }.
    }
derived-doubled =
    { $count ->
        [one] In dieser Summe zählt { $cells } doppelt.
       *[other] In dieser Summe zählen { $cells } doppelt.
    }

sum-filled =
    { $filled-count ->
        [one] In einem Feld steht schon die { $filled-total }
       *[other] Die ausgefüllten Felder ergeben { $filled-total }
    }
sum-rest =
    { $count ->
        [one] { sum-filled }, also bleibt { $total } für das letzte.
       *[other] { sum-filled }, also bleibt { $total } für die anderen { $amount }.
    }
sum-combinations =
    { $from ->
        [any] In { $amount } Feldern lässt sich { $total } nur mit { $ways } bilden.
        [unused] Ohne Wiederholung lässt sich { $total } in { $amount } Feldern nur mit { $ways } bilden.
       *[candidates] Aus den Kandidaten dieser { $amount } Felder lässt sich { $total } nur mit { $ways } bilden.
    }
sum-too-high =
    { $count ->
        [one] Das andere Feld ist mindestens { $total }, also ist { $digits } { FORM(FORM($place, "dativ"), "in") } zu viel.
       *[other] Die anderen Felder ergeben mindestens { $total }, also ist { $digits } { FORM(FORM($place, "dativ"), "in") } zu viel.
    }
sum-too-low =
    { $count ->
        [one] Das andere Feld ist höchstens { $total }, also ist { $digits } { FORM(FORM($place, "dativ"), "in") } zu wenig.
       *[other] Die anderen Felder ergeben höchstens { $total }, also ist { $digits } { FORM(FORM($place, "dativ"), "in") } zu wenig.
    }
sum-twin = Mit { $digit } { FORM(FORM($place, "dativ"), "in") } wäre auch das andere Feld eine { $digit }, sie müssen aber verschieden sein.
sum-no-match =
    { $count ->
        [one] Mit { $digits } { FORM(FORM($place, "dativ"), "in") } müsste das andere Feld { $totals } sein, und das geht nicht.
       *[other] Mit { $digits } { FORM(FORM($place, "dativ"), "in") } müssten die anderen Felder { $totals } ergeben, und das geht nicht.
    }
others-likewise = Für die anderen Felder gilt derselbe Schluss.

side-circle = der Kreis
side-arrow = die Pfeilsumme
side-cells =
    { $count ->
        [one] { $cells }
       *[other] die Summe { FORM(FORM($cells, "dativ"), "in") }
    }
side-plus = { $name } plus { $total }
side-less = { $name } minus { $total }
balance-other-full = { UPPER_FIRST($other) } ist { $total }.
balance-so-far = Bisher ist { $name } { $total }, es fehlt also noch eine { $digit }.
balance-too-high =
    { $role ->
        [whole] { UPPER_FIRST($other) } ist höchstens { $total }, also kann { $name } nicht { $digits } sein.
       *[part] Mit { $digits } { FORM(FORM($place, "dativ"), "in") } wäre { $name } mindestens { $own-total }, { $other } aber höchstens { $total }.
    }
balance-too-low =
    { $role ->
        [whole] { UPPER_FIRST($other) } ist mindestens { $total }, also kann { $name } nicht { $digits } sein.
       *[part] Mit { $digits } { FORM(FORM($place, "dativ"), "in") } wäre { $name } höchstens { $own-total }, { $other } aber mindestens { $total }.
    }
balance-no-match = Mit { $digits } { FORM(FORM($place, "dativ"), "in") } werden die Summen bei keiner Wahl der anderen Kandidaten gleich.

must-hold-one = Wie man diese Felder auch füllt, { $wanted } ist immer dabei, und jeder Platz für diese { $digit } sieht { FORM($candidates, "akkusativ") }.
must-hold-several = Wie man diese Felder auch füllt, { $digits } sind immer dabei. Ein Feld, das dort alle Plätze einer dieser Ziffern sieht, kann sie nicht enthalten.

only-one-fits = Von den Kandidaten { $digits } passt nur die { $digit }.
no-way-with = Mit { $digits } { FORM(FORM($place, "dativ"), "in") } ließe sich der Rest nicht füllen.
no-partner-at-all = Zu { $digits } passt keine Ziffer.
partner-is-placed = Die { $digit } dort passt nicht zu { $digits }.
no-partner = Stünde { FORM(FORM($place, "dativ"), "in") } die { $digits }, müsste { FORM(FORM($other, "dativ"), "in") } die { $needed } stehen, und das geht nicht.
no-partner-among = Stünde { FORM(FORM($place, "dativ"), "in") } die { $digits }, könnte { FORM(FORM($other, "dativ"), "in") } keine { $left } stehen, und etwas anderes passt dort nicht.
thermo-least = Von der Kugel aufwärts gezählt sind sie mindestens { $digits }.
thermo-most = Von der Spitze abwärts gezählt sind sie höchstens { $digits }.
between-ends = In die Kreise passt nichts unter { $low-digit } und nichts über { $high-digit }, also hat die Linie nur Ziffern dazwischen.
renban-runs =
    { $from ->
        [any] Das ist die Folge { $runs }.
       *[candidates] Nur die Folge { $runs } passt noch.
    }
whisper-no-middle = Keine Ziffer ist so weit von { $digits } entfernt.
whisper-turns =
    { $level ->
        [high] Hohe und niedrige Ziffern wechseln sich also ab. { UPPER_FIRST(FORM(FORM($place, "dativ"), "in")) } steht eine hohe, und das legt den Rest fest.
       *[low] Hohe und niedrige Ziffern wechseln sich also ab. { UPPER_FIRST(FORM(FORM($place, "dativ"), "in")) } steht eine niedrige, und das legt den Rest fest.
    }
sandwich-rest =
    { $count ->
        [0] Zwischen ihnen liegt nur ein Feld.
        [one] In einem Feld dort steht schon die { $total }, also bleibt { $digit } für das andere.
       *[other] Die ausgefüllten Felder dort ergeben { $total }, also bleibt { $digit } für das letzte.
    }
sandwich-empty = Die beiden stehen also direkt nebeneinander.
sandwich-fillings = Das geht nur mit { $ways }.
sandwich-lengths = Dafür braucht es { $amounts } Felder.
sandwich-no-room = Für { FORM($candidates, "akkusativ") } gibt es keinen passenden Platz für das andere Ende.
sandwich-no-filling =
    { $ends ->
        [placed] So wie die 1 und die { $number } stehen, geht die Summe mit { FORM($candidates, "dativ") } nicht auf.
       *[open] Wo die 1 und die { $number } auch stehen, mit { FORM($candidates, "dativ") } geht die Summe nicht auf.
    }
quadruple-needs-cells =
    { $count ->
        [one] Für eine dieser Ziffern wird { $place } gebraucht, also passt dort nichts anderes.
       *[other] Dafür werden { FORM($place, "felder") } gebraucht, also passt dort nichts anderes.
    }
quadruple-no-room = Mit { FORM($candidates, "dativ") } blieben zu wenige Felder für den Rest.

ways-partner = Nimm { FORM($name, "akkusativ") } hinzu.
ways-listed =
    { $count ->
        [one] Für die leeren Felder gibt es eine Belegung, in Leserichtung: { $ways }.
       *[other] Für die leeren Felder gibt es { $amount } Belegungen, in Leserichtung: { $ways }.
    }
ways-counted = Für die leeren Felder gibt es { $amount } Belegungen.
ways-broken-listed =
    { $count ->
        [one] Die Belegung { $ways } ließe { $outcome } übrig.
       *[other] Die Belegungen { $ways } ließen { $outcome } übrig.
    }
ways-broken-counted = Davon ließen { $amount } { $outcome } übrig.
ways-together = Probiere jede davon mit { $other }.
ways-joint-result = Jedes Paar, das zusammenpasst, schließt { FORM($candidates, "akkusativ") } aus.
# [need] is in the dative, and [lack] in the accusative.
neighbour-cell =
    { $role ->
        [need] jedem Kandidaten { FORM(FORM($place, "dativ"), "in") }
       *[lack] keine Ziffer für { FORM($place, "akkusativ") }
    }
neighbour-unit =
    { $role ->
        [need] jedem Platz der { $digit } { FORM(FORM($unit, "dativ"), "in") }
       *[lack] keinen Platz für die { $digit } { FORM(FORM($unit, "dativ"), "in") }
    }
neighbour-part =
    { $role ->
        [need] jeder Belegung für { FORM($name, "akkusativ") }
       *[lack] keine Belegung für { FORM($name, "akkusativ") }
    }
ways-never-use =
    { $which ->
        [all] Alle Belegungen kommen ohne { FORM($candidates, "akkusativ") } aus.
       *[rest] Alle anderen Belegungen kommen ohne { FORM($candidates, "akkusativ") } aus.
    }
ways-always-see =
    { $which ->
        [all] Jede Belegung setzt dieselbe Ziffer in ein Feld, das { FORM($candidates, "akkusativ") } sieht.
       *[rest] Jede andere Belegung setzt dieselbe Ziffer in ein Feld, das { FORM($candidates, "akkusativ") } sieht.
    }

leftovers-nudge =
    { $kind ->
        [window] Sieh dir { FORM($units, "akkusativ") } an. Was lassen die Fenster übrig?
       *[region] Vergleiche { FORM($units, "akkusativ") } mit den Regionen, die größtenteils dort liegen.
    }
hidden-window = { UPPER_FIRST($units) } enthalten jede Ziffer dreimal, zweimal davon in ihren beiden Fenstern. Also enthalten { FORM($cells, "felder") } zusammen jede Ziffer einmal, als verstecktes Fenster.
last-hidden-window = Die vier Fenster und die vier versteckten daneben enthalten zusammen jede Ziffer achtmal. Also enthalten { FORM($cells, "felder") } zusammen jede Ziffer einmal, als weiteres verstecktes Fenster.
window-has = Es hat seine { $digit } schon.
window-needs = Seine { $digit } kann nur { FORM(FORM($place, "dativ"), "in") } stehen.
leftovers-overlap =
    { $count ->
        [one] { UPPER_FIRST($units) } enthält dieselben Ziffern wie die Region, die größtenteils darin liegt.
       *[other] { UPPER_FIRST($units) } enthalten dieselben Ziffern wie die { $amount } Regionen, die größtenteils darin liegen.
    }
leftovers-same =
    { $count ->
        [one] Lässt man die gemeinsamen Felder weg, muss { FORM(FORM($one, "dativ"), "in") } dieselbe Ziffer stehen wie { FORM(FORM($other, "dativ"), "in") }.
       *[other] Lässt man die gemeinsamen Felder weg, müssen { FORM(FORM($one, "dativ"), "in") } dieselben Ziffern stehen wie { FORM(FORM($other, "dativ"), "in") }.
    }
leftovers-none =
    { $count ->
        [0] { UPPER_FIRST(FORM(FORM($other, "dativ"), "in")) } ist kein Platz für { $wanted }.
       *[other] { UPPER_FIRST(FORM(FORM($other, "dativ"), "in")) } ist kein Platz für eine weitere { $digit }.
    }
leftovers-needs =
    { $count ->
        [0] { UPPER_FIRST(FORM(FORM($other, "dativ"), "in")) } steht { $wanted }, und ihr Gegenstück { FORM(FORM($own, "dativ"), "in") } kann nur { FORM(FORM($place, "dativ"), "in") } stehen.
       *[other] { UPPER_FIRST(FORM(FORM($other, "dativ"), "in")) } steht die { $digit } öfter als { FORM(FORM($own, "dativ"), "in") }, und die nächste kann nur { FORM(FORM($place, "dativ"), "in") } stehen.
    }
