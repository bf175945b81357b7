### Every sentence in the app. `docs/languages.md` says how to translate it.
### A `$side` is `dark` or `light`. Squares such as `f5` are never translated.

# Two sentences in a row.
sentences = { $first } { $second }
percent = { $percent }%
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Players

side-dark = Dark
side-light = Light
player-you = You
player-unnamed = Player { $number }
seat-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
level-rookie = Rookie
level-casual = Casual
level-club = Club
level-strong = Strong
level-master = Master
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-both-names = { $name } · { $alias }
level-rookie-brief = For your very first games
level-casual-brief = Looks one move ahead
level-club-brief = Looks three moves ahead
level-strong-brief = Plays for corners and mobility
level-master-brief = Gives nothing away

## The game. Its four buttons share the width of a small phone.

game = Reversi
undo = Undo
redo = Redo
hint = Hint
new-game = New game
review = Review
back = Back
close = Close
cancel = Cancel
ok = OK
status-your-move = Your move
status-thinking = { $level } is thinking…
status-named-move = { $name } to move
status-side-move =
    { $side ->
        [dark] Dark to move
       *[light] Light to move
    }
# $turn is one of the four messages above.
status-passed =
    { $side ->
        [dark] Dark passed. { $turn }
       *[light] Light passed. { $turn }
    }
status-result = { $winner }, { $score }
winner-you = You win
winner-named = { $name } wins
winner-side =
    { $side ->
        [dark] Dark wins
       *[light] Light wins
    }
winner-none = A draw
won-by-resignation = { $winner } by resignation
won-on-time = { $winner } on time
detail-no-move =
    { $side ->
        [dark] Dark has no legal move.
       *[light] Light has no legal move.
    }
detail-you-passed = You had no legal move, so you passed.
# Openings keep their international names.
detail-opening = Opening: { $name }
tap-again = Tap { $square } again to play it.
hint-move = Try { $square }.
# $value is a signed number of discs, such as +4.
value-exact = Final margin with perfect play: { $value }.
value-estimate = Expected final margin: { $value }.

## The result

result = Result
play-again = Play again
rematch = Rematch
next-level = Try { $level }
result-empties =
    { $winner ->
        [none] In a draw, the empty squares are shared.
       *[other] The empty squares go to the winner.
    }
result-uncounted = This result is not counted.
result-streak = { $wins } wins in a row at this level.

## New game

start = Start
new-opponent = Opponent
new-opponent-computer = Computer
new-opponent-friend = Friend
new-level = Level
new-player = Your colour
new-names = Names
new-names-note = Names are optional. The score between two players is kept from game to game.
new-start = Start from
new-start-standard = Standard
new-start-random = Random
new-start-handicap = Handicap
new-start-random-note = The first moves are played for you, and leave the game even.
new-start-handicap-note = One side starts with corners. Handicap games are not counted.
new-corners = Corners
new-corners-for = Given to

## Questions

ask-delete-title = Delete this game?
ask-delete-body = It will leave your history and your statistics for good.
ask-delete-confirm = Delete
ask-abandon-title = Delete this game?
ask-abandon-body = It is unfinished, and cannot be taken up again afterwards.
ask-abandon-confirm = Delete
ask-restore-title = Restore this backup?
ask-restore-body = Its results will join your statistics, and its settings will replace yours. None of your games is removed.
ask-restore-confirm = Restore
ask-set-aside-title = Set the data aside?
ask-set-aside-body = If Reversi is already up to date, the file is damaged. It will be kept, and Reversi will go on with every game that it can read from it.
ask-set-aside-confirm = Set aside
ask-reset-title = Reset statistics?
ask-reset-body = Every level, and every score between friends, goes back to zero. Your games stay in History.
ask-reset-confirm = Reset

## The menu

menu = Home
menu-learn = Learn
menu-games = Your games
open-games = Games in progress
open-games-all = All games in progress
open-games-none = No game is in progress.
delete-game-of = Delete { $players }
how-to-play = How to play
lessons = Lessons
lessons-brief = Learn by playing, a minute each
puzzles = Puzzles
puzzles-brief = Find the best move
history = History
history-brief = Replay, review and import games
statistics = Statistics
share-current = Share this game
setup = Setup
about = About

## Setup

setup-playing = Playing
setup-dots = Show legal moves
setup-values = Show move values
setup-values-brief = The final margin to expect from each move
setup-confirm-moves = Confirm moves
setup-confirm-moves-brief = A second tap places the disc
setup-face-to-face = Face to face
setup-face-to-face-brief = For two friends with the phone on a table
setup-turned = Turn the board round
setup-turned-brief = As Light sees it, with h8 at the top left
setup-look = Look
setup-appearance = Theme
setup-appearance-system = System
setup-appearance-light = Light
setup-appearance-dark = Dark
setup-board = Board
setup-board-green = Green
setup-board-blue = Blue
setup-board-wood = Wood
setup-board-slate = Slate
setup-speed = Animation
setup-speed-off = Off
setup-speed-slow = Slow
setup-speed-normal = Normal
setup-speed-fast = Fast
setup-sounds = Sounds
setup-haptics = Haptics
language = Language
language-brief = Chosen in the system’s settings
language-name = English
setup-data = Your data
setup-data-note = A backup holds your games, statistics and settings, and opens on Android and iPhone alike. Restoring adds to the games already here.
back-up = Back up to a file
restore = Restore from a file

## Statistics

statistics-wins = Wins
statistics-losses = Losses
statistics-draws = Draws
statistics-best-margin = Best margin
statistics-streak = Streak
statistics-best-streak = Best streak
statistics-none = No games yet
statistics-note = A game counts once, with its first result. Handicap, imported and two-player games count under no level.
reset-statistics = Reset statistics

## History and sharing

paste = Paste a game
open-file = Open a game file
history-none = Your finished games will appear here.
history-count =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }
history-players = { $dark } · { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = Unfinished
history-newer = Newer
history-older = Older
history-position = A position
history-accuracy = Accuracy { $dark } · { $light }
collections = Collections
pasted-games = Pasted
delete-collection = Delete the collection
ask-delete-collection-title = Delete this collection?
ask-delete-collection-body = All its games will go for good, with their notes and reviews.
ask-delete-collection-confirm = Delete
search = Search
search-player = Player
search-event = Event
search-year = Year
search-opening = Opening
search-position = Games that reached this position, turned any way
search-none = No game matches.
share = Share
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
copied-body = The game is on the clipboard.

## Replay and review. Five buttons share the width of a small phone.

replay = Replay
first = First
previous = Previous
next = Next
last = Last
stop = Stop
delete = Delete
play-on = Play on from here
play-on-brief = It will not be counted
replay-start = The start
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
review-played = Played: { $square }
review-best = Better: { $square }
review-line = Best line: { $line }.
review-accuracy = { $percent }% accurate
review-accuracy-of =
    { $side ->
        [dark] Dark’s accuracy
       *[light] Light’s accuracy
    }
review-accuracy-note = A best move is 100% accurate, and every four discs lost halve that.
turning-point = Turning point
review-moves = Discs lost by each move
review-moves-note = ≈ marks an estimate. The other numbers are proved by counting to the end.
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
next-mistake = Next mistake
show-why = Show why
try-again = Try again

## Reasons. Each describes one move.

reason-only-move = It is the only move.
reason-wins = It wins by { $discs }, by exact count.
reason-draws = It draws, by exact count.
reason-takes-corner = It takes a corner.
reason-forces-pass = It forces the opponent to pass.
reason-few-moves =
    { $moves ->
        [one] It leaves the opponent just one move.
       *[other] It leaves the opponent just { $moves } moves.
    }
reason-quiet = It is quiet, flipping only inside discs.
reason-loses = It loses by { $discs }, by exact count.
reason-only-draws = It only draws, by exact count.
reason-gives-corner = It gives up the corner { $corner }.
reason-misses-corner = It misses the corner { $corner }.
reason-beside-corner = It is beside the empty corner { $corner }.
reason-wall = It builds a wall of { $discs } discs.
reason-many-moves = It leaves the opponent { $moves } moves instead of { $fewer }.
reason-wins-corner = It wins the corner { $corner }, { $ahead } moves on.
reason-guards-corner = It keeps the opponent out of the corner { $corner }.
reason-no-safe-reply = It gains a tempo: every reply risks a corner.
reason-wedges = It wedges between two of the opponent’s edge discs.
reason-gains-stable = It gains { $discs } stable discs, which can never be flipped.
reason-keeps-parity =
    { $squares ->
        [one] It keeps parity, taking the last square of a region.
       *[other] It keeps parity: the last move in a region of { $squares } squares.
    }
reason-takes-quiet = It takes a square where the opponent had a quiet move.
reason-denies-access = It cuts off the opponent’s quiet move at { $square }.
reason-gains-access = It gains access to { $square } for the next move.
reason-fewest-moves = It leaves the opponent the fewest moves: { $moves }.
reason-keeps-most-moves = It keeps the most moves: at least { $moves } after any reply.
reason-no-quiet-reply = It leaves the opponent no quiet move.
reason-smallest-frontier = It keeps the fewest discs next to empty squares: { $discs }.
reason-loses-corner = It loses the corner { $corner }, { $ahead } moves on.
reason-misses-later-corner = It misses a way to win the corner { $corner }.
reason-runs-out = Its side soon runs out of moves and must pass.
reason-runs-out-of-safe = Soon its side has only moves that risk a corner.
reason-allows-wedge = It lets the opponent wedge into the edge at { $square }.
reason-unbalanced-edge = It leaves an unbalanced edge: five discs beside { $corner }.
reason-loses-parity = It loses parity: the opponent ends a region, at { $square }.
reason-wastes-tempo = It spends a spare move, and the opponent takes { $square }.
reason-loses-square = It lets the opponent take { $square } first.
reason-gives-quiet = It gives the opponent a quiet move at { $square }.
reason-misses-access = It misses a way to gain access to { $square }.
reason-gives-stable = { $ahead } moves on, the opponent has { $discs } stable discs, not { $instead }.
reason-misses-stable =
    { $discs ->
        [one] { $ahead } moves on, its side has { $discs } stable disc, not { $instead }.
       *[other] { $ahead } moves on, its side has { $discs } stable discs, not { $instead }.
    }
reason-keeps-few-moves =
    { $moves ->
        [one] After { $reply }, its side has { $moves } move instead of { $instead }.
       *[other] After { $reply }, its side has { $moves } moves instead of { $instead }.
    }
reason-keeps-few-later =
    { $moves ->
        [one] { $ahead } moves on, its side has { $moves } choice instead of { $instead }.
       *[other] { $ahead } moves on, its side has { $moves } choices instead of { $instead }.
    }
reason-many-moves-later = { $ahead } moves on, the opponent has { $moves } choices, not { $instead }.
reason-flips-frontier =
    { $discs ->
        [one] It flips { $discs } outside disc instead of { $instead }.
       *[other] It flips { $discs } outside discs instead of { $instead }.
    }

## Puzzles and lessons. A task or its answer has two short lines under the board.

show-answer = Show answer
continue = Continue
finish = Finish
next-puzzle = Next puzzle
exercise-right = That’s it!
exercise-wrong = Not that one. Try again
exercise-answer = Play { $squares }
puzzle-starter = One move wins, and all the others lose.
puzzle-starter-done = With perfect play, only that move wins.
puzzle-own = From one of your games. Find the best move.
puzzle-own-done = That is better than the move in your game.
puzzles-none = No puzzles for now
puzzles-none-body = Review a game, and your mistakes in it become new puzzles.
puzzles-next-soon = The next comes back within the hour.
puzzles-next-hours =
    { $hours ->
        [one] The next comes back in an hour.
       *[other] The next comes back in { $hours } hours.
    }
puzzles-next-days =
    { $days ->
        [one] The next comes back in a day.
       *[other] The next comes back in { $days } days.
    }
lesson-done = Done
lesson-step = { $title } · { $step }/{ $steps }
lesson-rules = The rules
lesson-rules-brief = Trap, flip and pass
lesson-corners = Corners
lesson-corners-brief = Discs that stay yours
lesson-beside-corners = Beside a corner
lesson-beside-corners-brief = The squares that give a corner away
lesson-mobility = Count moves
lesson-mobility-brief = Choices matter more than discs
lesson-walls = Quiet moves
lesson-walls-brief = Stay inside, and build no walls
lesson-counting = The last moves
lesson-counting-brief = Count your way to the win
goal-trap-a-line = Tap a dot to trap a line between your new disc and an old one.
goal-trap-a-line-done = Every trapped disc flips to your colour.
goal-trap-several-lines = Find a move that traps more than one line at once.
goal-trap-several-lines-done = All trapped lines flip, in any direction.
goal-force-a-pass = Find the move that leaves your opponent no move.
goal-force-a-pass-done = Your opponent passes, and you move again.
goal-end-the-game = Find the move after which nobody can move.
goal-end-the-game-done = The game is over. The winner gets the empty squares.
goal-take-a-corner = Take a corner.
goal-take-a-corner-done = Nothing can trap a corner, so it is yours for good.
goal-grow-from-a-corner = Extend your discs from your corner along the edge.
goal-grow-from-a-corner-done = An unbroken run from a corner can never be flipped.
goal-offer-no-corner = Find a move that lets your opponent take no corner.
goal-offer-no-corner-done = Before you move, check what it opens up.
goal-avoid-the-diagonal = Move, but keep off the square diagonally beside an empty corner.
goal-avoid-the-diagonal-done = A disc there is a stepping stone to the corner for your opponent.
goal-avoid-beside-corners = Move, but keep off every square beside an empty corner.
goal-avoid-beside-corners-done = The edge squares beside a corner are risky too.
goal-win-a-corner = Your opponent is beside a corner. Get ready to take it.
goal-win-a-corner-done = Whatever the reply, you can take a corner next.
goal-leave-fewest-moves = Leave your opponent as few moves as you can.
goal-leave-fewest-moves-done = With few moves to choose from, a bad one soon follows.
goal-leave-only-bad-moves = Leave your opponent only squares beside empty corners.
goal-leave-only-bad-moves-done = Nobody may pass by choice, so a bad move must be played.
goal-play-quietly = Flip only discs that touch no empty square.
goal-play-quietly-done = Inside discs give your opponent nothing new to trap.
goal-keep-the-frontier-small = Leave as few of your discs as you can touching empty squares.
goal-keep-the-frontier-small-done = A wall would give your opponent moves, and you none.
goal-count-to-win = Play the last moves in your head, and pick the one that wins.
goal-count-to-win-done = At the end only the count matters.

## How to play

help-rules-title = The rules
help-aim = Finish with more discs of your colour than your opponent has. Dark moves first, and then you take turns.
help-start-diagram = The start. The dots are Dark’s four moves.
help-moving = Place a disc so that it traps a straight line of the other colour between itself and a disc of yours: across, up and down, or diagonally. Every trapped line flips to your colour.
help-before-diagram = Light plays on the ring at d6…
help-after-diagram = …and two lines flip at once.
help-passing-title = Passing
help-passing = A move must flip at least one disc. If you have no such move, you pass, and your opponent moves again. The app passes for you and says so. You cannot pass by choice.
help-pass-diagram = Dark has no move here, so Light plays again.
help-scoring-title = Scoring
help-scoring = The game ends when neither side can move, even if the board is not full. The side with more discs wins, and gets the empty squares too: 40–20 with four empty is recorded as 44–20. Equal discs are a draw, 32–32.
help-strategy-title = Strategy
help-corners = A disc in a corner can never be flipped, and it protects the discs that grow from it along the edges.
help-beside-corners = The three squares beside an empty corner give it away, the diagonal one above all. Let your opponent play there first.
help-corners-diagram = Aim for the rings, and beware of the crosses.
help-mobility = Being ahead in discs means little until the end. Keep many moves for yourself and leave your opponent few, so that they run out of good ones.
help-walls = Flip a few discs in the middle rather than many on the outside. A wall of your discs gives your opponent moves, and gives you none.
help-counting = With a few squares left, rules of thumb give way to counting. Play out each order in your head, and see who keeps more discs.
help-levels-title = The levels
help-rookie = Grabs discs and overlooks corners, as beginners do. You can beat it on your first day.
help-casual = Looks one move ahead. It knows that corners are good, but makes sloppy choices.
help-club = Looks three moves ahead, and punishes a careless move.
help-strong = Plays for corners and mobility, and searches deeper, for up to a second.
help-master = Searches deeply, and plays at least the last fourteen moves perfectly.
help-keyboard-title = With a keyboard
help-keyboard = The arrow keys choose a square, and Enter plays it. Space jumps to the next legal move. U undoes, R redoes, H gives a hint, N starts a new game and M goes to Home. Escape goes back.

## About

about-version = Reversi { $version }
about-privacy = Reversi works offline. It needs no account and no permission, and has no adverts or tracking.
about-licence = It is free software, under the MIT licence or the Apache License 2.0, as you choose. Its translations are model-written.
about-games = The opening book’s counts, and positions that the computer learned from, come from the WTHOR games of the Fédération Française d’Othello.
about-libraries = Libraries and their licences
licence-libraries =
    { $count ->
        [one] 1 library
       *[other] { $count } libraries
    }
licence-text = The licence
privacy = Privacy policy
privacy-collected-title = What is collected
privacy-collected = Nothing. Reversi never connects to a network, and has no account, adverts, analytics or crash reporting.
privacy-kept-title = What stays on your device
privacy-kept = Your games, the names that you type or import, your progress and your settings. Removing the app from a phone deletes them.
privacy-shared-title = What leaves your device
privacy-shared = Only a game that you share or a backup that you save, to the place that you choose. If your phone’s own backup is on, it may include Reversi’s data, under the terms of whoever provides it.
privacy-read-title = The clipboard and your files
privacy-read = Reversi reads the clipboard only when you press Paste, and a file only when you choose it or send it to Reversi.
privacy-contact-title = Questions

## Saving, backups and imports

saving-failed = Saving has failed.
cause-disk-full = The disk is full.
cause-read-only = The data folder cannot be written to.
cause-newer = The data is from a newer Reversi, and is left untouched. Update the app.
set-aside = Other options
cause-in-use = Another program is using the data.
cause-bad-backup = The file is damaged, or is not a Reversi backup.
# $detail is the system's own description.
cause-other = Cause: { $detail }
recovered-title = Your data was damaged
recovered-body =
    { $games ->
        [0] No finished game could be recovered.
        [one] One game was recovered.
       *[other] { $games } games were recovered.
    } The damaged file has been kept beside the new one.
fault-title = Something went wrong
file-failed = The file could not be used
backup-failed = The backup failed
restore-failed = Nothing was restored
restored-title = Backup restored
restored-body =
    { $games ->
        [0] All its games were here already.
        [one] One game was added.
       *[other] { $games } games were added.
    }
restored-open =
    { $games ->
        [one] One game in progress was added.
       *[other] { $games } games in progress were added.
    }
restore-adds =
    It will add:
    Games in History: { $games }
    Games in progress: { $open }
    Puzzles: { $puzzles }
importing = Importing…
restoring = Restoring…
backing-up = Backing up…
imported-title = Games imported
imported-added =
    { $games ->
        [one] One game was added to History.
       *[other] { $games } games were added to History.
    }
imported-known =
    { $games ->
        [one] One game was there already.
       *[other] { $games } games were there already.
    }
imported-skipped =
    { $games ->
        [one] One game could not be read.
       *[other] { $games } games could not be read.
    }
import-correct = Correct it
import-failed = Nothing was imported
import-in-game = Game { $game }: { $cause }
import-too-large = The file is larger than { $megabytes } MB.
import-too-deep = The file is nested too deeply.
import-too-many = The file holds too many games.
import-empty = There is nothing to read: it is empty.
import-unrecognised = No game was found. Reversi reads moves such as f5d6c3, positions, and GGF, SGF, PGN, Othello Quest and WTHOR files.
import-not-reversi = This is another game, not Reversi.
import-board-size = The board is { $size }×{ $size }, and Reversi plays only on 8×8.
import-cut-off = The file is cut off.
import-damaged = The file is damaged: { $detail }
import-illegal = Move { $number }, { $square }, is illegal.
import-needless-pass = Move { $number } is a pass, but a legal move exists.
import-missing-side = The position does not say whose turn it is. Put X or O after its 64 squares.
import-square-count = A position needs 64 squares, and this has { $squares }.
import-bad-variation = Move { $number } of a variation, { $square }, is illegal.
import-too-many-moves = The game and its variations hold more than { $limit } moves.
import-note-too-long = A note is longer than { $limit } characters.
import-grid-number = The number { $number } is missing from the grid, or is in it twice.
import-link-without-moves = The link holds no moves. Open it, copy the game’s moves, such as f5d6c3, and paste those instead.

## For screen readers. A square is read as its name, its contents and its marks.

spoken-board = Board
spoken-next-move = Next legal move
spoken-empty = empty
spoken-playable = empty, playable, flips { $flips }
spoken-last = last move
spoken-hint = suggested
spoken-selected = selected
spoken-wrong = avoid
spoken-value = value { $value }
spoken-estimate = value about { $value }
spoken-discs =
    { $count ->
        [one] 1 disc
       *[other] { $count } discs
    }
# $flipped is a list of squares.
spoken-move =
    { $side ->
        [dark] Dark plays { $square }, flipping { $flipped }. Dark { $dark }, Light { $light }.
       *[light] Light plays { $square }, flipping { $flipped }. Dark { $dark }, Light { $light }.
    }
spoken-undone = Move taken back.
spoken-new-game = New game.
spoken-reviewed = The review is ready.
spoken-graph = Graph of the lead. Moves with Dark ahead: { $dark }. With Light ahead: { $light }.

## The analysis board. Five buttons share the width of a small phone.

analysis = Analysis board
analysis-brief = Try any move, and see what it is worth
analyse = Analyse
analyse-current = Analyse this game
to-game = To the game
play-best = Best move
turn = Turn
done = Done
study-in-variation = Variation · { $status }
study-exact = Exact, counted to the end.
study-depth = Estimates (≈), { $depth } moves ahead.
study-variations = Variations and notes
study-as-played = As played
study-note = Note
note-form = Note on this position
note-form-note = It is saved with the game as you type.
promote = Make this the first variation
delete-variation = Delete from this move on
ask-prune-title = Delete this variation?
ask-prune-body = This move will go, with every move and note after it.
ask-prune-confirm = Delete
study-keep = Keep in History
study-kept = It is kept in History.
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
