read-nothing = Die Eingabe enthält kein Rätsel.
read-stray-line = Diese Zeile ist kein Rätsel.
read-wrong-rows =
    { $count ->
        [one] Das Gitter hat eine Zeile, braucht aber 9.
       *[other] Das Gitter hat { $count } Zeilen, braucht aber 9.
    }
read-ragged = { UPPER_FIRST($rows) }; eine Zeile braucht 9.
read-ragged-row =
    { $count ->
        [one] Zeile { $row } hat ein Feld
       *[other] Zeile { $row } hat { $count } Felder
    }
read-ragged-rows = { $rows }, { $next }
read-bad-character = In Zeile { $row }, Spalte { $column } steht { $character }, also weder eine Ziffer noch ein leeres Feld.
read-rounded = Eine Tabellenkalkulation hat das Rätsel auf Exponentialschreibweise gerundet, die Ziffern sind verloren. Importiere die Spalte als Text.
read-short-link = Das ist ein Kurzlink: Das Rätsel liegt auf dem Server von { $site }, nicht im Link.
read-cut-link = Der Link enthält { $count } Felder, ein Rätsel hat aber 81. Vielleicht wurde er abgeschnitten.
read-variant = Das ist eine Variante ({ $variant }) in einer Form, die Nonet hier nicht lesen kann.
read-damaged-link = Der Link ist beschädigt oder unvollständig.
read-damaged-game = Das gespeicherte Spiel ist beschädigt oder unvollständig.
read-damaged-candidates = Die Liste der gestrichenen Kandidaten ist beschädigt oder unvollständig.
read-damaged-format = Die Daten ({ $format }) sind beschädigt oder unvollständig.
read-unsupported-seed = Nonet kann die Startwerte von Solo nicht lesen. Exportiere das Rätsel als 81 Ziffern.
read-unsupported-state = Nonet kann die Statuscodes von sudoku.coach nicht lesen. Exportiere das Rätsel als 81 Ziffern.
read-too-long = Das ist mehr als die erlaubten 20 MB.
read-not-text = Das ist keine Textdatei. Wenn es ein Bild eines Rätsels ist, scanne es.
read-needs-candidates = Dieses Rätsel ist nur eindeutig, wenn seine Kandidaten als Vorgaben gelten, wie bei Sukaku. Mit den Ziffern allein hat es mehrere Lösungen.

read-unknown-rule = Nonet versteht diese Variante nicht ({ $rule }).
read-other-solution = Die angegebene Lösung weicht bei { $place } von Nonets Lösung ab. Vielleicht hat das Rätsel eine Regel, die Nonet nicht versteht.
read-bad-clue = Bedingung { $number } der Art „{ $kind }“ lässt sich nicht lesen.
read-cages-overlap = Zwei Käfige überlappen sich bei { $place }.
read-too-many-clues = Das Rätsel hat mehr als die erlaubten { $limit } Bedingungen.
read-wrong-size = Das Gitter hat die Seitenlänge { $number }, Nonet kennt aber nur 4, 6, 8, 9, 12 und 16.
read-wrong-row =
    { $count ->
        [one] Zeile { $row } hat ein Feld, braucht aber { $total }.
       *[other] Zeile { $row } hat { $count } Felder, braucht aber { $total }.
    }
read-wrong-cells =
    { $count ->
        [one] Das Gitter hat ein Feld, braucht aber { $total }.
       *[other] Das Gitter hat { $count } Felder, braucht aber { $total }.
    }
read-wrong-region =
    { $count ->
        [one] Die Region mit { $place } hat ein Feld, braucht aber { $total }.
       *[other] Die Region mit { $place } hat { $count } Felder, braucht aber { $total }.
    }
read-high-given = In { $place } steht { $number }, die höchste Ziffer ist aber { $limit }.
read-bad-symbol = In { $place } steht { $symbol }, und das ist keine Ziffer dieses Gitters.
read-ambiguous-zero = Es ist unklar, ob 0 hier eine Ziffer oder ein leeres Feld ist. Schreibe jedes leere Feld als Punkt und zähle entweder ab 0 oder ab 1.
read-damaged-line = Das einzeilige Rätsel ist beschädigt oder unvollständig.
read-damaged-json = Das JSON des Rätsels ist beschädigt oder unvollständig.
read-too-large = Das JSON des Rätsels ist größer als die erlaubten 2 MB.
