//! The positions that a search has been in. With rock or snow there are many ways to each.

use super::layers::Throws;
use crate::rink::trial::Key;

/// A cache: a position that loses its slot to another is merely searched again.
pub(super) struct Seen {
    entries: Vec<Entry>,
    /// The number of the search from the opening that is under way, from 1.
    pass: u8,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    /// The fewest throws that have led here.
    made: Throws,
    /// The last pass that found no win from here.
    failed_in: u8,
}

impl Seen {
    const FEWEST_SLOTS: usize = 32;
    const MOST_SLOTS: usize = 1 << 16;

    pub fn new() -> Self {
        Self { entries: vec![Entry::default(); Self::FEWEST_SLOTS], pass: 0 }
    }

    pub fn begin_pass(&mut self) {
        self.pass += 1;
    }

    #[inline(always)]
    pub fn make_room(&mut self, visited: usize) {
        if visited > self.entries.len() && self.entries.len() < Self::MOST_SLOTS {
            // Each entry is then in its new slot too.
            self.entries = self.entries.repeat(4);
        }
    }

    #[inline(always)]
    fn slot(&mut self, key: Key) -> &mut Entry {
        let index = key as usize & (self.entries.len() - 1);
        &mut self.entries[index]
    }

    /// Notes a visit. False if no shortest solution can come this way in this pass: because there
    /// is a quicker way here, or because one as quick has led to nothing.
    #[inline(always)]
    pub fn enter(&mut self, key: Key, made: Throws) -> bool {
        let pass = self.pass;
        let entry = self.slot(key);
        if entry.key == key && (entry.made < made || entry.made == made && entry.failed_in == pass)
        {
            return false;
        }
        *entry = Entry { key, made, failed_in: pass };
        true
    }

    /// Takes back the presumption that a visit finds no win.
    pub fn note_win(&mut self, key: Key) {
        self.slot(key).failed_in = 0;
    }
}
