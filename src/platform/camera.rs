use js_sys::futures::JsFuture;
use js_sys::{JSON, Reflect};
use leptos::prelude::window;
use nonet_text::{Describe, t};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, HtmlVideoElement, MediaStream, MediaStreamTrack};

const WANTED: &str = r#"{"video":{"facingMode":"environment","width":2560,"height":1920}}"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraError {
    Refused,
    Absent,
}

impl Describe for CameraError {
    fn describe(&self) -> String {
        match self {
            Self::Refused => t!(camera_refused),
            Self::Absent => t!(camera_absent),
        }
    }
}

/// The rear camera, on for as long as this lives.
pub struct Camera(MediaStream);

impl Camera {
    pub async fn open() -> Result<Self, CameraError> {
        // An insecure origin has no `mediaDevices`.
        let request = || {
            window()
                .navigator()
                .media_devices()?
                .get_user_media_with_constraints(JSON::parse(WANTED)?.unchecked_ref())
        };
        match JsFuture::from(request().map_err(|_| CameraError::Absent)?).await {
            Ok(stream) => Ok(Self(stream.unchecked_into())),
            Err(error) if error.unchecked_ref::<DomException>().name() == "NotAllowedError" => {
                Err(CameraError::Refused)
            }
            Err(_) => Err(CameraError::Absent),
        }
    }

    /// Whether the person has already allowed the camera, so that opening it shows no prompt.
    pub async fn is_allowed() -> bool {
        let query = || {
            window()
                .navigator()
                .permissions()?
                .query(JSON::parse(r#"{"name":"camera"}"#)?.unchecked_ref())
        };
        let Ok(query) = query() else { return false };
        let state =
            JsFuture::from(query).await.and_then(|status| Reflect::get(&status, &"state".into()));
        state.is_ok_and(|state| state == "granted")
    }

    pub fn show_in(&self, video: &HtmlVideoElement) {
        video.set_muted(true);
        video.set_src_object(Some(&self.0));
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.0
            .get_tracks()
            .iter()
            .for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

/// What the video shows now; none before its first frame.
pub async fn frame(video: &HtmlVideoElement) -> Option<JsValue> {
    JsFuture::from(window().create_image_bitmap_with_html_video_element(video).ok()?).await.ok()
}
