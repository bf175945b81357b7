## The archive, and files

archive = Tournament archive
archive-credit = The Fédération Française d’Othello has collected over 130,000 tournament games since 1977, and gives them away as WTHOR. With them you can look up an opponent, and see what they play.
archive-download = 1. Download it
archive-download-how = Get the ZIP of the whole archive in your browser. Reversi itself never goes online.
archive-address = Share the address
archive-open = 2. Open it here
archive-open-how = Single .wtb, .JOU and .TRN files work too, in any order. A later archive adds only what is new.
imported-names-title = Names imported
imported-names =
    { $count ->
        [one] One name was read.
       *[other] { $count } names were read.
    }
imported-nameless = For their players and tournaments, open WTHOR.JOU and WTHOR.TRN too.
imported-more = And { $count } more.
import-in-file = { $name }: { $cause }
import-only-names = This is a list of names, and holds no games.
omitted-day = The day and month of “{ $date }” are unclear, so only the year is kept.
omitted-date = The date “{ $date }” is unclear, and is left out.
omitted-variation = A variation is left out from move { $number }, where it breaks the rules or sets up discs.
omitted-file = It holds no games, and is left out.
zip-too-large = The ZIP unpacks to more than { $megabytes } MB.
zip-too-many = The ZIP holds more than { $limit } files.
zip-nested = This is a ZIP inside a ZIP. Unpack the outer one first.
zip-broken = The ZIP is cut off or damaged. Download it again.
zip-locked = The ZIP has a password or an unusual compression. Unpack it first.
zip-empty = The ZIP holds no games.
export = Export these games
exporting = Exporting…

## Searching

filters = Filters
search-years = Years
search-colour = Their colour
search-colour-any = Either
search-colour-dark = Dark
search-colour-light = Light
search-result = Their result
search-result-any = Any
search-result-won = Won
search-result-drawn = Drew
search-result-lost = Lost
search-winner = Winner
search-winner-any = Any
search-winner-won = Dark
search-winner-drawn = Draw
search-winner-lost = Light
player-page = Prepare for this player

## An opponent

years-from = From
years-to = To
their-colour = Their colour
their-openings = Their openings
their-results =
    { $games ->
        [one] 1 game, { $won }% won
       *[other] { $games } games, { $won }% won
    }
their-move =
    { $games ->
        [one] 1 game: they won { $won }% and drew { $drawn }%
       *[other] { $games } games: they won { $won }% and drew { $drawn }%
    }
their-turn =
    { $games ->
        [one] Their move · 1 game
       *[other] Their move · { $games } games
    }
their-wait =
    { $games ->
        [one] Your move · 1 game
       *[other] Your move · { $games } games
    }
their-none = No game of theirs goes on from here
their-played = What they play here
their-met = What they have met here
their-note = Results are for { $name }. Values are in discs, for the side that moves.
line-games = Games
spoken-share = { $percent }% of games
habits = Where they lose discs
habits-searching = Checking their moves…
habits-none = No costly move was found among those that they often play.
habit-costs = Move { $number }, { $square }, loses about { $discs } discs
habit-often = Played { $games } times in { $chances }
meetings = Against your repertoire
meetings-empty = Add lines to your repertoire, and see here where their games leave them.
meetings-none = In your lines, they have played nothing that you cannot answer.
gap-theirs =
    { $games ->
        [one] They played it once
       *[other] They played it { $games } times
    }
practice-game = Play a practice game
opens-like = Opens like { $name }

## The repertoire. Four buttons share the width of a small phone.

repertoire = Repertoire
repertoire-brief = Keep and drill your own openings
repertoire-of =
    { $side ->
        [dark] Dark repertoire
       *[light] Light repertoire
    }
repertoire-due = Moves to drill: { $count }
repertoire-this = Add to your repertoire
repertoire-add = Add
repertoire-remove = Remove
repertoire-drill-it = Drill
repertoire-drill = Repertoire drill
repertoire-begin = Play a line, and then add it
repertoire-in = In your repertoire
repertoire-out = Not in your repertoire yet
repertoire-yours = Here you play { $squares }
repertoire-answered = You have an answer
repertoire-unanswered = You have no move here yet
repertoire-either = You have several moves here. This line goes on with { $square }.
repertoire-note = Shares are of the tournament games of the Fédération Française d’Othello. Values are in discs, for the side that moves.
repertoire-open = Add lines from a file
repertoire-paste = Paste lines
repertoire-export = Export as { $format }
repertoire-new =
    { $count ->
        [one] One move of yours is new.
       *[other] { $count } moves of yours are new.
    }
repertoire-no-notes = A repertoire keeps no notes. To keep them, open the file in Games too.
repertoire-own-start = A game from another start is left out.
repertoire-full = A repertoire can hold { $most } moves for each colour.
ask-remove-title = Remove { $square } from your repertoire?
ask-remove-body =
    { $count ->
        [one] Only this move will go.
       *[other] { $count } moves will go: this one, and those that only it leads to.
    }
gaps = Common replies that you cannot answer
gap = No answer to move { $number }, { $square }
gap-share = Expect it in { $percent }% of your games
left-you = You left your repertoire at move { $number }
left-you-how = You played { $square }, and had prepared { $squares }.
left-them = { $name } left your repertoire at move { $number }
left-them-how = You have no answer to { $square } yet.
left-end = The game followed your repertoire to its end, at move { $number }

## Repairing a score sheet

sheet-score = Final score, Dark first
sheet-fix = Fix
sheet-fixable = The slip may be earlier. Fix shows the likeliest changes.
sheet-fixes = Likely fixes
sheet-other-score = It ends { $score }, which is not the score that you gave.
slip-square = Move { $number } was { $played }, not { $written }
slip-swapped = Moves { $number } and { $other } are swapped
slip-missing = Move { $number }, { $played }, is missing
slip-extra = Move { $number }, { $written }, is one too many
repair-ends = The game ends { $score }.
repair-legal = Every move is then legal.
fix-of = Fix { $number } of { $count }
fix-by-hand = By hand
fix-other = Another
fix-use = Use this
