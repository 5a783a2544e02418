//! The examples in the docs.
//!
//! A `ron` block is saved under the name in its first comment. In a `console` block each command
//! must print what follows it, and in an `sh` block each must succeed.

use crate::command_line::Desk;

const PAGES: [&str; 4] = [
    include_str!("../../README.md"),
    include_str!("../../docs/authoring.md"),
    include_str!("../../docs/command-line.md"),
    include_str!("../../docs/printing.md"),
];

fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn opens_a_window(arguments: &str) -> bool {
    matches!(arguments.split(' ').next(), Some("play" | "edit" | "maze"))
        && !arguments.contains("--out")
}

#[test]
fn every_example_does_what_it_shows() {
    let mut commands = 0;
    for page in PAGES {
        let named =
            |text: &'static str| (text.lines().next().unwrap().trim_start_matches("// "), text);
        let desk = Desk::with(&blocks(page, "ron").map(named).collect::<Vec<_>>());
        for (language, block) in
            page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            let marker = if language == "console" { "\n$ curling " } else { "\ncurling " };
            for example in format!("\n{block}").split(marker).skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                let arguments = line.split('#').next().unwrap();
                let ran = desk.run(arguments);
                commands += 1;
                match language {
                    "console" => assert_eq!((ran.err + &ran.out).trim_end(), shown.trim_end()),
                    // Only the window is missing, so the arguments were sound.
                    _ if opens_a_window(arguments) => {
                        assert!(ran.err.contains("window"), "{line}: {ran:?}")
                    }
                    _ => assert_eq!(ran.status, 0, "{line}: {ran:?}"),
                }
            }
        }
    }
    assert!(commands >= 20, "only {commands} examples were found");
}
