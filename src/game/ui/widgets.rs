//! The parts that panels are made of. Sizes are in the pixels of an unscaled interface.

use super::{
    bold,
    focus::{Does, Focusable},
    one_line, palette, rounded, row, spread, text,
};
use crate::{
    game::{
        Step,
        action::{Action, Knob},
        input::{Device, Situation},
        screen::Menu,
        stage::Icon,
    },
    picture::Piece,
};
use bevy::{picking::hover::Hovered, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (paint_buttons, label_keycaps).in_set(Step::Finish));
}

pub fn icon(piece: Piece, side: f32, tint: Color) -> impl Bundle {
    let node = Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() };
    (Icon(piece), node, ImageNode { color: tint, ..default() })
}

/// Three stars, of which some are earned.
pub fn stars(earned: usize, side: f32) -> impl Bundle {
    let star = |index| match index < earned {
        true => icon(Piece::Star, side, palette::ACCENT),
        false => icon(Piece::NoStar, side, palette::FAINT),
    };
    (row(side / 10.0), children![star(0), star(1), star(2)])
}

/// A name on the left, and its value on the right.
pub fn fact(name: &str, value: impl Into<String>) -> impl Bundle {
    (spread(), children![text(name, 15.0, palette::MUTED), bold(value.into(), 15.0, palette::TEXT)])
}

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The thing to do next.
    Primary,
    /// There is nothing for it to do just now.
    Spent,
    /// No colour of its own until it is pointed at.
    Bare,
}

impl Tone {
    pub fn plain_if(usable: bool) -> Self {
        if usable { Self::Plain } else { Self::Spent }
    }

    fn ink(self) -> Color {
        match self {
            Self::Plain | Self::Bare => palette::TEXT,
            Self::Primary => palette::INK,
            Self::Spent => palette::FAINT,
        }
    }
}

/// Anything that can be clicked or focused. Its content is up to the caller.
pub fn pressable(action: Action, tone: Tone, node: Node) -> impl Bundle {
    (Does(action), Focusable, tone, Hovered::default(), rounded(node, 10.0))
}

/// A labelled button, which shows its key if it has one.
pub struct Button {
    label: String,
    action: Action,
    key_of: Action,
    tone: Tone,
    height: f32,
    shares_row: bool,
}

pub fn button(label: impl Into<String>, action: Action) -> Button {
    Button {
        label: label.into(),
        key_of: action.clone(),
        action,
        tone: Tone::Plain,
        height: 44.0,
        shares_row: false,
    }
}

impl Button {
    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn primary(self) -> Self {
        self.tone(Tone::Primary)
    }

    /// The one that Enter presses when no button has the focus.
    pub fn on_enter(self) -> Self {
        Self { key_of: Action::Confirm, ..self.primary() }
    }

    /// Lower, and as wide as the others in its row.
    pub fn compact(self) -> Self {
        Self { height: 36.0, shares_row: true, ..self }
    }

    pub fn add_to(self, parent: &mut ChildSpawnerCommands) {
        let (size, padding) = if self.shares_row { (15.0, 10.0) } else { (17.0, 15.0) };
        let mut node =
            Node { height: px(self.height), padding: px(padding).horizontal(), ..spread() };
        if self.shares_row {
            (node.flex_grow, node.column_gap) = (1.0, px(6));
        }
        parent.spawn((
            pressable(self.action, self.tone, node),
            children![
                (bold(self.label, size, self.tone.ink()), TextLayout::no_wrap()),
                keycap(self.key_of, self.tone)
            ],
        ));
    }
}

/// Shows the key for an action.
#[derive(Component)]
struct Keycap(Action);

pub fn keycap(action: Action, tone: Tone) -> impl Bundle {
    let node = Node { padding: UiRect::axes(px(6), px(3)), display: Display::None, ..default() };
    let ink = if tone == Tone::Plain { palette::MUTED } else { tone.ink() };
    let label = (bold("", 13.0, ink), TextLayout::no_wrap());
    (Keycap(action), rounded(node, 5.0), BackgroundColor(palette::KEYCAP), children![label])
}

fn setting_row(height: f32) -> Node {
    Node { height: px(height), padding: px(10).horizontal(), ..spread() }
}

/// A switch.
pub fn toggle(label: &str, knob: Knob, on: bool, size: f32) -> impl Bundle {
    let side = if on { JustifyContent::End } else { JustifyContent::Start };
    let track = Node { width: px(42), padding: px(3).all(), justify_content: side, ..default() };
    let (colour, dot) =
        if on { (palette::ACCENT, palette::INK) } else { (palette::BUTTON_LIT, palette::TEXT) };
    let switch =
        (rounded(track, 12.0), BackgroundColor(colour), children![icon(Piece::Disc, 17.0, dot)]);
    let action = Action::Adjust(knob, 1);
    let right = (row(8.0), children![keycap(action.clone(), Tone::Plain), switch]);
    (
        pressable(action, Tone::Bare, setting_row(size * 2.2)),
        children![text(label, size, palette::TEXT), right],
    )
}

/// The knob that left and right turn while this has the focus.
#[derive(Component)]
pub(super) struct Turns(pub Knob);

/// A value between two arrows. Pressing the rest of the row does `action`.
pub fn stepper(label: &str, value: String, knob: Knob, action: Action) -> impl Bundle {
    let arrow = |notches: i8| {
        let node = Node { padding: px(7).all(), ..default() };
        let turn = UiTransform::from_rotation(if notches < 0 { Rot2::PI } else { Rot2::IDENTITY });
        let icon = (icon(Piece::Arrow, 16.0, palette::TEXT), turn);
        (
            Does(Action::Adjust(knob, notches)),
            Tone::Plain,
            Hovered::default(),
            rounded(node, 8.0),
            children![icon],
        )
    };
    let room = Node { min_width: px(112), justify_content: JustifyContent::Center, ..default() };
    let value = (room, children![(bold(value, 17.0, palette::TEXT), TextLayout::no_wrap())]);
    (
        pressable(action, Tone::Bare, setting_row(38.0)),
        Turns(knob),
        children![
            text(label, 17.0, palette::TEXT),
            (row(4.0), children![arrow(-1), value, arrow(1)])
        ],
    )
}

/// The choice some notches on from `now`, going round.
pub fn cycled<T: Copy + PartialEq>(choices: &[T], now: T, by: i8) -> T {
    let index = choices.iter().position(|choice| *choice == now).unwrap_or(0) as isize;
    choices[(index + isize::from(by)).rem_euclid(choices.len() as isize) as usize]
}

/// A value that is pressed to type a new one.
pub fn typed(label: &str, value: String, action: Action) -> impl Bundle {
    let room = Node {
        min_width: px(180),
        max_width: percent(80),
        overflow: Overflow::clip(),
        min_height: px(30),
        justify_content: JustifyContent::Center,
        padding: px(10).horizontal(),
        ..row(0.0)
    };
    let value = (
        rounded(room, 8.0),
        BackgroundColor(palette::KEYCAP),
        children![(bold(value, 17.0, palette::TEXT), one_line())],
    );
    (
        pressable(action, Tone::Bare, setting_row(38.0)),
        children![text(label, 17.0, palette::TEXT), value],
    )
}

fn paint_buttons(mut buttons: Query<(&Tone, &Hovered, &mut BackgroundColor), Changed<Hovered>>) {
    for (tone, hovered, mut background) in &mut buttons {
        background.0 = match (tone, hovered.get()) {
            (Tone::Primary, false) => palette::ACCENT,
            (Tone::Primary, true) => palette::ACCENT_LIT,
            (Tone::Plain, false) | (Tone::Bare, true) => palette::BUTTON,
            (Tone::Plain, true) => palette::BUTTON_LIT,
            (Tone::Spent, _) => palette::BUTTON.with_alpha(0.45),
            (Tone::Bare, false) => Color::NONE,
        };
    }
}

fn label_keycaps(
    mut keycaps: Query<(Entity, &Keycap, &mut Node, &Children)>,
    mut texts: Query<&mut Text>,
    layers: super::focus::Layers,
    (device, situation): (Res<Device>, Situation),
) {
    for (entity, Keycap(action), node, children) in &mut keycaps {
        // Buttons behind a menu keep their labels, so that they do not change width.
        let mut context = situation.get();
        if !layers.is_in_overlay(entity) {
            context.menu = Menu::None;
        }
        let label = device.label(action, context);
        node.map_unchanged(|node| &mut node.display)
            .set_if_neq(label.map_or(Display::None, |_| Display::Flex));
        if let Ok(mut text) = texts.get_mut(children[0])
            && let Some(label) = label.filter(|label| *label != text.0)
        {
            text.0 = label.into();
        }
    }
}
