kind-classic = Klassisch
kind-drawn = Eigene Regeln
kind-and-level = { $kind }, { $level }
kind-names = { $names } { $next }
size-name = { $number }×{ $number }
rule-name =
    { $rule ->
        [jigsaw] Chaos
        [x] X
        [diagonal] Diagonal
        [windoku] Windoku
        [extra-region] Zusatzregionen
        [disjoint-groups] Positionsgruppen
        [anti-knight] Anti-Springer
        [anti-king] Anti-König
        [killer] Killer
        [little-killer] Little Killer
        [sandwich] Sandwich
        [arrow] Pfeil
        [thermo] Thermo
        [kropki] Kropki
        [non-consecutive] Nicht fortlaufend
        [negative-ratio] Kein Doppeltes
        [xv] XV
        [negative-xv] Alle X und V
        [renban] Renban
        [whispers] Flüsterlinien
        [palindrome] Palindrom
        [between-line] Zwischenlinien
        [region-sum] Summenlinien
        [odd] Ungerade
        [even] Gerade
        [quadruple] Quadrupel
       *[other-rule] { $rule }
    }

rules = Regeln
rules-credit = Von { $author }.
rules-done = Alles klar
drawn-with-solution = Tipps sind aus, weil Nonet eine dieser Regeln nicht versteht ({ $unknown }). „Prüfen“ nutzt die mitgelieferte Lösung.
drawn-without-solution = Tipps und „Prüfen“ sind aus, weil Nonet eine dieser Regeln nicht versteht ({ $unknown }) und dem Rätsel keine Lösung beiliegt.
hint-drawn = Tipps sind aus, weil Nonet eine Regel dieses Rätsels nicht versteht ({ $unknown }).
check-no-solution = Nonet kennt die Lösung dieses Rätsels nicht und kann deshalb nur doppelte Ziffern markieren.
mistake-sees = Die { $digit } { FORM(FORM($place, "dativ"), "in") } ist falsch: Nach den Regeln dieses Rätsels muss sie sich von der Ziffer in { $cell } unterscheiden. Lösche sie.
mistake-breaks = Die { $digit } { FORM(FORM($place, "dativ"), "in") } ist falsch: Sie verletzt eine Bedingung ({ cell-clue }). Lösche sie.

zoom = Zoom
sums-group = Summen
sums-invite = Wähle einen Käfig für seine Kombinationen oder mehrere Felder für ihre Summe.
sums-invite-cells = Wähle mehrere Felder, um ihre Summe zu sehen.
sums-cage = Käfig { $total }
sums-strike = { $face }: { $digits } streichen
sums-none = Keine passenden Ziffern ergeben diese Summe.
sums-total =
    { $count ->
        [0] Summe { $total }
       *[other] Summe { $total } + { $count } leer
    }

draft-region-size =
    { $count ->
        [one] Die Region mit { $cell } hat ein Feld, braucht aber { $total }.
       *[other] Die Region mit { $cell } hat { $count } Felder, braucht aber { $total }.
    }

cell-region = Region { $number }
numbered-box = Block { $number }
cell-spare = nicht nötig
cell-clue =
    { $kind ->
        [rising-diagonal] steigende Diagonale
        [falling-diagonal] fallende Diagonale
        [extra-region] schattierte Region
        [killer] Käfig
        [little-killer] Diagonalsumme
        [sandwich] Sandwich-Summe
        [arrow] Pfeil
        [thermo] Thermometer
        [white-dot] weißer Punkt
        [black-dot] schwarzer Punkt
        [xv] X oder V
        [renban] Renban-Linie
        [whispers] Flüsterlinie
        [palindrome] Palindrom
        [between-line] Zwischenlinie
        [region-sum] Summenlinie
        [odd] Kreis für ungerade
        [even] Quadrat für gerade
        [quadruple] Quadrupel
       *[other-kind] Nachbarn
    }
cell-xv =
    { $total ->
        [5] V
       *[other] X
    }
cell-clue-with-value = { $name } { $value }
cell-clue-pair = { $name } mit { $cell }
cell-clue-group =
    { $count ->
        [one] { $name } aus einem Feld
       *[other] { $name } aus { $count } Feldern ab { $cell }
    }
cell-clue-from = { $name } ab { $cell }
cell-line-start =
    { $kind ->
        [thermo] { $name } aus { $count } Feldern, Kugel
        [arrow] { $name }, Kreis
       *[other-kind] { $name } aus { $count } Feldern, Anfang
    }, weiter nach { $cell }
cell-line-middle = { $name }, { $number } von { $total }, weiter nach { $cell }
cell-line-end = { $name }, Ende
cell-clue-broken = verletzt: { $clue }
cell-clue-spare = überflüssig: { $clue }
