//! The cells that corridor mazes are made of: every other tile, with a wall or a link between.

use crate::{
    dice::Dice,
    grid::{Dir, Pos, Size},
    maze::{Frame, Maze, Outline},
};

/// A set of directions, with a bit for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ways(u8);

impl Ways {
    pub fn count(self) -> usize {
        [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][usize::from(self.0 % 16)]
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// One of them at random. A table stands in for branches, which could not be predicted.
    #[inline(always)]
    pub fn pick(self, dice: &mut Dice) -> Option<Dir> {
        // Twelve entries share out evenly among one, two, three or four directions.
        const CHOICES: [[Dir; 12]; 16] = {
            let mut choices = [[Dir::Right; 12]; 16];
            let mut set = 1;
            while set < 16 {
                let (mut filled, mut bit) = (0, 0);
                while filled < 12 {
                    if set >> bit & 1 == 1 {
                        choices[set][filled] = Dir::ALL[bit];
                        filled += 1;
                    }
                    bit = (bit + 1) % 4;
                }
                set += 1;
            }
            choices
        };
        (self.0 != 0).then(|| CHOICES[usize::from(self.0 % 16)][dice.below(12)])
    }
}

/// A cell: its links in the four low bits, and its state above them. What lies outside is all zeros.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    const FRESH: u8 = 1 << 4;
    const CLAIMED: u8 = 1 << 5;
    const JOINED: u8 = 1 << 6;

    pub fn exists(self) -> bool {
        self.0 != 0
    }

    /// Neither joined nor claimed.
    pub fn is_fresh(self) -> bool {
        self.0 & Self::FRESH != 0
    }

    /// Part of the maze.
    pub fn is_joined(self) -> bool {
        self.0 & Self::JOINED != 0
    }

    pub fn links(self) -> Ways {
        Ways(self.0 % 16)
    }

    fn is_linked(self, dir: Dir) -> bool {
        self.0 >> dir as u8 & 1 == 1
    }
}

/// Cells are named by their index.
pub struct Lattice {
    size: Size,
    frame: Frame,
    strides: [usize; 4],
    cells: Vec<Cell>,
    is_rectangle: bool,
}

impl Lattice {
    pub fn within(tiles: Size, outline: Option<&Outline>) -> Self {
        let size = Size::new(tiles.rows.div_ceil(2), tiles.cols.div_ceil(2));
        let frame = Frame::around(size);
        let mut cells = vec![Cell(0); Size::new(size.rows + 2, size.cols + 2).area()];
        for row in 0..size.rows {
            cells[frame.index(Pos::new(row, 0))..][..size.cols.into()].fill(Cell(Cell::FRESH));
        }
        if let Some(outline) = outline {
            let is_outside = |cell: &Pos| !outline.contains(Pos::new(2 * cell.row, 2 * cell.col));
            size.squares().filter(is_outside).for_each(|cell| cells[frame.index(cell)] = Cell(0));
        }
        Self { size, frame, strides: frame.strides(), cells, is_rectangle: outline.is_none() }
    }

    /// Every index is below this.
    pub fn capacity(&self) -> usize {
        self.cells.len()
    }

    pub fn indexes(&self) -> impl Iterator<Item = usize> + use<> {
        let frame = self.frame;
        self.size.squares().map(move |pos| frame.index(pos))
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index]
    }

    #[inline(always)]
    pub fn step(&self, index: usize, dir: Dir) -> usize {
        index.wrapping_add(self.strides[dir as usize])
    }

    /// The directions in which a cell's neighbour passes a test.
    #[inline(always)]
    pub fn ways(&self, index: usize, test: impl Fn(Cell) -> bool) -> Ways {
        let [right, down, left, up] =
            self.frame.neighbours(index).map(|next| u8::from(test(self.cells[next])));
        Ways(right | down << 1 | left << 2 | up << 3)
    }

    /// Makes a random cell the first of the maze.
    pub fn plant(&mut self, dice: &mut Dice) -> usize {
        loop {
            let index = self.frame.index(self.size.pos(dice.below(self.size.area())));
            if self.cells[index].exists() {
                self.cells[index] = Cell(Cell::JOINED);
                return index;
            }
        }
    }

    /// Notes that a fresh cell is waiting its turn.
    pub fn claim(&mut self, index: usize) {
        self.cells[index] = Cell(Cell::CLAIMED);
    }

    /// Opens the wall between a cell and a neighbour, joins both, and returns the neighbour.
    #[inline(always)]
    pub fn link(&mut self, index: usize, dir: Dir) -> usize {
        let next = self.step(index, dir);
        for (index, dir) in [(index, dir), (next, dir.opposite())] {
            self.cells[index] = Cell(self.cells[index].links().0 | Cell::JOINED | 1 << dir as u8);
        }
        next
    }

    /// Turns cells and links into floor.
    ///
    /// Cells fill an odd side exactly. An even side has a line to spare, so one line of walls and
    /// links is drawn twice: that keeps a tree a tree, and leaves no solid strip along an edge.
    /// An outline has fixed where each cell lies, so there the spare line stays wall.
    pub fn draw(&self, maze: &mut Maze, dice: &mut Dice) {
        let Size { rows, cols } = maze.size;
        let mut doubled = |side: u16| {
            (self.is_rectangle && side.is_multiple_of(2) && side > 2)
                .then(|| 2 * dice.below((side / 2 - 1).into()) + 1)
        };
        let (doubled_row, doubled_col) = (doubled(rows), doubled(cols));
        let mut line = vec![false; 2 * usize::from(self.size.cols)];
        for row in 0..rows {
            let source = row - u16::from(doubled_row.is_some_and(|twice| usize::from(row) > twice));
            let cells = &self.cells[self.frame.index(Pos::new(source / 2, 0))..];
            for (pair, cell) in line.as_chunks_mut().0.iter_mut().zip(cells) {
                *pair = match source % 2 {
                    0 => [cell.exists(), cell.is_linked(Dir::Right)],
                    _ => [cell.is_linked(Dir::Down), false],
                };
            }
            if let Some(twice) = doubled_col {
                line.copy_within(twice..usize::from(cols) - 1, twice + 1);
            }
            maze.row_mut(row).copy_from_slice(&line[..cols.into()]);
        }
    }
}
