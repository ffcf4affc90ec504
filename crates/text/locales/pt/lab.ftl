lab-classic-only = O Lab só estuda o Sudoku clássico 9×9.

clues-not-needed = Os números retirados não eram necessários.
clues-guidance = Toque em um número inicial para retirá-lo, e de novo para devolvê-lo.
clues-loose = As { $count } casas marcadas ficaram soltas.
clues-put-back = Devolver todos
analyse = Analisar
clues-taken = Retirados
clues-loose-cells = Casas soltas
clues-loose-meaning = Uma casa está solta quando não é igual em todas as soluções.

compare-running = Resolvendo { $total } sudokus, três vezes cada…
compare-done = Média de posições examinadas, em { $total } sudokus.
compare-stopped = Média de posições examinadas, em { $total } sudokus. Em { $count }, uma busca parou em { $figure }.
compare-command = O comando { $command } mostra a mesma tabela.
compare-by-givens = Números iniciais
compare-progress = Sudokus concluídos
compare-caption = Média de posições examinadas
compare-scale = A escala é logarítmica: cada linha vale dez vezes a anterior.
compare-grouping = Agrupar os sudokus por
compare-again = Repetir
compare-position = Uma posição é a grade inicial, ou a grade depois que um resolvedor testa um número. Um número deduzido não conta como teste. Cada busca termina na primeira solução.
compare-published = Um estudo publicado, agrupado por quantidade de números iniciais, teve médias de 13.373 posições com o resolvedor ingênuo, 159 com o da casa mais restrita e 2 com o de únicos.
compare-group-all = todos
compare-group-level = { LOWER_FIRST($level) }
compare-group-givens =
    { $number ->
        [1] 45 iniciais
        [2] 34 iniciais
        [3] 28 iniciais
       *[4] menos
    }

generator-skip = Preencher já
generator-digits = Números
generator-removed = Retirados
generator-put-back = Devolvidos
generator-done =
    { $number ->
        [1] Pronto: solução única e nível exatamente { LOWER_FIRST($level) }.
       *[other] Pronto: solução única e nível exatamente { LOWER_FIRST($level) }. Esta foi a grade número { $number }; as anteriores erraram o alvo.
    }
generator-idea = Primeiro, uma grade é preenchida ao acaso. Depois, os números saem em pares simétricos, enquanto a solução continuar única.
generator-writes = Preenchendo: o { $digit } cabe { FORM($cell, "em") }.
generator-erases = Preenchendo: beco sem saída, então sai o número { FORM($cell, "de") }.
generator-removes =
    { $count ->
        [1] Retirado: sem este número, a solução continua única.
       *[other] Retirado: sem este par, a solução continua única.
    }
generator-puts-back =
    { $count ->
        [1] Devolvido: sem este número, haveria uma segunda solução.
       *[other] Devolvido: sem este par, haveria uma segunda solução.
    }
generator-restores =
    { $count ->
        [1] Facilitando: este número volta, e o nível ainda é pelo menos { LOWER_FIRST($level) }.
       *[other] Facilitando: este par volta, e o nível ainda é pelo menos { LOWER_FIRST($level) }.
    }

solvers-title = Resolvedores clássicos
compare-title = Resolvedores comparados
generator-title = Como nasce um sudoku
clues-title = Explorador de pistas
neural-title = Um Transformer em ação
solvers-tab = Métodos
compare-tab = Comparar
generator-tab = Criação
clues-tab = Pistas
neural-tab = Neural

neural-right = A grade foi conferida e está certa.
neural-wrong = A grade foi conferida e está errada.
neural-exhausted = Ele não tem mais palpites para desfazer, então conclui que não há solução.
neural-gave-up = Ele parou no limite de { $limit } tokens.
neural-thinking = Pensando…
neural-idea = Uma pequena rede neural coloca os números forçados, dá palpites quando trava e recua dos becos sem saída. A primeira execução carrega o modelo: 3 MB.
neural-was-overruled = O verificador vetou a primeira escolha do modelo.
neural-guess = Ele arrisca { $digit } { FORM($cell, "em") } ({ $percent }%).
neural-place = Ele coloca { $digit } { FORM($cell, "em") } ({ $percent }%).
neural-rules-end = Fim das regras ({ $percent }%): ele não vê número forçado, então vai dar um palpite.
neural-level = Palpite de nível { $number }.
neural-dead-end = Beco sem saída ({ $percent }%): ele vê uma contradição e volta ao último palpite.
neural-end = Fim ({ $percent }%): ele considera a grade terminada.
neural-no-backdoor = Não há atalho aqui.
neural-hit = É um atalho, de um total de { $count }.
neural-miss =
    { $count ->
        [1] Não acertou o único atalho.
       *[other] Não acertou nenhum dos { $count } atalhos.
    }

neural-loading = Carregando o modelo, só desta vez: { $percent }%
neural-unaided = Sem ajuda
neural-verified = Verificado
neural-tokens = Tokens
neural-guesses = Palpites
neural-dead-ends = Becos
neural-overruled = Vetos
neural-legend = Os quadrados azuis são as probabilidades do modelo: quanto maior, mais provável. Em um palpite, os círculos marcam os verdadeiros atalhos (backdoors): os palpites depois dos quais os únicos terminam o sudoku. O modelo nunca os vê.
neural-mode = Modo
neural-modes = Sem ajuda, nada corrige o modelo. No modo verificado, as regras vetam um token errado. As dicas e respostas do Nonet nunca vêm dele.
neural-row = O Transformer
neural-row-so-far = O Transformer, até aqui
over-limit = mais de { $figure }
positions-searched = Posições examinadas

guess-dead = sem saída
guess-backdoor = atalho
guess-stands = mantido
guess-place = { $digit } { FORM($cell, "em") }
guess-level = no nível { $number },
guess-tree = Árvore de palpites

another-puzzle = Outro sudoku
method-naive = Backtracking ingênuo
method-constrained = Casa mais restrita
method-singles = Únicos com palpites

speed-slow = Lenta
speed-medium = Média
speed-fast = Rápida
speed-top = Máxima
playback-run = Iniciar
playback-step = Passo
playback-reset = Reiniciar
speed = Velocidade

solver-naive = Ingênuo
solver-constrained = Restrito
solver-singles = Únicos
solver = Resolvedor
solver-positions = Posições
solver-taken-back = Desfeitos
solver-depth = Profundidade
solver-legend = Uma posição é o início, ou a grade depois de testar um número. Os números em teste têm um ponto de interrogação.
solver-solved = Ele encontrou uma solução.
solver-exhausted = Não resta nada a testar: o sudoku não tem solução.
solver-gave-up = Ele parou no limite de { $figure } posições.
solver-tries = Ele testa { $digit } { FORM($cell, "em") }.
solver-deduces = Um único: o { $digit } tem de ficar { FORM($cell, "em") }.
solver-undoes = Beco sem saída. Ele retira o { $digit } { FORM($cell, "de") }.
solver-naive-idea = O backtracking ingênuo testa cada número na primeira casa vazia e recua quando nenhum cabe.
solver-constrained-idea = O método da casa mais restrita testa sempre a casa onde cabem menos números.
solver-singles-idea = O método de únicos com palpites coloca todos os números forçados e só testa um quando não há mais nenhum.
