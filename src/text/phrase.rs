//! [`Phrase`], a piece of text that is not yet in any language, and the `say!` macro that builds one.

use std::borrow::Cow;

/// A message and its arguments, not yet put into a language.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// The id of a Fluent message, and its named arguments.
    Message(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    Number(i64),
    /// Text that is shown as it is, such as a level's name.
    Verbatim(String),
    /// The id of a message that only some languages have, and the text to show in the other languages.
    Translatable(String, String),
}

/// Builds a [`Phrase`] from a message's id and arguments: `say!("par")`, or `say!("up-to", count = 12)`.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::Message($id.into(), vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&String> for Phrase {
    fn from(text: &String) -> Self {
        Self::Verbatim(text.clone())
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Phrase {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
from_numbers!(u8, u32, u64, usize, i32);
