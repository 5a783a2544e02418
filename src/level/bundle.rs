//! A whole pack as one thing, to hand over as a file or as a code.

use super::{Level, TITLE_FILE, Title, numbered_file};

/// Its levels are as their author wrote them, and may be unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bundle {
    pub title: Title,
    pub levels: Vec<Level>,
}

impl Bundle {
    pub fn to_ron(&self) -> String {
        let mut text = self.title.opening() + "    levels: [\n";
        for level in &self.levels {
            text +=
                &format!("        {},\n", level.to_ron().trim_end().replace('\n', "\n        "));
        }
        text + "    ],\n)\n"
    }

    /// The name and the text of each file that it has as a folder.
    pub fn files(&self) -> impl Iterator<Item = (String, String)> {
        let file = |(number, level): (usize, &Level)| {
            (numbered_file(number, self.levels.len(), &super::slug(&level.name)), level.to_ron())
        };
        let title = (TITLE_FILE.into(), self.title.to_ron(None));
        std::iter::once(title).chain((1..).zip(&self.levels).map(file))
    }
}
