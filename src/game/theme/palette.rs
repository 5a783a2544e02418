//! Colours, by what they are for.

use bevy::color::Color;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const SEA: Color = hex(0x0d2135);
pub const PANEL: Color = hex(0x0e2238);
pub const PANEL_EDGE: Color = hex(0x24466a);
pub const BUTTON: Color = hex(0x1d3d5e);
pub const BUTTON_LIT: Color = hex(0x274f75);
pub const BACKDROP: Color = Color::srgba(0.02, 0.07, 0.13, 0.94);
pub const KEYCAP: Color = Color::srgba(0.0, 0.0, 0.0, 0.3);

pub const TEXT: Color = hex(0xeaf4fc);
pub const MUTED: Color = hex(0xa9c4db);
/// For what is disabled or missing, and not for text that must be read.
pub const FAINT: Color = hex(0x7192af);
pub const KICKER: Color = hex(0x7fb0d8);
/// Text on light things.
pub const INK: Color = hex(0x14304d);

pub const ACCENT: Color = hex(0xffc72c);
pub const ACCENT_LIT: Color = hex(0xffd968);
/// The accent, dark enough to show on ice.
pub const AMBER: Color = hex(0xab7400);
pub const GOOD: Color = hex(0x14513f);
pub const BAD: Color = hex(0x6b2430);
pub const WARNING: Color = hex(0xffb0b0);
pub const RED: Color = hex(0xd93a3f);

pub const ICE: Color = hex(0xe2f1fa);
pub const TRAIL: Color = hex(0xbcdcf2);
pub const WALL: Color = hex(0x3f93cf);
pub const SHARDS: [Color; 3] = [hex(0x8fd3f7), hex(0x4aa3dc), hex(0x2673ad)];
pub const GRANITE: Color = hex(0x6b727a);

/// The sea in the middle of the window and at its corners, the ice from one corner to the other,
/// and the lines on it.
pub const SCENERY: [Color; 5] = [
    hex(0x17395a),
    hex(0x081423),
    hex(0xf4fbff),
    hex(0xcfe7f6),
    Color::srgba(0.612, 0.773, 0.875, 0.45),
];
pub const STARK_SCENERY: [Color; 5] =
    [hex(0x000000), hex(0x000000), hex(0xffffff), hex(0xffffff), hex(0x595959)];

/// What each colour becomes in high contrast. No two are quite alike, so each can be turned back,
/// and none is the pure white or black that stands for no tint or no colour.
pub(super) const STARK: [(Color, Color); 20] = [
    (SEA, hex(0x000001)),
    (PANEL, hex(0x010101)),
    (PANEL_EDGE, hex(0xc8c8c8)),
    (BUTTON, hex(0x141414)),
    (BUTTON_LIT, hex(0x3a3a3a)),
    (BACKDROP, hex(0x010102)),
    (TEXT, hex(0xfefefe)),
    (MUTED, hex(0xf0f0f0)),
    (FAINT, hex(0xa0a0a0)),
    (KICKER, hex(0xa8e4ff)),
    (INK, hex(0x020202)),
    (ACCENT, hex(0xffe600)),
    (ACCENT_LIT, hex(0xfff380)),
    (AMBER, hex(0x8f5c00)),
    (GOOD, hex(0x003d24)),
    (BAD, hex(0x5c0010)),
    (WARNING, hex(0xffc4c4)),
    (RED, hex(0xc00010)),
    (ICE, hex(0xfdfdfd)),
    (WALL, hex(0x004a99)),
];
