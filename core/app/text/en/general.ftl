### Every sentence in the app. `CONTRIBUTING.md` says how to translate it.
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

## Setup

setup-playing = Playing
setup-dots = Show dots for moves
setup-values = Show move values
setup-values-brief = The final margin to expect from each move
setup-opening-names = Name the opening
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
setup-data-note = A backup holds all games, progress and settings, and opens on Android and iPhone alike.
back-up = Back up to a file
restore = Restore from a file

## About

about-version = Reversi { $version }
about-privacy = Reversi works offline. It needs no account and no permission, and has no adverts or tracking.
about-licence = It is free software, under the MIT licence or the Apache License 2.0, as you choose. Its translations are model-written.
about-games = The opening book’s counts, and positions that the computer learned from, come from the WTHOR games of the Fédération Française d’Othello.
speed-test = Speed test
speed-brief = Times the computer’s search for a few seconds. Nothing is sent.
speed-running = Measuring…
speed-share = Copy or share the result
speed-midgame = Midgame: { $speed } nodes a second
speed-endgame = Endgame: { $speed } nodes a second
speed-nodes = Nodes: { $nodes }
speed-code = Vector code: { $name }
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
delete-failed = Deleting has failed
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
restore-adds = It will add:
restore-games = Games: { $count }
restore-open = Games in progress: { $count }
restore-puzzles = Puzzles: { $count }
importing = Importing…
restoring = Restoring…
upgrading = Bringing your games up to date…
backing-up = Backing up…
imported-title = Games imported
imported-added =
    { $games ->
        [one] One game was added.
       *[other] { $games } games were added.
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
import-unrecognised = No game was found. Reversi reads moves such as f5d6c3, positions, and GGF, SGF, PGN, CSV, Othello Quest and WTHOR files.
import-not-text = This is not a text file. If it holds games, save it as UTF-8.
import-not-reversi = This is another game, not Reversi.
import-board-size = The board is { $size }×{ $size }, and Reversi plays only on 8×8.
import-cut-off = The file is cut off.
import-damaged = The file is damaged: { $detail }
import-illegal = Move { $number }, { $square }, is illegal.
import-needless-pass = Move { $number } is a pass, but a legal move exists.
import-missing-side = The position does not say whose turn it is. Put X or O after its 64 squares.
import-square-count = A position needs 64 squares, and this has { $squares }.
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
spoken-shown = shown
spoken-reply = the opponent can play here
spoken-stable = stable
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
