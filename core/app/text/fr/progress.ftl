statistics = Statistiques
you-lessons = Leçons
you-puzzles = Problèmes résolus
you-streak = Jours de suite
you-work-on = Un point à travailler
you-best-margin = Meilleure victoire : +{ $discs }
you-wins-in-a-row = { $wins } victoires de suite
rating-afresh = Recommencer le classement

## Statistics

statistics-wins = Victoires
statistics-losses = Défaites
statistics-draws = Nulles
statistics-best-margin = Meilleure victoire
statistics-streak = Victoires de suite
statistics-best-streak = Meilleure série
reset-statistics = Réinitialiser les statistiques
statistics-few = Des graphiques apparaîtront ici après quelques parties de plus contre l’ordinateur.

## Progress. A message that ends in -chart is only spoken.

progress-latest = Dernière
progress-bar = { $label } : { $value }.
progress-rating-none = Jouez ici pour avoir un classement
progress-rating-now = Classement { $rating }
progress-rating-provisional = Classement d’environ { $rating }
progress-rating-start = Les parties à « Mon niveau » le feront bouger.
progress-rating-up =
    { $games ->
        [one] En hausse de { $points } sur la dernière partie.
       *[other] En hausse de { $points } sur les { $games } dernières parties.
    }
progress-rating-down =
    { $games ->
        [one] En baisse de { $points } sur la dernière partie.
       *[other] En baisse de { $points } sur les { $games } dernières parties.
    }
progress-rating-level = Sans changement récent.
progress-rating-chart =
    { $games ->
        [one] Courbe de votre classement sur une partie.
       *[other] Courbe de votre classement sur { $games } parties.
    }
progress-rating-rose = Il est monté de { $from } à { $to }.
progress-rating-fell = Il est descendu de { $from } à { $to }.
progress-rating-returned = Il est à { $to }, comme au départ.
progress-rating-peak = Il a culminé à { $rating }.
progress-review = Analyser une partie
progress-accuracy = Précision par partie
progress-accuracy-mean = { $percent } % en moyenne
progress-accuracy-up = En hausse : { $to } % sur les { $games } dernières parties, contre { $from } % avant.
progress-accuracy-down = En baisse : { $to } % sur les { $games } dernières parties, contre { $from } % avant.
progress-accuracy-steady = La tendance est stable.
progress-accuracy-chart = Courbe de votre précision sur { $games } parties, entre { $least } % et { $most } %. La dernière est à { $latest } %.
progress-accuracy-note =
    { $games ->
        [one] D’après votre seule partie analysée.
       *[other] D’après vos { $games } dernières parties analysées.
    }
progress-phases = Précision au fil de la partie
progress-phase-opening = Ouverture
progress-phase-middle = Milieu de partie
progress-phase-ending = Finale
progress-phases-worst =
    { $phase ->
        [opening] Vous avez le plus à gagner dans l’ouverture.
        [middle] Vous avez le plus à gagner en milieu de partie.
       *[ending] Vous avez le plus à gagner en finale.
    }
progress-faults = Vos erreurs récentes
progress-share = { $count } sur { $total }
progress-faults-most = Erreur la plus fréquente : { $fault }, { $count } sur { $total }.
progress-faults-next = Ensuite : { $fault }, { $count }.
progress-practise = S’entraîner avec des problèmes
progress-fault-corners = Perdre des coins
progress-advice-corners = Avant de jouer, regardez quels coins chaque camp pourrait prendre ensuite.
progress-fault-edges = Bords fragiles
progress-advice-edges = Ne laissez pas de trou pour une insertion, et voyez à qui iront les pions définitifs du bord.
progress-fault-mobility = Manquer de coups
progress-advice-mobility = Comptez les coups de chaque camp après le vôtre, et gardez vos temps en réserve.
progress-fault-walls = Bâtir des murs
progress-advice-walls = Retournez des pions intérieurs, et laissez les pions extérieurs à l’adversaire.
progress-fault-parity = Perdre la parité
progress-advice-parity = Jouez dans les régions au nombre impair de cases vides, pour y jouer le dernier coup.
progress-fault-counting = Mal compter la finale
progress-advice-counting = Quand il reste peu de cases, jouez chaque ordre de tête et comptez.
progress-results-note =
    { $games ->
        [one] Votre seule partie.
       *[other] Vos { $games } dernières parties.
    }
progress-colours = Résultats par couleur
progress-openings = Résultats par ouverture
progress-record = gains { $wins }, pertes { $losses }
progress-record-drawn = gains { $wins }, nulles { $draws }, pertes { $losses }
progress-scores-differ = Votre meilleur score est avec { $best }, { $most } %, et le moins bon avec { $worst }, { $least } %.
progress-scores-alike = Vos scores sont à peu près les mêmes.
progress-scores-few = Il y a encore trop peu de parties pour comparer.
