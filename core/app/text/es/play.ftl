## Players

side-dark = Negras
side-light = Blancas
player-you = Tú
seat-rated = Puntuable · { $rating }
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
level-rookie-difficulty = Muy fácil
level-casual-difficulty = Fácil
level-club-difficulty = Medio
level-strong-difficulty = Difícil
level-master-difficulty = Muy difícil
level-rating = Su puntuación es { $rating }.
level-record = Ganaste { $wins } de { $games }
level-beaten = vencido
two-players = Dos jugadores
rated-name = Bot { $rating }
level-rookie-brief = Para tus primeras partidas.
level-casual-brief = Calcula una jugada.
level-club-brief = Calcula tres jugadas.
level-strong-brief = Busca las esquinas y te deja pocas jugadas.
level-master-brief = No regala nada.
my-level = Mi nivel
my-level-brief = Se adapta a ti
rating-scale-note = Las puntuaciones usan la escala propia de esta app, no la de una federación.

## The game

game = Reversi
undo = Deshacer
redo = Rehacer
hint = Pista
new-game = Nueva partida
review = Análisis
resign = Rendirse
game-menu = Esta partida
resign-named = { $name } se rinde
refused-taken = Esa casilla está ocupada. Elige una vacía.
refused-traps-nothing =
    { $side ->
        [dark] Hay que encerrar una ficha blanca entre dos negras.
       *[light] Hay que encerrar una ficha negra entre dos blancas.
    }
status-you-passed = Has pasado. { $turn }
status-named-passed = { $name } ha pasado. { $turn }
detail-named-no-move = { $name } no tenía dónde jugar.
welcome = ¿Primera vez? Aprende a jugar
spoken-clock = Tiempo restante de { $side }
spoken-low-time = Queda poco tiempo: { $time }.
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
        [dark] Las negras no tenían dónde jugar.
       *[light] Las blancas no tenían dónde jugar.
    }
detail-you-passed = No tenías dónde jugar y has pasado.
detail-opening = Apertura: { $name }
tap-again = Toca { $square } otra vez para jugar ahí.
hint-move = Prueba { $square }.

## The result

play-again = Jugar otra vez
next-level = Retar a { $level }
result-empties =
    { $winner ->
        [none] En un empate, las casillas vacías se reparten.
       *[other] Las casillas vacías son para quien gana.
    }
result-uncounted = Esta partida era solo para practicar.
result-streak = { $wins } victorias seguidas en este nivel.
result-unrated = Esta partida no cambia tu puntuación.
result-rated-before = Esta partida ya puntuó, y no vuelve a puntuar.
rating-replayed-title = Se ha corregido tu puntuación
rating-replayed-body = Se ha vuelto a calcular con todas tus partidas puntuadas, y ahora es { $rating }.
result-rating = Puntuación { $rating } ({ $change })
result-provisional = Al principio cambia rápido
result-lessons = Aprende un par de trucos
record = Un nuevo récord
record-rating = La más alta hasta ahora
record-first-win = Tu primera victoria contra { $level }
record-margin = Tu mayor victoria contra { $level }: { $discs } fichas
record-streak = { $wins } victorias seguidas contra { $level }
remark-rookie-beaten = ¡Pío! Qué bien se te da.
remark-rookie-winning = ¿He ganado? ¡He ganado! ¿Otra?
remark-rookie-drawing = ¡Mitad y mitad! Es lo justo.
remark-casual-beaten = Ibas un salto por delante.
remark-casual-winning = ¡Salto, salto y llegué primero! ¿Otra?
remark-casual-drawing = ¡Empate por un bigote!
remark-club-beaten = ¡Qué astucia! No lo vi venir.
remark-club-winning = Me encanta tender trampas. ¿La encuentras?
remark-club-drawing = Dos zorros astutos y ningún ganador.
remark-strong-beaten = Grr. Bien jugado.
remark-strong-winning = Paso a paso, y un buen abrazo de oso.
remark-strong-drawing = Has aguantado firme. Mis respetos.
remark-master-beaten = Admirable. He aprendido algo.
remark-master-winning = Cada partida enseña algo. Veamos esta.
remark-master-drawing = Un equilibrio perfecto. Pocos lo logran.
remark-rated-beaten = ¡Bip! Cada vez juegas mejor.
remark-rated-winning = ¡Bip! Esta es mía. ¿Otra?
remark-rated-drawing = ¡Bip! Somos tal para cual.

## New game

start = Empezar
new-player = Tu color
new-options = Opciones
new-with = Jugar con
new-swap = Cambiar colores
new-name-dark = Lleva negras
new-name-light = Lleva blancas
new-no-clock = Sin reloj
rating-afresh-body = Tu puntuación vuelve a empezar aquí. Tus partidas se quedan.
new-start = Posición inicial
new-start-standard = Normal
new-start-random = Al azar
new-start-handicap = Ventaja
new-start-random-note = Las primeras jugadas se hacen solas y dejan la partida igualada.
new-start-handicap-note = Una partida con ventaja es solo para practicar.
new-corners = Esquinas
new-corners-for = Ventaja para
new-rating = Fuerza
new-rated = Puntuable
new-rated-brief = Esta partida cambia tu puntuación
new-clock = Reloj
new-clock-off = No
new-clock-custom = Otro
new-clock-both = { $minutes } + { $seconds }
new-minutes-value = { $value } min
new-increment = Incremento por jugada
new-increment-value = { $value } s
new-out-of-range = Debe ser un número entero entre { $least } y { $most }.
first-rating = ¿Cuánto has jugado?
first-rating-body = Basta con una idea. Desde ahora, «Mi nivel» sigue tus resultados.
experience-new = Casi nada
experience-new-brief = Acabo de aprender las reglas
experience-casual = Un poco
experience-casual-brief = Sé que las esquinas importan
experience-experienced = Mucho
experience-experienced-brief = Cuento jugadas, no fichas

## Questions

ask-delete-title = ¿Eliminar esta partida?
ask-delete-body = Desaparecerá para siempre de tus partidas y tus estadísticas.
ask-delete-confirm = Eliminar
ask-abandon-title = ¿Eliminar esta partida?
ask-abandon-body = Está sin terminar, y después no se podrá retomar.
ask-abandon-confirm = Eliminar
ask-abandon-rated = Es una partida puntuable en curso: eliminarla cuenta como derrota.
ask-resign-title = ¿Rendirse en esta partida?
ask-resign-body = Termina ahora, como derrota.
ask-resign-rated = Termina ahora, como derrota, y tu puntuación baja.
ask-resign-friend = Termina ahora, y gana { $name }.
ask-resign-confirm = Rendirse
ask-unrate-body = Con ayuda, esta partida no cambiará tu puntuación.
ask-hint-title = ¿Quieres una pista?
ask-hint-confirm = Usar una pista
ask-undo-title = ¿Deshacer tu jugada?
ask-undo-confirm = Deshacer
ask-values-title = ¿Ver cuánto vale cada jugada?
ask-values-confirm = Mostrar valores
ask-analysis-title = ¿Estudiar esta partida ahora?
ask-analysis-confirm = Estudiar
ask-restore-title = ¿Restaurar esta copia?
ask-restore-body = Cada jugador recupera sus partidas y su progreso, y se sustituyen los ajustes. No se quita ninguna partida.
ask-restore-confirm = Restaurar
ask-set-aside-title = ¿Apartar los datos?
ask-set-aside-body = Si Reversi ya está actualizado, el archivo está dañado. Se conservará, y Reversi seguirá con todas las partidas que pueda leer de él.
ask-set-aside-confirm = Apartar
ask-reset-title = ¿Reiniciar las estadísticas?
ask-reset-body = Tus resultados en cada nivel y cada marcador entre amigos vuelven a cero. Tus partidas y tu puntuación se quedan.
ask-reset-confirm = Reiniciar

## The tabs

menu = Atrás
tab-play = Jugar
tab-learn = Aprender
tab-games = Partidas
tab-you = Tú
more-options = Más opciones
other-games =
    { $games ->
        [one] 1 partida más en curso
       *[other] { $games } partidas más en curso
    }
delete-game-of = Eliminar { $players }
setup = Ajustes
about = Acerca de

## The people who share a phone

players = ¿Quién juega?
player = Nombre y animal
switch-player = Juega { $name }. Cambiar de jugador
switch-failed = No se pudo cambiar de jugador
add-player = Añadir un jugador
add-player-brief = Para otra persona que use este teléfono
add = Añadir
edit-player = Editar a { $name }
player-name = Nombre
player-new-name = Nombre del nuevo jugador
player-name-taken = Aquí ya hay alguien con ese nombre.
player-own-name = Tu propio nombre
player-own-name-note = Todo lo jugado hasta ahora sigue siendo tuyo.
delete-player = Eliminar este jugador
ask-delete-player-title = ¿Eliminar a { $name }?
ask-delete-player-body = Sus partidas, notas, estadísticas, puntuación, lecciones, problemas y racha desaparecerán para siempre. Las partidas con otros jugadores se conservan.
identify = ¿Quién jugó estas partidas?
identify-named = ¿Quién es { $name }?
identify-me = Yo
identify-another = Otra persona
identify-note = Las partidas de una misma persona se juntan. Otra persona conserva las suyas.
animal-cat = Gato
animal-dog = Perro
animal-frog = Rana
animal-panda = Panda
animal-pig = Cerdo
animal-mouse = Ratón
