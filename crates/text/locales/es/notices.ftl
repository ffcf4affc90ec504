notice-loading = Nonet se está cargando. Si este aviso no desaparece, revisa tu conexión y comprueba que tu navegador permite JavaScript y WebAssembly.
notice-old-browser = Este navegador es demasiado antiguo para dibujar el tablero de Nonet. Actualízalo. Tus partidas guardadas siguen intactas.
notice-no-wasm = Este navegador no puede ejecutar Nonet, que necesita WebAssembly con SIMD. Actualiza el navegador o, si usas un modo de aislamiento, desactívalo para este sitio. Tus partidas guardadas siguen intactas.
notice-widget-link = Juega este sudoku en Nonet
notice-widget-failed = Aquí no se pudo iniciar: revisa tu conexión y comprueba que tu navegador admite WebAssembly con SIMD.
