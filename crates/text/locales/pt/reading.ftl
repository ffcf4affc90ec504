read-nothing = Não há nenhum sudoku no conteúdo recebido.
read-stray-line = Esta linha não é um sudoku.
read-wrong-rows =
    { $count ->
        [1] A grade tem uma linha e precisa de 9.
       *[other] A grade tem { $count } linhas e precisa de 9.
    }
read-ragged = { UPPER_FIRST($rows) }; uma linha precisa de 9.
read-ragged-row =
    { $count ->
        [1] a linha { $row } tem uma casa
       *[other] a linha { $row } tem { $count } casas
    }
read-ragged-rows = { $rows }, e { $next }
read-bad-character = Na linha { $row }, coluna { $column }, há { $character }, que não é um número nem uma casa vazia.
read-rounded = Uma planilha arredondou o sudoku para notação científica, e os números se perderam; importe a coluna como texto.
read-short-link = Este é um link curto: o sudoku está no servidor de { $site }, e não no link.
read-cut-link = O link traz { $count } casas, e um sudoku tem 81; talvez esteja incompleto.
read-variant = Esta é uma variante ({ $variant }), em um formato que o Nonet não lê aqui.
read-damaged-link = O link está danificado ou incompleto.
read-damaged-game = O jogo salvo está danificado ou incompleto.
read-damaged-candidates = A lista de candidatos eliminados está danificada ou incompleta.
read-damaged-format = O conteúdo { $format } está danificado ou incompleto.
read-unsupported-seed = O Nonet não lê as sementes aleatórias do Solo; exporte o sudoku como 81 algarismos.
read-unsupported-state = O Nonet não lê os códigos de estado do sudoku.coach; exporte o sudoku como 81 algarismos.
read-too-long = Isto passa do limite de 20 MB.
read-not-text = Este não é um arquivo de texto; se for a imagem de um sudoku, use o scanner.
read-needs-candidates = Só há solução única se os candidatos valerem como pistas, como no Sukaku; apenas com os números, há várias.

read-unknown-rule = O Nonet não sabe seguir esta variante ({ $rule }).
read-other-solution = A solução informada difere da do Nonet em { $place }, então o sudoku pode ter uma regra que o Nonet não sabe seguir.
read-bad-clue = Não foi possível ler a pista { $number } do tipo “{ $kind }”.
read-cages-overlap = Duas gaiolas se sobrepõem em { $place }.
read-too-many-clues = O sudoku passa do limite de { $limit } pistas.
read-wrong-size = O lado da grade é { $number }, e o Nonet aceita 4, 6, 8, 9, 12 ou 16.
read-wrong-row =
    { $count ->
        [1] A linha { $row } tem uma casa e precisa de { $total }.
       *[other] A linha { $row } tem { $count } casas e precisa de { $total }.
    }
read-wrong-cells =
    { $count ->
        [1] A grade tem uma casa e precisa de { $total }.
       *[other] A grade tem { $count } casas e precisa de { $total }.
    }
read-wrong-region =
    { $count ->
        [1] A região de { $place } tem uma casa e precisa de { $total }.
       *[other] A região de { $place } tem { $count } casas e precisa de { $total }.
    }
read-high-given = A casa { $place } tem { $number }, e o maior número é { $limit }.
read-bad-symbol = A casa { $place } tem { $symbol }, que não é um dos números desta grade.
read-ambiguous-zero = Não está claro se aqui o 0 é um número ou uma casa vazia; escreva cada casa vazia como um ponto e conte a partir de 0 ou de 1.
read-damaged-line = O sudoku em uma linha está danificado ou incompleto.
read-damaged-json = O JSON do sudoku está danificado ou incompleto.
read-too-large = O JSON do sudoku passa do limite de 2 MB.
