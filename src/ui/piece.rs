//! Views that are replaced, never patched.
//!
//! Leptos compiles patching code for every type of view that can change or be erased, which adds
//! much to the download. A [`Piece`] is one type for all of them, and only ever builds.
//! Attributes and text that must change in place stay ordinary closures inside a piece.

use leptos::prelude::*;
use leptos::tachys::html::attribute::any_attribute::AnyAttribute;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::no_attrs;
use leptos::tachys::view::{Position, PositionState};
use web_sys::{Element, Node};

pub struct Piece(Box<dyn FnOnce() -> Built + Send>);

pub struct Built(Box<dyn Mountable>);

pub fn piece(view: impl Render<State: 'static> + Send + 'static) -> Piece {
    Piece(Box::new(move || Built(Box::new(view.build()))))
}

/// A view that is built afresh whenever a signal that it reads changes.
pub fn live<V>(view: impl Fn() -> V + Send + 'static) -> impl IntoView
where
    V: Render<State: 'static> + Send + 'static,
{
    Box::new(move || piece(view())) as Box<dyn Fn() -> Piece + Send>
}

impl Render for Piece {
    type State = Built;

    fn build(self) -> Built {
        self.0()
    }

    fn rebuild(self, state: &mut Built) {
        let mut new = self.build();
        state.insert_before_this(&mut new);
        std::mem::replace(state, new).unmount();
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.0.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.0.elements()
    }
}

no_attrs!(Piece);

/// Leptos asks this of every view. Nonet renders only in the browser, so a piece has no HTML.
impl RenderHtml for Piece {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
