lab-classic-only = Das Labor untersucht nur klassisches 9×9-Sudoku.

clues-not-needed = Die entfernten Vorgaben waren nicht nötig.
clues-guidance = Tippe auf eine Vorgabe, um sie zu entfernen, und noch einmal, um sie zurückzuholen.
clues-loose = Die { $count } markierten Felder sind jetzt offen.
clues-put-back = Alle zurück
analyse = Analysieren
clues-taken = Entfernt
clues-loose-cells = Offene Felder
clues-loose-meaning = Ein Feld ist offen, wenn es nicht in jeder Lösung gleich ist.

compare-running = { $total } Rätsel werden je dreimal gelöst…
compare-done = Durchsuchte Stellungen, gemittelt über { $total } Rätsel.
compare-stopped = Durchsuchte Stellungen, gemittelt über { $total } Rätsel. Bei { $count } davon brach eine Suche bei { $figure } ab.
compare-command = Der Befehl { $command } gibt dieselbe Tabelle aus.
compare-by-givens = Vorgaben
compare-progress = Fertige Rätsel
compare-caption = Durchsuchte Stellungen im Mittel
compare-scale = Die Skala ist logarithmisch: Jede Linie steht für das Zehnfache der vorigen.
compare-grouping = Rätsel gruppieren nach
compare-again = Neu starten
compare-position = Eine Stellung ist das Startgitter oder das Gitter, nachdem ein Löser eine Ziffer probiert hat. Eine gefolgerte Ziffer zählt nicht als Versuch. Jede Suche endet bei der ersten Lösung.
compare-published = Ein veröffentlichter Lauf, gruppiert nach Zahl der Vorgaben, ergab im Mittel 13.373 Stellungen für den naiven Löser, 159 für das engste Feld und 2 für Singles.
compare-group-all = alle
compare-group-level = { $level }
compare-group-givens =
    { $number ->
        [1] 45 Vorgaben
        [2] 34 Vorgaben
        [3] 28 Vorgaben
       *[4] weniger
    }

generator-skip = Sofort füllen
generator-digits = Ziffern
generator-removed = Entfernt
generator-put-back = Wieder gesetzt
generator-done =
    { $number ->
        [1] Fertig: eine Lösung und genau Stufe { $level }.
       *[other] Fertig: eine Lösung und genau Stufe { $level }. Das war Gitter Nummer { $number }; die früheren verfehlten das Ziel.
    }
generator-idea = Zuerst wird ein Gitter zufällig gefüllt. Dann fallen Vorgaben in symmetrischen Paaren weg, solange die Lösung eindeutig bleibt.
generator-writes = Füllen: { $digit } passt in { $cell }.
generator-erases = Füllen: eine Sackgasse, also wird die Ziffer in { $cell } gelöscht.
generator-removes =
    { $count ->
        [one] Entfernt: Auch ohne diese Vorgabe gibt es nur eine Lösung.
       *[other] Entfernt: Auch ohne dieses Paar gibt es nur eine Lösung.
    }
generator-puts-back =
    { $count ->
        [one] Wieder gesetzt: Ohne diese Vorgabe gäbe es eine zweite Lösung.
       *[other] Wieder gesetzt: Ohne dieses Paar gäbe es eine zweite Lösung.
    }
generator-restores =
    { $count ->
        [one] Erleichtern: Diese Vorgabe kehrt zurück, und das Rätsel hat noch mindestens Stufe { $level }.
       *[other] Erleichtern: Dieses Paar kehrt zurück, und das Rätsel hat noch mindestens Stufe { $level }.
    }

solvers-title = Löser aus dem Lehrbuch
compare-title = Löser im Vergleich
generator-title = Ein Rätsel entsteht
clues-title = Vorgaben erkunden
neural-title = Ein Transformer rätselt
solvers-tab = Löser
compare-tab = Vergleich
generator-tab = Bauen
clues-tab = Vorgaben
neural-tab = KI

neural-right = Das Gitter wurde geprüft und ist richtig.
neural-wrong = Das Gitter wurde geprüft und ist falsch.
neural-exhausted = Das Modell kann keinen Versuch mehr zurücknehmen und hält das Rätsel daher für unlösbar.
neural-gave-up = Das Modell hat an der Grenze von { $limit } Token aufgehört.
neural-thinking = Denkt nach…
neural-idea = Ein kleines neuronales Netz setzt erzwungene Ziffern, rät, wenn es feststeckt, und kehrt aus Sackgassen um. Beim ersten Start wird es geladen: 3 MB.
neural-was-overruled = Die Prüfung hat die erste Wahl des Modells verworfen.
neural-guess = Es rät { $digit } in { $cell } ({ $percent } %).
neural-place = Es setzt { $digit } in { $cell } ({ $percent } %).
neural-rules-end = Regelende ({ $percent } %): Es sieht keine erzwungene Ziffer und wird raten.
neural-level = Rateebene { $number }.
neural-dead-end = Sackgasse ({ $percent } %): Es sieht einen Widerspruch und kehrt zum letzten Versuch zurück.
neural-end = Ende ({ $percent } %): Es hält das Gitter für fertig.
neural-no-backdoor = Hier gibt es keine Hintertür.
neural-hit = Das ist eine Hintertür, eine von { $count }.
neural-miss =
    { $count ->
        [one] Das verfehlt die einzige Hintertür.
       *[other] Das verfehlt die { $count } Hintertüren.
    }

neural-loading = Das Modell wird einmalig geladen: { $percent } %
neural-unaided = Ohne Hilfe
neural-verified = Geprüft
neural-tokens = Token
neural-guesses = Geraten
neural-dead-ends = Sackgassen
neural-overruled = Verworfen
neural-legend = Blaue Quadrate sind die Wahrscheinlichkeiten des Modells: je größer, desto wahrscheinlicher. Beim Raten markieren Ringe die echten Hintertüren, also Versuche, nach denen Singles das Rätsel lösen. Das Modell sieht sie nie.
neural-mode = Modus
neural-modes = Bei „Ohne Hilfe“ korrigiert nichts das Modell. Bei „Geprüft“ verwerfen die Regeln ein falsches Token. Nonets Tipps und Lösungen stammen nie von ihm.
neural-row = Der Transformer
neural-row-so-far = Der Transformer, bisher
over-limit = über { $figure }
positions-searched = Durchsuchte Stellungen

guess-dead = Sackgasse
guess-backdoor = Hintertür
guess-stands = hält
guess-place = { $digit } in { $cell }
guess-level = auf Ebene { $number },
guess-tree = Ratebaum

another-puzzle = Anderes Rätsel
method-naive = Naives Backtracking
method-constrained = Engstes Feld
method-singles = Singles mit Raten

speed-slow = Langsam
speed-medium = Mittel
speed-fast = Schnell
speed-top = Max.
playback-run = Start
playback-step = Schritt
playback-reset = Von vorn
speed = Tempo

solver-naive = Naiv
solver-constrained = Engstes Feld
solver-singles = Singles
solver = Löser
solver-positions = Stellungen
solver-taken-back = Verworfen
solver-depth = Tiefe
solver-legend = Eine Stellung ist der Start oder das Gitter nach einer probierten Ziffer. Ziffern auf Probe tragen ein Fragezeichen.
solver-solved = Der Löser hat eine Lösung gefunden.
solver-exhausted = Alles ist durchprobiert: Das Rätsel hat keine Lösung.
solver-gave-up = Der Löser hat an der Grenze von { $figure } Stellungen aufgehört.
solver-tries = Er probiert { $digit } in { $cell }.
solver-deduces = Ein Single: Die { $digit } muss in { $cell } stehen.
solver-undoes = Eine Sackgasse. Er nimmt die { $digit } in { $cell } zurück.
solver-naive-idea = Naives Backtracking probiert jede Ziffer im ersten leeren Feld und geht zurück, wenn keine passt.
solver-constrained-idea = „Engstes Feld“ probiert immer das Feld, in das die wenigsten Ziffern passen.
solver-singles-idea = „Singles mit Raten“ setzt jede erzwungene Ziffer und probiert nur, wenn es keine gibt.
