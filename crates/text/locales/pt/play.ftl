mode-digits = Números
mode-corner-notes = Notas de canto
mode-centre-notes = Notas de centro
mode-colours = Cores
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
daily-game-name = { $level } do dia, { $date }
short-date =
    { $day-number } de { $month-number ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }

month-and-year =
    { $month-number ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }

help-hints =
    { $count ->
        [1] 1 dica
       *[other] { $count } dicas
    }
help-reveals =
    { $count ->
        [1] 1 revelação
       *[other] { $count } revelações
    }
help-checks =
    { $count ->
        [1] 1 conferência
       *[other] { $count } conferências
    }
help-none = sem ajuda

cell-given = Linha { $row }, coluna { $column }, { $digit }, inicial
cell-entry = Linha { $row }, coluna { $column }, { $digit }
cell-empty = Linha { $row }, coluna { $column }, vazia
cell-conflict = conflito
cell-wrong = errado
cell-doubtful = duvidoso
cell-repaired = corrigido
cell-loose = solta
cell-tried = em teste
cell-corner-notes = notas de canto { $digits }
cell-centre-notes = notas de centro { $digits }
cell-conflicting-notes = notas em conflito { $digits }
cell-ruled-out = sem { $digits }, por eliminação
cell-hint-uses = a dica usa { $digits }
cell-hint-extra = extra da dica { $digits }
cell-hint-supposes = a dica supõe { $digits }
cell-hint-supposes-not = a dica supõe que não é { $digits }
cell-hint-places = a dica coloca { $digits }
cell-hint-removes = a dica elimina { $digits }
cell-hint-colour = a dica pinta o { $digit } de { $colour }
cell-note-colour = { $digit } em { $colour }

read-blank = vazia
read-unit = { UPPER_FIRST(FORM($unit, "em")) }: { $contents }. O que falta: { $missing }.
read-full-unit = { UPPER_FIRST(FORM($unit, "em")) }: { $contents }.
read-where-prompt = Digite um número para ouvir onde ele cabe, ou W para ouvir o que cabe aqui.
read-cell-filled = { UPPER_FIRST(FORM($cell, "em")) }, o número já está colocado: { $digit }.
read-cell-stuck = Nada cabe { FORM($cell, "em") }.
read-cell-candidates = { UPPER_FIRST(FORM($cell, "em")) }, há lugar para { $digits }.
read-places =
    { $count ->
        [1] O { $digit } cabe em uma casa.
       *[other] O { $digit } cabe em { $count } casas.
    }
read-places-in-row =
    { $count ->
        [1] Linha { $row }, coluna { $columns }.
       *[other] Linha { $row }, colunas { $columns }.
    }

play-undone = Desfeito.
play-redone = Refeito.
play-revealed = Revelado.
play-notes-filled = Notas preenchidas.
play-paused = Em pausa.
play-resumed = Jogo retomado.
play-restarted = De volta ao início. Desfazer recupera o que você fez.
play-cell-labels = { $labels }. { $next }
play-cells-changed =
    { $count ->
        [1] 1 casa alterada
       *[other] { $count } casas alteradas
    }
play-full-but-wrong = A grade está completa, mas ainda tem erro. Conferir mostra onde.
play-given-is-fixed = Esse número é inicial e não pode mudar.
play-no-note-to-colour = Não há { $digit } anotado aqui para colorir.
keypad-nothing-chosen = Nada escolhido.
keypad-chosen = Escolhido. Pressione Enter em uma casa para usá-lo.
keypad-highlighted = Destacado. Selecione uma casa para colocar um número.
keypad-cell-first = Escolha primeiro uma casa, depois um número.
check-nothing = Ainda não há nada para conferir.
check-all-right =
    { $count ->
        [1] Tudo certo até aqui. Falta 1.
       *[other] Tudo certo até aqui. Faltam { $count }.
    }
check-wrong =
    { $count ->
        [1] Há um número errado, { FORM($cell, "em") }.
       *[other] Há { $count } números errados. O primeiro está { FORM($cell, "em") }.
    }
check-struck-out = Nenhum número está errado, mas você eliminou o que vai { FORM($cell, "em") }.
reveal-already-right = Essa casa já está certa.
reveal-no-cell = Selecione uma só casa para revelar.

pin-choose = Toque no número que quer fixar.
pin-set = O { $digit } está fixado.
pick-how = Toque em uma nota para colocá-la ou, com o modo Notas ativado, para eliminá-la.
link-how = Toque nas notas para ligá-las. Toque de novo na última para terminar a cadeia. Apagar desfaz um elo.
link-no-candidate = Não há { $digit } aqui para ligar.
link-started = A partir do { $digit } { FORM($cell, "em") }.
link-strong = Elo forte com o { $digit } { FORM($cell, "em") }.
link-weak = Elo fraco com o { $digit } { FORM($cell, "em") }.
link-ended = A cadeia termina aqui.
link-erased = Elo apagado.
bookmark-set = Posição marcada. Use Voltar para retornar a ela.
bookmark-returned = De volta à posição marcada.
bookmark-here = Esta é a posição marcada.
bookmark-none = Ainda não há posição marcada.
singles-none = Não há únicos para preencher.
singles-filled = Únicos preenchidos.

hint-slow = Procurando um passo.
hint-solved = O sudoku está resolvido.
hint-none = Não há passo a partir daqui.
hint-explained = { $title }. { $text }
hint-offer-walk = Pressione a tecla de ponto para percorrer a dica.
hint-applied = Dica aplicada.
mistake-title = Um número errado
mistake-nudge = Um dos seus números { FORM($unit, "em") } está errado.
mistake-clashes = O { $digit } { FORM($place, "em") } está errado: { $unit } tem outro { $digit }. Apague-o.
mistake-dead-end = O { $digit } { FORM($place, "em") } está errado: ainda não quebra nenhuma regra, mas com ele não dá para terminar o sudoku. Apague-o.
struck-out-title = Eliminado cedo demais
struck-out-nudge = { UPPER_FIRST(FORM($unit, "em")) }, você eliminou um número de que vai precisar.
struck-out = O { $digit } { FORM($place, "em") } ainda é possível. Anote-o de novo.

game-opened = No tabuleiro: { $game }.
game-is-now-a-copy = Outra aba alterou este jogo, então este agora é uma cópia.
games-unreachable = Não foi possível acessar os seus jogos salvos: { LOWER_FIRST($reason) }
load-cancelled = A operação foi cancelada.
load-bad-link = Não foi possível abrir este link: { LOWER_FIRST($reason) }
load-missing = Esse jogo não está mais salvo.
load-unreadable = Não foi possível abrir um jogo salvo: { LOWER_FIRST($reason) } Ele foi posto de lado em “Seus jogos”.
storage-full = O armazenamento deste dispositivo está cheio.
storage-blocked = O navegador está bloqueando o armazenamento.
storage-conflict = Outra aba alterou este jogo.
storage-failed = O armazenamento do navegador informou uma falha.
