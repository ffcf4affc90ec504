mode-digits = Números
mode-corner-notes = Notas de esquina
mode-centre-notes = Notas centrales
mode-colours = Colores
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
daily-game-name = Del día ({ LOWER_FIRST($level) }), { $date }
short-date =
    { $day-number } { $month-number ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }

month-and-year =
    { $month-number ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }

help-hints =
    { $count ->
        [one] 1 pista
       *[other] { $count } pistas
    }
help-reveals =
    { $count ->
        [one] 1 casilla revelada
       *[other] { $count } casillas reveladas
    }
help-checks =
    { $count ->
        [one] 1 revisión
       *[other] { $count } revisiones
    }
help-none = sin ayuda

cell-given = Fila { $row }, columna { $column }, { $digit }, fijo
cell-entry = Fila { $row }, columna { $column }, { $digit }
cell-empty = Fila { $row }, columna { $column }, vacía
cell-conflict = conflicto
cell-wrong = incorrecto
cell-doubtful = dudoso
cell-repaired = corregido
cell-loose = suelta
cell-tried = a prueba
cell-corner-notes = notas de esquina { $digits }
cell-centre-notes = notas centrales { $digits }
cell-conflicting-notes = notas en conflicto { $digits }
cell-ruled-out = descartes { $digits }
cell-hint-uses = la pista usa { $digits }
cell-hint-extra = extra de la pista { $digits }
cell-hint-supposes = la pista supone { $digits }
cell-hint-supposes-not = la pista supone que no es { $digits }
cell-hint-places = la pista coloca { $digits }
cell-hint-removes = la pista quita { $digits }
cell-hint-colour = la pista pinta el { $digit } de { $colour }
cell-note-colour = { $digit } en { $colour }

read-blank = vacía
read-unit = En { $unit }: { $contents }. Por colocar: { $missing }.
read-full-unit = En { $unit }: { $contents }.
read-where-prompt = Escribe un número para oír dónde puede ir, o W para oír qué puede ir aquí.
read-cell-filled = En { $cell } ya hay un número: { $digit }.
read-cell-stuck = En { $cell } no cabe nada.
read-cell-candidates = Candidatos de { $cell }: { $digits }.
read-places =
    { $count ->
        [one] El { $digit } puede ir en 1 casilla.
       *[other] El { $digit } puede ir en { $count } casillas.
    }
read-places-in-row =
    { $count ->
        [one] Fila { $row }, columna { $columns }.
       *[other] Fila { $row }, columnas { $columns }.
    }

play-undone = Deshecho.
play-redone = Rehecho.
play-revealed = Casilla revelada.
play-notes-filled = Notas completadas.
play-paused = En pausa.
play-resumed = Partida reanudada.
play-restarted = De vuelta al principio. «Deshacer» recupera lo que llevabas.
play-cell-labels = { $labels }. { $next }
play-cells-changed =
    { $count ->
        [one] 1 casilla modificada
       *[other] { $count } casillas modificadas
    }
play-full-but-wrong = La cuadrícula está llena, pero algo no cuadra. «Revisar» te muestra dónde.
play-given-is-fixed = Ese número es fijo y no se puede cambiar.
play-no-note-to-colour = Aquí no hay ningún { $digit } anotado que colorear.
keypad-nothing-chosen = Nada elegido.
keypad-chosen = Elegido. Presiona Enter en una casilla para usarlo.
keypad-highlighted = Resaltado. Selecciona una casilla para escribir un número.
keypad-cell-first = Elige primero una casilla y luego un número.
check-nothing = Aún no hay nada que revisar.
check-all-right =
    { $count ->
        [one] Todo bien por ahora; falta 1 casilla.
       *[other] Todo bien por ahora; faltan { $count } casillas.
    }
check-wrong =
    { $count ->
        [one] Hay un número incorrecto, en { $cell }.
       *[other] Hay { $count } números incorrectos. El primero está en { $cell }.
    }
check-struck-out = No hay números incorrectos, pero descartaste el que va en { $cell }.
reveal-already-right = Esa casilla ya está bien.
reveal-no-cell = Selecciona una sola casilla para revelarla.

pin-choose = Toca el número que quieres anclar.
pin-set = El { $digit } está anclado.
pick-how = Toca una nota para colocarla o, con «Notas» activado, para descartarla.
link-how = Toca notas para unirlas. Toca la última otra vez para terminar la cadena. «Borrar» quita un enlace.
link-no-candidate = Aquí no hay ningún { $digit } que enlazar.
link-started = Desde el { $digit } de { $cell }.
link-strong = Enlace fuerte con el { $digit } de { $cell }.
link-weak = Enlace débil con el { $digit } de { $cell }.
link-ended = La cadena termina aquí.
link-erased = Enlace borrado.
bookmark-set = Posición marcada. «Volver» la recupera.
bookmark-returned = De vuelta en la posición marcada.
bookmark-here = Esta es la posición marcada.
bookmark-none = Aún no hay ninguna posición marcada.
singles-none = No hay únicos que colocar.
singles-filled = Únicos colocados.

hint-slow = Buscando un paso.
hint-solved = El sudoku está resuelto.
hint-none = No hay ningún paso desde aquí.
hint-explained = { $title }. { $text }
hint-offer-walk = Presiona la tecla de punto para verla paso a paso.
hint-applied = Pista aplicada.
mistake-title = Un número incorrecto
mistake-nudge = Uno de tus números en { $unit } está mal.
mistake-clashes = El { $digit } de { $place } está mal: en { $unit } hay otro { $digit }. Quítalo.
mistake-dead-end = El { $digit } de { $place } está mal: aún no incumple ninguna regla, pero con él no se puede terminar el sudoku. Quítalo.
struck-out-title = Descartado antes de tiempo
struck-out-nudge = En { $unit } descartaste un número que necesitas.
struck-out = El { $digit } de { $place } todavía es posible. Vuelve a anotarlo.

game-opened = En el tablero: { $game }.
game-is-now-a-copy = Otra pestaña modificó la partida, así que esta es ahora una copia.
games-unreachable = No se puede acceder a tus partidas guardadas: { LOWER_FIRST($reason) }
load-cancelled = Se canceló.
load-bad-link = No se puede abrir este enlace: { LOWER_FIRST($reason) }
load-missing = Esa partida ya no está guardada.
load-unreadable = No se puede abrir una partida guardada: { LOWER_FIRST($reason) } Queda apartada en «Tus partidas».
storage-full = El almacenamiento de este dispositivo está lleno.
storage-blocked = El navegador bloquea el almacenamiento.
storage-conflict = Otra pestaña modificó esta partida.
storage-failed = El almacenamiento del navegador dio un error.
