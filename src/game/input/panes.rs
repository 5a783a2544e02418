//! The stack of what is showing: a screen, and any dialogs over it. Input goes to the top one.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Panes>().add_observer(push).add_observer(pop);
}

/// The root of a screen or a dialog. It says what the arrow keys work there.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Board,
    Controls,
}

#[derive(Resource, Default)]
pub struct Panes {
    stack: Vec<(Entity, Pane)>,
    /// Counts the times that what lies under the pointer may have become something else.
    pub(super) upheavals: usize,
}

impl Panes {
    pub fn note_upheaval(&mut self) {
        self.upheavals += 1;
    }

    /// From the top down.
    pub fn all(&self) -> impl Iterator<Item = Entity> {
        self.stack.iter().rev().map(|&(entity, _)| entity)
    }

    pub fn top(&self) -> Option<Entity> {
        self.all().next()
    }

    pub fn dialogs(&self) -> usize {
        self.stack.len().saturating_sub(1)
    }

    /// Whether a board is showing with nothing over it.
    pub fn is_on_board(&self) -> bool {
        matches!(self.stack.last(), Some((_, Pane::Board)))
    }
}

fn push(add: On<Add<Pane>>, kinds: Query<&Pane>, mut panes: ResMut<Panes>, mut commands: Commands) {
    commands.entity(add.entity).try_insert(GlobalZIndex(panes.stack.len() as i32));
    panes.stack.extend(kinds.get(add.entity).map(|&kind| (add.entity, kind)));
    panes.note_upheaval();
}

fn pop(remove: On<Remove<Pane>>, mut panes: ResMut<Panes>) {
    panes.stack.retain(|&(entity, _)| entity != remove.entity);
    panes.note_upheaval();
}
