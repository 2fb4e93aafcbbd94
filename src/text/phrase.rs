//! What is to be said, apart from the language that it is said in.

use std::borrow::Cow;

/// A message and its arguments, not yet put into a language.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Message(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    Number(i64),
    /// Text that is shown as it is, such as a level's name.
    Verbatim(String),
    /// A message that only some languages have, and the text for the others.
    Translatable(String, String),
}

/// A [`Phrase`]: `say!("par")`, or `say!("up-to", count = 12)`.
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
