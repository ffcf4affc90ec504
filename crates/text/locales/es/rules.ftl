rule-plain = Llena cada fila, columna y caja con los números del 1 al { $total }.
rule-jigsaw = Llena cada fila, columna y región delimitada con los números del 1 al { $total }.
rule-of-clue =
    { $kind ->
        [rising-diagonal] Ningún número se repite en una diagonal marcada.
        [falling-diagonal] Ningún número se repite en una diagonal marcada.
        [extra-region] Ningún número se repite en una región sombreada.
        [disjoint-groups] Las casillas que ocupan el mismo lugar en sus cajas llevan números distintos.
        [anti-knight] Las casillas que están a un salto de caballo llevan números distintos.
        [anti-king] Las casillas que se tocan por una esquina llevan números distintos.
        [killer] Los números de una jaula son distintos y suman el total de su esquina.
        [little-killer] Un número con una flecha es la suma de esa diagonal, donde puede haber repetidos.
        [sandwich] Un número junto a una fila o columna es la suma de los que quedan entre su 1 y su { $total }.
        [arrow] Los números de una flecha suman el de su círculo.
        [thermo] Los números de un termómetro crecen desde el bulbo.
        [white-dot] Los números unidos por un punto blanco difieren en 1, o en lo que indique el punto.
        [black-dot] En un punto negro, un número es el doble del otro, o el múltiplo que indique el punto.
        [non-consecutive] Dos números que comparten un lado sin punto no son consecutivos.
        [negative-ratio] Si dos números comparten un lado sin punto, ninguno es el doble del otro.
        [xv] Los números unidos por una X suman 10, y por una V, 5.
        [negative-xv] Se muestran todas las X y las V.
        [renban] Una línea morada lleva números consecutivos, en cualquier orden.
        [whispers] En una línea verde, los números vecinos difieren al menos en { $limit }, o al menos en lo que indique la línea.
        [palindrome] Una línea gris se lee igual desde los dos extremos.
        [between-line] Los números de una línea que une dos círculos están comprendidos entre los de los círculos.
        [region-sum] Los bordes dividen una línea azul en tramos que suman lo mismo.
        [odd] En un círculo gris va un número impar.
        [even] En un cuadrado gris va un número par.
        [quadruple] Los números de un círculo pequeño están en las casillas que lo rodean.
       *[other-kind] Tiene una regla llamada { $kind }.
    }
rule-of-bare-clue =
    { $kind ->
        [white-dot] Los números unidos por un punto blanco difieren en 1.
        [black-dot] En un punto negro, un número es el doble del otro.
        [killer] Los números de una jaula son distintos.
       *[whispers] En una línea verde, los números vecinos difieren al menos en { $limit }.
    }
rule-some-marks = No están marcadas todas las parejas que lo cumplen.
