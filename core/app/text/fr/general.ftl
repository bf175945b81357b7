### French, model-written. The files in `en` explain the messages, and `CONTRIBUTING.md` how to correct one.

sentences = { $first } { $second }
percent = { $percent } %
date =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }

## Setup

setup-playing = Jeu
setup-dots = Marquer les coups d’un point
setup-values = Afficher la valeur des coups
setup-values-brief = L’écart final à attendre de chaque coup
setup-opening-names = Nommer l’ouverture
setup-confirm-moves = Confirmer les coups
setup-confirm-moves-brief = Un second appui pose le pion
setup-face-to-face = Face à face
setup-face-to-face-brief = Pour deux, le téléphone posé sur la table
setup-turned = Retourner le plateau
setup-turned-brief = Vu par Blanc, h8 en haut à gauche
setup-look = Apparence
setup-appearance = Thème
setup-appearance-system = Système
setup-appearance-light = Clair
setup-appearance-dark = Sombre
setup-board = Plateau
setup-board-green = Vert
setup-board-blue = Bleu
setup-board-wood = Bois
setup-board-slate = Ardoise
setup-speed = Animation
setup-speed-off = Aucune
setup-speed-slow = Lente
setup-speed-normal = Normale
setup-speed-fast = Rapide
setup-sounds = Sons
setup-haptics = Vibrations
language = Langue
language-brief = Se choisit dans les réglages du système
language-name = Français
setup-data = Vos données
setup-data-note = Une sauvegarde contient toutes les parties, les progrès et les réglages, et s’ouvre sur Android comme sur iPhone.
back-up = Sauvegarder dans un fichier
restore = Restaurer depuis un fichier

## About

about-version = Reversi { $version }
about-privacy = Reversi fonctionne hors ligne. Il ne demande ni compte ni autorisation, et ne contient ni publicité ni pistage.
about-licence = C’est un logiciel libre, sous licence MIT ou Apache 2.0, à votre choix. Ses traductions sont écrites par un modèle d’IA.
about-games = Les chiffres de la bibliothèque d’ouvertures, et des positions dont l’ordinateur a appris, viennent des parties WTHOR de la Fédération Française d’Othello.
speed-test = Test de vitesse
speed-brief = Chronomètre le calcul de l’ordinateur pendant quelques secondes. Rien n’est envoyé.
speed-running = Mesure en cours…
speed-share = Copier ou partager le résultat
speed-midgame = Milieu de partie : { $speed } nœuds par seconde
speed-endgame = Finale : { $speed } nœuds par seconde
speed-nodes = Nœuds : { $nodes }
speed-code = Code vectoriel : { $name }
about-libraries = Bibliothèques et licences
licence-libraries =
    { $count ->
        [one] { $count } bibliothèque
       *[other] { $count } bibliothèques
    }
licence-text = La licence
privacy = Politique de confidentialité
privacy-collected-title = Ce qui est collecté
privacy-collected = Rien. Reversi ne se connecte jamais à un réseau, et n’a ni compte, ni publicité, ni mesure d’audience, ni rapport de plantage.
privacy-kept-title = Ce qui reste sur votre appareil
privacy-kept = Vos parties, les noms que vous saisissez ou importez, votre progression et vos réglages. Désinstaller l’appli du téléphone les efface.
privacy-shared-title = Ce qui quitte votre appareil
privacy-shared = Seulement une partie que vous partagez ou une sauvegarde que vous enregistrez, à l’endroit de votre choix. Si la sauvegarde du téléphone est activée, elle peut inclure les données de Reversi, selon les conditions de son fournisseur.
privacy-read-title = Le presse-papiers et vos fichiers
privacy-read = Reversi ne lit le presse-papiers que si vous appuyez sur Coller, et un fichier que si vous le choisissez ou le lui envoyez.
privacy-contact-title = Questions

## Saving, backups and imports

saving-failed = L’enregistrement a échoué.
delete-failed = La suppression a échoué
cause-disk-full = Le stockage est plein.
cause-read-only = Impossible d’écrire dans le dossier de données.
cause-newer = Les données viennent d’un Reversi plus récent et restent intactes. Mettez l’appli à jour.
set-aside = Autres options
cause-in-use = Un autre programme utilise les données.
cause-bad-backup = Le fichier est endommagé, ou n’est pas une sauvegarde de Reversi.
cause-other = Cause : { $detail }
recovered-title = Vos données étaient endommagées
recovered-body =
    { $games ->
        [0] Aucune partie terminée n’a pu être récupérée.
        [one] Une partie a été récupérée.
       *[other] { $games } parties ont été récupérées.
    } Le fichier endommagé est conservé à côté du nouveau.
fault-title = Un problème est survenu
file-failed = Fichier inutilisable
backup-failed = La sauvegarde a échoué
restore-failed = Rien n’a été restauré
restored-title = Sauvegarde restaurée
restored-body =
    { $games ->
        [0] Toutes ses parties étaient déjà là.
        [one] Une partie a été ajoutée.
       *[other] { $games } parties ont été ajoutées.
    }
restored-open =
    { $games ->
        [one] Une partie en cours a été ajoutée.
       *[other] { $games } parties en cours ont été ajoutées.
    }
restore-adds = Elle ajoutera :
restore-games = Parties : { $count }
restore-open = Parties en cours : { $count }
restore-puzzles = Problèmes : { $count }
importing = Importation…
restoring = Restauration…
upgrading = Mise à jour de vos parties…
backing-up = Sauvegarde…
imported-title = Parties importées
imported-added =
    { $games ->
        [one] Une partie a été ajoutée.
       *[other] { $games } parties ont été ajoutées.
    }
imported-known =
    { $games ->
        [one] Une partie y était déjà.
       *[other] { $games } parties y étaient déjà.
    }
imported-skipped =
    { $games ->
        [one] Une partie est illisible.
       *[other] { $games } parties sont illisibles.
    }
import-correct = Corriger
import-failed = Rien n’a été importé
import-in-game = Partie { $game } : { $cause }
import-too-large = Le fichier dépasse { $megabytes } Mo.
import-too-deep = Le fichier a trop de niveaux d’imbrication.
import-too-many = Le fichier contient trop de parties.
import-empty = Il n’y a rien à lire : c’est vide.
import-unrecognised = Aucune partie trouvée. Reversi lit les coups tels que f5d6c3, les positions et les fichiers GGF, SGF, PGN, CSV, Othello Quest et WTHOR.
import-not-text = Ce n’est pas un fichier texte. S’il contient des parties, enregistrez-le en UTF-8.
import-not-reversi = C’est un autre jeu que Reversi.
import-board-size = Le plateau fait { $size }×{ $size }, et Reversi ne se joue qu’en 8×8.
import-cut-off = Le fichier est tronqué.
import-damaged = Le fichier est endommagé : { $detail }
import-illegal = Le coup { $number }, { $square }, est illégal.
import-needless-pass = Le coup { $number } est un passe, alors qu’un coup légal existe.
import-missing-side = La position ne dit pas à qui de jouer. Ajoutez X ou O après ses 64 cases.
import-square-count = Une position compte 64 cases, et celle-ci en a { $squares }.
import-too-many-moves = La partie et ses variantes comptent plus de { $limit } coups.
import-note-too-long = Une note dépasse { $limit } caractères.
import-grid-number = Le numéro { $number } manque dans la grille ou y figure deux fois.
import-link-without-moves = Le lien ne contient aucun coup. Ouvrez-le, copiez les coups de la partie, tels que f5d6c3, et collez-les à la place.

## For screen readers. A square is read as its name, its contents and its marks.

spoken-board = Plateau
spoken-next-move = Coup légal suivant
spoken-empty = vide
spoken-playable = vide, jouable, retourne { $flips }
spoken-last = dernier coup
spoken-hint = conseillé
spoken-selected = sélectionné
spoken-wrong = à éviter
spoken-shown = mise en évidence
spoken-reply = l’adversaire peut jouer ici
spoken-stable = définitif
spoken-value = valeur { $value }
spoken-estimate = valeur d’environ { $value }
spoken-discs =
    { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
spoken-move =
    { $side ->
        [dark] Noir joue { $square } et retourne { $flipped }. Noir { $dark }, Blanc { $light }.
       *[light] Blanc joue { $square } et retourne { $flipped }. Noir { $dark }, Blanc { $light }.
    }
spoken-undone = Coup annulé.
spoken-new-game = Nouvelle partie.
spoken-reviewed = L’analyse est prête.
spoken-graph = Courbe de l’avantage. Coups où Noir mène : { $dark }. Où Blanc mène : { $light }.
