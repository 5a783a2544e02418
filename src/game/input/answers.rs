//! Who answers a verb. A screen spawns an entity for each verb that it has, so what a key means
//! depends only on what is showing, and this layer knows no feature.

use super::{Panes, Verb};
use crate::game::base::{Live, Source, Step, keep_true};
use bevy::{
    ecs::system::{IntoObserverSystem, SystemParam},
    prelude::*,
    ui_widgets::observe,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_true::<Usable>.in_set(Step::Show));
}

#[derive(Component)]
#[require(Node { display: Display::None, ..default() }, Reach, WhenHeld)]
pub struct Answers(Vec<Verb>);

/// When an answer is heard. The earlier kinds come first.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum Reach {
    /// Like `Pane`, but before the focus hears the key.
    Ahead,
    /// Whenever a control has the focus.
    Focus,
    /// While its own pane is on top.
    #[default]
    Pane,
    Everywhere,
}

/// What holding a key down does.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum WhenHeld {
    #[default]
    Once,
    Repeats,
    /// Once, and it changes the meaning of no other input, so many can pass in one frame.
    Streams,
}

/// An answer or a control does nothing while this is false.
#[derive(Component, PartialEq)]
pub struct Usable(pub bool);

#[derive(EntityEvent, Clone, Copy)]
pub struct Asked {
    pub entity: Entity,
    pub verb: Verb,
}

/// To spawn within a pane.
pub fn answer<M: Send + Sync + 'static>(
    verbs: impl Into<Vec<Verb>>,
    observer: impl IntoObserverSystem<Asked, M> + Sync,
) -> impl Bundle {
    (Answers(verbs.into()), observe(observer))
}

pub fn usable<M>(source: impl Source<bool, M>) -> Live<Usable> {
    Live::new(source, Usable)
}

#[derive(SystemParam)]
pub struct Answerers<'w, 's> {
    answers: Query<
        'w,
        's,
        (Entity, &'static Answers, &'static Reach, &'static WhenHeld, Option<&'static Usable>),
    >,
    parents: Query<'w, 's, &'static ChildOf>,
    panes: Res<'w, Panes>,
    focus: Res<'w, bevy::input_focus::InputFocus>,
}

impl Answerers<'_, '_> {
    /// Who takes a key that is bound to some verbs.
    pub(super) fn for_key(&self, verbs: &[Verb]) -> Option<(Asked, WhenHeld)> {
        let reaches = [Reach::Ahead, Reach::Focus, Reach::Pane, Reach::Everywhere];
        let mut reaches =
            reaches.into_iter().filter(|&reach| reach != Reach::Focus || self.has_focus());
        reaches.find_map(|reach| {
            verbs.iter().find_map(|&verb| self.find(verb, reach, self.panes.top()))
        })
    }

    pub(super) fn has_focus(&self) -> bool {
        self.focus.get().is_some_and(|focused| self.parents.contains(focused))
    }

    /// Who takes a verb from a control, and the pane that they are in. A dialog's controls can ask
    /// the screen behind it.
    pub fn for_control(&self, control: Entity, verb: Verb) -> Option<(Asked, Entity)> {
        let own = self.pane_of(control);
        let in_pane = |pane| {
            let find = |reach| self.find(verb, reach, Some(pane));
            Some((find(Reach::Pane).or_else(|| find(Reach::Ahead))?.0, pane))
        };
        (self.panes.all().skip_while(|&pane| pane != own).find_map(in_pane))
            .or_else(|| Some((self.find(verb, Reach::Everywhere, None)?.0, own)))
    }

    pub fn pane_of(&self, entity: Entity) -> Entity {
        self.parents.root_ancestor(entity)
    }

    fn find(&self, verb: Verb, wanted: Reach, pane: Option<Entity>) -> Option<(Asked, WhenHeld)> {
        self.answers.iter().find_map(|(entity, Answers(verbs), &reach, &when_held, usable)| {
            let is_heard = reach == wanted
                && verbs.contains(&verb)
                && usable.is_none_or(|usable| usable.0)
                && (matches!(reach, Reach::Focus | Reach::Everywhere)
                    || Some(self.pane_of(entity)) == pane);
            is_heard.then_some((Asked { entity, verb }, when_held))
        })
    }
}
