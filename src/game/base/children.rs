//! Bevy's `children!`, but of one type whatever it holds.
//!
//! Bevy's own has a type that spells out the whole tree below it. Spawning is compiled anew for
//! each such type, and its name is kept as well, which for whole screens comes to megabytes.

use bevy::{ecs::spawn::SpawnWith, prelude::*};

macro_rules! children_of_one_type {
    ($($child:expr),* $(,)?) => {
        $crate::game::base::parent_of(vec![$($crate::game::base::child($child)),*])
    };
}
pub(crate) use children_of_one_type as children;

/// Any bundle, waiting for its parent.
pub struct Child(Box<dyn FnOnce(&mut ChildSpawner) + Send + Sync>);

pub fn child(bundle: impl Bundle) -> Child {
    Child(Box::new(|parent| _ = parent.spawn(bundle)))
}

pub fn parent_of(children: Vec<Child>) -> impl Bundle {
    Children::spawn(SpawnWith(|parent: &mut ChildSpawner| {
        children.into_iter().for_each(|Child(spawn)| spawn(parent));
    }))
}
