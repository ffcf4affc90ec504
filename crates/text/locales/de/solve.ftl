no-solution = Keine Lösung.
one-solution = Eine Lösung.
many-solutions = Mindestens { $figure } Lösungen.
some-solutions =
    { $count ->
        [one] { $figure } Lösung.
       *[other] { $figure } Lösungen.
    }

link-puzzle-left-out = Das Rätsel aus dem Link wurde weggelassen: { $reason }
first-of-list = Das ist das erste von { $figure } Rätseln.
analysis-field = Füge ein Rätsel oder den Link einer anderen App ein

query-failed = { $reason } Schließe diese Meldung, um es noch einmal zu versuchen.

solve-title = Lösen
solve-demo = Demo
solve-clear = Leeren

steps-waiting = Schritte werden ermittelt…
steps-count =
    { $count ->
        [one] 1 Schritt
       *[other] { $count } Schritte
    }
steps-group = Schritte
steps-edit = Ändern
steps-previous = Voriger Schritt
steps-next = Nächster Schritt
steps-solution = Lösung
techniques = Techniken

plot-step = Schritt { $number }: { $technique }

step = Schritt
the-solution = Die Lösung
steps-taken =
    { $count ->
        [one] Ein Schritt war nötig.
       *[other] { $count } Schritte waren nötig.
    }

verdict-add =
    { $count ->
        [0] Vorgaben ergänzen
        [one] Ergänzen
       *[other] Ergänzen
    }
verdict-start = Tippe oder füge ein Rätsel ein, zeichne Bedingungen oder drücke „Demo“.
verdict-waiting = Suche läuft…
verdict-differ = Sie unterscheiden sich in den { $count } markierten Feldern.
verdict-full = Das Gitter ist voll.
verdict-obeys = Es erfüllt die Regeln.
verdict-rated = { $level }, Bewertung { $rating }, mit { $count } Vorgaben.
verdict-level =
    { $count ->
        [0] { $level }, ohne Vorgaben.
        [one] { $level }, mit einer Vorgabe.
       *[other] { $level }, mit { $count } Vorgaben.
    }
verdict-smallest-conflict = Die { $count } unterstrichenen Vorgaben können nicht alle stimmen. Keine kleinere Auswahl widerspricht sich.
verdict-conflict = Die { $count } unterstrichenen Vorgaben können nicht alle stimmen. Fehlt eine beliebige davon, passen die übrigen zusammen.
verdict-one-given = Mit einer { $digit } in { $cell } bliebe nur eine.
verdict-more-givens = Keine einzelne Vorgabe macht die Lösung eindeutig, { $count } weitere aber schon.
verdict-keep-setting = Zeichne mehr Bedingungen oder lass Nonet Vorgaben ergänzen.
verdict-clues-clash = Die Bedingungen und Vorgaben können nicht alle gelten. „Zurück“ nimmt die letzte weg.
verdict-givens-clash = Die markierten Vorgaben verletzen eine Regel.
verdict-regions = Die Regionen sind noch nicht fertig.
verdict-drawn = Nonet versteht eine Regel dieses Rätsels nicht ({ $unknown }) und kann es deshalb nicht beurteilen. Spielen lässt es sich trotzdem.
verdict-added-fewest =
    { $count ->
        [one] Eine Vorgabe wurde ergänzt.
       *[other] { $count } Vorgaben wurden ergänzt, und weniger reichen nicht.
    }
verdict-added = { $count } Vorgaben wurden ergänzt, und jede ist nötig.

tools-draw = Zeichnen
tool-name =
    { $tool ->
        [digits] Vorgaben
        [regions] Regionen
        [killer] Käfig
        [arrow] Pfeil
        [thermo] Thermo
        [renban] Renban
        [whispers] Flüsterlinie
        [palindrome] Palindrom
        [between-line] Zwischenlinie
        [region-sum] Summenlinie
        [white-dot] Weißer Punkt
        [black-dot] Schwarzer Punkt
        [xv] X oder V
        [extra-region] Zusatzregion
        [little-killer] Little Killer
        [sandwich] Sandwich
        [odd] Ungerade
        [even] Gerade
        [quadruple] Quadrupel
        [rising-diagonal] Steigende Diagonale
        [falling-diagonal] Fallende Diagonale
        [disjoint-groups] Positionsgruppen
        [anti-knight] Anti-Springer
        [anti-king] Anti-König
        [non-consecutive] Nicht fortlaufend
        [negative-ratio] Kein Doppeltes ohne Punkt
        [negative-xv] Alle X und V gezeigt
       *[other-kind] { $tool }
    }
tool-use =
    { $tool ->
        [regions] Ziehe von einer Region in die Felder, die dazugehören sollen, oder gib die Nummer einer Region ein.
        [killer] Ziehe über die Felder und gib dann die Summe ein. Ziehe aus einem Käfig heraus, um ihn zu erweitern.
        [arrow] Ziehe vom Kreis aus den Pfeil entlang.
        [thermo] Ziehe von der Kugel zur Spitze.
        [white-dot] Ziehe über eine Kante, und noch einmal, um den Punkt zu entfernen.
        [black-dot] Ziehe über eine Kante, und noch einmal, um den Punkt zu entfernen.
        [xv] Ziehe über eine Kante für ein X, noch einmal für ein V und noch einmal für keines.
        [extra-region] Ziehe über die Felder. Ziehe aus einer Region heraus, um sie zu erweitern.
        [little-killer] Ziehe eine Diagonale entlang, weg vom Platz ihrer Zahl, und gib dann die Summe ein.
        [sandwich] Ziehe eine Zeile oder Spalte entlang, weg vom Platz ihrer Zahl, und gib dann die Summe ein.
        [odd] Tippe auf ein Feld, und noch einmal, um den Kreis zu entfernen.
        [even] Tippe auf ein Feld, und noch einmal, um das Quadrat zu entfernen.
        [quadruple] Wähle das Feld links über der Ecke und gib dann die Ziffern ein.
       *[other-kind] Ziehe die Linie entlang.
    }
tool-keys = „Löschen“ entfernt die Bedingung im gewählten Feld. Mit der Tastatur ziehst du per Umschalt und Pfeiltaste; oder Enter fügt jedes Feld hinzu, und Esc schließt ab.
tool-join = Per Tippen zeichnen
tool-join-detail = Jedes Tippen fügt ein Feld hinzu. Tippe zum Beenden noch einmal auf das letzte.

show-candidates = Echte Kandidaten
show-candidates-detail = Die Ziffern, die ein Feld in irgendeiner Lösung hat
candidates-unsure = Die Suche konnte nicht jeden Kandidaten klären. Einige der gezeigten sind vielleicht unmöglich.
show-spares = Unnötige Bedingungen
show-spares-detail = Solche, ohne die die Lösung eindeutig bliebe
spares-need-proper = Sie werden gezeigt, sobald das Rätsel genau eine Lösung hat.
spares-none = Jede Bedingung und jede Vorgabe ist nötig.
spares-found =
    { $given-count ->
        [one] 1 Vorgabe
       *[other] { $given-count } Vorgaben
    } und { $count ->
        [one] 1 Bedingung
       *[other] { $count } Bedingungen
    } sind markiert. Eine beliebige davon kann wegfallen.
spare-remove = Entfernen: { $name } bei { $cell }
spare-remove-rule = Entfernen: { $name }

whole-grid-rules = Regeln für das ganze Gitter
credits = Titel und Autor
credits-title = Titel
credits-author = Autor
credits-rules = Die Regeln in deinen Worten
