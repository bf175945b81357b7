## The archive, and files

archive = Archives de tournois
archive-credit = La Fédération Française d’Othello a réuni plus de 130 000 parties de tournoi depuis 1977 et les offre sous le nom de WTHOR. Elles permettent de voir ce que joue un adversaire.
archive-download = 1. Téléchargez-les
archive-download-how = Prenez le ZIP complet dans votre navigateur. Reversi ne se connecte jamais.
archive-address = Partager l’adresse
archive-open = 2. Ouvrez-les ici
archive-open-how = Les fichiers .wtb, .JOU et .TRN conviennent aussi, dans n’importe quel ordre. Une version plus récente n’ajoute que les nouveautés.
imported-names-title = Noms importés
imported-names =
    { $count ->
        [one] { $count } nom a été lu.
       *[other] { $count } noms ont été lus.
    }
imported-nameless = Pour les joueurs et les tournois, ouvrez aussi WTHOR.JOU et WTHOR.TRN.
imported-more = Et { $count } de plus.
import-in-file = { $name } : { $cause }
import-only-names = C’est une liste de noms, sans parties.
omitted-day = Le jour et le mois de « { $date } » sont incertains : seule l’année est gardée.
omitted-date = La date « { $date } » est incertaine et n’est pas gardée.
omitted-variation = Une variante est écartée à partir du coup { $number }, où elle enfreint les règles ou place des pions.
omitted-file = Ce fichier sans parties est écarté.
zip-too-large = Une fois décompressé, le ZIP dépasse { $megabytes } Mo.
zip-too-many = Le ZIP contient plus de { $limit } fichiers.
zip-nested = C’est un ZIP dans un ZIP. Décompressez d’abord le premier.
zip-broken = Le ZIP est tronqué ou abîmé. Téléchargez-le à nouveau.
zip-locked = Le ZIP a un mot de passe ou une compression inhabituelle. Décompressez-le d’abord.
zip-empty = Le ZIP ne contient aucune partie.
export = Exporter ces parties
exporting = Exportation…

## Searching

filters = Filtres
search-years = Années
search-colour = Sa couleur
search-colour-any = Les deux
search-colour-dark = Noir
search-colour-light = Blanc
search-result = Son résultat
search-result-any = Tous
search-result-won = Gain
search-result-drawn = Nulle
search-result-lost = Perte
search-winner = Vainqueur
search-winner-any = Tous
search-winner-won = Noir
search-winner-drawn = Nulle
search-winner-lost = Blanc
player-page = Préparer cet adversaire

## An opponent

years-from = De
years-to = À
their-colour = Sa couleur
their-openings = Ses ouvertures
their-results =
    { $games ->
        [one] { $games } partie, { $won } % de gains
       *[other] { $games } parties, { $won } % de gains
    }
their-move =
    { $games ->
        [one] { $games } partie : { $won } % de gains pour l’adversaire, { $drawn } % de nulles
       *[other] { $games } parties : { $won } % de gains pour l’adversaire, { $drawn } % de nulles
    }
their-turn =
    { $games ->
        [one] À l’adversaire · { $games } partie
       *[other] À l’adversaire · { $games } parties
    }
their-wait =
    { $games ->
        [one] À vous · { $games } partie
       *[other] À vous · { $games } parties
    }
their-none = Aucune de ses parties ne continue ici
their-played = Ce que joue l’adversaire ici
their-met = Ce qu’on lui a joué ici
their-note = Les résultats sont ceux de { $name }. Les valeurs, en pions, sont celles du camp au trait.
line-games = Parties
spoken-share = { $percent } % des parties
habits = Où l’adversaire perd des pions
habits-searching = Examen de ses coups…
habits-none = Aucun coup coûteux parmi ses coups habituels.
habit-costs = Le coup { $number }, { $square }, perd environ { $discs } pions
habit-often = Joué { $games } fois sur { $chances }
meetings = Face à votre répertoire
meetings-empty = Ajoutez des lignes à votre répertoire pour voir ici où ses parties s’en écartent.
meetings-none = Dans vos lignes, rien de ce qui a été joué ne vous laisse sans réponse.
gap-theirs = Joué { $games } fois
practice-game = Jouer une partie d’entraînement
opens-like = Ouvre comme { $name }

## The repertoire. Four buttons share the width of a small phone.

repertoire = Répertoire
repertoire-brief = Gardez et travaillez vos ouvertures
repertoire-of =
    { $side ->
        [dark] Répertoire de Noir
       *[light] Répertoire de Blanc
    }
repertoire-due = Coups à revoir : { $count }
repertoire-this = Ajouter au répertoire
repertoire-add = Ajouter
repertoire-remove = Ôter
repertoire-drill-it = Réviser
repertoire-drill = Révision du répertoire
repertoire-begin = Jouez une ligne, puis ajoutez-la
repertoire-in = Dans votre répertoire
repertoire-out = Pas encore dans votre répertoire
repertoire-yours = Ici, vous jouez { $squares }
repertoire-answered = Vous avez une réponse
repertoire-unanswered = Vous n’avez pas encore de coup ici
repertoire-either = Vous avez plusieurs coups ici. Cette ligne continue par { $square }.
repertoire-note = Les pourcentages viennent des parties de tournoi de la Fédération Française d’Othello. Les valeurs, en pions, sont celles du camp au trait.
repertoire-open = Ajouter les lignes d’un fichier
repertoire-paste = Coller des lignes
repertoire-export = Exporter en { $format }
repertoire-new =
    { $count ->
        [one] { $count } de vos coups est nouveau.
       *[other] { $count } de vos coups sont nouveaux.
    }
repertoire-no-notes = Le répertoire ne garde pas les notes. Pour les garder, ouvrez aussi le fichier dans Parties.
repertoire-own-start = Une partie avec une autre position de départ est écartée.
repertoire-full = Un répertoire peut contenir { $most } coups par couleur.
ask-remove-title = Ôter { $square } du répertoire ?
ask-remove-body =
    { $count ->
        [one] Seul ce coup sera ôté.
       *[other] { $count } coups seront ôtés : celui-ci et ceux auxquels lui seul mène.
    }
gaps = Coups fréquents sans réponse
gap = Pas de réponse au coup { $number }, { $square }
gap-share = À prévoir dans { $percent } % de vos parties
left-you = Vous avez quitté votre répertoire au coup { $number }
left-you-how = Vous avez joué { $square }, et aviez préparé { $squares }.
left-them = { $name } a quitté votre répertoire au coup { $number }
left-them-how = Vous n’avez pas encore de réponse à { $square }.
left-end = La partie a suivi votre répertoire jusqu’au bout, au coup { $number }

## Repairing a score sheet

sheet-score = Score final, Noir d’abord
sheet-fix = Réparer
sheet-fixable = L’erreur est peut-être plus tôt. Réparer montre les corrections probables.
sheet-fixes = Corrections probables
sheet-other-score = Elle finit { $score }, et non sur le score indiqué.
slip-square = Le coup { $number } était { $played }, pas { $written }
slip-swapped = Les coups { $number } et { $other } sont inversés
slip-missing = Il manque le coup { $number }, { $played }
slip-extra = Le coup { $number }, { $written }, est en trop
repair-ends = La partie finit { $score }.
repair-legal = Tous les coups sont alors légaux.
fix-of = Correction { $number } sur { $count }
fix-by-hand = À la main
fix-other = Une autre
fix-use = Adopter
