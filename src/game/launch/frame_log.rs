//! With `RUST_LOG=off,curling=debug`, logs how long each frame takes, drawing included, and
//! which control has the focus, so that a script can find one by its label.

use crate::game::{base::Screen, platform::Reading};
use bevy::{
    input_focus::InputFocus,
    platform::time::Instant,
    prelude::*,
    render::{Render, RenderApp, RenderSystems},
};
use std::sync::{Arc, Mutex};

pub fn plugin(app: &mut App) {
    // The renderer has a world of its own, so the two ends of a frame share this.
    let frame = Arc::new(Mutex::new((Instant::now(), Screen::default())));
    let begun = frame.clone();
    app.add_systems(First, move |screen: Res<State<Screen>>| {
        if let Ok(mut frame) = begun.lock() {
            *frame = (Instant::now(), **screen);
        }
    });
    app.add_systems(Last, log_focus);
    let log = move || {
        if let Ok((began, screen)) = frame.lock().as_deref() {
            debug!("frame {screen:?} {:.1} ms", began.elapsed().as_secs_f32() * 1000.0);
        }
    };
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .add_systems(Render, log.in_set(RenderSystems::Cleanup).after(RenderSystems::Render));
    }
}

fn log_focus(focus: Res<InputFocus>, reading: Res<Reading>) {
    if focus.is_changed() {
        let label = reading.elements.iter().find(|it| Some(it.entity) == focus.get());
        debug!("focus on {}", label.map_or("the board", |it| &it.name));
    }
}
