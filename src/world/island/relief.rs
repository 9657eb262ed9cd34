//! The island's rough height map: for each place, about how many layers the automaton should grow.

use glam::{IVec2, Vec2};

use super::landform::IslandShape;
use crate::world::math::{Angle, Array2, Rng, value_noise};

/// Layers of beach and lowland, which the hills stand on.
const LOWLAND_LAYERS: f32 = 2.6;
/// The width of the slope up from the sea to the lowland, where the island's radius is 1.
const COAST_WIDTH: f32 = 0.26;

/// A round piece of land. Lengths are shares of the island's radius, and of its height.
#[derive(Clone, Copy)]
struct Hill {
    centre: Vec2,
    radius: f32,
    height: f32,
}

impl Hill {
    fn new(x: f32, y: f32, radius: f32, height: f32) -> Self {
        Self { centre: Vec2::new(x, y), radius, height }
    }

    fn inland(self, point: Vec2) -> f32 {
        self.radius - point.distance(self.centre)
    }

    /// The hill's height at `point`. Its foot is gentle, for trees, and its top flat, to stand on.
    fn rise(self, point: Vec2) -> f32 {
        let share = ((self.inland(point) - 0.08) / (self.radius - 0.08) * 1.07).clamp(0.0, 1.0);
        self.height * share * (0.25 + 0.75 * share)
    }
}

pub fn sketch(shape: IslandShape, size: i32, height: f32, rng: &mut Rng) -> Array2<f32> {
    let hills = hills(shape, rng);
    let turn = Angle::EAST.turned(rng.between(0.0, 360.0)).direction();
    let salts = [(); 3].map(|()| rng.salt());
    Array2::from_fn(IVec2::splat(size), |at| {
        let true_point = (at.as_vec2() + 0.5) / size as f32 * 2.0 - 1.0;
        let warp =
            |scale: f32| Vec2::from([0, 1].map(|axis| value_noise(true_point * scale, salts[axis]) - 0.5));
        let point = turn.rotate(true_point + warp(2.0) * 0.26 + warp(4.7) * 0.11);
        // Whatever the warp does, the land stays inside the box.
        let inland = hills
            .iter()
            .map(|hill| hill.inland(point))
            .fold(f32::MIN, f32::max)
            .min((0.98 - true_point.length()) * 1.5);
        let ridges = 1.12 - (value_noise(true_point * 3.6, salts[2]) - 0.5).abs() * 0.75;
        let rise = hills.iter().map(|hill| hill.rise(point)).fold(0.0, f32::max) * ridges;
        let rise = sculpt(shape, point, inland, rise);
        if inland > 0.0 {
            0.7 + (inland / COAST_WIDTH).min(1.0) * LOWLAND_LAYERS + rise * height
        } else {
            0.0
        }
    })
}

fn hills(shape: IslandShape, rng: &mut Rng) -> Vec<Hill> {
    let mut vary = |amount: f32| rng.between(-amount, amount);
    let on_ring = |degrees: f32, distance: f32, radius, height| Hill {
        centre: Angle::EAST.turned(degrees).direction() * distance,
        radius,
        height,
    };
    match shape {
        IslandShape::Peak => vec![
            Hill::new(-0.16, vary(0.1), 0.76, 0.95 + vary(0.08)),
            Hill::new(0.46, 0.25 + vary(0.15), 0.42, 0.12),
            Hill::new(0.25, -0.45 + vary(0.1), 0.38, 0.25 + vary(0.1)),
        ],
        IslandShape::Twins => vec![
            Hill::new(-0.36, vary(0.15), 0.6, 0.82 + vary(0.06)),
            Hill::new(0.42, vary(0.15), 0.52, 0.56 + vary(0.1)),
            Hill::new(vary(0.2), 0.48, 0.36, 0.0),
        ],
        IslandShape::Atoll => {
            let reef = (0..12_u8).map(|step| {
                on_ring(25.0 + f32::from(step) * 26.5, 0.68 + vary(0.04), 0.21 + vary(0.05), 0.0)
            });
            let reef: Vec<_> = reef.collect();
            [
                reef,
                vec![
                    on_ring(170.0 + vary(50.0), 0.55, 0.42, 0.45 + vary(0.08)),
                    on_ring(300.0, 0.62, 0.3, 0.1),
                ],
            ]
            .concat()
        }
        IslandShape::Cliffs => vec![
            Hill::new(0.2, vary(0.15), 0.62, 0.14),
            Hill::new(-0.42, vary(0.25), 0.46, 0.0),
            on_ring(50.0 + vary(20.0), 0.84, 0.13, 0.0),
        ],
        IslandShape::Archipelago => vec![
            Hill::new(-0.36, vary(0.08), 0.56, 0.68 + vary(0.08)),
            on_ring(22.0 + vary(8.0), 0.66, 0.31, 0.2),
            on_ring(-48.0 + vary(8.0), 0.68, 0.25, 0.3 + vary(0.1)),
            on_ring(88.0 + vary(6.0), 0.76, 0.19, 0.1),
            on_ring(-96.0, 0.8, 0.13, 0.0),
        ],
        IslandShape::Volcano => {
            vec![Hill::new(0.0, 0.0, 0.82, 1.35 + vary(0.08)), on_ring(0.0, 0.62, 0.33, 0.05)]
        }
        IslandShape::Crescent => {
            let along = |step: u8| {
                let fullness = 1.0 - (f32::from(step) / 4.0 - 1.0).abs();
                on_ring(
                    55.0 + f32::from(step) * 31.0,
                    0.7 - fullness * 0.24,
                    0.22 + fullness * 0.3,
                    fullness * (0.66 + vary(0.14)),
                )
            };
            (0..9).map(along).collect()
        }
    }
}

/// Adds what round hills cannot make: cliffs and craters.
fn sculpt(shape: IslandShape, point: Vec2, inland: f32, rise: f32) -> f32 {
    const CRATER_RIM: f32 = 0.72;
    match shape {
        // A tilted table: a beach at one end, and a sheer drop at the other.
        IslandShape::Cliffs => {
            rise + ((point.x + 0.4) * 0.55).clamp(0.0, 0.48) * (inland / 0.05).clamp(0.0, 1.0)
        }
        IslandShape::Volcano if rise > CRATER_RIM => {
            (CRATER_RIM - (rise - CRATER_RIM) * 0.7).max(CRATER_RIM - 0.2)
        }
        _ => rise,
    }
}
