rule-plain = Placez les chiffres de 1 à { $total } dans chaque ligne, chaque colonne et chaque bloc.
rule-jigsaw = Placez les chiffres de 1 à { $total } dans chaque ligne, chaque colonne et chaque région délimitée.
rule-of-clue =
    { $kind ->
        [rising-diagonal] Aucun chiffre ne se répète sur une diagonale marquée.
        [falling-diagonal] Aucun chiffre ne se répète sur une diagonale marquée.
        [extra-region] Aucun chiffre ne se répète dans une région grisée.
        [disjoint-groups] Les cases à la même place dans leur bloc ont des chiffres différents.
        [anti-knight] Deux cases à un saut de cavalier ont des chiffres différents.
        [anti-king] Deux cases qui se touchent par un coin ont des chiffres différents.
        [killer] Les chiffres d’une cage sont différents, et leur somme est inscrite dans son coin.
        [little-killer] Un nombre fléché est la somme de sa diagonale, où les chiffres peuvent se répéter.
        [sandwich] Un nombre au bord d’une ligne ou d’une colonne est la somme des chiffres entre son 1 et son { $total }.
        [arrow] La somme des chiffres d’une flèche donne le nombre de son cercle.
        [thermo] Les chiffres d’un thermomètre augmentent à partir du bulbe.
        [white-dot] Deux chiffres reliés par un point blanc diffèrent de 1, ou du nombre qui y est inscrit.
        [black-dot] Autour d’un point noir, un chiffre vaut l’autre multiplié par 2, ou par le nombre inscrit dans le point.
        [non-consecutive] Dans deux cases voisines par un côté et sans point entre elles, les chiffres ne sont pas consécutifs.
        [negative-ratio] Dans deux cases voisines par un côté et sans point entre elles, aucun chiffre n’est le double de l’autre.
        [xv] Deux chiffres reliés par un X ont pour somme 10 ; par un V, 5.
        [negative-xv] Tous les X et les V sont indiqués.
        [renban] Une ligne violette contient des chiffres consécutifs, dans n’importe quel ordre.
        [whispers] Sur une ligne verte, deux voisins diffèrent d’au moins { $limit }, ou d’au moins le nombre qu’elle porte.
        [palindrome] Une ligne grise se lit de la même façon dans les deux sens.
        [between-line] Les chiffres d’une ligne qui relie deux cercles sont strictement compris entre ceux des cercles.
        [region-sum] Les bordures coupent une ligne bleue en tronçons de même somme.
        [odd] Un cercle gris contient un chiffre impair.
        [even] Un carré gris contient un chiffre pair.
        [quadruple] Les chiffres d’un petit cercle figurent dans les cases qui l’entourent.
       *[other-kind] La grille a une règle nommée { $kind }.
    }
rule-of-bare-clue =
    { $kind ->
        [white-dot] Deux chiffres reliés par un point blanc diffèrent de 1.
        [black-dot] Autour d’un point noir, un chiffre est le double de l’autre.
        [killer] Les chiffres d’une cage sont différents.
       *[whispers] Sur une ligne verte, deux voisins diffèrent d’au moins { $limit }.
    }
rule-some-marks = Les paires qui conviennent ne sont pas toutes marquées.
