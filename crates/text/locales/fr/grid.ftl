cell-name = ligne { $row }, colonne { $column }
row-name = la ligne { $number }
column-name = la colonne { $number }
box-name =
    { $number ->
        [1] le bloc en haut à gauche
        [2] le bloc en haut au centre
        [3] le bloc en haut à droite
        [4] le bloc du milieu à gauche
        [5] le bloc central
        [6] le bloc du milieu à droite
        [7] le bloc en bas à gauche
        [8] le bloc en bas au centre
       *[9] le bloc en bas à droite
    }
small-box-name = { box-name }

puzzle-bad-character = Le caractère n° { $number } est { $character }, qui n’est ni un chiffre ni une case vide.
puzzle-wrong-length = Une grille a 81 cases, et celle-ci en a { $count }.
puzzle-unreadable = La grille est illisible.
puzzle-wrong-size = La grille a un côté de { $number }, et Nonet accepte 4, 6, 8, 9, 12 ou 16.
link-unknown-rule = Il contient une règle nommée « { $name } », que cette version de Nonet ne connaît pas.
link-puzzle-damaged = Sa grille est endommagée ou tronquée.
link-drawing-damaged = Son dessin est endommagé ou tronqué.
link-progress-damaged = Ses chiffres ou ses notes sont endommagés ou tronqués.
unit-has-digit-twice = { UPPER_FIRST($unit) } contient plusieurs { $digit }.

list-comma = { $items }, { $next }
list-and = { $items } et { $last }
list-or = { $items } ou { $last }
list-sentences = { $text } { $sentence }

number-group-mark = {"\u00A0"}
number-decimal-mark = ,
