notice-loading = O Nonet está carregando. Se este aviso não desaparecer, verifique a conexão e se o navegador permite JavaScript e WebAssembly.
notice-old-browser = Este navegador é antigo demais para desenhar o tabuleiro do Nonet. Atualize-o. Os seus jogos salvos continuam intactos.
notice-no-wasm = Este navegador não consegue executar o Nonet, que precisa de WebAssembly com SIMD. Atualize o navegador ou, se usar um modo de bloqueio, desative-o para este site. Os seus jogos salvos continuam intactos.
notice-widget-link = Jogue este sudoku no Nonet
notice-widget-failed = Não foi possível iniciá-lo aqui: verifique a conexão e se o navegador tem WebAssembly com SIMD.
