//! How far each search has spread through a maze that does not fit on the stage.

use super::{
    Watch,
    easel::{Easel, arrange},
};
use crate::{
    game::{
        base::{Screen, Step, middle},
        maze::minimap::{Minimap, Sight, minimap},
        stage::{Chart, Overview, View},
        theme::{Theme, palette},
        ui::Shape,
    },
    maze::Trace,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let draw = (aim_maps, paint_maps).chain().after(arrange).in_set(Step::Animate);
    app.add_systems(Update, draw.run_if(in_state(Screen::Search)));
}

/// It counts the tiles that are reached under each pixel, so that a step back costs as little as
/// a step on.
#[derive(Component, Default)]
struct Spread {
    side: usize,
    walls: Option<Image>,
    counts: Vec<u16>,
    /// The edition of the lesson and the trace's bookmark that the counts are for.
    counted: Option<(usize, usize)>,
}

pub fn map(side: usize) -> impl Bundle {
    minimap(Spread { side, ..default() })
}

fn aim_maps(
    watch: Res<Watch>,
    easel: Res<Easel>,
    view: Res<View>,
    shape: Res<Shape>,
    maps: Query<(&Spread, &mut Minimap)>,
) {
    let is_needed = match watch.is_side_by_side() {
        true => easel.is_cropped && shape.is_wide(),
        false => !view.shows_everything,
    };
    for (&Spread { side, .. }, mut map) in maps {
        let shown = view.visible().intersect(easel.place(side));
        map.0 = watch.traces().get(side).filter(|_| is_needed).map(|trace| Sight {
            size: watch.maze().size(),
            room: Vec2::splat(shape.pick(72.0, 100.0, 170.0)),
            walker: middle(trace.in_hand()),
            goal: middle(watch.maze().exit()),
            in_view: Rect::from_center_size(shown.center() - easel.shift(side), shown.size()),
        });
    }
}

fn paint_maps(
    watch: Res<Watch>,
    chart: Single<&Chart>,
    maps: Query<(&mut Spread, &Minimap, &mut ImageNode)>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
) {
    let (overview, edition) = (Overview::of(watch.maze().size()).themed(*theme), watch.edition());
    for (mut spread, _, mut node) in maps.into_iter().filter(|(_, map, _)| map.0.is_some()) {
        let Some(trace) = watch.traces().get(spread.side) else {
            continue;
        };
        if spread.counted == Some((edition, trace.bookmark())) {
            continue;
        }
        if spread.walls.is_none() {
            spread.walls = Some(overview.paint(&chart.layout, |_| true));
            node.image = images.reserve_handle();
        }
        spread.count(overview, edition, trace);
        let mut image = spread.walls.clone().unwrap_or_default();
        overview.tint(&mut image, &spread.counts, palette::AMBER);
        let route = trace.route().map(|route| watch.maze().entrance().along(route));
        overview.plot(&mut image, route.into_iter().flatten(), palette::RED);
        let _ = images.insert(&node.image, image);
    }
}

impl Spread {
    fn count(&mut self, overview: Overview, edition: usize, trace: &Trace) {
        let now = trace.bookmark();
        let before = self.counted.replace((edition, now)).filter(|it| it.0 == edition);
        if before.is_none() {
            self.counts = vec![0; overview.pixel_count()];
        }
        let before = before.map_or(0, |it| it.1);
        for pos in trace.reached_in(before.min(now)..before.max(now)) {
            let count = &mut self.counts[overview.pixel_of(pos)];
            *count = if now > before { *count + 1 } else { *count - 1 };
        }
    }
}
