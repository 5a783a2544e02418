//! Mazes inside an outline.

use super::{fewest_steps, floor, is_tree};
use crate::cases;
use curling::{
    grid::{Dir, Pos, Size},
    level::{BadCode, Code},
    maze::{BadEnd, BadRecipe, Recipe, Shape, Style},
};
use proptest::{prelude::*, sample::Index};

const SHAPES: [Shape; 3] = [Shape::Circle, Shape::Heart, Shape::Star];

fn recipe(shape: Shape, style: Style, size: Size) -> Result<Recipe, BadRecipe> {
    Recipe::shaped(shape, style, size, 7, None, None)
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn every_style_fills_every_shape(
        (shape, style) in (0..SHAPES.len(), 0..Style::ALL.len()),
        (rows, cols) in (Shape::MIN_SIDE..45, Shape::MIN_SIDE..45),
        seed: u64,
        ends: [Option<Index>; 2],
    ) {
        let (shape, style, size) = (SHAPES[shape], Style::ALL[style], Size::new(rows, cols));
        let outline = recipe(shape, style, size).unwrap().outline().unwrap();
        let inside: Vec<Pos> = size.squares().filter(|&pos| outline.contains(pos)).collect();
        let [entrance, exit] = ends.map(|end| end.map(|at| *at.get(&inside)));
        prop_assume!(entrance.is_none() || entrance != exit);
        let recipe = Recipe::shaped(shape, style, size, seed, entrance, exit).unwrap();
        let maze = recipe.generate();
        prop_assert!(maze.is_floor(maze.entrance()) && fewest_steps(&maze).is_some());
        prop_assert!(floor(&maze).all(|pos| outline.contains(pos)), "{}", maze.layout());
        prop_assert!(!style.is_perfect() || is_tree(&maze), "{}", maze.layout());
        if style != Style::Scatter {
            let cells = inside.iter().filter(|pos| (pos.row | pos.col) & 1 == 0).count();
            prop_assert!(floor(&maze).count() + 8 >= 2 * cells, "{}", maze.layout());
        }
        prop_assert_eq!(Code::from(recipe).to_string().parse(), Ok(Code::from(recipe)));
    }
}

#[test]
fn the_ends_lie_far_apart_on_the_rim() {
    for (shape, side) in
        SHAPES.into_iter().flat_map(|it| (Shape::MIN_SIDE..90).map(move |side| (it, side)))
    {
        let recipe = recipe(shape, Style::Winding, Size::new(side, side)).unwrap();
        let ([entrance, exit], outline) = (recipe.ends(), recipe.outline().unwrap());
        assert!(3 * entrance.distance(exit) >= 2 * side, "{shape:?} {side}");
        for end in [entrance, exit] {
            let around = Dir::ALL.map(|dir| outline.contains(end.step(dir)));
            assert!(around.contains(&false), "{shape:?} {side}");
        }
    }
}

#[test]
fn what_does_not_fit_a_shape_is_refused() {
    let size = Size::new(5, 40);
    assert_eq!(recipe(Shape::Star, Style::Winding, size), Err(BadRecipe::TooSmall));
    let (size, corner) = (Size::new(21, 21), Pos::default());
    let refusal = Recipe::shaped(Shape::Circle, Style::Winding, size, 1, Some(corner), None);
    assert_eq!(refusal, Err(BadRecipe::End(BadEnd::OffShape(corner))));
}

#[test]
fn seeds_and_codes_are_pinned_to_shapes() {
    let fingerprint = |shape| {
        let sizes = [Size::new(41, 41), Size::new(30, 52)];
        let mazes = Style::ALL.map(|style| {
            sizes.map(|size| recipe(shape, style, size).unwrap().generate().layout().to_string())
        });
        crc32fast::hash(mazes.concat().concat().as_bytes())
    };
    let heart = recipe(Shape::Heart, Style::Uniform, Size::new(41, 41)).unwrap();
    assert_eq!(SHAPES.map(fingerprint), [3660499543, 3288823835, 1977975813]);
    assert_eq!(Code::from(heart).to_string(), "seed2-54MJ1Z0C0C3G4584GV20");
    assert_eq!("seed3-0M4009R45BVKV9HT".parse::<Code>(), Err(BadCode::Newer));
}
