//! Worksheets, and the other things that `maze` and `solve` write.

use crate::command_line::Desk;
use curling::{
    grid::Size,
    level::{Level, Pack},
    maze::{Recipe, Shape, Style},
    picture::{Exercise, Paper, Setup, Sheet},
    words::Catalogue,
};
use png::{BitDepth, ColorType};
use resvg::{tiny_skia::Pixmap, usvg};
use std::fs;

fn pages(title: &str, levels: Vec<Level>, per_page: usize) -> Vec<String> {
    let exercises: Vec<Exercise> = levels.into_iter().map(Exercise::from).collect();
    let setup = Setup { paper: Paper::Letter, per_page, has_answers: true };
    let sheet = Sheet { title, exercises: &exercises, setup, words: Catalogue::english() };
    sheet.pages().map(|page| page.to_svg()).collect()
}

fn campaign() -> Vec<Level> {
    let packs = Pack::built_in();
    packs.iter().flat_map(Pack::levels).map(|(_, it)| it.level().clone()).collect()
}

/// The share of the page that its drawings cover, in ink of any shade.
fn ink(svg: &str) -> f64 {
    let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default()).unwrap();
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    let cover: f64 = pixmap.pixels().iter().map(|it| f64::from(it.alpha()) / 255.0).sum();
    cover / pixmap.pixels().len() as f64
}

#[test]
fn a_page_is_under_fifteen_per_cent_ink() {
    let maze = |shape, style| {
        Level::from_recipe(Recipe::shaped(shape, style, Size::new(56, 40), 1, None, None).unwrap())
    };
    let mazes = Style::ALL.map(|style| maze(Shape::Rectangle, style));
    let mut all = pages("", [&mazes[..], &[maze(Shape::Heart, Style::Scatter)]].concat(), 1);
    all.extend(pages("", campaign().split_off(campaign().len() - 12), 6));
    for (index, page) in all.iter().enumerate() {
        assert!((0.01..0.15).contains(&ink(page)), "page {index}: {}", ink(page));
    }
}

#[test]
fn puzzles_are_numbered_and_only_the_answers_have_moves() {
    let mut levels = campaign();
    levels.truncate(5);
    levels[4] = Level { name: "<b>冰壶 & co".into(), ..levels[4].clone() };
    let solution = levels[4].prove().unwrap().solution().to_vec();
    let answer = format!(">Par {} · {}<", solution.len(), curling::grid::Moves(&solution));
    let pages = pages("Night Games", levels, 4);
    assert_eq!(pages.len(), 4);
    assert!(pages.iter().all(|page| page.contains(">Night Games<")));
    for page in [&pages[1], &pages[3]] {
        assert!(page.contains(">5. &lt;b&gt;冰壶 &amp; co<"));
    }
    assert!(pages[1].contains(&format!(">Par {}<", solution.len())) && !pages[1].contains(&answer));
    assert!(pages[3].contains(&answer) && pages[3].contains(">Answers<"));
}

/// Its pages, and whether they are of Letter paper.
fn pdf(desk: &Desk, name: &str) -> (usize, bool) {
    let text = String::from_utf8_lossy(&fs::read(desk.path(name)).unwrap()).into_owned();
    assert!(text.starts_with("%PDF-") && !text.contains("/Image"));
    (text.matches("/Contents").count(), text.contains("[0 0 612 792]"))
}

#[test]
fn the_commands_write_worksheets() {
    let desk = Desk::with(&[("lost.ron", r#"Curling(name: "No", rows: ["S.", ".G"])"#)]);
    let status = |line| desk.run(line).status;
    assert_eq!(status("maze --count 9 --seed 5 --out a.pdf"), 0);
    assert_eq!(status("maze --count 9 --seed 5 --out class"), 0);
    assert_eq!(status("convert class b.pdf --per-page 2 --paper letter --solution"), 0);
    assert_eq!([pdf(&desk, "a.pdf"), pdf(&desk, "b.pdf")], [(3, false), (10, true)]);
    assert_eq!(desk.read("class/03.ron"), desk.run("maze --seed 7 --out -").out);
    for refused in ["maze --out a.pdf", "maze --rows 513 --out c.pdf", "convert lost.ron c.pdf"] {
        assert_eq!(status(refused), 1, "{refused}");
    }
    for wrong in ["maze --count 2 --out c.svg", "convert class c.code --paper a4"] {
        assert_eq!(status(wrong), 2, "{wrong}");
    }
    assert!(!desk.path("c.pdf").exists());
}

#[test]
fn solve_draws_the_route_of_each_search() {
    let desk = Desk::with(&[("m.ron", r#"Maze(name: "M", rows: ["S..", "...", "G.."])"#)]);
    for (method, steps) in [("bfs", 2), ("astar", 2), ("dfs", 6), ("stack", 6)] {
        let ran = desk.run(&format!("solve m.ron --method {method} --out {method}.txt"));
        assert_eq!((ran.status, ran.out.as_str()), (0, ""));
        assert!(desk.read(&format!("{method}.txt")).contains(&format!("{steps} steps")));
    }
    assert_eq!(desk.run("solve m.ron --out bfs.txt").status, 1);
    assert_eq!(desk.run("solve m.ron --out route.ron").status, 2);
}

/// A picture of 200 by 200 pixels, from the bytes of a dark one and a light one.
fn draw(
    desk: &Desk,
    kind: (ColorType, BitDepth),
    pixels: [&[u8]; 2],
    is_dark: fn(i32, i32) -> bool,
) {
    let mut encoder = png::Encoder::new(fs::File::create(desk.path("a.png")).unwrap(), 200, 200);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    if kind.0 == ColorType::Indexed {
        encoder.set_palette(&[255, 255, 255, 0, 0, 90][..]);
    }
    let pixel = |at: i32| pixels[usize::from(!is_dark(at % 200, at / 200))];
    let bytes: Vec<u8> = (0..40_000).flat_map(pixel).copied().collect();
    encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
}

#[test]
fn any_kind_of_png_is_a_shape() {
    let desk = Desk::with(&[]);
    let kinds: [(_, [&[u8]; 2]); 5] = [
        ((ColorType::Grayscale, BitDepth::Eight), [&[20], &[250]]),
        ((ColorType::Grayscale, BitDepth::Sixteen), [&[9, 255], &[255, 0]]),
        ((ColorType::Indexed, BitDepth::Eight), [&[1], &[0]]),
        ((ColorType::Rgb, BitDepth::Eight), [&[150, 0, 0], &[255, 255, 200]]),
        ((ColorType::Rgba, BitDepth::Eight), [&[0, 0, 0, 255], &[0, 0, 0, 0]]),
    ];
    let mazes = kinds.map(|(kind, pixels)| {
        draw(&desk, kind, pixels, |x, y| x < 100 || y >= 100);
        desk.run("maze --shape a.png --rows 41 --seed 1 --out -").out
    });
    assert!(mazes.iter().all(|maze| *maze == mazes[0]));
    let rows: Vec<_> = mazes[0].split('"').skip(3).step_by(2).collect();
    assert_eq!((rows.len(), rows[0].len()), (41, 41));
    assert!(rows[..20].iter().all(|row| row[..20].contains('.') && row[21..] == "#".repeat(20)));
    fs::write(desk.path("a.ron"), &mazes[0]).unwrap();
    desk.ok("check a.ron");
}

#[test]
fn a_picture_that_makes_no_maze_is_explained() {
    let desk = Desk::with(&[("not.png", "words")]);
    let refusal = |is_dark| {
        draw(&desk, (ColorType::Grayscale, BitDepth::Eight), [&[0], &[255]], is_dark);
        let ran = desk.run("maze --shape a.png --rows 21 --out -");
        assert_eq!(ran.status, 1);
        ran.err
    };
    assert!(refusal(|_, _| false).contains("no dark part"));
    assert!(refusal(|x, _| !(90..110).contains(&x)).contains("2 separate parts"));
    let thin = refusal(|x, y| !(70..130).contains(&x) || (104..110).contains(&y));
    let (_, larger) = thin.split_once("too thin for a maze of 21 x 21; it fits with").unwrap();
    assert_eq!(desk.run(&format!("maze --shape a.png {larger} --out -")).status, 0);
    assert!(desk.run("maze --shape not.png --out -").err.contains("not a PNG"));
}
