no-solution = Sem solução.
one-solution = Uma solução.
many-solutions = { $figure } soluções ou mais.
some-solutions =
    { $count ->
        [1] { $figure } solução.
       *[other] { $figure } soluções.
    }

link-puzzle-left-out = O sudoku do link ficou de fora: { LOWER_FIRST($reason) }
first-of-list = Este é o primeiro de { $figure } sudokus.
analysis-field = Cole um sudoku ou um link de outro app

query-failed = { $reason } Feche esta mensagem para tentar de novo.

solve-title = Resolver
solve-demo = Demo
solve-clear = Limpar

steps-waiting = Calculando os passos…
steps-count =
    { $count ->
        [1] 1 passo
       *[other] { $count } passos
    }
steps-group = Passos
steps-edit = Editar
steps-previous = Passo anterior
steps-next = Próximo passo
steps-solution = Solução
techniques = Técnicas

plot-step = Passo { $number }: { $technique }

step = Passo
the-solution = A solução
steps-taken =
    { $count ->
        [1] Bastou 1 passo.
       *[other] Foram { $count } passos.
    }

verdict-add =
    { $count ->
        [0] Adicionar números
        [1] Adicioná-lo
       *[other] Adicioná-los
    }
verdict-start = Digite um sudoku na grade, desenhe pistas, cole um ou toque em Demo.
verdict-waiting = Procurando…
verdict-differ = Elas diferem nas { $count } casas marcadas.
verdict-full = A grade está completa.
verdict-obeys = Ela obedece às regras.
verdict-rated = { $level }, dificuldade { $rating }, com { $count } números iniciais.
verdict-level =
    { $count ->
        [0] { $level }, sem números iniciais.
        [1] { $level }, com um número inicial.
       *[other] { $level }, com { $count } números iniciais.
    }
verdict-smallest-conflict = Os { $count } números sublinhados não podem estar todos certos. Nenhum conjunto menor entra em conflito.
verdict-conflict = Os { $count } números sublinhados não podem estar todos certos, mas basta tirar qualquer um deles para o conflito acabar.
verdict-one-given = Um { $digit } { FORM($cell, "em") } deixaria só uma.
verdict-more-givens = Nenhum número inicial sozinho deixaria só uma, mas com outros { $count } isso seria possível.
verdict-keep-setting = Desenhe mais pistas ou deixe o Nonet adicionar números iniciais.
verdict-clues-clash = As pistas e os números iniciais são incompatíveis. Desfazer retira o último.
verdict-givens-clash = Os números iniciais marcados quebram uma regra.
verdict-regions = As regiões não estão prontas.
verdict-drawn = O Nonet não sabe seguir uma das regras deste sudoku ({ $unknown }), então não pode avaliá-lo. Ainda dá para jogar.
verdict-added-fewest =
    { $count ->
        [1] Foi adicionado um número inicial.
       *[other] Foram adicionados { $count } números iniciais, o mínimo possível.
    }
verdict-added = Foram adicionados { $count } números iniciais, todos necessários.

tools-draw = Desenhar
tool-name =
    { $tool ->
        [digits] Números
        [regions] Regiões
        [killer] Gaiola
        [arrow] Seta
        [thermo] Termômetro
        [renban] Renban
        [whispers] Sussurros
        [palindrome] Palíndromo
        [between-line] Entre círculos
        [region-sum] Somas iguais
        [white-dot] Ponto branco
        [black-dot] Ponto preto
        [xv] X ou V
        [extra-region] Região extra
        [little-killer] Little killer
        [sandwich] Sanduíche
        [odd] Ímpar
        [even] Par
        [quadruple] Quádruplo
        [rising-diagonal] Diagonal ascendente
        [falling-diagonal] Diagonal descendente
        [disjoint-groups] Grupos disjuntos
        [anti-knight] Anticavalo
        [anti-king] Antirrei
        [non-consecutive] Não consecutivo
        [negative-ratio] Só dobros marcados
        [negative-xv] Todos os X e V à vista
       *[other-kind] { $tool }
    }
tool-use =
    { $tool ->
        [regions] Arraste de uma região até as casas que ela deve ocupar, ou digite o número de uma região.
        [killer] Arraste sobre as casas e digite a soma. Arraste para fora de uma gaiola para aumentá-la.
        [arrow] Arraste a partir do círculo, ao longo da seta.
        [thermo] Arraste do bulbo até a ponta.
        [white-dot] Arraste por cima de uma borda; repita para tirar o ponto.
        [black-dot] Arraste por cima de uma borda; repita para tirar o ponto.
        [xv] Arraste por cima de uma borda para pôr um X, de novo para um V e de novo para tirar.
        [extra-region] Arraste sobre as casas. Arraste para fora de uma região para aumentá-la.
        [little-killer] Arraste por uma diagonal, partindo de onde fica o valor, e digite a soma.
        [sandwich] Arraste por uma linha ou coluna, partindo de onde fica o valor, e digite a soma.
        [odd] Toque em uma casa; repita para tirar o círculo.
        [even] Toque em uma casa; repita para tirar o quadrado.
        [quadruple] Selecione a casa acima e à esquerda do canto e digite os números.
       *[other-kind] Arraste ao longo da linha.
    }
tool-keys = Apagar remove a pista da casa selecionada. No teclado, Shift com uma seta arrasta; ou Enter adiciona cada casa e Esc termina.
tool-join = Desenhar por toques
tool-join-detail = Cada toque adiciona uma casa. Toque de novo na última para terminar.

show-candidates = Candidatos reais
show-candidates-detail = Os números que cada casa tem em alguma solução
candidates-unsure = A busca não decidiu todos os candidatos, então alguns dos exibidos podem ser impossíveis.
show-spares = Pistas dispensáveis
show-spares-detail = As que podem sair, mantendo a solução única
spares-need-proper = Elas aparecem quando o sudoku tiver uma só solução.
spares-none = Todas as pistas e números iniciais são necessários.
spares-found =
    Estão marcados { $given-count ->
        [1] 1 número inicial
       *[other] { $given-count } números iniciais
    } e { $count ->
        [1] 1 pista
       *[other] { $count } pistas
    }. Qualquer um deles, sozinho, pode sair.
spare-remove = Remover: { $name } { FORM($cell, "em") }
spare-remove-rule = Remover: { $name }

whole-grid-rules = Regras para a grade toda
credits = Título e autor
credits-title = Título
credits-author = Autor
credits-rules = As regras nas suas palavras
