rule-fill = Remplissez chaque case vide avec un chiffre de 1 à 9.
rule-once = Chaque ligne, chaque colonne et chacun des neuf blocs doit contenir chaque chiffre une fois et une seule.
rule-reason = Une bonne grille a une seule solution, et le raisonnement y mène toujours. Nul besoin de calculer ni de deviner.
word-given = Chiffre donné
word-given-meaning = Un chiffre présent dans la grille au départ.
word-unit = Unité
word-unit-meaning = Une ligne, une colonne ou un bloc. Les lignes se comptent depuis le haut, et les colonnes depuis la gauche. Une rangée est une ligne ou une colonne.
word-sees = Voir
word-sees-meaning = Deux cases se voient si elles sont dans une même unité : elles ne peuvent pas avoir le même chiffre.
word-candidate = Candidat
word-candidate-meaning = Un chiffre encore possible dans une case. Les notes servent à les écrire.
word-strong = Lien fort
word-strong-meaning = Si un bout est faux, l’autre est vrai. Il est dessiné par une flèche à trait plein.
word-weak = Lien faible
word-weak-meaning = Si un bout est vrai, l’autre est faux. Il est dessiné par une flèche à trait discontinu.
rules-title = Comment jouer
rules-summary = Les règles, et le vocabulaire des leçons
course-start = Commencer le cours
course-continue = Votre prochaine leçon
chapter-learned = Acquis : { $count } sur { $total }
lesson-started = Ouverte
lesson-learned = Acquise
lesson-go-on = À suivre : { $technique }
chapter-variants = Autres règles
chapter-variants-summary = Cages, lignes, points et régions irrégulières, en partant du plus simple
learn-order = Les leçons vont de la technique la plus simple à la plus difficile. Les trois premières suffisent pour toute grille facile.

lesson-loading = Recherche d’une position…
retry = Réessayer
lesson-example = Exemple
lesson-practise = S’exercer
lesson-right = Juste
lesson-right-with-help = Juste, mais pas du premier coup sans aide
lesson-another = Position suivante
lesson-subtitle = { $level } · { $summary }
lesson-worksheet = Imprimer une fiche
lesson-spotting = Comment la repérer
lesson-uniqueness = Cette technique suppose que la grille n’a qu’une solution. Si vous préférez vous en passer, les Réglages permettent de l’exclure des indices.
lessons = Leçons
lesson-previous = Précédente
lesson-next = Suivante
lesson-play-on = Jouer à partir d’ici
task-place = À trouver : { $technique }. Sélectionnez une case, puis entrez le chiffre que cette technique y place.
task-remove = À trouver : { $technique }. Sélectionnez une case, puis appuyez sur un candidat que cette technique élimine.

learn-all = Toutes les leçons

task-ready = Une position d’exercice est affichée.
task-right = C’est juste. { $explanation }
task-changed = La position reste telle qu’elle a été posée.
task-wrong-digit = Ce chiffre ne va pas là.
task-wrong-removal = Celui-là est à sa place.
task-other-reason = C’est vrai, mais cette technique ne le montre pas.

round-so-far = Réponses : { $number } sur { $total }, dont { $count } sans aide
round-again = Nouvelle série
round-next-lesson = Leçon suivante
round-passed = { $count } sur { $total } sans aide. Cette leçon est acquise.
round-short = { $count } sur { $total } sans aide. Il en faut { $pass-count }, du premier coup et sans indice.

missed-title = Revoir ce qui vous a échappé
missed-how = Des positions de vos parties, où vous avez fait une erreur, hésité ou pris un indice. Chacune revient plus tard, et moins souvent dès que vous la trouvez sans aide.
missed-reviewing = Examen de vos parties…
missed-due =
    { $count ->
        [one] { $count } position de vos parties
       *[other] { $count } positions de vos parties
    }
missed-none = Rien à revoir. Les positions viennent des parties que vous terminez.
missed-tomorrow = C’est tout pour aujourd’hui. Prochaine position demain.
missed-later = C’est tout pour aujourd’hui. Prochaine position : { $date }
missed-finish = Terminer
missed-lesson = La leçon : { $technique }
