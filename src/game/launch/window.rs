//! A desktop's window: its size and its icon.

use crate::picture::Piece;
use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, WindowCreated, WindowResizeConstraints},
    winit::WINIT_WINDOWS,
};

/// What a title bar and a task bar take of a monitor, in logical pixels. No system tells.
const FURNITURE: Vec2 = Vec2::new(0.0, 80.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, fit_monitor));
}

pub fn window() -> Window {
    let resize_constraints =
        WindowResizeConstraints { min_width: 320.0, min_height: 300.0, ..default() };
    Window {
        title: "Curling".into(),
        name: Some("curling".into()),
        resize_constraints,
        ..default()
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for WindowCreated { window } in created.read() {
        let stone = Piece::Stone.render(128);
        let icon = winit::window::Icon::from_rgba(stone.rgba, stone.width, stone.height).ok();
        WINIT_WINDOWS.with_borrow(|all| all.get_window(*window).map(|it| it.set_window_icon(icon)));
    }
}

/// Shrinks the new window if the largest screen could not hold it.
fn fit_monitor(monitors: Query<&Monitor>, mut window: Single<&mut Window>, mut done: Local<bool>) {
    let rooms = monitors.iter().map(|it| it.physical_size().as_vec2() / it.scale_factor as f32);
    if !*done && let Some(room) = rooms.max_by(|a, b| a.x.total_cmp(&b.x)) {
        *done = true;
        let size = window.size().min(room - FURNITURE);
        if size != window.size() {
            window.resolution.set(size.x, size.y);
            window.position = WindowPosition::Centered(MonitorSelection::Current);
        }
    }
}
