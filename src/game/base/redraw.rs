//! Drawing on demand: a still screen draws no frames at all.

use super::Preferences;
use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// Frames drawn after the last cause for one: a new state, its layout and its art take one each.
const LINGER: u8 = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Redraw>().init_resource::<Waker>();
    app.add_systems(First, notice_causes);
    app.add_systems(Last, ask_for_frames);
    let waker = app.world().resource::<Waker>().clone();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        // The engine loads its own shaders in the background, and nothing shows until they are in.
        let wait_for_shaders = move |pipelines: Res<PipelineCache>| {
            if pipelines.waiting_pipelines().next().is_some() {
                waker.wake();
            }
        };
        renderer.add_systems(Render, wait_for_shaders.in_set(RenderSystems::Cleanup));
    }
}

#[derive(Resource)]
pub struct Redraw {
    frames_left: u8,
    was_asleep: bool,
    /// How long the window may sleep after this frame.
    nap: Option<Duration>,
}

impl Default for Redraw {
    fn default() -> Self {
        Self { frames_left: LINGER, was_asleep: false, nap: None }
    }
}

impl Redraw {
    /// Something has changed, or is still moving.
    pub fn soon(&mut self) {
        self.frames_left = LINGER;
    }

    /// Something is waiting for time to pass, and should get a frame this often.
    pub fn every(&mut self, nap: Duration) {
        self.nap = Some(self.nap.map_or(nap, |other| other.min(nap)));
    }

    #[cfg(test)]
    pub fn is_still(&self) -> bool {
        self.frames_left == 0
    }
}

/// Wakes the window from any thread.
#[derive(Resource, Clone)]
pub struct Waker {
    woken: Arc<AtomicBool>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let event_loop =
            world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self { woken: default(), event_loop }
    }
}

impl Waker {
    pub fn wake(&self) {
        self.woken.store(true, Ordering::Relaxed);
        if let Some(event_loop) = &self.event_loop {
            // It fails only once the window has closed.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

/// Time, as animations see it.
#[derive(SystemParam)]
pub struct Motion<'w> {
    time: Res<'w, Time<Real>>,
    preferences: Res<'w, Preferences>,
    redraw: ResMut<'w, Redraw>,
}

impl Motion<'_> {
    /// The seconds to move on by, at the player's chosen speed. Asking keeps frames coming.
    pub fn advance(&mut self) -> f32 {
        self.advance_unpaced() * self.preferences.animation_speed.factor()
    }

    /// The same, for what must not depend on that setting.
    pub fn advance_unpaced(&mut self) -> f32 {
        self.redraw.soon();
        // The time since the last frame says nothing after a sleep, or a stall.
        self.time.delta_secs().min(if self.redraw.was_asleep { 1.0 / 60.0 } else { 0.1 })
    }

    pub fn is_reduced(&self) -> bool {
        self.preferences.reduced_motion
    }
}

fn notice_causes(
    mut events: MessageReader<WindowEvent>,
    waker: Res<Waker>,
    mut redraw: ResMut<Redraw>,
) {
    redraw.was_asleep = redraw.frames_left == 0;
    redraw.frames_left = redraw.frames_left.saturating_sub(1);
    let concerns_us = |event: &&WindowEvent| !matches!(event, WindowEvent::MouseMotion(_));
    if (events.read().filter(concerns_us).count() > 0) | waker.woken.swap(false, Ordering::Relaxed)
    {
        redraw.soon();
    }
}

fn ask_for_frames(
    mut redraw: ResMut<Redraw>,
    mut requests: MessageWriter<RequestRedraw>,
    settings: Option<ResMut<WinitSettings>>,
) {
    if redraw.frames_left > 0 {
        requests.write(RequestRedraw);
    }
    let mode =
        UpdateMode::reactive_low_power(redraw.nap.take().unwrap_or(Duration::from_secs(3600)));
    if let Some(mut settings) = settings {
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}
