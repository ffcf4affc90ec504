rule-plain = Preencha cada linha, coluna e bloco com os números de 1 a { $total }.
rule-jigsaw = Preencha cada linha, coluna e região contornada com os números de 1 a { $total }.
rule-of-clue =
    { $kind ->
        [rising-diagonal] Nenhum número se repete em uma diagonal marcada.
        [falling-diagonal] Nenhum número se repete em uma diagonal marcada.
        [extra-region] Nenhum número se repete em uma região sombreada.
        [disjoint-groups] Casas na mesma posição dos seus blocos têm números diferentes.
        [anti-knight] Casas a um salto de cavalo uma da outra têm números diferentes.
        [anti-king] Casas que se tocam pelo canto têm números diferentes.
        [killer] Os números de uma gaiola não se repetem e somam o valor indicado no canto.
        [little-killer] Um valor com uma seta é a soma da diagonal apontada, onde os números podem se repetir.
        [sandwich] Um valor ao lado de uma linha ou coluna é a soma dos números entre o 1 e o { $total } dela.
        [arrow] Os números ao longo de uma seta somam o valor do seu círculo.
        [thermo] Em um termômetro, os números crescem a partir do bulbo.
        [white-dot] Em um ponto branco, a diferença entre os números é 1, ou o valor indicado nele.
        [black-dot] Em um ponto preto, um número é o dobro do outro, ou tantas vezes o outro quantas o ponto indicar.
        [non-consecutive] Números em casas com um lado em comum, sem ponto entre elas, não são consecutivos.
        [negative-ratio] Em duas casas com um lado em comum, sem ponto entre elas, nenhum número é o dobro do outro.
        [xv] Os números ligados por um X somam 10, e por um V, 5.
        [negative-xv] Todos os X e V estão marcados.
        [renban] Uma linha roxa tem números consecutivos, em qualquer ordem.
        [whispers] Em uma linha verde, a diferença entre vizinhos é de pelo menos { $limit }, ou do valor indicado nela.
        [palindrome] Uma linha cinza se lê igual nos dois sentidos.
        [between-line] Os números de uma linha que une dois círculos ficam entre os valores deles.
        [region-sum] As bordas cortam uma linha azul em trechos de somas iguais.
        [odd] Um círculo cinza tem um número ímpar.
        [even] Um quadrado cinza tem um número par.
        [quadruple] Os números de um círculo pequeno aparecem nas casas em volta dele.
       *[other-kind] Há uma regra chamada { $kind }.
    }
rule-of-bare-clue =
    { $kind ->
        [white-dot] Em um ponto branco, a diferença entre os números é 1.
        [black-dot] Em um ponto preto, um número é o dobro do outro.
        [killer] Os números de uma gaiola não se repetem.
       *[whispers] Em uma linha verde, a diferença entre vizinhos é de pelo menos { $limit }.
    }
rule-some-marks = Nem todos os pares que cumprem a regra estão marcados.
