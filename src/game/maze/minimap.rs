//! The whole maze beside the board, when the window cannot hold it. At the end it grows, to show
//! both routes from end to end. While a search is watched, it shows that instead.

use super::{Happened, Playing, watch::Watch};
use crate::{
    attempt::{Attempt, Run, RunChange},
    game::{
        base::{Preferences, Step, middle},
        stage::{Chart, Overview, Stage, View},
        theme::palette,
        ui::{self, Area, Shape, area, shown},
    },
    maze::Footing,
    picture::Piece,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let is_needed = |maps: Query<(), With<Minimap>>| !maps.is_empty();
    let draw = (note_changes, paint_map, fit_map).chain().run_if(is_needed);
    app.add_systems(Update, draw.in_set(Step::Show));
}

#[derive(Component, Default)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
pub struct Minimap {
    /// How many of the player's steps are on it, or of the tiles that a search has reached.
    /// `None` if it must be painted anew.
    traced: Option<usize>,
}

/// Centres its content on a point of the map.
#[derive(Component)]
enum Pin {
    Goal,
    Walker,
}

impl Minimap {
    pub fn start_again(&mut self) {
        self.traced = None;
    }
}

pub fn minimap() -> impl Bundle {
    let pin =
        |pin, piece, side| (pin, Node::default(), children![ui::icon(piece, side, Color::WHITE)]);
    let map = (
        Minimap::default(),
        children![pin(Pin::Goal, Piece::Goal, 14.0), pin(Pin::Walker, Piece::Walker, 20.0)],
    );
    let mount = ui::by_shape(|shape| {
        let margin = shape.pick(px(6).top(), px(8).right(), px(12).right());
        ui::rounded(Node { padding: px(6).all(), margin, ..default() }, 10.0)
    });
    let is_needed = shown(|view: &View| !view.shows_everything);
    (
        area(Area::Tools),
        children![(mount, is_needed, BackgroundColor(palette::PANEL), children![map])],
    )
}

fn note_changes(
    mut changes: MessageReader<Happened>,
    run: Res<Playing>,
    preferences: Res<Preferences>,
    watch: Option<Res<Watch>>,
    mut map: Single<&mut Minimap>,
) {
    let only_adds_a_step = |change: &&Happened| {
        matches!(change.0, RunChange::Stepped { strayed: false, .. } | RunChange::Bumped)
            && !run.is_finished()
    };
    let has_search_turned = watch.is_some_and(|it| it.is_changed() && it.search.is_over());
    if changes.read().filter(|it| !only_adds_a_step(it)).count() > 0
        || preferences.is_changed()
        || has_search_turned
    {
        map.start_again();
    }
}

fn paint_map(
    run: Res<Playing>,
    watch: Option<Res<Watch>>,
    chart: Single<&Chart>,
    view: Res<View>,
    preferences: Res<Preferences>,
    map: Single<(&mut Minimap, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
) {
    let ((mut map, mut node), overview) = (map.into_inner(), Overview::of(run.maze().size()));
    let done = watch.as_ref().map_or(run.walk().steps().len(), |watch| watch.reached.len());
    if view.shows_everything || map.traced == Some(done) {
        return;
    }
    let traced = map.traced.replace(done).filter(|&traced| traced < done);
    if traced.is_none() {
        let is_known =
            |pos| watch.is_some() || run.footing(pos, preferences.fog) != Footing::Unseen;
        node.image = images.add(overview.paint(&chart.layout, is_known));
    }
    if let Some(mut image) = images.get_mut(&node.image) {
        match watch {
            Some(watch) => trace_search(&watch, &run, traced, &mut image),
            None => trace_run(&run, traced, &mut image),
        }
    }
}

fn trace_run(run: &Run, traced: Option<usize>, image: &mut Image) {
    let (overview, (from, way)) = (Overview::of(run.maze().size()), run.shown_way());
    if traced.is_none() {
        overview.plot(image, from.along(&way.collect::<Vec<_>>()), palette::AMBER);
    }
    let back: Vec<_> =
        run.walk().steps()[traced.unwrap_or(0)..].iter().rev().map(|dir| dir.opposite()).collect();
    overview.plot(image, run.walk().pos().along(&back), palette::RED);
}

fn trace_search(watch: &Watch, run: &Run, traced: Option<usize>, image: &mut Image) {
    let overview = Overview::of(run.maze().size());
    overview.plot(image, watch.reached[traced.unwrap_or(0)..].iter().copied(), palette::AMBER);
    overview.plot(
        image,
        run.maze().entrance().along(&watch.search.route().unwrap_or_default()),
        palette::RED,
    );
}

fn fit_map(
    run: Res<Playing>,
    stage: Res<Stage>,
    shape: Res<Shape>,
    mut map: Single<&mut Node, With<Minimap>>,
    pins: Query<(&Pin, &mut Node), Without<Minimap>>,
) {
    let size = run.maze().size();
    let tiles = Vec2::new(size.cols.into(), size.rows.into());
    let side = if run.is_finished() {
        shape.pick(150.0, 150.0, 400.0)
    } else {
        shape.pick(84.0, 84.0, 150.0)
    };
    let [width, height] =
        (tiles * side / tiles.max_element()).max(Vec2::splat(12.0)).to_array().map(px);
    map.set_if_neq(Node { width, height, ..default() });
    for (pin, mut node) in pins {
        let point = match pin {
            Pin::Goal => middle(run.maze().exit()),
            Pin::Walker => stage.focus(),
        };
        let [left, top] = (100.0 * point / tiles).to_array().map(percent);
        node.set_if_neq(Node {
            position_type: PositionType::Absolute,
            left,
            top,
            ..ui::centred(ui::square(0.0))
        });
    }
}
