all-rows = as linhas { $numbers }
all-columns = as colunas { $numbers }
any-row = a linha { $numbers }
any-column = a coluna { $numbers }
cells-in-line = { $line }, { FORM($crossings, "bare") }
groups-next = { $groups }; { FORM($next, "bare") }
groups-two-and = { $groups }, e { $last }
groups-two-or = { $groups }, ou { $last }
groups-many-and = { $groups }; e { FORM($last, "bare") }
groups-many-or = { $groups }; ou { FORM($last, "bare") }
digits-in-cells = { FORM($digits, "o") } { FORM($cells, "em") }

cells-by-letter =
    { $count ->
        [1] a casa { $letters }
       *[other] as casas { $letters }
    }
any-by-letter = a casa { $letters }
cells-marked = as casas marcadas com { $letters }
cells-outlined =
    { $count ->
        [1] a casa contornada
       *[other] as casas contornadas
    }
cells-shaded =
    { $count ->
        [1] a casa sombreada
       *[other] as casas sombreadas
    }
cells-shaded-counted = as { count-in-words } casas sombreadas
cell-dashed = a casa tracejada
one-of-cells = uma { FORM(FORM($cells, "casas"), "de") }
digit-or-digits =
    { $count ->
        [1] o { $digit }
       *[other] os candidatos { $digit }
    }
struck-in-red =
    { FORM($digits, "single") ->
        [single] { $digits } riscado em vermelho
       *[other] { $digits } riscados em vermelho
    }
all-struck-in-red = os candidatos riscados em vermelho
digits-ringed = { $digits } (com círculo)
a-ringed-digit =
    { $count ->
        [1] o { $digit } circulado
       *[other] um { $digit } circulado
    }
crossed-out-digits =
    { $count ->
        [1] { digit-or-digits } riscado
       *[other] { digit-or-digits } riscados
    }
tint-red = vermelho

a-digit = um { $digit }
a-last-digit = um { $last-digit }
count-in-words =
    { $count ->
        [0] zero
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $count }
    }
unit-kind =
    { $kind ->
        [row] linha
        [column] coluna
        [box] bloco
        [region] região
        [diagonal] diagonal
        [window] janela
        [killer] gaiola
       *[group] grupo
    }
shares-a-unit-with =
    { $sight ->
        [box] compartilha linha, coluna ou bloco com
       *[any] vê
    }
share-a-unit-with =
    { $sight ->
        [box] compartilham linha, coluna ou bloco com
       *[any] veem
    }
its-units =
    { $sight ->
        [box] A linha, a coluna e o bloco dessa casa
       *[any] As casas que essa casa vê
    }

is-there =
    { $cell-count ->
        [1] { FORM($cells, "casa") } é { $digit }
       *[other] há { a-digit } { FORM($cells, "em") }
    }
is-not-there =
    { $cell-count ->
        [1] { FORM($cells, "casa") } não é { $digit }
       *[other] não há { $digit } { FORM($cells, "em") }
    }
is-one-of = { FORM($place, "casa") } é { $digits }

step-place = O { $digit } vai { FORM($place, "em") }.
step-rule-out = Elimine { $candidates }.
step-opens-up =
    { $count ->
        [0] Depois disso, dá para preencher { FORM($place, "casa") }.
        [1] Depois disso e de mais um passo, dá para preencher { FORM($place, "casa") }.
       *[other] Depois disso e de mais { count-masculine } passos, dá para preencher { FORM($place, "casa") }.
    }
step-all-see =
    { $count ->
        [1] Essa casa { shares-a-unit-with } { $candidates }.
        [2] As duas casas { share-a-unit-with } { $candidates }.
       *[other] Cada uma dessas casas { shares-a-unit-with } { $candidates }.
    }
clash-sees = esse número vê { $candidates }
clash-fills = não sobra espaço para { $candidates }
nudge-where-digit-goes = Veja onde o { $digit } pode ficar { FORM($units, "em") }.

naked-single-nudge = Observe { FORM($place, "casa") }. O que ainda cabe ali?
naked-single = { its-units } já têm todos os outros números: { $digits }.
naked-single-seen = { its-units } já têm { $digits }.
naked-single-earlier =
    { $count ->
        [1] { UPPER_FIRST(FORM($digits, "o")) } já foi eliminado dali, então só resta o { $digit }.
       *[other] { UPPER_FIRST(FORM($digits, "o")) } já foram eliminados dali, então só resta o { $digit }.
    }
full-house-nudge = Observe { $unit }. Falta muito pouco ali.
full-house = É a última casa vazia { FORM($unit, "de") }, e só falta o { $digit }.
hidden-single-nudge = Observe { $unit }. Para um dos números, só resta um lugar.
hidden-single = { UPPER_FIRST(FORM($unit, "em")) }, só resta um lugar para o { $digit }.
hidden-single-earlier = Um passo anterior eliminou { $candidates }.
hidden-single-blocked =
    { $count ->
        [1] A outra casa vazia { shares-a-unit-with } { $blockers }.
       *[other] Cada uma das outras casas vazias { shares-a-unit-with } { $blockers }.
    }
hidden-single-rest-blocked =
    { $count ->
        [1] A casa vazia restante { shares-a-unit-with } { $blockers }.
       *[other] Cada casa vazia restante { shares-a-unit-with } { $blockers }.
    }

naked-subset-nudge = Procure { FORM($unit, "em") } { count-in-words } casas que, juntas, tenham só { count-masculine } candidatos.
naked-subset = { UPPER_FIRST(FORM($unit, "em")) }, { FORM($place, "casas") } só podem ser { $digits }. Essas { count-in-words } casas esgotam os { count-masculine } números, então nenhuma outra casa { of-that-unit } pode tê-los.
hidden-subset-nudge = Procure { FORM($unit, "em") } { count-masculine } números que só caibam em { count-in-words } casas.
hidden-subset = { UPPER_FIRST(FORM($unit, "em")) }, os números { $digits } só cabem { FORM($place, "em") }. São { count-masculine } números para { count-in-words } casas, então nada mais cabe ali.
sue-de-coq-nudge = Observe as casas onde { $line-unit } cruza { $box-unit }.
sue-de-coq-crossing = Onde { $line-unit } cruza { $box-unit }, { FORM($place, "casas") } só têm { $digits }.
sue-de-coq-elsewhere =
    { $cell-count ->
        [1] { in-the-same-unit }, { FORM($place, "casa") } só tem { $digits }.
       *[other] { in-the-same-unit }, { FORM($place, "casas") } só têm { $digits }.
    }
sue-de-coq-supply = Essas casas podem usar { $line-digits } uma vez { FORM($line-unit, "em") }, e { $box-digits } uma vez { FORM($box-unit, "em") }.
sue-de-coq-crossing-supply = O cruzamento pode usar { $digits } uma vez.
sue-de-coq-tight = É a conta exata para as { count-in-words } casas, então todos esses números se esgotam ali.

base-units =
    { $base-kind ->
        [row] linhas
        [column] colunas
        [box] blocos
        [region] regiões
       *[mixed] unidades
    }
cover-units =
    { $cover-kind ->
        [row] linhas
        [column] colunas
        [box] blocos
        [region] regiões
       *[mixed] unidades
    }
locked-candidates = O { $digit } { FORM($base, "de") } tem de ficar { FORM($place, "em") }. Essas casas estão todas { FORM($cover, "em") }, então o resto { of-that-unit } não pode ter { $digit }.
crossover = O { $digit } { FORM($unit, "de") } tem de ficar { FORM($place, "em") }.
locked-blocked = No resto { FORM($base, "de") }, cada casa vazia vê { $blockers }.
locked-earlier = { UPPER_FIRST(FORM($base, "em")) }, um passo anterior eliminou { crossed-out-digits }.
fish = { UPPER_FIRST($base) } precisam de { a-digit } cada, e ali ele só cabe { FORM($cover, "em") }.
fish-with-fins =
    { $count ->
        [1] { UPPER_FIRST($base) } precisam de { a-digit } cada, e ali ele só cabe { FORM($cover, "em") }, ou { FORM($fins, "em") } (a barbatana).
       *[other] { UPPER_FIRST($base) } precisam de { a-digit } cada, e ali ele só cabe { FORM($cover, "em") }, ou { FORM($fins, "em") } (as barbatanas).
    }
fish-apart = Nenhum { $digit } serve a duas dessas unidades.
fish-supplies = Logo, cada { $digit } { of-those-cover-units } fica em um desses cruzamentos, e nenhuma outra casa ali pode ser { $digit }.
fish-fin-cases =
    { $fin-count ->
        [1] Se a barbatana for { $digit }, ela vê { $candidates }. Se não for, { the-base-units } fornecem cada { $digit } { FORM($cover, "de") }, e nenhuma outra casa ali pode ser { $digit }.
       *[other] Se uma barbatana for { $digit }, ela vê { $candidates }. Se nenhuma for, { the-base-units } fornecem cada { $digit } { FORM($cover, "de") }, e nenhuma outra casa ali pode ser { $digit }.
    }

wing-nudge = Observe { FORM($place, "casa") } e as casas de dois candidatos que ela vê.
cell-is-one-of = { UPPER_FIRST(FORM($place, "casa")) } é { $digits }.
wing-case = Se for { $pivot-digit }, { FORM($place, "casa") } tem de ser { $digit }.
wing-own-case = Caso contrário, a própria casa de partida é { $digit }.
remote-pair-nudge = Observe as casas que só podem ser { $digits }.
remote-pair = { UPPER_FIRST(FORM($cells, "casas")) } só podem ser { $digits }, e cada uma vê a seguinte. Logo, os dois números se alternam. Um fica { FORM($odd, "em") }. O outro, { FORM($even, "em") }. Uma casa que veja uma de cada lista vê os dois números e não pode ter nenhum deles.

colouring-nudge =
    { $units ->
        [box] Siga as linhas, as colunas e os blocos que têm só dois lugares para o { $digit }.
       *[any] Siga as linhas, as colunas e as áreas marcadas que têm só dois lugares para o { $digit }.
    }
colouring-unit =
    { $units ->
        [box] uma linha, coluna ou bloco
       *[any] uma linha, coluna ou área marcada
    }
colouring-rule = Os candidatos { $digit } coloridos estão ligados em pares, e os de cada par são os únicos em { colouring-unit }. Logo, ou estão certos todos os pintados de { $one }, ou todos os pintados de { $other }.
colouring-second-cluster = O mesmo vale para { $one } e { $other }.
colouring-cells = { UPPER_FIRST($colour) }: { FORM($cells, "em") }.
colouring-clash = Mas dois candidatos { $digit } em { $colour } se veem, então { $colour } é a cor errada.
colouring-sees-cluster = Mas os candidatos { $digit } em { $colour } veem tanto um verde quanto um roxo, então { $colour } é a cor errada nos dois casos.
colouring-clusters-meet = Um candidato azul vê um verde, então essas cores não estão ambas certas, e o âmbar ou o roxo tem de estar. Uma casa que veja um { $digit } âmbar e um roxo não pode ser { $digit }.
colouring-sees-both = Uma casa que veja as duas cores não pode ser { $digit }.

rectangle-corners = as quatro casas no cruzamento { FORM($rows, "de") } e { FORM($columns, "de") }
uniqueness-nudge = Observe { FORM($cells, "casas") }. Lembre-se de que o sudoku só tem uma solução.
uniqueness-swap = Se { FORM($cells, "casas") } tivessem só { $digits }, esses números poderiam trocar de lugar, e o sudoku teria duas soluções.
uniqueness-swap-in-loop = A troca funciona porque cada linha, coluna e bloco envolvido tem duas dessas casas.
uniqueness-no-givens = Nenhuma delas tem número inicial, então as já preenchidas também poderiam ser trocadas.
uniqueness-lost-digit = Isso vale mesmo onde um desses números já foi eliminado.
bug-nudge =
    { $count ->
        [1] Todas as casas vazias, menos uma, têm só dois candidatos. Observe a exceção.
       *[other] Quase todas as casas vazias têm só dois candidatos. Observe as exceções.
    }
bug-one = Só { FORM($place, "casa") } tem três candidatos, e o { $digit } tem três lugares na linha dela.
bug = Sem { $candidates }, toda casa vazia teria dois candidatos, e cada um apareceria duas vezes na sua linha, na sua coluna e no seu bloco. Uma grade assim tem duas soluções ou nenhuma, mas este sudoku tem uma.
uniqueness-exit = Logo, tem de haver um { $digits } { FORM($place, "em") }.
uniqueness-subset = Contando com o que há { FORM($cells, "em") }, são { count-in-words } casas { FORM($unit, "de") } que esgotam { FORM($digits, "o") }, então nenhuma outra casa ali pode ter esses números.
uniqueness-diagonal = { UPPER_FIRST(FORM($units, "em")) }, o { $digit } só cabe no retângulo. Assim, se houvesse { a-digit } { FORM($place, "em") }, haveria um nas duas. Os outros dois cantos seriam então { $digits }, o que permite a troca.
uniqueness-hidden = { UPPER_FIRST(FORM($units, "em")) }, o { $digit } só cabe no retângulo. Assim, se { FORM($place, "casa") } fosse { $last-digit }, { FORM($cells, "casas") } seriam ambas { $digit }. O último canto seria então { $last-digit }, o que permite a troca.
uniqueness-locked = O { $digit } { FORM($units, "de") } tem de ficar { FORM($place, "em") }. Se a outra dessas duas casas fosse { $last-digit }, a troca seria possível.

chain-nudge = Parta desta hipótese: { is-not-there }. O que acontece?
chain-suppose = Hipótese: { $supposed }.
chain-strong-in-unit = Então o { $digit } { FORM($unit, "de") } só pode ficar { FORM($place, "em") }.
chain-strong-in-cell = Então ela é { $digit }, o único candidato que sobra.
chain-strong-in-set = Então só restam { $digits } { FORM($cells, "em") }. Essas casas estão todas { FORM($units, "em") }, por isso precisam dos { count-masculine } números, e { $result }.
chain-weak-in-cell = Logo, essa casa não é { $digit }.
chain-weak-in-unit = Agora { $unit } já tem o seu { $digit }, por isso { $result }.
chain-weak-anywhere = Onde quer que esse { $digit } fique, { $result }.
chain-summary = Se { $supposed }, uma cadeia de { count-masculine } elos mostra que { $result }.
chain-by-arrows = Se { $supposed }, as setas mostram que { $result }.
chain-key = Pelo caminho, os números vazados são falsos, e os cheios, verdadeiros.
chain-of-two-sets = Considere um grupo { FORM($one, "em") }, e outro { FORM($other, "em") }. Cada grupo tem só um número a mais do que casas. Os dois não podem ter o { $digit } ao mesmo tempo, e o que ficar sem ele precisa de todos os seus outros números.
chain-places = Logo, nos dois casos, { $result }.
chain-same-ends = Logo, tem de haver { a-digit } { FORM($place, "em") }.
chain-grouped-ends = Logo, ou { $one }, ou { $other }.
chain-grouped-ends-seen = Cada um desses candidatos { $digit } { shares-a-unit-with } { $candidates }.
chain-other-ends = Logo, ou { $one }, e { $one-clash }; ou { $other }, e { $other-clash }.
w-wing-nudge = Observe { FORM($cells, "casas") }, que têm os mesmos dois candidatos.
w-wing = { UPPER_FIRST(FORM($cells, "casas")) } só podem ser { $digit } ou { $last-digit }. O { $digit } { FORM($unit, "de") } fica { FORM($places, "em") }. Cada um desses lugares vê uma das duas primeiras casas, então elas não podem ser ambas { $digit }.
loop-closed = Voltamos ao ponto de partida. Se, ao contrário, { $supposed }, o ciclo corre no sentido inverso, e cada “é” troca com “não é”.
loop-has-digit = o { $digit } { FORM($unit, "de") } fica { FORM($place, "em") }
loop-both-ways = Nos dois sentidos, { $result }. Por isso, elimine { $candidates }.
loop-summary = Se { $supposed }, um ciclo de { count-masculine } elos decide um a um os candidatos por onde passa. Caso contrário, o ciclo corre no sentido inverso e decide cada um do modo oposto.
loop-by-arrows = Se { $supposed }, as setas tornam verdadeiros todos os números cheios. Caso contrário, o ciclo corre no sentido inverso, e os vazados é que são verdadeiros.
loop-results = Nos dois sentidos, { $results }.

forcing-cell-nudge = Teste cada candidato { FORM(FORM($place, "casa"), "de") }. Em que todos concordam?
forcing-unit-nudge = Teste cada lugar do { $digit } { FORM($unit, "em") }. Em que todos concordam?
forcing-unit-cases = O { $digit } { FORM($unit, "de") } fica { FORM($place, "em") }.
forcing-follow = Siga cada caso.
forcing-case = Caso { $number }: { FORM($place, "casa") } é { $digit }.
forcing-if-digit = Se for { $digit }
forcing-if-place = Se ficar { FORM($place, "em") }
forcing-at-once = { $case }, { $clash }.
forcing-by-chain = { $case }, uma cadeia mostra que { $result }, e { $clash }.
forcing-by-arrows =
    { $dash ->
        [solid] { $case }, as setas contínuas em { $colour } mostram que { $result }, e { $clash }.
        [dashed] { $case }, as setas tracejadas em { $colour } mostram que { $result }, e { $clash }.
        [dotted] { $case }, as setas pontilhadas em { $colour } mostram que { $result }, e { $clash }.
       *[dash-dot] { $case }, as setas de traço e ponto em { $colour } mostram que { $result }, e { $clash }.
    }
forcing-case-end = Isso elimina { $candidates }.
forcing-end = Todos os casos concordam.

net-nudge = Suponha que { FORM($place, "casa") } seja { $digit }. Aonde isso leva?
net-suppose = Suponha que { FORM($place, "casa") } seja { $digit }.
net-suppose-further = Suponha também que { FORM($place, "casa") } seja { $digit }.
net-take-back = Logo, essa última hipótese estava errada: { FORM($place, "casa") } não é { $digit }.
net-cause =
    { $cause ->
        [digits] números colocados
       *[steps] passos dados
    }
net-narrowed = Agora { $part } elimina { $candidates }.
net-forced-digit = Os { net-cause } até aqui eliminam { FORM($digits, "o") } { FORM(FORM($place, "casa"), "de") }, então ela é { $digit }.
net-forced-place = Agora o { $digit } { FORM($unit, "de") } não pode ficar { FORM($lost, "em") }, então vai { FORM($place, "em") }.
net-last-place = Agora { $unit } só tem um lugar para o { $digit }: { FORM($place, "casa") }.
net-no-digit = Mas os { net-cause } até aqui eliminam { FORM($digits, "o") } { FORM(FORM($place, "casa"), "de") }, que fica sem nada.
net-no-place =
    { $count ->
        [2] Mas agora o { $digit } perdeu os dois lugares que tinha { FORM($unit, "em") }.
       *[other] Mas agora o { $digit } perdeu todos os lugares que tinha { FORM($unit, "em") }.
    }
net-steps =
    { $count ->
        [1] um passo
       *[other] { count-masculine } passos
    }
net-in-order = Isso decide as casas com letras, em ordem.
net-trials =
    { $count ->
        [1] Um passo precisa de um teste à parte.
       *[other] Há { count-masculine } passos que precisam de testes à parte.
    }
net-summary-no-digit = Depois de { net-steps }, { FORM($place, "casa") } fica sem número, o que é impossível.
net-summary-no-place = Depois de { net-steps }, { $unit } fica sem lugar para o { $digit }, o que é impossível.
net-end = Logo, a hipótese inicial está errada.
