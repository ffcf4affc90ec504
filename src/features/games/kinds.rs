//! Chooses a size and rules: the usual kinds by their pictures, and the rest one tap further.

use leptos::prelude::*;
use nonet_generator::{Rule, Variety};
use nonet_layout::Size;
use nonet_play::format::{rule_name, size_name, variety_name};
use nonet_play::sample_of;
use nonet_text::t;

use crate::board::PuzzlePicture;
use crate::ui::form::{OneOf, Toggle};
use crate::ui::{Icon, aria_flag, icons};

/// One of the usual kinds. It starts at the first of its sides.
#[derive(Clone, Copy, PartialEq)]
struct Usual {
    sides: &'static [usize],
    rule: Option<Rule>,
}

const USUAL: [Usual; 7] = [
    Usual { sides: &[9], rule: None },
    Usual { sides: &[6, 4], rule: None },
    Usual { sides: &[9], rule: Some(Rule::Killer) },
    Usual { sides: &[9], rule: Some(Rule::Jigsaw) },
    Usual { sides: &[9], rule: Some(Rule::X) },
    Usual { sides: &[9], rule: Some(Rule::Windoku) },
    Usual { sides: &[12, 16], rule: None },
];

impl Usual {
    fn of(variety: Variety) -> Option<Self> {
        USUAL.into_iter().find(|usual| {
            usual.sides.contains(&variety.size().side()) && variety.rules() == usual.rule.as_slice()
        })
    }

    fn variety(self) -> Variety {
        Variety::new(Size::new(self.sides[0]).unwrap_or_default(), self.rule.as_slice())
    }

    fn name(self) -> String {
        match self.sides[0] {
            ..9 => t!(kind_mini),
            9 => variety_name(self.variety()),
            _ => t!(kind_big),
        }
    }
}

#[component]
pub fn KindChooser(variety: RwSignal<Variety>) -> impl IntoView {
    let shows_all = RwSignal::new(Usual::of(variety.get_untracked()).is_none());
    let usual = Memo::new(move |_| Usual::of(variety.get()).filter(|_| !shows_all.get()));
    let usual_tile = move |own: Usual| {
        let choose = move |()| {
            shows_all.set(false);
            variety.set(own.variety());
        };
        view! {
            <Tile
                name=own.name()
                pictured=own.variety()
                pressed=move || usual.get() == Some(own)
                on_press=choose
            />
        }
    };
    let rule_tile = move |&rule: &Rule| {
        let toggle = move |()| {
            let mut rules = variety.get().rules();
            if rules.extract_if(.., |own| *own == rule).count() == 0 {
                rules.push(rule);
            }
            variety.set(Variety::new(variety.get().size(), &rules));
        };
        let pictured = Variety::new(Size::CLASSIC, &[rule]);
        view! {
            <Tile
                name=rule_name(rule.id())
                pictured
                pressed=move || variety.get().rules().contains(&rule)
                on_press=toggle
            />
        }
    };
    let sizes = move || {
        let usual = usual.get();
        let sizes = Size::ALL
            .iter()
            .filter(|size| usual.is_none_or(|own| own.sides.contains(&size.side())));
        let options = Vec::from_iter(sizes.map(|&size| (size_name(size), size)));
        let resize = move |size| variety.set(Variety::new(size, &variety.get().rules()));
        (options.len() > 1).then(|| view! { <OneOf label=t!(size) options chosen=move || variety.get().size() on_choose=resize /> })
    };
    view! {
        <div class="kind-chooser">
            <div class="kinds" role="group" aria-label=t!(kind)>
                {USUAL.map(usual_tile)}
                <button
                    aria-expanded=move || aria_flag(shows_all.get()).unwrap_or("false")
                    on:click=move |_| {
                        shows_all.set(!shows_all.get() || Usual::of(variety.get()).is_none())
                    }
                >
                    <span class="puzzle-picture">
                        <Icon icon=icons::MORE />
                    </span>
                    {t!(kind_more)}
                </button>
            </div>
            {sizes}
            <Show when=move || shows_all.get()>
                <div class="kinds" role="group" aria-label=t!(kind_rules)>
                    {Rule::ALL.iter().map(rule_tile).collect_view()}
                </div>
            </Show>
        </div>
    }
}

/// The chooser, folded away under the name of its choice.
#[component]
pub fn KindField(variety: RwSignal<Variety>) -> impl IntoView {
    view! {
        <details class="kind-field">
            <summary>{move || t!(kind_chosen, kind = variety_name(variety.get()))}</summary>
            <KindChooser variety />
        </details>
    }
}

#[component]
fn Tile(
    name: String,
    pictured: Variety,
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let puzzle =
        sample_of(pictured.size(), &Vec::from_iter(pictured.rules().into_iter().map(Rule::id)));
    view! {
        <Toggle pressed on_press>
            <PuzzlePicture puzzle />
            {name}
        </Toggle>
    }
}
