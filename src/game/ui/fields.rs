//! The rows of a form: a switch, a value between arrows, and a value that is typed.

use super::{
    TARGET, Tone, Unfocusable, arrow, bold, centred, growing, icon, keycap, named, one_line,
    pressable, rounded, row, spread, text,
};
use crate::{
    game::{
        base::{Live, Source, Step, children, keep_true},
        theme::palette,
    },
    grid::Dir,
    picture::Piece,
    say,
    words::Phrase,
};
use bevy::{
    ecs::component::Mutable,
    prelude::*,
    ui::{Checkable, Checked},
    ui_widgets::{Activate, observe},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_true::<IsOn>.in_set(Step::Show));
    app.add_systems(Update, throw_switches.in_set(Step::Finish));
}

fn form_row() -> Node {
    Node { min_height: px(TARGET), padding: px(8).left(), flex_shrink: 0.0, ..spread() }
}

/// A name on the left, and its value on the right.
pub fn fact<M>(name: Phrase, value: impl Source<Phrase, M>) -> impl Bundle {
    let node = Node { padding: px(8).horizontal(), ..spread() };
    (node, children![text(name, 15.0, palette::MUTED), bold(value, 15.0, palette::TEXT)])
}

#[derive(Component, PartialEq)]
struct IsOn(bool);

#[derive(Component)]
struct Track;

/// For one of a few buttons, which has a ring while it is the one chosen. Its node needs a border.
pub fn chosen<M>(is_chosen: impl Source<bool, M>) -> impl Bundle {
    (Checkable, Live::new(is_chosen, IsOn))
}

pub fn switch<M>(label: Phrase, is_on: impl Source<bool, M>) -> impl Bundle {
    let track = Node { width: px(42), padding: px(3).all(), flex_shrink: 0.0, ..default() };
    let track = (Track, rounded(track, 12.0), children![icon(Piece::Disc, 17.0, palette::TEXT)]);
    (
        pressable(Tone::Bare),
        (chosen(is_on), super::access::Switch),
        rounded(Node { padding: px(8).horizontal(), ..form_row() }, 10.0),
        children![text(label, 16.0, palette::TEXT), (row(8.0), children![keycap(), track])],
    )
}

fn throw_switches(
    switches: Query<(Entity, &IsOn, &mut BorderColor), Changed<IsOn>>,
    children: Query<&Children>,
    mut tracks: Query<(&mut Node, &mut BackgroundColor), With<Track>>,
    mut commands: Commands,
) {
    for (switch, &IsOn(is_on), mut border) in switches {
        *border = BorderColor::all(if is_on { palette::ACCENT } else { Color::NONE });
        let mut entity = commands.entity(switch);
        if is_on {
            entity.try_insert(Checked)
        } else {
            entity.try_remove::<Checked>()
        };
        for part in children.iter_descendants(switch) {
            if let Ok((mut node, mut fill)) = tracks.get_mut(part) {
                (node.justify_content, fill.0) = match is_on {
                    true => (JustifyContent::End, palette::AMBER),
                    false => (JustifyContent::Start, palette::BUTTON_LIT),
                };
            }
        }
    }
}

/// Left and right turn this while it has the focus.
#[derive(Component)]
pub struct Stepper;

/// A stepper has been turned a notch, up or down.
#[derive(EntityEvent)]
pub struct Turned {
    pub entity: Entity,
    pub by: i8,
}

/// A value between two arrows. `behaviour` observes [`Turned`], and `Activate` for a press on the
/// value itself.
pub fn stepper<M>(
    label: Phrase,
    value: impl Source<Phrase, M>,
    behaviour: impl Bundle,
) -> impl Bundle {
    let nudge = |by: i8, dir, name| {
        let turn = move |press: On<Activate>,
                         family: Query<&ChildOf>,
                         rows: Query<&Children>,
                         mut commands: Commands| {
            if let Ok(row) = family.get(press.entity).and_then(|it| rows.get(it.parent())) {
                commands.trigger(Turned { entity: row[1], by });
            }
        };
        (arrow_button(dir, name), Unfocusable, observe(turn))
    };
    let less = nudge(-1, Dir::Left, say!(less_of, setting = label.clone()));
    let more = nudge(1, Dir::Right, say!(more_of, setting = label.clone()));
    let room = centred(Node { width: px(96), height: px(TARGET), ..default() });
    let value = (
        (pressable(Tone::Bare), Stepper, named(label.clone()), behaviour),
        rounded(room, 10.0),
        children![(bold(value, 16.0, palette::TEXT), one_line())],
    );
    (
        form_row(),
        children![text(label, 16.0, palette::TEXT), (row(3.0), children![less, value, more])],
    )
}

pub fn arrow_button(dir: Dir, name: Phrase) -> impl Bundle {
    (
        (pressable(Tone::Plain), named(name)),
        rounded(centred(super::square(TARGET)), 10.0),
        children![arrow(dir, 16.0, palette::TEXT)],
    )
}

/// For a stepper whose value cannot be typed: a press turns it up.
pub fn turns_when_pressed() -> impl Bundle {
    observe(|press: On<Activate>, mut commands: Commands| {
        commands.trigger(Turned { entity: press.entity, by: 1 });
    })
}

/// All the behaviour of such a stepper, if its value is in a resource.
pub fn turns<R: Resource<Mutability = Mutable>>(turn: fn(&mut R, i8)) -> impl Bundle {
    let turn = move |turned: On<Turned>, mut resource: ResMut<R>| turn(&mut resource, turned.by);
    (observe(turn), turns_when_pressed())
}

/// The choice some notches on from `now`, going round.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], now: T, by: i8) -> T {
    let index = choices.iter().position(|choice| *choice == now).unwrap_or(0) as isize;
    choices[(index + isize::from(by)).rem_euclid(choices.len() as isize) as usize]
}

/// A value that is pressed to change it.
pub fn typed<M>(label: Phrase, value: impl Source<Phrase, M>) -> impl Bundle {
    let room = centred(Node {
        height: px(34),
        padding: px(10).horizontal(),
        overflow: Overflow::clip(),
        ..growing(row(0.0))
    });
    let value = (
        rounded(room, 8.0),
        BackgroundColor(palette::KEYCAP),
        children![(bold(value, 16.0, palette::TEXT), one_line())],
    );
    let label = (
        text(label, 16.0, palette::TEXT),
        Node { min_width: px(96), flex_shrink: 0.0, ..default() },
    );
    let node =
        rounded(Node { padding: UiRect::new(px(8), px(5), px(0), px(0)), ..form_row() }, 10.0);
    (pressable(Tone::Bare), node, children![label, value])
}
