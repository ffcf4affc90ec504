notice-loading = Nonet se charge. Si ce message reste affiché, vérifiez votre connexion, et que votre navigateur autorise JavaScript et WebAssembly.
notice-old-browser = Ce navigateur est trop ancien pour afficher la grille de Nonet. Mettez-le à jour. Vos parties enregistrées sont intactes.
notice-no-wasm = Ce navigateur ne peut pas exécuter Nonet, qui a besoin de WebAssembly avec SIMD. Mettez le navigateur à jour, ou désactivez pour ce site un éventuel mode Isolement. Vos parties enregistrées sont intactes.
notice-widget-link = Jouer à ce Sudoku dans Nonet
notice-widget-failed = Le jeu n’a pas démarré ici : vérifiez votre connexion, et que votre navigateur prend en charge WebAssembly avec SIMD.
