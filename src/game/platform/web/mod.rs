//! The host in a browser. `desktop/mod.rs` exports the same names for the desktop. The JavaScript that this
//! calls is in `assets/web/host.js`.

mod page;
mod storage;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy::app::PluginGroupBuilder;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::settings::PowerPreference;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
pub use storage::{FILES, places};
use wasm_bindgen::prelude::*;

use super::action_sender::ActionSender;
use super::interface::{
    Abilities, Announcement, Browse, Copied, FieldEdited, FieldShortcut, FilesChanged, FontFound, FullScreen,
    GraphicsLost, HasUnstored, HistoryDepth, Import, Keeping, MessagesArrived, NewlyInstalled, Open,
    PageFields, Refused, Request, StoreChanged,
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
    is_a_page: true,
    has_spreadsheets: false,
};

/// No extra font is compiled in. The page fetches the game's other fonts when it needs them, and draws other letters
/// with the browser's fonts.
pub const BUNDLED_FONTS: &[(&str, &[u8])] = &[];

/// True while a text field has the focus. A paste then goes to that field, and is not opened as a level.
static IS_TYPING: AtomicBool = AtomicBool::new(false);

/// Does nothing, because the page itself reports changes to storage.
pub fn watch_plugin(_: &mut App) {}

/// The systems that talk to the web page.
pub fn device_plugin(app: &mut App) {
    let announce = announce.run_if(resource_changed::<Announcement>);
    let confirm_leaving = confirm_leaving.run_if(resource_changed::<HasUnstored>);
    app.add_systems(Startup, connect)
        .add_systems(
            Update,
            (confirm_leaving, handle_requests, set_page_title, hide_loading_screen, announce)
                .chain()
                .in_set(Phase::Draw),
        )
        .add_systems(Last, (update_history_and_fields, page::stopped.run_if(on_message::<AppExit>)))
        .add_observer(|on: On<Do<FullScreen>>, mut now: ResMut<FullScreen>| *now = on.action);
}

/// Attaches the window to the page's canvas, and gives it the page's size. The first surface is created at
/// the window's size, and the desktop's default would exceed the largest texture on a phone with a dense
/// screen.
pub fn prepare(window: &mut Window) {
    window.resolution = (page::width().max(1), page::height().max(1)).into();
    window.canvas = Some("#game".to_owned());
    window.fit_canvas_to_parent = true;
    window.resize_constraints.min_width = 1.0;
}

/// Always `None`: the text fields are HTML elements, so the browser pastes into them itself.
pub fn clipboard_text(_: &mut World) -> Option<String> {
    None
}

/// The local date. The browser is asked for its offset from UTC, so that the download needs no time zone
/// database.
pub fn today() -> Date {
    Offset::from_seconds(page::utc_offset()).unwrap_or(Offset::UTC).to_datetime(Timestamp::now()).date()
}

/// Changes nothing, because the page itself explains a failure to start.
pub fn explain_startup_failures(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    engine
}

pub fn power_preference() -> PowerPreference {
    PowerPreference::LowPower
}

/// Always fails, because the PDF writer and its fonts would make the download too large.
pub fn worksheet(_: &Pack, _: Language, _: bool) -> Result<Vec<u8>, Phrase> {
    Err(say!("cannot-print-here"))
}

/// Always fails, because the Excel writer would make the download too large.
pub fn spreadsheet(_: &Grades, _: Language) -> std::io::Result<Vec<u8>> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// The address of this site.
pub fn site() -> Option<String> {
    Some(page::site())
}

/// Gives the page the callback through which it reports events, and turns each event into an action.
fn connect(sender: Res<ActionSender>) {
    let sender = sender.clone();
    let picked = std::cell::RefCell::new(Vec::new());
    let receive = Closure::new(move |kind: String, name: String, bytes: Vec<u8>| match kind.as_str() {
        "open" => picked.borrow_mut().push(Open::File(name, bytes)),
        "all-opened" => sender.send(Open::Several(picked.take())),
        // The bytes are leaked because a font stays in use for as long as the game runs.
        "font" => sender.send(FontFound { name, bytes: bytes.leak(), index: 0 }),
        "korean" => {
            Language::receive_korean(&String::from_utf8_lossy(&bytes));
            sender.send(MessagesArrived);
        }
        "picker-too-late" => sender.send(Refused("picker-too-late")),
        "not-shared" => sender.send(Refused("not-shared")),
        "import" => sender.send(Import { name, bytes }),
        "paste" if IS_TYPING.load(Relaxed) => sender.send(Press(Vec::new())),
        "no-clipboard" => sender.send(Open::Nothing),
        "text" | "paste" => sender.send(Open::Text(String::from_utf8_lossy(&bytes).into_owned())),
        "copied" => sender.send(Copied { succeeded: true }),
        "not-copied" => sender.send(Copied { succeeded: false }),
        "typed" => sender.send(FieldEdited { id: name, text: String::from_utf8_lossy(&bytes).into_owned() }),
        "shortcut" => sender.send(FieldShortcut(String::from_utf8_lossy(&bytes).into_owned())),
        "main" => sender.send(Action::from(MAIN)),
        "back" => sender.send(Action::from(BACK)),
        "full-screen" => sender.send(FullScreen::On),
        "windowed" => sender.send(FullScreen::Off),
        "no-full-screen" => sender.send(FullScreen::Unavailable),
        "graphics-lost" => sender.send(GraphicsLost),
        "storage-safe" => sender.send(Keeping::Safe),
        "storage-at-risk" => sender.send(Keeping::AtRisk),
        "storage-at-risk-until-installed" => sender.send(Keeping::AtRiskUntilInstalled),
        "storage-at-risk-on-ios" => sender.send(Keeping::AtRiskOnIos),
        "newly-installed" => sender.send(NewlyInstalled),
        "storage" => sender.send(StoreChanged),
        "levels" => sender.send(FilesChanged),
        // An empty press keeps the window awake for a few frames.
        "wake" => sender.send(Press(Vec::new())),
        _ => {}
    });
    page::connect(&receive);
    receive.forget();
}

fn handle_requests(mut requests: MessageReader<Request>, focus: Res<Focus>) {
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

/// Updates the browser's history and the page's text fields. This runs last in every frame, after all the
/// events that the page has sent have taken effect.
fn update_history_and_fields(depth: Res<HistoryDepth>, fields: Res<PageFields>) {
    page::follow_depth(depth.0);
    page::show_fields(&serde_json::to_string(&fields.0).unwrap_or_default());
}

/// Makes the browser ask for confirmation before leaving the page while something has not been stored.
fn confirm_leaving(has_unstored: Res<HasUnstored>) {
    page::guard(has_unstored.0);
}

/// Copies the window's title to the browser's tab. winit sets it only on the canvas.
fn set_page_title(window: Single<&Window, Changed<Window>>) {
    page::entitle(&window.title);
}

fn announce(announcement: Res<Announcement>) {
    page::announce(&announcement.on_show.join("\n"), &announcement.news, announcement.language);
}

/// Removes the loading screen after the first few frames, during which the shaders are compiled.
fn hide_loading_screen(frames: Res<FrameCount>) {
    if frames.0 == 6 {
        page::unveil();
    }
}
