editor-given = Vorgabe
editor-entry = Mein Eintrag
editor-group = Gewähltes Feld korrigieren

open-list = Hier sind { $figure } Rätsel. Wähle eines.
open-item = { $number }. { $title }
open-item-detail =
    { $count ->
        [one] { $level }, eine Vorgabe
       *[other] { $level }, { $count } Vorgaben
    }
open-item-error = Zeile { $number }: { $reason }

open-title = Rätsel öffnen
open-field = Füge ein Rätsel, eine Liste oder den Link einer anderen App ein
open-file = Datei wählen
open-other-ways = Du kannst auch ins Gitter schreiben oder auf jeder Seite von Nonet etwas einfügen oder ablegen.

open-correct-it = { $reason } Korrigiere es im Gitter oder im Text.
grid-is-empty = Das Gitter ist leer.
level-and-proper = { $level }, eindeutig lösbar.
open-back-to-list = Zur Liste
play = Spielen

file-unreadable = Die Datei lässt sich nicht lesen.
keep-grid = Gitter behalten
reading-text = Text wird gelesen…
open-print-all = Alle drucken
