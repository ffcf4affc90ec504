calendar = Calendário
progress-games = Jogos
progress-skills = Técnicas

calendar-previous = Mês anterior
calendar-next = Próximo mês
calendar-day =
    { $count ->
        [0] { $date }
        [1] { $date }, 1 resolvido
       *[other] { $date }, { $count } resolvidos
    }{ $daily-count ->
        [0] {""}
        [1] , 1 sudoku do dia concluído
       *[other] , { $daily-count } sudokus do dia concluídos
    }
first-weekday = 7
weekday =
    { $number ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
streak-rules = Dia sombreado é dia em que você resolveu um sudoku, e cada ponto é um “sudoku do dia” dessa data. Se você pular um dia, um sudoku terminado até as três da manhã seguinte mantém a sua sequência. Também vale resolver, no dia seguinte, o “sudoku do dia” que você pulou.

finished-none = Os jogos que você terminar aparecem aqui, cada um com uma revisão.
finished-choose = Escolha um jogo para rever.
finished-detail = { $when } · { $time } · { $help }

times-title = Tempos
times-by-week = { $level }: o seu tempo mediano, semana a semana
record-found = Achou
record-missed = Escapou
record-lesson = Lição
record-rules = Jogos recentes considerados: { $count }. “Achou” é sem ajuda. “Escapou” quer dizer que esse era o passo na hora de um erro, de uma pausa longa ou de uma dica.

review = Revisão
review-all = Todos os jogos
review-waiting = Revendo o jogo…
review-unfinished = Este jogo não terminou, então ainda não tem revisão.

replay = Replay
replay-scrubber = Ponto do jogo
replay-place = { $number } de { $total } · { $time }
replay-previous = Jogada anterior
replay-next = Próxima jogada
replay-back = Voltar ao replay

moments-title = Momentos
moments-none = Sem erros, pausas longas nem dicas.
moment-detail = Aos { $time } · { $technique }
moment-retry = Tentar de novo
moment-mistake = Primeiro erro
moment-pause = Uma pausa de { $time }
moment-hint = Uma dica
moment-wrong-digit = Você colocou { $digit } { FORM($cell, "em") }.
moment-struck-out = Você eliminou o { $digit } { FORM($cell, "em") }, que era o número certo.
moment-had-mistake = O tabuleiro tinha um erro, omitido aqui.
moment-refuted = Este passo teria mostrado isso.
moment-not-refuted = Ainda não havia passo simples que decidisse essa casa. Mas havia este outro.
moment-hinted = Você pediu uma dica para este passo.
moment-simplest = Este era o passo mais simples do tabuleiro.

time-title = Para onde foi o tempo
time-even = O seu ritmo foi regular: nenhum número levou o dobro do seu tempo habitual.
time-shaded = No fim do replay, as casas demoradas ficam sombreadas: quanto maior a barra, maior o tempo. As mais demoradas:
time-in-cell = { $time } { FORM($cell, "em") }

found-title = Achado sem ajuda
found-none = As jogadas não mostram nenhuma técnica que você tenha achado sem ajuda.
found-unexplained =
    { $count ->
        [1] 1 número certo não era um único, e as jogadas não mostram como você o achou.
       *[other] { $count } números certos não eram únicos, e as jogadas não mostram como você os achou.
    }
found-rules = Um número conta para o tipo mais simples de único que o revelava. Um padrão só conta se você eliminou tudo o que ele elimina. Cadeias nunca contam.
