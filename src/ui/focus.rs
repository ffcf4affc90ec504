use leptos::html::ElementType;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// A reference whose element takes the focus once it is on the page.
pub fn autofocus<E>() -> NodeRef<E>
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let node = NodeRef::<E>::new();
    node.on_load(|element| _ = element.unchecked_ref::<HtmlElement>().focus());
    node
}
