box-by-number = o bloco { $number }
window-name =
    { $number ->
        [1] a janela superior esquerda
        [3] a janela superior direita
        [7] a janela inferior esquerda
       *[9] a janela inferior direita
    }
falling-diagonal-name = a diagonal que desce do canto superior esquerdo
rising-diagonal-name = a diagonal que sobe do canto inferior esquerdo
shape-kind =
    { $kind ->
        [box] bloco
        [region] região
        [extra-region] região extra
        [disjoint-groups] grupo disjunto
        [killer] gaiola
        [little-killer] diagonal
        [arrow] seta
        [thermo] termômetro
        [renban] linha renban
        [whispers] linha de sussurros
        [palindrome] palíndromo
        [between-line] linha entre círculos
        [region-sum] linha de somas iguais
        [quadruple] quádruplo
       *[other-kind] pista
    }
shape-shaded = { shape-gender } { shape-kind } sombread{ shape-gender }
shape-at = { shape-gender } { shape-kind } { FORM($place, "de") }
regions-at = as regiões { FORM($cells, "de") }
name-with-sum = { $name } (soma { $total })
sandwich-name = a soma sanduíche { FORM($name, "de") }
derived-sum-name = a soma { FORM(FORM($cells, "casas"), "de") } ({ $total }, pela conta das unidades e pistas dali)
derived-balance-name = o equilíbrio entre { FORM($cells, "casas") } (obtido pela conta das unidades e pistas dali)
cells-rule-name =
    { $kind ->
        [white-dot] o ponto branco entre { FORM($cells, "casas") }
        [black-dot] o ponto preto entre { FORM($cells, "casas") }
        [xv] a letra entre { FORM($cells, "casas") }
        [negative-xv] a falta de letra entre { FORM($cells, "casas") }
        [odd] a marca de ímpar { FORM($cells, "em") }
        [even] a marca de par { FORM($cells, "em") }
       *[no-dot] a falta de ponto entre { FORM($cells, "casas") }
    }
all-those-candidates = esses candidatos
run-name = de { $low-digit } a { $high-digit }

extra-peers =
    { $kind ->
        [diagonal] As casas de uma diagonal marcada se veem.
        [anti-knight] As casas a um salto de cavalo uma da outra se veem.
        [anti-king] As casas que se tocam pelo canto se veem.
        [disjoint-groups] As casas na mesma posição dos seus blocos se veem.
       *[shape] As casas d{ shape-gender } mesm{ shape-gender } { shape-kind } se veem.
    }

clue-nudge = Observe { $name }. O que a regra permite ali?
rule-sum = { UPPER_FIRST($name) } soma { $total }.
rule-xv =
    { $total ->
        [5] Há um V entre { FORM($name, "casas") }, então elas somam 5.
       *[10] Há um X entre { FORM($name, "casas") }, então elas somam 10.
    }
rule-arrow =
    { $count ->
        [1] A soma ao longo { FORM($name, "de") } é o número do seu círculo.
       *[other] A soma ao longo { FORM($name, "de") } é o valor formado no seu círculo.
    }
rule-region-sum = { UPPER_FIRST($name) } soma o mesmo em cada região, então { $one } vale o mesmo que { $other }.
rule-white-dot =
    { $number ->
        [1] Há um ponto branco entre { FORM($name, "casas") }, então os seus números são consecutivos.
       *[other] Há um ponto branco entre { FORM($name, "casas") }, então a diferença entre elas é { $number }.
    }
rule-black-dot =
    { $number ->
        [2] Há um ponto preto entre { FORM($name, "casas") }, então uma é o dobro da outra.
       *[other] Há um ponto preto entre { FORM($name, "casas") }, então uma vale { $number } vezes a outra.
    }
rule-whispers = { UPPER_FIRST(FORM($name, "em")) }, a diferença entre números vizinhos é de pelo menos { $number }.
rule-sandwich = { UPPER_FIRST(FORM($name, "em")) }, os números entre o 1 e o { $number } somam { $total }.
rule-quadruple = As casas { FORM($name, "de") } têm de conter { $digits }.
rule-renban = { UPPER_FIRST($name) } tem { $amount } casas com números consecutivos, em qualquer ordem.
rule-other =
    { $kind ->
        [thermo] { UPPER_FIRST(FORM($name, "em")) }, os números crescem a partir do bulbo.
        [palindrome] { UPPER_FIRST($name) } se lê igual nos dois sentidos, então as casas opostas são iguais.
        [between-line] { UPPER_FIRST(FORM($name, "em")) }, os números ficam entre os valores dos dois círculos.
        [non-consecutive] { UPPER_FIRST(FORM($name, "casas")) } se tocam sem ponto entre elas, então os seus números não são consecutivos.
        [negative-ratio] { UPPER_FIRST(FORM($name, "casas")) } se tocam sem ponto entre elas, então nenhuma é o dobro da outra.
        [negative-xv] { UPPER_FIRST(FORM($name, "casas")) } se tocam sem letra entre elas, então não somam 5 nem 10.
        [odd] { UPPER_FIRST(FORM($name, "casa")) } está marcada como ímpar.
        [even] { UPPER_FIRST(FORM($name, "casa")) } está marcada como par.
       *[other-kind] Observe { $name }.
    }

cages-or-clues =
    { $what ->
        [cages] gaiolas
       *[clues] pistas
    }
derived-nudge = Some { $units }. O que sobra, descontando as { cages-or-clues } dali?
derived-whole =
    { $count ->
        [1] { UPPER_FIRST($units) } soma { $total }.
       *[other] { UPPER_FIRST($units) } somam { $total }.
    }
derived-cages =
    { $count ->
        [1]
            { $place ->
                [inside] Uma gaiola fica toda dentro e soma { $total }.
               *[across] Uma gaiola avança para fora e soma { $total }.
            }
       *[other]
            { $place ->
                [inside] As { $amount } gaiolas que ficam inteiras dentro ({ $totals }) somam { $total }.
               *[across] Contando o que fica para fora, { $amount } gaiolas dali ({ $totals }) somam { $total }.
            }
    }
derived-many-totals = { $totals } etc.
derived-counted = { $amount } { cages-or-clues }
derived-from-clues = Compare as somas { FORM($clues, "de") }: as casas em comum se cancelam.
derived-from-units =
    { $count ->
        [1] { UPPER_FIRST($units) } soma { $total }. Compare com { $clues }: a maioria das casas se cancela.
       *[other] { UPPER_FIRST($units) } somam { $total } cada. Compare com { $clues }: a maioria das casas se cancela.
    }
derived-total =
    { $count ->
        [1]
            { $place ->
                [inside] Isso deixa { $total } para { FORM($cells, "casa") }.
               *[outside] Logo, { FORM($cells, "casa") }, que fica para fora, é { $total }.
            }
       *[other]
            { $place ->
                [inside] Isso deixa { $total } para { FORM($cells, "casas") }.
               *[outside] Logo, { FORM($cells, "casas") }, que ficam para fora, somam { $total }.
            }
    }
derived-balance =
    { $total ->
        [0] Logo, { $one } vale o mesmo que { $other }.
       *[other] Logo, { $one } vale { $total } a mais que { $other }.
    }
derived-doubled =
    { $count ->
        [1] Nessa soma, { FORM($cells, "casa") } conta duas vezes.
       *[other] Nessa soma, { FORM($cells, "casas") } contam duas vezes.
    }

sum-filled =
    { $filled-count ->
        [1] Uma casa já tem o { $filled-total }
       *[other] As casas preenchidas somam { $filled-total }
    }
sum-rest =
    { $count ->
        [1] { sum-filled }, o que deixa { $total } para a última.
       *[other] { sum-filled }, o que deixa { $total } para as outras { $amount }.
    }
sum-combinations =
    { $from ->
        [any] Em { $amount } casas, só dá para somar { $total } com { $ways }.
        [unused] Em { $amount } casas, sem repetir, só dá para somar { $total } com { $ways }.
       *[candidates] Entre os candidatos dessas { $amount } casas, só dá para somar { $total } com { $ways }.
    }
sum-too-high =
    { $count ->
        [1] A outra casa vale pelo menos { $total }, então, com { $digits } { FORM($place, "em") }, a soma é ultrapassada.
       *[other] As outras casas somam pelo menos { $total }, então, com { $digits } { FORM($place, "em") }, a soma é ultrapassada.
    }
sum-too-low =
    { $count ->
        [1] A outra casa vale no máximo { $total }, então, com { $digits } { FORM($place, "em") }, a soma não é atingida.
       *[other] As outras casas somam no máximo { $total }, então, com { $digits } { FORM($place, "em") }, a soma não é atingida.
    }
sum-twin = Com { $digit } { FORM($place, "em") }, a outra casa também seria { $digit }, e elas têm de ser diferentes.
sum-no-match =
    { $count ->
        [1] Com { $digits } { FORM($place, "em") }, a outra casa teria de ser { $totals }, e não pode.
       *[other] Com { $digits } { FORM($place, "em") }, as outras casas teriam de somar { $totals }, e não podem.
    }
others-likewise = As outras casas perdem candidatos do mesmo modo.

side-circle = o círculo
side-arrow = a soma da seta
side-cells =
    { $count ->
        [1] { FORM($cells, "casa") }
       *[other] a soma { FORM(FORM($cells, "casas"), "de") }
    }
side-plus = { $name } mais { $total }
side-less = { $name } menos { $total }
balance-other-full = { UPPER_FIRST($other) } vale { $total }.
balance-so-far = Até aqui, { $name } vale { $total } e precisa de mais { $digit }.
balance-too-high =
    { $role ->
        [whole] { UPPER_FIRST($other) } vale no máximo { $total }, então { $name } não pode ser { FORM($digits, "nem") }.
       *[part] Com { $digits } { FORM($place, "em") }, { $name } valeria pelo menos { $own-total }, mas { $other }, no máximo { $total }.
    }
balance-too-low =
    { $role ->
        [whole] { UPPER_FIRST($other) } vale pelo menos { $total }, então { $name } não pode ser { FORM($digits, "nem") }.
       *[part] Com { $digits } { FORM($place, "em") }, { $name } valeria no máximo { $own-total }, mas { $other }, pelo menos { $total }.
    }
balance-no-match = Com { $digits } { FORM($place, "em") }, nenhuma escolha dos outros candidatos iguala as somas.

must-hold-one = Seja qual for a combinação, essas casas incluem { $wanted }, e todo lugar possível para esse { $digit } vê { $candidates }.
must-hold-several = Seja qual for a combinação, essas casas incluem { $digits }. Uma casa que veja todos os lugares de um desses números ali não pode ter esse número.

only-one-fits = Dos candidatos { $digits }, só o { $digit } serve.
no-way-with = Com { $digits } { FORM($place, "em") }, não seria possível preencher o resto.
no-partner-at-all = Nenhum número combina com { FORM(FORM($digits, "o"), "nem") }.
partner-is-placed = O { $digit } que está ali não combina com { FORM(FORM($digits, "o"), "nem") }.
no-partner = Se { FORM($place, "casa") } fosse { $digits }, { FORM($other, "casa") } teria de ser { $needed }, e não pode.
no-partner-among = Se { FORM($place, "casa") } fosse { $digits }, { FORM($other, "casa") } não poderia ser { FORM($left, "nem") }, e ela não tem outra opção.
thermo-least = Subindo a partir do bulbo, eles valem pelo menos { $digits }.
thermo-most = Descendo a partir da ponta, eles valem no máximo { $digits }.
between-ends = Os círculos não podem ter nada abaixo de { $low-digit } nem acima de { $high-digit }, então a linha só tem números entre esses dois.
renban-runs =
    { $from ->
        [any] Trata-se da sequência { $runs }.
       *[candidates] Agora só cabe a sequência { $runs }.
    }
whisper-no-middle = Nenhum número fica tão longe { FORM(FORM($digits, "o"), "de") }.
whisper-turns =
    { $level ->
        [high] Logo, altos e baixos se alternam. O número { FORM($place, "em") } é alto, o que decide o resto.
       *[low] Logo, altos e baixos se alternam. O número { FORM($place, "em") } é baixo, o que decide o resto.
    }
sandwich-rest =
    { $count ->
        [0] Há só uma casa entre eles.
        [1] Uma casa ali já tem o { $total }, o que deixa { $digit } para a outra.
       *[other] As casas preenchidas ali somam { $total }, o que deixa { $digit } para a última.
    }
sandwich-empty = Logo, os dois ficam lado a lado.
sandwich-fillings = Isso só é possível com { $ways }.
sandwich-lengths = Casas necessárias para isso: { $amounts }.
sandwich-no-room = Para { $candidates }, não há onde pôr a outra ponta.
sandwich-no-filling =
    { $ends ->
        [placed] Com o 1 e o { $number } onde estão, a soma exclui { $candidates }.
       *[open] Onde quer que fiquem o 1 e o { $number }, a soma exclui { $candidates }.
    }
quadruple-needs-cells =
    { $count ->
        [1] Um desses números tem de ficar { FORM($place, "em") }, então nada mais cabe ali.
       *[other] Esses números precisam { FORM(FORM($place, "casas"), "de") }, então nada mais cabe ali.
    }
quadruple-no-room = Com { $candidates }, faltariam casas para o resto.

ways-partner = Considere também { $name }.
ways-listed =
    { $count ->
        [1] Há uma só forma de preencher as casas vazias, na ordem de leitura: { $ways }.
       *[other] Há { $amount } formas de preencher as casas vazias, na ordem de leitura: { $ways }.
    }
ways-counted = Há { $amount } formas de preencher as casas vazias.
ways-broken-listed =
    { $count ->
        [1] A forma { $ways } deixaria { $outcome }.
       *[other] As formas { $ways } deixariam { $outcome }.
    }
ways-broken-counted = Dessas, { $amount } deixariam { $outcome }.
ways-together = Teste cada uma com { $other }.
ways-joint-result = Todo par compatível elimina { $candidates }.
neighbour-cell =
    { $role ->
        [need] cada candidato { FORM(FORM($place, "casa"), "de") }
       *[lack] { FORM($place, "casa") } sem número
    }
neighbour-unit =
    { $role ->
        [need] cada lugar do { $digit } { FORM($unit, "em") }
       *[lack] { $unit } sem lugar para o { $digit }
    }
neighbour-part =
    { $role ->
        [need] cada forma de satisfazer { $name }
       *[lack] { $name } sem solução
    }
ways-never-use =
    { $which ->
        [all] Nenhuma forma usa { $candidates }.
       *[rest] Nenhuma outra forma usa { $candidates }.
    }
ways-always-see =
    { $which ->
        [all] Todas as formas põem esse mesmo número em uma casa que vê { $candidates }.
       *[rest] Todas as outras formas põem esse mesmo número em uma casa que vê { $candidates }.
    }

leftovers-nudge =
    { $kind ->
        [window] Observe { $units }. O que sobra fora das janelas?
       *[region] Compare { $units } com as regiões que têm ali a maior parte das casas.
    }
hidden-window = { UPPER_FIRST($units) } têm cada número três vezes, e as suas duas janelas ficam com dois de cada. Logo, { FORM($cells, "casas") } têm cada número uma vez, como uma janela oculta.
last-hidden-window = As quatro janelas e as quatro ocultas ao lado delas ficam com oito de cada número. Logo, { FORM($cells, "casas") } têm cada número uma vez, como mais uma janela oculta.
window-has = Ela já tem o seu { $digit }.
window-needs = O { $digit } dela só pode ficar { FORM($place, "em") }.
leftovers-overlap =
    { $count ->
        [1] { UPPER_FIRST($units) } tem os mesmos números que a região que tem ali a maior parte das casas.
       *[other] { UPPER_FIRST($units) } têm os mesmos números que as { $amount } regiões que têm ali a maior parte das casas.
    }
leftovers-same =
    { $count ->
        [1] Tirando as casas em comum, { FORM($one, "casa") } tem de ter o mesmo número que { FORM($other, "casa") }.
       *[other] Tirando as casas em comum, { FORM($one, "casas") } têm de ter os mesmos números que { FORM($other, "casas") }.
    }
leftovers-none =
    { $count ->
        [0] Não há lugar para { $wanted } { FORM($other, "em") }.
       *[other] Não há lugar para outro { $digit } { FORM($other, "em") }.
    }
leftovers-needs =
    { $count ->
        [0] Há { $wanted } { FORM($other, "em") }, e o seu correspondente { FORM($own, "em") } só pode ficar { FORM($place, "em") }.
       *[other] O { $digit } aparece mais vezes { FORM($other, "em") } do que { FORM($own, "em") }, e o próximo só pode ficar { FORM($place, "em") }.
    }
