//! The controls that screens are made of. Their `id` is the `data-testid`.

mod button;
mod dialog;
mod fields;
mod focus;
mod keyed;
mod messages;
mod zoom_frame;

pub use button::Button;
pub use dialog::Dialog;
pub use fields::{Checkbox, FilePicker, Options, Select, TextField};
pub use focus::focus;
pub use keyed::Keyed;
pub use messages::{Announcer, ErrorLine, Refusal, announce};
pub use zoom_frame::ZoomFrame;
