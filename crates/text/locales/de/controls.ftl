sudoku = Sudoku

hint-explain = Erklären
hint-apply = Anwenden
hint-stuck = Kein Tipp
hint-retry = Nochmal
hint-waiting = Schritt wird gesucht…
cancel = Abbrechen
hint-lesson-link = { $title }: Lektion öffnen

keypad-group = Tastenfeld: { $mode }
erase = Löschen
keypad-digit = { $digit }, noch { $count }
keypad-paint = Feld färben
keypad-paint-face = Feld

fill-notes = Alle Notizen
reveal = Aufdecken
restart = Neustart
actions-group = Aktionen
undo = Zurück
redo = Vor
notes = Notizen
check = Prüfen
hint = Tipp
tools = Extras
tool-corner = Ecke
tool-centre = Mitte
tool-colour = Farbe
tool-multi = Multi
digit-first = Erst Ziffer
tool-auto = Auto
tool-pin = Pinnen
tool-pairs = Paare
tool-pick = Wählen
tool-strong = Stark
tool-weak = Schwach
tool-bookmark = Merken
tool-return = Rückkehr
tool-singles = Singles
tool-steps = Schritte

number-of-total = { $number } von { $total }
walk-group = Schritt für Schritt
walk-previous = Vorige Verbindung
walk-next = Nächste Verbindung
walk-start = Durchgehen

scan-title = Rätsel scannen
nav-sections = Bereiche
nav-scan = Scannen
nav-progress = Statistik
nav-more = Mehr
nav-open = Öffnen
nav-learn = Lernen
print = Drucken
nav-solve = Lösen
nav-lab = Labor
menu = Menü

app-name = Nonet
back-to-game = Zum Spiel
tab-title = { $page }: Nonet

dismiss = Ausblenden

close = Schließen
more-below = Mehr ↓
delete = Löschen
undo-delete = Zurückholen
