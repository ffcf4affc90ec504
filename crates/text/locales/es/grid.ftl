cell-name = la fila { $row }, columna { $column }
row-name = la fila { $number }
column-name = la columna { $number }
box-name =
    { $number ->
        [1] la caja superior izquierda
        [2] la caja superior central
        [3] la caja superior derecha
        [4] la caja central izquierda
        [5] la caja central
        [6] la caja central derecha
        [7] la caja inferior izquierda
        [8] la caja inferior central
       *[9] la caja inferior derecha
    }
small-box-name = { box-name }

puzzle-bad-character = El carácter { $number } es { $character }, que no es un número ni una casilla vacía.
puzzle-wrong-length = Un sudoku tiene 81 casillas, y este tiene { $count }.
puzzle-unreadable = No se puede leer el sudoku.
puzzle-wrong-size = El lado de la cuadrícula es { $number }, y Nonet admite 4, 6, 8, 9, 12 o 16.
link-unknown-rule = Tiene una regla llamada «{ $name }», que esta versión de Nonet no conoce.
link-puzzle-damaged = Su sudoku está dañado o incompleto.
link-drawing-damaged = Su dibujo está dañado o incompleto.
link-progress-damaged = Sus números o notas están dañados o incompletos.
unit-has-digit-twice = { UPPER_FIRST($unit) } tiene más de un { $digit }.

list-comma = { $items }, { $next }
list-and = { $items } { FORM($last, "y") }
list-or = { $items } { FORM($last, "o") }
list-sentences = { $text } { $sentence }

number-group-mark = {"\u00A0"}
number-decimal-mark = ,
