//! Dialogs. Each is an entity, which lies over whatever was there and closes by being despawned.

use super::{
    CARD, bold, button, by_shape, card, centred, column, does, hidden, scrolling, text, wrapping,
};
use crate::{
    game::{
        base::{Busy, Clock, OnScreen, Redraw, Step, children},
        input::{Answerers, Asked, Pane, Verb, answer},
        theme::palette,
    },
    say,
    words::Phrase,
};
use bevy::{prelude::*, ui_widgets::Activate};
use std::time::Duration;

/// How long input waits for a job before the player is offered a way out.
const PATIENCE: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_on_press);
    app.add_systems(Update, offer_to_cancel.in_set(Step::Animate));
}

/// A card over a backdrop that keeps the pointer from the screen behind. Escape closes it.
pub fn dialog(title: Phrase, width: f32, content: impl Bundle) -> impl Bundle {
    dialog_with_footer(title, width, content, hidden())
}

/// The footer stays in sight while the rest scrolls.
pub fn dialog_with_footer(
    title: Phrase,
    width: f32,
    content: impl Bundle,
    footer: impl Bundle,
) -> impl Bundle {
    placed_dialog(title, width, JustifyContent::Center, content, footer)
}

/// `on_a_phone` says where it lies there, which for typing is clear of the on-screen keyboard.
pub(super) fn placed_dialog(
    title: Phrase,
    width: f32,
    on_a_phone: JustifyContent,
    content: impl Bundle,
    footer: impl Bundle,
) -> impl Bundle {
    let backdrop = by_shape(move |shape| Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        padding: px(10).all(),
        justify_content: shape.pick(on_a_phone, on_a_phone, JustifyContent::Center),
        ..centred(column(0.0))
    });
    let card = by_shape(move |shape| Node {
        width: percent(100),
        max_width: px(shape.pick(width, width.max(560.0), width)),
        min_height: px(0),
        ..card(shape.pick(14.0, 12.0, 24.0))
    });
    let title = (bold(title, 24.0, palette::TEXT), super::access::Title);
    let body = (Node { flex_shrink: 0.0, ..column(8.0) }, content);
    (
        (Pane::Controls, OnScreen, backdrop, BackgroundColor(palette::BACKDROP)),
        children![
            answer([Verb::Back, Verb::Leave], close),
            (card, CARD, children![title, scrolling(body), super::slab(), footer]),
        ],
    )
}

/// The buttons of a menu: a column, or two where height is scarce.
pub fn menu_items() -> impl Bundle {
    by_shape(|shape| super::grid(shape.pick(1, 2, 1), 8.0))
}

/// A question, over a button for each of three choices.
pub fn question(title: Phrase, detail: Phrase, choices: impl Bundle) -> impl Bundle {
    let detail = (text(detail, 16.0, palette::MUTED), wrapping(Justify::Left));
    let row =
        by_shape(|shape| Node { margin: px(8).top(), ..super::grid(shape.pick(1, 3, 3), 8.0) });
    dialog(title, 600.0, children![detail, (row, choices)])
}

pub fn back_button() -> impl Bundle {
    (button(say!(back)), does(Verb::Back))
}

pub fn cancel_button() -> impl Bundle {
    (button(say!(cancel)), does(Verb::Back))
}

/// A button with this closes its dialog, besides what else it does.
#[derive(Component)]
pub struct Closes;

/// To answer a verb with, within a pane that it closes.
pub fn close(asked: On<Asked>, answerers: Answerers, mut commands: Commands) {
    commands.entity(answerers.pane_of(asked.entity)).try_despawn();
}

fn close_on_press(
    press: On<Activate>,
    closers: Query<(), With<Closes>>,
    answerers: Answerers,
    mut commands: Commands,
) {
    if closers.contains(press.entity) {
        commands.entity(answerers.pane_of(press.entity)).try_despawn();
    }
}

/// A job that may take any time at all. If it does take long it becomes a dialog with this title,
/// which goes when the job ends and takes the job with it when it is closed.
#[derive(Component)]
#[require(Began)]
pub struct Cancellable(pub Phrase);

#[derive(Component, Default)]
pub struct Began(Option<Duration>);

fn offer_to_cancel(
    jobs: Query<(Entity, &Cancellable, &mut Began), With<Busy>>,
    clock: Res<Clock>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for (job, Cancellable(title), mut began) in jobs {
        redraw.every(PATIENCE / 4);
        if clock.now() > *began.0.get_or_insert(clock.now()) + PATIENCE {
            let dialog = dialog(title.clone(), 360.0, children![cancel_button()]);
            commands.entity(job).try_remove::<Busy>().try_insert(dialog);
            redraw.soon();
        }
    }
}
