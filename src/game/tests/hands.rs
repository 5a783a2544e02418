//! The rig's keyboard, mouse, fingers and gamepad. They send what a window would.

use super::*;
use crate::game::stage::View;
use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    window::{WindowEvent, WindowFocused},
};

impl Rig {
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).unwrap()
    }

    pub fn change_window(&mut self, change: impl FnOnce(&mut Window)) -> Entity {
        let window = self.window();
        change(&mut self.app.world_mut().get_mut::<Window>(window).unwrap());
        window
    }

    pub fn resize(&mut self, [width, height]: [f32; 2]) -> &mut Self {
        let window = self.change_window(|window| window.resolution.set(width, height));
        self.app.world_mut().write_message(bevy::window::WindowResized { window, width, height });
        self.catch_up().catch_up()
    }

    pub fn set_focused(&mut self, focused: bool) -> &mut Self {
        let window = self.change_window(|window| window.focused = focused);
        self.send(WindowFocused { window, focused }).catch_up()
    }

    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        let window = self.window();
        self.send(FileDragAndDrop::DroppedFile { window, path_buf: path.into() })
    }

    pub fn close_window(&mut self) -> &mut Self {
        let window = self.window();
        self.send(bevy::window::WindowCloseRequested { window }).app.update();
        self
    }

    pub fn key_event(
        &mut self,
        (key_code, key): (KeyCode, Key),
        state: ButtonState,
        repeat: bool,
    ) -> &mut Self {
        let text = match &key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        let window = Entity::PLACEHOLDER;
        self.send(KeyboardInput { key_code, logical_key: key, state, text, repeat, window })
    }

    /// Presses keys such as "Up z Ctrl+s", all within one frame, and runs no frame.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for chord in keys.split_whitespace() {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                chord.split('+').for_each(|name| _ = self.key_event(key_named(name), state, false));
            }
        }
        self
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.press(keys).catch_up()
    }

    /// Types over what a prompt holds, and presses Enter.
    pub fn answer(&mut self, text: &str) -> &mut Self {
        let letters: String = text.chars().flat_map(|letter| [letter, ' ']).collect();
        self.keys(&format!("Ctrl+a Bksp {letters} Enter"))
    }

    pub fn moves(&mut self, dirs: &[Dir]) -> &mut Self {
        self.keys(&dirs.iter().map(|dir| format!("{dir:?} ")).collect::<String>())
    }

    /// Where a board point is in the window.
    pub fn pixel(&self, point: [f32; 2]) -> Vec2 {
        self.get::<View>().to_pixel(point.into())
    }

    /// The middle of a control.
    #[track_caller]
    pub fn pixel_of(&mut self, label: &str) -> Vec2 {
        let control = self.control(label);
        self.app.world().get::<UiGlobalTransform>(control).unwrap().translation
    }

    pub fn point_at(&mut self, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send(CursorMoved { window, position, delta: None })
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        let window = self.window();
        self.send(MouseButtonInput { button, state, window })
    }

    /// All within one frame, like [`Rig::press`].
    pub fn drag_with(&mut self, button: MouseButton, from: Vec2, to: Vec2) -> &mut Self {
        self.point_at(from).mouse(button, ButtonState::Pressed);
        self.point_at(to).mouse(button, ButtonState::Released)
    }

    pub fn drag(&mut self, from: [f32; 2], to: [f32; 2]) -> &mut Self {
        self.drag_with(MouseButton::Left, self.pixel(from), self.pixel(to))
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let at = self.pixel_of(label);
        self.drag_with(MouseButton::Left, at, at).catch_up()
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        let window = self.window();
        self.send(TouchInput { phase, position, window, force: None, id })
    }

    pub fn swipe(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Started, from).touch(0, TouchPhase::Moved, from + by);
        self.touch(0, TouchPhase::Ended, from + by).catch_up()
    }

    pub fn plug_in(&mut self) -> Entity {
        let gamepad = self.app.world_mut().spawn_empty().id();
        let (vendor_id, product_id) = (None, None);
        self.connect(
            gamepad,
            GamepadConnection::Connected { name: "Pad".into(), vendor_id, product_id },
        );
        gamepad
    }

    pub fn connect(&mut self, gamepad: Entity, connection: GamepadConnection) -> &mut Self {
        self.app.world_mut().write_message(GamepadConnectionEvent::new(gamepad, connection));
        self.catch_up()
    }

    pub fn set_button(&mut self, gamepad: Entity, button: GamepadButton, value: f32) -> &mut Self {
        let change = RawGamepadButtonChangedEvent::new(gamepad, button, value);
        self.app.world_mut().write_message(RawGamepadEvent::from(change));
        self
    }

    pub fn pad(&mut self, gamepad: Entity, buttons: &[GamepadButton]) -> &mut Self {
        for &button in buttons {
            self.set_button(gamepad, button, 1.0).set_button(gamepad, button, 0.0);
        }
        self
    }

    pub fn tilt(&mut self, gamepad: Entity, right: f32) -> &mut Self {
        let change = RawGamepadAxisChangedEvent::new(gamepad, GamepadAxis::LeftStickX, right);
        self.app.world_mut().write_message(RawGamepadEvent::from(change));
        self.catch_up()
    }
}

/// A key of an American keyboard.
pub fn key_named(name: &str) -> (KeyCode, Key) {
    let code = match name {
        "w" => KeyCode::KeyW,
        "a" => KeyCode::KeyA,
        "s" => KeyCode::KeyS,
        "d" => KeyCode::KeyD,
        "Ctrl" => KeyCode::ControlLeft,
        "Shift" => KeyCode::ShiftLeft,
        "Alt" => KeyCode::AltLeft,
        _ => KeyCode::F35,
    };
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
        "Home" => Key::Home,
        "PgDn" => Key::PageDown,
        "F11" => Key::F11,
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        "Alt" => Key::Alt,
        letter => Key::Character(letter.into()),
    };
    (code, key)
}
