not-saving = Speichern nicht möglich: { $reason }
update-ready = Eine neue Version ist da. Dein Spiel bleibt, wie es ist.
update-later = Später
update-now = Neu laden

delete-failed = Das Spiel wurde nicht gelöscht: { $reason }
undelete-failed = Das Spiel wurde nicht zurückgeholt: { $reason }
games-deleted = In diesem Tab gelöscht
show-more = Mehr zeigen
games-none = Du hast kein angefangenes Spiel.
game-open-now = gerade offen
game-today = heute
game-progress = noch { $count } · { $time } · { $when }
set-aside = Beiseitegelegt
set-aside-reason = Lässt sich nicht öffnen: { $reason }
download = Herunterladen

key-move = Pfeiltasten
key-move-effect = Bewegen; mit Umschalt dabei auswählen
key-ends = Pos1, Ende
key-ends-effect = Anfang und Ende der Zeile
key-digit = 1 bis 9
key-digit-effect = Ziffer eintragen oder wieder löschen
key-corner = Umschalt + Ziffer
key-corner-effect = Ecknotiz
key-centre = Strg + Ziffer
key-centre-effect = Mittelnotiz
key-erase = Rücktaste, Entf, 0
key-place = Enter
key-place-effect = Die einzige Notiz des Feldes eintragen; bei „Erst Ziffer“ die gewählte Ziffer
key-modes = Z, X, C, V
key-modes-effect = Zu Ziffern, Ecknotizen, Mittelnotizen, Farben wechseln
key-next-mode = Leertaste
key-next-mode-effect = Zum nächsten davon wechseln
key-notes = N
key-notes-effect = Notizen ein und aus
key-paint = 1 bis 6 bei Farben
key-paint-note = Umschalt + Ziffer bei Farben
key-paint-note-effect = Diese Notiz färben; erneutes V wählt die nächste Farbe
key-select-all = Strg + A
key-select-all-effect = Alle Felder auswählen
key-undo = Strg + Z, Strg + Y
key-undo-effect = Rückgängig machen, wiederholen
key-hint = H
key-hint-effect = Tipp; noch einmal erklärt ihn; noch einmal wendet ihn an
key-walk = Punkt, Komma
key-walk-effect = Nächste und vorige Verbindung in der Kette eines Tipps
key-read = R, K, B
key-read-effect = Zeile, Spalte, Block vorlesen
key-where = W, dann eine Ziffer
key-where-effect = Ansagen, wohin sie passt; zweimal W, was hierher passt
key-right-click = Rechtsklick
key-right-click-effect = Bei offenen Extras die Notiz unter dem Zeiger streichen oder zurückholen
key-big = A bis G
key-big-effect = Im großen Gitter 10 bis 16; oder tippe beide Stellen. M und O übernehmen dann die Aufgaben von C und B.
key-rules = I
key-pause = P
key-escape = Esc
key-escape-effect = Tipp schließen oder Auswahl aufheben
key-help = ?
key-help-effect = Diese Liste
keys-on-mac = Auf dem Mac wirkt Cmd wie Strg.

privacy = Nonet läuft ganz auf diesem Gerät. Kein Rätsel und kein Foto verlässt es.

new-game-title = Rätsel wählen
games-title = Deine Spiele
game-menu-title = Dieses Spiel
settings-title = Einstellungen
keys-title = Tastatur

new-game-bad-givens = Die Zahl der Vorgaben muss eine ganze Zahl von 17 bis 80 sein.
new-game-bad-seed = Der Startwert muss eine ganze Zahl mit höchstens 19 Stellen sein.
new-game-working = Dein Rätsel entsteht…
new-game-daily = Tagesrätsel, { $date }
daily-done = Tagesrätsel { $level }, gelöst
daily-to-do = Tagesrätsel { $level }
symmetry-rotational = 180°
symmetry-mirror = Spiegel
symmetry-diagonal = Diagonal
symmetry-none = Keine
kind = Art
kind-mini = Mini
kind-big = Groß
kind-more = Mehr Arten
kind-rules = Regeln, auch kombinierbar
kind-chosen = Art: { $kind }
size = Größe
setting-shapes = Formen
setting-shapes-detail = Kleine Gitter zeigen Formen statt Ziffern
new-game-fresh = Ein neues Rätsel
new-game-by-technique = Nach Technik
new-game-technique = Technik
new-game-start = Start
new-game-options = Optionen
givens = Vorgaben
new-game-givens-default = Passend zur Stufe
new-game-seed = Startwert
new-game-seed-default = Zufällig
symmetry = Symmetrie
new-game-then-level = Wähle dann oben eine Stufe.

setting-auto = Automatische Kandidaten
setting-auto-detail = Jedes Feld zeigt die noch möglichen Ziffern
setting-digit-first-detail = Wähle eine Ziffer und tippe dann auf ihre Felder
setting-mistakes = Fehler sofort zeigen
setting-mistakes-detail = Auch solche, die noch keine Regel verletzen
setting-peers = Zeile, Spalte und Block tönen
setting-peers-detail = Die des gewählten Feldes
setting-like = Gleiche Ziffern hervorheben
setting-like-detail = Auch in den Notizen
setting-clock = Uhr zeigen
setting-clock-detail = Die Zeit läuft so oder so
setting-unique = Eindeutigkeit in Tipps
setting-unique-detail = Tipps dürfen nutzen, dass es nur eine Lösung gibt
setting-notation = Notation in Tipps
setting-notation-detail = r5c8, und Eureka für Ketten
setting-language = Sprache
language-of-browser = Wie der Browser
language-failed = Die Sprache wurde nicht geladen. Prüfe deine Verbindung.
offline-app = Offline nutzen
offline-downloading = Wird geladen…
offline-retrying = Nicht bereit: Der Download ist gescheitert, Nonet versucht es erneut
offline-ready = Bereit: Spielen, Tipps, Lektionen und Drucken gehen ohne Verbindung
offline-impossible = In diesem Browser oder unter dieser Adresse nicht möglich
offline-scanner-missing = Ein Download von 3 MB
offline-scanner-failed = Nicht geladen; prüfe deine Verbindung
offline-scanner-kept = Auf diesem Gerät gespeichert
offline-scanner = Scanner offline
persistence-name = Gespeicherte Spiele
persistence-granted = Der Browser löscht sie nicht von selbst
persistence-while-room = Der Browser kann sie löschen, wenn der Speicher knapp wird
persistence-refused = Der Browser garantiert nicht, sie zu behalten. Sichere sie ab und zu
persistence-ask = Schützen
persistence-week = Safari löscht sie nach sieben Tagen ohne Besuch. Um sie zu behalten, füge Nonet zum Home-Bildschirm hinzu. Diese App startet leer: Exportiere also hier eine Sicherung und importiere sie dort.
persistence-notice = Safari löscht gespeicherte Spiele nach sieben Tagen ohne Besuch. In den Einstellungen steht, wie du sie behältst.

stats-solved = Gelöst
stats-average = Schnitt
stats-longest = Längste
stats-rules = Zeiten zählen nur beim ersten Versuch, von Anfang an und bei Rätseln üblicher Länge, Bestzeiten nur ohne Tipps und aufgedeckte Felder.

finish-new-best = Neue Bestzeit
finish-time = Zeit
no-figure = –
finish-summary = { $game } · { $help }
stats-best = Bestzeit
stats-streak = Tage in Folge
next-puzzle = Nächstes Rätsel
finish-expected = Erwartet
finish-harder = Schwerer
minutes-short = { $count } Min.
expected-time =
    { $count ->
        [one] Bei deinem jetzigen Tempo dauert dieses Rätsel etwa eine Minute.
       *[other] Bei deinem jetzigen Tempo dauert dieses Rätsel etwa { $count } Minuten.
    }
result-lines =
    Nonet Sudoku · { $game }
    Gelöst in { $time } · { $help }
    { $address }
today-offer = Tagesrätsel
today-solved = Heute schon gelöst

step-list-title = Mögliche Schritte
step-list-mistake = Auf dem Spielfeld ist ein Fehler, daher ist auf keinen Schritt Verlass. Ein Tipp zeigt jetzt, wo er steckt.
step-list-searching = Schritte werden gesucht…
step-list-count =
    { $count ->
        [one] 1 Schritt. Diese Liste zählt als Tipp.
       *[other] { $count } Schritte. Diese Liste zählt als Tipp.
    }
step-list-forcing = Auch Forcing-Ketten und Netze

new-game = Neues Spiel
status-daily = Tagesrätsel,
pause = Pause

play-tab-title = Nonet: Sudoku
elsewhere-title = In einem anderen Tab offen
elsewhere-action = Hier weiterspielen
paused-title = Pause
resume = Weiter

recap-hint = { $technique } in { $cell }, bei { $time }
recap-mistake = Ein Fehler in { $cell }, bei { $time }
recap = Überblick
recap-hints = Tipps, auf dem Spielfeld schattiert:
recap-needed-unrated = Nötig waren:
recap-needed = Bewertung { $rating }. Nötig waren:

level-with-clues =
    { $level ->
        [easy] Singles und das letzte Feld einer Bedingung
        [medium] Was jede Bedingung für sich erlaubt
        [hard] Paare und Bedingungen im Zusammenspiel
        [expert] Jede Belegung einer Bedingung probieren
        [master] Ketten und Paare von Bedingungen
       *[extreme] Forcing-Ketten und Netze
    }
