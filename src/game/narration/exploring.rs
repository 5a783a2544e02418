//! A frame that goes over the board and tells each square. The game waits meanwhile.

use super::Open;
use crate::{
    game::{
        base::{OnScreen, Sound, Step, Tell, children, middle, square_at},
        input::{Asked, Pane, Verb, WhenHeld, answer},
        stage::{Layer, Stage, View, handles, piece, place},
        theme::palette,
        ui::{self, CARD, OverBoard, Unfocusable, button, does},
    },
    grid::Pos,
    picture::Piece,
    say,
    words::Phrase,
};
use bevy::{prelude::*, ui_widgets::observe};

pub fn plugin(app: &mut App) {
    app.init_resource::<Explorer>().add_observer(take_frame_away);
    // After whatever else the camera follows.
    app.add_systems(Update, follow_frame.after(Step::Animate).before(Step::Show));
}

#[derive(Resource, Default)]
pub struct Explorer {
    pos: Pos,
    /// What was last found.
    finding: Phrase,
}

impl Explorer {
    fn find(&mut self, finding: Option<Phrase>, commands: &mut Commands) {
        self.finding = finding.unwrap_or_default();
        commands.trigger(Tell(self.finding.clone()));
    }

    fn go_to(&mut self, pos: Pos, open: &Open, commands: &mut Commands) {
        self.pos = pos;
        self.find(open.with(|it| it.square(pos)), commands);
    }
}

#[derive(Component)]
#[require(OnScreen)]
struct Frame;

pub fn begin(_: On<Asked>, open: Open, mut explorer: ResMut<Explorer>, mut commands: Commands) {
    let Some(pos) = open.with(|it| it.player()) else { return };
    commands.trigger(Tell(say!(explore_help)));
    explorer.go_to(pos, &open, &mut commands);
    // Dark within light, so that it shows on ice and in fog.
    let light = piece(Piece::Frame, Vec2::ZERO, Layer::Walls, 1.3, palette::ACCENT);
    let dark = piece(Piece::Frame, middle(pos), Layer::Badge, 1.1, palette::INK);
    commands.spawn((Frame, dark, children![light]));
    let cover = ui::by_shape(|shape| Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        padding: px(shape.pick(8, 6, 16)).all(),
        justify_content: JustifyContent::End,
        align_items: shape.pick(AlignItems::Center, AlignItems::End, AlignItems::Center),
        ..ui::column(0.0)
    });
    commands.spawn((
        (Pane::Controls, OverBoard, OnScreen, ui::named(say!(explore)), cover, observe(point)),
        children![
            card(),
            handles(|dir| say!(explore_label, dir = dir.name())),
            (answer(Verb::MOVES, step), WhenHeld::Repeats),
            answer([Verb::LookAround, Verb::Confirm], look),
            answer([Verb::Explore, Verb::Back, Verb::Leave], ui::close),
        ],
    ));
}

/// It lies over the game's own message and buttons. Its buttons leave the arrows to the frame.
fn card() -> impl Bundle {
    let node = ui::by_shape(|shape| Node {
        width: percent(100),
        max_width: shape.pick(Val::Auto, px(296), px(720)),
        min_height: px(shape.pick(140, 150, 124)),
        justify_content: JustifyContent::End,
        ..ui::card(10.0)
    });
    let finding = ui::text(|it: &Explorer| it.finding.clone(), 16.0, palette::TEXT);
    let finding = (
        finding,
        ui::wrapping(Justify::Center),
        Node { margin: Val::Auto.vertical(), ..default() },
    );
    let buttons = children![
        (button(say!(look_around)), does(Verb::LookAround), Unfocusable),
        (ui::primary(say!(done)), does(Verb::Back), Unfocusable),
    ];
    let keep_press = observe(|mut press: On<PointerPress>| press.propagate(false));
    (node, CARD, keep_press, children![finding, (ui::grid(2, 8.0), buttons)])
}

fn step(
    asked: On<Asked>,
    open: Open,
    mut explorer: ResMut<Explorer>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let Verb::Move(dir) = asked.verb else { return };
    let next = explorer.pos.step(dir);
    if open.with(|it| it.size().contains(next)) == Some(true) {
        sounds.write(Sound::Tick);
        explorer.go_to(next, &open, &mut commands);
    } else {
        sounds.write(Sound::Refusal);
        explorer.find(Some(say!(board_ends)), &mut commands);
    }
}

fn point(
    press: On<PointerPress>,
    open: Open,
    view: Res<View>,
    mut explorer: ResMut<Explorer>,
    mut commands: Commands,
) {
    let at = press.pointer.position;
    let pos = open.with(|it| square_at(view.to_board(at), it.size())).flatten();
    if let Some(pos) = pos.filter(|_| view.area.contains(at)) {
        explorer.go_to(pos, &open, &mut commands);
    }
}

fn look(_: On<Asked>, open: Open, mut explorer: ResMut<Explorer>, mut commands: Commands) {
    let finding = open.with(|it| it.look_around(explorer.pos));
    explorer.find(finding, &mut commands);
}

fn follow_frame(
    mut frame: Single<&mut Transform, With<Frame>>,
    explorer: Res<Explorer>,
    mut stage: ResMut<Stage>,
) {
    place(&mut frame, middle(explorer.pos));
    stage.follow(middle(explorer.pos));
}

fn take_frame_away(
    _: On<Remove<OverBoard>>,
    frame: Single<Entity, With<Frame>>,
    mut commands: Commands,
) {
    commands.entity(*frame).try_despawn();
}
