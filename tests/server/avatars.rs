use std::io::Cursor;

use image::{GenericImageView, ImageEncoder, ImageFormat, Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use reqwest::Method;
use serde_json::json;

use crate::support::{Bucket, Client, PUBLIC, Reply, Site, parlor, sign_up};

/// Red on the left and blue on the right, between green margins that a square crop cuts off.
fn picture() -> RgbImage {
    RgbImage::from_fn(500, 300, |x, _| match x {
        100..250 => Rgb([255, 0, 0]),
        250..400 => Rgb([0, 0, 255]),
        _ => Rgb([0, 255, 0]),
    })
}

fn encoded(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// As a phone held upright saves it: on its side, with a note to turn it clockwise.
fn phone_photo() -> Vec<u8> {
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0taken at home";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.into()).unwrap();
    picture().write_with_encoder(encoder).unwrap();
    file
}

async fn upload(client: &Client, file: Vec<u8>) -> Reply {
    client.send(client.request(Method::PUT, "/api/account/avatar").body(file)).await
}

async fn uploaded(client: &Client, file: Vec<u8>) -> String {
    upload(client, file).await.ok()["avatar"].as_str().unwrap().to_owned()
}

/// The strongest channel in each corner, clockwise from the top left.
fn corners(jpeg: &[u8]) -> [char; 4] {
    let avatar = image::load_from_memory_with_format(jpeg, ImageFormat::Jpeg).unwrap();
    assert_eq!(avatar.dimensions(), (256, 256));
    let strongest = |(x, y)| "rgb".chars().zip(avatar.get_pixel(x, y).0).max_by_key(|&(_, level)| level).unwrap().0;
    [(10, 10), (245, 10), (245, 245), (10, 245)].map(strongest)
}

#[tokio::test]
async fn a_photo_is_turned_cropped_shrunk_and_stripped_and_shows_in_a_live_room() {
    let site = Site::with(&PUBLIC).await;
    let (otter, _, _) = sign_up(&site, "Otter").await;
    let room = otter.open("conquest", json!({})).await;
    let (mut socket, _) = site.stranger().watch(&room).await;

    let path = uploaded(&otter, phone_photo()).await;
    let served = site.stranger().get(&path).await;
    assert_eq!((served.header("content-type"), corners(&served.bytes)), ("image/jpeg", ['r', 'r', 'b', 'b']));
    assert!(!served.text().contains("Exif") && !served.text().contains("taken at home"));
    assert_eq!(socket.next().await.unwrap()["state"]["players"][0]["avatar"], path);
    assert_eq!(otter.just("global", "join").await["state"]["leaderboard"][0]["avatar"], path);

    for format in [ImageFormat::Png, ImageFormat::WebP] {
        assert_eq!(corners(&otter.get(&uploaded(&otter, encoded(format)).await).await.bytes), ['r', 'b', 'b', 'r']);
    }
    otter.get(&path).await.refused(404, "avatar_not_found");
    otter.get("/avatars/..%2F..%2Fparlor.db").await.refused(404, "avatar_not_found");
}

#[tokio::test]
async fn anything_else_is_refused_with_the_reason_and_the_old_picture_stays() {
    let site = Site::with(&PUBLIC).await;
    let (otter, _, _) = sign_up(&site, "Otter").await;
    let path = uploaded(&otter, encoded(ImageFormat::Png)).await;
    let mut bomb = encoded(ImageFormat::Jpeg);
    let frame = bomb.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    bomb[frame + 5..frame + 9].fill(0xEA);

    let mut progressive = bomb.clone();
    progressive[frame + 1] = 0xC2;
    progressive[frame + 5..frame + 9].fill(0x18);
    let mut deep = Cursor::new(Vec::new());
    image::DynamicImage::new_rgba16(2600, 2600).write_to(&mut deep, ImageFormat::Png).unwrap();

    for (file, status, reason) in [
        (progressive, 413, "12 megapixels"),
        (deep.into_inner(), 413, "12 megapixels"),
        (bomb, 413, "50 megapixels"),
        (vec![0; 10 * 1024 * 1024 + 1], 413, "10 MiB"),
        (b"<svg onload='alert(1)'/>".into(), 400, "JPEG, PNG or WebP"),
        (b"GIF89a\x01\0\x01\0".into(), 400, "JPEG, PNG or WebP"),
        (Vec::new(), 400, "JPEG, PNG or WebP"),
        (encoded(ImageFormat::Png)[..200].into(), 400, "damaged"),
    ] {
        let reply = upload(&otter, file).await;
        assert!(reply.status == status && reply.text().contains(reason), "{reason}: {}", reply.text());
    }
    upload(&site.guest("Heron").await, Vec::new()).await.refused(401, "no_account");
    upload(&otter.with("origin", "https://elsewhere.test"), Vec::new()).await.refused(403, "foreign_origin");
    assert_eq!(otter.post("/fn/account", json!({})).await.ok()["avatar"], path);
}

#[tokio::test]
async fn avatars_can_live_in_a_bucket_and_go_with_their_account() {
    let bucket = Bucket::start().await;
    let mut site = Site::stopped(&[PUBLIC, ["--storage-url", "s3://parlor/evening"]].concat());
    site.environment = bucket.environment.clone();
    site.restart().await;
    let (otter, _, _) = sign_up(&site, "Otter").await;
    uploaded(&otter, encoded(ImageFormat::Png)).await;
    let path = uploaded(&otter, phone_photo()).await;
    assert_eq!(bucket.keys_under("evening").await, [format!("evening{path}")]);

    site.restart().await;
    assert_eq!(corners(&otter.get(&path).await.bytes), ['r', 'r', 'b', 'b']);
    assert!(otter.get("/api/account/export").await.ok()["avatar"].as_str().unwrap().starts_with("data:image/jpeg"));
    otter.post("/fn/delete_account", json!({})).await.ok();
    assert_eq!(bucket.keys_under("evening").await, [""; 0]);
}

#[tokio::test]
async fn a_bucket_without_keys_stops_the_server_from_starting() {
    let site = Site::stopped(&[]);
    let options = ["--addr", "127.0.0.1:0", "--storage-url", "s3://parlor"];
    let output = parlor().args(options).current_dir(site.data.path()).output().await.unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("needs AWS_ACCESS_KEY_ID"));
}

#[tokio::test]
async fn a_new_picture_is_a_small_message_to_those_who_follow_events() {
    let site = Site::with(&PUBLIC).await;
    let (otter, _, _) = sign_up(&site, "Otter").await;
    let room = otter.open("rpsls", json!({})).await;
    let (mut socket, _) = site.stranger().watch(&format!("{room}&stream=events")).await;
    let path = uploaded(&otter, phone_photo()).await;
    assert_eq!(socket.next().await.unwrap(), json!({"type": "avatar", "name": "Otter", "avatar": path}));
    assert_eq!(site.stranger().watch(&room).await.1["state"]["leaderboard"][0]["avatar"], path);
}
