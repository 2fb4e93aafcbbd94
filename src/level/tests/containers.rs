//! Tests of finding hand-ins in mail, zip files and office documents.

use std::io::Write;

use base64::Engine;

use super::grading::{AT_PAR, grade_file, hand_in};
use super::*;
use crate::level::grading::PaperCount;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated);
    for (name, bytes) in files {
        zip.start_file(*name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Builds a multipart mail. Each of `parts` is a content type, with any parameters, and the part's bytes.
fn mail(from: &str, parts: &[(&str, &[u8])]) -> String {
    let mut mail =
        format!("From: {from}\r\nMIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary=cut\r\n\r\n");
    for (kind, bytes) in parts {
        let body = base64::engine::general_purpose::STANDARD.encode(bytes);
        mail +=
            &format!("--cut\r\nContent-Type: {kind}\r\nContent-Transfer-Encoding: base64\r\n\r\n{body}\r\n");
    }
    mail + "--cut--\r\n"
}

fn students(bytes: &[u8]) -> Vec<String> {
    grade_file(bytes).students.into_iter().map(|student| student.name).collect()
}

fn faults(bytes: &[u8]) -> Vec<(String, Option<usize>, Fault)> {
    let described = |error: &ReadError| {
        (error.origin().to_owned(), error.position().map(|(line, _)| line), error.fault().clone())
    };
    grade_file(bytes).troubles.iter().map(|trouble| described(&trouble.error)).collect()
}

#[test]
fn a_mailbox_gives_each_hand_in_once_wherever_it_is_and_names_a_mail_with_none() {
    let [a, b, c, d] = ["A", "B", "C", "D"].map(|name| hand_in(name, AT_PAR));
    let html = format!("<p>{}<span>{}</span></p>", &a[..20], &a[20..]);
    let forwarded = mail("d@example.org", &[("text/plain", d.as_bytes())]);
    let mails = [
        mail("a@example.org", &[("text/plain", a.as_bytes()), ("text/html", html.as_bytes())]),
        mail(
            "b@example.org",
            &[("text/html", format!("<a href=\"https://x.org/#{b}\">here</a>").as_bytes())],
        ),
        mail("c@example.org", &[("application/zip; name=c.zip", &zipped(&[("c.txt", c.as_bytes())]))]),
        mail("t@example.org", &[("message/rfc822", forwarded.as_bytes())]),
        mail("e@example.org", &[("image/png; name=screen.png", b"\x89PNG")]),
    ];
    let mailbox = mails.map(|mail| format!("From x Mon Jan  4 09:00:00 2027\n{mail}\n")).concat();
    assert_eq!(students(mailbox.as_bytes()), ["A", "B", "C", "D"]);
    assert_eq!(
        grade_file(mailbox.as_bytes()).count,
        PaperCount { graded: 4, without_a_code: 1, ..PaperCount::default() }
    );
    assert_eq!(faults(mailbox.as_bytes()), [("log #5 (e@example.org)".into(), None, Fault::NoHandIn)]);
}

#[test]
fn a_chat_log_that_looks_like_headers_is_no_mail() {
    assert_eq!(
        students(format!("From: Ann\nCode: {}\n\nThanks", hand_in("Ann", AT_PAR)).as_bytes()),
        ["Ann"]
    );
}

#[test]
fn a_download_of_documents_gives_codes_that_a_word_processor_has_cut_up() {
    let (a, b) = (hand_in("A", AT_PAR), hand_in("B", AT_PAR));
    let body = format!(
        "<w:body><w:p><w:r><w:t>{}</w:t></w:r><w:proofErr/><w:r><w:t>{}</w:t></w:r></w:p></w:body>",
        &a[..3],
        &a[3..]
    );
    let docx = zipped(&[("[Content_Types].xml", b"<Types/>"), ("word/document.xml", body.as_bytes())]);
    let download = zipped(&[
        ("A/a.docx", &docx),
        ("B/b.txt", b.as_bytes()),
        ("C/c.jpg", b"\xff\xd8"),
        ("__MACOSX/._a", b"x"),
    ]);
    assert_eq!(students(&download), ["A", "B"]);
    assert_eq!(faults(&download), [("log/C/c.jpg".into(), None, Fault::NoHandIn)]);
}

#[test]
fn a_code_in_a_spreadsheet_is_named_at_each_row_that_has_it() {
    let strings = format!("<sst><si><t>{}</t></si></sst>", code::write(&sample(), None));
    let sheet = br#"<sheetData><row r="2"><c t="s"><v>0</v></c></row><row r="7"><c t="s"><v>0</v></c></row></sheetData>"#;
    let xlsx = zipped(&[
        ("[Content_Types].xml", b""),
        ("xl/sharedStrings.xml", strings.as_bytes()),
        ("xl/worksheets/sheet1.xml", sheet),
    ]);
    let link = |row| ("log/sheet1.xml".to_owned(), Some(row), Fault::Code(CodeFault::IsALevelsLink));
    assert_eq!(faults(&xlsx), [link(2), link(7)]);
}

#[test]
fn an_archive_may_nest_three_deep_and_unpack_to_the_limit_on_a_file() {
    let nested =
        |depth| (0..depth).fold(hand_in("A", AT_PAR).into_bytes(), |inner, _| zipped(&[("in", &inner)]));
    assert_eq!(students(&nested(3)), ["A"]);
    assert_eq!(faults(&nested(4)), [("log".into(), None, Fault::NestedTooDeep)]);
    let half = zipped(&[("in", &vec![b' '; source::MAX_BYTES / 2 + 1])]);
    assert_eq!(
        faults(&zipped(&[("a", &half), ("b", &half)])),
        [("log".into(), None, Fault::UnpacksTooLarge)]
    );
    assert!(matches!(faults(&nested(1)[..50])[..], [(_, _, Fault::DamagedArchive(_))]));
}

#[test]
fn a_pack_opens_from_the_mail_that_its_link_came_in() {
    let link = include_bytes!("../../../tests/stored/3/pack.code");
    let saved = mail("t@example.org", &[("text/plain", link), ("text/html", link)]);
    let source = crate::level::containers::text_of("mail.eml".into(), saved.into_bytes()).unwrap();
    assert_eq!(read(&source, None).unwrap().cases().count(), 3);
}
