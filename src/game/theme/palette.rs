//! Colours, by what they are for.

use bevy::color::Color;

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const SEA: Color = hex(0x0d2135);
pub const PANEL: Color = hex(0x0e2238);
pub const PANEL_EDGE: Color = hex(0x24466a);
pub const BUTTON: Color = hex(0x1d3d5e);
pub const BUTTON_LIT: Color = hex(0x2b567f);
pub const BACKDROP: Color = Color::srgba(0.02, 0.07, 0.13, 0.94);
pub const KEYCAP: Color = Color::srgba(0.0, 0.0, 0.0, 0.3);

pub const TEXT: Color = hex(0xeaf4fc);
pub const MUTED: Color = hex(0xa9c4db);
pub const FAINT: Color = hex(0x5f7f9c);
pub const KICKER: Color = hex(0x7fb0d8);
/// Text on light things.
pub const INK: Color = hex(0x14304d);

pub const ACCENT: Color = hex(0xffc72c);
pub const ACCENT_LIT: Color = hex(0xffd968);
/// The accent, dark enough to show on ice.
pub const AMBER: Color = hex(0xc98a00);
pub const GOOD: Color = hex(0x14513f);
pub const BAD: Color = hex(0x6b2430);
pub const WARNING: Color = hex(0xffa3a3);
pub const RED: Color = hex(0xd93a3f);

pub const ICE: Color = hex(0xe2f1fa);
pub const TRAIL: Color = hex(0xbcdcf2);
pub const WALL: Color = hex(0x3f93cf);
pub const SHARDS: [Color; 3] = [hex(0x8fd3f7), hex(0x4aa3dc), hex(0x2673ad)];
pub const GRANITE: Color = hex(0x6b727a);

/// The sea in the middle of the window and at its corners, then the ice from one corner to the other.
pub const SCENERY: [Color; 4] = [hex(0x17395a), hex(0x081423), hex(0xf4fbff), hex(0xcfe7f6)];
