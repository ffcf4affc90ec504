box-by-number = la caja { $number }
window-name =
    { $number ->
        [1] la ventana superior izquierda
        [3] la ventana superior derecha
        [7] la ventana inferior izquierda
       *[9] la ventana inferior derecha
    }
falling-diagonal-name = la diagonal descendente
rising-diagonal-name = la diagonal ascendente
shape-kind =
    { $kind ->
        [box] caja
        [region] región
        [extra-region] región extra
        [disjoint-groups] grupo disjunto
        [killer] jaula
        [little-killer] diagonal
        [arrow] flecha
        [thermo] termómetro
        [renban] línea renban
        [whispers] línea de susurros
        [palindrome] palíndromo
        [between-line] línea intermedia
        [region-sum] línea de sumas iguales
        [quadruple] cuádruple
       *[other-kind] restricción
    }
# The article and the adjective that agree with shape-kind.
shape-article =
    { $kind ->
        [disjoint-groups] el
        [thermo] el
        [palindrome] el
        [quadruple] el
       *[other-kind] la
    }
shape-shaded-word =
    { $kind ->
        [disjoint-groups] sombreado
        [thermo] sombreado
        [palindrome] sombreado
        [quadruple] sombreado
       *[other-kind] sombreada
    }
shape-shaded = { shape-article } { shape-kind } { shape-shaded-word }
shape-at = { shape-article } { shape-kind } de { $place }
regions-at = las regiones de { $cells }
name-with-sum = { $name } (suma { $total })
sandwich-name = la suma sándwich de { $name }
derived-sum-name = la suma de { FORM($cells, "casillas") } ({ $total }, al sumar las unidades y restricciones de esa zona)
derived-balance-name = el equilibrio entre { FORM($cells, "casillas") } (que sale de sumar las unidades y restricciones de esa zona)
cells-rule-name =
    { $kind ->
        [white-dot] el punto blanco entre { FORM($cells, "casillas") }
        [black-dot] el punto negro entre { FORM($cells, "casillas") }
        [xv] la letra entre { FORM($cells, "casillas") }
        [negative-xv] la ausencia de letra entre { FORM($cells, "casillas") }
        [odd] la marca de impar de { $cells }
        [even] la marca de par de { $cells }
       *[no-dot] la ausencia de punto entre { FORM($cells, "casillas") }
    }
all-those-candidates = esos candidatos
run-name = del { $low-digit } al { $high-digit }

extra-peers =
    { $kind ->
        [diagonal] Las casillas de una diagonal marcada se ven entre sí.
        [anti-knight] Las casillas que están a un salto de caballo se ven entre sí.
        [anti-king] Las casillas que se tocan por una esquina se ven entre sí.
        [disjoint-groups] Las casillas que ocupan el mismo lugar en sus cajas se ven entre sí.
       *[shape] Dentro de cada { shape-kind }, las casillas se ven entre sí.
    }

clue-nudge = Fíjate en { $name }. ¿Qué permite ahí la regla?
rule-sum = { UPPER_FIRST($name) } suma { $total }.
rule-xv =
    { $total ->
        [5] Entre { FORM($name, "casillas") } hay una V, así que suman 5.
       *[10] Entre { FORM($name, "casillas") } hay una X, así que suman 10.
    }
rule-arrow =
    { $count ->
        [one] Los números { FORM($name, "de") } suman lo que hay en su círculo.
       *[other] Los números { FORM($name, "de") } suman el total que se lee en su círculo.
    }
rule-region-sum = { UPPER_FIRST($name) } suma lo mismo en cada región, así que { $one } es igual { FORM($other, "a") }.
rule-white-dot =
    { $number ->
        [1] Entre { FORM($name, "casillas") } hay un punto blanco, así que sus números son consecutivos.
       *[other] Entre { FORM($name, "casillas") } hay un punto blanco, así que sus números difieren en { $number }.
    }
rule-black-dot =
    { $number ->
        [2] Entre { FORM($name, "casillas") } hay un punto negro, así que un número es el doble del otro.
       *[other] Entre { FORM($name, "casillas") } hay un punto negro, así que un número es { $number } veces el otro.
    }
rule-whispers = En { $name }, los números vecinos difieren al menos en { $number }.
rule-sandwich = En { $name }, los números situados entre el 1 y el { $number } suman { $total }.
rule-quadruple = Las casillas { FORM($name, "de") } deben contener { FORM($digits, "el") }.
rule-renban = { UPPER_FIRST($name) } lleva { $amount } números consecutivos, en cualquier orden.
rule-other =
    { $kind ->
        [thermo] Los números { FORM($name, "de") } crecen desde el bulbo.
        [palindrome] { UPPER_FIRST($name) } se lee igual desde los dos extremos, así que las casillas opuestas coinciden.
        [between-line] Los números { FORM($name, "de") } están comprendidos entre los de sus dos círculos.
        [non-consecutive] { UPPER_FIRST(FORM($name, "casillas")) } se tocan y no hay punto entre ellas, así que sus números no son consecutivos.
        [negative-ratio] { UPPER_FIRST(FORM($name, "casillas")) } se tocan y no hay punto entre ellas, así que ninguna es el doble de la otra.
        [negative-xv] { UPPER_FIRST(FORM($name, "casillas")) } se tocan y no hay letra entre ellas, así que no suman 5 ni 10.
        [odd] En { $name } hay una marca de impar.
        [even] En { $name } hay una marca de par.
       *[other-kind] Fíjate en { $name }.
    }

cages-or-clues =
    { $what ->
        [cages] jaulas
       *[clues] restricciones
    }
derived-nudge = Suma { $units }. ¿Qué sobra al descontar sus { cages-or-clues }?
derived-whole =
    { $count ->
        [one] { UPPER_FIRST($units) } suma { $total }.
       *[other] { UPPER_FIRST($units) } suman { $total }.
    }
derived-cages =
    { $count ->
        [one]
            { $place ->
                [inside] Una jaula queda entera dentro y suma { $total }.
               *[across] Una jaula sobresale y suma { $total }.
            }
       *[other]
            { $place ->
                [inside] Las { $amount } jaulas que quedan enteras dentro ({ $totals }) suman { $total }.
               *[across] Contando lo que sobresale, { $amount } jaulas de esa zona ({ $totals }) suman { $total }.
            }
    }
derived-many-totals = { $totals }, etc.
derived-counted = { $amount } { cages-or-clues }
derived-from-clues = Compara entre sí las sumas { FORM($clues, "de") }: las casillas que comparten se cancelan.
derived-from-units =
    { $count ->
        [one] { UPPER_FIRST($units) } suma { $total }. Al comparar eso con { $clues }, la mayoría de las casillas se cancelan.
       *[other] { UPPER_FIRST($units) } suman { $total } cada una. Al compararlas con { $clues }, la mayoría de las casillas se cancelan.
    }
derived-total =
    { $count ->
        [one]
            { $place ->
                [inside] Eso deja { $total } para { $cells }.
               *[outside] Así que { FORM($cells, "casilla") }, que sobresale, vale { $total }.
            }
       *[other]
            { $place ->
                [inside] Eso deja { $total } para { FORM($cells, "casillas") }.
               *[outside] Así que { FORM($cells, "casillas") }, que sobresalen, suman { $total }.
            }
    }
derived-balance =
    { $total ->
        [0] Así que { $one } es igual { FORM($other, "a") }.
       *[other] Así que { $one } supera en { $total } { FORM($other, "a") }.
    }
derived-doubled =
    { $count ->
        [one] En esa suma, { FORM($cells, "casilla") } cuenta dos veces.
       *[other] En esa suma, { FORM($cells, "casillas") } cuentan dos veces.
    }

sum-filled =
    { $filled-count ->
        [one] Una casilla ya tiene su { $filled-total }
       *[other] Las casillas llenas suman { $filled-total }
    }
sum-rest =
    { $count ->
        [one] { sum-filled }, lo que deja { $total } para la última.
       *[other] { sum-filled }, lo que deja { $total } para las otras { $amount }.
    }
sum-combinations =
    { $from ->
        [any] En { $amount } casillas, solo se puede sumar { $total } con { $ways }.
        [unused] En { $amount } casillas y sin repetir, solo se puede sumar { $total } con { $ways }.
       *[candidates] Entre los candidatos de esas { $amount } casillas, solo se puede sumar { $total } con { $ways }.
    }
sum-too-high =
    { $count ->
        [one] La otra casilla vale al menos { $total }, así que con un { $digits } en { $place } la suma se pasa.
       *[other] Las otras casillas suman al menos { $total }, así que con un { $digits } en { $place } la suma se pasa.
    }
sum-too-low =
    { $count ->
        [one] La otra casilla vale como máximo { $total }, así que con un { $digits } en { $place } la suma se queda corta.
       *[other] Las otras casillas suman como máximo { $total }, así que con un { $digits } en { $place } la suma se queda corta.
    }
sum-twin = Con un { $digit } en { $place }, la otra casilla también sería un { $digit }, y deben ser distintas.
sum-no-match =
    { $count ->
        [one] Con un { $digits } en { $place }, la otra casilla tendría que ser { $totals }, y no es posible.
       *[other] Con un { $digits } en { $place }, las otras casillas tendrían que sumar { $totals }, y no es posible.
    }
others-likewise = Los descartes de las demás casillas se deducen igual.

side-circle = el círculo
side-arrow = la suma de la flecha
side-cells =
    { $count ->
        [one] el valor de { $cells }
       *[other] la suma de { FORM($cells, "casillas") }
    }
side-plus = { $name } más { $total }
side-less = { $name } menos { $total }
balance-other-full = { UPPER_FIRST($other) } es { $total }.
balance-so-far = Por ahora, { $name } es { $total }, y hay que sumarle { $digit }.
balance-too-high =
    { $role ->
        [whole] { UPPER_FIRST($other) } es como máximo { $total }, así que { $name } no puede ser { FORM($digits, "ni") }.
       *[part] Con un { $digits } en { $place }, { $name } sería al menos { $own-total }, pero { $other } sería como máximo { $total }.
    }
balance-too-low =
    { $role ->
        [whole] { UPPER_FIRST($other) } es al menos { $total }, así que { $name } no puede ser { FORM($digits, "ni") }.
       *[part] Con un { $digits } en { $place }, { $name } sería como máximo { $own-total }, pero { $other } sería al menos { $total }.
    }
balance-no-match = Con un { $digits } en { $place }, ninguna combinación de los demás candidatos hace que las sumas cuadren.

must-hold-one = Se llenen como se llenen, esas casillas incluyen { $wanted }, y todos los lugares de ese { $digit } ven { $candidates }.
must-hold-several = Se llenen como se llenen, esas casillas incluyen { FORM($digits, "el") }. Una casilla que vea todos los lugares de uno de ellos no puede llevar ese número.

only-one-fits = De los candidatos { $digits }, solo encaja el { $digit }.
no-way-with = Con un { $digits } en { $place }, no se podría completar el resto.
no-partner-at-all = Ningún número puede ir con { FORM(FORM($digits, "el"), "ni") }.
partner-is-placed = El { $digit } que hay ahí no puede ir con { FORM(FORM($digits, "el"), "ni") }.
no-partner = Si en { $place } hubiera un { $digits }, entonces en { $other } tendría que ir { FORM($needed, "el") }, y no es posible.
no-partner-among = Si en { $place } hubiera un { $digits }, entonces en { $other } no podría ir { FORM(FORM($left, "el"), "ni") }, y no le queda nada más.
thermo-least = Subiendo desde el bulbo, las casillas valen como mínimo { $digits }.
thermo-most = Bajando desde la punta, las casillas valen como máximo { $digits }.
between-ends = Los círculos no admiten nada menor que { $low-digit } ni mayor que { $high-digit }, así que la línea solo lleva números entre esos dos.
renban-runs =
    { $from ->
        [any] Es la secuencia { $runs }.
       *[candidates] Ya solo cabe la secuencia { $runs }.
    }
whisper-no-middle = Ningún número está tan lejos { FORM(FORM($digits, "el"), "de") }.
whisper-turns =
    { $level ->
        [high] Así que se alternan números altos y bajos. En { $place } va uno alto, y eso decide el resto.
       *[low] Así que se alternan números altos y bajos. En { $place } va uno bajo, y eso decide el resto.
    }
sandwich-rest =
    { $count ->
        [0] Entre ellos hay una sola casilla.
        [one] Una de esas casillas ya tiene su { $total }, lo que deja { $digit } para la otra.
       *[other] Las que ya están llenas suman { $total }, lo que deja { $digit } para la última.
    }
sandwich-empty = Así que los dos van juntos.
sandwich-fillings = Eso solo se logra con { $ways }.
sandwich-lengths = Para eso hacen falta { $amounts } casillas.
sandwich-no-room = Con { $candidates }, el otro extremo no tiene ningún lugar que lo permita.
sandwich-no-filling =
    { $ends ->
        [placed] Tal como están el 1 y el { $number }, la suma obliga a descartar { $candidates }.
       *[open] Vayan donde vayan el 1 y el { $number }, la suma obliga a descartar { $candidates }.
    }
quadruple-needs-cells =
    { $count ->
        [one] Hace falta { FORM($place, "casilla") } para uno de ellos, así que ahí no cabe nada más.
       *[other] Hacen falta { FORM($place, "casillas") } para ellos, así que ahí no cabe nada más.
    }
quadruple-no-room = Con { $candidates }, no quedarían casillas suficientes para el resto.

ways-partner = Considera a la vez { $name }.
ways-listed =
    { $count ->
        [one] Hay una forma de llenar las casillas vacías, en orden de lectura: { $ways }.
       *[other] Hay { $amount } formas de llenar las casillas vacías, en orden de lectura: { $ways }.
    }
ways-counted = Hay { $amount } formas de llenar las casillas vacías.
ways-broken-listed =
    { $count ->
        [one] La forma { $ways } no dejaría { $outcome }.
       *[other] Las formas { $ways } no dejarían { $outcome }.
    }
ways-broken-counted = De ellas, { $amount } no dejarían { $outcome }.
ways-together = Prueba cada una con { $other }.
ways-joint-result = Todas las parejas que encajan descartan { $candidates }.
neighbour-cell =
    { $role ->
        [need] cada candidato de { $place }
       *[lack] ningún número para { $place }
    }
neighbour-unit =
    { $role ->
        [need] cada lugar del { $digit } en { $unit }
       *[lack] ningún lugar para el { $digit } en { $unit }
    }
neighbour-part =
    { $role ->
        [need] cada manera de satisfacer { $name }
       *[lack] ninguna manera de satisfacer { $name }
    }
ways-never-use =
    { $which ->
        [all] Ninguna forma usa { $candidates }.
       *[rest] Ninguna otra forma usa { $candidates }.
    }
ways-always-see =
    { $which ->
        [all] Todas las formas ponen ese mismo número en una casilla que ve { $candidates }.
       *[rest] Todas las demás formas ponen ese mismo número en una casilla que ve { $candidates }.
    }

leftovers-nudge =
    { $kind ->
        [window] Fíjate en { $units }. ¿Qué sobra al quitar las ventanas?
       *[region] Compara { $units } con las regiones que caen ahí en su mayor parte.
    }
hidden-window = { UPPER_FIRST($units) } tienen cada número tres veces, y sus dos ventanas se llevan dos de cada. Así que { FORM($cells, "casillas") } tienen cada número una vez, como una ventana oculta.
last-hidden-window = Las cuatro ventanas y las cuatro ocultas que hay junto a ellas se llevan ocho de cada número. Así que { FORM($cells, "casillas") } tienen cada número una vez, como otra ventana oculta.
window-has = Ya tiene su { $digit }.
window-needs = Su { $digit } solo puede ir en { $place }.
leftovers-overlap =
    { $count ->
        [one] { UPPER_FIRST($units) } tiene los mismos números que la región que cae en ella en su mayor parte.
       *[other] { UPPER_FIRST($units) } tienen los mismos números que las { $amount } regiones que caen en ellas en su mayor parte.
    }
leftovers-same =
    { $count ->
        [one] Quita las casillas que comparten: en { $one } debe ir el mismo número que en { $other }.
       *[other] Quita las casillas que comparten: en { $one } deben ir los mismos números que en { $other }.
    }
leftovers-none =
    { $count ->
        [0] No cabe { $wanted } en { $other }.
       *[other] No cabe otro { $digit } en { $other }.
    }
leftovers-needs =
    { $count ->
        [0] Hay { $wanted } en { $other }, y el que le corresponde en { $own } solo puede ir en { $place }.
       *[other] El { $digit } aparece más veces en { $other } que en { $own }, y el siguiente solo puede ir en { $place }.
    }
