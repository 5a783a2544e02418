//! Layout that reflows. Nothing is ever scaled down, and all grows together on a large screen.

use crate::game::base::{Live, Preferences, Source, Step, keep_true};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.insert_resource(Shape::Wide).insert_resource(TextScale { factor: 1.0, is_large: false });
    app.add_systems(PreUpdate, measure_window.in_set(Step::Rules));
    app.add_systems(Update, keep_true::<Shown>.in_set(Step::Show));
    app.add_systems(Update, (reflow, show_or_hide).chain().in_set(Step::Finish).in_set(Arranging));
}

/// After this, a node's `display` says whether it is showing.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arranging;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Upright,
    /// A phone on its side, where height is scarce.
    Sideways,
    Wide,
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct TextScale {
    /// How much larger than usual text is, beyond the scale of the whole interface.
    pub factor: f32,
    /// Whether it is short of room, and so wraps where it would be cut, and makes screens scroll.
    pub is_large: bool,
}

impl Shape {
    fn of(size: Vec2) -> Self {
        match size {
            _ if size.x < size.y.max(600.0) => Self::Upright,
            _ if size.x < 1000.0 || size.y < 620.0 => Self::Sideways,
            _ => Self::Wide,
        }
    }

    /// One of three values, in the order of the shapes.
    pub fn pick<T>(self, upright: T, sideways: T, wide: T) -> T {
        match self {
            Self::Upright => upright,
            Self::Sideways => sideways,
            Self::Wide => wide,
        }
    }

    pub fn is_wide(&self) -> bool {
        *self == Self::Wide
    }

    pub fn is_narrow(&self) -> bool {
        !self.is_wide()
    }
}

#[derive(Component)]
#[require(Node)]
pub struct Reflow(Box<dyn Fn(Shape, TextScale) -> Node + Send + Sync>);

/// In place of a `Node`, for one that depends on the window's shape.
pub fn by_shape(node: impl Fn(Shape) -> Node + Send + Sync + 'static) -> Reflow {
    by_room(move |shape, _| node(shape))
}

/// For one that depends on the size of text as well.
pub(super) fn by_room(node: impl Fn(Shape, TextScale) -> Node + Send + Sync + 'static) -> Reflow {
    Reflow(Box::new(node))
}

#[derive(Component, PartialEq)]
pub struct Shown(bool);

pub fn shown<M>(source: impl Source<bool, M>) -> Live<Shown> {
    Live::new(source, Shown)
}

fn measure_window(
    window: Single<&Window>,
    preferences: Res<Preferences>,
    mut shape: ResMut<Shape>,
    scale: ResMut<UiScale>,
    mut text_scale: ResMut<TextScale>,
) {
    let size = window.size();
    // In steps, as each new size of text costs a new atlas.
    let fit = |sizes: [[f32; 2]; 3]| {
        let times = (size / Vec2::from(sizes[Shape::of(size) as usize])).min_element();
        ((times * 10.0).floor() / 10.0).max(1.0)
    };
    let wanted = fit([[430.0, 760.0], [760.0, 430.0], [1100.0, 720.0]]) * preferences.text_factor();
    // Every screen fits a phone, and so can grow whole until the window is no more to it than one.
    let whole = wanted.min(fit([[360.0, 640.0], [640.0, 360.0], [640.0, 360.0]]));
    shape.set_if_neq(Shape::of(size / whole));
    scale.map_unchanged(|scale| &mut scale.0).set_if_neq(whole);
    let is_large = preferences.text_factor() > 1.0 && shape.is_narrow();
    text_scale.set_if_neq(TextScale { factor: wanted / whole, is_large });
}

pub(super) fn reflow(
    nodes: Query<(Ref<Reflow>, &mut Node)>,
    shape: Res<Shape>,
    text: Res<TextScale>,
) {
    for (reflow, mut node) in nodes {
        if reflow.is_added() || shape.is_changed() || text.is_changed() {
            *node = reflow.0(*shape, *text);
        }
    }
}

pub(super) fn show_or_hide(nodes: Query<(&Shown, &mut Node)>) {
    for (&Shown(is_shown), node) in nodes {
        let usual =
            if node.grid_template_columns.is_empty() { Display::Flex } else { Display::Grid };
        let display = if is_shown { usual } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
}

/// Walks what is showing.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Tree<'w, 's> {
    nodes: Query<'w, 's, (&'static Node, Option<&'static Children>)>,
}

impl Tree<'_, '_> {
    /// A node and all under it that is not hidden, in reading order.
    pub fn showing(&self, root: Option<Entity>) -> impl Iterator<Item = Entity> {
        let mut pending = Vec::from_iter(root);
        std::iter::from_fn(move || {
            loop {
                let entity = pending.pop()?;
                if let Ok((node, children)) = self.nodes.get(entity)
                    && node.display != Display::None
                {
                    pending.extend(children.into_iter().flatten().rev());
                    return Some(entity);
                }
            }
        })
    }
}
