statistics = Estadísticas
you-lessons = Lecciones
you-puzzles = Problemas resueltos
you-streak = Días seguidos
you-work-on = Algo que practicar
you-best-margin = Mayor victoria: por { $discs }
you-wins-in-a-row = { $wins } victorias seguidas
rating-afresh = Reiniciar la puntuación

## Statistics

statistics-wins = Victorias
statistics-losses = Derrotas
statistics-draws = Empates
statistics-best-margin = Mayor victoria
statistics-streak = Victorias seguidas
statistics-best-streak = Mejor racha
reset-statistics = Reiniciar estadísticas
statistics-few = Tras unas partidas más contra el ordenador, aquí aparecerán gráficos.

## Progress. A message that ends in -chart is only spoken.

progress-latest = Última
progress-bar = { $label }: { $value }.
progress-rating-none = Juega aquí para tener puntuación
progress-rating-now = Puntuación { $rating }
progress-rating-provisional = Puntuación aprox. { $rating }
progress-rating-start = Las partidas en «Mi nivel» la harán cambiar.
progress-rating-up =
    { $games ->
        [one] Sube { $points } en la última partida.
       *[other] Sube { $points } en las últimas { $games } partidas.
    }
progress-rating-down =
    { $games ->
        [one] Baja { $points } en la última partida.
       *[other] Baja { $points } en las últimas { $games } partidas.
    }
progress-rating-level = Sin cambios últimamente.
progress-rating-chart =
    { $games ->
        [one] Gráfico de tu puntuación en una partida.
       *[other] Gráfico de tu puntuación en { $games } partidas.
    }
progress-rating-rose = Subió de { $from } a { $to }.
progress-rating-fell = Bajó de { $from } a { $to }.
progress-rating-returned = Está en { $to }, como al principio.
progress-rating-peak = Su máximo fue { $rating }.
progress-review = Analizar una partida
progress-accuracy = Precisión por partida
progress-accuracy-mean = { $percent } % de media
progress-accuracy-up = Al alza: { $to } % en las últimas { $games } partidas, y antes { $from } %.
progress-accuracy-down = A la baja: { $to } % en las últimas { $games } partidas, y antes { $from } %.
progress-accuracy-steady = Se mantiene estable.
progress-accuracy-chart = Gráfico de tu precisión en { $games } partidas, entre { $least } % y { $most } %. La última fue del { $latest } %.
progress-accuracy-note =
    { $games ->
        [one] De tu única partida analizada.
       *[other] De tus últimas { $games } partidas analizadas.
    }
progress-phases = Precisión a lo largo de la partida
progress-phase-opening = Apertura
progress-phase-middle = Medio juego
progress-phase-ending = Final
progress-phases-worst =
    { $phase ->
        [opening] Donde más puedes mejorar es en la apertura.
        [middle] Donde más puedes mejorar es en el medio juego.
       *[ending] Donde más puedes mejorar es en el final.
    }
progress-faults = Tus errores recientes
progress-share = { $count } de { $total }
progress-faults-most = Error más frecuente: { $fault }, { $count } de { $total }.
progress-faults-next = Después: { $fault }, { $count }.
progress-practise = Practicar con problemas
progress-fault-corners = Perder esquinas
progress-advice-corners = Antes de jugar, mira qué esquinas podría tomar después cada bando.
progress-fault-edges = Bordes débiles
progress-advice-edges = No dejes hueco para una cuña, y mira de quién serán las fichas estables del borde.
progress-fault-mobility = Quedarse sin jugadas
progress-advice-mobility = Cuenta las jugadas que tendrá cada bando tras la tuya, y guarda las de reserva.
progress-fault-walls = Levantar muros
progress-advice-walls = Voltea fichas interiores, y deja las exteriores a tu rival.
progress-fault-parity = Perder la paridad
progress-advice-parity = Juega en regiones con un número impar de casillas vacías, para jugar allí en último lugar.
progress-fault-counting = Contar mal el final
progress-advice-counting = Cuando queden pocas casillas, juega de cabeza cada orden y cuenta.
progress-results-note =
    { $games ->
        [one] Tu única partida.
       *[other] Tus últimas { $games } partidas.
    }
progress-colours = Resultados por color
progress-openings = Resultados por apertura
progress-record = ganadas { $wins }, perdidas { $losses }
progress-record-drawn = ganadas { $wins }, tablas { $draws }, perdidas { $losses }
progress-scores-differ = Tu mejor resultado es con { $best }, { $most } %, y el peor con { $worst }, { $least } %.
progress-scores-alike = Tus resultados son parecidos en todos los casos.
progress-scores-few = Aún hay pocas partidas para comparar.
