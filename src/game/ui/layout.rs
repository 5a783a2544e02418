//! Layout that reflows. Nothing is ever scaled down, and all grows together on a large screen.

use crate::game::base::{Live, Redraw, Source, Step, keep_true};
use bevy::{prelude::*, ui::Pressed, ui_widgets::ScrollArea};

/// How far a finger moves before it is scrolling and no longer pressing, in logical pixels.
const SLOP: f32 = 10.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Shape::Wide).add_observer(drag_to_scroll);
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

impl Shape {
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
pub struct Reflow(Box<dyn Fn(Shape) -> Node + Send + Sync>);

/// In place of a `Node`, for one that depends on the window's shape.
pub fn by_shape(node: impl Fn(Shape) -> Node + Send + Sync + 'static) -> Reflow {
    Reflow(Box::new(node))
}

#[derive(Component, PartialEq)]
pub struct Shown(bool);

pub fn shown<M>(source: impl Source<bool, M>) -> Live<Shown> {
    Live::new(source, Shown)
}

fn measure_window(window: Single<&Window>, mut shape: ResMut<Shape>, scale: ResMut<UiScale>) {
    let size = window.size();
    shape.set_if_neq(match size {
        _ if size.x < size.y.max(600.0) => Shape::Upright,
        _ if size.x < 1000.0 || size.y < 620.0 => Shape::Sideways,
        _ => Shape::Wide,
    });
    let usual =
        shape.pick(Vec2::new(430.0, 760.0), Vec2::new(760.0, 430.0), Vec2::new(1100.0, 720.0));
    // In steps, as each new size of text costs a new atlas.
    let fit = ((size / usual).min_element() * 10.0).floor() / 10.0;
    scale.map_unchanged(|scale| &mut scale.0).set_if_neq(fit.max(1.0));
}

fn reflow(mut nodes: Query<(Ref<Reflow>, &mut Node)>, shape: Res<Shape>) {
    for (reflow, mut node) in nodes.iter_mut().filter(|(it, _)| it.is_added() || shape.is_changed())
    {
        *node = reflow.0(*shape);
    }
}

fn show_or_hide(nodes: Query<(&Shown, &mut Node)>) {
    for (&Shown(is_shown), node) in nodes {
        let usual =
            if node.grid_template_columns.is_empty() { Display::Flex } else { Display::Grid };
        let display = if is_shown { usual } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
}

fn drag_to_scroll(
    drag: On<PointerDrag>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
    pressed: Query<Entity, With<Pressed>>,
    scale: Res<UiScale>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let Ok((node, mut position)) = areas.get_mut(drag.entity) else { return };
    let range = (node.content_size().y - node.size().y) * node.inverse_scale_factor();
    if range > 0.0 && drag.distance.y.abs() > SLOP {
        position.y = (position.y - drag.delta.y / scale.0).clamp(0.0, range);
        pressed.iter().for_each(|button| _ = commands.entity(button).try_remove::<Pressed>());
        redraw.soon();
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
