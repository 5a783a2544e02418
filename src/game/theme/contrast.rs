//! The high-contrast theme. Screens use the usual palette, and its colours are exchanged here.

use super::palette::STARK;
use crate::{
    game::base::{Preferences, Step},
    picture::{Piece, Raster},
};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Theme>().add_systems(PreUpdate, follow_preferences.in_set(Step::Rules));
    let is_needed = |theme: Res<Theme>| theme.is_stark() || theme.is_changed();
    app.add_systems(Last, shade_interface.run_if(is_needed));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Usual,
    /// High contrast.
    Stark,
}

impl Theme {
    pub fn is_stark(self) -> bool {
        self == Self::Stark
    }

    /// A colour of either palette as this theme has it, and as clear as it was. Others stay.
    pub fn shade(self, colour: Color) -> Color {
        let solid = colour.with_alpha(1.0);
        match STARK.iter().find(|&&(usual, stark)| solid == usual.with_alpha(1.0) || solid == stark)
        {
            Some(&(usual, stark)) => {
                if self.is_stark() { stark } else { usual }.with_alpha(colour.alpha())
            }
            None => colour,
        }
    }

    /// In high contrast, what stands on the ice is deepened and has a black edge.
    pub(super) fn retouch(self, piece: Piece, mut raster: Raster) -> Raster {
        use Piece::*;
        let stands = matches!(
            piece,
            Block | Goal | Rock | Water | Snow | Red | Stone | Body | Walker | Scar
        );
        if !(self.is_stark() && stands) {
            return raster;
        }
        let side = raster.width as usize;
        let pixels = raster.rgba.as_chunks_mut::<4>().0;
        // Shadows are at most half opaque, and are no part of the shape.
        let cover: Vec<f32> =
            pixels.iter().map(|it| (f32::from(it[3]) / 127.0 - 1.0).clamp(0.0, 1.0)).collect();
        let cover_at = |at: Vec2| {
            let is_inside = at.min_element() >= 0.0 && at.max_element() < side as f32;
            if is_inside { cover[at.y as usize * side + at.x as usize] } else { 0.0 }
        };
        let reach = (side as f32 / 22.0).max(1.0);
        let around: [Vec2; 16] = std::array::from_fn(|it| {
            Vec2::from_angle(it as f32 * std::f32::consts::FRAC_PI_8) * reach
        });
        for (index, pixel) in pixels.iter_mut().enumerate() {
            let middle = Vec2::new((index % side) as f32, (index / side) as f32) + 0.5;
            let depth = around.iter().map(|&way| cover_at(middle + way)).fold(1.0, f32::min);
            for channel in &mut pixel[..3] {
                *channel = (f32::from(*channel).powi(2) / 255.0 * depth) as u8;
            }
        }
        raster
    }
}

fn follow_preferences(preferences: Res<Preferences>, mut theme: ResMut<Theme>) {
    theme.set_if_neq(if preferences.high_contrast { Theme::Stark } else { Theme::Usual });
}

/// Last in the frame, after whatever has painted anything.
fn shade_interface(
    theme: Res<Theme>,
    fills: Query<&mut BackgroundColor>,
    inks: Query<&mut TextColor>,
    borders: Query<&mut BorderColor>,
) {
    for mut fill in fills {
        fill.set_if_neq(BackgroundColor(theme.shade(fill.0)));
    }
    for mut ink in inks {
        ink.set_if_neq(TextColor(theme.shade(ink.0)));
    }
    for mut border in borders {
        let [top, right, bottom, left] =
            [border.top, border.right, border.bottom, border.left].map(|it| theme.shade(it));
        border.set_if_neq(BorderColor { top, right, bottom, left });
    }
}

/// As WCAG measures it, from 1 to 21, for colours that are laid over each other in turn.
#[cfg(test)]
pub fn contrast(behind: &[Color], ink: Color) -> f32 {
    let over = |under: LinearRgba, it: &Color| under.mix(&it.to_linear(), it.alpha());
    let ground = behind.iter().fold(LinearRgba::BLACK, over);
    let [one, other] = [ground, over(ground, &ink)].map(|it| it.luminance() + 0.05);
    (one / other).max(other / one)
}

#[cfg(test)]
mod tests {
    use super::{
        super::{Scenery, palette::*},
        *,
    };

    /// The least contrast of any of some colours on any of some others.
    fn least(theme: Theme, inks: &[Color], grounds: &[Color]) -> f32 {
        let on = |&ground| {
            inks.iter().map(move |&ink| contrast(&[theme.shade(ground)], theme.shade(ink)))
        };
        grounds.iter().flat_map(on).fold(f32::MAX, f32::min)
    }

    #[test]
    fn text_meets_aa_in_every_theme_and_aaa_in_high_contrast() {
        assert_eq!(
            (contrast(&[Color::WHITE], Color::srgb_u8(118, 118, 118)) * 100.0).round(),
            454.0
        );
        for (theme, wanted) in [(Theme::Usual, 4.5), (Theme::Stark, 7.0)] {
            for pack in 0..17 {
                let [sea, deep, ice, far_ice, _] = Scenery::of_pack(pack).colours(theme);
                let dark = [sea, deep, SEA, PANEL, BUTTON];
                let pairs: [(&[Color], &[Color]); 5] = [
                    (&[TEXT, MUTED, KICKER, ACCENT, WARNING], &dark),
                    (&[TEXT, MUTED, ACCENT, WARNING], &[BUTTON_LIT]),
                    (&[TEXT], &[GOOD, BAD, INK]),
                    (&[INK], &[ACCENT, ACCENT_LIT]),
                    (&[INK], &[ICE, ice, far_ice]),
                ];
                for (index, (inks, grounds)) in pairs.into_iter().enumerate() {
                    let found = least(theme, inks, grounds);
                    assert!(
                        found >= wanted,
                        "{found} for pair {index} of pack {pack} in {theme:?}"
                    );
                }
                assert!(
                    least(theme, &[AMBER, RED], &[ice, far_ice]) >= 3.0,
                    "marks of pack {pack}"
                );
                assert!(least(theme, &[FAINT], &dark) >= 3.0, "missing stars of pack {pack}");
            }
        }
    }

    #[test]
    fn every_colour_can_be_turned_back() {
        for (usual, stark) in STARK {
            assert_eq!(Theme::Stark.shade(usual).with_alpha(1.0), stark);
            assert_eq!(Theme::Usual.shade(Theme::Stark.shade(usual)), usual);
        }
        assert!([Color::NONE, Color::WHITE, KEYCAP].iter().all(|&it| Theme::Usual.shade(it) == it));
    }

    #[test]
    fn even_snow_stands_out_from_the_ice_in_high_contrast() {
        let darkest = |theme: Theme| {
            let raster = theme.retouch(Piece::Snow, Piece::Snow.render(64));
            let pixels =
                raster.rgba.as_chunks::<4>().0.iter().map(|&it| Srgba::from_u8_array(it).into());
            pixels.map(|it| contrast(&[Color::WHITE], it)).fold(1.0, f32::max)
        };
        assert!(darkest(Theme::Usual) < 7.0 && darkest(Theme::Stark) > 20.0);
    }
}
