//! Imports run one way: each module names only those on the rows below its own.

use std::{fs, path::Path};

const LIBRARY: &[&[&str]] = &[
    &["game"],
    &["save", "narration"],
    &["attempt", "picture"],
    &["level"],
    &["rink", "maze"],
    &["grid"],
    &["dice", "history", "words"],
];

const GAME: &[&[&str]] = &[
    &["tests"],
    &["launch"],
    &["curling", "maze", "editor", "menus", "narration"],
    &["play"],
    &["stage"],
    &["ui"],
    &["input"],
    &["theme"],
    &["platform"],
    &["base"],
];

/// Each file of a folder: its module's path from the crate's root, and its code without comments.
fn sources(folder: &str) -> Vec<(Vec<String>, String)> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let source = |path: &Path| {
        let module = path.strip_prefix("src").unwrap().with_extension("");
        let parts = module.iter().map(|part| part.to_string_lossy().into_owned());
        let text = fs::read_to_string(path).unwrap();
        let code: Vec<_> = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
        (parts.filter(|part| part != "mod").collect(), code.join("\n"))
    };
    files.filter(|path| path.extension() == Some("rs".as_ref())).map(|it| source(&it)).collect()
}

/// Every path in some code that begins with `crate` or `super`, from the crate's root.
fn named_paths(module: &[String], code: &str) -> Vec<Vec<String>> {
    let spaced = ["::", "{", "}", ",", ";"]
        .iter()
        .fold(code.to_owned(), |code, mark| code.replace(mark, &format!(" {mark} ")));
    let tokens: Vec<_> = spaced
        .split(|it: char| it.is_whitespace() || "()<>&[]".contains(it))
        .filter(|it| !it.is_empty())
        .collect();
    let mut paths = Vec::new();
    for (at, token) in
        tokens.iter().enumerate().filter(|&(at, _)| at == 0 || tokens[at - 1] != "::")
    {
        match *token {
            "crate" => read_tree(&mut &tokens[at + 1..], Vec::new(), &mut paths),
            "super" => {
                read_tree(&mut &tokens[at + 1..], module[..module.len() - 1].into(), &mut paths)
            }
            _ => {}
        }
    }
    paths
}

fn read_tree(tokens: &mut &[&str], mut path: Vec<String>, paths: &mut Vec<Vec<String>>) {
    while let ["::", next, rest @ ..] = tokens {
        *tokens = rest;
        match *next {
            "super" => _ = path.pop(),
            "{" => {
                while let Some(&token) = tokens.split_off_first().filter(|it| **it != "}") {
                    if token != "," {
                        read_tree(tokens, [&path[..], &[token.into()]].concat(), paths);
                    }
                }
                return;
            }
            name => path.push(name.into()),
        }
    }
    paths.push(path);
}

/// Checks the modules at some depth, and gives the number of imports between them that it found.
fn check(folder: &str, depth: usize, rows: &[&[&str]]) -> usize {
    let row_of = |name: &str| rows.iter().position(|row| row.contains(&name));
    let mut imports = 0;
    for (module, code) in sources(folder) {
        let Some(own) =
            module.get(depth).filter(|it| !["lib", "main", "cli"].contains(&it.as_str()))
        else {
            continue;
        };
        let own_row = row_of(own).unwrap_or_else(|| panic!("{own} has no row"));
        for path in named_paths(&module, &code).iter().filter(|it| it.starts_with(&module[..depth]))
        {
            if let Some(row) =
                path.get(depth).filter(|&other| other != own).and_then(|it| row_of(it))
            {
                assert!(row > own_row, "{} names {}", module.join("::"), path.join("::"));
                imports += 1;
            }
        }
    }
    imports
}

#[test]
fn the_library_has_no_circle() {
    assert!(check("src", 0, LIBRARY) > 200);
}

#[test]
fn nor_has_the_game() {
    assert!(check("src/game", 1, GAME) > 200);
}

#[test]
fn only_three_places_know_the_platform() {
    for (module, _) in sources("src")
        .into_iter()
        .filter(|(_, code)| code.contains("target_os") || code.contains("target_family"))
    {
        let path = module.join("/");
        assert!(
            ["game/platform", "game/launch", "save"].iter().any(|it| path.starts_with(it)),
            "{path}"
        );
    }
}
