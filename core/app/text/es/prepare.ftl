## The archive, and files

archive = Archivo de torneos
archive-credit = La Fédération Française d’Othello ha reunido más de 130.000 partidas de torneo desde 1977 y las ofrece gratis como WTHOR. Con ellas puedes buscar a un rival y ver qué juega.
archive-download = 1. Descárgalo
archive-download-how = Baja en tu navegador el ZIP del archivo completo. Reversi nunca se conecta.
archive-address = Compartir la dirección
archive-open = 2. Ábrelo aquí
archive-open-how = También sirven los archivos .wtb, .JOU y .TRN sueltos, en cualquier orden. Una versión posterior solo añade lo nuevo.
imported-names-title = Nombres importados
imported-names =
    { $count ->
        [one] Se leyó un nombre.
       *[other] Se leyeron { $count } nombres.
    }
imported-nameless = Para ver jugadores y torneos, abre también WTHOR.JOU y WTHOR.TRN.
imported-more = Y { $count } más.
import-in-file = { $name }: { $cause }
import-only-names = Es una lista de nombres, sin partidas.
omitted-day = El día y el mes de «{ $date }» no están claros; solo se guarda el año.
omitted-date = La fecha «{ $date }» no está clara y se omite.
omitted-variation = Se omite una variante desde la jugada { $number }, donde incumple las reglas o coloca fichas.
omitted-file = No contiene partidas y se omite.
zip-too-large = El ZIP ocupa más de { $megabytes } MB al descomprimirlo.
zip-too-many = El ZIP contiene más de { $limit } archivos.
zip-nested = Es un ZIP dentro de otro. Descomprime antes el exterior.
zip-broken = El ZIP está cortado o dañado. Descárgalo de nuevo.
zip-locked = El ZIP tiene contraseña o una compresión poco común. Descomprímelo antes.
zip-empty = El ZIP no contiene partidas.
export = Exportar estas partidas
exporting = Exportando…

## Searching

filters = Filtros
search-years = Años
search-colour = Su color
search-colour-any = Ambos
search-colour-dark = Negras
search-colour-light = Blancas
search-result = Su resultado
search-result-any = Todos
search-result-won = Ganó
search-result-drawn = Empató
search-result-lost = Perdió
search-winner = Ganador
search-winner-any = Todos
search-winner-won = Negras
search-winner-drawn = Empate
search-winner-lost = Blancas
player-page = Prepararse para este rival

## An opponent

years-from = Desde
years-to = Hasta
their-colour = Su color
their-openings = Sus aperturas
their-results =
    { $games ->
        [one] 1 partida, { $won } % ganadas
       *[other] { $games } partidas, { $won } % ganadas
    }
their-move =
    { $games ->
        [one] 1 partida: el rival ganó el { $won } %, { $drawn } % empates
       *[other] { $games } partidas: el rival ganó el { $won } %, { $drawn } % empates
    }
their-turn =
    { $games ->
        [one] Su turno · 1 partida
       *[other] Su turno · { $games } partidas
    }
their-wait =
    { $games ->
        [one] Tu turno · 1 partida
       *[other] Tu turno · { $games } partidas
    }
their-none = Ninguna partida suya sigue desde aquí
their-played = Lo que juega aquí
their-met = Lo que le han jugado aquí
their-note = Los resultados son de { $name }. Los valores, en fichas, son del bando que juega.
line-games = Partidas
spoken-share = { $percent } % de las partidas
habits = Dónde pierde fichas
habits-searching = Revisando sus jugadas…
habits-none = No se encontró ninguna jugada cara entre las que repite.
habit-costs = La jugada { $number }, { $square }, pierde unas { $discs } fichas
habit-often = Jugada { $games } veces de { $chances }
meetings = Contra tu repertorio
meetings-empty = Añade líneas a tu repertorio y verás aquí dónde se aparta de ellas.
meetings-none = En tus líneas no ha jugado nada para lo que no tengas respuesta.
gap-theirs =
    { $games ->
        [one] La jugó una vez
       *[other] La jugó { $games } veces
    }
practice-game = Jugar una partida de práctica
opens-like = Abre como { $name }

## The repertoire. Four buttons share the width of a small phone.

repertoire = Repertorio
repertoire-brief = Guarda y practica tus aperturas
repertoire-of =
    { $side ->
        [dark] Repertorio: negras
       *[light] Repertorio: blancas
    }
repertoire-due = Por practicar: { $count }
repertoire-this = Añadir al repertorio
repertoire-add = Añadir
repertoire-remove = Quitar
repertoire-drill-it = Repasar
repertoire-drill = Repaso del repertorio
repertoire-begin = Juega una línea y añádela
repertoire-in = En tu repertorio
repertoire-out = Aún no está en tu repertorio
repertoire-yours = Aquí juegas { $squares }
repertoire-answered = Tienes respuesta
repertoire-unanswered = Aquí aún no tienes jugada
repertoire-either = Aquí tienes varias jugadas. Esta línea sigue con { $square }.
repertoire-note = Los porcentajes son de las partidas de torneo de la Fédération Française d’Othello. Los valores, en fichas, son del bando que juega.
repertoire-open = Añadir líneas de un archivo
repertoire-paste = Pegar líneas
repertoire-export = Exportar como { $format }
repertoire-new =
    { $count ->
        [one] Hay una jugada tuya nueva.
       *[other] Hay { $count } jugadas tuyas nuevas.
    }
repertoire-no-notes = El repertorio no guarda notas. Para conservarlas, abre también el archivo en Partidas.
repertoire-own-start = Se omite una partida con otra posición inicial.
repertoire-full = El repertorio admite { $most } jugadas por color.
ask-remove-title = ¿Quitar { $square } del repertorio?
ask-remove-body =
    { $count ->
        [one] Solo se quitará esta jugada.
       *[other] Se quitarán { $count } jugadas: esta y las que solo siguen de ella.
    }
gaps = Jugadas comunes sin respuesta
gap = Sin respuesta a la jugada { $number }, { $square }
gap-share = Saldrá en el { $percent } % de tus partidas
left-you = Saliste de tu repertorio en la jugada { $number }
left-you-how = Jugaste { $square } y tenías preparada { $squares }.
left-them = { $name } salió de tu repertorio en la jugada { $number }
left-them-how = Aún no tienes respuesta a { $square }.
left-end = La partida siguió tu repertorio hasta su final, en la jugada { $number }

## Repairing a score sheet

sheet-score = Resultado, negras primero
sheet-fix = Arreglar
sheet-fixable = El error puede ser anterior. Arreglar muestra los cambios más probables.
sheet-fixes = Arreglos probables
sheet-other-score = Termina { $score }, que no es el resultado indicado.
slip-square = La jugada { $number } fue { $played }, no { $written }
slip-swapped = Las jugadas { $number } y { $other } están al revés
slip-missing = Falta la jugada { $number }, { $played }
slip-extra = Sobra la jugada { $number }, { $written }
repair-ends = La partida termina { $score }.
repair-legal = Así todas las jugadas son legales.
fix-of = Arreglo { $number } de { $count }
fix-by-hand = A mano
fix-other = Otro
fix-use = Usar
