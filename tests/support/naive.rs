//! The rules of curling once more, the textbook way, sharing nothing with the real ones.
//! It is here to disagree with them, and to be timed against them.

/// A board of the tiles that a file has. Red stones are kept apart, as they can lie on snow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Naive {
    pub cells: Vec<Vec<u8>>,
    pub reds: Vec<Vec<bool>>,
    /// Spares a classic board the looking.
    has_reds: bool,
    pub stone: Square,
}

pub type Square = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Refused,
    GoesOn,
    Won,
    Lost,
}

/// Right, down, left, up.
pub const STEPS: [Square; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

impl Naive {
    pub fn new(layout: &curling::grid::Layout) -> Self {
        let text = layout.to_string();
        let cells = text.replace(['S', 'R'], ".").lines().map(Vec::from).collect();
        let reds = text.lines().map(|row| row.bytes().map(|it| it == b'R').collect()).collect();
        let start = layout.start().unwrap();
        Self {
            cells,
            reds,
            has_reds: text.contains('R'),
            stone: (start.row.into(), start.col.into()),
        }
    }

    /// Slides a stone a square at a time. Gives where it gets to, and the next square's symbol.
    fn slide(&self, mut at: Square, (down, right): Square) -> (Square, Option<u8>) {
        loop {
            let (row, col) = ((at.0 + down) as usize, (at.1 + right) as usize);
            match self.cells.get(row).and_then(|cells| cells.get(col)) {
                Some(_) if self.has_reds && self.reds[row][col] => return (at, Some(b'R')),
                Some(b'.') => at = (at.0 + down, at.1 + right),
                other => return (at, other.copied()),
            }
        }
    }

    /// Makes a throw, tells `meet` each square that a stone meets, runs `then`, and takes it back.
    pub fn throw<T>(
        &mut self,
        step: Square,
        meet: &mut impl FnMut(Square),
        then: impl FnOnce(&mut Self, Outcome) -> T,
    ) -> T {
        let (at, met) = self.slide(self.stone, step);
        let next = (at.0 + step.0, at.1 + step.1);
        meet(next);
        let (stone, cell) = (self.stone, (next.0 as usize, next.1 as usize));
        let result = match met {
            None | Some(b'~') => then(self, Outcome::Lost),
            Some(b'G') => then(self, Outcome::Won),
            Some(b'*') => {
                self.stone = next;
                then(self, Outcome::GoesOn)
            }
            Some(_) if at == stone => then(self, Outcome::Refused),
            Some(b'R') => {
                let mut changes = Vec::new();
                self.stone = at;
                let outcome = self.strike(next, step, meet, &mut changes);
                let result = then(self, outcome);
                for ((row, col), symbol, red) in changes.into_iter().rev() {
                    (self.cells[row][col], self.reds[row][col]) = (symbol, red);
                }
                result
            }
            Some(symbol) => {
                self.stone = at;
                self.cells[cell.0][cell.1] = if symbol == b'#' { b'.' } else { symbol };
                let result = then(self, Outcome::GoesOn);
                self.cells[cell.0][cell.1] = symbol;
                result
            }
        };
        self.stone = stone;
        result
    }

    /// Sends a red stone on its way, and notes what each square that it changes used to be.
    fn strike(
        &mut self,
        red: Square,
        step: Square,
        meet: &mut impl FnMut(Square),
        changes: &mut Vec<((usize, usize), u8, bool)>,
    ) -> Outcome {
        let (at, met) = self.slide(red, step);
        let next = (at.0 + step.0, at.1 + step.1);
        meet(next);
        let mut set = |(row, col): Square, has_red: bool| {
            let (row, col) = (row as usize, col as usize);
            changes.push(((row, col), self.cells[row][col], self.reds[row][col]));
            self.reds[row][col] = has_red;
            if self.cells[row][col] == b'#' {
                self.cells[row][col] = b'.';
            }
        };
        set(red, false);
        match met {
            None | Some(b'~') => {}
            Some(b'G') => return Outcome::Lost,
            Some(b'*') => set(next, true),
            Some(b'%') => set(at, true),
            Some(b'#') => {
                set(at, true);
                set(next, false);
            }
            Some(_) => {
                set(at, true);
                return self.strike(next, step, meet, changes);
            }
        }
        Outcome::GoesOn
    }

    /// The position after a throw, if the game goes on.
    pub fn after(&self, step: Square) -> Option<Self> {
        let keep = |next: &mut Self, outcome| (outcome == Outcome::GoesOn).then(|| next.clone());
        self.clone().throw(step, &mut drop, keep)
    }

    /// Depth-first search that looks only for something better than its best so far.
    pub fn par(&mut self, mut limit: usize) -> Option<usize> {
        let mut best = None;
        for step in STEPS {
            let throws = self.throw(step, &mut drop, |next, outcome| match outcome {
                Outcome::Won if limit > 0 => Some(1),
                Outcome::GoesOn if limit > 1 => next.par(limit - 1).map(|rest| rest + 1),
                _ => None,
            });
            match throws {
                Some(1) => return throws,
                Some(throws) => (best, limit) = (Some(throws), throws - 1),
                None => {}
            }
        }
        best
    }
}
