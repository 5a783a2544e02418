//! What a pack says of itself.

use super::{
    Source,
    outline::{Heading, Outline, unwrapped},
    patch::Patch,
    write::quoted,
};
use crate::words::capitalised;
use std::path::Path;

/// The usual name of the file that holds a folder's title.
pub const TITLE_FILE: &str = "pack.ron";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Title {
    pub name: String,
    /// Empty if there is none, as is `note`.
    pub author: String,
    pub note: String,
}

impl Title {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// For a pack that has none: "2-run-up" gives "Run-up", and "5-second_visit" "Second visit".
    pub fn of_folder(folder: &Path) -> Self {
        // `.` and `..` have no name of their own.
        let real = folder.file_name().is_none().then(|| folder.canonicalize().ok()).flatten();
        let name =
            real.as_deref().unwrap_or(folder).file_name().unwrap_or_default().to_string_lossy();
        let unnumbered = name.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok());
        Self::named(capitalised(unnumbered.map_or(&name, |(_, rest)| rest)).replace('_', " "))
    }

    fn fields(&self) -> [(&'static str, &str); 3] {
        [("name", &self.name), ("author", &self.author), ("note", &self.note)]
    }

    /// A pack's text, up to where its levels or its closing bracket go.
    pub(super) fn opening(&self) -> String {
        let said = self.fields().into_iter().filter(|it| it.0 == "name" || !it.1.is_empty());
        let lines = said.map(|(field, words)| format!("    {field}: {},\n", quoted(words)));
        format!("{}(\n{}", Heading::PACK, lines.collect::<String>())
    }

    /// The text of a folder's title. The comments of an earlier one stay.
    pub fn to_ron(&self, earlier: Option<&Source>) -> String {
        earlier.and_then(|it| self.patched(&it.text)).unwrap_or_else(|| self.opening() + ")\n")
    }

    fn patched(&self, text: &str) -> Option<String> {
        let outline = Outline::of(text).ok()?;
        let (name, mut patch) = (outline.field("name")?, Patch::new(text));
        for (field, words) in self.fields() {
            match outline.field(field) {
                Some(old) => patch.replace(unwrapped(text, old.value.clone()), quoted(words)),
                None if words.is_empty() => {}
                None => {
                    let gap = patch.gap_before(name.key.start);
                    patch.insert(name.value.end, format!(",{gap}{field}: {}", quoted(words)));
                }
            }
        }
        Some(patch.apply())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_names_its_pack() {
        assert_eq!(Title::of_folder(Path::new("2-run-up")).name, "Run-up");
        assert_eq!(Title::of_folder(Path::new("x/second_visit")).name, "Second visit");
        assert_eq!(Title::of_folder(Path::new("src/level/..")).name, "Src");
    }

    #[test]
    fn a_new_title_keeps_the_comments_of_the_old() {
        let old =
            Source { origin: String::new(), text: "// Mine\nPack(\n  name: \"A\",\n)".into() };
        let title = Title { name: "B".into(), author: "C".into(), note: "D".into() };
        let expected = "// Mine\nPack(\n  name: \"B\",\n  author: \"C\",\n  note: \"D\",\n)";
        assert_eq!(title.to_ron(Some(&old)), expected);
    }
}
