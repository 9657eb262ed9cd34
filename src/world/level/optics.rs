//! Where light goes, as far as the story cares: the path of a beam, and whether a sensor is lit.
//!
//! This is the simulation's own account, so that it does not depend on what the camera has seen.

use glam::{Vec2, Vec3};

use super::definition::Level;
use super::light::{Beam, Light, LightKind, Sensor};
use crate::world::map::{Figure, Grid, first_block_hit, is_line_clear};
use crate::world::math::Pose;
use crate::world::physics::{Aim, Collider};
use crate::world::story::Flags;

const MAX_BOUNCES: usize = 16;
const MAX_SENSOR_CHAIN: usize = 8;
/// A beam ends this far short of what it meets, so that its light falls on that.
const STAND_OFF_CELLS: f32 = 0.1;
/// Beyond this share of a lamp's radius or the torch's reach, its light is too faint to count.
const BRIGHT_SHARE: f32 = 0.75;
/// The tangent of the angle between the middle of the view and the edge of the torch's bright part.
const TORCH_SPREAD: f32 = 0.4;

/// A thing where it now stands. `index` is its place in the level's things.
#[derive(Clone, Copy)]
pub struct OpticalThing<'a> {
    pub index: usize,
    pub pose: Pose,
    pub figure: Option<&'a Figure>,
}

/// A straight stretch of a beam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shaft {
    pub ends: [Vec3; 2],
    pub radii: [f32; 2],
}

/// A thing that stops beams, or reflects them if it `is_mirror`.
pub struct Screen<'a> {
    pub index: usize,
    pub collider: Collider<'a>,
    pub is_mirror: bool,
}

/// A light that is on, and the thing that carries it.
pub struct Source<'a> {
    pub carrier: usize,
    pub pose: Pose,
    pub light: &'a Light,
}

/// All that is in the way of light.
pub struct Optics<'a> {
    pub grid: &'a Grid,
    pub screens: Vec<Screen<'a>>,
}

impl Optics<'_> {
    /// The stretches of a light's beam, from one mirror to the next. Empty for a light with no beam.
    pub fn trace(&self, source: &Source) -> Vec<Shaft> {
        let Some(Beam { length, radius, spread, slope }) = source.light.beam else { return Vec::new() };
        let (mut from, mut way) =
            (source.pose.carry(source.light.offset), source.pose.angle.direction().perp());
        let (mut shafts, mut gone, mut left_thing) = (Vec::new(), 0.0, source.carrier);
        while shafts.len() <= MAX_BOUNCES {
            let (ray, left) = (way.extend(slope), length - gone);
            let free =
                first_block_hit(self.grid, from, way, slope).map_or(left, |(_, distance)| distance.min(left));
            let others = self.screens.iter().filter(|screen| screen.index != left_thing);
            let hits = others.filter_map(|screen| Some((screen.hit(from, ray, free)?, screen)));
            let hit = hits.min_by(|a, b| a.0.total_cmp(&b.0));
            let (distance, mirror) =
                hit.map_or((free, None), |(distance, screen)| (distance, screen.is_mirror.then_some(screen)));
            let distance = if mirror.is_some() { distance } else { (distance - STAND_OFF_CELLS).max(0.0) };
            let radii = [gone, gone + distance].map(|cells| radius + cells * spread);
            shafts.push(Shaft { ends: [from, from + ray * distance], radii });
            let Some(mirror) = mirror else { break };
            let normal = mirror.normal();
            (from, way) = (from + ray * distance, way - 2.0 * way.dot(normal) * normal);
            (gone, left_thing) = (gone + distance, mirror.index);
        }
        shafts
    }

    /// Whether one of `sources` lights a sensor. A thing's own lights do not count.
    pub fn is_lit(&self, thing: OpticalThing, sensor: &Sensor, sources: &[(Source, Vec<Shaft>)]) -> bool {
        let (middle, size) = thing.sphere();
        sources.iter().filter(|(source, _)| source.carrier != thing.index).any(|(source, shafts)| {
            if source.light.beam.is_some() {
                let meets = |shaft: &Shaft| {
                    let (point, radius) = shaft.nearest_to(middle);
                    point.distance(middle) <= radius + size + STAND_OFF_CELLS
                        && is_line_clear(self.grid, point, middle)
                };
                return sensor.by.contains(&LightKind::Beam) && shafts.iter().any(meets);
            }
            let lamp = source.pose.carry(source.light.offset);
            sensor.by.contains(&LightKind::Lamp)
                && lamp.distance(middle) <= source.light.radius * BRIGHT_SHARE
                && self.is_clear(lamp, middle, [source.carrier, thing.index])
        })
    }

    /// Whether a torch of this `reach` shines on a thing, in the hand of a player who looks as `aim` says.
    pub fn is_in_torchlight(&self, thing: OpticalThing, aim: Aim, reach: f32) -> bool {
        let ((middle, size), eye) = (thing.sphere(), aim.player.position + Vec3::Z * aim.eye_height);
        let (offset, ahead) = (middle - eye, aim.player.angle.direction());
        let depth = offset.truncate().dot(ahead);
        let aside = Vec2::new(
            offset.truncate().perp_dot(ahead),
            offset.z - depth * libm::tanf(aim.pitch.to_radians()),
        );
        (0.0..=reach * BRIGHT_SHARE).contains(&depth)
            && aside.length() <= depth * TORCH_SPREAD + size
            && self.is_clear(eye, middle, [thing.index; 2])
    }

    /// Whether nothing is between two points, apart from the things at its `ends`.
    fn is_clear(&self, from: Vec3, to: Vec3, ends: [usize; 2]) -> bool {
        let length = (to - from).truncate().length().max(f32::EPSILON);
        let mut others = self.screens.iter().filter(|screen| !ends.contains(&screen.index));
        is_line_clear(self.grid, from, to)
            && others.all(|screen| screen.hit(from, (to - from) / length, length).is_none())
    }
}

impl Screen<'_> {
    fn normal(&self) -> Vec2 {
        self.collider.pose.angle.direction().perp()
    }

    /// A mirror is the upright plane through its pivot, as wide and as tall as its figure.
    fn hit(&self, from: Vec3, ray: Vec3, length: f32) -> Option<f32> {
        if !self.is_mirror {
            return self.collider.first_hit(from, ray, length);
        }
        let Collider { figure, pose, .. } = self.collider;
        let distance =
            (pose.position - from).truncate().dot(self.normal()) / ray.truncate().dot(self.normal());
        let met = from + ray * distance - pose.position;
        let is_on_glass =
            met.truncate().length() <= figure.footprint.x / 2.0 && (0.0..=figure.height).contains(&met.z);
        (distance > 0.0 && distance < length && is_on_glass).then_some(distance)
    }
}

impl Shaft {
    /// The nearest point of its middle line, and its radius there.
    fn nearest_to(&self, point: Vec3) -> (Vec3, f32) {
        let Self { ends: [from, to], radii } = *self;
        let share =
            ((point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON)).clamp(0.0, 1.0);
        (from.lerp(to, share), radii[0] + (radii[1] - radii[0]) * share)
    }
}

impl OpticalThing<'_> {
    /// Its middle, and the radius of a ball that it is taken to be.
    pub fn sphere(&self) -> (Vec3, f32) {
        let (radius, height) = self.figure.map_or((0.0, 0.0), |figure| (figure.radius(), figure.height));
        // Even a thing with no figure is clear of the floor that it lies on.
        (self.pose.position + Vec3::Z * (height / 2.0).max(STAND_OFF_CELLS), radius.max(height / 2.0))
    }
}

/// A level once everything has come to rest with some flags. Its doors are shut, and its walkers where they start.
pub struct StillLife<'a> {
    pub optics: Optics<'a>,
    things: Vec<Option<OpticalThing<'a>>>,
    sources: Vec<(Source<'a>, Vec<Shaft>)>,
}

impl<'a> StillLife<'a> {
    /// A sensor's flag may switch a light that shines on another, so their flags are brought up to date in turn.
    pub fn new(level: &'a Level, flags: &Flags) -> Self {
        let (mut flags, mut still_life) = (flags.clone(), Self::with_flags_fixed(level, flags));
        for _ in 0..MAX_SENSOR_CHAIN {
            let before = flags.clone();
            level.sensors().for_each(|(_, sensor)| flags.set(&sensor.flag, false));
            let lit = level.sensors().filter(|&(index, sensor)| still_life.is_lit(index, sensor));
            lit.for_each(|(_, sensor)| flags.set(&sensor.flag, true));
            if flags == before {
                break;
            }
            still_life = Self::with_flags_fixed(level, &flags);
        }
        still_life
    }

    fn with_flags_fixed(level: &'a Level, flags: &Flags) -> Self {
        let has_power = level.story.power.as_ref().is_none_or(|power| flags.allow(&power.condition));
        let (mut things, mut screens, mut sources) = (Vec::new(), Vec::new(), Vec::new());
        for (index, thing) in level.things.iter().enumerate() {
            let (pose, figure) = (thing.resting_pose(flags), thing.figure.as_ref());
            things.push(flags.allow(&thing.condition).then_some(OpticalThing { index, pose, figure }));
            if things[index].is_none() {
                continue;
            }
            if let Some(figure) = figure.filter(|_| thing.is_mirror || thing.is_opaque()) {
                screens.push(Screen {
                    index,
                    collider: Collider { figure, pose, openness: 0.0 },
                    is_mirror: thing.is_mirror,
                });
            }
            let lights = thing
                .lights
                .iter()
                .filter(|light| (has_power || thing.own_power) && flags.allow(&light.condition));
            sources.extend(lights.map(|light| Source { carrier: index, pose, light }));
        }
        let optics = Optics { grid: &level.grid, screens };
        let traced = |source| {
            let shafts = optics.trace(&source);
            (source, shafts)
        };
        Self { sources: sources.into_iter().map(traced).collect(), things, optics }
    }

    /// `None` if the thing with this index is not there.
    pub fn thing(&self, index: usize) -> Option<OpticalThing<'a>> {
        self.things[index]
    }

    /// Whether a lamp or a beam lights the sensor of the thing with this index.
    pub fn is_lit(&self, index: usize, sensor: &Sensor) -> bool {
        self.things[index].is_some_and(|thing| self.optics.is_lit(thing, sensor, &self.sources))
    }
}
