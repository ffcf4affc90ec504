### Tables pour FORM. Un nom porte son article, sauf en notation (r5c8).

# Après « de », répété devant chaque terme d’une liste.
form-de =
    ^le > du
    ^les > des
    ^la > de la
    ^ > de
    le bloc > du bloc
    la ligne > de la ligne
    la colonne > de la colonne
    la région > de la région
    la case > de la case
    les cases > des cases

# Après « l’une » : « des cases encadrées », « des cases r3c9,r5c1 ».
form-parmi =
    ^les > des
    ^ > des cases

# Un lieu : « en ligne 4, colonne 2 », « dans la case A », « en r5c8 ».
form-en =
    ^la case ligne > en ligne
    ^les cases ligne > en ligne
    ^les cases colonne > en colonne
    ^la case colonne > en colonne
    ^la ligne > en ligne
    ^la colonne > en colonne
    ^les lignes > en lignes
    ^les colonnes > en colonnes
    ^la > dans la
    ^le > dans le
    ^les > dans les
    ^l’une > dans l’une
    ^ > en
    la case ligne > en ligne
    les cases ligne > en ligne

# Des cases que leur unité permet de nommer par leurs seules lignes ou colonnes, comme sujet.
form-sujet =
    ^les lignes > les cases des lignes
    ^les colonnes > les cases des colonnes

# Une longue liste ne dit « les cases » qu’une fois, en tête.
form-tete =
    ^la case ligne > les cases ligne
form-suite =
    ^la case ligne > ligne
    ^les cases ligne > ligne

# Un article devant chaque chiffre : « le 4 et le 6 ».
form-le =
    1 > le 1
    2 > le 2
    3 > le 3
    4 > le 4
    5 > le 5
    6 > le 6
    7 > le 7
    8 > le 8
    9 > le 9
    10 > le 10
    11 > le 11
    12 > le 12
    13 > le 13
    14 > le 14
    15 > le 15
    16 > le 16

# De « la ligne 1, les colonnes 2 et 5 » à « les cases ligne 1, colonnes 2 et 5 ».
form-cases =
    ^la ligne 1, les > les cases ligne 1,
    ^la ligne 2, les > les cases ligne 2,
    ^la ligne 3, les > les cases ligne 3,
    ^la ligne 4, les > les cases ligne 4,
    ^la ligne 5, les > les cases ligne 5,
    ^la ligne 6, les > les cases ligne 6,
    ^la ligne 7, les > les cases ligne 7,
    ^la ligne 8, les > les cases ligne 8,
    ^la ligne 9, les > les cases ligne 9,
    ^la ligne 10, les > les cases ligne 10,
    ^la ligne 11, les > les cases ligne 11,
    ^la ligne 12, les > les cases ligne 12,
    ^la ligne 13, les > les cases ligne 13,
    ^la ligne 14, les > les cases ligne 14,
    ^la ligne 15, les > les cases ligne 15,
    ^la ligne 16, les > les cases ligne 16,
    ^la colonne 1, les > les cases colonne 1,
    ^la colonne 2, les > les cases colonne 2,
    ^la colonne 3, les > les cases colonne 3,
    ^la colonne 4, les > les cases colonne 4,
    ^la colonne 5, les > les cases colonne 5,
    ^la colonne 6, les > les cases colonne 6,
    ^la colonne 7, les > les cases colonne 7,
    ^la colonne 8, les > les cases colonne 8,
    ^la colonne 9, les > les cases colonne 9,
    ^la colonne 10, les > les cases colonne 10,
    ^la colonne 11, les > les cases colonne 11,
    ^la colonne 12, les > les cases colonne 12,
    ^la colonne 13, les > les cases colonne 13,
    ^la colonne 14, les > les cases colonne 14,
    ^la colonne 15, les > les cases colonne 15,
    ^la colonne 16, les > les cases colonne 16,
    ^la > la case
    la ligne > ligne
    la colonne > colonne

# cell-region et numbered-box sont des étiquettes sans article, qui servent aussi dans des phrases.
form-article =
    ^région > la région
    ^bloc > le bloc
