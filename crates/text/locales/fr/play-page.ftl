not-saving = Pas d’enregistrement : { LOWER_FIRST($reason) }
update-ready = Une nouvelle version est prête. Votre partie reste telle quelle.
update-later = Plus tard
update-now = Mettre à jour

delete-failed = La partie n’a pas été supprimée : { LOWER_FIRST($reason) }
undelete-failed = La partie n’a pas été restaurée : { LOWER_FIRST($reason) }
games-deleted = Supprimées dans cet onglet
show-more = Voir plus
games-none = Vous n’avez aucune partie en cours.
game-open-now = ouverte
game-today = aujourd’hui
game-progress = Encore { $count } · { $time } · { $when }
set-aside = Mises de côté
set-aside-reason = Ouverture impossible : { LOWER_FIRST($reason) }
download = Télécharger

key-move = Flèches
key-move-effect = Se déplacer ; avec Maj, sélectionner au passage
key-ends = Début, Fin
key-ends-effect = Début et fin de la ligne
key-digit = 1 à 9
key-digit-effect = Entrer un chiffre, ou le retirer
key-corner = Maj + chiffre
key-corner-effect = Note en coin
key-centre = Ctrl + chiffre
key-centre-effect = Note au centre
key-erase = Retour arrière, Suppr, 0
key-place = Entrée
key-place-effect = Placer la seule note d’une case ; en « Chiffre d’abord », le chiffre choisi
key-modes = Z, X, C, V
key-modes-effect = Passer aux chiffres, aux notes en coin, aux notes au centre, aux couleurs
key-next-mode = Espace
key-next-mode-effect = Mode suivant
key-notes = N
key-notes-effect = Activer ou désactiver les notes
key-paint = 1 à 6 en mode couleurs
key-paint-note = Maj + chiffre en mode couleurs
key-paint-note-effect = Colorer cette note ; V de nouveau choisit la couleur suivante
key-select-all = Ctrl + A
key-select-all-effect = Sélectionner toutes les cases
key-undo = Ctrl + Z, Ctrl + Y
key-undo-effect = Annuler, refaire
key-hint = H
key-hint-effect = Indice ; une deuxième fois pour l’expliquer, une troisième pour l’appliquer
key-walk = Point, virgule
key-walk-effect = Lien suivant ou précédent de la chaîne d’un indice
key-read = R, K, B
key-read-effect = Lire la ligne, la colonne, le bloc
key-where = W, puis un chiffre
key-where-effect = Dire où il peut aller ; W deux fois, ce qui peut aller ici
key-right-click = Clic droit
key-right-click-effect = Avec les Outils ouverts, éliminer la note sous le pointeur, ou la rétablir
key-big = A à G
key-big-effect = Sur une grande grille, 10 à 16 ; ou tapez les deux chiffres. M et O remplacent alors C et B.
key-rules = I
key-pause = P
key-escape = Échap
key-escape-effect = Fermer l’indice, ou tout désélectionner
key-help = ?
key-help-effect = Cette liste
keys-on-mac = Sur Mac, Cmd fait office de Ctrl.

privacy = Nonet fonctionne entièrement sur cet appareil. Aucune grille ni photo n’en sort jamais.

new-game-title = Choisir une grille
games-title = Vos parties
game-menu-title = Cette partie
settings-title = Réglages
keys-title = Clavier

new-game-bad-givens = Le nombre de chiffres donnés doit être un entier de 17 à 80.
new-game-bad-seed = La graine doit être un entier de 19 chiffres au plus.
new-game-working = Création de votre grille…
new-game-daily = Grille du jour, { $date }
daily-done = Grille du jour, { LOWER_FIRST($level) }, terminée
daily-to-do = Grille du jour, { LOWER_FIRST($level) }
symmetry-rotational = 180°
symmetry-mirror = Miroir
symmetry-diagonal = Diagonale
symmetry-none = Aucune
kind = Type
kind-mini = Mini
kind-big = Géant
kind-more = Autres types
kind-rules = Règles, à combiner au choix
kind-chosen = Type : { $kind }
size = Taille
setting-shapes = Formes
setting-shapes-detail = Des formes à la place des chiffres dans les petites grilles
new-game-fresh = Une nouvelle grille
new-game-by-technique = Par technique
new-game-technique = Technique
new-game-start = Commencer
new-game-options = Options
givens = Chiffres donnés
new-game-givens-default = Selon le niveau
new-game-seed = Graine
new-game-seed-default = Au hasard
symmetry = Symétrie
new-game-then-level = Choisissez ensuite un niveau ci-dessus.

setting-auto = Candidats automatiques
setting-auto-detail = Chaque case affiche les chiffres encore possibles
setting-digit-first-detail = Choisissez un chiffre, puis touchez ses cases
setting-mistakes = Signaler aussitôt les erreurs
setting-mistakes-detail = Même celles qui n’enfreignent encore aucune règle
setting-peers = Surligner ligne, colonne et bloc
setting-peers-detail = Ceux de la case sélectionnée
setting-like = Surligner les chiffres identiques
setting-like-detail = Notes comprises
setting-clock = Afficher le chrono
setting-clock-detail = Il tourne dans tous les cas
setting-unique = Unicité dans les indices
setting-unique-detail = Ils peuvent supposer que la solution est unique
setting-notation = Notation dans les indices
setting-notation-detail = r5c8, et Eureka pour les chaînes
setting-language = Langue
language-of-browser = Celle du navigateur
language-failed = Cette langue n’a pas pu être téléchargée ; vérifiez votre connexion.
offline-app = Utiliser hors ligne
offline-downloading = Téléchargement…
offline-retrying = Pas prêt : le téléchargement a échoué, et Nonet va réessayer
offline-ready = Prêt : jeu, indices, leçons et impression fonctionnent sans connexion
offline-impossible = Impossible dans ce navigateur, ou à cette adresse
offline-scanner-missing = 3 Mo à télécharger
offline-scanner-failed = Le téléchargement a échoué ; vérifiez votre connexion
offline-scanner-kept = Conservé sur cet appareil
offline-scanner = Scanner hors ligne
persistence-name = Parties enregistrées
persistence-granted = Le navigateur ne les effacera pas de lui-même
persistence-while-room = Le navigateur peut les effacer si l’appareil manque de place
persistence-refused = Le navigateur ne garantit pas de les garder : sauvegardez-les de temps en temps
persistence-ask = Protéger
persistence-week = Safari les efface après sept jours sans visite. Pour les garder, ajoutez Nonet à votre écran d’accueil. Cette appli est vide au départ : exportez une sauvegarde ici, et importez-la là-bas.
persistence-notice = Safari efface les parties enregistrées après sept jours sans visite. Les Réglages expliquent comment les garder.

stats-solved = Résolues
stats-average = Moyenne
stats-longest = Plus longue
stats-rules = Un temps ne compte qu’à la première tentative, depuis le début, sur une grille de longueur habituelle ; un record, seulement sans indice ni case révélée.

finish-new-best = Nouveau record
finish-time = Temps
no-figure = –
finish-summary = { $game } · { $help }
stats-best = Record
stats-streak = Jours de suite
next-puzzle = Grille suivante
finish-expected = Prévu
finish-harder = Un peu plus dur
minutes-short = { $count } min
expected-time =
    { $count ->
        [one] À votre rythme actuel, cette grille prend environ une minute.
       *[other] À votre rythme actuel, cette grille prend environ { $count } minutes.
    }
result-lines =
    Nonet Sudoku · { $game }
    Résolu en { $time } · { $help }
    { $address }
today-offer = Grille du jour
today-solved = Grille du jour résolue

step-list-title = Étapes possibles
step-list-mistake = La grille contient une erreur, donc aucune étape n’est fiable. Un indice montre maintenant où elle est.
step-list-searching = Recherche d’étapes…
step-list-count =
    { $count ->
        [one] { $count } étape. Voir cette liste compte comme un indice.
       *[other] { $count } étapes. Voir cette liste compte comme un indice.
    }
step-list-forcing = Ajouter chaînes forcées et réseaux

new-game = Nouveau
status-daily = Grille du jour,
pause = Pause

play-tab-title = Nonet : Sudoku
elsewhere-title = Ouverte dans un autre onglet
elsewhere-action = Continuer ici
paused-title = En pause
resume = Reprendre

recap-hint = { $technique } en { $cell }, à { $time }
recap-mistake = Une erreur en { $cell }, à { $time }
recap = Résumé
recap-hints = Indices, surlignés dans la grille :
recap-needed-unrated = Il fallait :
recap-needed = Cote : { $rating }. Il fallait :

level-with-clues =
    { $level ->
        [easy] Singletons, et dernière case d’une contrainte
        [medium] Ce que permet chaque contrainte seule
        [hard] Paires, et contraintes combinées
        [expert] Essai de chaque façon de remplir une contrainte
        [master] Chaînes, et paires de contraintes
       *[extreme] Chaînes forcées et réseaux
    }
