calendar = Calendario
progress-games = Partidas
progress-skills = Técnicas

calendar-previous = Mes anterior
calendar-next = Mes siguiente
calendar-day =
    { $count ->
        [0] { $date }
        [one] { $date }, 1 resuelto
       *[other] { $date }, { $count } resueltos
    }{ $daily-count ->
        [0] {""}
        [one] , 1 sudoku del día completado
       *[other] , { $daily-count } sudokus del día completados
    }
first-weekday = 1
weekday =
    { $number ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
streak-rules = Los días sombreados son aquellos en que resolviste un sudoku, y cada punto es uno de sus sudokus del día. Si te saltas un día, conservas la racha terminando un sudoku antes de las tres de la madrugada siguiente, o resolviendo al día siguiente el sudoku de aquel día.

finished-none = Aquí aparecen las partidas que terminas, cada una con su repaso.
finished-choose = Elige una partida para repasarla.
finished-detail = { $when } · { $time } · { $help }

times-title = Tiempos
times-by-week = { $level }: la mediana de tus tiempos, semana a semana
record-found = Vista
record-missed = No vista
record-lesson = Lección
record-rules = En tus últimas { $count } partidas. «Vista» es sin ayuda. «No vista» significa que era el paso que seguía cuando hubo un error, una pausa larga o una pista.

review = Repaso
review-all = Todas las partidas
review-waiting = Repasando la partida…
review-unfinished = Esta partida no está terminada, así que aún no tiene repaso.

replay = Repetición
replay-scrubber = Momento de la partida
replay-place = { $number } de { $total } · { $time }
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-back = Volver a la repetición

moments-title = Momentos
moments-none = Sin errores, pausas largas ni pasos con pista.
moment-detail = Minuto { $time } · { $technique }
moment-retry = Reintentar
moment-mistake = Primer error
moment-pause = Una pausa de { $time }
moment-hint = Una pista
moment-wrong-digit = Pusiste un { $digit } en { $cell }.
moment-struck-out = Descartaste el { $digit } de { $cell }, y sí va ahí.
moment-had-mistake = En el tablero había un error, que aquí se omite.
moment-refuted = Con este paso lo habrías visto.
moment-not-refuted = Ningún paso sencillo decidía aún esa casilla. En cambio, tenías este.
moment-hinted = Pediste una pista para este paso.
moment-simplest = Este era el paso más sencillo del tablero.

time-title = En qué se fue el tiempo
time-even = Tu ritmo fue regular: ningún número te llevó el doble de lo habitual.
time-shaded = Al final de la repetición se sombrean las casillas lentas, con una barra más larga cuanto más tardaste. Las más lentas:
time-in-cell = { $time } para { $cell }

found-title = Lo que viste sin ayuda
found-none = Las jugadas no muestran ninguna técnica que hayas visto sin ayuda.
found-unexplained =
    { $count ->
        [one] 1 número correcto no se deducía con únicos, y las jugadas no muestran cómo lo encontraste.
       *[other] { $count } números correctos no se deducían con únicos, y las jugadas no muestran cómo los encontraste.
    }
found-rules = Cada número se atribuye al tipo de único más sencillo que permitía colocarlo. Un patrón solo cuenta si descartaste todo lo que permite descartar. Las cadenas nunca cuentan.
