## Games and sharing

paste = Partie einfügen
open-file = Partiedatei öffnen
add-games = Partie hinzufügen
own-games = Deine Partien
games-won =
    { $cause ->
        [resignation] Sieg durch Aufgabe
        [time] Sieg auf Zeit
       *[discs] Gewonnen
    }
games-lost =
    { $cause ->
        [resignation] Aufgegeben
        [time] Auf Zeit verloren
       *[discs] Verloren
    }
search-placeholder = Name, Turnier oder Jahr
search-filters = Nach Eröffnung und mehr suchen
history-none = Hier erscheinen deine beendeten Partien.
history-count =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
history-players = { $dark } · { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = Nicht beendet
history-position = Eine Stellung
history-accuracy = Genauigkeit { $dark } · { $light }
collections = Sammlungen
pasted-games = Eingefügt
delete-collection = Sammlung löschen
ask-delete-collection-title = Diese Sammlung löschen?
ask-delete-collection-body = Ihre Partien werden samt Notizen und Analysen endgültig gelöscht. Was du auch anderswo hast, bleibt.
ask-delete-collection-confirm = Löschen
search = Suche
search-player = Spieler
search-event = Turnier
search-opening = Eröffnung
search-position = Partien mit dieser Stellung, beliebig gedreht
search-none = Keine Partie passt dazu.
share = Teilen
share-line = Die Züge bis hierher
share-position = Die Stellung als Text
share-picture = Ein Bild
share-game = Die ganze Partie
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
copied-body = Der Text ist in der Zwischenablage.

## The study page. Five buttons share the width of a small phone.

study = Analyse
study-menu = Mehr
study-tap = Tippe auf ein Feld, um einen Zug auszuprobieren.
study-quoted = „{ $note }“
setup-move-numbers = Steine nummerieren
spoken-number = Zug { $number }
play-through = Partie abspielen
next-game = Nächste Partie
delete-game = Partie löschen
moments = Momente
explain = Erklären
all-moves = Züge
all-mistakes = Alle Fehler
moment-of = Moment { $number } von { $count }
moment-turning = Zug { $number }: { $square } war der Wendepunkt
moment-mistake = Zug { $number }: { $square } war teuer
moment-good = Zug { $number }: { $square } war stark
moment-task = Finde einen besseren Zug als { $square }.
moment-gain =
    { $discs ->
        [one] Das ist einen Stein besser als { $square }.
       *[other] Das ist { $discs } Steine besser als { $square }.
    }
moment-lesson = Lektion: { $title }
review-better-discs = { $square } war um { $discs } Steine besser.
review-no-turn = Kein einzelner Zug hat die Partie entschieden.
first = Anfang
previous = Zurück
next = Vor
last = Ende
stop = Stopp
delete = Löschen
play-on = Ab hier weiterspielen
play-on-brief = Die Partie zählt nicht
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
review-best = Besser: { $square }
review-line = Beste Variante: { $line }.
review-accuracy = { $percent } % genau
review-accuracy-of =
    { $side ->
        [dark] Genauigkeit Schwarz
       *[light] Genauigkeit Weiß
    }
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
show-why = Warum?
try-again = Noch mal

## Values, variations and notes

analysis = Analysebrett
analysis-brief = Jeden Zug ausprobieren und seinen Wert sehen
analyse = Untersuchen
to-game = Zur Partie
play-best = Bester Zug
done = Fertig
study-in-variation = Variante · { $status }
study-exact = Exakt, bis zum Ende gezählt.
study-depth = Schätzungen (≈), { $depth } Züge tief.
study-as-played = So gespielt
study-note = Notiz
note-form = Notiz zu dieser Stellung
note-form-note = Sie wird beim Tippen mit der Partie gespeichert.
promote = Zur ersten Variante machen
delete-variation = Ab diesem Zug löschen
ask-prune-title = Diese Variante löschen?
ask-prune-body = Dieser Zug verschwindet, mit allen Zügen und Notizen danach.
ask-prune-confirm = Löschen
drafts = Weitere Entwürfe
draft-numbered = Entwurf { $number }
ask-discard-title = Diesen Entwurf löschen?
ask-discard-body = Seine Züge verschwinden endgültig.
ask-discard-confirm = Löschen
study-keep = In „Partien“ behalten
study-kept = In „Partien“ gespeichert.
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
