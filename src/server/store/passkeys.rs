use parlor_games::{Millis, room::PlayerId, sha256_hex};

use super::{Result, Store, sql, users, values::Row};

#[derive(Clone, Debug)]
pub struct PasskeyRow {
    /// A hash of the credential's id, which can be long.
    pub id: String,
    pub user_id: i64,
    pub label: String,
    /// The public key and its counter, as JSON.
    pub credential: String,
    pub created_at: Millis,
    pub used_at: Millis,
}

impl PasskeyRow {
    fn read(row: &Row) -> Result<PasskeyRow> {
        Ok(PasskeyRow {
            id: row.get("id")?,
            user_id: row.get("user_id")?,
            label: row.get("label")?,
            credential: row.get("credential")?,
            created_at: row.get("created_at")?,
            used_at: row.get("used_at")?,
        })
    }
}

impl Store {
    /// Makes a guest an account with this handle. Answers false if they are an account with another.
    pub async fn add_passkey(&self, passkey: &PasskeyRow, handle: &str) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        let upgrade = sql("UPDATE users SET handle = $2, slug = $3 WHERE id = $1 AND COALESCE(handle, $2) = $2");
        let slug = &sha256_hex(handle)[..16];
        if upgrade.bind(passkey.user_id).bind(handle).bind(slug).run(&mut transaction).await? == 0 {
            return Ok(false);
        }
        sql("INSERT INTO passkeys (id, user_id, label, credential, created_at, used_at) VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(&passkey.id)
            .bind(passkey.user_id)
            .bind(&passkey.label)
            .bind(&passkey.credential)
            .bind(passkey.created_at)
            .bind(passkey.used_at)
            .run(&mut transaction)
            .await?;
        transaction.commit().await?;
        Ok(true)
    }

    pub async fn passkey(&self, id: &str) -> Result<Option<PasskeyRow>> {
        sql("SELECT * FROM passkeys WHERE id = $1").bind(id).first(&self.readers, PasskeyRow::read).await
    }

    pub async fn passkeys_of(&self, user: PlayerId) -> Result<Vec<PasskeyRow>> {
        let query = sql("SELECT * FROM passkeys WHERE user_id = $1 ORDER BY created_at");
        query.bind(user).all(&self.readers, PasskeyRow::read).await
    }

    /// Answers false if the passkey has been removed, or its counter has moved, since it was read.
    pub async fn note_passkey_use(&self, read: &PasskeyRow, credential: &str, now: Millis) -> Result<bool> {
        let update = sql("UPDATE passkeys SET credential = $3, used_at = $4 WHERE id = $1 AND credential = $2");
        Ok(update.bind(&read.id).bind(&read.credential).bind(credential).bind(now).run(&self.writer).await? > 0)
    }

    /// Answers whether the user has such a passkey.
    pub async fn label_passkey(&self, user: PlayerId, id: &str, label: &str) -> Result<bool> {
        let update = sql("UPDATE passkeys SET label = $3 WHERE user_id = $1 AND id = $2");
        Ok(update.bind(user).bind(id).bind(label).run(&self.writer).await? > 0)
    }

    /// Answers false if the user has no such passkey, or no other.
    pub async fn remove_passkey(&self, user: PlayerId, id: &str) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        users::lock(&mut transaction, user).await?;
        let removal = sql("DELETE FROM passkeys WHERE user_id = $1 AND id = $2
             AND EXISTS (SELECT 1 FROM passkeys WHERE user_id = $1 AND id <> $2)");
        let removed = removal.bind(user).bind(id).run(&mut transaction).await? > 0;
        transaction.commit().await?;
        Ok(removed)
    }
}
