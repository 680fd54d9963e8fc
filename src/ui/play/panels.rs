//! Which of the frame's panels are open, and bringing the board or the tools into view.

use leptos::{html, prelude::*};

use crate::{
    platform::{dom, media_matches},
    ui::{reactive::remembered, widgets::focus},
};

/// Where the tools are a window beside the game, as in `style/frame.css`. Elsewhere they lie below it.
const SIDE_BY_SIDE: &str = "(width >= 1000px) and (height > 500px)";

#[derive(Clone, Copy)]
pub struct Panels {
    pub(super) frame: NodeRef<html::Div>,
    pub(super) tools: NodeRef<html::Section>,
    pub(super) are_tools_open: RwSignal<bool>,
    /// The plain link to the game as it stands.
    pub is_sharing: RwSignal<bool>,
    /// The message that sends a finished game as a challenge.
    pub is_challenging: RwSignal<bool>,
    /// Notify it after adding to a challenge's table.
    pub standings: Trigger,
    /// The player asked to see a finished game again.
    pub(super) is_reviewing: RwSignal<bool>,
}

impl Panels {
    pub(super) fn new(game: &str) -> Self {
        Self {
            frame: NodeRef::new(),
            tools: NodeRef::new(),
            are_tools_open: remembered(&format!("{game}.tools"), true),
            is_sharing: RwSignal::new(false),
            is_reviewing: RwSignal::new(false),
            is_challenging: RwSignal::new(false),
            standings: Trigger::new(),
        }
    }

    /// Scrolls back to the first screenful, from a tool that lies below it.
    pub fn show_board(self) {
        let frame = self.frame.get_untracked();
        if let Some(scroller) = frame.and_then(|frame| frame.parent_element()) {
            scroller.set_scroll_top(0);
        }
    }

    /// Shows the board, and gives it the keys.
    pub fn focus_board(self) {
        self.show_board();
        dom::focus_when_drawn(".game-stage [tabindex='0']");
    }

    /// Opens the tools or scrolls to them. The focus goes to the first that matches a selector.
    pub fn show_tools(self, focused: &'static str) {
        if media_matches(SIDE_BY_SIDE) {
            self.are_tools_open.set(true);
        }
        let Some(tools) = self.tools.get_untracked() else {
            return;
        };
        request_animation_frame(move || {
            tools.scroll_into_view();
            focus(&format!(".game-tools {focused}"));
        });
    }
}
