calendar = Calendrier
progress-games = Parties
progress-skills = Acquis

calendar-previous = Mois précédent
calendar-next = Mois suivant
calendar-day =
    { $count ->
        [0] { $date }
        [one] { $date }, une grille résolue
       *[other] { $date }, { $count } grilles résolues
    }{ $daily-count ->
        [0] {""}
        [one] , une grille du jour terminée
       *[other] , { $daily-count } grilles du jour terminées
    }
first-weekday = 1
weekday =
    { $number ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
streak-rules = Un jour surligné est un jour où vous avez résolu une grille, et chaque point est l’une de ses grilles du jour. Si vous sautez un jour, une grille terminée avant 3 h le lendemain matin préserve votre série. Résoudre le lendemain la grille du jour manqué la préserve aussi.

finished-none = Les parties que vous terminez s’affichent ici, chacune avec son bilan.
finished-choose = Choisissez une partie pour voir son bilan.
finished-detail = { $when } · { $time } · { $help }

times-title = Temps
times-by-week = { $level } : votre temps médian, semaine par semaine
record-found = Trouvé
record-missed = Manqué
record-lesson = Leçon
record-rules =
    { $count ->
        [1] Sur votre dernière partie.
       *[other] Sur vos { $count } dernières parties.
    } « Trouvé » signifie sans aide. « Manqué » signifie que c’était l’étape à faire lors d’une erreur, d’une longue pause ou d’un indice.

review = Bilan
review-all = Toutes les parties
review-waiting = Examen de la partie…
review-unfinished = Cette partie n’est pas terminée, et n’a donc pas encore de bilan.

replay = Revoir
replay-scrubber = Moment de la partie
replay-place = { $number } sur { $total } · { $time }
replay-previous = Coup précédent
replay-next = Coup suivant
replay-back = Retour au déroulé

moments-title = Moments clés
moments-none = Ni erreur, ni longue pause, ni indice.
moment-detail = À { $time } · { $technique }
moment-retry = Réessayer
moment-mistake = Première erreur
moment-pause = Une pause de { $time }
moment-hint = Un indice
moment-wrong-digit = Vous avez mis un { $digit } en { $cell }.
moment-struck-out = Vous avez éliminé le { $digit } en { $cell }, alors que c’est sa place.
moment-had-mistake = La grille contenait une erreur, omise ici.
moment-refuted = Cette étape vous l’aurait montré.
moment-not-refuted = Aucune étape simple ne fixait encore cette case. En revanche, l’étape que voici était possible.
moment-hinted = Vous avez pris un indice pour cette étape.
moment-simplest = C’était l’étape la plus simple de la grille.

time-title = Où est passé le temps
time-even = Votre rythme était régulier : aucun chiffre n’a pris le double de votre temps habituel.
time-shaded = À la fin du déroulé, les cases lentes sont surlignées, avec une barre qui s’allonge avec le temps passé. Les plus lentes :
time-in-cell = { $time } en { $cell }

found-title = Trouvé sans aide
found-none = Vos coups ne montrent aucune technique trouvée sans aide.
found-unexplained =
    { $count ->
        [one] Un chiffre juste n’était pas un singleton, et vos coups ne montrent pas comment vous l’avez trouvé.
       *[other] { $count } chiffres justes n’étaient pas des singletons, et vos coups ne montrent pas comment vous les avez trouvés.
    }
found-rules = Un chiffre compte pour le singleton le plus simple qui le donnait. Un motif ne compte que si vous avez éliminé tout ce qu’il élimine. Les chaînes ne comptent jamais.
