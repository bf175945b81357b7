statistics = Statistik
you-lessons = Lektionen
you-puzzles = Gelöste Aufgaben
you-streak = Tage in Folge
you-work-on = Daran kannst du arbeiten
you-best-margin = Höchster Sieg: +{ $discs }
you-wins-in-a-row = { $wins } Siege in Folge
rating-afresh = Wertung neu beginnen

## Statistics

statistics-wins = Siege
statistics-losses = Niederlagen
statistics-draws = Remis
statistics-best-margin = Höchster Sieg
statistics-streak = Siege in Folge
statistics-best-streak = Längste Serie
reset-statistics = Statistik zurücksetzen
statistics-few = Nach ein paar weiteren Partien gegen den Computer erscheinen hier Diagramme.

## Progress. A message that ends in -chart is only spoken.

progress-latest = Zuletzt
progress-bar = { $label }: { $value }.
progress-rating-none = Spiele hier um deine erste Wertung
progress-rating-now = Wertung { $rating }
progress-rating-provisional = Wertung etwa { $rating }
progress-rating-start = Partien auf „Meine Stufe“ verändern sie.
progress-rating-up =
    { $games ->
        [one] Plus { $points } in der letzten Partie.
       *[other] Plus { $points } in den letzten { $games } Partien.
    }
progress-rating-down =
    { $games ->
        [one] Minus { $points } in der letzten Partie.
       *[other] Minus { $points } in den letzten { $games } Partien.
    }
progress-rating-level = Zuletzt unverändert.
progress-rating-chart =
    { $games ->
        [one] Diagramm deiner Wertung über eine Partie.
       *[other] Diagramm deiner Wertung über { $games } Partien.
    }
progress-rating-rose = Sie stieg von { $from } auf { $to }.
progress-rating-fell = Sie fiel von { $from } auf { $to }.
progress-rating-returned = Sie steht bei { $to }, wie am Anfang.
progress-rating-peak = Ihr Höchststand war { $rating }.
progress-review = Eine Partie analysieren
progress-accuracy = Genauigkeit je Partie
progress-accuracy-mean = { $percent } % im Schnitt
progress-accuracy-up = Steigend: { $to } % in den letzten { $games } Partien, davor { $from } %.
progress-accuracy-down = Fallend: { $to } % in den letzten { $games } Partien, davor { $from } %.
progress-accuracy-steady = Gleichbleibend.
progress-accuracy-chart = Diagramm deiner Genauigkeit in { $games } Partien, zwischen { $least } % und { $most } %. Zuletzt { $latest } %.
progress-accuracy-note =
    { $games ->
        [one] Aus deiner einen analysierten Partie.
       *[other] Aus deinen letzten { $games } analysierten Partien.
    }
progress-phases = Genauigkeit je Partiephase
progress-phase-opening = Eröffnung
progress-phase-middle = Mittelspiel
progress-phase-ending = Endspiel
progress-phases-worst =
    { $phase ->
        [opening] In der Eröffnung kannst du am meisten herausholen.
        [middle] Im Mittelspiel kannst du am meisten herausholen.
       *[ending] Im Endspiel kannst du am meisten herausholen.
    }
progress-faults = Deine letzten Fehler
progress-share = { $count } von { $total }
progress-faults-most = Häufigster Fehler: { $fault }, { $count } von { $total }.
progress-faults-next = Danach: { $fault }, { $count }.
progress-practise = Mit Aufgaben üben
progress-fault-corners = Ecken verlieren
progress-advice-corners = Prüfe vor jedem Zug, welche Ecken jede Seite danach nehmen könnte.
progress-fault-edges = Schwache Ränder
progress-advice-edges = Lass keine Lücke für einen Keil, und achte darauf, wessen Randsteine stabil werden.
progress-fault-mobility = Zu wenige Züge behalten
progress-advice-mobility = Zähle die Züge, die jede Seite nach deinem hat, und spare dir Tempozüge auf.
progress-fault-walls = Wände bauen
progress-advice-walls = Drehe innere Steine um, und überlass die äußeren deinem Gegner.
progress-fault-parity = Parität verlieren
progress-advice-parity = Spiele in Gebiete mit ungerader Felderzahl, damit du dort zuletzt ziehst.
progress-fault-counting = Im Endspiel verzählen
progress-advice-counting = Spiele bei wenigen freien Feldern jede Reihenfolge im Kopf durch und zähle.
progress-results-note =
    { $games ->
        [one] Deine eine Partie.
       *[other] Deine letzten { $games } Partien.
    }
progress-colours = Ergebnisse nach Farbe
progress-openings = Ergebnisse nach Eröffnung
progress-record = { $wins } gewonnen, { $losses } verloren
progress-record-drawn = { $wins } gewonnen, { $draws } remis, { $losses } verloren
progress-scores-differ = Am besten punktest du mit { $best }, { $most } %, am schlechtesten mit { $worst }, { $least } %.
progress-scores-alike = Du punktest überall etwa gleich.
progress-scores-few = Für einen Vergleich sind es noch zu wenige Partien.
