lab-classic-only = El Lab solo estudia el sudoku clásico de 9×9.

clues-not-needed = Los números fijos que quitaste no hacían falta.
clues-guidance = Toca un número fijo para quitarlo, y otra vez para reponerlo.
clues-loose = Las { $count } casillas marcadas han quedado sueltas.
clues-put-back = Reponer todos
analyse = Analizar
clues-taken = Quitados
clues-loose-cells = Casillas sueltas
clues-loose-meaning = Una casilla está suelta si no es igual en todas las soluciones.

compare-running = Resolviendo { $total } sudokus, tres veces cada uno…
compare-done = Promedio de posiciones exploradas en { $total } sudokus.
compare-stopped = Promedio de posiciones exploradas en { $total } sudokus. En { $count }, una búsqueda se detuvo al llegar a { $figure }.
compare-command = El comando { $command } muestra la misma tabla.
compare-by-givens = Cantidad de fijos
compare-progress = Sudokus resueltos
compare-caption = Promedio de posiciones exploradas
compare-scale = La escala es logarítmica: cada línea vale diez veces la anterior.
compare-grouping = Agrupar los sudokus por
compare-again = Repetir
compare-position = Una posición es la cuadrícula inicial, o la que queda cuando un algoritmo prueba un número. Deducir un número no cuenta como prueba. Cada búsqueda termina en la primera solución.
compare-published = Un experimento publicado, agrupado por cantidad de fijos, dio un promedio de 13 373 posiciones con el algoritmo ingenuo, 159 con el de la casilla más restringida y 2 con el de únicos.
compare-group-all = todos
compare-group-level = { LOWER_FIRST($level) }
compare-group-givens =
    { $number ->
        [1] 45 fijos
        [2] 34 fijos
        [3] 28 fijos
       *[4] menos
    }

generator-skip = Saltar el llenado
generator-digits = Números
generator-removed = Quitados
generator-put-back = Repuestos
generator-done =
    { $number ->
        [1] Listo: solución única y justo el nivel { LOWER_FIRST($level) }.
       *[other] Listo: solución única y justo el nivel { LOWER_FIRST($level) }. Esta fue la cuadrícula número { $number }; las anteriores no dieron con el nivel.
    }
generator-idea = Primero se llena una cuadrícula al azar. Luego se quitan números, en parejas simétricas, mientras la solución siga siendo única.
generator-writes = Llenando: el { $digit } cabe en { $cell }.
generator-erases = Llenando: callejón sin salida, así que se quita el número de { $cell }.
generator-removes =
    { $count ->
        [one] Se quita: sin este número, la solución sigue siendo única.
       *[other] Se quita: sin esta pareja, la solución sigue siendo única.
    }
generator-puts-back =
    { $count ->
        [one] Se repone: sin este número habría una segunda solución.
       *[other] Se repone: sin esta pareja habría una segunda solución.
    }
generator-restores =
    { $count ->
        [one] Suavizando: vuelve este número, y el nivel sigue siendo al menos { LOWER_FIRST($level) }.
       *[other] Suavizando: vuelve esta pareja, y el nivel sigue siendo al menos { LOWER_FIRST($level) }.
    }

solvers-title = Algoritmos clásicos
compare-title = Comparación de algoritmos
generator-title = Cómo se crea un sudoku
clues-title = Explorador de fijos
neural-title = Un Transformer en acción
solvers-tab = Métodos
compare-tab = Comparar
generator-tab = Crear
clues-tab = Fijos
neural-tab = Neuronal

neural-right = Se revisó la cuadrícula, y es correcta.
neural-wrong = Se revisó la cuadrícula, y es incorrecta.
neural-exhausted = No le quedan conjeturas que retirar, así que concluye que no hay solución.
neural-gave-up = Se detuvo en el límite de { $limit } tokens.
neural-thinking = Pensando…
neural-idea = Una pequeña red neuronal coloca los números forzados, hace conjeturas si se atasca y retrocede en los callejones sin salida. La primera vez hay que cargarla: 3 MB.
neural-was-overruled = El verificador rechazó la primera opción del modelo.
neural-guess = Conjetura un { $digit } en { $cell } ({ $percent } %).
neural-place = Coloca un { $digit } en { $cell } ({ $percent } %).
neural-rules-end = Fin de las reglas ({ $percent } %): no ve ningún número forzado, así que hará una conjetura.
neural-level = Nivel de conjetura { $number }.
neural-dead-end = Callejón sin salida ({ $percent } %): ve una contradicción y vuelve a su última conjetura.
neural-end = Fin ({ $percent } %): da la cuadrícula por terminada.
neural-no-backdoor = Aquí no hay ninguna puerta trasera.
neural-hit = Es una puerta trasera, de un total de { $count }.
neural-miss =
    { $count ->
        [one] No da con la única puerta trasera.
       *[other] No da con ninguna de las { $count } puertas traseras.
    }

neural-loading = Cargando el modelo, solo esta vez: { $percent } %
neural-unaided = Sin ayuda
neural-verified = Verificado
neural-tokens = Tokens
neural-guesses = Conjeturas
neural-dead-ends = Callejones
neural-overruled = Rechazos
neural-legend = Los cuadrados azules son las probabilidades del modelo: cuanto más grandes, más probable. En cada conjetura, los círculos marcan las verdaderas puertas traseras: las conjeturas tras las que bastan los únicos para terminar. El modelo nunca las ve.
neural-mode = Modo
neural-modes = En el modo «Sin ayuda», nada corrige al modelo. En «Verificado», las reglas rechazan los tokens erróneos. Las pistas y las soluciones de Nonet nunca salen de él.
neural-row = El Transformer
neural-row-so-far = El Transformer, por ahora
over-limit = más de { $figure }
positions-searched = Posiciones exploradas

guess-dead = sin salida
guess-backdoor = puerta trasera
guess-stands = sigue en pie
guess-place = { $digit } en { $cell }
guess-level = en el nivel { $number },
guess-tree = Árbol de conjeturas

another-puzzle = Otro sudoku
method-naive = Backtracking ingenuo
method-constrained = Casilla más restringida
method-singles = Únicos y conjeturas

speed-slow = Lenta
speed-medium = Media
speed-fast = Rápida
speed-top = Máxima
playback-run = Iniciar
playback-step = Paso
playback-reset = Reiniciar
speed = Velocidad

solver-naive = Ingenuo
solver-constrained = Restringido
solver-singles = Únicos
solver = Algoritmo
solver-positions = Posiciones
solver-taken-back = Retirados
solver-depth = Profundidad
solver-legend = Una posición es el inicio, o la cuadrícula tras probar un número. Los números a prueba llevan un signo de interrogación.
solver-solved = Encontró una solución.
solver-exhausted = No queda nada por probar: el sudoku no tiene solución.
solver-gave-up = Se detuvo en el límite de { $figure } posiciones.
solver-tries = Prueba un { $digit } en { $cell }.
solver-deduces = Un único: el { $digit } debe ir en { $cell }.
solver-undoes = Callejón sin salida. Retira el { $digit } de { $cell }.
solver-naive-idea = El backtracking ingenuo prueba cada número en la primera casilla vacía, y retrocede cuando no cabe ninguno.
solver-constrained-idea = El método de la casilla más restringida prueba siempre en la casilla donde caben menos números.
solver-singles-idea = El método de únicos y conjeturas coloca todos los números forzados, y solo prueba uno cuando no hay ninguno forzado.
