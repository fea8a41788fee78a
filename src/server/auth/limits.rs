//! Rate limits, by user and by address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::request::Parts,
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use moka::sync::Cache;
use parlor_games::{phrase, room::PlayerId};
use parlor_protocol::{Problem, RoomId};
use strum::VariantArray;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{App, metrics::METRICS};

const BARRED_FOR: Duration = Duration::from_mins(1);
const WRONG_CODES_KEPT_FOR: Duration = Duration::from_mins(10);
/// Open at once, from one address.
const MOST_SOCKETS: usize = 5000;

#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Limit {
    /// New guests, and new names.
    Guests,
    /// Passkeys made, and other changes to an account that cost the server something.
    SignUps,
    /// Challenges, and tries at any secret.
    SignIns,
    Rooms,
    WrongCodes,
    Actions,
    Chat,
    /// Reads of the past, and new sockets.
    Reads,
    /// Hints, charts and exports, which take real work.
    Analyses,
    /// Maps imported or saved.
    Maps,
    Reactions,
    /// Pages drawn by the server.
    Pages,
    Reports,
    /// Asking whether opponents have been found.
    Searches,
}

/// How many may come at once, and how many more each minute.
struct Allowance {
    burst: u32,
    per_minute: u32,
}

impl Limit {
    /// For one user, and for one address, behind which there may be a whole party.
    fn allowances(self) -> [Allowance; 2] {
        let table = match self {
            Limit::Guests => [(20, 10), (1200, 240)],
            Limit::SignUps => [(20, 5), (200, 60)],
            Limit::SignIns => [(30, 15), (300, 200)],
            Limit::Rooms => [(20, 6), (200, 60)],
            Limit::WrongCodes => [(15, 6), (60, 30)],
            Limit::Actions => [(300, 1800), (4000, 60_000)],
            Limit::Chat => [(10, 20), (200, 600)],
            Limit::Reads => [(3000, 12_000), (6000, 30_000)],
            Limit::Analyses => [(30, 60), (120, 300)],
            Limit::Maps => [(30, 6), (100, 20)],
            Limit::Reactions => [(8, 40), (1000, 6000)],
            Limit::Pages => [(200, 300), (3000, 3000)],
            Limit::Reports => [(10, 1), (50, 5)],
            Limit::Searches => [(30, 120), (3000, 12_000)],
        };
        table.map(|(burst, per_minute)| Allowance { burst, per_minute })
    }

    pub(super) fn refusal(self) -> Problem {
        METRICS.rate_limited.inc();
        let (what, phrase) = match self {
            Limit::Guests => ("new names", phrase!("refusal-rate-of-names")),
            Limit::SignUps => ("changes to accounts", phrase!("refusal-rate-of-changes")),
            Limit::SignIns => ("attempts", phrase!("refusal-rate-of-attempts")),
            Limit::Rooms => ("new rooms", phrase!("refusal-rate-of-rooms")),
            Limit::Maps => ("new maps", phrase!("refusal-rate-of-maps")),
            Limit::Reports => ("reports", phrase!("refusal-rate-of-reports")),
            Limit::WrongCodes => ("wrong room codes", phrase!("refusal-rate-of-codes")),
            Limit::Actions
            | Limit::Chat
            | Limit::Reads
            | Limit::Analyses
            | Limit::Reactions
            | Limit::Pages
            | Limit::Searches => {
                return Problem::too_fast();
            }
        };
        Problem::new(429, "rate_limited", format!("There have been too many {what}. Wait a minute and try again."))
            .worded(phrase)
    }
}

/// Where a request comes from: an IPv4 address, or the IPv6 network that one household has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source(IpAddr);

impl Source {
    /// All that is ever stored of one.
    pub(super) fn disguised(self, app: &App) -> String {
        app.keyed_hash(&format!("address/{}", self.0))[..16].to_owned()
    }
}

impl FromRequestParts<App> for Source {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Source, Problem> {
        let ConnectInfo(peer) = parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or_else(Problem::try_again)?;
        let headers = parts.headers.get_all("x-forwarded-for").into_iter();
        // Each proxy appends whom it heard from, so only the end of the list can be believed.
        let mut hops = headers.flat_map(|header| header.as_bytes().split(|&byte| byte == b',')).rev();
        let mut address = peer.ip().to_canonical();
        while app.config.trusts_proxy(address)
            && let Some(earlier) = hops.next().and_then(forwarded_address)
        {
            address = earlier.to_canonical();
        }
        Ok(Source(match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        }))
    }
}

/// Some gateways write the port too.
fn forwarded_address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().map(|with_port: SocketAddr| with_port.ip()).or_else(|_| hop.trim_matches(['[', ']']).parse()).ok()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    User(PlayerId),
    Source(Source),
}

pub struct Limits {
    /// By [`Limit`], in the order of its allowances. Empty when limits are off.
    limiters: Vec<[DefaultKeyedRateLimiter<Key>; 2]>,
    barred: Cache<Key, ()>,
    wrong_codes: Cache<(Source, RoomId), ()>,
    sockets: Option<Mutex<HashMap<Source, Arc<Semaphore>>>>,
}

impl Limits {
    pub fn new(enabled: bool) -> Limits {
        let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let limiter = |Allowance { burst, per_minute }| {
            RateLimiter::keyed(Quota::per_minute(count(per_minute)).allow_burst(count(burst)))
        };
        let limiters = Limit::VARIANTS.iter().filter(|_| enabled).map(|limit| limit.allowances().map(limiter));
        Limits {
            limiters: limiters.collect(),
            barred: Cache::builder().max_capacity(100_000).time_to_live(BARRED_FOR).build(),
            wrong_codes: Cache::builder().max_capacity(100_000).time_to_live(WRONG_CODES_KEPT_FOR).build(),
            sockets: enabled.then(Mutex::default),
        }
    }

    /// # Errors
    /// If the user or their address has used up its allowance.
    pub fn spend(&self, limit: Limit, source: Source, user: Option<PlayerId>) -> Result<(), Problem> {
        self.exhausted(limit, source, user).map_or(Ok(()), |_| Err(limit.refusal()))
    }

    /// A place among an address's sockets, to be held while it is open.
    pub(super) fn admit_socket(&self, source: Source) -> Result<Option<OwnedSemaphorePermit>, Problem> {
        let Some(sockets) = &self.sockets else { return Ok(None) };
        let mut sockets = sockets.lock().unwrap_or_else(PoisonError::into_inner);
        let places = sockets.entry(source).or_insert_with(|| Arc::new(Semaphore::new(MOST_SOCKETS)));
        places.clone().try_acquire_owned().map(Some).map_err(|_| Limit::Reads.refusal())
    }

    /// Trying the same one again is no new guess.
    pub(super) fn note_wrong_code(&self, code: &RoomId, source: Source, user: Option<PlayerId>) {
        if self.wrong_codes.entry((source, code.clone())).or_default().is_fresh() {
            self.exhausted(Limit::WrongCodes, source, user).into_iter().for_each(|key| self.barred.insert(key, ()));
        }
    }

    pub(super) fn is_barred(&self, source: Source, user: Option<PlayerId>) -> bool {
        user.map(Key::User).into_iter().chain([Key::Source(source)]).any(|key| self.barred.contains_key(&key))
    }

    /// Forgets those whose allowance is whole again.
    pub fn sweep(&self) {
        for limiter in self.limiters.iter().flatten() {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        if let Some(sockets) = &self.sockets {
            sockets.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, places| Arc::strong_count(places) > 1);
        }
    }

    /// The user comes first, so that one who is refused uses up nothing of their neighbours'.
    fn exhausted(&self, limit: Limit, source: Source, user: Option<PlayerId>) -> Option<Key> {
        let mut checks =
            [user.map(Key::User), Some(Key::Source(source))].into_iter().zip(self.limiters.get(limit as usize)?);
        checks.find_map(|(key, limiter)| key.filter(|key| limiter.check_key(key).is_err()))
    }
}
