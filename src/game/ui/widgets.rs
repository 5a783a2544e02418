//! The parts that panels are made of. Sizes are in the pixels of an unscaled interface.

use super::{
    focus::{Does, Focusable},
    palette,
};
use crate::{
    game::{
        Step,
        action::{Action, Knob},
        input::{Device, Situation},
        redraw::Redraw,
        screen::Menu,
        stage::Icon,
    },
    picture::Piece,
    words::shortened,
};
use bevy::{
    picking::hover::Hovered,
    prelude::*,
    text::{FontFeatureTag, FontFeatures},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (paint_buttons, label_keycaps, cut_to_fit).in_set(Step::Finish));
}

pub fn font(size: f32, weight: FontWeight) -> TextFont {
    TextFont {
        font: FontSource::Family("Inter".into()),
        font_size: FontSize::Px(size),
        weight,
        ..default()
    }
}

pub fn text<S: Into<String>>(words: S, size: f32, colour: Color) -> (Text, TextFont, TextColor) {
    (Text::new(words), font(size, FontWeight::MEDIUM), TextColor(colour))
}

pub fn bold<S: Into<String>>(words: S, size: f32, colour: Color) -> (Text, TextFont, TextColor) {
    (Text::new(words), font(size, FontWeight::BOLD), TextColor(colour))
}

/// Bold text whose digits are all one width, so that it does not jitter as they change.
pub fn figures(size: f32, colour: Color) -> impl Bundle {
    let font_features = FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build();
    (Text::default(), TextFont { font_features, ..font(size, FontWeight::BOLD) }, TextColor(colour))
}

/// Text that may be a path or a code, with nowhere to break but between letters.
pub fn wrapping() -> TextLayout {
    TextLayout::linebreak(LineBreak::WordOrCharacter)
}

#[derive(Component)]
struct CutToFit;

/// For users' text, which is then cut with an ellipsis if its parent is too narrow for it.
pub fn one_line() -> impl Bundle {
    (CutToFit, TextLayout::no_wrap())
}

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

/// A row whose ends are pushed apart.
pub fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(12.0) }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub fn grid(columns: Vec<RepeatedGridTrack>, gap: f32) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: columns,
        row_gap: px(gap),
        column_gap: px(gap),
        ..default()
    }
}

/// Leaves some room under a text.
pub fn below(gap: f32) -> Node {
    Node { margin: UiRect::bottom(px(gap)), ..default() }
}

pub fn rounded(node: Node, radius: f32) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..node }
}

pub fn card(width: f32, padding: f32) -> (Node, BackgroundColor, BorderColor) {
    let node =
        Node { width: px(width), padding: px(padding).all(), border: px(1).all(), ..column(9.0) };
    (rounded(node, 18.0), BackgroundColor(palette::PANEL), BorderColor::all(palette::PANEL_EDGE))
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

/// Goes by the last frame's layout, and so may take a frame or two to get there.
fn cut_to_fit(
    mut texts: Query<(&mut Text, &ComputedNode, &ChildOf), (With<CutToFit>, Changed<ComputedNode>)>,
    parents: Query<&ComputedNode>,
    mut redraw: ResMut<Redraw>,
) {
    for (mut text, node, parent) in &mut texts {
        let room = parents.get(parent.parent()).map_or(0.0, |parent| parent.content_box().width());
        if room > 0.0 && node.size().x > room + 1.0 {
            let fitting = text.chars().count() as f32 * room / node.size().x;
            text.0 = shortened(&text, (fitting as usize).saturating_sub(1));
            redraw.soon();
        }
    }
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
