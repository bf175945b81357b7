### French, model-written. `en.ftl` explains the messages, and `docs/languages.md` how to correct one.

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

## Players

side-dark = Noir
side-light = Blanc
player-you = Vous
player-unnamed = Joueur { $number }
seat-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
level-rookie = Novice
level-casual = Amateur
level-club = Club
level-strong = Expert
level-master = Maître
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-both-names = { $name } · { $alias }
level-rookie-brief = Pour vos toutes premières parties
level-casual-brief = Calcule un coup à l’avance
level-club-brief = Calcule trois coups à l’avance
level-strong-brief = Vise les coins et la mobilité
level-master-brief = Ne fait aucun cadeau

## The game

game = Reversi
undo = Annuler
redo = Rétablir
hint = Indice
new-game = Nouvelle partie
review = Analyse
back = Retour
close = Fermer
cancel = Annuler
ok = OK
status-your-move = À vous de jouer
status-thinking = { $level } réfléchit…
status-named-move = { $name } doit jouer
status-side-move =
    { $side ->
        [dark] À Noir de jouer
       *[light] À Blanc de jouer
    }
status-passed =
    { $side ->
        [dark] Noir passe. { $turn }
       *[light] Blanc passe. { $turn }
    }
status-result = { $winner }, { $score }
winner-you = Vous gagnez
winner-named = { $name } gagne
winner-side =
    { $side ->
        [dark] Noir gagne
       *[light] Blanc gagne
    }
winner-none = Partie nulle
won-by-resignation = { $winner } par abandon
won-on-time = { $winner } au temps
detail-no-move =
    { $side ->
        [dark] Noir n’a aucun coup légal.
       *[light] Blanc n’a aucun coup légal.
    }
detail-you-passed = Sans coup légal, vous avez passé.
detail-opening = Ouverture : { $name }
tap-again = Touchez encore { $square } pour y jouer.
hint-move = Essayez { $square }.
value-exact = Écart final en jeu parfait : { $value }.
value-estimate = Écart final estimé : { $value }.

## The result

result = Résultat
play-again = Rejouer
rematch = Revanche
next-level = Défier { $level }
result-empties =
    { $winner ->
        [none] En cas de nulle, les cases vides sont partagées.
       *[other] Les cases vides vont au vainqueur.
    }
result-uncounted = Ce résultat ne compte pas.
result-streak = { $wins } victoires de suite à ce niveau.

## New game

start = Commencer
new-opponent = Adversaire
new-opponent-computer = Ordinateur
new-opponent-friend = À deux
new-level = Niveau
new-player = Votre couleur
new-names = Noms
new-names-note = Les noms sont facultatifs. Le score entre deux joueurs est conservé d’une partie à l’autre.
new-start = Position de départ
new-start-standard = Standard
new-start-random = Aléatoire
new-start-handicap = Handicap
new-start-random-note = Les premiers coups sont joués pour vous et laissent la partie équilibrée.
new-start-handicap-note = Un camp commence avec des coins. Les parties à handicap ne comptent pas.
new-corners = Coins
new-corners-for = Donnés à

## Questions

ask-delete-title = Supprimer cette partie ?
ask-delete-body = Elle disparaîtra pour de bon de l’historique et des statistiques.
ask-delete-confirm = Supprimer
ask-abandon-title = Supprimer cette partie ?
ask-abandon-body = Elle est inachevée, et ne pourra plus être reprise.
ask-abandon-confirm = Supprimer
ask-restore-title = Restaurer cette sauvegarde ?
ask-restore-body = Ses résultats s’ajouteront à vos statistiques, et ses réglages remplaceront les vôtres. Aucune de vos parties ne sera supprimée.
ask-restore-confirm = Restaurer
ask-set-aside-title = Mettre les données de côté ?
ask-set-aside-body = Si Reversi est déjà à jour, le fichier est endommagé. Il sera conservé, et Reversi continuera avec toutes les parties qu’il peut y lire.
ask-set-aside-confirm = Mettre de côté
ask-reset-title = Réinitialiser les statistiques ?
ask-reset-body = Chaque niveau et chaque score entre amis repart de zéro. Vos parties restent dans l’historique.
ask-reset-confirm = Réinitialiser

## The menu

menu = Accueil
menu-learn = Apprendre
menu-games = Vos parties
open-games = Parties en cours
open-games-all = Toutes les parties en cours
open-games-none = Aucune partie en cours.
delete-game-of = Supprimer { $players }
how-to-play = Comment jouer
lessons = Leçons
lessons-brief = Apprenez en jouant, une minute par leçon
puzzles = Problèmes
puzzles-brief = Trouvez le meilleur coup
history = Historique
history-brief = Revoir, analyser et importer des parties
statistics = Statistiques
share-current = Partager cette partie
setup = Réglages
about = À propos

## Setup

setup-playing = Jeu
setup-dots = Afficher les coups légaux
setup-values = Afficher la valeur des coups
setup-values-brief = L’écart final à attendre de chaque coup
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
setup-data-note = Une sauvegarde contient vos parties, statistiques et réglages, et s’ouvre sur Android comme sur iPhone. La restaurer complète les parties déjà présentes.
back-up = Sauvegarder dans un fichier
restore = Restaurer depuis un fichier

## Statistics

statistics-wins = Victoires
statistics-losses = Défaites
statistics-draws = Nulles
statistics-best-margin = Meilleur écart
statistics-streak = Série
statistics-best-streak = Meilleure série
statistics-none = Aucune partie
statistics-note = Une partie compte une fois, avec son premier résultat. Les parties à handicap, importées ou à deux ne comptent pour aucun niveau.
reset-statistics = Réinitialiser les statistiques

## History and sharing

paste = Coller une partie
open-file = Ouvrir un fichier de parties
history-none = Vos parties terminées apparaîtront ici.
history-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
history-players = { $dark } · { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = Inachevée
history-newer = Plus récentes
history-older = Plus anciennes
history-position = Une position
history-accuracy = Précision { $dark } · { $light }
collections = Collections
pasted-games = Collé le
delete-collection = Supprimer la collection
ask-delete-collection-title = Supprimer cette collection ?
ask-delete-collection-body = Toutes ses parties disparaîtront pour de bon, avec leurs notes et analyses.
ask-delete-collection-confirm = Supprimer
search = Rechercher
search-player = Joueur
search-event = Tournoi
search-year = Année
search-opening = Ouverture
search-position = Parties passées par cette position, dans tous les sens
search-none = Aucune partie ne correspond.
share = Partager
share-as = Envoyer comme
share-as-text = Texte
share-as-file = Fichier
share-transcript = Coups
share-transcript-brief = Texte brut, lisible par toute appli de Reversi
share-ggf = GGF
share-ggf-brief = Pour les serveurs de jeu et logiciels d’analyse
share-sgf = SGF
share-sgf-brief = Pour les lecteurs de parties
share-pgn = PGN
share-pgn-brief = Coups numérotés, avec noms et date
copied-title = Copié
copied-body = La partie est dans le presse-papiers.

## Replay and review

replay = Revoir
first = Début
previous = Reculer
next = Avancer
last = Fin
stop = Arrêter
delete = Supprimer
play-on = Reprendre à partir d’ici
play-on-brief = La partie ne comptera pas
replay-start = Position de départ
replay-move =
    { $side ->
        [dark] { $number }. Noir { $square }
       *[light] { $number }. Blanc { $square }
    }
review-graded = { $played } · { $grade }
grade-forced = Coup forcé
grade-dealt = Imposé
review-dealt = Personne n’a choisi ce coup : il n’est pas jugé.
grade-best = Meilleur coup
grade-good = Bon coup
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe
loss-estimate = ≈{ $whole },{ $tenth }
review-better = { $square } était meilleur de { $loss }.
review-played = Joué : { $square }
review-best = Mieux : { $square }
review-line = Meilleure suite : { $line }.
review-accuracy = Précision { $percent } %
review-accuracy-of =
    { $side ->
        [dark] Précision de Noir
       *[light] Précision de Blanc
    }
review-accuracy-note = Le meilleur coup est précis à 100 %, et ce chiffre est divisé par deux tous les quatre pions perdus.
turning-point = Tournant
review-moves = Pions perdus à chaque coup
review-moves-note = ≈ signale une estimation. Les autres nombres sont prouvés par un calcul jusqu’à la fin.
review-running = Analyse en cours…
review-mistakes =
    { $count ->
        [0] Aucune erreur à revoir.
        [one] Une erreur à revoir.
       *[other] { $count } erreurs à revoir.
    }
review-puzzles =
    { $count ->
        [one] Un problème en a été tiré.
       *[other] { $count } problèmes en ont été tirés.
    }
review-whose = Quel camp aviez-vous ?
review-neither = Aucun
review-punished = Après { $square } : { $line }
next-mistake = Erreur suivante
show-why = Pourquoi ?
try-again = Rejouer

## Reasons

reason-only-move = C’est le seul coup.
reason-wins = Il gagne de { $discs }, au compte exact.
reason-draws = Il fait nulle, au compte exact.
reason-takes-corner = Il prend un coin.
reason-forces-pass = Il force l’adversaire à passer.
reason-few-moves =
    { $moves ->
        [one] Il ne laisse qu’un coup à l’adversaire.
       *[other] Il ne laisse que { $moves } coups à l’adversaire.
    }
reason-quiet = Coup tranquille : il ne retourne que des pions intérieurs.
reason-loses = Il perd de { $discs }, au compte exact.
reason-only-draws = Il ne fait que nulle, au compte exact.
reason-gives-corner = Il donne le coin { $corner }.
reason-misses-corner = Il manque le coin { $corner }.
reason-beside-corner = Il touche le coin vide { $corner }.
reason-wall = Il crée un mur de { $discs } pions.
reason-many-moves = Il laisse { $moves } coups à l’adversaire au lieu de { $fewer }.
reason-wins-corner = Il gagne le coin { $corner }, { $ahead } coups plus tard.
reason-guards-corner = Il interdit le coin { $corner } à l’adversaire.
reason-no-safe-reply = Il gagne un temps : toute réponse risque un coin.
reason-wedges = Il s’insère entre deux pions adverses du bord.
reason-gains-stable = Il gagne { $discs } pions définitifs, impossibles à retourner.
reason-keeps-parity =
    { $squares ->
        [one] Parité : il prend la dernière case d’une région.
       *[other] Parité : il assure le dernier coup d’une région de { $squares } cases.
    }
reason-takes-quiet = Il prend une case où l’adversaire avait un coup tranquille.
reason-denies-access = Il prive l’adversaire du coup tranquille en { $square }.
reason-gains-access = Il ouvre l’accès à { $square } pour le coup suivant.
reason-fewest-moves = Il laisse le moins de coups à l’adversaire : { $moves }.
reason-keeps-most-moves = Il garde le plus de coups : au moins { $moves } après toute réponse.
reason-no-quiet-reply = Il ne laisse aucun coup tranquille à l’adversaire.
reason-smallest-frontier = Il garde le moins de pions à l’extérieur : { $discs }.
reason-loses-corner = Il perd le coin { $corner }, { $ahead } coups plus tard.
reason-misses-later-corner = Il manque une suite qui gagne le coin { $corner }.
reason-runs-out = Son camp devra bientôt passer.
reason-runs-out-of-safe = Bientôt, tous ses coups risqueront un coin.
reason-allows-wedge = Il permet une insertion sur le bord, en { $square }.
reason-unbalanced-edge = Il laisse un bord de cinq à côté du coin { $corner }.
reason-loses-parity = Parité : l’adversaire finit une région, en { $square }.
reason-wastes-tempo = Il gaspille un temps, et l’adversaire prend { $square }.
reason-loses-square = Il laisse l’adversaire prendre { $square } en premier.
reason-gives-quiet = Il offre un coup tranquille en { $square }.
reason-misses-access = Il manque l’accès à { $square }.
reason-gives-stable = Dans { $ahead } coups, l’adversaire a { $discs } pions définitifs, et non { $instead }.
reason-misses-stable =
    { $discs ->
        [one] Dans { $ahead } coups, son camp a { $discs } pion définitif, et non { $instead }.
       *[other] Dans { $ahead } coups, son camp a { $discs } pions définitifs, et non { $instead }.
    }
reason-keeps-few-moves =
    { $moves ->
        [one] Après { $reply }, son camp a { $moves } coup au lieu de { $instead }.
       *[other] Après { $reply }, son camp a { $moves } coups au lieu de { $instead }.
    }
reason-keeps-few-later = Dans { $ahead } coups, son camp a { $moves } choix au lieu de { $instead }.
reason-many-moves-later = Dans { $ahead } coups, l’adversaire a { $moves } choix au lieu de { $instead }.
reason-flips-frontier =
    { $discs ->
        [one] Il retourne { $discs } pion extérieur au lieu de { $instead }.
       *[other] Il retourne { $discs } pions extérieurs au lieu de { $instead }.
    }

## Puzzles and lessons

show-answer = Solution
continue = Continuer
finish = Terminer
next-puzzle = Suivant
exercise-right = C’est ça !
exercise-wrong = Pas celui-là. Réessayez
exercise-answer = Jouez { $squares }
puzzle-starter = Un seul coup gagne, tous les autres perdent.
puzzle-starter-done = En jeu parfait, seul ce coup gagne.
puzzle-own = Tiré d’une de vos parties. Trouvez le meilleur coup.
puzzle-own-done = C’est mieux que le coup de votre partie.
puzzles-none = Aucun problème pour l’instant
puzzles-none-body = Analysez une partie : vos erreurs deviendront de nouveaux problèmes.
puzzles-next-soon = Le prochain revient dans l’heure.
puzzles-next-hours =
    { $hours ->
        [one] Le prochain revient dans une heure.
       *[other] Le prochain revient dans { $hours } heures.
    }
puzzles-next-days =
    { $days ->
        [one] Le prochain revient dans un jour.
       *[other] Le prochain revient dans { $days } jours.
    }
lesson-done = Terminée
lesson-step = { $title } · { $step }/{ $steps }
lesson-rules = Les règles
lesson-rules-brief = Encadrer, retourner, passer
lesson-corners = Les coins
lesson-corners-brief = Des pions définitifs
lesson-beside-corners = Près d’un coin
lesson-beside-corners-brief = Les cases X et C, qui donnent le coin
lesson-mobility = La mobilité
lesson-mobility-brief = Les coups comptent plus que les pions
lesson-walls = Coups tranquilles
lesson-walls-brief = Restez au centre, sans bâtir de mur
lesson-counting = La finale
lesson-counting-brief = Comptez pour gagner
goal-trap-a-line = Touchez un point pour encadrer des pions entre deux des vôtres.
goal-trap-a-line-done = Chaque pion encadré prend votre couleur.
goal-trap-several-lines = Trouvez un coup qui encadre plusieurs lignes à la fois.
goal-trap-several-lines-done = Toutes les lignes encadrées se retournent, dans tous les sens.
goal-force-a-pass = Trouvez le coup qui ne laisse aucun coup à l’adversaire.
goal-force-a-pass-done = Votre adversaire passe, et vous rejouez.
goal-end-the-game = Trouvez le coup après lequel personne ne peut jouer.
goal-end-the-game-done = La partie est finie. Les cases vides vont au vainqueur.
goal-take-a-corner = Prenez un coin.
goal-take-a-corner-done = Rien ne peut encadrer un coin : il est à vous pour de bon.
goal-grow-from-a-corner = Étendez vos pions le long du bord, depuis votre coin.
goal-grow-from-a-corner-done = Une suite de pions partant d’un coin est définitive.
goal-offer-no-corner = Trouvez un coup qui ne donne aucun coin à l’adversaire.
goal-offer-no-corner-done = Avant de jouer, regardez ce que votre coup ouvre.
goal-avoid-the-diagonal = Jouez, mais pas en diagonale d’un coin vide (case X).
goal-avoid-the-diagonal-done = Un pion posé là ouvre le chemin du coin à l’adversaire.
goal-avoid-beside-corners = Jouez, mais sur aucune case voisine d’un coin vide.
goal-avoid-beside-corners-done = Sur le bord, les cases voisines du coin sont risquées aussi.
goal-win-a-corner = L’adversaire touche un coin. Préparez-vous à le prendre.
goal-win-a-corner-done = Quelle que soit la réponse, vous prendrez un coin.
goal-leave-fewest-moves = Laissez à l’adversaire le moins de coups possible.
goal-leave-fewest-moves-done = Avec peu de choix, un mauvais coup arrive vite.
goal-leave-only-bad-moves = Ne laissez à l’adversaire que des cases près des coins vides.
goal-leave-only-bad-moves-done = On ne passe pas par choix : il faut jouer un mauvais coup.
goal-play-quietly = Ne retournez que des pions qui ne touchent aucune case vide.
goal-play-quietly-done = Les pions intérieurs n’offrent rien de neuf à encadrer.
goal-keep-the-frontier-small = Gardez le moins de pions possible au contact des cases vides.
goal-keep-the-frontier-small-done = Un mur donnerait des coups à l’adversaire, et aucun à vous.
goal-count-to-win = Jouez la fin de tête, et choisissez le coup gagnant.
goal-count-to-win-done = À la fin, seul le compte importe.

## How to play

help-rules-title = Les règles
help-aim = Finissez avec plus de pions de votre couleur que l’adversaire. Noir commence, puis chacun joue à son tour.
help-start-diagram = Le départ. Les points sont les quatre coups de Noir.
help-moving = Posez un pion de façon à encadrer une ligne de pions adverses entre lui et un autre de vos pions : à l’horizontale, à la verticale ou en diagonale. Chaque ligne encadrée est retournée à votre couleur.
help-before-diagram = Blanc joue sur l’anneau, en d6…
help-after-diagram = …et retourne deux lignes à la fois.
help-passing-title = Passer
help-passing = Un coup doit retourner au moins un pion. Sans un tel coup, vous passez et l’adversaire rejoue. L’appli passe pour vous et vous le dit. On ne peut pas passer par choix.
help-pass-diagram = Noir n’a aucun coup ici, donc Blanc rejoue.
help-scoring-title = Le score
help-scoring = La partie s’arrête quand aucun camp ne peut jouer, même si le plateau n’est pas plein. Le camp qui a le plus de pions gagne et reçoit les cases vides : 40–20 avec quatre cases vides est noté 44–20. À égalité, la partie est nulle, 32–32.
help-strategy-title = Stratégie
help-corners = Un pion dans un coin est définitif, et il protège ceux qui le prolongent le long des bords.
help-beside-corners = Les trois cases voisines d’un coin vide le livrent, surtout la case X, en diagonale. Laissez l’adversaire y jouer le premier.
help-corners-diagram = Visez les anneaux, méfiez-vous des croix.
help-mobility = Avoir plus de pions ne veut pas dire grand-chose avant la fin. Gardez beaucoup de coups et laissez-en peu à l’adversaire, pour qu’il n’en ait plus de bons.
help-walls = Retournez quelques pions au centre plutôt que beaucoup à la frontière. Un mur de vos pions donne des coups à l’adversaire, et aucun à vous.
help-counting = Quand il reste peu de cases, les principes cèdent la place au calcul. Jouez chaque ordre de tête, et voyez qui garde le plus de pions.
help-levels-title = Les niveaux
help-rookie = Se jette sur les pions et oublie les coins, comme un débutant. Vous pouvez le battre dès le premier jour.
help-casual = Calcule un coup à l’avance. Il sait que les coins sont bons, mais joue sans soin.
help-club = Calcule trois coups à l’avance et punit les étourderies.
help-strong = Vise les coins et la mobilité, et calcule plus loin, jusqu’à une seconde.
help-master = Calcule très loin et joue parfaitement au moins les quatorze derniers coups.
help-keyboard-title = Au clavier
help-keyboard = Les flèches choisissent une case, et Entrée y joue. Espace passe au coup légal suivant. U annule, R rétablit, H donne un indice, N lance une nouvelle partie et M ouvre l’accueil. Échap revient en arrière.

## About

about-version = Reversi { $version }
about-privacy = Reversi fonctionne hors ligne. Il ne demande ni compte ni autorisation, et ne contient ni publicité ni pistage.
about-licence = C’est un logiciel libre, sous licence MIT ou Apache 2.0, à votre choix. Ses traductions sont écrites par un modèle d’IA.
about-games = Les chiffres de la bibliothèque d’ouvertures, et des positions dont l’ordinateur a appris, viennent des parties WTHOR de la Fédération Française d’Othello.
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
restore-adds =
    Elle ajoutera :
    Parties dans l’historique : { $games }
    Parties en cours : { $open }
    Problèmes : { $puzzles }
importing = Importation…
restoring = Restauration…
backing-up = Sauvegarde…
imported-title = Parties importées
imported-added =
    { $games ->
        [one] Une partie a été ajoutée à l’historique.
       *[other] { $games } parties ont été ajoutées à l’historique.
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
import-unrecognised = Aucune partie trouvée. Reversi lit les coups tels que f5d6c3, les positions et les fichiers GGF, SGF, PGN, Othello Quest et WTHOR.
import-not-reversi = C’est un autre jeu que Reversi.
import-board-size = Le plateau fait { $size }×{ $size }, et Reversi ne se joue qu’en 8×8.
import-cut-off = Le fichier est tronqué.
import-damaged = Le fichier est endommagé : { $detail }
import-illegal = Le coup { $number }, { $square }, est illégal.
import-needless-pass = Le coup { $number } est un passe, alors qu’un coup légal existe.
import-missing-side = La position ne dit pas à qui de jouer. Ajoutez X ou O après ses 64 cases.
import-square-count = Une position compte 64 cases, et celle-ci en a { $squares }.
import-bad-variation = Le coup { $number } d’une variante, { $square }, est illégal.
import-too-many-moves = La partie et ses variantes comptent plus de { $limit } coups.
import-note-too-long = Une note dépasse { $limit } caractères.
import-grid-number = Le numéro { $number } manque dans la grille ou y figure deux fois.
import-link-without-moves = Le lien ne contient aucun coup. Ouvrez-le, copiez les coups de la partie, tels que f5d6c3, et collez-les à la place.

## For screen readers

spoken-board = Plateau
spoken-next-move = Coup légal suivant
spoken-empty = vide
spoken-playable = vide, jouable, retourne { $flips }
spoken-last = dernier coup
spoken-hint = conseillé
spoken-selected = sélectionné
spoken-wrong = à éviter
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

## The analysis board. Five buttons share the width of a small phone.

analysis = Plateau d’étude
analysis-brief = Essayer un coup et voir ce qu’il vaut
analyse = Étudier
analyse-current = Étudier cette partie
to-game = Vers la partie
play-best = Meilleur coup
turn = Tourner
done = Terminé
study-in-variation = Variante · { $status }
study-exact = Exact, compté jusqu’au bout.
study-depth = Estimations (≈), à { $depth } coups.
study-variations = Variantes et notes
study-as-played = Comme dans la partie
study-note = Note
note-form = Note sur cette position
note-form-note = Elle s’enregistre avec la partie au fil de la saisie.
promote = En faire la première variante
delete-variation = Supprimer à partir de ce coup
ask-prune-title = Supprimer cette variante ?
ask-prune-body = Ce coup disparaîtra, avec tous les coups et notes qui le suivent.
ask-prune-confirm = Supprimer
study-keep = Garder dans l’historique
study-kept = Gardé dans l’historique.
study-refused = Il n’y a plus de place
study-full = Une partie et ses variantes tiennent en { $most } coups. Supprimez une variante pour faire de la place.
study-note-too-long = Une note tient en { $most } caractères. Elle reste telle qu’elle était.
find-games = Chercher les parties avec cette position
book = Bibliothèque d’ouvertures
book-results =
    { $games ->
        [one] { $games } partie de tournoi : { $won } % de gains, { $drawn } % de nulles
       *[other] { $games } parties de tournoi : { $won } % de gains, { $drawn } % de nulles
    }
book-own = Vos parties : gains { $wins }, nulles { $draws }, pertes { $losses }
book-note = Les résultats de tournoi valent pour le camp au trait, d’après les parties de la Fédération Française d’Othello.

## Entering a position or a game

editor = Composer une position
editor-help = Touchez pour poser un pion, et encore pour l’ôter.
editor-brush = Poser
editor-to-move = Au trait
editor-clear = Vider
editor-start = Position initiale
editor-paste = Coller une position
editor-impossible = Cette position ne peut pas être étudiée
editor-centre = Les quatre cases du centre portent toujours un pion, et { $square } est vide.
editor-loose = Le pion en { $square } n’est pas relié aux autres : aucun coup n’a pu le poser là.
editor-over = Aucun camp ne peut jouer : la partie est finie.
score-sheet = Saisir une feuille de partie
sheet-move = Coup { $number } · { $side }
sheet-tap = Touchez chaque coup dans l’ordre, ou saisissez-les.
sheet-replace = Touchez une autre case pour changer ce coup. La suite est gardée.
sheet-correct = Touchez la bonne case. Les coups suivants sont gardés.
sheet-over = La partie est finie
sheet-extra = La feuille a plus de coups que la partie.
sheet-remove = Ôter
sheet-type = Saisir
sheet-save = Garder
sheet-moves = Coups
sheet-drop-rest = Retirer les coups qui ne vont pas
sheet-clear = Commencer une autre feuille
sheet-form = Noms et coups
sheet-form-note = Écrivez les coups ainsi : f5 d6 c3. Les passes sont facultatives.
