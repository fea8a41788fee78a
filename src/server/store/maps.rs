//! Players' own maps. The store keeps each file as text, and knows nothing of what is in it.

use parlor_games::{Millis, Phrase, phrase, room::PlayerId};
use parlor_protocol::{maps::MapListing, to_text};

use super::{
    Result, Store, sql, users,
    values::{Encoded, Row},
};

/// For each owner: maps, and the versions of them all.
pub const MOST_MAPS: u32 = 20;
pub const MOST_VERSIONS: u32 = 200;

pub struct MapRow {
    pub id: String,
    pub name: String,
    pub territories: u32,
    pub notes: Vec<String>,
    /// The notes, for any language.
    pub phrases: Vec<Phrase>,
    pub file: String,
}

pub struct StoredMap {
    pub row: MapRow,
    pub owner: Option<PlayerId>,
    pub owner_name: Option<String>,
    /// The id of its latest version, which may be its own.
    pub latest: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapRefusal {
    /// The owner has no map with the id that it was to replace.
    NotOwn,
    TooManyMaps,
    TooManyVersions,
}

impl Store {
    /// As a new map, or as the latest version of one that the owner has.
    pub async fn add_map(
        &self,
        map: &MapRow,
        owner: PlayerId,
        replaces: Option<&str>,
        now: Millis,
    ) -> Result<std::result::Result<(), MapRefusal>> {
        let mut transaction = self.writer.begin().await?;
        users::lock(&mut transaction, owner).await?;
        let owned = sql("SELECT id, family, version FROM maps WHERE owner = $1").bind(owner);
        let read = |row: &Row| Ok((row.get("id")?, row.get("family")?, row.get("version")?));
        let owned: Vec<(String, String, u32)> = owned.all(&mut transaction, read).await?;
        let family = match replaces {
            Some(earlier) if let Some((_, family, _)) = owned.iter().find(|(id, ..)| id == earlier) => family,
            Some(_) => return Ok(Err(MapRefusal::NotOwn)),
            None if owned.iter().filter(|(id, family, _)| id == family).count() >= MOST_MAPS as usize => {
                return Ok(Err(MapRefusal::TooManyMaps));
            }
            None => &map.id,
        };
        if owned.len() >= MOST_VERSIONS as usize {
            return Ok(Err(MapRefusal::TooManyVersions));
        }
        let version = 1 + owned.iter().filter(|(_, other, _)| other == family).count() as u32;
        let (notes, phrases) = (map.notes.join("\n"), to_text(&map.phrases));
        let insert =
            sql("INSERT INTO maps (id, family, version, owner, name, territories, notes, phrases, created_at, file)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)");
        let insert = insert.bind(&map.id).bind(family).bind(version).bind(owner).bind(&map.name).bind(map.territories);
        insert.bind(&notes).bind(&phrases).bind(now).bind(&map.file).run(&mut transaction).await?;
        transaction.commit().await.map(Ok)
    }

    pub async fn map(&self, id: &str) -> Result<Option<StoredMap>> {
        let query = sql("SELECT maps.*, users.name AS owner_name,
                 (SELECT id FROM maps AS later WHERE later.family = maps.family ORDER BY version DESC LIMIT 1) AS latest
             FROM maps LEFT JOIN users ON users.id = owner WHERE maps.id = $1");
        let read = |row: &Row| {
            let notes: Vec<_> = row.get::<String>("notes")?.lines().map(str::to_owned).collect();
            let phrases = match row.get::<Option<Encoded<Vec<Phrase>>>>("phrases")? {
                Some(Encoded(phrases)) => phrases,
                None => notes.iter().map(|note| phrase!("map-note-in-english", text = note.as_str())).collect(),
            };
            let map = MapRow {
                id: row.get("id")?,
                name: row.get("name")?,
                territories: row.get("territories")?,
                notes,
                phrases,
                file: row.get("file")?,
            };
            let owner = row.get::<Option<i64>>("owner")?.map(PlayerId);
            Ok(StoredMap { row: map, owner, owner_name: row.get("owner_name")?, latest: row.get("latest")? })
        };
        query.bind(id).first(&self.readers, read).await
    }

    /// The latest version of each, the newest first.
    pub async fn maps_of(&self, owner: PlayerId) -> Result<Vec<MapListing>> {
        let query = sql("SELECT id, name, territories FROM maps WHERE owner = $1
             AND NOT EXISTS (SELECT 1 FROM maps AS later WHERE later.family = maps.family AND later.version > maps.version)
             ORDER BY created_at DESC");
        let read = |row: &Row| {
            Ok(MapListing {
                id: row.get("id")?,
                name: row.get("name")?,
                territories: row.get("territories")?,
                own: true,
            })
        };
        query.bind(owner).all(&self.readers, read).await
    }

    /// Answers with its file, which from now on outlasts its deletion.
    pub async fn choose_map(&self, id: &str, now: Millis) -> Result<Option<String>> {
        let choose = sql("UPDATE maps SET chosen_at = COALESCE(chosen_at, $2) WHERE id = $1 RETURNING file");
        Ok(choose.bind(id).bind(now).column(&self.writer).await?.pop())
    }

    /// With all its versions. Those that a room has chosen only lose their owner. Answers whether it was the owner's.
    pub async fn delete_map(&self, id: &str, owner: PlayerId) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        users::lock(&mut transaction, owner).await?;
        let family = sql("SELECT family FROM maps WHERE id = $1 AND owner = $2").bind(id).bind(owner);
        let Some(family) = family.column::<String>(&mut transaction).await?.pop() else { return Ok(false) };
        for step in [
            "DELETE FROM maps WHERE family = $1 AND chosen_at IS NULL",
            "UPDATE maps SET owner = NULL WHERE family = $1",
        ] {
            sql(step).bind(&family).run(&mut transaction).await?;
        }
        transaction.commit().await.map(|()| true)
    }
}
