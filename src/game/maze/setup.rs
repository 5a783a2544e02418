//! Choosing a maze, beside a preview of it.

use super::{Chart, Figure, place_figures};
use crate::{
    dice::fresh_seed,
    game::{
        Step,
        action::{Action, Field, Knob},
        jobs::Job,
        playing::Opener,
        redraw::Waker,
        saves::{Preferences, Records},
        screen::{Screen, showing},
        stage::{Stage, middle},
        ui::{self, Prompt, Region, Regions, button, palette, parse_side},
    },
    grid::{Layout, Pos, Size},
    maze::{BadRecipe, MAX_SIDE, Recipe, Style},
    words::seconds,
};
use bevy::prelude::*;
use std::sync::Arc;

const PRESETS: [(&str, Size); 5] = [
    ("Small", Size::new(11, 15)),
    ("Medium", Size::new(21, 31)),
    ("Classic", Size::new(40, 37)),
    ("Large", Size::new(61, 91)),
    ("Huge", Size::new(201, 301)),
];

pub fn plugin(app: &mut App) {
    app.insert_resource(Setup { style: default(), size: PRESETS[1].1, seed: 0, ends: [None; 2] });
    app.add_systems(OnEnter(Screen::MazeSetup), |mut setup: ResMut<Setup>| {
        setup.seed = fresh_seed()
    });
    app.add_systems(
        Update,
        (turn_knobs, take_answers).in_set(Step::Rules).run_if(in_state(Screen::MazeSetup)),
    );
    let outdated = showing::<_, Setup>(Screen::MazeSetup)
        .or_eager(showing::<_, Preferences>(Screen::MazeSetup));
    app.add_systems(
        Update,
        (draw_form.run_if(outdated), preview.run_if(in_state(Screen::MazeSetup)))
            .in_set(Step::Show),
    );
}

/// Always a valid recipe: a change that would make it otherwise is refused.
#[derive(Resource, Clone, Copy)]
struct Setup {
    style: Style,
    size: Size,
    seed: u64,
    /// The entrance and the exit, where they have been chosen.
    ends: [Option<Pos>; 2],
}

impl Setup {
    fn recipe(self) -> Result<Recipe, BadRecipe> {
        Recipe::new(self.style, self.size, self.seed, self.ends[0], self.ends[1])
    }

    /// Chosen ends go back to the corners if they no longer fit.
    fn resized(self, size: Size) -> Self {
        let resized = Self { size, ..self };
        if resized.recipe().is_ok() { resized } else { Self { ends: [None; 2], ..resized } }
    }

    fn answered(self, field: Field, text: &str) -> Result<Self, String> {
        let text = text.trim();
        let end = || {
            (!text.is_empty())
                .then(|| text.parse::<Pos>())
                .transpose()
                .map_err(|bad| bad.to_string())
        };
        let setup = match field {
            Field::Rows => self.resized(Size { rows: parse_side(text, MAX_SIDE)?, ..self.size }),
            Field::Cols => self.resized(Size { cols: parse_side(text, MAX_SIDE)?, ..self.size }),
            Field::Seed if text.is_empty() => Self { seed: fresh_seed(), ..self },
            Field::Seed => Self {
                seed: text
                    .parse()
                    .map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))?,
                ..self
            },
            Field::Entrance => Self { ends: [end()?, self.ends[1]], ..self },
            _ => Self { ends: [self.ends[0], end()?], ..self },
        };
        setup.recipe().map(|_| setup).map_err(|bad| bad.to_string())
    }
}

fn turn_knobs(mut actions: MessageReader<Action>, mut setup: ResMut<Setup>, mut opener: Opener) {
    for action in actions.read() {
        let Size { rows, cols } = setup.size;
        let turned = match *action {
            Action::Adjust(Knob::Preset, by) => {
                setup.resized(ui::cycled(&PRESETS.map(|(_, size)| size), setup.size, by))
            }
            Action::Adjust(Knob::Rows, by) => {
                setup.resized(Size::new(rows.saturating_add_signed(by.into()), cols))
            }
            Action::Adjust(Knob::Cols, by) => {
                setup.resized(Size::new(rows, cols.saturating_add_signed(by.into())))
            }
            Action::Adjust(Knob::Style, by) => {
                Setup { style: ui::cycled(&Style::ALL, setup.style, by), ..*setup }
            }
            Action::Adjust(Knob::Seed, by) => {
                Setup { seed: setup.seed.wrapping_add_signed(by.into()), ..*setup }
            }
            Action::PlayMaze if let Ok(recipe) = setup.recipe() => return opener.play_maze(recipe),
            _ => continue,
        };
        if turned.recipe().is_ok() {
            *setup = turned;
        }
    }
}

fn take_answers(
    mut actions: MessageReader<Action>,
    mut setup: ResMut<Setup>,
    mut prompt: ResMut<Prompt>,
    mut opener: Opener,
) {
    use Field::*;
    for action in actions.read() {
        match action {
            Action::Ask(field @ (Rows | Cols | Seed | Entrance | Exit)) => {
                let (range, corner) = (
                    format!("From 1 to {MAX_SIDE}."),
                    "ROW,COL, counted from 1. Leave it empty for the corner.",
                );
                let end =
                    |index: usize| setup.ends[index].map(|pos| pos.to_string()).unwrap_or_default();
                let (title, help, text) = match field {
                    Rows => ("Rows", range.as_str(), setup.size.rows.to_string()),
                    Cols => ("Columns", range.as_str(), setup.size.cols.to_string()),
                    Seed => (
                        "Seed",
                        "The same seed gives the same maze. Leave it empty for a new one.",
                        setup.seed.to_string(),
                    ),
                    Entrance => ("Entrance", corner, end(0)),
                    _ => ("Exit", corner, end(1)),
                };
                prompt.open(&mut opener.navigator, *field, title, help, text);
            }
            Action::Answer(field @ (Rows | Cols | Seed | Entrance | Exit), text) => {
                match setup.answered(*field, text) {
                    Ok(answered) => {
                        *setup = answered;
                        prompt.close(&mut opener.navigator);
                    }
                    Err(why) => prompt.refuse(why),
                }
            }
            _ => {}
        }
    }
}

fn draw_form(
    setup: Res<Setup>,
    (preferences, records): (Res<Preferences>, Res<Records>),
    mut regions: Regions,
) {
    let Ok(recipe) = setup.recipe() else { return };
    regions.heading("Against the clock", "Random maze");
    let preset =
        PRESETS.iter().find(|(_, size)| *size == setup.size).map_or("Custom", |(name, _)| name);
    regions.fill(Region::Left, |parent| {
        let (node, background, border) = ui::card(380.0, 14.0);
        parent.spawn((Node { margin: px(20).right(), ..node }, background, border)).with_children(
            |form| {
                for (label, value, knob, field) in [
                    ("Size", preset.into(), Knob::Preset, None),
                    ("Rows", setup.size.rows.to_string(), Knob::Rows, Some(Field::Rows)),
                    ("Columns", setup.size.cols.to_string(), Knob::Cols, Some(Field::Cols)),
                    ("Style", setup.style.title(), Knob::Style, None),
                    ("Seed", setup.seed.to_string(), Knob::Seed, Some(Field::Seed)),
                ] {
                    form.spawn(ui::stepper(
                        label,
                        value,
                        knob,
                        field.map_or(Action::Adjust(knob, 1), Action::Ask),
                    ));
                }
                let [entrance, exit] = recipe.ends();
                form.spawn(ui::typed(
                    "Entrance",
                    entrance.to_string(),
                    Action::Ask(Field::Entrance),
                ));
                form.spawn(ui::typed("Exit", exit.to_string(), Action::Ask(Field::Exit)));
                form.spawn(ui::toggle("Fog", Knob::Fog, preferences.fog, 17.0));
                button("Start", Action::PlayMaze).primary().add_to(form);
            },
        );
    });
    let best = records
        .best_time(recipe)
        .map(|time| format!(" Your best at this size is {}.", seconds(time)));
    let caption = format!(
        "{}: {}. This picture is only an example.{}",
        setup.style.title(),
        setup.style.summary().to_lowercase(),
        best.unwrap_or_default()
    );
    regions.footer(&caption, palette::MUTED, |row| button("Back", Action::Back).add_to(row));
}

fn preview(
    (setup, waker): (Res<Setup>, Res<Waker>),
    figures: Query<Entity, With<Figure>>,
    mut job: Local<Option<Job<Layout>>>,
    mut commands: Commands,
) {
    if let Some(recipe) = setup.recipe().ok().filter(|_| setup.is_changed()) {
        // Another seed than the one to be played, or the preview would give the way away.
        *job =
            Some(Job::start(&waker, move |_| recipe.with_seed(!recipe.seed()).generate().layout()));
    }
    if let Some(layout) = job.as_ref().and_then(Job::take) {
        commands.insert_resource(Stage::maze(
            layout.size(),
            middle(layout.start().unwrap_or_default()),
        ));
        place_figures(&mut commands, &figures, [layout.start(), layout.goal()], Screen::MazeSetup);
        commands.insert_resource(Chart::new(Arc::new(layout)));
    }
}
