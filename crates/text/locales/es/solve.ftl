no-solution = Sin solución.
one-solution = Solución única.
many-solutions = { $figure } soluciones o más.
some-solutions =
    { $count ->
        [one] { $figure } solución.
       *[other] { $figure } soluciones.
    }

link-puzzle-left-out = Se omitió el sudoku del enlace: { LOWER_FIRST($reason) }
first-of-list = Este es el primero de { $figure } sudokus.
analysis-field = Pega un sudoku o un enlace de otra app

query-failed = { $reason } Cierra este mensaje para volver a intentarlo.

solve-title = Resolver
solve-demo = Demo
solve-clear = Vaciar

steps-waiting = Calculando los pasos…
steps-count =
    { $count ->
        [one] 1 paso
       *[other] { $count } pasos
    }
steps-group = Pasos
steps-edit = Editar
steps-previous = Paso anterior
steps-next = Paso siguiente
steps-solution = Solución
techniques = Técnicas

plot-step = Paso { $number }: { $technique }

step = Paso
the-solution = La solución
steps-taken =
    { $count ->
        [one] Hizo falta 1 paso.
       *[other] Hicieron falta { $count } pasos.
    }

verdict-add =
    { $count ->
        [0] Agregar fijos
        [one] Agregarlo
       *[other] Agregarlos
    }
verdict-start = Escribe un sudoku, dibuja restricciones, pega uno o toca «Demo».
verdict-waiting = Buscando…
verdict-differ = Difieren en las { $count } casillas marcadas.
verdict-full = La cuadrícula está llena.
verdict-obeys = Cumple las reglas.
verdict-rated = { $level }, dificultad { $rating }, con { $count } números fijos.
verdict-level =
    { $count ->
        [0] { $level }, sin números fijos.
        [one] { $level }, con un número fijo.
       *[other] { $level }, con { $count } números fijos.
    }
verdict-smallest-conflict = Los { $count } fijos subrayados no pueden ser correctos a la vez. No hay ningún grupo más pequeño en conflicto.
verdict-conflict = Los { $count } fijos subrayados no pueden ser correctos a la vez, pero basta quitar cualquiera de ellos para que los demás encajen.
verdict-one-given = Con un { $digit } en { $cell } quedaría una sola.
verdict-more-givens = Con un fijo más no basta para dejar una sola, pero con { $count } sí.
verdict-keep-setting = Dibuja más restricciones o deja que Nonet agregue números fijos.
verdict-clues-clash = Las restricciones y los fijos no pueden cumplirse a la vez. «Deshacer» retira lo último.
verdict-givens-clash = Los fijos marcados incumplen una regla.
verdict-regions = Las regiones no están listas.
verdict-drawn = Nonet no sabe aplicar una de las reglas de este sudoku ({ $unknown }), así que no puede evaluarlo. Aun así, se puede jugar.
verdict-added-fewest =
    { $count ->
        [one] Se agregó un número fijo.
       *[other] Se agregaron { $count } números fijos, y con menos no bastaría.
    }
verdict-added = Se agregaron { $count } números fijos, y todos hacen falta.

tools-draw = Dibujar
tool-name =
    { $tool ->
        [digits] Fijos
        [regions] Regiones
        [killer] Jaula
        [arrow] Flecha
        [thermo] Termo
        [renban] Renban
        [whispers] Susurros
        [palindrome] Palíndromo
        [between-line] Línea intermedia
        [region-sum] Sumas iguales
        [white-dot] Punto blanco
        [black-dot] Punto negro
        [xv] X o V
        [extra-region] Región extra
        [little-killer] Little killer
        [sandwich] Sándwich
        [odd] Impar
        [even] Par
        [quadruple] Cuádruple
        [rising-diagonal] Diagonal ascendente
        [falling-diagonal] Diagonal descendente
        [disjoint-groups] Grupos disjuntos
        [anti-knight] Anticaballo
        [anti-king] Antirrey
        [non-consecutive] No consecutivo
        [negative-ratio] Sin dobles no marcados
        [negative-xv] Todas las X y V a la vista
       *[other-kind] { $tool }
    }
tool-use =
    { $tool ->
        [regions] Arrastra desde una región hacia las casillas que deba abarcar, o escribe el número de una región.
        [killer] Arrastra sobre las casillas y escribe la suma. Arrastra desde una jaula para ampliarla.
        [arrow] Arrastra desde el círculo a lo largo de la flecha.
        [thermo] Arrastra desde el bulbo hasta la punta.
        [white-dot] Arrastra de una casilla a su vecina, y otra vez para quitar el punto.
        [black-dot] Arrastra de una casilla a su vecina, y otra vez para quitar el punto.
        [xv] Arrastra de una casilla a su vecina para poner una X, otra vez para una V y otra para quitarla.
        [extra-region] Arrastra sobre las casillas. Arrastra desde una región para ampliarla.
        [little-killer] Arrastra por una diagonal, alejándote de donde va su número, y escribe la suma.
        [sandwich] Arrastra por una fila o columna, alejándote de donde va su número, y escribe la suma.
        [odd] Toca una casilla, y otra vez para quitar el círculo.
        [even] Toca una casilla, y otra vez para quitar el cuadrado.
        [quadruple] Selecciona la casilla que queda arriba y a la izquierda del cruce, y escribe sus números.
       *[other-kind] Arrastra a lo largo de la línea.
    }
tool-keys = «Borrar» quita la restricción de la casilla seleccionada. Con teclado, Mayús y una flecha arrastran; o bien Enter agrega cada casilla y Esc termina.
tool-join = Dibujar con toques
tool-join-detail = Cada toque agrega una casilla. Toca la última otra vez para terminar.

show-candidates = Candidatos reales
show-candidates-detail = Los números que lleva cada casilla en alguna solución
candidates-unsure = La búsqueda no pudo decidir todos los candidatos, así que algunos de los que ves podrían ser imposibles.
show-spares = Restricciones de sobra
show-spares-detail = Las que se podrían quitar sin perder la solución única
spares-need-proper = Se muestran cuando el sudoku tiene solución única.
spares-none = Todas las restricciones y todos los fijos hacen falta.
spares-found =
    Hay marcas en { $given-count ->
        [one] 1 número fijo
       *[other] { $given-count } números fijos
    } y { $count ->
        [one] 1 restricción
       *[other] { $count } restricciones
    }. Puedes quitar uno cualquiera.
spare-remove = Quitar: { $name } en { $cell }
spare-remove-rule = Quitar: { $name }

whole-grid-rules = Reglas para toda la cuadrícula
credits = Título y autor
credits-title = Título
credits-author = Autor
credits-rules = Las reglas, con tus palabras
