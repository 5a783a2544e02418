//! Components that follow resources, so that a widget is spawned once and stays true.
//!
//! ```ignore
//! text(|editor: &Editor| say!(rows, count = editor.rows()), 15.0, palette::TEXT)
//! ```

use bevy::prelude::*;

/// A value, or a function of up to three resources that gives one.
pub trait Source<T, Marker>: Send + Sync + 'static {
    /// `None` while a resource is missing.
    fn read(&self, world: &World) -> Option<T>;
}

impl<T: Clone + Send + Sync + 'static> Source<T, ()> for T {
    fn read(&self, _: &World) -> Option<T> {
        Some(self.clone())
    }
}

impl<T, A: Resource, F: Fn(&A) -> T + Send + Sync + 'static> Source<T, (A,)> for F {
    fn read(&self, world: &World) -> Option<T> {
        Some(self(world.get_resource()?))
    }
}

impl<T, A: Resource, B: Resource, F> Source<T, (A, B)> for F
where
    F: Fn(&A, &B) -> T + Send + Sync + 'static,
{
    fn read(&self, world: &World) -> Option<T> {
        Some(self(world.get_resource()?, world.get_resource()?))
    }
}

impl<T, A: Resource, B: Resource, C: Resource, F> Source<T, (A, B, C)> for F
where
    F: Fn(&A, &B, &C) -> T + Send + Sync + 'static,
{
    fn read(&self, world: &World) -> Option<T> {
        Some(self(world.get_resource()?, world.get_resource()?, world.get_resource()?))
    }
}

/// Gives its entity a `C`, and replaces that whenever it is out of date.
#[derive(Component)]
pub struct Live<C: Component>(Box<dyn Fn(&World) -> Option<C> + Send + Sync>);

impl<C: Component> Live<C> {
    pub fn new<T: 'static, M>(source: impl Source<T, M>, wrap: fn(T) -> C) -> Self {
        Self(Box::new(move |world| source.read(world).map(wrap)))
    }
}

/// The system behind each kind of [`Live`]. A still screen runs no frames, so asking costs little.
pub fn keep_true<C: Component + PartialEq>(
    followers: Query<(Entity, &Live<C>, Option<&C>)>,
    world: &World,
    mut commands: Commands,
) {
    for (entity, live, old) in &followers {
        if let Some(new) = live.0(world).filter(|new| old != Some(new)) {
            commands.entity(entity).try_insert(new);
        }
    }
}
