//! `parbot progress`: lists the player's stored results, or prints them as a hand-in.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use super::many_levels;
use super::output::{self, Failure, Out, YesOrNo};
use crate::level::files::OnDisk;
use crate::level::pack::{self, Pack};
use crate::level::{Fault, ProfileMark, StoredAnswer, TextField, campaign, code};
use crate::rules::Stars;
use crate::store::disk::{Disk, Folders};
use crate::store::progress::{Best, Progress, Record};
use crate::store::received_packs::ReceivedPacks;
use crate::store::{Store, StoreError};
use crate::text::{Phrase, Severity, printable, say};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parbot progress\n  parbot progress lesson.ron --hand-in 'Kim Minji' > minji.txt"
)]
pub struct ProgressArguments {
    /// List only the levels of this folder, file or code, in its order
    pack: Option<PathBuf>,
    /// Print the results on the pack as one code, in this name, for `parbot grade`
    #[arg(long, value_name = "NAME", requires = "pack", conflicts_with = "json")]
    hand_in: Option<String>,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

/// What `--json` prints for one level.
#[derive(Serialize)]
struct ResultJson<'a> {
    name: &'a str,
    best: u32,
    par: Option<u32>,
    stars: Option<u8>,
    assisted: bool,
    unassisted_best: Option<u32>,
    challenge: Option<String>,
}

/// Loads the stored results, and drops any that are false. A result is checked by replaying it, if its level
/// is in `pack`, is built in, or is among the user's own levels or received packs.
fn load_verified_progress(folders: Folders, pack: Option<&Arc<Pack>>) -> (Progress, Vec<StoreError>) {
    let store = Store(Arc::new(Disk(folders.data.clone())));
    let (received, _) = store.load::<ReceivedPacks>();
    let users_packs: Vec<Arc<Pack>> = received
        .names()
        .filter_map(|name| received.pack(name))
        .chain([Pack::open(&OnDisk, &folders.levels())])
        .map(Arc::new)
        .collect();
    let (mut progress, troubles) = store.load::<Progress>();
    let boards = pack::boards(campaign::packs().iter().chain(&users_packs).chain(pack));
    progress.verify(&boards, |_, puzzle| {
        super::output::with_progress(async |meter| crate::search::par_with(puzzle, meter).await)
    });
    (progress, troubles)
}

/// The number that identifies this profile in hand-ins, which is created and stored on first use. Returns
/// `None` if it cannot be stored, since the next hand-in would then get a different number, and look like
/// another student's.
fn profile_mark(folders: Folders) -> Option<ProfileMark> {
    let store = Store(Arc::new(Disk(folders.data)));
    let (received, _) = store.load::<ReceivedPacks>();
    if received.mark.is_some() {
        return received.mark;
    }
    let saved = store.update(|received: &mut ReceivedPacks| {
        received.mark.get_or_insert_with(ProfileMark::random);
    });
    saved.ok()?.mark
}

/// The code that hands in the results on `pack` under the student's `name`.
fn hand_in(progress: &Progress, pack: &Pack, name: &str) -> Result<String, Phrase> {
    let mut hand_in = progress.hand_in(pack, name);
    if hand_in.student.is_empty() {
        return Err(say!("cli-empty-name"));
    }
    if !TextField::Name.has_room_for(&hand_in.student) {
        return Err(Phrase::from(&Fault::TooLong(TextField::Name)));
    }
    if hand_in.entries.iter().all(|entry| entry.answer.is_none()) {
        output::print_message(Severity::Warning, &say!("cli-nothing-won"));
    }
    hand_in.profile = Folders::find().and_then(profile_mark);
    code::write_hand_in(&hand_in).map_err(|fault| Phrase::from(&fault))
}

pub fn run(arguments: &ProgressArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    let pack = arguments.pack.clone().map(|pack| many_levels::pack(&[pack])).transpose()?.map(Arc::new);
    let (progress, troubles) =
        Folders::find().map(|folders| load_verified_progress(folders, pack.as_ref())).unwrap_or_default();
    let was_all_read = troubles.is_empty();
    for trouble in troubles {
        output::print_message(Severity::Warning, &trouble.into());
    }
    if let (Some(pack), Some(name)) = (&pack, &arguments.hand_in) {
        out.line(hand_in(&progress, pack, name)?)?;
        return Ok(YesOrNo::Yes);
    }
    let Progress(records) = &progress;
    let records: Vec<&Record> = match &pack {
        Some(pack) => pack.levels().filter_map(|(_, key)| records.get(key)).collect(),
        None => {
            let mut all: Vec<&Record> = records.values().collect();
            all.sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name));
            all
        }
    };
    let results: Vec<(&Record, Best)> =
        records.into_iter().filter_map(|record| Some((record, record.best()?))).collect();

    if arguments.json {
        for (record, Best { game, score, stars, assisted }) in results {
            let unassisted_best = record.unassisted.as_ref().map(StoredAnswer::score);
            out.json(&ResultJson {
                name: &record.name,
                best: score,
                par: record.proved_par(),
                stars: stars.map(Stars::count),
                assisted,
                unassisted_best,
                challenge: game.info().challenge_name.map(str::to_lowercase),
            })?;
        }
    } else if results.is_empty() && was_all_read {
        output::print_to_stderr(say!("cli-no-results"));
    } else if !results.is_empty() {
        let [name, best, par, stars] =
            ["column-name", "column-best", "column-par", "column-stars"].map(|head| say!(head).to_string());
        let rows = results.iter().map(|(record, best)| {
            let label = if best.assisted { say!("assisted").to_string() } else { String::new() };
            let name = printable(&record.name);
            [
                match best.game.info().name_in_lists {
                    Some(message) => say!(message, name = name).to_string(),
                    None => name,
                },
                best.score.to_string(),
                record.proved_par().map_or("-".to_owned(), |par| par.to_string()),
                best.stars.map(output::stars).unwrap_or_default(),
                label,
            ]
        });
        out.table(&[[name, best, par, stars, String::new()]].into_iter().chain(rows).collect::<Vec<_>>())?;
    }
    Ok(YesOrNo::Yes)
}
