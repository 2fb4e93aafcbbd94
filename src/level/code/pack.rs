//! Writes and reads the content of a pack's code: its cover, and then its levels.

use super::level;
use crate::level::bytes::{Unpacker, flags, put_fields, put_number, put_words};
use crate::level::{Cover, Fault, Level, MAX_LEVELS, Terms};

// The flags in the first byte.
const NO_HELP: u8 = 1;
const HIDES_PAR: u8 = 2;

pub fn put(bytes: &mut Vec<u8>, cover: &Cover, levels: &[&Level]) -> Result<(), Fault> {
    check_count(levels.len())?;
    bytes.push(flags(&[(NO_HELP, !cover.terms.help), (HIDES_PAR, !cover.terms.show_par)]));
    for words in [&cover.title, &cover.author, &cover.note] {
        put_words(bytes, words);
    }
    put_fields(bytes, &[]);
    put_number(bytes, levels.len());
    for each in levels {
        level::put(bytes, each, None);
    }
    Ok(())
}

pub fn take(unpacker: &mut Unpacker) -> Result<(Cover, Vec<Level>), Fault> {
    let flags = unpacker.flags(NO_HELP | HIDES_PAR)?;
    let terms = Terms { help: flags & NO_HELP == 0, show_par: flags & HIDES_PAR == 0 };
    let cover = Cover { title: unpacker.words()?, author: unpacker.words()?, note: unpacker.words()?, terms };
    cover.check_words()?;
    unpacker.fields(&[])?;
    let count = unpacker.number()?;
    check_count(count)?;
    let mut levels = Vec::new();
    for _ in 0..count {
        levels.push(level::take(unpacker)?.level);
    }
    Ok((cover, levels))
}

fn check_count(count: usize) -> Result<(), Fault> {
    match count {
        0 => Err(Fault::EmptyPack),
        1..=MAX_LEVELS => Ok(()),
        _ => Err(Fault::TooManyLevels),
    }
}
