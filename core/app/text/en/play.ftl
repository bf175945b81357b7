## Players

side-dark = Dark
side-light = Light
player-you = You
seat-rated = Rated · { $rating }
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
level-rookie-difficulty = Very easy
level-casual-difficulty = Easy
level-club-difficulty = Medium
level-strong-difficulty = Hard
level-master-difficulty = Very hard
level-rating = Its rating is { $rating }.
level-record = Won { $wins } of { $games }
level-beaten = beaten
two-players = Two players
rated-name = Bot { $rating }
level-rookie-brief = For your very first games.
level-casual-brief = Looks one move ahead.
level-club-brief = Looks three moves ahead.
level-strong-brief = Goes for corners, and leaves you few moves.
level-master-brief = Gives nothing away.
my-level = My level
my-level-brief = Adjusts to you
rating-scale-note = Ratings are on this app’s own scale, and are no federation’s.

## The game. Its four buttons share the width of a small phone.

game = Reversi
undo = Undo
redo = Redo
hint = Hint
new-game = New game
review = Review
resign = Resign
game-menu = This game
resign-named = { $name } resigns
refused-taken = That square is taken. Pick an empty one.
refused-traps-nothing =
    { $side ->
        [dark] A move must trap a light disc between two dark ones.
       *[light] A move must trap a dark disc between two light ones.
    }
status-you-passed = You passed. { $turn }
status-named-passed = { $name } passed. { $turn }
detail-named-no-move = { $name } had no move to play.
welcome = New to Reversi? Learn to play
spoken-clock = Time left for { $side }
spoken-low-time = Time is short: { $time } left.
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
        [dark] Dark had no move to play.
       *[light] Light had no move to play.
    }
detail-you-passed = You had no move to play, so you passed.
# Openings keep their international names.
detail-opening = Opening: { $name }
tap-again = Tap { $square } again to play it.
hint-move = Try { $square }.
# $value is a signed number of discs, such as +4.

## The result

play-again = Play again
next-level = Try { $level }
result-empties =
    { $winner ->
        [none] In a draw, the empty squares are shared.
       *[other] The empty squares go to the winner.
    }
result-uncounted = This game was just for practice.
result-streak = { $wins } wins in a row at this level.
result-unrated = This game does not change your rating.
result-rated-before = This game was rated before, and is not rated again.
rating-replayed-title = Your rating has been put right
rating-replayed-body = It has been worked out again from all your rated games, and is now { $rating }.
result-rating = Rating { $rating } ({ $change })
result-provisional = It moves fast at first
result-lessons = Learn a trick or two
record = A new record
record-rating = Your highest yet
record-first-win = Your first win against { $level }
record-margin = Your widest win against { $level }: { $discs } discs
record-streak = { $wins } wins in a row against { $level }
remark-rookie-beaten = Cheep! You are good at this.
remark-rookie-winning = I won? I won! Shall we go again?
remark-rookie-drawing = Half each! That is only fair.
remark-casual-beaten = You were one hop ahead of me.
remark-casual-winning = Hop, hop, I got there first! One more?
remark-casual-drawing = Level by a whisker!
remark-club-beaten = Outfoxed! I never saw that coming.
remark-club-winning = I like a little trap. Can you find it?
remark-club-drawing = Two sly foxes, and no winner.
remark-strong-beaten = Hmph. That was well played.
remark-strong-winning = Slow and steady, and a big squeeze.
remark-strong-drawing = You held your ground. I respect that.
remark-master-beaten = Remarkable. I have learnt something.
remark-master-winning = Every game teaches. Let us look at this one.
remark-master-drawing = A perfect balance. Few manage that.
remark-rated-beaten = Beep! You are getting stronger.
remark-rated-winning = Beep! This one is mine. Another?
remark-rated-drawing = Beep! We are a perfect match.

## New game

start = Start
new-player = Your colour
new-options = Options
new-with = Play with
new-swap = Swap colours
new-name-dark = Who plays Dark?
new-name-light = Who plays Light?
new-no-clock = No clock
rating-afresh-body = Your rating starts again from here. Your games stay.
new-start = Start from
new-start-standard = Standard
new-start-random = Random
new-start-handicap = Handicap
new-start-random-note = The first moves are played for you, and leave the game even.
new-start-handicap-note = A game with a handicap is just for practice.
new-corners = Corners
new-corners-for = Given to
new-rating = Strength
new-rated = Rated
new-rated-brief = This game changes your rating
new-clock = Clock
new-clock-off = Off
new-clock-custom = Custom
new-clock-both = { $minutes } + { $seconds }
new-minutes-value = { $value } min
new-increment = Added for each move
new-increment-value = { $value } s
new-out-of-range = It must be a whole number from { $least } to { $most }.
first-rating = How much have you played?
first-rating-body = A rough guess will do. From here on, My level follows your results.
experience-new = Hardly at all
experience-new-brief = I have just learnt the rules
experience-casual = A little
experience-casual-brief = I know that corners matter
experience-experienced = A lot
experience-experienced-brief = I count moves, not discs

## Questions

ask-delete-title = Delete this game?
ask-delete-body = It will leave your games and your statistics for good.
ask-delete-confirm = Delete
ask-abandon-title = Delete this game?
ask-abandon-body = It is unfinished, and cannot be taken up again afterwards.
ask-abandon-confirm = Delete
ask-abandon-rated = It is a rated game under way, so deleting it counts as a loss.
ask-resign-title = Resign this game?
ask-resign-body = It ends now, as a loss.
ask-resign-rated = It ends now, as a loss, and your rating goes down.
ask-resign-friend = It ends now, and { $name } wins.
ask-resign-confirm = Resign
ask-unrate-body = With help, this game will not change your rating.
ask-hint-title = Need a hint?
ask-hint-confirm = Use a hint
ask-undo-title = Take your move back?
ask-undo-confirm = Undo
ask-values-title = See what each move is worth?
ask-values-confirm = Show values
ask-analysis-title = Analyse this game now?
ask-analysis-confirm = Analyse
ask-restore-title = Restore this backup?
ask-restore-body = Its games and progress go to whoever made them, and its settings replace those here. No game is removed.
ask-restore-confirm = Restore
ask-set-aside-title = Set the data aside?
ask-set-aside-body = If Reversi is already up to date, the file is damaged. It will be kept, and Reversi will go on with every game that it can read from it.
ask-set-aside-confirm = Set aside
ask-reset-title = Reset statistics?
ask-reset-body = Your record at every level, and every score between friends, goes back to zero. Your games and your rating stay.
ask-reset-confirm = Reset

## The tabs

menu = Back
tab-play = Play
tab-learn = Learn
tab-games = Games
tab-you = You
more-options = More options
other-games =
    { $games ->
        [one] 1 other game in progress
       *[other] { $games } other games in progress
    }
delete-game-of = Delete { $players }
setup = Setup
about = About

## The people who share a phone

players = Who is playing?
player = Name and animal
switch-player = { $name } is playing. Switch player
switch-failed = The player could not be switched
add-player = Add a player
add-player-brief = For somebody else who uses this phone
add = Add
edit-player = Edit { $name }
player-name = Name
player-new-name = New player’s name
player-name-taken = Somebody here has that name already.
player-own-name = Your own name
player-own-name-note = Everything played so far stays yours.
delete-player = Delete this player
ask-delete-player-title = Delete { $name }?
ask-delete-player-body = Their games, notes, statistics, rating, lessons, puzzles and streak will go for good. Games with other players stay.
identify = Who played these games?
identify-named = Who is { $name }?
identify-me = Me
identify-another = Somebody else
identify-note = One person’s games are joined. Somebody else keeps their own.
animal-cat = Cat
animal-dog = Dog
animal-frog = Frog
animal-panda = Panda
animal-pig = Pig
animal-mouse = Mouse
