//! The shadow maps of a level, and the light that gets past them.

use glam::Vec4;

use super::lamp_map::LampMap;
use super::sun_map::SunMap;
use crate::render::streets::drawables::Drawable;
use crate::render::streets::lamps::{FourPoints, Lamp, LampId, Lamps};
use crate::render::streets::scene::StreetScene;
use crate::world::level::Sun;

/// A lamp's map and a tile of the sun's each take about 68 kB. With more of either than this, all of that
/// kind are dropped.
const MOST_MAPS: usize = 1024;

#[derive(Debug)]
pub struct Shadows {
    /// Indexed by `LampId`.
    lamps: Vec<Option<Box<LampMap>>>,
    lamp_maps: usize,
    pub sun: Option<SunMap>,
}

impl Shadows {
    pub fn new(sun: Option<&Sun>) -> Self {
        Self { lamps: Vec::new(), lamp_maps: 0, sun: sun.map(SunMap::new) }
    }

    /// Forgets the slices that pass through a thing. Call it before and after the thing moves.
    pub fn forget(&mut self, drawable: &Drawable, lamps: &Lamps) {
        if !drawable.casts_shadow() {
            return;
        }
        if let Some(sun) = &mut self.sun {
            sun.forget(drawable);
        }
        let (base, radius) = (drawable.stance().pose.position.truncate(), drawable.radius);
        for (id, lamp) in lamps.within(base - radius, base + radius) {
            let is_in_reach = lamp.position.truncate().distance(base) < lamp.radius + radius;
            if let Some(Some(map)) = self.lamps.get_mut(id.0 as usize).filter(|_| is_in_reach) {
                map.forget(drawable);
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
        if self.lamp_maps > MOST_MAPS {
            self.lamps.clear();
            self.lamp_maps = 0;
        }
        self.lamps.resize_with(lamps.count(), || None);
        if let Some(sun) = self.sun.as_mut().filter(|sun| sun.tiles > MOST_MAPS) {
            sun.clear();
        }
    }

    /// Adds one lamp's light to the red, green and blue that fall on each group of points.
    #[inline]
    pub fn add_lamplight(
        &mut self,
        (id, lamp): (LampId, &Lamp),
        points: &[FourPoints],
        light: &mut [[Vec4; 3]],
        scene: &StreetScene,
    ) {
        for (points, [red, green, blue]) in points.iter().zip(light) {
            let Some(strength) = lamp.falling_on(points) else { continue };
            let map = self.lamps[id.0 as usize].get_or_insert_with(|| {
                self.lamp_maps += 1;
                LampMap::new(lamp)
            });
            let strength = Vec4::select(map.reaches(lamp, points, scene), strength, Vec4::ZERO);
            *red += strength * lamp.tint.x;
            *green += strength * lamp.tint.y;
            *blue += strength * lamp.tint.z;
        }
    }
}
