//! Finds a texture that is still in use, so that a reload filters only the pictures that have changed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::bitmap::Bitmap;
use super::frames::{SpriteSheet, Texture};

/// The key is a picture's texels and not its path, so an entry cannot go stale.
#[derive(Clone, Debug, Default)]
pub struct TextureCache(Arc<Mutex<HashMap<Bitmap, (SpriteSheet, Weak<Texture>)>>>);

impl TextureCache {
    pub fn texture(&self, picture: Bitmap, sheet: SpriteSheet) -> Arc<Texture> {
        let mut textures = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let matching = textures.get(&picture).filter(|(own_sheet, _)| *own_sheet == sheet);
        matching.and_then(|(_, texture)| texture.upgrade()).unwrap_or_else(|| {
            let texture = Arc::new(Texture::new(&picture, sheet));
            textures.insert(picture, (sheet, Arc::downgrade(&texture)));
            texture
        })
    }

    pub fn forget_unused(&self) {
        let mut textures = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        textures.retain(|_, (_, texture)| texture.strong_count() > 0);
    }
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::*;
    use crate::canvas::{Colour, Texel};

    #[test]
    fn only_the_same_texels_cut_up_the_same_way_are_shared_and_only_while_in_use() {
        let cache = TextureCache::default();
        let texture = |colour, frames| {
            let picture = Bitmap::from_fn(UVec2::splat(8), |_| Texel::matte(Colour::of(colour)));
            cache.texture(picture, SpriteSheet { frames, ..SpriteSheet::STILL })
        };
        let first = texture('8', 1);
        let shared =
            [texture('8', 1), texture('9', 1), texture('8', 2)].map(|next| Arc::ptr_eq(&first, &next));
        assert_eq!(shared, [true, false, false]);
        cache.forget_unused();
        assert!(cache.0.lock().unwrap().is_empty());
    }
}
