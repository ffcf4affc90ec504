rule-fill = Llena cada casilla vacía con un número del 1 al 9.
rule-once = Cada fila, cada columna y cada una de las nueve cajas debe tener todos los números, sin repetir ninguno.
rule-reason = Un sudoku bien hecho tiene una sola solución, y siempre puedes llegar a ella razonando. No hay que hacer cuentas ni adivinar.
word-given = Número fijo
word-given-meaning = Un número que el sudoku trae desde el principio.
word-unit = Unidad
word-unit-meaning = Una fila, una columna o una caja. Las filas se cuentan desde arriba, y las columnas, desde la izquierda.
word-sees = Ver
word-sees-meaning = Dos casillas se ven si comparten una unidad, y por eso no pueden llevar el mismo número.
word-candidate = Candidato
word-candidate-meaning = Un número que aún podría ir en una casilla. Las notas sirven para apuntarlos.
word-strong = Enlace fuerte
word-strong-meaning = Si un extremo es falso, el otro es verdadero. Se dibuja con una flecha continua.
word-weak = Enlace débil
word-weak-meaning = Si un extremo es verdadero, el otro es falso. Se dibuja con una flecha discontinua.
rules-title = Cómo se juega
rules-summary = Las reglas y las palabras que usan las lecciones
course-start = Empezar el curso
course-continue = Tu próxima lección
chapter-learned = Aprendidas: { $count } de { $total }
lesson-started = Abierta
lesson-learned = Aprendida
lesson-go-on = Siguiente: { $technique }
chapter-variants = Otras reglas
chapter-variants-summary = Jaulas, líneas, puntos y regiones irregulares, empezando por lo más sencillo
learn-order = Las lecciones van de la técnica más sencilla a la más difícil. Con las tres primeras se resuelve cualquier sudoku fácil.

lesson-loading = Buscando una posición…
retry = Reintentar
lesson-example = Ejemplo
lesson-practise = Practicar
lesson-right = Correcto
lesson-right-with-help = Correcto, pero con ayuda o tras varios intentos
lesson-another = Otra posición
lesson-subtitle = { $level } · { $summary }
lesson-worksheet = Imprimir ejercicios
lesson-spotting = Cómo detectarlo
lesson-uniqueness = Esta técnica se basa en que la solución es única. Si prefieres no usarla, puedes excluirla de las pistas en Ajustes.
lessons = Lecciones
lesson-previous = Anterior
lesson-next = Siguiente
lesson-play-on = Jugar desde aquí
task-place = Aplica la técnica «{ $technique }». Selecciona una casilla y escribe el número que se deduce.
task-remove = Aplica la técnica «{ $technique }». Selecciona una casilla y toca un candidato que quede descartado.

learn-all = Todas las lecciones

task-ready = En el tablero hay una posición para practicar.
task-right = Correcto. { $explanation }
task-changed = La posición se queda como estaba.
task-wrong-digit = Ese número no va ahí.
task-wrong-removal = Ese sí va ahí.
task-other-reason = Es cierto, pero no se deduce con esta técnica.

round-so-far = Llevas { $number } de { $total }, { $count } sin ayuda
round-again = Otra ronda
round-next-lesson = Siguiente lección
round-passed = { $count } de { $total } sin ayuda. Ya dominas esta técnica.
round-short = { $count } de { $total } sin ayuda. Necesitas { $pass-count }, al primer intento y sin pistas.

missed-title = Practica lo que se te escapó
missed-how = Posiciones de tus partidas en las que te equivocaste, te detuviste o pediste una pista. Cada una vuelve más adelante, y con menos frecuencia cuando ya la resuelves sin ayuda.
missed-reviewing = Repasando tus partidas…
missed-due =
    { $count ->
        [one] 1 posición de tus partidas
       *[other] { $count } posiciones de tus partidas
    }
missed-none = No hay nada que practicar. Las posiciones salen de las partidas que terminas.
missed-tomorrow = Listo por hoy. La próxima posición llega mañana.
missed-later = Listo por hoy. La próxima posición llega el { $date }.
missed-finish = Terminar
missed-lesson = La lección: { $technique }
