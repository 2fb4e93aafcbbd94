//! The browser. Its half of each seam is in `assets/web/host.js`.

mod page;
mod storage;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::settings::PowerPreference;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
pub use storage::{FILES, places};
use wasm_bindgen::prelude::*;

use super::inbox::Post;
use super::seam::{
    Abilities, Announcement, Browse, Copied, Depth, FieldEdited, FilesChanged, FontFound, FullScreen,
    GraphicsLost, HasUnstored, Import, Keeping, NewlyInstalled, Open, PageFields, Refused, Request,
    StoreChanged,
};
use crate::game::shell::{Action, BACK, Do, Focus, MAIN, Phase, Press};
use crate::level::grading::Grades;
use crate::level::pack::Pack;
use crate::text::{Language, Phrase, say};

pub const ABILITIES: Abilities = Abilities {
    has_threads: false,
    can_quit: false,
    has_folders: false,
    can_print: false,
    has_links: true,
    is_a_page: true,
    has_spreadsheets: false,
    share_message: "share-link-help",
};

/// The page fetches Hangul when there is some to show, and draws other letters from its own fonts.
pub const BUNDLED_FONTS: &[(&str, &[u8])] = &[];

/// Whether a text field has the keyboard, and so takes what is pasted.
static IS_TYPING: AtomicBool = AtomicBool::new(false);

/// The page tells of changes to storage by itself, so nothing is watched.
pub fn watch_plugin(_: &mut App) {}

/// The part that needs the page.
pub fn device_plugin(app: &mut App) {
    let announce = announce.run_if(resource_changed::<Announcement>);
    let guard = guard.run_if(resource_changed::<HasUnstored>);
    app.add_systems(Startup, connect)
        .add_systems(Update, (guard, serve, entitle, unveil, announce).chain().in_set(Phase::Draw))
        .add_systems(Last, (keep_the_page_in_step, page::stopped.run_if(on_message::<AppExit>)))
        .add_observer(|on: On<Do<FullScreen>>, mut now: ResMut<FullScreen>| *now = on.action);
}

/// The first surface is made at this size. The desktop's, on a dense phone, would be past the limit of a texture.
pub fn prepare(window: &mut Window) {
    window.resolution = (page::width().max(1), page::height().max(1)).into();
    window.canvas = Some("#game".to_owned());
    window.fit_canvas_to_parent = true;
    window.resize_constraints.min_width = 1.0;
}

/// The text fields are the page's own, and paste for themselves.
pub fn clipboard_text(_: &mut World) -> Option<String> {
    None
}

/// The browser knows its time zone, so the site need not carry the rules of them all.
pub fn today() -> Date {
    Offset::from_seconds(page::utc_offset()).unwrap_or(Offset::UTC).to_datetime(Timestamp::now()).date()
}

pub fn power_preference() -> PowerPreference {
    PowerPreference::LowPower
}

/// The PDF writer and its fonts would take the site past its size.
pub fn worksheet(_: &Pack, _: Language, _: bool) -> Result<Vec<u8>, Phrase> {
    Err(say!("cannot-print-here"))
}

/// The same holds for the writer of workbooks.
pub fn spreadsheet(_: &Grades, _: Language) -> std::io::Result<Vec<u8>> {
    Err(std::io::ErrorKind::Unsupported.into())
}

pub fn link(code: String) -> String {
    page::link(&code)
}

fn connect(post: Res<Post>) {
    let post = post.clone();
    let picked = std::cell::RefCell::new(Vec::new());
    let receive = Closure::new(move |kind: String, name: String, bytes: Vec<u8>| match kind.as_str() {
        "open" => picked.borrow_mut().push(Open::File(name, bytes)),
        "all-opened" => post.send(Open::Several(picked.take())),
        // A font is used for as long as the game runs.
        "font" => post.send(FontFound { name, bytes: bytes.leak(), index: 0 }),
        "picker-too-late" => post.send(Refused("picker-too-late")),
        "not-shared" => post.send(Refused("not-shared")),
        "import" => post.send(Import { name, bytes }),
        "paste" if IS_TYPING.load(Relaxed) => post.send(Press(Vec::new())),
        "no-clipboard" => post.send(Open::Nothing),
        "text" | "paste" => post.send(Open::Text(String::from_utf8_lossy(&bytes).into_owned())),
        "copied" => post.send(Copied { succeeded: true }),
        "not-copied" => post.send(Copied { succeeded: false }),
        "typed" => post.send(FieldEdited { id: name, text: String::from_utf8_lossy(&bytes).into_owned() }),
        "main" => post.send(Action::from(MAIN)),
        "back" => post.send(Action::from(BACK)),
        "full-screen" => post.send(FullScreen::On),
        "windowed" => post.send(FullScreen::Off),
        "no-full-screen" => post.send(FullScreen::Unavailable),
        "graphics-lost" => post.send(GraphicsLost),
        "storage-safe" => post.send(Keeping::Safe),
        "storage-at-risk" => post.send(Keeping::AtRisk),
        "storage-at-risk-until-installed" => post.send(Keeping::AtRiskUntilInstalled),
        "storage-at-risk-on-ios" => post.send(Keeping::AtRiskOnIos),
        "newly-installed" => post.send(NewlyInstalled),
        "storage" => post.send(StoreChanged),
        "levels" => post.send(FilesChanged),
        // A press of nothing keeps the window awake for a few frames.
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
            Request::Browse(Browse::Import) => page::pick("import", true),
            Request::Browse(Browse::Files) => page::pick("open", true),
            Request::Browse(Browse::File | Browse::Folder | Browse::SaveAs(_)) => page::pick("open", false),
            Request::Download(name, bytes) => page::download(name, bytes),
            Request::ShareFile(name, bytes) => page::share_file(name, bytes),
            Request::ForgetLink => page::forget_link(),
            Request::Install => page::install(),
            Request::Letters(letters) => page::supply_letters(letters),
            Request::FullScreen(is_wanted) => page::fill_screen(*is_wanted),
            Request::Restart { continues } => page::restart(*continues),
        }
    }
}

/// It comes last in every frame, when all that the page has told has had its effect.
fn keep_the_page_in_step(depth: Res<Depth>, fields: Res<PageFields>) {
    page::follow_depth(depth.0);
    page::show_fields(&serde_json::to_string(&fields.0).unwrap_or_default());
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
    page::announce(&announcement.on_show.join("\n"), &announcement.news, announcement.language);
}

/// The first frames compile shaders, and the loading screen stays until they are done.
fn unveil(frames: Res<FrameCount>) {
    if frames.0 == 6 {
        page::unveil();
    }
}
