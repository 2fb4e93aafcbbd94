//! Writes and reads the bytes of a hand-in inside a code. They identify each board only by a hash, so the
//! answers cannot be checked until they are graded against a pack.

use crate::level::bytes::{DAMAGED, NEWER, Unpacker, put_fields, put_number, put_words};
use crate::level::{BoardId, Fault, HandIn, HandInEntry, MAX_LEVELS, ProfileMark, TextField, games};

/// Written in place of a game's `hand_in_number` for a level that has not been won.
const NO_ANSWER: u8 = 0;
/// The bit that is set in the same byte for an answer that was found with help.
const IS_ASSISTED: u8 = 128;

/// The tag of the optional field that holds the [`ProfileMark`].
const PROFILE: usize = 1;

pub fn put(bytes: &mut Vec<u8>, hand_in: &HandIn) {
    put_words(bytes, &hand_in.student);
    put_words(bytes, &hand_in.title);
    put_number(bytes, hand_in.entries.len());
    for HandInEntry { board: BoardId(mark), answer, is_assisted } in &hand_in.entries {
        bytes.extend(mark.to_be_bytes());
        let flag = if *is_assisted { IS_ASSISTED } else { 0 };
        match answer {
            None => bytes.push(flag | NO_ANSWER),
            Some(answer) => {
                bytes.push(flag | answer.game().info().hand_in_number);
                answer.game().pack(answer, bytes);
            }
        }
    }
    match hand_in.profile {
        Some(ProfileMark(mark)) => put_fields(bytes, &[(PROFILE, &mark.to_be_bytes())]),
        None => put_fields(bytes, &[]),
    }
}

pub fn take(unpacker: &mut Unpacker) -> Result<HandIn, Fault> {
    let (student, title) = (take_name(unpacker)?, take_name(unpacker)?);
    let count = unpacker.number()?;
    if count > MAX_LEVELS {
        return Err(Fault::TooManyLevels);
    }
    let entries = (0..count).map(|_| take_entry(unpacker)).collect::<Result<_, _>>()?;
    let mut profile = None;
    for (_, value) in unpacker.fields(&[PROFILE])? {
        profile = Some(ProfileMark(u64::from_be_bytes(value.try_into().map_err(|_| DAMAGED)?)));
    }
    Ok(HandIn { student, profile, title, entries })
}

/// Reads a string, and refuses one that is too long for a name.
pub fn take_name(unpacker: &mut Unpacker) -> Result<String, Fault> {
    let name = unpacker.words()?;
    if TextField::Name.has_room_for(&name) { Ok(name) } else { Err(Fault::TooLong(TextField::Name)) }
}

fn take_entry(unpacker: &mut Unpacker) -> Result<HandInEntry, Fault> {
    let board = BoardId(u64::from_be_bytes(unpacker.bytes(8)?.try_into().map_err(|_| DAMAGED)?));
    let kind = unpacker.byte()?;
    let answer = match kind & !IS_ASSISTED {
        NO_ANSWER => None,
        number => {
            let game =
                games::ALL.into_iter().find(|game| game.info().hand_in_number == number).ok_or(NEWER)?;
            Some(game.unpack(unpacker)?)
        }
    };
    Ok(HandInEntry { board, answer, is_assisted: kind & IS_ASSISTED != 0 })
}
