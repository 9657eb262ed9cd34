//! Chooses a palette colour for each of the 32 under one light.
//!
//! The nearest colour to each would often be the same one, which erases a texture. Keeping all 32 apart
//! would leave none free to take the light's hue. So only neighbours are kept apart: the pairs that an artist
//! shades with, because one is the other's darker step or they are close in the palette.

use std::sync::LazyLock;

use glam::{Vec3, Vec3Swizzles};

use crate::canvas::colour::{Colour, ColourSet};

/// What each colour shows as, by its index.
pub type Shades = [Colour; Colour::COUNT];

// Costs are squared distances in Oklab.
/// For merging a colour with its darker step, if dimmer light kept them apart. It outweighs all else.
const ERASING_COST: f32 = 1000.0;
/// For any other such merge. It fades out between these lightnesses, where the palette has few colours.
const MERGING_COST: f32 = 0.11;
const MERGING_LIGHTNESS: [f32; 2] = [0.12, 0.55];
/// For showing a colour darker than its darker step.
const INVERTING_COST: f32 = 0.02;
/// Colours within this distance of each other are neighbours, even on different ramps.
const CLOSE_DISTANCE: f32 = 0.26;
/// What it may cost to part such a pair, if dimmer light kept them apart and if it did not.
const PARTING_AGAIN_COST: f32 = 0.012;
const PARTING_COST: f32 = 0.002;
/// A colour of less chroma than this is a grey.
const GREY_CHROMA: f32 = 0.07;

static LIGHTEST_FIRST: LazyLock<[Colour; Colour::COUNT]> = LazyLock::new(|| {
    let mut colours = Colour::ALL;
    colours.sort_by(|a, b| b.lightness().total_cmp(&a.lightness()));
    colours
});

/// For each colour, its darker step and those whose darker step it is.
static RAMP_NEIGHBOURS: LazyLock<[ColourSet; Colour::COUNT]> = LazyLock::new(|| {
    Colour::ALL.map(|own| {
        Colour::ALL.into_iter().filter(|&other| own.darker() == other || other.darker() == own).collect()
    })
});

/// The lighter of each pair is first, and so are the closest pairs.
static CLOSE_PAIRS: LazyLock<Vec<[Colour; 2]>> = LazyLock::new(|| {
    let distance = |[a, b]: &[Colour; 2]| a.oklab().distance(b.oklab());
    let mut pairs: Vec<_> = Colour::ALL
        .into_iter()
        .flat_map(|lighter| Colour::ALL.map(|darker| [lighter, darker]))
        .filter(|pair| pair[0].lightness() > pair[1].lightness() && distance(pair) < CLOSE_DISTANCE)
        .collect();
    pairs.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    pairs
});

/// `ideal` is each colour's exact shade in Oklab, and `dimmer` is the match for the next dimmer light.
pub fn match_palette(ideal: &[Vec3; Colour::COUNT], dimmer: &Shades) -> Shades {
    let candidates = Colour::ALL.map(|colour| {
        let nearest = ColourSet::ALL.nearest(ideal[colour.index()]);
        let mut candidates = RAMP_NEIGHBOURS[nearest.index()];
        candidates.insert(nearest);
        candidates.insert(colour);
        candidates
    });
    let matcher = Matcher { ideal, dimmer, candidates };
    let mut shades = matcher.match_ramps();
    CLOSE_PAIRS.iter().for_each(|&pair| matcher.part(pair, &mut shades));
    shades
}

struct Matcher<'a> {
    ideal: &'a [Vec3; Colour::COUNT],
    dimmer: &'a Shades,
    /// The shades that each colour may take.
    candidates: [ColourSet; Colour::COUNT],
}

impl Matcher<'_> {
    /// The ramps join into trees as they darken, so dynamic programming finds the cheapest match exactly.
    fn match_ramps(&self) -> Shades {
        // By colour and shade, the least cost of all the lighter colours that darken to it.
        let mut lighter_costs = [[0.0; Colour::COUNT]; Colour::COUNT];
        // By colour and the shade of its darker step, its own best shade.
        let mut choices = [Colour::ALL; Colour::COUNT];
        for &colour in &*LIGHTEST_FIRST {
            let (mut costs, candidates) = (lighter_costs[colour.index()], self.candidates[colour.index()]);
            candidates.iter().for_each(|shade| costs[shade.index()] += self.error(colour, shade));
            let best = |step_cost: &dyn Fn(Colour) -> f32| {
                let options = candidates.iter().map(|shade| (shade, costs[shade.index()] + step_cost(shade)));
                cheapest(options).unwrap_or((colour, 0.0))
            };
            if colour.darker() == colour {
                choices[colour.index()].fill(best(&|_| 0.0).0);
                continue;
            }
            for below in self.candidates[colour.darker().index()].iter() {
                let (shade, cost) = best(&|shade| self.step_cost(colour, shade, below));
                choices[colour.index()][below.index()] = shade;
                lighter_costs[colour.darker().index()][below.index()] += cost;
            }
        }
        let mut shades = Colour::ALL;
        for &colour in LIGHTEST_FIRST.iter().rev() {
            shades[colour.index()] = choices[colour.index()][shades[colour.darker().index()].index()];
        }
        shades
    }

    /// For showing `colour` as `shade`, and its darker step as `below`.
    fn step_cost(&self, colour: Colour, shade: Colour, below: Colour) -> f32 {
        let [none, full] = MERGING_LIGHTNESS;
        match shade == below {
            true if self.were_apart([colour, colour.darker()]) => ERASING_COST,
            true => MERGING_COST * ((self.ideal[colour.index()].x - none) / (full - none)).clamp(0.0, 1.0),
            false if shade.lightness() < below.lightness() => INVERTING_COST,
            false => 0.0,
        }
    }

    /// If two colours have one shade, moves the lighter up or the darker down, where that costs little.
    fn part(&self, pair @ [lighter, darker]: [Colour; 2], shades: &mut Shades) {
        let merged = shades[lighter.index()];
        if merged != shades[darker.index()] {
            return;
        }
        let moves = [(lighter, 1.0), (darker, -1.0)].into_iter().flat_map(|(colour, way)| {
            let taken: ColourSet =
                RAMP_NEIGHBOURS[colour.index()].iter().map(|other| shades[other.index()]).collect();
            let before = self.error(colour, merged);
            self.candidates[colour.index()]
                .iter()
                .filter(move |&shade| {
                    !taken.contains(shade) && (shade.lightness() - merged.lightness()) * way > 0.0
                })
                .map(move |shade| ((colour, shade), self.error(colour, shade) - before))
        });
        let dearest = if self.were_apart(pair) { PARTING_AGAIN_COST } else { PARTING_COST };
        if let Some(((colour, shade), _)) = cheapest(moves).filter(|&(_, cost)| cost < dearest) {
            shades[colour.index()] = shade;
        }
    }

    fn were_apart(&self, [a, b]: [Colour; 2]) -> bool {
        self.dimmer[a.index()] != self.dimmer[b.index()]
    }

    /// A wrong hue shows more than a wrong lightness, and a shade that is too vivid shows most.
    fn error(&self, colour: Colour, shade: Colour) -> f32 {
        let (ideal, shown) = (self.ideal[colour.index()], shade.oklab());
        let too_vivid = (shown.yz().length() - ideal.yz().length()).max(0.0);
        let error = ((shown - ideal) * Vec3::new(1.0, 1.5, 1.5)).length_squared() + 3.0 * too_vivid.powi(2);
        // Greys cover the largest areas, so they get the first choice.
        let weight = if colour.oklab().yz().length() < GREY_CHROMA { 2.0 } else { 1.0 };
        // Where one of two must move, the darker goes down, which keeps the night dark.
        let lightening = if shown.x > ideal.x + 1e-3 { 1.5 } else { 1.0 };
        (error + 0.001) * weight * lightening
    }
}

fn cheapest<T>(options: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    options.min_by(|a, b| a.1.total_cmp(&b.1))
}
