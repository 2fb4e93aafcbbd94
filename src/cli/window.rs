//! `parbot`, `parbot demo`, `parbot learn` and `parbot edit`: the commands that open a window.
//!
//! Each reads its level before the window opens, so that a bad file is reported on the terminal, as it is by
//! the other commands.

use std::path::{Path, PathBuf};

use super::input::{self, Input};
use super::many_levels;
use super::output::{Failure, YesOrNo};
use crate::learn::{LESSONS, Rival, lesson_in_link};
use crate::level::alias::Alias;
use crate::level::files::OnDisk;
use crate::level::pack::{Opening, Pack};
use crate::level::{Fault, ReadError, daily};
use crate::search::mistakes::Mistake;

#[derive(clap::Args)]
pub struct DemoArguments {
    /// A file, a share code, or - for standard input
    level: PathBuf,
    /// Wait at the start until Space is pressed, as a search always does
    #[arg(long)]
    paused: bool,
    /// Show the search for par, and not the solution
    #[arg(long)]
    search: bool,
    /// Run a program with this mistake, as `parbot test` names it, beside the right one
    #[arg(long, value_name = "NAME", requires = "search", value_parser = Mistake::ALL.map(Mistake::name))]
    mistake: Option<String>,
}

#[derive(clap::Args)]
pub struct LearnArguments {
    /// The lesson to open, from 1 to 10
    #[arg(value_parser = clap::value_parser!(u8).range(1..=LESSONS.len() as i64))]
    lesson: Option<u8>,
}

#[derive(clap::Args)]
pub struct EditArguments {
    /// The level to edit, or where to save a new one
    file: Option<PathBuf>,
}

pub fn open(argument: Option<PathBuf>) -> Result<YesOrNo, Failure> {
    launch(match argument {
        None => Opening::Menu,
        Some(argument) => {
            let text = argument.to_string_lossy();
            if !input::is_path(&argument)
                && let Some(lesson) = lesson_in_link(&text)
            {
                return launch(Opening::Learn(lesson));
            }
            if !input::is_path(&argument)
                && let Some(alias) = Alias::read(&text, daily::today())
            {
                return launch(Opening::Alias(alias?.to_string()));
            }
            Opening::Pack(load(&argument)?)
        }
    })
}

pub fn demo(DemoArguments { level, paused, search, mistake }: DemoArguments) -> Result<YesOrNo, Failure> {
    let pack = load(&level)?;
    let Some(mistake) = mistake.as_deref().and_then(Mistake::named) else {
        return launch(Opening::Demo { pack, paused, search });
    };
    if let Some(why) =
        pack.levels().next().and_then(|(level, _)| Rival::Mistake(mistake).refusal(&level.setup))
    {
        return Err(why.into());
    }
    launch(Opening::Mistake { pack, mistake })
}

pub fn learn(LearnArguments { lesson }: LearnArguments) -> Result<YesOrNo, Failure> {
    launch(Opening::Learn(lesson.map(usize::from)))
}

pub fn edit(EditArguments { file }: EditArguments) -> Result<YesOrNo, Failure> {
    launch(match file {
        Some(file)
            if !input::is_path(&file)
                || input::is_stream(&file)
                || file.metadata().is_ok_and(|file| file.len() > 0) =>
        {
            let input = Input::read(Some(&file), None)?;
            // Called only to print its warning if the input has more than one level.
            input.first_level();
            input.pack().slots.into_iter().next().map_or(Opening::New(None), Opening::Edit)
        }
        // No file was named, or it is empty or does not exist yet.
        file => Opening::New(file.as_deref().and_then(input::absolute)),
    })
}

/// Reads the levels that an argument names, as a pack.
fn load(argument: &Path) -> Result<Pack, ReadError> {
    if let Some(folder) = many_levels::folder(argument).and_then(input::absolute) {
        let pack = Pack::open(&OnDisk, &folder);
        if pack.slots.is_empty() && pack.cover.is_none() {
            return Err(ReadError::new(argument.display(), Fault::NoLevelFiles, None));
        }
        return Ok(pack);
    }
    Ok(Input::read(Some(argument), None)?.pack())
}

#[cfg(feature = "game")]
fn launch(opening: Opening) -> Result<YesOrNo, Failure> {
    crate::game::run(opening)?;
    Ok(YesOrNo::Yes)
}

#[cfg(not(feature = "game"))]
fn launch(_: Opening) -> Result<YesOrNo, Failure> {
    Err(crate::text::say!("cli-no-window").into())
}
