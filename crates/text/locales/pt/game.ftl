colour-blue = azul
colour-orange = laranja
colour-green = verde
colour-pink = rosa
colour-yellow = amarelo
colour-purple = roxo

save-newer = Ele foi salvo por uma versão mais nova do Nonet.
save-summary-damaged = O resumo está danificado.
save-entry-damaged = O item { $number } do histórico está danificado.
save-incomplete = O histórico está incompleto.

backup-foreign = Isto não é um backup do Nonet.
backup-newer = Este backup foi feito por uma versão mais nova do Nonet.
backup-damaged = Este backup está danificado ou incompleto.
