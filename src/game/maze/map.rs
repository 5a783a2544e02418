//! The minimap of a run, for a maze that the window cannot hold. At the end it grows, to show both
//! routes from end to end.

use super::{
    Happened, Playing,
    minimap::{Minimap, Sight, minimap},
};
use crate::{
    attempt::{Attempt, RunChange},
    game::{
        base::{Preferences, Screen, Step, children, middle},
        stage::{Chart, Overview, Stage, View},
        theme::{Theme, palette},
        ui::{Area, Shape, area},
    },
    maze::Footing,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let draw = (note_changes, aim_map, paint_map).chain().run_if(in_state(Screen::Maze));
    app.add_systems(Update, draw.in_set(Step::Animate));
}

/// How many of the player's steps are on the map. `None` if it must be painted anew.
#[derive(Component)]
struct Traced(Option<usize>);

pub fn map() -> impl Bundle {
    (area(Area::Tools), children![minimap(Traced(None))])
}

fn note_changes(
    mut changes: MessageReader<Happened>,
    run: Res<Playing>,
    preferences: Res<Preferences>,
    theme: Res<Theme>,
    mut traced: Single<&mut Traced>,
) {
    let only_adds_a_step = |change: &&Happened| {
        matches!(change.0, RunChange::Stepped { strayed: false, .. } | RunChange::Bumped)
            && !run.is_finished()
    };
    if changes.read().filter(|it| !only_adds_a_step(it)).count() > 0
        || preferences.is_changed()
        || theme.is_changed()
    {
        traced.0 = None;
    }
}

fn aim_map(
    run: Res<Playing>,
    stage: Res<Stage>,
    view: Res<View>,
    shape: Res<Shape>,
    mut map: Single<&mut Minimap>,
) {
    let wide = if run.is_finished() { 400.0 } else { 280.0 };
    map.0 = (!view.shows_everything).then(|| Sight {
        size: run.maze().size(),
        room: shape.pick([300.0, 140.0], [124.0, 300.0], [wide; 2]).into(),
        walker: stage.focus(),
        goal: middle(run.maze().exit()),
        in_view: view.visible(),
    });
}

fn paint_map(
    run: Res<Playing>,
    chart: Single<&Chart>,
    view: Res<View>,
    preferences: Res<Preferences>,
    map: Single<(&mut Traced, &mut ImageNode)>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
) {
    let ((mut traced, mut node), steps) = (map.into_inner(), run.walk().steps());
    if view.shows_everything || traced.0 == Some(steps.len()) {
        return;
    }
    let overview = Overview::of(run.maze().size()).themed(*theme);
    let traced = traced.0.replace(steps.len()).filter(|&traced| traced < steps.len());
    if traced.is_none() {
        let is_known = |pos| run.footing(pos, preferences.fog) != Footing::Unseen;
        let (mut image, (from, way)) = (overview.paint(&chart.layout, is_known), run.shown_way());
        overview.plot(&mut image, from.along(&way.collect::<Vec<_>>()), palette::AMBER);
        node.image = images.add(image);
    }
    let Some(mut image) = images.get_mut(&node.image) else { return };
    let back: Vec<_> = steps[traced.unwrap_or(0)..].iter().rev().map(|it| it.opposite()).collect();
    let walked = || run.walk().pos().along(&back);
    if traced.is_some() {
        let seen = walked().flat_map(|pos| run.maze().in_sight_of(pos));
        overview.reveal(&mut image, &chart.layout, seen);
    }
    overview.plot(&mut image, walked(), palette::RED);
}
