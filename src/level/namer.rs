//! Names for new levels. They say nothing of par or place, so no edit or reordering makes them wrong.

use crate::{dice::Dice, grid::Layout};
use std::collections::HashMap;

const FIRST: &str = "Amber Ashen Bitter Blue Bright Brisk Calm Clear Cold Copper Crisp Distant \
    Early Faint Frosty Glassy Golden Grey Hidden Hollow Hushed Idle Late Lonely Lost Misty \
    Northern Old Pale Polar Quiet Restless Rosy Silent Silver Sleepy Still Wild Windy Winter";
const SECOND: &str = "Aurora Badger Beacon Bell Birch Bothy Brook Broom Cairn Comet Crag Dawn \
    Drift Dusk Ember Fjord Fox Glen Harbour Hare Heather Heron Kettle Lantern Loch Meadow Mitten \
    Moon Moor Otter Owl Pine Raven Ridge Robin Sledge Spruce Tarn Thistle Wren";
/// Names that are tried before one is used again, with a number.
const TRIES: usize = 8;

/// Gives no name twice. The same layouts in the same order get the same names.
pub struct Namer {
    words: [Vec<&'static str>; 2],
    uses: HashMap<[&'static str; 2], usize>,
}

impl Default for Namer {
    fn default() -> Self {
        let words = [FIRST, SECOND].map(|list| list.split_whitespace().collect());
        Self { words, uses: HashMap::new() }
    }
}

impl Namer {
    pub fn name(&mut self, layout: &Layout) -> String {
        let mut dice = Dice::new(crc32fast::hash(layout.to_string().as_bytes()).into());
        let mut draw = || self.words.each_ref().map(|words| words[dice.below(words.len())]);
        let fresh = (0..TRIES).map(|_| draw()).find(|pair| !self.uses.contains_key(pair));
        let pair @ [first, second] = fresh.unwrap_or_else(draw);
        match *self.uses.entry(pair).and_modify(|uses| *uses += 1).or_insert(1) {
            1 => format!("{first} {second}"),
            uses => format!("{first} {second} {uses}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn no_name_comes_twice() {
        let (mut namer, layout) = (Namer::default(), Layout::from_art("S.G"));
        assert_eq!((0..50).map(|_| namer.name(&layout)).collect::<HashSet<_>>().len(), 50);
    }
}
