kind-classic = Clásico
kind-drawn = Reglas del autor
kind-and-level = { $kind }, { $level }
kind-names = { $names } { $next }
size-name = { $number }×{ $number }
rule-name =
    { $rule ->
        [jigsaw] Irregular
        [x] X
        [diagonal] Diagonal
        [windoku] Windoku
        [extra-region] Regiones extra
        [disjoint-groups] Grupos disjuntos
        [anti-knight] Anticaballo
        [anti-king] Antirrey
        [killer] Killer
        [little-killer] Little killer
        [sandwich] Sándwich
        [arrow] Flechas
        [thermo] Termo
        [kropki] Kropki
        [non-consecutive] No consecutivo
        [negative-ratio] Sin dobles
        [xv] XV
        [negative-xv] Todas las X y V
        [renban] Renban
        [whispers] Susurros
        [palindrome] Palíndromo
        [between-line] Líneas intermedias
        [region-sum] Sumas iguales
        [odd] Impar
        [even] Par
        [quadruple] Cuádruples
       *[other-rule] { $rule }
    }

rules = Reglas
rules-credit = De { $author }.
rules-done = Entendido
drawn-with-solution = No hay pistas, porque Nonet no sabe aplicar una de estas reglas ({ $unknown }). «Revisar» usa la solución del autor.
drawn-without-solution = No hay pistas ni se puede revisar, porque Nonet no sabe aplicar una de estas reglas ({ $unknown }) y el sudoku llegó sin solución.
hint-drawn = No hay pistas, porque Nonet no sabe aplicar una de las reglas de este sudoku ({ $unknown }).
check-no-solution = Nonet no tiene la solución de este sudoku, así que solo puede marcar los números repetidos.
mistake-sees = El { $digit } de { $place } está mal: según las reglas de este sudoku, debe ser distinto del de { $cell }. Quítalo.
mistake-breaks = El { $digit } de { $place } está mal: incumple la regla de su { cell-clue }. Quítalo.

zoom = Zoom
sums-group = Sumas
sums-invite = Selecciona una jaula para ver sus combinaciones, o varias casillas para ver su suma.
sums-invite-cells = Selecciona varias casillas para ver su suma.
sums-cage = Jaula { $total }
sums-strike = { $face }: tachar { $digits }
sums-none = Los números que caben no dan esta suma.
sums-total =
    { $count ->
        [0] Suma { $total }
        [one] Suma { $total } + 1 vacía
       *[other] Suma { $total } + { $count } vacías
    }

draft-region-size =
    { $count ->
        [one] La región que incluye { FORM($cell, "casilla") } tiene una casilla y necesita { $total }.
       *[other] La región que incluye { FORM($cell, "casilla") } tiene { $count } casillas y necesita { $total }.
    }

cell-region = región { $number }
numbered-box = caja { $number }
cell-spare = no hace falta
cell-clue =
    { $kind ->
        [rising-diagonal] diagonal ascendente
        [falling-diagonal] diagonal descendente
        [extra-region] región sombreada
        [killer] jaula
        [little-killer] suma diagonal
        [sandwich] suma sándwich
        [arrow] flecha
        [thermo] termómetro
        [white-dot] punto blanco
        [black-dot] punto negro
        [xv] X o V
        [renban] línea renban
        [whispers] línea de susurros
        [palindrome] palíndromo
        [between-line] línea intermedia
        [region-sum] línea de sumas iguales
        [odd] círculo de impar
        [even] cuadrado de par
        [quadruple] cuádruple
       *[other-kind] vecindad
    }
cell-xv =
    { $total ->
        [5] V
       *[other] X
    }
cell-clue-with-value = { $name } { $value }
cell-clue-pair = { $name } con { $cell }
cell-clue-group =
    { $count ->
        [one] { $name } de 1 casilla
       *[other] { $name } de { $count } casillas desde { $cell }
    }
cell-clue-from = { $name } desde { $cell }
cell-line-start =
    { $kind ->
        [thermo] bulbo de { $name } de { $count } casillas
        [arrow] círculo de { $name }
       *[other-kind] inicio de { $name } de { $count } casillas
    } hacia { $cell }
cell-line-middle = { $name } { $number } de { $total } hacia { $cell }
cell-line-end = final de { $name }
cell-clue-broken = no se cumple: { $clue }
cell-clue-spare = no hace falta: { $clue }
