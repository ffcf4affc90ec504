sudoku = Sudoku

hint-explain = Explicar
hint-apply = Aplicar
hint-stuck = Sem dica
hint-retry = Repetir
hint-waiting = Procurando um passo…
cancel = Cancelar
hint-lesson-link = { $title }: abrir a lição

keypad-group = Teclado: { $mode }
erase = Apagar
keypad-digit =
    { $count ->
        [1] { $digit }, falta 1
       *[other] { $digit }, faltam { $count }
    }
keypad-paint = Colorir a casa
keypad-paint-face = Casa

fill-notes = Anotar tudo
reveal = Revelar
restart = Recomeçar
actions-group = Ações
undo = Desfazer
redo = Refazer
notes = Notas
check = Conferir
hint = Dica
tools = Extras
tool-corner = Canto
tool-centre = Centro
tool-colour = Cor
tool-multi = Várias
digit-first = Número antes
tool-auto = Auto
tool-pin = Fixar
tool-pairs = Pares
tool-pick = Toque
tool-strong = Forte
tool-weak = Fraco
tool-bookmark = Marcar
tool-return = Voltar
tool-singles = Únicos
tool-steps = Passos

number-of-total = { $number } de { $total }
walk-group = Percurso
walk-previous = Elo anterior
walk-next = Próximo elo
walk-start = Percorrer

scan-title = Escanear um sudoku
nav-sections = Seções
nav-scan = Foto
nav-progress = Progresso
nav-more = Mais
nav-open = Abrir ou colar
nav-learn = Aprender
print = Imprimir
nav-solve = Resolver e analisar
nav-lab = Lab
menu = Menu

app-name = Nonet
back-to-game = Voltar ao jogo
tab-title = { $page }: Nonet

dismiss = Dispensar

close = Fechar
more-below = Mais ↓
delete = Excluir
undo-delete = Recuperar
