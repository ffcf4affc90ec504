cell-name = Zeile { $row }, Spalte { $column }
row-name = Zeile { $number }
column-name = Spalte { $number }
box-name =
    { $number ->
        [1] der Block oben links
        [2] der Block oben in der Mitte
        [3] der Block oben rechts
        [4] der Block links in der Mitte
        [5] der mittlere Block
        [6] der Block rechts in der Mitte
        [7] der Block unten links
        [8] der Block unten in der Mitte
       *[9] der Block unten rechts
    }
small-box-name = { box-name }

puzzle-bad-character = Zeichen { $number } ist { $character }, also weder eine Ziffer noch ein leeres Feld.
puzzle-wrong-length = Ein Rätsel hat 81 Felder, dieses hat { $count }.
puzzle-unreadable = Das Rätsel lässt sich nicht lesen.
puzzle-wrong-size = Das Gitter hat die Seitenlänge { $number }, Nonet kennt aber nur 4, 6, 8, 9, 12 und 16.
link-unknown-rule = Er enthält die Regel „{ $name }“, die diese Version von Nonet nicht kennt.
link-puzzle-damaged = Das Rätsel darin ist beschädigt oder unvollständig.
link-drawing-damaged = Die Zeichnung darin ist beschädigt oder unvollständig.
link-progress-damaged = Die Einträge oder Notizen darin sind beschädigt oder unvollständig.
unit-has-digit-twice = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) } steht mehr als eine { $digit }.

list-comma = { $items }, { $next }
list-and = { $items } und { $last }
list-or = { $items } oder { $last }
list-sentences = { $text } { $sentence }

number-group-mark = .
number-decimal-mark = ,
