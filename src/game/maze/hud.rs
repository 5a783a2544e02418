//! The clock, the buttons and the result of a run.

use super::{Run, Watch, is_running};
use crate::{
    game::{
        Step,
        action::{Action, Knob, Watching},
        input::Clock,
        library::Library,
        playing::{Playing, Subject},
        redraw::Redraw,
        saves::{Preferences, Records},
        ui::{self, Region, Regions, Tone, button, palette, text},
    },
    maze::Outcome,
    picture::Piece,
    words::{counted, seconds, shortened},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let draw = (draw_panels, show_time).chain().run_if(not(resource_exists::<Watch>));
    app.add_systems(Update, draw.in_set(Step::Show).run_if(is_running));
}

#[derive(Component)]
enum Readout {
    Time,
    Steps,
}

/// What the panels depend on. They are rebuilt when this changes, and not on every step.
type Shown = (Option<Outcome>, (bool, bool), bool, bool);

fn draw_panels(
    (run, playing, library): (Res<Run>, Res<Playing>, Res<Library>),
    (preferences, readouts): (Res<Preferences>, Query<(), With<Readout>>),
    mut regions: Regions,
    mut shown: Local<Shown>,
) {
    let now = (
        run.outcome,
        (run.guide.is_empty(), run.guide_is_whole),
        run.walk.steps().is_empty(),
        preferences.fog,
    );
    if std::mem::replace(&mut *shown, now) == now && !run.is_added() && !readouts.is_empty() {
        return;
    }
    regions.fill(Region::Status, |parent| {
        parent.spawn((Readout::Time, ui::figures(36.0, palette::TEXT), TextLayout::no_wrap()));
        parent.spawn((Readout::Steps, text("", 14.0, palette::MUTED), TextLayout::no_wrap()));
    });
    let Some(outcome) = run.outcome else {
        let caption = match &playing.subject {
            Subject::Level(level) if !level.level().note.is_empty() => {
                shortened(&level.level().note, 200)
            }
            _ if run.walk.steps().is_empty() => "The clock starts with your first step.".into(),
            _ => String::new(),
        };
        return regions.footer(&caption, palette::MUTED, |row| {
            match (run.guide.is_empty(), run.guide_is_whole) {
                (true, _) => button("Hint", Action::Hint).primary(),
                (false, false) => button("All the way", Action::Hint).primary(),
                (false, true) => button("Hint", Action::Hint).tone(Tone::Spent),
            }
            .add_to(row);
            button(
                if preferences.fog { "Fog: on" } else { "Fog: off" },
                Action::Adjust(Knob::Fog, 1),
            )
            .add_to(row);
            button("Watch it solve", Action::Watch(Watching::Begin)).add_to(row);
            button("Give up", Action::GiveUp).add_to(row);
            button("Menu", Action::Back).add_to(row);
        });
    };
    let (badge, title) = match outcome {
        Outcome::Escaped(time) => {
            (ui::icon(Piece::Star, 40.0, palette::ACCENT), format!("Out in {}", seconds(time)))
        }
        Outcome::GaveUp(time) => (
            ui::icon(Piece::Cross, 40.0, palette::WARNING),
            format!("Gave up after {}", seconds(time)),
        ),
    };
    let remark = match (run.is_new_best, run.hinted) {
        (true, _) => " · a new best",
        (_, true) => " · with hints",
        _ => "",
    };
    let steps = counted(run.walk.steps().len(), "step");
    let detail = format!("{steps} (red) · fewest {} (yellow){remark}", run.fewest_steps);
    regions.result(badge, &title, &detail, |row| {
        button("Again", Action::Restart).add_to(row);
        button("Menu", Action::Back).add_to(row);
        button(playing.next_label(&library), Action::Next).on_enter().add_to(row);
    });
}

fn show_time(
    (run, clock, records): (Res<Run>, Res<Clock>, Res<Records>),
    mut readouts: Query<(&Readout, &mut Text)>,
    mut redraw: ResMut<Redraw>,
) {
    if run.stopwatch.is_running() {
        redraw.soon();
    }
    for (readout, mut text) in &mut readouts {
        let best = run.ranked_as.and_then(|recipe| records.best_time(recipe));
        text.set_if_neq(Text(match readout {
            Readout::Time => seconds(run.stopwatch.read(clock.now())),
            Readout::Steps => {
                let best = best.map(|best| format!(" · best {}", seconds(best)));
                counted(run.walk.steps().len(), "step") + &best.unwrap_or_default()
            }
        }));
    }
}
