kind-classic = Clássico
kind-drawn = Regras do autor
kind-and-level = { $kind }, { $level }
kind-names = { $names } { $next }
size-name = { $number }×{ $number }
rule-name =
    { $rule ->
        [jigsaw] Irregular
        [x] X
        [diagonal] Diagonal
        [windoku] Windoku
        [extra-region] Regiões extras
        [disjoint-groups] Grupos disjuntos
        [anti-knight] Anticavalo
        [anti-king] Antirrei
        [killer] Killer
        [little-killer] Little killer
        [sandwich] Sanduíche
        [arrow] Setas
        [thermo] Termômetro
        [kropki] Kropki
        [non-consecutive] Não consecutivo
        [negative-ratio] Sem dobros
        [xv] XV
        [negative-xv] Todos os X e V
        [renban] Renban
        [whispers] Sussurros
        [palindrome] Palíndromo
        [between-line] Entre círculos
        [region-sum] Somas iguais
        [odd] Ímpar
        [even] Par
        [quadruple] Quádruplos
       *[other-rule] { $rule }
    }

rules = Regras
rules-credit = Por { $author }.
rules-done = Entendi
drawn-with-solution = Não há dicas, porque o Nonet não sabe seguir uma destas regras ({ $unknown }). Conferir usa a solução do autor.
drawn-without-solution = Dica e Conferir estão desativados, porque o Nonet não sabe seguir uma destas regras ({ $unknown }) e o sudoku veio sem solução.
hint-drawn = Não há dicas, porque o Nonet não sabe seguir uma das regras deste sudoku ({ $unknown }).
check-no-solution = O Nonet não tem a solução deste sudoku, então só pode marcar números repetidos.
mistake-sees = O { $digit } { FORM($place, "em") } está errado: pelas regras deste sudoku, tem de ser diferente do número { FORM($cell, "em") }. Apague-o.
mistake-breaks = O { $digit } { FORM($place, "em") } está errado: quebra a regra de uma pista ({ cell-clue }). Apague-o.

zoom = Zoom
sums-group = Somas
sums-invite = Selecione uma gaiola para ver as combinações, ou várias casas para ver a soma.
sums-invite-cells = Selecione várias casas para ver a soma.
sums-cage = Gaiola { $total }
sums-strike = { $face }: riscar { $digits }
sums-none = Nenhuma combinação possível dá esta soma.
sums-total =
    { $count ->
        [0] Soma { $total }
        [1] Soma { $total } + 1 vazia
       *[other] Soma { $total } + { $count } vazias
    }

draft-region-size =
    { $count ->
        [1] A região { FORM(FORM($cell, "casa"), "de") } tem uma casa e precisa de { $total }.
       *[other] A região { FORM(FORM($cell, "casa"), "de") } tem { $count } casas e precisa de { $total }.
    }

cell-region = região { $number }
numbered-box = bloco { $number }
cell-spare = dispensável
cell-clue =
    { $kind ->
        [rising-diagonal] diagonal ascendente
        [falling-diagonal] diagonal descendente
        [extra-region] região sombreada
        [killer] gaiola
        [little-killer] soma diagonal
        [sandwich] soma sanduíche
        [arrow] seta
        [thermo] termômetro
        [white-dot] ponto branco
        [black-dot] ponto preto
        [xv] X ou V
        [renban] linha renban
        [whispers] linha de sussurros
        [palindrome] palíndromo
        [between-line] linha entre círculos
        [region-sum] linha de somas iguais
        [odd] círculo de ímpar
        [even] quadrado de par
        [quadruple] quádruplo
       *[other-kind] vizinhas
    }
cell-xv =
    { $total ->
        [5] V
       *[other] X
    }
cell-clue-with-value = { $name } { $value }
cell-clue-pair = { $name } com { $cell }
cell-clue-group =
    { $count ->
        [1] { $name } de 1 casa
       *[other] { $name } de { $count } casas a partir { FORM($cell, "de") }
    }
cell-clue-from = { $name } a partir { FORM($cell, "de") }
cell-line-start =
    { $kind ->
        [thermo] bulbo de { $name } de { $count } casas
        [arrow] círculo de { $name }
       *[other-kind] início de { $name } de { $count } casas
    }, segue para { $cell }
cell-line-middle = { $name }, { $number } de { $total }, segue para { $cell }
cell-line-end = fim de { $name }
cell-clue-broken = regra quebrada: { $clue }
cell-clue-spare = pista dispensável: { $clue }
