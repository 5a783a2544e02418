//! The functions that the page calls. Each only posts to the inbox.

use crate::game::platform::{Arrival, Inbox, Purpose, Shared};
use bevy::prelude::*;
use std::sync::OnceLock;
use wasm_bindgen::prelude::*;

static INBOX: OnceLock<Inbox> = OnceLock::new();

pub fn connect(app: &mut App) {
    INBOX.get_or_init(|| app.world().resource::<Inbox>().clone());
}

pub(super) fn post(arrival: Arrival) {
    if let Some(inbox) = INBOX.get() {
        inbox.post(arrival);
    }
}

fn post_for(id: &str, arrival: impl FnOnce(Entity) -> Arrival) {
    if let Some(entity) = id.parse().ok().and_then(Entity::try_from_bits) {
        post(arrival(entity));
    }
}

/// Asks for a frame, in which the engine reads the gamepads.
#[wasm_bindgen]
pub fn wake() {
    INBOX.get().inspect(|inbox| inbox.wake());
}

#[wasm_bindgen]
pub fn away() {
    post(Arrival::Away);
}

#[wasm_bindgen]
pub fn back() {
    post(Arrival::Back);
}

#[wasm_bindgen]
pub fn link(fragment: String) {
    post(Arrival::Link(fragment));
}

#[wasm_bindgen]
pub fn pasted(text: String) {
    post(Arrival::Pasted(text));
}

/// `was_copied` is left out if the share sheet took the link.
#[wasm_bindgen]
pub fn shared(link: String, was_copied: Option<bool>) {
    post(Arrival::Shared(match was_copied {
        Some(true) => Shared::Copied(link),
        Some(false) => Shared::Failed(link),
        None => Shared::HandedOver,
    }));
}

#[wasm_bindgen]
pub fn uploaded(is_backup: bool, name: String, text: String) {
    let purpose = if is_backup { Purpose::Backup } else { Purpose::Level };
    post(Arrival::Upload { purpose, name, text });
}

#[wasm_bindgen]
pub fn press(id: &str) {
    post_for(id, Arrival::Press);
}

#[wasm_bindgen]
pub fn focus(id: &str) {
    post_for(id, Arrival::Focus);
}

#[wasm_bindgen]
pub fn typed(id: &str, text: String) {
    post_for(id, |field| Arrival::Typed(field, text));
}
