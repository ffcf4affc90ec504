editor-given = Fijo
editor-entry = Mío
editor-group = Corregir la casilla seleccionada

open-list = Aquí hay { $figure } sudokus. Elige uno.
open-item = { $number }. { $title }
open-item-detail =
    { $count ->
        [one] { $level }, un fijo
       *[other] { $level }, { $count } fijos
    }
open-item-error = Línea { $number }: { LOWER_FIRST($reason) }

open-title = Abrir un sudoku
open-field = Pega un sudoku, una lista o un enlace de otra app
open-file = Elegir un archivo
open-other-ways = También puedes escribir en la cuadrícula, o pegar o soltar un sudoku en cualquier página de Nonet.

open-correct-it = { $reason } Corrígelo en la cuadrícula o en el texto.
grid-is-empty = La cuadrícula está vacía.
level-and-proper = { $level }, con solución única.
open-back-to-list = Volver a la lista
play = Jugar

file-unreadable = No se puede leer el archivo.
keep-grid = Conservar esta cuadrícula
reading-text = Leyendo el texto…
open-print-all = Imprimirlos todos
