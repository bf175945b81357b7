### Spanish, model-written. `en.ftl` explains the messages, and `docs/languages.md` how to correct one.

sentences = { $first } { $second }
percent = { $percent } %
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }

## Players

side-dark = Negras
side-light = Blancas
player-you = Tú
player-unnamed = Jugador { $number }
seat-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
level-rookie = Novato
level-casual = Aficionado
level-club = Club
level-strong = Experto
level-master = Maestro
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-both-names = { $name } · { $alias }
level-rookie-brief = Para tus primeras partidas
level-casual-brief = Calcula una jugada
level-club-brief = Calcula tres jugadas
level-strong-brief = Busca esquinas y movilidad
level-master-brief = No regala nada

## The game

game = Reversi
undo = Deshacer
redo = Rehacer
hint = Pista
new-game = Nueva partida
review = Análisis
back = Atrás
close = Cerrar
cancel = Cancelar
ok = Aceptar
status-your-move = Te toca
status-thinking = { $level } piensa…
status-named-move = Juega { $name }
status-side-move =
    { $side ->
        [dark] Juegan negras
       *[light] Juegan blancas
    }
status-passed =
    { $side ->
        [dark] Negras pasan. { $turn }
       *[light] Blancas pasan. { $turn }
    }
status-result = { $winner }, { $score }
winner-you = Has ganado
winner-named = Gana { $name }
winner-side =
    { $side ->
        [dark] Ganan negras
       *[light] Ganan blancas
    }
winner-none = Empate
won-by-resignation = { $winner } por abandono
won-on-time = { $winner } por tiempo
detail-no-move =
    { $side ->
        [dark] Las negras no tienen jugada legal.
       *[light] Las blancas no tienen jugada legal.
    }
detail-you-passed = No tenías jugada legal y has pasado.
detail-opening = Apertura: { $name }
tap-again = Toca { $square } otra vez para jugar ahí.
hint-move = Prueba { $square }.
value-exact = Diferencia con juego perfecto: { $value }.
value-estimate = Diferencia final estimada: { $value }.

## The result

result = Resultado
play-again = Jugar otra vez
rematch = Revancha
next-level = Retar a { $level }
result-empties =
    { $winner ->
        [none] En un empate, las casillas vacías se reparten.
       *[other] Las casillas vacías son para quien gana.
    }
result-uncounted = Este resultado no cuenta.
result-streak = { $wins } victorias seguidas en este nivel.

## New game

start = Empezar
new-opponent = Rival
new-opponent-computer = Máquina
new-opponent-friend = Amigo
new-level = Nivel
new-player = Tu color
new-names = Nombres
new-names-note = Los nombres son opcionales. El marcador entre dos jugadores se conserva de una partida a otra.
new-start = Posición inicial
new-start-standard = Normal
new-start-random = Al azar
new-start-handicap = Ventaja
new-start-random-note = Las primeras jugadas se hacen solas y dejan la partida igualada.
new-start-handicap-note = Un bando empieza con esquinas. Las partidas con ventaja no cuentan.
new-corners = Esquinas
new-corners-for = Ventaja para

## Questions

ask-delete-title = ¿Eliminar esta partida?
ask-delete-body = Desaparecerá para siempre del historial y de las estadísticas.
ask-delete-confirm = Eliminar
ask-abandon-title = ¿Eliminar esta partida?
ask-abandon-body = Está sin terminar, y después no se podrá retomar.
ask-abandon-confirm = Eliminar
ask-restore-title = ¿Restaurar esta copia?
ask-restore-body = Sus resultados se sumarán a tus estadísticas, y sus ajustes sustituirán a los tuyos. No se quita ninguna de tus partidas.
ask-restore-confirm = Restaurar
ask-set-aside-title = ¿Apartar los datos?
ask-set-aside-body = Si Reversi ya está actualizado, el archivo está dañado. Se conservará, y Reversi seguirá con todas las partidas que pueda leer de él.
ask-set-aside-confirm = Apartar
ask-reset-title = ¿Reiniciar las estadísticas?
ask-reset-body = Cada nivel y cada marcador entre amigos vuelve a cero. Tus partidas siguen en el historial.
ask-reset-confirm = Reiniciar

## The menu

menu = Inicio
menu-learn = Aprender
menu-games = Tus partidas
open-games = Partidas en curso
open-games-all = Todas las partidas en curso
open-games-none = No hay partidas en curso.
delete-game-of = Eliminar { $players }
how-to-play = Cómo jugar
lessons = Lecciones
lessons-brief = Aprende jugando, un minuto cada una
puzzles = Problemas
puzzles-brief = Encuentra la mejor jugada
history = Historial
history-brief = Revive, analiza e importa partidas
statistics = Estadísticas
share-current = Compartir esta partida
setup = Ajustes
about = Acerca de

## Setup

setup-playing = Juego
setup-dots = Mostrar jugadas legales
setup-values = Mostrar valor de las jugadas
setup-values-brief = La diferencia final prevista para cada jugada
setup-confirm-moves = Confirmar jugadas
setup-confirm-moves-brief = Un segundo toque coloca la ficha
setup-face-to-face = Cara a cara
setup-face-to-face-brief = Para dos, con el teléfono sobre la mesa
setup-turned = Girar el tablero
setup-turned-brief = Como lo ven las blancas, con h8 arriba a la izquierda
setup-look = Aspecto
setup-appearance = Tema
setup-appearance-system = Sistema
setup-appearance-light = Claro
setup-appearance-dark = Oscuro
setup-board = Tablero
setup-board-green = Verde
setup-board-blue = Azul
setup-board-wood = Madera
setup-board-slate = Pizarra
setup-speed = Animación
setup-speed-off = No
setup-speed-slow = Lenta
setup-speed-normal = Normal
setup-speed-fast = Rápida
setup-sounds = Sonidos
setup-haptics = Vibración
language = Idioma
language-brief = Se elige en los ajustes del sistema
language-name = Español
setup-data = Tus datos
setup-data-note = Una copia de seguridad guarda tus partidas, estadísticas y ajustes, y se abre tanto en Android como en iPhone. Al restaurarla se suma a las partidas que ya hay.
back-up = Guardar copia en un archivo
restore = Restaurar desde un archivo

## Statistics

statistics-wins = Victorias
statistics-losses = Derrotas
statistics-draws = Empates
statistics-best-margin = Mejor margen
statistics-streak = Racha
statistics-best-streak = Mejor racha
statistics-none = Aún no hay partidas
statistics-note = Cada partida cuenta una vez, con su primer resultado. Las partidas con ventaja, importadas o entre dos no cuentan en ningún nivel.
reset-statistics = Reiniciar estadísticas

## History and sharing

paste = Pegar una partida
open-file = Abrir un archivo de partidas
history-none = Aquí aparecerán tus partidas terminadas.
history-count =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
history-players = { $dark } · { $light }
history-subtitle = { $outcome } · { $date }
history-unfinished = Sin terminar
history-newer = Más recientes
history-older = Más antiguas
history-position = Una posición
history-accuracy = Precisión { $dark } · { $light }
collections = Colecciones
pasted-games = Pegado el
delete-collection = Eliminar la colección
ask-delete-collection-title = ¿Eliminar esta colección?
ask-delete-collection-body = Todas sus partidas desaparecerán para siempre, con sus notas y análisis.
ask-delete-collection-confirm = Eliminar
search = Buscar
search-player = Jugador
search-event = Torneo
search-year = Año
search-opening = Apertura
search-position = Partidas que llegaron a esta posición, en cualquier orientación
search-none = Ninguna partida coincide.
share = Compartir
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
copied-body = La partida está en el portapapeles.

## Replay and review

replay = Repetición
first = Inicio
previous = Anterior
next = Siguiente
last = Final
stop = Parar
delete = Eliminar
play-on = Seguir desde aquí
play-on-brief = La partida no contará
replay-start = Posición inicial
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
review-played = Jugada: { $square }
review-best = Mejor: { $square }
review-line = Mejor línea: { $line }.
review-accuracy = Precisión { $percent } %
review-accuracy-of =
    { $side ->
        [dark] Precisión de negras
       *[light] Precisión de blancas
    }
review-accuracy-note = La mejor jugada tiene un 100 % de precisión, que baja a la mitad por cada cuatro fichas perdidas.
turning-point = Momento clave
review-moves = Fichas perdidas en cada jugada
review-moves-note = ≈ indica una estimación. Las demás cifras están calculadas hasta el final.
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
next-mistake = Siguiente error
show-why = ¿Por qué?
try-again = Otra vez

## Reasons

reason-only-move = Es la única jugada.
reason-wins = Gana por { $discs }, con cálculo exacto.
reason-draws = Empata, con cálculo exacto.
reason-takes-corner = Toma una esquina.
reason-forces-pass = Obliga al rival a pasar.
reason-few-moves =
    { $moves ->
        [one] Deja al rival una sola jugada.
       *[other] Deja al rival solo { $moves } jugadas.
    }
reason-quiet = Es tranquila: solo voltea fichas interiores.
reason-loses = Pierde por { $discs }, con cálculo exacto.
reason-only-draws = Solo empata, con cálculo exacto.
reason-gives-corner = Entrega la esquina { $corner }.
reason-misses-corner = Deja escapar la esquina { $corner }.
reason-beside-corner = Está junto a la esquina vacía { $corner }.
reason-wall = Forma un muro de { $discs } fichas.
reason-many-moves = Deja al rival { $moves } jugadas en vez de { $fewer }.
reason-wins-corner = Gana la esquina { $corner }, { $ahead } jugadas después.
reason-guards-corner = Impide que el rival tome la esquina { $corner }.
reason-no-safe-reply = Gana un tiempo: toda respuesta arriesga una esquina.
reason-wedges = Mete una cuña entre dos fichas rivales del borde.
reason-gains-stable = Gana { $discs } fichas estables, que ya no se voltean.
reason-keeps-parity =
    { $squares ->
        [one] Paridad: toma la última casilla de una región.
       *[other] Paridad: asegura la última jugada en una región de { $squares } casillas.
    }
reason-takes-quiet = Ocupa una casilla donde el rival tenía una jugada tranquila.
reason-denies-access = Quita al rival la jugada tranquila en { $square }.
reason-gains-access = Consigue acceso a { $square } para la próxima jugada.
reason-fewest-moves = Deja al rival el mínimo de jugadas: { $moves }.
reason-keeps-most-moves = Conserva más jugadas: al menos { $moves } tras cualquier respuesta.
reason-no-quiet-reply = No deja al rival ninguna jugada tranquila.
reason-smallest-frontier = Deja el mínimo de fichas propias en el exterior: { $discs }.
reason-loses-corner = Pierde la esquina { $corner }, { $ahead } jugadas después.
reason-misses-later-corner = Deja escapar un modo de ganar la esquina { $corner }.
reason-runs-out = Su bando pronto se queda sin jugadas y pasa.
reason-runs-out-of-safe = Pronto toda jugada propia arriesga una esquina.
reason-allows-wedge = Permite una cuña en el borde, en { $square }.
reason-unbalanced-edge = Deja un borde desequilibrado de cinco junto a { $corner }.
reason-loses-parity = Paridad: el rival cierra una región, en { $square }.
reason-wastes-tempo = Gasta un tiempo de reserva y el rival toma { $square }.
reason-loses-square = Deja que el rival tome antes { $square }.
reason-gives-quiet = Da al rival una jugada tranquila en { $square }.
reason-misses-access = Deja escapar el acceso a { $square }.
reason-gives-stable = En { $ahead } jugadas, el rival tiene { $discs } fichas estables, no { $instead }.
reason-misses-stable =
    { $discs ->
        [one] En { $ahead } jugadas, su bando tiene { $discs } ficha estable, no { $instead }.
       *[other] En { $ahead } jugadas, su bando tiene { $discs } fichas estables, no { $instead }.
    }
reason-keeps-few-moves =
    { $moves ->
        [one] Tras { $reply }, su bando tiene { $moves } jugada en vez de { $instead }.
       *[other] Tras { $reply }, su bando tiene { $moves } jugadas en vez de { $instead }.
    }
reason-keeps-few-later =
    { $moves ->
        [one] En { $ahead } jugadas, su bando tiene { $moves } opción, no { $instead }.
       *[other] En { $ahead } jugadas, su bando tiene { $moves } opciones, no { $instead }.
    }
reason-many-moves-later = En { $ahead } jugadas, el rival tiene { $moves } opciones, no { $instead }.
reason-flips-frontier =
    { $discs ->
        [one] Voltea { $discs } ficha exterior en vez de { $instead }.
       *[other] Voltea { $discs } fichas exteriores en vez de { $instead }.
    }

## Puzzles and lessons

show-answer = Ver solución
continue = Continuar
finish = Terminar
next-puzzle = Siguiente
exercise-right = ¡Eso es!
exercise-wrong = Esa no. Prueba otra vez
exercise-answer = Juega { $squares }
puzzle-starter = Una jugada gana y todas las demás pierden.
puzzle-starter-done = Con juego perfecto, solo gana esa jugada.
puzzle-own = De una de tus partidas. Encuentra la mejor jugada.
puzzle-own-done = Es mejor que la jugada de tu partida.
puzzles-none = No hay problemas por ahora
puzzles-none-body = Analiza una partida y tus errores se convertirán en problemas nuevos.
puzzles-next-soon = El próximo vuelve en menos de una hora.
puzzles-next-hours =
    { $hours ->
        [one] El próximo vuelve en una hora.
       *[other] El próximo vuelve en { $hours } horas.
    }
puzzles-next-days =
    { $days ->
        [one] El próximo vuelve en un día.
       *[other] El próximo vuelve en { $days } días.
    }
lesson-done = Hecha
lesson-step = { $title } · { $step }/{ $steps }
lesson-rules = Las reglas
lesson-rules-brief = Encerrar, voltear y pasar
lesson-corners = Esquinas
lesson-corners-brief = Fichas estables, tuyas para siempre
lesson-beside-corners = Junto a la esquina
lesson-beside-corners-brief = Las casillas X y C regalan la esquina
lesson-mobility = Movilidad
lesson-mobility-brief = Las opciones valen más que las fichas
lesson-walls = Jugadas tranquilas
lesson-walls-brief = Quédate dentro y no formes muros
lesson-counting = El final
lesson-counting-brief = Cuenta hasta ganar
goal-trap-a-line = Toca un punto para encerrar una línea entre dos fichas tuyas.
goal-trap-a-line-done = Cada ficha encerrada se voltea a tu color.
goal-trap-several-lines = Busca una jugada que encierre varias líneas a la vez.
goal-trap-several-lines-done = Se voltean todas las líneas, en cualquier dirección.
goal-force-a-pass = Busca la jugada que deja a tu rival sin jugadas.
goal-force-a-pass-done = Tu rival pasa y vuelves a jugar.
goal-end-the-game = Busca la jugada tras la que nadie puede jugar.
goal-end-the-game-done = Fin de la partida. Las casillas vacías son para quien gana.
goal-take-a-corner = Toma una esquina.
goal-take-a-corner-done = Nada puede encerrar una esquina: es tuya para siempre.
goal-grow-from-a-corner = Extiende tus fichas por el borde desde tu esquina.
goal-grow-from-a-corner-done = Una fila continua desde la esquina nunca se voltea.
goal-offer-no-corner = Busca una jugada que no dé ninguna esquina a tu rival.
goal-offer-no-corner-done = Antes de jugar, mira qué le abres al rival.
goal-avoid-the-diagonal = Juega, pero no en diagonal a una esquina vacía (casilla X).
goal-avoid-the-diagonal-done = Una ficha ahí le sirve al rival de puente a la esquina.
goal-avoid-beside-corners = Juega, pero en ninguna casilla junto a una esquina vacía.
goal-avoid-beside-corners-done = Las casillas del borde junto a la esquina también son un riesgo.
goal-win-a-corner = Tu rival está junto a una esquina. Prepárate para tomarla.
goal-win-a-corner-done = Responda lo que responda, podrás tomar una esquina.
goal-leave-fewest-moves = Deja a tu rival el menor número de jugadas posible.
goal-leave-fewest-moves-done = Con pocas opciones, pronto llega una mala jugada.
goal-leave-only-bad-moves = Deja a tu rival solo casillas junto a esquinas vacías.
goal-leave-only-bad-moves-done = Nadie pasa por gusto, así que toca hacer una mala jugada.
goal-play-quietly = Voltea solo fichas que no toquen ninguna casilla vacía.
goal-play-quietly-done = Las fichas interiores no dan al rival nada nuevo que encerrar.
goal-keep-the-frontier-small = Deja el mínimo de fichas tuyas tocando casillas vacías.
goal-keep-the-frontier-small-done = Un muro daría jugadas a tu rival, y a ti ninguna.
goal-count-to-win = Juega el final en tu cabeza y elige la jugada ganadora.
goal-count-to-win-done = Al final solo importa el recuento.

## How to play

help-rules-title = Las reglas
help-aim = Termina con más fichas de tu color que tu rival. Empiezan las negras y después se juega por turnos.
help-start-diagram = El inicio. Los puntos son las cuatro jugadas de las negras.
help-moving = Coloca una ficha de modo que encierre una línea del otro color entre ella y otra ficha tuya: en horizontal, en vertical o en diagonal. Cada línea encerrada se voltea a tu color.
help-before-diagram = Las blancas juegan en el anillo de d6…
help-after-diagram = …y voltean dos líneas a la vez.
help-passing-title = Pasar
help-passing = Cada jugada debe voltear al menos una ficha. Si no tienes ninguna así, pasas y tu rival vuelve a jugar. La app pasa por ti y te avisa. No se puede pasar por voluntad propia.
help-pass-diagram = Aquí las negras no tienen jugada, así que repiten las blancas.
help-scoring-title = Puntuación
help-scoring = La partida termina cuando ningún bando puede jugar, aunque el tablero no esté lleno. Gana quien tiene más fichas, y se lleva también las casillas vacías: un 40–20 con cuatro vacías se anota como 44–20. Con las mismas fichas hay empate, 32–32.
help-strategy-title = Estrategia
help-corners = Una ficha en una esquina nunca se voltea, y protege a las que crecen desde ella por los bordes.
help-beside-corners = Las tres casillas junto a una esquina vacía la regalan, sobre todo la casilla X, en diagonal. Deja que tu rival juegue ahí primero.
help-corners-diagram = Busca los anillos y cuidado con las cruces.
help-mobility = Llevar más fichas importa poco hasta el final. Conserva muchas jugadas y deja pocas a tu rival, para que se quede sin las buenas.
help-walls = Voltea pocas fichas en el centro antes que muchas por fuera. Un muro de fichas tuyas da jugadas a tu rival, y a ti ninguna.
help-counting = Cuando quedan pocas casillas, contar vale más que cualquier consejo. Juega cada orden en tu cabeza y mira quién conserva más fichas.
help-levels-title = Los niveles
help-rookie = Acapara fichas y descuida las esquinas, como un principiante. Puedes ganarle el primer día.
help-casual = Calcula una jugada. Sabe que las esquinas son buenas, pero se descuida.
help-club = Calcula tres jugadas y castiga los descuidos.
help-strong = Busca esquinas y movilidad, y calcula más a fondo, hasta un segundo.
help-master = Calcula muy a fondo y juega a la perfección al menos las últimas catorce jugadas.
help-keyboard-title = Con teclado
help-keyboard = Las flechas eligen una casilla e Intro juega en ella. Espacio salta a la siguiente jugada legal. U deshace, R rehace, H da una pista, N empieza una partida y M abre el inicio. Esc vuelve atrás.

## About

about-version = Reversi { $version }
about-privacy = Reversi funciona sin conexión. No necesita cuenta ni permisos, y no tiene anuncios ni rastreo.
about-licence = Es software libre, con licencia MIT o Apache 2.0, a tu elección. Sus traducciones están escritas por un modelo de IA.
about-games = Las cifras del libro de aperturas, y posiciones de las que aprendió el ordenador, proceden de las partidas WTHOR de la Fédération Française d’Othello.
about-libraries = Bibliotecas y sus licencias
licence-libraries =
    { $count ->
        [one] 1 biblioteca
       *[other] { $count } bibliotecas
    }
licence-text = La licencia
privacy = Política de privacidad
privacy-collected-title = Qué se recopila
privacy-collected = Nada. Reversi nunca se conecta a una red, y no tiene cuenta, anuncios, analíticas ni informes de fallos.
privacy-kept-title = Qué se queda en tu dispositivo
privacy-kept = Tus partidas, los nombres que escribes o importas, tu progreso y tus ajustes. Al quitar la app del teléfono se borran.
privacy-shared-title = Qué sale de tu dispositivo
privacy-shared = Solo una partida que compartas o una copia que guardes, en el lugar que elijas. Si la copia de seguridad del teléfono está activada, puede incluir los datos de Reversi, según las condiciones de su proveedor.
privacy-read-title = El portapapeles y tus archivos
privacy-read = Reversi solo lee el portapapeles cuando pulsas Pegar, y un archivo cuando lo eliges o se lo envías.
privacy-contact-title = Preguntas

## Saving, backups and imports

saving-failed = No se ha podido guardar.
cause-disk-full = El almacenamiento está lleno.
cause-read-only = No se puede escribir en la carpeta de datos.
cause-newer = Los datos son de un Reversi más reciente y quedan intactos. Actualiza la app.
set-aside = Otras opciones
cause-in-use = Otro programa está usando los datos.
cause-bad-backup = El archivo está dañado o no es una copia de Reversi.
cause-other = Causa: { $detail }
recovered-title = Tus datos estaban dañados
recovered-body =
    { $games ->
        [0] No se pudo recuperar ninguna partida terminada.
        [one] Se recuperó una partida.
       *[other] Se recuperaron { $games } partidas.
    } El archivo dañado se conserva junto al nuevo.
fault-title = Algo ha fallado
file-failed = No se pudo usar el archivo
backup-failed = La copia ha fallado
restore-failed = No se ha restaurado nada
restored-title = Copia restaurada
restored-body =
    { $games ->
        [0] Todas sus partidas ya estaban aquí.
        [one] Se ha añadido una partida.
       *[other] Se han añadido { $games } partidas.
    }
restored-open =
    { $games ->
        [one] Se añadió una partida en curso.
       *[other] Se añadieron { $games } partidas en curso.
    }
restore-adds =
    Se añadirá:
    Partidas en el historial: { $games }
    Partidas en curso: { $open }
    Problemas: { $puzzles }
importing = Importando…
restoring = Restaurando…
backing-up = Creando la copia…
imported-title = Partidas importadas
imported-added =
    { $games ->
        [one] Se añadió una partida al historial.
       *[other] Se añadieron { $games } partidas al historial.
    }
imported-known =
    { $games ->
        [one] Una partida ya estaba.
       *[other] { $games } partidas ya estaban.
    }
imported-skipped =
    { $games ->
        [one] No se pudo leer una partida.
       *[other] No se pudieron leer { $games } partidas.
    }
import-correct = Corregir
import-failed = No se ha importado nada
import-in-game = Partida { $game }: { $cause }
import-too-large = El archivo ocupa más de { $megabytes } MB.
import-too-deep = El archivo tiene demasiados niveles anidados.
import-too-many = El archivo contiene demasiadas partidas.
import-empty = No hay nada que leer: está vacío.
import-unrecognised = No se encontró ninguna partida. Reversi lee jugadas como f5d6c3, posiciones y archivos GGF, SGF, PGN, Othello Quest y WTHOR.
import-not-reversi = Es otro juego, no Reversi.
import-board-size = El tablero es de { $size }×{ $size } y Reversi solo juega en 8×8.
import-cut-off = El archivo está incompleto.
import-damaged = El archivo está dañado: { $detail }
import-illegal = La jugada { $number }, { $square }, es ilegal.
import-needless-pass = La jugada { $number } es un pase, pero hay una jugada legal.
import-missing-side = La posición no dice a quién le toca. Pon X u O tras sus 64 casillas.
import-square-count = Una posición necesita 64 casillas y esta tiene { $squares }.
import-bad-variation = La jugada { $number } de una variante, { $square }, es ilegal.
import-too-many-moves = La partida y sus variantes tienen más de { $limit } jugadas.
import-note-too-long = Una nota tiene más de { $limit } caracteres.
import-grid-number = El número { $number } falta en la cuadrícula o aparece dos veces.
import-link-without-moves = El enlace no contiene jugadas. Ábrelo, copia las jugadas de la partida, como f5d6c3, y pégalas en su lugar.

## For screen readers

spoken-board = Tablero
spoken-next-move = Siguiente jugada legal
spoken-empty = vacía
spoken-playable = vacía, jugable, voltea { $flips }
spoken-last = última jugada
spoken-hint = sugerida
spoken-selected = seleccionada
spoken-wrong = evitar
spoken-value = valor { $value }
spoken-estimate = valor aproximado { $value }
spoken-discs =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
spoken-move =
    { $side ->
        [dark] Las negras juegan { $square } y voltean { $flipped }. Negras { $dark }, blancas { $light }.
       *[light] Las blancas juegan { $square } y voltean { $flipped }. Negras { $dark }, blancas { $light }.
    }
spoken-undone = Jugada deshecha.
spoken-new-game = Nueva partida.
spoken-reviewed = El análisis está listo.
spoken-graph = Gráfica de la ventaja. Jugadas con las negras por delante: { $dark }. Con las blancas: { $light }.

## The analysis board. Five buttons share the width of a small phone.

analysis = Tablero de análisis
analysis-brief = Prueba cualquier jugada y mira cuánto vale
analyse = Estudiar
analyse-current = Estudiar esta partida
to-game = A la partida
play-best = Mejor jugada
turn = Girar
done = Listo
study-in-variation = Variante · { $status }
study-exact = Exacto, contado hasta el final.
study-depth = Estimaciones (≈), a { $depth } jugadas.
study-variations = Variantes y notas
study-as-played = Como en la partida
study-note = Nota
note-form = Nota sobre esta posición
note-form-note = Se guarda con la partida mientras escribes.
promote = Hacerla la primera variante
delete-variation = Eliminar desde esta jugada
ask-prune-title = ¿Eliminar esta variante?
ask-prune-body = Se borrará esta jugada, con todas las jugadas y notas que la siguen.
ask-prune-confirm = Eliminar
study-keep = Guardar en el historial
study-kept = Guardado en el historial.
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
