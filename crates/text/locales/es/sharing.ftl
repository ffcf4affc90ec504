backup-importing = Importando…
backup-purpose = Tus partidas, estadísticas y ajustes solo están en este navegador. Expórtalos en un archivo para guardarlos o llevarlos a otro dispositivo.
backup-only-adds = Al importar se agregan partidas a las que ya hay; nunca se elimina ninguna.
backup-installed-apart = Esta app guarda sus datos aparte de los de Safari: para traerlos, exporta allí e importa aquí.
import = Importar
export = Exportar
backup-saved =
    { $count ->
        [one] Se guardó 1 partida en { $name }.
       *[other] Se guardaron { $count } partidas en { $name }.
    }
backup-incomplete = No se puede acceder al resto: { LOWER_FIRST($reason) }
backup-too-large = Una copia de seguridad puede ocupar { $limit } MB como máximo.
backup-progress = Importando: { $count } de { $total }…
backup-imported =
    { $count ->
        [one] Se importó 1 partida; ya tenías { $known-count }.
       *[other] Se importaron { $count } partidas; ya tenías { $known-count }.
    }
backup-set-aside =
    { $count ->
        [one] Una estaba dañada y queda apartada en «Tus partidas».
       *[other] { $count } estaban dañadas y quedan apartadas en «Tus partidas».
    }
backup-settings-taken = Ahora se usan los ajustes de la copia.
backup-keep-settings = Mantener mis ajustes
backup-settings-kept = Vuelves a tener tus ajustes anteriores.
backup-stopped =
    { $count ->
        [one] La importación se detuvo tras 1 partida: { LOWER_FIRST($reason) }
       *[other] La importación se detuvo tras { $count } partidas: { LOWER_FIRST($reason) }
    }

embed-this = Este
embed-fresh = Uno nuevo
embed-daily = Del día
embed-frame = Marco
embed-script = Script
embed-mail = Correo
puzzle = Sudoku
level = Nivel
theme = Tema
embed-accent = Realce
embed-caption = Leyenda
embed-hints = Pistas
embed-hints-detail = Los lectores pueden pedir el siguiente paso
embed-snippet = Código
embed-code = Código para copiar
embed-mail-advice = Un widget no funciona en un correo. Guarda la imagen, ponla en tu boletín y asígnale este enlace.
preview = Vista previa

copied = Copiado.
copy-refused = El navegador no permitió copiarlo. Selecciona el texto y cópialo tú.
saved-as = Guardado como { $name }.
file-ready = El archivo { $name } está listo.
file-not-saved = No se guardó { $name }.
file-save = Guardar…

share = Compartir
embed = Insertar
back-up = Copia de seguridad

share-puzzle = El sudoku
my-position = Mi posición
share-link = Enlace
share-sudokupad = SudokuPad
share-fpuzzles = f-puzzles
share-line = Una línea
share-grid = Tabla
share-candidates = Candidatos
share-what = Qué compartir
share-format = Formato
share-text = Texto para compartir
share-send = Enviar…
copy = Copiar
save-solution = Solución
save-solution-detail = La imagen guardada muestra la solución
save-png = Guardar PNG
save-svg = Guardar SVG

embed-image-alt = { $name }: juégalo en Nonet
embed-image-needs-puzzle = Una imagen muestra un solo sudoku, así que elige «Este».

share-result = Compartir resultado
share-result-safe = El enlace abre el sudoku sin empezar, así que no revela nada.

embed-more = Colores, fuente y controles
embed-own-colours = Los colores de mi página
embed-own-colours-detail = Se ajustan hasta que se lean bien
embed-background = Fondo
embed-text-colour = Texto
embed-font = Fuente, como Georgia, serif
embed-clock = Reloj
embed-clock-detail = El tiempo total de todas las visitas
embed-check-detail = Marca los números incorrectos
embed-level-choice = Elección de nivel
embed-level-choice-detail = Para un sudoku nuevo o del día
embed-open-link-detail = Lleva la partida del lector a la app
