//! Bindings to the functions that `assets/web/host.js` exports.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    pub fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub fn remove(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub fn names() -> Result<Vec<String>, JsValue>;
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = shareFile)]
    pub fn share_file(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = isInAnApp)]
    pub fn is_in_an_app() -> bool;
    #[wasm_bindgen(js_name = canShareFiles)]
    pub fn can_share_files() -> bool;
    pub fn install();
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();
    #[wasm_bindgen(js_name = supplyLetters)]
    pub fn supply_letters(letters: &str);
    pub fn copy(text: &str);
    /// Sets the title of the browser's tab.
    pub fn entitle(title: &str);
    pub fn announce(on_show: &str, news: &str, language: &str);
    /// Removes the loading screen.
    pub fn unveil();
    /// Sets whether the browser asks for confirmation before the page is left.
    pub fn guard(has_unstored: bool);
    pub fn language() -> String;
    #[wasm_bindgen(js_name = isApple)]
    pub fn is_apple() -> bool;
    /// The local time's offset from UTC, in seconds.
    #[wasm_bindgen(js_name = utcOffset)]
    pub fn utc_offset() -> i32;
    pub fn width() -> u32;
    pub fn height() -> u32;
    pub fn paste();
    pub fn pick(kind: &str, takes_several: bool);
    pub fn site() -> String;
    #[wasm_bindgen(js_name = fillScreen)]
    pub fn fill_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = followDepth)]
    pub fn follow_depth(depth: usize);
    /// Takes a list of `PageField`s as JSON.
    #[wasm_bindgen(js_name = showFields)]
    pub fn show_fields(fields: &str);
    pub fn restart(continues: bool);
    pub fn stopped();
    /// Registers the callback for the page's events. `receive` is called with the kind of event, and with a
    /// name and bytes whose meaning depends on the kind.
    pub fn connect(receive: &Closure<dyn Fn(String, String, Vec<u8>)>);
}
