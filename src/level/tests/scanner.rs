//! Tests that codes are found after chats, mail programs and link filters have altered them.

use super::*;
use crate::level::alias::Alias;
use crate::level::code::Content;

const OLD_PACK: &str = include_str!("../../../tests/stored/2/pack.code");
const PACK: &str = include_str!("../../../tests/stored/3/pack.code");

fn found(text: &str) -> Vec<Result<Content, Fault>> {
    code::find(text).map(|sighting| sighting.content).collect()
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(between)
}

#[test]
fn a_link_is_found_once_in_every_form_and_opens_as_its_pack() {
    for code in [PACK.trim(), OLD_PACK.trim()] {
        let link = format!("https://example.org/parbot/#{code}");
        let encoded = link.replace(':', "%3A").replace('/', "%2F").replace('#', "%23").replace('-', "%2D");
        let mut forms = vec![
            format!("{link}."),
            format!("(see {link})"),
            format!("<{link}>"),
            format!("**{link}**!"),
            format!("_{link}_"),
            format!("숙제:{code}입니다"),
            format!("{code}thanks"),
            format!("[{link}]({link})"),
            format!("[{}…]({link})", &link[..60]),
            format!("{link}<{link}>"),
            format!("<a href=\"{link}\">{}</a>", wrapped(&link, 40, "<wbr>")),
            format!("Homework (due: Friday)\n3 4 levels\n{link}"),
            format!("{{\"text\": \"{}\"}}", wrapped(&link, 70, "\\n")),
            format!("https://filter.example/?url={encoded}&data=05%7C02"),
            format!("https://filter.example/?url={}&data=1", encoded.replace('%', "%25")),
            link.replace('_', "\\_").replace('-', "\\-"),
            link.replacen('-', "\u{2011}", 1),
            link.replace("#pb", "#PB"),
        ];
        for width in 28..36 {
            forms.extend(
                ["\r\n", "\n> > ", "=\r\n", "\u{200b}", " "].map(|between| wrapped(&link, width, between)),
            );
        }
        let whole = code::read_any(code).unwrap();
        for text in forms {
            assert_eq!(found(&text), [Ok(whole.clone())], "{text}");
            assert_eq!(reading(&text).unwrap().cases().count(), 3, "{text}");
        }
    }
}

#[test]
fn a_code_that_has_lost_its_beginning_is_one_damaged_code() {
    for (code, most_lost) in [(PACK, 60), (OLD_PACK, 4)] {
        for lost in 1..=most_lost {
            assert_eq!(
                found(&format!("Bo,{}", &code[lost..])),
                [Err(Fault::Code(CodeFault::Damaged))],
                "{lost}"
            );
        }
    }
    let cut_and_wrapped = wrapped(&PACK[..PACK.len() - 9], 72, "\n> ");
    assert_eq!(
        found(&format!("{cut_and_wrapped}\n{PACK}")).iter().map(Result::is_ok).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn ordinary_text_holds_no_code() {
    let prose = "A code begins with pb3- and no more. See /b2-level-english-exam-preparation, room B3-12, top b 2 - 1, \
        550e8400-e29b-41d4-a7b3-446655440000, d14a028c2a3a2bc9476102bb288234c415a2b01f828ea62ac5b3e42f";
    assert_eq!(found(prose), []);
}

#[test]
fn a_link_to_a_daily_or_a_built_in_level_is_found_as_people_send_it() {
    for alias in ["daily:2027-01-04", "builtin:factory-floor"] {
        let link = format!("https://example.org/#{alias}");
        let escaped = alias.replace(':', "%3A");
        for text in [
            format!("#{alias}."),
            format!("#{escaped})"),
            format!("{alias}."),
            format!("Par!\n({link})\nTry it"),
            link.replace('#', "%23"),
        ] {
            assert_eq!(
                Alias::read(&text, jiff::civil::Date::MIN).unwrap().unwrap().to_string(),
                alias,
                "{text}"
            );
        }
    }
}

#[test]
fn a_judges_case_opens_from_a_string_and_with_its_answer_after_it() {
    let case = JUDGE.trim_end();
    let by_lines: Vec<String> = case.lines().map(|line| format!("\"{line}\\n\"")).collect();
    for text in [
        format!("const input = `{case}`;"),
        format!("data = \"\"\"{case}\"\"\"\nprint(solve(data))"),
        format!("data = {0}\n{case}\n{0}", "'".repeat(3)),
        format!("auto s = R\"({case})\";"),
        format!("String s = \"{}\\n\";", case.replace('\n', "\\n")),
        format!("String s = {};", by_lines.join(" +\n    ")),
        format!("{case}   # 9"),
        format!("{case} // answer: 9"),
        format!("{case} -> 9"),
        format!("# {}  # 9", case.replace('\n', "\n# ")),
    ] {
        let read = reading(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!((&read.first.level.setup, read.others.len()), (&sample().setup, 0), "{text}");
    }
}
