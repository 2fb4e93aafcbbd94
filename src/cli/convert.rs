//! `parbot convert`: prints a level or a pack in another format.

use std::path::PathBuf;

use super::input::Input;
use super::many_levels;
use super::output::{Failure, Out, YesOrNo};
use crate::level::judge::Unwritable;
use crate::level::pack::Pack;
use crate::level::{Fault, Format, Level, code, judge, ron};
use crate::text::{Phrase, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  parbot convert input.txt --to ron > level.ron
  parbot convert level.ron --to code
  parbot convert my-pack/ --to code")]
pub struct ConvertArguments {
    /// A file, a share code, or - for standard input (the default). A folder or several files make one pack
    #[arg(value_name = "LEVEL or PACK")]
    levels: Vec<PathBuf>,
    /// The form to print
    #[arg(long)]
    to: Format,
}

pub fn run(ConvertArguments { levels, to }: &ConvertArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    let text = if many_levels::are_many_files(levels) {
        convert_pack(&many_levels::pack(levels)?, *to)?
    } else {
        let input = Input::read(levels.first().map(PathBuf::as_path), None)?;
        if input.reading.cover.is_some() {
            convert_pack(&input.pack(), *to)?
        } else {
            convert_levels(&input, *to)?
        }
    };
    out.line(text.trim_end())?;
    Ok(YesOrNo::Yes)
}

fn convert_pack(pack: &Pack, to: Format) -> Result<String, Phrase> {
    let why = |fault: Fault| Phrase::from(&fault);
    match to {
        Format::Ron => pack.ron().map_err(why),
        Format::Code => pack.code().map_err(why),
        Format::Judge => judge_text(pack.levels().map(|(level, _)| level)),
    }
}

/// Converts an input that is not a pack. A RON level file holds only one level, so only the first is
/// converted to RON.
fn convert_levels(input: &Input, to: Format) -> Result<String, Phrase> {
    let cases = input.reading.cases();
    match to {
        Format::Ron => Ok(ron::write(&input.first_level().level)),
        Format::Code => {
            Ok(cases.map(|case| code::write(&case.level, case.attempt.as_ref()) + "\n").collect())
        }
        Format::Judge => judge_text(cases.map(|case| &case.level)),
    }
}

fn judge_text<'a>(levels: impl Iterator<Item = &'a Level>) -> Result<String, Phrase> {
    let mut cases = Vec::new();
    for level in levels {
        let name = &level.name;
        if level.challenge.is_some() {
            return Err(say!("cli-judge-challenge", name = name));
        }
        cases.push(judge::write(&level.setup).map_err(|unfit| match unfit {
            Unwritable::Machines => say!("cli-judge-machines", name = name),
            Unwritable::Twins => say!("cli-judge-twins", name = name),
            Unwritable::MissingCommands => say!("cli-judge-commands", name = name),
            Unwritable::AnyFacing => say!("cli-any-facing", name = name),
        })?);
    }
    Ok(cases.join("\n"))
}
