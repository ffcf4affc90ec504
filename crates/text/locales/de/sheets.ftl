sheet-default-title = Sudoku
sheet-solutions-heading = { $title } · Lösungen
sheet-key-heading = { $title } · Lösungsblatt
sheet-caption = Nr. { $number } · { $level }
sheet-number = Nr. { $number }
sheet-caption-title = { $start } · { $title }
sheet-caption-setter = { $start } · von { $author }
sheet-caption-title-and-setter = { $start } · { $title }, von { $author }
sheet-no-rules = Zu diesem Rätsel sind keine Regeln angegeben.
sheet-no-solution = Zu diesem Rätsel ist keine Lösung angegeben.
sheet-missing-character = { $mark } steht für ein Zeichen, das Nonet nicht drucken kann.
sheet-pupil-name = Name
sheet-credit = Erstellt mit Nonet
sheet-set = Serie { $code }
sheet-variant-set = Serie { $code } · { $kind }
sheet-page = Seite { $number }
sheet-code-caption = Tipps per Scan
sheet-drawn-code-caption = Scannen, spielen
image-solution-caption = { $start } · Lösung
paper-name =
    { $paper ->
        [letter] Letter
        [a5] A5
        [half-letter] Half Letter
        [six-by-nine] 6×9 Zoll
       *[a4] A4
    }

cover-count = { $count } Rätsel
cover-count-of = { cover-count } · { $name }
cover-count-range = { cover-count } · { $first } bis { $last }
book-rules-heading = So geht’s
book-own-rules = Fülle jede Zeile, Spalte und umrandete Region so, dass sie jede Ziffer einmal enthält. Hat ein Rätsel weitere Regeln, stehen sie darunter.
book-one-solution = Jedes Rätsel hat genau eine Lösung, und Logik allein führt dorthin. Raten musst du nie.
book-advice = Suche eine Ziffer, die in einer Zeile, einer Spalte oder einem Block nur noch einen Platz hat, oder ein Feld, in das nur eine Ziffer passt. Findest du nichts mehr, notiere mit Bleistift, welche Ziffern in ein Feld noch passen, und streiche sie nach und nach.
book-codes = Wenn du feststeckst, scanne den Code beim Rätsel. Es öffnet sich in Nonet, und Tipps erklären dir den nächsten Schritt.
book-solutions = Die Lösungen stehen hinten.
book-level = { $level }. { $summary }.

example-step = In diesem Beispiel: { $text }
example-spotting = So erkennst du es: { $text }
example-key-place = Im Bild sind die wichtigen Felder schattiert, und die gesuchte Ziffer steht auf einem dunklen Kreis.
example-key-remove = Im Bild sind kleine Ziffern Kandidaten. Die des Musters sind eingekreist, die ausgeschlossenen durchgestrichen.

order-count = Ein PDF fasst 1 bis 1.000 Rätsel, nicht { $count }.
order-per-page = Eine Seite fasst 1, 2, 4 oder 6 Rätsel, nicht { $count }.
order-no-level = Wähle mindestens eine Stufe.
order-mixed-class-set = Ein Klassensatz braucht für jede Stufe oder jedes Rätsel mindestens eine Person.
order-long-title = Ein Titel hat höchstens { $limit } Zeichen.
order-character = Der Titel enthält { $character }, und das fehlt in der Schrift der Blätter. Sie hat lateinische, griechische und kyrillische Buchstaben, Kana sowie die gängigen Kanji und Hanzi.
order-font-failed = Die Schrift für Japanisch oder Chinesisch muss einmal heruntergeladen werden. Prüfe deine Verbindung.
order-site = Die Adresse der Website muss mit https:// oder http:// beginnen, darf weder Leerzeichen noch ? oder # enthalten und höchstens 100 Zeichen lang sein.
order-code = Dieser Seriencode ist vertippt, gehört zu einer anderen Größe, Regel oder Technik als der gewählten oder stammt aus einer Version von Nonet, die andere Rätsel erstellt hat.
order-code-source = Ein Code, der mit 0 oder C0 beginnt, braucht die Rätsel, aus denen er gedruckt wurde. Jeder andere nimmt keine an.
order-improper = Rätsel { $number } lässt sich nicht drucken: { $reason }
order-drawn-class-set = Nonet versteht die Regeln dieses Rätsels nicht und kann es deshalb nicht für einen Klassensatz tarnen.
order-technique = Mit dieser Größe und Regel fand sich kein Rätsel, das diese Technik braucht: { $technique }. Wähle eine andere Art oder Technik.
order-long-link = Der Link von Rätsel { $number } ist so lang, dass sein QR-Code nicht passt. Drucke weniger pro Seite oder lass die Codes weg.
order-long-rules = Die Regeln von Rätsel { $number } sind zu lang für den Platz. Drucke weniger pro Seite.
