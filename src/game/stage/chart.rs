//! A maze on the stage, and what is drawn on its floor.

use crate::{
    game::base::OnScreen,
    grid::{Dir, Layout, Pos, Size},
    maze::{Footing, Outline, Visit},
};
use bevy::prelude::*;

// A texel's first byte. The shader has the same list.
const WALL: u8 = 1;
const FOG: u8 = 2;
const WAITING: u8 = 4;
const DEAD_END: u8 = 8;
const TRODDEN: u8 = 16;
const TRODDEN_ACROSS: u8 = 32;
const PASSED: u8 = 64;

/// What the shader knows of a tile: flags, routes, a bit for each neighbour that is a wall, and in
/// the last twelve bits one more than the number that is written on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Texel(pub(super) [u8; 4]);

impl Texel {
    /// Dark, so that it is not taken for a corridor.
    pub const GAP: Self = Self([FOG, 0, 0, 0]);

    /// With what a search has made of the tile, and only its route. There is room for three digits.
    pub fn searched(self, route: Route, visit: Visit, distance: Option<u32>) -> Self {
        let Self([flags, routes, walls, _]) = self;
        let mark = match visit {
            Visit::Unreached => 0,
            Visit::Waiting => WAITING,
            Visit::Passed => PASSED,
            Visit::DeadEnd => DEAD_END,
        };
        let number = distance.filter(|&it| it < 1000).map_or(0, |it| it + 1);
        Self([
            flags | mark,
            routes >> route as u8 & 15,
            walls | (number << 4) as u8,
            (number >> 4) as u8,
        ])
    }
}

/// The first and last tiles of a maze's border, by column and row.
pub fn bounds_of(size: Size) -> IRect {
    IRect::new(-1, -1, size.cols.into(), size.rows.into())
}

#[derive(Component)]
#[require(OnScreen)]
pub struct Chart {
    pub layout: Layout,
    /// For each tile, a bit for each direction that a [`Route`] leaves it by.
    routes: Vec<u8>,
    /// Beyond the wall around it, nothing is drawn.
    outline: Option<Outline>,
}

/// Its value is where its four bits begin.
#[derive(Clone, Copy)]
pub enum Route {
    /// A hint, or the shortest way.
    Guide = 0,
    Walked = 4,
}

impl Chart {
    pub fn new(layout: Layout) -> Self {
        Self { routes: vec![0; layout.size().area()], layout, outline: None }
    }

    pub fn within(self, outline: Option<Outline>) -> Self {
        Self { outline, ..self }
    }

    pub fn wipe(&mut self) {
        self.routes.fill(0);
    }

    /// Draws a route, or rubs it out.
    pub fn draw(
        &mut self,
        route: Route,
        mut pos: Pos,
        steps: impl IntoIterator<Item = Dir>,
        shown: bool,
    ) {
        for dir in steps {
            for (pos, dir) in [(pos, dir), (pos.step(dir), dir.opposite())] {
                let (links, bit) = (
                    &mut self.routes[self.layout.size().index(pos)],
                    1 << (route as u8 + dir as u8),
                );
                *links = if shown { *links | bit } else { *links & !bit };
            }
            pos = pos.step(dir);
        }
    }

    /// Whether there is a wall at a column and row. The border is one, and beyond it there are
    /// none.
    fn is_wall(&self, tile: IVec2) -> bool {
        let anywhere = Pos::new(tile.y as u16, tile.x as u16);
        match self.pos(tile) {
            _ if self.outline.as_ref().is_some_and(|it| it.is_beyond(anywhere)) => false,
            Some(pos) => self.layout.row(pos.row)[usize::from(pos.col)],
            None => self.bounds().contains(tile),
        }
    }

    pub fn bounds(&self) -> IRect {
        bounds_of(self.layout.size())
    }

    pub fn pos(&self, tile: IVec2) -> Option<Pos> {
        Some(Pos::new(tile.y as u16, tile.x as u16)).filter(|&pos| self.layout.size().contains(pos))
    }

    pub fn texel(&self, tile: IVec2, footing: impl Fn(Pos) -> Footing) -> Texel {
        let (mut flags, mut routes) = (if self.is_wall(tile) { WALL } else { 0 }, 0);
        if let Some(pos) = self.pos(tile) {
            routes = self.routes[self.layout.size().index(pos)];
            flags |= match footing(pos) {
                Footing::Unseen if self.outline.as_ref().is_some_and(|it| !it.contains(pos)) => 0,
                Footing::Unseen => FOG,
                Footing::Seen => 0,
                Footing::Trodden(dir) if dir.is_horizontal() => TRODDEN | TRODDEN_ACROSS,
                Footing::Trodden(_) => TRODDEN,
            };
        }
        // A wall's edges follow its neighbours, and must not tell what the fog hides.
        let is_hidden = |tile| self.pos(tile).is_some_and(|pos| footing(pos) == Footing::Unseen);
        let neighbours = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
            .map(|step| u8::from(self.is_wall(tile + step) || is_hidden(tile + step)));
        Texel([flags, routes, neighbours.iter().rfold(0, |bits, wall| bits << 1 | wall), 0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_border_looks_the_same_whatever_the_fog_hides() {
        let below_the_middle =
            |art| Chart::new(Layout::from_art(art)).texel(IVec2::new(1, 2), |_| Footing::Unseen);
        assert_eq!(below_the_middle("S.. .#G"), below_the_middle("S.. ..G"));
    }
}
