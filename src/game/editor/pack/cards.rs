//! The pack's levels in order, and the curve of their difficulty.

use super::Workshop;
use crate::{
    attempt::Subject,
    game::{
        base::{Go, Live, Screen, Step, children},
        editor::files::EditFile,
        play::cards::{self as list, PageTurned},
        theme::palette,
        ui::{self, Area, FirstFocus},
    },
    save::binder::Leaf,
    say,
    words::{Phrase, to_one_decimal},
};
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use std::ops::Range;

pub fn plugin(app: &mut App) {
    let lay_out =
        lay_out.run_if(in_state(Screen::PackEditor).and_then(resource_exists::<Workshop>));
    app.add_systems(Update, lay_out.in_set(Step::Animate));
}

/// The grid of cards, with the page that it was made for and the edition that it shows.
#[derive(Component)]
pub struct Cards {
    turn: (usize, Range<usize>),
    edition: Option<usize>,
}

#[derive(Component)]
struct Curve;

impl Workshop {
    fn page(&self) -> Range<usize> {
        list::page_of(self.chosen, self.leaves().len())
    }

    /// What the buttons that turn pages were made for. It is the same for any one-page pack.
    fn turn(&self) -> (usize, Range<usize>) {
        let (count, page) = (self.leaves().len(), self.page());
        if page.len() == count { (0, 0..0) } else { (count, page) }
    }

    pub(super) fn cards(&self) -> Cards {
        Cards { turn: self.turn(), edition: None }
    }

    pub(super) fn pager(&self) -> impl Bundle + use<> {
        let turn = |turned: On<PageTurned>, mut workshop: ResMut<Workshop>| {
            workshop.chosen = turned.first;
        };
        (list::pager(self.page(), self.leaves().len()), observe(turn))
    }
}

pub fn curve() -> impl Bundle {
    let bars = Node { height: px(40), align_items: AlignItems::End, ..ui::growing(ui::row(3.0)) };
    let label = ui::text(say!(difficulty), 14.0, palette::MUTED);
    (ui::area(Area::Status), children![(ui::row(10.0), children![label, (Curve, bars)])])
}

fn lay_out(
    workshop: Res<Workshop>,
    grid: Single<(Entity, &mut Cards)>,
    curve: Single<Entity, With<Curve>>,
    mut commands: Commands,
) {
    let (grid, mut cards) = grid.into_inner();
    if cards.turn != workshop.turn() {
        return commands.trigger(Go(Screen::PackEditor));
    }
    if cards.edition.replace(workshop.edition()) == Some(workshop.edition()) {
        return;
    }
    commands.entity(grid).despawn_children();
    commands.entity(*curve).despawn_children();
    let peak = workshop.leaves().iter().filter_map(|leaf| leaf.difficulty).fold(1.0, f64::max);
    for (index, leaf) in workshop.page().map(|index| (index, &workshop.leaves()[index])) {
        let mut card = commands.spawn((card(index, leaf), ChildOf(grid)));
        card.insert_if(FirstFocus, || index == workshop.chosen);
        commands.spawn((bar(index, leaf.difficulty.unwrap_or(0.0) / peak), ChildOf(*curve)));
    }
}

fn bar(index: usize, share: f64) -> impl Bundle {
    let node =
        Node { height: px(2.0 + 38.0 * share as f32), max_width: px(28), ..ui::growing(default()) };
    let colour = move |workshop: &Workshop| {
        if workshop.chosen == index { palette::ACCENT } else { palette::KICKER }
    };
    (ui::rounded(node, 2.0), Live::new(colour, BackgroundColor))
}

fn card(index: usize, leaf: &Leaf) -> impl Bundle + use<> {
    let name = say!(numbered_name, number = index + 1, name = Phrase::name(&leaf.name(), 40));
    let facts = match (&leaf.playable, leaf.difficulty) {
        (None, _) => say!(cannot_be_played),
        (Some(maze), None) => say!(maze_of_size, size = maze.level().layout.size().to_string()),
        (Some(level), Some(difficulty)) => Phrase::list([
            say!(par, par = level.solution().len()),
            to_one_decimal(difficulty as f32),
        ]),
    };
    // A second press opens it.
    let press = move |_: On<Activate>, mut workshop: ResMut<Workshop>, mut commands: Commands| {
        if std::mem::replace(&mut workshop.chosen, index) == index {
            commands.trigger(EditFile(workshop.leaves()[index].path.clone()));
        }
    };
    let picture = leaf.picture.clone().map(Subject::Level);
    (
        list::card(picture, 84.0, name, list::small(facts)),
        ui::chosen(move |workshop: &Workshop| workshop.chosen == index),
        observe(press),
    )
}
