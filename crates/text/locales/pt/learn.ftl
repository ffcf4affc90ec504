rule-fill = Preencha cada casa vazia com um número de 1 a 9.
rule-once = Cada linha, cada coluna e cada um dos nove blocos contornados deve ter todos os números, uma só vez.
rule-reason = Um bom sudoku tem uma só solução, e sempre dá para chegar a ela raciocinando. Não há contas, nem é preciso adivinhar.
word-given = Número inicial
word-given-meaning = Um número que já vem no sudoku.
word-unit = Unidade
word-unit-meaning = Uma linha, uma coluna ou um bloco. As linhas são contadas de cima, e as colunas, da esquerda. Uma fila é uma linha ou uma coluna.
word-sees = Ver
word-sees-meaning = Duas casas se veem quando estão na mesma unidade, e por isso não podem ter o mesmo número.
word-candidate = Candidato
word-candidate-meaning = Um número que ainda cabe em uma casa. As notas servem para registrar os candidatos.
word-strong = Elo forte
word-strong-meaning = Se uma ponta é falsa, a outra é verdadeira. Aparece como uma seta contínua.
word-weak = Elo fraco
word-weak-meaning = Se uma ponta é verdadeira, a outra é falsa. Aparece como uma seta tracejada.
rules-title = Como jogar
rules-summary = As regras e as palavras usadas nas lições
course-start = Começar o curso
course-continue = Sua próxima lição
chapter-learned = Aprendidas: { $count } de { $total }
lesson-started = Aberta
lesson-learned = Aprendida
lesson-go-on = A seguir: { $technique }
chapter-variants = Outras regras
chapter-variants-summary = Gaiolas, linhas, pontos e regiões irregulares, a começar pelo mais simples
learn-order = As lições vão da técnica mais simples à mais difícil. As três primeiras resolvem qualquer sudoku fácil.

lesson-loading = Procurando uma posição…
retry = Tentar de novo
lesson-example = Exemplo
lesson-practise = Praticar
lesson-right = Certo
lesson-right-with-help = Certo, mas com ajuda ou após um erro
lesson-another = Próxima posição
lesson-subtitle = { $level } · { $summary }
lesson-worksheet = Imprimir exercícios
lesson-spotting = Como encontrar
lesson-uniqueness = Isto depende de o sudoku ter solução única. Se preferir, tire essas técnicas das dicas em Ajustes.
lessons = Lições
lesson-previous = Anterior
lesson-next = Próxima
lesson-play-on = Jogar a partir daqui
task-place = Encontre: { $technique }. Selecione uma casa e coloque o número que a técnica revela.
task-remove = Encontre: { $technique }. Selecione uma casa e toque em um candidato que a técnica elimina.

learn-all = Todas as lições

task-ready = Há uma posição para praticar no tabuleiro.
task-right = Certo. { $explanation }
task-changed = A posição fica como foi montada.
task-wrong-digit = Esse número não vai aí.
task-wrong-removal = Esse é o número certo dessa casa.
task-other-reason = É verdade, mas não é esta técnica que mostra isso.

round-so-far = Respostas: { $number } de { $total }, { $count } sem ajuda
round-again = Outra rodada
round-next-lesson = Próxima lição
round-passed = { $count } de { $total } sem ajuda. Esta você aprendeu.
round-short = { $count } de { $total } sem ajuda. É preciso acertar { $pass-count }, de primeira e sem dica.

missed-title = Pratique o que escapou
missed-how = Posições dos seus jogos em que você errou, demorou ou pediu dica. Cada uma volta mais tarde, e com menos frequência depois que você a resolve sem ajuda.
missed-reviewing = Examinando os seus jogos…
missed-due =
    { $count ->
        [1] 1 posição dos seus jogos
       *[other] { $count } posições dos seus jogos
    }
missed-none = Nada para praticar. As posições vêm dos jogos que você termina.
missed-tomorrow = Por hoje é só. A próxima posição chega amanhã.
missed-later = Por hoje é só. A próxima posição chega em { $date }.
missed-finish = Concluir
missed-lesson = A lição: { $technique }
