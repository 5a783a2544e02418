//! The grid that every screen is laid out on. A screen spawns the areas that it needs.
//!
//! ```text
//! Upright            Sideways                       Wide
//! Heading  Corner    Tools │ Board │ Heading Corner   Heading   Status  Corner
//! Status                   │       │ Status           Tools │ Board   │ Panel
//! Board                    │       │ Panel                  │ Message │
//! Tools                    │       │ Message                │ Actions │
//! Panel                    │       │ Actions
//! Message
//! Actions
//! ```
//!
//! With large text the whole frame scrolls.

use super::{Shape, TextScale, centred, column, grid, layout::by_room, row};
use crate::game::{
    base::{OnScreen, Step},
    input::Pane,
};
use bevy::{prelude::*, ui::IgnoreScroll, ui_widgets::ScrollArea};

/// Text that is larger than this leaves a title no room beside the corner's button.
const CROWDED: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_drag).add_observer(keep_wheel);
    app.add_systems(Update, pin_areas.in_set(Step::Finish));
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(IgnoreScroll)]
pub enum Area {
    Heading,
    /// One button, to the menu or back.
    Corner,
    Status,
    Tools,
    Board,
    /// All under the heading, for a screen that has no board.
    Page,
    Panel,
    Message,
    /// A row of buttons that keep their places: so many on a phone, and so many on a wide screen.
    Actions(u16, u16),
}

/// The root of a screen whose arrow keys work its board.
pub fn board_frame() -> impl Bundle {
    (Pane::Board, OnScreen, ScrollArea, by_room(frame))
}

/// The root of a screen whose arrow keys move the focus.
pub fn page_frame() -> impl Bundle {
    (Pane::Controls, OnScreen, ScrollArea, by_room(frame))
}

fn frame(shape: Shape, text: TextScale) -> Node {
    use MinTrackSizingFunction::{Auto, Px, Vh};
    let auto = GridTrack::auto::<RepeatedGridTrack>;
    let at_least = |least| GridTrack::minmax(least, MaxTrackSizingFunction::Fraction(1.0));
    let rest = || at_least(Px(0.0));
    let (line, middle): (RepeatedGridTrack, _) = match text.is_large {
        true => (GridTrack::max_content(), at_least(shape.pick(Vh(40.0), Auto, Auto))),
        false => (auto(), rest()),
    };
    let lines = |after| [vec![line.clone(); 2], vec![middle], vec![line.clone(); after]].concat();
    let (columns, rows) = match shape {
        Shape::Upright => (vec![rest()], lines(4)),
        Shape::Sideways => (vec![auto(), rest(), GridTrack::px(284.0)], lines(2)),
        Shape::Wide => {
            (vec![auto(), rest(), auto()], vec![GridTrack::px(78.0), rest(), auto(), auto()])
        }
    };
    let (across, down) = shape.pick((14, 14), (12, 10), (36, 26));
    Node {
        display: Display::Grid,
        grid_template_columns: columns,
        grid_template_rows: rows,
        width: percent(100),
        height: percent(100),
        padding: UiRect::axes(px(across), px(down)),
        overflow: if text.is_large { Overflow::scroll_y() } else { Overflow::visible() },
        ..default()
    }
}

/// A node that has its place in the frame, and lays out its children to suit it.
pub fn area(area: Area) -> impl Bundle {
    let node = by_room(move |shape, text| {
        let [(row, rows), (column, columns)] = area.place(shape);
        let (grid_row, grid_column) =
            (GridPlacement::start_span(row, rows), GridPlacement::start_span(column, columns));
        let node = Node { grid_row, grid_column, min_width: px(0), ..area.node(shape) };
        if text.is_large { area.around_large_text(node, shape, text) } else { node }
    });
    (area, node)
}

fn pin_areas(areas: Query<(&Area, &mut IgnoreScroll)>, shape: Res<Shape>) {
    for (area, pin) in areas {
        pin.map_unchanged(|pin| &mut pin.0.y).set_if_neq(area.is_pinned(*shape));
    }
}

/// A swipe on the board is a move, and the wheel there zooms.
fn keep_drag(mut drag: On<PointerDrag>, areas: Query<&Area>) {
    if areas.get(drag.entity) == Ok(&Area::Board) {
        drag.propagate(false);
    }
}

fn keep_wheel(mut wheel: On<PointerScroll>, areas: Query<&Area>) {
    if areas.get(wheel.entity) == Ok(&Area::Board) {
        wheel.propagate(false);
    }
}

impl Area {
    /// Its first row and how many it spans, and the same for columns.
    fn place(self, shape: Shape) -> [(i16, u16); 2] {
        let upright = |row| [(row, 1), (1, 1)];
        let beside = |row| [(row, 1), (3, 1)];
        match self {
            Self::Heading | Self::Corner => shape.pick(upright(1), beside(1), [(1, 1), (1, 3)]),
            Self::Status => shape.pick(upright(2), beside(2), [(1, 1), (1, 3)]),
            Self::Board => shape.pick(upright(3), [(1, 5), (2, 1)], [(2, 1), (2, 1)]),
            Self::Page => shape.pick(upright(3), [(1, 5), (1, 2)], [(2, 1), (1, 3)]),
            Self::Tools => shape.pick(upright(4), [(1, 5), (1, 1)], [(2, 1), (1, 1)]),
            Self::Panel => shape.pick(upright(5), beside(3), [(2, 3), (3, 1)]),
            Self::Message => shape.pick(upright(6), beside(4), [(3, 1), (1, 2)]),
            Self::Actions(..) => shape.pick(upright(7), beside(5), [(4, 1), (1, 2)]),
        }
    }

    /// Whether it stays put while what is beside it scrolls.
    fn is_pinned(self, shape: Shape) -> bool {
        shape == Shape::Sideways && matches!(self, Self::Board | Self::Page)
    }

    fn around_large_text(self, node: Node, shape: Shape, text: TextScale) -> Node {
        let corner = 32.0 + 48.0 * text.factor;
        match self {
            Self::Heading if text.factor > CROWDED => Node { margin: px(50).top(), ..node },
            Self::Heading => Node { margin: px(corner + 8.0).right(), ..node },
            Self::Corner => Node { width: px(corner), max_width: px(corner), ..node },
            Self::Tools if shape == Shape::Sideways => {
                Node { justify_content: JustifyContent::Start, ..node }
            }
            Self::Panel => Node { min_height: Val::Auto, max_height: vh(60), ..node },
            _ if self.is_pinned(shape) => {
                Node { height: vh(93), align_self: AlignSelf::Start, ..node }
            }
            _ => node,
        }
    }

    fn node(self, shape: Shape) -> Node {
        let (end, start) = (JustifySelf::End, AlignSelf::Start);
        match self {
            Self::Heading => Node {
                margin: px(shape.pick(88, 88, 500)).right(),
                min_height: px(50),
                align_items: AlignItems::Start,
                overflow: Overflow::clip_x(),
                ..column(0.0)
            },
            Self::Corner => Node {
                justify_self: end,
                align_self: start,
                width: px(shape.pick(80, 80, 124)),
                ..column(0.0)
            },
            Self::Status if shape.is_wide() => {
                Node { justify_self: end, width: px(366), margin: px(132).right(), ..column(2.0) }
            }
            Self::Status => Node { margin: px(shape.pick(6, 2, 0)).top(), ..column(2.0) },
            Self::Board => Node {
                min_height: px(0),
                margin: shape.pick(px(-10).horizontal(), px(8).right(), default()),
                ..default()
            },
            Self::Page => Node {
                min_height: px(0),
                margin: shape.pick(px(8).vertical(), px(14).right(), px(6).vertical()),
                ..column(0.0)
            },
            Self::Tools if shape == Shape::Upright => centred(row(8.0)),
            Self::Tools => centred(column(8.0)),
            Self::Panel => Node {
                min_height: px(0),
                max_height: shape.pick(vh(50), Val::Auto, Val::Auto),
                margin: shape.pick(px(4).top(), px(4).vertical(), px(16).left()),
                ..column(8.0)
            },
            Self::Message => Node { padding: px(4).vertical(), ..column(0.0) },
            Self::Actions(_, slots) if shape.is_wide() => Node {
                width: percent(100),
                max_width: px(172 * slots),
                justify_self: JustifySelf::Center,
                ..grid(slots, 10.0)
            },
            Self::Actions(slots, _) => grid(slots, 8.0),
        }
    }
}
