sheet-default-title = Sudoku
sheet-solutions-heading = { $title } · Soluções
sheet-key-heading = { $title } · Respostas
sheet-caption = Nº { $number } · { $level }
sheet-number = Nº { $number }
sheet-caption-title = { $start } · { $title }
sheet-caption-setter = { $start } · por { $author }
sheet-caption-title-and-setter = { $start } · { $title }, por { $author }
sheet-no-rules = O autor não deu as regras.
sheet-no-solution = O autor não deu a solução.
sheet-missing-character = { $mark } substitui um caractere que o Nonet não consegue imprimir.
sheet-pupil-name = Nome
sheet-credit = Feito com o Nonet
sheet-set = Série { $code }
sheet-variant-set = Série { $code } · { $kind }
sheet-page = Página { $number }
sheet-code-caption = Escaneie: dicas
sheet-drawn-code-caption = Escaneie e jogue
image-solution-caption = { $start } · Solução
paper-name =
    { $paper ->
        [letter] Carta
        [a5] A5
        [half-letter] Meia carta
        [six-by-nine] 6×9 pol.
       *[a4] A4
    }

cover-count =
    { $count ->
        [1] 1 sudoku
       *[other] { $count } sudokus
    }
cover-count-of = { cover-count } · { $name }
cover-count-range = { cover-count } · { $first } a { $last }
book-rules-heading = Como jogar
book-own-rules = Preencha cada linha, coluna e região contornada de modo que tenha todos os números, uma só vez. Se um sudoku tiver mais regras, elas vêm abaixo dele.
book-one-solution = Cada sudoku tem exatamente uma solução, e o raciocínio basta para encontrá-la. Nunca é preciso adivinhar.
book-advice = Procure um número que só tenha um lugar em uma linha, coluna ou bloco, ou uma casa onde só caiba um número. Quando não houver mais, anote a lápis os números que cada casa ainda pode ter e risque-os à medida que avança.
book-codes = Se travar, aponte a câmera para o código ao lado do sudoku. Ele abre no Nonet, cujas dicas explicam o próximo passo.
book-solutions = As soluções estão no fim.
book-level = { $level }. { $summary }.

example-step = Neste exemplo: { LOWER_FIRST($text) }
example-spotting = Como encontrar: { LOWER_FIRST($text) }
example-key-place = Na figura, as casas que importam estão sombreadas, e o número a escrever está sobre um disco escuro.
example-key-remove = Na figura, os números pequenos são candidatos. Os do padrão estão circulados, e os que ele elimina, riscados.

order-count = Um PDF comporta de 1 a 1.000 sudokus, e não { $count }.
order-per-page = Uma página comporta 1, 2, 4 ou 6 sudokus, e não { $count }.
order-no-level = Escolha pelo menos um nível.
order-mixed-class-set = Uma série para turma precisa de pelo menos um aluno para cada nível ou sudoku.
order-long-title = Um título tem no máximo { $limit } caracteres.
order-character = O título tem { $character }, que falta na fonte das folhas; ela tem letras latinas, gregas e cirílicas, kana e os kanji e hanzi comuns.
order-font-failed = É preciso baixar uma vez a fonte para japonês ou chinês; verifique a conexão.
order-site = O endereço do site deve começar com https:// ou http://, não ter espaço, ? nem #, e ter no máximo 100 caracteres.
order-code = Esse código de série foi mal digitado, é de outro tamanho, regra ou técnica, ou vem de uma versão do Nonet que criava outros sudokus.
order-code-source = Um código que começa com 0 ou C0 precisa dos sudokus a partir dos quais foi impresso; os outros não aceitam nenhum.
order-improper = Não é possível imprimir o sudoku { $number }: { LOWER_FIRST($reason) }
order-drawn-class-set = O Nonet não sabe seguir as regras deste sudoku, então não pode disfarçá-lo para uma turma.
order-technique = Não foi encontrado nenhum sudoku desse tamanho e regra que precise desta técnica: { $technique }. Escolha outro tipo ou outra técnica.
order-long-link = O link do sudoku { $number } é longo demais, e o código QR não cabe. Imprima menos por página ou tire os códigos.
order-long-rules = As regras do sudoku { $number } são longas demais para caber. Imprima menos por página.
