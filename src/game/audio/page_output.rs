//! Hands the mix to a web page, which queues it. Bevy's audio keeps too little ahead for a slow phone.

use bevy::prelude::*;

use super::sound_player::SharedMixer;
use crate::audio::Stereo;
use crate::platform::page::Page;

pub(super) fn plugin(page: &'static dyn Page) -> impl Plugin {
    move |app: &mut App| _ = app.add_systems(Last, |mixer: Res<SharedMixer>| fill_queue(page, &mixer))
}

fn fill_queue(page: &dyn Page, mixer: &SharedMixer) {
    let mut samples = vec![Stereo::ZERO; page.sound_wanted()];
    if !samples.is_empty() {
        mixer.lock().fill(&mut samples);
        page.play_sound(&samples);
    }
}
