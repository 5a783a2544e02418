//! The game's own systems, driven by input messages in an app with no window, graphics or sound.

mod curling;
mod editor;
mod mazes;
mod menus;
mod monkey;

use super::{
    Opening,
    input::{Busy, Queue},
    launch,
    playing::GameOver,
    redraw::Redraw,
    screen::{Menu, Screen},
    stage::View,
};
use crate::{
    grid::{Dir, Layout},
    level::{Code, Kind, Level, Pack},
    save::Folders,
};
use bevy::{
    audio::AudioPlugin,
    ecs::schedule::SingleThreadedExecutor,
    gilrs::GilrsPlugin,
    input::{
        ButtonState,
        gamepad::GamepadButtonStateChangedEvent,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::WindowEvent,
    winit::WinitPlugin,
};
use std::{
    path::Path,
    time::{Duration, Instant},
};

/// The lines that the game would have printed.
#[derive(Resource, Default)]
struct Printed(Vec<String>);

struct Rig {
    app: App,
    /// After the app, which writes there until it is dropped.
    home: Option<tempfile::TempDir>,
}

fn shared(kind: Kind, art: &str) -> Opening {
    let code = Code::of(&Level::new(kind, "", Layout::from_art(art))).unwrap();
    Opening::Pack(Pack::shared(&code).unwrap())
}

impl Rig {
    fn new(opening: Opening) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut rig = Self::at_home(home.path(), opening);
        rig.home = Some(home);
        rig
    }

    fn at_home(home: &Path, opening: Opening) -> Self {
        let no_graphics = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let mut app = App::new();
        app.add_plugins(
            launch::engine()
                .set(no_graphics)
                .disable::<WinitPlugin>()
                .disable::<AudioPlugin>()
                .disable::<GilrsPlugin>(),
        );
        launch::assemble(&mut app, Folders::under(home), opening);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        app.init_resource::<Printed>().add_systems(
            Last,
            |mut lines: MessageReader<GameOver>, mut printed: ResMut<Printed>| {
                printed.0.extend(lines.read().map(|line| line.0.clone()));
            },
        );
        app.finish();
        app.cleanup();
        // Tests run side by side already.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let mut rig = Self { app, home: None };
        rig.catch_up();
        rig
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn has<R: Resource>(&self) -> bool {
        self.app.world().contains_resource::<R>()
    }

    fn showing(&self) -> (Screen, Menu) {
        (**self.get::<State<Screen>>(), **self.get::<State<Menu>>())
    }

    fn printed(&self) -> &[String] {
        &self.get::<Printed>().0
    }

    /// Whether some text on the screen has these words in it.
    fn says(&mut self, words: &str) -> bool {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(words))
    }

    /// Runs frames until something is so. The deadline only keeps a failure from hanging.
    #[track_caller]
    fn until(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(60);
        self.app.update();
        while !is_so(self) {
            assert!(Instant::now() < deadline, "it never happened");
            self.app.update();
        }
        self
    }

    fn is_waiting(&self) -> bool {
        !self.get::<Queue>().is_empty() || self.get::<Busy>().0
    }

    /// Until all input has been acted on, and what it opened is showing.
    fn catch_up(&mut self) -> &mut Self {
        let mut calm_frames = 0;
        self.until(|rig| {
            calm_frames = if rig.is_waiting() { 0 } else { calm_frames + 1 };
            calm_frames > 3
        })
    }

    /// Until nothing moves any more.
    fn rest(&mut self) -> &mut Self {
        self.catch_up().until(|rig| rig.get::<Redraw>().is_still())
    }

    fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    fn key_event(
        &mut self,
        key_code: KeyCode,
        key: Key,
        state: ButtonState,
        repeat: bool,
    ) -> &mut Self {
        let text = match &key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        self.send(KeyboardInput {
            key_code,
            logical_key: key,
            state,
            text,
            repeat,
            window: Entity::PLACEHOLDER,
        })
    }

    /// Presses keys such as "Up z Ctrl+s", all within one frame, and runs no frame.
    fn press(&mut self, keys: &str) -> &mut Self {
        for chord in keys.split_whitespace() {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                for (code, key) in chord.split('+').map(key_named) {
                    self.key_event(code, key, state, false);
                }
            }
        }
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.press(keys).catch_up()
    }

    fn moves(&mut self, dirs: &[Dir]) -> &mut Self {
        self.keys(&dirs.iter().map(|dir| format!("{dir:?} ")).collect::<String>())
    }

    fn pad(&mut self, buttons: &[GamepadButton]) -> &mut Self {
        for &button in buttons {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.app.world_mut().write_message(GamepadButtonStateChangedEvent::new(
                    Entity::PLACEHOLDER,
                    button,
                    state,
                ));
            }
        }
        self
    }

    /// Moves the mouse to a board point.
    fn point_at(&mut self, x: f32, y: f32) -> &mut Self {
        let view = *self.get::<View>();
        let position = view.area.center() + (Vec2::new(x, y) - view.centre) * view.tile;
        self.point_at_pixel(position)
    }

    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).unwrap()
    }

    fn point_at_pixel(&mut self, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send(CursorMoved { window, position, delta: None })
    }

    /// Clicks on the text that says exactly this.
    fn click(&mut self, label: &str) -> &mut Self {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
        let on_top = texts.iter(world).filter(|(text, _)| text.0 == label).last();
        let position = on_top.expect(label).1.translation;
        self.point_at_pixel(position)
            .catch_up()
            .mouse(ButtonState::Pressed)
            .catch_up()
            .mouse(ButtonState::Released)
            .catch_up()
    }

    fn mouse(&mut self, state: ButtonState) -> &mut Self {
        let window = self.window();
        self.send(MouseButtonInput { button: MouseButton::Left, state, window })
    }

    fn drag(&mut self, from: [f32; 2], to: [f32; 2]) -> &mut Self {
        self.point_at(from[0], from[1])
            .mouse(ButtonState::Pressed)
            .point_at(to[0], to[1])
            .mouse(ButtonState::Released)
    }
}

/// A key of an American keyboard.
fn key_named(name: &str) -> (KeyCode, Key) {
    let key = match name {
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        "Enter" => Key::Enter,
        "Esc" => Key::Escape,
        "Space" => Key::Space,
        "Tab" => Key::Tab,
        "Bksp" => Key::Backspace,
        "Del" => Key::Delete,
        "PgDn" => Key::PageDown,
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        letter => Key::Character(letter.into()),
    };
    let wasd =
        [("w", KeyCode::KeyW), ("a", KeyCode::KeyA), ("s", KeyCode::KeyS), ("d", KeyCode::KeyD)];
    (
        wasd.into_iter().find(|(letter, _)| *letter == name).map_or(KeyCode::F35, |(_, code)| code),
        key,
    )
}
