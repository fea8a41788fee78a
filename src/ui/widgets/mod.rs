//! Small parts that any page may use.

mod api;
mod assets;
mod avatar;
mod entry;
mod forms;
mod icons;
mod language;
mod links;
mod polling;
mod sheet;
mod task;
mod title;
mod words;

pub use api::call_api;
pub use assets::{Build, asset};
pub use avatar::Avatar;
pub use entry::{CodeField, CodeForm, PresetButton};
pub use forms::{Confirm, ConfirmButton, FormError, NameField, OnceButton, Segments, Stepper, TextField, alert};
pub use icons::{Glyph, Icon, IconButton, Logo};
pub use language::LanguagePicker;
pub use links::{CopyLink, LinkSheet, PageHeader};
pub use polling::{go_to, keep_fresh, while_visible};
pub use sheet::{BackButtonClosesSheets, DOUBLE_TAP, Overlay, Sheet};
pub use task::AsyncTask;
pub use title::PlainTitle;
pub use words::{ago, called, duration, figures, isolated, listed, paragraph, separated};
