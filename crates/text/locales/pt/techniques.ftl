technique-full-house = Última casa
    .summary = A última casa vazia de uma linha, coluna ou bloco
    .idea = Toda linha, coluna e bloco tem cada número uma vez. Com oito casas preenchidas, a última fica com o número que falta.
    .spotting = Depois de colocar um número, dê uma olhada na linha, na coluna e no bloco dele. Conte de 1 a 9 onde faltar pouco.

technique-hidden-single = Único oculto
    .summary = Um número com um só lugar possível
    .idea = Cada linha, coluna e bloco precisa de todos os números. Se um número está barrado em todas as casas vazias menos uma, é nela que ele vai, mesmo que outros pareçam caber ali.
    .spotting = Escolha um número que já apareça bastante. Percorra com os olhos as linhas e colunas dele e ache um bloco em que elas cubram todas as casas vazias menos uma.

technique-naked-single = Único nu
    .summary = Uma casa com um só número possível
    .idea = Uma casa vê as outras 20 da sua linha, da sua coluna e do seu bloco. Se há oito números diferentes entre elas, só resta o nono.
    .spotting = Tente as casas onde uma linha bem cheia cruza uma coluna bem cheia. Com notas, é qualquer casa que tenha só uma.

technique-pointing = Candidatos apontadores
    .summary = Um bloco prende um número em uma linha ou coluna
    .idea = Se todos os lugares de um número em um bloco estão na mesma linha, essa linha recebe o número dentro do bloco. Você não sabe em que casa, mas o resto da linha não pode tê-lo. O mesmo vale para uma coluna.
    .spotting = Quando você procura um número e um bloco deixa dois ou três lugares alinhados, use essa linha ou coluna como se o número já estivesse nela.

technique-claiming = Redução linha-bloco
    .summary = Uma linha ou coluna prende um número em um bloco
    .idea = Se todos os lugares de um número em uma linha ou coluna estão no mesmo bloco, é nela que o bloco recebe o número. As outras casas do bloco não podem tê-lo.
    .spotting = Escolha uma linha ou coluna com poucas casas vazias e veja onde cabe cada número que falta. Procure um cujos lugares fiquem todos no mesmo terço.

technique-naked-pair = Par nu
    .summary = Duas casas com os mesmos dois candidatos
    .idea = Se duas casas de uma linha, coluna ou bloco só podem ser 3 ou 8, uma é o 3 e a outra é o 8. Nenhuma outra casa ali pode ser um deles.
    .spotting = Preencha as notas e procure gêmeas: duas casas que se veem e têm as mesmas duas notas.

technique-hidden-pair = Par oculto
    .summary = Dois números com os mesmos dois lugares
    .idea = Se o 3 e o 8 só cabem nas mesmas duas casas de uma linha, coluna ou bloco, eles ocupam essas casas. Todos os outros candidatos delas podem sair.
    .spotting = Anote um número sempre que um bloco tiver só dois lugares para ele. Quando um segundo número cair nas mesmas duas casas, você tem um par.

technique-naked-triple = Trio nu
    .summary = Três casas com três candidatos ao todo
    .idea = Três casas de uma linha, coluna ou bloco que, juntas, só têm três números usam os três. Nenhuma precisa ter todos: 12, 23 e 13 também é um trio.
    .spotting = Observe as casas com duas ou três notas. Comece por uma e tente juntar outras que não tragam um quarto número.

technique-hidden-triple = Trio oculto
    .summary = Três números com três lugares ao todo
    .idea = Se três números só cabem em três casas de uma linha, coluna ou bloco, eles ocupam essas casas, e nada mais cabe ali. Um número não precisa caber nas três: bastam duas.
    .spotting = Em uma unidade com muitas casas vazias, liste os números que têm dois ou três lugares. Procure três cujos lugares se sobreponham.

technique-x-wing = X-Wing
    .summary = Duas linhas prendem um número em duas colunas, ou vice-versa
    .idea = Se um número tem só dois lugares em cada uma de duas linhas, e eles estão nas mesmas duas colunas, ele ocupa uma das diagonais desse retângulo. Nos dois casos, as duas colunas ficam servidas, e as outras casas delas perdem o número. Linhas e colunas podem trocar de papel.
    .spotting = Destaque um número. Ache as linhas onde ele tem dois lugares e veja se duas delas se alinham. Depois, tente as colunas.

technique-skyscraper = Skyscraper
    .summary = Um X-Wing com um canto desalinhado
    .idea = Duas linhas, ou duas colunas, têm dois lugares cada para um número, e uma ponta de cada está alinhada com a da outra. Essas duas pontas não podem ser ambas o número, então uma das outras duas é. Uma casa que veja estas duas perde o número.
    .spotting = Procure um X-Wing que quase encaixa. Para haver vítima, as duas pontas desalinhadas têm de estar na mesma faixa de blocos.

technique-two-string-kite = Two-String Kite
    .summary = Uma linha e uma coluna, amarradas em um bloco
    .idea = Uma linha e uma coluna têm dois lugares cada para um número, e uma ponta de cada fica no mesmo bloco. O número não pode aparecer duas vezes nesse bloco, então está em uma das duas pontas distantes. A casa que vê as duas pontas distantes o perde.
    .spotting = Destaque um número. De um bloco com dois ou mais lugares, siga uma linha para um lado e uma coluna para o outro.

technique-turbot-fish = Turbot Fish
    .summary = Dois elos fortes, um deles em um bloco
    .idea = Quando uma linha, coluna ou bloco tem só dois lugares para um número, eles formam um elo forte: se um não é o número, o outro é. Se dois elos fortes têm pontas que se veem, uma das outras duas pontas é o número.
    .spotting = Ache um bloco com exatamente dois lugares para um número. Veja se um deles está alinhado com a ponta de outro elo forte.

technique-swordfish = Swordfish
    .summary = Três linhas prendem um número em três colunas, ou vice-versa
    .idea = Se os lugares de um número em três linhas ficam todos em três colunas, essas linhas fornecem o número às três colunas, cujas outras casas o perdem. Cada linha pode ter dois ou três lugares. Linhas e colunas podem trocar de papel.
    .spotting = Destaque um número e considere só as linhas onde ele tem dois ou três lugares. Procure três que, juntas, usem só três colunas.

technique-xy-wing = XY-Wing
    .summary = Um pivô e duas pinças
    .idea = Uma casa pivô é X ou Y. Ela vê uma casa que é X ou Z, e outra que é Y ou Z. Seja qual for o número do pivô, uma dessas pinças é Z, então uma casa que veja as duas pinças não pode ser Z.
    .spotting = Olhe só para as casas com duas notas. Ache três que dividam três números, como 12, 13 e 23, e em que uma veja as outras duas.

technique-xyz-wing = XYZ-Wing
    .summary = Um XY-Wing cujo pivô tem os três números
    .idea = O pivô é X, Y ou Z e vê as pinças XZ e YZ. Uma das três casas é Z, então uma casa que veja as três não pode ser Z.
    .spotting = Comece por uma casa com três notas. Você precisa de uma pinça no bloco dela e de outra na sua linha ou coluna. As vítimas estão no bloco, nessa linha ou coluna.

technique-unique-rectangle-1 = Retângulo único 1
    .summary = Um canto tem de quebrar o retângulo
    .idea = Quatro casas em duas linhas, duas colunas e dois blocos não podem acabar todas com os mesmos dois números, a menos que um seja inicial: daria para trocá-los e obter uma segunda solução. Se três cantos só têm esses dois, o quarto tem de ser outro.
    .spotting = Procure três casas com as mesmas duas notas, em um L que ocupe exatamente dois blocos.

technique-bug-plus-one = BUG+1
    .summary = Uma casa com um terceiro candidato
    .idea = Se toda casa vazia tivesse dois candidatos, cada um com dois lugares em cada unidade, qualquer solução teria uma gêmea, feita de todos os outros candidatos. Esse impasse é o BUG (bivalue universal grave). Quando só um candidato extra o impede, esse candidato é verdadeiro.
    .spotting = Perto do fim, todas as casas menos uma têm duas notas. Nessa, coloque o número que aparece três vezes na linha, na coluna e no bloco.

technique-w-wing = W-Wing
    .summary = Casas gêmeas, unidas por um elo forte
    .idea = Duas casas que não se veem são, cada uma, W ou Z. Se as duas fossem W, alguma linha, coluna ou bloco ficaria sem lugar para o W. Logo, uma é Z, e uma casa que veja as duas não pode ser Z.
    .spotting = Ache casas gêmeas com duas notas, em linhas, colunas e blocos diferentes. Para cada um dos seus números, procure uma unidade cujos dois lugares elas vejam.

technique-empty-rectangle = Retângulo vazio
    .summary = Um bloco cujos lugares formam um ângulo
    .idea = Os lugares de um número em um bloco ficam todos em uma linha e uma coluna, então ele está em um braço ou no outro. Fora dali, uma linha ou coluna tem dois lugares para ele, um deles alinhado com um braço. Assim, o número está na ponta distante dela ou no outro braço, e a casa que vê os dois o perde.
    .spotting = Destaque um número. Ache um bloco onde os lugares dele formem um L, um T ou uma cruz, e siga cada braço até uma linha ou coluna com dois lugares.

technique-finned-x-wing = X-Wing com barbatana
    .summary = Um X-Wing com um lugar a mais
    .idea = Seria um X-Wing, não fossem um ou dois lugares a mais, as barbatanas, no bloco de um dos cantos. Ou uma barbatana é o número, ou o X-Wing vale. As casas que perdem o número nos dois casos o perdem de vez.
    .spotting = Quando um lugar a mais estragar um X-Wing, veja se ele está no bloco de um dos cantos. As vítimas estão nesse bloco.

technique-sashimi-x-wing = X-Wing sashimi
    .summary = Um X-Wing com barbatana e sem um canto
    .idea = O canto ao lado das barbatanas nem precisa ter o número. Ou uma barbatana é o número, ou vale o que sobrou do X-Wing, e as casas que o perdem nos dois casos o perdem de vez.
    .spotting = Escolha uma linha ou coluna com dois lugares. Procure uma paralela que coincida em um deles e tenha todos os outros lugares no bloco do canto que falta.

technique-unique-rectangle-2 = Retângulo único 2
    .summary = O mesmo número extra em dois cantos
    .idea = Quatro casas em duas linhas, duas colunas e dois blocos não podem acabar todas com os mesmos dois números, ou o sudoku teria duas soluções. Se dois cantos vizinhos têm um só número extra, e o mesmo, um deles é esse número. As casas que veem os dois o perdem.
    .spotting = Ache casas gêmeas alinhadas, com duas notas. Procure, de frente para elas, duas casas com essas notas e mais uma.

technique-unique-rectangle-3 = Retângulo único 3
    .summary = Os números extras formam um subconjunto
    .idea = Para quebrar o retângulo, um de dois cantos tem de ficar com um dos seus números extras. Trate então os dois como uma só casa, apenas com esses extras. Ela pode formar um par ou trio nu com outras casas de uma unidade comum aos dois.
    .spotting = Quando dois cantos tiverem extras diferentes, liste-os. Procure, na linha ou coluna e no bloco deles, casas só com esses números.

technique-unique-rectangle-4 = Retângulo único 4
    .summary = Um dos números do retângulo está preso
    .idea = Dois cantos têm extras, e um deles tem de usar um extra. Se um dos números do retângulo não tem outro lugar em uma unidade comum aos dois, o outro canto é esse número. Em nenhum deles cabe o segundo número do retângulo.
    .spotting = Quando dois cantos tiverem extras, confira cada número do retângulo: ele cabe em outro lugar da linha, da coluna ou do bloco que os une?

technique-unique-rectangle-5 = Retângulo único 5
    .summary = O mesmo número extra em diagonal
    .idea = Dois cantos opostos do retângulo, ou três cantos, têm um só número extra, e o mesmo. Um deles tem de ser esse número, ou o sudoku teria duas soluções. Uma casa que veja todos eles o perde.
    .spotting = É o tipo 2 com os extras em diagonal. As vítimas ficam nos dois blocos do retângulo.

technique-unique-rectangle-6 = Retângulo único 6
    .summary = Um X-Wing sobre o retângulo
    .idea = Dois cantos opostos têm extras, e um dos números do retângulo forma um X-Wing nos quatro cantos. Se esse número ocupasse a diagonal dos extras, nada quebraria o retângulo. Logo, ele ocupa a outra.
    .spotting = Ache casas gêmeas com duas notas em diagonal, em dois blocos. Veja se um dos números está preso ao retângulo nas duas linhas ou nas duas colunas.

technique-hidden-rectangle = Retângulo oculto
    .summary = Um retângulo sob outros candidatos
    .idea = Um canto só tem X e Y. Na linha e na coluna do canto oposto, X não tem lugar fora do retângulo. Um Y nesse canto oposto forçaria X nos dois vizinhos e Y no primeiro, dando duas soluções. Logo, ele não é Y.
    .spotting = Comece por uma casa com duas notas que também estejam em três casas que fechem um retângulo em dois blocos. Confira a linha e a coluna do canto oposto.

technique-avoidable-rectangle = Retângulo evitável
    .summary = Um retângulo que você já preencheu em parte
    .idea = Os números que você colocou podem ser trocados, assim como os candidatos; só os iniciais são fixos. Por isso, nunca complete um retângulo de dois números, em dois blocos, que não tenha nenhum número inicial.
    .spotting = Procure dois ou três dos seus números nos cantos de um retângulo assim, cruzados. Ajuda se os seus números e os iniciais tiverem aparência diferente.

technique-naked-quad = Quarteto nu
    .summary = Quatro casas com quatro candidatos ao todo
    .idea = Quatro casas de uma linha, coluna ou bloco que, juntas, só têm quatro números usam os quatro. As outras casas da unidade perdem esses números.
    .spotting = É preciso uma unidade com muitas casas vazias. Deixe de lado as que têm muitas notas e veja se quatro das restantes se limitam a quatro números.

technique-hidden-quad = Quarteto oculto
    .summary = Quatro números com quatro lugares ao todo
    .idea = Se quatro números só cabem em quatro casas de uma linha, coluna ou bloco, eles ocupam essas casas, e nada mais cabe ali.
    .spotting = Só faz diferença em uma unidade toda vazia. Procure quatro números barrados nas mesmas cinco casas.

technique-jellyfish = Jellyfish
    .summary = Quatro linhas prendem um número em quatro colunas, ou vice-versa
    .idea = Se os lugares de um número em quatro linhas ficam todos em quatro colunas, essas linhas fornecem o número às quatro colunas, cujas outras casas o perdem. Linhas e colunas podem trocar de papel.
    .spotting = Tente um número colocado uma vez ou nenhuma. Considere só as linhas onde ele tem até quatro lugares.

technique-unique-loop = Ciclo único
    .summary = Um retângulo único com seis casas ou mais
    .idea = Em qualquer conjunto com exatamente duas casas em cada linha, coluna e bloco que toca, dois números podem trocar de lugar em todas elas. Assim, a menos que um seja inicial, as casas não podem acabar todas com esses dois números. Valem todos os argumentos dos retângulos.
    .spotting = Quando muitas casas tiverem as mesmas duas notas, siga-as por linha, coluna e bloco e veja se o caminho se fecha.

technique-bug-plus-many = BUG+n
    .summary = A poucos candidatos de um impasse
    .idea = Sem alguns candidatos extras, toda casa teria dois, cada um com dois lugares em cada unidade, e o sudoku não poderia ter solução única. Logo, um dos extras é verdadeiro, e o que todos eles eliminam é falso.
    .spotting = Quando só duas ou três casas tiverem mais de duas notas, ache os números que aparecem três vezes nas unidades delas. São o mesmo número, ou estão na mesma unidade?

technique-wxyz-wing = WXYZ-Wing
    .summary = Quatro casas com quatro números
    .idea = Uma casa é X ou Z. Três casas de uma unidade têm quatro números ao todo, e ela vê todos os X delas. Se ela for X, as três perdem o X e precisam de todos os outros, inclusive o Z. Logo, uma casa que veja todos os Z das quatro não pode ser Z.
    .spotting = Procure, ao longo de uma linha ou coluna e dentro de um bloco, quatro casas com só quatro números ao todo, em que apenas um número tenha lugares que não se vejam todos.

technique-finned-swordfish = Swordfish com barbatana
    .summary = Um Swordfish com um lugar a mais
    .idea = Seria um Swordfish, não fossem os lugares a mais, as barbatanas, todos em um bloco. Ou uma barbatana é o número, ou o Swordfish vale, então as suas vítimas dentro desse bloco perdem o número nos dois casos.
    .spotting = Destaque um número. Procure três linhas que se limitem a três colunas, ou vice-versa, exceto em um bloco.

technique-sashimi-swordfish = Swordfish sashimi
    .summary = Um Swordfish que se apoia nas barbatanas
    .idea = Sem as barbatanas, uma das três filas ficaria com um só lugar. Isso não enfraquece o argumento: ou uma barbatana é o número, ou as três filas servem três filas que as cruzam.
    .spotting = Procure como o Swordfish com barbatana, mas aceite que a fila das barbatanas tenha um só lugar no peixe.

technique-finned-jellyfish = Jellyfish com barbatana
    .summary = Um Jellyfish com um lugar a mais
    .idea = Seria um Jellyfish, não fossem os lugares a mais, as barbatanas, todos em um bloco. Ou uma barbatana é o número, ou o Jellyfish vale, então as suas vítimas dentro desse bloco perdem o número nos dois casos.
    .spotting = Tente um número que ainda apareça pouco. Procure quatro linhas que se limitem a quatro colunas, ou vice-versa, exceto em um bloco.

technique-sashimi-jellyfish = Jellyfish sashimi
    .summary = Um Jellyfish que se apoia nas barbatanas
    .idea = Sem as barbatanas, uma das quatro filas ficaria com um só lugar. Ainda assim, ou uma barbatana é o número, ou as quatro filas servem quatro filas que as cruzam.
    .spotting = Procure como o Jellyfish com barbatana, mas aceite que a fila das barbatanas tenha um só lugar no peixe.

technique-remote-pair = Par remoto
    .summary = Uma cadeia de casas gêmeas
    .idea = Casas com os mesmos dois candidatos, cada uma vendo a seguinte, alternam os dois números. Duas separadas por uma quantidade ímpar de elos são diferentes, então uma casa que veja as duas não pode ter nenhum dos números.
    .spotting = Quando quatro ou mais casas tiverem as mesmas duas notas, pinte-as com cores alternadas, passando de uma à outra.

technique-simple-colouring = Coloração simples
    .summary = Duas cores em um número
    .idea = Onde uma unidade tem dois lugares para um número, exatamente um é verdadeiro. Dê a eles cores opostas e espalhe as cores por todos os pares assim. Uma das cores é então toda verdadeira. Uma casa que veja as duas cores perde o número, e uma cor que veja a si mesma é falsa.
    .spotting = Escolha um número com muitas unidades de dois lugares. A ferramenta Cor pinta notas individuais.

technique-multi-colouring = Coloração múltipla
    .summary = Dois grupos coloridos que se tocam
    .idea = Pinte dois grupos separados de um número, cada um com o seu par de cores. Se uma cor de um vê uma cor do outro, elas não podem ser ambas verdadeiras, então uma das opostas é. Uma casa que veja as duas opostas perde o número.
    .spotting = Quando a coloração simples não bastar, comece um segundo grupo e procure uma unidade que tenha uma casa de cada.

technique-x-chain = Cadeia X
    .summary = Uma cadeia de um só número
    .idea = Um elo forte diz: se esta casa não é o número, aquela é. Um elo fraco diz: se esta é, aquela não é. Alterne-os, começando e terminando com um forte, e uma das duas pontas da cadeia tem de ser o número. As setas contínuas são elos fortes, e as tracejadas, fracos.
    .spotting = Marque as unidades onde um número tem dois lugares. Ligue aquelas cujas pontas se veem e observe o que as duas pontas da cadeia veem.

technique-xy-chain = Cadeia XY
    .summary = Uma cadeia de casas com dois candidatos
    .idea = Se a primeira casa não é Z, é o seu outro número. Isso tira um candidato da casa seguinte, que tira um da seguinte, até a última ser Z. Logo, uma ponta é Z, e uma casa que veja as duas pontas não pode ser Z.
    .spotting = Escolha uma casa com duas notas e suponha que ela seja uma delas. Salte por casas de duas notas até chegar ao número que deixou para trás.

technique-franken-fish = Peixe Franken
    .summary = Um peixe que também usa blocos
    .idea = Um peixe é só contagem: tantas unidades precisam do número, e todos os lugares delas ficam em outras tantas unidades. Nada obriga a que sejam linhas e colunas. Um peixe Franken tem um bloco de um lado ou dos dois, e muitas vezes barbatanas.
    .spotting = Quando faltar uma fila a um peixe, tente um bloco cujos lugares fiquem todos nas filas que cruzam o peixe.

technique-continuous-loop = Ciclo contínuo
    .summary = Uma cadeia que se fecha
    .idea = Quando elos fortes e fracos se alternam por toda a volta, o ciclo só tem dois estados, com verdadeiro e falso trocados. Assim, todo elo fraco tem uma ponta verdadeira. Os outros candidatos da casa desse elo, ou os outros lugares da sua unidade, são falsos.
    .spotting = Sempre que as duas pontas de uma cadeia se excluem, você tem um ciclo. Reveja cada elo fraco dele.

technique-aic = Cadeia alternada
    .summary = Elos fortes e fracos, em alternância
    .idea = Uma cadeia de inferência alternada (AIC) pode mudar de número dentro de uma casa. Os seus elos fortes são casas com dois candidatos e unidades com dois lugares. Se o início é falso, o fim é verdadeiro, então tudo o que conflita com os dois é falso.
    .spotting = Suponha que uma ponta de um elo forte seja falsa e siga o que isso força. A cada candidato verdadeiro, veja se ele e o início têm uma vítima em comum.

technique-grouped-loop = Ciclo com grupos
    .summary = Um ciclo que passa por grupos de casas
    .idea = Dois ou três lugares de um número, onde uma linha ou coluna cruza um bloco, podem servir de ponta de um elo: o número está em algum deles. Um ciclo com esses grupos funciona como qualquer outro, e cada elo fraco tem uma ponta verdadeira.
    .spotting = Procure unidades em que os lugares de um número formem dois aglomerados. Cada uma é um elo forte.

technique-grouped-aic = Cadeia com grupos
    .summary = Uma cadeia que passa por grupos de casas
    .idea = Dois ou três lugares de um número, onde uma linha ou coluna cruza um bloco, podem agir como um só: se os outros lugares da unidade são falsos, o número está entre eles, e as casas que veem todos o perdem. Como sempre, o início ou o fim da cadeia é verdadeiro.
    .spotting = Quando uma cadeia parar porque restam três lugares em uma unidade, veja se dois deles estão na mesma fila e no mesmo bloco.

technique-sue-de-coq = Sue de Coq
    .summary = Dois subconjuntos que se sobrepõem
    .idea = Duas ou três casas onde uma fila cruza um bloco têm pelo menos dois números a mais. Casas do resto da fila ficam com alguns desses números, e casas do resto do bloco, com outros, até haver tantas casas quantos números. Então todos os números são usados, cada um na sua fila ou no seu bloco.
    .spotting = Procure um cruzamento com quatro números em duas casas, ou cinco em três. Você precisa de uma casa com dois deles na fila, e de uma com outros dois no bloco.

technique-als-xz = ALS-XZ
    .summary = Dois conjuntos quase fechados
    .idea = Um conjunto quase fechado (ALS) é um grupo de casas de uma unidade com um número a mais do que casas. Tire qualquer número, e ele precisa de todos os outros. Se todo X de um conjunto vê todo X de outro, um deles fica sem X e, por isso, tem o seu Z. Uma casa que veja todos os Z dos dois perde o Z.
    .spotting = Uma casa com duas notas é o menor desses conjuntos. Comece por uma e procure um conjunto maior que tenha dois números em comum com ela.

technique-als-xy-wing = ALS-XY-Wing
    .summary = Três conjuntos quase fechados
    .idea = É um XY-Wing feito de conjuntos. Se o primeiro não tem Z, precisa de X, que então falta ao do meio. Este precisa de Y, que então falta ao último, e o último tem Z. Uma casa que veja todos os Z dos dois conjuntos das pontas perde o Z.
    .spotting = Ache dois conjuntos com um número e uma vítima em comum, e procure um terceiro ligado a cada um por um número diferente.

technique-death-blossom = Death Blossom
    .summary = Uma casa em que cada número fecha um conjunto
    .idea = Cada candidato de uma casa, o caule, vê todos os lugares desse número em um conjunto quase fechado, a sua pétala. Seja qual for o número do caule, uma pétala perde um número e precisa de todos os outros. Um candidato que todas as pétalas eliminariam assim é falso.
    .spotting = Escolha uma casa com três notas. Para cada uma, procure um conjunto pequeno que ela fecharia, e depois um número comum a todas as pétalas.

technique-als-chain = Cadeia ALS
    .summary = Uma cadeia por conjuntos quase fechados
    .idea = Um conjunto quase fechado é um elo forte entre quaisquer dois dos seus números: se não tem um, tem o outro. Por isso, pode entrar em uma cadeia alternada, ao lado de casas, unidades e grupos.
    .spotting = Quando uma cadeia tira um número de duas casas que têm três ao todo, elas se tornam um par nu. Continue por qualquer um dos números do par.

technique-cell-forcing-chain = Cadeia forçada por casa
    .summary = Todos os candidatos de uma casa concordam
    .idea = Uma casa tem de ser um dos seus candidatos. Siga uma cadeia a partir de cada um. Se todas eliminam o mesmo candidato, ele é falso, seja qual for o número da casa.
    .spotting = Escolha uma casa com três notas que iniciem, cada uma, uma cadeia. Pinte o que a primeira elimina e tente chegar a um desses candidatos pelas outras.

technique-unit-forcing-chain = Cadeia forçada por unidade
    .summary = Todos os lugares de um número concordam
    .idea = Uma linha, coluna ou bloco tem de ter um número em um dos seus lugares. Siga uma cadeia a partir de cada lugar. Se todas eliminam o mesmo candidato, ele é falso.
    .spotting = Escolha um número com três lugares em uma unidade, em casas com poucas notas, para que cada um force alguma coisa.

technique-dynamic-net = Rede dinâmica
    .summary = Uma hipótese que dá em um beco sem saída
    .idea = Suponha que um candidato seja verdadeiro e coloque os únicos que surgirem. Ao contrário de uma cadeia, cada um pode se apoiar em vários anteriores. Se alguma casa ficar sem número, ou algum número sem lugar, o candidato é falso.
    .spotting = Tente um candidato que force várias casas de uma vez. Trabalhe com cores ou notas, para poder desfazer tudo.

technique-nested-net = Rede aninhada
    .summary = Hipóteses dentro de uma hipótese
    .idea = Nos sudokus mais difíceis de todos, nenhuma hipótese chega a um beco sem saída só com únicos. Então, enquanto supõe uma coisa, suponha outra e refute-a. Cada resultado interno faz avançar a hipótese externa, até que ela também falhe. No fim, isso sempre funciona.
    .spotting = Pouca gente as encontra à mão. Comece onde uma hipótese decide mais coisas e mantenha por escrito a lista do que está supondo.

technique-odd-even = Par ou ímpar
    .summary = Uma casa marcada fica só com os ímpares, ou só com os pares
    .idea = Um círculo na casa diz que o número é ímpar, e um quadrado, que é par. Metade dos candidatos sai de uma vez.
    .spotting = Faça primeiro as notas das casas marcadas. As de um mesmo bloco logo esgotam os seus quatro ou cinco números.

technique-last-cell = Última casa de uma pista
    .summary = Uma pista com uma só casa vazia
    .idea = Quando só falta uma casa de uma pista, a regra diz o que ela pode ser. Em uma gaiola, é a soma menos os números que já estão lá.
    .spotting = Depois de colocar um número, observe cada gaiola, linha e ponto que o toca.

technique-cage-combination = Combinação de gaiola
    .summary = Poucos conjuntos de números dão a soma de uma gaiola
    .idea = Nenhum número se repete em uma gaiola, então uma soma muito pequena ou muito grande tem poucas combinações. Três casas que somam 23 só podem ser 6, 8 e 9.
    .spotting = Comece pelas gaiolas de duas casas com soma 3, 4, 16 ou 17, e pelas de três com 6, 7, 23 ou 24. Olhe de novo sempre que uma gaiola perder um candidato.

technique-thermo-bounds = Limites do termômetro
    .summary = Cada casa precisa de espaço abaixo e acima
    .idea = Os números crescem a partir do bulbo. Assim, a terceira casa é pelo menos 3, e uma casa com mais duas depois dela é no máximo 7.
    .spotting = Comece pelo termômetro mais longo. Conte para cima a partir do menor número possível no bulbo, e para baixo a partir do maior possível na ponta.

technique-arrow-bounds = Limites da seta
    .summary = A soma de uma seta tem de caber no círculo
    .idea = O círculo é no máximo 9, então os números da seta são pequenos. E três números diferentes somam pelo menos 6, então o círculo de uma seta longa é alto.
    .spotting = Procure setas longas cujas casas se vejam todas. Some o mínimo que elas podem valer.

technique-dot-pair = Par Kropki
    .summary = Cada número junto a um ponto precisa de um parceiro
    .idea = Um ponto branco une números consecutivos, e um preto, um número e o seu dobro. Um candidato sem parceiro do outro lado do ponto é falso. Por isso, 5, 7 e 9 nunca ficam junto a um ponto preto.
    .spotting = Comece pelos pontos pretos e pelos pontos seguidos em uma linha, coluna ou bloco.

technique-xv-pair = Par XV
    .summary = Dois números que somam 5 ou 10
    .idea = Um V une 1 e 4, ou 2 e 3. Um X une dois números diferentes que somam 10, portanto nunca um 5.
    .spotting = Comece por cada V. Dois na mesma linha, coluna ou bloco esgotam os números de 1 a 4.

technique-negative-constraint = Restrição negativa
    .summary = A falta de ponto ou letra também é pista
    .idea = Se todos os pontos ou letras estão marcados, duas vizinhas sem marca não podem ter essa relação. Uma casa que é 4 ou 5 não deixa nenhum dos dois para uma vizinha que não pode ser consecutiva.
    .spotting = Olhe em volta de cada número que colocar e de cada casa com só dois ou três candidatos.

technique-whisper-high-low = Altos e baixos nos sussurros
    .summary = Não há 5, e altos e baixos se alternam
    .idea = Na linha, a diferença entre vizinhos é de pelo menos 5. Nenhum número fica tão longe do 5, e cada passo salta da faixa de 1 a 4 para a de 6 a 9, ou o contrário. O 4 precisa de um 9 ao lado, e o 6, de um 1.
    .spotting = Pinte a linha casa sim, casa não. Aí, um só número nela diz qual é a cor dos altos.

technique-renban-run = Sequência renban
    .summary = A linha tem uma sequência de números consecutivos
    .idea = Uma linha de quatro casas com um 2 vai de 1 a 4, ou de 2 a 5. Os números fora de todas as sequências que ainda cabem podem sair.
    .spotting = Observe as linhas que já têm um número, ou em que um número do meio não cabe em lugar nenhum.

technique-palindrome = Palíndromo
    .summary = As casas opostas da linha são iguais
    .idea = A linha se lê igual nos dois sentidos. Assim, cada casa só pode ter um candidato que a oposta também tenha.
    .spotting = Forme pares de casas, das pontas para o meio, e compare as notas.

technique-between-bounds = Limites entre círculos
    .summary = A linha fica estritamente entre os seus círculos
    .idea = Por isso, a linha nunca tem o menor nem o maior número, e os círculos precisam de diferença suficiente para todos os números dela.
    .spotting = Conte de quantos números diferentes a linha precisa e veja que pares de círculos deixam esse espaço.

technique-region-sum = Somas iguais
    .summary = Uma linha tem a mesma soma em cada região
    .idea = Um trecho de uma casa vale no máximo 9, e um de três, pelo menos 6. Cada trecho fica limitado ao que os outros podem somar.
    .spotting = Compare o trecho mais curto da linha com o mais longo.

technique-sandwich-sum = Soma sanduíche
    .summary = A soma diz a distância entre o 1 e o 9
    .idea = Com soma 0, eles ficam lado a lado; com 35, nas duas pontas. Qualquer outra exige uma certa quantidade de casas entre eles, com poucas formas de preencher.
    .spotting = Comece pelas somas maiores e menores, e marque as casas que não podem ser 1 nem 9.

technique-little-killer-sum = Soma little killer
    .summary = A soma de uma diagonal limita os seus números
    .idea = Os números podem se repetir na diagonal, mas não dentro de um bloco. Uma soma perto do mínimo ou do máximo possível deixa poucos candidatos em cada casa.
    .spotting = Divida a diagonal por blocos e some o mínimo e o máximo que cada parte pode valer.

technique-quadruple = Quádruplo
    .summary = Quatro casas têm de conter os números do seu círculo
    .idea = Se um número da lista só cabe em uma das quatro casas, é nela que ele vai. Se há apenas tantas casas quantos números a colocar, nada mais cabe nelas.
    .spotting = Olhe primeiro para os círculos com três ou quatro números.

technique-innie = Innie
    .summary = A casa que sobra das gaiolas de uma unidade
    .idea = Uma linha, coluna ou bloco soma 45. Se as gaiolas de dentro cobrem todas as casas menos uma, essa casa é 45 menos as somas delas. Duas unidades dão 90, e assim por diante.
    .spotting = Procure um bloco, ou uma linha da borda, que poucas gaiolas atravessem.

technique-outie = Outie
    .summary = A casa de gaiola que fica para fora de uma unidade
    .idea = Se algumas gaiolas cobrem uma linha, coluna ou bloco e só mais uma casa, essa casa é o total delas menos 45.
    .spotting = Siga as bordas dos blocos e procure uma que só uma gaiola atravesse, e por uma só casa.

technique-must-hold = Número obrigatório
    .summary = Todas as formas de preencher uma pista usam um certo número
    .idea = Se toda combinação de uma gaiola tem um 9, uma casa que veja todos os lugares do 9 na gaiola não pode ser 9.
    .spotting = Liste as combinações de uma gaiola e procure um número que esteja em todas.

technique-renban-digits = Números obrigatórios no renban
    .summary = Certos números estão em toda sequência que cabe na linha renban
    .idea = Uma linha de cinco casas sempre tem um 5. Uma casa que veja todos os lugares de um número assim na linha não pode tê-lo.
    .spotting = Observe as linhas longas e os números do meio das suas sequências.

technique-crossover = Eliminação cruzada
    .summary = Uma casa vê todos os lugares de um número em uma unidade
    .idea = Ela pode vê-los de modos diferentes: um pela linha, outro por uma diagonal ou por um salto de cavalo. Seja qual for o lugar do número, essa casa não pode tê-lo.
    .spotting = Ache um número com dois ou três lugares em uma unidade e veja que casas veem todos eles.

technique-cage-split = Divisão de gaiola
    .summary = A regra do 45 dá a soma de parte de uma gaiola
    .idea = Onde a borda de uma unidade corta uma gaiola, as outras gaiolas podem fixar a soma de um lado. Cada parte passa a ser uma gaiola menor, com menos combinações.
    .spotting = Procure uma unidade cuja borda só uma gaiola grande atravesse.

technique-innies = Innies
    .summary = As poucas casas que sobram das gaiolas de uma unidade
    .idea = Conte 45 para cada uma de algumas linhas, colunas ou blocos, e subtraia as gaiolas de dentro. As casas que sobram têm soma conhecida e funcionam como uma gaiola.
    .spotting = Tente cada bloco e cada faixa de linhas ou colunas a partir de uma borda. Guarde as somas de até quatro casas.

technique-outies = Outies
    .summary = As poucas casas de gaiola que ficam para fora de uma unidade
    .idea = Some as gaiolas que cobrem algumas linhas, colunas ou blocos e tire 45 por unidade. O resultado é a soma das casas que ficam para fora. Elas podem repetir um número, a menos que se vejam.
    .spotting = Tente cada bloco e cada faixa de linhas ou colunas a partir de uma borda.

technique-hidden-window = Janela oculta
    .summary = O Windoku tem mais cinco grupos de nove
    .idea = Três linhas têm cada número três vezes, e as suas duas janelas ficam com dois de cada. Logo, as nove casas ao lado das janelas têm cada número uma vez. O mesmo vale para as colunas e para as nove casas que sobram no fim.
    .spotting = Pinte os cinco grupos e use cada um como se fosse um bloco.

technique-law-of-leftovers = Lei das sobras
    .summary = O que fica para fora de algumas linhas é igual ao que falta
    .idea = Três linhas têm os mesmos números que três regiões. Tirando as casas em comum, as outras casas das linhas têm os mesmos números que as outras casas das regiões.
    .spotting = Trace uma divisória entre duas linhas ou colunas, e procure uma que poucas casas das regiões ultrapassem.

technique-each-way = Formas de preencher uma pista
    .summary = Todas as formas de preencher uma pista eliminam a mesma coisa
    .idea = Liste as formas de preencher uma pista, casa por casa. Um candidato que nenhuma forma usa é falso, assim como um que todas veem.
    .spotting = Escolha uma pista com poucos candidatos e observe as casas que veem várias casas dela.

technique-innies-and-outies = Innies e outies
    .summary = As casas que sobram equilibram as que ficam para fora
    .idea = A regra do 45 pode deixar casas tanto dentro quanto fora. As duas somas têm então uma diferença conhecida, e uma diferença grande limita as duas.
    .spotting = Procure uma borda com uma ou duas casas sobrando de cada lado.

technique-clue-conflict = Conflito de pista
    .summary = Uma forma de preencher uma pista estragaria algo ao lado
    .idea = Uma gaiola não pode ser 1 e 4 se isso deixar uma casa próxima sem número, ou uma linha sem lugar para o 1. Risque essas formas e veja em que as outras concordam.
    .spotting = Procure casas com dois candidatos que vejam uma gaiola inteira.

technique-clue-pair = Duas pistas juntas
    .summary = Há poucas formas de satisfazer duas pistas ao mesmo tempo
    .idea = As formas de preencher pistas vizinhas não podem entrar em conflito. Uma gaiola de soma 5 tem um 1 ou um 2, então uma gaiola ao lado não pode ter os dois.
    .spotting = Escolha duas pistas na mesma linha, coluna ou bloco e compare as combinações de uma com as da outra.

technique-long-sum = Soma longa
    .summary = Muitas pistas e unidades juntas deixam pouca liberdade
    .idea = Some e subtraia os totais de muitas pistas e unidades. Se as casas restantes têm de somar quase o mínimo ou o máximo possível, cada uma tem poucos candidatos.
    .spotting = Procure pistas todas muito altas ou muito baixas, que quase preencham algumas unidades.

technique-clue-forcing-chain = Cadeia forçada por pistas
    .summary = Uma hipótese leva, de pista em pista, a um beco sem saída
    .idea = Suponha que um candidato seja verdadeiro. Cada passo decorre do anterior, por um único ou por uma pista, até uma casa ficar sem número ou um número sem lugar. Logo, o candidato é falso.
    .spotting = Comece por uma casa comum a duas pistas e com poucos candidatos.

technique-clue-net = Rede por pistas
    .summary = Uma hipótese se espalha por várias pistas até um beco sem saída
    .idea = É uma cadeia forçada cujos passos podem usar qualquer um dos anteriores. A hipótese torna o sudoku impossível, então é falsa.
    .spotting = É o último recurso. Tente os candidatos que decidem mais pistas e anote o que decorre deles.
