level-easy = Fácil
level-easy-description = Con calma: número a número
level-medium = Medio
level-medium-description = Más vista: cajas y líneas
level-hard = Difícil
level-hard-description = Con notas: pares y tríos
level-expert = Experto
level-expert-description = Patrones: X-Wing y familia
level-master = Maestro
level-master-description = Cadenas: una cosa lleva a otra
level-extreme = Extremo
level-extreme-description = Hipótesis: cada caso hasta el final
level-unrated = Sin nivel

tint-blue = azul
tint-amber = ámbar
tint-green = verde
tint-purple = morado
