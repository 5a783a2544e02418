//! Applies the player's actions to the game.

use super::{AtRest, Change, OnRink, blocks, guides::Aim, is_playing, stone};
use crate::{
    game::{
        Step,
        action::{Action, Pointing},
        input::Queue,
        playing::{GameOver, Playing, Subject},
        redraw::Motion,
        saves::{Preferences, Records},
        screen::{Menu, Screen, showing},
        stage::{Layer, Stage, beacon, middle, piece},
        ui::palette,
    },
    grid::Dir,
    level::{Playable, Puzzle},
    picture::Piece,
    rink::{Detail, Ending, Game, Hint, Outlook, Throw},
    save::Record,
};
use bevy::prelude::*;
use std::sync::Arc;

/// The pause between throws while a solution plays itself, in seconds.
const DEMONSTRATION_PAUSE: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Curling), |mut commands: Commands| {
        commands.remove_resource::<Play>()
    });
    app.add_systems(
        Update,
        begin.in_set(Step::Prepare).run_if(showing::<_, Playing>(Screen::Curling)),
    );
    let demonstrate = demonstrate.run_if(in_state(Menu::None));
    app.add_systems(
        Update,
        (throw_stone, travel_in_time, give_hint, demonstrate, go_on, judge)
            .chain()
            .in_set(Step::Rules)
            .run_if(is_playing),
    );
}

#[derive(Resource)]
pub struct Play {
    pub level: Arc<Playable>,
    pub game: Game,
    pub hint: Option<Hint>,
    /// Whether the player has had help with this level since opening it.
    pub hinted: bool,
    /// Whether the win that is showing beat an earlier one.
    pub is_new_best: bool,
}

impl Play {
    pub fn par(&self) -> usize {
        self.level.solution().len()
    }

    fn throw(&mut self, dir: Dir) -> Option<Change> {
        let slide = self.game.throw(dir)?;
        if !matches!(slide.throw, Throw::Refused { .. }) {
            self.hint = self.hint.take().and_then(|hint| hint.after(dir));
        }
        Some(Change::Thrown(slide))
    }

    fn is_demonstrating(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.detail == Detail::Solution)
    }
}

fn begin(
    playing: Res<Playing>,
    old: Query<Entity, With<OnRink>>,
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    let Subject::Level(level) = &playing.subject else { return };
    let Puzzle::Curling(board) = level.puzzle() else { return };
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    *stage = Stage::rink(board.size());
    commands.spawn(stone::stone(board.stone())).with_child(beacon(board.size(), palette::INK));
    commands
        .spawn((OnRink, piece(Piece::Goal, middle(board.goal()), Layer::Goal, 1.0, Color::WHITE)))
        .with_child(beacon(board.size(), palette::RED));
    for pos in board.blocks() {
        commands.spawn(blocks::block(pos));
    }
    let game = Game::new(*board.clone());
    commands.insert_resource(Play {
        level: level.clone(),
        game,
        hint: None,
        hinted: false,
        is_new_best: false,
    });
}

fn throw_stone(
    mut actions: MessageReader<Action>,
    mut play: ResMut<Play>,
    mut changes: MessageWriter<Change>,
) {
    for action in actions.read() {
        let dir = match *action {
            Action::Move(dir) => Some(dir),
            Action::Point(Pointing::Release { at, swipe }) => swipe.or(Aim::toward(at, &play.game)),
            _ => None,
        };
        changes.write_batch(dir.and_then(|dir| play.throw(dir)));
    }
}

fn travel_in_time(
    mut actions: MessageReader<Action>,
    mut play: ResMut<Play>,
    mut changes: MessageWriter<Change>,
) {
    for action in actions.read() {
        let made = play.game.throws().len();
        let moved = match action {
            Action::Undo => play.game.undo(),
            Action::Redo => play.game.redo(),
            Action::Restart => play.game.rewind_to(0),
            Action::Rewind if let Outlook::Lost { winnable_after } = Outlook::of(&play.game) => {
                play.hinted = true;
                play.game.rewind_to(winnable_after)
            }
            _ => false,
        };
        if moved {
            play.hint = None;
            let redone = play
                .game
                .slides()
                .pop()
                .filter(|_| *action == Action::Redo && play.game.throws().len() == made + 1);
            changes.write(redone.map_or(Change::Jumped, Change::Thrown));
        }
    }
}

fn give_hint(mut actions: MessageReader<Action>, mut play: ResMut<Play>) {
    for _ in actions.read().filter(|action| **action == Action::Hint) {
        let play = &mut *play;
        if matches!(play.game.ending(), Some(Ending::Won { .. })) {
            continue;
        }
        play.hinted = true;
        match &mut play.hint {
            // Asking once more stops the solution from playing on.
            Some(hint) if hint.detail == Detail::Solution => hint.detail = Detail::Throw,
            Some(hint) => hint.deepen(),
            None => play.hint = Some(Hint::first(&play.game)),
        }
    }
}

/// Plays a hinted solution out, a throw at a time.
fn demonstrate(
    (mut play, at_rest): (ResMut<Play>, Res<AtRest>),
    mut motion: Motion,
    mut changes: MessageWriter<Change>,
    mut waited: Local<f32>,
) {
    *waited = if play.is_demonstrating() && at_rest.0 { *waited + motion.advance() } else { 0.0 };
    if *waited >= DEMONSTRATION_PAUSE
        && let Some(dir) = play.hint.as_ref().and_then(Hint::next_throw)
    {
        *waited = 0.0;
        changes.write_batch(play.throw(dir));
    }
}

/// Enter goes on from a game that has ended, whether or not its animation has.
fn go_on(
    mut actions: MessageReader<Action>,
    play: Res<Play>,
    menu: Res<State<Menu>>,
    mut queue: ResMut<Queue>,
) {
    for _ in actions.read().filter(|action| **action == Action::Confirm && **menu == Menu::None) {
        match play.game.ending() {
            Some(Ending::Won { .. }) => queue.follow_with(Action::Next),
            Some(_) => queue.follow_with(Action::Restart),
            None => {}
        }
    }
}

/// Reports a game that has ended, records a win, and warns of a dead end if asked to.
fn judge(
    mut changes: MessageReader<Change>,
    (mut play, playing): (ResMut<Play>, Res<Playing>),
    (mut records, preferences): (ResMut<Records>, Res<Preferences>),
    mut results: MessageWriter<GameOver>,
) {
    for change in changes.read() {
        let ending = play.game.ending().filter(|_| *change != Change::Jumped);
        results.write_batch(ending.map(|ending| GameOver(ending.to_string())));
        play.is_new_best = false;
        if let Some(Ending::Won { throws }) = ending.filter(|_| playing.keeps_records()) {
            let layout = &play.level.level().layout;
            let had_record = records.record(layout).is_some();
            play.is_new_best =
                records.add_win(layout, Record { throws, hinted: play.hinted }) && had_record;
        }
        if preferences.dead_end_warning && play.hint.is_none() {
            play.hint = Some(Hint::first(&play.game))
                .filter(|hint| matches!(hint.outlook, Outlook::Lost { .. }));
        }
    }
}
