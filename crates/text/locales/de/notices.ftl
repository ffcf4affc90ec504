notice-loading = Nonet wird geladen. Bleibt dieser Hinweis stehen, prüfe deine Verbindung und ob dein Browser JavaScript und WebAssembly erlaubt.
notice-old-browser = Dieser Browser ist zu alt, um das Spielfeld von Nonet darzustellen. Aktualisiere ihn. Deine gespeicherten Spiele bleiben erhalten.
notice-no-wasm = Dieser Browser kann Nonet nicht ausführen, denn es braucht WebAssembly mit SIMD. Aktualisiere den Browser oder schalte einen etwaigen Blockierungsmodus für diese Website aus. Deine gespeicherten Spiele bleiben erhalten.
notice-widget-link = Dieses Sudoku in Nonet spielen
notice-widget-failed = Das Spiel ist hier nicht gestartet: Prüfe deine Verbindung und ob dein Browser WebAssembly mit SIMD unterstützt.
