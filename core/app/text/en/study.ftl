## Games and sharing

paste = Paste a game
open-file = Open a game file
add-games = Add a game
own-games = Your games
games-won =
    { $cause ->
        [resignation] Won by resignation
        [time] Won on time
       *[discs] Won
    }
games-lost =
    { $cause ->
        [resignation] Resigned
        [time] Lost on time
       *[discs] Lost
    }
search-placeholder = Name, event or year
search-filters = Search by opening and more
history-none = Your finished games will appear here.
history-count =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
history-players = { $dark } · { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = Unfinished
history-position = A position
history-accuracy = Accuracy { $dark } · { $light }
collections = Collections
pasted-games = Pasted
delete-collection = Delete the collection
ask-delete-collection-title = Delete this collection?
ask-delete-collection-body = Its games will go for good, with their notes and reviews. Those that you also have elsewhere stay.
ask-delete-collection-confirm = Delete
search = Search
search-player = Player
search-event = Event
search-opening = Opening
search-position = Games that reached this position, turned any way
search-none = No game matches.
share = Share
share-line = The moves up to here
share-position = The position, as text
share-picture = A picture
share-game = The whole game
share-as = Send as
share-as-text = Text
share-as-file = File
share-transcript = Moves
share-transcript-brief = Plain text that any Reversi app can read
share-ggf = GGF
share-ggf-brief = For game servers and analysis programs
share-sgf = SGF
share-sgf-brief = For board-game viewers
share-pgn = PGN
share-pgn-brief = Numbered moves, with names and date
copied-title = Copied
copied-body = It is on the clipboard.

## The study page. Five buttons share the width of a small phone.

study = Study
study-menu = More
study-tap = Tap a square to try a move.
study-quoted = “{ $note }”
setup-move-numbers = Number the discs
spoken-number = move { $number }
play-through = Play the game through
next-game = Next game
delete-game = Delete the game
moments = Moments
explain = Explain
all-moves = Moves
all-mistakes = Every mistake
moment-of = Moment { $number } of { $count }
moment-turning = Move { $number }: the game turned on { $square }
moment-mistake = Move { $number }: { $square } was costly
moment-good = Move { $number }: { $square } was well played
moment-task = Find a better move than { $square }.
moment-gain =
    { $discs ->
        [one] That is a disc better than { $square }.
       *[other] That is { $discs } discs better than { $square }.
    }
moment-lesson = Lesson: { $title }
review-better-discs = { $square } was better by { $discs } discs.
review-no-turn = No single move decided the game.
first = First
previous = Previous
next = Next
last = Last
stop = Stop
delete = Delete
play-on = Play on from here
play-on-brief = It will not be counted
replay-move =
    { $side ->
        [dark] { $number }. Dark { $square }
       *[light] { $number }. Light { $square }
    }
review-graded = { $played } · { $grade }
grade-forced = Only move
grade-dealt = Dealt
review-dealt = Nobody chose this move, so it is not judged.
grade-best = Best move
grade-good = Good move
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
# A number of discs with one decimal, marked as an estimate.
loss-estimate = ≈{ $whole }.{ $tenth }
review-better = { $square } was better by { $loss }.
review-best = Better: { $square }
review-line = Best line: { $line }.
review-accuracy = { $percent }% accurate
review-accuracy-of =
    { $side ->
        [dark] Dark’s accuracy
       *[light] Light’s accuracy
    }
review-running = Reviewing…
review-mistakes =
    { $count ->
        [0] No mistakes to go through.
        [one] One mistake to go through.
       *[other] { $count } mistakes to go through.
    }
review-puzzles =
    { $count ->
        [one] One puzzle was made from this game.
       *[other] { $count } puzzles were made from this game.
    }
review-whose = Which side were you?
review-neither = Neither
review-punished = After { $square }: { $line }
show-why = Show why
try-again = Try again

## Values, variations and notes

analysis = Analysis board
analysis-brief = Try any move, and see what it is worth
analyse = Analyse
to-game = To game
play-best = Best move
done = Done
study-in-variation = Variation · { $status }
study-exact = Exact, counted to the end.
study-depth = Estimates (≈), { $depth } moves ahead.
study-as-played = As played
study-note = Note
note-form = Note on this position
note-form-note = It is saved with the game as you type.
promote = Make this the first variation
delete-variation = Delete from this move on
ask-prune-title = Delete this variation?
ask-prune-body = This move will go, with every move and note after it.
ask-prune-confirm = Delete
drafts = Other drafts
draft-numbered = Draft { $number }
ask-discard-title = Delete this draft?
ask-discard-body = Its moves will go for good.
ask-discard-confirm = Delete
study-keep = Keep in Games
study-kept = It is kept in Games.
study-refused = That does not fit
study-full = A game and its variations can hold { $most } moves. Delete a variation to make room.
study-note-too-long = A note can hold { $most } characters. It has been kept as it was before.
find-games = Find games with this position
book = Opening book
book-results =
    { $games ->
        [one] 1 tournament game: { $won }% won, { $drawn }% drawn
       *[other] { $games } tournament games: { $won }% won, { $drawn }% drawn
    }
book-own = Your games: { $wins } won, { $draws } drawn, { $losses } lost
book-note = Tournament results are for the side that moves, from the games of the Fédération Française d’Othello.

## Entering a position or a game

editor = Set up a position
editor-help = Tap to place a disc, and again to take it off.
editor-brush = Place
editor-to-move = To move
editor-clear = Clear
editor-start = Usual start
editor-paste = Paste a position
editor-impossible = This position cannot be analysed
editor-centre = The four centre squares always hold discs, and { $square } is empty.
editor-loose = The disc on { $square } is not joined to the others, so no move can have put it there.
editor-over = Neither side can move, so the game is over.
score-sheet = Enter a score sheet
sheet-move = Move { $number } · { $side }
sheet-tap = Tap each move in turn, or type them.
sheet-replace = Tap another square to change this move. The rest are kept.
sheet-correct = Tap the right square. The moves after it are kept.
sheet-over = The game is over
sheet-extra = The sheet has more moves than the game.
sheet-remove = Remove
sheet-type = Type
sheet-save = Save
sheet-moves = Moves
sheet-drop-rest = Drop the moves that do not fit
sheet-clear = Start a new sheet
sheet-form = Names and moves
sheet-form-note = Write the moves as f5 d6 c3. Passes can be left out.
