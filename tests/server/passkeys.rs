use serde_json::{Value, json};

use crate::support::{Authenticator, Client, PUBLIC, Reply, Site, sign_up};

async fn account(client: &Client) -> Reply {
    client.post("/fn/account", json!({})).await
}

async fn recover(client: &Client, code: &str) -> Reply {
    let request = client.request(reqwest::Method::POST, "/fn/recover").body(format!("code={code}"));
    client.send(request.header("content-type", "application/x-www-form-urlencoded")).await
}

async fn link_token(client: &Client) -> String {
    let link = client.post("/fn/link_device", json!({})).await.ok();
    link["url"].as_str().unwrap().strip_prefix("https://parlor.test/account/link/").unwrap().to_owned()
}

async fn age_tickets(site: &Site, minutes: i64) {
    let query = sqlx::query("UPDATE tickets SET expires_at = expires_at - $1").bind(minutes * 60_000);
    query.execute(&site.database().await).await.unwrap();
}

#[tokio::test]
async fn a_challenge_works_once_and_expires() {
    let site = Site::with(&PUBLIC).await;
    let (_, mut passkey, _) = sign_up(&site, "Otter").await;
    let (laptop, thief) = (site.stranger(), site.stranger());
    let begin = async |client: &Client| client.post("/fn/begin_sign_in", json!({})).await.ok();

    let mut answer = passkey.assert(&begin(&laptop).await);
    laptop.post("/fn/finish_sign_in", answer.clone()).await.ok();
    assert_eq!(account(&laptop).await.ok()["name"], "Otter");
    thief.post("/fn/finish_sign_in", answer.clone()).await.refused(401, "challenge_expired");
    answer["ticket"] = begin(&thief).await["ticket"].take();
    thief.post("/fn/finish_sign_in", answer).await.refused(401, "passkey_rejected");

    let slow = passkey.assert(&begin(&thief).await);
    age_tickets(&site, 10).await;
    thief.post("/fn/finish_sign_in", slow).await.refused(401, "challenge_expired");
    account(&thief).await.refused(401, "no_account");
}

#[tokio::test]
async fn a_registration_works_once_and_only_for_who_began_it() {
    let site = Site::with(&PUBLIC).await;
    let (otter, first, _) = sign_up(&site, "Otter").await;
    let begin = async || otter.post("/fn/begin_registration", json!({"enrolment": "another_passkey"})).await.ok();
    let finish = async |client: &Client, answer: &Value| client.post("/fn/finish_registration", answer.clone()).await;

    finish(&site.stranger(), &Authenticator::new().create(&begin().await)).await.refused(401, "challenge_expired");
    finish(&otter, &first.create(&begin().await)).await.refused(401, "passkey_rejected");
    let answer = Authenticator::new().create(&begin().await);
    finish(&otter, &answer).await.ok();
    finish(&otter, &answer).await.refused(401, "challenge_expired");
    first.register(&site.stranger(), json!({"sign_up": {"name": "Heron"}})).await.refused(409, "passkey_exists");
    first.register(&site.guest("Newt").await, json!("another_passkey")).await.refused(401, "no_account");
    first.register(&otter, json!({"sign_up": {"name": "Twin"}})).await.refused(409, "signed_in");
}

#[tokio::test]
async fn a_wrong_origin_an_unknown_passkey_and_a_counter_that_goes_back_are_refused() {
    let site = Site::with(&PUBLIC).await;
    let (_, mut passkey, _) = sign_up(&site, "Otter").await;
    let client = site.stranger();
    let mut phished = passkey.clone();
    phished.origin = "https://parlor.test.elsewhere.test";
    phished.sign_in(&client).await.refused(401, "passkey_rejected");
    phished.register(&client, json!({"sign_up": {"name": "Heron"}})).await.refused(401, "passkey_rejected");
    Authenticator::new().sign_in(&client).await.refused(401, "unknown_passkey");

    let mut copy = passkey.clone();
    passkey.counter = 5;
    passkey.sign_in(&site.stranger()).await.ok();
    let refusal = copy.sign_in(&client).await;
    assert!(refusal.status == 401 && refusal.text().contains("may have been copied"), "{refusal:?}");
    account(&client).await.refused(401, "no_account");
}

#[tokio::test]
async fn a_link_adds_one_device_once() {
    let site = Site::with(&PUBLIC).await;
    let (otter, _, _) = sign_up(&site, "Otter").await;
    let follow = async |client: &Client, token: &str| {
        Authenticator::new().register(client, json!({"linked_device": {"token": token}})).await
    };
    let (replaced, token) = (link_token(&otter).await, link_token(&otter).await);
    let (tablet, late) = (site.stranger(), site.stranger());
    follow(&late, &replaced).await.refused(404, "link_expired");

    let racing =
        late.post("/fn/begin_registration", json!({"enrolment": {"linked_device": {"token": token}}})).await.ok();
    follow(&tablet, &token).await.ok();
    late.post("/fn/finish_registration", Authenticator::new().create(&racing)).await.refused(404, "link_expired");
    assert_eq!(account(&tablet).await.ok()["passkeys"].as_array().unwrap().len(), 2);

    let stale = link_token(&otter).await;
    age_tickets(&site, 10).await;
    follow(&late, &stale).await.refused(404, "link_expired");
}

#[tokio::test]
async fn a_recovery_code_works_once_as_typed_and_is_stored_hashed() {
    let site = Site::with(&PUBLIC).await;
    let (otter, _, codes) = sign_up(&site, "Otter").await;
    let stored: Vec<String> =
        sqlx::query_scalar("SELECT hash || data FROM tickets").fetch_all(&site.database().await).await.unwrap();
    assert!(stored.len() == 8 && !stored.concat().contains(&codes[0].replace('-', "")));

    age_tickets(&site, 60 * 24 * 3650).await;
    let new_phone = site.stranger();
    recover(&new_phone, &format!("+{}", codes[0].to_lowercase().replace('-', "+"))).await.ok();
    assert_eq!(account(&new_phone).await.ok()["recoveryCodesLeft"], 7);
    recover(&site.stranger(), &codes[0]).await.refused(401, "wrong_recovery_code");

    let fresh = otter.post("/fn/renew_recovery_codes", json!({})).await.ok();
    recover(&site.stranger(), &codes[1]).await.refused(401, "wrong_recovery_code");
    recover(&site.stranger(), fresh[1].as_str().unwrap()).await.ok();
}

#[tokio::test]
async fn passkeys_can_be_named_and_removed_but_not_the_last_and_not_anothers() {
    let site = Site::with(&PUBLIC).await;
    let ((otter, mut lost, _), (heron, _, _)) = (sign_up(&site, "Otter").await, sign_up(&site, "Heron").await);
    let id = account(&otter).await.ok()["passkeys"][0]["id"].take();
    otter.post("/fn/remove_passkey", json!({"id": id})).await.refused(409, "last_passkey");
    Authenticator::new().register(&otter, json!("another_passkey")).await.ok();
    heron.post("/fn/remove_passkey", json!({"id": id})).await.refused(404, "passkey_not_found");
    heron.post("/fn/label_passkey", json!({"id": id, "label": "Mine"})).await.refused(404, "passkey_not_found");

    otter.post("/fn/label_passkey", json!({"id": id, "label": " Old phone "})).await.ok();
    assert_eq!(account(&otter).await.ok()["passkeys"][0]["label"], "Old phone");
    otter.post("/fn/remove_passkey", json!({"id": id})).await.ok();
    lost.sign_in(&site.stranger()).await.refused(401, "unknown_passkey");
}

#[tokio::test]
async fn passkeys_are_off_at_a_bare_address() {
    let site = Site::start().await;
    site.stranger().post("/fn/begin_sign_in", json!({})).await.refused(409, "passkeys_off");
    assert!(site.stranger().get("/sign-in").await.text().contains("only over HTTPS"));
}

#[tokio::test]
async fn with_the_bot_check_on_a_sign_up_takes_a_proof_that_works_once() {
    let site = Site::with(&[PUBLIC, ["--bot-check", "on"]].concat()).await;
    let solved = async || {
        let challenge = site.stranger().post("/fn/bot_check", json!({})).await.ok();
        let challenge = serde_json::from_str(challenge.as_str().unwrap()).unwrap();
        let solution = altcha::solve_challenge(altcha::SolveChallengeOptions::new(&challenge)).unwrap().unwrap();
        json!({"challenge": challenge, "solution": solution})
    };
    let sign_up = async |proof: Option<&Value>| {
        let enrolment = json!({"sign_up": {"name": "Otter", "proof": proof.map(Value::to_string)}});
        Authenticator::new().register(&site.stranger(), enrolment).await
    };
    sign_up(None).await.refused(403, "bot_check_failed");
    let (mut wrong, mut cheapened, proof) = (solved().await, solved().await, solved().await);
    wrong["solution"]["counter"] = json!(0);
    cheapened["challenge"]["parameters"]["keyPrefix"] = json!("");
    for bad in [wrong, cheapened] {
        sign_up(Some(&bad)).await.refused(403, "bot_check_failed");
    }
    sign_up(Some(&proof)).await.ok();
    sign_up(Some(&proof)).await.refused(403, "bot_check_failed");
    site.guest("Heron").await;
}

#[tokio::test]
async fn a_passkey_is_named_for_its_provider_or_device_and_never_like_another() {
    let site = Site::with(&PUBLIC).await;
    let agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1";
    let phone = site.stranger().with("user-agent", agent);
    Authenticator::new().register(&phone, json!({"sign_up": {"name": "Otter"}})).await.ok();
    for aaguid in [0, 0xd548826e_79b4_db40_a3d8_11116f7e8349] {
        let mut passkey = Authenticator::new();
        passkey.aaguid = aaguid;
        passkey.register(&phone, json!("another_passkey")).await.ok();
    }
    let passkeys = phone.post("/fn/account", json!({})).await.ok()["passkeys"].take();
    assert_eq!([0, 1, 2].map(|n| &passkeys[n]["label"]), ["Safari on iPhone", "Safari on iPhone 2", "Bitwarden"]);
}

#[tokio::test]
async fn a_passkey_signs_in_after_its_backup_flag_has_changed_either_way() {
    let site = Site::with(&PUBLIC).await;
    let (_, mut passkey, _) = sign_up(&site, "Otter").await;
    for eligible in [true, false, true] {
        passkey.backup_eligible = eligible;
        passkey.sign_in(&site.stranger()).await.ok();
    }
}

#[tokio::test]
async fn signing_a_session_out_ends_the_link_that_it_may_have_made() {
    let site = Site::with(&PUBLIC).await;
    let (owner, mut passkey, _) = sign_up(&site, "Otter").await;
    for by_the_owner in [true, false] {
        let thief = site.stranger();
        passkey.sign_in(&thief).await.ok();
        let url = thief.post("/fn/link_device", json!({})).await.ok()["url"].take();
        let (client, path) = if by_the_owner { (&owner, "/fn/end_session") } else { (&thief, "/fn/sign_out") };
        client.post(path, json!({})).await.ok();
        let enrolment = json!({"linked_device": {"token": url.as_str().unwrap().rsplit('/').next()}});
        Authenticator::new().register(&site.stranger(), enrolment).await.refused(404, "link_expired");
    }
}
