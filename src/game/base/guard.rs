//! Holds back whatever would lose unsaved work, until the author has been asked.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Unsaved {
    /// Whether there is work to lose. The editor keeps this true.
    pub is_at_risk: bool,
    held: Option<Box<dyn FnOnce(&mut World) + Send + Sync>>,
}

/// Something is being held back. Whoever asks the author then queues [`release_held`], or does not.
#[derive(Event)]
pub struct AskToSave;

/// A command that triggers an event as soon as that loses nothing.
pub fn once_safe(event: impl for<'a> Event<Trigger<'a>: Default>) -> impl FnOnce(&mut World) {
    move |world| {
        let mut unsaved = world.resource_mut::<Unsaved>();
        unsaved.held = Some(Box::new(|world| world.trigger(event)));
        if unsaved.is_at_risk { world.trigger(AskToSave) } else { release_held(world) }
    }
}

/// A command that lets through what was held back.
pub fn release_held(world: &mut World) {
    if let Some(held) = world.resource_mut::<Unsaved>().held.take() {
        held(world);
    }
}
