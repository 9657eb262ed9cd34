//! The page's `darkStreetsHost`. `src/web/common/host.ts` is the other side, and says what each function does.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = darkStreetsHost)]
extern "C" {
    pub fn stamp(path: &str) -> Option<f64>;
    pub fn read(path: &str) -> Option<Vec<u8>>;
    pub fn list(folder: &str) -> Vec<String>;
    #[wasm_bindgen(catch)]
    pub fn write(path: &str, bytes: Vec<u8>) -> Result<(), js_sys::Error>;
    pub fn remove(path: &str);
    pub fn print(text: &str);
    pub fn message(text: &str);
    pub fn panicked(text: &str);
    pub fn download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = frameDrawn)]
    pub fn frame_drawn();
    #[wasm_bindgen(js_name = soundWanted)]
    pub fn sound_wanted() -> usize;
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: Vec<f32>);
    #[wasm_bindgen(js_name = touchPad)]
    pub fn touch_pad() -> Option<Vec<f32>>;
    #[wasm_bindgen(js_name = takePauseRequest)]
    pub fn take_pause_request() -> bool;
}
