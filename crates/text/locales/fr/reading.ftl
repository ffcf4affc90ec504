read-nothing = Le texte ne contient aucune grille.
read-stray-line = Cette ligne n’est pas une grille.
read-wrong-rows =
    { $count ->
        [one] La grille a { $count } ligne, et il en faut 9.
       *[other] La grille a { $count } lignes, et il en faut 9.
    }
read-ragged = { UPPER_FIRST($rows) } ; il en faut 9 par ligne.
read-ragged-row =
    { $count ->
        [one] la ligne { $row } a { $count } case
       *[other] la ligne { $row } a { $count } cases
    }
read-ragged-rows = { $rows }, et { $next }
read-bad-character = La case ligne { $row }, colonne { $column } contient { $character }, qui n’est ni un chiffre ni une case vide.
read-rounded = Un tableur a arrondi la grille en notation scientifique, et ses chiffres sont perdus ; importez la colonne comme du texte.
read-short-link = C’est un lien court : la grille est sur le serveur du site { $site }, pas dans le lien.
read-cut-link = Le lien contient { $count } cases, et une grille en a 81 ; il a peut-être été tronqué.
read-variant = C’est une variante ({ $variant }), sous une forme que Nonet ne peut pas lire ici.
read-damaged-link = Le lien est endommagé ou tronqué.
read-damaged-game = La partie enregistrée est endommagée ou tronquée.
read-damaged-candidates = La liste des candidats éliminés est endommagée ou tronquée.
read-damaged-format = Le contenu { $format } est endommagé ou tronqué.
read-unsupported-seed = Nonet ne peut pas lire les graines aléatoires de Solo ; exportez la grille en 81 chiffres.
read-unsupported-state = Nonet ne peut pas lire les codes d’état de sudoku.coach ; exportez la grille en 81 chiffres.
read-too-long = Ce contenu dépasse la limite de 20 Mo.
read-not-text = Ce n’est pas un fichier texte ; si c’est l’image d’une grille, scannez-la.
read-needs-candidates = Cette grille n’a une solution unique que si ses candidats servent de contraintes, comme au Sukaku ; ses seuls chiffres en laissent plusieurs.

read-unknown-rule = Nonet ne sait pas appliquer cette variante ({ $rule }).
read-other-solution = La solution fournie diffère de celle de Nonet en { $place } : la grille a peut-être une règle que Nonet ne sait pas appliquer.
read-bad-clue = La contrainte n° { $number } de type « { $kind } » est illisible.
read-cages-overlap = Deux cages se chevauchent en { $place }.
read-too-many-clues = La grille dépasse la limite de { $limit } contraintes.
read-wrong-size = La grille a un côté de { $number }, et Nonet accepte 4, 6, 8, 9, 12 ou 16.
read-wrong-row =
    { $count ->
        [one] La ligne { $row } a { $count } case, et il en faut { $total }.
       *[other] La ligne { $row } a { $count } cases, et il en faut { $total }.
    }
read-wrong-cells =
    { $count ->
        [one] La grille a { $count } case, et il en faut { $total }.
       *[other] La grille a { $count } cases, et il en faut { $total }.
    }
read-wrong-region =
    { $count ->
        [one] La région qui contient { $place } a { $count } case, et il en faut { $total }.
       *[other] La région qui contient { $place } a { $count } cases, et il en faut { $total }.
    }
read-high-given = { $place } contient { $number }, et le plus grand chiffre est { $limit }.
read-bad-symbol = { $place } contient { $symbol }, qui n’est pas un chiffre de cette grille.
read-ambiguous-zero = On ne sait pas si 0 est ici un chiffre ou une case vide ; notez chaque case vide par un point, et comptez à partir de 0 ou de 1.
read-damaged-line = La grille sur une ligne est endommagée ou tronquée.
read-damaged-json = Le JSON de la grille est endommagé ou tronqué.
read-too-large = Le JSON de la grille dépasse la limite de 2 Mo.
