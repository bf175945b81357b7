### German, model-written. The files in `en` explain the messages, and `CONTRIBUTING.md` how to correct one.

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

## Setup

setup-playing = Spiel
setup-dots = Punkte für Züge zeigen
setup-values = Zugbewertungen zeigen
setup-values-brief = Die erwartete Steindifferenz jedes Zuges
setup-opening-names = Eröffnung nennen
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
setup-data-note = Eine Sicherung enthält alle Partien, Fortschritte und Einstellungen und lässt sich auf Android und iPhone öffnen.
back-up = In Datei sichern
restore = Aus Datei wiederherstellen

## About

about-version = Reversi { $version }
about-privacy = Reversi läuft offline. Es braucht kein Konto und keine Berechtigung und enthält weder Werbung noch Tracking.
about-licence = Es ist freie Software, wahlweise unter der MIT-Lizenz oder der Apache-Lizenz 2.0. Die Übersetzungen stammen von einem KI-Modell.
about-games = Die Zahlen des Eröffnungsbuchs und Stellungen, aus denen der Computer gelernt hat, stammen aus den WTHOR-Partien der Fédération Française d’Othello.
speed-test = Geschwindigkeitstest
speed-brief = Misst einige Sekunden lang, wie schnell der Computer rechnet. Nichts wird gesendet.
speed-running = Messung läuft…
speed-share = Ergebnis kopieren oder teilen
speed-midgame = Mittelspiel: { $speed } Knoten pro Sekunde
speed-endgame = Endspiel: { $speed } Knoten pro Sekunde
speed-nodes = Knoten: { $nodes }
speed-code = Vektorcode: { $name }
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
delete-failed = Löschen fehlgeschlagen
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
restore-adds = Das kommt hinzu:
restore-games = Partien: { $count }
restore-open = Laufende Partien: { $count }
restore-puzzles = Aufgaben: { $count }
importing = Import läuft…
restoring = Wiederherstellung läuft…
upgrading = Deine Partien werden aktualisiert…
backing-up = Sicherung läuft…
imported-title = Partien importiert
imported-added =
    { $games ->
        [one] Eine Partie kam hinzu.
       *[other] { $games } Partien kamen hinzu.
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
import-unrecognised = Keine Partie gefunden. Reversi liest Züge wie f5d6c3, Stellungen sowie GGF-, SGF-, PGN-, CSV-, Othello-Quest- und WTHOR-Dateien.
import-not-text = Das ist keine Textdatei. Wenn sie Partien enthält, speichere sie als UTF-8.
import-not-reversi = Das ist ein anderes Spiel, nicht Reversi.
import-board-size = Das Brett hat { $size }×{ $size } Felder, Reversi spielt nur auf 8×8.
import-cut-off = Die Datei ist unvollständig.
import-damaged = Die Datei ist beschädigt: { $detail }
import-illegal = Zug { $number }, { $square }, ist ungültig.
import-needless-pass = Bei Zug { $number } wird gepasst, obwohl es einen gültigen Zug gibt.
import-missing-side = Die Stellung sagt nicht, wer am Zug ist. Setze X oder O hinter ihre 64 Felder.
import-square-count = Eine Stellung braucht 64 Felder, diese hat { $squares }.
import-too-many-moves = Die Partie hat mit ihren Varianten mehr als { $limit } Züge.
import-note-too-long = Eine Notiz ist länger als { $limit } Zeichen.
import-grid-number = Die Zahl { $number } fehlt im Diagramm oder steht zweimal darin.
import-link-without-moves = Der Link enthält keine Züge. Öffne ihn, kopiere die Züge der Partie, etwa f5d6c3, und füge sie stattdessen ein.

## For screen readers. A square is read as its name, its contents and its marks.

spoken-board = Brett
spoken-next-move = Nächster gültiger Zug
spoken-empty = leer
spoken-playable = leer, spielbar, dreht { $flips } um
spoken-last = letzter Zug
spoken-hint = empfohlen
spoken-selected = ausgewählt
spoken-wrong = meiden
spoken-shown = hervorgehoben
spoken-reply = hier kann der Gegner setzen
spoken-stable = stabil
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
