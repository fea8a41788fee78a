use serde::{Deserialize, Serialize};

use super::{Companion, Evening, Referee, RoomEvent};
use crate::{Entropy, Level, Seat};

/// A user, or a bot in one room. It never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub i64);

impl PlayerId {
    /// Never a script's, so that no id of the classic API can speak for anyone else.
    pub fn random(entropy: &Entropy) -> PlayerId {
        PlayerId(i64::from_le_bytes(std::array::from_fn(|byte| entropy[byte])) | 1 << 62)
    }

    pub fn of_script(user_id: u32) -> PlayerId {
        PlayerId(user_id.into())
    }
}

/// A player as a viewer knows them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Person {
    pub name: String,
    /// The path of their picture.
    pub avatar: Option<String>,
    pub you: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member<Who> {
    pub player: Who,
    pub bot: Option<Level>,
    /// The seat waits for them.
    pub left: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Roster<Who> {
    pub members: Vec<Member<Who>>,
    pub host: Option<Seat>,
    /// Such a room never has a host.
    pub open_to_all: bool,
    pub locked: bool,
    pub paused: bool,
    /// The room that the host has taken everyone to.
    pub moved_to: Option<String>,
    /// Whether the game stopped when its table moved. Its pages then lead on, and no list shows it.
    #[serde(default)]
    pub shelved: bool,
    #[serde(default = "Evening::default")]
    pub evening: Evening<Who>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub referee: Option<Referee>,
}

impl<Who> Default for Roster<Who> {
    fn default() -> Self {
        Roster {
            members: Vec::new(),
            host: None,
            open_to_all: false,
            locked: false,
            paused: false,
            moved_to: None,
            shelved: false,
            evening: Evening::default(),
            referee: None,
        }
    }
}

impl<Who: Clone> Roster<Who> {
    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Member<Who>)> {
        Seat::all(self.members.len()).zip(&self.members)
    }

    pub(super) fn apply(&mut self, event: &RoomEvent<Who>) {
        match *event {
            RoomEvent::PlayerJoined { seat, ref player, bot } => {
                let member = Member { player: player.clone(), bot, left: false };
                match self.members.get_mut(seat.index()) {
                    Some(earlier) => *earlier = member,
                    None => self.members.push(member),
                }
            }
            RoomEvent::PlayerWithdrew { seat } => {
                self.members[seat].left = true;
                self.host.take_if(|&mut host| host == seat);
            }
            RoomEvent::PlayerDisplaced { .. } => {}
            RoomEvent::CompanionNoted { number, ref companion } => match self.evening.companions.get_mut(number) {
                Some(earlier) => *earlier = companion.clone(),
                None => self.evening.companions.push(companion.clone()),
            },
            RoomEvent::TableArrived { ref earlier, rejoin_by_name } => {
                (self.evening.earlier, self.evening.rejoin_by_name) = (earlier.clone(), rejoin_by_name)
            }
            RoomEvent::ShelvedChanged { shelved } => self.shelved = shelved,
            RoomEvent::SeatsCleared => (self.members, self.host) = (Vec::new(), None),
            RoomEvent::TableMoved { ref room } => self.moved_to = Some(room.clone()),
            RoomEvent::OpenedToAll => self.open_to_all = true,
            RoomEvent::RefereeAppointed { ref referee } => self.referee = Some(referee.clone()),
            RoomEvent::PlayerLeft { seat } => {
                self.members.remove(seat.index());
                self.host = self.host.filter(|&host| host != seat).map(|host| Seat(host.0 - u16::from(host > seat)));
            }
            RoomEvent::HostChanged { seat } => self.host = seat,
            RoomEvent::LockChanged { locked } => self.locked = locked,
            RoomEvent::PauseChanged { paused } => self.paused = paused,
        }
    }

    pub(super) fn map<Other>(&self, identify: impl Fn(&Who) -> Other) -> Roster<Other> {
        let member = |&Member { ref player, bot, left }| Member { player: identify(player), bot, left };
        let Roster { host, open_to_all, locked, paused, shelved, .. } = *self;
        Roster {
            members: self.members.iter().map(member).collect(),
            host,
            open_to_all,
            locked,
            paused,
            moved_to: self.moved_to.clone(),
            shelved,
            evening: self.evening.map(&identify),
            referee: self.referee.clone(),
        }
    }
}

impl Roster<PlayerId> {
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seat_kept_for(player).filter(|&seat| !self.members[seat].left)
    }

    /// Everyone who has a seat, or a place in the evening.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        let companions = self.evening.companions.iter().map(|companion| companion.player);
        self.members.iter().map(|member| member.player).chain(companions)
    }

    /// Their seat, even if they have left it.
    pub fn seat_kept_for(&self, player: PlayerId) -> Option<Seat> {
        self.members.iter().position(|member| member.player == player).map(Seat::at)
    }
}

impl Roster<Person> {
    pub fn you(&self) -> Option<Seat> {
        self.members.iter().position(|member| member.player.you && !member.left).map(Seat::at)
    }

    /// What the evening holds for the viewer.
    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        let companions = self.evening.companions.iter_mut().map(|companion| &mut companion.player);
        self.members.iter_mut().map(|member| &mut member.player).chain(companions)
    }

    pub fn you_as_companion(&self) -> Option<&Companion<Person>> {
        self.evening.companions.iter().find(|companion| companion.player.you)
    }

    pub fn you_watch(&self) -> bool {
        self.you_as_companion().is_some_and(|you| you.watching)
    }

    /// Whether the lock keeps the viewer out.
    pub fn shuts_you_out(&self) -> bool {
        self.locked && !self.you_as_companion().is_some_and(|you| you.watching || you.may_return)
    }

    pub fn you_host(&self) -> bool {
        self.host.is_some() && self.host == self.you()
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.members.get(seat.index()).map_or("", |member| &member.player.name)
    }
}
