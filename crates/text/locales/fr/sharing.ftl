backup-importing = Importation…
backup-purpose = Vos parties, vos statistiques et vos réglages n’existent que dans ce navigateur. Exportez-les en un fichier, pour les garder ou les transférer sur un autre appareil.
backup-only-adds = L’importation ajoute des parties à celles d’ici, et n’en supprime jamais.
backup-installed-apart = Cette appli les garde à part de celles de Safari : pour les récupérer, exportez-les là-bas et importez-les ici.
import = Importer
export = Exporter
backup-saved =
    { $count ->
        [one] { $count } partie enregistrée sous { $name }.
       *[other] { $count } parties enregistrées sous { $name }.
    }
backup-incomplete = Le reste est inaccessible : { LOWER_FIRST($reason) }
backup-too-large = Une sauvegarde ne peut pas dépasser { $limit } Mo.
backup-progress = Importation : { $count } sur { $total }…
backup-imported =
    { $count ->
        [one] { $count } partie importée ; { $known-count } déjà ici.
       *[other] { $count } parties importées ; { $known-count } déjà ici.
    }
backup-set-aside =
    { $count ->
        [one] Une partie endommagée a été mise de côté dans « Vos parties ».
       *[other] { $count } parties endommagées ont été mises de côté dans « Vos parties ».
    }
backup-settings-taken = Les réglages de la sauvegarde sont maintenant appliqués.
backup-keep-settings = Garder mes anciens réglages
backup-settings-kept = Vos anciens réglages sont rétablis.
backup-stopped =
    { $count ->
        [one] L’importation s’est arrêtée après { $count } partie : { LOWER_FIRST($reason) }
       *[other] L’importation s’est arrêtée après { $count } parties : { LOWER_FIRST($reason) }
    }

embed-this = Celle-ci
embed-fresh = Nouvelle
embed-daily = Du jour
embed-frame = Cadre
embed-script = Script
embed-mail = E-mail
puzzle = Grille
level = Niveau
theme = Thème
embed-accent = Accent
embed-caption = Légende
embed-hints = Indices
embed-hints-detail = Les lecteurs peuvent demander l’étape suivante
embed-snippet = Code
embed-code = Code à copier
embed-mail-advice = Un e-mail ne peut pas exécuter de widget. Enregistrez l’image, placez-la dans votre newsletter, et associez-lui ce lien.
preview = Aperçu

copied = Copié.
copy-refused = Le navigateur a refusé la copie. Sélectionnez le texte, et copiez-le vous-même.
saved-as = Enregistré sous { $name }.
file-ready = Le fichier { $name } est prêt.
file-not-saved = Le fichier { $name } n’a pas été enregistré.
file-save = Enregistrer…

share = Partager
embed = Intégrer
back-up = Sauvegarder

share-puzzle = La grille
my-position = Ma position
share-link = Lien
share-sudokupad = SudokuPad
share-fpuzzles = f-puzzles
share-line = Une ligne
share-grid = Grille
share-candidates = Candidats
share-what = Que partager
share-format = Format
share-text = Texte à partager
share-send = Envoyer…
copy = Copier
save-solution = Solution
save-solution-detail = L’image enregistrée montre la solution
save-png = Image PNG
save-svg = Image SVG

embed-image-alt = { $name } : à jouer dans Nonet
embed-image-needs-puzzle = Une image ne montre qu’une grille : choisissez « Celle-ci ».

share-result = Partager le résultat
share-result-safe = Le lien ouvre la grille vierge, et ne dévoile donc rien.

embed-more = Couleurs, police et commandes
embed-own-colours = Couleurs de ma page
embed-own-colours-detail = Elles sont ajustées pour rester lisibles
embed-background = Fond
embed-text-colour = Texte
embed-font = Police, par exemple Georgia, serif
embed-clock = Chrono
embed-clock-detail = Le temps cumulé de toutes les visites
embed-check-detail = Signale les chiffres faux
embed-level-choice = Choix du niveau
embed-level-choice-detail = Pour une nouvelle grille ou celle du jour
embed-open-link-detail = Transfère la partie du lecteur dans l’appli
