//! Extracts the text and the attachments of a saved mail (`.eml`), or of each mail in a mailbox (`.mbox`).

use mail_parser::decoders::html::html_to_text;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MessageParser, MimeHeaders, PartType};

/// How many bytes at the start of a file are searched for mail headers.
const LONGEST_HEADERS: usize = 256 << 10;

pub struct Mail {
    /// The name by which messages refer to the mail: its file, its number if the file is a mailbox, and its
    /// sender.
    pub origin: String,
    /// The body in each form that the mail has, such as plain text and HTML, and then the subject.
    pub texts: Vec<String>,
    /// The name and the bytes of each attachment.
    pub attachments: Vec<(String, Vec<u8>)>,
}

fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start()
}

fn is_a_mailbox(bytes: &[u8]) -> bool {
    bytes.starts_with(b"From ")
}

/// True if a file begins with mail headers. The lines of a chat log also look like `Name: words`, so at least
/// one header must be of a kind that only mail programs write.
pub fn is_mail(bytes: &[u8]) -> bool {
    const WRITTEN_BY_PROGRAMS: [&str; 5] =
        ["mime-version", "content-type", "content-transfer-encoding", "message-id", "received"];
    let bytes = without_byte_order_mark(bytes);
    let lines = bytes[..bytes.len().min(LONGEST_HEADERS)].split(|&byte| byte == b'\n');
    for line in lines.skip(usize::from(is_a_mailbox(bytes))) {
        // An indented line continues the previous header.
        if line.starts_with(b" ") || line.starts_with(b"\t") {
            continue;
        }
        let Some(colon) = line.iter().position(|&byte| byte == b':') else { return false };
        let name = &line[..colon];
        if !name.iter().all(|&byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte)) {
            return false;
        }
        if WRITTEN_BY_PROGRAMS.iter().any(|known| name.eq_ignore_ascii_case(known.as_bytes())) {
            return true;
        }
    }
    false
}

/// Parses each mail in a file for which [`is_mail`] is true.
pub fn mails<'a>(origin: &'a str, bytes: &'a [u8]) -> Box<dyn Iterator<Item = Mail> + 'a> {
    let bytes = without_byte_order_mark(bytes);
    if !is_a_mailbox(bytes) {
        return Box::new(std::iter::once(open(origin.to_owned(), bytes)));
    }
    let numbered = MessageIterator::new(bytes).flatten().zip(1..);
    Box::new(
        numbered.map(move |(raw, number): (_, usize)| open(format!("{origin} #{number}"), raw.contents())),
    )
}

/// Parses one mail. If it cannot be parsed, all its bytes are taken as its text.
fn open(origin: String, bytes: &[u8]) -> Mail {
    let Some(message) = MessageParser::new().parse(bytes) else {
        return Mail {
            origin,
            texts: vec![String::from_utf8_lossy(bytes).into_owned()],
            attachments: Vec::new(),
        };
    };
    let origin = match sender(&message) {
        Some(sender) => format!("{origin} ({sender:.80})"),
        None => origin,
    };
    let (mut texts, mut attachments) = (Vec::new(), Vec::new());
    for (part, number) in message.parts.iter().zip(1_usize..) {
        let name = || part.attachment_name().map_or_else(|| number.to_string(), str::to_owned);
        match &part.body {
            PartType::Text(text) if part.attachment_name().is_none() => texts.push(text.to_string()),
            PartType::Html(html) => texts.extend([html_to_text(html), links(html)]),
            PartType::Text(_) | PartType::Binary(_) | PartType::InlineBinary(_) | PartType::Message(_) => {
                attachments.push((name(), part.contents().to_vec()));
            }
            PartType::Multipart(_) => {}
        }
    }
    texts.extend(message.subject().map(str::to_owned));
    Mail { origin, texts, attachments }
}

fn sender<'a>(message: &'a Message) -> Option<&'a str> {
    let from = message.from()?.first()?;
    from.address().or(from.name())
}

/// The address of each link in `html`, one to a line. A link may have a code in its address and not in its
/// label.
fn links(html: &str) -> String {
    let addresses = html.split("href=").skip(1).map(|after| after.split('>').next().unwrap_or(after));
    addresses.collect::<Vec<_>>().join("\n")
}
