## Players

side-dark = Schwarz
side-light = Weiß
player-you = Du
seat-rated = Gewertet · { $rating }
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
level-rookie-difficulty = Sehr leicht
level-casual-difficulty = Leicht
level-club-difficulty = Mittel
level-strong-difficulty = Schwer
level-master-difficulty = Sehr schwer
level-rating = Wertung: { $rating }.
level-record = Siege: { $wins } von { $games }
level-beaten = besiegt
two-players = Zu zweit
rated-name = Bot { $rating }
level-rookie-brief = Für deine ersten Partien.
level-casual-brief = Rechnet einen Zug voraus.
level-club-brief = Rechnet drei Züge voraus.
level-strong-brief = Will die Ecken und lässt dir wenige Züge.
level-master-brief = Verschenkt nichts.
my-level = Meine Stufe
my-level-brief = Passt sich an
rating-scale-note = Die Wertungen folgen einer eigenen Skala dieser App, nicht der eines Verbands.

## The game

game = Reversi
undo = Zug zurück
redo = Zug vor
hint = Tipp
new-game = Neue Partie
review = Analyse
resign = Aufgeben
game-menu = Diese Partie
resign-named = { $name } gibt auf
refused-taken = Das Feld ist besetzt. Nimm ein freies.
refused-traps-nothing =
    { $side ->
        [dark] Schließe einen weißen Stein zwischen zwei schwarzen ein.
       *[light] Schließe einen schwarzen Stein zwischen zwei weißen ein.
    }
status-you-passed = Du hast gepasst. { $turn }
status-named-passed = { $name } hat gepasst. { $turn }
detail-named-no-move = { $name } konnte nirgends setzen.
welcome = Neu hier? Reversi lernen
spoken-clock = Restzeit für { $side }
spoken-low-time = Die Zeit wird knapp: noch { $time }.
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
        [dark] Schwarz konnte nirgends setzen.
       *[light] Weiß konnte nirgends setzen.
    }
detail-you-passed = Du konntest nirgends setzen und musstest passen.
detail-opening = Eröffnung: { $name }
tap-again = Tippe noch einmal auf { $square }, um dort zu setzen.
hint-move = Versuch es mit { $square }.

## The result

play-again = Noch einmal
next-level = Gegen { $level } spielen
result-empties =
    { $winner ->
        [none] Bei Gleichstand werden die leeren Felder geteilt.
       *[other] Die leeren Felder gehen an den Sieger.
    }
result-uncounted = Diese Partie war nur zum Üben.
result-streak = { $wins } Siege in Folge auf dieser Stufe.
result-unrated = Diese Partie ändert deine Wertung nicht.
result-rated-before = Diese Partie wurde schon gewertet und zählt nicht noch einmal.
rating-replayed-title = Deine Wertung wurde korrigiert
rating-replayed-body = Sie wurde aus all deinen gewerteten Partien neu berechnet und beträgt jetzt { $rating }.
result-rating = Wertung { $rating } ({ $change })
result-provisional = Anfangs ändert sie sich schnell
result-lessons = Lerne ein paar Tricks
record = Ein neuer Rekord
record-rating = Deine bisher höchste
record-first-win = Dein erster Sieg gegen { $level }
record-margin = Dein höchster Sieg gegen { $level }: { $discs } Steine
record-streak = { $wins } Siege in Folge gegen { $level }
remark-rookie-beaten = Piep! Du kannst das aber gut.
remark-rookie-winning = Gewonnen? Ich? Juhu! Noch mal?
remark-rookie-drawing = Halbe-halbe! Das ist gerecht.
remark-casual-beaten = Du warst mir einen Hopser voraus.
remark-casual-winning = Hopp, hopp, ich war zuerst da! Noch eine?
remark-casual-drawing = Gleichauf, aufs Schnurrhaar genau!
remark-club-beaten = Ausgefuchst! Das habe ich nicht kommen sehen.
remark-club-winning = Ich mag kleine Fallen. Findest du sie?
remark-club-drawing = Zwei schlaue Füchse, und keiner gewinnt.
remark-strong-beaten = Brumm. Das war gut gespielt.
remark-strong-winning = Immer mit der Ruhe, und dann fest drücken.
remark-strong-drawing = Du hast standgehalten. Respekt.
remark-master-beaten = Bemerkenswert. Ich habe etwas gelernt.
remark-master-winning = Jede Partie lehrt etwas. Sehen wir uns diese an.
remark-master-drawing = Ein vollkommenes Gleichgewicht. Das schaffen wenige.
remark-rated-beaten = Biep! Du wirst stärker.
remark-rated-winning = Biep! Die geht an mich. Noch eine?
remark-rated-drawing = Biep! Wir passen perfekt zusammen.

## New game

start = Starten
new-player = Deine Farbe
new-options = Optionen
new-with = Spielen mit
new-swap = Farben tauschen
new-name-dark = Wer spielt Schwarz?
new-name-light = Wer spielt Weiß?
new-no-clock = Ohne Uhr
rating-afresh-body = Deine Wertung beginnt hier neu. Deine Partien bleiben.
new-start = Startstellung
new-start-standard = Standard
new-start-random = Zufällig
new-start-handicap = Vorgabe
new-start-random-note = Die ersten Züge werden für dich gespielt, die Stellung bleibt ausgeglichen.
new-start-handicap-note = Eine Partie mit Vorgabe ist nur zum Üben.
new-corners = Ecken
new-corners-for = Vorgabe für
new-rating = Stärke
new-rated = Gewertet
new-rated-brief = Diese Partie ändert deine Wertung
new-clock = Uhr
new-clock-off = Aus
new-clock-custom = Eigene
new-clock-both = { $minutes } + { $seconds }
new-minutes-value = { $value } Min.
new-increment = Zugabe pro Zug
new-increment-value = { $value } s
new-out-of-range = Erlaubt ist eine ganze Zahl von { $least } bis { $most }.
first-rating = Wie viel hast du schon gespielt?
first-rating-body = Ungefähr reicht. Ab jetzt folgt „Meine Stufe“ deinen Ergebnissen.
experience-new = Fast gar nicht
experience-new-brief = Ich habe gerade die Regeln gelernt
experience-casual = Ein bisschen
experience-casual-brief = Ich weiß, dass Ecken zählen
experience-experienced = Viel
experience-experienced-brief = Ich zähle Züge, nicht Steine

## Questions

ask-delete-title = Diese Partie löschen?
ask-delete-body = Sie verschwindet endgültig aus deinen Partien und deiner Statistik.
ask-delete-confirm = Löschen
ask-abandon-title = Diese Partie löschen?
ask-abandon-body = Sie ist nicht beendet und lässt sich danach nicht mehr fortsetzen.
ask-abandon-confirm = Löschen
ask-abandon-rated = Es ist eine laufende gewertete Partie. Das Löschen zählt als Niederlage.
ask-resign-title = Diese Partie aufgeben?
ask-resign-body = Sie endet sofort als Niederlage.
ask-resign-rated = Sie endet sofort als Niederlage, und deine Wertung sinkt.
ask-resign-friend = Sie endet sofort, und { $name } gewinnt.
ask-resign-confirm = Aufgeben
ask-unrate-body = Mit Hilfe ändert diese Partie deine Wertung nicht.
ask-hint-title = Brauchst du einen Tipp?
ask-hint-confirm = Tipp nutzen
ask-undo-title = Deinen Zug zurücknehmen?
ask-undo-confirm = Zug zurück
ask-values-title = Sehen, was jeder Zug wert ist?
ask-values-confirm = Werte zeigen
ask-analysis-title = Diese Partie jetzt untersuchen?
ask-analysis-confirm = Untersuchen
ask-restore-title = Diese Sicherung wiederherstellen?
ask-restore-body = Partien und Fortschritte gehen an die, denen sie gehören, und die Einstellungen werden ersetzt. Keine Partie wird entfernt.
ask-restore-confirm = Wiederherstellen
ask-set-aside-title = Die Daten beiseitelegen?
ask-set-aside-body = Ist Reversi schon aktuell, dann ist die Datei beschädigt. Sie bleibt erhalten, und Reversi macht mit allen Partien weiter, die sich daraus lesen lassen.
ask-set-aside-confirm = Beiseitelegen
ask-reset-title = Statistik zurücksetzen?
ask-reset-body = Deine Bilanz auf jeder Stufe und jeder Stand zwischen Freunden beginnen wieder bei null. Deine Partien und deine Wertung bleiben.
ask-reset-confirm = Zurücksetzen

## The tabs

menu = Zurück
tab-play = Spielen
tab-learn = Lernen
tab-games = Partien
tab-you = Du
more-options = Mehr Optionen
other-games =
    { $games ->
        [one] 1 weitere laufende Partie
       *[other] { $games } weitere laufende Partien
    }
delete-game-of = { $players } löschen
setup = Einstellungen
about = Über die App

## The people who share a phone

players = Wer spielt?
player = Name und Tier
switch-player = { $name } spielt. Spieler wechseln
switch-failed = Der Spieler konnte nicht gewechselt werden
add-player = Spieler hinzufügen
add-player-brief = Für jemanden, der dieses Telefon auch nutzt
add = Hinzufügen
edit-player = { $name } bearbeiten
player-name = Name
player-new-name = Name der neuen Person
player-name-taken = So heißt hier schon jemand.
player-own-name = Dein eigener Name
player-own-name-note = Alles bisher Gespielte bleibt deins.
delete-player = Diesen Spieler löschen
ask-delete-player-title = { $name } löschen?
ask-delete-player-body = Partien, Notizen, Statistik, Wertung, Lektionen, Aufgaben und Serie dieses Spielers verschwinden endgültig. Partien mit anderen Spielern bleiben.
identify = Wer hat diese Partien gespielt?
identify-named = Wer ist { $name }?
identify-me = Ich
identify-another = Jemand anderes
identify-note = Die Partien derselben Person kommen zusammen. Jemand anderes behält seine eigenen.
animal-cat = Katze
animal-dog = Hund
animal-frog = Frosch
animal-panda = Panda
animal-pig = Schwein
animal-mouse = Maus
