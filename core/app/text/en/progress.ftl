statistics = Statistics
you-lessons = Lessons
you-puzzles = Puzzles solved
you-streak = Days in a row
you-work-on = One thing to work on
you-best-margin = Best win by { $discs }
you-wins-in-a-row = { $wins } wins in a row
rating-afresh = Start the rating afresh

## Statistics

statistics-wins = Wins
statistics-losses = Losses
statistics-draws = Draws
statistics-best-margin = Best win
statistics-streak = Wins in a row
statistics-best-streak = Most in a row
reset-statistics = Reset statistics
statistics-few = Charts appear here after a few more games against the computer.

## Progress. A message that ends in -chart is only spoken.

progress-latest = Latest
progress-bar = { $label }: { $value }.
progress-rating-none = Play here to get a rating
progress-rating-now = Rating { $rating }
progress-rating-provisional = Rating about { $rating }
progress-rating-start = Games at My level will move it.
progress-rating-up =
    { $games ->
        [one] Up { $points } in your last game.
       *[other] Up { $points } in your last { $games } games.
    }
progress-rating-down =
    { $games ->
        [one] Down { $points } in your last game.
       *[other] Down { $points } in your last { $games } games.
    }
progress-rating-level = No change lately.
progress-rating-chart =
    { $games ->
        [one] Chart of your rating over one game.
       *[other] Chart of your rating over { $games } games.
    }
progress-rating-rose = It rose from { $from } to { $to }.
progress-rating-fell = It fell from { $from } to { $to }.
progress-rating-returned = It is at { $to }, where it began.
progress-rating-peak = Its peak was { $rating }.
progress-review = Review a game
progress-accuracy = Accuracy by game
progress-accuracy-mean = { $percent }% on average
progress-accuracy-up = Rising: { $to }% in the last { $games } games, from { $from }% before.
progress-accuracy-down = Falling: { $to }% in the last { $games } games, from { $from }% before.
progress-accuracy-steady = Holding steady.
progress-accuracy-chart = Chart of your accuracy in { $games } games, between { $least }% and { $most }%. The latest was { $latest }%.
progress-accuracy-note =
    { $games ->
        [one] From your one reviewed game.
       *[other] From your last { $games } reviewed games.
    }
progress-phases = Accuracy through the game
progress-phase-opening = Opening
progress-phase-middle = Middle game
progress-phase-ending = Ending
progress-phases-worst =
    { $phase ->
        [opening] You have most to gain in the opening.
        [middle] You have most to gain in the middle game.
       *[ending] You have most to gain in the ending.
    }
progress-faults = Your recent mistakes
progress-share = { $count } of { $total }
progress-faults-most = Commonest mistake: { $fault }, { $count } of { $total }.
progress-faults-next = Next: { $fault }, { $count }.
progress-practise = Practise with puzzles
progress-fault-corners = Losing corners
progress-advice-corners = Before you move, check which corners each side could take next.
progress-fault-edges = Weak edges
progress-advice-edges = Leave no gap for a wedge, and see whose edge discs will end up stable.
progress-fault-mobility = Running short of moves
progress-advice-mobility = Count the moves that each side will have after yours, and keep the spare ones.
progress-fault-walls = Building walls
progress-advice-walls = Flip inside discs, and leave the outside ones to your opponent.
progress-fault-parity = Losing parity
progress-advice-parity = Play in regions with an odd number of empty squares, so that you move last there.
progress-fault-counting = Miscounting the ending
progress-advice-counting = With a few squares left, play out each order in your head and count.
progress-results-note =
    { $games ->
        [one] Your one game.
       *[other] Your last { $games } games.
    }
progress-colours = Results by colour
progress-openings = Results by opening
progress-record = { $wins } won, { $losses } lost
progress-record-drawn = { $wins } won, { $draws } drawn, { $losses } lost
progress-scores-differ = You score best with { $best }, { $most }%, and worst with { $worst }, { $least }%.
progress-scores-alike = You score about the same with each.
progress-scores-few = There are too few games to compare yet.
