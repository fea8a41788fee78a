//! Which node owns a room. Each node holds one lease, on PostgreSQL's clock, and its rooms go with it.

use parlor_games::Millis;
use parlor_protocol::RoomId;
use serde::{Deserialize, Serialize};

use super::{
    Result, RoomChanges, Store, StoreError, runs,
    sql::{Pool, Transaction, sql},
};

pub const LEASE: Millis = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NodeId(pub i64);

/// The right to append to one room's log. Claiming the room again, even by the same node, voids it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ownership {
    Ours(Claim),
    /// With no node, the room has just been given up.
    Theirs(Option<NodeId>),
}

impl Store {
    /// Whether other nodes may be using this database.
    pub fn is_shared(&self) -> bool {
        self.leases.is_some()
    }

    /// Gives a node a new lease, with no rooms. If no other has one, the installation has been down until now.
    pub async fn enlist(&self, node: NodeId, now: Millis) -> Result<()> {
        let mut transaction = self.lease_pool().begin().await?;
        sql("LOCK TABLE runs IN EXCLUSIVE MODE").run(&mut transaction).await?;
        sql("DELETE FROM nodes WHERE id = $1").bind(node.0).run(&mut transaction).await?;
        if sql("SELECT 1 FROM nodes WHERE lease_until > clock_timestamp()").run(&mut transaction).await? == 0 {
            runs::begin(now).run(&mut transaction).await?;
        }
        let lease = sql("INSERT INTO nodes (id, lease_until) VALUES ($1, clock_timestamp() + $2 * INTERVAL '1 ms')");
        lease.bind(node.0).bind(LEASE).run(&mut transaction).await?;
        transaction.commit().await
    }

    /// Answers false if the lease had run out.
    pub async fn renew_lease(&self, node: NodeId) -> Result<bool> {
        let renewal = sql("UPDATE nodes SET lease_until = clock_timestamp() + $2 * INTERVAL '1 ms'
             WHERE id = $1 AND lease_until > clock_timestamp()");
        Ok(renewal.bind(node.0).bind(LEASE).run(self.lease_pool()).await? > 0)
    }

    pub async fn give_up_lease(&self, node: NodeId) -> Result<()> {
        sql("DELETE FROM nodes WHERE id = $1").bind(node.0).run(self.lease_pool()).await.map(drop)
    }

    /// Frees the rooms of the nodes whose leases have run out, and answers with the other nodes.
    pub async fn living_nodes(&self) -> Result<Vec<NodeId>> {
        let living = sql("WITH dead AS (DELETE FROM nodes WHERE lease_until <= now())
             SELECT id FROM nodes WHERE lease_until > now()");
        living.all(&self.writer, |row| row.get("id").map(NodeId)).await
    }

    pub async fn claim(&self, room: &RoomId, node: NodeId) -> Result<Ownership> {
        let claim = Claim(rand::random());
        let attempt = sql("INSERT INTO owners (room_id, node_id, claim) VALUES ($1, $2, $3)
             ON CONFLICT (room_id) DO UPDATE SET claim = $3 WHERE owners.node_id = $2");
        Ok(match attempt.bind(room).bind(node.0).bind(claim.0).run(&self.writer).await? {
            0 => Ownership::Theirs(self.owner_of(room).await?),
            _ => Ownership::Ours(claim),
        })
    }

    pub async fn owner_of(&self, room: &RoomId) -> Result<Option<NodeId>> {
        let owner = sql("SELECT node_id FROM owners WHERE room_id = $1").bind(room);
        owner.first(&self.readers, |row| row.get("node_id").map(NodeId)).await
    }

    pub async fn release(&self, room: &RoomId, claim: Claim) -> Result<()> {
        let release = sql("DELETE FROM owners WHERE room_id = $1 AND claim = $2");
        release.bind(room).bind(claim.0).run(&self.writer).await.map(drop)
    }

    /// Like [`Store::rooms_due_by`], without the rooms that other nodes own.
    pub async fn rooms_due_for(&self, node: NodeId, time: Millis) -> Result<Vec<RoomId>> {
        let due = sql(
            "SELECT id FROM rooms LEFT JOIN owners ON room_id = id WHERE wake_at <= $1 AND COALESCE(node_id, $2) = $2",
        );
        due.bind(time).bind(node.0).column(&self.readers).await
    }

    fn lease_pool(&self) -> &Pool {
        self.leases.as_ref().unwrap_or(&self.writer)
    }
}

/// The rows that this locks keep anyone from taking the rooms until the transaction has ended.
pub(super) async fn check_appends(transaction: &mut Transaction, commits: &[&RoomChanges]) -> Result<()> {
    let appends = commits.iter().map(|commit| {
        let first = commit.entries.first().map(|entry| i64::from(entry.version));
        [(&commit.room).into(), commit.claim.map(|claim| claim.0).into(), first.into()]
    });
    let check = "SELECT 1 FROM ({rows}) AS appends (room_id, claim, next)
         JOIN owners USING (room_id, claim) JOIN nodes ON nodes.id = node_id
         WHERE lease_until > clock_timestamp()
         AND next = (SELECT MAX(version) + 1 FROM entries WHERE entries.room_id = appends.room_id)
         FOR SHARE OF owners";
    let allowed = transaction.run_with_rows(check, appends.collect()).await?;
    if allowed == commits.len() as u64 { Ok(()) } else { Err(StoreError::NotOwner) }
}
