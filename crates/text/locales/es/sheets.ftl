sheet-default-title = Sudoku
sheet-solutions-heading = { $title } · Soluciones
sheet-key-heading = { $title } · Respuestas
sheet-caption = N.º { $number } · { $level }
sheet-number = N.º { $number }
sheet-caption-title = { $start } · { $title }
sheet-caption-setter = { $start } · de { $author }
sheet-caption-title-and-setter = { $start } · { $title }, de { $author }
sheet-no-rules = El autor no indicó las reglas.
sheet-no-solution = El autor no indicó la solución.
sheet-missing-character = { $mark } sustituye a un carácter que Nonet no puede imprimir.
sheet-pupil-name = Nombre
sheet-credit = Hecho con Nonet
sheet-set = Serie { $code }
sheet-variant-set = Serie { $code } · { $kind }
sheet-page = Página { $number }
sheet-code-caption = Escanea: pistas
sheet-drawn-code-caption = Escanea y juega
image-solution-caption = { $start } · Solución
paper-name =
    { $paper ->
        [letter] Carta
        [a5] A5
        [half-letter] Media carta
        [six-by-nine] 6×9 pulg.
       *[a4] A4
    }

cover-count =
    { $count ->
        [one] 1 sudoku
       *[other] { $count } sudokus
    }
cover-count-of = { cover-count } · { $name }
cover-count-range = { cover-count } · De { $first } a { $last }
book-rules-heading = Cómo se juega
book-own-rules = Llena cada fila, columna y región delimitada de modo que tenga cada número una vez. Si un sudoku tiene más reglas, aparecen debajo.
book-one-solution = Cada sudoku tiene una sola solución, y basta razonar para encontrarla. Nunca hace falta adivinar.
book-advice = Busca un número al que solo le quede un lugar en una fila, una columna o una caja, o una casilla en la que solo quepa un número. Cuando se acaben, anota a lápiz los números que aún admite cada casilla y ve tachándolos a medida que avances.
book-codes = Si te atascas, escanea el código que hay junto al sudoku. Se abre en Nonet, cuyas pistas explican el siguiente paso.
book-solutions = Las soluciones están al final.
book-level = { $level }. { $summary }.

example-step = En este ejemplo: { LOWER_FIRST($text) }
example-spotting = Cómo detectarlo: { LOWER_FIRST($text) }
example-key-place = En la imagen, las casillas que importan están sombreadas, y el número que hay que escribir va sobre un círculo oscuro.
example-key-remove = En la imagen, los números pequeños son candidatos. Los del patrón están rodeados, y los que se descartan, tachados.

order-count = Un PDF admite de 1 a 1000 sudokus, no { $count }.
order-per-page = En una página caben 1, 2, 4 o 6 sudokus, no { $count }.
order-no-level = Elige al menos un nivel.
order-mixed-class-set = Una serie para clase necesita al menos un alumno por cada uno de sus niveles o sudokus.
order-long-title = Un título admite { $limit } caracteres como máximo.
order-character = El título contiene { $character }, que no está en la fuente de las hojas; esta tiene letras latinas, griegas y cirílicas, kana, y los kanji y hanzi habituales.
order-font-failed = Hay que descargar una vez la fuente para japonés o chino; revisa tu conexión.
order-site = La dirección del sitio debe empezar por https:// o http://, no llevar espacios, ? ni #, y tener 100 caracteres como máximo.
order-code = Ese código de serie está mal escrito, no corresponde al tamaño, la regla o la técnica que elegiste, o viene de una versión de Nonet que creaba otros sudokus.
order-code-source = Un código que empieza por 0 o C0 necesita los sudokus con los que se imprimió, y los demás no admiten ninguno.
order-improper = No se puede imprimir el sudoku { $number }: { LOWER_FIRST($reason) }
order-drawn-class-set = Nonet no sabe aplicar las reglas de este sudoku, así que no puede cambiarle el aspecto para una serie para clase.
order-technique = No se encontró ningún sudoku de ese tamaño y esa regla que necesite esta técnica: { $technique }. Elige otro tipo u otra técnica.
order-long-link = El enlace del sudoku { $number } es tan largo que su código QR no cabe. Imprime menos por página o quita los códigos.
order-long-rules = Las reglas del sudoku { $number } son tan largas que no caben. Imprime menos por página.
