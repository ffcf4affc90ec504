cell-name = a linha { $row }, coluna { $column }
row-name = a linha { $number }
column-name = a coluna { $number }
box-name =
    { $number ->
        [1] o bloco superior esquerdo
        [2] o bloco superior central
        [3] o bloco superior direito
        [4] o bloco central esquerdo
        [5] o bloco central
        [6] o bloco central direito
        [7] o bloco inferior esquerdo
        [8] o bloco inferior central
       *[9] o bloco inferior direito
    }
small-box-name = { box-name }

puzzle-bad-character = O caractere { $number } é { $character }, que não é um número nem uma casa vazia.
puzzle-wrong-length = Um sudoku tem 81 casas, e este tem { $count }.
puzzle-unreadable = Não foi possível ler o sudoku.
puzzle-wrong-size = O lado da grade é { $number }, e o Nonet aceita 4, 6, 8, 9, 12 ou 16.
link-unknown-rule = Há uma regra chamada “{ $name }”, que esta versão do Nonet não conhece.
link-puzzle-damaged = O sudoku está danificado ou incompleto.
link-drawing-damaged = O desenho está danificado ou incompleto.
link-progress-damaged = As jogadas ou as notas estão danificadas ou incompletas.
unit-has-digit-twice = { UPPER_FIRST($unit) } tem mais de um { $digit }.

list-comma = { $items }, { $next }
list-and = { $items } e { $last }
list-or = { $items } ou { $last }
list-sentences = { $text } { $sentence }

number-group-mark = .
number-decimal-mark = ,
