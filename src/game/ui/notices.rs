//! Notices. One takes the place of a pane's caption, so it never covers a control or the board.

use super::{Area, Shape, area, by_shape, column, rounded, shown, text, wrapping};
use crate::{
    game::{
        base::{Clock, Live, Notice, Redraw, Step, Tell, children, keep_true},
        input::Acted,
        theme::palette,
    },
    words::Phrase,
};
use bevy::prelude::*;
use std::time::Duration;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(post).add_observer(move_on);
    app.add_systems(
        Update,
        (expire.in_set(Step::Animate), keep_true::<BackgroundColor>.in_set(Step::Show)),
    );
}

#[derive(Resource, Default)]
pub struct Notices {
    /// The last is the one that shows.
    waiting: Vec<Notice>,
    /// When that one goes, by the [`Clock`].
    due: Option<Duration>,
    /// The frame's own notices outlast the press that caused them.
    is_new: bool,
    /// A problem that shows for as long as it is true. Whoever sets it clears it.
    pub standing: Option<Phrase>,
}

impl Notices {
    fn showing(&self) -> Option<(&Phrase, Color)> {
        match self.waiting.last() {
            Some(Notice::News(news)) => Some((news, palette::GOOD)),
            Some(Notice::Refusal(bad) | Notice::Trouble(bad)) => Some((bad, palette::BAD)),
            None => self.standing.as_ref().map(|bad| (bad, palette::BAD)),
        }
    }

    fn keep_only_troubles(&mut self) {
        if self.waiting.pop_if(|last| !matches!(last, Notice::Trouble(_))).is_some() {
            self.due = None;
        }
    }
}

/// The frame's message area, with a caption for when there is no notice. It keeps some lines free,
/// so that the board stays put as captions come and go.
pub fn message(lines: [u8; 3], caption: impl Bundle) -> impl Bundle {
    let room = move |shape: Shape| Node {
        min_height: px(20.0 * f32::from(lines[shape as usize])),
        justify_content: JustifyContent::Center,
        ..column(0.0)
    };
    let caption =
        (shown(|notices: &Notices| notices.showing().is_none()), column(0.0), children![caption]);
    (area(Area::Message), children![(by_shape(room), children![caption, slab()])])
}

/// Where a pane shows notices, if it has no message area.
pub fn slab() -> impl Bundle {
    let node = Node {
        width: percent(100),
        max_width: px(680),
        align_self: AlignSelf::Center,
        padding: UiRect::axes(px(12), px(8)),
        flex_shrink: 0.0,
        ..column(0.0)
    };
    let words = |notices: &Notices| notices.showing().map_or_default(|(words, _)| words.clone());
    let colour = |notices: &Notices| notices.showing().map_or(Color::NONE, |(_, colour)| colour);
    (
        shown(|notices: &Notices| notices.showing().is_some()),
        rounded(node, 12.0),
        Live::new(colour, BackgroundColor),
        children![(text(words, 15.0, palette::TEXT), wrapping(Justify::Center))],
    )
}

fn post(
    notice: On<Notice>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    notices.keep_only_troubles();
    notices.waiting.push(notice.clone());
    (notices.due, notices.is_new) = (None, true);
    let (Notice::News(words) | Notice::Refusal(words) | Notice::Trouble(words)) = &*notice;
    commands.trigger(Tell(words.clone()));
    redraw.soon();
}

fn move_on(_: On<Acted>, mut notices: ResMut<Notices>) {
    if !notices.is_new {
        notices.keep_only_troubles();
    }
}

fn expire(mut notices: ResMut<Notices>, clock: Res<Clock>, mut redraw: ResMut<Redraw>) {
    notices.is_new = false;
    let Some(last) = notices.waiting.last() else { return };
    let stay = Duration::from_secs(if matches!(last, Notice::News(_)) { 5 } else { 12 });
    if clock.now() < *notices.due.get_or_insert(clock.now() + stay) {
        redraw.every(Duration::from_secs(1));
    } else {
        notices.waiting.pop();
        notices.due = None;
        redraw.soon();
    }
}
