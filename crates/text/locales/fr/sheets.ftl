sheet-default-title = Sudoku
sheet-solutions-heading = { $title } · Solutions
sheet-key-heading = { $title } · Corrigé
sheet-caption = N° { $number } · { $level }
sheet-number = N° { $number }
sheet-caption-title = { $start } · { $title }
sheet-caption-setter = { $start } · par { $author }
sheet-caption-title-and-setter = { $start } · { $title }, par { $author }
sheet-no-rules = L’auteur n’a pas donné de règles.
sheet-no-solution = L’auteur n’a pas donné de solution.
sheet-missing-character = { $mark } remplace un caractère que Nonet ne peut pas imprimer.
sheet-pupil-name = Nom
sheet-credit = Créé avec Nonet
sheet-set = Série { $code }
sheet-variant-set = Série { $code } · { $kind }
sheet-page = Page { $number }
sheet-code-caption = Indices à scanner
sheet-drawn-code-caption = Scannez pour jouer
image-solution-caption = { $start } · Solution
paper-name =
    { $paper ->
        [letter] Lettre US
        [a5] A5
        [half-letter] Demi-lettre
        [six-by-nine] 6×9 po
       *[a4] A4
    }

cover-count =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
cover-count-of = { cover-count } · { $name }
cover-count-range = { cover-count } · niveaux { $first } à { $last }
book-rules-heading = Comment jouer
book-own-rules = Remplissez chaque ligne, chaque colonne et chaque région délimitée pour que chaque chiffre y figure une fois. Si une grille a d’autres règles, elles sont indiquées dessous.
book-one-solution = Chaque grille a une seule solution, et le raisonnement suffit pour la trouver. Vous n’avez jamais à deviner.
book-advice = Cherchez un chiffre qui n’a plus qu’une place dans une ligne, une colonne ou un bloc, ou une case où un seul chiffre convient. Quand il n’y en a plus, notez au crayon les chiffres encore possibles dans chaque case, et barrez-les au fil de vos déductions.
book-codes = Si vous bloquez, scannez le code près de la grille. Elle s’ouvre dans Nonet, dont les indices expliquent l’étape suivante.
book-solutions = Les solutions sont à la fin.
book-level = { $level }. { $summary }.

example-step = Dans cet exemple : { $text }
example-spotting = Comment la repérer : { $text }
example-key-place = Sur l’image, les cases utiles sont grisées, et le chiffre à écrire est sur un disque sombre.
example-key-remove = Sur l’image, les petits chiffres sont les candidats. Ceux du motif sont entourés, et ceux qu’il élimine sont barrés.

order-count = Un PDF contient de 1 à 1 000 grilles, et non { $count }.
order-per-page = Une page contient 1, 2, 4 ou 6 grilles, et non { $count }.
order-no-level = Choisissez au moins un niveau.
order-mixed-class-set = Une série de classe demande au moins un élève par niveau ou par grille.
order-long-title = Un titre compte au plus { $limit } caractères.
order-character = Le titre contient { $character }, absent de la police des feuilles ; elle couvre les lettres latines, grecques et cyrilliques, les kana, et les kanji et hanzi courants.
order-font-failed = La police du japonais ou du chinois doit être téléchargée une fois ; vérifiez votre connexion.
order-site = L’adresse du site doit commencer par https:// ou http://, ne contenir ni espace, ni ?, ni #, et compter au plus 100 caractères.
order-code = Ce code de série est mal saisi, correspond à une autre taille, règle ou technique que celle choisie, ou vient d’une version de Nonet qui créait d’autres grilles.
order-code-source = Un code qui commence par 0 ou C0 demande les grilles qui ont servi à l’imprimer, et les autres n’en acceptent aucune.
order-improper = Impossible d’imprimer la grille { $number } : { LOWER_FIRST($reason) }
order-drawn-class-set = Nonet ne sait pas appliquer les règles de cette grille, et ne peut donc pas la déguiser pour une série de classe.
order-technique = Aucune grille de cette taille et de cette règle n’a été trouvée pour cette technique : { $technique }. Choisissez un autre type ou une autre technique.
order-long-link = Le lien de la grille { $number } est trop long pour que son code QR tienne. Imprimez moins de grilles par page, ou retirez les codes.
order-long-rules = Les règles de la grille { $number } sont trop longues pour tenir. Imprimez moins de grilles par page.
