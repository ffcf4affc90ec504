editor-given = Inicial
editor-entry = Meu número
editor-group = Corrigir a casa selecionada

open-list = Há { $figure } sudokus aqui. Escolha um.
open-item = { $number }. { $title }
open-item-detail =
    { $count ->
        [1] { $level }, um número inicial
       *[other] { $level }, { $count } números iniciais
    }
open-item-error = Linha { $number }: { LOWER_FIRST($reason) }

open-title = Abrir um sudoku
open-field = Cole um sudoku, uma lista deles ou um link de outro app
open-file = Escolher arquivo
open-other-ways = Você também pode digitar na grade, ou colar ou soltar em qualquer página do Nonet.

open-correct-it = { $reason } Corrija na grade ou no texto.
grid-is-empty = A grade está vazia.
level-and-proper = { $level }, com solução única.
open-back-to-list = Voltar à lista
play = Jogar

file-unreadable = Não foi possível ler o arquivo.
keep-grid = Manter esta grade
reading-text = Lendo o texto…
open-print-all = Imprimir todos
