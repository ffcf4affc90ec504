# Shown when the wasm cannot run. `assets/page/notices.js` reads a translation of these without Fluent,
# so each is one line of plain text.
notice-loading = Nonet is loading. If this stays, check your connection, and that your browser allows JavaScript and WebAssembly.
notice-old-browser = This browser is too old to draw Nonet's board. Update it. Your saved games are untouched.
notice-no-wasm = This browser cannot run Nonet, which needs WebAssembly with SIMD. Update the browser, or turn off any lockdown mode for this site. Your saved games are untouched.
notice-widget-link = Play this Sudoku in Nonet
notice-widget-failed = It did not start here: check your connection, and that your browser has WebAssembly with SIMD.
