technique-full-house = Última casilla
    .summary = La última casilla vacía de una fila, columna o caja
    .idea = Cada fila, columna y caja tiene cada número una vez. Cuando ocho de sus casillas están llenas, en la última va el número que falta.
    .spotting = Después de colocar un número, echa un vistazo a su fila, su columna y su caja. Si alguna está casi llena, cuenta del 1 al 9.

technique-hidden-single = Único oculto
    .summary = Un número al que solo le queda un lugar
    .idea = Cada fila, columna y caja necesita todos los números. Si uno tiene bloqueadas todas las casillas vacías menos una, va en esa, aunque la casilla parezca admitir otros.
    .spotting = Elige un número que ya aparezca mucho. Recorre con la vista sus filas y columnas, y busca una caja donde cubran todas las casillas vacías menos una.

technique-naked-single = Único desnudo
    .summary = Una casilla a la que solo le queda un número
    .idea = Una casilla ve las otras 20 de su fila, su columna y su caja. Si entre ellas hay ocho números distintos, solo puede llevar el noveno.
    .spotting = Prueba donde se crucen una fila y una columna muy llenas. Con notas, es cualquier casilla que tenga una sola.

technique-pointing = Candidatos apuntadores
    .summary = Una caja limita un número a una línea
    .idea = Si todos los lugares de un número en una caja están en la misma fila, esa fila tendrá el número dentro de la caja. No sabes en qué casilla, pero el resto de la fila no puede llevarlo. Lo mismo vale para una columna.
    .spotting = Cuando rastrees un número y una caja le deje dos o tres lugares alineados, usa esa línea como si el número ya estuviera ahí.

technique-claiming = Reducción línea-caja
    .summary = Una línea limita un número a una caja
    .idea = Si todos los lugares de un número en una fila o columna están en la misma caja, esa caja tendrá el número en esa línea. Sus otras casillas no pueden llevarlo.
    .spotting = Toma una línea con pocas casillas vacías y mira dónde puede ir cada número que falta. Busca uno que tenga todos sus lugares en el mismo tercio.

technique-naked-pair = Par desnudo
    .summary = Dos casillas con los mismos dos candidatos
    .idea = Si dos casillas de una fila, columna o caja solo admiten 3 u 8, una lleva el 3 y la otra el 8. Ahí ninguna otra casilla puede llevarlos.
    .spotting = Completa las notas y busca gemelas: dos casillas que se vean y tengan las mismas dos notas.

technique-hidden-pair = Par oculto
    .summary = Dos números con los mismos dos lugares
    .idea = Si el 3 y el 8 solo caben en las mismas dos casillas de una fila, columna o caja, las ocupan. Los demás candidatos de esas casillas se descartan.
    .spotting = Anota un número siempre que solo tenga dos lugares en una caja. Cuando otro caiga en las mismas dos casillas, tienes un par.

technique-naked-triple = Trío desnudo
    .summary = Tres casillas con tres candidatos en total
    .idea = Tres casillas de una fila, columna o caja que solo reúnen tres números los usan todos. No hace falta que ninguna tenga los tres: 12, 23 y 13 también es un trío.
    .spotting = Fíjate en las casillas con dos o tres notas. Parte de una y prueba a sumarle otras que no traigan un cuarto número.

technique-hidden-triple = Trío oculto
    .summary = Tres números con tres lugares en total
    .idea = Si tres números solo caben en tres casillas de una fila, columna o caja, las ocupan, y ahí no cabe nada más. Puede que cada número quepa solo en dos de ellas.
    .spotting = En una unidad con muchas casillas vacías, apunta los números que tienen dos o tres lugares. Busca tres cuyos lugares se superpongan.

technique-x-wing = X-Wing
    .summary = Dos líneas limitan un número a dos líneas que las cruzan
    .idea = Si un número tiene solo dos lugares en cada una de dos filas, y están en las mismas dos columnas, ocupa una u otra diagonal de ese rectángulo. En ambos casos las dos columnas ya lo tienen, y sus otras casillas lo pierden. Filas y columnas pueden cambiar de papel.
    .spotting = Resalta un número. Busca las filas donde tiene dos lugares y mira si dos de ellas se alinean. Luego prueba con las columnas.

technique-skyscraper = Rascacielos
    .summary = Un X-Wing con una esquina desalineada
    .idea = Dos líneas paralelas tienen dos lugares cada una para un número, y un extremo de una está a la altura de un extremo de la otra. Esos dos no pueden llevar el número a la vez, así que lo lleva uno de los otros dos. La casilla que vea estos dos lo pierde.
    .spotting = Busca un X-Wing que no termine de encajar. Para descartar algo, los dos extremos desalineados deben estar en la misma banda de cajas.

technique-two-string-kite = Cometa de dos cuerdas
    .summary = Una fila y una columna, atadas en una caja
    .idea = Una fila y una columna tienen dos lugares cada una para un número, y un extremo de cada una cae en la misma caja. La caja solo admite uno, así que el número va en uno de los dos extremos lejanos. La casilla que ve ambos lo pierde.
    .spotting = Resalta un número. Desde una caja con dos lugares o más, sigue una fila por un lado y una columna por otro.

technique-turbot-fish = Turbot Fish
    .summary = Dos enlaces fuertes, uno de ellos en una caja
    .idea = Cuando una fila, columna o caja tiene solo dos lugares para un número, forman un enlace fuerte: si no va en uno, va en el otro. Si dos enlaces fuertes tienen extremos que se ven, el número va en uno de los otros dos extremos.
    .spotting = Busca una caja con exactamente dos lugares para un número. Mira si uno de ellos está alineado con un extremo de otro enlace fuerte.

technique-swordfish = Swordfish
    .summary = Tres líneas limitan un número a tres líneas que las cruzan
    .idea = Si todos los lugares de un número en tres filas caen en tres columnas, esas filas aportan el número a las tres columnas, cuyas otras casillas lo pierden. Cada fila puede tener dos o tres lugares. Filas y columnas pueden cambiar de papel.
    .spotting = Resalta un número y quédate con las filas donde tiene dos o tres lugares. Busca tres que solo usen tres columnas en total.

technique-xy-wing = XY-Wing
    .summary = Un pivote y dos pinzas
    .idea = La casilla pivote es X o Y. Ve una casilla que es X o Z, y otra que es Y o Z. Sea lo que sea el pivote, una de esas pinzas es Z, así que una casilla que vea las dos no puede serlo.
    .spotting = Mira solo las casillas con dos notas. Busca tres que se repartan tres números, como 12, 13 y 23, y de las que una vea las otras dos.

technique-xyz-wing = XYZ-Wing
    .summary = Un XY-Wing cuyo pivote tiene los tres números
    .idea = El pivote es X, Y o Z, y ve las pinzas XZ e YZ. Una de las tres casillas es Z, así que una casilla que vea las tres no puede serlo.
    .spotting = Parte de una casilla con tres notas. Necesitas una pinza en su caja y otra en su fila o columna. Los descartes están en la caja, sobre esa línea.

technique-unique-rectangle-1 = Rectángulo único 1
    .summary = Una esquina debe romper el rectángulo
    .idea = Cuatro casillas en dos filas, dos columnas y dos cajas no pueden terminar todas con los mismos dos números, salvo que alguno sea fijo: podrías intercambiarlos y tendrías otra solución. Si tres esquinas solo tienen esos dos, la cuarta debe llevar otro.
    .spotting = Busca tres casillas con las mismas dos notas, en una L que abarque exactamente dos cajas.

technique-bug-plus-one = BUG+1
    .summary = Una sola casilla con un tercer candidato
    .idea = Si cada casilla vacía tuviera dos candidatos, y cada uno dos lugares en cada unidad, toda solución tendría una gemela hecha con los demás candidatos. Eso es una tumba universal bivalor, o BUG. Si lo único que la evita es un candidato extra, ese candidato es verdadero.
    .spotting = Hacia el final, todas las casillas menos una tienen dos notas. En esa, coloca el número que aparece tres veces en su fila, su columna y su caja.

technique-w-wing = W-Wing
    .summary = Casillas gemelas, unidas por un enlace fuerte
    .idea = Dos casillas que no se ven son ambas W o Z. Si las dos fueran W, alguna fila, columna o caja se quedaría sin lugar para W. Así que una es Z, y una casilla que vea ambas no puede serlo.
    .spotting = Busca gemelas de dos notas en filas, columnas y cajas distintas. Para cada uno de sus números, busca una unidad donde tenga dos lugares y ellas los vean.

technique-empty-rectangle = Rectángulo vacío
    .summary = Una caja que dobla la esquina
    .idea = Todos los lugares de un número en una caja están en una fila y una columna, así que va en un brazo o en el otro. Otra línea tiene dos lugares para él, uno de ellos alineado con un brazo. Entonces el número va en el extremo lejano de esa línea o en el otro brazo, y la casilla que ve ambos lo pierde.
    .spotting = Resalta un número. Busca una caja donde sus lugares formen una L, una T o una cruz, y sigue cada brazo hasta una línea con dos lugares.

technique-finned-x-wing = X-Wing con aleta
    .summary = Un X-Wing con un lugar de más
    .idea = Sería un X-Wing si no fuera por uno o dos lugares de más, las aletas, en la caja de una esquina. O el número va en una aleta, o el X-Wing se cumple. Las casillas que lo pierden en ambos casos lo pierden sin remedio.
    .spotting = Cuando un lugar de más estropee un X-Wing, mira si comparte caja con una esquina. Los descartes están en esa caja.

technique-sashimi-x-wing = X-Wing sashimi
    .summary = Un X-Wing con aleta al que le falta una esquina
    .idea = La esquina junto a las aletas ni siquiera necesita tener el candidato. O el número va en una aleta, o se cumple lo que queda del X-Wing, y las casillas que lo pierden en ambos casos lo pierden sin remedio.
    .spotting = Toma una línea con dos lugares. Busca otra paralela que coincida en uno de ellos y tenga todos los demás en la caja de la esquina que falta.

technique-unique-rectangle-2 = Rectángulo único 2
    .summary = El mismo número extra en dos esquinas
    .idea = Cuatro casillas en dos filas, dos columnas y dos cajas no pueden terminar todas con los mismos dos números, o habría dos soluciones. Si dos esquinas del mismo lado tienen un solo número extra, y es el mismo, una de ellas lo lleva. Las casillas que ven ambas lo pierden.
    .spotting = Busca gemelas de dos notas en una línea. Enfrente, busca dos casillas con esas notas y una más.

technique-unique-rectangle-3 = Rectángulo único 3
    .summary = Los números extra forman un subconjunto
    .idea = Para romper el rectángulo, una de dos esquinas debe llevar alguno de sus números extra. Trátalas, pues, como una sola casilla con esos extras nada más. Puede formar un par o un trío desnudo con otras casillas de una unidad que compartan.
    .spotting = Cuando dos esquinas tengan extras distintos, apúntalos. Busca en su línea y en su caja casillas que solo tengan esos números.

technique-unique-rectangle-4 = Rectángulo único 4
    .summary = Uno de los números del rectángulo está bloqueado
    .idea = Dos esquinas tienen extras, y una de ellas debe usar uno. Si un número del rectángulo no tiene otro lugar en una unidad que compartan, va en la otra esquina. En ninguna de las dos cabe el segundo número del rectángulo.
    .spotting = Cuando dos esquinas tengan extras, revisa cada número del rectángulo: ¿cabe en algún otro lugar de su línea o de su caja?

technique-unique-rectangle-5 = Rectángulo único 5
    .summary = El mismo número extra en diagonal
    .idea = Dos esquinas opuestas del rectángulo, o tres esquinas, tienen un mismo y único número extra. Una de ellas debe llevarlo, o habría dos soluciones. La casilla que las vea todas lo pierde.
    .spotting = Es el tipo 2 con los extras en diagonal. Los descartes están en las dos cajas del rectángulo.

technique-unique-rectangle-6 = Rectángulo único 6
    .summary = Un X-Wing sobre el rectángulo
    .idea = Dos esquinas opuestas tienen extras, y uno de los números del rectángulo forma un X-Wing en las cuatro esquinas. Si ese número ocupara la diagonal de los extras, nada rompería el rectángulo. Así que ocupa la otra.
    .spotting = Busca gemelas de dos notas en diagonal, en dos cajas. Mira si alguno de los dos números se limita al rectángulo en ambas filas o en ambas columnas.

technique-hidden-rectangle = Rectángulo oculto
    .summary = Un rectángulo escondido entre otros candidatos
    .idea = Una esquina solo tiene X e Y. En la fila y la columna de la esquina opuesta, X no cabe fuera del rectángulo. Una Y en esa esquina opuesta obligaría a poner X en sus dos vecinas e Y en la primera, y habría dos soluciones. Así que no es Y.
    .spotting = Parte de una casilla con dos notas que también estén en otras tres con las que forme un rectángulo sobre dos cajas. Revisa las dos líneas de la esquina opuesta.

technique-avoidable-rectangle = Rectángulo evitable
    .summary = Un rectángulo que ya llenaste en parte
    .idea = Los números que colocaste se pueden intercambiar igual que los candidatos; solo los fijos son inamovibles. Así que nunca debes completar un rectángulo de dos números, sobre dos cajas, que no contenga ningún fijo.
    .spotting = Busca dos o tres números tuyos, cruzados, en las esquinas de un rectángulo así. Ayuda que tus números se distingan de los fijos.

technique-naked-quad = Cuarteto desnudo
    .summary = Cuatro casillas con cuatro candidatos en total
    .idea = Cuatro casillas de una fila, columna o caja que solo reúnen cuatro números los usan todos. Las demás casillas de la unidad pierden esos números.
    .spotting = Hace falta una unidad con muchas casillas vacías. Aparta las que tengan muchas notas y mira si cuatro de las restantes se limitan a cuatro números.

technique-hidden-quad = Cuarteto oculto
    .summary = Cuatro números con cuatro lugares en total
    .idea = Si cuatro números solo caben en cuatro casillas de una fila, columna o caja, las ocupan, y ahí no cabe nada más.
    .spotting = Solo importa en una unidad totalmente vacía. Busca cuatro números que tengan bloqueadas las mismas cinco casillas.

technique-jellyfish = Jellyfish
    .summary = Cuatro líneas limitan un número a cuatro líneas que las cruzan
    .idea = Si todos los lugares de un número en cuatro filas caen en cuatro columnas, esas filas aportan el número a las cuatro columnas, cuyas otras casillas lo pierden. Filas y columnas pueden cambiar de papel.
    .spotting = Prueba con un número que esté colocado una vez o ninguna. Quédate con las filas donde tenga cuatro lugares o menos.

technique-unique-loop = Ciclo único
    .summary = Un rectángulo único de seis casillas o más
    .idea = Si un conjunto de casillas tiene exactamente dos en cada fila, columna y caja que toca, se pueden intercambiar dos números en todo él. Así que, salvo que alguno sea fijo, no pueden terminar todas con esos dos números. Valen todos los razonamientos de los rectángulos.
    .spotting = Cuando muchas casillas tengan las mismas dos notas, síguelas por filas, columnas y cajas, y mira si el recorrido se cierra.

technique-bug-plus-many = BUG+n
    .summary = A unos pocos candidatos de un BUG
    .idea = Sin unos pocos candidatos extra, cada casilla tendría dos, cada uno con dos lugares en cada unidad, y la solución no podría ser única. Así que uno de los extras es verdadero, y lo que todos ellos descartan es falso.
    .spotting = Cuando solo dos o tres casillas tengan más de dos notas, busca los números que aparecen tres veces en sus unidades. ¿Son el mismo número o están en la misma unidad?

technique-wxyz-wing = WXYZ-Wing
    .summary = Cuatro casillas con cuatro números
    .idea = Una casilla es X o Z. Tres casillas de una unidad reúnen cuatro números, y la primera ve todas sus X. Si es X, las tres pierden la X y necesitan todos los demás, incluida la Z. Así que una casilla que vea todas las Z de las cuatro no puede ser Z.
    .spotting = Busca, entre una línea y una caja, cuatro casillas con solo cuatro números en total, de los que solo uno tenga lugares que no se vean todos entre sí.

technique-finned-swordfish = Swordfish con aleta
    .summary = Un Swordfish con un lugar de más
    .idea = Sería un Swordfish si no fuera por unos lugares de más, las aletas, todos en una caja. O el número va en una aleta, o el Swordfish se cumple, así que sus descartes dentro de esa caja valen en ambos casos.
    .spotting = Resalta un número. Busca tres líneas que se limiten a tres líneas perpendiculares en todas partes menos en una caja.

technique-sashimi-swordfish = Swordfish sashimi
    .summary = Un Swordfish que depende de sus aletas
    .idea = Sin las aletas, a una de las tres líneas le quedaría un solo lugar. El razonamiento sigue valiendo: o el número va en una aleta, o las tres líneas lo agotan en tres líneas perpendiculares.
    .spotting = Búscalo como un Swordfish con aleta, pero admite que la línea de las aletas tenga un solo lugar en el pez.

technique-finned-jellyfish = Jellyfish con aleta
    .summary = Un Jellyfish con un lugar de más
    .idea = Sería un Jellyfish si no fuera por unos lugares de más, las aletas, todos en una caja. O el número va en una aleta, o el Jellyfish se cumple, así que sus descartes dentro de esa caja valen en ambos casos.
    .spotting = Prueba con un número que aparezca poco. Busca cuatro líneas que se limiten a cuatro líneas perpendiculares en todas partes menos en una caja.

technique-sashimi-jellyfish = Jellyfish sashimi
    .summary = Un Jellyfish que depende de sus aletas
    .idea = Sin las aletas, a una de las cuatro líneas le quedaría un solo lugar. Aun así, o el número va en una aleta, o las cuatro líneas lo agotan en cuatro líneas perpendiculares.
    .spotting = Búscalo como un Jellyfish con aleta, pero admite que la línea de las aletas tenga un solo lugar en el pez.

technique-remote-pair = Par remoto
    .summary = Una cadena de casillas gemelas
    .idea = Si varias casillas tienen los mismos dos candidatos y cada una ve la siguiente, los dos números se alternan. Dos casillas separadas por un número impar de enlaces son distintas, así que la que vea ambas no puede llevar ninguno de los dos.
    .spotting = Cuando cuatro casillas o más tengan las mismas dos notas, coloréalas de forma alterna al pasar de una a otra.

technique-simple-colouring = Coloreado simple
    .summary = Dos colores para un número
    .idea = Si una unidad tiene dos lugares para un número, exactamente uno es verdadero. Dales colores opuestos y extiende los colores por todas las parejas así. Un color será verdadero en todas partes. La casilla que vea los dos colores pierde el número, y un color que se ve a sí mismo es falso.
    .spotting = Elige un número que tenga dos lugares en muchas unidades. Con «Color» puedes pintar notas sueltas.

technique-multi-colouring = Coloreado múltiple
    .summary = Dos grupos coloreados que se tocan
    .idea = Colorea dos grupos separados de un mismo número, cada uno con su pareja de colores. Si un color de uno ve un color del otro, no pueden ser verdaderos a la vez, así que lo es uno de sus opuestos. La casilla que vea los dos opuestos pierde el número.
    .spotting = Cuando el coloreado simple se quede corto, empieza otro grupo y busca una unidad que tenga una casilla de cada uno.

technique-x-chain = Cadena X
    .summary = Una cadena de un solo número
    .idea = Un enlace fuerte dice que, si el número no va aquí, va allí. Uno débil dice que, si va aquí, no va allí. Altérnalos, empezando y terminando por uno fuerte, y el número debe ir en uno de los dos extremos de la cadena. Las flechas continuas son enlaces fuertes, y las discontinuas, débiles.
    .spotting = Marca las unidades donde un número tiene dos lugares. Une aquellas cuyos extremos se ven, y mira qué ven a la vez los dos extremos de la cadena.

technique-xy-chain = Cadena XY
    .summary = Una cadena de casillas con dos candidatos
    .idea = Si la primera casilla no es Z, lleva su otro número. Eso le quita un candidato a la siguiente, que le quita otro a la siguiente, hasta que la última es Z. Así que un extremo es Z, y una casilla que vea los dos extremos no puede serlo.
    .spotting = Elige una casilla con dos notas y supón que lleva una de ellas. Salta por casillas de dos notas hasta llegar al número que dejaste atrás.

technique-franken-fish = Pez Franken
    .summary = Un pez que también usa cajas
    .idea = Un pez no es más que un recuento: varias unidades necesitan el número, y todos sus lugares caen en otras tantas unidades. Nada obliga a que sean líneas. Un pez Franken tiene una caja en un lado o en ambos, y a menudo aletas.
    .spotting = Cuando a un pez le falte una línea, prueba con una caja que tenga todos sus lugares en las líneas transversales del pez.

technique-continuous-loop = Ciclo continuo
    .summary = Una cadena que se cierra sobre sí misma
    .idea = Cuando los enlaces fuertes y débiles se alternan a lo largo de todo un ciclo, este solo tiene dos estados, con lo verdadero y lo falso invertidos. Así que cada enlace débil tiene un extremo verdadero. Los otros candidatos de su casilla, o los otros lugares de su unidad, son falsos.
    .spotting = Siempre que los dos extremos de una cadena se excluyan, tienes un ciclo. Repasa todos sus enlaces débiles.

technique-aic = Cadena alterna
    .summary = Enlaces fuertes y débiles por turnos
    .idea = Una cadena de inferencia alterna (AIC) puede cambiar de número dentro de una casilla. Sus enlaces fuertes son casillas con dos candidatos y unidades con dos lugares. Si su inicio es falso, su final es verdadero, así que todo lo que choque con ambos es falso.
    .spotting = Supón que un extremo de un enlace fuerte es falso y sigue las consecuencias. En cada candidato verdadero, mira si él y tu punto de partida descartan algo en común.

technique-grouped-loop = Ciclo agrupado
    .summary = Un ciclo que pasa por grupos de casillas
    .idea = Dos o tres lugares de un número, en el cruce de una línea y una caja, pueden actuar como un solo extremo de un enlace: el número está en alguno de ellos. Un ciclo con grupos así funciona como cualquier otro, y cada enlace débil tiene un extremo verdadero.
    .spotting = Busca unidades donde los lugares de un número se repartan en dos grupos. Cada una es un enlace fuerte.

technique-grouped-aic = Cadena agrupada
    .summary = Una cadena que pasa por grupos de casillas
    .idea = Dos o tres lugares de un número, en el cruce de una línea y una caja, pueden actuar como uno solo: si los demás lugares de la unidad son falsos, el número está entre ellos, y las casillas que los ven todos lo pierden. Como siempre, el inicio o el final de la cadena es verdadero.
    .spotting = Cuando una cadena se atasque porque a una unidad le quedan tres lugares, mira si dos de ellos comparten línea y caja.

technique-sue-de-coq = Sue de Coq
    .summary = Dos subconjuntos que se superponen
    .idea = A dos o tres casillas del cruce de una línea y una caja les sobran al menos dos números. Unas casillas del resto de la línea se llevan algunos, y otras del resto de la caja se llevan otros, hasta que hay tantas casillas como números. Entonces se usan todos, cada uno en su línea o en su caja.
    .spotting = Busca un cruce con cuatro números en dos casillas, o cinco en tres. Necesitas una casilla con dos de ellos en la línea, y otra con otros dos en la caja.

technique-als-xz = ALS-XZ
    .summary = Dos conjuntos casi bloqueados
    .idea = Un conjunto casi bloqueado (ALS) es un grupo de casillas de una unidad con un número más que casillas. Si pierde uno cualquiera, necesita todos los demás. Si cada X de un conjunto ve cada X de otro, uno de los dos se queda sin X y, por tanto, tiene su Z. La casilla que vea todas las Z de ambos pierde la Z.
    .spotting = Una casilla con dos notas es el conjunto más pequeño de este tipo. Parte de una y busca uno mayor que comparta dos números con ella.

technique-als-xy-wing = ALS-XY-Wing
    .summary = Tres conjuntos casi bloqueados
    .idea = Es un XY-Wing hecho de conjuntos. Si el primero no tiene Z, necesita X, y el del medio se queda sin ella. Entonces este necesita Y, y el último se queda sin ella, así que tiene Z. La casilla que vea todas las Z de los dos conjuntos de los extremos la pierde.
    .spotting = Busca dos conjuntos que compartan un número y puedan descartar algo en común, y luego un tercero unido a cada uno por un número distinto.

technique-death-blossom = Death Blossom
    .summary = Una casilla en la que cada número bloquea un conjunto
    .idea = Cada candidato de una casilla, el tallo, ve todos los lugares de ese número en un conjunto casi bloqueado, su pétalo. Sea lo que sea el tallo, un pétalo pierde un número y necesita todos los demás. El candidato que todos los pétalos descartarían entonces es falso.
    .spotting = Toma una casilla con tres notas. Busca para cada una un conjunto pequeño que quedaría bloqueado, y luego un número común a todos los pétalos.

technique-als-chain = Cadena ALS
    .summary = Una cadena que pasa por conjuntos casi bloqueados
    .idea = Un conjunto casi bloqueado es un enlace fuerte entre dos cualesquiera de sus números: si le falta uno, tiene el otro. Por eso puede formar parte de una cadena alterna, junto a casillas, unidades y grupos.
    .spotting = Cuando una cadena quita un número a dos casillas que reúnen tres, se convierten en un par desnudo. Continúa desde cualquiera de sus dos números.

technique-cell-forcing-chain = Cadena forzada de casilla
    .summary = Todos los candidatos de una casilla llevan a lo mismo
    .idea = Una casilla tiene que llevar uno de sus candidatos. Sigue una cadena desde cada uno. Si todas descartan el mismo candidato, es falso, lleve lo que lleve la casilla.
    .spotting = Elige una casilla con tres notas, cada una de las cuales inicie una cadena. Colorea lo que descarta la primera e intenta llegar a algo de eso desde las otras.

technique-unit-forcing-chain = Cadena forzada de unidad
    .summary = Todos los lugares de un número llevan a lo mismo
    .idea = Una fila, columna o caja debe tener un número en uno de sus lugares. Sigue una cadena desde cada lugar. Si todas descartan el mismo candidato, es falso.
    .spotting = Elige un número con tres lugares en una unidad, en casillas con pocas notas, para que cada uno fuerce algo.

technique-dynamic-net = Red dinámica
    .summary = Una suposición que lleva a un callejón sin salida
    .idea = Supón que un candidato es verdadero y coloca los únicos que resulten. A diferencia de una cadena, cada uno puede apoyarse en varios anteriores. Si una casilla se queda sin números, o un número sin lugares, el candidato es falso.
    .spotting = Prueba un candidato que fuerce varias casillas a la vez. Trabaja con colores o con notas, para poder deshacerlo todo.

technique-nested-net = Red anidada
    .summary = Suposiciones dentro de otra suposición
    .idea = En los sudokus más difíciles, ninguna suposición llega a un callejón sin salida solo con únicos. Así que, mientras supones una cosa, supón otra y refútala. Cada resultado interno hace avanzar la suposición externa, hasta que también cae. Al final, esto siempre funciona.
    .spotting = Poca gente las encuentra a mano. Empieza por donde una suposición decida más casillas y apunta lo que vas suponiendo.

technique-odd-even = Par o impar
    .summary = Una casilla marcada solo conserva los impares, o solo los pares
    .idea = Un círculo en una casilla indica que su número es impar, y un cuadrado, que es par. La mitad de sus candidatos cae de golpe.
    .spotting = Anota primero las casillas marcadas. Las de una misma caja agotan pronto sus cuatro o cinco números.

technique-last-cell = Última casilla de una restricción
    .summary = Una restricción con una sola casilla vacía
    .idea = Cuando todas las casillas de una restricción están llenas menos una, su regla dice qué puede ir en la última. En una jaula, es la suma menos los números que ya hay.
    .spotting = Después de colocar un número, mira cada jaula, línea y punto que lo toque.

technique-cage-combination = Combinación de jaula
    .summary = Pocas combinaciones dan la suma de una jaula
    .idea = En una jaula no se repite ningún número, así que una suma muy baja o muy alta tiene pocas combinaciones. Tres casillas que suman 23 solo pueden ser 6, 8 y 9.
    .spotting = Empieza por las jaulas de dos casillas que suman 3, 4, 16 o 17, y las de tres que suman 6, 7, 23 o 24. Vuelve a mirar cada vez que una jaula pierda un candidato.

technique-thermo-bounds = Límites del termómetro
    .summary = Cada casilla necesita margen por debajo y por encima
    .idea = Los números crecen desde el bulbo. Así que la tercera casilla vale al menos 3, y una que tenga otras dos después, 7 como máximo.
    .spotting = Empieza por el termómetro más largo. Cuenta hacia arriba desde el menor número que admite el bulbo, y hacia abajo desde el mayor que admite la punta.

technique-arrow-bounds = Límites de la flecha
    .summary = La suma de una flecha debe caber en su círculo
    .idea = El círculo vale 9 como máximo, así que los números de la flecha son bajos. Y tres números distintos suman al menos 6, así que el círculo de una flecha larga es alto.
    .spotting = Busca flechas largas cuyas casillas se vean todas entre sí. Suma lo mínimo que pueden valer.

technique-dot-pair = Pareja con punto
    .summary = Cada número junto a un punto necesita pareja
    .idea = Un punto blanco une números consecutivos, y uno negro, un número y su doble. Un candidato sin pareja al otro lado del punto es falso. Por eso el 5, el 7 y el 9 nunca van junto a un punto negro.
    .spotting = Empieza por los puntos negros y por los puntos seguidos en una misma fila, columna o caja.

technique-xv-pair = Pareja XV
    .summary = Dos números que suman 5 o 10
    .idea = Una V une el 1 y el 4, o el 2 y el 3. Una X une dos números distintos que suman 10, así que nunca un 5.
    .spotting = Empieza por las V. Dos en una misma fila, columna o caja agotan los números del 1 al 4.

technique-negative-constraint = Restricción negativa
    .summary = La falta de un punto o una letra también informa
    .idea = Si se muestran todos los puntos o letras, dos vecinas sin marca no pueden tener esa relación. Una casilla que es 4 o 5 le quita ambos números a una vecina que no puede ser consecutiva.
    .spotting = Mira alrededor de cada número que coloques y de cada casilla con solo dos o tres candidatos.

technique-whisper-high-low = Altos y bajos en una línea de susurros
    .summary = No hay 5, y los altos y los bajos se alternan
    .idea = Los vecinos de la línea difieren al menos en 5. Ningún número está tan lejos del 5, y cada paso salta de los bajos (del 1 al 4) a los altos (del 6 al 9), o al revés. Un 4 necesita un 9 al lado, y un 6, un 1.
    .spotting = Colorea una casilla sí y otra no a lo largo de la línea. Basta entonces un número para saber qué color es el alto.

technique-renban-run = Secuencia renban
    .summary = La línea lleva una secuencia de números consecutivos
    .idea = Una línea de cuatro casillas con un 2 lleva del 1 al 4, o del 2 al 5. Se descartan los números que no estén en ninguna de las secuencias que aún caben.
    .spotting = Fíjate en las líneas que ya tienen un número, o en aquellas donde ya no cabe alguno de los números centrales.

technique-palindrome = Palíndromo
    .summary = Las casillas opuestas de la línea coinciden
    .idea = La línea se lee igual desde los dos extremos. Así que cada casilla solo puede tener los candidatos que también tenga su opuesta.
    .spotting = Empareja las casillas desde los extremos hacia dentro y compara sus notas.

technique-between-bounds = Límites de la línea intermedia
    .summary = La línea queda estrictamente entre sus círculos
    .idea = Por eso la línea nunca lleva el número más bajo ni el más alto, y los círculos deben diferir lo bastante para que quepan todos los de la línea.
    .spotting = Cuenta cuántos números distintos necesita la línea y mira qué parejas de círculos dejan ese margen.

technique-region-sum = Sumas iguales
    .summary = Una línea suma lo mismo en cada región
    .idea = Un tramo de una casilla vale 9 como máximo, y uno de tres, al menos 6. Cada tramo se limita a lo que pueden sumar los demás.
    .spotting = Compara el tramo más corto de la línea con el más largo.

technique-sandwich-sum = Suma sándwich
    .summary = La suma indica a qué distancia están el 1 y el 9
    .idea = Una suma de 0 los pone juntos, y una de 35, en los dos extremos. Cualquier otra exige cierta cantidad de casillas entre ellos, que se pueden llenar de pocas formas.
    .spotting = Empieza por las sumas más altas y más bajas, y marca las casillas que no pueden ser 1 ni 9.

technique-little-killer-sum = Suma little killer
    .summary = La suma de una diagonal limita sus números
    .idea = Los números pueden repetirse en la diagonal, pero no dentro de una caja. Una suma cercana al mínimo o al máximo posible deja pocos candidatos en cada casilla.
    .spotting = Divide la diagonal por cajas y suma lo mínimo y lo máximo que puede valer cada parte.

technique-quadruple = Cuádruple
    .summary = Cuatro casillas deben contener los números de su círculo
    .idea = Si un número de la lista solo cabe en una de las cuatro casillas, va ahí. Si quedan justo tantas casillas como números por colocar, en ellas no cabe nada más.
    .spotting = Mira primero los círculos con tres o cuatro números.

technique-innie = Casilla interior
    .summary = La única casilla que dejan libre las jaulas de una unidad
    .idea = Una fila, columna o caja suma 45. Si las jaulas que contiene cubren todas sus casillas menos una, esa vale 45 menos sus sumas. Dos unidades suman 90, y así sucesivamente. En inglés se llama «innie».
    .spotting = Busca una caja o una fila del borde de la que sobresalgan pocas jaulas.

technique-outie = Casilla exterior
    .summary = La única casilla de unas jaulas que sobresale de la unidad
    .idea = Si unas jaulas cubren una fila, columna o caja y solo una casilla más, esa vale sus sumas menos 45. En inglés se llama «outie».
    .spotting = Sigue los bordes de las cajas y busca uno del que sobresalga una sola jaula, y por una sola casilla.

technique-must-hold = Número obligado
    .summary = Todas las formas de llenar una restricción usan cierto número
    .idea = Si todas las combinaciones de una jaula tienen un 9, una casilla que vea todos los lugares del 9 en la jaula no puede llevarlo.
    .spotting = Apunta las combinaciones de una jaula y busca un número que esté en todas.

technique-renban-digits = Número obligado en renban
    .summary = Todas las secuencias que caben en una línea renban comparten números
    .idea = Una línea de cinco casillas siempre tiene un 5. Una casilla que vea todos los lugares de un número así en la línea no puede llevarlo.
    .spotting = Fíjate en las líneas largas y en los números centrales de sus secuencias.

technique-crossover = Cruce
    .summary = Una casilla ve todos los lugares de un número en una unidad
    .idea = Puede verlos de distintas maneras: uno por la fila, y otro por una diagonal o a salto de caballo. Vaya donde vaya el número, esa casilla no puede llevarlo.
    .spotting = Busca un número con dos o tres lugares en una unidad y mira qué casillas los ven todos.

technique-cage-split = División de jaula
    .summary = La regla del 45 da la suma de parte de una jaula
    .idea = Cuando el borde de una unidad corta una jaula, las demás jaulas pueden determinar la suma de un lado. Cada parte es entonces una jaula menor, con menos combinaciones.
    .spotting = Busca una unidad de la que solo sobresalga una jaula grande.

technique-innies = Casillas interiores
    .summary = Las pocas casillas que dejan libres las jaulas de una unidad
    .idea = Toma unas filas, columnas o cajas, a 45 cada una, y resta las jaulas que contienen. Las casillas que quedan tienen una suma conocida y actúan como una jaula.
    .spotting = Prueba cada caja, y cada franja de filas o columnas desde un borde. Quédate con las sumas de cuatro casillas o menos.

technique-outies = Casillas exteriores
    .summary = Las pocas casillas de unas jaulas que sobresalen de la unidad
    .idea = Suma las jaulas que cubren unas filas, columnas o cajas, y resta 45 por cada unidad. El resultado es la suma de las casillas que sobresalen. Pueden repetir un número, salvo que se vean.
    .spotting = Prueba cada caja, y cada franja de filas o columnas desde un borde.

technique-hidden-window = Ventana oculta
    .summary = El Windoku tiene otros cinco grupos de nueve
    .idea = Tres filas tienen cada número tres veces, y sus dos ventanas se llevan dos de cada. Así que las nueve casillas que quedan junto a las ventanas tienen cada número una vez. Lo mismo vale para las columnas, y para las nueve casillas que sobran al final.
    .spotting = Colorea los cinco grupos y usa cada uno como si fuera una caja.

technique-law-of-leftovers = Ley de los sobrantes
    .summary = Lo que sobresale de unas filas coincide con lo que falta
    .idea = Tres filas contienen los mismos números que tres regiones. Quita las casillas que comparten, y las demás casillas de las filas contienen los mismos números que las demás de las regiones.
    .spotting = Traza una línea entre dos filas o columnas, y busca una que las regiones crucen con pocas casillas.

technique-each-way = Todas las formas
    .summary = Todas las formas de llenar una restricción descartan lo mismo
    .idea = Apunta las formas de llenar una restricción, casilla por casilla. Es falso el candidato que ninguna usa, y también el que todas ven.
    .spotting = Elige una restricción con pocos candidatos y fíjate en las casillas que ven varias de las suyas.

technique-innies-and-outies = Interiores y exteriores
    .summary = Las casillas que sobran compensan las que sobresalen
    .idea = La regla del 45 puede dejar casillas tanto dentro como fuera. Sus dos sumas difieren entonces en una cantidad conocida, y una diferencia grande limita ambas.
    .spotting = Busca un borde con una o dos casillas sobrantes a cada lado.

technique-clue-conflict = Conflicto de restricción
    .summary = Una forma de llenar una restricción rompería algo cercano
    .idea = Una jaula no puede ser 1 y 4 si eso deja una casilla cercana sin números, o una fila sin lugar para su 1. Tacha esas formas y mira en qué coinciden las demás.
    .spotting = Busca casillas con dos candidatos que vean una jaula entera.

technique-clue-pair = Dos restricciones juntas
    .summary = Hay pocas formas de cumplir dos restricciones a la vez
    .idea = Las formas de llenar restricciones vecinas no deben chocar. Una jaula de 5 tiene un 1 o un 2, así que la de al lado no puede tener ambos.
    .spotting = Toma dos restricciones de una misma fila, columna o caja, y compara sus combinaciones.

technique-long-sum = Suma larga
    .summary = Muchas restricciones y unidades juntas dejan poco margen
    .idea = Suma y resta los totales de muchas restricciones y unidades. Si las casillas que quedan deben sumar casi lo mínimo o lo máximo posible, cada una tiene pocos candidatos.
    .spotting = Busca restricciones que sean todas muy altas o muy bajas y que casi llenen algunas unidades.

technique-clue-forcing-chain = Cadena forzada con restricciones
    .summary = Una suposición lleva, de restricción en restricción, a un callejón sin salida
    .idea = Supón que un candidato es verdadero. Cada paso se deduce del anterior por un único o una restricción, hasta que una casilla se queda sin números o un número sin lugares. Así que el candidato es falso.
    .spotting = Empieza en una casilla que compartan dos restricciones y que tenga pocos candidatos.

technique-clue-net = Red con restricciones
    .summary = Una suposición se extiende por varias restricciones hasta un callejón sin salida
    .idea = Es una cadena forzada cuyos pasos pueden apoyarse en cualquiera de los anteriores. La suposición deja el sudoku sin solución, así que es falsa.
    .spotting = Es el último recurso. Prueba los candidatos que decidan más restricciones y apunta lo que se deduce.
