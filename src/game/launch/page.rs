//! Starting the game in a browser.

use super::{Opening, assemble, engine};
use crate::{
    game::{
        base::{Redraw, Screen},
        theme::Wishes,
    },
    save::Folders,
    words::Language,
};
use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use wasm_bindgen::prelude::*;

/// A first screen takes a frame to be laid out, and another for its board to be fitted to that.
const FRAMES_TO_SETTLE: u8 = 3;
static FRAMES_SHOWN: AtomicU8 = AtomicU8::new(0);

#[wasm_bindgen(js_namespace = curlingPage)]
extern "C" {
    fn playable();
    fn crashed(message: &str);
}

/// Starts on a link's `#` part if there is one, or else at a place that was marked before.
#[wasm_bindgen]
pub fn run(language: Option<String>, fragment: Option<String>, place: Option<String>) {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
    let window = Window {
        title: "Curling".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides which keys are the browser's.
        prevent_default_event_handling: false,
        ..default()
    };
    let opening =
        fragment.map(Opening::Link).or(place.map(Opening::Reload)).unwrap_or(Opening::Menu);
    let mut app = App::new();
    app.add_plugins(engine(window));
    app.insert_resource(Wishes::new(language.as_deref().and_then(Language::closest)));
    assemble(&mut app, Folders::of_user(), opening);
    app.add_systems(Last, count_frames.run_if(not(in_state(Screen::Starting))));
    app.sub_app_mut(RenderApp).add_systems(Render, report_playable.in_set(RenderSystems::Cleanup));
    app.run();
}

fn count_frames(mut redraw: ResMut<Redraw>) {
    if FRAMES_SHOWN.load(Relaxed) < FRAMES_TO_SETTLE {
        FRAMES_SHOWN.fetch_add(1, Relaxed);
        redraw.soon();
    }
}

fn report_playable(pipelines: Res<PipelineCache>, mut has_reported: Local<bool>) {
    let is_drawn = FRAMES_SHOWN.load(Relaxed) == FRAMES_TO_SETTLE
        && pipelines.waiting_pipelines().next().is_none();
    if is_drawn && !std::mem::replace(&mut *has_reported, true) {
        playable();
    }
}
