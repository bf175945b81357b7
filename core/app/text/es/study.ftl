## Games and sharing

paste = Pegar una partida
open-file = Abrir un archivo de partidas
add-games = Añadir una partida
own-games = Tus partidas
games-won =
    { $cause ->
        [resignation] Ganada por abandono
        [time] Ganada por tiempo
       *[discs] Ganada
    }
games-lost =
    { $cause ->
        [resignation] Te rendiste
        [time] Perdida por tiempo
       *[discs] Perdida
    }
search-placeholder = Nombre, torneo o año
search-filters = Buscar por apertura y más
history-none = Aquí aparecerán tus partidas terminadas.
history-count =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
history-players = { $dark } · { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = Sin terminar
history-position = Una posición
history-accuracy = Precisión { $dark } · { $light }
collections = Colecciones
pasted-games = Pegado el
delete-collection = Eliminar la colección
ask-delete-collection-title = ¿Eliminar esta colección?
ask-delete-collection-body = Sus partidas se borrarán para siempre, con sus notas y análisis. Las que también tengas en otro sitio se quedan.
ask-delete-collection-confirm = Eliminar
search = Buscar
search-player = Jugador
search-event = Torneo
search-opening = Apertura
search-position = Partidas que llegaron a esta posición, en cualquier orientación
search-none = Ninguna partida coincide.
share = Compartir
share-line = Las jugadas hasta aquí
share-position = La posición, como texto
share-picture = Una imagen
share-game = La partida entera
share-as = Enviar como
share-as-text = Texto
share-as-file = Archivo
share-transcript = Jugadas
share-transcript-brief = Texto simple que lee cualquier app de Reversi
share-ggf = GGF
share-ggf-brief = Para servidores de juego y programas de análisis
share-sgf = SGF
share-sgf-brief = Para visores de juegos de tablero
share-pgn = PGN
share-pgn-brief = Jugadas numeradas, con nombres y fecha
copied-title = Copiado
copied-body = Está en el portapapeles.

## The study page. Five buttons share the width of a small phone.

study = Estudio
study-menu = Más
study-tap = Toca una casilla para probar una jugada.
study-quoted = «{ $note }»
setup-move-numbers = Numerar las fichas
spoken-number = jugada { $number }
play-through = Reproducir la partida
next-game = Partida siguiente
delete-game = Eliminar la partida
moments = Momentos
explain = Explicar
all-moves = Jugadas
all-mistakes = Todos los errores
moment-of = Momento { $number } de { $count }
moment-turning = Jugada { $number }: { $square } cambió la partida
moment-mistake = Jugada { $number }: { $square } salió cara
moment-good = Jugada { $number }: ¡muy bien, { $square }!
moment-task = Busca una jugada mejor que { $square }.
moment-gain =
    { $discs ->
        [one] Gana una ficha más que { $square }.
       *[other] Gana { $discs } fichas más que { $square }.
    }
moment-lesson = Lección: { $title }
review-better-discs = { $square } era mejor por { $discs } fichas.
review-no-turn = Ninguna jugada decidió la partida por sí sola.
first = Inicio
previous = Anterior
next = Siguiente
last = Final
stop = Parar
delete = Eliminar
play-on = Seguir desde aquí
play-on-brief = La partida no contará
replay-move =
    { $side ->
        [dark] { $number }. Negras { $square }
       *[light] { $number }. Blancas { $square }
    }
review-graded = { $played } · { $grade }
grade-forced = Jugada única
grade-dealt = Impuesta
review-dealt = Nadie eligió esta jugada, así que no se valora.
grade-best = Mejor jugada
grade-good = Buena jugada
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave
loss-estimate = ≈{ $whole },{ $tenth }
review-better = { $square } era mejor por { $loss }.
review-best = Mejor: { $square }
review-line = Mejor línea: { $line }.
review-accuracy = Precisión { $percent } %
review-accuracy-of =
    { $side ->
        [dark] Precisión de negras
       *[light] Precisión de blancas
    }
review-running = Analizando…
review-mistakes =
    { $count ->
        [0] Ningún error que repasar.
        [one] Un error que repasar.
       *[other] { $count } errores que repasar.
    }
review-puzzles =
    { $count ->
        [one] De ella salió un problema.
       *[other] De ella salieron { $count } problemas.
    }
review-whose = ¿Con qué bando jugaste?
review-neither = Ninguno
review-punished = Tras { $square }: { $line }
show-why = ¿Por qué?
try-again = Otra vez

## Values, variations and notes

analysis = Tablero de análisis
analysis-brief = Prueba cualquier jugada y mira cuánto vale
analyse = Estudiar
to-game = A la partida
play-best = Mejor jugada
done = Listo
study-in-variation = Variante · { $status }
study-exact = Exacto, contado hasta el final.
study-depth = Estimaciones (≈), a { $depth } jugadas.
study-as-played = Como en la partida
study-note = Nota
note-form = Nota sobre esta posición
note-form-note = Se guarda con la partida mientras escribes.
promote = Hacerla la primera variante
delete-variation = Eliminar desde esta jugada
ask-prune-title = ¿Eliminar esta variante?
ask-prune-body = Se borrará esta jugada, con todas las jugadas y notas que la siguen.
ask-prune-confirm = Eliminar
drafts = Otros borradores
draft-numbered = Borrador { $number }
ask-discard-title = ¿Eliminar este borrador?
ask-discard-body = Sus jugadas desaparecerán para siempre.
ask-discard-confirm = Eliminar
study-keep = Guardar en Partidas
study-kept = Guardado en Partidas.
study-refused = No cabe
study-full = Una partida y sus variantes admiten { $most } jugadas. Elimina una variante para hacer sitio.
study-note-too-long = Una nota admite { $most } caracteres. Se conserva como estaba.
find-games = Buscar partidas con esta posición
book = Libro de aperturas
book-results =
    { $games ->
        [one] 1 partida de torneo: { $won } % ganadas, { $drawn } % tablas
       *[other] { $games } partidas de torneo: { $won } % ganadas, { $drawn } % tablas
    }
book-own = Tus partidas: ganadas { $wins }, tablas { $draws }, perdidas { $losses }
book-note = Los resultados de torneo son del bando que mueve, según las partidas de la Fédération Française d’Othello.

## Entering a position or a game

editor = Montar una posición
editor-help = Toca para poner una ficha, y otra vez para quitarla.
editor-brush = Poner
editor-to-move = Mueven
editor-clear = Vaciar
editor-start = Posición inicial
editor-paste = Pegar una posición
editor-impossible = Esta posición no se puede estudiar
editor-centre = Las cuatro casillas centrales siempre tienen ficha, y { $square } está vacía.
editor-loose = La ficha de { $square } no está unida a las demás, así que ninguna jugada pudo ponerla ahí.
editor-over = Ningún bando puede mover, así que la partida ha terminado.
score-sheet = Introducir una planilla
sheet-move = Jugada { $number } · { $side }
sheet-tap = Toca cada jugada en orden, o escríbelas.
sheet-replace = Toca otra casilla para cambiar esta jugada. El resto se conserva.
sheet-correct = Toca la casilla correcta. Las jugadas siguientes se conservan.
sheet-over = La partida ha terminado
sheet-extra = La planilla tiene más jugadas que la partida.
sheet-remove = Quitar
sheet-type = Escribir
sheet-save = Guardar
sheet-moves = Jugadas
sheet-drop-rest = Quitar las jugadas que no encajan
sheet-clear = Empezar otra planilla
sheet-form = Nombres y jugadas
sheet-form-note = Escribe las jugadas así: f5 d6 c3. Los pases se pueden omitir.
