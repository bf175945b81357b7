### German, model-written. `en.ftl` explains the messages, and `docs/languages.md` how to correct one.

sentences = { $first } { $second }
percent = { $percent } %
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }

## Players

side-dark = Schwarz
side-light = Weiß
player-you = Du
player-unnamed = Spieler { $number }
seat-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
level-rookie = Neuling
level-casual = Amateur
level-club = Club
level-strong = Profi
level-master = Meister
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-both-names = { $name } · { $alias }
level-rookie-brief = Für deine ersten Partien
level-casual-brief = Rechnet einen Zug voraus
level-club-brief = Rechnet drei Züge voraus
level-strong-brief = Spielt auf Ecken und Mobilität
level-master-brief = Verschenkt nichts

## The game

game = Reversi
undo = Zug zurück
redo = Zug vor
hint = Tipp
new-game = Neue Partie
review = Analyse
back = Zurück
close = Schließen
cancel = Abbrechen
ok = OK
status-your-move = Du bist am Zug
status-thinking = { $level } überlegt…
status-named-move = { $name } ist am Zug
status-side-move =
    { $side ->
        [dark] Schwarz ist am Zug
       *[light] Weiß ist am Zug
    }
status-passed =
    { $side ->
        [dark] Schwarz passt. { $turn }
       *[light] Weiß passt. { $turn }
    }
status-result = { $winner }, { $score }
winner-you = Du gewinnst
winner-named = { $name } gewinnt
winner-side =
    { $side ->
        [dark] Schwarz gewinnt
       *[light] Weiß gewinnt
    }
winner-none = Unentschieden
won-by-resignation = { $winner } durch Aufgabe
won-on-time = { $winner } auf Zeit
detail-no-move =
    { $side ->
        [dark] Schwarz hat keinen gültigen Zug.
       *[light] Weiß hat keinen gültigen Zug.
    }
detail-you-passed = Du hattest keinen gültigen Zug und musstest passen.
detail-opening = Eröffnung: { $name }
tap-again = Tippe noch einmal auf { $square }, um dort zu setzen.
hint-move = Versuch es mit { $square }.
value-exact = Differenz bei perfektem Spiel: { $value }.
value-estimate = Erwartete Differenz: { $value }.

## The result

result = Ergebnis
play-again = Noch einmal
rematch = Revanche
next-level = Gegen { $level } spielen
result-empties =
    { $winner ->
        [none] Bei Gleichstand werden die leeren Felder geteilt.
       *[other] Die leeren Felder gehen an den Sieger.
    }
result-uncounted = Dieses Ergebnis zählt nicht.
result-streak = { $wins } Siege in Folge auf dieser Stufe.

## New game

start = Starten
new-opponent = Gegner
new-opponent-computer = Computer
new-opponent-friend = Zu zweit
new-level = Stufe
new-player = Deine Farbe
new-names = Namen
new-names-note = Namen sind freiwillig. Der Stand zwischen zwei Spielern bleibt von Partie zu Partie erhalten.
new-start = Startstellung
new-start-standard = Standard
new-start-random = Zufällig
new-start-handicap = Vorgabe
new-start-random-note = Die ersten Züge werden für dich gespielt, die Stellung bleibt ausgeglichen.
new-start-handicap-note = Eine Seite beginnt mit Ecken. Vorgabepartien zählen nicht.
new-corners = Ecken
new-corners-for = Vorgabe für

## Questions

ask-delete-title = Diese Partie löschen?
ask-delete-body = Sie verschwindet endgültig aus Verlauf und Statistik.
ask-delete-confirm = Löschen
ask-abandon-title = Diese Partie löschen?
ask-abandon-body = Sie ist nicht beendet und lässt sich danach nicht mehr fortsetzen.
ask-abandon-confirm = Löschen
ask-restore-title = Diese Sicherung wiederherstellen?
ask-restore-body = Ihre Ergebnisse kommen zu deiner Statistik hinzu, und ihre Einstellungen ersetzen deine. Keine deiner Partien wird entfernt.
ask-restore-confirm = Wiederherstellen
ask-set-aside-title = Die Daten beiseitelegen?
ask-set-aside-body = Ist Reversi schon aktuell, dann ist die Datei beschädigt. Sie bleibt erhalten, und Reversi macht mit allen Partien weiter, die sich daraus lesen lassen.
ask-set-aside-confirm = Beiseitelegen
ask-reset-title = Statistik zurücksetzen?
ask-reset-body = Jede Stufe und jeder Stand zwischen Freunden beginnt wieder bei null. Deine Partien bleiben im Verlauf.
ask-reset-confirm = Zurücksetzen

## The menu

menu = Start
menu-learn = Lernen
menu-games = Deine Partien
open-games = Laufende Partien
open-games-all = Alle laufenden Partien
open-games-none = Gerade läuft keine Partie.
delete-game-of = { $players } löschen
how-to-play = Spielanleitung
lessons = Lektionen
lessons-brief = Spielend lernen, je eine Minute
puzzles = Aufgaben
puzzles-brief = Finde den besten Zug
history = Verlauf
history-brief = Partien nachspielen, analysieren, importieren
statistics = Statistik
share-current = Diese Partie teilen
setup = Einstellungen
about = Über die App

## Setup

setup-playing = Spiel
setup-dots = Gültige Züge zeigen
setup-values = Zugbewertungen zeigen
setup-values-brief = Die erwartete Steindifferenz jedes Zuges
setup-confirm-moves = Züge bestätigen
setup-confirm-moves-brief = Erst das zweite Tippen setzt den Stein
setup-face-to-face = Gegenüber sitzen
setup-face-to-face-brief = Für zwei, mit dem Handy auf dem Tisch
setup-turned = Brett drehen
setup-turned-brief = Wie Weiß es sieht, mit h8 oben links
setup-look = Aussehen
setup-appearance = Design
setup-appearance-system = System
setup-appearance-light = Hell
setup-appearance-dark = Dunkel
setup-board = Brett
setup-board-green = Grün
setup-board-blue = Blau
setup-board-wood = Holz
setup-board-slate = Schiefer
setup-speed = Animation
setup-speed-off = Aus
setup-speed-slow = Langsam
setup-speed-normal = Normal
setup-speed-fast = Schnell
setup-sounds = Töne
setup-haptics = Vibration
language = Sprache
language-brief = Wird in den Systemeinstellungen gewählt
language-name = Deutsch
setup-data = Deine Daten
setup-data-note = Eine Sicherung enthält deine Partien, Statistik und Einstellungen und lässt sich auf Android und iPhone öffnen. Beim Wiederherstellen bleiben vorhandene Partien erhalten.
back-up = In Datei sichern
restore = Aus Datei wiederherstellen

## Statistics

statistics-wins = Siege
statistics-losses = Niederlagen
statistics-draws = Remis
statistics-best-margin = Höchster Sieg
statistics-streak = Serie
statistics-best-streak = Beste Serie
statistics-none = Noch keine Partien
statistics-note = Jede Partie zählt einmal, mit ihrem ersten Ergebnis. Vorgabepartien, importierte Partien und Partien zu zweit zählen für keine Stufe.
reset-statistics = Statistik zurücksetzen

## History and sharing

paste = Partie einfügen
open-file = Partiedatei öffnen
history-none = Hier erscheinen deine beendeten Partien.
history-count =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
history-players = { $dark } · { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = Nicht beendet
history-newer = Neuere
history-older = Ältere
history-position = Eine Stellung
history-accuracy = Genauigkeit { $dark } · { $light }
collections = Sammlungen
pasted-games = Eingefügt
delete-collection = Sammlung löschen
ask-delete-collection-title = Diese Sammlung löschen?
ask-delete-collection-body = Alle ihre Partien verschwinden endgültig, samt Notizen und Analysen.
ask-delete-collection-confirm = Löschen
search = Suche
search-player = Spieler
search-event = Turnier
search-year = Jahr
search-opening = Eröffnung
search-position = Partien mit dieser Stellung, beliebig gedreht
search-none = Keine Partie passt dazu.
share = Teilen
share-as = Senden als
share-as-text = Text
share-as-file = Datei
share-transcript = Züge
share-transcript-brief = Einfacher Text, den jede Reversi-App liest
share-ggf = GGF
share-ggf-brief = Für Spielserver und Analyseprogramme
share-sgf = SGF
share-sgf-brief = Für Brettspiel-Betrachter
share-pgn = PGN
share-pgn-brief = Nummerierte Züge mit Namen und Datum
copied-title = Kopiert
copied-body = Die Partie ist in der Zwischenablage.

## Replay and review

replay = Nachspielen
first = Anfang
previous = Zurück
next = Vor
last = Ende
stop = Stopp
delete = Löschen
play-on = Ab hier weiterspielen
play-on-brief = Die Partie zählt nicht
replay-start = Startstellung
replay-move =
    { $side ->
        [dark] { $number }. Schwarz { $square }
       *[light] { $number }. Weiß { $square }
    }
review-graded = { $played } · { $grade }
grade-forced = Einziger Zug
grade-dealt = Vorgegeben
review-dealt = Niemand hat diesen Zug gewählt, daher wird er nicht bewertet.
grade-best = Bester Zug
grade-good = Guter Zug
grade-inaccuracy = Ungenauigkeit
grade-mistake = Fehler
grade-blunder = Grober Fehler
loss-estimate = ≈{ $whole },{ $tenth }
review-better = { $square } war um { $loss } besser.
review-played = Gespielt: { $square }
review-best = Besser: { $square }
review-line = Beste Variante: { $line }.
review-accuracy = { $percent } % genau
review-accuracy-of =
    { $side ->
        [dark] Genauigkeit Schwarz
       *[light] Genauigkeit Weiß
    }
review-accuracy-note = Ein bester Zug ist zu 100 % genau; je vier verlorene Steine halbieren den Wert.
turning-point = Wendepunkt
review-moves = Verlorene Steine je Zug
review-moves-note = ≈ kennzeichnet eine Schätzung. Die übrigen Zahlen sind bis zum Ende durchgerechnet.
review-running = Analyse läuft…
review-mistakes =
    { $count ->
        [0] Keine Fehler zum Ansehen.
        [one] Ein Fehler zum Ansehen.
       *[other] { $count } Fehler zum Ansehen.
    }
review-puzzles =
    { $count ->
        [one] Daraus wurde eine Aufgabe.
       *[other] Daraus wurden { $count } Aufgaben.
    }
review-whose = Welche Seite warst du?
review-neither = Keine
review-punished = Nach { $square }: { $line }
next-mistake = Nächster Fehler
show-why = Warum?
try-again = Noch mal

## Reasons

reason-only-move = Das ist der einzige Zug.
reason-wins = Er gewinnt mit { $discs } Vorsprung, exakt gezählt.
reason-draws = Er hält remis, exakt gezählt.
reason-takes-corner = Er nimmt eine Ecke.
reason-forces-pass = Er zwingt den Gegner zu passen.
reason-few-moves =
    { $moves ->
        [one] Er lässt dem Gegner nur einen Zug.
       *[other] Er lässt dem Gegner nur { $moves } Züge.
    }
reason-quiet = Ein ruhiger Zug: Er dreht nur innere Steine um.
reason-loses = Er verliert mit { $discs } Rückstand, exakt gezählt.
reason-only-draws = Er reicht nur zum Remis, exakt gezählt.
reason-gives-corner = Er gibt die Ecke { $corner } her.
reason-misses-corner = Er verpasst die Ecke { $corner }.
reason-beside-corner = Er liegt neben der leeren Ecke { $corner }.
reason-wall = Er baut eine Wand aus { $discs } Steinen.
reason-many-moves = Er lässt dem Gegner { $moves } Züge statt { $fewer }.
reason-wins-corner = Er gewinnt { $ahead } Züge später die Ecke { $corner }.
reason-guards-corner = Er hält den Gegner von der Ecke { $corner } fern.
reason-no-safe-reply = Tempogewinn: Jede Antwort riskiert eine Ecke.
reason-wedges = Er setzt einen Keil zwischen zwei Randsteine.
reason-gains-stable = Er gewinnt { $discs } stabile Steine, die niemand mehr umdreht.
reason-keeps-parity =
    { $squares ->
        [one] Parität: Er nimmt das letzte Feld eines Gebiets.
       *[other] Parität: Er sichert den letzten Zug in einem Gebiet aus { $squares } Feldern.
    }
reason-takes-quiet = Er besetzt ein Feld, das dem Gegner einen ruhigen Zug bot.
reason-denies-access = Er nimmt dem Gegner den ruhigen Zug auf { $square }.
reason-gains-access = Er schafft Zugang zu { $square } für den nächsten Zug.
reason-fewest-moves = Er lässt dem Gegner die wenigsten Züge: { $moves }.
reason-keeps-most-moves = Er bewahrt die meisten Züge: nach jeder Antwort mindestens { $moves }.
reason-no-quiet-reply = Er lässt dem Gegner keinen ruhigen Zug.
reason-smallest-frontier = Er lässt die wenigsten eigenen Steine außen: { $discs }.
reason-loses-corner = Er verliert { $ahead } Züge später die Ecke { $corner }.
reason-misses-later-corner = Er verpasst einen Weg zur Ecke { $corner }.
reason-runs-out = Die eigene Seite muss bald passen.
reason-runs-out-of-safe = Bald riskiert jeder eigene Zug eine Ecke.
reason-allows-wedge = Er erlaubt am Rand einen Keil auf { $square }.
reason-unbalanced-edge = Er lässt einen unbalancierten Fünferrand neben { $corner }.
reason-loses-parity = Parität: Der Gegner zieht im Gebiet um { $square } zuletzt.
reason-wastes-tempo = Er opfert ein Tempo, und der Gegner nimmt { $square }.
reason-loses-square = Er lässt den Gegner zuerst auf { $square } ziehen.
reason-gives-quiet = Er gibt dem Gegner einen ruhigen Zug auf { $square }.
reason-misses-access = Er verpasst den Zugang zu { $square }.
reason-gives-stable = Nach { $ahead } Zügen hat der Gegner { $discs } stabile Steine statt { $instead }.
reason-misses-stable =
    { $discs ->
        [one] Nach { $ahead } Zügen ist { $discs } eigener Stein stabil statt { $instead }.
       *[other] Nach { $ahead } Zügen sind { $discs } eigene Steine stabil statt { $instead }.
    }
reason-keeps-few-moves =
    { $moves ->
        [one] Nach { $reply } bleibt { $moves } eigener Zug statt { $instead }.
       *[other] Nach { $reply } bleiben { $moves } eigene Züge statt { $instead }.
    }
reason-keeps-few-later =
    { $moves ->
        [one] Nach { $ahead } Zügen bleibt { $moves } eigener Zug statt { $instead }.
       *[other] Nach { $ahead } Zügen bleiben { $moves } eigene Züge statt { $instead }.
    }
reason-many-moves-later = Nach { $ahead } Zügen hat der Gegner { $moves } Züge statt { $instead }.
reason-flips-frontier =
    { $discs ->
        [one] Er dreht { $discs } äußeren Stein um statt { $instead }.
       *[other] Er dreht { $discs } äußere Steine um statt { $instead }.
    }

## Puzzles and lessons

show-answer = Lösung
continue = Weiter
finish = Fertig
next-puzzle = Nächste Aufgabe
exercise-right = Richtig!
exercise-wrong = Nicht der. Noch einmal
exercise-answer = Spiele { $squares }
puzzle-starter = Ein Zug gewinnt, alle anderen verlieren.
puzzle-starter-done = Bei perfektem Spiel gewinnt nur dieser Zug.
puzzle-own = Aus einer deiner Partien. Finde den besten Zug.
puzzle-own-done = Das ist besser als der Zug in deiner Partie.
puzzles-none = Gerade keine Aufgaben
puzzles-none-body = Analysiere eine Partie, und aus deinen Fehlern werden neue Aufgaben.
puzzles-next-soon = Die nächste kommt binnen einer Stunde wieder.
puzzles-next-hours =
    { $hours ->
        [one] Die nächste kommt in einer Stunde wieder.
       *[other] Die nächste kommt in { $hours } Stunden wieder.
    }
puzzles-next-days =
    { $days ->
        [one] Die nächste kommt in einem Tag wieder.
       *[other] Die nächste kommt in { $days } Tagen wieder.
    }
lesson-done = Geschafft
lesson-step = { $title } · { $step }/{ $steps }
lesson-rules = Die Regeln
lesson-rules-brief = Einschließen, umdrehen, passen
lesson-corners = Ecken
lesson-corners-brief = Stabile Steine, die dir bleiben
lesson-beside-corners = Neben der Ecke
lesson-beside-corners-brief = X- und C-Felder verschenken Ecken
lesson-mobility = Züge zählen
lesson-mobility-brief = Auswahl zählt mehr als Steine
lesson-walls = Ruhige Züge
lesson-walls-brief = Innen bleiben, keine Wände bauen
lesson-counting = Das Endspiel
lesson-counting-brief = Zähl dich zum Sieg
goal-trap-a-line = Tippe auf einen Punkt und schließe eine Reihe mit zwei Steinen ein.
goal-trap-a-line-done = Jeder eingeschlossene Stein bekommt deine Farbe.
goal-trap-several-lines = Finde einen Zug, der mehrere Reihen zugleich einschließt.
goal-trap-several-lines-done = Alle eingeschlossenen Reihen werden umgedreht.
goal-force-a-pass = Finde den Zug, nach dem dein Gegner keinen Zug hat.
goal-force-a-pass-done = Dein Gegner passt, und du ziehst noch einmal.
goal-end-the-game = Finde den Zug, nach dem niemand mehr ziehen kann.
goal-end-the-game-done = Die Partie ist aus. Leere Felder gehen an den Sieger.
goal-take-a-corner = Nimm eine Ecke.
goal-take-a-corner-done = Eine Ecke lässt sich nie einschließen, sie bleibt dir.
goal-grow-from-a-corner = Baue von deiner Ecke aus am Rand weiter.
goal-grow-from-a-corner-done = Eine lückenlose Reihe ab der Ecke wird nie umgedreht.
goal-offer-no-corner = Finde einen Zug, der dem Gegner keine Ecke lässt.
goal-offer-no-corner-done = Prüfe vor jedem Zug, was er dem Gegner öffnet.
goal-avoid-the-diagonal = Ziehe, aber nicht schräg neben eine leere Ecke (X-Feld).
goal-avoid-the-diagonal-done = Ein Stein dort ist für den Gegner die Brücke zur Ecke.
goal-avoid-beside-corners = Ziehe, aber meide alle Felder neben leeren Ecken.
goal-avoid-beside-corners-done = Auch die Randfelder neben einer Ecke sind riskant.
goal-win-a-corner = Dein Gegner steht neben einer Ecke. Bereite ihren Gewinn vor.
goal-win-a-corner-done = Nach jeder Antwort kannst du eine Ecke nehmen.
goal-leave-fewest-moves = Lass deinem Gegner so wenige Züge wie möglich.
goal-leave-fewest-moves-done = Wer wenig Auswahl hat, zieht bald schlecht.
goal-leave-only-bad-moves = Lass deinem Gegner nur Felder neben leeren Ecken.
goal-leave-only-bad-moves-done = Niemand darf freiwillig passen, also folgt ein schlechter Zug.
goal-play-quietly = Drehe nur Steine um, die kein leeres Feld berühren.
goal-play-quietly-done = Innere Steine bieten dem Gegner nichts Neues.
goal-keep-the-frontier-small = Lass möglichst wenige deiner Steine an leere Felder grenzen.
goal-keep-the-frontier-small-done = Eine Wand gäbe deinem Gegner Züge und dir keine.
goal-count-to-win = Spiele das Ende im Kopf durch und wähle den Gewinnzug.
goal-count-to-win-done = Am Ende zählt nur die Zahl der Steine.

## How to play

help-rules-title = Die Regeln
help-aim = Habe am Ende mehr Steine deiner Farbe als dein Gegner. Schwarz beginnt, dann wird abwechselnd gezogen.
help-start-diagram = Die Startstellung. Die Punkte sind die vier Züge von Schwarz.
help-moving = Setze einen Stein so, dass er mit einem anderen deiner Steine eine gerade Reihe der anderen Farbe einschließt: waagerecht, senkrecht oder diagonal. Jede eingeschlossene Reihe wird auf deine Farbe umgedreht.
help-before-diagram = Weiß setzt auf den Ring auf d6 …
help-after-diagram = … und dreht zwei Reihen zugleich um.
help-passing-title = Passen
help-passing = Ein Zug muss mindestens einen Stein umdrehen. Hast du keinen solchen Zug, passt du, und dein Gegner zieht noch einmal. Die App passt für dich und sagt es dir. Freiwillig passen darfst du nicht.
help-pass-diagram = Schwarz hat hier keinen Zug, also zieht Weiß noch einmal.
help-scoring-title = Wertung
help-scoring = Die Partie endet, wenn keine Seite mehr ziehen kann, auch wenn das Brett nicht voll ist. Wer mehr Steine hat, gewinnt und erhält die leeren Felder dazu: 40–20 bei vier leeren Feldern wird als 44–20 notiert. Gleich viele Steine sind ein Remis, 32–32.
help-strategy-title = Strategie
help-corners = Ein Stein in der Ecke wird nie umgedreht, und er schützt die Steine, die sich am Rand an ihn anschließen.
help-beside-corners = Die drei Felder neben einer leeren Ecke verschenken sie, vor allem das schräge X-Feld. Lass deinen Gegner dort zuerst setzen.
help-corners-diagram = Ziele auf die Ringe und hüte dich vor den Kreuzen.
help-mobility = Mehr Steine bedeuten vor dem Ende wenig. Halte dir viele Züge offen und lass deinem Gegner wenige, bis ihm die guten ausgehen.
help-walls = Drehe lieber wenige Steine in der Mitte um als viele außen. Eine Wand aus deinen Steinen gibt dem Gegner Züge und dir keine.
help-counting = Sind nur noch wenige Felder frei, hilft Zählen mehr als jede Faustregel. Spiele jede Reihenfolge im Kopf durch und sieh, wer mehr Steine behält.
help-levels-title = Die Stufen
help-rookie = Rafft Steine und übersieht Ecken, wie Anfänger es tun. Du kannst ihn am ersten Tag schlagen.
help-casual = Rechnet einen Zug voraus. Er weiß, dass Ecken gut sind, zieht aber nachlässig.
help-club = Rechnet drei Züge voraus und bestraft Leichtsinn.
help-strong = Spielt auf Ecken und Mobilität und rechnet tiefer, bis zu einer Sekunde lang.
help-master = Rechnet sehr tief und spielt mindestens die letzten vierzehn Züge perfekt.
help-keyboard-title = Mit der Tastatur
help-keyboard = Die Pfeiltasten wählen ein Feld, die Eingabetaste setzt dort. Die Leertaste springt zum nächsten möglichen Zug. U nimmt einen Zug zurück, R wiederholt ihn, H gibt einen Tipp, N startet eine neue Partie und M öffnet die Startseite. Esc führt zurück.

## About

about-version = Reversi { $version }
about-privacy = Reversi läuft offline. Es braucht kein Konto und keine Berechtigung und enthält weder Werbung noch Tracking.
about-licence = Es ist freie Software, wahlweise unter der MIT-Lizenz oder der Apache-Lizenz 2.0. Die Übersetzungen stammen von einem KI-Modell.
about-games = Die Zahlen des Eröffnungsbuchs und Stellungen, aus denen der Computer gelernt hat, stammen aus den WTHOR-Partien der Fédération Française d’Othello.
about-libraries = Bibliotheken und ihre Lizenzen
licence-libraries =
    { $count ->
        [one] 1 Bibliothek
       *[other] { $count } Bibliotheken
    }
licence-text = Die Lizenz
privacy = Datenschutzerklärung
privacy-collected-title = Was erhoben wird
privacy-collected = Nichts. Reversi verbindet sich nie mit einem Netzwerk und hat kein Konto, keine Werbung, keine Nutzungsanalyse und keine Absturzberichte.
privacy-kept-title = Was auf deinem Gerät bleibt
privacy-kept = Deine Partien, die Namen, die du eingibst oder importierst, dein Fortschritt und deine Einstellungen. Entfernst du die App vom Telefon, werden sie gelöscht.
privacy-shared-title = Was dein Gerät verlässt
privacy-shared = Nur eine Partie, die du teilst, oder eine Sicherung, die du speicherst, und nur an den Ort, den du wählst. Ist die Datensicherung deines Telefons eingeschaltet, kann sie die Daten von Reversi enthalten; dafür gelten die Bedingungen ihres Anbieters.
privacy-read-title = Zwischenablage und Dateien
privacy-read = Reversi liest die Zwischenablage nur, wenn du etwas einfügst, und eine Datei nur, wenn du sie auswählst oder an Reversi sendest.
privacy-contact-title = Fragen

## Saving, backups and imports

saving-failed = Speichern fehlgeschlagen.
cause-disk-full = Der Speicher ist voll.
cause-read-only = Der Datenordner ist schreibgeschützt.
cause-newer = Die Daten stammen von einem neueren Reversi und bleiben unverändert. Aktualisiere die App.
set-aside = Weitere Optionen
cause-in-use = Ein anderes Programm verwendet die Daten.
cause-bad-backup = Die Datei ist beschädigt oder keine Reversi-Sicherung.
cause-other = Ursache: { $detail }
recovered-title = Deine Daten waren beschädigt
recovered-body =
    { $games ->
        [0] Keine beendete Partie konnte gerettet werden.
        [one] Eine Partie wurde gerettet.
       *[other] { $games } Partien wurden gerettet.
    } Die beschädigte Datei bleibt neben der neuen erhalten.
fault-title = Etwas ist schiefgelaufen
file-failed = Die Datei ließ sich nicht verwenden
backup-failed = Die Sicherung ist fehlgeschlagen
restore-failed = Nichts wurde wiederhergestellt
restored-title = Sicherung wiederhergestellt
restored-body =
    { $games ->
        [0] Alle ihre Partien waren schon vorhanden.
        [one] Eine Partie wurde hinzugefügt.
       *[other] { $games } Partien wurden hinzugefügt.
    }
restored-open =
    { $games ->
        [one] Eine laufende Partie kam hinzu.
       *[other] { $games } laufende Partien kamen hinzu.
    }
restore-adds =
    Das kommt hinzu:
    Partien im Verlauf: { $games }
    Laufende Partien: { $open }
    Aufgaben: { $puzzles }
importing = Import läuft…
restoring = Wiederherstellung läuft…
backing-up = Sicherung läuft…
imported-title = Partien importiert
imported-added =
    { $games ->
        [one] Eine Partie kam zum Verlauf hinzu.
       *[other] { $games } Partien kamen zum Verlauf hinzu.
    }
imported-known =
    { $games ->
        [one] Eine Partie war schon vorhanden.
       *[other] { $games } Partien waren schon vorhanden.
    }
imported-skipped =
    { $games ->
        [one] Eine Partie ließ sich nicht lesen.
       *[other] { $games } Partien ließen sich nicht lesen.
    }
import-correct = Berichtigen
import-failed = Nichts wurde importiert
import-in-game = Partie { $game }: { $cause }
import-too-large = Die Datei ist größer als { $megabytes } MB.
import-too-deep = Die Datei ist zu tief verschachtelt.
import-too-many = Die Datei enthält zu viele Partien.
import-empty = Es gibt nichts zu lesen: Der Inhalt ist leer.
import-unrecognised = Keine Partie gefunden. Reversi liest Züge wie f5d6c3, Stellungen sowie GGF-, SGF-, PGN-, Othello-Quest- und WTHOR-Dateien.
import-not-reversi = Das ist ein anderes Spiel, nicht Reversi.
import-board-size = Das Brett hat { $size }×{ $size } Felder, Reversi spielt nur auf 8×8.
import-cut-off = Die Datei ist unvollständig.
import-damaged = Die Datei ist beschädigt: { $detail }
import-illegal = Zug { $number }, { $square }, ist ungültig.
import-needless-pass = Bei Zug { $number } wird gepasst, obwohl es einen gültigen Zug gibt.
import-missing-side = Die Stellung sagt nicht, wer am Zug ist. Setze X oder O hinter ihre 64 Felder.
import-square-count = Eine Stellung braucht 64 Felder, diese hat { $squares }.
import-bad-variation = Zug { $number } einer Variante, { $square }, ist nicht erlaubt.
import-too-many-moves = Die Partie hat mit ihren Varianten mehr als { $limit } Züge.
import-note-too-long = Eine Notiz ist länger als { $limit } Zeichen.
import-grid-number = Die Zahl { $number } fehlt im Diagramm oder steht zweimal darin.
import-link-without-moves = Der Link enthält keine Züge. Öffne ihn, kopiere die Züge der Partie, etwa f5d6c3, und füge sie stattdessen ein.

## For screen readers

spoken-board = Brett
spoken-next-move = Nächster gültiger Zug
spoken-empty = leer
spoken-playable = leer, spielbar, dreht { $flips } um
spoken-last = letzter Zug
spoken-hint = empfohlen
spoken-selected = ausgewählt
spoken-wrong = meiden
spoken-value = Wert { $value }
spoken-estimate = Wert etwa { $value }
spoken-discs =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
spoken-move =
    { $side ->
        [dark] Schwarz spielt { $square } und dreht { $flipped } um. Schwarz { $dark }, Weiß { $light }.
       *[light] Weiß spielt { $square } und dreht { $flipped } um. Schwarz { $dark }, Weiß { $light }.
    }
spoken-undone = Zug zurückgenommen.
spoken-new-game = Neue Partie.
spoken-reviewed = Die Analyse ist fertig.
spoken-graph = Diagramm der Führung. Züge mit Schwarz vorn: { $dark }. Mit Weiß vorn: { $light }.

## The analysis board. Five buttons share the width of a small phone.

analysis = Analysebrett
analysis-brief = Jeden Zug ausprobieren und seinen Wert sehen
analyse = Untersuchen
analyse-current = Diese Partie untersuchen
to-game = Zur Partie
play-best = Bester Zug
turn = Drehen
done = Fertig
study-in-variation = Variante · { $status }
study-exact = Exakt, bis zum Ende gezählt.
study-depth = Schätzungen (≈), { $depth } Züge tief.
study-variations = Varianten und Notizen
study-as-played = So gespielt
study-note = Notiz
note-form = Notiz zu dieser Stellung
note-form-note = Sie wird beim Tippen mit der Partie gespeichert.
promote = Zur ersten Variante machen
delete-variation = Ab diesem Zug löschen
ask-prune-title = Diese Variante löschen?
ask-prune-body = Dieser Zug verschwindet, mit allen Zügen und Notizen danach.
ask-prune-confirm = Löschen
study-keep = Im Verlauf behalten
study-kept = Im Verlauf gespeichert.
study-refused = Das passt nicht mehr hinein
study-full = Eine Partie fasst mit ihren Varianten { $most } Züge. Lösche eine Variante, um Platz zu schaffen.
study-note-too-long = Eine Notiz fasst { $most } Zeichen. Sie bleibt, wie sie vorher war.
find-games = Partien mit dieser Stellung suchen
book = Eröffnungsbuch
book-results =
    { $games ->
        [one] 1 Turnierpartie: { $won } % gewonnen, { $drawn } % remis
       *[other] { $games } Turnierpartien: { $won } % gewonnen, { $drawn } % remis
    }
book-own = Deine Partien: { $wins } gewonnen, { $draws } remis, { $losses } verloren
book-note = Die Turnierergebnisse gelten für die Seite am Zug und stammen aus den Partien der Fédération Française d’Othello.

## Entering a position or a game

editor = Stellung aufbauen
editor-help = Tippen setzt einen Stein, erneutes Tippen entfernt ihn.
editor-brush = Setzen
editor-to-move = Am Zug
editor-clear = Leeren
editor-start = Grundstellung
editor-paste = Stellung einfügen
editor-impossible = Diese Stellung lässt sich nicht untersuchen
editor-centre = Auf den vier Mittelfeldern liegen immer Steine, und { $square } ist leer.
editor-loose = Der Stein auf { $square } hängt nicht mit den anderen zusammen, also kann ihn kein Zug gesetzt haben.
editor-over = Keine Seite kann ziehen, die Partie ist also vorbei.
score-sheet = Partiezettel eingeben
sheet-move = Zug { $number } · { $side }
sheet-tap = Tippe die Züge der Reihe nach an, oder schreibe sie.
sheet-replace = Tippe ein anderes Feld an, um den Zug zu ändern. Der Rest bleibt.
sheet-correct = Tippe das richtige Feld an. Die Züge danach bleiben.
sheet-over = Die Partie ist vorbei
sheet-extra = Der Zettel hat mehr Züge als die Partie.
sheet-remove = Entfernen
sheet-type = Schreiben
sheet-save = Sichern
sheet-moves = Züge
sheet-drop-rest = Unpassende Züge streichen
sheet-clear = Neuen Zettel beginnen
sheet-form = Namen und Züge
sheet-form-note = Schreibe die Züge als f5 d6 c3. Passen kannst du weglassen.
