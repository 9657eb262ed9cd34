//! `Model(...)`: voxels, a layer of rows at a time. `export/ron_text.rs` writes one.

use std::path::PathBuf;
use std::sync::Arc;

use glam::{IVec3, Vec3};

use super::picture::{PictureKind, PictureReader};
use super::{visit, weather};
use crate::canvas::{Colour, ColourSet, Texel, Texture};
use crate::formats::import::{Converted, read_vox};
use crate::formats::load::{LONGEST_MODEL_SIDE, Loader, Quota, Rows, RowsField, cells_in, check_size};
use crate::formats::ron::{Diagnostic, Kind, Located, Problem, Source};
use crate::formats::schema::{
    BeaconDocument, ChannelDocument, DEFAULT_CHANNELS, ModelDocument, ScreenDocument, SeaDocument,
    SeasonsDocument, SightDocument,
};
use crate::world::math::Pose;
use crate::world::story::Flag;
use crate::world::voxel::{Channel, Model, ModelScreen, Prop, Sea, Seasons, Sight, Voxels};

const MOST_SIGHTS: usize = 1024;
const LONGEST_SIGHT_SIDE: i32 = 32;

pub fn read(loader: &mut Loader, source: &Source) -> Option<Model> {
    read_with_notes(loader, source).map(|model| model.content)
}

/// A model as a level uses it.
pub fn read_prop(loader: &mut Loader, source: &Source) -> Option<Arc<Prop>> {
    loader.cached((&source.text, &source.vox), |loader| Some(Prop::new(&read(loader, source)?).into()))
}

pub fn read_with_notes(loader: &mut Loader, source: &Source) -> Option<Converted<Model>> {
    let Some(bytes) = &source.vox else {
        let document = loader.document(source, |document: &ModelDocument| document.version)?;
        return from_document(loader, document).map(|content| Converted { content, notes: Vec::new() });
    };
    let unreadable =
        |cause| Problem::error(format!("cannot read this MagicaVoxel file: {cause}")).unfinished(true);
    let read = read_vox(bytes)
        .map_err(|cause| loader.add(Diagnostic::about_file(unreadable(cause), &source.path)))
        .ok()?;
    let cells = read.content.frames().map(|frame| cells_in(frame.size())).sum();
    loader.spend(Quota::VoxelCells, cells, source.whole()).and(Some(read))
}

fn from_document(loader: &mut Loader, document: ModelDocument) -> Option<Model> {
    if let Some(extra) = document.sights.get(MOST_SIGHTS) {
        return loader
            .give_up(extra.span, format!("a model can have up to the limit of {MOST_SIGHTS} sights"));
    }
    let sights = document.sights.iter().filter_map(|&field| sight(loader, field)).collect();
    let weather = weather::read(loader, document.weather.as_ref());
    let visit = document.visit.as_ref().and_then(|document| visit::read(loader, document));
    let (name, glow) = (loader.value(document.name), loader.read(document.glow).unwrap_or_default());
    let frames_per_second = document.fps(loader);
    let sea = document.sea.map(|document| sea(loader, &document));
    let seasons = document.seasons.map_or(Seasons::UNCHANGING, |document| seasons(loader, &document));
    let frame_count = document.later_frames.len() + 1;
    let mut voxels = voxels(loader, document.layers, glow, frame_count)?;
    let mut later_frames = Vec::new();
    for &field in &document.later_frames {
        match self::voxels(loader, field, glow, frame_count) {
            Some(frame) if frame.size() == voxels.size() => later_frames.push(frame),
            Some(_) => loader.report(field.span, Problem::error("this frame is not the size of `layers`")),
            None => {}
        }
    }
    let last = voxels.size() - 1;
    let beacon = document.beacon.and_then(|BeaconDocument { x, y, layer }| {
        let [x, y, z] =
            [(x, last.x), (y, last.y), (layer, last.z)].map(|(field, last)| loader.number(field, 0..=last));
        Some(IVec3::new(x?, y?, z?))
    });
    let screen = document.screen.and_then(|document| screen(loader, document, &mut voxels));
    if let Some(screen) = &screen {
        later_frames.iter_mut().for_each(|frame| screen.mark(frame));
    }
    Some(Model {
        name,
        voxels,
        later_frames,
        frames_per_second,
        sea,
        seasons,
        beacon,
        screen,
        weather,
        sights,
        visit,
    })
}

fn sight(loader: &mut Loader, field: Located<SightDocument>) -> Option<Sight> {
    let document = loader.value(field)?;
    let (x, y, z) = (document.x(loader), document.y(loader), document.z(loader));
    let model = sight_model(loader, &document)?;
    if model.voxels.size().max_element() > LONGEST_SIGHT_SIDE {
        let message = format!("a sight can be up to the limit of {LONGEST_SIGHT_SIDE} voxels a side");
        return loader.fail(document.model.span, Problem::error(message));
    }
    Some(Sight {
        scale: document.scale(loader),
        radius: document.radius(loader),
        speed: document.speed(loader),
        flag: loader.read(document.when).map(|name| Flag(name.into())),
        ..model.as_sight(Pose { position: Vec3::new(x?, y?, z), angle: document.yaw(loader) })
    })
}

fn sight_model(loader: &mut Loader, sight: &SightDocument) -> Option<Model> {
    let span = sight.model.span;
    let document: ModelDocument = if loader.sources.text(span).ends_with(')') {
        loader.value(Located::at(span))?
    } else {
        let origin = loader.read(Located::<PathBuf>::at(span))?;
        match loader.open_as(&origin, span, &[Kind::Model])? {
            (source, _) if source.vox.is_some() => return read(loader, &source),
            (source, _) => loader.document(&source, |document: &ModelDocument| document.version)?,
        }
    };
    // Otherwise a model that named itself would be read for ever.
    if !document.sights.is_empty() {
        return loader.fail(span, Problem::error("a sight can have no sights of its own"));
    }
    from_document(loader, document)
}

pub fn sea(loader: &mut Loader, document: &SeaDocument) -> Sea {
    Sea { deep: document.deep(loader), shallow: document.shallow(loader), foam: document.foam(loader) }
}

pub fn seasons(loader: &mut Loader, document: &SeasonsDocument) -> Seasons {
    let SeasonsDocument { spring, summer, autumn, winter } = document;
    Seasons([spring, summer, autumn, winter].map(|changes| {
        let mut colours = Colour::ALL;
        for (key, to) in loader.table(changes.clone().keyed_by::<char>()).into_values() {
            if let (Some(from), Some(to)) = (loader.colour(Located::at(key)), loader.read(to)) {
                colours[from.index()] = to;
            }
        }
        colours
    }))
}

fn screen(loader: &mut Loader, document: ScreenDocument, voxels: &mut Voxels) -> Option<ModelScreen> {
    let listed = document.channels.unwrap_or(DEFAULT_CHANNELS.into());
    let mut pictures = PictureReader::default();
    let channels = listed.into_iter().filter_map(|channel| match channel {
        ChannelDocument::BatAndBall => Some(Channel::BatAndBall),
        ChannelDocument::Snake => Some(Channel::Snake),
        ChannelDocument::Static => Some(Channel::Static),
        ChannelDocument::Animation(field) => {
            let frames = loader.value(field)?;
            pictures.read(loader, field.span, frames, PictureKind::Sprite).map(Channel::Animation)
        }
    });
    let mut channels: Vec<_> = channels.collect();
    if channels.is_empty() {
        // A television is always tuned to something, so a screen with no channels gets a blank one.
        channels.push(Channel::Animation(Texture::flat(Texel::NOTHING).into()));
    }
    let fitted = ModelScreen::fit(voxels, loader.read(document.colour)?, channels.into());
    fitted.map_err(|fault| loader.report(document.colour.span, Problem::error(fault.to_string()))).ok()
}

fn voxels(
    loader: &mut Loader,
    field: Located<Vec<RowsField>>,
    glow: ColourSet,
    frames: usize,
) -> Option<Voxels> {
    let layers = loader.value(field)?;
    if !(1..=LONGEST_MODEL_SIDE).contains(&layers.len()) {
        let message =
            format!("the model has {} layers, and the limit is 1 to {LONGEST_MODEL_SIDE}", layers.len());
        return loader.fail(field.span, Problem::error(message));
    }
    let mut voxels: Option<Voxels> = None;
    for (&layer, z) in layers.iter().zip(0..) {
        let Some(rows) = Rows::read(loader, layer, "the layer", LONGEST_MODEL_SIDE, false) else { continue };
        let size = rows.size.as_ivec2().extend(layers.len() as i32);
        if let Err(excess) = check_size(size, frames) {
            return loader.fail(field.span, Problem::error(excess.to_string()));
        }
        if voxels.is_none() {
            loader.spend(Quota::VoxelCells, cells_in(size), field.span)?;
        }
        let voxels = voxels.get_or_insert_with(|| Voxels::empty(size));
        let IVec3 { x: width, y: depth, .. } = voxels.size();
        if size != voxels.size() {
            let message = format!(
                "this layer has {} rows of {}, and the first has {depth} rows of {width}",
                size.y, size.x
            );
            loader.report(layer.span, Problem::error(message));
        }
        rows.for_each_colour(loader, |at, colour| {
            if colour != Colour::BLACK {
                voxels.set(at.as_ivec2().extend(z), Texel::new(colour, glow));
            }
        });
    }
    voxels
}
