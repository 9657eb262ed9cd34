//! Expands the frame into a 128x128 `Image`, which `bevy_pixel_camera` shows at a whole scale.

use bevy::prelude::*;
use bevy::render::camera::Viewport;
use bevy::render::render_asset::RenderAssetUsages;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::window::WindowResolution;
use bevy::winit::WinitWindows;
use bevy_pixel_camera::{PixelCameraPlugin, PixelViewport, PixelZoom};

use super::framebuffer::Framebuffer;
use crate::canvas::{Colour, SIZE};
use crate::game::schedule::Step;
use crate::platform::page::{is_in_a_page, page};

const SIDE: u32 = SIZE as u32;
/// The share of the monitor's shorter side that the window may take at first.
const FIRST_SHARE_OF_MONITOR: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(PixelCameraPlugin)
        .insert_resource(ClearColor(Color::BLACK))
        .insert_resource(Msaa::Off)
        .add_systems(Startup, (spawn_picture, size_and_show_window))
        .add_systems(Update, expand_palette.in_set(Step::Show))
        .add_systems(Last, keep_viewport_inside_window.in_set(Step::Present));
    if let Some(page) = page() {
        app.add_systems(Last, || page.frame_drawn());
    }
}

pub fn primary_window() -> Window {
    Window {
        title: "Dark Streets".into(),
        // At a display scale such as 1.25, pixels would be of two widths.
        resolution: WindowResolution::new(640.0, 640.0).with_scale_factor_override(1.0),
        visible: is_in_a_page(),
        // These two matter only in a page, which chooses the keys that it leaves to the browser.
        canvas: Some("#game-canvas".into()),
        prevent_default_event_handling: false,
        ..default()
    }
}

#[derive(Resource)]
struct ScreenImage(Handle<Image>);

fn spawn_picture(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let size = Extent3d { width: SIDE, height: SIDE, depth_or_array_layers: 1 };
    let black = [0, 0, 0, u8::MAX];
    let image = Image::new_fill(
        size,
        TextureDimension::D2,
        &black,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let texture = images.add(image);
    commands.insert_resource(ScreenImage(texture.clone()));
    commands.spawn(SpriteBundle { texture, ..default() });
    commands.spawn((
        Camera2dBundle::default(),
        PixelZoom::FitSize { width: SIDE as i32, height: SIDE as i32 },
        PixelViewport,
    ));
}

fn size_and_show_window(mut windows: Query<(Entity, &mut Window)>, backends: NonSend<WinitWindows>) {
    for (entity, mut window) in &mut windows {
        if let Some(monitor) = backends.get_window(entity).and_then(|backend| backend.current_monitor()) {
            let room = monitor.size().width.min(monitor.size().height) as f32 * FIRST_SHARE_OF_MONITOR;
            let side = (room as u32 / SIDE).max(1) * SIDE;
            window.resolution.set_physical_resolution(side, side);
        }
        window.visible = true;
    }
}

fn expand_palette(screen: Res<Framebuffer>, picture: Res<ScreenImage>, mut images: ResMut<Assets<Image>>) {
    let Some(image) = images.get_mut(&picture.0) else { return };
    let palette = Colour::ALL.map(Colour::rgb).map(|[red, green, blue]| [red, green, blue, u8::MAX]);
    for (row, pixels) in image.data.as_chunks_mut().0.chunks_exact_mut(SIZE).take(SIZE).enumerate() {
        for (rgba, column) in pixels.iter_mut().zip(screen.columns.iter()) {
            *rgba = palette[column[row].index()];
        }
    }
}

/// In a window under 128 pixels the camera's viewport overhangs it, at which wgpu panics.
/// This crops it instead, to an even size so that pixels stay exact.
fn keep_viewport_inside_window(windows: Query<&Window>, mut cameras: Query<&mut Camera>) {
    for (window, mut camera) in windows.iter().zip(&mut cameras) {
        let room = UVec2::new(window.physical_width(), window.physical_height());
        let overhangs =
            |viewport: &&Viewport| (viewport.physical_position + viewport.physical_size).cmpgt(room).any();
        if let Some(viewport) = camera.viewport.as_ref().filter(overhangs) {
            let size = viewport.physical_size.min(room / 2 * 2);
            let cropped = Viewport { physical_position: (room - size) / 2, physical_size: size, ..default() };
            camera.viewport = (size.min_element() > 0).then_some(cropped);
        }
    }
}
