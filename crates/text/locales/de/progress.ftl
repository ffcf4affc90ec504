calendar = Kalender
progress-games = Spiele
progress-skills = Können

calendar-previous = Voriger Monat
calendar-next = Nächster Monat
calendar-day =
    { $count ->
        [0] { $date }
       *[other] { $date }, { $count } gelöst
    }{ $daily-count ->
        [0] {""}
       *[other] , { $daily-count } Tagesrätsel geschafft
    }
first-weekday = 1
weekday =
    { $number ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
streak-rules = An schattierten Tagen hast du ein Rätsel gelöst, jeder Punkt ist ein Tagesrätsel. Verpasst du einen Tag, hält deine Serie, wenn du bis drei Uhr früh ein Rätsel beendest oder das verpasste Tagesrätsel am Tag darauf löst.

finished-none = Hier erscheinen deine beendeten Spiele, jedes mit einem Rückblick.
finished-choose = Wähle ein Spiel für den Rückblick.
finished-detail = { $when } · { $time } · { $help }

times-title = Zeiten
times-by-week = { $level }: deine mittlere Zeit, Woche für Woche
record-found = Erkannt
record-missed = Verpasst
record-lesson = Lektion
record-rules =
    { $count ->
        [one] Aus deinem letzten Spiel.
       *[other] Aus deinen letzten { $count } Spielen.
    } „Erkannt“ heißt ohne Hilfe. „Verpasst“ heißt, dass dieser Schritt bei einem Fehler, einer langen Pause oder einem Tipp anstand.

review = Rückblick
review-all = Alle Spiele
review-waiting = Das Spiel wird ausgewertet…
review-unfinished = Dieses Spiel ist nicht beendet, deshalb gibt es noch keinen Rückblick.

replay = Wiedergabe
replay-scrubber = Stelle im Spiel
replay-place = { $number }/{ $total } · { $time }
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-back = Zur Wiedergabe

moments-title = Momente
moments-none = Kein Fehler, keine lange Pause und kein Tipp.
moment-detail = Bei { $time } · { $technique }
moment-retry = Nochmal
moment-mistake = Erster Fehler
moment-pause = Eine Denkpause von { $time }
moment-hint = Ein Tipp
moment-wrong-digit = Du hast in { $cell } eine { $digit } eingetragen.
moment-struck-out = Du hast in { $cell } die { $digit } gestrichen, die dorthin gehört.
moment-had-mistake = Auf dem Spielfeld stand ein Fehler, der hier weggelassen ist.
moment-refuted = Dieser Schritt hätte es dir gezeigt.
moment-not-refuted = Noch legte kein einfacher Schritt dieses Feld fest. Stattdessen war dieser möglich.
moment-hinted = Für diesen Schritt hast du einen Tipp genommen.
moment-simplest = Das war der einfachste Schritt auf dem Spielfeld.

time-title = Wo die Zeit blieb
time-even = Dein Tempo war gleichmäßig: Für keine Ziffer hast du doppelt so lange gebraucht wie sonst.
time-shaded = Am Ende der Wiedergabe sind die langsamen Felder schattiert: je länger der Balken, desto länger die Zeit. Am längsten dauerten:
time-in-cell = { $time } für { $cell }

found-title = Selbst gefunden
found-none = Die Züge zeigen keine Technik, die du ohne Hilfe gefunden hast.
found-unexplained =
    { $count ->
        [one] Eine richtige Ziffer war kein Single, und die Züge zeigen nicht, wie du sie gefunden hast.
       *[other] { $count } richtige Ziffern waren keine Singles, und die Züge zeigen nicht, wie du sie gefunden hast.
    }
found-rules = Eine Ziffer zählt für den einfachsten Single, der sie ergab. Ein Muster zählt nur, wenn du alles gestrichen hast, was es ausschließt. Ketten zählen nie.
