use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, header};
use url::{Host, Url};

/// How players find this server.
#[derive(Debug)]
pub struct Address {
    bound: SocketAddr,
    public_url: Option<Url>,
}

impl Address {
    pub fn new(bound: SocketAddr, public_url: Option<Url>) -> Address {
        Address { bound, public_url }
    }

    pub fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.scheme() == "https")
    }

    /// The origin for a browser on this machine.
    pub fn local(&self) -> String {
        if self.bound.ip().is_unspecified() {
            format!("http://localhost:{}", self.bound.port())
        } else {
            format!("http://{}", self.bound)
        }
    }

    /// The origin for other devices.
    pub fn shared(&self) -> String {
        if let Some(url) = &self.public_url {
            return url.origin().ascii_serialization();
        }
        match self.bound.ip().is_unspecified().then(network_address).flatten() {
            Some(ip) => format!("http://{}", SocketAddr::new(ip, self.bound.port())),
            None => self.local(),
        }
    }

    /// The origin for the friends of whoever sent this request: the one that worked for them,
    /// unless it works only on their own machine.
    pub fn for_friends_of(&self, request: &HeaderMap) -> String {
        match requested(request, "http").filter(reaches_others) {
            Some(url) if self.public_url.is_none() => url.origin().ascii_serialization(),
            _ => self.shared(),
        }
    }

    /// For push services, which want a real HTTPS address. Push works only on HTTPS, so the request's own name is one.
    pub fn as_contact(&self, request: &HeaderMap) -> String {
        let url = self.public_url.clone().filter(|_| self.is_https()).or_else(|| requested(request, "https"));
        url.map_or_else(|| self.shared(), |url| url.origin().ascii_serialization())
    }

    /// The public origin, if it is HTTPS and a request names another that is not on this machine.
    pub fn https_instead_of(&self, request: &HeaderMap) -> Option<String> {
        let public = self.public_url.as_ref().filter(|_| self.is_https())?.origin();
        let named = requested(request, "https").filter(reaches_others)?;
        (named.origin() != public).then(|| public.ascii_serialization())
    }

    /// The one origin at which passkeys work. Browsers insist on a name, and on HTTPS unless it is localhost.
    pub fn for_passkeys(&self, request: &HeaderMap) -> Option<Url> {
        let url = self.public_url.clone().or_else(|| requested(request, "http"))?;
        let secure = url.domain()? == "localhost" || url.scheme() == "https";
        secure.then(|| url.join("/").ok())?
    }

    /// Whether a request's `Origin` is this site. A script sends none.
    pub fn is_own_origin(&self, request: &HeaderMap) -> bool {
        let Some(origin) = request.get(header::ORIGIN) else { return true };
        let Some(origin) = origin.to_str().ok().and_then(|text| Url::parse(text).ok()) else { return false };
        let addressed = requested(request, origin.scheme());
        addressed.iter().chain(&self.public_url).any(|own| own.origin() == origin.origin())
    }
}

fn reaches_others(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name != "localhost",
        Some(Host::Ipv4(ip)) => !ip.is_loopback() && !ip.is_unspecified(),
        Some(Host::Ipv6(ip)) => !ip.is_loopback() && !ip.is_unspecified(),
        None => false,
    }
}

fn requested(request: &HeaderMap, scheme: &str) -> Option<Url> {
    Url::parse(&format!("{scheme}://{}", request.get(header::HOST)?.to_str().ok()?)).ok()
}

/// The address most likely to be on the same Wi-Fi as the players' phones.
fn network_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let addresses = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    // Containers and VPNs favour 172.16/12, and home routers 192.168/16.
    addresses.min_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10)).map(IpAddr::V4)
}
