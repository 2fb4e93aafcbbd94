//! Files that hold other files: zip files, saved mail, and office documents. A crate opens each kind.

pub mod archive;
mod mail;
mod office;

use super::source::Source;
use super::{Fault, ReadError, code};
use archive::Allowance;

/// The most zip files, mails and documents that may lie one inside another.
pub const MAX_DEPTH: usize = 3;

/// What one person sent: a file, a mail with its attachments, or a document.
pub struct Item {
    pub origin: String,
    /// Its parts. A later one may repeat the codes of an earlier one, as a mail's HTML does those of its plain text.
    pub texts: Vec<Result<Source, ReadError>>,
}

impl Item {
    fn plain(origin: String, bytes: &[u8]) -> Self {
        Self { texts: vec![Source::decode_loosely(origin.clone(), bytes)], origin }
    }

    fn faulty(error: ReadError) -> Self {
        Self { origin: error.origin().to_owned(), texts: vec![Err(error)] }
    }
}

/// Everything in a file, as text. A file that holds no others is one item.
pub fn unpack(origin: String, bytes: &[u8]) -> Vec<Item> {
    let mut allowance = Allowance::default();
    let unpacked = allowance.admits(bytes).and_then(|()| unpack_within(&origin, bytes, 0, &mut allowance));
    unpacked.unwrap_or_else(|fault| vec![Item::faulty(ReadError::new(origin, fault, None))])
}

/// The text of a file in which levels are looked for. Of mail or a zip file, that is each part that has a code.
pub fn text_of(origin: String, bytes: Vec<u8>) -> Result<Source, ReadError> {
    if !archive::is_zip(&bytes) && !mail::is_mail(&bytes) {
        return Source::decode(origin, bytes);
    }
    let mut with_codes = Vec::new();
    for text in unpack(origin.clone(), &bytes).into_iter().flat_map(|item| item.texts) {
        let text = text?.text;
        if code::has_a_code(&text) {
            with_codes.push(text);
        }
    }
    if with_codes.is_empty() {
        return Err(ReadError::new(origin, Fault::NoLevel, None));
    }
    Ok(Source::new(origin, with_codes.join("\n")))
}

/// A limit that is passed refuses the outermost file. Damage is a fault only of the part that has it.
fn unpack_within(
    origin: &str,
    bytes: &[u8],
    depth: usize,
    allowance: &mut Allowance,
) -> Result<Vec<Item>, Fault> {
    let is_zip = archive::is_zip(bytes);
    if !is_zip && !mail::is_mail(bytes) {
        return Ok(vec![Item::plain(origin.to_owned(), bytes)]);
    }
    if depth == MAX_DEPTH {
        return Err(Fault::NestedTooDeep);
    }
    if is_zip {
        unpack_zip(origin, bytes, depth, allowance)
    } else {
        unpack_mail(origin, bytes, depth, allowance)
    }
}

fn unpack_zip(
    origin: &str,
    bytes: &[u8],
    depth: usize,
    allowance: &mut Allowance,
) -> Result<Vec<Item>, Fault> {
    let members = match archive::members(bytes, allowance) {
        Ok(members) => members,
        Err(fault @ Fault::DamagedArchive(_)) => {
            return Ok(vec![Item::faulty(ReadError::new(origin, fault, None))]);
        }
        Err(fault) => return Err(fault),
    };
    if office::is_a_document(&members) {
        return Ok(vec![Item {
            origin: origin.to_owned(),
            texts: office::texts(origin, &members, allowance)?,
        }]);
    }
    let mut items = Vec::new();
    for member in members.iter().filter(|member| member.is_a_users_own()) {
        let origin = format!("{origin}/{}", member.name);
        match &member.bytes {
            Ok(bytes) => items.extend(unpack_within(&origin, bytes, depth + 1, allowance)?),
            Err(fault) => items.push(Item::faulty(ReadError::new(origin, fault.clone(), None))),
        }
    }
    if items.is_empty() {
        items.push(Item { origin: origin.to_owned(), texts: Vec::new() });
    }
    Ok(items)
}

fn unpack_mail(
    origin: &str,
    bytes: &[u8],
    depth: usize,
    allowance: &mut Allowance,
) -> Result<Vec<Item>, Fault> {
    let mut items = Vec::new();
    for mail in mail::mails(origin, bytes) {
        allowance.count_files(1 + mail.attachments.len())?;
        let mut texts: Vec<_> =
            mail.texts.into_iter().map(|text| Ok(Source::new(&mail.origin, text))).collect();
        for (name, bytes) in mail.attachments {
            let inner = unpack_within(&format!("{}/{name}", mail.origin), &bytes, depth + 1, allowance)?;
            texts.extend(inner.into_iter().flat_map(|item| item.texts));
        }
        items.push(Item { origin: mail.origin, texts });
    }
    Ok(items)
}
