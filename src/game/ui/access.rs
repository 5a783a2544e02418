//! What a screen adds for those who do not see it: names for what has no words, and announcements.

use super::{Does, Says, Tone, Unfocusable, layout::Tree, pressable};
use crate::{
    game::{
        base::{Live, Source, Step, Tell, keep_true},
        input::{Panes, Verb},
        platform::{Arrival, Reading},
        theme::Words,
    },
    words::Phrase,
};
use bevy::{input_focus::InputFocus, prelude::*};

pub fn plugin(app: &mut App) {
    app.add_observer(announce).add_observer(return_to_board);
    app.add_systems(Update, keep_true::<Named>.in_set(Step::Show));
    app.add_systems(PostUpdate, tell_changes.in_set(Telling));
}

/// Where the texts that are [`Told`] are announced.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Telling;

#[derive(Component, PartialEq)]
pub struct Named(pub Phrase);

/// The name of a control whose first text is not that, or the words for a picture. On a text, what
/// is read in place of it.
pub fn named<M>(name: impl Source<Phrase, M>) -> Live<Named> {
    Live::new(name, Named)
}

/// The text that names a screen or a dialog.
#[derive(Component)]
#[require(Told)]
pub struct Title;

/// A text that is announced whenever it changes, as soon as it is showing.
#[derive(Component, Default)]
#[require(Untold)]
pub struct Told;

#[derive(Component, Default)]
pub struct Untold(bool);

/// It is on or off by itself. Any other control that can be chosen is one of several.
#[derive(Component)]
pub struct Switch;

/// A pane that lies over a board, and whose arrow keys work on that.
#[derive(Component)]
pub struct OverBoard;

#[derive(Component)]
pub struct Unseen;

/// A text for screen readers alone.
pub fn unseen<M>(name: impl Source<Phrase, M>) -> impl Bundle {
    let node = Node { position_type: PositionType::Absolute, ..super::square(super::TARGET) };
    (Unseen, named(name), node, Pickable::IGNORE)
}

/// A button for screen readers alone, which on a phone have no keys to press.
pub fn unseen_button(name: Phrase, verb: Verb) -> impl Bundle {
    (unseen(name), pressable(Tone::Clear), Does(verb), Unfocusable)
}

fn announce(tell: On<Tell>, words: Res<Words>, mut reading: ResMut<Reading>) {
    let text = words.text(&tell.0);
    if !text.is_empty() {
        reading.tell(text);
    }
}

fn tell_changes(
    mut texts: Query<(Option<Ref<Named>>, Option<Ref<Says>>, &mut Untold)>,
    tree: Tree,
    panes: Res<Panes>,
    mut commands: Commands,
) {
    for (named, says, mut untold) in &mut texts {
        untold.0 |= named.map_or(says.is_some_and(|it| it.is_changed()), |it| it.is_changed());
    }
    for entity in tree.showing(panes.top()) {
        if let Ok((named, says, mut untold)) = texts.get_mut(entity)
            && std::mem::take(&mut untold.0)
            && let Some(phrase) = named.map(|it| it.0.clone()).or(says.map(|it| it.0.clone()))
        {
            commands.trigger(Tell(phrase));
        }
    }
}

fn return_to_board(arrival: On<Arrival>, panes: Res<Panes>, mut focus: ResMut<InputFocus>) {
    if matches!(*arrival, Arrival::Focus(pane) if panes.top() == Some(pane) && panes.is_on_board())
    {
        focus.clear();
    }
}
