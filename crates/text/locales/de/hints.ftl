all-rows = die Zeilen { $numbers }
all-columns = die Spalten { $numbers }
any-row = Zeile { $numbers }
any-column = Spalte { $numbers }
cells-in-line = { $line }, { FORM($crossings, "ohne-artikel") }
groups-next = { $groups }; { $next }
groups-two-and = { FORM($groups, "reihung") } sowie { $last }
groups-two-or = { $groups } oder { $last }
groups-many-and = { $groups } sowie { $last }
groups-many-or = { $groups } oder { $last }
digits-in-cells = die { $digits } { FORM(FORM($cells, "dativ"), "in") }

cells-by-letter =
    { $count ->
        [one] Feld { $letters }
       *[other] die Felder { $letters }
    }
any-by-letter = Feld { $letters }
cells-marked = die Felder der Gruppe { $letters }
cells-outlined =
    { $count ->
        [one] das umrandete Feld
       *[other] die umrandeten Felder
    }
cells-shaded =
    { $count ->
        [one] das schattierte Feld
       *[other] die schattierten Felder
    }
# This and rectangle-corners have no dative in grammar.ftl.
cells-shaded-counted = die { count-in-words } schattierten Felder
cell-dashed = das gestrichelte Feld
one-of-cells = eines { FORM($cells, "genitiv") }
# The adjective must agree with each digit, so it stands here and not in struck-in-red.
digit-or-digits =
    { $count ->
        [one] die rot markierte { $digit }
       *[other] jede rot markierte { $digit }
    }
struck-in-red = { $digits }
all-struck-in-red = die rot markierten Kandidaten
digits-ringed = { $digits } (eingekreist)
a-ringed-digit =
    { $count ->
        [one] die eingekreiste { $digit }
       *[other] eine eingekreiste { $digit }
    }
crossed-out-digits =
    { $count ->
        [one] die durchgestrichene { $digit }
       *[other] jede durchgestrichene { $digit }
    }
tint-red = Rot

a-digit = eine { $digit }
a-last-digit = eine { $last-digit }
count-in-words =
    { $count ->
        [0] null
        [1] ein
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
unit-kind =
    { $kind ->
        [row] Zeile
        [column] Spalte
        [box] Block
        [region] Region
        [diagonal] Diagonale
        [window] Fenster
        [killer] Käfig
       *[group] Gruppe
    }
# Both wordings take the dative.
shares-a-unit-with =
    { $sight ->
        [box] teilt Zeile, Spalte oder Block mit
       *[any] hat Sichtkontakt zu
    }
share-a-unit-with =
    { $sight ->
        [box] teilen Zeile, Spalte oder Block mit
       *[any] haben Sichtkontakt zu
    }
its-units =
    { $sight ->
        [box] Zeile, Spalte und Block dieses Feldes
       *[any] Die Felder, die es sieht,
    }

# form-verb-zuerst relies on the wording of these two, and of clash-sees and clash-fills.
is-there = { FORM(FORM($cells, "dativ"), "in") } steht eine { $digit }
is-not-there = { FORM(FORM($cells, "dativ"), "in") } steht keine { $digit }
is-one-of = { FORM(FORM($place, "dativ"), "in") } steht { $digits }

step-place = { UPPER_FIRST(FORM(FORM($place, "dativ"), "in")) } steht eine { $digit }.
step-rule-out = Streiche { FORM($candidates, "akkusativ") }.
step-opens-up =
    { $count ->
        [0] Danach lässt sich { $place } ausfüllen.
        [one] Danach fehlt noch ein Schritt, dann lässt sich { $place } ausfüllen.
       *[other] Danach fehlen noch { count-in-words } Schritte, dann lässt sich { $place } ausfüllen.
    }
step-all-see =
    { $count ->
        [1] Dieses Feld { shares-a-unit-with } { FORM($candidates, "dativ") }.
        [2] Beide Felder { share-a-unit-with } { FORM($candidates, "dativ") }.
       *[other] Jedes dieser Felder { shares-a-unit-with } { FORM($candidates, "dativ") }.
    }
clash-sees = das schließt { FORM($candidates, "akkusativ") } aus
clash-fills = das verdrängt { FORM($candidates, "akkusativ") }
nudge-where-digit-goes = Schau, wo { FORM(FORM(FORM($units, "dativ"), "in"), "und-in") } eine { $digit } stehen kann.

naked-single-nudge = Sieh dir { FORM($place, "akkusativ") } an. Was passt dort noch?
naked-single = { its-units } enthalten schon alle anderen Ziffern: { $digits }.
naked-single-seen = { its-units } enthalten schon { $digits }.
naked-single-earlier =
    { $count ->
        [one] Die { $digits } wurde dort schon ausgeschlossen, also bleibt nur die { $digit }.
       *[other] Die Ziffern { $digits } wurden dort schon ausgeschlossen, also bleibt nur die { $digit }.
    }
full-house-nudge = Sieh dir { FORM($unit, "akkusativ") } an. Dort fehlt nicht mehr viel.
full-house = Es ist das letzte leere Feld { FORM(FORM($unit, "dativ"), "in") }, und nur die { $digit } fehlt noch.
hidden-single-nudge = Sieh dir { FORM($unit, "akkusativ") } an. Eine Ziffer hat dort nur noch einen Platz.
hidden-single = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) } bleibt für die { $digit } nur ein Platz.
hidden-single-earlier = Ein früherer Schritt hat { FORM($candidates, "akkusativ") } ausgeschlossen.
hidden-single-blocked =
    { $count ->
        [one] Das andere leere Feld dort { shares-a-unit-with } { FORM($blockers, "dativ") }.
       *[other] Jedes andere leere Feld dort { shares-a-unit-with } { FORM($blockers, "dativ") }.
    }
hidden-single-rest-blocked =
    { $count ->
        [one] Das übrige leere Feld { shares-a-unit-with } { FORM($blockers, "dativ") }.
       *[other] Jedes übrige leere Feld { shares-a-unit-with } { FORM($blockers, "dativ") }.
    }

naked-subset-nudge = Suche { FORM(FORM($unit, "dativ"), "in") } { count-in-words } Felder, die zusammen nur { count-in-words } Kandidaten haben.
naked-subset = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) } kann { FORM(FORM($place, "dativ"), "in") } nur { $digits } stehen. Diese { count-in-words } Felder brauchen die { count-in-words } Ziffern auf, also bleibt keine davon für ein anderes Feld dort.
hidden-subset-nudge = Suche { FORM(FORM($unit, "dativ"), "in") } { count-in-words } Ziffern, die nur in { count-in-words } Felder passen.
hidden-subset = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) } können die Ziffern { $digits } nur { FORM(FORM($place, "dativ"), "in") } stehen. Das sind { count-in-words } Ziffern für { count-in-words } Felder, also passt dort nichts anderes.
sue-de-coq-nudge = Sieh dir die Felder an, in denen { $line-unit } { FORM($box-unit, "akkusativ") } kreuzt.
sue-de-coq-crossing = Wo { $line-unit } { FORM($box-unit, "akkusativ") } kreuzt, haben { FORM($place, "felder") } nur die Kandidaten { $digits }.
sue-de-coq-elsewhere =
    { $cell-count ->
        [one] { in-same-unit } { unit-kind } hat { $place } nur { $digits }.
       *[other] { in-same-unit } { unit-kind } haben { FORM($place, "felder") } nur { $digits }.
    }
sue-de-coq-supply = Diese Felder können { $line-digits } je einmal { FORM(FORM($line-unit, "dativ"), "in") } nutzen und { $box-digits } je einmal { FORM(FORM($box-unit, "dativ"), "in") }.
sue-de-coq-crossing-supply = Die Kreuzung kann { $digits } je einmal nutzen.
sue-de-coq-tight = Das reicht genau für die { count-in-words } Felder, also wird jede Ziffer dort aufgebraucht.

base-units =
    { $base-kind ->
        [row] Zeilen
        [column] Spalten
        [box] Blöcke
        [region] Regionen
       *[mixed] Einheiten
    }
cover-units =
    { $cover-kind ->
        [row] Zeilen
        [column] Spalten
        [box] Blöcke
        [region] Regionen
       *[mixed] Einheiten
    }
locked-candidates = { UPPER_FIRST(FORM(FORM($base, "dativ"), "in")) } muss die { $digit } { FORM(FORM($place, "dativ"), "in") } stehen. Diese Felder liegen alle { FORM(FORM($cover, "dativ"), "in") }, also kann dort sonst nirgends eine { $digit } stehen.
crossover = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) } muss die { $digit } { FORM(FORM($place, "dativ"), "in") } stehen.
locked-blocked = Jedes andere leere Feld { FORM(FORM($base, "dativ"), "in") } sieht { FORM($blockers, "akkusativ") }.
locked-earlier = { UPPER_FIRST(FORM(FORM($base, "dativ"), "in")) } hat ein früherer Schritt { crossed-out-digits } ausgeschlossen.
fish = { UPPER_FIRST($base) } brauchen je eine { $digit } und haben dafür nur { FORM(FORM($cover, "dativ"), "in") } Platz.
fish-with-fins =
    { $count ->
        [one] { UPPER_FIRST($base) } brauchen je eine { $digit }. Platz dafür haben sie nur { FORM(FORM($cover, "dativ"), "in") } oder { FORM(FORM($fins, "dativ"), "in") } (der Flosse).
       *[other] { UPPER_FIRST($base) } brauchen je eine { $digit }. Platz dafür haben sie nur { FORM(FORM($cover, "dativ"), "in") } oder { FORM(FORM($fins, "dativ"), "in") } (den Flossen).
    }
fish-apart = Keine { $digit } kann für zwei davon zählen.
fish-supplies = Also liefern sie die { $digit } für diese { count-in-words } { cover-units }, und in keinem anderen Feld dort kann eine { $digit } stehen.
fish-fin-cases =
    { $fin-count ->
        [one] Ist die Flosse eine { $digit }, sieht sie { FORM($candidates, "akkusativ") }. Sonst liefern die { count-in-words } { base-units } die { $digit } für { FORM($cover, "akkusativ") }, und in keinem anderen Feld dort kann eine { $digit } stehen.
       *[other] Ist eine Flosse eine { $digit }, sieht sie { FORM($candidates, "akkusativ") }. Sonst liefern die { count-in-words } { base-units } die { $digit } für { FORM($cover, "akkusativ") }, und in keinem anderen Feld dort kann eine { $digit } stehen.
    }

wing-nudge = Sieh dir { FORM($place, "akkusativ") } an. Welche Felder mit zwei Kandidaten sieht dieses Feld?
cell-is-one-of = { UPPER_FIRST(FORM(FORM($place, "dativ"), "in")) } steht { $digits }.
wing-case = Ist es die { $pivot-digit }, muss { FORM(FORM($place, "dativ"), "in") } die { $digit } stehen.
wing-own-case = Sonst steht die { $digit } im ersten Feld selbst.
remote-pair-nudge = Sieh dir die Felder an, in die nur { $digits } passt.
remote-pair = { UPPER_FIRST(FORM(FORM($cells, "dativ"), "in")) } steht jeweils entweder { $digits }, und jedes Feld sieht das nächste. Die beiden Ziffern wechseln sich also ab: Die eine steht { FORM(FORM($odd, "dativ"), "in") }, die andere { FORM(FORM($even, "dativ"), "in") }. Ein Feld, das aus jeder Liste eines sieht, sieht beide Ziffern und kann keine davon enthalten.

colouring-nudge =
    { $units ->
        [box] Folge den Zeilen, Spalten und Blöcken, in denen die { $digit } nur zwei Plätze hat.
       *[any] Folge den Zeilen, Spalten und markierten Bereichen, in denen die { $digit } nur zwei Plätze hat.
    }
colouring-unit =
    { $units ->
        [box] einer Zeile, einer Spalte oder einem Block
       *[any] einer Zeile, einer Spalte oder einem markierten Bereich
    }
colouring-rule = Die gefärbten Kandidaten sind paarweise verbunden: Es sind jeweils die einzigen zwei Plätze der { $digit } in { colouring-unit }. Also stimmen entweder alle in { $one } oder alle in { $other }.
colouring-second-cluster = Dasselbe gilt für { $one } und { $other }.
colouring-cells = { $colour }: { $cells }.
colouring-clash = Aber eine { $digit } in { $colour } sieht eine zweite, also ist { $colour } falsch.
colouring-sees-cluster = Aber { $colour } sieht sowohl eine { $digit } in Grün als auch eine in Lila, also ist { $colour } in jedem Fall falsch.
colouring-clusters-meet = Ein blauer Kandidat sieht einen grünen. Diese Farben stimmen also nicht beide, und Orange oder Lila muss stimmen. Ein Feld, das eine { $digit } in Orange und eine in Lila sieht, kann keine { $digit } sein.
colouring-sees-both = Ein Feld, das beide Farben sieht, kann keine { $digit } sein.

rectangle-corners = die vier Felder { FORM(FORM($rows, "dativ"), "in") }, { FORM($columns, "ohne-artikel") }
uniqueness-nudge = Sieh dir { FORM($cells, "felder") } an. Denk daran: Das Rätsel hat nur eine Lösung.
uniqueness-swap = Enthielten { FORM($cells, "felder") } nur { $digits }, ließen sich diese Ziffern tauschen, und das Rätsel hätte zwei Lösungen.
uniqueness-swap-in-loop = Der Tausch geht auf, weil alle beteiligten Zeilen, Spalten und Blöcke je zwei dieser Felder enthalten.
uniqueness-no-givens = Keines der Felder war vorgegeben, also ließen sich auch die ausgefüllten tauschen.
uniqueness-lost-digit = Das gilt auch dort, wo eine dieser Ziffern inzwischen ausgeschlossen ist.
bug-nudge =
    { $count ->
        [one] Bis auf eines haben alle leeren Felder nur zwei Kandidaten. Sieh dir dieses eine an.
       *[other] Fast alle leeren Felder haben nur zwei Kandidaten. Sieh dir die Ausnahmen an.
    }
bug-one = Nur { $place } hat drei Kandidaten, und die { $digit } hat in der Zeile dieses Feldes drei Plätze.
bug = Ohne { FORM($candidates, "akkusativ") } hätte jedes leere Feld zwei Kandidaten, und jeder käme in Zeile, Spalte und Block je zweimal vor. So ein Gitter hat zwei Lösungen oder keine, dieses Rätsel hat aber genau eine.
uniqueness-exit = Also muss { FORM(FORM($place, "dativ"), "in") } die { $digits } stehen.
uniqueness-subset = Zusammen mit { FORM($cells, "dativ") } sind das { count-in-words } Felder { FORM(FORM($unit, "dativ"), "in") }, die { $digits } aufbrauchen. Für andere Felder dort bleibt keine dieser Ziffern.
uniqueness-diagonal = { UPPER_FIRST(FORM(FORM($units, "dativ"), "in")) } passt die { $digit } nur ins Rechteck. Stünde sie also { FORM(FORM($place, "dativ"), "in") }, dann stünde sie in beiden. In den zwei anderen Ecken stünde dann die { $digits }, und der Tausch wäre möglich.
uniqueness-hidden = { UPPER_FIRST(FORM(FORM(FORM($units, "dativ"), "in"), "und-in")) } passt die { $digit } nur ins Rechteck. Stünde also { FORM(FORM($place, "dativ"), "in") } eine { $last-digit }, so stünde { FORM(FORM($cells, "dativ"), "in") } je eine { $digit }. Die letzte Ecke wäre dann eine { $last-digit }, und der Tausch wäre möglich.
uniqueness-locked = { UPPER_FIRST(FORM(FORM($units, "dativ"), "in")) } muss die { $digit } { FORM(FORM($place, "dativ"), "in") } stehen. Stünde im anderen der beiden Felder eine { $last-digit }, wäre der Tausch möglich.

chain-nudge = Angenommen, { is-not-there }. Was folgt daraus?
chain-suppose = Angenommen, { $supposed }.
chain-strong-in-unit = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) } muss die { $digit } dann { FORM(FORM($place, "dativ"), "in") } stehen.
chain-strong-in-cell = Dann steht dort die { $digit }, der einzige andere Kandidat.
chain-strong-in-set = Dann bleiben { FORM(FORM($cells, "dativ"), "in") } nur { $digits }. Die Felder liegen alle { FORM(FORM($units, "dativ"), "in") } und brauchen daher jede dieser { count-in-words } Ziffern. Also { FORM($result, "verb-zuerst") }.
chain-weak-in-cell = Also steht in diesem Feld keine { $digit }.
chain-weak-in-unit = { UPPER_FIRST($unit) } hat nun eine { $digit }, also { FORM($result, "verb-zuerst") }.
chain-weak-anywhere = Wo diese { $digit } auch steht, in jedem Fall { FORM($result, "verb-zuerst") }.
chain-summary = { UPPER_FIRST(FORM($supposed, "verb-zuerst")) }, so zeigt eine Kette aus { count-in-words } Verbindungen: { UPPER_FIRST($result) }.
chain-by-arrows = { UPPER_FIRST(FORM($supposed, "verb-zuerst")) }, so zeigen die Pfeile: { UPPER_FIRST($result) }.
chain-key = Entlang der Kette sind hohle Ziffern falsch und gefüllte wahr.
chain-of-two-sets = Nimm einerseits { FORM($one, "akkusativ") }, andererseits { FORM($other, "akkusativ") }. Jede Gruppe hat genau eine Ziffer mehr als Felder. Die { $digit } kann nicht in beiden stehen, und die Gruppe ohne sie braucht alle ihre anderen Ziffern.
chain-places = In beiden Fällen { FORM($result, "verb-zuerst") }.
chain-same-ends = Also muss { FORM(FORM($place, "dativ"), "in") } eine { $digit } stehen.
chain-grouped-ends = Also { FORM($one, "verb-zuerst") }, oder { $other }.
chain-grouped-ends-seen = Jeder dieser Plätze der { $digit } { shares-a-unit-with } { FORM($candidates, "dativ") }.
chain-other-ends = Entweder { FORM($one, "verb-zuerst") }, und { $one-clash }. Oder { $other }, und { $other-clash }.
w-wing-nudge = Sieh dir { FORM($cells, "felder") } an. Sie haben dieselben zwei Kandidaten.
w-wing = { UPPER_FIRST(FORM(FORM($cells, "dativ"), "in")) } steht jeweils entweder { $digit } oder { $last-digit }. { UPPER_FIRST($unit) } hat die { $digit } { FORM(FORM($places, "dativ"), "in") }. Jeder dieser Plätze sieht eines der ersten beiden Felder, also kann nicht in beiden die { $digit } stehen.
loop-closed = Damit sind wir wieder am Anfang. Im umgekehrten Fall { FORM($supposed, "verb-zuerst") }: Dann läuft die Schleife rückwärts, und „eine“ und „keine“ sind überall vertauscht.
loop-has-digit = { $unit } hat die { $digit } { FORM(FORM($place, "dativ"), "in") }
loop-both-ways = In beiden Fällen gilt: { UPPER_FIRST($result) }. Streiche also { FORM($candidates, "akkusativ") }.
loop-summary = { UPPER_FIRST(FORM($supposed, "verb-zuerst")) }, so entscheidet eine Schleife aus { count-in-words } Verbindungen nacheinander über jeden ihrer Kandidaten. Sonst läuft sie rückwärts und entscheidet jeweils umgekehrt.
loop-by-arrows = { UPPER_FIRST(FORM($supposed, "verb-zuerst")) }, so machen die Pfeile jede gefüllte Ziffer wahr. Sonst läuft die Schleife rückwärts, und jede hohle ist wahr.
loop-results = In beiden Fällen gilt: { UPPER_FIRST($results) }.

forcing-cell-nudge = Probiere nacheinander jeden Kandidaten { FORM(FORM($place, "dativ"), "in") }. Was folgt aus allen?
forcing-unit-nudge = Probiere nacheinander jeden Platz der { $digit } { FORM(FORM($unit, "dativ"), "in") }. Was folgt aus allen?
forcing-unit-cases = { UPPER_FIRST($unit) } hat die { $digit } { FORM(FORM($place, "dativ"), "in") }.
forcing-follow = Verfolge jeden Fall.
forcing-case = Fall { $number }: { UPPER_FIRST(FORM(FORM($place, "dativ"), "in")) } steht eine { $digit }.
forcing-if-digit = Ist es die { $digit }
forcing-if-place = Steht sie { FORM(FORM($place, "dativ"), "in") }
forcing-at-once = { $case }, so { FORM($clash, "verb-zuerst") }.
forcing-by-chain = { $case }, so zeigt eine Kette: { UPPER_FIRST($result) }, und { $clash }.
forcing-by-arrows =
    { $dash ->
        [solid] { $case }, so zeigen die durchgezogenen Pfeile in { $colour }: { UPPER_FIRST($result) }, und { $clash }.
        [dashed] { $case }, so zeigen die gestrichelten Pfeile in { $colour }: { UPPER_FIRST($result) }, und { $clash }.
        [dotted] { $case }, so zeigen die gepunkteten Pfeile in { $colour }: { UPPER_FIRST($result) }, und { $clash }.
       *[dash-dot] { $case }, so zeigen die strichpunktierten Pfeile in { $colour }: { UPPER_FIRST($result) }, und { $clash }.
    }
forcing-case-end = Das schließt { FORM($candidates, "akkusativ") } aus.
forcing-end = Alle Fälle führen zum selben Ergebnis.

net-nudge = Angenommen, { FORM(FORM($place, "dativ"), "in") } steht eine { $digit }. Wohin führt das?
net-suppose = Angenommen, { FORM(FORM($place, "dativ"), "in") } steht eine { $digit }.
net-suppose-further = Weiter angenommen, { FORM(FORM($place, "dativ"), "in") } steht eine { $digit }.
net-take-back = Die letzte Annahme war also falsch: { UPPER_FIRST(FORM(FORM($place, "dativ"), "in")) } steht keine { $digit }.
net-cause =
    { $cause ->
        [digits] Ziffern
       *[steps] Schritte
    }
net-narrowed = Nun schließt { $part } { FORM($candidates, "akkusativ") } aus.
net-forced-digit = Die bisherigen { net-cause } schließen { $digits } { FORM(FORM($place, "dativ"), "in") } aus, also steht dort eine { $digit }.
net-forced-place = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) } kann die { $digit } nun { FORM(FORM(FORM($lost, "dativ"), "in"), "nicht") } stehen, also steht sie { FORM(FORM($place, "dativ"), "in") }.
net-last-place = Nun hat { $unit } nur noch einen Platz für die { $digit }: { $place }.
net-no-digit = Aber die bisherigen { net-cause } schließen { $digits } { FORM(FORM($place, "dativ"), "in") } aus, und dort bleibt nichts übrig.
net-no-place =
    { $count ->
        [2] Aber nun sind beide Plätze der { $digit } { FORM(FORM($unit, "dativ"), "in") } weg.
       *[other] Aber nun sind alle Plätze der { $digit } { FORM(FORM($unit, "dativ"), "in") } weg.
    }
# In the dative, after "nach".
net-steps =
    { $count ->
        [one] einem Schritt
       *[other] { count-in-words } Schritten
    }
net-in-order = Das legt der Reihe nach die Felder mit Buchstaben fest.
net-trials =
    { $count ->
        [one] Ein Schritt braucht eine eigene Probe.
       *[other] Dabei brauchen { count-in-words } Schritte eine eigene Probe.
    }
net-summary-no-digit = Nach { net-steps } bleibt für { FORM($place, "akkusativ") } keine Ziffer übrig, und das kann nicht sein.
net-summary-no-place = Nach { net-steps } bleibt { FORM(FORM($unit, "dativ"), "in") } kein Platz für die { $digit }, und das kann nicht sein.
net-end = Die erste Annahme ist also falsch.
