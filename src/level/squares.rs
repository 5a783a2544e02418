//! The squares of a drawing as bits, in reading order and from each byte's lowest bit up.

use crate::grid::{Layout, Size, Tile};

/// Each is written as its place here. The start and the goal lie on ice.
const TILES: [Tile; 6] = [Tile::Open, Tile::Solid, Tile::Rock, Tile::Water, Tile::Snow, Tile::Red];

/// The bits that a square takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Width {
    Classic = 1,
    WithPieces = 3,
}

impl Width {
    pub fn bytes_for(self, size: Size) -> usize {
        (size.area() * self as usize).div_ceil(8)
    }

    pub fn pack(self, layout: &Layout) -> Vec<u8> {
        let (size, width) = (layout.size(), self as usize);
        let mut bytes = vec![0; self.bytes_for(size)];
        for (pos, tile) in layout.solids().map(|pos| (pos, Tile::Solid)).chain(layout.pieces()) {
            let number = TILES.iter().position(|&known| known == tile).unwrap_or(0) as u8;
            for (bit, at) in (size.index(pos) * width..).take(width).enumerate() {
                bytes[at / 8] |= (number >> bit & 1) << (at % 8);
            }
        }
        bytes
    }

    /// From [`Width::bytes_for`] bytes. `None` if they hold a tile that this version lacks.
    pub fn unpack(self, size: Size, bytes: &[u8]) -> Option<Layout> {
        let (mut layout, width) = (Layout::open(size), self as usize);
        for (index, pos) in size.squares().enumerate() {
            let bits = (index * width..(index + 1) * width).map(|at| bytes[at / 8] >> (at % 8) & 1);
            let number = bits.rfold(0, |higher, bit| higher << 1 | usize::from(bit));
            layout.set(pos, *TILES.get(number)?);
        }
        Some(layout)
    }
}
