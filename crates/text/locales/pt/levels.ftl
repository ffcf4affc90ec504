level-easy = Fácil
level-easy-description = Tranquilo: um número de cada vez
level-medium = Médio
level-medium-description = Olho vivo: blocos contra linhas
level-hard = Difícil
level-hard-description = Notas ajudam: pares e trios
level-expert = Expert
level-expert-description = Padrões: X-Wing e companhia
level-master = Mestre
level-master-description = Cadeias: uma coisa leva a outra
level-extreme = Extremo
level-extreme-description = Hipóteses: siga cada caso até o fim
level-unrated = Sem nível

tint-blue = azul
tint-amber = âmbar
tint-green = verde
tint-purple = roxo
