//! A maze on the stage, and what is drawn on its floor.

use crate::{
    game::base::OnScreen,
    grid::{Dir, Layout, Pos},
    maze::{Footing, Mark},
};
use bevy::prelude::*;

// A texel's first byte. The shader has the same list.
const WALL: u8 = 1;
const FOG: u8 = 2;
const PUSHED: u8 = 4;
const POPPED: u8 = 8;
const TRODDEN: u8 = 16;
const TRODDEN_ACROSS: u8 = 32;

#[derive(Component)]
#[require(OnScreen)]
pub struct Chart {
    pub layout: Layout,
    /// For each tile, a bit for each direction that a [`Route`] leaves it by.
    routes: Vec<u8>,
    /// For each tile, what a search has done to it.
    marks: Vec<u8>,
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
        let area = layout.size().area();
        Self { layout, routes: vec![0; area], marks: vec![0; area] }
    }

    pub fn wipe(&mut self) {
        self.routes.fill(0);
        self.marks.fill(0);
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

    pub fn mark(&mut self, pos: Pos, mark: Mark) {
        self.marks[self.layout.size().index(pos)] =
            if mark == Mark::Popped { POPPED } else { PUSHED };
    }

    /// Whether there is a wall at a column and row. The border is one, and beyond it there are
    /// none.
    fn is_wall(&self, tile: IVec2) -> bool {
        match self.pos(tile) {
            Some(pos) => self.layout.row(pos.row)[usize::from(pos.col)],
            None => self.bounds().contains(tile),
        }
    }

    /// The first and last tiles of the border.
    pub(super) fn bounds(&self) -> IRect {
        IRect::new(-1, -1, self.layout.size().cols.into(), self.layout.size().rows.into())
    }

    fn pos(&self, tile: IVec2) -> Option<Pos> {
        Some(Pos::new(tile.y as u16, tile.x as u16)).filter(|&pos| self.layout.size().contains(pos))
    }

    /// Flags, routes, and a bit for each neighbour that is a wall.
    pub(super) fn texel(&self, tile: IVec2, footing: impl Fn(Pos) -> Footing) -> [u8; 4] {
        let (mut flags, mut routes) = (if self.is_wall(tile) { WALL } else { 0 }, 0);
        if let Some(pos) = self.pos(tile) {
            let index = self.layout.size().index(pos);
            routes = self.routes[index];
            flags |= self.marks[index];
            flags |= match footing(pos) {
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
        [flags, routes, neighbours.iter().rfold(0, |bits, wall| bits << 1 | wall), 0]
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
