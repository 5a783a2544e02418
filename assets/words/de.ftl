# German. The messages are explained in en.ftl, and the rest in docs/languages.md.

## This language

language_name = Deutsch
quote_marks = „“
digit_group_mark = .
decimal = { $whole },{ $fraction }
seconds = { $number } s

## Glue

verbatim = { $text }
sentence = { CAPITAL($clause) }
two_facts = { $first } · { $second }
two_ways = { $first }, { $second }
either = { $first } oder { $second }
date = { $day }. { $month } { $year }
month_of_year = { $month } { $year }
month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
way = { $dir ->
        [right] rechts
        [down] unten
        [left] links
       *[up] oben
    }

## Buttons that many screens have

ok = OK
cancel = Abbrechen
back = Zurück
menu = Menü
undo = Rückgängig
redo = Wiederholen
restart = Neustart
hint = Tipp
again = Nochmal
play = Spielen
share = Teilen
later = Später
less_of = { $setting }: weniger
more_of = { $setting }: mehr

## The main menu and its lists

curling = Curling
continue_game = Weiterspielen
level_packs = Levelpakete
level_pack = Levelpaket
daily_level = Tageslevel
endless = Endlos
random_maze = Labyrinth
level_editor = Leveleditor
unfinished_games = Offene Spiele
open_code = Code öffnen
open_code_help = Füge einen Code oder Link ein oder tippe ihn ab.
how_to_play = Anleitung
settings = Einstellungen
quit = Beenden
won_of = { $won } von { $count } gelöst
own_levels_go_in = Eigene Level und Pakete gehören in { $folder }
open_level_file = Leveldatei öffnen…
numbered_name = { $number }. { $name }
cannot_be_played = nicht spielbar
seen = gesehen
maze_of_size = Labyrinth, { $size }
endless_caption = Jedes Level entsteht neu und hat genau eine kürzeste Lösung.
pars = Par { $least } oder { $most }
endless_tally = Deine Serie auf Par ohne Hilfe: { $run }. Rekord: { $best }. Level bisher: { $count }.
endless_at_stake = Du hast ein Level begonnen. Eine andere Schwierigkeit beendet deine Serie von { $run }.
run_is = Serie: { $run }
with_pieces = Felsen, Wasser, Schnee und rote Steine
adapts = passt sich dir an
best_run = Rekordserie { $best }
tier_adaptive = Genau richtig
tier_easy = Leicht
tier_medium = Mittel
tier_hard = Schwer
tier_expert = Profi
unfinished_caption = Die letzten { $count } bleiben erhalten.
not_begun = Nicht begonnen
throws_made = { $count } { $count ->
        [one] Wurf
       *[other] Würfe
    } gespielt
pack_complete = ✓ Geschafft

## The daily levels

calendar = Kalender
new_today = Heute neu
won_today = ✓ Gelöst
streak = { $count } { $count ->
        [one] Tag
       *[other] Tage
    }
daily_classic = Klassisch
daily_pieces = Neue Elemente
earlier_month = Voriger Monat
later_month = Nächster Monat
day_streak = Tage in Folge
solved = ✓ gelöst
at_par = ★ Par ohne Hilfe
weekday_initial = { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
not_yet_won = noch nicht gelöst
day_score = { $over ->
        [0] ★★★ Par
        [1] ★★☆ 1 über Par
        [2] ★★☆ 2 über Par
       *[other] ★☆☆ { $over } über Par
    }
day_results =
    { $date }
    Klassisch: { $classic }
    Neue Elemente: { $pieces }
shared_result = Curling, { $results }
shared_streak = Serie: { $streak }
copied_result = Ergebnis kopiert

## Any game

numbered = Nr. { $number }
place_in_pack = { $pack } · { $number } von { $count }
place_file = Leveldatei
place_shared = Geteilt
by_author = von { $author }
seed_is = #{ $seed }
maze_name = { $style } { $size }
opening = Wird geöffnet…
next = Weiter
next_pack = Nächstes Paket
new_maze = Neues Labyrinth
done = Fertig
paused = Pause
resume = Weiterspielen
skip = Level überspringen
copy_code = Code kopieren
share_link = Link teilen
edit_this = Level bearbeiten
choose_level = Level wählen
choose_difficulty = Schwierigkeit wählen
set_up_maze = Labyrinth einrichten
back_to_editor = Zurück zum Editor
main_menu = Hauptmenü
new_best = neuer Rekord
with_hints = mit Tipps
copied = Kopiert: { $code }
no_clipboard = Es gibt keine Zwischenablage. Notiere dir: { $code }
shared_with_flaw = Geteilt, aber nicht spielbar: { $flaw }.
problem_with_help = { $problem }. { $help }.
pinch_zooms = Mit zwei Fingern zoomen und verschieben.

## Curling

throws = { $count } { $count ->
        [one] Wurf
       *[other] Würfe
    }
throws_left = noch { $count } { $count ->
        [one] Wurf
       *[other] Würfe
    }
par = Par { $par }
best = Rekord { $best }
swipe_anywhere = Wische irgendwo
rules_in_brief = Bring den Stein ins Haus. Ein Block stoppt ihn und zerbricht. Bleib auf dem Eis!
throw_label = { $dir ->
        [right] Nach rechts werfen
        [down] Nach unten werfen
        [left] Nach links werfen
       *[up] Nach oben werfen
    }
replay = Ansehen
try_again = Nochmal
rewind = Zurück
stop = Stopp
back_to_par = Zurück auf Par
hint_more = Mehr dazu
hint_which_throw = Welcher Wurf?
hint_show_all = Alles zeigen
hint_par = Par ist noch möglich, mit { $count } { $count ->
        [one] weiteren Wurf
       *[other] weiteren Würfen
    }.
hint_win = Wurf { $number } hat Par gekostet, aber mit { $count } { $count ->
        [one] weiteren Wurf
       *[other] weiteren Würfen
    } gewinnst du noch.
hint_lost = Von hier geht es nicht mehr. Es lag an Wurf { $number } ({ $way }).
hint_throw = { $dir ->
        [right] Wirf nach rechts.
        [down] Wirf nach unten.
        [left] Wirf nach links.
       *[up] Wirf nach oben.
    }
hint_solution = { CAPITAL($ways) }.
verdict_par = Par!
verdict_over_par = { $count } über Par
verdict_seen = Lösung gesehen
verdict_fell = Im Aus
verdict_out_of_throws = Keine Würfe mehr
seen_detail = Spiel es selbst, um die Sterne zu holen.
lost_detail = Nimm den Wurf zurück oder fang neu an.
verdict_drowned = Im Wasser
verdict_red_scored = Rot liegt im Haus
pack_finished = „{ $pack }“ ist geschafft!
refused = { $piece ->
        [rock] Der Stein liegt am Felsen an und hat keinen Platz zum Gleiten.
        [red] Der Stein liegt am roten Stein an und hat keinen Platz zum Gleiten.
       *[block] Der Stein liegt am Block an. Er braucht Anlauf, um ihn zu brechen.
    }

## Mazes

maze = Labyrinth
against_the_clock = Gegen die Uhr
size = Größe
maze_preset = { $number ->
        [0] Klein
        [1] Mittel
        [2] Klassisch
        [3] Groß
        [4] Riesig
       *[other] Eigene
    }
rows = Zeilen
columns = Spalten
style = Stil
seed = Seed
any_seed = Jedes Mal neu
entrance = Eingang
exit = Ausgang
fog = Nebel
start = Start
side_help = Von 1 bis { $most }.
side_out_of_range = es muss eine ganze Zahl von 1 bis { $most } sein
seed_help = Derselbe Seed ergibt dasselbe Labyrinth. Bleibt er leer, gibt es jedes Mal ein neues.
bad_seed = ein Seed ist eine ganze Zahl von 0 bis { $most }
end_help = ZEILE,SPALTE, ab 1 gezählt. Leer steht für die Ecke.
setup_example = { $about }. Das Bild ist nur ein Beispiel.
setup_best = { $about }. Dein Rekord in dieser Größe: { $time }.
steps = { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    }
step_label = { $dir ->
        [right] Schritt nach rechts
        [down] Schritt nach unten
        [left] Schritt nach links
       *[up] Schritt nach oben
    }
best_at_size = Rekord { $time }
best_in_maze = Rekord hier { $time }
new_best_in_maze = dein Rekord in diesem Labyrinth
clock_starts = Die Uhr startet mit deinem ersten Schritt.
clock_resumes = Die Uhr läuft mit deinem nächsten Schritt weiter.
all_the_way = Ganzer Weg
fog_on = Nebel: an
fog_off = Nebel: aus
give_up = Aufgeben
go_on = Weiter
show_way = Weg zeigen
watch = Suche ansehen
verdict_escaped = Draußen in { $time }
verdict_gave_up = Aufgegeben nach { $time }
gave_up_detail = Solange du den Weg nicht gesehen hast, kannst du weitermachen.
two_routes = { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    } (dünn, rot) · bestenfalls { $fewest } (dick, gelb)

## The ladder

mazes = Labyrinthe
custom_maze = Eigenes Labyrinth
ladder_caption = Schaffst du es ohne Tipps in der Zeit auf der Karte, gibt es drei Sterne.
ladder_place = Labyrinth { $number } von { $count }
ladder_name = { $number ->
        [1] Erste Schritte
        [2] Seitengassen
        [3] Rundreise
        [4] Weiter Weg
        [5] Seenebel
        [6] Packeis
        [7] Herzblatt
        [8] Whiteout
        [9] Polarstern
        [10] Gletscher
        [11] Polarnacht
       *[12] Der Pol
    }
ladder_target = { $count } Sterne in { $seconds } s
ladder_begin = { $target }. Wische, wähle einen Gang oder nimm die Tasten.
ladder_try_unaided = neu starten für mehr Sterne
ladder_stars = { $count } { $count ->
        [one] Stern
       *[other] Sterne
    }
whole_seconds = { $count } s
in_fog = Nebel
choose_maze = Labyrinth wählen
advanced = Erweitert
maze_shape = Form
plainly_about = { $style ->
        [scatter] Zufällig verstreute Wände
        [winding] Lange Gänge und nur ein Weg hindurch
        [branching] Viele kurze Sackgassen und nur ein Weg hindurch
        [uniform] Von allem etwas und nur ein Weg hindurch
       *[braided] Schleifen und kaum Sackgassen
    }

## Watching a search

pause = Pause
step = Schritt
slower = Langsamer
faster = Schneller
lesson = Den Weg finden
step_back = Zurück
compare = Vergleich
just_one = Nur eine
lesson_pace = { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    } pro Sekunde
lesson_depth_first = Gefüllte Felder liegen auf dem Stapel, der Pinguin zuoberst. Kreuze sind Sackgassen. Zahlen zählen Schritte ab dem Start.
lesson_breadth_first = Gefüllte Felder stehen in der Schlange, die ältesten vorn. Kreuze brachten nichts Neues. Zahlen zählen Schritte ab dem Start.
lesson_astar = Gefüllte Felder stehen in der Schlange, nach Schritten + Abstand zum Ziel, kleinste vorn. Kreuze brachten nichts Neues.
lesson_both = Jede geht Schritt für Schritt. Gefüllte Felder warten, Kreuze sind Sackgassen.
lesson_move_ends = Wähle ein Feld, um das Ziel dorthin zu setzen. Für den Start wähle zuerst seinen Ring.
lesson_put_start = Wähle nun ein Feld für den Start.
lesson_put_goal = Wähle nun ein Feld für das Ziel.
search_name = { $method ->
        [stack] Tiefensuche
        [astar] A*
       *[shortest] Breitensuche
    }
search_totals = { $method ->
        [stack] { $pushes } abgelegt, { $pops } entnommen
       *[other] { $pushes } eingereiht, { $pops } entnommen
    }
search_holding = { $method ->
        [stack] Stapel
       *[other] Schlange
    } ({ $count })
search_in_hand = Aktuell: { $pos }
search_cost = { $pos }: { $steps }+{ $to_go }
search_found = Weg mit { $count } { $count ->
        [one] Schritt
       *[other] Schritten
    }
search_failed = Es gibt keinen Weg

## The editor

editor = Editor
untitled = Unbenannt
shared_level = Geteiltes Level
numbered_board = Spielfeld { $number }
unsaved = ungespeichert
tool_block = Block
tool_wall = Wand
tool_start = Start
tool_goal = Ziel
tool_ice = Eis
tool_floor = Boden
tool_rock = Felsen
tool_water = Wasser
tool_snow = Schnee
tool_red = Rot
paint_by_touch = Tippe oder ziehe zum Malen. Zwei Finger zoomen.
play_test = Testen
more_tools = Mehr
rotate = Drehen
flip = Spiegeln
shift = Schieben
shift_label = { $dir ->
        [right] Nach rechts schieben
        [down] Nach unten schieben
        [left] Nach links schieben
       *[up] Nach oben schieben
    }
make_harder = Schwerer
tidy = Aufräumen
show_solution = Lösung zeigen
show_what_if = Par bei geändertem Feld
solving = Wird gelöst…
finishes_in = ✓ Lösbar in { $count } { $count ->
        [one] Wurf
       *[other] Würfen
    }
out_in = ✓ Draußen in { $count } { $count ->
        [one] Schritt
       *[other] Schritten
    }
by_shortest_route = Auf dem kürzesten Weg
no_start = ✗ Kein Start
no_start_help = Setze einen mit dem Werkzeug „Start“
no_goal = ✗ Kein Ziel
no_goal_help = Setze eines mit dem Werkzeug „Ziel“
needs_throws = ✗ Braucht { $count } Würfe
limit_is = Erlaubt sind { $limit }
not_within = ✗ Nicht in { $count } Würfen
search_gave_up = Dort hat die Suche aufgegeben
cannot_be_finished = ✗ Nicht lösbar
no_way = Kein Weg führt zum Ziel
good_level = Ein gutes Level
shortest_solutions = Kürzeste Lösungen
idle_blocks = Ungenutzte Elemente
repeated_throws = Wiederholte Würfe
traps = Fallen
difficulty = Schwierigkeit
needs_winnable = Dafür muss das Level lösbar sein.
tidy_already = Es ist schon aufgeräumt.
none_harder = Keine kleine Änderung macht es schwerer, ohne es zu verderben.
two_squares = ein Level braucht mindestens zwei Felder
details = Details
name = Name
author = Autor
note = Notiz
note_help = Steht beim Spielen unter dem Spielfeld.
kind = Art
make_easier = Leichter
make_winnable = Lösbar machen
none_easier = Keine kleine Änderung macht es leichter, ohne es zu verderben.
winnable_already = Es ist schon lösbar.
needs_ends = Dafür braucht es Start und Ziel.
trial_is_lost = Dieses Feld ist noch nicht zu gewinnen, daher gibt es keine Tipps.
show_reach = Wohin der Stein gelangt
previous_level = Voriges
to_pack = Paket
no_more_levels = In dieser Richtung gibt es kein Level mehr.

## The pack editor

pack_editor = Paketeditor
packs_dots = Pakete…
your_packs = Deine Pakete
new_pack = Neues Paket
new_pack_help = Sein Name, wie ihn andere sehen.
pack_details = Name, Autor und Notiz
pack_is_empty = Dieses Paket hat noch keine Level. Füge eines hinzu.
open_folder = Ordner öffnen
add_level = Neu
add_a_level = Level hinzufügen
edit_chosen = Ändern
move_earlier = Früher
move_later = Später
duplicate = Duplizieren
rename = Umbenennen
remove = Entfernen
level_removed = Das Level wurde entfernt. „Rückgängig“ holt es wieder.
draw_level = Level zeichnen
draw_maze = Labyrinth zeichnen
generate_dots = Erzeugen…
generate = Erzeugen
par_setting = Par
size_setting = Größe
piece_setting = Element
no_piece = Keines
none_generated = Kein solches Level gefunden. Versuch es noch einmal oder wähle ein größeres Spielfeld.
my_pack = Mein Paket
too_many_to_add = Es lassen sich höchstens { $most } Level auf einmal hinzufügen.
stars_in_all = { $count } { $count ->
        [one] Stern
       *[other] Sterne
    }

## Files

new_level = Neues Level
open = Öffnen
open_dots = Öffnen…
save = Speichern
save_as = Speichern unter…
save_as_title = Speichern unter
download = Herunterladen
browse = Auswählen…
from_device = Vom Gerät…
path_help = Ein Name in { $folder } oder ein ganzer Pfad.
path_help_page = Der Name eines Levels in diesem Browser.
more_files = Und { $count } weitere, die du eintippen kannst.
no_such_file = es gibt keine Datei { $path }
nothing_chosen = Keine Datei gewählt. Wenn dieser Desktop keinen Dateidialog hat, tippe den Namen ein.
saved = { $path } gespeichert
file_changed = Die Datei { $path } wurde geändert, seit der Editor sie gelesen hat.
file_taken = Die Datei { $path } gibt es schon.
file_not_saved = { $path } konnte nicht gespeichert werden: { $cause }.
replace_title = Datei ersetzen?
replace_it = Ersetzen
unsaved_title = Änderungen speichern?
unsaved_detail = „{ $name }“ hat ungespeicherte Änderungen.
dont_save = Nicht speichern
rescue_title = Ungespeicherte Arbeit
rescue_detail = Curling wurde beendet, bevor „{ $name }“ gespeichert war.
restore_it = Wiederherstellen
throw_away = Verwerfen
not_now = Später

## Pasting, and keeping a pack

paste = Einfügen
nothing_to_paste = In der Zwischenablage ist kein Text, oder das Spiel darf sie nicht lesen.
no_file_manager = Es ließ sich kein Dateimanager starten. Der Ordner ist { $folder }
is_it_a_maze = Sind diese Zeilen ein Labyrinth?
play_as_maze = Als Labyrinth spielen
keep_offer = Um „{ $pack }“ zu deinen Paketen zu legen, wähle im Menü „Paket behalten“.
keep_pack = Paket behalten
pack_kept = Es liegt jetzt bei deinen Paketen.
open_levels_folder = Ordner öffnen
edit_pack = Paket bearbeiten

## Saved data

save_damaged = Eine gespeicherte Datei war beschädigt. Sie liegt jetzt unter { $path }.
save_newer = Die Datei { $path } stammt aus einem neueren Curling. Sie bleibt unberührt, Änderungen werden also nicht gespeichert.
save_failed = Speichern ist nicht möglich: { $cause }. Änderungen gelten bis zum Beenden.
cause_full = der Speicher ist voll
cause_forbidden = dort darf nicht geschrieben werden
cause_other = das System meldet „{ $reason }“
export_data = Daten exportieren
import_data = Daten importieren
export_lacks = Exportiert, aber ohne { $count } { $count ->
        [one] unlesbare Datei
       *[other] unlesbare Dateien
    }. { $first }
imported = Die Daten wurden zu deinen hinzugefügt.
backup_damaged = Diese Datei stammt nicht aus „Daten exportieren“ oder ist beschädigt.
backup_newer = Diese Datei stammt aus einer neueren Version von Curling.
backup_too_large = Diese Datei ist größer als die erlaubten 256 MiB.

## Settings

language = Sprache
language_automatic = Automatisch
volume = Lautstärke
volume_level = { $percent ->
        [0] Aus
       *[other] { $percent } %
    }
animation_speed = Animation
pace_slow = Langsam
pace_normal = Normal
pace_fast = Schnell
reduced_motion = Weniger Bewegung
dead_end_warning = Warnen, wenn kein Sieg mehr möglich ist
fog_in_mazes = Nebel im Labyrinth
full_screen = Vollbild
display = Anzeige
text_size = Textgröße
text_percent = { $percent } %
high_contrast = Hoher Kontrast

## Keys

key_name = { $key ->
        [Right] →
        [Down] ↓
        [Left] ←
        [Up] ↑
        [Ctrl] Strg
        [Shift] Umsch
        [Enter] Enter
        [Space] Leertaste
        [Bksp] Rück
        [Del] Entf
        [Ins] Einfg
        [Home] Pos1
        [End] Ende
        [PgUp] Bild↑
        [PgDn] Bild↓
        [Stick] Stick
       *[other] { $key }
    }
key_chord = { $first } { $second }
four_keys = { $up } { $left } { $down } { $right }
no_key = (keine Taste)
zoom_advice = Das Mausrad oder { $closer } und { $farther } zoomen.
paint_advice = Klicke oder ziehe zum Malen, oder nimm { $moves } und { $key }.
keyboard_advice = { $moves } bewegen. Jede Schaltfläche zeigt ihre Taste, und { $next } erreicht alle.
gamepad_advice = { $moves } bewegen. { $menu } öffnet das Menü.
keys = Tasten
keys_device = Gerät
keys_section = Befehle
section_general = Allgemein
section_playing = Spiel
section_search = Suche
reset_all_keys = Alle zurücksetzen
reset_keys_title = Alle Tasten zurücksetzen?
reset_keys_detail = Jeder Befehl bekommt wieder seine üblichen Tasten, auch am Gamepad.
keys_were_reset = Alle Tasten sind wieder wie üblich.
keys_in_conflict = ✗ Konflikte: { $commands }
key_conflict = ✗ { $key } ist auch „{ $command }“.
keys_that_stay = { $way_out } geht immer zurück oder öffnet das Menü. In Menüs gehen die Pfeile und { $confirm } immer.
change_key = Ändern
add_key = Hinzufügen
clear_keys = Leeren
usual_keys = Zurücksetzen
press_key = Drücke die neue Taste. { $way_out } bricht ab.
press_button = Drücke den neuen Knopf. { $way_out } bricht ab.

## The commands that keys are bound to, where no button's label names them

command_move = Nach { $dir ->
        [right] rechts
        [down] unten
        [left] links
       *[up] oben
    }
command_confirm = Bestätigen
command_back = Zurück oder Menü
command_leave = Ansicht verlassen
command_next_control = Nächste Schaltfläche
command_previous_control = Vorige Schaltfläche
command_earlier_page = Vorige Seite
command_later_page = Nächste Seite
command_zoom_in = Vergrößern
command_zoom_out = Verkleinern
command_paste = Level einfügen
command_print = Drucken
command_next = Nächstes Level
command_look_around = Umsehen
command_explore = Spielfeld erkunden
command_play_or_pause = Abspielen oder Pause
command_step = Schritt vor
command_step_back = Schritt zurück
command_other_search = Andere Suche
command_side_by_side = Nebeneinander
command_tool = Werkzeug: { $tool }
command_next_tool = Nächstes Werkzeug
command_paint = Malen
command_erase = Radieren
command_make_easier = Leichter machen
command_make_winnable = Lösbar machen
command_show_reach = Zeigen, wohin der Stein gelangt

## The keyboard on the screen

screen_keyboard = Bildschirmtastatur
other_letters = Andere Zeichen
caret_left = Cursor nach links
caret_right = Cursor nach rechts
select_all = Alles auswählen
delete_letter = Löschen

## The page, before the game has started

page_description = Ein Knobelspiel um einen Stein, der nicht anhalten will.
page_loading = Wird geladen
page_no_webgl = Curling braucht WebGL2, das in diesem Browser fehlt oder ausgeschaltet ist. Nimm einen neueren Browser oder schalte die Grafikbeschleunigung ein.
page_no_download = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.
page_crashed = Etwas ist schiefgegangen. Dein Fortschritt ist gespeichert: Lade die Seite neu, um weiterzuspielen.

## How to play

rule_throw = Wirf den Stein nach oben, unten, links oder rechts. Er gleitet, bis ihn etwas stoppt.
rule_block = Ein Block stoppt ihn und zerbricht. Auf einen Block, der den Stein berührt, kannst du nicht werfen.
rule_edge = Wer über den Rand gleitet, verliert.
rule_goal = Erreiche dein Ziel, das Haus, in höchstens zehn Würfen.
rule_par = Par ist die kleinste Zahl an Würfen, die gewinnt, und bringt drei Sterne.
rule_rock = Ein Felsen stoppt den Stein und zerbricht nie.
rule_water = Wasser verschluckt jeden Stein, der hineingleitet.
rule_snow = Auf Schnee bleibt ein Stein liegen.
rule_red = Ein roter Stein gleitet weiter, wenn du ihn triffst. Er darf nicht ins Haus.
rule_maze = Im Labyrinth läufst du gegen die Uhr zum Ziel.
by_keyboard = Tastatur
by_mouse = Maus
how_by_mouse = Klicke in die Zeile oder Spalte des Steins, oder wische. Im Labyrinth zeigst du den Weg.
by_touch = Touch
how_by_touch = Wische, um zu werfen. Im Labyrinth tippst du dorthin, wo du hinwillst.
by_gamepad = Gamepad
large_boards = Große Spielfelder

## For screen readers: controls

board = Spielfeld
unavailable = nicht verfügbar
setting_is = { $setting }: { $value }
stars_earned = { $count } von 3 Sternen

## For screen readers: boards

two_sentences = { $first } { $second }
square = Zeile { $row }, Spalte { $column }
square_holds = { CAPITAL($thing) }, { $square }.
thing = { $thing ->
        [stone] dein Stein
        [stone_on_snow] dein Stein auf Schnee
        [block] Block
        [start] Start
        [goal] Haus
        [rock] Felsen
        [water] Wasser
        [snow] Schnee
        [red] roter Stein
        [red_on_snow] roter Stein auf Schnee
        [edge] Rand
        [you] du
        [floor] Boden
        [walked] schon betretener Boden
        [wall] Wand
        [exit] Ausgang
        [fog] Nebel
       *[ice] Eis
    }
board_size = Das Spielfeld hat { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } und { $columns } { $columns ->
        [one] Spalte
       *[other] Spalten
    }.
board_ends = Dort endet das Spielfeld.
look_around = Umsehen
explore = Spielfeld erkunden
explore_help = Bewege den Rahmen, um jedes Feld zu hören.
explore_label = { $dir ->
        [right] Rechts
        [down] Unten
        [left] Links
       *[up] Oben
    } erkunden
board_keys = Mit { $look } siehst du dich um, mit { $explore } erkundest du das Spielfeld.
lies_beside = { CAPITAL($way) }: { $thing }, direkt daneben.
lies_beyond = { CAPITAL($way) }: { $count } { $count ->
        [one] Feld
       *[other] Felder
    } Eis, dann { $thing }.
told_position = Der Stein liegt in { $stone }, das Haus in { $goal }.
told_stone_gone = Der Stein ist weg. Das Haus liegt in { $goal }.
told_par = Par ist { $par }.
told_throws_left = Noch { $count } { $count ->
        [one] Wurf
       *[other] Würfe
    }.
told_roll = { $halt ->
        [block] Der Stein hält in { $square }, und der Block in { $met } zerbricht.
        [rock] Der Stein hält in { $square } an einem Felsen.
        [snow] Der Stein hält auf Schnee in { $square }.
        [strike] Der Stein hält in { $square } und trifft einen roten Stein.
        [water] Der Stein versinkt in { $square } im Wasser.
        [edge] Der Stein gleitet über den Rand.
       *[goal] Der Stein erreicht das Haus.
    }
told_red_roll = { $halt ->
        [block] Der rote Stein hält in { $square }, und der Block in { $met } zerbricht.
        [rock] Der rote Stein hält in { $square } an einem Felsen.
        [snow] Der rote Stein hält auf Schnee in { $square }.
        [strike] Der rote Stein hält in { $square } und trifft einen weiteren.
        [water] Der rote Stein versinkt in { $square } im Wasser.
        [edge] Der rote Stein gleitet über den Rand.
       *[goal] Der rote Stein gleitet ins Haus.
    }
hint_keep_marked = Lass den markierten Block stehen. Du brauchst ihn später.
hint_last_throw_marked = Der letzte Wurf beginnt auf dem markierten Feld.
told_keep = Lass den Block in { $square } stehen. Du brauchst ihn später.
told_last_throw = Der letzte Wurf beginnt in { $square }.
told_maze_position = Du bist in { $you }, der Ausgang ist in { $exit }.
told_ways = Offen: { $ways }.
way_walked = { $way } (schon betreten)
told_step = { CAPITAL($square) }.
told_bump = Eine Wand ist im Weg.
corridor_shut = { CAPITAL($way) }: Wand.
corridor = { CAPITAL($way) }: { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    } frei{ $end ->
        [exit] , bis zum Ausgang.
        [fog] , bis in den Nebel.
       *[wall] .
    }
corridor_turning = Nach { $count } { $count ->
        [one] Schritt
       *[other] Schritten
    } kommt ein Abzweig.
told_way_out = { $extent ->
        [part] Der Weg hinaus beginnt so
       *[whole] Der Weg hinaus
    }: { $legs }.
leg = { $count } nach { $way }

## Level files, share codes and what is wrong with them

style_scatter = Verstreut
style_winding = Gewunden
style_branching = Verzweigt
style_uniform = Uniform
style_braided = Verflochten
about_scatter = Jedes Feld ist mit halber Wahrscheinlichkeit eine Wand
about_winding = Lange Gänge und nur ein Weg hindurch
about_branching = Viele kurze Sackgassen und nur ein Weg hindurch
about_uniform = Jeder Baum ist gleich wahrscheinlich
about_braided = Schleifen und kaum Sackgassen
about_piece = { $piece ->
        [rock] Stoppt einen Stein und zerbricht nie
        [water] Versenkt einen Stein
        [snow] Hält einen Stein auf sich an
       *[red] Gleitet getroffen weiter und darf nicht ins Haus
    }
about_shortest = Ein kürzester Weg, per Breitensuche
about_stack = Die Lehrbuchsuche mit Stapel: rechts, unten, links, oben
about_astar = Ein kürzester Weg, per A* mit Manhattan-Distanz
shape_rectangle = Rechteck
shape_circle = Kreis
shape_heart = Herz
shape_star = Stern

## Where a problem is

problem_at = { $file }:{ $line }:{ $column }: { $cause }
problem_in = { $file }: { $cause }
problem_more = und { $count } { $count ->
        [one] weiterer
       *[other] weitere
    } dieser Art

## A file that cannot be read

problem_not_found = diese Datei oder diesen Ordner gibt es nicht
problem_is_folder = das ist ein Ordner, gebraucht wird eine Datei
problem_unreadable = nicht lesbar: { $reason }
problem_no_levels = hier sind keine Level enthalten
problem_too_large = die Datei ist größer als die erlaubten 16 MiB
problem_not_utf8 = das ist kein UTF-8-Text
problem_not_utf8_help = speichere die Datei als UTF-8

## Text that is not RON

no_way_back = aus einem Bild lässt sich kein Level zurückgewinnen
no_form = hier steckt kein Level drin, und aus einer Zeichnung lässt sich keines zurückgewinnen
no_form_help = nimm eine Leveldatei, Codes, Spielfelder im Wettbewerbsformat oder bloße Zeilen wie `S.#G`
rows_no_ends = diese Zeilen haben weder Start noch Ziel
rows_no_ends_help = setze ein `S` und ein `G`, oder lies sie mit `--maze` als Labyrinth
rows_as_maze_help = wenn diese Zeilen ein Labyrinth sind, gib `--maze` an
boards_or_rows_help = die erste Zeile wurde als BREITE HÖHE gelesen; gehört sie zum Feld, schreibe die Zeilen mit `.#SG` oder gib `--maze` an
ends_help = setze ein `S` und ein `G` auf Bodenfelder, oder gib im Befehl `--from ROW,COL` und `--to ROW,COL` an
problem_empty = die Datei ist leer
problem_old_line_ends = das sind Zeilenenden alter Macs (CR), daher endet dieser Kommentar nie
problem_old_line_ends_help = speichere die Datei mit Unix- oder Windows-Zeilenenden
problem_bare_rows = diese Zeilen stehen in keinem Level
problem_bare_rows_help = schreibe `Curling(name: "…", rows: ["S.#", "..G"])`, jede Zeile in Anführungszeichen
problem_contest_format = das sieht nach dem Wettbewerbsformat aus, nicht nach einer Leveldatei
problem_contest_format_help = `curling judge` liest es, und `curling convert` macht Level daraus
problem_no_kind = die Art des Levels fehlt
problem_unknown_kind = `{ $word }` ist keine Art von Level
problem_kind_help = ein Level beginnt mit `Curling(` oder `Maze(`, ein Paket mit `Pack(`
problem_too_deep = die Klammern sind zu tief verschachtelt
problem_too_much = hier steht weit mehr, als in ein Level passt
problem_too_much_help = ein Level hat höchstens 2048 Zeilen
problem_shape_help = ein Level ist `Curling(name: "…", rows: ["S.#", …])`
problem_open_list = davor fehlt ein `]`
problem_open_list_help = schließe die Zeilen mit `]`
problem_odd_quote = diesem Anführungszeichen fehlt in seiner Zeile das Gegenstück
problem_odd_quote_help = Text und Zeilen beginnen und enden mit `"`
problem_fancy_quote = `{ $letter }` ist kein gerades Anführungszeichen
problem_fancy_quotes_help = schreibe stattdessen `"`, an beiden Enden
problem_fancy_comma = `{ $letter }` ist kein Komma
problem_fancy_bracket = `{ $letter }` ist keine einfache Klammer
problem_full_width = `{ $letter }` ist ein Zeichen voller Breite
problem_equals = `=` setzt kein Feld
problem_instead_help = schreibe stattdessen `{ $plain }`
problem_brace = `{ $letter }` gehört nicht in ein Level
problem_brace_help = schreibe `Curling( … )` und `rows: [ … ]`
problem_unquoted = { $sort ->
        [no_break_space] ein geschütztes Leerzeichen ({ $code })
        [full_width_space] ein Leerzeichen voller Breite ({ $code })
        [invisible] ein unsichtbares Zeichen ({ $code })
       *[visible] `{ $letter }`
    } steht außerhalb der Anführungszeichen
problem_unquoted_row_help = setze jede Zeile in Anführungszeichen und beginne Kommentare mit `//`
problem_unquoted_help = lösche es oder tippe ein normales Leerzeichen
problem_open_comment = dieser Kommentar wird nie geschlossen
problem_open_comment_help = beende ihn mit `*/`
problem_escape = ein Backslash leitet eine Escape-Sequenz ein
problem_escape_help = schreibe `\\` für einen Backslash
problem_cut_off = die Datei endet zu früh
problem_close_level_help = schließe das Level mit `)`
problem_close_both_help = schließe die Zeilen mit `]` und das Level mit `)`
problem_wrong_bracket = diese Klammer passt nicht
problem_early_quote = dieses Anführungszeichen beendet den Text zu früh
problem_early_quote_help = schreibe `\"` für ein Anführungszeichen im Text
problem_no_comma = danach fehlt ein Komma
problem_no_comma_help = setze `,` nach jedes Feld und jede Zeile; Text steht in Anführungszeichen, und darin schreibt man sie `\"`
problem_no_colon = danach fehlt ein Doppelpunkt
problem_no_colon_help = schreibe `Feld: Wert`
problem_bare_some = nach `Some` fehlen die Klammern
problem_bare_some_help = schreibe `Some(…)` oder lass `Some` weg
problem_trailing = nach dem Ende des Levels steht noch etwas
problem_trailing_help = lösche das hier, oder führe die Level in einem `Pack` auf
problem_not_ron = das ist kein RON: { $reason }

## Fields

problem_unknown_field = `{ $name }` ist kein Feld von `{ $kind }`
problem_misspelt_help = schreibe `{ $name }`
problem_fields_help = die Felder sind { $names }
problem_repeated_field = `{ $name }` kommt zweimal vor
problem_repeated_field_help = lösche eines davon
problem_missing_field = `{ $name }` fehlt
problem_missing_field_help = ergänze `{ $name }: { $example },`
problem_not_text = `{ $name }` muss Text in Anführungszeichen sein
problem_not_text_help = schreibe `{ $name }: "…"`
problem_not_number = `par` muss eine ganze Zahl sein
problem_not_number_help = schreibe nur die Ziffern oder lass es weg

## Rows

problem_not_list = `rows` ist keine Liste
problem_rows_help = schreibe `rows: ["S.#", "..G"]`
problem_too_tall = es gibt { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    }
problem_too_wide = diese Zeile hat { $count } { $count ->
        [one] Feld
       *[other] Felder
    }
problem_size_help = { $kind ->
        [Maze] ein Labyrinth
       *[Curling] ein Curling-Level
    } misst höchstens { $side } x { $side }
problem_uneven = diese Zeile hat { $count } { $count ->
        [one] Feld
       *[other] Felder
    }, die anderen haben { $usual }
problem_uneven_help = mach alle Zeilen gleich lang, mit `.` für Eis
problem_too_small = ein Level braucht mindestens zwei Felder
problem_row_not_text = diese Zeile ist kein Text
problem_row_not_text_help = setze sie in Anführungszeichen, wie `"S.#G"`
problem_not_tile = { $sort ->
        [space] ein Leerzeichen
        [tab] ein Tabulator
        [line_break] ein Zeilenumbruch
        [no_break_space] ein geschütztes Leerzeichen ({ $code })
        [full_width_space] ein Leerzeichen voller Breite ({ $code })
        [invisible] ein unsichtbares Zeichen ({ $code })
       *[visible] `{ $letter }`
    } ist kein Feld
problem_tiles_help = Felder sind `.` Eis, `#` Block, `S` Start, `G` Ziel, `%` Felsen, `~` Wasser, `*` Schnee und `R` roter Stein
problem_maze_tiles_help = die Felder eines Labyrinths sind `.` Boden, `#` Wand, `S` Start und `G` Ziel
problem_piece_in_maze = `{ $letter }` gehört zum Curling, nicht ins Labyrinth
problem_spacing_help = schreibe `.` für Eis, und setze ein Leerzeichen zwischen alle Felder einer Zeile oder zwischen keine
problem_ellipsis_help = ein Editor hat drei Punkte zu einem Zeichen verbunden; schreibe `...`
problem_plain_dot_help = schreibe einen einfachen `.` für Eis
problem_plain_hash_help = schreibe ein einfaches `#` für einen Block
problem_second_start = das ist ein zweiter Start
problem_second_goal = das ist ein zweites Ziel
problem_second_help = auf { $pos } steht das schon; ersetze eines davon durch `.`

## The contest's format

problem_on_board = Spielfeld { $number }: { $cause }
problem_no_side = hier wird die { $side ->
        [height] Höhe
       *[width] Breite
    } eines Spielfelds erwartet
problem_no_side_help = ein Spielfeld beginnt mit `BREITE HÖHE`
problem_long_side = diese { $side ->
        [height] Höhe
       *[width] Breite
    } liegt über der Grenze von { $limit }
problem_digits_help = Felder sind 0 Eis, 1 Block, 2 Start und 3 Ziel
problem_board_cut_off = die Eingabe endet mitten in einem Spielfeld
problem_starts = dieses Spielfeld hat { $count } { $count ->
        [one] Start
       *[other] Starts
    } (2) statt einem
problem_goals = dieses Spielfeld hat { $count } { $count ->
        [one] Ziel
       *[other] Ziele
    } (3) statt einem

## A level that cannot be played

flaw_no_start = dieses Level hat keinen Start
flaw_no_start_help = setze ein `S` dorthin, wo es losgeht
flaw_no_goal = dieses Level hat kein Ziel
flaw_no_goal_help = setze ein `G` dorthin, wo es hingehen soll
flaw_too_large = dieses Level ist größer als { $side } x { $side }
flaw_no_route = kein Weg führt vom Start zum Ziel
flaw_pieces_in_maze = in einem Labyrinth gibt es weder Felsen, Wasser, Schnee noch rote Steine
flaw_wrong_par = Par ist { $par } ({ $moves }), nicht { $claimed }
flaw_wrong_par_help = schreibe `par: { $par }` oder lass es weg
flaw_too_long = dieses Level braucht { $count } { $count ->
        [one] Wurf
       *[other] Würfe
    }; erlaubt sind { $limit } ({ $moves })
flaw_too_long_help = entferne einen Block oder rücke den Start näher
flaw_impossible = dieses Level ist mit keiner Zahl von Würfen zu gewinnen
flaw_gave_up = dieses Level ist in { $count } { $count ->
        [one] Wurf
       *[other] Würfen
    } nicht zu gewinnen, und dort hat die Suche aufgegeben; erlaubt sind { $limit }
flaw_help = `curling edit` zeigt, was jede Änderung bewirkt

## Packs that cannot be read

problem_is_pack = das ist ein Paket, gebraucht wird ein einzelnes Level
problem_levels_not_list = `levels` ist keine Liste
problem_levels_help = schreibe `levels: [Curling(…), Maze(…)]`
problem_not_level = das ist kein Level
shared_levels = Geteilte Level
problem_on_line = Zeile { $line }: { $cause }
code_pack_too_large = dieses Paket ist zu groß für einen Code; teile es als Datei
code_in_pack = es scheitert an „{ $name }“: { $cause }

## Share codes

code_not_a_code = das ist kein Code; Codes beginnen mit curl1-, curl2-, maze1-, seed1-, seed2- oder pack1-
code_damaged = dieser Code ist vertippt oder unvollständig; kopiere ihn noch einmal
code_newer = dieser Code stammt aus einer neueren Version von Curling
code_unfinished = zum Teilen braucht ein Level Start und Ziel
code_too_large = eine Zeichnung über { $side } x { $side } wird als Datei geteilt, nicht als Code

## Mazes that cannot be made

recipe_size = ein Labyrinth hat 1 bis { $side } Zeilen und Spalten und mindestens zwei Felder
recipe_same_ends = Eingang und Ausgang liegen beide auf { $pos }; sie müssen verschieden sein
recipe_outside = { $pos } liegt außerhalb des Labyrinths, das { $size } misst
recipe_wall = { $pos } ist eine Wand
recipe_position = eine Position ist ZEILE,SPALTE, ab 1 gezählt, etwa 3,12
recipe_off_shape = { $pos } liegt außerhalb der Form
recipe_too_small = ein Labyrinth mit Form hat mindestens { $side } Zeilen und Spalten

## How a level falls short of a good one

advice_solutions = { $count } kürzeste { $count ->
        [one] Lösung
       *[other] Lösungen
    } statt einer
advice_idle = { $count } { $count ->
        [one] ungenutzter Block
       *[other] ungenutzte Blöcke
    }, der erste auf { $pos }
advice_idle_pieces = { $count } { $count ->
        [one] ungenutztes Element
       *[other] ungenutzte Elemente
    }, das erste auf { $pos }
advice_repeats = { $count } { $count ->
        [one] wiederholter Wurf
       *[other] wiederholte Würfe
    }, besser höchstens { $most }
advice_traps = { $count } { $count ->
        [one] Falle
       *[other] Fallen
    }, besser mindestens { $least }
advice_same = wie { $other }, nur gedreht oder gespiegelt
advice_twin = ein Zwilling von { $other }: Die Lösungen teilen sechs Würfe in Folge
advice_dip = ein Knick in der Kurve: Schwierigkeit { $to } nach { $from } in { $other }
advice_untitled = noch unbenannt

## The ideas that a solution can use

idea_run_up = Anlauf
idea_lane = Gasse
idea_restraint = Zurückhaltung
idea_second_visit = Wiederkehr
about_idea = { $idea ->
        [run-up] Weicht von einem Block zurück, um ihn später von derselben Seite zu treffen
        [lane] Quert das Feld eines Blocks, der lange zuvor zerbrach
        [restraint] Verschont einen Block, um später an ihm zu stoppen
       *[second-visit] Spielt denselben Wurf zweimal vom selben Feld, mit anderem Ende
    }

## Pictures

picture_steps = { $count } { $count ->
        [one] Schritt
       *[other] Schritte
    }
roll_block = nach { $to }, zerbricht { $met }
roll_rock = nach { $to }, an einen Felsen
roll_snow = nach { $to }, auf Schnee
roll_strike = nach { $to }, trifft { $met }
roll_water = nach { $to }, ins Wasser
roll_edge = ins Aus
roll_goal = nach { $to }, ins Haus
roll_then = { $first }, und der gleitet { $next }
picture_no_route = Kein Weg hindurch
picture_no_solution = Keine Lösung in { $count } { $count ->
        [one] Wurf
       *[other] Würfen
    }

## Worksheets

paper_a4 = A4
paper_letter = Letter
sheet_mazes = Labyrinthe
sheet_answers = Lösungen
sheet_name = Name
sheet_caption = { $number }. { $name }
sheet_par = Par { $par }
sheet_page = Seite { $number } von { $count }
sheet_maze_rules = Zeichne einen Weg vom Punkt zu den Ringen, ohne eine Linie zu kreuzen.
sheet_rink_rules = Wirf den Stein nach oben, unten, links oder rechts und erreiche das Haus in so vielen Würfen, wie Par angibt. Er gleitet bis ins Haus oder bis zu einem Block, der dann zerbricht. Er darf das Eis nicht verlassen und auf nichts geworfen werden, was er berührt.
sheet_key_stone = Dein Stein
sheet_key_goal = Haus (Ziel)
sheet_key_block = Block
sheet_key_rock = Felsen: zerbricht nie
sheet_key_water = Wasser: Ein Stein versinkt
sheet_key_snow = Schnee: Ein Stein hält darauf
sheet_key_red = Roter Stein: gleitet getroffen weiter, darf nicht ins Haus
sheet_empty = es gibt keine Level zum Drucken
sheet_too_many = ein Arbeitsblatt fasst höchstens { $count } Rätsel
sheet_too_fine = ein Labyrinth mit mehr als { $side } Zeilen oder Spalten ist zu fein zum Drucken
print_dots = Drucken…
print_title = Arbeitsblatt drucken
print_save = Als PDF speichern…
print_puzzles = Rätsel
print_this_one = Dieses
print_per_page = Pro Seite
print_paper = Papier

## The campaign: Basics

name-basics = Grundlagen
note-basics = Gleiten, stoppen, brechen: alle Regeln in neun kurzen Leveln.
name-first-stone = Erster Stein
note-first-stone = Wische, klicke in die Zeile oder drücke eine Pfeiltaste. Das Haus fängt den Stein auf.
name-backstop = Prellbock
note-backstop = Der Stein gleitet bis zu einem Block und hält direkt davor.
name-breakthrough = Durchbruch
note-breakthrough = Ein Block, der den Stein stoppt, zerbricht und wird zu Eis.
name-thin-ice = Dünnes Eis
note-thin-ice = Stoppt ihn nichts, gleitet der Stein ins Aus. Das kannst du rückgängig machen.
name-too-close = Zu nah
note-too-close = Auf einen Block, der den Stein berührt, kannst du nicht werfen. Der Versuch kostet nichts.
name-there-and-back = Hin und zurück
note-there-and-back = Zurückwerfen, woher du kamst, ist erlaubt und oft nötig.
name-on-par = Auf Par
note-on-par = Par ist die kleinste Zahl an Würfen, die gewinnt. Dafür gibt es drei Sterne.
name-second-opinion = Zweite Meinung
note-second-opinion = Kommst du nicht weiter? Jeder Tipp verrät etwas mehr als der vorige.
name-ten-stones = Zehn Steine
note-ten-stones = Ein Spiel hat zehn Würfe. Ein Sieg mit dem zehnten zählt.

## The campaign: Run-up

name-run-up = Anlauf
note-run-up = Zu nah zum Werfen? Geh zurück und nimm Anlauf.
name-step-back = Schritt zurück
note-step-back = Ein Block, der den Stein berührt, braucht Anlauf: erst weg, dann drauf.
name-wind-up = Ausholen
name-short-fuse = Kurze Lunte
name-two-steps-back = Zwei zurück
name-right-hand = Rechte Hand
name-left-hand = Linke Hand
name-side-door = Seitentür
name-long-reach = Langer Arm
name-round-the-block = Um den Block
name-the-wall = Die Mauer

## The campaign: Rock

name-rock = Felsen
note-rock = Er zerbricht nie, also stützt er dich auch zweimal.
name-hard-place = Harter Brocken
note-hard-place = Ein Felsen stoppt den Stein wie ein Block, zerbricht aber nie.
name-still-there = Immer noch da
note-still-there = Ein Felsen bleibt, wo er ist, und kann den Stein mehrmals stoppen.
name-cairn = Steinmännchen
note-cairn = Ein Felsen hat vier Seiten.
name-milestone = Meilenstein
name-doorstop = Türstopper
note-doorstop = Dein Startfeld ist einen zweiten Blick wert.
name-old-faithful = Alter Freund
name-standing-stones = Hinkelsteine
note-standing-stones = Derselbe Felsen, aber nicht dasselbe Spielfeld.
name-bedrock = Urgestein
name-sundial = Sonnenuhr
name-millstone = Mühlstein
name-touchstone = Prüfstein
name-between-two-rocks = Zwickmühle

## The campaign: Restraint

name-restraint = Zurückhaltung
note-restraint = Der Block, den du jetzt verschonst, stoppt dich später.
name-not-yet = Noch nicht
note-not-yet = Lass einen Block stehen, um später an ihm zu stoppen.
name-picture-frame = Bilderrahmen
name-over-the-top = Obendrüber
name-pinwheel = Windrad
name-downhill = Bergab
name-scenic-route = Panoramaweg
name-plumb-line = Senkblei
name-patience = Geduld
name-hold-your-fire = Abwarten
name-last-biscuit = Der letzte Keks
name-tight-corner = Enge Kurve
name-save-it-for-later = Für später

## The campaign: Snow

name-snow = Schnee
note-snow = Ein weicher Platz zum Anhalten und Weiterspielen.
name-soft-landing = Weiche Landung
note-soft-landing = Der Stein hält auf dem Schnee, nicht davor.
name-snowed-in = Eingeschneit
note-snowed-in = Ein Stein, der auf Schnee hält, trifft nichts. Der Block dahinter bleibt ganz.
name-first-flurry = Erste Flocken
note-first-flurry = Dein Startfeld ist einen zweiten Blick wert.
name-powder = Pulverschnee
note-powder = Schnee schützt einen Block nur von einer Seite.
name-footprints = Fußspuren
note-footprints = Vom Schnee aus kannst du in jede Richtung werfen.
name-snow-angel = Schneeengel
name-drift = Schneewehe
note-drift = Der Schnee bleibt liegen, und du kommst vielleicht gern zurück.
name-sleigh-ride = Schlittenfahrt
name-snowshoes = Schneeschuhe
name-snow-globe = Schneekugel
name-blizzard = Schneesturm
name-whiteout = Whiteout

## The campaign: Lane

name-lane = Gasse
note-lane = Zerbrich jetzt einen Block, um später dort durchzukommen.
name-clear-the-way = Bahn frei
note-clear-the-way = Zerbrich jetzt einen Block, um später dort durchzukommen.
name-swept-clean = Blank gewischt
name-shepherds-crook = Hirtenstab
name-staircase = Treppe
name-hairpin = Haarnadel
name-back-stairs = Hintertreppe
name-switchback = Serpentine
name-snowplough = Schneepflug
name-bridle-path = Saumpfad
name-open-road = Freie Fahrt
name-tunnel-vision = Tunnelblick
name-deep-water = Tiefes Wasser

## The campaign: Water

name-water = Wasser
note-water = Das Haus ist gut zu sehen, am anderen Ufer.
name-wet-feet = Nasse Füße
note-wet-feet = Ein Stein, der ins Wasser gleitet, ist weg. Finde einen Weg außen herum.
name-wrong-bank = Falsches Ufer
note-wrong-bank = Wasser stoppt nichts. Prüfe vor dem Wurf die ganze Linie.
name-puddle = Pfütze
note-puddle = So nah und doch so fern.
name-fishing-hole = Eisloch
note-fishing-hole = Manche Blöcke sind alles, was dich vom Wasser trennt.
name-ford = Furt
name-millpond = Mühlteich
name-far-shore = Fernes Ufer
name-narrows = Meerenge
name-oxbow = Altarm
name-lagoon = Lagune
name-archipelago = Inselreich
name-cold-plunge = Eisbad

## The campaign: Second visit

name-second-visit = Wiederkehr
note-second-visit = Gleiches Feld, gleicher Wurf, anderes Ende.
name-echo = Echo
note-echo = Derselbe Wurf vom selben Feld kann woanders enden.
name-once-more = Noch einmal
name-boomerang = Bumerang
name-refrain = Refrain
name-familiar-ground = Vertrautes Eis
name-old-haunts = Stammplatz
name-return-ticket = Rückfahrkarte
name-been-here-before = Déjà-vu
name-back-to-square-one = Zurück auf Los
name-revolving-door = Drehtür
name-full-circle = Im Kreis
name-groundhog-ice = Murmeltiereis

## The campaign: Take-out

name-take-out = Take-out
note-take-out = Schubs die roten Steine herum, aber nicht ins Haus.
name-tap-back = Tap-back
note-tap-back = Triffst du einen roten Stein, gleitet er weiter wie deiner. Ihn zu verlieren kostet nichts.
name-own-goal = Eigentor
note-own-goal = Gleitet ein roter Stein ins Haus, ist das Spiel verloren.
name-pass-it-on = Weitergeben
note-pass-it-on = Ein roter Stein gibt den Stoß an den nächsten weiter.
name-nudge = Stupser
name-corner-guard = Corner-Guard
note-corner-guard = Auch ein roter Stein zerbricht Blöcke.
name-hit-and-stay = Hit and Stay
note-hit-and-stay = Räume zuerst die Linie, und zwar von der Seite.
name-peel = Peel
note-peel = Schau vor dem Treffer, wohin der rote Stein gleitet.
name-promotion = Beförderung
name-chip-and-lie = Chip and Lie
note-chip-and-lie = Kein Prellbock, wo du einen brauchst? Schick einen hin.
name-run-back = Run-back
name-wick = Wick
name-shot-stone = Shotstein
note-shot-stone = Ein einziger roter Stein kann dir immer wieder dienen.
name-big-weight = Volle Wucht
name-clean-sheet = Blankes Eis

## The campaign: Long game

name-long-game = Langer Atem
note-long-game = Längere Pläne und mehr Wege, sie zu verderben.
name-elbow-room = Spielraum
note-elbow-room = Nichts Neues: nur längere Pläne und mehr Wege, sie zu verderben.
name-rooftops = Über den Dächern
name-slow-burn = Schwelbrand
name-marathon = Marathon
name-the-ring = Der Ring
name-horseshoe = Hufeisen
name-the-long-way-home = Langer Heimweg
name-overtime = Nachspielzeit
name-crowded-house = Volles Haus
name-cascade = Kaskade
name-grand-tour = Große Runde
name-coiled-spring = Sprungfeder

## The campaign: Club final

name-club-final = Vereinsfinale
note-club-final = Alle klassischen Ideen zugleich, und kaum ein Wurf übrig.
name-guard-duty = Guard legen
note-guard-duty = Alles, was du gelernt hast, und kaum ein Wurf übrig.
name-opening-draw = Erster Draw
name-the-raise = Der Raise
name-hack-to-hack = Von Hack zu Hack
name-come-around = Come-around
name-freeze = Freeze
name-last-stone-draw = Last Stone Draw
name-measuring-stick = Messstab
name-hurry-hard = Wischen!
name-silverware = Pokal
name-extra-end = Zusatz-End
name-the-hammer = Der Hammer

## The campaign: Mountain

name-mountain = Gebirge
note-mountain = Zwischen Fels und Schnee läuft man leicht im Kreis.
name-foothills = Vorberge
note-foothills = Fels und Schnee bleiben beide, da läuft man leicht im Kreis.
name-tree-line = Baumgrenze
name-base-camp = Basislager
name-scree = Geröll
name-moraine = Moräne
name-saddle = Sattel
name-couloir = Rinne
name-cornice = Wechte
name-traverse = Querung
name-ridge-walk = Gratwanderung
name-false-summit = Vorgipfel
name-summit = Gipfel

## The campaign: Thaw

name-thaw = Tauwetter
note-thaw = Offenes Wasser und rote Steine: Du wählst, was sinkt.
name-first-drip = Erster Tropfen
note-first-drip = Wasser schluckt auch rote Steine, und das kostet dich nichts.
name-meltwater = Schmelzwasser
name-slush = Schneematsch
name-ice-floe = Eisscholle
name-spring-tide = Springflut
name-flotsam = Treibgut
name-undertow = Sog
name-sluice = Schleuse
name-breakwater = Wellenbrecher
name-high-water = Hochwasser
name-whirlpool = Strudel
name-open-sea = Hohe See

## The campaign: Ricochet

name-ricochet = Abpraller
note-ricochet = Lege einen roten Stein an einen Felsen und spiele ihn an.
name-knock-on = Kettenreaktion
note-knock-on = Ein roter Stein, der auf einen Felsen trifft, bleibt auf dem Eis und dient dir noch einmal.
name-cannon = Kanone
name-cushion = Bande
name-carom = Karambolage
name-bank-shot = Über Bande
name-kiss-shot = Kuss
name-bagatelle = Bagatelle
name-anvil = Amboss
name-pinball = Flipper
name-snookered = Gesnookert
name-clockwork = Uhrwerk
name-trick-shot = Kunststoß

## The campaign: Black ice

name-black-ice = Glatteis
note-black-ice = Nur Eis und Blöcke, und Irrwege, die richtig aussehen.
name-dusk = Dämmerung
note-dusk = Nur Eis und Blöcke, aber die Irrwege sind lang.
name-hairline = Haarriss
name-glaze = Blitzeis
name-blind-corner = Toter Winkel
name-mirage = Fata Morgana
name-looking-glass = Spiegel
name-red-herring = Falsche Fährte
name-cold-trail = Kalte Spur
name-hall-of-mirrors = Spiegelkabinett
name-midnight = Mitternacht
name-polar-night = Polarnacht
name-absolute-zero = Nullpunkt

## The campaign: Championship

name-championship = Meisterschaft
note-championship = Alle vier Elemente, und jedes zählt.
name-opening-ceremony = Eröffnungsfeier
note-opening-ceremony = Alle Elemente sind im Spiel, und jedes zählt.
name-round-robin = Vorrunde
name-home-crowd = Heimspiel
name-hog-line = Hogline
name-tiebreak = Tiebreak
name-time-out = Auszeit
name-quarter-final = Viertelfinale
name-steal = Gestohlenes End
name-semi-final = Halbfinale
name-bronze = Bronze
name-silver = Silber
name-gold = Gold

## The campaign: Encore

name-encore = Zugabe
note-encore = Neun nahe Verwandte von Leveln, die du schon kennst.
name-roundabout = Kreisverkehr
note-roundabout = Jedes dieser Level teilt sechs Würfe mit einem, das du kennst. Erkennst du, mit welchem?
name-double-take = Zweiter Blick
name-second-thoughts = Bedenkzeit
name-same-again = Dasselbe nochmal
name-lap-of-honour = Ehrenrunde
name-double-takeout = Doppel-Take-out
name-burnt-stone = Berührter Stein
name-figure-eight = Die Acht
name-the-port = Die Lücke
