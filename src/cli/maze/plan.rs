//! What `curling maze` is asked to make, all but the seed.

use super::stencil::Stencil;
use crate::cli::Failure;
use curling::{
    grid::{Pos, Size},
    level::{Kind, Level},
    maze::{MAX_SIDE, Outline, Recipe, Shape, Style},
};
use std::path::PathBuf;

const USUAL_RECTANGLE: Size = Size::new(21, 31);
const USUAL_SHAPE_SIDE: u16 = 41;

#[derive(clap::Args)]
pub struct Wishes {
    /// Rows of tiles, from 1 to 2048 [default: 21, or to suit the shape]
    #[arg(long, value_parser = side())]
    rows: Option<u16>,
    /// Columns of tiles, from 1 to 2048 [default: 31, or to suit the shape]
    #[arg(long, value_parser = side())]
    cols: Option<u16>,
    #[arg(long, default_value = "winding", ignore_case = true, value_parser = crate::cli::choices::style())]
    style: Style,
    /// The maze's outline: circle, heart, star, or the dark part of a PNG picture
    #[arg(long, value_name = "SHAPE|FILE.png", default_value = "rectangle", value_parser = Figure::parse)]
    shape: Figure,
    /// The entrance [default: 1,1, or on a shape's rim]
    #[arg(long, value_name = "R,C")]
    from: Option<Pos>,
    /// The exit [default: the bottom right corner, or on a shape's rim]
    #[arg(long, value_name = "R,C")]
    to: Option<Pos>,
}

fn side() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=i64::from(MAX_SIDE))
}

#[derive(Clone)]
enum Figure {
    Named(Shape),
    Picture(PathBuf),
}

impl Figure {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let path = PathBuf::from(text);
        match Shape::ALL.into_iter().find(|shape| shape.id().eq_ignore_ascii_case(text)) {
            Some(shape) => Ok(Self::Named(shape)),
            None if path.extension().is_some() || path.exists() => Ok(Self::Picture(path)),
            None => Err("write rectangle, circle, heart, star, or the name of a PNG file"),
        }
    }
}

pub enum Plan {
    Recipe(Recipe),
    /// No share code holds a picture, so these mazes have no recipe.
    Traced {
        name: String,
        outline: Outline,
        style: Style,
        ends: [Pos; 2],
    },
}

impl Wishes {
    pub fn plan(self) -> Result<Plan, Failure> {
        let Self { rows, cols, style, from, to, .. } = self;
        match self.shape {
            Figure::Named(shape) => {
                let side = rows.or(cols).unwrap_or(USUAL_SHAPE_SIDE);
                let usual =
                    if shape == Shape::Rectangle { USUAL_RECTANGLE } else { Size::new(side, side) };
                let size = Size::new(rows.unwrap_or(usual.rows), cols.unwrap_or(usual.cols));
                Recipe::shaped(shape, style, size, 0, from, to)
                    .map(Plan::Recipe)
                    .map_err(Failure::usage)
            }
            Figure::Picture(path) => {
                let stencil = Stencil::read(&path)?;
                let outline = stencil.outline(stencil.size_for(rows, cols))?;
                let ends = outline.ends(from, to).map_err(Failure::usage)?;
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                Ok(Plan::Traced {
                    name: curling::words::shortened(&name, 40),
                    outline,
                    style,
                    ends,
                })
            }
        }
    }
}

impl Plan {
    pub fn size(&self) -> Size {
        match self {
            Self::Recipe(recipe) => recipe.size(),
            Self::Traced { outline, .. } => outline.size(),
        }
    }

    pub fn recipe(&self, seed: u64) -> Option<Recipe> {
        match self {
            Self::Recipe(recipe) => Some(recipe.with_seed(seed)),
            Self::Traced { .. } => None,
        }
    }

    pub fn level(&self, seed: u64) -> Level {
        match self {
            Self::Recipe(recipe) => Level::from_recipe(recipe.with_seed(seed)),
            Self::Traced { name, outline, style, ends } => {
                let title = format!("{} {name} {}, seed {seed}", style.title(), self.size());
                Level::new(Kind::Maze, title, outline.maze(*style, seed, *ends).layout())
            }
        }
    }
}
