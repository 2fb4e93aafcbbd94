//! Extracts the text from files that hold other files, so that it can be searched for share codes: zip files,
//! saved mail, and office documents.

pub mod archive;
mod mail;
mod office;

use super::source::{Source, check_size};
use super::{Fault, ReadError, code};
use archive::Allowance;

/// How deeply zip files, mails and documents may be nested inside one another.
pub const MAX_DEPTH: usize = 3;

/// The text of one thing that a person sent: a plain file, a mail with its attachments, or a document.
pub struct UnpackedItem {
    /// The name by which messages refer to it, such as `class.zip/ann.txt`.
    pub origin: String,
    /// The text of each of its parts. A later part may repeat the codes of an earlier one, as a mail's HTML
    /// body repeats those of its plain text.
    pub texts: Vec<Result<Source, ReadError>>,
}

impl UnpackedItem {
    fn plain(origin: String, bytes: &[u8]) -> Self {
        Self { texts: vec![Source::decode_loosely(origin.clone(), bytes)], origin }
    }

    fn faulty(error: ReadError) -> Self {
        Self { origin: error.origin().to_owned(), texts: vec![Err(error)] }
    }
}

/// Extracts all the text in a file. A zip file or a mailbox gives an item for each file or mail in it, and
/// any other file gives one item.
pub fn unpack(origin: String, bytes: &[u8]) -> Vec<UnpackedItem> {
    let mut allowance = Allowance::default();
    let unpacked = check_size(bytes).and_then(|()| unpack_within(&origin, bytes, 0, &mut allowance));
    unpacked.unwrap_or_else(|fault| vec![UnpackedItem::faulty(ReadError::new(origin, fault, None))])
}

/// The text in which to look for a file's levels. For a plain file that is all of it. For a mail or a zip
/// file it is the parts that contain a share code, joined together.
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

/// Unpacks a file that is nested `depth` containers deep. Passing a limit returns an error, which rejects the
/// whole outermost file. A damaged part only becomes an item with an error, and the rest is still read.
fn unpack_within(
    origin: &str,
    bytes: &[u8],
    depth: usize,
    allowance: &mut Allowance,
) -> Result<Vec<UnpackedItem>, Fault> {
    let is_zip = archive::is_zip(bytes);
    if !is_zip && !mail::is_mail(bytes) {
        return Ok(vec![UnpackedItem::plain(origin.to_owned(), bytes)]);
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
) -> Result<Vec<UnpackedItem>, Fault> {
    let members = match archive::members(bytes, allowance) {
        Ok(members) => members,
        Err(fault @ Fault::DamagedArchive(_)) => {
            return Ok(vec![UnpackedItem::faulty(ReadError::new(origin, fault, None))]);
        }
        Err(fault) => return Err(fault),
    };
    if office::is_a_document(&members) {
        return Ok(vec![UnpackedItem {
            origin: origin.to_owned(),
            texts: office::texts(origin, &members, allowance)?,
        }]);
    }
    let mut items = Vec::new();
    for member in members.iter().filter(|member| member.is_user_file()) {
        let origin = format!("{origin}/{}", member.name);
        match &member.bytes {
            Ok(bytes) => items.extend(unpack_within(&origin, bytes, depth + 1, allowance)?),
            Err(fault) => items.push(UnpackedItem::faulty(ReadError::new(origin, fault.clone(), None))),
        }
    }
    if items.is_empty() {
        // Return an item with no text, so that an empty zip file is still reported.
        items.push(UnpackedItem { origin: origin.to_owned(), texts: Vec::new() });
    }
    Ok(items)
}

fn unpack_mail(
    origin: &str,
    bytes: &[u8],
    depth: usize,
    allowance: &mut Allowance,
) -> Result<Vec<UnpackedItem>, Fault> {
    let mut items = Vec::new();
    for mail in mail::mails(origin, bytes) {
        allowance.count_files(1 + mail.attachments.len())?;
        let mut texts: Vec<_> =
            mail.texts.into_iter().map(|text| Ok(Source::new(&mail.origin, text))).collect();
        for (name, bytes) in mail.attachments {
            let inner = unpack_within(&format!("{}/{name}", mail.origin), &bytes, depth + 1, allowance)?;
            texts.extend(inner.into_iter().flat_map(|item| item.texts));
        }
        items.push(UnpackedItem { origin: mail.origin, texts });
    }
    Ok(items)
}
