//! Columns that scroll: by the wheel, by a drag, by a press on their bar, and by the arrow keys.

use super::column;
use crate::game::{
    base::{Redraw, Step, children, rect_of},
    input::SLOP,
    theme::palette,
};
use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui::{IgnoreScroll, Pressed},
    ui_widgets::ScrollArea,
};

/// How near to its right edge a press turns a page of a column.
const BAR_WIDTH: f32 = 24.0;
/// Around a column, for the focus ring. No more than this out of sight is nothing to scroll to.
const MARGIN: f32 = 6.0;
/// How much of what is in sight a page is.
const PAGE: f32 = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource::<HasDragged>();
    app.add_observer(begin_press).add_observer(drag_to_scroll).add_observer(press_bar);
    app.add_systems(Update, (add_thumbs, place_thumbs).in_set(Step::Finish));
}

#[derive(Component)]
struct Thumb;

/// Whether the press under way has scrolled something.
#[derive(Resource, Default)]
struct HasDragged(bool);

/// Its padding leaves room for the focus ring, and for the bar.
pub fn scrolling(content: impl Bundle) -> impl Bundle {
    let margin = UiRect { right: px(-12), ..px(-MARGIN).all() };
    let padding = UiRect { right: px(12), ..px(MARGIN).all() };
    let window =
        Node { overflow: Overflow::scroll_y(), min_height: px(0), flex_grow: 1.0, ..column(0.0) };
    // The sheet keeps its content from shrinking to fit.
    let sheet = Node { flex_shrink: 0.0, flex_grow: 1.0, padding, ..column(0.0) };
    (ScrollArea, Node { margin, ..window }, children![(sheet, children![content])])
}

/// How far an area can scroll in all, if it can.
fn range(node: &Node, area: &ComputedNode) -> Option<f32> {
    let hidden = (area.content_size().y - area.size().y) * area.inverse_scale_factor();
    (node.overflow.y == OverflowAxis::Scroll && hidden > MARGIN + 1.0).then_some(hidden)
}

#[derive(SystemParam)]
pub(super) struct Scroller<'w, 's> {
    areas: Query<'w, 's, (&'static Node, &'static mut ScrollPosition), With<ScrollArea>>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
    redraw: ResMut<'w, Redraw>,
}

impl Scroller<'_, '_> {
    /// In the pixels of an unscaled interface, like every length here.
    fn place(&self, entity: Entity) -> Rect {
        let unscaled = |place @ (node, _): (&ComputedNode, _)| {
            rect_of(place, node.inverse_scale_factor().recip())
        };
        self.places.get(entity).map_or_default(unscaled)
    }

    fn range(&self, area: Entity) -> Option<f32> {
        range(self.areas.get(area).ok()?.0, self.places.get(area).ok()?.0)
    }

    /// Gives how far it went.
    fn scroll(&mut self, area: Entity, by: f32) -> f32 {
        let (Some(range), Ok((_, mut position))) = (self.range(area), self.areas.get_mut(area))
        else {
            return 0.0;
        };
        let from = position.y.clamp(0.0, range);
        position.y = (from + by).clamp(0.0, range);
        self.redraw.soon();
        (position.y - from).abs()
    }

    /// Gives whether that brought more into sight than a margin.
    fn turn_page(&mut self, area: Entity, way: f32) -> bool {
        self.scroll(area, way * PAGE * self.place(area).height()) > SLOP
    }

    fn holds(&self, area: Entity, entity: Entity) -> bool {
        self.parents.iter_ancestors(entity).any(|it| it == area)
    }

    /// Where an arrow key would take the focus past text that is out of sight, this shows the text
    /// instead, and says so. `showing` is all of the pane, and `controls` what can have the focus.
    pub fn reads_on(
        &mut self,
        way: f32,
        focus: Entity,
        next: Option<Entity>,
        showing: &[Entity],
        controls: &[Entity],
    ) -> bool {
        let areas: Vec<_> =
            showing.iter().rev().copied().filter(|&it| self.range(it).is_some()).collect();
        areas.into_iter().any(|area| {
            let [own, seen] = [focus, area].map(|it| self.place(it));
            let is_cut =
                if way > 0.0 { own.max.y > seen.max.y + 1.0 } else { own.min.y < seen.min.y - 1.0 };
            let has_more = match self.holds(area, focus) {
                true => is_cut || next.is_none_or(|next| !self.holds(area, next)),
                false => !controls.iter().any(|&it| self.holds(area, it)),
            };
            has_more && self.turn_page(area, way)
        })
    }
}

fn begin_press(_: On<PointerPress>, mut has_dragged: ResMut<HasDragged>) {
    has_dragged.0 = false;
}

fn drag_to_scroll(
    mut drag: On<PointerDrag>,
    mut scroller: Scroller,
    pressed: Query<Entity, With<Pressed>>,
    scale: Res<UiScale>,
    mut has_dragged: ResMut<HasDragged>,
    mut commands: Commands,
) {
    if scroller.range(drag.entity).is_some() && drag.distance.y.abs() > SLOP {
        let went = scroller.scroll(drag.entity, -drag.delta.y / scale.0);
        drag.propagate(went == 0.0);
        has_dragged.0 = true;
        pressed.iter().for_each(|button| _ = commands.entity(button).try_remove::<Pressed>());
    }
}

/// The upper half goes up and the lower half down, so that nothing has to be dragged.
fn press_bar(
    mut click: On<PointerClick>,
    mut scroller: Scroller,
    scale: Res<UiScale>,
    has_dragged: Res<HasDragged>,
) {
    let (at, seen) = (click.pointer.position / scale.0, scroller.place(click.entity));
    if !has_dragged.0 && at.x > seen.max.x - BAR_WIDTH {
        let has_turned = scroller.turn_page(click.entity, (at.y - seen.center().y).signum());
        click.propagate(!has_turned);
    }
}

fn add_thumbs(areas: Query<Entity, Added<ScrollArea>>, mut commands: Commands) {
    for area in areas {
        let node =
            Node { position_type: PositionType::Absolute, right: px(2), width: px(4), ..default() };
        let thumb = (Thumb, node, BackgroundColor(palette::MUTED), IgnoreScroll(BVec2::TRUE));
        commands.entity(area).queue_silenced(|mut area: EntityWorldMut| _ = area.with_child(thumb));
    }
}

fn place_thumbs(
    thumbs: Query<(&ChildOf, &mut Node), With<Thumb>>,
    areas: Query<(&Node, &ComputedNode), Without<Thumb>>,
) {
    for (parent, mut thumb) in thumbs {
        let Ok((node, area)) = areas.get(parent.parent()) else { continue };
        let (seen, whole) = (area.size.y, area.content_size.y.max(1.0));
        let has_more = range(node, area).is_some();
        let place = [area.scroll_position.y, if has_more { seen } else { 0.0 }];
        let [top, height] = place.map(|length| percent(100.0 * length / whole));
        if (thumb.top, thumb.height) != (top, height) {
            (thumb.top, thumb.height) = (top, height);
        }
    }
}
