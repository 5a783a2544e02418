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

use super::{Capitals, Shape, bold, button, by_shape, centred, column, does, grid, one_line, row};
use crate::{
    game::{
        base::{Go, OnScreen, Screen, Source},
        input::{Asked, Pane, Verb, answer},
        theme::palette,
    },
    say,
    words::Phrase,
};
use bevy::prelude::*;

#[derive(Clone, Copy)]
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
    (Pane::Board, OnScreen, by_shape(frame))
}

/// The root of a screen whose arrow keys move the focus.
pub fn page_frame() -> impl Bundle {
    (Pane::Controls, OnScreen, by_shape(frame))
}

fn frame(shape: Shape) -> Node {
    let auto = GridTrack::auto::<RepeatedGridTrack>;
    let rest = || {
        GridTrack::minmax(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Fraction(1.0))
    };
    let (columns, rows) = match shape {
        Shape::Upright => (vec![rest()], vec![auto(), auto(), rest(), RepeatedGridTrack::auto(4)]),
        Shape::Sideways => (
            vec![auto(), rest(), GridTrack::px(284.0)],
            vec![auto(), auto(), rest(), auto(), auto()],
        ),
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
        ..default()
    }
}

/// A node that has its place in the frame, and lays out its children to suit it.
pub fn area(area: Area) -> impl Bundle {
    by_shape(move |shape| {
        let [(row, rows), (column, columns)] = area.place(shape);
        let (grid_row, grid_column) =
            (GridPlacement::start_span(row, rows), GridPlacement::start_span(column, columns));
        Node { grid_row, grid_column, min_width: px(0), ..area.node(shape) }
    })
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
                width: px(shape.pick(80, 80, 112)),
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

pub fn heading<M, N>(kicker: impl Source<Phrase, M>, title: impl Source<Phrase, N>) -> impl Bundle {
    (
        area(Area::Heading),
        children![
            (bold(kicker, 13.0, palette::KICKER), Capitals, one_line()),
            (bold(title, 25.0, palette::TEXT), one_line(), super::access::Title),
        ],
    )
}

/// The corner's button for a screen that is left by going back to another.
pub fn way_back(to: Screen) -> impl Bundle {
    let go = move |_: On<Asked>, mut commands: Commands| commands.trigger(Go(to));
    let back = (button(say!(back)), does(Verb::Back));
    (area(Area::Corner), children![back, answer([Verb::Back, Verb::Leave], go)])
}
