//! The controls that screens are made of. Their `id` is the `data-testid`.

mod button;
mod control_flow;
mod dialog;
mod fields;
mod focus;
mod loaded;
mod messages;
mod zoom_frame;

pub use button::Button;
pub use control_flow::{For, Keyed, Show};
pub use dialog::Dialog;
pub use fields::{Checkbox, FilePicker, Options, Select, TextField};
pub use focus::focus;
pub use loaded::{Fetched, LatePanel, Loaded};
pub use messages::{Announcer, ErrorLine, Refusal, announce};
pub use zoom_frame::ZoomFrame;
