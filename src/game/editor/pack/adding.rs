//! The ways to add a level to a pack: drawing, generating, pasting and dropping.

use super::{Alter, Unpack, Workshop};
use crate::{
    dice::fresh_seed,
    game::{
        base::{Busy, Notice, OnScreen, Screen, children},
        input::Asked,
        platform::{self, IS_PAGE, Job, Purpose},
        play::{Delivered, Edit, EditPack, paste_button},
        ui::{self, Cancellable, Closes, button, cancel_button, primary},
    },
    grid::{Size, Tile},
    level::{Draft, Kind, Level, Namer, Parcel},
    rink::{Brief, THROW_LIMIT},
    save::{binder::Change, storage},
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

/// Few enough that the page, which has no thread to spare, does not stand still for long.
const MOST_ROUNDS: u64 = 40;
/// Each is a step of its own, which is written and can be undone.
const MOST_ADDED: usize = 100;
const SIDES: [u16; 8] = [5, 6, 7, 8, 9, 10, 11, 12];

pub fn plugin(app: &mut App) {
    app.insert_resource(Order { par: 5, side: 7, piece: None }).add_observer(take_generated);
    app.add_observer(take_parcel.run_if(in_state(Screen::PackEditor)));
}

pub fn show_ways(_: On<Asked>, mut commands: Commands) {
    let draw = |label, kind| {
        let draw = move |_: On<Activate>, mut commands: Commands| {
            commands.trigger(Edit(Some(Draft::blank(kind))));
        };
        (button(label), observe(draw))
    };
    let upload = |_: On<Activate>| platform::upload(Purpose::Level);
    let buttons = children![
        draw(say!(draw_level), Kind::Curling),
        draw(say!(draw_maze), Kind::Maze),
        (button(say!(generate_dots)), Closes, observe(show_order)),
        paste_button(),
        (button(say!(from_device)), ui::shown(IS_PAGE), Closes, observe(upload)),
        cancel_button(),
    ];
    commands.spawn(ui::dialog(say!(add_a_level), 360.0, children![(ui::menu_items(), buttons)]));
}

/// The kind of level to generate, which is remembered from one to the next.
#[derive(Resource, Clone, Copy)]
struct Order {
    par: usize,
    side: u16,
    piece: Option<Tile>,
}

fn setting(label: Phrase, read: fn(&Order) -> Phrase, turn: fn(&mut Order, i8)) -> impl Bundle {
    ui::stepper(label, read, ui::turns(turn))
}

fn show_order(_: On<Activate>, mut commands: Commands) {
    let rows = children![
        setting(
            say!(par_setting),
            |it| Phrase::verbatim(it.par),
            |it, by| it.par = ui::cycled(&Vec::from_iter(1..=THROW_LIMIT), it.par, by),
        ),
        setting(
            say!(size_setting),
            |it| Phrase::verbatim(Size::new(it.side, it.side)),
            |it, by| it.side = ui::cycled(&SIDES, it.side, by),
        ),
        setting(
            say!(piece_setting),
            |it| it.piece.map_or(say!(no_piece), |piece| Kind::Curling.tile_name(piece)),
            |it, by| {
                let choices = Vec::from_iter([None].into_iter().chain(Tile::PIECES.map(Some)));
                it.piece = ui::cycled(&choices, it.piece, by);
            },
        ),
    ];
    let go = (primary(say!(generate)), Closes, observe(generate));
    let footer = (ui::grid(2, 8.0), children![go, cancel_button()]);
    commands.spawn(ui::dialog_with_footer(say!(generate), 420.0, rows, footer));
}

#[derive(Event)]
struct Generated(Option<Level>);

fn generate(_: On<Activate>, order: Res<Order>, mut commands: Commands) {
    let (Order { par, side, piece }, seed) = (*order, fresh_seed());
    let job = Job::new(move |demand| {
        let brief = Brief::new(Size::new(side, side), par).ok()?.with_pieces(piece.as_slice());
        let mut rounds = (0..MOST_ROUNDS).take_while(|_| demand.is_wanted());
        let layout = rounds.find_map(|round| brief.round(seed, round)).map(|board| board.layout());
        Some(Generated(layout.map(|it| Level::new(Kind::Curling, Namer::default().name(&it), it))))
    });
    commands.spawn((job, Busy, Cancellable(say!(solving)), OnScreen));
}

fn take_generated(generated: On<Generated>, workshop: Res<Workshop>, mut commands: Commands) {
    match &generated.0 {
        Some(level) => commands.trigger(Alter::By(Change::insert(workshop.next_place(), level))),
        None => commands.trigger(Notice::Refusal(say!(none_generated))),
    }
}

fn take_parcel(parcel: On<Delivered>, workshop: Res<Workshop>, mut commands: Commands) {
    let at = workshop.next_place();
    match &parcel.0 {
        Parcel::Pack(pack) => commands.trigger(Unpack(pack.clone())),
        Parcel::Path(path) if storage::is_folder(path) => commands.trigger(EditPack(path.clone())),
        Parcel::Path(file) => commands.trigger(Alter::By(Change::Copy { at, file: file.clone() })),
        Parcel::Level(level, Some(text)) => {
            let (stem, bytes) = (crate::level::slug(&level.name), text.clone().into());
            commands.trigger(Alter::By(Change::Insert { at, stem, bytes }));
        }
        Parcel::Heap(heap) if heap.levels.len() > MOST_ADDED => {
            commands.trigger(Notice::Refusal(say!(too_many_to_add, most = MOST_ADDED)));
        }
        other => (at..).zip(other.levels()).for_each(|(at, level)| {
            commands.trigger(Alter::By(Change::insert(at, &level)));
        }),
    }
}
