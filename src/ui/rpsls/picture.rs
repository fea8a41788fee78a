//! A match's result as a picture, drawn in the browser.

use js_sys::{Array, JSON, Promise, Reflect};
use leptos::{html::Canvas, prelude::*, task::spawn_local};
use parlor_games::rpsls::{Gesture, Podium};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{
    Scene,
    awards::citation,
    gestures::drawing,
    podium::{champions, result, steps},
};
use crate::widgets::Sheet;

const SIDE: f64 = 1080.0;
const FILE_NAME: &str = "rpsls.png";
const NIGHT: &str = "#0a1020";
const GOLD: &str = "#ffc94a";
const DIM: &str = "#c9c0ea";
const WHITE: &str = "#f4f7ff";
/// As in the stylesheet.
const GESTURE_COLOURS: [&str; 5] = ["#ffa463", "#f1f4ff", "#ff86ad", "#7fe08a", "#74c6ff"];
/// For the first, second and third to be drawn: the middle of the step.
const STEP_CENTRES: [f64; 3] = [540.0, 200.0, 880.0];
/// By rank: its height and colour.
const STEPS: [(f64, &str); 3] = [(230.0, GOLD), (170.0, "#cdd6ea"), (120.0, "#d99a6c")];
const FLOOR: f64 = 740.0;

#[wasm_bindgen]
extern "C" {
    type Easel;
    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &Easel, kind: &str) -> Option<Brush>;
    #[wasm_bindgen(method, js_name = toDataURL)]
    fn to_data_url(this: &Easel) -> String;
    #[wasm_bindgen(method, js_name = toBlob)]
    fn to_blob(this: &Easel, callback: &JsValue);

    type Brush;
    #[wasm_bindgen(method, setter, js_name = fillStyle)]
    fn set_fill(this: &Brush, colour: &str);
    #[wasm_bindgen(method, setter, js_name = strokeStyle)]
    fn set_stroke(this: &Brush, colour: &str);
    #[wasm_bindgen(method, setter, js_name = lineWidth)]
    fn set_line_width(this: &Brush, width: f64);
    #[wasm_bindgen(method, setter, js_name = lineJoin)]
    fn set_line_join(this: &Brush, join: &str);
    #[wasm_bindgen(method, setter, js_name = font)]
    fn set_font(this: &Brush, font: &str);
    #[wasm_bindgen(method, setter, js_name = textAlign)]
    fn set_text_align(this: &Brush, align: &str);
    #[wasm_bindgen(method, js_name = fillRect)]
    fn fill_rect(this: &Brush, x: f64, y: f64, width: f64, height: f64);
    #[wasm_bindgen(method, js_name = fillText)]
    fn fill_text(this: &Brush, text: &str, x: f64, y: f64, widest: f64);
    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_transform(this: &Brush, a: f64, b: f64, c: f64, d: f64, x: f64, y: f64);
    #[wasm_bindgen(method)]
    fn stroke(this: &Brush, path: &Path2D);

    type Path2D;
    #[wasm_bindgen(constructor)]
    fn new(path: &str) -> Path2D;

    #[wasm_bindgen(js_name = File)]
    type Attachment;
    #[wasm_bindgen(constructor, js_class = File)]
    fn new(parts: &Array, name: &str, options: &JsValue) -> Attachment;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(js_namespace = navigator)]
    fn share(data: &JsValue) -> Promise;
}

impl Brush {
    fn write(&self, text: &str, (x, y): (f64, f64), (size, colour): (u32, &str), widest: f64) {
        self.set_font(&format!("800 {size}px Barlow, sans-serif"));
        self.set_fill(colour);
        self.fill_text(text, x, y, widest);
    }

    fn draw(&self, scene: Scene, podium: &Podium) {
        self.set_fill("#2c1a66");
        self.fill_rect(0.0, 0.0, SIDE, SIDE);
        self.set_text_align("center");
        self.draw_gestures();
        self.write(&champions(scene), (SIDE / 2.0, 290.0), (76, GOLD), 1000.0);
        for (equals, x) in steps(podium).zip(STEP_CENTRES) {
            let (rank, seats) = (equals[0].rank, Vec::from_iter(equals.iter().map(|placing| placing.seat)));
            let (height, colour) = STEPS[rank as usize - 1];
            self.set_fill(colour);
            self.fill_rect(x - 160.0, FLOOR - height, 320.0, height);
            self.write(&rank.to_string(), (x, FLOOR - height + 92.0), (90, NIGHT), 300.0);
            let unnamed = (seats.len() > 3).then(|| t!("podium-more", count = seats.len() - 2));
            let names = seats.iter().take(if unnamed.is_some() { 2 } else { 3 }).map(|&seat| scene.names(&[seat]));
            for (line, name) in Vec::from_iter(names.chain(unnamed)).iter().rev().enumerate() {
                self.write(name, (x, FLOOR - height - 24.0 - 52.0 * line as f64), (48, WHITE), 310.0);
            }
        }
        let width = SIDE / podium.awards.len().max(1) as f64;
        for (place, &award) in podium.awards.iter().enumerate() {
            let ((title, deed), x) = (citation(award, podium), width * (place as f64 + 0.5));
            self.write(&title.to_uppercase(), (x, 830.0), (26, GOLD), width - 24.0);
            self.write(&scene.names(&[award.seat]), (x, 880.0), (44, WHITE), width - 24.0);
            self.write(&deed, (x, 920.0), (26, DIM), width - 24.0);
        }
        self.write(t!("podium-picture-credit"), (SIDE / 2.0, 1030.0), (34, DIM), 1000.0);
    }

    fn draw_gestures(&self) {
        self.set_line_width(2.4);
        self.set_line_join("round");
        for (place, (gesture, colour)) in Gesture::all().zip(GESTURE_COLOURS).enumerate() {
            self.set_transform(2.5, 0.0, 0.0, 2.5, 160.0 + 160.0 * place as f64, 56.0);
            self.set_stroke(colour);
            <[_; 2]>::from(drawing(gesture)).into_iter().for_each(|path| self.stroke(&Path2D::new(path)));
        }
        self.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
    }
}

#[component]
pub fn PictureButton() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>
            {t!("podium-picture-make")}
        </button>
        <Sheet title=t!("podium-picture-title") open>
            <Picture />
        </Sheet>
    }
}

#[component]
fn Picture() -> impl IntoView {
    let (scene, canvas) = (expect_context::<Scene>(), NodeRef::<Canvas>::new());
    let (address, parcel) = (RwSignal::new(None), RwSignal::new_local(None));
    canvas.on_load(move |canvas| {
        let easel: &Easel = canvas.unchecked_ref();
        easel.context("2d").into_iter().for_each(|brush| untrack(|| brush.draw(scene, &result(scene))));
        address.set(Some(easel.to_data_url()));
        // Ahead of the tap, since Safari shares only inside one.
        easel.to_blob(&Closure::once_into_js(move |blob: JsValue| _ = parcel.try_set(shareable(&blob))));
    });
    let send = move |_| {
        // It fails when the player closes the share sheet.
        parcel
            .get_untracked()
            .into_iter()
            .for_each(|data| spawn_local(async move { drop(JsFuture::from(share(&data)).await) }));
    };
    view! {
        <canvas
            node_ref=canvas
            width=SIDE
            height=SIDE
            class="w-full rounded-lg"
            role="img"
            aria-label=t!("podium-picture-alt")
        ></canvas>
        <div class="dock-buttons">
            <a href=address download=FILE_NAME rel="external" class="button">
                {t!("podium-picture-save")}
            </a>
            <Show when=move || parcel.read().is_some()>
                <button type="button" class="button primary" on:click=send>
                    {t!("podium-picture-share")}
                </button>
            </Show>
        </div>
    }
}

fn shareable(png: &JsValue) -> Option<JsValue> {
    let file = Attachment::new(&Array::of1(png), FILE_NAME, &JSON::parse(r#"{"type":"image/png"}"#).ok()?);
    let data = JsValue::from(js_sys::Object::new());
    Reflect::set(&data, &"files".into(), &Array::of1(&file)).ok()?;
    can_share(&data).ok()?.then_some(data)
}
