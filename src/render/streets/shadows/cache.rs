//! The shadow maps of a level, and the light that gets past them.

use glam::Vec3A;

use super::lamp_map::LampMap;
use super::sun_map::SunMap;
use crate::render::streets::drawables::Drawable;
use crate::render::streets::lamps::{Lamp, LampId, Lamps};
use crate::render::streets::scene::StreetScene;
use crate::world::level::Sun;

/// For each of the sun's maps, the distance between its beams and the depth to which it serves, in cells.
const SUN_DETAIL: [(f32, f32); 4] =
    [(1.0 / 32.0, 4.0), (1.0 / 12.0, 14.0), (0.25, 48.0), (1.0, f32::INFINITY)];
/// With more lamps' maps than this, all are dropped, which keeps them under 70 MB.
const MOST_LAMP_MAPS: usize = 1024;

#[derive(Debug)]
pub struct Shadows {
    /// Indexed by `LampId`.
    lamps: Vec<Option<Box<LampMap>>>,
    lamp_maps: usize,
    sun: Vec<SunMap>,
}

impl Shadows {
    pub fn new(sun: Option<&Sun>) -> Self {
        let maps = |sun| SUN_DETAIL.map(|(beam_cells, _)| SunMap::new(sun, beam_cells));
        Self { lamps: Vec::new(), lamp_maps: 0, sun: sun.into_iter().flat_map(maps).collect() }
    }

    /// Forgets the slices that pass through a thing. Call it before and after the thing moves.
    pub fn forget(&mut self, drawable: &Drawable, lamps: &Lamps) {
        if !drawable.casts_shadow() {
            return;
        }
        let (base, radius) = (drawable.stance.pose.position, drawable.figure.radius());
        self.sun.iter_mut().for_each(|map| map.forget(base, radius, drawable.figure.height));
        for (id, lamp) in lamps.within(base.truncate() - radius, base.truncate() + radius) {
            let is_in_reach = lamp.position.truncate().distance(base.truncate()) < lamp.radius + radius;
            if let Some(Some(map)) = self.lamps.get_mut(id.0 as usize).filter(|_| is_in_reach) {
                map.forget(base.truncate(), radius);
            }
        }
    }

    /// Forgets a lamp's shadows if it has moved.
    pub fn follow(&mut self, id: LampId, lamp: &Lamp) {
        if let Some(Some(map)) = self.lamps.get_mut(id.0 as usize) {
            map.follow(lamp);
        }
    }

    pub fn begin_frame(&mut self, lamps: &Lamps) {
        if self.lamp_maps > MOST_LAMP_MAPS {
            self.lamps.clear();
            self.lamp_maps = 0;
        }
        self.lamps.resize_with(lamps.count(), || None);
    }

    /// The light of every lamp on a surface at `point`. A zero `normal` is lit from all round.
    #[inline]
    pub fn lamplight(&mut self, point: Vec3A, normal: Vec3A, scene: &StreetScene) -> Vec3A {
        let mut total = Vec3A::ZERO;
        for (id, lamp) in scene.lamps.at(point.truncate()) {
            let Some(light) = lamp.falling_on(point, normal) else { continue };
            let map = self.lamps[id.0 as usize].get_or_insert_with(|| {
                self.lamp_maps += 1;
                Box::new(LampMap::new(lamp))
            });
            if map.reaches(lamp, point, normal, scene) {
                total += light;
            }
        }
        total
    }

    /// Whether nothing stands between the sun and a surface at `point`, which is seen from `depth` away.
    #[inline]
    pub fn is_sunlit(&mut self, point: Vec3A, normal: Vec3A, depth: f32, scene: &StreetScene) -> bool {
        let detail = SUN_DETAIL.iter().filter(|(_, farthest)| depth > *farthest).count();
        self.sun.get_mut(detail).is_some_and(|map| map.reaches(point, normal, scene))
    }
}
