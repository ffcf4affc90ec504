not-saving = O jogo não está sendo salvo: { LOWER_FIRST($reason) }
update-ready = Há uma nova versão pronta. O seu jogo fica como está.
update-later = Depois
update-now = Atualizar

delete-failed = O jogo não foi excluído: { LOWER_FIRST($reason) }
undelete-failed = O jogo não foi recuperado: { LOWER_FIRST($reason) }
games-deleted = Excluídos nesta aba
show-more = Mostrar mais
games-none = Você não tem jogos em andamento.
game-open-now = aberto agora
game-today = hoje
game-progress =
    { $count ->
        [1] Falta 1 · { $time } · { $when }
       *[other] Faltam { $count } · { $time } · { $when }
    }
set-aside = Postos de lado
set-aside-reason = Não pode ser aberto: { LOWER_FIRST($reason) }
download = Baixar

key-move = Setas
key-move-effect = Mover; com Shift, selecionar pelo caminho
key-ends = Home, End
key-ends-effect = Início e fim da linha
key-digit = 1 a 9
key-digit-effect = Colocar um número, ou retirá-lo
key-corner = Shift + número
key-corner-effect = Nota de canto
key-centre = Ctrl + número
key-centre-effect = Nota de centro
key-erase = Backspace, Delete, 0
key-place = Enter
key-place-effect = Colocar a única nota da casa; em “Número antes”, o número escolhido
key-modes = Z, X, C, V
key-modes-effect = Mudar para números, notas de canto, notas de centro, cores
key-next-mode = Espaço
key-next-mode-effect = O próximo desses modos
key-notes = N
key-notes-effect = Ligar e desligar as notas
key-paint = 1 a 6, em cores
key-paint-note = Shift + número, em cores
key-paint-note-effect = Colorir essa nota; V de novo passa à próxima cor
key-select-all = Ctrl + A
key-select-all-effect = Selecionar todas as casas
key-undo = Ctrl + Z, Ctrl + Y
key-undo-effect = Desfazer, refazer
key-hint = H
key-hint-effect = Dica; de novo para explicar; de novo para aplicar
key-walk = Ponto, vírgula
key-walk-effect = Elo seguinte e anterior na cadeia de uma dica
key-read = R, K, B
key-read-effect = Ler em voz alta a linha, a coluna, o bloco
key-where = W, depois um número
key-where-effect = Dizer onde ele cabe; W duas vezes, o que cabe aqui
key-right-click = Clique direito
key-right-click-effect = Com o painel Extras aberto, eliminar a nota sob o ponteiro, ou trazê-la de volta
key-big = A a G
key-big-effect = Em grade grande, 10 a 16; ou digite os dois algarismos. M e O passam a fazer o que C e B faziam.
key-rules = I
key-pause = P
key-escape = Esc
key-escape-effect = Fechar a dica ou limpar a seleção
key-help = ?
key-help-effect = Esta lista
keys-on-mac = No Mac, Cmd funciona como Ctrl.

privacy = O Nonet funciona inteiramente neste dispositivo. Nenhum sudoku ou foto sai dele.

new-game-title = Escolha um sudoku
games-title = Seus jogos
game-menu-title = Este jogo
settings-title = Ajustes
keys-title = Teclado

new-game-bad-givens = A quantidade de números iniciais deve ser um inteiro de 17 a 80.
new-game-bad-seed = A semente deve ser um número inteiro de até 19 algarismos.
new-game-working = Criando o seu sudoku…
new-game-daily = Sudoku do dia, { $date }
daily-done = { $level } do dia, concluído
daily-to-do = { $level } do dia
symmetry-rotational = 180°
symmetry-mirror = Espelho
symmetry-diagonal = Diagonal
symmetry-none = Sem
kind = Tipo
kind-mini = Mini
kind-big = Grande
kind-more = Mais tipos
kind-rules = Regras, que podem ser combinadas
kind-chosen = Tipo: { $kind }
size = Tamanho
setting-shapes = Formas
setting-shapes-detail = As grades pequenas têm formas em vez de números
new-game-fresh = Um novo sudoku
new-game-by-technique = Por técnica
new-game-technique = Técnica
new-game-start = Começar
new-game-options = Opções
givens = Números iniciais
new-game-givens-default = Conforme o nível
new-game-seed = Semente
new-game-seed-default = Aleatória
symmetry = Simetria
new-game-then-level = Depois, escolha um nível acima.

setting-auto = Candidatos automáticos
setting-auto-detail = Cada casa mostra os números ainda possíveis
setting-digit-first-detail = Escolha um número e depois toque nas casas
setting-mistakes = Mostrar erros na hora
setting-mistakes-detail = Mesmo os que ainda não quebram regras
setting-peers = Sombrear linha, coluna e bloco
setting-peers-detail = Os da casa selecionada
setting-like = Destacar números iguais
setting-like-detail = Inclusive nas notas
setting-clock = Mostrar o relógio
setting-clock-detail = O tempo conta mesmo sem ele
setting-unique = Unicidade nas dicas
setting-unique-detail = Elas podem supor que a solução é única
setting-notation = Notação nas dicas
setting-notation-detail = r5c8, e Eureka para as cadeias
setting-language = Idioma
language-of-browser = O do navegador
language-failed = Não foi possível baixar esse idioma; verifique a conexão.
offline-app = Usar offline
offline-downloading = Baixando…
offline-retrying = Ainda não: o download falhou, e o Nonet vai tentar de novo
offline-ready = Pronto: jogo, dicas, lições e impressão funcionam sem conexão
offline-impossible = Não é possível neste navegador ou neste endereço
offline-scanner-missing = Um download de 3 MB
offline-scanner-failed = O download falhou; verifique a conexão
offline-scanner-kept = Guardado neste dispositivo
offline-scanner = Scanner offline
persistence-name = Jogos salvos
persistence-granted = O navegador não vai apagá-los por conta própria
persistence-while-room = O navegador pode apagá-los se faltar espaço no dispositivo
persistence-refused = O navegador não garantiu que vai guardá-los, então faça backup de vez em quando
persistence-ask = Proteger
persistence-week = O Safari os apaga após sete dias sem visita. Para mantê-los, adicione o Nonet à Tela de Início. Esse app começa vazio, então exporte um backup aqui e importe-o lá.
persistence-notice = O Safari apaga os jogos salvos após sete dias sem visita. Veja em Ajustes como mantê-los.

stats-solved = Resolvidos
stats-average = Média
stats-longest = Mais longa
stats-rules = Os tempos só contam na primeira tentativa, desde o início, de um sudoku de duração normal; e o recorde, só sem dicas nem casas reveladas.

finish-new-best = Novo recorde
finish-time = Tempo
no-figure = –
finish-summary = { $game } · { $help }
stats-best = Recorde
stats-streak = Dias seguidos
next-puzzle = Próximo sudoku
finish-expected = Previsto
finish-harder = Um pouco mais difícil
minutes-short = { $count } min
expected-time =
    { $count ->
        [1] No seu ritmo recente, este sudoku leva cerca de um minuto.
       *[other] No seu ritmo recente, este sudoku leva cerca de { $count } minutos.
    }
result-lines =
    Nonet Sudoku · { $game }
    Resolvido em { $time } · { $help }
    { $address }
today-offer = Sudoku de hoje
today-solved = Hoje: resolvido

step-list-title = Passos disponíveis
step-list-mistake = Há um erro no tabuleiro, então nenhum passo é confiável. Agora, uma dica mostra onde ele está.
step-list-searching = Procurando passos…
step-list-count =
    { $count ->
        [1] 1 passo. Ver esta lista conta como dica.
       *[other] { $count } passos. Ver esta lista conta como dica.
    }
step-list-forcing = Incluir cadeias forçadas e redes

new-game = Novo jogo
status-daily = Do dia,
pause = Pausar

play-tab-title = Nonet: Sudoku
elsewhere-title = Aberto em outra aba
elsewhere-action = Continuar aqui
paused-title = Em pausa
resume = Continuar

recap-hint = { $technique } { FORM($cell, "em") }, aos { $time }
recap-mistake = Um erro { FORM($cell, "em") }, aos { $time }
recap = Resumo
recap-hints = Dicas, sombreadas no tabuleiro:
recap-needed-unrated = Exigiu:
recap-needed = Dificuldade { $rating }. Exigiu:

level-with-clues =
    { $level ->
        [easy] Únicos e a última casa de uma pista
        [medium] O que cada pista permite sozinha
        [hard] Pares e pistas que agem juntas
        [expert] Testar cada forma de preencher uma pista
        [master] Cadeias e pares de pistas
       *[extreme] Cadeias forçadas e redes
    }
