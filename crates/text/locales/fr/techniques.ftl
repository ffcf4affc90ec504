technique-full-house = Dernière case
    .summary = La dernière case vide d’une ligne, d’une colonne ou d’un bloc
    .idea = Chaque ligne, chaque colonne et chaque bloc contient une fois chaque chiffre. Quand huit de ses cases sont remplies, la dernière reçoit le chiffre qui manque.
    .spotting = Après avoir placé un chiffre, jetez un œil à sa ligne, à sa colonne et à son bloc. Comptez de 1 à 9 là où presque tout est rempli.

technique-hidden-single = Singleton caché
    .summary = Un chiffre qui n’a plus qu’une place
    .idea = Chaque chiffre doit figurer dans chaque ligne, chaque colonne et chaque bloc. S’il y est exclu de toutes les cases vides sauf une, il va dans celle-là, même si elle semble en admettre d’autres.
    .spotting = Choisissez un chiffre déjà fréquent. Suivez du regard ses lignes et ses colonnes, et trouvez un bloc où elles couvrent toutes les cases vides sauf une.

technique-naked-single = Singleton nu
    .summary = Une case qui n’admet plus qu’un chiffre
    .idea = Une case voit les 20 autres de sa ligne, de sa colonne et de son bloc. Si huit chiffres différents s’y trouvent, elle ne peut recevoir que le neuvième.
    .spotting = Essayez les cases où une ligne bien remplie croise une colonne bien remplie. Avec les notes, c’est toute case qui n’en a qu’une.

technique-pointing = Candidats pointants
    .summary = Un bloc confine un chiffre à une rangée
    .idea = Si, dans un bloc, toutes les places d’un chiffre sont sur une même ligne, cette ligne a son chiffre dans le bloc. Vous ne savez pas dans quelle case, mais le reste de la ligne ne peut pas le recevoir. Il en va de même pour une colonne.
    .spotting = Quand vous cherchez un chiffre et qu’un bloc lui laisse deux ou trois places alignées, utilisez cette rangée comme s’il y était déjà.

technique-claiming = Réduction de bloc
    .summary = Une rangée confine un chiffre à un bloc
    .idea = Si, dans une ligne ou une colonne, toutes les places d’un chiffre sont dans un même bloc, ce bloc a son chiffre sur cette rangée. Ses autres cases ne peuvent pas le recevoir.
    .spotting = Prenez une rangée qui a peu de cases vides, et cherchez où peut aller chaque chiffre manquant. Repérez celui dont les places sont toutes dans le même tiers.

technique-naked-pair = Paire nue
    .summary = Deux cases qui ont les deux mêmes candidats
    .idea = Si deux cases d’une ligne, d’une colonne ou d’un bloc ne peuvent valoir que 3 ou 8, l’une prend le 3 et l’autre le 8. Aucune autre case de l’unité ne peut les recevoir.
    .spotting = Remplissez les notes, et cherchez des jumelles : deux cases qui se voient et ont les deux mêmes notes.

technique-hidden-pair = Paire cachée
    .summary = Deux chiffres qui ont les deux mêmes places
    .idea = Si le 3 et le 8 ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc, ils les occupent. Tous les autres candidats de ces cases sont éliminés.
    .spotting = Notez un chiffre dès qu’un bloc ne lui laisse que deux places. Quand un second chiffre tombe dans les deux mêmes cases, vous tenez une paire.

technique-naked-triple = Triplet nu
    .summary = Trois cases qui ont trois candidats en tout
    .idea = Trois cases d’une ligne, d’une colonne ou d’un bloc qui n’ont que trois chiffres en tout les prennent tous les trois. Aucune n’a besoin de les avoir tous : 12, 23 et 13 forment aussi un triplet.
    .spotting = Regardez les cases à deux ou trois notes. Partez de l’une, et essayez d’en ajouter d’autres sans introduire de quatrième chiffre.

technique-hidden-triple = Triplet caché
    .summary = Trois chiffres qui ont trois places en tout
    .idea = Si trois chiffres ne peuvent aller que dans trois cases d’une ligne, d’une colonne ou d’un bloc, ils les occupent, et rien d’autre ne peut y aller. Chacun peut très bien ne convenir qu’à deux d’entre elles.
    .spotting = Dans une unité qui a beaucoup de cases vides, relevez les chiffres à deux ou trois places. Cherchez-en trois dont les places se recoupent.

technique-x-wing = X-Wing
    .summary = Deux rangées confinent un chiffre à deux rangées transversales
    .idea = Si un chiffre n’a que deux places dans chacune de deux lignes, et dans les deux mêmes colonnes, il occupe l’une ou l’autre diagonale de ce rectangle. Dans les deux cas, les deux colonnes sont servies, et leurs autres cases le perdent. Lignes et colonnes peuvent échanger leurs rôles.
    .spotting = Surlignez un chiffre. Trouvez les lignes où il a deux places, et voyez si deux d’entre elles s’alignent. Essayez ensuite les colonnes.

technique-skyscraper = Gratte-ciel
    .summary = Un X-Wing dont un coin est décalé
    .idea = Deux rangées parallèles ont chacune deux places pour un chiffre, et un bout de l’une est aligné avec un bout de l’autre. Ces deux bouts ne peuvent pas avoir tous deux le chiffre, donc l’un des deux autres l’a. Une case qui voit ces deux derniers le perd.
    .spotting = Cherchez un X-Wing un peu de travers. Pour éliminer quelque chose, les deux bouts décalés doivent être dans la même bande de blocs.

technique-two-string-kite = Cerf-volant
    .summary = Une ligne et une colonne, nouées dans un bloc
    .idea = Une ligne et une colonne ont chacune deux places pour un chiffre, et chacune a un bout dans le même bloc. Ce bloc ne peut avoir le chiffre qu’une fois, donc l’un des deux bouts éloignés l’a. La case qui voit ces deux bouts le perd.
    .spotting = Surlignez un chiffre. Depuis un bloc où il a au moins deux places, suivez une ligne d’un côté et une colonne de l’autre.

technique-turbot-fish = Turbot Fish
    .summary = Deux liens forts, dont un dans un bloc
    .idea = Quand une ligne, une colonne ou un bloc n’a que deux places pour un chiffre, elles forment un lien fort : si l’une ne l’a pas, l’autre l’a. Si deux liens forts ont des bouts qui se voient, l’un de leurs deux autres bouts a le chiffre.
    .spotting = Trouvez un bloc où un chiffre a exactement deux places. Voyez si l’une d’elles est alignée avec un bout d’un autre lien fort.

technique-swordfish = Swordfish
    .summary = Trois rangées confinent un chiffre à trois rangées transversales
    .idea = Si les places d’un chiffre dans trois lignes tiennent toutes dans trois colonnes, ces lignes le fournissent aux trois colonnes, dont les autres cases le perdent. Une ligne peut avoir deux ou trois places. Lignes et colonnes peuvent échanger leurs rôles.
    .spotting = Surlignez un chiffre, et ne gardez que les lignes où il a deux ou trois places. Cherchez-en trois qui n’utilisent que trois colonnes en tout.

technique-xy-wing = XY-Wing
    .summary = Un pivot et deux pinces
    .idea = Une case pivot vaut X ou Y. Elle voit une case qui vaut X ou Z, et une autre qui vaut Y ou Z. Quel que soit le chiffre du pivot, l’une de ces pinces vaut Z, donc une case qui voit les deux pinces ne peut pas valoir Z.
    .spotting = Ne regardez que les cases à deux notes. Trouvez-en trois qui se partagent trois chiffres, comme 12, 13 et 23, et dont l’une voit les deux autres.

technique-xyz-wing = XYZ-Wing
    .summary = Un XY-Wing dont le pivot a les trois chiffres
    .idea = Le pivot vaut X, Y ou Z, et voit les pinces XZ et YZ. L’une des trois cases vaut Z, donc une case qui les voit toutes les trois ne peut pas valoir Z.
    .spotting = Partez d’une case à trois notes. Il faut une pince dans son bloc, et une sur sa ligne ou sa colonne. Les cibles sont dans le bloc, sur cette rangée.

technique-unique-rectangle-1 = Rectangle unique 1
    .summary = Un coin doit briser le rectangle
    .idea = Quatre cases sur deux lignes, deux colonnes et deux blocs, si aucune n’est donnée, ne peuvent pas finir avec les deux mêmes chiffres : on pourrait échanger ceux-ci, et obtenir une deuxième solution. Si trois coins n’ont que ces deux chiffres, le quatrième en prend un autre.
    .spotting = Cherchez trois cases aux deux mêmes notes, formant un L sur exactement deux blocs.

technique-bug-plus-one = BUG+1
    .summary = Une seule case avec un troisième candidat
    .idea = Si chaque case vide avait deux candidats, chacun avec deux places par unité, toute solution aurait une jumelle faite de tous les autres candidats. C’est le BUG (Bivalue Universal Grave). Quand un seul candidat de plus l’empêche, ce candidat est vrai.
    .spotting = En fin de grille, toutes les cases sauf une ont deux notes. Dans celle-là, placez le chiffre qui figure trois fois dans sa ligne, sa colonne et son bloc.

technique-w-wing = W-Wing
    .summary = Des cases jumelles, unies par un lien fort
    .idea = Deux cases qui ne se voient pas valent chacune W ou Z. Si toutes deux valaient W, une ligne, une colonne ou un bloc n’aurait plus de place pour le W. L’une vaut donc Z, et une case qui voit les deux ne peut pas valoir Z.
    .spotting = Trouvez des jumelles à deux notes, sans ligne, colonne ni bloc en commun. Pour chacun de leurs chiffres, cherchez une unité dont elles voient les deux places.

technique-empty-rectangle = Rectangle vide
    .summary = Un bloc qui fait un coude
    .idea = Dans un bloc, les places d’un chiffre tiennent toutes sur une ligne et une colonne : il est sur l’un ou l’autre bras. Ailleurs, une rangée a deux places pour lui, dont l’une est alignée avec un bras. Le chiffre est alors à l’autre bout de cette rangée, ou sur l’autre bras, et la case qui voit les deux le perd.
    .spotting = Surlignez un chiffre. Trouvez un bloc où ses places forment un L, un T ou une croix, et prolongez chaque bras jusqu’à une rangée à deux places.

technique-finned-x-wing = X-Wing à nageoire
    .summary = Un X-Wing avec une place en trop
    .idea = Ce serait un X-Wing s’il n’y avait pas une ou deux places en trop, les nageoires, dans le bloc d’un coin. Soit une nageoire a le chiffre, soit le X-Wing s’applique. Les cases qui perdent le chiffre dans les deux cas le perdent pour de bon.
    .spotting = Quand une place en trop gâche un X-Wing, voyez si elle est dans le bloc d’un coin. Les cibles sont dans ce bloc.

technique-sashimi-x-wing = X-Wing sashimi
    .summary = Un X-Wing à nageoire auquel il manque un coin
    .idea = Le coin voisin des nageoires n’a même pas besoin d’admettre le chiffre. Soit une nageoire a le chiffre, soit ce qui reste du X-Wing s’applique, et les cases qui le perdent dans les deux cas le perdent pour de bon.
    .spotting = Prenez une rangée à deux places. Cherchez une rangée parallèle qui a une place en face de l’une d’elles, et toutes les autres dans le bloc du coin manquant.

technique-unique-rectangle-2 = Rectangle unique 2
    .summary = Le même chiffre en plus dans deux coins
    .idea = Quatre cases sur deux lignes, deux colonnes et deux blocs ne peuvent pas finir avec les deux mêmes chiffres, sinon la grille aurait deux solutions. Si deux coins voisins ont un seul chiffre en plus, et que c’est le même, l’un d’eux prend ce chiffre. Les cases qui voient les deux le perdent.
    .spotting = Trouvez des jumelles à deux notes sur une rangée. Cherchez en face deux cases qui ont ces notes et une de plus.

technique-unique-rectangle-3 = Rectangle unique 3
    .summary = Les chiffres en plus forment un sous-ensemble
    .idea = Pour briser le rectangle, l’un de deux coins doit prendre un de leurs chiffres en plus. Traitez-les donc comme une seule case qui n’aurait que ces chiffres. Elle peut former une paire nue ou un triplet nu avec d’autres cases d’une unité commune.
    .spotting = Quand deux coins ont des chiffres en plus différents, relevez-les. Cherchez sur leur rangée et dans leur bloc des cases qui n’ont que ces chiffres.

technique-unique-rectangle-4 = Rectangle unique 4
    .summary = Un des chiffres du rectangle y est enfermé
    .idea = Deux coins ont des chiffres en plus, et l’un des deux doit en prendre un. Si un chiffre du rectangle n’a pas d’autre place dans une unité qui leur est commune, l’autre coin prend ce chiffre. Aucun des deux n’a de place pour le second chiffre du rectangle.
    .spotting = Quand deux coins ont des chiffres en plus, examinez chaque chiffre du rectangle : peut-il aller ailleurs dans leur rangée ou leur bloc ?

technique-unique-rectangle-5 = Rectangle unique 5
    .summary = Le même chiffre en plus, en diagonale
    .idea = Deux coins opposés du rectangle, ou trois coins, ont un seul chiffre en plus, et c’est le même. L’un d’eux doit le prendre, sinon la grille aurait deux solutions. Une case qui les voit tous le perd.
    .spotting = C’est le type 2, avec les chiffres en plus sur une diagonale. Les cibles sont dans les deux blocs du rectangle.

technique-unique-rectangle-6 = Rectangle unique 6
    .summary = Un X-Wing sur le rectangle
    .idea = Deux coins opposés ont des chiffres en plus, et un chiffre du rectangle forme un X-Wing sur ses quatre coins. S’il occupait la diagonale de ces deux coins, rien ne briserait le rectangle. Il occupe donc l’autre.
    .spotting = Trouvez des jumelles à deux notes en diagonale, sur deux blocs. Voyez si l’un des chiffres est confiné au rectangle dans les deux lignes ou les deux colonnes.

technique-hidden-rectangle = Rectangle caché
    .summary = Un rectangle sous d’autres candidats
    .idea = Un coin n’a que X et Y. Dans la ligne et la colonne du coin opposé, X n’a pas de place hors du rectangle. Un Y dans ce coin opposé imposerait X à ses deux voisins et Y au premier coin, d’où deux solutions. Il ne vaut donc pas Y.
    .spotting = Partez d’une case dont les deux notes figurent aussi dans trois cases formant avec elle un rectangle sur deux blocs. Examinez les deux rangées du coin opposé.

technique-avoidable-rectangle = Rectangle évitable
    .summary = Un rectangle que vous avez en partie rempli
    .idea = Les chiffres que vous avez placés peuvent s’échanger, tout comme les candidats ; seuls les chiffres donnés sont fixes. Ne complétez donc jamais un rectangle de deux chiffres, sur deux blocs, qui ne contient aucun chiffre donné.
    .spotting = Cherchez deux ou trois de vos propres chiffres, en croix, aux coins d’un tel rectangle. Mieux vaut bien distinguer vos chiffres des chiffres donnés.

technique-naked-quad = Quadruplet nu
    .summary = Quatre cases qui ont quatre candidats en tout
    .idea = Quatre cases d’une ligne, d’une colonne ou d’un bloc qui n’ont que quatre chiffres en tout les prennent tous les quatre. Les autres cases de l’unité perdent ces chiffres.
    .spotting = Il faut une unité qui a beaucoup de cases vides. Écartez celles qui ont beaucoup de notes, et voyez si quatre des autres s’en tiennent à quatre chiffres.

technique-hidden-quad = Quadruplet caché
    .summary = Quatre chiffres qui ont quatre places en tout
    .idea = Si quatre chiffres ne peuvent aller que dans quatre cases d’une ligne, d’une colonne ou d’un bloc, ils les occupent, et rien d’autre ne peut y aller.
    .spotting = Il n’est utile que dans une unité entièrement vide. Cherchez quatre chiffres tous exclus des cinq mêmes cases.

technique-jellyfish = Jellyfish
    .summary = Quatre rangées confinent un chiffre à quatre rangées transversales
    .idea = Si les places d’un chiffre dans quatre lignes tiennent toutes dans quatre colonnes, ces lignes le fournissent aux quatre colonnes, dont les autres cases le perdent. Lignes et colonnes peuvent échanger leurs rôles.
    .spotting = Essayez un chiffre placé une fois au plus. Ne gardez que les lignes où il a quatre places ou moins.

technique-unique-loop = Boucle unique
    .summary = Un rectangle unique de six cases ou plus
    .idea = Si un ensemble a exactement deux cases dans chaque ligne, chaque colonne et chaque bloc qu’il touche, on peut y échanger deux chiffres d’un bout à l’autre. Sauf si l’une est donnée, ces cases ne peuvent donc pas toutes finir avec ces deux chiffres. Tous les raisonnements des rectangles s’appliquent.
    .spotting = Quand beaucoup de cases ont les deux mêmes notes, suivez-les par ligne, colonne et bloc, et voyez si le circuit se referme.

technique-bug-plus-many = BUG+n
    .summary = À quelques candidats d’un BUG
    .idea = Sans quelques candidats en plus, chaque case en aurait deux, chacun avec deux places par unité, et la grille ne pourrait pas avoir une solution unique. L’un de ces candidats est donc vrai, et ce qu’ils éliminent tous est faux.
    .spotting = Quand seules deux ou trois cases ont plus de deux notes, trouvez les chiffres qui figurent trois fois dans leurs unités. Est-ce le même chiffre, ou sont-ils dans une même unité ?

technique-wxyz-wing = WXYZ-Wing
    .summary = Quatre cases, quatre chiffres
    .idea = Une case vaut X ou Z. Trois cases d’une unité ont quatre chiffres en tout, et elle voit tous leurs X. Si elle vaut X, les trois perdent X et prennent tout le reste, Z compris. Une case qui voit tous les Z des quatre cases ne peut donc pas valoir Z.
    .spotting = Cherchez, sur une rangée et dans un bloc, quatre cases qui n’ont que quatre chiffres en tout, dont un seul a des places qui ne se voient pas toutes.

technique-finned-swordfish = Swordfish à nageoire
    .summary = Un Swordfish avec une place en trop
    .idea = Ce serait un Swordfish s’il n’y avait pas des places en trop, les nageoires, toutes dans un même bloc. Soit une nageoire a le chiffre, soit le Swordfish s’applique : ses cibles dans ce bloc perdent le chiffre dans les deux cas.
    .spotting = Surlignez un chiffre. Cherchez trois rangées qui s’en tiennent à trois rangées transversales, sauf dans un bloc.

technique-sashimi-swordfish = Swordfish sashimi
    .summary = Un Swordfish qui s’appuie sur ses nageoires
    .idea = Sans ses nageoires, l’une des trois rangées n’aurait plus qu’une place. Le raisonnement tient toujours : soit une nageoire a le chiffre, soit les trois rangées servent trois rangées transversales.
    .spotting = Cherchez-le comme un Swordfish à nageoire, en admettant que la rangée des nageoires n’ait qu’une place dans le poisson.

technique-finned-jellyfish = Jellyfish à nageoire
    .summary = Un Jellyfish avec une place en trop
    .idea = Ce serait un Jellyfish s’il n’y avait pas des places en trop, les nageoires, toutes dans un même bloc. Soit une nageoire a le chiffre, soit le Jellyfish s’applique : ses cibles dans ce bloc perdent le chiffre dans les deux cas.
    .spotting = Essayez un chiffre rarement placé. Cherchez quatre rangées qui s’en tiennent à quatre rangées transversales, sauf dans un bloc.

technique-sashimi-jellyfish = Jellyfish sashimi
    .summary = Un Jellyfish qui s’appuie sur ses nageoires
    .idea = Sans ses nageoires, l’une des quatre rangées n’aurait plus qu’une place. Là encore, soit une nageoire a le chiffre, soit les quatre rangées servent quatre rangées transversales.
    .spotting = Cherchez-le comme un Jellyfish à nageoire, en admettant que la rangée des nageoires n’ait qu’une place dans le poisson.

technique-remote-pair = Paire distante
    .summary = Une chaîne de cases jumelles
    .idea = Des cases aux deux mêmes candidats, dont chacune voit la suivante, prennent les deux chiffres en alternance. Deux cases séparées par un nombre impair de liens sont différentes, donc une case qui voit les deux ne peut recevoir aucun des deux chiffres.
    .spotting = Quand au moins quatre cases ont les deux mêmes notes, colorez-les en alternance en passant de l’une à l’autre.

technique-simple-colouring = Coloriage simple
    .summary = Deux couleurs sur un chiffre
    .idea = Quand une unité a deux places pour un chiffre, une seule est vraie. Donnez-leur des couleurs opposées, et propagez-les de paire en paire. L’une des couleurs est alors vraie partout. Une case qui voit les deux couleurs perd le chiffre, et une couleur qui se voit elle-même est fausse.
    .spotting = Choisissez un chiffre qui a deux places dans beaucoup d’unités. L’outil Couleur peut colorer les notes une à une.

technique-multi-colouring = Coloriage multiple
    .summary = Deux groupes colorés qui se touchent
    .idea = Colorez deux groupes distincts d’un même chiffre, chacun avec sa paire de couleurs. Si une couleur de l’un voit une couleur de l’autre, elles ne peuvent pas être vraies toutes deux, donc l’une de leurs opposées l’est. Une case qui voit les deux opposées perd le chiffre.
    .spotting = Quand le coloriage simple tourne court, commencez un second groupe, et cherchez une unité qui a une case de chacun.

technique-x-chain = Chaîne X
    .summary = Une chaîne sur un seul chiffre
    .idea = Un lien fort dit que si le chiffre n’est pas ici, il est là. Un lien faible dit que s’il est ici, il n’est pas là. Alternez-les, en commençant et en finissant par un lien fort : l’un des deux bouts de la chaîne a forcément le chiffre. Les flèches à trait plein sont les liens forts, celles à trait discontinu les liens faibles.
    .spotting = Marquez les unités où un chiffre a deux places. Reliez celles dont les bouts se voient, et regardez ce que voient les deux bouts de la chaîne.

technique-xy-chain = Chaîne XY
    .summary = Une chaîne de cases à deux candidats
    .idea = Si la première case ne vaut pas Z, elle prend son autre chiffre. Cela retire un candidat à la suivante, qui en retire un à la suivante, jusqu’à ce que la dernière vaille Z. L’un des bouts vaut donc Z, et une case qui voit les deux ne peut pas valoir Z.
    .spotting = Prenez une case à deux notes, et supposez l’une vraie. Sautez de case à deux notes en case à deux notes, jusqu’à retrouver le chiffre laissé de côté.

technique-franken-fish = Poisson Franken
    .summary = Un poisson qui utilise aussi des blocs
    .idea = Un poisson n’est qu’un décompte : plusieurs unités ont chacune besoin du chiffre, et toutes leurs places tiennent dans autant d’autres unités. Rien n’impose que ce soient des rangées. Un poisson Franken a un bloc d’un côté ou des deux, et souvent des nageoires.
    .spotting = Quand il manque une rangée à un poisson, essayez un bloc dont toutes les places sont sur les rangées transversales du poisson.

technique-continuous-loop = Boucle continue
    .summary = Une chaîne qui se referme
    .idea = Quand liens forts et faibles alternent tout autour d’une boucle, elle n’a que deux états, où vrai et faux s’échangent. Chaque lien faible a donc un bout vrai. Les autres candidats de sa case, ou les autres places de son unité, sont faux.
    .spotting = Dès que les deux bouts d’une chaîne s’excluent, vous tenez une boucle. Repassez alors sur chacun de ses liens faibles.

technique-aic = Chaîne alternée
    .summary = Liens forts et faibles en alternance
    .idea = Une chaîne d’inférences alternées (AIC) peut changer de chiffre dans une case. Ses liens forts sont les cases à deux candidats et les unités à deux places. Si son début est faux, sa fin est vraie, donc tout ce qui contredit les deux est faux.
    .spotting = Supposez faux un bout d’un lien fort, et suivez ce que cela impose. À chaque candidat vrai, voyez s’il a une cible commune avec votre point de départ.

technique-grouped-loop = Boucle groupée
    .summary = Une boucle qui passe par des groupes de cases
    .idea = Deux ou trois places d’un chiffre, là où une rangée croise un bloc, peuvent former un seul bout de lien : le chiffre est dans l’une d’elles. Une boucle avec de tels groupes fonctionne comme les autres, et chaque lien faible a un bout vrai.
    .spotting = Cherchez les unités où les places d’un chiffre forment deux paquets. Chacune est un lien fort.

technique-grouped-aic = Chaîne groupée
    .summary = Une chaîne qui passe par des groupes de cases
    .idea = Deux ou trois places d’un chiffre, là où une rangée croise un bloc, peuvent compter pour une : si les autres places de l’unité sont fausses, le chiffre est dans ce groupe, et les cases qui le voient en entier perdent ce chiffre. Comme toujours, le début ou la fin de la chaîne est vrai.
    .spotting = Quand une chaîne s’arrête parce qu’il reste trois places dans une unité, voyez si deux d’entre elles partagent une rangée et un bloc.

technique-sue-de-coq = Sue de Coq
    .summary = Deux sous-ensembles qui se chevauchent
    .idea = Deux ou trois cases, là où une rangée croise un bloc, ont au moins deux chiffres de trop. Des cases du reste de la rangée en prennent certains, et des cases du reste du bloc en prennent d’autres, jusqu’à ce qu’il y ait autant de cases que de chiffres. Chaque chiffre est alors pris, dans la rangée ou dans le bloc.
    .spotting = Cherchez une intersection qui a quatre chiffres dans deux cases, ou cinq dans trois. Il faut une case avec deux d’entre eux sur la rangée, et une avec deux autres dans le bloc.

technique-als-xz = ALS-XZ
    .summary = Deux ensembles presque verrouillés
    .idea = Un ensemble presque verrouillé (ALS) réunit des cases d’une unité, avec un chiffre de plus que de cases. Retirez-lui un chiffre, et il prend tous les autres. Si chaque X d’un ensemble voit chaque X d’un autre, l’un des deux se passe de X, et a donc son Z. Une case qui voit tous les Z des deux perd le Z.
    .spotting = Une case à deux notes est le plus petit de ces ensembles. Partez de là, et cherchez un ensemble plus grand qui a deux chiffres en commun avec elle.

technique-als-xy-wing = ALS-XY-Wing
    .summary = Trois ensembles presque verrouillés
    .idea = C’est un XY-Wing fait d’ensembles. Si le premier n’a pas Z, il prend X, dont celui du milieu est alors privé. Celui-ci prend donc Y, dont le dernier est alors privé, et le dernier a Z. Une case qui voit tous les Z des deux ensembles extrêmes le perd.
    .spotting = Trouvez deux ensembles qui ont un chiffre et une cible en commun, puis un troisième relié à chacun par un chiffre différent.

technique-death-blossom = Death Blossom
    .summary = Une case dont chaque chiffre verrouille un ensemble
    .idea = Chaque candidat d’une case, la tige, voit toutes les places de ce chiffre dans un ensemble presque verrouillé, son pétale. Quel que soit le chiffre de la tige, un pétale perd un chiffre et prend tous les autres. Un candidat que chaque pétale éliminerait alors est faux.
    .spotting = Prenez une case à trois notes. Cherchez pour chacune un petit ensemble qu’elle verrouillerait, puis un chiffre commun à tous les pétales.

technique-als-chain = Chaîne d’ALS
    .summary = Une chaîne qui passe par des ensembles presque verrouillés
    .idea = Un ensemble presque verrouillé est un lien fort entre deux quelconques de ses chiffres : s’il n’a pas l’un, il a l’autre. Il peut donc entrer dans une chaîne alternée, aux côtés des cases, des unités et des groupes.
    .spotting = Quand une chaîne retire un chiffre à deux cases qui en ont trois en tout, elles deviennent une paire nue. Repartez de l’un de ses deux chiffres.

technique-cell-forcing-chain = Chaîne forcée de case
    .summary = Tous les candidats d’une case s’accordent
    .idea = Une case prend forcément l’un de ses candidats. Suivez une chaîne à partir de chacun. Si toutes éliminent le même candidat, il est faux, quel que soit le chiffre de la case.
    .spotting = Choisissez une case dont les trois notes lancent chacune une chaîne. Colorez ce qu’élimine la première, et essayez d’y arriver depuis les autres.

technique-unit-forcing-chain = Chaîne forcée d’unité
    .summary = Toutes les places d’un chiffre s’accordent
    .idea = Dans une ligne, une colonne ou un bloc, un chiffre occupe forcément l’une de ses places. Suivez une chaîne à partir de chacune. Si toutes éliminent le même candidat, il est faux.
    .spotting = Choisissez un chiffre qui a trois places dans une unité, dans des cases peu chargées en notes, pour que chacune impose quelque chose.

technique-dynamic-net = Réseau dynamique
    .summary = Une hypothèse qui mène à une impasse
    .idea = Supposez un candidat vrai, et placez les singletons qui en découlent. À la différence d’une chaîne, chacun peut s’appuyer sur plusieurs des précédents. Si une case se retrouve sans chiffre, ou un chiffre sans place, le candidat est faux.
    .spotting = Essayez un candidat qui force plusieurs cases à la fois. Travaillez en couleur ou en notes, pour pouvoir tout annuler.

technique-nested-net = Réseau imbriqué
    .summary = Des hypothèses dans une hypothèse
    .idea = Dans les grilles les plus dures, aucune hypothèse ne mène à une impasse par les seuls singletons. Alors, sous une première hypothèse, faites-en une autre, et réfutez-la. Chaque résultat fait avancer la première, jusqu’à ce qu’elle échoue à son tour. Cela finit toujours par aboutir.
    .spotting = Peu de gens les trouvent à la main. Commencez là où une hypothèse fixe le plus de cases, et tenez la liste écrite de vos hypothèses.

technique-odd-even = Pair ou impair
    .summary = Une case marquée ne garde que les impairs, ou que les pairs
    .idea = Un cercle dans une case indique un chiffre impair, et un carré un chiffre pair. La moitié de ses candidats disparaît d’un coup.
    .spotting = Notez d’abord les candidats des cases marquées. Dans un même bloc, elles épuisent vite leurs quatre ou cinq chiffres.

technique-last-cell = Dernière case d’une contrainte
    .summary = Une contrainte qui n’a plus qu’une case vide
    .idea = Quand toutes les cases d’une contrainte sont remplies sauf une, sa règle dit ce que peut valoir la dernière. Dans une cage, c’est la somme moins les chiffres déjà placés.
    .spotting = Après avoir placé un chiffre, regardez chaque cage, chaque ligne et chaque point qui le touche.

technique-cage-combination = Combinaison de cage
    .summary = Peu de combinaisons donnent la somme d’une cage
    .idea = Aucun chiffre ne se répète dans une cage, donc une somme très petite ou très grande a peu de combinaisons. Trois cases qui font 23 ne peuvent contenir que 6, 8 et 9.
    .spotting = Commencez par les cages de deux cases qui font 3, 4, 16 ou 17, et celles de trois cases qui font 6, 7, 23 ou 24. Revenez-y dès qu’une cage perd un candidat.

technique-thermo-bounds = Bornes du thermomètre
    .summary = Chaque case a besoin de marge en dessous et au-dessus
    .idea = Les chiffres augmentent à partir du bulbe. La troisième case vaut donc au moins 3, et une case suivie de deux autres vaut au plus 7.
    .spotting = Commencez par le plus long thermomètre. Montez depuis le plus petit chiffre possible du bulbe, et descendez depuis le plus grand de la pointe.

technique-arrow-bounds = Bornes de la flèche
    .summary = La somme d’une flèche doit tenir dans son cercle
    .idea = Le cercle vaut au plus 9, donc les chiffres de la flèche sont petits. Et trois chiffres différents font au moins 6, donc le cercle d’une longue flèche a un grand chiffre.
    .spotting = Cherchez les longues flèches dont toutes les cases se voient. Calculez leur plus petite somme possible.

technique-dot-pair = Paire Kropki
    .summary = Chaque chiffre près d’un point a besoin d’un partenaire
    .idea = Un point blanc relie deux chiffres consécutifs, et un point noir un chiffre et son double. Un candidat sans partenaire de l’autre côté est faux. Ainsi, 5, 7 et 9 ne touchent jamais un point noir.
    .spotting = Commencez par les points noirs, et par les suites de points dans une même ligne, une même colonne ou un même bloc.

technique-xv-pair = Paire XV
    .summary = Deux chiffres dont la somme est 5 ou 10
    .idea = Un V relie 1 et 4, ou 2 et 3. Un X relie deux chiffres différents qui font 10, donc jamais un 5.
    .spotting = Commencez par les V. Deux V dans une même ligne, une même colonne ou un même bloc prennent les chiffres de 1 à 4.

technique-negative-constraint = Contrainte négative
    .summary = L’absence de point ou de lettre renseigne aussi
    .idea = Si tous les points ou toutes les lettres sont indiqués, deux voisines qui n’en ont pas ne peuvent pas avoir cette relation. Une case qui vaut 4 ou 5 interdit ces deux chiffres à une voisine qui ne doit pas lui être consécutive.
    .spotting = Regardez autour de chaque chiffre que vous placez, et de chaque case qui n’a que deux ou trois candidats.

technique-whisper-high-low = Grands et petits sur une ligne de murmures
    .summary = Pas de 5, et grands et petits chiffres alternent
    .idea = Sur la ligne, deux voisins diffèrent d’au moins 5. Aucun chiffre n’est aussi éloigné de 5, et chaque pas va des petits (1 à 4) aux grands (6 à 9), ou l’inverse. Un 4 demande un 9 pour voisin, et un 6 demande un 1.
    .spotting = Colorez une case sur deux le long de la ligne. Un seul chiffre vous dit alors quelle couleur porte les grands.

technique-renban-run = Suite renban
    .summary = La ligne contient une suite de chiffres consécutifs
    .idea = Une ligne de quatre cases qui porte un 2 va de 1 à 4, ou de 2 à 5. Les chiffres absents de toutes les suites encore possibles sont éliminés.
    .spotting = Regardez les lignes qui ont déjà un chiffre, ou celles d’où un chiffre du milieu est totalement exclu.

technique-palindrome = Palindrome
    .summary = Les cases opposées de la ligne sont égales
    .idea = La ligne se lit de la même façon dans les deux sens. Une case ne garde donc un candidat que si son opposée l’a aussi.
    .spotting = Associez les cases deux à deux, des bouts vers le centre, et comparez leurs notes.

technique-between-bounds = Bornes de l’entre-deux
    .summary = La ligne est strictement comprise entre ses cercles
    .idea = La ligne ne porte donc jamais le plus petit ni le plus grand chiffre, et l’écart entre les cercles doit suffire à tous ses chiffres.
    .spotting = Comptez combien de chiffres différents il faut à la ligne, et voyez quelles valeurs des cercles laissent assez de place.

technique-region-sum = Sommes égales
    .summary = Une ligne a la même somme dans chaque région
    .idea = Un tronçon d’une case fait au plus 9, et un tronçon de trois cases au moins 6. Chaque tronçon est limité par ce que peuvent faire les autres.
    .spotting = Comparez le plus court tronçon de la ligne avec le plus long.

technique-sandwich-sum = Somme sandwich
    .summary = La somme indique la distance entre le 1 et le 9
    .idea = Une somme de 0 les met côte à côte, et 35 les met aux deux bouts. Toute autre somme demande entre eux un certain nombre de cases, qui ne se remplissent que de quelques façons.
    .spotting = Commencez par les plus grandes et les plus petites sommes, et marquez les cases qui ne peuvent valoir ni 1 ni 9.

technique-little-killer-sum = Somme little killer
    .summary = La somme d’une diagonale limite ses chiffres
    .idea = Les chiffres peuvent se répéter sur la diagonale, mais pas dans un bloc. Une somme proche du minimum ou du maximum possible laisse peu de candidats à chaque case.
    .spotting = Découpez la diagonale par blocs, et additionnez le minimum et le maximum de chaque partie.

technique-quadruple = Quadruple
    .summary = Quatre cases doivent contenir les chiffres de leur cercle
    .idea = Si un chiffre indiqué ne peut aller que dans l’une des quatre cases, il y va. S’il y a juste autant de cases que de chiffres à placer, elles ne contiennent rien d’autre.
    .spotting = Regardez d’abord les cercles à trois ou quatre chiffres.

technique-innie = Innie
    .summary = La seule case que laissent les cages d’une unité
    .idea = Une ligne, une colonne ou un bloc totalise 45. Si ses cages intérieures couvrent toutes ses cases sauf une, celle-ci vaut 45 moins leurs sommes. Deux unités font 90, et ainsi de suite.
    .spotting = Cherchez un bloc ou une ligne du bord dont peu de cages débordent.

technique-outie = Outie
    .summary = La seule case de cage qui dépasse d’une unité
    .idea = Si des cages couvrent une ligne, une colonne ou un bloc, et juste une case de plus, cette case vaut leurs sommes moins 45.
    .spotting = Suivez les bordures des blocs, et cherchez-en une qu’une seule cage franchit d’une seule case.

technique-must-hold = Chiffre imposé par une contrainte
    .summary = Un même chiffre figure dans toutes les façons de remplir une contrainte
    .idea = Si toutes les combinaisons d’une cage ont un 9, une case qui voit toutes les places du 9 dans la cage ne peut pas valoir 9.
    .spotting = Listez les combinaisons d’une cage, et cherchez un chiffre présent dans toutes.

technique-renban-digits = Chiffres de toutes les suites
    .summary = Les suites possibles d’une ligne renban ont des chiffres communs
    .idea = Une ligne de cinq cases contient toujours un 5. Une case qui voit toutes les places d’un tel chiffre sur la ligne ne peut pas le recevoir.
    .spotting = Regardez les longues lignes, et les chiffres du milieu de leurs suites.

technique-crossover = Recoupement
    .summary = Une case voit toutes les places d’un chiffre dans une unité
    .idea = Elle peut les voir de différentes façons : l’une par une ligne, l’autre par une diagonale ou un saut de cavalier. Où que soit le chiffre, cette case ne peut pas le recevoir.
    .spotting = Trouvez un chiffre qui a deux ou trois places dans une unité, et cherchez les cases qui les voient toutes.

technique-cage-split = Cage scindée
    .summary = La règle des 45 donne la somme d’une partie de cage
    .idea = Quand la bordure d’une unité coupe une cage, les autres cages peuvent fixer la somme d’un côté. Chaque partie devient une cage plus petite, qui a moins de combinaisons.
    .spotting = Cherchez une unité dont la bordure n’est franchie que par une grande cage.

technique-innies = Innies
    .summary = Les quelques cases que laissent les cages d’une unité
    .idea = Comptez 45 par ligne, colonne ou bloc, et soustrayez les cages intérieures. Les cases restantes ont une somme connue, et se comportent comme une cage.
    .spotting = Essayez chaque bloc, et chaque bande de lignes ou de colonnes à partir d’un bord. Retenez les sommes de quatre cases au plus.

technique-outies = Outies
    .summary = Les quelques cases de cage qui dépassent d’une unité
    .idea = Additionnez les cages qui couvrent des lignes, des colonnes ou des blocs, et retirez 45 par unité. Le résultat est la somme des cases qui dépassent. Un chiffre peut s’y répéter, sauf si elles se voient.
    .spotting = Essayez chaque bloc, et chaque bande de lignes ou de colonnes à partir d’un bord.

technique-hidden-window = Fenêtre cachée
    .summary = Le Windoku a cinq autres groupes de neuf cases
    .idea = Trois lignes contiennent trois fois chaque chiffre, et leurs deux fenêtres le prennent deux fois. Les neuf cases à côté des fenêtres contiennent donc une fois chaque chiffre. Il en va de même pour les colonnes, puis pour les neuf cases qui restent.
    .spotting = Colorez les cinq groupes, et utilisez chacun comme un bloc.

technique-law-of-leftovers = Loi des restes
    .summary = Ce qui sort d’un groupe de lignes correspond à ce qui y manque
    .idea = Trois lignes contiennent les mêmes chiffres que trois régions. Retirez les cases communes : les autres cases des lignes ont les mêmes chiffres que les autres cases des régions.
    .spotting = Tracez un trait entre deux lignes ou deux colonnes, et cherchez-en un que les régions ne dépassent que de quelques cases.

technique-each-way = Toutes les façons de remplir
    .summary = Chaque façon de remplir une contrainte élimine la même chose
    .idea = Listez les façons de remplir une contrainte, case par case. Un candidat qu’aucune n’utilise est faux, tout comme un candidat qu’elles voient toutes.
    .spotting = Choisissez une contrainte où il reste peu de candidats, et regardez les cases qui voient plusieurs des siennes.

technique-innies-and-outies = Innies et outies
    .summary = Les cases qui restent équilibrent celles qui dépassent
    .idea = La règle des 45 peut laisser des cases à la fois dedans et dehors. L’écart entre leurs deux sommes est alors connu, et un grand écart les limite toutes deux.
    .spotting = Cherchez une bordure où il reste une ou deux cases de chaque côté.

technique-clue-conflict = Conflit de contrainte
    .summary = Une façon de remplir une contrainte bloquerait son voisinage
    .idea = Une cage ne peut pas contenir 1 et 4 si cela laisse une case voisine sans chiffre, ou une ligne sans place pour son 1. Rayez ces façons, et voyez sur quoi les autres s’accordent.
    .spotting = Cherchez les cases à deux candidats qui voient toute une cage.

technique-clue-pair = Deux contraintes ensemble
    .summary = Il y a peu de façons de respecter deux contraintes à la fois
    .idea = Les façons de remplir des contraintes voisines doivent être compatibles. Une cage de 5 contient un 1 ou un 2, donc une cage voisine ne peut pas avoir les deux.
    .spotting = Prenez deux contraintes d’une même ligne, d’une même colonne ou d’un même bloc, et confrontez leurs combinaisons.

technique-long-sum = Longue somme
    .summary = Ensemble, de nombreuses contraintes et unités laissent peu de marge
    .idea = Additionnez et soustrayez les sommes de nombreuses contraintes et unités. Si les cases restantes doivent approcher leur minimum ou leur maximum, chacune a peu de candidats.
    .spotting = Cherchez des contraintes aux sommes toutes très grandes ou très petites, qui remplissent presque certaines unités.

technique-clue-forcing-chain = Chaîne forcée par contraintes
    .summary = De contrainte en contrainte, une hypothèse mène à une impasse
    .idea = Supposez un candidat vrai. Chaque étape découle de la précédente par un singleton ou une contrainte, jusqu’à une case sans chiffre ou un chiffre sans place. Le candidat est donc faux.
    .spotting = Partez d’une case commune à deux contraintes, qui a peu de candidats.

technique-clue-net = Réseau par contraintes
    .summary = Une hypothèse se propage par plusieurs contraintes jusqu’à une impasse
    .idea = C’est une chaîne forcée dont chaque étape peut s’appuyer sur toutes les précédentes. L’hypothèse rend la grille impossible, donc elle est fausse.
    .spotting = C’est un dernier recours. Essayez les candidats qui fixent le plus de contraintes, et notez ce qui en découle.
