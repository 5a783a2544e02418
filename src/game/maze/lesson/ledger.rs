//! What a search holds as it works: its totals, the tile in hand, and its stack or queue.

use super::{SIDES, Watch};
use crate::{
    game::{
        base::children,
        input::Verb,
        theme::palette,
        ui::{self, Shape, TextScale, Told, Tone, bold, by_shape, does, shown, text},
    },
    grid::Dir,
    maze::{Method, Trace},
    say,
    words::Phrase,
};
use bevy::{
    ecs::spawn::SpawnableList,
    prelude::*,
    ui_widgets::{Activate, observe},
};

/// How many tiles of a stack or a queue are listed, where there is room.
const LISTED: usize = 10;

pub fn name_of(watch: &Watch, side: usize) -> Phrase {
    watch.traces().get(side).map_or_default(|it| say!(search_name, method = it.method().id()))
}

pub fn ledgers() -> impl Bundle {
    let both = by_shape(|shape| match shape {
        Shape::Wide => Node { column_gap: px(10), ..default() },
        _ => ui::column(4.0),
    });
    let change_second = |_: On<Activate>, mut watch: ResMut<Watch>| watch.change_search(SIDES[1]);
    let second =
        (ledger(SIDES[1], observe(change_second)), shown(|it: &Watch| it.is_side_by_side()));
    ui::scrolling((both, children![ledger(SIDES[0], does(Verb::OtherSearch)), second]))
}

/// `change` makes a button of the search's name.
fn ledger(side: usize, change: impl Bundle) -> impl Bundle {
    let about = move |tell: fn(&Trace) -> Phrase| {
        move |watch: &Watch| watch.traces().get(side).map_or_default(tell)
    };
    let name = by_shape(|shape| {
        let min_width = if shape.is_wide() { Val::Auto } else { px(128) };
        let node = Node { min_width, min_height: px(ui::TARGET), flex_shrink: 0.0, ..ui::spread() };
        ui::rounded(Node { padding: px(8).horizontal(), column_gap: px(2), ..node }, 10.0)
    });
    let name = (
        (ui::pressable(Tone::Plain), name, change),
        children![
            (bold(move |it: &Watch| name_of(it, side), 15.0, palette::TEXT), TextLayout::no_wrap()),
            (ui::row(4.0), children![ui::keycap(), ui::arrow(Dir::Right, 12.0, palette::KICKER)]),
        ],
    );
    let facts = by_shape(|shape| match shape {
        Shape::Wide => Node { min_height: px(54), ..ui::column(0.0) },
        _ => Node { flex_basis: px(130), flex_grow: 1.0, ..ui::column(0.0) },
    });
    let when = |is_over: bool| {
        shown(move |it: &Watch| it.traces().get(side).map(Trace::is_over) == Some(is_over))
    };
    let facts = (
        facts,
        children![
            text(about(totals), 13.0, palette::MUTED),
            (bold(about(in_hand), 13.0, palette::TEXT), when(false)),
            (bold(about(outcome), 13.0, palette::TEXT), when(true), Told),
        ],
    );
    let head = by_shape(|shape| match shape {
        Shape::Wide => ui::column(8.0),
        _ => Node { flex_wrap: FlexWrap::Wrap, ..ui::row(8.0) },
    });
    let card = by_shape(|shape| match shape {
        Shape::Wide => Node { width: px(186), ..ui::card(10.0) },
        _ => ui::column(3.0),
    });
    let label = (
        bold(about(holding), 13.0, palette::KICKER),
        TextLayout::no_wrap(),
        Node { margin: px(3).all().with_left(px(0)), ..default() },
    );
    let list = by_shape(|shape| match shape {
        Shape::Wide => ui::column(3.0),
        _ => Node { flex_wrap: FlexWrap::Wrap, row_gap: px(3), ..ui::row(3.0) },
    });
    (
        card,
        children![
            (head, children![name, facts]),
            (list, Children::spawn((Spawn(label), chips(side))))
        ],
    )
}

fn totals(trace: &Trace) -> Phrase {
    let (pushes, pops) = trace.totals();
    say!(search_totals, method = trace.method().id(), pushes = pushes, pops = pops)
}

fn in_hand(trace: &Trace) -> Phrase {
    say!(search_in_hand, pos = trace.in_hand().to_string())
}

fn outcome(trace: &Trace) -> Phrase {
    match trace.route() {
        Some(route) => say!(search_found, count = route.len()),
        None if trace.is_over() => say!(search_failed),
        None => Phrase::blank(),
    }
}

fn holding(trace: &Trace) -> Phrase {
    let (pushes, pops) = trace.totals();
    say!(search_holding, method = trace.method().id(), count = pushes - pops)
}

/// How many tiles are listed. On a phone that is as many of the longest as fit beside their label.
fn listed(watch: &Watch, side: usize, shape: Shape, text: TextScale) -> usize {
    let has_costs = watch.traces().get(side).is_some_and(|it| it.method() == Method::AStar);
    let letters = watch.maze().size().last().to_string().len() * if has_costs { 2 } else { 1 };
    let fitting = shape.pick(240.0, 195.0, 0.0) / text.factor / (13.0 + 7.5 * letters as f32);
    if shape.is_wide() { LISTED } else { (fitting as usize).max(2) }
}

/// The next tile comes first.
fn chips(side: usize) -> impl SpawnableList<ChildOf> {
    let chip = move |place: usize| {
        let entry = move |watch: &Watch| {
            let trace = watch.traces().get(side)?;
            let (pos, steps) = trace.waiting().nth(place)?;
            let (to_go, method) = (pos.distance(watch.maze().exit()), trace.method());
            Some(match method {
                Method::AStar => {
                    say!(search_cost, pos = pos.to_string(), steps = steps as usize, to_go = to_go)
                }
                _ => Phrase::verbatim(pos),
            })
        };
        let node = Node { padding: UiRect::axes(px(5), px(3)), ..default() };
        let (fill, ink) = match place {
            0 => (palette::ACCENT, palette::INK),
            _ => (palette::BUTTON, palette::TEXT),
        };
        (
            (ui::rounded(ui::centred(node), 5.0), BackgroundColor(fill)),
            shown(move |watch: &Watch, shape: &Shape, text: &TextScale| {
                place < listed(watch, side, *shape, *text) && entry(watch).is_some()
            }),
            children![ui::figures(move |it: &Watch| entry(it).unwrap_or_default(), 13.0, ink)],
        )
    };
    SpawnIter((0..LISTED).map(chip))
}
