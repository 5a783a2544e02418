# Spanish. The messages are explained in en.ftl, and the rest in docs/languages.md.

## This language

language_name = Español
quote_marks = «»
digit_group_mark = {"\u00A0"}
decimal = { $whole },{ $fraction }
seconds = { $number } s

## Glue

verbatim = { $text }
sentence = { CAPITAL($clause) }
two_facts = { $first } · { $second }
two_ways = { $first }, { $second }
either = { $first } o { $second }
date = { $day } de { $month } de { $year }
month_of_year = { CAPITAL($month) } de { $year }
month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
way = { $dir ->
        [right] derecha
        [down] abajo
        [left] izquierda
       *[up] arriba
    }

## Buttons that many screens have

ok = Aceptar
cancel = Cancelar
back = Volver
menu = Menú
undo = Deshacer
redo = Rehacer
restart = Reiniciar
hint = Pista
again = Otra vez
play = Jugar
share = Compartir
later = Siguiente
less_of = { $setting }: menos
more_of = { $setting }: más

## The main menu and its lists

curling = Curling
continue_game = Continuar
level_packs = Colecciones
level_pack = Colección
daily_level = Nivel del día
endless = Sin fin
random_maze = Laberinto
level_editor = Editor de niveles
unfinished_games = Partidas a medias
open_code = Abrir un código
open_code_help = Pega o escribe un código o un enlace.
how_to_play = Cómo se juega
settings = Ajustes
quit = Salir
won_of = { $won } de { $count }
own_levels_go_in = Tus niveles y colecciones van en { $folder }
open_level_file = Abrir un archivo…
numbered_name = { $number }. { $name }
cannot_be_played = no se puede jugar
seen = visto
maze_of_size = laberinto, { $size }
endless_caption = Cada nivel se crea al momento y tiene una única solución más corta.
pars = par { $least } o { $most }
endless_tally = Racha al par y sin ayuda: { $run }. Récord: { $best }. Niveles jugados: { $count }.
endless_at_stake = Has empezado un nivel. Elegir otra dificultad corta tu racha de { $run }.
run_is = racha de { $run }
with_pieces = Rocas, agua, nieve y piedras rojas
adapts = se adapta a ti
best_run = Mejor racha: { $best }
tier_adaptive = A tu medida
tier_easy = Fácil
tier_medium = Media
tier_hard = Difícil
tier_expert = Experta
unfinished_caption = Se guardan las últimas { $count }.
not_begun = Sin empezar
throws_made = { $count } { $count ->
        [one] tiro hecho
       *[other] tiros hechos
    }
pack_complete = ✓ Completa

## The daily levels

calendar = Calendario
new_today = Nuevo hoy
won_today = ✓ Ganado
streak = { $count } { $count ->
        [one] día
       *[other] días
    }
daily_classic = Clásico
daily_pieces = Piezas nuevas
earlier_month = Mes anterior
later_month = Mes siguiente
day_streak = días seguidos
solved = ✓ ganados
at_par = ★ par sin ayuda
weekday_initial = { $day ->
        [1] L
        [2] M
        [3] X
        [4] J
        [5] V
        [6] S
       *[7] D
    }
not_yet_won = aún sin ganar
day_score = { $over ->
        [0] ★★★ par
        [1] ★★☆ 1 sobre par
        [2] ★★☆ 2 sobre par
       *[other] ★☆☆ { $over } sobre par
    }
day_results =
    { $date }
    Clásico: { $classic }
    Piezas nuevas: { $pieces }
shared_result = Curling, { $results }
shared_streak = Racha: { $streak }
copied_result = Resultado copiado

## Any game

numbered = N.º { $number }
place_in_pack = { $pack } · { $number } de { $count }
place_file = Archivo de nivel
place_shared = Compartido
by_author = de { $author }
seed_is = #{ $seed }
maze_name = { $style } { $size }
opening = Abriendo…
next = Siguiente
next_pack = Otra colección
new_maze = Nuevo laberinto
done = Listo
paused = En pausa
resume = Continuar
skip = Saltar este nivel
copy_code = Copiar el código
share_link = Compartir un enlace
edit_this = Editar este nivel
choose_level = Elegir nivel
choose_difficulty = Elegir dificultad
set_up_maze = Configurar laberinto
back_to_editor = Volver al editor
main_menu = Menú principal
new_best = nuevo récord
with_hints = con pistas
copied = Copiado: { $code }
no_clipboard = No hay portapapeles. Apunta esto: { $code }
shared_with_flaw = Compartido, pero no se puede jugar: { $flaw }.
problem_with_help = { $problem }. { $help }.
pinch_zooms = Con dos dedos amplías y mueves el tablero.

## Curling

throws = { $count } { $count ->
        [one] tiro
       *[other] tiros
    }
throws_left = { $count ->
        [one] queda { $count } tiro
       *[other] quedan { $count } tiros
    }
par = par { $par }
best = récord { $best }
swipe_anywhere = Desliza donde quieras
rules_in_brief = Lleva la piedra a la casa. Un bloque la para y se rompe. ¡No te salgas del hielo!
throw_label = { $dir ->
        [right] Tirar a la derecha
        [down] Tirar hacia abajo
        [left] Tirar a la izquierda
       *[up] Tirar hacia arriba
    }
replay = Repetición
try_again = Reintentar
rewind = Retroceder
stop = Parar
back_to_par = Volver al par
hint_more = Dime más
hint_which_throw = ¿Qué tiro?
hint_show_all = Ver todo
hint_par = Aún puedes hacer el par, con { $count } { $count ->
        [one] tiro
       *[other] tiros
    } más.
hint_win = El tiro { $number } te costó el par, pero aún puedes ganar con { $count } { $count ->
        [one] tiro
       *[other] tiros
    } más.
hint_lost = Desde aquí no se gana. El fallo fue el tiro { $number } ({ $way }).
hint_throw = { $dir ->
        [right] Tira a la derecha.
        [down] Tira hacia abajo.
        [left] Tira a la izquierda.
       *[up] Tira hacia arriba.
    }
hint_solution = { CAPITAL($ways) }.
verdict_par = ¡Par!
verdict_over_par = { $count } sobre par
verdict_seen = Solución vista
verdict_fell = Fuera del hielo
verdict_out_of_throws = No quedan tiros
seen_detail = Juégalo tú para ganar sus estrellas.
lost_detail = Deshaz el tiro o empieza de nuevo.
verdict_drowned = Al agua
verdict_red_scored = Puntúa una roja
pack_finished = ¡Has completado «{ $pack }»!
refused = { $piece ->
        [rock] La piedra toca esa roca y no tiene sitio para deslizarse.
        [red] La piedra toca esa roja y no tiene sitio para deslizarse.
       *[block] La piedra toca ese bloque. Necesita carrerilla para romperlo.
    }

## Mazes

maze = Laberinto
against_the_clock = Contrarreloj
size = Tamaño
maze_preset = { $number ->
        [0] Pequeño
        [1] Mediano
        [2] Clásico
        [3] Grande
        [4] Enorme
       *[other] A medida
    }
rows = Filas
columns = Columnas
style = Estilo
seed = Semilla
any_seed = Nueva cada vez
entrance = Entrada
exit = Salida
fog = Niebla
start = Empezar
side_help = De 1 a { $most }.
side_out_of_range = debe ser un número entero de 1 a { $most }
seed_help = La misma semilla da el mismo laberinto. Déjala vacía para tener uno nuevo cada vez.
bad_seed = una semilla es un número entero de 0 a { $most }
end_help = FILA,COLUMNA, contando desde 1. Déjalo vacío para usar la esquina.
setup_example = { $about }. La imagen es solo un ejemplo.
setup_best = { $about }. Tu récord en este tamaño: { $time }.
steps = { $count } { $count ->
        [one] paso
       *[other] pasos
    }
step_label = { $dir ->
        [right] Paso a la derecha
        [down] Paso hacia abajo
        [left] Paso a la izquierda
       *[up] Paso hacia arriba
    }
best_at_size = récord { $time }
best_in_maze = récord aquí { $time }
new_best_in_maze = tu récord en este laberinto
clock_starts = El reloj arranca con tu primer paso.
clock_resumes = El reloj sigue con tu próximo paso.
all_the_way = Hasta el final
fog_on = Niebla: sí
fog_off = Niebla: no
give_up = Rendirse
go_on = Seguir
show_way = Ver el camino
watch = Ver la búsqueda
verdict_escaped = Fuera en { $time }
verdict_gave_up = Abandono a los { $time }
gave_up_detail = Puedes seguir mientras no veas el camino.
two_routes = { $count } { $count ->
        [one] paso
       *[other] pasos
    } (fino, rojo) · mínimo { $fewest } (grueso, amarillo)

## The ladder

mazes = Laberintos
custom_maze = Laberinto a medida
ladder_caption = Sal sin pistas en el tiempo de la tarjeta y tendrás tres estrellas.
ladder_place = Laberinto { $number } de { $count }
ladder_name = { $number ->
        [1] Primeros pasos
        [2] Callejuelas
        [3] En redondo
        [4] Largo camino
        [5] Bruma
        [6] Banquisa
        [7] Corazón
        [8] Todo blanco
        [9] Estrella polar
        [10] Glaciar
        [11] Noche polar
       *[12] El Polo
    }
ladder_target = { $count } estrellas en { $seconds } s
ladder_begin = { $target }. Desliza, elige un pasillo o usa las teclas.
ladder_try_unaided = reinicia para más estrellas
ladder_stars = { $count } { $count ->
        [one] estrella
       *[other] estrellas
    }
whole_seconds = { $count } s
in_fog = niebla
choose_maze = Elegir laberinto
advanced = Avanzado
maze_shape = Forma
plainly_about = { $style ->
        [scatter] Muros esparcidos al azar
        [winding] Pasillos largos y un solo camino
        [branching] Muchos callejones cortos y un solo camino
        [uniform] Un poco de todo y un solo camino
       *[braided] Bucles y casi ningún callejón
    }

## Watching a search

pause = Pausa
step = Paso
slower = Más lento
faster = Más rápido
lesson = Buscar el camino
step_back = Atrás
compare = Comparar
just_one = Solo una
lesson_pace = { $count } { $count ->
        [one] paso
       *[other] pasos
    } por segundo
lesson_depth_first = Las casillas llenas están en la pila, con el pingüino encima. Las cruces son callejones. Los números son pasos desde el inicio.
lesson_breadth_first = Las casillas llenas esperan en la cola, por orden de llegada. Las cruces no dieron nada nuevo. Los números son pasos desde el inicio.
lesson_astar = Las casillas llenas esperan en la cola, por pasos dados + distancia a la meta, de menor a mayor. Las cruces no dieron nada nuevo.
lesson_both = Cada una avanza paso a paso. Las casillas llenas esperan y las cruces son callejones.
lesson_move_ends = Elige una casilla para llevar allí la meta. Para mover el inicio, elige antes su aro.
lesson_put_start = Ahora elige una casilla para el inicio.
lesson_put_goal = Ahora elige una casilla para la meta.
search_name = { $method ->
        [stack] Profundidad
        [astar] A*
       *[shortest] Anchura
    }
search_totals = { $method ->
        [stack] { $pushes } apiladas, { $pops } sacadas
       *[other] { $pushes } encoladas, { $pops } sacadas
    }
search_holding = { $method ->
        [stack] Pila
       *[other] Cola
    } ({ $count })
search_in_hand = Actual: { $pos }
search_cost = { $pos }: { $steps }+{ $to_go }
search_found = Ruta de { $count } { $count ->
        [one] paso
       *[other] pasos
    }
search_failed = No hay ruta

## The editor

editor = Editor
untitled = Sin título
shared_level = Nivel compartido
numbered_board = Tablero { $number }
unsaved = sin guardar
tool_block = Bloque
tool_wall = Muro
tool_start = Inicio
tool_goal = Meta
tool_ice = Hielo
tool_floor = Suelo
tool_rock = Roca
tool_water = Agua
tool_snow = Nieve
tool_red = Roja
paint_by_touch = Toca o arrastra para pintar. Amplía con dos dedos.
play_test = Probar
more_tools = Más
rotate = Girar
flip = Voltear
shift = Mover
shift_label = { $dir ->
        [right] Mover a la derecha
        [down] Mover hacia abajo
        [left] Mover a la izquierda
       *[up] Mover hacia arriba
    }
make_harder = Más difícil
tidy = Limpiar
show_solution = Mostrar la solución
show_what_if = Par si cambia una casilla
solving = Resolviendo…
finishes_in = ✓ Se gana en { $count } { $count ->
        [one] tiro
       *[other] tiros
    }
out_in = ✓ Se sale en { $count } { $count ->
        [one] paso
       *[other] pasos
    }
by_shortest_route = Por el camino más corto
no_start = ✗ Falta el inicio
no_start_help = Ponlo con la herramienta Inicio
no_goal = ✗ Falta la meta
no_goal_help = Ponla con la herramienta Meta
needs_throws = ✗ Necesita { $count } tiros
limit_is = El límite es { $limit }
not_within = ✗ No se gana en { $count } tiros
search_gave_up = La búsqueda se detuvo ahí
cannot_be_finished = ✗ No tiene solución
no_way = Ningún camino lleva a la meta
good_level = Un buen nivel
shortest_solutions = Soluciones más cortas
idle_blocks = Piezas sin uso
repeated_throws = Tiros repetidos
traps = Trampas
difficulty = Dificultad
needs_winnable = Para eso, el nivel debe tener solución.
tidy_already = Ya está limpio.
none_harder = Ningún cambio pequeño lo complica sin estropearlo.
two_squares = un nivel necesita al menos dos casillas
details = Detalles
name = Nombre
author = Autoría
note = Nota
note_help = Se muestra al jugar, bajo el tablero.
kind = Tipo
make_easier = Más fácil
make_winnable = Darle solución
none_easier = Ningún cambio pequeño lo facilita sin estropearlo.
winnable_already = Ya tiene solución.
needs_ends = Para eso hacen falta inicio y meta.
trial_is_lost = Este tablero aún no se puede ganar, así que no hay pistas.
show_reach = Adónde llega la piedra
previous_level = Anterior
to_pack = Colección
no_more_levels = No hay más niveles por ahí.

## The pack editor

pack_editor = Editor de colecciones
packs_dots = Colecciones…
your_packs = Tus colecciones
new_pack = Nueva colección
new_pack_help = Su nombre, tal como lo verán al jugar.
pack_details = Nombre, autoría y nota
pack_is_empty = Esta colección aún no tiene niveles. Añade uno.
open_folder = Abrir su carpeta
add_level = Añadir
add_a_level = Añadir un nivel
edit_chosen = Editar
move_earlier = Antes
move_later = Después
duplicate = Duplicar
rename = Renombrar
remove = Quitar
level_removed = Nivel quitado. «Deshacer» lo recupera.
draw_level = Dibujar un nivel
draw_maze = Dibujar un laberinto
generate_dots = Generar…
generate = Generar
par_setting = Par
size_setting = Tamaño
piece_setting = Pieza
no_piece = Ninguna
none_generated = No ha salido ningún nivel así. Prueba otra vez o elige un tablero mayor.
my_pack = Mi colección
too_many_to_add = Se pueden añadir { $most } niveles de una vez como mucho.
stars_in_all = { $count } { $count ->
        [one] estrella
       *[other] estrellas
    }

## Files

new_level = Nuevo nivel
open = Abrir
open_dots = Abrir…
save = Guardar
save_as = Guardar como…
save_as_title = Guardar como
download = Descargar
browse = Examinar…
from_device = Del dispositivo…
path_help = Un nombre en { $folder }, o una ruta completa.
path_help_page = El nombre de un nivel guardado en este navegador.
more_files = Y { $count } más, que puedes escribir.
no_such_file = no existe el archivo { $path }
nothing_chosen = No se eligió ningún archivo. Si este escritorio no tiene diálogo de archivos, escribe el nombre.
saved = Guardado: { $path }
file_changed = El archivo { $path } ha cambiado desde que lo leyó el editor.
file_taken = El archivo { $path } ya existe.
file_not_saved = No se pudo guardar { $path }: { $cause }.
replace_title = ¿Reemplazar el archivo?
replace_it = Reemplazar
unsaved_title = ¿Guardar los cambios?
unsaved_detail = «{ $name }» tiene cambios sin guardar.
dont_save = No guardar
rescue_title = Trabajo sin guardar
rescue_detail = Curling se cerró antes de guardar «{ $name }».
restore_it = Recuperar
throw_away = Descartar
not_now = Más tarde

## Pasting, and keeping a pack

paste = Pegar
nothing_to_paste = No hay texto en el portapapeles, o el juego no puede leerlo.
no_file_manager = No se pudo abrir un gestor de archivos. La carpeta es { $folder }
is_it_a_maze = ¿Son estas filas un laberinto?
play_as_maze = Jugar como laberinto
keep_offer = Para añadir «{ $pack }» a tus colecciones, elige Guardar colección en el menú.
keep_pack = Guardar colección
pack_kept = Ya está entre tus colecciones.
open_levels_folder = Abrir la carpeta
edit_pack = Editar colección

## Saved data

save_damaged = Un archivo guardado estaba dañado. Se conserva como { $path }.
save_newer = El archivo { $path } es de un Curling más reciente. No se toca, así que los cambios no se guardarán.
save_failed = No se puede guardar nada: { $cause }. Los cambios duran hasta que salgas.
cause_full = el almacenamiento está lleno
cause_forbidden = no se permite escribir ahí
cause_other = el sistema indica «{ $reason }»
export_data = Exportar datos
import_data = Importar datos
export_lacks = Exportado, pero sin { $count } { $count ->
        [one] archivo ilegible
       *[other] archivos ilegibles
    }. { $first }
imported = Los datos se han añadido a los tuyos.
backup_damaged = Ese archivo no viene de Exportar datos, o está dañado.
backup_newer = Ese archivo es de una versión más reciente de Curling.
backup_too_large = Ese archivo supera el límite de 256 MiB.

## Settings

language = Idioma
language_automatic = Automático
volume = Volumen
volume_level = { $percent ->
        [0] Silencio
       *[other] { $percent } %
    }
animation_speed = Animación
pace_slow = Lenta
pace_normal = Normal
pace_fast = Rápida
reduced_motion = Reducir el movimiento
dead_end_warning = Avisar si ya no se puede ganar
fog_in_mazes = Niebla en los laberintos
full_screen = Pantalla completa
display = Pantalla
text_size = Tamaño del texto
text_percent = { $percent } %
high_contrast = Alto contraste

## Keys

key_name = { $key ->
        [Right] →
        [Down] ↓
        [Left] ←
        [Up] ↑
        [Ctrl] Ctrl
        [Shift] Mayús
        [Enter] Intro
        [Space] Espacio
        [Bksp] Retro
        [Del] Supr
        [Ins] Insert
        [Home] Inicio
        [End] Fin
        [PgUp] RePág
        [PgDn] AvPág
        [Stick] Stick
       *[other] { $key }
    }
key_chord = { $first } { $second }
four_keys = { $up } { $left } { $down } { $right }
no_key = (sin tecla)
zoom_advice = La rueda, o { $closer } y { $farther }, acercan y alejan.
paint_advice = Haz clic o arrastra para pintar, o usa { $moves } y { $key }.
keyboard_advice = Muévete con { $moves }. Cada botón muestra su tecla, y { $next } llega a todos.
gamepad_advice = Muévete con { $moves }. { $menu } abre el menú.
keys = Controles
keys_device = Dispositivo
keys_section = Acciones
section_general = General
section_playing = Juego
section_search = Búsqueda
reset_all_keys = Restablecer todo
reset_keys_title = ¿Restablecer los controles?
reset_keys_detail = Cada acción recupera sus teclas y botones de siempre.
keys_were_reset = Se han restablecido los controles.
keys_in_conflict = ✗ Conflictos: { $commands }
key_conflict = ✗ { $key } también es «{ $command }».
keys_that_stay = { $way_out } siempre vuelve atrás o abre el menú. En los menús, las flechas y { $confirm } funcionan siempre.
change_key = Cambiar
add_key = Añadir otra
clear_keys = Quitar
usual_keys = Restablecer
press_key = Pulsa la nueva tecla. { $way_out } cancela.
press_button = Pulsa el nuevo botón. { $way_out } cancela.

## The commands that keys are bound to, where no button's label names them

command_move = { $dir ->
        [right] Derecha
        [down] Abajo
        [left] Izquierda
       *[up] Arriba
    }
command_confirm = Confirmar
command_back = Volver o menú
command_leave = Salir de la pantalla
command_next_control = Botón siguiente
command_previous_control = Botón anterior
command_earlier_page = Página anterior
command_later_page = Página siguiente
command_zoom_in = Acercar
command_zoom_out = Alejar
command_paste = Pegar un nivel
command_print = Imprimir
command_next = Nivel siguiente
command_look_around = Mirar alrededor
command_explore = Explorar el tablero
command_play_or_pause = Reproducir o pausar
command_step = Avanzar un paso
command_step_back = Retroceder un paso
command_other_search = Otra búsqueda
command_side_by_side = Comparar
command_tool = Herramienta: { $tool }
command_next_tool = Herramienta siguiente
command_paint = Pintar
command_erase = Borrar
command_make_easier = Hacer más fácil
command_make_winnable = Darle solución
command_show_reach = Ver adónde llega la piedra

## The keyboard on the screen

screen_keyboard = Teclado en pantalla
other_letters = Otras letras
caret_left = Cursor a la izquierda
caret_right = Cursor a la derecha
select_all = Seleccionar todo
delete_letter = Borrar

## The page, before the game has started

page_description = Un juego de ingenio sobre una piedra que no quiere parar.
page_loading = Cargando
page_no_webgl = Curling necesita WebGL2, y este navegador no lo tiene o lo ha desactivado. Prueba con uno más reciente o activa la aceleración gráfica.
page_no_download = No se pudo descargar el juego. Comprueba la conexión y recarga la página.
page_crashed = Algo ha fallado. Tu progreso está guardado: recarga la página para seguir.

## How to play

rule_throw = Tira la piedra hacia arriba, abajo, la izquierda o la derecha. Se desliza hasta que algo la para.
rule_block = Un bloque la para y se rompe. No puedes tirar contra un bloque que toque la piedra.
rule_edge = Si se sale del hielo, pierdes.
rule_goal = Llega a la meta, la casa, en diez tiros como mucho.
rule_par = El par es el mínimo de tiros para ganar, y da tres estrellas.
rule_rock = Una roca para la piedra y nunca se rompe.
rule_water = El agua se traga toda piedra que entra.
rule_snow = La nieve para la piedra en su propia casilla.
rule_red = Una piedra roja se desliza si la golpeas. Que no entre en la casa.
rule_maze = En un laberinto, llega a la meta contrarreloj.
by_keyboard = Teclado
by_mouse = Ratón
how_by_mouse = Haz clic en la fila o la columna de la piedra, o desliza. En un laberinto, señala el camino.
by_touch = Pantalla táctil
how_by_touch = Desliza para tirar. En un laberinto, toca adonde quieras ir.
by_gamepad = Mando
large_boards = Tableros grandes

## For screen readers: controls

board = Tablero
unavailable = no disponible
setting_is = { $setting }: { $value }
stars_earned = { $count } de 3 estrellas

## For screen readers: boards

two_sentences = { $first } { $second }
square = fila { $row }, columna { $column }
square_holds = { CAPITAL($thing) }, { $square }.
thing = { $thing ->
        [stone] tu piedra
        [stone_on_snow] tu piedra sobre nieve
        [block] bloque
        [start] inicio
        [goal] casa
        [rock] roca
        [water] agua
        [snow] nieve
        [red] piedra roja
        [red_on_snow] piedra roja sobre nieve
        [edge] borde
        [you] tú
        [floor] suelo
        [walked] suelo ya pisado
        [wall] muro
        [exit] salida
        [fog] niebla
       *[ice] hielo
    }
board_size = El tablero tiene { $rows } { $rows ->
        [one] fila
       *[other] filas
    } y { $columns } { $columns ->
        [one] columna
       *[other] columnas
    }.
board_ends = Ahí acaba el tablero.
look_around = Mirar alrededor
explore = Explorar el tablero
explore_help = Mueve el marco para oír cada casilla.
explore_label = Explorar { $dir ->
        [right] a la derecha
        [down] abajo
        [left] a la izquierda
       *[up] arriba
    }
board_keys = { $look } mira alrededor y { $explore } explora el tablero.
lies_beside = { CAPITAL($way) }: { $thing }, justo al lado.
lies_beyond = { CAPITAL($way) }: { $count } { $count ->
        [one] casilla
       *[other] casillas
    } de hielo, luego { $thing }.
told_position = La piedra está en { $stone }, y la casa en { $goal }.
told_stone_gone = La piedra se ha perdido. La casa está en { $goal }.
told_par = El par es { $par }.
told_throws_left = { $count ->
        [one] Queda { $count } tiro
       *[other] Quedan { $count } tiros
    }.
told_roll = { $halt ->
        [block] La piedra para en { $square }, y se rompe el bloque de { $met }.
        [rock] La piedra para en { $square }, contra una roca.
        [snow] La piedra para sobre la nieve en { $square }.
        [strike] La piedra para en { $square } y golpea una roja.
        [water] La piedra se hunde en el agua en { $square }.
        [edge] La piedra se sale del hielo.
       *[goal] La piedra llega a la casa.
    }
told_red_roll = { $halt ->
        [block] La roja para en { $square }, y se rompe el bloque de { $met }.
        [rock] La roja para en { $square }, contra una roca.
        [snow] La roja para sobre la nieve en { $square }.
        [strike] La roja para en { $square } y golpea otra.
        [water] La roja se hunde en el agua en { $square }.
        [edge] La roja se sale del hielo.
       *[goal] La roja entra en la casa.
    }
hint_keep_marked = Conserva el bloque marcado. Te hará falta.
hint_last_throw_marked = El último tiro sale de la casilla marcada.
told_keep = Conserva el bloque de { $square }. Te hará falta.
told_last_throw = El último tiro sale de { $square }.
told_maze_position = Estás en { $you }, y la salida está en { $exit }.
told_ways = Abierto: { $ways }.
way_walked = { $way } (ya pisado)
told_step = { CAPITAL($square) }.
told_bump = Hay un muro.
corridor_shut = { CAPITAL($way) }: muro.
corridor = { CAPITAL($way) }: { $count } { $count ->
        [one] paso libre
       *[other] pasos libres
    }{ $end ->
        [exit] , hasta la salida.
        [fog] , hasta la niebla.
       *[wall] .
    }
corridor_turning = Hay un desvío tras { $count } { $count ->
        [one] paso
       *[other] pasos
    }.
told_way_out = { $extent ->
        [part] El camino de salida empieza así
       *[whole] El camino de salida
    }: { $legs }.
leg = { $way } { $count }

## Level files, share codes and what is wrong with them

style_scatter = Disperso
style_winding = Sinuoso
style_branching = Ramificado
style_uniform = Uniforme
style_braided = Trenzado
about_scatter = Cada casilla es muro con probabilidad de un medio
about_winding = Pasillos largos y un solo camino
about_branching = Muchos callejones cortos y un solo camino
about_uniform = Todos los árboles son igual de probables
about_braided = Bucles y casi ningún callejón
about_piece = { $piece ->
        [rock] Para una piedra y nunca se rompe
        [water] Hunde una piedra
        [snow] Para una piedra encima
       *[red] Se desliza al golpearla y no debe entrar en la casa
    }
about_shortest = Un camino más corto, por búsqueda en anchura
about_stack = La búsqueda clásica con pila: derecha, abajo, izquierda, arriba
about_astar = Un camino más corto, por A* con la distancia Manhattan
shape_rectangle = Rectángulo
shape_circle = Círculo
shape_heart = Corazón
shape_star = Estrella

## Where a problem is

problem_at = { $file }:{ $line }:{ $column }: { $cause }
problem_in = { $file }: { $cause }
problem_more = y { $count } más como { $count ->
        [one] este
       *[other] estos
    }

## A file that cannot be read

problem_not_found = no existe ese archivo o carpeta
problem_is_folder = es una carpeta, y hace falta un archivo
problem_unreadable = no se puede leer: { $reason }
problem_no_levels = aquí no hay niveles
problem_too_large = el archivo supera el límite de 16 MiB
problem_not_utf8 = esto no es texto UTF-8
problem_not_utf8_help = guarda el archivo como UTF-8

## Text that is not RON

no_way_back = una imagen no se puede volver a convertir en nivel
no_form = aquí no hay ningún nivel, y un dibujo no se puede volver a convertir en uno
no_form_help = usa un archivo de nivel, códigos, tableros del concurso o filas sueltas como `S.#G`
rows_no_ends = estas filas no tienen inicio ni meta
rows_no_ends_help = pon una `S` y una `G`, o añade `--maze` para leerlas como laberinto
rows_as_maze_help = si estas filas son un laberinto, añade `--maze`
boards_or_rows_help = la primera línea se leyó como ANCHO ALTO; si es una fila, escribe las filas con `.#SG` o añade `--maze`
ends_help = pon una `S` y una `G` en casillas de suelo, o añade a la orden `--from ROW,COL` y `--to ROW,COL`
problem_empty = el archivo está vacío
problem_old_line_ends = estos saltos de línea son de un Mac antiguo (CR), así que este comentario no acaba nunca
problem_old_line_ends_help = guarda el archivo con saltos de línea de Unix o Windows
problem_bare_rows = estas filas no están dentro de un nivel
problem_bare_rows_help = escribe `Curling(name: "…", rows: ["S.#", "..G"])`, con cada fila entre comillas
problem_contest_format = parece el formato del concurso, no un archivo de nivel
problem_contest_format_help = `curling judge` lo lee y `curling convert` lo convierte en niveles
problem_no_kind = falta el tipo de nivel
problem_unknown_kind = `{ $word }` no es un tipo de nivel
problem_kind_help = un nivel empieza por `Curling(` o `Maze(`, y una colección por `Pack(`
problem_too_deep = hay demasiados paréntesis anidados
problem_too_much = aquí hay mucho más de lo que cabe en un nivel
problem_too_much_help = un nivel tiene 2048 filas como mucho
problem_shape_help = un nivel es `Curling(name: "…", rows: ["S.#", …])`
problem_open_list = falta un `]` antes de esto
problem_open_list_help = cierra las filas con `]`
problem_odd_quote = estas comillas no tienen pareja en su línea
problem_odd_quote_help = el texto y las filas empiezan y acaban con `"`
problem_fancy_quote = `{ $letter }` no son comillas rectas
problem_fancy_quotes_help = escribe `"` en su lugar, en ambos extremos
problem_fancy_comma = `{ $letter }` no es una coma
problem_fancy_bracket = `{ $letter }` no es un paréntesis normal
problem_full_width = `{ $letter }` es un carácter de ancho completo
problem_equals = `=` no da valor a un campo
problem_instead_help = escribe `{ $plain }` en su lugar
problem_brace = `{ $letter }` no se usa en un nivel
problem_brace_help = escribe `Curling( … )` y `rows: [ … ]`
problem_unquoted = { $sort ->
        [no_break_space] un espacio duro ({ $code })
        [full_width_space] un espacio de ancho completo ({ $code })
        [invisible] un carácter invisible ({ $code })
       *[visible] `{ $letter }`
    } está fuera de las comillas
problem_unquoted_row_help = pon cada fila entre comillas y empieza los comentarios con `//`
problem_unquoted_help = bórralo o escribe un espacio normal
problem_open_comment = este comentario no se cierra
problem_open_comment_help = termínalo con `*/`
problem_escape = una barra invertida inicia una secuencia de escape
problem_escape_help = escribe `\\` para una barra invertida
problem_cut_off = el archivo acaba demasiado pronto
problem_close_level_help = cierra el nivel con `)`
problem_close_both_help = cierra las filas con `]` y el nivel con `)`
problem_wrong_bracket = este paréntesis no casa
problem_early_quote = estas comillas cierran el texto demasiado pronto
problem_early_quote_help = escribe `\"` para poner comillas dentro del texto
problem_no_comma = falta una coma después de esto
problem_no_comma_help = pon `,` tras cada campo y fila; el texto va entre comillas, y dentro de él se escriben `\"`
problem_no_colon = faltan dos puntos después de esto
problem_no_colon_help = escribe `campo: valor`
problem_bare_some = faltan los paréntesis tras `Some`
problem_bare_some_help = escribe `Some(…)` o quita `Some`
problem_trailing = hay algo más tras el final del nivel
problem_trailing_help = borra esto, o pon los niveles en un `Pack`
problem_not_ron = esto no es RON: { $reason }

## Fields

problem_unknown_field = `{ $name }` no es un campo de `{ $kind }`
problem_misspelt_help = escribe `{ $name }`
problem_fields_help = los campos son { $names }
problem_repeated_field = `{ $name }` aparece dos veces
problem_repeated_field_help = borra uno de los dos
problem_missing_field = falta `{ $name }`
problem_missing_field_help = añade `{ $name }: { $example },`
problem_not_text = `{ $name }` debe ser texto entre comillas
problem_not_text_help = escribe `{ $name }: "…"`
problem_not_number = `par` debe ser un número entero
problem_not_number_help = escribe solo sus cifras, o quítalo

## Rows

problem_not_list = `rows` no es una lista
problem_rows_help = escribe `rows: ["S.#", "..G"]`
problem_too_tall = hay { $count } { $count ->
        [one] fila
       *[other] filas
    }
problem_too_wide = esta fila tiene { $count } { $count ->
        [one] casilla
       *[other] casillas
    }
problem_size_help = { $kind ->
        [Maze] un laberinto
       *[Curling] un nivel de curling
    } mide como mucho { $side } x { $side }
problem_uneven = esta fila tiene { $count } { $count ->
        [one] casilla
       *[other] casillas
    }, pero las demás tienen { $usual }
problem_uneven_help = haz todas las filas igual de largas, con `.` para el hielo
problem_too_small = un nivel necesita al menos dos casillas
problem_row_not_text = esta fila no es texto
problem_row_not_text_help = ponla entre comillas, como `"S.#G"`
problem_not_tile = { $sort ->
        [space] un espacio
        [tab] un tabulador
        [line_break] un salto de línea
        [no_break_space] un espacio duro ({ $code })
        [full_width_space] un espacio de ancho completo ({ $code })
        [invisible] un carácter invisible ({ $code })
       *[visible] `{ $letter }`
    } no es una casilla
problem_tiles_help = las casillas son `.` hielo, `#` bloque, `S` inicio, `G` meta, `%` roca, `~` agua, `*` nieve y `R` piedra roja
problem_maze_tiles_help = las casillas de un laberinto son `.` suelo, `#` muro, `S` inicio y `G` meta
problem_piece_in_maze = `{ $letter }` es una casilla de curling, no de laberinto
problem_spacing_help = escribe `.` para el hielo, y pon un espacio entre todas las casillas de la fila o entre ninguna
problem_ellipsis_help = un editor ha unido tres puntos en un carácter; escribe `...`
problem_plain_dot_help = escribe un `.` normal para el hielo
problem_plain_hash_help = escribe un `#` normal para un bloque
problem_second_start = este es un segundo inicio
problem_second_goal = esta es una segunda meta
problem_second_help = ya aparece en { $pos }; cambia uno de los dos por `.`

## The contest's format

problem_on_board = tablero { $number }: { $cause }
problem_no_side = se esperaba el { $side ->
        [height] alto
       *[width] ancho
    } de un tablero
problem_no_side_help = un tablero empieza por `ANCHO ALTO`
problem_long_side = este { $side ->
        [height] alto
       *[width] ancho
    } supera el límite de { $limit }
problem_digits_help = las casillas son 0 hielo, 1 bloque, 2 inicio y 3 meta
problem_board_cut_off = la entrada acaba en mitad de un tablero
problem_starts = este tablero tiene { $count } { $count ->
        [one] inicio
       *[other] inicios
    } (2), no uno
problem_goals = este tablero tiene { $count } { $count ->
        [one] meta
       *[other] metas
    } (3), no una

## A level that cannot be played

flaw_no_start = este nivel no tiene inicio
flaw_no_start_help = pon una `S` donde se empieza
flaw_no_goal = este nivel no tiene meta
flaw_no_goal_help = pon una `G` adonde hay que llegar
flaw_too_large = este nivel mide más de { $side } x { $side }
flaw_no_route = ningún camino lleva del inicio a la meta
flaw_pieces_in_maze = un laberinto no tiene rocas, agua, nieve ni piedras rojas
flaw_wrong_par = el par es { $par } ({ $moves }), no { $claimed }
flaw_wrong_par_help = escribe `par: { $par }`, o quítalo
flaw_too_long = este nivel necesita { $count } { $count ->
        [one] tiro
       *[other] tiros
    }; el límite es { $limit } ({ $moves })
flaw_too_long_help = quita un bloque o acerca el inicio
flaw_impossible = este nivel no se puede ganar con ningún número de tiros
flaw_gave_up = este nivel no se gana en { $count } { $count ->
        [one] tiro
       *[other] tiros
    }, y la búsqueda se detuvo ahí; el límite es { $limit }
flaw_help = `curling edit` muestra qué hace cada cambio

## Packs that cannot be read

problem_is_pack = es una colección, y hace falta un solo nivel
problem_levels_not_list = `levels` no es una lista
problem_levels_help = escribe `levels: [Curling(…), Maze(…)]`
problem_not_level = esto no es un nivel
shared_levels = Niveles compartidos
problem_on_line = Línea { $line }: { $cause }
code_pack_too_large = esta colección es demasiado grande para un código; compártela como archivo
code_in_pack = lo impide «{ $name }»: { $cause }

## Share codes

code_not_a_code = esto no es un código; los códigos empiezan por curl1-, curl2-, maze1-, seed1-, seed2- o pack1-
code_damaged = este código está mal escrito o incompleto; cópialo de nuevo
code_newer = este código es de una versión más reciente de Curling
code_unfinished = un nivel necesita inicio y meta para compartirse
code_too_large = un dibujo de más de { $side } x { $side } se comparte como archivo, no como código

## Mazes that cannot be made

recipe_size = un laberinto tiene de 1 a { $side } filas y columnas, y al menos dos casillas
recipe_same_ends = la entrada y la salida están en { $pos }; deben ser distintas
recipe_outside = { $pos } queda fuera del laberinto, que mide { $size }
recipe_wall = { $pos } es un muro
recipe_position = una posición es FILA,COLUMNA, contando desde 1, como 3,12
recipe_off_shape = { $pos } queda fuera de la forma
recipe_too_small = un laberinto con forma tiene al menos { $side } filas y columnas

## How a level falls short of a good one

advice_solutions = { $count } { $count ->
        [one] solución más corta
       *[other] soluciones más cortas
    }, no una
advice_idle = { $count } { $count ->
        [one] bloque
       *[other] bloques
    } sin uso, el primero en { $pos }
advice_idle_pieces = { $count } { $count ->
        [one] pieza
       *[other] piezas
    } sin uso, la primera en { $pos }
advice_repeats = { $count } { $count ->
        [one] tiro repetido
       *[other] tiros repetidos
    }; mejor { $most } como mucho
advice_traps = { $count } { $count ->
        [one] trampa
       *[other] trampas
    }; mejor al menos { $least }
advice_same = igual que { $other }, salvo giro o reflejo
advice_twin = gemelo de { $other }: sus soluciones comparten seis tiros seguidos
advice_dip = un bajón en la curva: dificultad { $to }, tras { $from } en { $other }
advice_untitled = aún sin título

## The ideas that a solution can use

idea_run_up = carrerilla
idea_lane = pasillo
idea_restraint = contención
idea_second_visit = segunda visita
about_idea = { $idea ->
        [run-up] Se aleja de un bloque para golpearlo luego por el mismo lado
        [lane] Cruza la casilla de un bloque roto mucho antes
        [restraint] Respeta un bloque para frenar luego contra él
       *[second-visit] Repite un tiro desde la misma casilla, con distinto final
    }

## Pictures

picture_steps = { $count } { $count ->
        [one] paso
       *[other] pasos
    }
roll_block = a { $to }, rompiendo { $met }
roll_rock = a { $to }, contra una roca
roll_snow = a { $to }, sobre la nieve
roll_strike = a { $to }, golpeando { $met }
roll_water = a { $to }, al agua
roll_edge = fuera del hielo
roll_goal = a { $to }, la casa
roll_then = { $first }, que va { $next }
picture_no_route = No hay camino
picture_no_solution = Sin solución en { $count } { $count ->
        [one] tiro
       *[other] tiros
    }

## Worksheets

paper_a4 = A4
paper_letter = Carta
sheet_mazes = Laberintos
sheet_answers = Soluciones
sheet_name = Nombre
sheet_caption = { $number }. { $name }
sheet_par = Par { $par }
sheet_page = Página { $number } de { $count }
sheet_maze_rules = Traza un camino del punto a los aros, sin cruzar ninguna línea.
sheet_rink_rules = Tira la piedra hacia arriba, abajo, la izquierda o la derecha, y llega a la casa en los tiros del par. Se desliza hasta la casa o hasta un bloque, que se rompe. No puede salirse del hielo, ni tirarse contra algo que esté tocando.
sheet_key_stone = Tu piedra
sheet_key_goal = Casa (meta)
sheet_key_block = Bloque
sheet_key_rock = Roca: nunca se rompe
sheet_key_water = Agua: la piedra se hunde
sheet_key_snow = Nieve: la piedra para encima
sheet_key_red = Roja: se desliza al golpearla y no debe llegar a la casa
sheet_empty = no hay niveles que imprimir
sheet_too_many = una ficha admite { $count } retos como mucho
sheet_too_fine = un laberinto de más de { $side } filas o columnas es demasiado fino para imprimirlo
print_dots = Imprimir…
print_title = Imprimir una ficha
print_save = Guardar como PDF…
print_puzzles = Retos
print_this_one = Este
print_per_page = Por página
print_paper = Papel

## The campaign: Basics

name-basics = Lo básico
note-basics = Deslizar, parar, romper: todas las reglas en nueve niveles cortos.
name-first-stone = Primera piedra
note-first-stone = Desliza, haz clic en la fila o pulsa una flecha. La casa detiene la piedra.
name-backstop = Tope
note-backstop = La piedra se desliza hasta un bloque y para justo antes.
name-breakthrough = Brecha
note-breakthrough = El bloque que para la piedra se rompe y deja solo hielo.
name-thin-ice = Hielo fino
note-thin-ice = Si nada la para, la piedra se sale del hielo. Puedes deshacerlo.
name-too-close = Demasiado cerca
note-too-close = No puedes tirar contra un bloque que toque la piedra. Intentarlo no cuesta nada.
name-there-and-back = Ida y vuelta
note-there-and-back = Se puede tirar de vuelta por donde viniste, y a menudo hace falta.
name-on-par = Al par
note-on-par = El par es el mínimo de tiros para ganar. Haz el par y tendrás tres estrellas.
name-second-opinion = Segunda opinión
note-second-opinion = ¿Te has atascado? Cada pista cuenta un poco más que la anterior.
name-ten-stones = Diez piedras
note-ten-stones = Cada partida tiene diez tiros. Ganar en el décimo vale.

## The campaign: Run-up

name-run-up = Carrerilla
note-run-up = ¿Demasiado cerca para tirar? Aléjate y vuelve.
name-step-back = Un paso atrás
note-step-back = Un bloque que toca la piedra pide carrerilla: aléjate y ve a por él.
name-wind-up = Tomar impulso
name-short-fuse = Mecha corta
name-two-steps-back = Dos pasos atrás
name-right-hand = Mano derecha
name-left-hand = Mano izquierda
name-side-door = Puerta lateral
name-long-reach = Largo alcance
name-round-the-block = Dar la vuelta
name-the-wall = El muro

## The campaign: Rock

name-rock = Roca
note-rock = Nunca se rompe, así que puedes apoyarte dos veces.
name-hard-place = Hueso duro
note-hard-place = Una roca para la piedra como un bloque, pero nunca se rompe.
name-still-there = Ahí sigue
note-still-there = La roca sigue en su sitio, y puede parar la piedra más de una vez.
name-cairn = Mojón
note-cairn = Una roca tiene cuatro lados.
name-milestone = Hito
name-doorstop = Tope de puerta
note-doorstop = El punto de partida merece un segundo vistazo.
name-old-faithful = Viejo amigo
name-standing-stones = Menhires
note-standing-stones = La misma roca, pero no el mismo tablero.
name-bedrock = Roca madre
name-sundial = Reloj de sol
name-millstone = Rueda de molino
name-touchstone = Piedra de toque
name-between-two-rocks = Entre dos rocas

## The campaign: Restraint

name-restraint = Contención
note-restraint = El bloque que respetas ahora te frena después.
name-not-yet = Todavía no
note-not-yet = Deja un bloque en pie para frenar luego contra él.
name-picture-frame = Marco
name-over-the-top = Por arriba
name-pinwheel = Molinillo
name-downhill = Cuesta abajo
name-scenic-route = Ruta panorámica
name-plumb-line = Plomada
name-patience = Paciencia
name-hold-your-fire = Alto el fuego
name-last-biscuit = La última galleta
name-tight-corner = Curva cerrada
name-save-it-for-later = Para luego

## The campaign: Snow

name-snow = Nieve
note-snow = Un sitio blando donde parar y volver a salir.
name-soft-landing = Aterrizaje suave
note-soft-landing = La piedra para sobre la nieve, no antes.
name-snowed-in = Bajo la nieve
note-snowed-in = Una piedra que para en la nieve no golpea nada: el bloque de detrás queda entero.
name-first-flurry = Primeros copos
note-first-flurry = El punto de partida merece un segundo vistazo.
name-powder = Nieve polvo
note-powder = La nieve protege un bloque solo por un lado.
name-footprints = Huellas
note-footprints = Desde la nieve puedes tirar hacia donde quieras.
name-snow-angel = Ángel de nieve
name-drift = Ventisquero
note-drift = La nieve se queda, y quizá te alegre volver a ella.
name-sleigh-ride = Paseo en trineo
name-snowshoes = Raquetas
name-snow-globe = Bola de nieve
name-blizzard = Ventisca
name-whiteout = Todo blanco

## The campaign: Lane

name-lane = Pasillo
note-lane = Rompe un bloque ahora para pasar luego por ahí.
name-clear-the-way = Abran paso
note-clear-the-way = Rompe un bloque ahora para pasar luego por ahí.
name-swept-clean = Bien barrido
name-shepherds-crook = Cayado
name-staircase = Escalera
name-hairpin = Horquilla
name-back-stairs = Escalera trasera
name-switchback = Zigzag
name-snowplough = Quitanieves
name-bridle-path = Vereda
name-open-road = Vía libre
name-tunnel-vision = Visión de túnel
name-deep-water = Aguas profundas

## The campaign: Water

name-water = Agua
note-water = La casa está a la vista, en la otra orilla.
name-wet-feet = Pies mojados
note-wet-feet = La piedra que cae al agua se pierde. Busca un rodeo.
name-wrong-bank = La otra orilla
note-wrong-bank = El agua no frena. Mira toda la línea antes de tirar.
name-puddle = Charco
note-puddle = Tan cerca y tan lejos.
name-fishing-hole = Agujero de pesca
note-fishing-hole = Algunos bloques son lo único que te separa del agua.
name-ford = Vado
name-millpond = Estanque
name-far-shore = Orilla lejana
name-narrows = Estrecho
name-oxbow = Meandro
name-lagoon = Laguna
name-archipelago = Archipiélago
name-cold-plunge = Chapuzón helado

## The campaign: Second visit

name-second-visit = Segunda visita
note-second-visit = Misma casilla, mismo tiro, otro final.
name-echo = Eco
note-echo = El mismo tiro desde la misma casilla puede acabar en otro sitio.
name-once-more = Una vez más
name-boomerang = Bumerán
name-refrain = Estribillo
name-familiar-ground = Terreno conocido
name-old-haunts = Viejos rincones
name-return-ticket = Billete de vuelta
name-been-here-before = Ya estuve aquí
name-back-to-square-one = Casilla de salida
name-revolving-door = Puerta giratoria
name-full-circle = Círculo completo
name-groundhog-ice = Día de la marmota

## The campaign: Take-out

name-take-out = Take-out
note-take-out = Golpea las piedras rojas, pero que no entren en la casa.
name-tap-back = Toquecito
note-tap-back = Si golpeas una roja, se desliza como la tuya. Perderla no cuesta nada.
name-own-goal = Autogol
note-own-goal = Si una roja entra en la casa, pierdes.
name-pass-it-on = Pásalo
note-pass-it-on = Una roja pasa el golpe a la siguiente que encuentra.
name-nudge = Empujoncito
name-corner-guard = Guardia lateral
note-corner-guard = Las rojas también rompen bloques.
name-hit-and-stay = Golpe y quieta
note-hit-and-stay = Despeja primero la línea, y desde un lado.
name-peel = Despeje
note-peel = Antes de golpear, mira adónde irá la roja.
name-promotion = Ascenso
name-chip-and-lie = Rozar y colocar
note-chip-and-lie = ¿No hay tope donde lo necesitas? Manda uno allí.
name-run-back = Golpe en cadena
name-wick = Roce
name-shot-stone = Piedra ganadora
note-shot-stone = Una sola roja puede servirte una y otra vez.
name-big-weight = A toda potencia
name-clean-sheet = Hielo limpio

## The campaign: Long game

name-long-game = A largo plazo
note-long-game = Planes más largos, y más formas de estropearlos.
name-elbow-room = Holgura
note-elbow-room = Nada nuevo: solo planes más largos y más formas de estropearlos.
name-rooftops = Tejados
name-slow-burn = A fuego lento
name-marathon = Maratón
name-the-ring = El anillo
name-horseshoe = Herradura
name-the-long-way-home = Largo regreso
name-overtime = Prórroga
name-crowded-house = Casa llena
name-cascade = Cascada
name-grand-tour = La gran vuelta
name-coiled-spring = Resorte

## The campaign: Club final

name-club-final = Final del club
note-club-final = Todas las ideas clásicas a la vez, sin apenas tiros de sobra.
name-guard-duty = De guardia
note-guard-duty = Todo lo que has aprendido, sin apenas tiros de sobra.
name-opening-draw = Primer draw
name-the-raise = El raise
name-hack-to-hack = De hack a hack
name-come-around = Rodear la guardia
name-freeze = Pegada
name-last-stone-draw = Último draw
name-measuring-stick = Vara de medir
name-hurry-hard = ¡Barre, barre!
name-silverware = Trofeo
name-extra-end = End extra
name-the-hammer = El martillo

## The campaign: Mountain

name-mountain = Montaña
note-mountain = Entre rocas y nieve es fácil dar vueltas.
name-foothills = Estribaciones
note-foothills = La roca y la nieve se quedan, así que es fácil dar vueltas.
name-tree-line = Límite del bosque
name-base-camp = Campo base
name-scree = Pedrera
name-moraine = Morrena
name-saddle = Collado
name-couloir = Corredor
name-cornice = Cornisa
name-traverse = Travesía
name-ridge-walk = Por la cresta
name-false-summit = Falsa cumbre
name-summit = Cumbre

## The campaign: Thaw

name-thaw = Deshielo
note-thaw = Agua y piedras rojas: elige qué se hunde.
name-first-drip = Primera gota
note-first-drip = El agua también se lleva las rojas, y no te cuesta nada.
name-meltwater = Agua de deshielo
name-slush = Aguanieve
name-ice-floe = Témpano
name-spring-tide = Marea viva
name-flotsam = A la deriva
name-undertow = Resaca
name-sluice = Esclusa
name-breakwater = Rompeolas
name-high-water = Pleamar
name-whirlpool = Remolino
name-open-sea = Mar abierto

## The campaign: Ricochet

name-ricochet = Rebote
note-ricochet = Deja una roja junto a una roca y apóyate en ella.
name-knock-on = Efecto dominó
note-knock-on = Una roja que topa con una roca se queda en el hielo, lista para otro uso.
name-cannon = Cañonazo
name-cushion = Banda
name-carom = Carambola
name-bank-shot = Tiro a banda
name-kiss-shot = Retruque
name-bagatelle = Bagatela
name-anvil = Yunque
name-pinball = Pinball
name-snookered = Sin tiro
name-clockwork = Relojería
name-trick-shot = Tiro de fantasía

## The campaign: Black ice

name-black-ice = Hielo negro
note-black-ice = Solo hielo y bloques, y desvíos que parecen buenos.
name-dusk = Ocaso
note-dusk = Solo hielo y bloques, pero los desvíos llegan muy lejos.
name-hairline = Fisura
name-glaze = Escarcha
name-blind-corner = Ángulo muerto
name-mirage = Espejismo
name-looking-glass = Espejo
name-red-herring = Pista falsa
name-cold-trail = Rastro frío
name-hall-of-mirrors = Sala de espejos
name-midnight = Medianoche
name-polar-night = Noche polar
name-absolute-zero = Cero absoluto

## The campaign: Championship

name-championship = Campeonato
note-championship = Las cuatro piezas, y todas cuentan.
name-opening-ceremony = Inauguración
note-opening-ceremony = Todas las piezas están en juego, y todas cuentan.
name-round-robin = Liguilla
name-home-crowd = Afición local
name-hog-line = Línea de hog
name-tiebreak = Desempate
name-time-out = Tiempo muerto
name-quarter-final = Cuartos de final
name-steal = Robo
name-semi-final = Semifinal
name-bronze = Bronce
name-silver = Plata
name-gold = Oro

## The campaign: Encore

name-encore = Propina
note-encore = Nueve primos hermanos de niveles que ya conoces.
name-roundabout = Rotonda
note-roundabout = Cada uno comparte seis tiros con un nivel que ya conoces. ¿Sabes con cuál?
name-double-take = Mirar dos veces
name-second-thoughts = Pensándolo bien
name-same-again = Otra de lo mismo
name-lap-of-honour = Vuelta de honor
name-double-takeout = Doble take-out
name-burnt-stone = Piedra quemada
name-figure-eight = El ocho
name-the-port = El hueco
