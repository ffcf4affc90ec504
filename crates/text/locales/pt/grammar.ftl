### Grammar helpers. Names start with their article, except in notation.

# "em" and "de" before a name, and before each name of a list.
form-em =
    ^a > na
    ^as > nas
    ^o > no
    ^os > nos
    ^esses > nesses
    ^ > em
    entre as > entre as
    a > na
    as > nas
    o > no
    os > nos
form-de =
    ^a > da
    ^as > das
    ^o > do
    ^os > dos
    ^esses > desses
    ^ > de
    entre as > entre as
    a > da
    as > das
    o > do
    os > dos

# Coordinates as a subject or an object: "a casa da linha 4, coluna 2". Only for names of cells.
# Several cells in notation also get their noun: "as casas r1c23".
form-casa =
    ^a linha > a casa da linha
    ^a coluna > a casa da coluna
    a linha > da linha
    a coluna > da coluna
form-casas =
    ^a linha > as casas da linha
    ^a coluna > as casas da coluna
    ^as linhas > as casas das linhas
    ^as colunas > as casas das colunas
    ^as > as
    ^a > a
    ^o > o
    ^uma > uma
    ^ > as casas
    a linha > da linha
    a coluna > da coluna

# The second half of a coordinate has no article, nor have the later items of a long list.
form-bare =
    ^a linha > linha
    ^a coluna > coluna
    ^as linhas > linhas
    ^as colunas > colunas
# A list of alternatives after "não": "2 nem 4".
form-nem =
    ou > nem

# An article for each digit of a list: "o 4 e o 6".
form-o =
    1 > o 1
    2 > o 2
    3 > o 3
    4 > o 4
    5 > o 5
    6 > o 6
    7 > o 7
    8 > o 8
    9 > o 9
    10 > o 10
    11 > o 11
    12 > o 12
    13 > o 13
    14 > o 14
    15 > o 15
    16 > o 16

# Gives exactly "single" for a list that is one candidate, so that an adjective can agree with it.
form-single =
    ^o 1 > single
    ^o 2 > single
    ^o 3 > single
    ^o 4 > single
    ^o 5 > single
    ^o 6 > single
    ^o 7 > single
    ^o 8 > single
    ^o 9 > single
    ^o 10 > single
    ^o 11 > single
    ^o 12 > single
    ^o 13 > single
    ^o 14 > single
    ^o 15 > single
    ^o 16 > single

# count-in-words is feminine.
count-masculine =
    { $count ->
        [0] zero
        [1] um
        [2] dois
       *[other] { count-in-words }
    }

# The article of shape-kind, which is also its adjective's ending.
shape-gender =
    { $kind ->
        [box] o
        [disjoint-groups] o
        [thermo] o
        [palindrome] o
        [quadruple] o
       *[other-kind] a
    }

# These agree with unit-kind.
of-that-unit =
    { $kind ->
        [row] dessa
        [column] dessa
        [region] dessa
        [diagonal] dessa
        [window] dessa
        [killer] dessa
       *[group] desse
    } { unit-kind }
in-the-same-unit =
    { $kind ->
        [row] Na mesma
        [column] Na mesma
        [region] Na mesma
        [diagonal] Na mesma
        [window] Na mesma
        [killer] Na mesma
       *[group] No mesmo
    } { unit-kind }

# A fish's units, with their count.
the-base-units =
    { $base-kind ->
        [box] os { count-masculine }
       *[mixed] as { count-in-words }
    } { base-units }
of-those-cover-units =
    { $cover-kind ->
        [box] desses { count-masculine }
       *[mixed] dessas { count-in-words }
    } { cover-units }
