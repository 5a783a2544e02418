//! The editor's screen. On a phone the panel is a dialog, one press away.

use super::{
    Brush, Editor, analysis::Analysis, details, files, neighbours, pack, painting, panel, reshaping,
};
use crate::{
    attempt::{Novelty, Subject},
    game::{
        base::{Notice, Screen, child, children},
        input::{Asked, Controller, Device, Keymap, Verb, answer},
        platform::IS_PAGE,
        play::{Play, menu_with, paste_button},
        stage::porthole,
        theme::palette,
        ui::{self, Area, Closes, Icon, Shape, Tone, area, button, by_shape, does, shown},
    },
    grid::Tile,
    picture::Piece,
    save::Origin,
    say,
    words::{Phrase, shortened},
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_screen);
}

fn spawn_screen(mut commands: Commands) {
    let name = |editor: &Editor| Phrase::name(&editor.level().name, 80);
    let palette_grid = by_shape(|shape| {
        let (columns, width) = shape.pick((4, percent(100)), (2, px(104)), (2, px(186)));
        Node {
            width,
            margin: px(shape.pick(0, 4, 10)).right(),
            ..ui::grid(columns, shape.pick(4.0, 4.0, 8.0))
        }
    });
    let tools = Children::spawn(SpawnIter(painting::TOOLS.into_iter().map(tool)));
    let card = (
        Node { width: px(344), min_height: px(0), flex_grow: 1.0, ..ui::card(14.0) },
        ui::CARD,
        shown(Shape::is_wide),
    );
    let play_test = (ui::primary(say!(play_test)), does(Verb::PlayTest));
    commands.spawn((
        ui::board_frame(),
        children![
            ui::heading(kicker, name),
            (area(Area::Status), children![panel::verdict()]),
            (area(Area::Tools), children![(palette_grid, tools)]),
            (area(Area::Board), children![porthole()]),
            (
                area(Area::Panel),
                children![(
                    card,
                    children![ui::scrolling(panel::contents()), panel::save_and_share(), play_test]
                )]
            ),
            ui::message(
                [2, 2, 2],
                (ui::text(caption, 15.0, palette::MUTED), ui::wrapping(Justify::Center))
            ),
            actions(),
            (area(Area::Corner), children![(button(say!(menu)), does(Verb::Back))]),
            verbs(),
        ],
    ));
}

fn verbs() -> impl Bundle {
    let show_solution = |_: On<Asked>, mut brush: ResMut<Brush>| brush.shows_solution ^= true;
    let show_what_if = |_: On<Asked>, mut brush: ResMut<Brush>| brush.shows_what_if ^= true;
    let show_reach = |_: On<Asked>, mut brush: ResMut<Brush>| brush.shows_reach ^= true;
    (
        ui::hidden(),
        children![
            painting::verbs(),
            reshaping::verbs(),
            files::verbs(),
            answer([Verb::ShowSolution], show_solution),
            answer([Verb::ShowWhatIf], show_what_if),
            answer([Verb::Details], details::show_details),
            answer([Verb::PlayTest], play_test),
            answer([Verb::Back], show_menu),
            answer([Verb::ShowReach], show_reach),
            neighbours::verbs(),
        ],
    )
}

fn kicker(editor: &Editor) -> Phrase {
    let file = editor.path().and_then(|path| path.file_name());
    let file = file.map(|name| Phrase::verbatim(shortened(&name.to_string_lossy(), 30)));
    // A phone has no room for both the word and a file's name.
    let place = file.unwrap_or_else(|| say!(editor));
    Phrase::list(editor.is_unsaved().then(|| say!(unsaved)).into_iter().chain([place]))
}

fn caption(analysis: &Analysis, device: &Device, keymap: &Keymap) -> Phrase {
    match &analysis.critique {
        Some(critique) if let Some(advice) = critique.advice().into_iter().next() => {
            advice.sentence()
        }
        Some(critique) => Phrase::list(
            [say!(good_level)].into_iter().chain(critique.ideas.iter().map(|it| it.title())),
        ),
        None if *device == Device::Touch => say!(paint_by_touch),
        None => say!(
            paint_advice,
            moves = keymap.movement(Controller::Keyboard),
            key = keymap.key_for(Verb::Paint)
        ),
    }
}

fn tool(tile: Tile) -> impl Bundle {
    let name = move |editor: &Editor| editor.level().kind.tile_name(tile);
    let art = ui::live_icon(move |editor: &Editor| {
        Icon(Piece::for_tile(tile, editor.level().kind), Color::WHITE)
    });
    let node = by_shape(|shape| {
        let node = Node {
            flex_direction: shape.pick(
                FlexDirection::Row,
                FlexDirection::Column,
                FlexDirection::Column,
            ),
            min_height: px(ui::TARGET),
            padding: px(shape.pick(0, 2, 7)).vertical(),
            border: px(3).all(),
            ..ui::centred(ui::column(2.0))
        };
        ui::rounded(node, 10.0)
    });
    let caption = (ui::row(5.0), children![ui::keycap(), ui::bold(name, 14.0, palette::TEXT)]);
    (
        (ui::pressable(Tone::Plain), does(Verb::Tool(tile)), node),
        shown(move |editor: &Editor| painting::tools(editor).contains(&tile)),
        ui::chosen(move |brush: &Brush| brush.tool == tile),
        children![(art, by_shape(|shape| ui::square(shape.pick(28.0, 34.0, 48.0)))), caption],
    )
}

fn actions() -> impl Bundle {
    let wide = |label, verb: Verb| (button(label), does(verb), shown(Shape::is_wide));
    let more = |_: On<Activate>, mut commands: Commands| {
        commands.spawn(ui::dialog_with_footer(
            say!(more_tools),
            420.0,
            children![panel::save_and_share(), panel::contents()],
            ui::back_button(),
        ));
    };
    (
        area(Area::Actions(3, 4)),
        children![
            (button(say!(undo)), does(Verb::Undo)),
            wide(say!(redo), Verb::Redo),
            wide(say!(rotate), Verb::Rotate),
            wide(say!(flip), Verb::Flip),
            (button(say!(more_tools)), observe(more), shown(Shape::is_narrow)),
            (ui::primary(say!(play_test)), does(Verb::PlayTest), shown(Shape::is_narrow)),
        ],
    )
}

fn play_test(_: On<Asked>, editor: Res<Editor>, mut commands: Commands) {
    match editor.level().on_trial().map(|draft| Subject::Level(draft.into())) {
        Ok(subject) => {
            if subject.par() == 0 {
                commands.trigger(Notice::News(say!(trial_is_lost)));
            }
            commands.trigger(Play::new(subject, Origin::PlayTest, Novelty::Known));
        }
        Err(flaw) => commands.trigger(Notice::Refusal(flaw.phrase().sentence())),
    }
}

fn show_menu(_: On<Asked>, mut commands: Commands) {
    let mut items = vec![
        (say!(new_level), Verb::New),
        (say!(new_maze), Verb::NewMaze),
        (say!(open_dots), Verb::Open),
        (say!(save_as), Verb::SaveAs),
    ];
    items.extend(IS_PAGE.then(|| (say!(download), Verb::Download)));
    let packs = (button(say!(packs_dots)), Closes, observe(pack::choose_pack));
    commands.spawn(menu_with(say!(editor), items, vec![child(paste_button()), child(packs)]));
}
