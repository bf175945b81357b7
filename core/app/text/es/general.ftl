### Spanish, model-written. The files in `en` explain the messages, and `CONTRIBUTING.md` how to correct one.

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

## Setup

setup-playing = Juego
setup-dots = Marcar jugadas con puntos
setup-values = Mostrar valor de las jugadas
setup-values-brief = La diferencia final prevista para cada jugada
setup-opening-names = Nombrar la apertura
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
setup-data-note = Una copia de seguridad guarda todas las partidas, el progreso y los ajustes, y se abre tanto en Android como en iPhone.
back-up = Guardar copia en un archivo
restore = Restaurar desde un archivo

## About

about-version = Reversi { $version }
about-privacy = Reversi funciona sin conexión. No necesita cuenta ni permisos, y no tiene anuncios ni rastreo.
about-licence = Es software libre, con licencia MIT o Apache 2.0, a tu elección. Sus traducciones están escritas por un modelo de IA.
about-games = Las cifras del libro de aperturas, y posiciones de las que aprendió el ordenador, proceden de las partidas WTHOR de la Fédération Française d’Othello.
speed-test = Prueba de velocidad
speed-brief = Mide durante unos segundos lo rápido que calcula el ordenador. No se envía nada.
speed-running = Midiendo…
speed-share = Copiar o compartir el resultado
speed-midgame = Medio juego: { $speed } nodos por segundo
speed-endgame = Final: { $speed } nodos por segundo
speed-nodes = Nodos: { $nodes }
speed-code = Código vectorial: { $name }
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
delete-failed = No se ha podido eliminar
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
restore-adds = Se añadirá:
restore-games = Partidas: { $count }
restore-open = Partidas en curso: { $count }
restore-puzzles = Problemas: { $count }
importing = Importando…
restoring = Restaurando…
upgrading = Actualizando tus partidas…
backing-up = Creando la copia…
imported-title = Partidas importadas
imported-added =
    { $games ->
        [one] Se añadió una partida.
       *[other] Se añadieron { $games } partidas.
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
import-unrecognised = No se encontró ninguna partida. Reversi lee jugadas como f5d6c3, posiciones y archivos GGF, SGF, PGN, CSV, Othello Quest y WTHOR.
import-not-text = No es un archivo de texto. Si contiene partidas, guárdalo como UTF-8.
import-not-reversi = Es otro juego, no Reversi.
import-board-size = El tablero es de { $size }×{ $size } y Reversi solo juega en 8×8.
import-cut-off = El archivo está incompleto.
import-damaged = El archivo está dañado: { $detail }
import-illegal = La jugada { $number }, { $square }, es ilegal.
import-needless-pass = La jugada { $number } es un pase, pero hay una jugada legal.
import-missing-side = La posición no dice a quién le toca. Pon X u O tras sus 64 casillas.
import-square-count = Una posición necesita 64 casillas y esta tiene { $squares }.
import-too-many-moves = La partida y sus variantes tienen más de { $limit } jugadas.
import-note-too-long = Una nota tiene más de { $limit } caracteres.
import-grid-number = El número { $number } falta en la cuadrícula o aparece dos veces.
import-link-without-moves = El enlace no contiene jugadas. Ábrelo, copia las jugadas de la partida, como f5d6c3, y pégalas en su lugar.

## For screen readers. A square is read as its name, its contents and its marks.

spoken-board = Tablero
spoken-next-move = Siguiente jugada legal
spoken-empty = vacía
spoken-playable = vacía, jugable, voltea { $flips }
spoken-last = última jugada
spoken-hint = sugerida
spoken-selected = seleccionada
spoken-wrong = evitar
spoken-shown = destacada
spoken-reply = el rival puede jugar aquí
spoken-stable = estable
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
