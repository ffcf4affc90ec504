scan-another = Escanear otro
scan-invitation = De un periódico, un libro o una pantalla, esté empezado o no. La imagen nunca sale de este dispositivo.
scan-use-camera = Usar la cámara
scan-other-ways = También puedes soltar o pegar una imagen aquí.
scan-choose = Elegir una imagen
scan-getting = Descargando el escáner
scan-reading = Leyendo el sudoku
scan-getting-progress = Descargando el escáner, solo esta vez: { $percent } %
scan-reading-progress = Leyendo el sudoku…
scan-earlier = Volver a un escaneo anterior
scan-earlier-as-read = { $count } fijos, tal como se leyeron
scan-earlier-corrected = { $count } fijos, con tus correcciones
scan-being-built = El escáner aún se está preparando, lo que lleva unos minutos. Este aviso desaparecerá cuando esté listo.

photo-straightened = El sudoku de tu foto, enderezado
photo-with-solution = Tu foto, con la solución dibujada encima
photo-with-step = Tu foto, con los errores rodeados, si los hay, y el siguiente paso dibujado encima
photo-kept = Se guarda con esta partida, solo en este dispositivo.
photo-discard = Eliminar la foto
photo-discarded = Se eliminó la foto.
photo-not-kept = La foto se perderá cuando salgas: { LOWER_FIRST($reason) }
photo-not-discarded = La foto sigue guardada: { LOWER_FIRST($reason) }
corners-crossed = El contorno se cruza; pon un punto en cada esquina de la cuadrícula.
photo-whole = Tu foto
corners-guidance = Arrastra un punto a cada esquina de la cuadrícula.
corners-read-again = Leer de nuevo
corner-name =
    { $number ->
        [1] Primera esquina
        [2] Segunda esquina
        [3] Tercera esquina
       *[4] Cuarta esquina
    }

scan-rate =
    { $total ->
        [one] En este dispositivo se obtuvo un sudoku sin ayuda en { $count } de 1 imagen ({ $percent } %).
       *[other] En este dispositivo se obtuvo un sudoku sin ayuda en { $count } de { $total } imágenes ({ $percent } %).
    }
corrections-kept =
    { $count ->
        [one] 1 corrección guardada
       *[other] { $count } correcciones guardadas
    }
correction-not-kept = No se guardó la corrección: { LOWER_FIRST($reason) }
correction-kept = Guardada, con su foto
correction-keep = Guardar esta corrección en el dispositivo

choice-title = Hay { $count } sudokus. ¿Cuál quieres?
choice-puzzle = Sudoku { $number }
choice-another = Otro de esta imagen

question-photo = La casilla en duda, en tu foto
question-written = ¿Escribiste un { $digit } aquí?
question-typed = ¿Pusiste un { $digit } aquí?
question-given = ¿Hay un { $digit } impreso aquí?
question-empty = ¿Está vacía esta casilla, sin contar las notas?
question-place =
    { $count ->
        [0] En { $cell }.
        [one] En { $cell }. Queda 1 pregunta más.
       *[other] En { $cell }. Quedan { $count } preguntas más.
    }
question-yes = Sí
question-yes-key = s
question-others = No, es
question-nothing = Vacía
question-is-given = Está impreso
question-is-entry = Lo escribí yo
question-skip = Ver el tablero

work-unbegun = Por dónde empezar
work-right = Todo bien por ahora
work-right-in-view = Ningún error a la vista
work-unseen =
    { $count ->
        [one] 1 casilla queda fuera de la foto y no se revisó.
       *[other] { $count } casillas quedan fuera de la foto y no se revisaron.
    }
work-solved = Resuelto
work-solved-detail = Todos los números están bien.
work-wrong =
    { $count ->
        [one] Hay un número incorrecto
       *[other] Hay { $count } números incorrectos
    }
work-place = en { $cell }
work-wrong-places = Busca el círculo { $places }.
work-wrong-ringed = Están rodeados en tu foto y tachados en el tablero.
next-step-title = Siguiente: { $technique }
next-step-in-mistake =
    { $count ->
        [one] Bórralo. Esa casilla es tu siguiente paso: su número se deduce de los demás.
       *[other] Bórralos. Una de esas casillas es tu siguiente paso: su número se deduce de los demás.
    }
next-step-reveal = Muéstrame cómo

marks-read =
    { $count ->
        [one] Las marcas a lápiz de 1 casilla se leyeron como notas.
       *[other] Las marcas a lápiz de { $count } casillas se leyeron como notas.
    }
marks-unread =
    { $count ->
        [one] 1 casilla tiene marcas a lápiz que no se pudieron leer.
       *[other] { $count } casillas tienen marcas a lápiz que no se pudieron leer.
    }

review-check = Revisar lo hecho
review-hint = Dame una pista
review-play = Seguir jugando
review-corners = Ajustar esquinas
review-solve = Resolverlo
review-good = Leído
review-wrong = Algo no cuadra
review-unread = No se pudo leer
review-not-classic = No es un sudoku clásico
review-empty = Una cuadrícula vacía
advice-not-classic = Parece un sudoku irregular, killer, samurái o de otro tamaño. El escáner solo lee los clásicos de 9×9.
advice-empty = Se encontró la cuadrícula, pero no tiene números. Puedes escribirlos tú.
advice-no-solution = Con los números fijos leídos no hay solución, así que es probable que alguno se haya leído mal.
advice-several = Con los números fijos leídos hay más de una solución: o faltan algunos, o el sudoku tiene una regla más, como las diagonales.
advice-cut-off = Falta parte de la cuadrícula; haz que las cuatro esquinas salgan en la imagen.
advice-blurred = La imagen está borrosa o es demasiado pequeña; acércate y no te muevas.
advice-no-grid = No se encontró ninguna cuadrícula; haz que el sudoku llene la imagen, con luz uniforme.
review-doubtful = Revísalo, por favor
review-compare =
    { $count ->
        [one] Compara 1 casilla con la foto.
       *[other] Compara { $count } casillas con la foto.
    }

camera-hold-still = No te muevas…
camera-find-grid = Encuadra toda la cuadrícula.
camera-shutter = Tomar la foto

camera-refused = Nonet no tiene permiso para usar la cámara; elige una imagen.
camera-absent = No hay ninguna cámara que Nonet pueda usar; elige una imagen.

scan-sample = Probar un ejemplo
scan-sample-failed = No se pudo descargar el ejemplo. Revisa tu conexión.
