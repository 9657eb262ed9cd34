//! What a vertical plane cuts through, as rectangles in that plane.

use glam::{Vec2, Vec3};

use crate::canvas::{MipLevel, Texel, Texture};
use crate::render::streets::drawables::{Drawable, Mobility, Role};
use crate::render::streets::scene::StreetScene;
use crate::world::map::{Grid, Shape};
use crate::world::math::{GridWalk, in_frame_of};
use crate::world::voxel::Prop;

/// A lamp this near to a thing's box counts as inside it.
const HOUSING_MARGIN_CELLS: f32 = 0.1;

/// Something solid. `near` and `far` are multiples of the slice's `way`.
#[derive(Clone, Copy, Debug)]
pub struct Slab {
    pub near: f32,
    pub far: f32,
    pub bottom: f32,
    pub top: f32,
    pub is_sprite: bool,
}

/// A shadow map's value twice over. A sprite is turned one way to the camera and another to the light,
/// so it would shadow half of itself: it reads the value that leaves sprites out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByReceiver<T>([T; 2]);

impl<T> ByReceiver<T> {
    pub fn new(value: T) -> Self
    where
        T: Copy,
    {
        Self([value; 2])
    }

    #[inline]
    pub fn get(&self, is_sprite: bool) -> &T {
        &self.0[usize::from(is_sprite)]
    }

    #[inline]
    pub fn shadow(&mut self, slab: &Slab, mut cast: impl FnMut(&mut T)) {
        let [on_surfaces, on_sprites] = &mut self.0;
        cast(on_surfaces);
        if !slab.is_sprite {
            cast(on_sprites);
        }
    }
}

/// The plane over the line from `from` to `from + way * length`. Light travels along `way`.
pub struct Slice {
    pub from: Vec2,
    pub way: Vec2,
    pub length: f32,
}

impl Slice {
    /// Visits one kind of what blocks the light. A thing does not block a `lamp` that is inside it, such as its own.
    pub fn cut(
        &self,
        scene: &StreetScene,
        mobility: Mobility,
        lamp: Option<Vec3>,
        mut visit: impl FnMut(Slab),
    ) {
        let (end, across) = (self.from + self.way * self.length, self.way.normalize().perp());
        let (low, high) = (self.from.min(end), self.from.max(end));
        if mobility == Mobility::Still {
            self.cut_blocks(&scene.level.grid, &mut visit);
        }
        let cut_thing = |drawable: &Drawable| {
            let offset = drawable.stance().pose.position.truncate() - self.from;
            if offset.dot(across).abs() > drawable.radius
                || drawable.mobility() != mobility
                || !drawable.casts_shadow()
                || lamp.is_some_and(|lamp| houses(drawable, lamp))
            {
                return;
            }
            match &drawable.figure.shape {
                Shape::Model(prop) => self.cut_model(drawable, prop, &mut visit),
                Shape::Sprite(id) | Shape::Panel(id) | Shape::Partition(id) => {
                    self.cut_picture(drawable, scene.texture(*id), &mut visit);
                }
            }
        };
        match mobility {
            Mobility::Still => scene.drawables.within(low, high).for_each(cut_thing),
            Mobility::Moving => scene.drawables.moving_within(low, high).for_each(cut_thing),
        }
    }

    fn cut_blocks(&self, grid: &Grid, visit: &mut impl FnMut(Slab)) {
        let Some(mut walk) = GridWalk::within(grid.size(), self.from, self.way) else { return };
        while let Some(id) = grid.stack_id(walk.cell).filter(|_| walk.distance < self.length) {
            let near = walk.distance;
            while walk.distance < self.length && grid.stack_id(walk.cell) == Some(id) {
                walk.advance();
            }
            for block in &grid.stack(id).blocks {
                visit(Slab {
                    near,
                    far: walk.distance,
                    bottom: block.bottom,
                    top: block.top,
                    is_sprite: false,
                });
            }
        }
    }

    fn cut_model(&self, drawable: &Drawable, prop: &Prop, visit: &mut impl FnMut(Slab)) {
        let (pose, columns) = (drawable.stance().pose, prop.at_least(1.0));
        let (axis, voxel) = (drawable.axis(), drawable.figure.height / columns.size.z as f32);
        let origin = drawable.place_in_footprint(self.from);
        let way = in_frame_of(axis, self.way) / voxel;
        let Some(mut walk) = GridWalk::within(columns.size.truncate(), origin / voxel, way) else { return };
        let height = |layer: f32| pose.position.z + layer * voxel;
        while let Some(runs) = columns.runs(walk.cell).filter(|_| walk.distance < self.length) {
            let near = walk.distance;
            walk.advance();
            for solid in runs.split_inclusive(|run| run.open_above) {
                let (bottom, top) = (height(solid[0].bottom), height(solid[solid.len() - 1].top));
                visit(Slab { near, far: walk.distance, bottom, top, is_sprite: false });
            }
        }
    }

    fn cut_picture(&self, drawable: &Drawable, texture: &Texture, visit: &mut impl FnMut(Slab)) {
        let (figure, stance, base) = (&drawable.figure, drawable.stance(), drawable.stance().pose.position);
        let (offset, is_sprite) = (base.truncate() - self.from, matches!(figure.shape, Shape::Sprite(_)));
        let axis = if is_sprite { self.way.normalize().perp() } else { drawable.axis() };
        let towards = self.way.perp_dot(axis);
        let distance = offset.perp_dot(axis) / towards;
        let along = offset.perp_dot(self.way) / towards + figure.footprint.x / 2.0;
        let slid = along + stance.openness * figure.footprint.x;
        if !((0.0..self.length).contains(&distance) && along >= 0.0 && slid < figure.footprint.x) {
            return;
        }
        // The first frame serves, so that an animation does not cast its shadows again and again.
        let bitmap = texture.frame(drawable.view(self.way, texture.views()), 0.0).at(MipLevel::FULL);
        let texel_cells = drawable.tile(texture.cells()) / bitmap.size().as_vec2();
        let texels = bitmap.column((slid / texel_cells.x) as u32 % bitmap.size().x);
        let (mut bottom, top) = (base.z, base.z + figure.height);
        // What glows may be a flame or a beam, so it lets light through.
        let blocks = |texel: &Texel| texel.is_opaque() && !texel.glows();
        for alike in texels.chunk_by(|a, b| blocks(a) == blocks(b)).rev().cycle() {
            let next = bottom + alike.len() as f32 * texel_cells.y;
            if blocks(&alike[0]) {
                visit(Slab { near: distance, far: distance, bottom, top: next.min(top), is_sprite });
            }
            if next + texel_cells.y / 2.0 >= top {
                break;
            }
            bottom = next;
        }
    }
}

fn houses(drawable: &Drawable, lamp: Vec3) -> bool {
    let (Drawable { figure, role, .. }, pose) = (drawable, drawable.stance().pose);
    let offset = lamp - pose.position;
    let footprint = match figure.shape {
        Shape::Partition(_) => return false,
        _ if *role == Role::Terrain => return false,
        Shape::Sprite(_) => Vec2::splat(figure.footprint.x),
        Shape::Panel(_) | Shape::Model(_) => figure.footprint,
    };
    let from_middle = in_frame_of(drawable.axis(), offset.truncate()).extend(offset.z - figure.height / 2.0);
    from_middle.abs().cmple(footprint.extend(figure.height) / 2.0 + HOUSING_MARGIN_CELLS).all()
}
