## Players

side-dark = Noir
side-light = Blanc
player-you = Vous
seat-rated = Classée · { $rating }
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
level-rookie-difficulty = Très facile
level-casual-difficulty = Facile
level-club-difficulty = Moyen
level-strong-difficulty = Difficile
level-master-difficulty = Très dur
level-rating = Son classement est de { $rating }.
level-record = Gagné { $wins } sur { $games }
level-beaten = battu
two-players = À deux
rated-name = Robot { $rating }
level-rookie-brief = Pour vos toutes premières parties.
level-casual-brief = Calcule un coup à l’avance.
level-club-brief = Calcule trois coups à l’avance.
level-strong-brief = Vise les coins et vous laisse peu de coups.
level-master-brief = Ne fait aucun cadeau.
my-level = Mon niveau
my-level-brief = S’adapte à vous
rating-scale-note = Les classements suivent l’échelle propre à cette appli, et celle d’aucune fédération.

## The game

game = Reversi
undo = Annuler
redo = Rétablir
hint = Indice
new-game = Nouvelle partie
review = Analyse
resign = Abandon
game-menu = Cette partie
resign-named = { $name } abandonne
refused-taken = Cette case est prise. Choisissez-en une vide.
refused-traps-nothing =
    { $side ->
        [dark] Il faut encadrer un pion blanc entre deux noirs.
       *[light] Il faut encadrer un pion noir entre deux blancs.
    }
status-you-passed = Vous avez passé. { $turn }
status-named-passed = { $name } a passé. { $turn }
detail-named-no-move = { $name } n’avait aucun coup à jouer.
welcome = Vous débutez ? Apprendre
spoken-clock = Temps restant de { $side }
spoken-low-time = Le temps presse : il reste { $time }.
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
        [dark] Noir n’avait aucun coup à jouer.
       *[light] Blanc n’avait aucun coup à jouer.
    }
detail-you-passed = Sans coup à jouer, vous avez passé.
detail-opening = Ouverture : { $name }
tap-again = Touchez encore { $square } pour y jouer.
hint-move = Essayez { $square }.

## The result

play-again = Rejouer
next-level = Défier { $level }
result-empties =
    { $winner ->
        [none] En cas de nulle, les cases vides sont partagées.
       *[other] Les cases vides vont au vainqueur.
    }
result-uncounted = C’était juste une partie d’entraînement.
result-streak = { $wins } victoires de suite à ce niveau.
result-unrated = Cette partie ne change pas votre classement.
result-rated-before = Cette partie a déjà été classée, et ne l’est pas une seconde fois.
rating-replayed-title = Votre classement a été corrigé
rating-replayed-body = Il a été recalculé d’après toutes vos parties classées, et il est maintenant de { $rating }.
result-rating = Classement { $rating } ({ $change })
result-provisional = Il bouge vite au début
result-lessons = Apprenez quelques astuces
record = Un nouveau record
record-rating = Votre meilleur à ce jour
record-first-win = Votre première victoire contre { $level }
record-margin = Votre plus large victoire contre { $level } : { $discs } pions
record-streak = { $wins } victoires de suite contre { $level }
remark-rookie-beaten = Piou ! Vous jouez drôlement bien.
remark-rookie-winning = J’ai gagné ? J’ai gagné ! On rejoue ?
remark-rookie-drawing = Moitié-moitié ! Pas de jaloux.
remark-casual-beaten = Vous aviez un bond d’avance.
remark-casual-winning = Hop, hop, j’arrive en tête ! Encore une ?
remark-casual-drawing = Égalité, à un poil de moustache !
remark-club-beaten = Quelle ruse ! Je n’ai rien vu venir.
remark-club-winning = J’adore les petits pièges. Le trouverez-vous ?
remark-club-drawing = Deux fins renards, et pas de gagnant.
remark-strong-beaten = Grmf. C’était bien joué.
remark-strong-winning = Tout doucement, puis on serre bien fort.
remark-strong-drawing = Vous avez tenu bon. Respect.
remark-master-beaten = Remarquable. J’ai appris quelque chose.
remark-master-winning = Chaque partie est une leçon. Regardons celle-ci.
remark-master-drawing = Un équilibre parfait. Peu y parviennent.
remark-rated-beaten = Bip ! Vous progressez.
remark-rated-winning = Bip ! Celle-ci est pour moi. Une autre ?
remark-rated-drawing = Bip ! Nous faisons jeu égal.

## New game

start = Commencer
new-player = Votre couleur
new-options = Options
new-with = Jouer avec
new-swap = Échanger les couleurs
new-name-dark = Qui joue Noir ?
new-name-light = Qui joue Blanc ?
new-no-clock = Sans pendule
rating-afresh-body = Votre classement repart d’ici. Vos parties restent.
new-start = Position de départ
new-start-standard = Standard
new-start-random = Aléatoire
new-start-handicap = Handicap
new-start-random-note = Les premiers coups sont joués pour vous et laissent la partie équilibrée.
new-start-handicap-note = Une partie à handicap sert juste à s’entraîner.
new-corners = Coins
new-corners-for = Donnés à
new-rating = Force
new-rated = Classée
new-rated-brief = Cette partie change votre classement
new-clock = Pendule
new-clock-off = Sans
new-clock-custom = Autre
new-clock-both = { $minutes } + { $seconds }
new-minutes-value = { $value } min
new-increment = Incrément par coup
new-increment-value = { $value } s
new-out-of-range = Il faut un nombre entier de { $least } à { $most }.
first-rating = Avez-vous déjà joué ?
first-rating-body = Une idée suffit. Ensuite, « Mon niveau » suit vos résultats.
experience-new = Presque pas
experience-new-brief = Je viens d’apprendre les règles
experience-casual = Un peu
experience-casual-brief = Je sais que les coins comptent
experience-experienced = Beaucoup
experience-experienced-brief = Je compte les coups, pas les pions

## Questions

ask-delete-title = Supprimer cette partie ?
ask-delete-body = Elle disparaîtra pour de bon de vos parties et de vos statistiques.
ask-delete-confirm = Supprimer
ask-abandon-title = Supprimer cette partie ?
ask-abandon-body = Elle est inachevée, et ne pourra plus être reprise.
ask-abandon-confirm = Supprimer
ask-abandon-rated = C’est une partie classée en cours : la supprimer compte comme une défaite.
ask-resign-title = Abandonner cette partie ?
ask-resign-body = Elle s’arrête ici, sur une défaite.
ask-resign-rated = Elle s’arrête ici, sur une défaite, et votre classement baisse.
ask-resign-friend = Elle s’arrête ici, et { $name } gagne.
ask-resign-confirm = Abandonner
ask-unrate-body = Avec de l’aide, cette partie ne changera pas votre classement.
ask-hint-title = Besoin d’un indice ?
ask-hint-confirm = Voir un indice
ask-undo-title = Reprendre votre coup ?
ask-undo-confirm = Reprendre
ask-values-title = Voir ce que vaut chaque coup ?
ask-values-confirm = Afficher les valeurs
ask-analysis-title = Étudier cette partie maintenant ?
ask-analysis-confirm = Étudier
ask-restore-title = Restaurer cette sauvegarde ?
ask-restore-body = Chacun retrouve ses parties et ses progrès, et les réglages sont remplacés. Aucune partie n’est supprimée.
ask-restore-confirm = Restaurer
ask-set-aside-title = Mettre les données de côté ?
ask-set-aside-body = Si Reversi est déjà à jour, le fichier est endommagé. Il sera conservé, et Reversi continuera avec toutes les parties qu’il peut y lire.
ask-set-aside-confirm = Mettre de côté
ask-reset-title = Réinitialiser les statistiques ?
ask-reset-body = Votre bilan à chaque niveau et chaque score entre amis repartent de zéro. Vos parties et votre classement restent.
ask-reset-confirm = Réinitialiser

## The tabs

menu = Retour
tab-play = Jouer
tab-learn = Apprendre
tab-games = Parties
tab-you = Vous
more-options = Plus d’options
other-games =
    { $games ->
        [one] { $games } autre partie en cours
       *[other] { $games } autres parties en cours
    }
delete-game-of = Supprimer { $players }
setup = Réglages
about = À propos

## The people who share a phone

players = Qui joue ?
player = Nom et animal
switch-player = { $name } joue. Changer de joueur
switch-failed = Impossible de changer de joueur
add-player = Ajouter un joueur
add-player-brief = Pour une autre personne qui utilise ce téléphone
add = Ajouter
edit-player = Modifier { $name }
player-name = Nom
player-new-name = Nom du nouveau joueur
player-name-taken = Quelqu’un porte déjà ce nom ici.
player-own-name = Votre nom à vous
player-own-name-note = Tout ce qui a déjà été joué reste à vous.
delete-player = Supprimer ce joueur
ask-delete-player-title = Supprimer { $name } ?
ask-delete-player-body = Ses parties, notes, statistiques, leçons et problèmes, son classement et sa série disparaîtront pour de bon. Les parties avec d’autres joueurs restent.
identify = Qui a joué ces parties ?
identify-named = Qui est { $name } ?
identify-me = Moi
identify-another = Quelqu’un d’autre
identify-note = Les parties d’une même personne sont réunies. Quelqu’un d’autre garde les siennes.
animal-cat = Chat
animal-dog = Chien
animal-frog = Grenouille
animal-panda = Panda
animal-pig = Cochon
animal-mouse = Souris
