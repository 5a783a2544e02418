//! The first screen: the game to go on with, and the ways to all others.

use super::unfinished::Summary;
use crate::{
    attempt::{Rung, Subject},
    game::{
        base::{Consult, Go, OnScreen, Quit, Records, Screen, children},
        platform::IS_PAGE,
        play::{Edit, Library, Play, Resume, SavedGames, code_button, place_of, today},
        stage::{Stage, pieces_of, porthole, thumbnail, walker},
        theme::palette,
        ui::{self, FirstFocus, Shape, Tone, bold, button, by_shape, shown, text, triggers},
    },
    grid::{Dir, Pos, Size},
    level::{Draft, Kind},
    picture::Piece,
    say,
    words::Phrase,
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_title);
}

fn spawn_title(
    library: Res<Library>,
    records: Res<Records>,
    games: Res<SavedGames>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    let up_next = || {
        let play = Play::at(library.up_next(&records)).expect("it is one that can be played");
        let [place, name] = place_of(&play);
        let progress = say!(par, par = play.subject.par());
        Summary { subject: Some(play.subject), place, name, progress: progress.sentence() }
    };
    let last = games.all().first().map_or_else(up_next, |game| Summary::of(game, &library));
    set_stage(last.subject.as_ref(), &mut stage, &mut commands);
    let label = if **records == default() && games.all().is_empty() {
        say!(play)
    } else {
        say!(continue_game)
    };
    let stars = library.campaign_levels().map(|level| level.stars(&records)).sum();
    let won = library.campaign_levels().filter(|level| level.is_won(&records)).count();
    let campaign = say!(won_of, won = won, count = library.campaign_levels().count());

    let half = |grows: bool| {
        by_shape(move |shape| match shape {
            Shape::Sideways => ui::growing(ui::column(8.0)),
            _ => {
                Node { flex_grow: f32::from(grows && shape == Shape::Upright), ..ui::column(10.0) }
            }
        })
    };
    let halves = by_shape(|shape| Node {
        flex_direction: shape.pick(
            FlexDirection::Column,
            FlexDirection::Row,
            FlexDirection::Column,
        ),
        flex_grow: 1.0,
        column_gap: px(14),
        justify_content: shape.pick(
            JustifyContent::Start,
            JustifyContent::Start,
            JustifyContent::Center,
        ),
        ..ui::column(10.0)
    });
    let menu = (
        halves,
        children![
            (half(false), children![logo(stars), last_game(last, label), ui::slab()]),
            (half(true), children![ways(campaign, &records, games.all().len()), extras()]),
        ],
    );
    let side = by_shape(|shape| Node {
        width: shape.pick(percent(100), percent(100), px(372)),
        ..ui::column(0.0)
    });
    let board = (
        shown(Shape::is_wide),
        Node { margin: px(24).left(), ..ui::growing(default()) },
        children![porthole()],
    );
    let everything = Node {
        grid_row: GridPlacement::start_end(1, -1),
        grid_column: GridPlacement::start_end(1, -1),
        min_height: px(0),
        min_width: px(0),
        ..default()
    };
    commands.spawn((
        ui::page_frame(),
        children![(everything, children![(side, children![ui::scrolling(menu)]), board])],
    ));
}

/// The board beside the menu, on a wide screen. A maze is not given away.
fn set_stage(subject: Option<&Subject>, stage: &mut Stage, commands: &mut Commands) {
    match subject.filter(|subject| subject.kind() == Kind::Curling).map(Subject::level) {
        Some(level) => {
            *stage = Stage::rink(level.layout.size());
            pieces_of(&level.layout).for_each(|(_, piece)| _ = commands.spawn((piece, OnScreen)));
        }
        None => {
            *stage = Stage::rink(Size::new(3, 3));
            commands.spawn(walker(Pos::new(1, 1)));
        }
    }
}

fn logo(stars: usize) -> impl Bundle {
    (
        ui::row(8.0),
        children![
            ui::icon(Piece::Stone, 50.0, Color::WHITE),
            (
                bold(say!(curling), 34.0, palette::TEXT),
                ui::Title,
                Node { flex_grow: 1.0, ..default() }
            ),
            (ui::icon(Piece::Star, 22.0, palette::ACCENT), shown(stars > 0)),
            (bold(Phrase::verbatim(stars), 18.0, palette::TEXT), shown(stars > 0)),
        ],
    )
}

fn last_game(Summary { subject, place, name, progress }: Summary, label: Phrase) -> impl Bundle {
    let words = children![
        (bold(place, 12.0, palette::KICKER), ui::Capitals, ui::one_line()),
        (bold(name, 20.0, palette::TEXT), ui::one_line()),
        text(progress, 15.0, palette::MUTED),
    ];
    let words = (
        Node { align_items: AlignItems::Start, overflow: Overflow::clip_x(), ..ui::column(1.0) },
        words,
    );
    let continue_last = (ui::primary(label), FirstFocus, observe(continue_last));
    (
        Node {
            flex_direction: FlexDirection::Row,
            align_items: AlignItems::Center,
            column_gap: px(12),
            ..ui::card(11.0)
        },
        ui::CARD,
        children![
            (thumbnail(subject, 108.0), shown(Shape::is_narrow)),
            (ui::growing(ui::column(8.0)), children![words, continue_last]),
        ],
    )
}

fn continue_last(
    _: On<Activate>,
    games: Res<SavedGames>,
    library: Res<Library>,
    records: Res<Records>,
    mut commands: Commands,
) {
    match games.all().first() {
        Some(game) => commands.trigger(Resume(game.ticket.clone())),
        None => commands.trigger(library.up_next(&records)),
    }
}

fn ways(campaign: Phrase, records: &Records, unfinished: usize) -> impl Bundle + use<> {
    let (days, streak) = (&records.days, records.days.streak(today()));
    let daily =
        if days.results_on(today()).count() > 0 { say!(won_today) } else { say!(new_today) };
    let daily =
        Phrase::list([daily].into_iter().chain((streak > 1).then(|| say!(streak, count = streak))));
    let best_run = Some(records.endless.best_run)
        .filter(|&best| best > 0)
        .map_or_default(|best| say!(best_run, best = best));
    let edit = |_: On<Activate>, mut commands: Commands| {
        commands.trigger(Edit(Some(Draft::blank(Kind::Curling))))
    };
    let won = Rung::all().filter(|&rung| records.best_runs.stars(rung) > 0).count();
    let ladder = say!(won_of, won = won, count = Rung::COUNT);
    let others = way(say!(unfinished_games), Phrase::verbatim(unfinished));
    (
        by_shape(|shape| ui::column(shape.pick(6.0, 4.0, 5.0))),
        children![
            (way(say!(level_packs), campaign), triggers(Go(Screen::Packs))),
            (way(say!(daily_level), daily), triggers(Go(Screen::Daily))),
            (way(say!(endless), best_run), triggers(Go(Screen::Endless))),
            (way(say!(mazes), ladder), triggers(Go(Screen::Ladder))),
            (way(say!(level_editor), Phrase::blank()), observe(edit)),
            (others, triggers(Go(Screen::Unfinished)), shown(unfinished > 1)),
        ],
    )
}

fn way(label: Phrase, state: Phrase) -> impl Bundle {
    let node = Node { height: px(ui::TARGET), padding: px(16).horizontal(), ..ui::row(10.0) };
    let label = (bold(label, 18.0, palette::TEXT), Node { flex_grow: 1.0, ..default() });
    let parts = children![
        label,
        text(state, 14.0, palette::MUTED),
        ui::arrow(Dir::Right, 14.0, palette::KICKER)
    ];
    (ui::pressable(Tone::Plain), ui::rounded(node, 10.0), parts)
}

fn extras() -> impl Bundle {
    let grid = by_shape(|shape| Node {
        margin: shape.pick(Val::Auto, px(0), px(0)).top(),
        ..ui::grid(if IS_PAGE { 3 } else { 2 }, 8.0)
    });
    (
        grid,
        children![
            code_button(),
            (button(say!(how_to_play)), triggers(Consult::Help)),
            (button(say!(settings)), triggers(Consult::Settings)),
            (button(say!(quit)), triggers(Quit), shown(!IS_PAGE)),
        ],
    )
}
