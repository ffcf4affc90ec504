### Tables for FORM, and other grammar helpers.

# "del 4", "de la fila 2, columna 5, y de la fila 8, columna 4".
form-de =
    ^el > del
    ^ > de
    y la fila > y de la fila
    y la columna > y de la columna
    o la fila > o de la fila
    o la columna > o de la columna
# "en la fila 2, columna 5, o en la fila 8, columna 4".
form-en =
    ^ > en
    y la fila > y en la fila
    y la columna > y en la columna
    o la fila > o en la fila
    o la columna > o en la columna
# "al círculo", "a la suma".
form-a =
    ^el > al
    ^ > a
# The last item of a list: "7 u 8", "H e I".
form-o =
    ^8 > u 8
    ^11 > u 11
    ^ocho > u ocho
    ^ > o
form-y =
    ^I > e I
    ^ > y
# The second half of "la fila 1, columnas 2 y 5", and the later items of a long list.
form-sin-articulo =
    ^la fila > fila
    ^las filas > filas
    ^la columna > columna
    ^las columnas > columnas
# Coordinates as the subject or object of a verb, for one cell and for several.
# Several cells in notation also get their noun: "las casillas r1c23".
form-casilla =
    ^la fila > la casilla de la fila
    ^la columna > la casilla de la columna
form-casillas =
    ^la fila > las casillas de la fila
    ^las filas > las casillas de las filas
    ^la columna > las casillas de la columna
    ^las columnas > las casillas de las columnas
    ^las > las
    ^la > la
    ^el > el
    ^una > una
    ^ > las casillas
    y la fila > y de la fila
    y la columna > y de la columna
# An article for each digit of a list: "el 7 o el 8".
form-el =
    u > o
    1 > el 1
    2 > el 2
    3 > el 3
    4 > el 4
    5 > el 5
    6 > el 6
    7 > el 7
    8 > el 8
    9 > el 9
    10 > el 10
    11 > el 11
    12 > el 12
    13 > el 13
    14 > el 14
    15 > el 15
    16 > el 16
# Gives exactly "uno" for a single candidate, so that a participle can agree with it.
form-uno =
    ^el 1 > uno
    ^el 2 > uno
    ^el 3 > uno
    ^el 4 > uno
    ^el 5 > uno
    ^el 6 > uno
    ^el 7 > uno
    ^el 8 > uno
    ^el 9 > uno
    ^el 10 > uno
    ^el 11 > uno
    ^el 12 > uno
    ^el 13 > uno
    ^el 14 > uno
    ^el 15 > uno
    ^el 16 > uno
# A list of alternatives after "no": "2 ni 4".
form-ni =
    o > ni
    u > ni
# A digit in the plural, since "los 3" would read as "the three".
digit-plural =
    { $digit ->
        [1] unos
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
       *[other] candidatos { $digit }
    }
