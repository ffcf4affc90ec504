### Tables for FORM. Every name is written in the nominative.

# Plurals and adjectives come before the general lines. "der" has no general line, because it may already be a dative or genitive.
form-dativ =
    der Block > dem Block
    der mittlere > dem mittleren
    der Käfig > dem Käfig
    der Pfeil > dem Pfeil
    der Kreis > dem Kreis
    der Buchstabe > dem Buchstaben
    der fehlende Buchstabe > dem fehlenden Buchstaben
    der fehlende > dem fehlenden
    der schattierte > dem schattierten
    der weiße > dem weißen
    der schwarze > dem schwarzen
    das umrandete > dem umrandeten
    das schattierte > dem schattierten
    das gestrichelte > dem gestrichelten
    das > dem
    die Zeilen > den Zeilen
    die Spalten > den Spalten
    die Regionen > den Regionen
    die Felder > den Feldern
    die umrandeten Felder > den umrandeten Feldern
    die schattierten Felder > den schattierten Feldern
    die rot markierten > den rot markierten
    die rot markierte > der rot markierten
    die schattierte > der schattierten
    die eingekreiste > der eingekreisten
    die > der
    diese Kandidaten > diesen Kandidaten
    jede rot markierte > jeder rot markierten
    eine eingekreiste > einer eingekreisten
    eines der > einem der

# Only masculine names change.
form-akkusativ =
    der Block > den Block
    der mittlere > den mittleren
    der Käfig > den Käfig
    der Pfeil > den Pfeil
    der Kreis > den Kreis
    der Buchstabe > den Buchstaben
    der fehlende Buchstabe > den fehlenden Buchstaben
    der fehlende > den fehlenden
    der schattierte > den schattierten
    der weiße > den weißen
    der schwarze > den schwarzen

# For several cells only. Notation, such as r2c23, has no article and gets a noun.
form-genitiv =
    ^die > der
    ^ > der Felder

# For several cells only. Coordinates and notation get a noun, which a plural verb or "zwischen" needs.
form-felder =
    ^die > die
    ^Zeile > die Felder in Zeile
    ^Spalte > die Felder in Spalte
    ^ > die Felder

# Keeps a list of three or more candidates from being one long run of "sowie".
form-reihung =
    sowie die > und die

# Repeats "in" before the last unit of a list, because "in Zeile 6 und Spalte 8" reads as one cell.
form-und-in =
    und Zeile > und in Zeile
    und Spalte > und in Spalte
    und dem > und im

# These two take a name that is already in the dative.
form-in =
    ^dem > im
    ^ > in
form-von =
    ^dem > vom
    ^ > von

# Negates a place that already has its "in".
form-nicht =
    ^in einem der > in keinem der
    ^ > nicht

form-ohne-artikel =
    ^die Zeilen > Zeilen
    ^die Spalten > Spalten

# Puts a claim's verb first: "in Feld A steht eine 7" becomes "steht in Feld A eine 7".
form-verb-zuerst =
    ^in > steht in
    ^im > steht im
    steht eine > eine
    steht keine > keine
    ^das schließt > schließt das
    ^das verdrängt > verdrängt das
    und das verdrängt > und verdrängt

## Words that agree with the kind of clue or unit.

shape-article =
    { $kind ->
        [box] der
        [killer] der
        [arrow] der
        [thermo] das
        [palindrome] das
        [quadruple] das
       *[other-kind] die
    }
in-same-shape =
    { $kind ->
        [box] im selben
        [killer] im selben
        [arrow] auf demselben
        [thermo] auf demselben
        [palindrome] auf demselben
        [quadruple] am selben
        [little-killer] auf derselben
        [renban] auf derselben
        [whispers] auf derselben
        [between-line] auf derselben
        [region-sum] auf derselben
       *[other-kind] in derselben
    }
in-same-unit =
    { $kind ->
        [box] Im selben
        [window] Im selben
        [killer] Im selben
       *[group] In derselben
    }
