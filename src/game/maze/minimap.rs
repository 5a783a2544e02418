//! The whole maze beside the board, when the window cannot hold it. At the end it grows, to show
//! both routes from end to end. While a search is watched, it shows that instead.

use super::{Chart, Overview, Run, Watch, is_running};
use crate::{
    game::{
        Step,
        saves::Preferences,
        stage::{Stage, View, middle},
        ui::{self, Region, Regions, palette},
    },
    maze::{Footing, Method},
    picture::Piece,
};
use bevy::prelude::*;

const SIDE: f32 = 150.0;
const SIDE_AT_THE_END: f32 = 400.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_minimap, trace_steps, move_pin).chain().in_set(Step::Show).run_if(is_running),
    );
}

#[derive(Component)]
struct Minimap {
    /// How many of the player's steps are on it, or of the tiles that a search has reached.
    traced: usize,
}

/// Shows where the camera is looking.
#[derive(Component)]
struct Pin;

/// Whether the map is needed, the run is over and there is fog; the search, and whether it is over.
type Shown = (bool, bool, bool, Option<(Method, bool)>);

fn draw_minimap(
    (run, chart, view, preferences): (Res<Run>, Res<Chart>, Res<View>, Res<Preferences>),
    (watch, maps): (Option<Res<Watch>>, Query<&Minimap>),
    (mut regions, mut images): (Regions, ResMut<Assets<Image>>),
    (mut shown, mut guide_end): (Local<Shown>, Local<usize>),
) {
    let search = watch.as_ref().map(|watch| (watch.search.method(), watch.search.is_over()));
    let now = (!view.shows_everything, run.outcome.is_some(), preferences.fog, search);
    let has_begun_again =
        watch.as_ref().is_some_and(|watch| maps.iter().any(|map| map.traced > watch.reached.len()));
    // Following a hint leaves this sum as it is, and anything else that touches one changes it.
    let end = if run.guide.is_empty() { 0 } else { run.walk.steps().len() + run.guide.len() };
    let is_current = (std::mem::replace(&mut *shown, now) == now)
        & (std::mem::replace(&mut *guide_end, end) == end);
    if is_current && !run.is_added() && !has_begun_again {
        return;
    }
    if view.shows_everything {
        return regions.fill(Region::Left, |_| {});
    }
    let (map, traced) = match &watch {
        Some(watch) => (paint_search(watch, &run, &chart), watch.reached.len()),
        None => (paint_run(&run, &chart, preferences.fog), run.walk.steps().len()),
    };
    let size = run.maze.size();
    let scale =
        if run.outcome.is_some() { SIDE_AT_THE_END } else { SIDE } / f32::from(size.longest_side());
    let [width, height] =
        [size.cols, size.rows].map(|side| px((f32::from(side) * scale).max(12.0)));
    let frame = Node { padding: px(6).all(), margin: px(12).right(), ..default() };
    let map = (
        Minimap { traced },
        ImageNode::new(images.add(map)).with_mode(NodeImageMode::Stretch),
        Node { width, height, ..default() },
    );
    let goal =
        (spot(&run, middle(run.maze.exit())), children![ui::icon(Piece::Goal, 14.0, Color::WHITE)]);
    let pin = (Pin, Node::default(), children![ui::icon(Piece::Walker, 20.0, Color::WHITE)]);
    regions.fill(Region::Left, |parent| {
        parent.spawn((
            ui::rounded(frame, 10.0),
            BackgroundColor(palette::PANEL),
            children![(map, children![goal, pin])],
        ));
    });
}

fn paint_run(run: &Run, chart: &Chart, fog: bool) -> Image {
    let (overview, entrance) = (Overview::of(run.maze.size()), run.maze.entrance());
    let mut map = overview.paint(&chart.layout, |pos| run.footing(pos, fog) != Footing::Unseen);
    let (from, guide): (_, Vec<_>) = match run.outcome {
        Some(_) => (entrance, run.compass.way_out(entrance).collect()),
        None => (run.walk.pos(), run.guide.iter().copied().collect()),
    };
    overview.plot(&mut map, from.along(&guide), palette::AMBER);
    overview.plot(&mut map, entrance.along(run.walk.steps()), palette::RED);
    map
}

fn paint_search(watch: &Watch, run: &Run, chart: &Chart) -> Image {
    let overview = Overview::of(run.maze.size());
    let mut map = overview.paint(&chart.layout, |_| true);
    overview.plot(&mut map, watch.reached.iter().copied(), palette::AMBER);
    let route = watch.search.route().unwrap_or_default();
    overview.plot(&mut map, run.maze.entrance().along(&route), palette::RED);
    map
}

/// A node of no size that centres its content on a board point of the map.
fn spot(run: &Run, point: Vec2) -> Node {
    let share = 100.0 * point / Vec2::new(run.maze.size().cols.into(), run.maze.size().rows.into());
    Node {
        position_type: PositionType::Absolute,
        left: percent(share.x),
        top: percent(share.y),
        width: px(0),
        height: px(0),
        justify_content: JustifyContent::Center,
        ..ui::row(0.0)
    }
}

fn trace_steps(
    (run, watch): (Res<Run>, Option<Res<Watch>>),
    map: Single<(&mut Minimap, &ImageNode)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut map, node) = map.into_inner();
    let steps = run.walk.steps();
    let done = watch.as_ref().map_or(steps.len(), |watch| watch.reached.len());
    if map.traced < done
        && let Some(mut image) = images.get_mut(&node.image)
    {
        let overview = Overview::of(run.maze.size());
        if let Some(watch) = watch {
            overview.plot(&mut image, watch.reached[map.traced..].iter().copied(), palette::AMBER);
        } else {
            let back: Vec<_> = steps[map.traced..].iter().rev().map(|dir| dir.opposite()).collect();
            overview.plot(&mut image, run.walk.pos().along(&back), palette::RED);
        }
        map.traced = done;
    }
}

fn move_pin(run: Res<Run>, stage: Res<Stage>, mut pin: Single<&mut Node, With<Pin>>) {
    pin.set_if_neq(spot(&run, stage.focus));
}
