//! The browser. Its half of each seam is in `assets/web/host.js`.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::inbox::Post;
use super::seam::{
    Abilities, Announcement, Browse, Copied, FilesChanged, HasUnstored, Import, Open, Places, Request,
    StoreChanged,
};
use crate::game::shell::{Focus, Phase, Press};
use crate::level::ReadError;
use crate::level::pack::{Home, Pack, Slot};
use crate::level::source::{Source, unreadable};
use crate::store::{Storage, Store};

pub const ABILITIES: Abilities = Abilities {
    has_threads: false,
    can_quit: false,
    has_folders: false,
    has_links: true,
    saved_message: "saved-in-browser",
    share_message: "share-link-help",
};

pub const EXTRA_FONTS: &[(&str, &[u8])] = &[];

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

/// The page tells of changes to storage by itself, so nothing is watched.
pub fn plugin(_: &mut App) {}

/// The part that needs the page.
pub fn device_plugin(app: &mut App) {
    let announce = announce.run_if(resource_changed::<Announcement>);
    let guard = guard.run_if(resource_changed::<HasUnstored>);
    app.add_systems(Startup, connect)
        .add_systems(Update, (serve, guard, entitle, unveil, announce).in_set(Phase::Draw));
}

pub fn prepare(window: &mut Window) {
    window.canvas = Some("#game".to_owned());
    window.fit_canvas_to_parent = true;
    window.resize_constraints.min_width = 1.0;
}

/// A text field gets what is pasted from the page's own event.
pub fn clipboard_text(_: &mut World) -> Option<String> {
    None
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
    let language = Some(page::language());
    match page::names() {
        Ok(_) => Places {
            data: store.clone(),
            config: store,
            levels: Some(LEVELS.into()),
            downloads: None,
            language,
        },
        Err(_) => Places { language, ..Places::in_memory() },
    }
}

/// A level's name in storage. There are no folders.
fn stored_name(path: &Path) -> String {
    format!("{LEVELS}/{}", path.file_name().unwrap_or_default().display())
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
    let pack = open_pack(folder);
    if pack.slots.is_empty() { Vec::new() } else { vec![pack] }
}

pub fn link(code: String) -> String {
    page::link(&code)
}

fn connect(post: Res<Post>) {
    let post = post.clone();
    let receive = Closure::new(move |kind: String, name: String, bytes: Vec<u8>| match kind.as_str() {
        "open" => post.send(Open::File(name, bytes)),
        "import" => post.send(Import { name, bytes }),
        "paste" if IS_TYPING.load(Relaxed) => post.send(Press(Vec::new())),
        "no-clipboard" => post.send(Open::Nothing),
        "text" | "paste" => post.send(Open::Text(String::from_utf8_lossy(&bytes).into_owned())),
        "copied" => post.send(Copied { succeeded: true }),
        "not-copied" => post.send(Copied { succeeded: false }),
        "storage" => post.send(StoreChanged),
        "levels" => post.send(FilesChanged),
        // A press of nothing keeps the window awake for the few frames in which the page's own input arrives.
        "wake" => post.send(Press(Vec::new())),
        _ => {}
    });
    page::connect(&receive);
    receive.forget();
}

fn serve(mut requests: MessageReader<Request>, focus: Res<Focus>) {
    IS_TYPING.store(*focus == Focus::Text, Relaxed);
    for request in requests.read() {
        match request {
            Request::Copy(text) => page::copy(text),
            Request::Paste => page::paste(),
            Request::Browse(Browse::Import) => page::pick("import"),
            Request::Browse(Browse::File | Browse::Folder | Browse::SaveAs(_)) => page::pick("open"),
            Request::Download(name, bytes) => page::download(name, bytes),
        }
    }
}

/// Has the browser ask before the page is left with something unstored.
fn guard(has_unstored: Res<HasUnstored>) {
    page::guard(has_unstored.0);
}

/// winit gives a window's title to the canvas, and not to the page.
fn entitle(window: Single<&Window, Changed<Window>>) {
    page::entitle(&window.title);
}

fn announce(announcement: Res<Announcement>) {
    page::announce(&announcement.0);
}

/// The first frames compile shaders, and the loading screen stays until they are done.
fn unveil(frames: Res<FrameCount>) {
    if frames.0 == 6 {
        page::unveil();
    }
}
