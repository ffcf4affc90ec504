scan-another = Escanear outro
scan-invitation = De jornal, livro ou tela, já começado ou não. A imagem nunca sai deste dispositivo.
scan-use-camera = Usar a câmera
scan-other-ways = Você também pode soltar ou colar uma imagem aqui.
scan-choose = Escolher imagem
scan-getting = Baixando o scanner
scan-reading = Lendo o sudoku
scan-getting-progress = Baixando o scanner, só desta vez: { $percent }%
scan-reading-progress = Lendo o sudoku…
scan-earlier = Voltar a uma leitura anterior
scan-earlier-as-read = { $count } números iniciais, como foram lidos
scan-earlier-corrected = { $count } números iniciais, com as suas correções
scan-being-built = O scanner ainda está sendo compilado, o que leva alguns minutos. Este aviso desaparece quando ele estiver pronto.

photo-straightened = O sudoku da sua foto, endireitado
photo-with-solution = A sua foto, com a solução desenhada
photo-with-step = A sua foto, com eventuais erros circulados e o próximo passo desenhado
photo-kept = Ela fica com este jogo, só neste dispositivo.
photo-discard = Descartar a foto
photo-discarded = A foto foi descartada.
photo-not-kept = A foto será perdida quando você sair: { LOWER_FIRST($reason) }
photo-not-discarded = A foto continua guardada: { LOWER_FIRST($reason) }
corners-crossed = O contorno se cruza; ponha um marcador em cada canto da grade.
photo-whole = A sua foto
corners-guidance = Arraste um marcador até cada canto da grade.
corners-read-again = Ler de novo
corner-name =
    { $number ->
        [1] Primeiro canto
        [2] Segundo canto
        [3] Terceiro canto
       *[4] Quarto canto
    }

scan-rate =
    { $total ->
        [1] Neste dispositivo, o sudoku foi lido sem ajuda em { $count } de 1 imagem ({ $percent }%).
       *[other] Neste dispositivo, o sudoku foi lido sem ajuda em { $count } de { $total } imagens ({ $percent }%).
    }
corrections-kept =
    { $count ->
        [1] 1 correção guardada
       *[other] { $count } correções guardadas
    }
correction-not-kept = A correção não foi guardada: { LOWER_FIRST($reason) }
correction-kept = Guardada, com a foto
correction-keep = Guardar esta correção neste dispositivo

choice-title = { $count } sudokus. Qual deles?
choice-puzzle = Sudoku { $number }
choice-another = Outro desta imagem

question-photo = A casa em questão, na sua foto
question-written = Você escreveu { $digit } aqui?
question-typed = Você digitou { $digit } aqui?
question-given = Há um { $digit } impresso aqui?
question-empty = Fora as notas, esta casa está vazia?
question-place =
    { $count ->
        [0] { UPPER_FIRST(FORM($cell, "em")) }.
       *[other] { UPPER_FIRST(FORM($cell, "em")) }. Mais { $count } depois desta.
    }
question-yes = Sim
question-yes-key = s
question-others = Não, é
question-nothing = Vazia
question-is-given = Está impresso
question-is-entry = Eu escrevi
question-skip = Ver o tabuleiro

work-unbegun = Por onde começar
work-right = Tudo certo até aqui
work-right-in-view = Nenhum erro à vista
work-unseen =
    { $count ->
        [1] 1 casa está fora da foto e não foi conferida.
       *[other] { $count } casas estão fora da foto e não foram conferidas.
    }
work-solved = Resolvido
work-solved-detail = Todos os números estão certos.
work-wrong =
    { $count ->
        [1] Há um número errado
       *[other] Há { $count } números errados
    }
work-place = { FORM($cell, "em") }
work-wrong-places = Veja o que está circulado { $places }.
work-wrong-ringed = Eles estão circulados na foto e riscados no tabuleiro.
next-step-title = A seguir: { $technique }
next-step-in-mistake =
    { $count ->
        [1] Apague-o. Essa casa é o seu próximo passo: o número dela se deduz dos outros.
       *[other] Apague-os. Uma dessas casas é o seu próximo passo: o número dela se deduz dos outros.
    }
next-step-reveal = Mostrar como

marks-read =
    { $count ->
        [1] As marcas a lápis de 1 casa foram lidas como notas.
       *[other] As marcas a lápis de { $count } casas foram lidas como notas.
    }
marks-unread =
    { $count ->
        [1] 1 casa tem marcas a lápis que não foi possível ler.
       *[other] { $count } casas têm marcas a lápis que não foi possível ler.
    }

review-check = Conferir meu jogo
review-hint = Quero uma dica
review-play = Continuar
review-corners = Ajustar cantos
review-solve = Resolver
review-good = Pronto
review-wrong = Ainda não está certo
review-unread = Não foi possível ler
review-not-classic = Não é um Sudoku clássico
review-empty = Uma grade vazia
advice-not-classic = Parece um irregular, um killer, um samurai ou outro tamanho. O scanner só lê sudokus clássicos 9×9.
advice-empty = A grade foi encontrada, mas não tem números. Você pode digitar o sudoku.
advice-no-solution = Com os números iniciais lidos não há solução, então é provável que um deles tenha sido mal lido.
advice-several = Com os números iniciais lidos há mais de uma solução: ou faltam alguns, ou o sudoku tem uma regra extra, como a das diagonais.
advice-cut-off = Parte da grade ficou de fora; enquadre os quatro cantos.
advice-blurred = A imagem está desfocada ou pequena demais; segure firme e chegue mais perto.
advice-no-grid = Nenhuma grade de Sudoku foi encontrada; enquadre o sudoku de perto, com luz uniforme.
review-doubtful = Confira, por favor
review-compare =
    { $count ->
        [1] Compare 1 casa com a foto.
       *[other] Compare { $count } casas com a foto.
    }

camera-hold-still = Segure firme…
camera-find-grid = Enquadre a grade inteira.
camera-shutter = Tirar a foto

camera-refused = O Nonet não tem permissão para usar a câmera; escolha uma imagem.
camera-absent = Não há câmera que o Nonet possa usar; escolha uma imagem.

scan-sample = Usar um exemplo
scan-sample-failed = Não foi possível baixar o exemplo. Verifique a conexão.
