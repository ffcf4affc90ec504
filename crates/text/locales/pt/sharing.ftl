backup-importing = Importando…
backup-purpose = Os seus jogos, estatísticas e ajustes ficam só neste navegador. Exporte tudo em um arquivo, para guardar ou levar a outro dispositivo.
backup-only-adds = Importar acrescenta jogos aos que já estão aqui e nunca remove nenhum.
backup-installed-apart = Este app os guarda separados dos do Safari: para trazer aqueles, exporte lá e importe aqui.
import = Importar
export = Exportar
backup-saved =
    { $count ->
        [1] 1 jogo salvo em { $name }.
       *[other] { $count } jogos salvos em { $name }.
    }
backup-incomplete = Não foi possível acessar o resto: { LOWER_FIRST($reason) }
backup-too-large = Um backup pode ter no máximo { $limit } MB.
backup-progress = Importando: { $count } de { $total }…
backup-imported =
    { $count ->
        [1] 1 jogo importado; já havia { $known-count } aqui.
       *[other] { $count } jogos importados; já havia { $known-count } aqui.
    }
backup-set-aside =
    { $count ->
        [1] Um estava danificado e foi posto de lado em “Seus jogos”.
       *[other] { $count } estavam danificados e foram postos de lado em “Seus jogos”.
    }
backup-settings-taken = Os ajustes do backup já estão em uso.
backup-keep-settings = Manter meus ajustes anteriores
backup-settings-kept = Os seus ajustes anteriores estão de volta.
backup-stopped =
    { $count ->
        [1] A importação parou depois de 1 jogo: { LOWER_FIRST($reason) }
       *[other] A importação parou depois de { $count } jogos: { LOWER_FIRST($reason) }
    }

embed-this = Este
embed-fresh = Um novo
embed-daily = Do dia
embed-frame = Frame
embed-script = Script
embed-mail = E-mail
puzzle = Sudoku
level = Nível
theme = Tema
embed-accent = Destaque
embed-caption = Legenda
embed-hints = Dicas
embed-hints-detail = Os leitores podem pedir o próximo passo
embed-snippet = Código
embed-code = Código para copiar
embed-mail-advice = Um e-mail não executa widgets. Salve a imagem, ponha-a na sua newsletter e associe a ela este link.
preview = Prévia

copied = Copiado.
copy-refused = O navegador não permitiu a cópia. Selecione o texto e copie manualmente.
saved-as = Salvo como { $name }.
file-ready = O arquivo { $name } está pronto.
file-not-saved = O arquivo { $name } não foi salvo.
file-save = Salvar…

share = Compartilhar
embed = Incorporar
back-up = Backup

share-puzzle = O sudoku
my-position = Minha posição
share-link = Link
share-sudokupad = SudokuPad
share-fpuzzles = f-puzzles
share-line = Uma linha
share-grid = Grade
share-candidates = Candidatos
share-what = O que compartilhar
share-format = Como
share-text = Texto para compartilhar
share-send = Enviar…
copy = Copiar
save-solution = Solução
save-solution-detail = A imagem salva mostra a resposta
save-png = Salvar PNG
save-svg = Salvar SVG

embed-image-alt = { $name }: jogue no Nonet
embed-image-needs-puzzle = Uma imagem mostra um só sudoku, então escolha “Este”.

share-result = Enviar resultado
share-result-safe = O link abre o sudoku em branco, então não revela nada.

embed-more = Cores, fonte e controles
embed-own-colours = Cores da minha página
embed-own-colours-detail = Elas são ajustadas até ficarem legíveis
embed-background = Fundo
embed-text-colour = Texto
embed-font = Fonte, como Georgia, serif
embed-clock = Relógio
embed-clock-detail = O tempo somado de todas as visitas
embed-check-detail = Marca os números errados
embed-level-choice = Escolha de nível
embed-level-choice-detail = Para um sudoku novo ou do dia
embed-open-link-detail = Leva o jogo do leitor para o app
