not-saving = No se está guardando: { LOWER_FIRST($reason) }
update-ready = Hay una versión nueva. Tu partida se queda como está.
update-later = Más tarde
update-now = Actualizar

delete-failed = No se eliminó la partida: { LOWER_FIRST($reason) }
undelete-failed = No se recuperó la partida: { LOWER_FIRST($reason) }
games-deleted = Eliminadas en esta pestaña
show-more = Ver más
games-none = No tienes partidas en curso.
game-open-now = abierta ahora
game-today = hoy
game-progress = { $count } por llenar · { $time } · { $when }
set-aside = Apartadas
set-aside-reason = No se puede abrir: { LOWER_FIRST($reason) }
download = Descargar

key-move = Flechas
key-move-effect = Moverse; con Mayús, ir seleccionando
key-ends = Inicio, Fin
key-ends-effect = Principio y final de la fila
key-digit = 1 a 9
key-digit-effect = Escribir un número, o quitarlo
key-corner = Mayús + número
key-corner-effect = Nota de esquina
key-centre = Ctrl + número
key-centre-effect = Nota central
key-erase = Retroceso, Supr, 0
key-place = Enter
key-place-effect = Colocar la única nota de la casilla; con «Por número», el número elegido
key-modes = Z, X, C, V
key-modes-effect = Pasar a números, notas de esquina, notas centrales o colores
key-next-mode = Espacio
key-next-mode-effect = El siguiente de esos modos
key-notes = N
key-notes-effect = Activar o desactivar las notas
key-paint = 1 a 6 en colores
key-paint-note = Mayús + número en colores
key-paint-note-effect = Colorear esa nota; V otra vez elige el siguiente color
key-select-all = Ctrl + A
key-select-all-effect = Seleccionar todas las casillas
key-undo = Ctrl + Z, Ctrl + Y
key-undo-effect = Deshacer, rehacer
key-hint = H
key-hint-effect = Pista; otra vez, explicarla; otra vez, aplicarla
key-walk = Punto, coma
key-walk-effect = Enlace siguiente y anterior en la cadena de una pista
key-read = R, K, B
key-read-effect = Leer en voz alta la fila, la columna, la caja
key-where = W y un número
key-where-effect = Decir dónde puede ir; W dos veces, qué puede ir aquí
key-right-click = Clic derecho
key-right-click-effect = Con «Útiles» abierto, descartar o recuperar la nota bajo el puntero
key-big = A a G
key-big-effect = En cuadrículas grandes, del 10 al 16; o escribe las dos cifras. M y O hacen entonces lo que hacían C y B.
key-rules = I
key-pause = P
key-escape = Esc
key-escape-effect = Cerrar la pista o quitar la selección
key-help = ?
key-help-effect = Esta lista
keys-on-mac = En Mac, Cmd funciona como Ctrl.

privacy = Nonet funciona por completo en este dispositivo. Ningún sudoku ni foto sale de él.

new-game-title = Elige un sudoku
games-title = Tus partidas
game-menu-title = Esta partida
settings-title = Ajustes
keys-title = Teclado

new-game-bad-givens = La cantidad de fijos debe ser un número entero entre 17 y 80.
new-game-bad-seed = La semilla debe ser un número entero de hasta 19 cifras.
new-game-working = Creando tu sudoku…
new-game-daily = Sudoku del día, { $date }
daily-done = Del día ({ LOWER_FIRST($level) }), resuelto
daily-to-do = Del día ({ LOWER_FIRST($level) })
symmetry-rotational = 180°
symmetry-mirror = Espejo
symmetry-diagonal = Diagonal
symmetry-none = Ninguna
kind = Tipo
kind-mini = Mini
kind-big = Grande
kind-more = Más tipos
kind-rules = Reglas, que se pueden mezclar
kind-chosen = Tipo: { $kind }
size = Tamaño
setting-shapes = Figuras
setting-shapes-detail = Las cuadrículas pequeñas usan figuras en vez de números
new-game-fresh = Un sudoku nuevo
new-game-by-technique = Por técnica
new-game-technique = Técnica
new-game-start = Empezar
new-game-options = Opciones
givens = Fijos
new-game-givens-default = Según el nivel
new-game-seed = Semilla
new-game-seed-default = Al azar
symmetry = Simetría
new-game-then-level = Luego elige un nivel arriba.

setting-auto = Candidatos automáticos
setting-auto-detail = Cada casilla muestra los números aún posibles
setting-digit-first-detail = Elige un número y luego toca sus casillas
setting-mistakes = Mostrar los errores al instante
setting-mistakes-detail = Incluso los que aún no incumplen ninguna regla
setting-peers = Sombrear fila, columna y caja
setting-peers-detail = Las de la casilla seleccionada
setting-like = Resaltar números iguales
setting-like-detail = También en las notas
setting-clock = Mostrar el reloj
setting-clock-detail = El tiempo cuenta de todos modos
setting-unique = Unicidad en las pistas
setting-unique-detail = Pueden basarse en que la solución es única
setting-notation = Notación en las pistas
setting-notation-detail = r5c8, y Eureka para las cadenas
setting-language = Idioma
language-of-browser = El del navegador
language-failed = No se pudo descargar ese idioma; revisa tu conexión.
offline-app = Uso sin conexión
offline-downloading = Descargando…
offline-retrying = Aún no: la descarga falló y Nonet volverá a intentarlo
offline-ready = Listo: el juego, las pistas, las lecciones y la impresión funcionan sin conexión
offline-impossible = No es posible en este navegador o en esta dirección
offline-scanner-missing = Una descarga de 3 MB
offline-scanner-failed = No se pudo descargar; revisa tu conexión
offline-scanner-kept = Guardado en este dispositivo
offline-scanner = Escáner sin conexión
persistence-name = Partidas guardadas
persistence-granted = El navegador no las borrará por su cuenta
persistence-while-room = El navegador puede borrarlas si el dispositivo se queda sin espacio
persistence-refused = El navegador no garantiza conservarlas, así que haz una copia de vez en cuando
persistence-ask = Proteger
persistence-week = Safari las borra tras siete días sin visitas. Para conservarlas, agrega Nonet a tu pantalla de inicio. Esa app empieza vacía, así que exporta aquí una copia de seguridad e impórtala allí.
persistence-notice = Safari borra las partidas guardadas tras siete días sin visitas. En Ajustes se explica cómo conservarlas.

stats-solved = Resueltos
stats-average = Promedio
stats-longest = Mejor racha
stats-rules = Los tiempos solo cuentan en el primer intento, desde el principio, de un sudoku de duración habitual; y los récords, solo sin pistas ni casillas reveladas.

finish-new-best = Nuevo récord
finish-time = Tiempo
no-figure = –
finish-summary = { $game } · { $help }
stats-best = Récord
stats-streak = Días seguidos
next-puzzle = Otro sudoku
finish-expected = Previsto
finish-harder = Algo más difícil
minutes-short = { $count } min
expected-time =
    { $count ->
        [one] A tu ritmo reciente, este sudoku lleva cerca de un minuto.
       *[other] A tu ritmo reciente, este sudoku lleva unos { $count } minutos.
    }
result-lines =
    Nonet Sudoku · { $game }
    Resuelto en { $time } · { $help }
    { $address }
today-offer = El sudoku de hoy
today-solved = El de hoy, resuelto

step-list-title = Pasos disponibles
step-list-mistake = Hay un error en el tablero, así que ningún paso es seguro. Pide una pista para ver dónde está.
step-list-searching = Buscando pasos…
step-list-count =
    { $count ->
        [one] 1 paso. Ver esta lista cuenta como una pista.
       *[other] { $count } pasos. Ver esta lista cuenta como una pista.
    }
step-list-forcing = Incluir cadenas forzadas y redes

new-game = Nuevo
status-daily = Sudoku del día,
pause = Pausa

play-tab-title = Nonet: Sudoku
elsewhere-title = Abierta en otra pestaña
elsewhere-action = Seguir aquí
paused-title = En pausa
resume = Continuar

recap-hint = { $technique } en { $cell }, minuto { $time }
recap-mistake = Un error en { $cell }, minuto { $time }
recap = Resumen
recap-hints = Pistas, sombreadas en el tablero:
recap-needed-unrated = Requería:
recap-needed = Dificultad { $rating }. Requería:

level-with-clues =
    { $level ->
        [easy] Únicos y la última casilla de una restricción
        [medium] Lo que permite cada restricción por sí sola
        [hard] Pares y restricciones que se combinan
        [expert] Probar cada forma de llenar una restricción
        [master] Cadenas y parejas de restricciones
       *[extreme] Cadenas forzadas y redes
    }
