backup-importing = Import läuft…
backup-purpose = Deine Spiele, Statistiken und Einstellungen liegen nur in diesem Browser. Exportiere sie als eine Datei, zum Aufbewahren oder für ein anderes Gerät.
backup-only-adds = Ein Import ergänzt die vorhandenen Spiele und entfernt nie eines.
backup-installed-apart = Diese App speichert getrennt von Safari. Um deine Spiele von dort zu holen, exportiere sie dort und importiere sie hier.
import = Importieren
export = Exportieren
backup-saved =
    { $count ->
        [one] 1 Spiel als { $name } gespeichert.
       *[other] { $count } Spiele als { $name } gespeichert.
    }
backup-incomplete = Der Rest ist nicht erreichbar: { $reason }
backup-too-large = Eine Sicherung darf höchstens { $limit } MB groß sein.
backup-progress = Import: { $count } von { $total }…
backup-imported =
    { $count ->
        [one] 1 Spiel importiert; { $known-count } schon vorhanden.
       *[other] { $count } Spiele importiert; { $known-count } schon vorhanden.
    }
backup-set-aside =
    { $count ->
        [one] Eines war beschädigt und wurde unter „Deine Spiele“ beiseitegelegt.
       *[other] { $count } waren beschädigt und wurden unter „Deine Spiele“ beiseitegelegt.
    }
backup-settings-taken = Jetzt gelten die Einstellungen aus der Sicherung.
backup-keep-settings = Meine Einstellungen behalten
backup-settings-kept = Deine bisherigen Einstellungen gelten wieder.
backup-stopped =
    { $count ->
        [one] Der Import brach nach einem Spiel ab: { $reason }
       *[other] Der Import brach nach { $count } Spielen ab: { $reason }
    }

embed-this = Dieses
embed-fresh = Ein neues
embed-daily = Täglich
embed-frame = Frame
embed-script = Skript
embed-mail = E-Mail
puzzle = Rätsel
level = Stufe
theme = Design
embed-accent = Akzent
embed-caption = Beschriftung
embed-hints = Tipps
embed-hints-detail = Wer spielt, kann nach dem nächsten Schritt fragen
embed-snippet = Code
embed-code = Code zum Kopieren
embed-mail-advice = In E-Mails läuft kein Widget. Speichere das Bild, setze es in deinen Newsletter und versieh es mit diesem Link.
preview = Vorschau

copied = Kopiert.
copy-refused = Der Browser hat das Kopieren verweigert. Markiere den Text und kopiere ihn selbst.
saved-as = Als { $name } gespeichert.
file-ready = { $name } ist fertig.
file-not-saved = { $name } wurde nicht gespeichert.
file-save = Speichern…

share = Teilen
embed = Einbetten
back-up = Sichern

share-puzzle = Das Rätsel
my-position = Mein Stand
share-link = Link
share-sudokupad = SudokuPad
share-fpuzzles = f-puzzles
share-line = Einzeilig
share-grid = Gitter
share-candidates = Kandidaten
share-what = Was teilen?
share-format = Als
share-text = Text zum Teilen
share-send = Senden…
copy = Kopieren
save-solution = Lösung
save-solution-detail = Das gespeicherte Bild zeigt die Lösung
save-png = Als PNG
save-svg = Als SVG

embed-image-alt = { $name }: in Nonet spielen
embed-image-needs-puzzle = Ein Bild zeigt ein bestimmtes Rätsel. Wähle also „Dieses“.

share-result = Ergebnis teilen
share-result-safe = Der Link öffnet das ungelöste Rätsel und verrät nichts.

embed-more = Farben, Schrift und Bedienung
embed-own-colours = Farben meiner Seite
embed-own-colours-detail = Sie werden angepasst, bis alles lesbar ist
embed-background = Hintergrund
embed-text-colour = Text
embed-font = Schrift, etwa Georgia, serif
embed-clock = Uhr
embed-clock-detail = Die Zeit über alle Besuche
embed-check-detail = Markiert falsche Ziffern
embed-level-choice = Wahl der Stufe
embed-level-choice-detail = Für ein neues Rätsel oder ein Tagesrätsel
embed-open-link-detail = Nimmt das laufende Spiel mit in die App
