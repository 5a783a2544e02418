//! The lesson's screen.

use super::{
    SIDES, Watch,
    easel::Easel,
    ledger::{ledgers, name_of},
    map::map,
    verbs,
};
use crate::{
    game::{
        base::{Screen, Step, children},
        input::Verb,
        play::{Current, place_of},
        stage::{View, porthole},
        theme::palette,
        ui::{self, Area, Shape, area, button, does, shown, text},
    },
    maze::{End, Method},
    say,
    words::Phrase,
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Search), spawn_screen);
    app.add_systems(Update, place_tags.in_set(Step::Show).run_if(in_state(Screen::Search)));
}

/// Names the search under it, when there are two.
#[derive(Component)]
struct Tag(usize);

fn spawn_screen(current: Res<Current>, mut commands: Commands) {
    let [_, name] = place_of(&current);
    let seed = current.subject.recipe().map(|it| say!(seed_is, seed = it.seed().to_string()));
    let pace = |watch: &Watch| say!(lesson_pace, count = watch.steps_a_second());
    let has_room = |watch: &Watch, shape: &Shape| {
        *shape != Shape::Sideways || !watch.is_side_by_side() || watch.held.is_some()
    };
    let caption = (text(caption, 13.0, palette::MUTED), ui::wrapping(Justify::Center));
    commands.spawn((
        ui::board_frame(),
        children![
            ui::heading(Phrase::list([name].into_iter().chain(seed)), say!(lesson)),
            (area(Area::Tools), children![map(0), map(1)]),
            (area(Area::Board), children![porthole()]),
            (area(Area::Panel), children![ledgers()]),
            ui::message([2, 0, 2], (caption, shown(has_room))),
            actions(),
            (
                area(Area::Status),
                shown(Shape::is_wide),
                children![(text(pace, 14.0, palette::MUTED), TextLayout::justify(Justify::Right),)]
            ),
            ui::way_back(Screen::Maze),
            tag(SIDES[0]),
            tag(SIDES[1]),
            verbs(),
        ],
    ));
}

fn caption(watch: &Watch) -> Phrase {
    match (watch.held, watch.traces()) {
        (Some(End::Entrance), _) => say!(lesson_put_start),
        (Some(End::Exit), _) => say!(lesson_put_goal),
        _ if watch.is_over() => say!(lesson_move_ends),
        (_, [only]) => match only.method() {
            Method::Stack => say!(lesson_depth_first),
            Method::Shortest => say!(lesson_breadth_first),
            Method::AStar => say!(lesson_astar),
        },
        _ => say!(lesson_both),
    }
}

fn actions() -> impl Bundle {
    let play = |watch: &Watch| match watch.is_paused {
        _ if watch.is_over() => say!(again),
        true => say!(play),
        false => say!(pause),
    };
    let other =
        |watch: &Watch| if watch.is_side_by_side() { say!(just_one) } else { say!(compare) };
    (
        area(Area::Actions(3, 3)),
        children![
            (button(say!(step_back)), does(Verb::StepBack)),
            (ui::primary(play), does(Verb::PlayOrPause)),
            (button(say!(step)), does(Verb::Step)),
            (button(say!(slower)), does(Verb::Slower)),
            (button(say!(faster)), does(Verb::Faster)),
            (button(other), does(Verb::SideBySide)),
        ],
    )
}

fn tag(side: usize) -> impl Bundle {
    let node =
        Node { position_type: PositionType::Absolute, padding: px(6).horizontal(), ..default() };
    let name = move |watch: &Watch| name_of(watch, side);
    let is_shown = |watch: &Watch, view: &View| watch.is_side_by_side() && view.shows_everything;
    (
        (Tag(side), ui::rounded(node, 6.0), shown(is_shown), Pickable::IGNORE),
        BackgroundColor(palette::PANEL),
        children![(ui::bold(name, 12.0, palette::TEXT), TextLayout::no_wrap())],
    )
}

fn place_tags(
    tags: Query<(&Tag, &mut Node)>,
    easel: Res<Easel>,
    view: Res<View>,
    scale: Res<UiScale>,
) {
    for (&Tag(side), mut node) in tags {
        // Its foot lies on the border, so that it covers no floor.
        let corner = view.to_pixel(easel.place(side).min + Vec2::Y * 0.8) / scale.0;
        let [left, top] = (corner - Vec2::Y * 16.0).to_array().map(px);
        if (node.left, node.top) != (left, top) {
            (node.left, node.top) = (left, top);
        }
    }
}
