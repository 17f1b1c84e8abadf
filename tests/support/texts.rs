//! What the tests of the readers share.

use super::api::BAD_INPUT;
use super::calls::Outcome;
use super::inputs;

pub const ON_NUL: &str = "; it has a NUL: use UTF-8, or UTF-16 with a BOM";

/// `text` with each kind of line end, white space, case, ending and encoding.
pub fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let mut forms = Vec::new();
    for line_end in ["\n", "\r\n", "\r", "\n\r\n \r"] {
        for space in [" ", "\t", "\u{A0}", " \t\u{A0}"] {
            for ending in ["", "\n", "\x1A", "\n\x1A", "\0", "\n\n\0"] {
                let form = format!("{text}{ending}").replace(' ', space).replace('\n', line_end);
                forms.extend(inputs::encodings(&form));
                forms.extend(inputs::encodings(&form.to_lowercase()));
            }
        }
    }
    forms
}

pub fn assert_refused<T: std::fmt::Debug>(outcome: Outcome<T>, index: u64, message: &str) {
    let failure = outcome.unwrap_err();
    assert_eq!((failure.status, failure.index, &*failure.message), (BAD_INPUT, index, message));
}
