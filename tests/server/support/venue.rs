//! One scenario, played on a lone server and on a cluster.

use futures_util::future::join_all;

use super::{Client, Engine, PUBLIC, Site};

/// Makes two tests of each function that takes a [`Layout`].
#[macro_export]
macro_rules! alone_and_in_a_cluster {
    ($($scenario:ident,)*) => {
        mod alone {$(
            #[tokio::test]
            async fn $scenario() {
                super::$scenario($crate::support::Layout::Alone).await;
            }
        )*}
        mod in_a_cluster {$(
            #[tokio::test]
            async fn $scenario() {
                super::$scenario($crate::support::Layout::Cluster).await;
            }
        )*}
    };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Alone,
    Cluster,
}

pub struct Venue {
    pub nodes: Vec<Site>,
    _engines: Vec<Engine>,
}

impl Layout {
    pub async fn open(self) -> Venue {
        self.open_with(&[], &[]).await
    }

    pub async fn open_with(self, options: &[&str], environment: &[(&'static str, String)]) -> Venue {
        let mut options = [options, &PUBLIC, &["--rate-limit", "off", "--admin-key", "sesame"]].concat();
        let engines = match self {
            Layout::Alone => Vec::new(),
            Layout::Cluster => vec![Engine::postgres().await, Engine::nats(1 << 20).await],
        };
        options.extend(
            ["--database-url", "--nats-url"].into_iter().zip(&engines).flat_map(|(flag, engine)| [flag, &engine.url]),
        );
        let node = |_| {
            let mut site = Site::stopped(&options);
            site.environment = environment.to_vec();
            site
        };
        let mut venue = Venue { nodes: (0..engines.len().max(1)).map(node).collect(), _engines: engines };
        venue.restart().await;
        venue
    }
}

impl Venue {
    /// Each node in turn.
    pub fn site(&self, number: usize) -> &Site {
        &self.nodes[number % self.nodes.len()]
    }

    pub async fn guests<const N: usize>(&self, names: [&str; N]) -> [Client; N] {
        let guests = join_all(names.into_iter().enumerate().map(|(number, name)| self.site(number).guest(name))).await;
        guests.try_into().ok().unwrap()
    }

    /// Every node, with SIGKILL.
    pub async fn restart(&mut self) {
        join_all(self.nodes.iter_mut().map(Site::restart)).await;
    }
}
