use crate::room::{RoomAction, Settings};

/// What one of a game's buttons on the home page does.
#[derive(Clone, Debug, PartialEq)]
pub enum Preset {
    /// Opens a room, in which its host then makes these actions.
    Open { settings: Settings, first_actions: Vec<RoomAction> },
    /// Joins the room that is always open.
    JoinGlobal,
}

impl Preset {
    /// An empty lobby with the API's default settings, which every game offers under this name.
    pub const FRIENDS: &str = "friends";
    /// The same with the settings that the pages offer first.
    pub const TABLE: &str = "table";
}
