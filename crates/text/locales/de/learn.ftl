rule-fill = Fülle jedes leere Feld mit einer Ziffer von 1 bis 9.
rule-once = Jede Zeile, jede Spalte und jeder der neun umrandeten Blöcke muss jede Ziffer genau einmal enthalten.
rule-reason = Ein richtiges Rätsel hat genau eine Lösung, und Logik führt immer dorthin. Du musst weder rechnen noch raten.
word-given = Vorgabe
word-given-meaning = Eine Ziffer, die von Anfang an im Rätsel steht.
word-unit = Einheit
word-unit-meaning = Eine Zeile, eine Spalte oder ein Block. Zeilen zählt man von oben, Spalten von links; beide heißen auch Reihen.
word-sees = Sehen
word-sees-meaning = Zwei Felder sehen einander, wenn sie in derselben Einheit liegen. Sie können dann nicht dieselbe Ziffer haben.
word-candidate = Kandidat
word-candidate-meaning = Eine Ziffer, die noch in ein Feld passen könnte. Mit Notizen hältst du Kandidaten fest.
word-strong = Starke Verbindung
word-strong-meaning = Ist ein Ende falsch, ist das andere wahr. Sie erscheint als durchgezogener Pfeil.
word-weak = Schwache Verbindung
word-weak-meaning = Ist ein Ende wahr, ist das andere falsch. Sie erscheint als gestrichelter Pfeil.
rules-title = So geht’s
rules-summary = Die Regeln und die Begriffe der Lektionen
course-start = Kurs beginnen
course-continue = Deine nächste Lektion
chapter-learned = { $count } von { $total } gelernt
lesson-started = Begonnen
lesson-learned = Gelernt
lesson-go-on = Weiter: { $technique }
chapter-variants = Andere Regeln
chapter-variants-summary = Käfige, Linien, Punkte und unregelmäßige Regionen, das Einfachste zuerst
learn-order = Die Lektionen führen von der einfachsten Technik zur schwersten. Mit den ersten drei löst du jedes leichte Rätsel.

lesson-loading = Stellung wird gesucht…
retry = Nochmal
lesson-example = Beispiel
lesson-practise = Üben
lesson-right = Richtig
lesson-right-with-help = Richtig, aber nicht auf Anhieb ohne Hilfe
lesson-another = Nächste Stellung
lesson-subtitle = { $level } · { $summary }
lesson-worksheet = Arbeitsblatt drucken
lesson-spotting = So erkennst du es
lesson-uniqueness = Das setzt voraus, dass das Rätsel nur eine Lösung hat. Wenn du das nicht magst, nimm es in den Einstellungen aus den Tipps.
lessons = Lektionen
lesson-previous = Vorige
lesson-next = Nächste
lesson-play-on = Ab hier weiterspielen
task-place = Gesucht: { $technique }. Wähle ein Feld und trage die Ziffer ein, die sich daraus ergibt.
task-remove = Gesucht: { $technique }. Wähle ein Feld und drücke einen Kandidaten, der dadurch wegfällt.

learn-all = Alle Lektionen

task-ready = Eine Übungsstellung steht auf dem Spielfeld.
task-right = Richtig. { $explanation }
task-changed = Die Stellung bleibt, wie sie ist.
task-wrong-digit = Diese Ziffer gehört nicht dorthin.
task-wrong-removal = Diese Ziffer gehört dorthin.
task-other-reason = Stimmt, folgt aber nicht aus dieser Technik.

round-so-far = { $number } von { $total } beantwortet, { $count } ohne Hilfe
round-again = Noch eine Runde
round-next-lesson = Nächste Lektion
round-passed = { $count } von { $total } ohne Hilfe. Das sitzt.
round-short = { $count } von { $total } ohne Hilfe. Du brauchst { $pass-count }, jeweils auf Anhieb und ohne Tipp.

missed-title = Übe, was du übersehen hast
missed-how = Stellungen aus deinen Spielen, in denen du einen Fehler gemacht, gezögert oder einen Tipp genommen hast. Jede kommt später wieder, und seltener, sobald du sie ohne Hilfe löst.
missed-reviewing = Deine Spiele werden durchgesehen…
missed-due =
    { $count ->
        [one] 1 Stellung aus deinen Spielen
       *[other] { $count } Stellungen aus deinen Spielen
    }
missed-none = Nichts zu üben. Die Stellungen stammen aus Spielen, die du beendest.
missed-tomorrow = Fertig für heute. Die nächste Stellung kommt morgen.
missed-later = Fertig für heute. Am { $date } kommt die nächste Stellung.
missed-finish = Beenden
missed-lesson = Zur Lektion: { $technique }
