//! Files that the page makes or is given, and the clipboard.

use js_sys::futures::JsFuture;
use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag};
use web_sys::{DomException, File, FilePropertyBag, HtmlElement, Response, Url};

/// A blob, with an address for as long as this lives.
pub struct LocalFile {
    pub blob: Blob,
    pub url: String,
}

impl LocalFile {
    pub fn of(blob: JsValue) -> Self {
        let blob = blob.unchecked_into();
        Self { url: Url::create_object_url_with_blob(&blob).unwrap_or_default(), blob }
    }

    /// From a string or bytes.
    pub fn new(contents: &JsValue, media_type: &str) -> Self {
        Self::of(blob_of(contents, media_type).into())
    }

    /// Starts a download. Keep the file until later, because the browser reads it after this returns.
    pub fn download_as(&self, name: &str) {
        if let Ok(link) = document().create_element("a") {
            _ = link.set_attribute("href", &self.url).and(link.set_attribute("download", name));
            link.unchecked_into::<HtmlElement>().click();
        }
    }
}

impl Drop for LocalFile {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.url);
    }
}

/// From a string or bytes.
pub fn blob_of(contents: &JsValue, media_type: &str) -> Blob {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_blob_sequence_and_options(&Array::of1(contents), &options);
    blob.expect_throw("strings and bytes always make a blob")
}

/// One of the site's own files.
pub async fn fetch(name: &str) -> Option<Blob> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(name)).await.ok()?.unchecked_into();
    let body = response.ok().then(|| response.blob())?.ok()?;
    JsFuture::from(body).await.ok()?.dyn_into().ok()
}

/// The first file of an input, a drop or a paste.
pub fn first_file(holder: &JsValue) -> Option<Blob> {
    Reflect::get_u32(&Reflect::get(holder, &"files".into()).ok()?, 0).ok()?.dyn_into().ok()
}

/// The blob as UTF-8 text: all of it, or only its first `limit` bytes.
pub async fn text_of(blob: &Blob, limit: Option<i32>) -> Option<String> {
    let part =
        limit.map_or(Ok(blob.clone()), |limit| blob.slice_with_i32_and_i32(0, limit)).ok()?;
    JsFuture::from(part.text()).await.ok()?.as_string()
}

/// False if the browser refuses, as it does on a page without HTTPS.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// The system's share sheet, where there is one.
pub struct ShareSheet(Function);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShareError {
    Cancelled,
    /// The sheet opens only straight after a tap, and the last one was too long ago.
    NeedsTap,
    Failed,
}

impl ShareSheet {
    pub fn get() -> Option<Self> {
        Reflect::get(&window().navigator(), &"share".into()).ok()?.dyn_into().ok().map(Self)
    }

    /// `field` is `url`, `text` or `files`.
    pub async fn send(&self, field: &str, value: &JsValue) -> Result<(), ShareError> {
        let data = Object::new();
        _ = Reflect::set(&data, &field.into(), value);
        let sent = match self.0.call1(&window().navigator(), &data) {
            Ok(sent) => JsFuture::from(Promise::resolve(&sent)).await,
            thrown => thrown,
        };
        sent.map(drop).map_err(|error| match &*error.unchecked_into::<DomException>().name() {
            "AbortError" => ShareError::Cancelled,
            "NotAllowedError" => ShareError::NeedsTap,
            _ => ShareError::Failed,
        })
    }

    pub async fn send_file(&self, file: &LocalFile, name: &str) -> Result<(), ShareError> {
        let options = FilePropertyBag::new();
        options.set_type(&file.blob.type_());
        let file =
            File::new_with_blob_sequence_and_options(&Array::of1(&file.blob), name, &options);
        self.send("files", &Array::of1(&file.map_err(|_| ShareError::Failed)?.into())).await
    }
}
