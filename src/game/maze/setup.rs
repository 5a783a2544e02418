//! The form for a custom maze.

use super::choices::{Setup, presets};
use crate::{
    attempt::{Novelty, Subject},
    dice::fresh_seed,
    game::{
        base::{Preferences, Records, Screen, children},
        play::Play,
        stage::porthole,
        theme::palette,
        ui::{self, Answered, Area, FirstFocus, Prompt, Turned, area, parse_side},
    },
    grid::{Pos, Size},
    maze::{MAX_SIDE, Shape, Style},
    save::Origin,
    say,
    words::{Phrase, seconds},
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Setup>().add_systems(OnEnter(Screen::MazeSetup), spawn_screen);
}

fn spawn_screen(mut commands: Commands) {
    let caption = |setup: &Setup, records: &Records| {
        let recipe =
            Some(setup.recipe).filter(|it| it.is_corner_to_corner() && setup.seed.is_none());
        let about = say!(plainly_about, style = setup.style.id());
        match recipe.and_then(|recipe| records.ranked_time(recipe)) {
            Some(time) => say!(setup_best, about = about, time = seconds(time)),
            None => say!(setup_example, about = about),
        }
    };
    let panel = ui::by_shape(|shape| Node {
        width: shape.pick(Val::Auto, Val::Auto, px(380)),
        min_height: px(0),
        ..ui::card(shape.pick(8.0, 4.0, 14.0))
    });
    commands.spawn((
        ui::page_frame(),
        children![
            ui::heading(say!(against_the_clock), say!(custom_maze)),
            (area(Area::Board), children![porthole()]),
            (area(Area::Panel), children![(panel, ui::CARD, children![ui::scrolling(form())])]),
            ui::message(
                [2, 2, 2],
                (ui::text(caption, 14.0, palette::MUTED), ui::wrapping(Justify::Center))
            ),
            (
                area(Area::Actions(1, 1)),
                children![(ui::primary(say!(start)), FirstFocus, observe(start))]
            ),
            ui::way_back(Screen::Ladder),
        ],
    ));
}

fn form() -> impl Bundle {
    let preset = |it: &Setup| say!(maze_preset, number = it.preset().unwrap_or(9));
    let next_shape = turns(|it, by| it.reshaped(ui::cycled(&Shape::ALL, it.shape, by)));
    let next_preset = turns(|it, by| {
        let Size { rows, cols } = ui::cycled(&presets(it.shape), it.size, by);
        it.resized(rows, cols)
    });
    let next_style = turns(|it, by| Setup { style: ui::cycled(&Style::ALL, it.style, by), ..it });
    let rows = (
        turns(|it, by| it.resized(it.size.rows.saturating_add_signed(by.into()), it.size.cols)),
        asks(
            say!(rows),
            say!(side_help, most = MAX_SIDE),
            |it| it.size.rows.to_string(),
            |it, text| Ok(it.resized(parse_side(text, MAX_SIDE)?, it.size.cols)),
        ),
    );
    let cols = (
        turns(|it, by| it.resized(it.size.rows, it.size.cols.saturating_add_signed(by.into()))),
        asks(
            say!(columns),
            say!(side_help, most = MAX_SIDE),
            |it| it.size.cols.to_string(),
            |it, text| Ok(it.resized(it.size.rows, parse_side(text, MAX_SIDE)?)),
        ),
    );
    let seed = asks(
        say!(seed),
        say!(seed_help),
        |it| it.seed.map_or_default(|it| it.to_string()),
        |it, text| {
            let seed = (!text.is_empty()).then(|| text.parse()).transpose();
            Ok(Setup { seed: seed.map_err(|_| say!(bad_seed, most = u64::MAX.to_string()))?, ..it })
        },
    );
    let seed = (
        ui::typed(say!(seed), |it: &Setup| it.seed.map_or(say!(any_seed), Phrase::verbatim)),
        seed,
    );
    let advanced = children![seed, end::<0>(say!(entrance)), end::<1>(say!(exit))];
    let unfold = |_: On<Activate>, mut setup: ResMut<Setup>| *setup = setup.toggled();
    let fog = |_: On<Activate>, mut preferences: ResMut<Preferences>| preferences.fog ^= true;
    (
        ui::column(4.0),
        children![
            ui::stepper(say!(size), preset, (next_preset, ui::turns_when_pressed())),
            ui::stepper(
                say!(maze_shape),
                |it: &Setup| it.shape.title(),
                (next_shape, ui::turns_when_pressed())
            ),
            ui::stepper(
                say!(style),
                |it: &Setup| it.style.title(),
                (next_style, ui::turns_when_pressed())
            ),
            (ui::switch(say!(fog), |it: &Preferences| it.fog), observe(fog)),
            ui::stepper(say!(rows), |it: &Setup| Phrase::verbatim(it.size.rows), rows),
            ui::stepper(say!(columns), |it: &Setup| Phrase::verbatim(it.size.cols), cols),
            (ui::switch(say!(advanced), |it: &Setup| it.is_advanced), observe(unfold)),
            (ui::column(4.0), ui::shown(|it: &Setup| it.is_advanced), advanced),
        ],
    )
}

fn end<const WHICH: usize>(label: Phrase) -> impl Bundle {
    let shown = |it: &Setup| Phrase::verbatim(it.recipe.ends()[WHICH]);
    let typed = |it: &Setup| it.ends[WHICH].map_or_default(|pos| pos.to_string());
    let ask = asks(label.clone(), say!(end_help), typed, |mut setup, text| {
        let end = (!text.is_empty()).then(|| text.parse::<Pos>()).transpose();
        setup.ends[WHICH] = end.map_err(|bad| bad.phrase())?;
        Ok(setup)
    });
    (ui::typed(label, shown), ask)
}

fn turns(turn: fn(Setup, i8) -> Setup) -> impl Bundle {
    observe(move |turned: On<Turned>, mut setup: ResMut<Setup>| {
        *setup = turn(*setup, turned.by).checked().unwrap_or(*setup);
    })
}

/// Opens a prompt that begins with what `read` gives, and whose answer goes to `write`.
fn asks(
    title: Phrase,
    help: Phrase,
    read: fn(&Setup) -> String,
    write: fn(Setup, &str) -> Result<Setup, Phrase>,
) -> impl Bundle {
    let take = move |answer: On<Answered>, mut setup: ResMut<Setup>, mut commands: Commands| {
        let changed = write(*setup, answer.text.trim()).and_then(Setup::checked);
        answer.settle(changed.map(|changed| *setup = changed), &mut commands);
    };
    observe(move |_: On<Activate>, setup: Res<Setup>, mut commands: Commands| {
        let prompt = Prompt { title: title.clone(), help: help.clone(), text: read(&setup) };
        commands.spawn((ui::prompt(prompt), observe(take)));
    })
}

fn start(_: On<Activate>, setup: Res<Setup>, mut commands: Commands) {
    let novelty = setup.seed.map_or(Novelty::Fresh, |_| Novelty::Known);
    let recipe = setup.recipe.with_seed(setup.seed.unwrap_or_else(fresh_seed));
    commands.trigger(Play::new(Subject::Maze(recipe), Origin::RandomMaze, novelty));
}
