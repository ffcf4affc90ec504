scan-another = Neu scannen
scan-invitation = Aus der Zeitung, einem Buch oder vom Bildschirm, auch halb gelöst. Das Bild verlässt dieses Gerät nie.
scan-use-camera = Kamera nutzen
scan-other-ways = Du kannst ein Bild auch hier ablegen oder einfügen.
scan-choose = Bild wählen
scan-getting = Scanner wird geladen
scan-reading = Rätsel wird gelesen
scan-getting-progress = Der Scanner wird einmalig geladen: { $percent } %
scan-reading-progress = Rätsel wird gelesen…
scan-earlier = Zu einem früheren Scan
scan-earlier-as-read = { $count } Vorgaben, wie gelesen
scan-earlier-corrected = { $count } Vorgaben, mit deinen Korrekturen
scan-being-built = Der Scanner wird noch erstellt, das dauert ein paar Minuten. Dieser Hinweis verschwindet, sobald er bereit ist.

photo-straightened = Das Rätsel aus deinem Foto, gerade gerückt
photo-with-solution = Dein Foto mit eingezeichneter Lösung
photo-with-step = Dein Foto mit eingekreisten Fehlern, falls es welche gibt, und dem nächsten Schritt
photo-kept = Es bleibt bei diesem Spiel, nur auf diesem Gerät.
photo-discard = Foto verwerfen
photo-discarded = Das Foto wurde verworfen.
photo-not-kept = Das Foto geht verloren, wenn du die Seite verlässt: { $reason }
photo-not-discarded = Das Foto ist noch gespeichert: { $reason }
corners-crossed = Der Umriss kreuzt sich selbst. Setze auf jede Ecke des Gitters einen Griff.
photo-whole = Dein Foto
corners-guidance = Ziehe die Punkte auf die Ecken des Gitters.
corners-read-again = Neu lesen
corner-name =
    { $number ->
        [1] Erste Ecke
        [2] Zweite Ecke
        [3] Dritte Ecke
       *[4] Vierte Ecke
    }

scan-rate =
    { $total ->
        [one] Auf diesem Gerät ohne Hilfe gelesen: { $count } von 1 Bild ({ $percent } %).
       *[other] Auf diesem Gerät ohne Hilfe gelesen: { $count } von { $total } Bildern ({ $percent } %).
    }
corrections-kept =
    { $count ->
        [one] 1 Korrektur gespeichert
       *[other] { $count } Korrekturen gespeichert
    }
correction-not-kept = Die Korrektur wurde nicht gespeichert: { $reason }
correction-kept = Gespeichert, mit Foto
correction-keep = Diese Korrektur auf dem Gerät speichern

choice-title = { $count } Rätsel. Welches?
choice-puzzle = Rätsel { $number }
choice-another = Ein anderes aus diesem Bild

question-photo = Das fragliche Feld aus deinem Foto
question-written = Hast du hier eine { $digit } geschrieben?
question-typed = Hast du hier eine { $digit } eingegeben?
question-given = Ist hier eine { $digit } gedruckt?
question-empty = Ist dieses Feld leer, bis auf Notizen?
question-place =
    { $count ->
        [0] In { $cell }.
       *[other] In { $cell }. Danach noch { $count }.
    }
question-yes = Ja
question-yes-key = j
question-others = Nein, sondern
question-nothing = Leer
question-is-given = Gedruckt
question-is-entry = Von mir
question-skip = Zum Spielfeld

work-unbegun = So fängst du an
work-right = Bisher alles richtig
work-right-in-view = Kein Fehler zu sehen
work-unseen =
    { $count ->
        [one] Ein Feld liegt außerhalb des Fotos und wurde nicht geprüft.
       *[other] { $count } Felder liegen außerhalb des Fotos und wurden nicht geprüft.
    }
work-solved = Gelöst
work-solved-detail = Jede Ziffer stimmt.
work-wrong =
    { $count ->
        [one] Eine Ziffer ist falsch
       *[other] { $count } Ziffern sind falsch
    }
work-place = in { $cell }
work-wrong-places = Eingekreist { $places }.
work-wrong-ringed = Sie sind im Foto eingekreist und auf dem Spielfeld durchgestrichen.
next-step-title = Als Nächstes: { $technique }
next-step-in-mistake =
    { $count ->
        [one] Radiere sie aus. Dieses Feld ist dein nächster Schritt: Seine Ziffer folgt aus den anderen.
       *[other] Radiere sie aus. Eines dieser Felder ist dein nächster Schritt: Seine Ziffer folgt aus den anderen.
    }
next-step-reveal = Zeig mir, wie

marks-read =
    { $count ->
        [one] Die kleinen Ziffern in einem Feld wurden als Notizen gelesen.
       *[other] Die kleinen Ziffern in { $count } Feldern wurden als Notizen gelesen.
    }
marks-unread =
    { $count ->
        [one] In einem Feld waren die Notizen nicht lesbar.
       *[other] In { $count } Feldern waren die Notizen nicht lesbar.
    }

review-check = Stand prüfen
review-hint = Tipp geben
review-play = Weiterspielen
review-corners = Ecken anpassen
review-solve = Lösen
review-good = Erkannt
review-wrong = Stimmt noch nicht
review-unread = Nicht lesbar
review-not-classic = Kein klassisches Sudoku
review-empty = Ein leeres Gitter
advice-not-classic = Das sieht nach Chaos-, Killer- oder Samurai-Sudoku oder einer anderen Größe aus. Der Scanner liest nur klassische 9×9-Rätsel.
advice-empty = Das Gitter wurde gefunden, enthält aber keine Ziffern. Du kannst das Rätsel eintippen.
advice-no-solution = Mit den gelesenen Vorgaben gibt es keine Lösung. Vermutlich wurde eine falsch gelesen.
advice-several = Mit den gelesenen Vorgaben gibt es mehr als eine Lösung. Entweder fehlen welche, oder das Rätsel hat eine Zusatzregel, etwa Diagonalen.
advice-cut-off = Ein Teil des Gitters ist abgeschnitten. Nimm alle vier Ecken ins Bild.
advice-blurred = Das Bild ist zu unscharf oder zu klein. Halte still und geh näher heran.
advice-no-grid = Kein Sudoku-Gitter gefunden. Fülle das Bild mit dem Rätsel aus, bei gleichmäßigem Licht.
review-doubtful = Bitte prüfen
review-compare =
    { $count ->
        [one] Vergleiche das markierte Feld mit dem Foto.
       *[other] Vergleiche { $count } Felder mit dem Foto.
    }

camera-hold-still = Stillhalten…
camera-find-grid = Nimm das ganze Gitter ins Bild.
camera-shutter = Foto aufnehmen

camera-refused = Nonet darf die Kamera nicht nutzen. Wähle stattdessen ein Bild.
camera-absent = Es gibt keine Kamera, die Nonet nutzen kann. Wähle stattdessen ein Bild.

scan-sample = Beispiel testen
scan-sample-failed = Das Beispiel wurde nicht geladen. Prüfe deine Verbindung.
