//! The screen as a screen reader meets it. `ui` keeps this true, and each host passes it on.

use bevy::prelude::*;
use serde::Serialize;

/// Enough for all that is told at once, as when a level opens.
const TOLD_KEPT: usize = 6;

/// `web/src/overlay.ts` reads it as JSON.
#[derive(Resource, Default, Serialize)]
pub struct Reading {
    /// A tag such as `zh-CN`, for choosing a voice.
    pub language: &'static str,
    /// The top pane, in reading order.
    pub elements: Vec<Element>,
    /// The last few announcements. Each has a number, so the same words can be told twice.
    pub told: Vec<(u32, String)>,
}

impl Reading {
    pub fn tell(&mut self, text: String) {
        let number = self.told.last().map_or(0, |(last, _)| last.wrapping_add(1));
        self.told.push((number, text));
        self.told.drain(..self.told.len().saturating_sub(TOLD_KEPT));
    }
}

#[derive(PartialEq, Serialize)]
pub struct Element {
    #[serde(rename = "id", serialize_with = "as_text")]
    pub entity: Entity,
    pub role: Role,
    pub name: String,
    /// The rest of a control's text, or what a field holds.
    pub detail: String,
    /// In a field: where its selection begins, and its caret, in bytes of `detail`.
    #[serde(skip)]
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub selection: [usize; 2],
    /// Left, top, width and height, in logical pixels.
    pub place: [f32; 4],
    pub disabled: bool,
    pub checked: bool,
    pub tabbable: bool,
    pub focused: bool,
    /// It is there for screen readers alone.
    pub unseen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It comes first, and holds all the rest.
    Dialog,
    /// It has the focus while the arrow keys are the game's.
    Board,
    Heading,
    Text,
    Button,
    Switch,
    Radio,
    Textbox,
}

impl Role {
    pub fn is_pressable(self) -> bool {
        matches!(self, Self::Button | Self::Switch | Self::Radio)
    }
}

/// JavaScript's numbers are too short for an entity.
fn as_text<S: serde::Serializer>(entity: &Entity, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&entity.to_bits())
}
