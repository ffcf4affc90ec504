mode-digits = Ziffern
mode-corner-notes = Ecknotizen
mode-centre-notes = Mittelnotizen
mode-colours = Farben
theme-system = System
theme-light = Hell
theme-dark = Dunkel
daily-game-name = Tagesrätsel { $level }, { $date }
short-date =
    { $day-number }. { $month-number ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }

month-and-year =
    { $month-number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

help-hints =
    { $count ->
        [one] 1 Tipp
       *[other] { $count } Tipps
    }
help-reveals = { $count }-mal aufgedeckt
help-checks = { $count }-mal geprüft
help-none = ohne Hilfe

cell-given = Zeile { $row }, Spalte { $column }, { $digit }, vorgegeben
cell-entry = Zeile { $row }, Spalte { $column }, { $digit }
cell-empty = Zeile { $row }, Spalte { $column }, leer
cell-conflict = Konflikt
cell-wrong = falsch
cell-doubtful = unsicher
cell-repaired = berichtigt
cell-loose = offen
cell-tried = probiert
cell-corner-notes = Ecknotizen { $digits }
cell-centre-notes = Mittelnotizen { $digits }
cell-conflicting-notes = Notizen im Konflikt { $digits }
cell-ruled-out = gestrichen { $digits }
cell-hint-uses = Tipp nutzt { $digits }
cell-hint-extra = im Tipp zusätzlich { $digits }
cell-hint-supposes = Tipp nimmt an: { $digits }
cell-hint-supposes-not = Tipp nimmt an: nicht { $digits }
cell-hint-places = Tipp setzt { $digits }
cell-hint-removes = Tipp streicht { $digits }
cell-hint-colour = Tipp färbt { $digit } in { $colour }
cell-note-colour = { $digit } in { $colour }

read-blank = leer
read-unit = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) }: { $contents }. Es fehlt noch: { $missing }.
read-full-unit = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) }: { $contents }.
read-where-prompt = Tippe eine Ziffer, um zu hören, wohin sie passt, oder W, um zu hören, was hierher passt.
read-cell-filled = In { $cell } steht schon eine Ziffer: { $digit }.
read-cell-stuck = In { $cell } passt nichts.
read-cell-candidates = Möglich in { $cell }: { $digits }.
read-places =
    { $count ->
        [one] Die { $digit } passt in ein Feld.
       *[other] Die { $digit } passt in { $count } Felder.
    }
read-places-in-row =
    { $count ->
        [one] Zeile { $row }, Spalte { $columns }.
       *[other] Zeile { $row }, Spalten { $columns }.
    }

play-undone = Rückgängig gemacht.
play-redone = Wiederholt.
play-revealed = Aufgedeckt.
play-notes-filled = Notizen eingetragen.
play-paused = Pausiert.
play-resumed = Fortgesetzt.
play-restarted = Wieder am Anfang. Mit „Zurück“ bekommst du deinen Stand wieder.
play-cell-labels = { $labels }. { $next }
play-cells-changed =
    { $count ->
        [one] 1 Feld geändert
       *[other] { $count } Felder geändert
    }
play-full-but-wrong = Das Gitter ist voll, stimmt aber noch nicht. „Prüfen“ zeigt, wo.
play-given-is-fixed = Diese Ziffer ist vorgegeben und lässt sich nicht ändern.
play-no-note-to-colour = Hier ist keine { $digit } notiert, die sich färben ließe.
keypad-nothing-chosen = Nichts gewählt.
keypad-chosen = Gewählt. Drücke auf einem Feld Enter, um es anzuwenden.
keypad-highlighted = Hervorgehoben. Wähle ein Feld, um eine Ziffer einzutragen.
keypad-cell-first = Wähle erst ein Feld, dann eine Ziffer.
check-nothing = Es gibt noch nichts zu prüfen.
check-all-right = Bisher alles richtig. Noch offen: { $count }.
check-wrong =
    { $count ->
        [one] Eine Ziffer ist falsch, in { $cell }.
       *[other] { $count } Ziffern sind falsch. Die erste steht in { $cell }.
    }
check-struck-out = Keine Ziffer ist falsch, aber du hast in { $cell } die richtige gestrichen.
reveal-already-right = Dieses Feld stimmt schon.
reveal-no-cell = Wähle genau ein Feld zum Aufdecken.

pin-choose = Drücke die Ziffer, die du anpinnen willst.
pin-set = Die { $digit } ist angepinnt.
pick-how = Tippe auf eine Notiz, um sie einzutragen. Ist „Notizen“ an, wird sie gestrichen.
link-how = Tippe auf Notizen, um sie zu verbinden. Tippe noch einmal auf die letzte, um die Kette zu beenden. „Löschen“ nimmt eine Verbindung zurück.
link-no-candidate = Hier gibt es keine { $digit } zum Verbinden.
link-started = Von der { $digit } in { $cell }.
link-strong = Starke Verbindung zur { $digit } in { $cell }.
link-weak = Schwache Verbindung zur { $digit } in { $cell }.
link-ended = Die Kette endet hier.
link-erased = Verbindung gelöscht.
bookmark-set = Gemerkt. „Rückkehr“ holt diese Stellung zurück.
bookmark-returned = Zurück bei der gemerkten Stellung.
bookmark-here = Das ist die gemerkte Stellung.
bookmark-none = Noch ist keine Stellung gemerkt.
singles-none = Es gibt keinen Single zum Eintragen.
singles-filled = Singles eingetragen.

hint-slow = Ein Schritt wird gesucht.
hint-solved = Das Rätsel ist gelöst.
hint-none = Von hier führt kein Schritt weiter.
hint-explained = { $title }. { $text }
hint-offer-walk = Drücke die Punkt-Taste, um es schrittweise durchzugehen.
hint-applied = Tipp angewendet.
mistake-title = Eine falsche Ziffer
mistake-nudge = Eine deiner Ziffern { FORM(FORM($unit, "dativ"), "in") } ist falsch.
mistake-clashes = Die { $digit } { FORM(FORM($place, "dativ"), "in") } ist falsch: { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) } steht schon eine andere { $digit }. Lösche deinen Eintrag.
mistake-dead-end = Die { $digit } { FORM(FORM($place, "dativ"), "in") } ist falsch: Sie verletzt noch keine Regel, aber mit ihr geht das Rätsel nicht auf. Lösche sie.
struck-out-title = Zu früh gestrichen
struck-out-nudge = { UPPER_FIRST(FORM(FORM($unit, "dativ"), "in")) } hast du eine Ziffer gestrichen, die du noch brauchst.
struck-out = Die { $digit } { FORM(FORM($place, "dativ"), "in") } ist noch möglich. Hol sie zurück.

game-opened = Auf dem Spielfeld: { $game }.
game-is-now-a-copy = Ein anderer Tab hat dieses Spiel geändert, deshalb ist dies jetzt eine Kopie.
games-unreachable = Deine gespeicherten Spiele sind nicht erreichbar: { $reason }
load-cancelled = Der Vorgang wurde abgebrochen.
load-bad-link = Dieser Link lässt sich nicht öffnen: { $reason }
load-missing = Dieses Spiel ist nicht mehr gespeichert.
load-unreadable = Ein gespeichertes Spiel lässt sich nicht öffnen: { $reason } Es wurde unter „Deine Spiele“ beiseitegelegt.
storage-full = Der Speicher dieses Geräts ist voll.
storage-blocked = Der Browser blockiert den Speicher.
storage-conflict = Ein anderer Tab hat dieses Spiel geändert.
storage-failed = Der Speicher des Browsers hat einen Fehler gemeldet.
