//! Buttons, on Bevy's own. One either has an observer of `Activate`, or [`does`] a verb.

use super::{Says, Shape, TARGET, bold, rounded, row};
use crate::{
    game::{
        base::{Live, Sound, Source, Step, children, keep_true},
        input::{Acted, Answerers, Device, Gesture, Keymap, Panes, Usable, Verb},
        theme::{Words, font, palette},
    },
    words::Phrase,
};
use bevy::{
    picking::hover::Hovered,
    prelude::*,
    ui::{InteractionDisabled, Pressed},
    ui_widgets::{Activate, Button, observe},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(press_button);
    app.add_systems(PreUpdate, let_go.in_set(Step::Rules));
    app.add_systems(Update, (keep_true::<Tone>, keep_true::<Does>).in_set(Step::Show));
    let finish = (disable_buttons, (paint_buttons, label_keycaps, note_new_meanings)).chain();
    app.add_systems(Update, finish.in_set(Step::Finish).before(super::layout::Arranging));
}

/// Anything that can be clicked or focused.
#[derive(Component, Default)]
#[require(Hovered, Outline::new(px(0), px(0), Color::NONE))]
pub struct Control;

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The thing to do next.
    Primary,
    /// No colour of its own until it is pointed at.
    Bare,
    /// Not seen at all.
    Clear,
}

impl Tone {
    pub fn primary_if(is_primary: bool) -> Self {
        if is_primary { Self::Primary } else { Self::Plain }
    }
}

/// The button asks for a verb as its key would, shows that key, and is disabled if nothing answers.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Does(pub Verb);

pub fn does<M>(verb: impl Source<Verb, M>) -> Live<Does> {
    Live::new(verb, Does)
}

/// The button triggers an event.
pub fn triggers(event: impl for<'a> Event<Trigger<'a>: Default> + Clone) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands| commands.trigger(event.clone()))
}

/// A button whose node and content are up to the caller.
pub fn pressable<M>(tone: impl Source<Tone, M>) -> (Control, Button, Live<Tone>) {
    (Control, Button, Live::new(tone, |tone| tone))
}

pub fn button<M>(label: impl Source<Phrase, M>) -> impl Bundle {
    toned(label, Tone::Plain)
}

pub fn primary<M>(label: impl Source<Phrase, M>) -> impl Bundle {
    toned(label, Tone::Primary)
}

pub fn toned<M, N>(label: impl Source<Phrase, M>, tone: impl Source<Tone, N>) -> impl Bundle {
    let node = Node {
        min_height: px(TARGET + 2.0),
        min_width: px(TARGET),
        padding: UiRect::axes(px(8), px(3)),
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..row(8.0)
    };
    let label = (Inked, bold(label, 16.0, palette::TEXT), TextLayout::justify(Justify::Center));
    (pressable(tone), rounded(node, 10.0), children![label, keycap()])
}

/// A button's child whose colour follows the button's.
#[derive(Component)]
struct Inked;

/// Shows the key for what the nearest control above it [`does`].
#[derive(Component)]
struct Keycap;

pub fn keycap() -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(6), px(3)),
        display: Display::None,
        flex_shrink: 0.0,
        ..default()
    };
    let label = (Text::default(), font(12.0, FontWeight::BOLD), TextLayout::no_wrap());
    (Keycap, rounded(node, 5.0), BackgroundColor(palette::KEYCAP), children![label])
}

fn press_button(
    press: On<Activate>,
    buttons: Query<Option<&Does>, With<Control>>,
    answerers: Answerers,
    panes: Res<Panes>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let Ok(does) = buttons.get(press.entity) else { return };
    sounds.write(Sound::Button);
    commands.trigger(Acted);
    if let Some((asked, pane)) = does.and_then(|does| answerers.for_control(press.entity, does.0)) {
        // What a menu asks of the screen behind it is to be seen happening.
        panes
            .all()
            .take_while(|&over| over != pane)
            .for_each(|over| commands.entity(over).try_despawn());
        commands.trigger(asked);
    }
}

fn let_go(
    mut gestures: MessageReader<Gesture>,
    pressed: Query<Entity, With<Pressed>>,
    mut commands: Commands,
) {
    if gestures.read().filter(|it| matches!(it, Gesture::Cancel | Gesture::Release(_))).count() > 0
    {
        pressed.iter().for_each(|button| _ = commands.entity(button).try_remove::<Pressed>());
    }
}

fn disable_buttons(
    buttons: Query<
        (Entity, Option<&Does>, Option<&Usable>, Has<InteractionDisabled>),
        With<Control>,
    >,
    answerers: Answerers,
    mut commands: Commands,
) {
    for (button, does, usable, is_disabled) in &buttons {
        let is_answered = does.is_none_or(|does| answerers.for_control(button, does.0).is_some());
        match (is_answered && usable.is_none_or(|usable| usable.0), is_disabled) {
            (true, true) => _ = commands.entity(button).try_remove::<InteractionDisabled>(),
            (false, false) => _ = commands.entity(button).try_insert(InteractionDisabled),
            _ => {}
        }
    }
}

fn paint_buttons(
    buttons: Query<(
        &Tone,
        &Hovered,
        Has<Pressed>,
        Has<InteractionDisabled>,
        &mut BackgroundColor,
        Option<&Children>,
    )>,
    mut labels: Query<&mut TextColor, (With<Inked>, With<Says>)>,
) {
    for (tone, hovered, is_pressed, is_disabled, mut background, children) in buttons {
        let (fill, ink) = match (tone, hovered.get() || is_pressed) {
            (Tone::Clear, _) | (Tone::Bare, false) => (Color::NONE, palette::TEXT),
            _ if is_disabled => (palette::BUTTON.with_alpha(0.45), palette::FAINT),
            (Tone::Primary, false) => (palette::ACCENT, palette::INK),
            (Tone::Primary, true) => (palette::ACCENT_LIT, palette::INK),
            (Tone::Plain, false) | (Tone::Bare, true) => (palette::BUTTON, palette::TEXT),
            (Tone::Plain, true) => (palette::BUTTON_LIT, palette::TEXT),
        };
        background.set_if_neq(BackgroundColor(fill));
        if let Some(mut label) = children.and_then(|it| labels.get_mut(*it.first()?).ok()) {
            label.set_if_neq(TextColor(ink));
        }
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct Labeller<'w, 's> {
    parents: Query<'w, 's, &'static ChildOf>,
    buttons: Query<'w, 's, (Entity, &'static Does, &'static Tone)>,
    answerers: Answerers<'w, 's>,
    keymap: Res<'w, Keymap>,
    device: Res<'w, Device>,
    shape: Res<'w, Shape>,
    words: Res<'w, Words>,
}

impl Labeller<'_, '_> {
    /// None where there is no room, or where the key would not work because a menu is in the way.
    fn label(&self, keycap: Entity) -> Option<(String, Color)> {
        let mut above = self.parents.iter_ancestors(keycap).filter(|_| self.shape.is_wide());
        let (button, &Does(verb), tone) = above.find_map(|it| self.buttons.get(it).ok())?;
        let answer = self.answerers.for_control(button, verb);
        let is_behind = answer.is_some_and(|(_, pane)| pane != self.answerers.pane_of(button));
        let ink =
            if *tone == Tone::Primary && answer.is_some() { palette::INK } else { palette::MUTED };
        let key = self.keymap.label(verb, *self.device).filter(|_| !is_behind)?;
        Some((self.words.text(&key), ink))
    }
}

fn label_keycaps(
    labeller: Labeller,
    keycaps: Query<(Entity, &Children, &mut Node), With<Keycap>>,
    mut texts: Query<(&mut Text, &mut TextColor)>,
) {
    for (keycap, children, node) in keycaps {
        let label = labeller.label(keycap);
        let display = if label.is_some() { Display::Flex } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
        if let (Some((label, ink)), Ok((mut text, mut colour))) =
            (label, texts.get_mut(children[0]))
        {
            text.set_if_neq(Text(label));
            colour.set_if_neq(TextColor(ink));
        }
    }
}

fn note_new_meanings(changed: Query<(), Changed<Does>>, mut panes: ResMut<Panes>) {
    if !changed.is_empty() {
        panes.note_upheaval();
    }
}
