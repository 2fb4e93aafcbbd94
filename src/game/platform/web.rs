//! The browser. Its half of each seam is in `assets/web/host.js`.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::settings::RenderCreation;
use wasm_bindgen::prelude::*;

use super::{Inbox, Places};
use crate::game::Step;
use crate::game::action::{Action, Browse, Effect};
use crate::game::hud::Spoken;
use crate::game::input::Focus;
use crate::game::session::Session;
use crate::level::ReadError;
use crate::level::pack::{Home, Pack, Slot};
use crate::level::source::{Source, unreadable};
use crate::store::{Storage, Store};

pub const IS_WEB: bool = true;

/// The user's levels are stored under names that begin with this.
const LEVELS: &str = "levels";

/// Whether a text field has the keyboard, and so takes what is pasted.
static IS_TYPING: AtomicBool = AtomicBool::new(false);

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./host.js")]
    extern "C" {
        #[wasm_bindgen(catch)]
        pub fn read(name: &str) -> Result<Option<String>, JsValue>;
        #[wasm_bindgen(catch)]
        pub fn write(name: &str, text: &str) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn names() -> Result<Vec<String>, JsValue>;
        pub fn download(name: &str, bytes: &[u8]);
        pub fn copy(text: &str);
        pub fn entitle(title: &str);
        pub fn announce(words: &str);
        pub fn unveil();
        pub fn guard(has_unstored: bool);
        pub fn language() -> String;
        pub fn paste();
        pub fn pick(kind: &str);
        pub fn link(code: &str) -> String;
        /// `receive` is called with a kind of news, a file's name and its bytes.
        pub fn connect(receive: &Closure<dyn Fn(String, String, Vec<u8>)>);
    }
}

pub fn core_plugin(_: &mut App) {}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, connect).add_systems(
        Update,
        (serve, guard, entitle, unveil, announce.run_if(resource_changed::<Spoken>)).in_set(Step::Show),
    );
}

pub fn prepare(window: &mut Window) {
    (window.canvas, window.fit_canvas_to_parent) = (Some("#game".to_owned()), true);
    window.resize_constraints.min_width = 1.0;
}

pub fn renderer() -> RenderCreation {
    RenderCreation::default()
}

struct LocalStorage;

fn failure(cause: JsValue) -> io::Error {
    io::Error::other(cause.as_string().unwrap_or_default())
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read(name).map_err(failure)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        page::write(name, str::from_utf8(bytes).map_err(io::Error::other)?).map_err(failure)
    }

    /// The browser has no lock that can be waited for. A read and its write are an instant apart.
    fn lock(&self) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }

    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }
}

pub fn places() -> Places {
    let store = Store(Arc::new(LocalStorage));
    match page::names() {
        Ok(_) => Places { data: store.clone(), config: store, levels: Some(LEVELS.into()) },
        Err(_) => Places::in_memory(),
    }
}

/// A level's name in storage. There are no folders.
fn stored_name(path: &Path) -> String {
    format!("{LEVELS}/{}", path.file_name().unwrap_or_default().display())
}

pub fn language() -> Option<String> {
    Some(page::language())
}

pub fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

pub fn read(path: &Path) -> Result<Source, ReadError> {
    let name = stored_name(path);
    let bytes = LocalStorage.read(&name).and_then(|bytes| bytes.ok_or(io::ErrorKind::NotFound.into()));
    Source::decode(name.clone(), bytes.map_err(|error| unreadable(&name, &error))?)
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    LocalStorage.write(&stored_name(path), bytes)
}

pub fn open_pack(path: &Path) -> Pack {
    let mut names = page::names().unwrap_or_default();
    names.retain(|name| Path::new(name).starts_with(path));
    names.sort_by(|a, b| natord::compare_ignore_case(a, b));
    let slots = names.iter().map(Path::new).flat_map(|file| Slot::read(read(file), Some(file)));
    Pack { home: Home::Path(path.to_owned()), slots: slots.collect() }
}

pub fn shelves(folder: &Path) -> Vec<Pack> {
    Some(open_pack(folder)).filter(|pack| !pack.slots.is_empty()).into_iter().collect()
}

pub fn link(code: String) -> String {
    page::link(&code)
}

fn connect(inbox: Res<Inbox>, session: Res<Session>) {
    let post = inbox.post(&session.cx.waker);
    let receive = Closure::new(move |kind: String, name: String, bytes: Vec<u8>| {
        post(match kind.as_str() {
            "open" => Action::OpenFile(name, bytes),
            "import" => Action::Import(name, bytes),
            "paste" if IS_TYPING.load(Relaxed) => Action::AnyOf(Vec::new()),
            "no-clipboard" => Action::NoClipboard,
            "text" | "paste" => Action::OpenText(String::from_utf8_lossy(&bytes).into_owned()),
            "copied" => Action::Copied { succeeded: true },
            "not-copied" => Action::Copied { succeeded: false },
            "storage" => Action::StoreChanged,
            "levels" => Action::FilesChanged,
            _ => Action::AnyOf(Vec::new()),
        });
    });
    page::connect(&receive);
    receive.forget();
}

fn serve(mut effects: MessageReader<Effect>, focus: Res<Focus>) {
    IS_TYPING.store(*focus == Focus::Text, Relaxed);
    for effect in effects.read() {
        match effect {
            Effect::Copy(text) => page::copy(text),
            Effect::Paste => page::paste(),
            Effect::Browse(browse) => page::pick(if *browse == Browse::Import { "import" } else { "open" }),
            Effect::Download(name, bytes) => page::download(name, bytes),
            _ => {}
        }
    }
}

/// Has the browser ask before the page is left with something unstored.
fn guard(session: Res<Session>) {
    page::guard(session.cx.profile.has_unstored());
}

/// winit gives a window's title to the canvas, and not to the page.
fn entitle(window: Single<&Window, Changed<Window>>) {
    page::entitle(&window.title);
}

fn announce(spoken: Res<Spoken>) {
    page::announce(&spoken.0);
}

/// The first frames compile shaders, and the loading screen stays until they are done.
fn unveil(frames: Res<FrameCount>) {
    if frames.0 == 6 {
        page::unveil();
    }
}
