//! Turns gestures into what they mean on the board, and works the camera with those that zoom.

use super::{Stage, View, camera::ZOOM_STEP};
use crate::{
    game::{
        base::{Step, dir_of},
        input::{Acted, Gesture, Hand, Panes},
        ui::{Control, TextScale},
    },
    grid::Dir,
};
use bevy::{picking::hover::Hovered, prelude::*};

/// How far a press must travel to be a swipe, in logical pixels.
const SWIPE: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (point, zoom).in_set(Step::Rules));
}

/// What the mouse or a finger does, away from the controls. Points are board points.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    Hover(Vec2),
    /// Only one that is in sight of the board. A swipe can begin anywhere.
    Press(Vec2, Hand),
    Drag(Vec2),
    /// The end of a press that was on the board, and stayed where it was.
    Tap(Vec2),
    Swipe(Dir),
    /// The end of any other press.
    Release,
    /// The press under way was not meant.
    Cancel,
    Gone,
}

fn point(
    mut gestures: MessageReader<Gesture>,
    controls: Query<&Hovered, With<Control>>,
    panes: Res<Panes>,
    view: Res<View>,
    text: Res<TextScale>,
    mut commands: Commands,
    mut pressed: Local<Option<(Vec2, Hand)>>,
) {
    for &gesture in gestures.read() {
        let is_free = panes.is_on_board() && !controls.iter().any(Hovered::get);
        let sees = |at| is_free && view.area.contains(at);
        let pointing = match (gesture, *pressed) {
            (Gesture::Press(at, hand), _) => {
                *pressed = is_free.then_some((at, hand));
                if sees(at) { Pointing::Press(view.to_board(at), hand) } else { Pointing::Gone }
            }
            (Gesture::Move(at), Some(_)) if panes.is_on_board() => {
                Pointing::Drag(view.to_board(at))
            }
            (Gesture::Move(at), None) if sees(at) => Pointing::Hover(view.to_board(at)),
            (Gesture::Release(at), Some((from, hand))) => {
                *pressed = None;
                commands.trigger(Acted);
                match at - from {
                    _ if hand == Hand::RightButton || !panes.is_on_board() => Pointing::Release,
                    // With large text, a drag beside the board scrolls the screen.
                    _ if text.is_large && !view.area.contains(from) => Pointing::Release,
                    travel if travel.length() >= SWIPE => Pointing::Swipe(dir_of(travel)),
                    _ if view.area.contains(from) => Pointing::Tap(view.to_board(from)),
                    _ => Pointing::Release,
                }
            }
            (Gesture::Cancel, Some(_)) => {
                *pressed = None;
                Pointing::Cancel
            }
            _ => Pointing::Gone,
        };
        commands.trigger(pointing);
    }
}

fn zoom(
    mut gestures: MessageReader<Gesture>,
    panes: Res<Panes>,
    view: Res<View>,
    mut stage: ResMut<Stage>,
) {
    // Several can come in one frame, and the view moves only after it.
    let mut view = *view;
    for gesture in gestures.read().filter(|_| panes.dialogs() == 0) {
        match *gesture {
            Gesture::Wheel(at, notches) if view.area.contains(at) => {
                stage.zoom(&view, ZOOM_STEP.powf(notches.clamp(-3.0, 3.0)));
            }
            Gesture::Pinch { from, to, spread } => {
                // What was between the fingers stays between them.
                let held = view.to_board(from);
                stage.zoom(&view, spread);
                view.tile *= spread;
                view.centre += held - view.to_board(to);
                stage.look_at(view.centre);
            }
            _ => {}
        }
    }
}
