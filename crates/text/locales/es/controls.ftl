sudoku = Sudoku

hint-explain = Explicar
hint-apply = Aplicar
hint-stuck = Sin pista
hint-retry = Reintentar
hint-waiting = Buscando un paso…
cancel = Cancelar
hint-lesson-link = { $title }: abrir la lección

keypad-group = Teclado: { $mode }
erase = Borrar
keypad-digit = { $digit }, { $count } por colocar
keypad-paint = Colorear la casilla
keypad-paint-face = Casilla

fill-notes = Anotar todo
reveal = Revelar
restart = Reiniciar
actions-group = Acciones
undo = Deshacer
redo = Rehacer
notes = Notas
check = Revisar
hint = Pista
tools = Útiles
tool-corner = Esquina
tool-centre = Centro
tool-colour = Color
tool-multi = Varias
digit-first = Por número
tool-auto = Auto
tool-pin = Anclar
tool-pairs = Pares
tool-pick = Elegir
tool-strong = Fuerte
tool-weak = Débil
tool-bookmark = Marcar
tool-return = Volver
tool-singles = Únicos
tool-steps = Pasos

number-of-total = { $number } de { $total }
walk-group = Recorrido
walk-previous = Enlace anterior
walk-next = Enlace siguiente
walk-start = Paso a paso

scan-title = Escanear un sudoku
nav-sections = Secciones
nav-scan = Escanear
nav-progress = Progreso
nav-more = Más
nav-open = Abrir o pegar
nav-learn = Aprender
print = Imprimir
nav-solve = Resolver y analizar
nav-lab = Lab
menu = Menú

app-name = Nonet
back-to-game = Volver al juego
tab-title = { $page }: Nonet

dismiss = Ocultar

close = Cerrar
more-below = Más ↓
delete = Eliminar
undo-delete = Recuperar
