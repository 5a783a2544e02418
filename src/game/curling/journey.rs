//! The throws that the rules have made and the stones have yet to show, a roll at a time.

use super::{AtRest, Happened, Playing, Showing};
use crate::{
    attempt::Change,
    game::base::{Screen, heading, middle},
    grid::{Dir, Tile},
    rink::{Board, Game, Halt, Roll, Slide},
};
use bevy::prelude::*;
use std::collections::VecDeque;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Curling), |round: Res<Playing>, mut commands: Commands| {
        commands.insert_resource(Journey::from(round.game().board()));
    });
    app.add_systems(Update, (take_orders.in_set(Showing::Plan), note_rest.in_set(Showing::React)));
}

/// What one stone does in a throw. A refused throw is a leg that goes nowhere.
#[derive(Clone, Copy)]
pub struct Leg {
    pub throw: Slide,
    pub roll: Roll,
    pub is_red: bool,
    /// Whether the throw ends with it.
    pub is_last: bool,
}

impl Leg {
    /// The board point where it leaves its stone, which past the edge is over the sea.
    pub fn end(self) -> Vec2 {
        self.point_past_edge(0.95)
    }

    /// The last board point on the ice.
    pub fn end_on_ice(self) -> Vec2 {
        self.point_past_edge(0.5)
    }

    fn point_past_edge(self, by: f32) -> Vec2 {
        let beyond = if self.roll.halt == Halt::Edge { by } else { 0.0 };
        middle(self.roll.to) + heading(self.throw.dir) * beyond
    }

    pub fn sinks(self) -> bool {
        matches!(self.roll.halt, Halt::Edge | Halt::Water)
    }
}

/// The legs of a throw, which is none if it is refused.
pub fn legs(board: &Board, dir: Dir) -> Vec<Leg> {
    let (throw, rolls) = (board.preview(dir), board.rolls(dir));
    let leg =
        |(index, &roll)| Leg { throw, roll, is_red: index > 0, is_last: index + 1 == rolls.len() };
    rolls.iter().enumerate().map(leg).collect()
}

/// Every leg of a game so far.
pub fn legs_so_far(game: &Game) -> Vec<Leg> {
    let mut board = game.opening().clone();
    let throw = |&dir| {
        let legs = legs(&board, dir);
        board.play(dir);
        legs
    };
    game.throws().iter().flat_map(throw).collect()
}

#[derive(Resource)]
pub struct Journey {
    pub legs: VecDeque<Leg>,
    /// How far through the first of them its stone is, from 0 to 1.
    pub progress: f32,
    /// What refused the last throw, if anything did.
    pub obstacle: Option<Tile>,
    /// As it will be when all the legs have been shown.
    board: Board,
}

impl From<Board> for Journey {
    fn from(board: Board) -> Self {
        Self { legs: default(), progress: 0.0, obstacle: None, board }
    }
}

fn take_orders(
    mut changes: MessageReader<Happened>,
    round: Res<Playing>,
    mut journey: ResMut<Journey>,
) {
    for change in changes.read() {
        journey.obstacle = None;
        match change.0 {
            Change::Thrown(throw) if let Some((_, tile)) = journey.board.obstacle(throw.dir) => {
                let roll = Roll { from: throw.from, to: throw.from, halt: Halt::Rock };
                journey.legs.push_back(Leg { throw, roll, is_red: false, is_last: true });
                journey.obstacle = Some(tile);
            }
            Change::Thrown(throw) => {
                let legs = legs(&journey.board, throw.dir);
                journey.legs.extend(legs);
                journey.board.play(throw.dir);
            }
            Change::Jumped => *journey = Journey::from(round.game().board()),
            Change::Hinted => {}
        }
    }
}

fn note_rest(journey: Res<Journey>, mut at_rest: ResMut<AtRest>) {
    at_rest.set_if_neq(AtRest(journey.legs.is_empty()));
}
