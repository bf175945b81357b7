## The archive, and files

archive = Turnierarchiv
archive-credit = Die Fédération Française d’Othello hat über 130.000 Turnierpartien seit 1977 gesammelt und bietet sie kostenlos als WTHOR an. Damit kannst du nachsehen, was deine Gegner spielen.
archive-download = 1. Herunterladen
archive-download-how = Hole das ZIP des ganzen Archivs im Browser. Reversi selbst geht nie online.
archive-address = Adresse teilen
archive-open = 2. Hier öffnen
archive-open-how = Auch einzelne .wtb-, .JOU- und .TRN-Dateien gehen, in beliebiger Reihenfolge. Ein späteres Archiv ergänzt nur das Neue.
imported-names-title = Namen importiert
imported-names =
    { $count ->
        [one] Ein Name wurde gelesen.
       *[other] { $count } Namen wurden gelesen.
    }
imported-nameless = Öffne für Spieler und Turniere auch WTHOR.JOU und WTHOR.TRN.
imported-more = Und { $count } weitere.
import-in-file = { $name }: { $cause }
import-only-names = Das ist eine Namensliste ohne Partien.
omitted-day = Tag und Monat von „{ $date }“ sind unklar, daher bleibt nur das Jahr.
omitted-date = Das Datum „{ $date }“ ist unklar und entfällt.
omitted-variation = Eine Variante entfällt ab Zug { $number }, wo sie gegen die Regeln verstößt oder Steine aufstellt.
omitted-file = Sie enthält keine Partien und entfällt.
zip-too-large = Das ZIP ist entpackt größer als { $megabytes } MB.
zip-too-many = Das ZIP enthält mehr als { $limit } Dateien.
zip-nested = Das ist ein ZIP in einem ZIP. Entpacke zuerst das äußere.
zip-broken = Das ZIP ist unvollständig oder beschädigt. Lade es neu herunter.
zip-locked = Das ZIP hat ein Passwort oder eine unübliche Kompression. Entpacke es zuerst.
zip-empty = Das ZIP enthält keine Partien.
export = Diese Partien exportieren
exporting = Export läuft…

## Searching

filters = Filter
search-years = Jahre
search-colour = Farbe
search-colour-any = Beide
search-colour-dark = Schwarz
search-colour-light = Weiß
search-result = Ergebnis
search-result-any = Alle
search-result-won = Sieg
search-result-drawn = Remis
search-result-lost = Niederlage
search-winner = Sieger
search-winner-any = Alle
search-winner-won = Schwarz
search-winner-drawn = Remis
search-winner-lost = Weiß
player-page = Auf diesen Gegner vorbereiten

## An opponent

years-from = Von
years-to = Bis
their-colour = Farbe des Gegners
their-openings = Eröffnungen
their-results =
    { $games ->
        [one] 1 Partie, { $won } % gewonnen
       *[other] { $games } Partien, { $won } % gewonnen
    }
their-move =
    { $games ->
        [one] 1 Partie: Gegner gewann { $won } %, { $drawn } % remis
       *[other] { $games } Partien: Gegner gewann { $won } %, { $drawn } % remis
    }
their-turn =
    { $games ->
        [one] Gegner am Zug · 1 Partie
       *[other] Gegner am Zug · { $games } Partien
    }
their-wait =
    { $games ->
        [one] Du bist am Zug · 1 Partie
       *[other] Du bist am Zug · { $games } Partien
    }
their-none = Ab hier gibt es keine Partie mehr
their-played = Was der Gegner hier spielt
their-met = Worauf der Gegner hier traf
their-note = Die Ergebnisse gelten für { $name }, die Werte in Steinen für die Seite am Zug.
line-games = Partien
spoken-share = { $percent } % der Partien
habits = Wo der Gegner Steine verliert
habits-searching = Die Züge werden geprüft…
habits-none = Unter den häufigen Zügen wurde kein teurer gefunden.
habit-costs = Zug { $number }, { $square }, kostet etwa { $discs } Steine
habit-often = { $games } von { $chances } Malen gespielt
meetings = Gegen dein Repertoire
meetings-empty = Nimm Varianten in dein Repertoire auf und sieh hier, wo der Gegner abweicht.
meetings-none = In deinen Varianten hat der Gegner nichts gespielt, worauf dir die Antwort fehlt.
gap-theirs =
    { $games ->
        [one] Einmal gespielt
       *[other] { $games }-mal gespielt
    }
practice-game = Übungspartie spielen
opens-like = Eröffnet wie { $name }

## The repertoire. Four buttons share the width of a small phone.

repertoire = Repertoire
repertoire-brief = Eigene Eröffnungen sammeln und üben
repertoire-of =
    { $side ->
        [dark] Repertoire Schwarz
       *[light] Repertoire Weiß
    }
repertoire-due = Zu üben: { $count }
repertoire-this = Ins Repertoire aufnehmen
repertoire-add = Merken
repertoire-remove = Löschen
repertoire-drill-it = Üben
repertoire-drill = Repertoire üben
repertoire-begin = Spiele eine Variante und merke sie
repertoire-in = In deinem Repertoire
repertoire-out = Noch nicht im Repertoire
repertoire-yours = Hier spielst du { $squares }
repertoire-answered = Du hast eine Antwort
repertoire-unanswered = Hier fehlt dir noch ein Zug
repertoire-either = Hier hast du mehrere Züge. Diese Variante geht mit { $square } weiter.
repertoire-note = Die Anteile stammen aus den Turnierpartien der Fédération Française d’Othello. Die Werte gelten in Steinen für die Seite am Zug.
repertoire-open = Varianten aus einer Datei
repertoire-paste = Varianten einfügen
repertoire-export = Als { $format } exportieren
repertoire-new =
    { $count ->
        [one] Einer deiner Züge ist neu.
       *[other] { $count } deiner Züge sind neu.
    }
repertoire-no-notes = Ein Repertoire speichert keine Notizen. Öffne die Datei dafür auch unter Partien.
repertoire-own-start = Eine Partie aus anderer Startstellung entfällt.
repertoire-full = Ein Repertoire fasst { $most } Züge je Farbe.
ask-remove-title = { $square } aus dem Repertoire löschen?
ask-remove-body =
    { $count ->
        [one] Nur dieser Zug entfällt.
       *[other] { $count } Züge entfallen: dieser und alle, zu denen nur er führt.
    }
gaps = Häufige Züge ohne Antwort
gap = Keine Antwort auf Zug { $number }, { $square }
gap-share = Zu erwarten in { $percent } % deiner Partien
left-you = Du hast dein Repertoire in Zug { $number } verlassen
left-you-how = Du hast { $square } gespielt, vorbereitet war { $squares }.
left-them = { $name } hat dein Repertoire in Zug { $number } verlassen
left-them-how = Auf { $square } fehlt dir noch eine Antwort.
left-end = Die Partie folgte deinem Repertoire bis zum Ende in Zug { $number }

## Repairing a score sheet

sheet-score = Endstand, Schwarz zuerst
sheet-fix = Lösen
sheet-fixable = Der Fehler kann früher liegen. „Lösen“ zeigt die wahrscheinlichsten Änderungen.
sheet-fixes = Wahrscheinliche Lösungen
sheet-other-score = Sie endet { $score }, nicht wie angegeben.
slip-square = Zug { $number } war { $played }, nicht { $written }
slip-swapped = Zug { $number } und { $other } sind vertauscht
slip-missing = Zug { $number }, { $played }, fehlt
slip-extra = Zug { $number }, { $written }, ist zu viel
repair-ends = Die Partie endet { $score }.
repair-legal = Dann ist jeder Zug erlaubt.
fix-of = Lösung { $number } von { $count }
fix-by-hand = Von Hand
fix-other = Andere
fix-use = Nehmen
