rule-plain = Fülle jede Zeile, jede Spalte und jeden Block mit 1 bis { $total }.
rule-jigsaw = Fülle jede Zeile, Spalte und umrandete Region mit 1 bis { $total }.
rule-of-clue =
    { $kind ->
        [rising-diagonal] Auf einer markierten Diagonale wiederholt sich keine Ziffer.
        [falling-diagonal] Auf einer markierten Diagonale wiederholt sich keine Ziffer.
        [extra-region] In einer schattierten Region wiederholt sich keine Ziffer.
        [disjoint-groups] Felder an derselben Position in ihren Blöcken haben verschiedene Ziffern.
        [anti-knight] Felder im Abstand eines Springerzugs haben verschiedene Ziffern.
        [anti-king] Felder, die sich an einer Ecke berühren, haben verschiedene Ziffern.
        [killer] Ziffern im Käfig sind verschieden, die Eckzahl ist ihre Summe.
        [little-killer] Eine Zahl mit Pfeil ist die Summe dieser Diagonale. Dort dürfen sich Ziffern wiederholen.
        [sandwich] Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren 1 und { $total }.
        [arrow] Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis.
        [thermo] Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
        [white-dot] Ziffern an einem weißen Punkt unterscheiden sich um 1 oder um die Zahl darin.
        [black-dot] An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen oder das Vielfache, das die Zahl darin angibt.
        [non-consecutive] Ziffern, die ohne Punkt aneinandergrenzen, folgen nicht aufeinander.
        [negative-ratio] Von Ziffern, die ohne Punkt aneinandergrenzen, ist keine das Doppelte der anderen.
        [xv] Ziffern an einem X haben die Summe 10, an einem V die Summe 5.
        [negative-xv] Alle X und V sind eingezeichnet.
        [renban] Eine violette Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
        [whispers] Nachbarn auf einer grünen Linie unterscheiden sich um mindestens { $limit }. Eine Zahl darauf ersetzt diesen Wert.
        [palindrome] Eine graue Linie liest sich von beiden Enden gleich.
        [between-line] Die Ziffern auf einer Linie zwischen zwei Kreisen liegen zwischen den Ziffern in den Kreisen.
        [region-sum] Regionsgrenzen teilen eine blaue Linie in Stücke mit gleicher Summe.
        [odd] In einem grauen Kreis steht eine ungerade Ziffer.
        [even] In einem grauen Quadrat steht eine gerade Ziffer.
        [quadruple] Die Ziffern in einem kleinen Kreis stehen in den Feldern ringsum.
       *[other-kind] Es gilt eine Regel namens { $kind }.
    }
rule-of-bare-clue =
    { $kind ->
        [white-dot] Ziffern an einem weißen Punkt unterscheiden sich um 1.
        [black-dot] An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
        [killer] Ziffern im Käfig sind verschieden.
       *[whispers] Nachbarn auf einer grünen Linie unterscheiden sich um mindestens { $limit }.
    }
rule-some-marks = Nicht jedes passende Paar ist markiert.
