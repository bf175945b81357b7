## Games and sharing

paste = Coller une partie
open-file = Ouvrir un fichier de parties
add-games = Ajouter une partie
own-games = Vos parties
games-won =
    { $cause ->
        [resignation] Gagnée par abandon
        [time] Gagnée au temps
       *[discs] Gagnée
    }
games-lost =
    { $cause ->
        [resignation] Abandonnée
        [time] Perdue au temps
       *[discs] Perdue
    }
search-placeholder = Nom, tournoi ou année
search-filters = Chercher par ouverture, etc.
history-none = Vos parties terminées apparaîtront ici.
history-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
history-players = { $dark } · { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = Inachevée
history-position = Une position
history-accuracy = Précision { $dark } · { $light }
collections = Collections
pasted-games = Collé le
delete-collection = Supprimer la collection
ask-delete-collection-title = Supprimer cette collection ?
ask-delete-collection-body = Ses parties seront supprimées pour de bon, avec leurs notes et analyses. Celles que vous avez aussi ailleurs restent.
ask-delete-collection-confirm = Supprimer
search = Rechercher
search-player = Joueur
search-event = Tournoi
search-opening = Ouverture
search-position = Parties passées par cette position, dans tous les sens
search-none = Aucune partie ne correspond.
share = Partager
share-line = Les coups jusqu’ici
share-position = La position, en texte
share-picture = Une image
share-game = Toute la partie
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
copied-body = Le texte est dans le presse-papiers.

## The study page. Five buttons share the width of a small phone.

study = Étude
study-menu = Plus
study-tap = Touchez une case pour essayer un coup.
study-quoted = « { $note } »
setup-move-numbers = Numéroter les pions
spoken-number = coup { $number }
play-through = Faire défiler la partie
next-game = Partie suivante
delete-game = Supprimer la partie
moments = Moments
explain = Expliquer
all-moves = Coups
all-mistakes = Toutes les erreurs
moment-of = Moment { $number } sur { $count }
moment-turning = Coup { $number } : tout bascule en { $square }
moment-mistake = Coup { $number } : { $square } coûte cher
moment-good = Coup { $number } : { $square }, bien joué
moment-task = Trouvez un meilleur coup que { $square }.
moment-gain =
    { $discs ->
        [one] C’est un pion de mieux que { $square }.
       *[other] C’est { $discs } pions de mieux que { $square }.
    }
moment-lesson = Leçon : { $title }
review-better-discs = { $square } gagnait { $discs } pions de plus.
review-no-turn = Aucun coup n’a décidé la partie à lui seul.
first = Début
previous = Reculer
next = Avancer
last = Fin
stop = Arrêter
delete = Supprimer
play-on = Reprendre à partir d’ici
play-on-brief = La partie ne comptera pas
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
review-best = Mieux : { $square }
review-line = Meilleure suite : { $line }.
review-accuracy = Précision { $percent } %
review-accuracy-of =
    { $side ->
        [dark] Précision de Noir
       *[light] Précision de Blanc
    }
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
show-why = Pourquoi ?
try-again = Rejouer

## Values, variations and notes

analysis = Plateau d’étude
analysis-brief = Essayer un coup et voir ce qu’il vaut
analyse = Étudier
to-game = Vers la partie
play-best = Meilleur coup
done = Terminé
study-in-variation = Variante · { $status }
study-exact = Exact, compté jusqu’au bout.
study-depth = Estimations (≈), à { $depth } coups.
study-as-played = Comme dans la partie
study-note = Note
note-form = Note sur cette position
note-form-note = Elle s’enregistre avec la partie au fil de la saisie.
promote = En faire la première variante
delete-variation = Supprimer à partir de ce coup
ask-prune-title = Supprimer cette variante ?
ask-prune-body = Ce coup disparaîtra, avec tous les coups et notes qui le suivent.
ask-prune-confirm = Supprimer
drafts = Autres brouillons
draft-numbered = Brouillon { $number }
ask-discard-title = Supprimer ce brouillon ?
ask-discard-body = Ses coups disparaîtront pour de bon.
ask-discard-confirm = Supprimer
study-keep = Garder dans Parties
study-kept = Gardé dans Parties.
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
