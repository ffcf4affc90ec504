all-rows = las filas { $numbers }
all-columns = las columnas { $numbers }
any-row = la fila { $numbers }
any-column = la columna { $numbers }
cells-in-line = { $line }, { FORM($crossings, "sin-articulo") }
groups-next = { $groups }; { FORM($next, "sin-articulo") }
groups-two-and = { $groups }, y { $last }
groups-two-or = { $groups }, o { $last }
groups-many-and = { $groups }; y { FORM($last, "sin-articulo") }
groups-many-or = { $groups }; o { FORM($last, "sin-articulo") }
digits-in-cells = { FORM($digits, "el") } { FORM($cells, "de") }

cells-by-letter =
    { $count ->
        [one] la casilla { $letters }
       *[other] las casillas { $letters }
    }
any-by-letter = la casilla { $letters }
cells-marked = las casillas marcadas con { $letters }
cells-outlined =
    { $count ->
        [one] la casilla enmarcada
       *[other] las casillas enmarcadas
    }
cells-shaded =
    { $count ->
        [one] la casilla sombreada
       *[other] las casillas sombreadas
    }
cells-shaded-counted = las { count-in-words } casillas sombreadas
cell-dashed = la casilla de borde discontinuo
one-of-cells = una de { FORM($cells, "casillas") }
digit-or-digits =
    { $count ->
        [one] el { $digit }
       *[other] los { digit-plural }
    }
struck-in-red =
    { FORM($digits, "uno") ->
        [uno] { $digits } tachado en rojo
       *[varios] { $digits } tachados en rojo
    }
all-struck-in-red = los candidatos tachados en rojo
digits-ringed = { $digits } (con un círculo)
a-ringed-digit =
    { $count ->
        [one] el { $digit } rodeado
       *[other] un { $digit } rodeado
    }
crossed-out-digits =
    { $count ->
        [one] { digit-or-digits } tachado
       *[other] { digit-or-digits } tachados
    }
tint-red = rojo

a-digit = un { $digit }
a-last-digit = un { $last-digit }
count-in-words =
    { $count ->
        [0] cero
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
# All are feminine, so that "la" and "esa" fit.
unit-kind =
    { $kind ->
        [row] fila
        [column] columna
        [box] caja
        [region] región
        [diagonal] diagonal
        [window] ventana
        [killer] jaula
       *[group] unidad
    }
shares-a-unit-with =
    { $sight ->
        [box] comparte fila, columna o caja con
       *[any] ve
    }
share-a-unit-with =
    { $sight ->
        [box] comparten fila, columna o caja con
       *[any] ven
    }
its-units =
    { $sight ->
        [box] Entre su fila, su columna y su caja
       *[any] Entre las casillas que ve
    }

is-there =
    { $cell-count ->
        [one] { FORM($cells, "en") } va { a-digit }
       *[other] hay { a-digit } { FORM($cells, "en") }
    }
is-not-there =
    { $cell-count ->
        [one] { FORM($cells, "en") } no va { a-digit }
       *[other] no hay ningún { $digit } { FORM($cells, "en") }
    }
is-one-of = en { $place } va { FORM($digits, "el") }

step-place = En { $place } va { a-digit }.
step-rule-out = Descarta { $candidates }.
step-opens-up =
    { $count ->
        [0] Después ya se puede llenar { FORM($place, "casilla") }.
        [one] Con eso y un paso más, se puede llenar { FORM($place, "casilla") }.
       *[other] Con eso y { count-in-words } pasos más, se puede llenar { FORM($place, "casilla") }.
    }
step-all-see =
    { $count ->
        [1] Esa casilla { shares-a-unit-with } { $candidates }.
        [2] Ambas casillas { share-a-unit-with } { $candidates }.
       *[other] Cada una de esas casillas { shares-a-unit-with } { $candidates }.
    }
clash-sees = ese número ve { $candidates }
clash-fills = ahí ya no queda lugar para { $candidates }
nudge-where-digit-goes = Mira dónde puede ir el { $digit } en { $units }.

naked-single-nudge = Fíjate en { $place }. ¿Qué puede ir ahí todavía?
naked-single = { its-units } ya están todos los demás números: { $digits }.
naked-single-seen = { its-units } ya encuentras { $digits }.
naked-single-earlier =
    { $count ->
        [one] Antes se descartó { FORM($digits, "el") }, así que solo queda el { $digit }.
       *[other] Antes se descartaron { FORM($digits, "el") }, así que solo queda el { $digit }.
    }
full-house-nudge = Fíjate en { $unit }. Le falta muy poco.
full-house = Es la última casilla vacía { FORM($unit, "de") }, y solo falta el { $digit }.
hidden-single-nudge = Fíjate en { $unit }. A un número solo le queda un lugar.
hidden-single = En { $unit } solo queda un lugar para el { $digit }.
hidden-single-earlier = Un paso anterior descartó { $candidates }.
hidden-single-blocked =
    { $count ->
        [one] Su otra casilla vacía { shares-a-unit-with } { $blockers }.
       *[other] Cada una de sus otras casillas vacías { shares-a-unit-with } { $blockers }.
    }
hidden-single-rest-blocked =
    { $count ->
        [one] La casilla vacía restante { shares-a-unit-with } { $blockers }.
       *[other] Cada casilla vacía restante { shares-a-unit-with } { $blockers }.
    }

naked-subset-nudge = Busca en { $unit } { count-in-words } casillas que solo tengan { count-in-words } candidatos en total.
naked-subset = En { $unit }, { FORM($place, "casillas") } solo admiten { $digits }. Esas { count-in-words } casillas agotan los { count-in-words } números, así que ninguna otra de la { unit-kind } puede llevarlos.
hidden-subset-nudge = Busca en { $unit } { count-in-words } números que solo quepan en { count-in-words } casillas.
hidden-subset = En { $unit }, los números { $digits } solo caben { FORM($place, "en") }. Son { count-in-words } números para { count-in-words } casillas, así que ahí no cabe nada más.
sue-de-coq-nudge = Fíjate en las casillas donde { $line-unit } cruza { $box-unit }.
sue-de-coq-crossing = Donde { $line-unit } cruza { $box-unit }, { FORM($place, "casillas") } solo tienen { $digits }.
sue-de-coq-elsewhere =
    { $cell-count ->
        [one] En la misma { unit-kind }, { FORM($place, "casilla") } solo tiene { $digits }.
       *[other] En la misma { unit-kind }, { FORM($place, "casillas") } solo tienen { $digits }.
    }
sue-de-coq-supply = Estas casillas pueden usar { $line-digits } una vez en { $line-unit }, y { $box-digits } una vez en { $box-unit }.
sue-de-coq-crossing-supply = El cruce puede usar { $digits } una vez.
sue-de-coq-tight = Es justo lo que necesitan las { count-in-words } casillas, así que cada número se agota ahí.

base-units =
    { $base-kind ->
        [row] filas
        [column] columnas
        [box] cajas
        [region] regiones
       *[mixed] unidades
    }
cover-units =
    { $cover-kind ->
        [row] filas
        [column] columnas
        [box] cajas
        [region] regiones
       *[mixed] unidades
    }
locked-candidates = { UPPER_FIRST($base) } debe tener su { $digit } { FORM($place, "en") }. Todas esas casillas están en { $cover }, así que en el resto de esa { unit-kind } no puede haber { a-digit }.
crossover = { UPPER_FIRST($unit) } debe tener su { $digit } { FORM($place, "en") }.
locked-blocked = En el resto { FORM($base, "de") }, cada casilla vacía ve { $blockers }.
locked-earlier = En { $base }, un paso anterior descartó { crossed-out-digits }.
fish = { UPPER_FIRST($base) } necesitan { a-digit } cada una, y solo les cabe en { $cover }.
fish-with-fins =
    { $count ->
        [one] { UPPER_FIRST($base) } necesitan { a-digit } cada una, y solo les cabe en { $cover }, o { FORM($fins, "en") } (la aleta).
       *[other] { UPPER_FIRST($base) } necesitan { a-digit } cada una, y solo les cabe en { $cover }, o { FORM($fins, "en") } (las aletas).
    }
fish-apart = Ningún { $digit } puede servir a dos de ellas.
fish-supplies = Así que aportan el { $digit } de cada una de esas { count-in-words } { cover-units }, donde ninguna otra casilla puede llevarlo.
fish-fin-cases =
    { $fin-count ->
        [one] Si la aleta es { a-digit }, ve { $candidates }. Si no, las { count-in-words } { base-units } aportan los { digit-plural } { FORM($cover, "de") }, donde ninguna otra casilla puede llevar { a-digit }.
       *[other] Si una aleta es { a-digit }, ve { $candidates }. Si no, las { count-in-words } { base-units } aportan los { digit-plural } { FORM($cover, "de") }, donde ninguna otra casilla puede llevar { a-digit }.
    }

wing-nudge = Fíjate en { FORM($place, "casilla") } y en las casillas de dos candidatos que ve.
cell-is-one-of = En { $place } va { FORM($digits, "el") }.
wing-case = Si es el { $pivot-digit }, en { $place } debe ir el { $digit }.
wing-own-case = Si no, el { $digit } va en la propia casilla de partida.
remote-pair-nudge = Fíjate en las casillas que solo admiten { $digits }.
remote-pair = { UPPER_FIRST(FORM($cells, "casillas")) } solo admiten { $digits }, y cada una ve la siguiente. Así que los dos números se alternan. Uno va { FORM($odd, "en") }. El otro, { FORM($even, "en") }. Una casilla que vea una de cada lista ve los dos números y no puede llevar ninguno.

colouring-nudge =
    { $units ->
        [box] Sigue las filas, columnas y cajas que solo tienen dos lugares para el { $digit }.
       *[any] Sigue las filas, columnas y zonas marcadas que solo tienen dos lugares para el { $digit }.
    }
colouring-unit =
    { $units ->
        [box] una fila, columna o caja
       *[any] una fila, columna o zona marcada
    }
colouring-rule = Los { digit-plural } coloreados van unidos de dos en dos, cuando son los únicos de { colouring-unit }. Así que o son correctos todos los de color { $one }, o lo son todos los de color { $other }.
colouring-second-cluster = Lo mismo pasa con el { $one } y el { $other }.
colouring-cells = { UPPER_FIRST($colour) }: { FORM($cells, "en") }.
colouring-clash = Pero dos { digit-plural } de color { $colour } se ven entre sí, así que el { $colour } es el falso.
colouring-sees-cluster = Pero los { digit-plural } de color { $colour } ven uno verde y uno morado, así que el { $colour } es falso en ambos casos.
colouring-clusters-meet = Un candidato azul ve uno verde, así que esos colores no pueden ser correctos a la vez, y debe serlo el ámbar o el morado. Una casilla que vea un { $digit } ámbar y otro morado no puede llevar { a-digit }.
colouring-sees-both = Una casilla que vea los dos colores no puede llevar { a-digit }.

rectangle-corners = las cuatro casillas donde { $rows } cruzan { $columns }
uniqueness-nudge = Fíjate en { $cells }. Recuerda que el sudoku tiene una sola solución.
uniqueness-swap = Si en { $cells } solo hubiera { $digits }, esos números se podrían intercambiar, y el sudoku tendría dos soluciones.
uniqueness-swap-in-loop = El intercambio funciona porque en cada una de sus filas, columnas y cajas hay dos de esas casillas.
uniqueness-no-givens = Ninguna de esas casillas tiene un número fijo, así que las llenas también se podrían intercambiar.
uniqueness-lost-digit = Esto vale incluso donde ya se descartó uno de esos números.
bug-nudge =
    { $count ->
        [one] Todas las casillas vacías menos una tienen solo dos candidatos. Fíjate en esa.
       *[other] Casi todas las casillas vacías tienen solo dos candidatos. Fíjate en las excepciones.
    }
bug-one = Solo { FORM($place, "casilla") } tiene tres candidatos, y el { $digit } tiene tres lugares en su fila.
bug = Sin { $candidates }, cada casilla vacía tendría dos candidatos, y cada uno aparecería dos veces en su fila, su columna y su caja. Una cuadrícula así tiene dos soluciones o ninguna, pero este sudoku tiene una.
uniqueness-exit = Por tanto, { FORM($digits, "el") } debe ir { FORM($place, "en") }.
uniqueness-subset = Junto con { $cells }, son { count-in-words } casillas { FORM($unit, "de") } que agotan { FORM($digits, "el") }, así que ahí ninguna otra puede llevarlos.
uniqueness-diagonal = En { $units }, el { $digit } solo cabe en el rectángulo. Así que, si hubiera { a-digit } { FORM($place, "en") }, lo habría en ambas. Las otras dos esquinas llevarían entonces { FORM($digits, "el") }, lo que permite el intercambio.
uniqueness-hidden = En { $units }, el { $digit } solo cabe en el rectángulo. Así que, si hubiera { a-last-digit } en { $place }, { FORM($cells, "casillas") } llevarían ambas { a-digit }. La última esquina sería entonces { a-last-digit }, lo que permite el intercambio.
uniqueness-locked = { UPPER_FIRST($units) } debe tener su { $digit } en { $place }. Si la otra de esas dos casillas llevara { a-last-digit }, el intercambio sería posible.

chain-nudge = Supón que { is-not-there }. ¿Qué se deduce?
chain-suppose = Supón que { $supposed }.
chain-strong-in-unit = Entonces { $unit } solo puede tener su { $digit } { FORM($place, "en") }.
chain-strong-in-cell = Entonces ahí va { a-digit }, el único candidato que le queda.
chain-strong-in-set = Entonces { FORM($cells, "en") } solo quedan { $digits }. Todas esas casillas están en { $units }, así que necesitan los { count-in-words } números, y { $result }.
chain-weak-in-cell = Así que en esa casilla no va { a-digit }.
chain-weak-in-unit = Ahora { $unit } ya tiene su { $digit }, así que { $result }.
chain-weak-anywhere = Vaya donde vaya ese { $digit }, { $result }.
chain-summary = Si { $supposed }, una cadena de { count-in-words } enlaces muestra que { $result }.
chain-by-arrows = Si { $supposed }, las flechas muestran que { $result }.
chain-key = Por el camino, los números huecos son falsos, y los rellenos, verdaderos.
chain-of-two-sets = Toma dos grupos: por un lado, { $one }; por otro, { $other }. Cada grupo tiene solo un número más que casillas. No pueden llevar ambos { a-digit }, y el que se quede sin él necesita todos sus otros números.
chain-places = Así que, en ambos casos, { $result }.
chain-same-ends = Por tanto, debe haber { a-digit } { FORM($place, "en") }.
chain-grouped-ends = Por tanto, o bien { $one }, o bien { $other }.
chain-grouped-ends-seen = Cada uno de esos { digit-plural } { shares-a-unit-with } { $candidates }.
chain-other-ends = Por tanto, o bien { $one }, y { $one-clash }; o bien { $other }, y { $other-clash }.
w-wing-nudge = Fíjate en { FORM($cells, "casillas") }, que tienen los mismos dos candidatos.
w-wing = { UPPER_FIRST(FORM($cells, "casillas")) } solo admiten el { $digit } o el { $last-digit }. { UPPER_FIRST($unit) } tiene su { $digit } { FORM($places, "en") }. Cada uno de esos lugares ve una de las dos primeras casillas, así que no pueden llevar ambas el { $digit }.
loop-closed = Hemos vuelto al punto de partida. Si, en cambio, { $supposed }, el ciclo corre al revés: cada «va» pasa a ser «no va», y viceversa.
loop-has-digit = { $unit } tiene su { $digit } { FORM($place, "en") }
loop-both-ways = En ambos casos, { $result }. Así que descarta { $candidates }.
loop-summary = Si { $supposed }, un ciclo de { count-in-words } enlaces decide uno a uno los candidatos por los que pasa. En caso contrario, el ciclo corre al revés y los decide a la inversa.
loop-by-arrows = Si { $supposed }, las flechas hacen verdaderos todos los números rellenos. En caso contrario, el ciclo corre al revés y son verdaderos todos los números huecos.
loop-results = En ambos casos, { $results }.

forcing-cell-nudge = Prueba uno a uno los candidatos de { $place }. ¿En qué coinciden?
forcing-unit-nudge = Prueba uno a uno los lugares del { $digit } en { $unit }. ¿En qué coinciden?
forcing-unit-cases = { UPPER_FIRST($unit) } tiene su { $digit } { FORM($place, "en") }.
forcing-follow = Sigue cada caso.
forcing-case = Caso { $number }: en { $place } va { a-digit }.
forcing-if-digit = Si es el { $digit }
forcing-if-place = Si está en { $place }
forcing-at-once = { $case }, { $clash }.
forcing-by-chain = { $case }, una cadena muestra que { $result }, y { $clash }.
forcing-by-arrows =
    { $dash ->
        [solid] { $case }, las flechas continuas de color { $colour } muestran que { $result }, y { $clash }.
        [dashed] { $case }, las flechas discontinuas de color { $colour } muestran que { $result }, y { $clash }.
        [dotted] { $case }, las flechas punteadas de color { $colour } muestran que { $result }, y { $clash }.
       *[dash-dot] { $case }, las flechas de raya y punto de color { $colour } muestran que { $result }, y { $clash }.
    }
forcing-case-end = Eso descarta { $candidates }.
forcing-end = Todos los casos coinciden.

net-nudge = Supón que en { $place } va { a-digit }. ¿Adónde lleva eso?
net-suppose = Supón que en { $place } va { a-digit }.
net-suppose-further = Supón además que en { $place } va { a-digit }.
net-take-back = Así que la última suposición era falsa: en { $place } no va { a-digit }.
net-cause =
    { $cause ->
        [digits] números ya colocados
       *[steps] pasos anteriores
    }
net-narrowed = Ahora { $part } descarta { $candidates }.
net-forced-digit = Los { net-cause } descartan { FORM($digits, "el") } de { $place }, así que ahí va { a-digit }.
net-forced-place = Ahora el { $digit } { FORM($unit, "de") } no puede ir en { $lost }, así que va en { $place }.
net-last-place = Ahora en { $unit } solo queda un lugar para el { $digit }: { $place }.
net-no-digit = Pero los { net-cause } descartan { FORM($digits, "el") } de { $place }, y ahí no queda nada.
net-no-place =
    { $count ->
        [2] Pero ahora el { $digit } ha perdido sus dos lugares en { $unit }.
       *[other] Pero ahora el { $digit } ha perdido todos sus lugares en { $unit }.
    }
net-steps =
    { $count ->
        [one] un paso
       *[other] { count-in-words } pasos
    }
net-in-order = Eso decide, por orden, las casillas con letra.
net-trials =
    { $count ->
        [one] Un paso necesita su propia suposición.
       *[other] Hay { count-in-words } pasos que necesitan su propia suposición.
    }
net-summary-no-digit = Tras { net-steps }, no queda ningún número para { $place }, lo cual es imposible.
net-summary-no-place = Tras { net-steps }, { $unit } se queda sin lugar para el { $digit }, lo cual es imposible.
net-end = Así que la primera suposición es falsa.
