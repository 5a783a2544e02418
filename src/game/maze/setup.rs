//! Choosing a maze.

use crate::{
    attempt::{Novelty, Subject},
    dice::fresh_seed,
    game::{
        base::{Preferences, Records, Screen},
        play::Play,
        stage::porthole,
        theme::palette,
        ui::{self, Answered, Area, FirstFocus, Prompt, Turned, area, parse_side},
    },
    grid::{Pos, Size},
    maze::{BadRecipe, MAX_SIDE, Recipe, Style},
    save::Origin,
    say,
    words::{Phrase, seconds},
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

const PRESETS: [Size; 5] = [
    Size::new(11, 15),
    Size::new(21, 31),
    Size::new(40, 37),
    Size::new(61, 91),
    Size::new(201, 301),
];

pub fn plugin(app: &mut App) {
    app.insert_resource(Setup { style: default(), size: PRESETS[1], seed: None, ends: [None; 2] });
    app.add_systems(OnEnter(Screen::MazeSetup), spawn_screen);
}

/// Always a valid recipe: a change that would make it otherwise is refused.
#[derive(Resource, Clone, Copy)]
pub struct Setup {
    style: Style,
    size: Size,
    /// `None` for a new one each time.
    pub seed: Option<u64>,
    /// The entrance and the exit, where they have been chosen.
    ends: [Option<Pos>; 2],
}

impl Setup {
    pub fn recipe(self, seed: u64) -> Result<Recipe, BadRecipe> {
        Recipe::new(self.style, self.size, seed, self.ends[0], self.ends[1])
    }

    fn checked(self) -> Result<Self, Phrase> {
        self.recipe(0).map(|_| self).map_err(|bad| bad.phrase())
    }

    /// Chosen ends go back to the corners if they no longer fit.
    fn resized(self, rows: u16, cols: u16) -> Self {
        let resized = Self { size: Size::new(rows, cols), ..self };
        resized.checked().unwrap_or(Self { ends: [None; 2], ..resized })
    }
}

fn spawn_screen(mut commands: Commands) {
    let caption = |setup: &Setup, records: &Records| {
        let recipe =
            setup.recipe(0).ok().filter(|it| it.is_corner_to_corner() && setup.seed.is_none());
        match recipe.and_then(|recipe| records.ranked_time(recipe)) {
            Some(time) => say!(setup_best, about = setup.style.summary(), time = seconds(time)),
            None => say!(setup_example, about = setup.style.summary()),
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
            ui::heading(say!(against_the_clock), say!(random_maze)),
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
            ui::way_back(Screen::Title),
        ],
    ));
}

fn form() -> impl Bundle {
    let preset = |it: &Setup| {
        say!(maze_preset, number = PRESETS.iter().position(|&size| size == it.size).unwrap_or(9))
    };
    let next_preset = turns(|it, by| {
        let Size { rows, cols } = ui::cycled(&PRESETS, it.size, by);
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
    let fog = |_: On<Activate>, mut preferences: ResMut<Preferences>| preferences.fog ^= true;
    (
        ui::column(4.0),
        children![
            ui::stepper(say!(size), preset, (next_preset, ui::turns_when_pressed())),
            ui::stepper(say!(rows), |it: &Setup| Phrase::verbatim(it.size.rows), rows),
            ui::stepper(say!(columns), |it: &Setup| Phrase::verbatim(it.size.cols), cols),
            ui::stepper(
                say!(style),
                |it: &Setup| it.style.title(),
                (next_style, ui::turns_when_pressed())
            ),
            (
                ui::typed(say!(seed), |it: &Setup| it
                    .seed
                    .map_or(say!(any_seed), Phrase::verbatim)),
                seed
            ),
            end::<0>(say!(entrance)),
            end::<1>(say!(exit)),
            (ui::switch(say!(fog), |it: &Preferences| it.fog), observe(fog)),
        ],
    )
}

fn end<const WHICH: usize>(label: Phrase) -> impl Bundle {
    let shown = |it: &Setup| it.recipe(0).map_or_default(|it| Phrase::verbatim(it.ends()[WHICH]));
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
    if let Ok(recipe) = setup.recipe(setup.seed.unwrap_or_else(fresh_seed)) {
        commands.trigger(Play::new(Subject::Maze(recipe), Origin::RandomMaze, novelty));
    }
}
