colour-blue = azul
colour-orange = naranja
colour-green = verde
colour-pink = rosa
colour-yellow = amarillo
colour-purple = morado

save-newer = Se guardó con una versión más reciente de Nonet.
save-summary-damaged = Su resumen está dañado.
save-entry-damaged = La entrada { $number } de su historial está dañada.
save-incomplete = Su historial está incompleto.

backup-foreign = Esto no es una copia de seguridad de Nonet.
backup-newer = Esta copia se hizo con una versión más reciente de Nonet.
backup-damaged = Esta copia está dañada o incompleta.
