read-nothing = Ahí no hay ningún sudoku.
read-stray-line = Esta línea no es un sudoku.
read-wrong-rows = La cuadrícula necesita 9 filas y tiene { $count }.
read-ragged = { UPPER_FIRST($rows) }; cada fila necesita 9.
read-ragged-row =
    { $count ->
        [one] la fila { $row } tiene una casilla
       *[other] la fila { $row } tiene { $count } casillas
    }
read-ragged-rows = { $rows }, y { $next }
read-bad-character = En la fila { $row }, columna { $column } aparece { $character }, que no es un número ni una casilla vacía.
read-rounded = Una hoja de cálculo redondeó el sudoku a notación científica y sus números se perdieron; importa la columna como texto.
read-short-link = Es un enlace corto: el sudoku está en el servidor de { $site }, no en el enlace.
read-cut-link = El enlace contiene { $count } casillas, y un sudoku tiene 81; puede que esté incompleto.
read-variant = Es una variante ({ $variant }) en un formato que Nonet no puede leer aquí.
read-damaged-link = El enlace está dañado o incompleto.
read-damaged-game = La partida guardada está dañada o incompleta.
read-damaged-candidates = La lista de candidatos eliminados está dañada o incompleta.
read-damaged-format = El contenido { $format } está dañado o incompleto.
read-unsupported-seed = Nonet no puede leer las semillas aleatorias de Solo; exporta el sudoku como 81 cifras.
read-unsupported-state = Nonet no puede leer los códigos de estado de sudoku.coach; exporta el sudoku como 81 cifras.
read-too-long = Esto supera el límite de 20 MB.
read-not-text = Esto no es un archivo de texto; si es la imagen de un sudoku, escanéala.
read-needs-candidates = Solo tiene solución única si sus candidatos se toman como restricciones, como en el Sukaku; con los números nada más, tiene varias.

read-unknown-rule = Nonet no sabe aplicar esta variante ({ $rule }).
read-other-solution = La solución que trae el sudoku difiere de la de Nonet en { $place }, así que quizá tenga una regla que Nonet no sabe aplicar.
read-bad-clue = No se puede leer la restricción { $number } del tipo «{ $kind }».
read-cages-overlap = Dos jaulas se superponen en { $place }.
read-too-many-clues = El sudoku supera el límite de { $limit } restricciones.
read-wrong-size = El lado de la cuadrícula es { $number }, y Nonet admite 4, 6, 8, 9, 12 o 16.
read-wrong-row =
    { $count ->
        [one] La fila { $row } tiene una casilla y necesita { $total }.
       *[other] La fila { $row } tiene { $count } casillas y necesita { $total }.
    }
read-wrong-cells =
    { $count ->
        [one] La cuadrícula tiene una casilla y necesita { $total }.
       *[other] La cuadrícula tiene { $count } casillas y necesita { $total }.
    }
read-wrong-region =
    { $count ->
        [one] La región que incluye { $place } tiene una casilla y necesita { $total }.
       *[other] La región que incluye { $place } tiene { $count } casillas y necesita { $total }.
    }
read-high-given = En { $place } hay un { $number }, y el número más alto es el { $limit }.
read-bad-symbol = En { $place } aparece { $symbol }, que no es uno de los números de esta cuadrícula.
read-ambiguous-zero = No está claro si aquí el 0 es un número o una casilla vacía; escribe cada casilla vacía como un punto y cuenta desde 0 o desde 1.
read-damaged-line = El sudoku de una línea está dañado o incompleto.
read-damaged-json = El JSON del sudoku está dañado o incompleto.
read-too-large = El JSON del sudoku supera el límite de 2 MB.
