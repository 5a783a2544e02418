//! What can stand on a square, and how it is written.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Deserialize)]
pub enum Tile {
    /// Ice, or a maze's floor.
    Open,
    /// A block, or a maze's wall.
    Solid,
    Start,
    Goal,
    Rock,
    Water,
    Snow,
    /// A red stone.
    Red,
}

impl Tile {
    /// What neither a classic board nor a maze has.
    pub const PIECES: [Self; 4] = [Self::Rock, Self::Water, Self::Snow, Self::Red];

    pub fn is_classic(self) -> bool {
        !Self::PIECES.contains(&self)
    }

    pub fn symbol(self) -> char {
        ['.', '#', 'S', 'G', '%', '~', '*', 'R'][self as usize]
    }

    /// What the command line, JSON and the catalogue of words call it.
    pub fn id(self) -> &'static str {
        ["ice", "block", "start", "goal", "rock", "water", "snow", "red"][self as usize]
    }

    /// The tile in the contest's format. One that has no digit keeps its symbol.
    pub fn digit(self) -> char {
        if self.is_classic() { char::from(b'0' + self as u8) } else { self.symbol() }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' | '0' => Some(Self::Open),
            '#' | '1' => Some(Self::Solid),
            'S' | 's' | '2' => Some(Self::Start),
            'G' | 'g' | '3' => Some(Self::Goal),
            _ => Self::PIECES.into_iter().find(|piece| piece.symbol() == symbol),
        }
    }
}
